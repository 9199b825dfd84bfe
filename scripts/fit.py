"""Fits the weights by which a search judges a position, to simulated games: `python -m scripts.fit GAME GAMES`.

It needs the `bench` extra, and prints the `WEIGHTS` for `tabletop/games/GAME/bot/evaluation.py`.
"""

import sys
from collections.abc import Iterator
from importlib import import_module

import numpy

from tabletop.engine.chance import Chance
from tabletop.engine.controller import Controller
from tabletop.engine.evaluation import Features
from tabletop.engine.options import DECKS, deck_names, read_options
from tabletop.games import rules_of


def positions(game: str, seed: int) -> Iterator[tuple[Features, bool]]:
    """Of one game between ready decks: each position that a search would judge, and whether its active player won."""
    rules, chance = rules_of(game), Chance.seeded(seed)
    features = import_module(f"tabletop.games.{game}.bot.evaluation").features
    options = read_options(rules.options, {})
    if rules.collection is not None:
        chance.shuffle(decks := list(rules.collection.ready))
        options[DECKS] = decks[: len(deck_names(rules.options, options))]
    playout = Controller.new(rules, seed, options).playout()
    state, judged, last_turn = playout.state, [], max(playout.state.turn, 1)
    while (decision := playout.decision) is not None:
        if rules.is_settled(state, last_turn):
            judged.append((features(state), state.active))
            last_turn = state.turn
        playout.choose(rules.play_out(state, decision, chance) if decision.options[1:] else decision.options[0])
    return ((position, seat in state.outcome.winners) for position, seat in judged)


def fit(rows: list[tuple[Features, bool]]) -> None:
    """Logistic regression by Newton's method, with a small penalty on large weights."""
    names = list(rows[0][0])
    values = numpy.array([[features[name] for name in names] for features, _ in rows], dtype=float)
    won, weights = numpy.array([won for _, won in rows]), numpy.zeros(len(names))
    for _ in range(12):
        expected = 1 / (1 + numpy.exp(-values @ weights))
        curvature = (values.T * expected * (1 - expected)) @ values + numpy.eye(len(names))
        weights += numpy.linalg.solve(curvature, values.T @ (won - expected) - weights)
    print(
        "WEIGHTS = {",
        *(f'    "{name}": {weight:.3f},' for name, weight in zip(names, weights, strict=True)),
        "}",
        sep="\n",
    )
    print(f"# They foretell {numpy.mean((expected > 0.5) == won):.0%} of these {len(won):,} positions' results.")


if __name__ == "__main__":
    fit([row for seed in range(int(sys.argv[2])) for row in positions(sys.argv[1], seed)])
