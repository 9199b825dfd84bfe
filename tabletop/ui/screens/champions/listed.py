"""A card away from any game, as the deck builder shows it."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from textual.color import Color
from textual.geometry import Region

from tabletop.games.champions.cards.collection import COLOURS
from tabletop.games.champions.printed import PRINTED, Printed
from tabletop.games.champions.view.views import CardView
from tabletop.ui.canvas import clip
from tabletop.ui.frame import Frame
from tabletop.ui.screens.champions.faces import card_tile
from tabletop.ui.screens.champions.tiles import draw_card
from tabletop.ui.screens.champions.typesetting import Face, typeset

_TINT = 0.18


class _NoGame:
    """All that a card's face asks of the view."""

    @staticmethod
    def cost(card: CardView) -> int | None:
        return card.printed.cost


def draw_listed(frame: Frame[Any], area: Region, id: int, key: str, own: Mapping[str, Printed], *, dull: bool) -> None:
    """Its paper has a tint of its aspect. All cards are of one size here, so one may have room only for its name."""
    frame = replace(frame, scene=replace(frame.scene, view=_NoGame))
    tile, (width, height) = card_tile(frame, CardView(id=id, face=key), dull=dull), area.shrink((1, 1, 1, 1)).size
    if PRINTED[key].set in COLOURS and not dull:
        tile = tile._replace(paper=Color.parse(tile.paper).blend(Color.parse(tile.face.ink), _TINT).hex)
    faces = (tile.face, tile.face._replace(keywords=()), Face(clip(tile.face.name, width), tile.face.ink))
    draw_card(frame, area, tile._replace(face=next(face for face in faces if typeset(face, width, height))))
