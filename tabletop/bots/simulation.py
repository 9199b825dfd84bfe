"""Bots playing each other, with no table."""

import gc
import signal
from bisect import insort
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from multiprocessing import get_context
from statistics import median
from time import monotonic, process_time
from typing import Any, NamedTuple

from tabletop.bots import BOTS, SEARCHERS
from tabletop.bots.outlook import Budget, Outlook
from tabletop.engine.chance import Chance
from tabletop.engine.checkpoints import dump
from tabletop.engine.decks import Kit
from tabletop.engine.events import eyes_of
from tabletop.engine.options import Options
from tabletop.engine.playout import Playout, redeal_choice, replayed
from tabletop.engine.rules import AnyRules
from tabletop.engine.state import State
from tabletop.games import rules_of

MOST_CHOICES = 200_000
"""A game that is still going after this many choices is counted as a draw."""
_WORTH_SHARING = 1.5
"""With fewer seconds of work left than this, it is done sooner than other processes could start."""


@dataclass
class Tally:
    games: int
    wins: list[int]
    """In the order in which the bots were named, wherever they sat."""
    draws: int = 0
    losses: int = 0
    """Games that a team lost to the game itself."""
    decisions: int = 0
    """How many decisions had two or more options."""
    cpu_seconds: float = 0.0
    starter_wins: int = 0
    """Games won by whoever took the first turn."""
    turns: float = 0
    """The median length of a game."""


class _Played(NamedTuple):
    winners: list[int] | None
    """The winners' places in the list of bots. None for a draw."""
    starter_won: bool
    turns: int
    decisions: int
    cpu_seconds: float = 0.0


@dataclass
class _Steps:
    """Follows a game from step to step, for who starts it and for the redeals of a search."""

    rules: AnyRules
    searched: bool
    starter: int | None = None
    began: str = ""
    choices: list[str] = field(default_factory=list)

    def begin(self, state: State) -> None:
        if self.starter is None and state.turn:
            self.starter = state.active
        if self.searched:
            self.began, self.choices = dump(state), []

    def redeal(self, seed: int) -> Playout[Any]:
        return replayed(self.rules, self.began, [*self.choices, redeal_choice(seed)])


@dataclass(frozen=True)
class _Series:
    """Each game depends on its number alone, so any process can play it."""

    game: str
    options: Options
    kit: Kit
    bots: Sequence[str]
    seed: int
    swap: bool
    budget: Budget

    @property
    def is_searched(self) -> bool:
        return any(bot in SEARCHERS for bot in self.bots)

    def play(self, number: int) -> _Played:
        """One game with no search leaves little garbage, so it is collected once, at the end."""
        began, pausing = process_time(), gc.isenabled() and not self.is_searched
        if pausing:
            gc.disable()
        try:
            played = self._play(number)
        finally:
            if pausing:
                gc.collect(0)
                gc.enable()
        return played._replace(cpu_seconds=process_time() - began)

    def _play(self, number: int) -> _Played:
        rules, bots = rules_of(self.game), self.bots
        decisions, steps = 0, _Steps(rules, self.is_searched)
        deal, shift = divmod(number, len(bots)) if self.swap else (number, 0)
        order = [(seat + shift) % len(bots) for seat in range(len(bots))]
        state = rules.start(Chance.seeded(self.seed, deal), self.options, self.kit)
        state.trace.is_heard, state.trace.is_recorded = False, steps.searched
        playout = Playout(rules, state, steps.begin)
        seated, chance = [BOTS[bots[index]] for index in order], Chance.seeded(self.seed, number, 1)
        outlooks: dict[int, Outlook] = {}
        for _ in range(MOST_CHOICES):
            if (decision := playout.decision) is None:
                break
            option = decision.options[0]
            if len(decision.options) > 1:
                decisions += 1
                if (outlook := outlooks.get(seat := decision.seat)) is None:
                    view = partial(rules.view, state, eyes_of(seat))
                    outlook = outlooks[seat] = Outlook(rules, decision, view, steps.redeal, chance, self.budget)
                outlook.decision, outlook.turn = decision, state.turn
                option = seated[seat](outlook)
            if steps.searched:
                steps.choices.append(option.id)
            playout.choose(option)
        if (outcome := state.outcome) is None or outcome.draw:
            return _Played(None, False, state.turn, decisions)
        winners = [order[seat] for seat in outcome.winners]
        return _Played(winners, steps.starter in outcome.winners, state.turn, decisions)


def simulate(
    rules: AnyRules,
    options: Options,
    bots: Sequence[str],
    games: int,
    seed: int,
    *,
    swap: bool = False,
    kit: Kit | None = None,
    budget: Budget | None = None,
    cores: int = 1,
) -> Iterator[Tally]:
    """Play `games` games, giving the running tally after each. With `swap`, each deal is played from every seat."""
    series = _Series(rules.name, options, kit or rules.ready_kit(options), bots, seed, swap, budget or Budget())
    tally, lengths = Tally(0, [0] * len(bots)), list[int]()
    for played in _play_all(series, games, cores):
        tally.games += 1
        tally.draws += played.winners is None
        tally.losses += played.winners == []
        for winner in played.winners or ():
            tally.wins[winner] += 1
        tally.decisions += played.decisions
        tally.cpu_seconds += played.cpu_seconds
        tally.starter_wins += played.starter_won
        insort(lengths, played.turns)
        tally.turns = median(lengths[(len(lengths) - 1) // 2 : len(lengths) // 2 + 1])  # So as not to sort them all.
        yield tally


def _play_all(series: _Series, games: int, cores: int) -> Iterator[_Played]:
    began, done, each = monotonic(), 0, _WORTH_SHARING if series.is_searched else 0.0
    while done < games and (min(cores, games - done) == 1 or each * (games - done) < _WORTH_SHARING):
        yield series.play(done)
        done += 1
        each = (monotonic() - began) / done
    if done < games:
        ignore_interrupts = (signal.SIGINT, signal.SIG_IGN)
        with get_context("spawn").Pool(min(cores, games - done), signal.signal, ignore_interrupts) as pool:
            yield from pool.imap_unordered(series.play, range(done, games), chunksize=int(0.1 / each) + 1)
