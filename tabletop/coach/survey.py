"""The first pass of a review: each seat's chance as the turns begin, and where the players had choices to make."""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import pairwise
from statistics import fmean
from typing import Any, NamedTuple, TypeVar

from tabletop.bots.lines import Path
from tabletop.coach.trials import is_past
from tabletop.engine.cards import CardState
from tabletop.engine.chance import Chance
from tabletop.engine.checkpoints import Snapshot, restored
from tabletop.engine.controller import Controller
from tabletop.engine.events import NOBODY, eyes_of
from tabletop.engine.history import History
from tabletop.engine.playout import Playout, is_motion
from tabletop.engine.rules import AnyRules
from tabletop.engine.state import State

_PUBLIC_REDEALS = 8

T = TypeVar("T")
U = TypeVar("U")


class Point(NamedTuple):
    at: int
    """How many choices had been made."""
    chances: tuple[float, ...]
    """By seat."""


class Stretch(NamedTuple):
    """What a seat chose, from one position, before it learned anything new. A search's plan is the same."""

    at: int
    snapshot: Snapshot[Any]
    seats: tuple[int, ...]
    path: Path
    """With the others' passes."""
    effort: int
    """The game's `review_effort`, or less with more than two seats, where there is more to judge."""


def turn_starts(history: History) -> list[int]:
    return [later.at for earlier, later in pairwise(history.checkpoints) if later.turn != earlier.turn]


def stretch_bounds(history: History) -> list[range]:
    """The entries of every stretch, in order. What the table answered for a player begins none.

    A motion, such as conceding, is no part of any.
    """
    entries, turns, bounds = history.entries, turn_starts(history), list[range]()
    covered: dict[int, int] = {}
    for at, first in enumerate(entries):
        if first.by == "table" or is_motion(first.choice) or at < covered.get(first.seat, 0):
            continue
        end, (limit, *_) = at, (*turns[bisect_right(turns, at) :], len(entries))
        for entry in entries[at:limit]:
            if is_motion(entry.choice) or (entry.seat != first.seat and entry.by != "table" and entry.events):
                break
            end += 1
            if entry.used_chance or entry.learned & eyes_of(first.seat):
                break
        covered[first.seat] = end
        bounds.append(range(at, end))
    return bounds


class SurveyJob(NamedTuple):
    """Of a part of a game. A position that today's rules cannot reach as the game did is left out."""

    rules: AnyRules
    history: History
    turns: Sequence[int]
    stretches: Sequence[range]
    is_public: bool
    """The chances rest on nothing but what everybody knew."""

    def run(self) -> tuple[list[Point], list[Stretch]]:
        points = [point for at in self.turns for point in unless_unplayable(self._point, at)]
        return points, [stretch for bounds in self.stretches for stretch in unless_unplayable(self._stretch, bounds)]

    def _position(self, at: int) -> tuple[Controller[Any, Any], bool]:
        before = Playout(self.rules, restored(self.rules, self.history.checkpoint_for(at)), still=True)
        return Controller(self.rules, self.history, before).earlier(at)

    def _point(self, at: int) -> Iterator[Point]:
        (then, _), rules = self._position(at), self.rules
        state, seats = then.state, range(then.seats)
        if state.outcome is not None or not state.turn or not is_past(rules, state, state.turn - 1):
            return
        states = [_as_the_public_knows(rules, state, seats, seed) for seed in range(_PUBLIC_REDEALS * self.is_public)]
        chances = [fmean(rules.appraise(world, seat) for world in states or [state]) for seat in seats]
        total = sum(chances)  # Each seat judges by its own hand, so they need not agree.
        yield Point(at, tuple(total / len(seats) if rules.team else chance / (total or 1) for chance in chances))

    def _stretch(self, bounds: range) -> Iterator[Stretch]:
        then, is_exact = self._position(bounds.start)
        entries, decision = self.history.entries[bounds.start : bounds.stop], then.decision
        seats, path = zip(*((entry.seat, entry.choice) for entry in entries), strict=True)
        if is_exact and decision is not None and decision.seat == seats[0] and decision.option(path[0]):
            effort = max(1, self.rules.review_effort // max(1, then.seats - 1))
            yield Stretch(bounds.start, then.snapshot(), seats, path, effort)


def unless_unplayable(find: Callable[[T], Iterable[U]], position: T) -> list[U]:
    """A stored state can pass every validator and still be one that the rules cannot play from. It gives nothing."""
    with suppress(Exception):
        return list(find(position))
    return []


def _as_the_public_knows(rules: AnyRules, state: State, seats: Sequence[int], seed: int) -> State:
    """A seat's redeal keeps only its own deck's list, and the second seat's redeal replaces that too."""
    world = rules.state_type.model_validate_json(state.model_dump_json())
    world.chance = Chance.seeded(seed)
    if isinstance(world, CardState):
        world.conceal([id for id in range(len(world.cards)) if not world.is_public(id)], but=NOBODY)
    for seat in seats[:2]:
        rules.redeal(world, seat)
    redealt: State = world
    return redealt
