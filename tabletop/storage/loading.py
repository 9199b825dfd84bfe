"""Reading a save. The file is never changed here."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from pydantic import ValidationError
from pydantic_core import from_json, to_json

from tabletop.engine.controller import Controller
from tabletop.engine.errors import BadSave, BadSetup
from tabletop.engine.history import Checkpoint, History, Note, digest
from tabletop.engine.options import read_options
from tabletop.engine.rules import AnyRules
from tabletop.engine.text import Text, text
from tabletop.games import rules_of
from tabletop.storage.files import MEGABYTE, Unreadable, decode, read_bytes
from tabletop.storage.records import (
    FORMAT,
    RECORD,
    VERSION,
    CheckpointRecord,
    ChoiceRecord,
    Header,
    NoteRecord,
    Seat,
    UndoRecord,
)

SIZE_LIMIT = 20 * MEGABYTE


@dataclass
class Saved:
    controller: Controller[Any, Any]
    seats: list[Seat]
    path: Path
    size: int
    intact: bool
    """The file is just as we would have written it, so moves can be added to its end."""
    notices: list[Text] = field(default_factory=list)


def read_save(path: Path) -> Saved:
    try:
        return _read(path, read_bytes(path, SIZE_LIMIT))
    except (Unreadable, BadSetup) as error:
        raise BadSave(text("app.error.bad-save", file=str(path), cause=error.text)) from None


def _read(path: Path, data: bytes) -> Saved:
    decoded = decode(data)
    lines = [(number, line) for number, line in enumerate(decoded.split("\n"), 1) if line.strip("\0\x1a \t")]
    if not lines:
        raise Unreadable(text("app.file.empty"))
    header, rules = _header(lines[0][1])
    history = History(read_options(rules.options, header.options))
    if len(header.seats) != rules.seats(history.options):
        raise Unreadable(text("app.file.damaged", line=lines[0][0]))

    notices = []
    if lines[1:] and not _is_json(lines[-1][1]):
        notices.append(text("app.notice.torn"))
        lines.pop()
    line_of: dict[int, int] = {}
    for number, line in lines[1:]:
        _add(history, rules, line, number, line_of)
    if not history.checkpoints:
        raise Unreadable(text("app.file.cut-short"))

    recorded, last = len(history.entries), history.checkpoints[-1]
    _validate(rules, last, line_of[last.at])
    try:
        controller = Controller.resume(rules, history)
    except Exception:  # A state can pass every validator and still be one that the rules cannot play from.
        raise Unreadable(text("app.file.impossible", line=line_of[last.at])) from None
    if controller.position < recorded:
        notices.append(text("app.notice.diverged", n=recorded - controller.position))
    intact = not notices and decoded.endswith("}\n") and decoded.encode() == data
    return Saved(controller, header.seats, path, len(data), intact, notices)


def _is_json(line: str) -> bool:
    try:
        from_json(line)
    except ValueError:
        return False
    return True


def _header(line: str) -> tuple[Header, AnyRules]:
    if not _is_json(line):
        opening = f'{{"format":"{FORMAT}"'
        ours = line.startswith(opening) or opening.startswith(line)
        raise Unreadable(text("app.file.cut-short" if ours else "app.file.not-a-save"))
    fields = from_json(line)
    if not isinstance(fields, dict) or fields.get("format") != FORMAT:
        raise Unreadable(text("app.file.not-a-save"))
    if isinstance(version := fields.get("version"), int) and version > VERSION:
        raise Unreadable(text("app.file.newer"))
    try:
        header = Header.model_validate(fields)
    except ValidationError:
        raise Unreadable(text("app.file.damaged", line=1)) from None
    rules = rules_of(header.game)
    if (header.version, header.state_version) != (VERSION, rules.state_version):
        newer = header.state_version > rules.state_version
        raise Unreadable(text("app.file.newer") if newer else text("app.file.damaged", line=1))
    return header, rules


def _add(history: History, rules: AnyRules, line: str, number: int, line_of: dict[int, int]) -> None:
    damaged = text("app.file.damaged", line=number)
    try:
        record = RECORD.validate_json(line)
    except ValidationError:
        raise Unreadable(damaged) from None
    kept, position = history.checkpoints, len(history.entries)
    match record:
        case CheckpointRecord(at=at):
            if not (kept[-1].at <= at <= position if kept else at == 0):
                raise Unreadable(damaged)
            checkpoint = Checkpoint(at, record.turn, to_json(record.state).decode())
            if digest(checkpoint.state) != record.sum:
                _validate(rules, checkpoint, number)
            history.add_checkpoint(checkpoint)
            line_of[at] = number
        case ChoiceRecord(entry=entry):
            if not (kept and 0 <= entry.seat < rules.seats(history.options)):
                raise Unreadable(damaged)
            history.entries.append(entry)
        case NoteRecord():
            history.notes.append(Note(min(record.at, position), record.event))
        case UndoRecord():
            if record.to > position:
                raise Unreadable(damaged)
            history.cut(record.to)


def _validate(rules: AnyRules, checkpoint: Checkpoint, number: int) -> None:
    try:
        rules.state_type.model_validate_json(checkpoint.state)
    except (ValueError, LookupError):
        raise Unreadable(text("app.file.impossible", line=number)) from None
