"""Judging a position by a weighted sum of its features. `scripts/fit.py` fits the weights to simulated games."""

from collections.abc import Mapping
from math import tanh

Features = Mapping[str, float]
"""By name. The weights have the same names."""


def two_sided(active: Features, other: Features) -> Features:
    """A position's features, from those of the player whose turn begins and those of their opponent."""
    own = {f"own {name}": value for name, value in active.items()}
    return {"moving first": 1.0, **own, **{f"their {name}": value for name, value in other.items()}}


def log_odds(weights: Features, features: Features) -> float:
    return sum([weights[name] * value for name, value in features.items()])


def probability(log_odds: float) -> float:
    """The logistic function, in a form that cannot overflow."""
    return (1 + tanh(log_odds / 2)) / 2


def two_sided_chance(weights: Features, features: Features, *, is_active: bool) -> float:
    """A player's chance of winning, from features that `two_sided` made."""
    lead = log_odds(weights, features)
    return probability(lead if is_active else -lead)
