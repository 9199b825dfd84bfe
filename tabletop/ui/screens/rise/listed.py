"""A card away from any game, as the deck builder shows it."""

from dataclasses import replace
from typing import Any, NamedTuple

from textual.geometry import Region

from tabletop.games.rise.cards.catalogue import CARDS, Own, Writer
from tabletop.games.rise.view.views import CardView
from tabletop.ui.canvas import Pen
from tabletop.ui.frame import Frame
from tabletop.ui.screens.rise.emblems import Emblem, crest_of
from tabletop.ui.screens.rise.faces import Shape, face_of
from tabletop.ui.screens.rise.rows import draw_card
from tabletop.ui.screens.rise.runs import line_of, words


class _NoGame(NamedTuple):
    """All that a card's face asks of the view."""

    own: Own
    writer: Writer


def draw_listed(frame: Frame[Any], area: Region, id: int, key: str, own: Own, *, dull: bool) -> None:
    frame = replace(frame, scene=replace(frame.scene, view=_NoGame(own, Writer(own))))
    card, ink = own.get(key) or CARDS[key], frame.palette.print_ink
    face = face_of(frame, CardView(id=id, face=key, printed=card))._replace(dull=dull)
    if card.life is not None:
        skills = ", ".join(frame.say(skill.name.text) for skill in card.skills)
        figures = line_of(
            (f"♥{card.life}", Pen(ink, bold=True)), (frame.say("rise.type.summoner") + ":", Pen(ink, bold=True))
        )
        face = face._replace(figures=figures, text=words(skills, Pen(ink)), emblem=Emblem(crest_of(key), ink))
    draw_card(frame, id, face, area, Shape(area.height))
