"""Playing a few lines over the same fresh redeals, and reading the game's gauges as each goes on."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from math import inf, sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from tabletop.bots.lines import Path, Trial
from tabletop.bots.outlook import Outlook
from tabletop.engine.gauges import Gauge
from tabletop.engine.state import State

_FEWEST_REDEALS = 8

Reading = dict[tuple[str, int | None, str], Gauge]


class When(StrEnum):
    THIS_TURN = "this-turn"
    """Just after it."""
    NEXT_TURN = "next-turn"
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
    later, last_turn = (When.NEXT_ROUND, turn) if rules.team else (When.NEXT_TURN, turn + 1)

    def read(state: State, *, is_over: bool = False) -> None:
        is_later = rules.is_settled(state, last_turn)
        has_turned = state.turn > turn and not (rules.team and is_later)
        for when, has_come in ((When.THIS_TURN, has_turned), (later, is_later)):
            if (has_come or is_over) and when not in readings:
                readings[when] = reading_of(rules.gauges(state, seat))

    trial.playout.on_step = read
    for _ in trial.play(path):
        read(state)
    chance = rules.appraise(state, seat)
    in_time = set(readings)
    read(state, is_over=chance in (0, 1))
    return Run(chance, readings, state.turn - turn, frozenset(readings.keys() - in_time))


def glance(outlook: Outlook, path: Path, seed: int) -> float:
    """The seat's chance with a line, judged as soon as the game can be."""
    trial, rules = Trial(outlook, seed), outlook.rules
    state, turn = trial.state, trial.state.turn
    for _ in trial.play(path):
        if rules.is_settled(state, turn):
            break
    return rules.appraise(state, outlook.decision.seat)
