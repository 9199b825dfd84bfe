"""How a series stands. It is always worked out from the games, so no count can drift."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tabletop.storage.series import Game, Series

WIN, DRAW = 2, 1
"""In points. A bye gives none, since everyone has as many."""


class Standing(NamedTuple):
    place: int
    """From 1. Those whom nothing separates share it."""
    entrant: int
    won: int
    drawn: int
    lost: int

    @property
    def points(self) -> int:
        return WIN * self.won + DRAW * self.drawn


def standings(series: Series) -> list[Standing]:
    """The best first."""
    rows: list[Standing] = []
    for level in _ranked(range(len(series.entrants)), series.finished):
        rows += [_standing(entrant, series.finished, len(rows) + 1) for entrant in level]
    return rows


def leaders(series: Series) -> list[int]:
    return [standing.entrant for standing in standings(series) if standing.place == 1]


def _standing(entrant: int, games: Sequence[Game], place: int = 0) -> Standing:
    results = [game.winners or [] for game in games if entrant in game.players]
    won, drawn = sum(entrant in winners for winners in results), results.count([])
    return Standing(place, entrant, won, drawn, len(results) - won - drawn)


def _ranked(entrants: Sequence[int], games: Sequence[Game]) -> Iterator[Sequence[int]]:
    """By points. Those who are level are ranked again, by the games among themselves alone."""
    among_them = [game for game in games if set(game.players) <= set(entrants)]
    points = {entrant: _standing(entrant, among_them).points for entrant in entrants}
    for score in sorted(set(points.values()), reverse=True):
        level = [entrant for entrant in entrants if points[entrant] == score]
        yield from [level] if len(level) == len(entrants) else _ranked(level, among_them)
