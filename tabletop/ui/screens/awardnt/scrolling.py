"""Zones that hold more cards than they can show whole."""

from collections.abc import Sequence

from textual.geometry import Region

from tabletop.engine.events import Subject
from tabletop.games.awardnt.view.views import MatchView
from tabletop.ui.canvas import Pen
from tabletop.ui.frame import Frame

MARKER_WIDTH = 3


def first_in_view(
    frame: Frame[MatchView], zone: str, lines: Sequence[Sequence[Subject]], sizes: Sequence[int], room: int
) -> int:
    """The first of a zone's rows or columns of cards to draw, so that the one with the cursor shows whole."""
    first = min(frame.scroll.get(zone, 0), len(lines) - 1)
    if (focus := next((at for at, line in enumerate(lines) if frame.cursor in line), None)) is not None:
        first = min(first, focus)
        while first < focus and sum(sizes[first : focus + 1]) > room:
            first += 1
    while first and sum(sizes[first - 1 :]) <= room:
        first -= 1
    frame.scroll[zone] = first
    return first


def draw_marker(frame: Frame[MatchView], area: Region, label: str, nearest: Subject) -> None:
    """Say how many cards are out of view. The cursor on it points at the nearest of them."""
    frame.canvas.centre(area, area.y + (area.height - 1) // 2, label, Pen(frame.palette.lit, bold=True), frame.felt)
    frame.canvas.spots[nearest] = area
    frame.canvas.out_of_view.add(nearest)
