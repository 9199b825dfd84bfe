"""All that has happened in a game. Any position is a checkpoint and the few choices since."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from hashlib import blake2b
from typing import Literal, NamedTuple

from pydantic_core import from_json

from tabletop.engine.changes import Change, changes_between, with_changes
from tabletop.engine.events import EVERYONE, NOBODY, Event, Eyes
from tabletop.engine.options import Options

Agent = Literal["person", "table", "bot"]


def digest(data: str) -> str:
    return blake2b(data.encode(), digest_size=8).hexdigest()


def digest_of(seat: int | None, state: str) -> str:
    """A position's digest: of who must decide, and the state, whatever the order of its fields."""
    return digest(json.dumps([seat, from_json(state)], sort_keys=True))


@dataclass(slots=True)
class Entry:
    """One choice, and what came of it."""

    seat: int
    choice: str
    digest: str
    """A digest of the position that the choice led to. Empty if that is not known."""
    by: Agent = "person"
    follows: bool = False
    """It belongs to the same move as the entry before it."""
    events: tuple[Event, ...] = ()
    learned: Eyes = NOBODY
    drew: bool = False
    used_chance: bool = False
    changes: tuple[Change, ...] | None = None
    """If a step began after it: how that checkpoint differs from the one before, unless it is kept whole."""
    sum: str = ""
    """A digest of the state that `changes` lead to."""


class Checkpoint(NamedTuple):
    """The state as a step began, once `at` choices had been made."""

    at: int
    turn: int
    state: str
    version: int
    """The version of the game's state. A checkpoint stays as it was stored, and is migrated when it is used."""


class Note(NamedTuple):
    """A line of the log that no choice produced: the deal, or an agreed undo."""

    at: int
    event: Event


@dataclass
class History:
    options: Options
    entries: list[Entry] = field(default_factory=list)
    checkpoints: list[Checkpoint] = field(default_factory=list)
    """The whole checkpoints, in order: at least the first of each turn. The entries' changes give those in between."""
    notes: list[Note] = field(default_factory=list)
    _latest: Checkpoint | None = field(default=None, repr=False, compare=False)

    def copy(self) -> "History":
        return History(self.options, self.entries.copy(), self.checkpoints.copy(), self.notes.copy(), self._latest)

    def add(self, entry: Entry, begun: Checkpoint | None) -> None:
        """A choice, and the last step that began after it, if any did."""
        if begun is not None:
            before, self._latest = self.checkpoint_for(len(self.entries)), begun
            if (before.turn, before.version) == (begun.turn, begun.version):
                entry.changes, entry.sum = changes_between(before.state, begun.state), digest(begun.state)
            else:
                self.checkpoints.append(begun)
        self.entries.append(entry)

    def add_checkpoint(self, checkpoint: Checkpoint) -> None:
        """Add a whole checkpoint, later than any other."""
        if self.checkpoints and self.checkpoints[-1].at == checkpoint.at:
            self.checkpoints.pop()
        self.checkpoints.append(checkpoint)
        self._latest = None

    def checkpoint_for(self, position: int) -> Checkpoint:
        """The last at or before `position`. Raises ValueError if the stored changes do not lead to it."""
        if self._latest is not None and self._latest.at <= position:
            return self._latest
        whole = next(checkpoint for checkpoint in reversed(self.checkpoints) if checkpoint.at <= position)
        if (at := next(self.step_starts(position))) == whole.at:
            return whole
        changes = (change for entry in self.entries[whole.at : at] for change in entry.changes or ())
        if digest(state := with_changes(whole.state, changes)) != self.entries[at - 1].sum:
            raise ValueError("the changes do not lead to the state that was stored")
        return whole._replace(at=at, state=state)

    def step_starts(self, position: int) -> Iterator[int]:
        """The positions that have a checkpoint, from `position` back to the first."""
        for whole in reversed(self.checkpoints):
            if whole.at <= position:
                yield from (at for at in range(position, whole.at, -1) if self.entries[at - 1].changes is not None)
                yield whole.at
                position = whole.at - 1

    def next_step_start(self, position: int) -> int | None:
        whole = next((checkpoint.at for checkpoint in self.checkpoints if checkpoint.at > position), None)
        later = enumerate(self.entries[position:whole], position + 1)
        return next((at for at, entry in later if entry.changes is not None), whole)

    def cut(self, position: int) -> None:
        """Forget all that came after `position`, except the notes, which move back to it."""
        del self.entries[position:]
        self._drop_whole_checkpoints_after(position)
        if self.notes and self.notes[-1].at > position:
            self.notes = [Note(min(note.at, position), note.event) for note in self.notes]

    def cut_keeping_log(self, position: int) -> None:
        """What the choices after `position` told stays in the log, as notes."""
        lost = enumerate(self.entries[position:], position + 1)
        told = [Note(at, event) for at, entry in lost for event in entry.events]
        self.notes = sorted(told + self.notes, key=lambda note: note.at)
        self.cut(position)

    def forget_checkpoints_after(self, position: int) -> None:
        """For when today's rules cannot play from those checkpoints. The choices stay."""
        if self.next_step_start(position) is not None:
            self.entries[position:] = [replace(entry, changes=None) for entry in self.entries[position:]]
            self._drop_whole_checkpoints_after(position)

    def _drop_whole_checkpoints_after(self, position: int) -> None:
        while self.checkpoints and self.checkpoints[-1].at > position:
            self.checkpoints.pop()
        if self._latest is not None and self._latest.at > position:
            self._latest = None

    def move_start(self, position: int) -> int:
        """Where the move began that the entry at `position` belongs to."""
        while position > 0 and self.entries[position].follows:
            position -= 1
        return position

    def told(self, eyes: Eyes) -> Iterator[tuple[int, Event]]:
        """What `eyes` have been told, newest first, each with the position at which it was known."""
        notes = self.notes.copy()
        for position in range(len(self.entries), -1, -1):
            events = list(self.entries[position - 1].events) if position else []
            first_note = len(events)
            while notes and notes[-1].at >= position:
                events.insert(first_note, notes.pop().event)
            yield from ((position, event) for event in reversed(events) if _hears(eyes, event))


def _hears(eyes: Eyes, event: Event) -> bool:
    if eyes == EVERYONE:  # With open hands, a secret stands in for its public version.
        return event.audience == EVERYONE or event.audience.bit_count() == 1
    return bool(event.audience & eyes)
