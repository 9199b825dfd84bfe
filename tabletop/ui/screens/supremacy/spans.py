"""A row of text in several pens."""

from collections.abc import Sequence

from rich.cells import cell_len

from tabletop.ui.canvas import Canvas, Pen, clip

Span = tuple[str, Pen]
Row = list[Span]


def width_of(row: Sequence[Span]) -> int:
    return sum(cell_len(words) for words, _ in row)


def put_row(canvas: Canvas, x: int, y: int, row: Sequence[Span], right: int) -> None:
    for words, pen in row:
        x = canvas.put(x, y, clip(words, right - x), pen)


def spaced(spans: Sequence[Span]) -> Row:
    return [span for words, pen in spans for span in ((" ", Pen(pen.colour)), (words, pen))][1:]


def flowed(spans: Sequence[Span], width: int) -> list[Row]:
    """`spans` with a space between them, in as many rows as they need."""
    rows: list[Row] = []
    for span in spans:
        if rows and width_of([*rows[-1], span]) + len(rows[-1]) <= width:
            rows[-1].append(span)
        else:
            rows.append([span])
    return [spaced(row) for row in rows]
