"""The players' times, wherever the footer has room for them."""

from collections.abc import Sequence
from typing import Any

from rich.cells import cell_len
from textual.geometry import Region

from tabletop.engine.text import player
from tabletop.table.clock import Reading
from tabletop.ui.canvas import Pen
from tabletop.ui.frame import Frame


def draw_clocks(frame: Frame[Any], footer: Region, readings: Sequence[Reading]) -> None:
    """With names if they fit, or else by colour alone. In a full footer, they go over the end of the key bar."""
    canvas, say = frame.canvas, frame.say
    named = [f" {say(player(reading.seat))} {say(reading.time)} " for reading in readings]
    bare = [f" {say(reading.time)} " for reading in readings]
    places = ((y, labels) for labels in (named, bare) for y in reversed(footer.line_range[:-1]))

    def is_free(y: int, labels: Sequence[str]) -> bool:
        return not "".join(canvas.glyphs[y][footer.right - 2 - sum(map(cell_len, labels)) : footer.right]).strip()

    y, labels = next((place for place in places if is_free(*place)), (footer.bottom - 1, bare))
    x = footer.right - 1 - sum(map(cell_len, labels))
    for reading, label in zip(readings, labels, strict=True):
        pen = Pen(frame.palette.danger, bold=True) if reading.is_short else frame.seat_pen(reading.seat)
        x = canvas.put(x, y, label, pen._replace(reverse=reading.is_running))
