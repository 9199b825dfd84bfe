"""The widget that shows a canvas, and sends the terminal only what has changed."""

import asyncio
from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from typing import Any

from rich.color import ColorSystem
from rich.segment import Segment
from rich.style import Style
from textual.color import TRANSPARENT
from textual.filter import LineFilter
from textual.geometry import Region
from textual.screen import Screen
from textual.strip import Strip
from textual.widget import Widget

from tabletop.ui.canvas import Canvas, Pen, Run
from tabletop.ui.escapes import change_style
from tabletop.ui.internals import colours_of, is_all_that_shows, mark_painted, shown_on, write_frame


@cache
def _style(pen: Pen, paper: str) -> Style:
    return Style(color=pen.colour, bgcolor=paper, bold=pen.bold or None, reverse=pen.reverse or None)


@lru_cache(maxsize=8192)
def _segment(run: Run, filters: tuple[LineFilter, ...]) -> Segment:
    words, pen, paper = run
    segments = [Segment(words, _style(pen, paper))]
    for filter in filters:
        segments = filter.apply(segments, TRANSPARENT)
    return segments[0]


@lru_cache(maxsize=32)
def _coder(filters: tuple[LineFilter, ...], colours: ColorSystem) -> Callable[[Run], tuple[str, str]]:
    """It gives a run's words, and the terminal's codes for its style."""

    @lru_cache(maxsize=8192)
    def coded(run: Run) -> tuple[str, str]:
        words, style, _ = _segment(run, filters)
        return words, Strip.render_ansi(style, colours) if style else ""

    return coded


def surface_of(screen: Screen[Any]) -> "Surface | None":
    """The one whose canvas is all that there is to see of `screen`."""
    match list(shown_on(screen).items()):
        case [(Surface() as surface, region)] if region == surface.canvas.region == screen.size.region:
            return surface
    return None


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
            self._write(changes, self.get_line_filters())
        else:
            self.refresh(*(Region(x, y, right - x, 1) for y, x, right in changes))

    def paint(self, regions: Iterable[Region], filters: Iterable[LineFilter]) -> None:
        """Those parts of the canvas, changed or not, straight to the terminal."""
        regions = [region.intersection(self.canvas.region) for region in regions]
        self._write([(y, area.x, area.right) for area in regions if area for y in area.line_range], filters)

    def _write(self, stretches: Iterable[tuple[int, int, int]], filters: Iterable[LineFilter]) -> None:
        coded, escapes, style = _coder(tuple(filters), colours_of(self.app)), [], ""
        for y, x, right in stretches:
            escapes.append(f"\x1b[{y + 1};{x + 1}H")
            for run in self.canvas.runs(y, x, right):
                words, wanted = coded(run)
                escapes += change_style(style, wanted), words
                style = wanted
        if escapes:
            write_frame(self.app, "".join(escapes) + change_style(style, ""))

    def render_lines(self, crop: Region) -> list[Strip]:
        """Replaces Textual's, which caches every line several times over, megabytes in all."""
        self.send()
        mark_painted(self)
        (width, height), filters = self.canvas.region.size, tuple(self.get_line_filters())
        lines = [
            Strip([_segment(run, filters) for run in self.canvas.runs(y)], width) if y < height else Strip([], 0)
            for y in crop.line_range
        ]
        if (crop.x, crop.right) == (0, width) and crop.bottom <= height:
            return lines
        return [line.crop_extend(crop.x, crop.right, None) for line in lines]
