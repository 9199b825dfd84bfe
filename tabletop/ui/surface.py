"""The widget that shows a canvas, and sends the terminal only what has changed."""

from collections.abc import Sequence
from functools import lru_cache

from rich.segment import Segment
from textual.app import ComposeResult
from textual.filter import LineFilter
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from tabletop.ui.canvas import Canvas
from tabletop.ui.internals import mark_painted


class Surface(Widget):
    DEFAULT_CSS = "Surface { width: 100%; height: 100%; }"

    def __init__(self) -> None:
        super().__init__()
        self.canvas = Canvas(0, 0, "black")
        self._lines: dict[int, list[Segment]] = {}
        """The rows that have been rendered, with `_filters` applied."""
        self._filters: Sequence[LineFilter] = ()

    def show(self, canvas: Canvas) -> None:
        old, self.canvas = self.canvas, canvas
        if old.region != canvas.region:
            self._lines.clear()
            self.refresh()
        elif changes := list(canvas.changes_from(old)):
            for change in changes:
                self._lines.pop(change.y, None)
            self.refresh(*changes)

    def render_lines(self, crop: Region) -> list[Strip]:
        """Replaces Textual's, which caches every line several times over, megabytes in all."""
        mark_painted(self)
        if (filters := self.get_line_filters()) != self._filters:
            self._lines, self._filters = {}, filters
        width, height = self.canvas.region.size
        lines = [Strip(self._line(y), width) if y < height else Strip([], 0) for y in crop.line_range]
        if (crop.x, crop.right) == (0, width) and crop.bottom <= height:
            return lines
        return [line.crop_extend(crop.x, crop.right, None) for line in lines]

    def _line(self, y: int) -> list[Segment]:
        if y not in self._lines:
            segments = self.canvas.segments(y)
            for filter in self._filters:
                segments = filter.apply(segments, self.styles.background)
            self._lines[y] = segments
        return self._lines[y]


class _Invisible(Widget):
    def render_lines(self, crop: Region) -> list[Strip]:
        return [_blank(crop.width)] * crop.height


_blank = lru_cache(maxsize=64)(Strip.blank)


class Seams(_Invisible):
    """Lies unseen under a surface, to cut its lines into pieces.

    Textual resends a changed line from the nearest widget edge on its left, so on one wide widget a cursor move at
    the right would resend every card to the left of it. A wide glyph cannot straddle an edge: hide the seams then.
    """

    DEFAULT_CSS = """
    Seams { width: 100%; height: 100%; position: absolute; }
    Seams > Widget { width: 8w; height: 100%; position: absolute; }
    """

    def compose(self) -> ComposeResult:
        for percent in range(8, 100, 16):
            seam = _Invisible()
            seam.set_styles(f"offset: {percent}w 0;")
            yield seam
