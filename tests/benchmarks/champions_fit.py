"""Fits the weights of `prospects.py` to simulated games, drawn towards what they are now. It needs numpy.

python -m tests.benchmarks.champions_fit GAMES
"""

import sys

import numpy as np

from tabletop.engine.playout import Playout
from tabletop.games.champions.game import RULES
from tabletop.games.champions.prospects import WEIGHTS, features
from tests.benchmarks.champions_greedy import ROWS
from tests.champions.positions import started

FIRST_SEED = 500_000
FIRMNESS = 60
"""How strongly a weight is held, against a change of its own size."""


def rounds(seed):
    """The features as each round begins, with whether the game was won."""
    heroes, villain, mode = ROWS[seed % len(ROWS)]
    state = started(*heroes, seed=seed, villain=villain, mode=mode)
    playout, seen = Playout(RULES, state), {}
    while (decision := playout.decision) is not None:
        if state.round and state.round not in seen:
            seen[state.round] = list(features(state).values())
        playout.choose(RULES.play_out(state, decision, None) if decision.options[1:] else decision.options[0])
    return [(*row, bool(state.outcome.winners)) for row in seen.values()]


def main(games):
    table = np.array([row for seed in range(games) for row in rounds(FIRST_SEED + seed)])
    rows, won, before = table[:, :-1], table[:, -1], np.array(list(WEIGHTS.values()))
    hold, weights = FIRMNESS / before**2, np.zeros(len(before))
    hold[0] = 0
    for _ in range(20):
        chances = 1 / (1 + np.exp(-rows @ weights))
        slope = rows.T @ (won - chances) - hold * (weights - before)
        weights += np.linalg.solve((rows.T * chances * (1 - chances)) @ rows + np.diag(hold), slope)
    print({name: round(float(weight), 3) for name, weight in zip(WEIGHTS, weights, strict=True)})
    print(f"{len(won)} rounds, {won.mean():.0%} of them in games won, {((chances > 0.5) == won).mean():.0%} foreseen")


if __name__ == "__main__":
    main(int(sys.argv[1]))
