"""Several villains, each with his side scheme and his piles: a column each where there is room, and else a row each.

The first of the band's other tiles is the main scheme. The rest flow below as lines, which name their hosts.
"""

from collections.abc import Sequence
from functools import lru_cache

from textual.geometry import Region

from tabletop.ui.screens.champions.bands import Arrangement, Band, Placed, flowed, in_pages
from tabletop.ui.screens.champions.tiles import Board, Tile, card_width, line_width
from tabletop.ui.screens.champions.typesetting import Detail

_WIDEST_COLUMN, _BEFORE_HIT_POINTS, _BEFORE_THREAT = 30, 10, 12
_CARD_HEIGHTS = range(4, 10)


def _others(band: Band) -> list[Tile]:
    posted = {tile.ids for post in band.crew for tile in post}
    return [tile for tile in band.tiles if tile.ids not in posted]


def _rows_between(band: Band, top: int, bottom: int) -> list[Region]:
    return [Region(0, y, band.width, 1) for y in range(top, bottom)]


def _all_flowed(tiles: Sequence[Tile], rows: Sequence[Region]) -> tuple[Placed, ...] | None:
    ways = (flowed(tiles, rows, gist=gist) for gist in (True, False))
    return next((tuple(placed) for placed in ways if len(placed) == len(tiles)), None)


def _height_for(tiles: Sequence[Tile], width: int, detail: Detail, *, emblem: bool = False) -> int | None:
    def fits(tile: Tile, height: int) -> bool:
        needed = card_width(tile, height, 2, detail, emblem=emblem)
        return needed is not None and needed <= width

    return next((height for height in _CARD_HEIGHTS if all(fits(tile, height) for tile in tiles)), None)


def _in_columns(band: Band, height: int) -> Arrangement | None:
    main, *rest = _others(band)
    width = min(band.width // (len(band.crew) + 1), _WIDEST_COLUMN)
    villains, schemes = [post.villain for post in band.crew], [post.scheme for post in band.crew]
    for detail, emblem in ((Detail.GIST, True), (Detail.GIST, False), (Detail.FIGURES, False)):
        upper = _height_for(villains, width, Detail.FIGURES, emblem=emblem)
        lower = _height_for(schemes, width, detail)
        if upper is None or lower is None or (bottom := upper + lower) >= height:
            continue
        lines = _all_flowed(rest, _rows_between(band, bottom + 1, height))
        right = width * len(band.crew)
        last = Region(right, 0, min(band.width - right, _WIDEST_COLUMN), bottom)
        if lines is None or (card_width(main, bottom, 2, Detail.FIGURES) or band.width) > last.width:
            continue
        cards, piles = [Placed(main, last)], []
        for x, post in zip(range(0, right, width), band.crew, strict=True):
            cards += [
                Placed(post.villain, Region(x, 0, width, upper)),
                Placed(post.scheme, Region(x, upper, width, lower)),
            ]
            piles.append(Placed(post.piles, Region(x, bottom, width, 1)))
        return Arrangement(tuple(cards), (lines,), tuple(piles))
    return None


def _column_widths(rows: Sequence[Sequence[Tile]]) -> list[int]:
    return [max(line_width(tile, gist=False) for tile in column) for column in zip(*rows, strict=True)]


def _only_figures(piles: Tile) -> Tile:
    return piles._replace(face=piles.face._replace(name=piles.face.name.rpartition(" ")[2]))


def _in_rows(band: Band) -> tuple[tuple[Placed, ...], list[Tile]]:
    """The rows, lined up, and the tiles that are left to go below them.

    To stay lined up they shorten their piles and then give them up, since the villain's sheet has them too. A row that
    is still too long gives up its side scheme.
    """
    placed, left_over = [], _others(band)
    shorter = [post._replace(piles=_only_figures(post.piles)) for post in band.crew]
    fitting = (rows for rows in (band.crew, shorter) if sum(_column_widths(rows)) <= band.width)
    rows: Sequence[Sequence[Tile]] = next(fitting, [post[:2] for post in band.crew])
    usual = _column_widths(rows)
    usual[0] = min(usual[0], band.width - sum(usual[1:]))
    with_gists = max(line_width(post.scheme, gist=True) for post in band.crew)
    if sum(usual) - usual[1] + with_gists <= band.width:
        usual[1] = with_gists
    for y, row in enumerate(rows):
        widths = [line_width(tile, gist=False) for tile in row]
        if sum(widths) > band.width:
            left_over.insert(1, row[1])
            del widths[1:]
        for at in range(len(widths)):
            widths[at] += max(min(usual[at] - widths[at], band.width - sum(widths)), 0)
            placed.append(Placed(row[at], Region(sum(widths[:at]), y, widths[at], 1)))
    return tuple(placed), left_over


@lru_cache(maxsize=128)
def crew_arranged(band: Band, height: int) -> Arrangement | None:
    """With every tile in view. None if there are too few rows for that."""
    if (columns := _in_columns(band, height)) is not None:
        return columns
    rows, rest = _in_rows(band)
    lines = _all_flowed(rest, _rows_between(band, len(band.crew), height))
    return None if lines is None else Arrangement((), (lines,), rows)


def crew_paged(band: Band, height: int) -> Arrangement:
    rows, (main, *rest) = _in_rows(band)
    top = len(band.crew)
    first, *below = _rows_between(band, top, max(height, top + 1))
    place, first = first.split_vertical(line_width(main, gist=False))
    return Arrangement((), in_pages(rest, [first, *below]), (*rows, Placed(main, place)))


def place_flashes(frame: Board, band: Band) -> None:
    """A number flashes after a line, where it would hide the next one's name. These go over lesser words."""
    places = frame.canvas.places
    shifts = [shift for post in band.crew for shift in ((post.villain, -_BEFORE_HIT_POINTS), (post.scheme, 1))]
    for tile, shift in [*shifts, (_others(band)[0], -_BEFORE_THREAT)] if shifts else ():
        if (area := places.get(tile.ids[0])) is not None and area.height == 1:
            places[tile.ids[0]] = area.grow((0, shift, 0, 0))
