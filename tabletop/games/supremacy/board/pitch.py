"""SU-3: the hexes. Army 0 runs from column A towards Q, and army 1 the other way."""

from collections.abc import Mapping
from functools import cache

Hex = int
"""A hundred for each column after A, and ten for each row: I5 is 850, and H4, half a row below G4, is 745."""

LETTERS = "ABCDEFGHIJKLMNOPQ"
LENGTH = len(LETTERS) - 1
HALFWAY = LENGTH // 2
TOP, CENTRE, BOTTOM = 10, 50, 90
COLUMN, ROW, HALF_ROW = 100, 10, 5

COLUMNS = tuple(range(COLUMN * x + TOP + x % 2 * HALF_ROW, COLUMN * x + BOTTOM + 1, ROW) for x in range(LENGTH + 1))
HEXES = tuple(hex for hexes in COLUMNS for hex in hexes)
ON_PITCH = frozenset(HEXES)
TOUCH = tuple(COLUMN * x + y for x in range(1, LENGTH, 2) for y in (TOP - HALF_ROW, BOTTOM + HALF_ROW))
"""The notches at both ends of the short columns, where a kick into touch is aimed."""

FORWARD = (1, -1)
STEPS = (95, 105, -10, 10, -105, -95)
"""What is added to a hex to get its six neighbours, from front to back as army 0 sees them."""
NEIGHBOURS = tuple(
    {hex: tuple(hex + step * way for step in STEPS if hex + step * way in ON_PITCH) for hex in HEXES} for way in FORWARD
)


def column(hex: Hex) -> int:
    return hex // COLUMN


def row(hex: Hex) -> int:
    return hex % COLUMN


@cache
def id_of(hex: Hex) -> str:
    """What stands for a hex on the table, in an option's id and in a stored log. In a short column it ends in `.5`."""
    return f"{LETTERS[column(hex)]}{row(hex) / ROW:g}"


def name_of(hex: Hex) -> str:
    """What players call a hex: its column, and its place in that column from the top."""
    return f"{LETTERS[column(hex)]}{row(hex) // ROW}"


HEX_BY_ID = {id_of(hex): hex for hex in (*HEXES, *TOUCH)}


def stepped(hex: Hex, step: int) -> Hex:
    """One of the `STEPS` away, which may be off the pitch. Beyond a touchline it stays on that side of its column."""
    across = round(step / COLUMN)
    return COLUMN * (column(hex) + across) + min(max(row(hex) + step - COLUMN * across, 0), COLUMN - 1)


def driven_back(army: int, hex: Hex, hexes: int) -> Hex:
    """SU-24: towards the army's in-goal and the nearer touchline, or from the centre row to its left.

    It stops at either, so it may be a notch in touch.
    """
    for _ in range(hexes):
        if hex in ON_PITCH and depth(army, hex):
            outwards = -FORWARD[army] if row(hex) == CENTRE else 1 if row(hex) > CENTRE else -1
            hex += HALF_ROW * outwards - COLUMN * FORWARD[army]
    return hex


def distance(one: Hex, other: Hex) -> int:
    across, down = abs(column(one) - column(other)), abs(row(one) - row(other)) // HALF_ROW
    return across + max(0, down - across) // 2


@cache
def distances(hex: Hex) -> Mapping[Hex, int]:
    return {other: distance(hex, other) for other in HEX_BY_ID.values()}


def depth(army: int, hex: Hex) -> int:
    """How many columns `hex` is from that army's own in-goal."""
    return LENGTH - hex // COLUMN if army else hex // COLUMN


def columns_out(army: int, hex: Hex) -> int:
    """How many columns `hex` is from the in-goal where that army scores."""
    return depth(1 - army, hex)


def is_ahead(army: int, hex: Hex, of: Hex) -> bool:
    return depth(army, hex) > depth(army, of)


def as_seen(army: int, hex: Hex) -> Hex:
    """With the pitch turned so that the army runs towards A. Ties broken by this fall alike for both armies."""
    return hex if army else COLUMN * LENGTH + 2 * CENTRE - hex


def from_left(army: int, y: int) -> int:
    """The row that is `y` counted from that army's left."""
    return 2 * CENTRE - y if army else y


def hex_at(army: int, deep: int, y: int) -> Hex:
    """`deep` columns from the army's in-goal, on row `y` or the next nearer the centre; on a tie, to its left."""
    hex = COLUMN * (LENGTH - deep if army else deep) + min(max(y, TOP), BOTTOM)
    if hex in ON_PITCH:
        return hex
    return hex + HALF_ROW * (-FORWARD[army] if y == CENTRE else 1 if y < CENTRE else -1)
