"""The widget that shows a canvas, and sends the terminal only what has changed."""

from textual.app import ComposeResult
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

    def render_line(self, y: int) -> Strip:
        if y >= self.canvas.region.height:
            return Strip.blank(self.size.width, self.rich_style)
        return self.canvas.strip(y).adjust_cell_length(self.size.width, self.rich_style)


class Seams(Widget):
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
            seam = Widget()
            seam.set_styles(f"offset: {percent}w 0;")
            yield seam
