"""A screen through which the one under it shows."""

from functools import lru_cache
from typing import TypeVar

from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.color import Color
from textual.geometry import Region
from textual.renderables.background_screen import BackgroundScreen
from textual.screen import ModalScreen
from textual.strip import Strip

from tabletop.ui.internals import PaintedOnce, lines_of, mark_painted, needs_painting

T = TypeVar("T")


@lru_cache(maxsize=2048)
def _tinted(style: Style | None, tint: Color, plain: Style) -> Style:
    (segment,) = BackgroundScreen.process_segments([Segment("", style)], tint)
    return plain + segment.style


class Backdrop(ModalScreen[T], PaintedOnce[T]):
    """It looks as Textual's does, which works out each run's tint afresh and takes most of a dialog's time to open."""

    _backdrop: list[Strip] | None = None

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        event.refresh_styles = False  # They have only just been applied.

    def on_unmount(self) -> None:
        self._backdrop = None  # A closed screen waits for the garbage collector.

    def render_lines(self, crop: Region) -> list[Strip]:
        tint, screens = self.styles.background, self.app.screen_stack
        if tint.a == 1 or self not in screens[1:]:
            return super().render_lines(crop)
        if self._backdrop is None or needs_painting(self):
            self._backdrop = self._tint(lines_of(screens[screens.index(self) - 1]), tint)
            mark_painted(self)
        lines = [self._backdrop[y] if y < len(self._backdrop) else Strip([], 0) for y in crop.line_range]
        return [line.extend_cell_length(crop.right).crop(crop.x, crop.right) for line in lines]

    def _tint(self, lines: list[Strip], tint: Color) -> list[Strip]:
        plain, filters, tinted = self.rich_style, self.get_line_filters(), []
        for line in lines:
            segments = [Segment(words, _tinted(style, tint, plain)) for words, style, _ in line]
            for filter in filters:
                segments = filter.apply(segments, tint)
            tinted.append(Strip(segments, line.cell_length))
        return tinted
