"""Fits the weights of Duelo's `prospects.chances` to games that the search's play-out policy plays against itself.

pip install -e '.[test,bench]' && python -m tests.benchmarks.duelo_fit GAMES
"""

import sys

import numpy as np

from tabletop.engine.chance import Chance
from tabletop.engine.options import read_options
from tabletop.engine.playout import Playout
from tabletop.games.duelo.prospects import signs
from tabletop.games.duelo.rules import RULES


def turns(seed):
    """The signs as each turn begins, and whether its player went on to win."""
    options = read_options(RULES.options, {})
    state = RULES.start(Chance.seeded(seed), options, RULES.ready_kit(options))
    playout, begun = Playout(RULES, state), {}
    while (decision := playout.decision) is not None:
        if state.turn > 1 and state.turn not in begun:
            begun[state.turn] = signs(state), state.active
        playout.choose(RULES.play_out(state, decision, state.chance) if decision.options[1:] else decision.options[0])
    return [(found, seat in state.outcome.winners) for found, seat in begun.values()]


def main(games):
    rows = [row for seed in range(games) for row in turns(seed)]
    found, won = (np.array(column, dtype=float) for column in zip(*rows, strict=True))
    weights = np.zeros(found.shape[1])
    for _ in range(12):  # Newton's method, with a little shrinkage.
        expected = 1 / (1 + np.exp(-found @ weights))
        curvature = found.T * (expected * (1 - expected)) @ found + np.eye(len(weights))
        weights += np.linalg.solve(curvature, found.T @ (won - expected) - weights)
    print(tuple(weights.round(2).tolist()))
    print(f"{len(rows)} turns; the favourite won {np.mean((expected > 0.5) == won):.0%} of them")


if __name__ == "__main__":
    main(int(sys.argv[1]))
