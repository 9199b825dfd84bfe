"""The empty pitch: where each hex lies on the screen, and the grass and chalk that never change."""

from functools import lru_cache
from typing import NamedTuple

from textual.geometry import Region

from tabletop.engine.events import Subject
from tabletop.games.supremacy.board import pitch
from tabletop.games.supremacy.board.pitch import COLUMNS, HEXES, LENGTH, Hex, column, hex_at, id_of, row
from tabletop.games.supremacy.view.views import MatchView
from tabletop.ui.canvas import Canvas, Pen
from tabletop.ui.frame import Frame


class Grass(NamedTuple):
    verge: str
    field: str
    in_goals: tuple[str, str]
    hatching: tuple[str, str]
    mesh: str
    chalk: str
    halfway: str
    reach: str
    reach_mesh: str
    path: str
    tackle: str
    cursor: str
    ball: str


DARK_GRASS = Grass(
    verge="#10281a",
    field="#1a4426",
    in_goals=("#173f4a", "#4a3d1e"),
    hatching=("#215565", "#63522a"),
    mesh="#478554",
    chalk="#f4f4e8",
    halfway="#b5c9b0",
    reach="#2c6635",
    reach_mesh="#8fcb8a",
    path="#6b6418",
    tackle="#8c2a24",
    cursor="#0a120d",
    ball="#ffe066",
)
LIGHT_GRASS = Grass(
    verge="#dfe8cf",
    field="#c4e3b2",
    in_goals=("#bcdde2", "#ecdcb0"),
    hatching=("#a3ccd4", "#dfca92"),
    mesh="#79ab72",
    chalk="#1f3320",
    halfway="#4d6b4c",
    reach="#eefadb",
    reach_mesh="#4f8a48",
    path="#f7e37a",
    tackle="#f5aca2",
    cursor="#ffffff",
    ball="#6b3f00",
)


def grass_of(frame: Frame[MatchView]) -> Grass:
    return DARK_GRASS if frame.palette.dark else LIGHT_GRASS


class Line(NamedTuple):
    """One screen row of a hex, between its two sides."""

    x: int
    y: int
    width: int


class Grid(NamedTuple):
    x: int
    y: int
    stride: int
    """Cells from one column of hexes to the next."""
    half: int
    """Rows in half a hex."""

    @property
    def width(self) -> int:
        """The outer corners of the in-goals are cut off, which leaves the ends straight."""
        return len(COLUMNS) * self.stride + self.half - 2

    @property
    def height(self) -> int:
        return 2 * self.half * len(COLUMNS[0])

    @property
    def region(self) -> Region:
        return Region(self.x, self.y, self.width, self.height)

    def lines(self, hex: Hex) -> tuple[Line, ...]:
        """From the top down. A notch in the touchline has only those that fall within the pitch's rows."""
        return _lines(self, hex)

    def half_of(self, hex: Hex, army: int) -> tuple[Line, ...]:
        """That army's lines of a hex, the widest first. Army 0 has the upper half."""
        lines = self.lines(hex)
        return lines[self.half :] if army else lines[self.half - 1 :: -1]

    def spot(self, hex: Hex) -> Region:
        """The rectangle that stands for a hex. Between them, they tile the pitch."""
        return _spot(self, hex)


@lru_cache(maxsize=1024)
def _spot(grid: Grid, hex: Hex) -> Region:
    lines = grid.lines(hex)
    return Region(grid.x + column(hex) * grid.stride, lines[0].y, grid.stride, len(lines))


@lru_cache(maxsize=1024)
def _lines(grid: Grid, hex: Hex) -> tuple[Line, ...]:
    x, top = grid.x - 1 + column(hex) * grid.stride, grid.y + (row(hex) - pitch.TOP) // pitch.HALF_ROW * grid.half
    insets = [*range(grid.half, 0, -1), *range(1, grid.half + 1)]
    lines = (Line(x + inset, y, grid.stride + grid.half - 2 * inset) for y, inset in enumerate(insets, top))
    return tuple(line for line in lines if grid.y <= line.y < grid.y + grid.height)


