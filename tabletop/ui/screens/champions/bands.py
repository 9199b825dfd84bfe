"""A band of the board: its tiles are cards while they fit, then lines beside and below the cards, and last pages."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from rich.cells import cell_len
from textual.geometry import Region

from tabletop.ui.canvas import Pen
from tabletop.ui.screens.champions.tiles import Board, Rank, Tile, card_width, draw_card, draw_line, line_width
from tabletop.ui.screens.champions.typesetting import Detail

_LEAST_PAPER = 2
"""A card has a row for its name and one for its figures."""
_PAGER_WIDTH, _NARROW_IN_HAND, _WIDEST_IN_HAND = 10, 13, 24


class Post(NamedTuple):
    villain: Tile
    scheme: Tile
    piles: Tile


class Band(NamedTuple):
    name: str
    tiles: tuple[Tile, ...]
    width: int
    tallest: int
    """The most rows that its cards can use."""
    is_hand: bool = False
    """Its cards are tucked under the player's bar, and always say what they do."""
    lean: bool = False
    """Its cards leave all the room that they can, which the news needs."""
    hangs: bool = False
    """When rows are short its cards lose their top border, and not their bottom one."""
    crew: tuple[Post, ...] = ()
    """The tiles that `crew.py` keeps together, where there are several villains. They are among `tiles` too."""


class Placed(NamedTuple):
    tile: Tile
    area: Region
    shows_owner: bool = False
    """For a line: the name of its player goes before it."""


class Arrangement(NamedTuple):
    cards: tuple[Placed, ...]
    pages: tuple[tuple[Placed, ...], ...] = ((),)
    """The tiles that are lines."""
    fixed: tuple[Placed, ...] = ()
    """The lines that stay as the pages turn."""

    @property
    def right(self) -> int:
        return max((placed.area.right for placed in (*self.cards, *self.pages[0])), default=0)


def _borders(band: Band, height: int) -> int:
    return 1 if band.is_hand or height < _LEAST_PAPER + 2 else 2


def _least_widths(band: Band, tiles: Sequence[Tile], height: int) -> list[int] | None:
    """Gear and the cards that are yet to be paid for are only worth drawing as cards if they can say what they do."""
    widths = []
    for tile in tiles:
        detail = Detail.GIST if band.is_hand or tile.rank is Rank.GEAR or tile.cost else Detail.FIGURES
        if (width := card_width(tile, height, _borders(band, height), detail)) is None:
            return None
        widths.append(width)
    return widths


