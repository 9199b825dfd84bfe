"""Tunes the values of Champions' rules of thumb: `python -m scripts.simulations.champions_tuning BATCHES [--seed N]`.

Each deal is played twice, with all the values nudged one way and then the other, and they drift to the better one.
It prints them after each batch, for `bot/values.py`. The mean of the last few batches is steadier than the last one.
"""

import argparse
import gc
from dataclasses import asdict
from math import exp
from random import Random
from statistics import fmean

from tabletop.engine.chance import Chance
from tabletop.engine.options import read_options
from tabletop.engine.playout import Playout
from tabletop.games.champions.bot.heuristics import choose
from tabletop.games.champions.bot.sight import StateSight
from tabletop.games.champions.bot.stakes import Stakes
from tabletop.games.champions.bot.values import VALUES, Values
from tabletop.games.champions.game import RULES
from tabletop.games.champions.printed.packs import CONTENTS

DEALS_A_BATCH, NUDGE, RATE = 40, 0.35, 3.0
SIGNED = {"rest": 3.0, "idleness": 3.0, "least_kept": 2.5, "least_dealt": 3.0, "thwart_to_rest": 3.0}
"""These may fall below 0, so they move by steps of this size. The others move by a share of themselves."""
LONGEST_GAME = 24
"""A game is given up as lost after so many rounds."""


def moved(values, steps):
    figures = asdict(values).items()
    return Values(
        **{name: n + SIGNED[name] * steps[name] if name in SIGNED else n * exp(steps[name]) for name, n in figures}
    )


def some_options(random):
    """A fifth of the games are the default team's against Ultron."""
    if random.random() < 0.2:
        return {"villain": "ultron"}
    decks = ["random"] * random.choice([1, 2, 2, 2])
    return {"decks": decks, "villain": random.choice(list(CONTENTS))}


def played(options, seed, values):
    """Whether it is won, and a score: a win is best, and then a loss that came near to one."""
    chosen = read_options(RULES.options, options)
    state = RULES.start(Chance.seeded(seed), chosen, RULES.ready_kit(chosen))
    state.trace.is_heard = False
    playout = Playout(RULES, state)
    whole = left = Stakes(StateSight(state, 0), values).villains_left
    while (decision := playout.decision) is not None and state.round <= LONGEST_GAME:
        if decision.kind == "refresh":
            left = Stakes(StateSight(state, decision.seat), values).villains_left
        is_open = decision.options[1:]
        playout.choose(choose(StateSight(state, decision.seat), decision, values) if is_open else decision.options[0])
    if state.outcome is not None and state.outcome.winners:
        return True, 1.0
    return False, 0.6 * max(1 - left / whole, 0) ** 2


def tune(values, batches, first_seed):
    random, names = Random(first_seed), list(asdict(values))
    for batch in range(batches):
        slopes, results = dict.fromkeys(names, 0.0), []
        for seed in range(first_seed + batch * DEALS_A_BATCH, first_seed + (batch + 1) * DEALS_A_BATCH):
            options, signs = some_options(random), {name: random.choice((-1, 1)) for name in names}
            ways = (moved(values, {name: way * NUDGE * signs[name] for name in names}) for way in (1, -1))
            up, down = (played(options, seed, nudged) for nudged in ways)
            results += [up, down]
            for name in names:
                slopes[name] += signs[name] * (up[1] - down[1]) / 2 / DEALS_A_BATCH
        values = moved(values, {name: RATE * NUDGE * slope for name, slope in slopes.items()})
        won, score = (fmean(column) for column in zip(*results, strict=True))
        print(f"{won:.0%} won, {score:.3f}:", {name: round(n, 3) for name, n in asdict(values).items()}, flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("batches", type=int)
    parser.add_argument("--seed", type=int, default=0, help="the first; the published figures use those from 810,000")
    given = parser.parse_args()
    gc.freeze()
    tune(VALUES, given.batches, given.seed)
