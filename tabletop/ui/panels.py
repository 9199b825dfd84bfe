"""Boxes of text that lie beside the board or on it, and the search for room for them."""

from collections.abc import Iterable, Sequence
from itertools import accumulate
from operator import add
from typing import Any, NamedTuple

from rich.cells import cell_len
from textual.geometry import Region, Size

from tabletop.ui.canvas import Canvas, Pen, wrap
from tabletop.ui.frame import Frame

NARROWEST, WIDEST = 26, 80
_BLANK = frozenset(" ─│·~░")
"""Glyphs that say nothing outside a card."""
_SHOWN, _LIT, _MARKED, _NEEDED = 1, 4, 6, 60
"""What it costs to cover a cell: of anything, of an option, of what has just changed, and of what must be seen."""


class Panel(NamedTuple):
    paragraphs: tuple[tuple[str, Pen], ...]
    paper: str
    edge: Pen
    title: str = ""
    strokes: str = ""
    """Its border. With none, it has only a bar down its left side, which takes no rows."""

    def rows(self, width: int) -> list[tuple[str, Pen]]:
        """A title that is too long for the border goes inside, unless the first paragraph says it anyway."""
        is_said = self._title_fits(width) or any(self.title in words for words, _ in self.paragraphs[:1])
        title = () if is_said else ((self.title, self.edge),)
        inner = width - self._margins.width
        return [(row, pen) for words, pen in (*title, *self.paragraphs) for row in wrap(words, inner)]

    def size(self, width: int) -> Size:
        """At most `width` wide."""
        rows, title = self.rows(width), cell_len(self.title) + 2 if self._title_fits(width) else 0
        return Size(max([title, *(cell_len(row) for row, _ in rows)]), len(rows)) + self._margins

    def draw(self, canvas: Canvas, area: Region) -> None:
        canvas.fill(area, self.paper)
        if self.strokes:
            inside = canvas.box(area, self.strokes, self.edge, self.paper)
            if self.title and self._title_fits(area.width):
                canvas.put(inside.x + 1, area.y, f" {self.title} ", self.edge)
        else:
            canvas.fill(area.split_vertical(1)[0], self.paper, "▌", self.edge)
        for y, (row, pen) in enumerate(self.rows(area.width), area.y + bool(self.strokes)):
            canvas.put(area.x + 1 + bool(self.strokes), y, row, pen)

    @property
    def _margins(self) -> Size:
        return Size(4, 2) if self.strokes else Size(2, 0)

    def _title_fits(self, width: int) -> bool:
        return cell_len(self.title) + 6 <= width


class Place(NamedTuple):
    cost: int
    """Of what it covers. With none, it hides nothing."""
    area: Region


class Room:
    """What a drawn board can spare, cell by cell."""

    def __init__(self, frame: Frame[Any], board: Region) -> None:
        canvas, self.board = frame.canvas, board
        self._layout = (board, dict(canvas.spots), list(frame.spare))
        self._found: dict[tuple[Panel, tuple[Region, ...], int], Place | None] = {}
        costs = [[glyph not in _BLANK and _SHOWN for glyph in row] + [0] for row in canvas.glyphs]

        def price(areas: Iterable[Region | None], cost: int) -> None:
            for area in filter(None, areas):
                x, y, width, height = area.intersection(canvas.region)
                for row in costs[y : y + height]:
                    row[x : x + width] = [cost] * width

        price(canvas.spots.values(), _SHOWN)
        price(frame.spare, 0)
        price((area for subject, area in canvas.spots.items() if subject in frame.lit), _LIT)
        price(map(canvas.place_of, frame.marked), _MARKED)
        price([*map(canvas.place_of, {*frame.targets, *frame.drafted, frame.cursor}), *frame.needed], _NEEDED)
        across = [[0] * (canvas.region.width + 2), *(list(accumulate(row, initial=0)) for row in costs)]
        self._sums = list(accumulate(across, lambda above, row: list(map(add, above, row))))

    def is_of(self, frame: Frame[Any], board: Region) -> bool:
        return self._layout == (board, frame.canvas.spots, frame.spare)

    def find(self, panel: Panel, clear_of: Sequence[Region], most_rows: int) -> Place | None:
        """The cheapest place, in any shape, that keeps clear of those regions."""
        key = (panel, tuple(clear_of), most_rows)
        if key not in self._found:
            best: Place | None = None
            for place in self._places(panel, most_rows):
                if (best is None or place.cost < best.cost) and not any(map(place.area.overlaps, clear_of)):
                    best = place
                    if not place.cost:
                        break
            self._found[key] = best
        return self._found[key]

    def _places(self, panel: Panel, most_rows: int) -> Iterable[Place]:
        """In order of preference: in spare regions, then at the right, and from the top."""
        board, spare, sums = self.board, self._layout[2], self._sums
        widths = [*(area.width for area in spare), *(board.width * eighths // 8 for eighths in (4, 5, 6, 8, 3))]
        sizes = dict.fromkeys(panel.size(min(max(width, NARROWEST), WIDEST, board.width)) for width in widths)
        for width, height in (size for size in sizes if size.height <= min(most_rows, board.height)):
            edges = [*(area.x for area in spare), *(area.right - width for area in (*spare, board)), board.x]
            tops = dict.fromkeys([*(area.y for area in spare), *board.line_range])
            for x in dict.fromkeys(x for x in edges if board.x <= x <= board.right - width):
                for y in (y for y in tops if board.y <= y <= board.bottom - height):
                    above, below = sums[y], sums[y + height]
                    yield Place(below[x + width] - below[x] - above[x + width] + above[x], Region(x, y, width, height))
