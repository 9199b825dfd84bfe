"""Sharing the board's rows among the two hands and the two sides of the lanes."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

_HAND_WEIGHT = 1.4
"""How much more it matters to read a card of the hand that is being played than one in a lane."""
_LANES_SHARE = 0.6
"""The part of a half that its lanes may take for ornament."""


class Needs(NamedTuple):
    """How many rows a zone could use."""

    least: int = 0
    """For every name."""
    figures: int = 0
    """For the figures of every covered card too."""
    whole: Sequence[int] = ()
    """For each of its cards to show whole."""
    ample: int = 0
    """For emblems, flavour and the backs of a covered hand too."""


class Half(NamedTuple):
    """The rows of one player's half of the board. Those that the lanes and the hand leave are free."""

    rows: int
    lanes: int
    hand: int


@dataclass
class _Zone:
    needs: Needs
    weight: float = 1
    rows: int = 0

    def worth(self, rows: int) -> float:
        """The cards that growing to `rows` would make whole, for each row that it takes."""
        return self.weight * sum(self.rows < it <= rows for it in self.needs.whole) / (rows - self.rows)


def share_rows(
    rows: int, lanes: Sequence[Needs], hands: Sequence[Needs], first: int, *, splitting: bool, news: int
) -> list[Half]:
    """By seat. `first` is the seat whose hand matters most, and `splitting` says that a pile's cards are being chosen.

    The halves are equal, so that the lanes hold still, unless one has rows that the other needs to be read.
    Up to `news` rows are taken from the cards' abilities, and go with the place of the other seat's hand.
    """
    sides = [_Zone(needs) for needs in lanes]
    held = [_Zone(needs, _HAND_WEIGHT if seat == first else 1) for seat, needs in enumerate(hands)]
    zones, other_hand = [held[first], sides[1 - first], sides[first]], held[1 - first]

    def free() -> int:
        return rows - sum(zone.rows for zone in (*sides, *held))

    def grow(zone: _Zone, to: int) -> None:
        zone.rows += max(0, min(to - zone.rows, free()))

    for zone in (*sides, held[first]):
        grow(zone, zone.needs.least)
    for zone in sides if splitting else ():
        grow(zone, zone.needs.figures)
    if news:
        grow(other_hand, news)
    elif other_hand.needs.least <= free():  # Otherwise it is not drawn, and its bar lists it.
        grow(other_hand, other_hand.needs.least)
        zones.append(other_hand)
    for zone in sides:
        grow(zone, min(zone.needs.figures, rows // 3 + 1))
    while steps := [(zone, to) for zone in zones for to in zone.needs.whole if 0 < to - zone.rows <= free()]:
        grow(*max(steps, key=lambda step: step[0].worth(step[1])))
    for zone in sides:
        grow(zone, zone.needs.figures)
    for zone in zones:
        grow(zone, max(zone.needs.whole, default=0))

    half = min(max(rows // 2, sides[0].rows + held[0].rows), rows - sides[1].rows - held[1].rows)
    return [_with_ornament(half, sides[0], held[0]), _with_ornament(rows - half, sides[1], held[1])]


def _with_ornament(rows: int, side: _Zone, held: _Zone) -> Half:
    lanes = max(side.rows, min(side.needs.ample, rows - held.rows, int(_LANES_SHARE * rows)))
    is_drawn = held.rows >= held.needs.least
    return Half(rows, lanes, max(held.rows, min(held.needs.ample, rows - lanes)) if is_drawn else held.rows)
