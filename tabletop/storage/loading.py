"""Reading a save. The file is never changed here."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic_core import from_json, to_json

from tabletop.engine.checkpoints import validate
from tabletop.engine.controller import Controller
from tabletop.engine.errors import BadSave, BadSetup
from tabletop.engine.history import Checkpoint, History, Note, digest
from tabletop.engine.options import read_options
from tabletop.engine.resuming import resume
from tabletop.engine.rules import AnyRules
from tabletop.engine.text import Text, text
from tabletop.games import rules_of
from tabletop.storage.files import MEGABYTE, Unreadable, decode, read_bytes
from tabletop.storage.migrations import MIGRATIONS
from tabletop.storage.records import (
    FORMAT,
    RECORD,
    CheckpointRecord,
    ChoiceRecord,
    EndRecord,
    Header,
    NoteRecord,
    Origin,
    Record,
    Seat,
    UndoRecord,
)

SIZE_LIMIT = 20 * MEGABYTE
MOST_LINES, LONGEST_LINE = 200_000, 2 * MEGABYTE
"""No game comes near either. Parsing a line can take forty times its size in memory."""


@dataclass
class Saved:
    controller: Controller[Any, Any]
    seats: list[Seat]
    path: Path
    size: int
    intact: bool
    """The file is just as we would have written it, so moves can be added to its end."""
    damage: list[Text]
    """What the players must be told of the file."""
    changes: list[Text]
    """What the players must be told of changes to the rules, if they play on."""
    stored: History
    """The game that was played, whatever today's rules would make of it."""
    finished: bool
    origin: Origin

    @property
    def notices(self) -> list[Text]:
        return self.damage + self.changes

    def as_played(self) -> Controller[Any, Any]:
        """The stored game at its end, for a replay. It is not to be played on."""
        whole = Controller(self.controller.rules, self.stored, self.controller.playout())
        ended, _ = whole.earlier(whole.position)
        ended.history = self.stored
        return ended


def read_save(path: Path) -> Saved:
    try:
        return _read(path, read_bytes(path, SIZE_LIMIT))
    except (Unreadable, BadSetup) as error:
        raise BadSave(text("app.error.bad-save", file=str(path), cause=error.text)) from None


def _read(path: Path, data: bytes) -> Saved:
    decoded = decode(data)
    if decoded.count("\n") > MOST_LINES:
        raise Unreadable(text("app.file.too-long", most=MOST_LINES))
    lines = [(number, line) for number, line in enumerate(decoded.split("\n"), 1) if line.strip("\0\x1a \t")]
    if not lines:
        raise Unreadable(text("app.file.empty"))
    for number, line in lines:
        if len(line.rstrip("\0")) > LONGEST_LINE:
            raise Unreadable(text("app.file.long-line", line=number, n=LONGEST_LINE // MEGABYTE))
    header, rules = _header(lines[0][1])
    history = History(read_options(rules.options, header.options))
    if len(header.seats) != rules.seats(history.options):
        raise Unreadable(text("app.file.damaged", line=lines[0][0]))

    damage = []
    if lines[1:] and not _is_json(lines[-1][1]):
        damage.append(text("app.notice.torn"))
        lines.pop()
    record, checkpoint_line = None, 0
    for number, line in lines[1:]:
        record = _record(line, number, header.version)
        _add(history, rules, record, number)
        checkpoint_line = number if isinstance(record, CheckpointRecord) else checkpoint_line
    if not history.checkpoints:
        raise Unreadable(text("app.file.cut-short"))
    origin = header.origin or Origin.of_deal(header.seats, history.checkpoints[0])

    try:
        controller, changes = resume(rules, history)
    except ValueError:
        raise Unreadable(text("app.file.impossible", line=checkpoint_line)) from None
    up_to_date = (header.version, header.state_version) == (MIGRATIONS.version, rules.state_version)
    well_formed = decoded.endswith("}\n") and decoded.encode() == data
    intact = up_to_date and well_formed and not (damage or changes) and controller.history == history
    finished = isinstance(record, EndRecord)
    return Saved(controller, header.seats, path, len(data), intact, damage, changes, history, finished, origin)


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
    if isinstance(version := fields.get("version"), int) and version > MIGRATIONS.version:
        raise Unreadable(text("app.file.newer"))
    if not isinstance(version, int) or version < 1:
        raise Unreadable(text("app.file.damaged", line=1))
    try:
        header = Header.model_validate(MIGRATIONS.upgrade(fields, version))
    except ValueError:
        raise Unreadable(text("app.file.damaged", line=1)) from None
    rules = rules_of(header.game)
    if header.state_version > rules.state_version:
        raise Unreadable(text("app.file.newer"))
    return header, rules


def _record(line: str, number: int, version: int) -> Record:
    try:
        return RECORD.validate_json(
            line if version == MIGRATIONS.version else to_json(MIGRATIONS.upgrade(from_json(line), version))
        )
    except ValueError:
        raise Unreadable(text("app.file.damaged", line=number)) from None


def _add(history: History, rules: AnyRules, record: Record, number: int) -> None:
    damaged = text("app.file.damaged", line=number)
    kept, position = history.checkpoints, len(history.entries)
    match record:
        case CheckpointRecord(at=at):
            in_its_place = kept[-1].at <= at <= position if kept else at == 0
            if not in_its_place or record.state_version > rules.state_version:
                raise Unreadable(damaged)
            checkpoint = Checkpoint(at, record.turn, to_json(record.state).decode(), record.state_version)
            if digest(checkpoint.state) != record.sum:
                _validate(rules, checkpoint, number)
            history.add_checkpoint(checkpoint)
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
        validate(rules, checkpoint)
    except (ValueError, LookupError):
        raise Unreadable(text("app.file.impossible", line=number)) from None
