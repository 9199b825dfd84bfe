"""Sealed and draft: the pack that a player holds, and their deck so far."""

from collections import Counter

from textual.geometry import Region

from tabletop.actions import TableAction
from tabletop.engine.text import player
from tabletop.games.awardnt.terms import PACK_SIZE, PICKS, POINTS, Element, Format
from tabletop.games.awardnt.view.views import CardView, MatchView
from tabletop.ui.canvas import Pen, fit
from tabletop.ui.chrome import KEY, draw_announcement, link_to
from tabletop.ui.frame import Frame
from tabletop.ui.screens.awardnt.faces import BACK, BACK_PATTERN, BANDS, draw_back, draw_card, put_band, sign

_ACROSS = PACK_SIZE // 2
_TALLEST_CARD = 16


def laid_out(view: MatchView) -> list[CardView]:
    """A draft shows the rare first. Sealed keeps it for last."""
    return sorted(view.pack, key=lambda card: POINTS[card.printed.rarity] * (-1 if view.format is Format.DRAFT else 1))


def draw_packs(frame: Frame[MatchView], area: Region, face_up: int) -> None:
    """Only the first `face_up` cards have been turned over yet."""
    scene, view, say = frame.scene, frame.scene.view, frame.say
    seat = view.pack_holder or 0
    heading, table = area.split_horizontal(1)
    _draw_heading(frame, heading, seat)
    frame.canvas.fill(table, frame.felt)
    height = min(_TALLEST_CARD, (table.height - 4) // 2)
    spread, deck = table.split_horizontal(2 * height)

    cards, width = laid_out(view), area.width // _ACROSS
    for index in range(view.pack_size):
        row, column = divmod(index, _ACROSS)
        place = Region(spread.x + column * width, spread.y + row * height, width, height)
        if index < min(len(cards), face_up):
            draw_card(frame, place, cards[index])
        else:
            draw_back(frame, place, cards[index].id if index < len(cards) else None)
    if not view.pack_size and view.format is Format.SEALED:
        _draw_wrappers(frame, spread, view.players[seat].unopened)
    if view.players[seat].hand_open:
        _draw_deck(frame, deck.shrink((0, 1, 0, 1)), seat)
    elif scene.outcome is None:
        notice = say("awardnt.board.look" if scene.handing_over else "awardnt.board.choosing", player=player(seat))
        draw_announcement(frame, spread if view.pack_size else deck, [notice], frame.seat_pen(seat))
        frame.canvas.links[link_to(TableAction.HAND)] = table


def _draw_heading(frame: Frame[MatchView], area: Region, seat: int) -> None:
    canvas, palette, say, view = frame.canvas, frame.palette, frame.say, frame.scene.view
    title = f"{say('awardnt.title')} · {say(f'awardnt.option.format.{view.format}')}"
    canvas.put(area.x + 1, area.y, title, Pen(palette.lit, bold=True))
    notes = [say("awardnt.board.pack", n=max(1, view.packs - view.players[seat].unopened), of=view.packs)]
    if view.format is Format.DRAFT:
        notes.append(say("awardnt.board.pick", n=PACK_SIZE + 1 - view.pack_size, of=PACK_SIZE))
    canvas.put_right(area.right - 1, area.y, " · ".join(notes), Pen(palette.ink))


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
        for column, element in enumerate(BANDS):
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
    canvas.put(x + 2, area.y, so_far, Pen(palette.ink))
    latest = " · ".join(say(card.name) for card in reversed(picks))
    for y, line in enumerate(fit(latest, area.width - 1, area.height - 1), area.y + 1):
        canvas.put(area.x + 1, y, line, Pen(palette.faint))
