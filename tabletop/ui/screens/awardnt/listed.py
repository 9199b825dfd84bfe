"""A card away from any game, as the deck builder shows it."""

from collections.abc import Mapping
from typing import Any

from textual.geometry import Region

from tabletop.games.awardnt.cards.printed import Printed
from tabletop.games.awardnt.view.views import CardView
from tabletop.ui.frame import Frame
from tabletop.ui.screens.awardnt.faces import draw_card


def draw_listed(frame: Frame[Any], area: Region, id: int, key: str, own: Mapping[str, Printed], *, dull: bool) -> None:
    draw_card(frame, area, CardView(key, own.get(key), id), dull=dull)
