"""Logistic regression, for the weights by which a search judges a position."""

import numpy


def fit(rows):
    """Print the weights. Each row is a position's features, and then whether it was won."""
    rows = numpy.array(rows, dtype=float)
    positions, won, weights = rows[:, :-1], rows[:, -1], numpy.zeros(rows.shape[1] - 1)
    for _ in range(12):  # Newton's method, with a small penalty on large weights.
        expected = 1 / (1 + numpy.exp(-positions @ weights))
        curvature = (positions.T * expected * (1 - expected)) @ positions + numpy.eye(len(weights))
        weights += numpy.linalg.solve(curvature, positions.T @ (won - expected) - weights)
    print(tuple(weights.round(2).tolist()))
    print(f"They name the winner of {numpy.mean((expected > 0.5) == won):.0%} of these {len(won):,} positions.")
