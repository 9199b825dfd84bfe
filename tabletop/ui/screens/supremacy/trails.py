"""The last turn's runs, as arrows on the grass, and the ball's flights, as dots."""

from collections.abc import Sequence
from itertools import pairwise

from textual.geometry import Offset, Region

from tabletop.games.supremacy.board.pitch import STEPS, Hex
from tabletop.games.supremacy.view.story import Trail
from tabletop.games.supremacy.view.views import MatchView
from tabletop.ui.canvas import Pen
from tabletop.ui.frame import Frame
from tabletop.ui.screens.supremacy.turf import Grid, grass_of

_ARROWS = dict(zip(STEPS, "↗↘↑↓↖↙", strict=True))
_FLIGHT = "∘"


def draw_trails(frame: Frame[MatchView], grid: Grid, trails: Sequence[Trail]) -> None:
    """Each hex that a soldier left points at the next."""
    canvas = frame.canvas
    for army, hexes in sorted(trails, key=lambda trail: trail.army is not None):
        for here, there in pairwise(hexes):
            if army is None:
                for x, y in _between(_middle(grid, here), _middle(grid, there)):
                    canvas.put(x, y, _FLIGHT, Pen(grass_of(frame).ball))
            else:
                x, y, width = grid.half_of(here, army)[0]
                canvas.put(x + width // 2, y, _ARROWS.get(there - here, ""), Pen(frame.palette.seats[army], bold=True))
                frame.needed.append(Region(x + width // 2, y, 1, 1))


def _middle(grid: Grid, hex: Hex) -> Offset:
    x, y, width = grid.lines(hex)[grid.half - 1]
    return Offset(x + width // 2, y)


def _between(start: Offset, end: Offset) -> list[Offset]:
    """A cell is twice as tall as it is wide, so the dots fall on every row or every other column."""
    dots = max(abs(end.x - start.x) // 2, abs(end.y - start.y), 1)
    return [Offset(*(round(a + (b - a) * dot / dots) for a, b in zip(start, end, strict=True))) for dot in range(dots)]
