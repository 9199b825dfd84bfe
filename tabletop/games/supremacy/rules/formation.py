"""SU-31: both armies line up for a set piece by themselves."""

from tabletop.games.supremacy.board import pitch
from tabletop.games.supremacy.board.army import FULL_BACK, SCRUM_HALF
from tabletop.games.supremacy.board.numbers import OURS
from tabletop.games.supremacy.board.pitch import CENTRE, Hex, from_left, hex_at, row
from tabletop.games.supremacy.board.position import Position

_PIECES = OURS.set_pieces


def form_up(position: Position, army: int, deep: int, y: int, *, spread: bool = False) -> None:
    """The ball goes on the mark: `deep` columns from the in-goal of `army`, whose set piece it is, on row `y`."""
    mark = hex_at(army, min(max(deep, _PIECES.nearest_mark), pitch.LENGTH - _PIECES.nearest_mark), y)
    position.at = (*_formation(0, mark, spread=spread), *_formation(1, mark, spread=spread))
    position.ball, position.carrier, position.attacker = mark, None, army
    position.fallen = position.in_ruck = position.offside = position.beaten = ()


def _formation(army: int, mark: Hex, *, spread: bool) -> list[Hex]:
    deep = pitch.depth(army, mark)
    pack = deep - _PIECES.pack_back
    places = dict.fromkeys(range(1, SCRUM_HALF + 1), hex_at(army, pack, row(mark)))
    if spread:  # A long column has a hex to spare, which is the middle one.
        rows = [row(hex) for hex in pitch.COLUMNS[pack] if row(hex) != CENTRE]
        places |= {number: hex_at(army, pack, from_left(army, y)) for number, y in enumerate(rows, 1)}
    for number, y in zip(_PIECES.line, range(pitch.TOP, pitch.BOTTOM + 1, 2 * pitch.ROW), strict=True):
        places[number] = hex_at(army, deep - _PIECES.line_back, from_left(army, y))
    places[FULL_BACK] = hex_at(army, max(deep - _PIECES.last_back, 0), CENTRE)
    return [places[number] for number in sorted(places)]
