"""How far the ball could be run in one turn, and what that is worth.

It is asked many times for each move, so a set of hexes is the bits of a number. The pitch is turned so that the army
with the ball runs towards column Q.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from math import exp, log

from tabletop.games.supremacy.board.army import MOVE, Soldier
from tabletop.games.supremacy.board.pitch import (
    CENTRE,
    COLUMNS,
    HALF_ROW,
    HEXES,
    LENGTH,
    STEPS,
    Hex,
    column,
    distances,
    hex_at,
)
from tabletop.games.supremacy.bot import contact
from tabletop.games.supremacy.bot.values import FINER_VALUES, GLORY_VALUE, OUT_OF_REACH_BONUS

Area = int
Placed = Sequence[tuple[Soldier, Hex]]

_LEGS, _PASSES_BETWEEN_LEGS = 3, 2
_SOFTNESS = 0.45
"""In points. A run that is this much worse than another counts for about a third as much."""
_USUAL_SUPPORT = 4
_COVERS = (1, 2, 4, 5)
"""How many defenders are within reach of a hex, in the steps that are told apart."""
_PASSING_COST, _SPRINTING_COST = 0.2, 1.5
_COLUMNS_WEIGHED = 3
_FASTEST = max(MOVE)


BIT = {hex: 1 << hex // HALF_ROW for hex in HEXES}


def area(hexes: Iterable[Hex]) -> Area:
    return sum({BIT[hex] for hex in hexes})


_PITCH, _COLUMNS = area(HEXES), [area(hexes) for hexes in COLUMNS]
_UP, _DOWN, _ACROSS = (abs(step) // HALF_ROW for step in STEPS[:3])


def _level_or_behind(hexes: Area) -> Area:
    return (hexes | hexes << _ACROSS | hexes >> _ACROSS | hexes >> _UP | hexes >> _DOWN) & _PITCH


def _in_passing_range(hexes: Area) -> Area:
    return _level_or_behind(_level_or_behind(hexes))


def _a_step_from(hexes: Area) -> Area:
    """Nobody runs backwards."""
    return (hexes << _ACROSS | hexes >> _ACROSS | hexes << _UP | hexes << _DOWN) & _PITCH


@cache
def _within(hex: Hex, steps: int) -> Area:
    return area(other for other in HEXES if distances(hex)[other] <= steps)


@cache
def _weights(deep: int) -> Sequence[float]:
    """Of ending a run in that column: out of reach, and then with each of the `_COVERS`."""
    hex = hex_at(0, deep, CENTRE)
    worth = [FINER_VALUES[deep] + OUT_OF_REACH_BONUS]
    worth += [contact.tackle_value(FINER_VALUES, 0, hex, _USUAL_SUPPORT, defenders) for defenders in _COVERS]
    return [exp((GLORY_VALUE if deep == LENGTH else points) / _SOFTNESS) for points in worth]


def _covers(defenders: Placed) -> Sequence[Area]:
    """The pitch, parted by how many of them can get to each hex."""
    one = two = three = four = five = 0
    for soldier, hex in defenders:
        near = _within(hex, MOVE[soldier])
        five |= four & near
        four |= three & near
        three |= two & near
        two |= one & near
        one |= near
    return _PITCH ^ one, one ^ two, two ^ four, four ^ five, five


def runs(ball: Hex, runners: Placed, guarded: Area) -> list[Area]:
    """Where the ball can be carried by one runner, and where by each further one who takes a pass from the last."""
    by_move, waiting = [0] * (_FASTEST + 1), 0
    for soldier, hex in runners:
        by_move[MOVE[soldier]] |= BIT[hex]
        waiting |= BIT[hex]
    held, legs, free = BIT[ball], [], ~guarded
    for _ in range(_LEGS):
        holders = 0
        for _ in range(_PASSES_BETWEEN_LEGS):
            holders = held = _in_passing_range(held) & waiting | holders
        if not holders:
            break
        waiting, held = waiting ^ holders, 0
        for starting in by_move[:0:-1]:  # The slower join in later, so that all stop together.
            held |= starting & holders
            held |= _a_step_from(held & free)
        legs.append(held)
    return legs


def value(legs: Sequence[Area], guarded: Area, defenders: Placed) -> float:
    """Of the best run, and a little more for each that is nearly as good, so that it pays to block any of them."""
    total, seen, share, covered = 0.0, 0, 1.0, _covers(defenders)
    for leg in legs:
        if new := leg & ~seen:
            front = column((new.bit_length() - 1) * HALF_ROW)
            if front == LENGTH - 1 and new & _COLUMNS[front] & ~guarded:  # A Sprint would score.
                total += share * exp((GLORY_VALUE - _SPRINTING_COST) / _SOFTNESS)
            for deep in range(front, max(front - _COLUMNS_WEIGHED, -1), -1):
                ends = new & _COLUMNS[deep]
                for weight, cover in zip(_weights(deep), covered, strict=True):
                    total += share * weight * (ends & cover).bit_count()
        seen, share = seen | leg, share * exp(-_PASSING_COST / _SOFTNESS)
    return _SOFTNESS * log(total)
