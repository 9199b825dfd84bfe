"""Playing a few lines over the same fresh redeals, and reading the game's gauges as each goes on."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from math import inf, sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from tabletop.bots.lines import Path, Trial
from tabletop.bots.outlook import Outlook
from tabletop.engine.gauges import Gauge
from tabletop.engine.rules import AnyRules
from tabletop.engine.state import State

_FEWEST_REDEALS = 8

Reading = dict[tuple[str, int | None, str], Gauge]


class When(StrEnum):
    THIS_TURN = "this-turn"
    """Just after it."""
    NEXT_TURN = "next-turn"
    TURN_AFTER = "turn-after"
    NEXT_ROUND = "next-round"
    """As it begins. A team's search looks that far."""


class Run(NamedTuple):
    """One line in one redeal."""

    chance: float
    readings: dict[When, Reading]
    turns: int
    """How many ended in it."""
    too_late: frozenset[When]
    """The game was over by then, and the reading is of its end."""
    result: float | None = None
    """1 if the game was won, and 0 if it was lost. A chance can round to either before that."""


class Gap(NamedTuple):
    """By how much one line beats another, over the same redeals."""

    mean: float
    error: float

    @classmethod
    def of(cls, first: Sequence[float], second: Sequence[float]) -> "Gap":
        gaps = [mine - theirs for mine, theirs in zip(first, second, strict=True)]
        error = stdev(gaps) / sqrt(len(gaps)) if gaps[1:] else 0.0
        return cls(fmean(gaps), error * (1 + 2 / len(gaps)))  # A few redeals understate their own spread.

    @classmethod
    def between(cls, first: Sequence[Run], second: Sequence[Run]) -> "Gap":
        return cls.of([run.chance for run in first], [run.chance for run in second])

    @property
    def is_clear(self) -> bool:
        """Luck alone would seldom make it."""
        return abs(self.mean) > 2 * self.error


def is_past(rules: AnyRules, state: State, turn: int) -> bool:
    """Whether the game can be judged again after `turn`: as another begins or, for a team, as a round does."""
    return rules.is_settled(state, turn) if rules.team else state.turn > turn


def reading_of(gauges: Iterable[Gauge]) -> Reading:
    reading: Reading = {}
    for gauge in gauges:
        key = gauge.words, gauge.seat, repr(gauge.name)
        reading[key] = gauge._replace(value=gauge.value + reading[key].value) if key in reading else gauge
    return reading


def compare(outlook: Outlook, paths: Sequence[Path], redeals: int, seconds: float = inf) -> list[list[Run]]:
    """Each line's runs. It stops early, though with no fewer than a few redeals, once the seconds are gone."""
    runs: list[list[Run]] = [[] for _ in paths]
    began = outlook.budget.clock()
    for done in range(redeals):
        if done >= _FEWEST_REDEALS and outlook.budget.clock() - began > seconds:
            break
        seed = outlook.chance.bits()
        for path, own in zip(paths, runs, strict=True):
            own.append(_run(outlook, path, seed))
    return runs


def _run(outlook: Outlook, path: Path, seed: int) -> Run:
    trial, rules, seat = Trial(outlook, seed), outlook.rules, outlook.decision.seat
    state, turn, readings = trial.state, trial.state.turn, dict[When, Reading]()
    ahead = {When.NEXT_ROUND: 0} if rules.team else {When.NEXT_TURN: 1, When.TURN_AFTER: 2}

    def read(state: State) -> None:
        due = [when for when, turns in ahead.items() if is_past(rules, state, turn + turns)]
        due += [When.THIS_TURN] * (state.turn > turn and When.NEXT_ROUND not in due)
        if any(when not in readings for when in due):
            reading = reading_of(rules.gauges(state, seat))
            readings.update({when: reading for when in due if when not in readings})

    trial.playout.on_step = read
    for _ in trial.play(path):
        read(state)
    chance, decision = rules.appraise(state, seat), trial.playout.decision
    if not (decision is None or decision.pacing.ends_game or rules.has_left(state, seat)):
        return Run(chance, readings, state.turn - turn, frozenset())
    at_the_end = dict.fromkeys((When.THIS_TURN, *ahead), reading_of(rules.gauges(state, seat)))
    return Run(chance, at_the_end | readings, state.turn - turn, frozenset(at_the_end.keys() - readings), chance)


def glance(outlook: Outlook, path: Path, seed: int) -> float:
    """The seat's chance with a line, judged as soon as the game can be."""
    trial, rules = Trial(outlook, seed), outlook.rules
    state, turn = trial.state, trial.state.turn
    for _ in trial.play(path):
        if is_past(rules, state, turn):
            break
    return rules.appraise(state, outlook.decision.seat)
