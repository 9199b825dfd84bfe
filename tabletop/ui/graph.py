"""A line graph on a canvas. It is made of box strokes, which a terminal without them gets as ASCII."""

from collections.abc import Callable, Sequence
from itertools import cycle
from typing import NamedTuple

from rich.cells import cell_len
from textual.geometry import Region

from tabletop.ui.canvas import DOUBLE, HEAVY, THIN, Canvas, Pen

_EIGHTHS = " ▁▂▃▄▅▆▇█"


class Series(NamedTuple):
    values: Sequence[float | None]
    """Evenly spaced from the left edge. The longest series reaches the right edge, and None leaves a gap."""
    pen: Pen
    strokes: str | None = None
    """One of the canvas's borders. By default each series has another, so that colour is not all that tells them."""
    is_filled: bool = False
    """The area under it is drawn in place of a line, which shows eighths of a row. It suits a lone series."""


class Plot(NamedTuple):
    """Where a graph was drawn, for putting marks on it."""

    area: Region
    """Without the axis."""
    length: int
    """Of the longest series."""
    low: float
    high: float

    def x_of(self, index: float) -> int:
        return self.area.x + round(index * (self.area.width - 1) / max(self.length - 1, 1))

    def index_at(self, x: int) -> float:
        return (x - self.area.x) * (self.length - 1) / max(self.area.width - 1, 1)

    def y_of(self, value: float) -> int:
        share = min(1.0, max(0.0, (value - self.low) / (self.high - self.low)))
        return self.area.bottom - 1 - round(share * (self.area.height - 1))


def draw_graph(
    canvas: Canvas,
    area: Region,
    series: Sequence[Series],
    axis: Pen,
    *,
    bounds: tuple[float, float] | None = None,
    level: float | None = None,
    label: Callable[[float], str] = "{:.0f}".format,
) -> Plot:
    """The axis is on the left, and runs over `bounds` or else over the values. A dotted line marks `level`.

    Where lines cross, the earlier series is on top.
    """
    low, high = bounds or _bounds(series, level)
    ticks = [high, low] if level is None else [level, high, low]
    margin = max(cell_len(label(tick)) for tick in ticks)
    length = max((len(line.values) for line in series), default=0)
    plot = Plot(area.shrink((0, 0, 0, margin + 1)), length, low, high)
    if not plot.area:
        return plot
    for y in area.line_range:
        canvas.put(area.x + margin, y, "│", axis)
    for tick in ticks:
        canvas.put(area.x, plot.y_of(tick), f"{label(tick):>{margin}}┤", axis)
    if level is not None:
        canvas.put(plot.area.x, plot.y_of(level), ("· " * plot.area.width)[: plot.area.width], axis)
    for line, strokes in reversed(list(zip(series, cycle((THIN, HEAVY, DOUBLE))))):
        if line.is_filled:
            _fill_under(canvas, plot, line)
        else:
            _draw_line(canvas, plot, line, line.strokes or strokes)
    return plot


def _bounds(series: Sequence[Series], level: float | None) -> tuple[float, float]:
    values = [value for line in series for value in (*line.values, level) if value is not None] or [0.0]
    low, high = min(values), max(values)
    return (low, high) if low < high else (low - 1, high + 1)


def _draw_line(canvas: Canvas, plot: Plot, line: Series, strokes: str) -> None:
    top_left, across, top_right, down, bottom_left, bottom_right = tuple(strokes)
    before: int | None = None
    for x in plot.area.column_range:
        if (value := _value_at(line.values, plot.index_at(x))) is None:
            before = None
            continue
        y = plot.y_of(value)
        if before is None or before == y:
            canvas.put(x, y, across, line.pen)
        else:
            for between in range(min(y, before) + 1, max(y, before)):
                canvas.put(x, between, down, line.pen)
            canvas.put(x, before, bottom_right if y < before else top_right, line.pen)
            canvas.put(x, y, top_left if y < before else bottom_left, line.pen)
        before = y


def _fill_under(canvas: Canvas, plot: Plot, line: Series) -> None:
    for x in plot.area.column_range:
        value = _value_at(line.values, plot.index_at(x))
        share = 0 if value is None else (value - plot.low) / (plot.high - plot.low)
        eighths = round(8 * plot.area.height * share)
        for y in reversed(plot.area.line_range):
            if eighths > 0:
                canvas.put(x, y, _EIGHTHS[min(eighths, 8)], line.pen)
            eighths -= 8


def _value_at(values: Sequence[float | None], index: float) -> float | None:
    """Between two values, it lies on the straight line that joins them. Beside a gap, it is the nearer one."""
    left, share = int(index), index % 1
    first, second = (values[at] if 0 <= at < len(values) else None for at in (left, left + 1))
    if first is None or second is None:
        return first if share <= 0.5 else second
    return first + share * (second - first)
