"""Sealed and draft: the pack that a player holds, and their deck so far."""

from collections import Counter
from collections.abc import Sequence

from textual.geometry import Region

from tabletop.actions import TableAction
from tabletop.engine.text import player
from tabletop.games.awardnt.terms import PACK_SIZE, PICKS, POINTS, Element, Format
from tabletop.games.awardnt.view.views import CardView, MatchView
from tabletop.ui.canvas import Pen, fit, wrap
from tabletop.ui.chrome import KEY, draw_announcement, link_to
from tabletop.ui.frame import Frame
from tabletop.ui.screens.awardnt.faces import BACK, BACK_PATTERN, draw_back, draw_card, put_band, put_rows, sign
from tabletop.ui.screens.awardnt.spread import draw_spread
from tabletop.ui.screens.awardnt.wording import setting

_ACROSS = PACK_SIZE // 2
_WIDE_FACE = 38
_TALLEST_BACK = 12
_MARKER_WIDTH = 8
"""Kept for the count of a deck's cards that are out of view."""
_DECK_ROWS = 4
"""Kept for the deck so far, on a board that is at least `_TALL` rows high."""
_TALL = 30


def laid_out(view: MatchView, lang: str) -> list[CardView]:
    """The pack, or one copy of each card of a finished deck.

    The rarest come first. Texts of a length go together, which saves rows.
    """

    def place(card: CardView) -> tuple[int, int]:
        return -POINTS[card.facts.rarity], -setting(card.facts, lang, _WIDE_FACE).whole

    return sorted(view.pack or {card.face: card for card in _deck_on_show(view)}.values(), key=place)


def _deck_on_show(view: MatchView) -> Sequence[CardView]:
    return view.players[view.pack_holder or 0].picks if view.shows_deck else ()


def draw_packs(frame: Frame[MatchView], area: Region, face_up: int) -> None:
    """Only `face_up` cards have been turned over yet. They are turned from the end, to keep the gold card for last."""
    scene, view = frame.scene, frame.scene.view
    seat, cards = view.pack_holder or 0, laid_out(view, frame.say.lang)
    heading, table = area.split_horizontal(1)
    _draw_heading(frame, heading, seat)
    frame.canvas.fill(table, frame.felt)
    spread = table.shrink((0, 0, _DECK_ROWS if area.height >= _TALL else 1, 0))
    copies = Counter(card.face for card in _deck_on_show(view))

    def draw(index: int, place: Region, foot: bool) -> None:
        if view.shows_deck or len(cards) - index <= face_up:
            draw_card(frame, place, cards[index], copies=copies.get(cards[index].face, 1), bottom=foot)
        else:
            draw_back(frame, place, cards[index].id, bottom=foot)

    if view.players[seat].hand_open and cards:
        y = draw_spread(frame, spread, f"deck-{seat}" if view.shows_deck else "pack", cards, draw)
    else:
        y = _draw_unseen(frame, spread, seat)
    if view.players[seat].hand_open:
        _draw_deck(frame, Region(table.x + 1, y, table.width - 2, table.bottom - y), seat)
    elif scene.outcome is None:
        message = ("look" if scene.handing_over else "choosing") + "-deck" * view.shows_deck
        notice = frame.say(f"awardnt.board.{message}", player=player(seat))
        below = Region(table.x, y, table.width, table.bottom - y)
        draw_announcement(frame, below, [notice], frame.seat_pen(seat))
        frame.canvas.links[link_to(TableAction.HAND)] = table


def _draw_unseen(frame: Frame[MatchView], area: Region, seat: int) -> int:
    """The backs of a pack's cards, or the packs that are still to be opened. Returns the first free row."""
    view, width, height = frame.scene.view, area.width // _ACROSS, min(_TALLEST_BACK, (area.height - 2) // 2)
    for index in range(PACK_SIZE if view.shows_deck else view.pack_size):
        row, column = divmod(index, _ACROSS)
        draw_back(frame, Region(area.x + column * width, area.y + row * height, width, height))
    if not view.pack_size and view.format is Format.SEALED:
        _draw_wrappers(frame, Region(area.x, area.y, area.width, 2 * height), view.players[seat].unopened)
    return area.y + 2 * height


