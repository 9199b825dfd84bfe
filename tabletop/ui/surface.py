"""The widget that shows a canvas, and sends the terminal only what has changed."""

from functools import lru_cache

from textual.app import ComposeResult
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from tabletop.ui.canvas import Canvas


class Surface(Widget):
    DEFAULT_CSS = "Surface { width: 100%; height: 100%; }"

    def __init__(self) -> None:
        super().__init__()
        self.canvas = Canvas(0, 0, "black")

    def show(self, canvas: Canvas) -> None:
        old, self.canvas = self.canvas, canvas
        if old.region != canvas.region:
            self.refresh()
        elif changes := list(canvas.changes_from(old)):
            self.refresh(*changes)

    def render_lines(self, crop: Region) -> list[Strip]:
        """Straight from the canvas. Textual's own way caches every line several times over, megabytes in all."""
        canvas, style, lines = self.canvas, self.rich_style, []
        self._dirty_regions.clear()  # As that way would have.
        for y in crop.line_range:
            line = canvas.strip(y) if y < canvas.region.height else Strip([], 0)
            if (crop.x, crop.right) != (0, line.cell_length):
                line = line.crop_extend(crop.x, crop.right, style)
            for filter in self.get_line_filters():
                line = Strip(filter.apply(list(line), self.styles.background), line.cell_length)
            lines.append(line)
        return lines


class _Unseen(Widget):
    def render_lines(self, crop: Region) -> list[Strip]:
        return [_blank(crop.width)] * crop.height


_blank = lru_cache(maxsize=64)(Strip.blank)


class Seams(_Unseen):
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
            seam = _Unseen()
            seam.set_styles(f"offset: {percent}w 0;")
            yield seam