def _widened(band: Band, tiles: Sequence[Tile], height: int, least: Sequence[int], room: int) -> list[int]:
    """The room that is left buys detail, the cheapest first, and in between evens the cards out."""
    widths, borders = list(least), _borders(band, height)

    def buy(detail: Detail, *, emblem: bool = False) -> None:
        needs = (card_width(tile, height, borders, detail, emblem=emblem) for tile in tiles)
        for more, at in sorted((need - widths[at], at) for at, need in enumerate(needs) if need is not None):
            if 0 < more <= room - sum(widths) and (not band.is_hand or widths[at] + more <= _WIDEST_IN_HAND):
                widths[at] += more

    def even_out(wanted: Callable[[Tile], int]) -> None:
        while sum(widths) < room:
            if not (narrow := [at for at, tile in enumerate(tiles) if widths[at] < wanted(tile)]):
                return
            widths[min(narrow, key=widths.__getitem__)] += 1

    buy(Detail.GIST)
    if band.lean:
        return widths
    if band.is_hand:
        even_out(lambda _: _NARROW_IN_HAND)
        buy(Detail.TEXT)
    elif band.hangs:
        buy(Detail.GIST, emblem=True)
    even_out(lambda tile: tile.usual_width)
    if height - borders > _LEAST_PAPER and not band.is_hand:
        buy(Detail.TEXT)
        even_out(lambda tile: tile.usual_width * 4 // 3)
    return widths


def _row(tiles: Sequence[Tile], widths: Sequence[int], height: int, overlap: int = 0) -> tuple[Placed, ...]:
    xs = accumulate((width - overlap for width in widths), initial=0)
    return tuple(Placed(tile, Region(x, 0, width, height)) for tile, width, x in zip(tiles, widths, xs, strict=False))


def _in_columns(tiles: Sequence[Tile], area: Region, *, gist: bool) -> list[Placed] | None:
    placed, x = [], area.x
    for first in range(0, len(tiles), area.height):
        column = tiles[first : first + area.height]
        width = max(line_width(tile, gist=gist) for tile in column)
        placed += [Placed(tile, Region(x, y, width, 1)) for y, tile in enumerate(column, area.y)]
        x += width
    return placed if x <= area.right else None


def flowed(tiles: Sequence[Tile], rows: Sequence[Region], *, gist: bool = False, spread: bool = False) -> list[Placed]:
    """Each in the first row with room, until one has none. With `spread`, each player's minions start a row."""
    placed: list[Placed] = []
    xs, owners = [row.x for row in rows], dict[int, object]()
    for tile in tiles:
        width = line_width(tile, gist=gist)
        for at, row in enumerate(rows):
            name = 0 if tile.owner in (None, owners.get(at)) else _owner_width(tile)
            if xs[at] + name + width <= row.right and not (spread and at in owners and owners[at] != tile.owner):
                placed.append(Placed(tile, Region(xs[at] + name, row.y, width, 1), bool(name)))
                xs[at], owners[at] = xs[at] + name + width, tile.owner
                break
        else:
            break
    return placed


def _owner_width(tile: Tile) -> int:
    return 0 if tile.owner is None else cell_len(tile.owner.words) + 2


def _free_rows(band: Band, height: int, cards: Region) -> list[Region]:
    starts = (cards.right if y < cards.bottom else 0 for y in range(height))
    return [Region(x, y, band.width - x, 1) for y, x in enumerate(starts)]


def _lines(band: Band, tiles: Sequence[Tile], height: int, cards: Region) -> list[Placed] | None:
    """In the tidiest way that holds them all."""
    rows, beside = _free_rows(band, height, cards), Region(cards.right, 0, band.width - cards.right, height)
    owned = any(tile.owner for tile in tiles)

    def ways() -> Iterator[list[Placed] | None]:
        for gist in (True, False):
            yield flowed(tiles, rows, gist=gist, spread=True) if owned else _in_columns(tiles, beside, gist=gist)
            yield flowed(tiles, rows, gist=True) if band.is_hand else None
        yield flowed(tiles, rows)

    return next((placed for placed in ways() if placed is not None and len(placed) == len(tiles)), None)


def _with_cards_up_to(band: Band, rank: Rank, height: int, card_height: int) -> Arrangement | None:
    cards, rest = [tile for tile in band.tiles if tile.rank <= rank], [tile for tile in band.tiles if tile.rank > rank]
    if not cards or (least := _least_widths(band, cards, card_height)) is None:
        return None
    overlap = int(band.is_hand and sum(least) > band.width)  # Neighbours then share a border.
    room = band.width + overlap * (len(cards) - 1)
    if sum(least) > room:
        return None
    if not rest:
        return Arrangement(_row(cards, _widened(band, cards, card_height, least, room), card_height, overlap))
    if (lines := _lines(band, rest, height, Region(0, 0, sum(least), card_height))) is None:
        return None
    beside = [placed.area.right for placed in lines if placed.area.y < card_height]
    narrowest, spare = sum(least), band.width - max(beside, default=sum(least))
    widths = _widened(band, cards, card_height, least, narrowest + spare)
    shift = (sum(widths) - narrowest, 0)
    moved = (
        one._replace(area=one.area.translate(shift)) if one.area.x >= narrowest and one.area.y < card_height else one
        for one in lines
    )
    return Arrangement(_row(cards, widths, card_height), (tuple(moved),))


@lru_cache(maxsize=512)
def arranged(band: Band, height: int) -> Arrangement | None:
    """With every tile in view. None if there are too few rows for that."""
    if not band.tiles:
        return Arrangement(())
    for rank in sorted({tile.rank for tile in band.tiles}, reverse=True):
        for card_height in range(min(height, band.tallest), _LEAST_PAPER, -1):
            if (found := _with_cards_up_to(band, rank, height, card_height)) is not None:
                return found
    if not height or band.tiles[0].rank is Rank.LEADER:
        return None
    lines = _lines(band, band.tiles, height, Region())
    return None if lines is None else Arrangement((), (tuple(lines),))


def fewest_rows(band: Band) -> int:
    """With its lines in pages."""
    if not band.tiles:
        return 0
    if band.crew:
        return len(band.crew) + 2
    return _LEAST_PAPER + 2 if band.tiles[0].rank is Rank.LEADER else 2


def paged(band: Band, height: int) -> Arrangement:
    leaders = [tile for tile in band.tiles if tile.rank is Rank.LEADER]
    card_height = _LEAST_PAPER + 1 if leaders else 0
    widths = _least_widths(band, leaders, card_height) or []
    rows = _free_rows(band, height, Region(0, 0, sum(widths), card_height))
    return Arrangement(_row(leaders, widths, card_height), in_pages(band.tiles[len(leaders) :], rows))


def in_pages(tiles: Sequence[Tile], rows: Sequence[Region]) -> tuple[tuple[Placed, ...], ...]:
    pages, rows = [], [*rows[:-1], rows[-1].shrink((0, _PAGER_WIDTH, 0, 0))]
    while tiles:
        pages.append(page := tuple(flowed(tiles, rows)) or (Placed(tiles[0], rows[-1]),))
        tiles = tiles[len(page) :]
    return tuple(pages) or ((),)


def draw_band(frame: Board, area: Region, band: Band, arrangement: Arrangement) -> None:
    def prominence(placed: Placed) -> tuple[bool, bool]:
        subject = placed.tile.subject(frame)
        return subject == frame.cursor, subject in frame.lit or subject in frame.drafted

    for tile, place, _ in sorted(arrangement.cards, key=prominence):
        closed = _borders(band, place.height) == 2
        top, bottom = closed or not band.hangs, closed or band.hangs
        draw_card(frame, place.translate(area.offset), tile, top=top, bottom=bottom)
    for tile, place, shows_owner in (*arrangement.fixed, *_turn_page(frame, area, band, arrangement.pages)):
        place = place.translate(area.offset)
        if shows_owner and tile.owner is not None:
            frame.canvas.put_right(place.x, place.y, f"{tile.owner.words}:", tile.owner.pen)
        draw_line(frame, place, tile)


def _turn_page(frame: Board, area: Region, band: Band, pages: Sequence[Sequence[Placed]]) -> Sequence[Placed]:
    """The page that the cursor is on, or was on last. The band's last place leads to the next."""
    if not pages[1:]:
        return pages[0]
    with_cursor = (at for at, page in enumerate(pages) if any(frame.cursor in placed.tile.ids for placed in page))
    frame.scroll[band.name] = at = next(with_cursor, frame.scroll.get(band.name, 0)) % len(pages)
    others = [id for page in (*pages[at + 1 :], *pages[:at]) for placed in page for id in placed.tile.ids]
    if others:
        pager = Region(area.right - _PAGER_WIDTH, area.bottom - 1, _PAGER_WIDTH, 1)
        more = frame.say("champions.board.more", n=len(others))
        frame.canvas.put_right(pager.right, pager.y, more, Pen(frame.palette.ink, bold=True))
        frame.canvas.spots[others[0]] = pager
        frame.canvas.out_of_view.add(others[0])
    return pages[at]
