"""Playing stored choices again, under rules that may have changed since they were made."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from itertools import islice
from typing import Any, Generic

from tabletop.engine.checkpoints import checkpoint_of, dump, restored
from tabletop.engine.events import Event
from tabletop.engine.history import Agent, Checkpoint, Entry, History, digest_of
from tabletop.engine.playout import Playout
from tabletop.engine.rules import Rules, S
from tabletop.engine.text import WORDED, Text, Value
from tabletop.engine.translator import current_id, is_retired

_MOST_FALLBACKS = 20
"""How many steps, and then how many turns, are gone back through for a checkpoint that can be played from."""


def fingerprint(playout: Playout[Any]) -> str:
    return digest_of(None if playout.decision is None else playout.decision.seat, dump(playout.state))


@dataclass
class Retraced(Generic[S]):
    """What today's rules made of the choices since a checkpoint."""

    start: Checkpoint
    playout: Playout[S]
    last_step: Checkpoint
    """The last step that began before `playable`."""
    playable: int
    """The position up to which the players' choices could be made, whatever came of them."""
    unchanged: list[int] = field(default_factory=list)
    """The positions at which the game was as it is stored."""
    news: list[Event] = field(default_factory=list)
    """What today's rules have told since the last position that was unchanged."""

    @property
    def last_unchanged(self) -> int:
        return max(self.unchanged, default=self.start.at)

    def reaches(self, position: int) -> bool:
        """Whether the game can go on from `position` as it was stored."""
        return position == self.start.at or position in self.unchanged


def retrace(rules: Rules[S, Any], history: History, position: int) -> Retraced[S]:
    """From the last checkpoint that can be played from. Raises ValueError if there is none."""
    for start in _checkpoints_back_from(history, position):
        with suppress(Exception):  # A state can pass every validator and still be one that the rules cannot play from.
            return retrace_from(rules, history, start, position)
    raise ValueError("no checkpoint can be played from")


def _checkpoints_back_from(history: History, position: int) -> Iterator[Checkpoint]:
    steps = list(islice(history.step_starts(position), _MOST_FALLBACKS))
    turns = (whole.at for whole in reversed(history.checkpoints) if whole.at < steps[-1])
    for at in (*steps, *islice(turns, _MOST_FALLBACKS)):
        with suppress(ValueError):
            yield history.checkpoint_for(at)


def retrace_from(rules: Rules[S, Any], history: History, start: Checkpoint, position: int) -> Retraced[S]:
    """A position is unchanged if it has its stored digest or, failing that, if the same log led to it."""
    playout = Playout(rules, restored(rules, start))
    retraced = Retraced(start, playout, start, start.at, news=playout.state.trace.events.copy())
    if not start.at or _opens_as_stored(playout, history.entries[start.at - 1]):
        retraced.unchanged, retraced.news = [start.at], []

    begun, stored, skipped_by = list[Checkpoint](), list[Event](), set[Agent]()

    def note_step(at: int, state: S) -> None:
        begun.append(checkpoint_of(rules, state, at))

    for at, entry in enumerate(history.entries[start.at : position], start.at + 1):
        playout.state.trace = trace = playout.state.trace.carried_on()
        try:
            playout.on_step = partial(note_step, at - 1)
            if made := playout.reach(entry.seat, entry.choice):
                playout.on_step = partial(note_step, at)
                playout.apply(entry.choice)
        except Exception:
            break
        stored += _witnesses(entry.events)
        retraced.news += trace.events
        if not made:
            skipped_by.add(entry.by)
        # A choice that is no longer offered made no difference only if the log goes on as it did.
        told_alike = (bool(stored) or not skipped_by) and _same_lines(stored, _witnesses(retraced.news))
        if told_alike or (made and _has_digest(playout, entry)):
            retraced.unchanged.append(at)
            stored, skipped_by, retraced.news = [], set(), []
        if skipped_by <= {"table"}:
            retraced.playable, retraced.last_step = at, begun[-1] if begun else start
    playout.on_step = None
    return retraced


def differs_untold(rules: Rules[S, Any], history: History, retraced: Retraced[S], position: int) -> bool:
    """Whether today's rules go on past `position` with the stored log, yet do not arrive at the next checkpoint."""
    end = history.next_step_start(position)
    if end is None or position == retraced.start.at:
        return False
    onwards = retrace_from(rules, history, retraced.start, end)
    try:
        arrived, stored = restored(rules, onwards.last_step), restored(rules, history.checkpoint_for(end))
    except ValueError:  # A checkpoint that cannot be read is no witness.
        return False
    arrived.forget_release()
    stored.forget_release()
    return end in onwards.unchanged and dump(arrived) != dump(stored)


def _has_digest(playout: Playout[Any], entry: Entry) -> bool:
    return bool(entry.digest) and fingerprint(playout) == entry.digest


def _opens_as_stored(playout: Playout[Any], before: Entry) -> bool:
    """What a step tells before its first decision is stored with the choice that ended the step before."""
    stored, told = _witnesses(before.events), _witnesses(playout.state.trace.events)
    return _same_lines(stored[len(stored) - len(told) :], told) or _has_digest(playout, before)


def _witnesses(events: Sequence[Event]) -> list[Event]:
    """The lines that every release tells. A line that is added to a game goes in its catalogue's `detail` table."""
    return [event for event in events if event.is_line and ".detail." not in event.text.id]


def _same_lines(stored: Sequence[Event], today: Sequence[Event]) -> bool:
    return len(stored) == len(today) and all(
        old.audience == new.audience and _says_the_same(old.text, new.text)
        for old, new in zip(stored, today, strict=True)
    )


def _says_the_same(stored: Value | None, today: Value | None) -> bool:
    """A message may have been renamed, retired or given more values, and a card renamed in one of its languages."""
    if isinstance(stored, list) and isinstance(today, list):
        return len(stored) == len(today) and all(map(_says_the_same, stored, today))
    if not (isinstance(stored, Text) and isinstance(today, Text)):
        return stored == today
    alike = [_says_the_same(value, today.values.get(key)) for key, value in stored.values.items() if key != "gender"]
    if stored.id == today.id == WORDED:
        return any(alike)
    if is_retired(stored.id):  # Only its numbers can be compared with its successor's.
        return all(today.values.get(key, value) == value for key, value in stored.values.items() if type(value) is int)
    return current_id(stored.id) == current_id(today.id) and all(alike)
