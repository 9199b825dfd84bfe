"""SU-31: both armies line up for a set piece by themselves."""

from tabletop.games.supremacy.board import pitch
from tabletop.games.supremacy.board.army import FULL_BACK, SCRUM_HALF, numbered
from tabletop.games.supremacy.board.numbers import OURS
from tabletop.games.supremacy.board.pitch import CENTRE, Hex, from_left, hex_at, row
from tabletop.games.supremacy.board.position import Position

_PIECES, _RESTARTS = OURS.set_pieces, OURS.restarts


def form_up(position: Position, army: int, deep: int, y: int, *, spread: bool = False) -> None:
    """The ball goes on the mark: `deep` columns from the in-goal of `army`, whose set piece it is, on row `y`."""
    nearest = (OURS.release_1 if position.release_1 else _PIECES).nearest_mark
    mark = hex_at(army, min(max(deep, nearest), pitch.LENGTH - nearest), y)
    _place(position, army, mark, _formation(army, mark, spread=spread), _formation(1 - army, mark, spread=spread))


def form_up_to_restart(position: Position, army: int, deep: int) -> None:
    """SU-30: Accurate has the ball in the centre, `deep` columns from its in-goal, with the forwards level with it."""
    mark, kicker = hex_at(army, deep, CENTRE), OURS.army.accurate
    kickers = _formation(army, hex_at(army, deep + _PIECES.pack_back, CENTRE), spread=True)
    kickers[SCRUM_HALF - 1], kickers[kicker - 1] = kickers[kicker - 1], mark
    _place(position, army, mark, kickers, _receivers(1 - army, pitch.depth(1 - army, mark)))
    position.give_ball(numbered(army, kicker))


def _place(position: Position, army: int, mark: Hex, own: list[Hex], others: list[Hex]) -> None:
    position.at = (*others, *own) if army else (*own, *others)
    position.ball, position.carrier, position.attacker, position.unpassed = mark, None, army, False
    position.fallen = position.winded = position.in_ruck = position.offside = position.beaten = ()


def _receivers(army: int, deep: int) -> list[Hex]:
    """In pods where the shortest kick lands, and the backs where the longest does."""
    places = _backs(army, deep - _RESTARTS.backs_at, deep - _RESTARTS.last_at)
    for pod, y in zip(_RESTARTS.pods, _RESTARTS.pod_rows, strict=True):
        places |= dict.fromkeys(pod, hex_at(army, deep - _RESTARTS.shortest, from_left(army, y * pitch.ROW)))
    return [places[number] for number in sorted(places)]


def _backs(army: int, line: int, last: int) -> dict[int, Hex]:
    rows = range(pitch.TOP, pitch.BOTTOM + 1, 2 * pitch.ROW)
    places = {number: hex_at(army, line, from_left(army, y)) for number, y in zip(_PIECES.line, rows, strict=True)}
    return places | {FULL_BACK: hex_at(army, max(last, 0), CENTRE)}


def _formation(army: int, mark: Hex, *, spread: bool) -> list[Hex]:
    deep = pitch.depth(army, mark)
    pack = deep - _PIECES.pack_back
    places = dict.fromkeys(range(1, SCRUM_HALF + 1), hex_at(army, pack, row(mark)))
    if spread:  # A long column has a hex to spare, which is the middle one.
        rows = [row(hex) for hex in pitch.COLUMNS[pack] if row(hex) != CENTRE]
        places |= {number: hex_at(army, pack, from_left(army, y)) for number, y in enumerate(rows, 1)}
    places |= _backs(army, deep - _PIECES.line_back, deep - _PIECES.last_back)
    return [places[number] for number in sorted(places)]
