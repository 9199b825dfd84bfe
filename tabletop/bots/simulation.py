"""Bots playing each other, with no table."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from time import process_time

from tabletop.bots import BOTS, Outlook
from tabletop.engine.chance import Chance
from tabletop.engine.decks import Kit
from tabletop.engine.events import eyes_of
from tabletop.engine.options import Options
from tabletop.engine.playout import Playout
from tabletop.engine.rules import AnyRules

MOST_CHOICES = 200_000
"""A game that is still going after this many choices is counted as a draw."""


@dataclass
class Tally:
    games: int
    wins: list[int]
    """In the order in which the bots were named, wherever they sat."""
    draws: int = 0
    losses: int = 0
    """Games that a team lost to the game itself."""
    decisions: int = 0
    """Those with two or more options."""
    cpu_seconds: float = 0.0


def simulate(
    rules: AnyRules,
    options: Options,
    bots: Sequence[str],
    games: int,
    seed: int,
    *,
    swap: bool = False,
    kit: Kit | None = None,
) -> Iterator[Tally]:
    """Play `games` games, giving the running tally after each. With `swap`, each deal is played from every seat."""
    tally = Tally(0, [0] * len(bots))
    for number in range(games):
        began = process_time()
        deal, shift = divmod(number, len(bots)) if swap else (number, 0)
        order = [(seat + shift) % len(bots) for seat in range(len(bots))]
        playout = Playout(rules, rules.start(Chance.seeded(seed, deal), options, kit or rules.ready_kit(options)))
        seated, chance = [BOTS[bots[index]] for index in order], Chance.seeded(seed, number, 1)
        for _ in range(MOST_CHOICES):
            if (decision := playout.decision) is None:
                break
            if len(decision.options) == 1:
                playout.choose(decision.options[0])
                continue
            tally.decisions += 1
            view = partial(rules.view, playout.state, eyes_of(decision.seat))
            playout.choose(seated[decision.seat](Outlook(rules, decision, view, chance)))

        outcome = playout.state.outcome
        if outcome is None or outcome.draw:
            tally.draws += 1
        elif not outcome.winners:
            tally.losses += 1
        else:
            for seat in outcome.winners:
                tally.wins[order[seat]] += 1
        tally.games += 1
        tally.cpu_seconds += process_time() - began
        yield tally
