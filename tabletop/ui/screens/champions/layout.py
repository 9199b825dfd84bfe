"""The board from the top down, and how its rows are shared out among the bands."""

from collections.abc import Sequence
from typing import NamedTuple

from textual.geometry import Region, Size

from tabletop.engine.events import Subject
from tabletop.games.champions.printed import Kind
from tabletop.games.champions.view.views import PieceView
from tabletop.ui.screens.champions.bands import Arrangement, Band, Post, arranged, fewest_rows, paged
from tabletop.ui.screens.champions.bars import Mate, team_rows
from tabletop.ui.screens.champions.crew import crew_arranged, crew_paged
from tabletop.ui.screens.champions.faces import (
    activation_tiles,
    backs,
    card_tile,
    collection_tile,
    piece_tile,
    piles_tile,
    stacked,
    top_tile,
)
from tabletop.ui.screens.champions.tiles import Board, Tile, card_width
from tabletop.ui.screens.champions.typesetting import Detail

TWO_AREAS = 30
"""The rows of board from which two players' areas are shown together."""
TRAY_CARD, _TALL_TRAY_CARD = 5, 9
"""The rows of a card that is spread out: the least, and those that hold its text."""
_MOST_BACKS, _LEAN_HEIGHT, _NARROWEST_PANEL = 10, 5, 36
_VILLAIN, _MINIONS, _TABLE, _HAND = "villain", "minions", "table", "hand"
_CREW = "crew"
_TALLEST = {_VILLAIN: 8, _MINIONS: 7, _TABLE: 7, _HAND: 11}
_GROWTH = (
    *((_HAND, 5), (_MINIONS, 3), (_TABLE, 4), (_MINIONS, 4), (_VILLAIN, 4), (_HAND, 6), (_VILLAIN, 5), (_VILLAIN, 6)),
    *((_CREW, rows) for rows in range(9, 19)),
    *((_TABLE, 5), (_HAND, 7), (_HAND, 8), (_MINIONS, 5), (_VILLAIN, 7), (_TABLE, 6), (_HAND, 9), (_MINIONS, 6)),
    *((_TABLE, 7), (_HAND, 10), (_VILLAIN, 8), (_HAND, 11)),
)
"""Spare rows go to the bands of each kind in this order, up to each height. What is then left goes to the minions."""
Growth = tuple[tuple[str, int], ...]
WATCHING: Growth = ((_HAND, 3), (_MINIONS, 5), (_TABLE, 4), (_MINIONS, 7))
ENDED: Growth = ((_MINIONS, 9),)
"""Where the news must lie on the board, one of these goes first and makes room for it at the hand's expense."""


class Laid(NamedTuple):
    band: Band
    area: Region
    arrangement: Arrangement


