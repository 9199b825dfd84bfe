"""All that has happened in a game. Any position is a checkpoint and the few choices since."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from hashlib import blake2b
from typing import Literal, NamedTuple

from tabletop.engine.events import EVERYONE, NOBODY, Event, Eyes
from tabletop.engine.options import Options

Agent = Literal["person", "table", "bot"]


def digest(data: str) -> str:
    return blake2b(data.encode(), digest_size=8).hexdigest()


@dataclass(slots=True)
class Entry:
    """One choice, and what came of it."""

    seat: int
    choice: str
    digest: str
    """Of the position that it led to."""
    by: Agent = "person"
    follows: bool = False
    """It belongs to the same move as the entry before it."""
    events: tuple[Event, ...] = ()
    learned: Eyes = NOBODY
    drew: bool = False
    used_chance: bool = False


class Checkpoint(NamedTuple):
    """The state as a step began, once `at` choices had been made."""

    at: int
    turn: int
    state: str


class Note(NamedTuple):
    """A line of the log that no choice produced: the deal, or an agreed undo."""

    at: int
    event: Event


@dataclass
class History:
    options: Options
    entries: list[Entry] = field(default_factory=list)
    checkpoints: list[Checkpoint] = field(default_factory=list)
    """In order: at least the first of each turn, and the latest."""
    notes: list[Note] = field(default_factory=list)

    def copy(self) -> "History":
        return History(self.options, self.entries.copy(), self.checkpoints.copy(), self.notes.copy())

    def add_checkpoint(self, checkpoint: Checkpoint) -> None:
        """Keep `checkpoint` as the latest, in place of the one before unless that opened a turn."""
        kept = self.checkpoints
        if kept and (kept[-1].at == checkpoint.at or (kept[1:] and kept[-1].turn == kept[-2].turn)):
            kept.pop()
        kept.append(checkpoint)

    def checkpoint_for(self, position: int) -> Checkpoint:
        return next(checkpoint for checkpoint in reversed(self.checkpoints) if checkpoint.at <= position)

    def cut(self, position: int) -> None:
        """Forget all that came after `position`, except the notes, which move back to it."""
        del self.entries[position:]
        while self.checkpoints and self.checkpoints[-1].at > position:
            self.checkpoints.pop()
        if self.notes and self.notes[-1].at > position:
            self.notes = [Note(min(note.at, position), note.event) for note in self.notes]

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
