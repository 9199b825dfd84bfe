"""A player's hand. One end of each card is tucked under their bar, and no card lies over another."""

from dataclasses import replace
from functools import partial

from textual.geometry import Region

from tabletop.games.awardnt.view.views import CardView, MatchView
from tabletop.ui.canvas import Pen
from tabletop.ui.cards import draw_covered_hand
from tabletop.ui.frame import Frame
from tabletop.ui.screens.awardnt.faces import draw_back, draw_card, words_of
from tabletop.ui.screens.awardnt.rows import Needs
from tabletop.ui.screens.awardnt.scrolling import MARKER_WIDTH, draw_marker, first_in_view

_NARROWEST, _USUAL, _WIDEST = 20, 26, 80
"""A card's width. It is wider than usual only to fit its words into few rows."""
_BACK_WIDTH, _BACK_ROWS = 11, 4
_NOTICE_ROWS = 3


def stacks(frame: Frame[MatchView], seat: int) -> list[list[CardView]]:
    """The hand, with the copies of a card together. One that has been chosen stands apart."""
    alike: dict[tuple[str, int | None], list[CardView]] = {}
    for card in frame.scene.view.players[seat].hand:
        alike.setdefault((card.face, card.id if card.id in frame.drafted else None), []).append(card)
    return list(alike.values())


def _widths(width: int, count: int) -> list[int]:
    """The widths at which `count` cards all show in a row, narrowest first. With too many, the one to scroll at."""
    widest = min(_WIDEST, width // count)
    if widest < _NARROWEST:
        return [_scrolling_width(width, (width - 2 * MARKER_WIDTH) // _NARROWEST)]
    return [*range(_USUAL, widest, 9), widest]


def _scrolling_width(width: int, in_view: int) -> int:
    return (width - 2 * MARKER_WIDTH) // in_view


def _edges(*, near: bool) -> int:
    """The rows of a card that hold no words: its band and, at the top of the screen, its foot."""
    return 1 if near else 2


def hand_needs(frame: Frame[MatchView], seat: int, width: int, *, near: bool) -> Needs:
    scene, side = frame.scene, frame.scene.view.players[seat]
    if not side.hand_size:
        return Needs(ample=1)
    if not side.hand_open:
        is_called = scene.handing_over and scene.seat == seat
        return Needs(least=_NOTICE_ROWS * is_called, ample=_BACK_ROWS)
    cards, edges = [stack[0] for stack in stacks(frame, seat)], _edges(near=near)
    widths = _widths(width, len(cards))
    wide, usual = ([words_of(frame, card, each) for card in cards] for each in (widths[-1], widths[0]))
    return Needs(
        least=edges + max(len(words.name) for words in wide),
        whole=[edges + words.whole for words in wide],
        ample=edges + max(words.with_everything for words in usual),
    )


def _card_width(frame: Frame[MatchView], cards: list[CardView], width: int, rows: int) -> int:
    """The narrowest at which `rows` hold every card whole. Failing that, as many cards as show with whole names."""
    widths = _widths(width, len(cards))
    for each in widths:
        if all(words_of(frame, card, each).apart <= rows for card in cards):
            return each
    fewer = (_scrolling_width(width, in_view) for in_view in range(width // widths[-1] - 1, 0, -1))
    fitting = (it for it in (widths[-1], *fewer) if all(len(words_of(frame, card, it).name) <= rows for card in cards))
    return next(fitting, widths[-1])


def draw_hand(frame: Frame[MatchView], area: Region, seat: int, *, near: bool, makes_way: bool) -> None:
    """A covered hand `makes_way` for the news, and the footer then calls its player."""
    side = frame.scene.view.players[seat]
    if not side.hand_size and area.height:
        y = area.bottom - 1 if near else area.y
        frame.canvas.put(area.x + 2, y, frame.say("awardnt.board.empty-hand"), Pen(frame.palette.faint))
    elif side.hand_open and area.height > _edges(near=near):
        frame.canvas.fill(area, frame.palette.panel)
        _draw_open(replace(frame, felt=frame.palette.panel), area, seat, near=near)
    elif not side.hand_open and area.height > 1:
        back = partial(draw_back, frame, top=near, bottom=not near)
        draw_covered_hand(frame, area, seat, side.hand_size, _BACK_WIDTH, back, makes_way=makes_way)


def _draw_open(frame: Frame[MatchView], area: Region, seat: int, *, near: bool) -> None:
    scene, hand = frame.scene, stacks(frame, seat)
    tops = [next((card for card in stack if card.id == frame.cursor), stack[0]) for stack in hand]
    width = _card_width(frame, tops, area.width, area.height - _edges(near=near))
    first, in_view, left = 0, len(tops), area.x
    if width * len(tops) > area.width:
        in_view, left = (area.width - 2 * MARKER_WIDTH) // width, area.x + MARKER_WIDTH
        first = first_in_view(frame, f"hand-{seat}", [[card.id] for card in tops], [1] * len(tops), in_view)
    for column, card in enumerate(tops[first : first + in_view]):
        dull = scene.seat == seat and scene.decision is not None and card.id not in frame.lit | frame.drafted
        place = Region(left + column * width, area.y, width, area.height)
        frame.canvas.places.update((copy.id, place) for copy in hand[first + column] if copy is not card)
        draw_card(frame, place, card, copies=len(hand[first + column]), dull=dull, top=near, bottom=not near)
    if before := sum(map(len, hand[:first])):
        draw_marker(frame, Region(area.x, area.y, MARKER_WIDTH, area.height), f"‹{before}", tops[first - 1].id)
    if after := sum(map(len, hand[first + in_view :])):
        place = Region(area.right - MARKER_WIDTH, area.y, MARKER_WIDTH, area.height)
        draw_marker(frame, place, f"{after}›", tops[first + in_view].id)
