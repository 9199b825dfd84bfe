"""How the board's room is shared: the scoreboard above, the pitch, and the rack of cards on its right."""

from functools import lru_cache
from typing import NamedTuple

from textual.geometry import Region

from tabletop.ui.screens.supremacy.turf import Grid

TALL_BAND = 4
NARROW_RACK, WIDE_RACK, _WIDEST_RACK = 13, 23, 30
_SMALL_PITCH, _TALL_PITCH = Grid(0, 0, stride=4, half=1), Grid(0, 0, stride=5, half=2)
ROOMY_WIDTH = _TALL_PITCH.width + WIDE_RACK
"""The width at which tall hexes and whole cards both fit."""


class Layout(NamedTuple):
    band: Region
    grid: Grid
    rack: Region
    below: Region
    """The rows that are left over under the pitch."""


@lru_cache(maxsize=8)
def lay_out(area: Region) -> Layout:
    """The hexes are as tall as they can be. They widen only once the rack has room for whole cards."""
    tall = area.height > _TALL_PITCH.height and area.width >= _TALL_PITCH.width + NARROW_RACK
    grid = _TALL_PITCH if tall else _SMALL_PITCH
    while (
        grid.stride < 4 + 2 * grid.half
        and (wider := grid._replace(stride=grid.stride + 1)).width + WIDE_RACK <= area.width
    ):
        grid = wider
    band, rest = area.split_horizontal(TALL_BAND if area.height >= grid.height + TALL_BAND else 1)
    field, rack = rest.split_vertical(-min(rest.width - grid.width, _WIDEST_RACK))
    grid = grid._replace(x=field.x + (field.width - grid.width) // 2, y=field.y)
    return Layout(band, grid, rack, field.shrink((grid.height, 0, 0, 0)))