def _draw_heading(frame: Frame[MatchView], area: Region, seat: int) -> None:
    canvas, palette, say, view = frame.canvas, frame.palette, frame.say, frame.scene.view
    title = f"{say('awardnt.title')} · {say(f'awardnt.option.format.{view.format}')}"
    x = canvas.put(area.x + 1, area.y, title, Pen(palette.lit, bold=True))
    notes = [say("awardnt.board.pack", n=max(1, view.packs - view.players[seat].unopened), of=view.packs)]
    if view.shows_deck:
        notes = [say("awardnt.board.deck-of", player=player(seat))]
    elif view.format is Format.DRAFT:
        notes.append(say("awardnt.board.pick", n=PACK_SIZE + 1 - view.pack_size, of=PACK_SIZE))
    canvas.put(x + 2, area.y, " · ".join(notes), Pen(palette.ink))


def _draw_wrappers(frame: Frame[MatchView], area: Region, count: int) -> None:
    canvas, say, white = frame.canvas, frame.say, Pen(frame.palette.paper, bold=True)
    width, height = 22, min(area.height - 2, 15)
    left = area.x + (area.width - count * (width + 2) + 2) // 2
    for x in range(left, left + count * (width + 2), width + 2):
        wrapper = Region(x, area.y + (area.height - height) // 2, width, height)
        canvas.fill(wrapper, BACK)
        for y, teeth in ((wrapper.y, "\\/"), (wrapper.bottom - 1, "/\\")):
            canvas.put(x, y, teeth * (width // 2), Pen(BACK_PATTERN, bold=True))
        y = wrapper.y + (height - 9) // 2
        canvas.centre(wrapper, y, "AWARDN'T", white)
        canvas.centre(wrapper, y + 1, "the Gatherin't", white)
        for column, element in enumerate(Element):
            put_band(frame, x + 1 + 4 * column, y + 3, f" {sign(frame, element):<3}", element)
        canvas.centre(wrapper, y + 5, say("awardnt.board.ten-cards"), white)
        for row, line in enumerate(fit(say("awardnt.board.small-print"), width - 4, 2), y + 7):
            canvas.centre(wrapper, row, line, Pen(frame.palette.dull_paper))
        canvas.links[f"{KEY}1"] = wrapper


def _draw_deck(frame: Frame[MatchView], area: Region, seat: int) -> None:
    canvas, palette, say, view = frame.canvas, frame.palette, frame.say, frame.scene.view
    picks, subject = view.players[seat].picks, PICKS[seat]
    label = f" {say('awardnt.board.deck', n=len(picks), of=view.deck_size)} "
    x = canvas.put(area.x, area.y, label, frame.seat_pen(seat, reverse=frame.cursor == subject))
    canvas.spots[subject] = Region(area.x, area.y, x - area.x, 1)
    elements, spells = Counter(card.printed.element for card in picks), sum(card.printed.is_spell for card in picks)
    for element in Element:
        put_band(frame, x + 1, area.y, words := f" {sign(frame, element)} {elements[element]} ", element)
        x += len(words)
    so_far = say("awardnt.board.so-far", creatures=len(picks) - spells, spells=spells)
    if not view.shows_deck or x + 1 + len(so_far) <= area.right - _MARKER_WIDTH:
        canvas.put(x + 1, area.y, so_far, Pen(palette.ink))
    put_rows(frame, area.x + 1, area.y + 1, _latest(frame, picks, area.width - 1, area.height - 1), Pen(palette.faint))


def _latest(frame: Frame[MatchView], picks: Sequence[CardView], width: int, height: int) -> tuple[str, ...]:
    """As many whole names as fit, the last pick first, and how many more there are."""
    names = [frame.say(card.name) for card in reversed(picks)]
    for count in range(len(names), 0, -1):
        more = [frame.say("awardnt.board.more", n=len(names) - count)] if count < len(names) else []
        if len(rows := wrap(" · ".join([*names[:count], *more]), width)) <= height:
            return rows
    return ()