class Layout(NamedTuple):
    bands: Sequence[Laid]
    """The villain's, the minions', and then each open player's table and hand."""
    bars: dict[int, Region]
    team: Sequence[tuple[Region, Mate]]
    news: Region
    """The rows under the minions that are kept for the recap, if any are."""

    @property
    def spare(self) -> Region:
        """What the minions leave of their band."""
        _, area, arrangement = self.bands[1]
        return area.split_vertical(arrangement.right)[1]

    @property
    def halves(self) -> Sequence[Region]:
        """The spare room as two places side by side, the right one first, if it is wide enough for that."""
        spare = self.spare
        return spare.split_vertical(spare.width // 2)[::-1] if spare.width >= 2 * _NARROWEST_PANEL else ()

    def hand_area(self, seat: int) -> Region:
        return next(laid.area for laid in self.bands if laid.band.name == f"{_HAND}-{seat}")

    def twins(self, cursor: Subject | None) -> set[Subject]:
        """The cards that lie under another in a stack."""
        stacks = [tile.ids for laid in self.bands for tile in laid.band.tiles if tile.ids[1:]]
        return {id for ids in stacks for id in ids if id != (cursor if cursor in ids else ids[0])}


def _pieces(frame: Board, pieces: Sequence[PieceView]) -> tuple[Tile, ...]:
    return tuple(stacked(frame, (piece_tile(frame, piece) for piece in pieces)))


def _hand(frame: Board, seat: int, *, covered: bool) -> tuple[Tile, ...]:
    scene, side = frame.scene, frame.scene.view.players[seat]
    deciding = scene.seat == seat and scene.decision is not None
    chosen = frame.lit | frame.drafted
    is_hidden = covered or len(side.hand) < side.held
    tiles = backs(min(side.held, _MOST_BACKS)) if is_hidden else []
    tiles += (card_tile(frame, card, dull=deciding and card.id not in chosen) for card in side.hand if not is_hidden)
    for card in side.also_playable:
        if card in side.discard or not is_hidden:
            place = frame.say(f"champions.board.from-{'discards' if card in side.discard else 'under'}")
            tiles.append(card_tile(frame, card, dull=deciding and card.id not in chosen, place=place))
    return tuple(tiles)


def _table(frame: Board, seat: int) -> tuple[Tile, ...]:
    view = frame.scene.view
    kinds = (Kind.ALLY,), (Kind.OBLIGATION, Kind.ATTACHMENT), (Kind.UPGRADE, Kind.SUPPORT)
    own = [piece for wanted in kinds for piece in view.all(wanted) if view.player_of(piece) == seat]
    tops = [top_tile(frame, deck.top, name) for name, deck in view.decks_of(seat).items() if deck.top is not None]
    return (piece_tile(frame, view.identity(seat)), *tops, *_pieces(frame, own))


def _villains(frame: Board, width: int) -> Band:
    view = frame.scene.view
    kinds = (Kind.SIDE_SCHEME, Kind.ENVIRONMENT, Kind.ATTACHMENT)
    encounters = [one for kind in kinds for one in view.all((kind,)) if view.player_of(one) is None]
    pieces = [*view.all((Kind.VILLAIN,)), view.main_scheme, *encounters]
    if not view.crew:
        tiles = _pieces(frame, pieces)
        if view.capacity:
            tiles = (*tiles[:2], collection_tile(frame), *tiles[2:])
        return Band(_VILLAIN, tiles, width, _TALLEST[_VILLAIN], hangs=True)
    crew = tuple(
        Post(
            piece_tile(frame, view.pieces[boss.villain]),
            piece_tile(frame, view.pieces[boss.scheme]),
            piles_tile(frame, boss.deck),
        )
        for boss in view.crew
    )
    others = [piece for piece in pieces if view.boss_of(piece.id) is None]
    others.sort(key=lambda piece: piece is not view.main_scheme)
    tiles = (*(tile for post in crew for tile in post), *_pieces(frame, others))
    return Band(_CREW, tiles, width, _TALLEST[_VILLAIN], hangs=True, crew=crew)


def _arranged(band: Band, height: int) -> Arrangement | None:
    return crew_arranged(band, height) if band.crew else arranged(band, height)


def _has_cards(band: Band, height: int) -> bool:
    return (found := _arranged(band, height)) is not None and bool(found.cards)


def _is_fuller(band: Band, height: int, taller: int) -> bool:
    """Whether more rows would give the band cards, or larger ones."""
    before, after = _arranged(band, height), _arranged(band, taller)
    return after is not None and after.cards != (() if before is None else before.cards)


def _bands(frame: Board, width: int, seats: Sequence[int], covered: Sequence[int]) -> list[Band]:
    view = frame.scene.view
    minions = _pieces(frame, sorted(view.all((Kind.MINION,)), key=lambda minion: minion.seat or 0))
    activation = () if view.activation is None else activation_tiles(frame, view.activation)
    bands = [
        _villains(frame, width),
        Band(
            _MINIONS,
            (*minions, *activation),
            width,
            _TALLEST[_MINIONS] if frame.has_sidebar else _LEAN_HEIGHT,
            lean=not frame.has_sidebar,
        ),
    ]
    for seat in seats:
        hand = _hand(frame, seat, covered=seat in covered)
        bands.append(Band(f"{_TABLE}-{seat}", _table(frame, seat), width, _TALLEST[_TABLE]))
        bands.append(Band(f"{_HAND}-{seat}", hand, width, _TALLEST[_HAND], is_hand=True))
    return bands


def _least_heights(bands: Sequence[Band], room: int) -> list[int]:
    """At which every tile is in view."""
    return [next((rows for rows in range(room) if _arranged(band, rows) is not None), room) for band in bands]


def _heights(bands: Sequence[Band], room: int, first: Growth) -> list[int]:
    """First every tile comes into view, then the hands become cards, and then the bands grow."""
    heights = _least_heights(bands, room)
    while sum(heights) > room:
        heights[max(range(len(bands)), key=lambda at: heights[at] - fewest_rows(bands[at]))] -= 1
    for at, band in enumerate(bands):
        if band.is_hand and not first:
            affordable = range(heights[at], min(heights[at] + room - sum(heights), band.tallest) + 1)
            heights[at] = next((rows for rows in affordable if _has_cards(band, rows)), heights[at])
    for kind, rows in (*first, *_GROWTH):
        for at, band in enumerate(bands):
            more = max(min(rows - heights[at], room - sum(heights)), 0) if band.name.startswith(kind) else 0
            if more and (not band.crew or _is_fuller(band, heights[at], heights[at] + more)):
                heights[at] += more
    heights[1] += room - sum(heights)
    return heights


def lay_out(
    frame: Board, area: Region, seats: Sequence[int], covered: Sequence[int], first: Growth = (), news_rows: int = 0
) -> Layout:
    """`seats` have their areas open, and those of `covered` show the backs of their hands.

    `news_rows` are kept free if no card must leave the screen for them.
    """
    mates = [seat for seat in range(len(frame.scene.view.players)) if seat not in seats]
    team = team_rows(frame, area, mates)
    bands = _bands(frame, area.width, seats, covered)
    room = min((place.y for place, _ in team), default=area.bottom) - area.y - len(seats)
    if news_rows and sum(_least_heights(bands, room)) + news_rows > room:
        news_rows = 0
    shared = news_rows if bands[1].tiles else 0  # With no minions, the news takes their empty band.
    heights = _heights(bands, room - shared, first or ((_MINIONS, news_rows),) * (news_rows > shared))
    laid, bars, y = [], [], area.y
    for band, height in zip(bands, heights, strict=True):
        arrangement = _arranged(band, height) or (crew_paged if band.crew else paged)(band, height)
        laid.append(Laid(band, Region(area.x, y, area.width, height), arrangement))
        y += height + shared * (band.name == _MINIONS)
        if band.is_hand:
            bars.append(Region(area.x, y, area.width, 1))
            y += 1
    news = Region(area.x, laid[1].area.bottom if shared else laid[1].area.y, area.width, news_rows)
    return Layout(laid, dict(zip(seats, bars, strict=True)), team, news)


def tray_size(tiles: Sequence[Tile], area: Region) -> Size:
    """Of each card that is spread out in `area`. Where they would not all fit, a small tray shows more of them."""
    room, usual = area.height - 1, tiles[0].usual_width
    rows = min(-(-len(tiles) // (area.width // usual)), room // (TRAY_CARD if room < 20 else _TALL_TRAY_CARD))
    height = min(room // max(rows, 1), _TALL_TRAY_CARD + 1)
    return Size(max(usual, *(card_width(tile, height, 2, Detail.GIST) or 0 for tile in tiles)), height)