def outline(canvas: Canvas, grid: Grid, hex: Hex, pen: Pen, *, left: bool = True, right: bool = True) -> None:
    """The slanting sides of a hex."""
    for index, (x, y, width) in enumerate(grid.lines(hex)):
        near, far = "/\\" if index < grid.half else "\\/"
        if left and x > grid.x:
            canvas.put(x - 1, y, near, pen)
        if right and x + width < grid.x + grid.width:
            canvas.put(x + width, y, far, pen)


def shade(canvas: Canvas, grid: Grid, hex: Hex, paper: str, sides: Pen | None = None) -> None:
    """With `sides`, the shade takes in the hex's outline too, which is drawn with that pen."""
    for x, y, width in grid.lines(hex):
        start, end = (x, x + width) if sides is None else (max(x - 1, grid.x), min(x + width + 1, grid.x + grid.width))
        canvas.papers[y][start:end] = [paper] * (end - start)
        if sides is not None:
            canvas.pens[y][start:end] = [pen if pen.bold else sides for pen in canvas.pens[y][start:end]]


def lay_turf(canvas: Canvas, grid: Grid, grass: Grass, labels: str) -> None:
    turf, spots = _turf(grid, grass, labels)
    paste(canvas, turf, grid.region)
    canvas.spots.update(spots)


def paste(canvas: Canvas, source: Canvas, area: Region) -> None:
    x, right = area.x, area.right
    for y in area.line_range:
        canvas.glyphs[y][x:right] = source.glyphs[y][x:right]
        canvas.pens[y][x:right] = source.pens[y][x:right]
        canvas.papers[y][x:right] = source.papers[y][x:right]


@lru_cache(maxsize=8)
def _turf(grid: Grid, grass: Grass, labels: str) -> tuple[Canvas, dict[Subject, Region]]:
    """Drawn once for each size and theme, because it is most of the work of a frame."""
    canvas = Canvas(grid.region.right, grid.region.bottom, grass.verge)
    mesh, chalk = Pen(grass.mesh), Pen(grass.chalk, bold=True)
    canvas.fill(grid.region, grass.field)
    for army in (0, 1):
        for hex in COLUMNS[army * LENGTH]:
            for x, y, width in grid.lines(hex):
                start, end = (x - 1, grid.region.right) if army else (grid.x, x + width + 1)
                canvas.put(start, y, "░" * (end - start), Pen(grass.hatching[army]), grass.in_goals[army])
            outline(canvas, grid, hex, chalk, left=bool(army), right=not army)
    for hex in HEXES:
        last = grid.lines(hex)[-1]
        canvas.put(last.x, last.y, "_" * last.width, mesh)
        if 0 < column(hex) < LENGTH:
            outline(canvas, grid, hex, mesh, left=column(hex) > 1, right=column(hex) < LENGTH - 1)
        if column(hex) == pitch.HALFWAY:
            for x, y, width in grid.lines(hex):
                canvas.put(x + (width - 1) // 2, y, "│" if width % 2 else "▕", Pen(grass.halfway))
    _label_edges(canvas, grid, mesh, Pen(labels))
    return canvas, {id_of(hex): grid.spot(hex) for hex in HEXES}


def _label_edges(canvas: Canvas, grid: Grid, mesh: Pen, pen: Pen) -> None:
    """The columns' letters run along the upper touchline, and the rows' numbers down the left end."""
    for letter, hexes in zip(pitch.LETTERS, COLUMNS, strict=True):
        x, y, width = grid.lines(hexes[0])[0]
        if y > grid.y:
            canvas.put(x, y - 1, "_" * width, mesh)
        canvas.put(x + (width - 1) // 2, grid.y, letter, pen)
    for hex in COLUMNS[0]:
        canvas.put(grid.x, grid.lines(hex)[grid.half].y, str(row(hex) // pitch.ROW), pen)


def raise_posts(canvas: Canvas, grid: Grid, grass: Grass) -> None:
    """Each H stands on its line of honour, at the tip of the in-goal's middle hex."""
    for army in (0, 1):
        lines = grid.lines(hex_at(army, 0, pitch.CENTRE))[grid.half - 1 : grid.half + 1]
        for x, y, width in lines:
            canvas.put(x - 1 if army else x + width, y, "H", Pen(grass.chalk, bold=True, reverse=True))
