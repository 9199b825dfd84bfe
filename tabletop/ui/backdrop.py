"""A screen through which the one under it shows."""

from collections.abc import Collection
from functools import lru_cache
from typing import Any, Self, TypeVar

from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.color import Color
from textual.filter import LineFilter
from textual.geometry import Region
from textual.renderables.background_screen import BackgroundScreen
from textual.screen import ModalScreen, Screen
from textual.strip import Strip

from tabletop.ui.internals import PaintedOnce, lines_of, mark_painted, needs_painting, shown_on
from tabletop.ui.surface import surface_of

T = TypeVar("T")


class _Veil(LineFilter):
    def __init__(self, tint: Color, plain: Style) -> None:
        super().__init__()
        self._tint, self._plain, self._tinted = tint, plain, lru_cache(maxsize=2048)(self._work_out)

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [Segment(words, self._tinted(style)) for words, style, _ in segments]

    def _work_out(self, style: Style | None) -> Style:
        (segment,) = BackgroundScreen.process_segments([Segment("", style)], self._tint)
        return self._plain + segment.style


_veil = lru_cache(maxsize=16)(_Veil)


class Backdrop(ModalScreen[T], PaintedOnce[T]):
    """It looks as Textual's does, which works out each run's tint afresh and takes most of a dialog's time to open."""

    _backdrop: list[Strip] | None = None

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        event.refresh_styles = False  # They have only just been applied.

    def on_unmount(self) -> None:
        self._backdrop = None  # A closed screen waits for the garbage collector.

    def refresh(self, *regions: Region, repaint: bool = True, layout: bool = False, recompose: bool = False) -> Self:
        """Regions are where the screen under it has changed. The box need not be painted again for that."""
        if regions and (box := self._box) is not None:
            self._backdrop, regions = None, tuple(self._outside(box, regions))
            if not regions:
                return self
        return super().refresh(*regions, repaint=repaint, layout=layout, recompose=recompose)

    def paint_ground(self, regions: set[Region]) -> set[Region] | None:
        """A canvas is sent round the box, at a fraction of the cost of Textual's compositing."""
        surface = None if self._under is None else surface_of(self._under)
        if surface is None or surface.canvas.has_wide_glyphs or (box := self._box) is None:
            return None
        surface.paint(self._outside(box, regions), [*surface.get_line_filters(), *self._filters])
        return {part for region in regions if (part := region.intersection(box))}

    def render_lines(self, crop: Region) -> list[Strip]:
        if self._under is None:
            return super().render_lines(crop)
        if self.is_ground_painted:
            return []
        if self._backdrop is None or needs_painting(self):
            self._backdrop = self._tint(lines_of(self._under))
            mark_painted(self)
        lines = [self._backdrop[y] if y < len(self._backdrop) else Strip([], 0) for y in crop.line_range]
        return [line.extend_cell_length(crop.right).crop(crop.x, crop.right) for line in lines]

    @property
    def _under(self) -> Screen[Any] | None:
        """The screen that shows through."""
        screens = self.app.screen_stack
        return screens[screens.index(self) - 1] if self.styles.background.a < 1 and self in screens[1:] else None

    @property
    def _box(self) -> Region | None:
        """Where all its widgets are. None before they are laid out, and while there is a toast beside them."""
        shown = [region for region in shown_on(self).values() if region]
        return box if shown and (box := Region.from_union(shown)) in shown else None

    def _outside(self, box: Region, regions: Collection[Region]) -> list[Region]:
        width, height = self.size
        above, below = Region(0, 0, width, box.y), Region(0, box.bottom, width, height - box.bottom)
        left, right = Region(0, box.y, box.x, box.height), Region(box.right, box.y, width - box.right, box.height)
        return [part for side in (above, left, right, below) for part in map(side.intersection, regions) if part]

    @property
    def _filters(self) -> list[LineFilter]:
        return [_veil(self.styles.background, self.rich_style), *self.get_line_filters()]

    def _tint(self, lines: list[Strip]) -> list[Strip]:
        filters, tinted = self._filters, []
        for line in lines:
            segments = list(line)
            for filter in filters:
                segments = filter.apply(segments, self.styles.background)
            tinted.append(Strip(segments, line.cell_length))
        return tinted
