"""The widget that shows a canvas, and sends the terminal only what has changed."""

import asyncio
from collections.abc import Sequence

from rich.segment import Segment
from textual.color import TRANSPARENT
from textual.filter import LineFilter
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from tabletop.ui.canvas import Canvas
from tabletop.ui.internals import is_all_that_shows, mark_painted, write_at


class Surface(Widget):
    DEFAULT_CSS = "Surface { width: 100%; height: 100%; }"

    def __init__(self) -> None:
        super().__init__()
        self.canvas = self._sent = Canvas(0, 0, "black")

    def show(self, canvas: Canvas) -> None:
        """Of several that one key draws, only the last is sent."""
        if self.canvas is self._sent:
            asyncio.get_running_loop().call_soon(self.send)
        self.canvas = canvas

    def send(self) -> None:
        """Straight to the terminal if nothing lies over it, which costs a fraction of Textual's compositing."""
        old, self._sent = self._sent, self.canvas
        if old.region != self.canvas.region:
            self.refresh()
        elif old is self.canvas or not (changes := list(self.canvas.changes_from(old))):
            return
        elif is_all_that_shows(self, self.canvas.region):
            filters = self.get_line_filters()
            write_at(self, [(change.offset, self._segments(change, filters)) for change in changes])
        else:
            self.refresh(*changes)

    def render_lines(self, crop: Region) -> list[Strip]:
        """Replaces Textual's, which caches every line several times over, megabytes in all."""
        self.send()
        mark_painted(self)
        (width, height), filters = self._sent.region.size, self.get_line_filters()
        lines = [
            Strip(self._segments(Region(0, y, width, 1), filters), width) if y < height else Strip([], 0)
            for y in crop.line_range
        ]
        if (crop.x, crop.right) == (0, width) and crop.bottom <= height:
            return lines
        return [line.crop_extend(crop.x, crop.right, None) for line in lines]

    def _segments(self, run: Region, filters: Sequence[LineFilter]) -> list[Segment]:
        segments = self._sent.segments(run.y, run.x, run.right)
        for filter in filters:
            segments = filter.apply(segments, TRANSPARENT)
        return segments
