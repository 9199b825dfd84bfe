"""Judging a position by its named features, with weights that `scripts/learning` has learned from self-play."""

import json
from collections.abc import Mapping, Sequence
from functools import cache
from math import tanh
from operator import mul
from pathlib import Path
from typing import NamedTuple

from tabletop.engine.assets import asset

Features = Mapping[str, float]
"""By name. One that is left out is 0."""


class Network(NamedTuple):
    """One layer of rectified units, whose weighted sum is the log odds of winning."""

    weights: Mapping[str, Sequence[float]]
    """What each feature adds to each unit. A feature that was never met in training adds nothing."""
    biases: Sequence[float]
    outputs: Sequence[float]
    constant: float

    def log_odds(self, features: Features) -> float:
        rows, values, weights = [self.biases], [1.0], self.weights
        for name, value in features.items():
            if value and name in weights:
                rows.append(weights[name])
                values.append(float(value))
        units = [max(0.0, sum(map(mul, values, column))) for column in zip(*rows, strict=True)]
        total: float = sum(map(mul, units, self.outputs))
        return self.constant + total


def network_file(game: str) -> Path:
    return asset(game, "win-chance.json")


@cache
def network_of(game: str) -> Network:
    return Network(**json.loads(network_file(game).read_text(encoding="utf-8")))


def two_sided(own: Features, their: Features) -> dict[str, float]:
    """A position's features, from those of a seat and those of its opponent."""
    sides = (("own ", own), ("their ", their))
    return {whose + name: value for whose, side in sides for name, value in side.items() if value}


def probability(log_odds: float) -> float:
    """The logistic function, in a form that cannot overflow."""
    return (1 + tanh(log_odds / 2)) / 2
