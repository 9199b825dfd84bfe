"""The draw pile and the graveyard. They lie off the felt, and the graveyard is a list, so neither looks in play."""

from textual.geometry import Region

from tabletop.games.duelo.terms import DRAW_PILE, GRAVEYARD
from tabletop.games.duelo.view.views import DuelView
from tabletop.ui.canvas import Pen
from tabletop.ui.cards import card_box
from tabletop.ui.frame import Frame
from tabletop.ui.screens.duelo.faces import draw_back, title_of


def draw_piles(frame: Frame[DuelView], area: Region) -> None:
    canvas, palette, say, view = frame.canvas, frame.palette, frame.say, frame.scene.view
    pile, graveyard = area.split_horizontal(3 if area.height < 15 else 5)
    draw_back(frame, pile, DRAW_PILE, [say("duelo.board.draw-pile", n=view.draw_pile)])

    inside = card_box(frame, graveyard, GRAVEYARD, palette.background)
    name = say("duelo.zone.graveyard")
    x = inside.x + (inside.width - len(name)) // 2
    canvas.put(x, inside.y, name, Pen(palette.ink, bold=True, reverse=frame.cursor == GRAVEYARD))
    for y, card in zip(range(inside.y + 1, inside.bottom), reversed(view.graveyard), strict=False):
        canvas.put(x, y, title_of(frame, card), Pen(palette.ink if card.printed.is_special else palette.faint))
    count = say("duelo.board.cards", n=len(view.graveyard))
    canvas.centre(inside, inside.bottom, count.center(min(len(count) + 2, inside.width)), Pen(palette.ink))
