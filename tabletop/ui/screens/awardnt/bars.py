"""Each player's bar, in which the library is the life bar."""

from textual.geometry import Region

from tabletop.engine.events import Subject
from tabletop.engine.text import player
from tabletop.games.awardnt.terms import GRAVEYARDS, HANDS, LIBRARIES
from tabletop.games.awardnt.view.views import MatchView
from tabletop.ui.canvas import Pen
from tabletop.ui.cards import TARGET
from tabletop.ui.frame import Frame

_NEARLY_OUT = 3
_FLASH_WIDTH = 4


def draw_bar(frame: Frame[MatchView], area: Region, seat: int, at_risk: int) -> None:
    """`at_risk` is what the library is about to lose."""
    canvas, palette, say, view = frame.canvas, frame.palette, frame.say, frame.scene.view
    side, y, active = view.players[seat], area.y, seat == view.active and frame.scene.outcome is None

    def label(x: int, subject: Subject, words: str, colour: str) -> int:
        words = f"[{words}]" if subject in frame.lit else f" {words} "
        colour = palette.lit if subject in frame.lit else palette.mark if subject in frame.marked else colour
        if subject in frame.targets:
            words, colour = TARGET + words[1:], palette.danger
        end = canvas.put(x, y, words, Pen(colour, bold=subject == LIBRARIES[seat], reverse=subject == frame.cursor))
        canvas.spots[subject] = Region(x, y, end - x, 1)
        return end

    canvas.fill(area, palette.panel)
    x = canvas.put(area.x, y, f"{'▶' if active else ' '} {say(player(seat))} ", frame.seat_pen(seat))
    x = canvas.put(x, y, ("●" * view.actions if active else "").ljust(2), Pen(palette.lit))
    ink = palette.danger if side.library <= _NEARLY_OUT else palette.ink
    x = label(start := x, LIBRARIES[seat], f"{say('awardnt.board.library')} {side.library:>2}", ink)
    hand, graveyard = say("awardnt.board.hand", n=side.hand_size), say("awardnt.board.graveyard", n=len(side.graveyard))
    right = area.right - len(hand) - len(graveyard) - 4
    label(label(right, HANDS[seat], hand, palette.faint), GRAVEYARDS[seat], graveyard, palette.faint)

    whole = max(view.deck_size, side.library)
    cells = max(0, min(whole * (2 if right - x > 2 * whole + 5 else 1), right - x - 5))
    safe, left = (-(-cards * cells // whole) for cards in (side.library - at_risk, side.library))
    x = canvas.put(x, y, "■" * safe, Pen(palette.seats[seat]))
    x = canvas.put(x, y, "□" * (left - safe), Pen(palette.danger))
    x = canvas.put(x, y, "·" * (cells - left), Pen(palette.line))
    if at_risk:
        x = canvas.put(x + 1, y, f"→ {side.library - at_risk}", Pen(palette.danger, bold=True))
    canvas.places[LIBRARIES[seat]] = Region(start, y, x + 1 - start, 1)
    canvas.places[HANDS[seat]] = Region(right - _FLASH_WIDTH, y, 1, 1)
    frame.needed.append(area)
