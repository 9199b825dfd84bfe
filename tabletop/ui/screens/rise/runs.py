"""Words in several colours, and how they flow into lines."""

from collections.abc import Iterable, Sequence

from rich.cells import cell_len, chop_cells

from tabletop.games.rise.view.views import RiseView
from tabletop.ui.canvas import Pen, clip
from tabletop.ui.frame import Frame

Run = tuple[str, Pen]
Line = tuple[Run, ...]
"""Runs with a space between each two."""

_TO_PLAIN = str.maketrans({"○": ".", "⊘": "/", "§": "S", "◎": "O", "▯": "D", "»": "!"})


def signs(frame: Frame[RiseView], text: str) -> str:
    """Our own ASCII forms, where the usual ones would look alike."""
    return text.translate(_TO_PLAIN) if frame.ascii else text


def line_of(*runs: Run) -> Line:
    return tuple(run for run in runs if run[0])


def words(text: str, pen: Pen) -> Line:
    return tuple((word, pen) for word in text.split())


def width_of(line: Line) -> int:
    return sum(cell_len(text) + 1 for text, _ in line) - bool(line)


def flow(runs: Iterable[Run], width: int, first_widths: Sequence[int] = ()) -> list[Line]:
    """`runs` in lines of `width`, of which the first few may have widths of their own."""
    lines: list[list[Run]] = []
    left = 0
    for whole, pen in runs:
        narrowest = max(2, min((width, *first_widths)))
        for text in chop_cells(whole, narrowest) if cell_len(whole) > narrowest else (whole,):
            if not lines or cell_len(text) > left:
                left = first_widths[len(lines)] if len(lines) < len(first_widths) else width
                lines.append([])
            if lines[-1] and lines[-1][-1][1] == pen:
                lines[-1][-1] = (f"{lines[-1][-1][0]} {text}", pen)
            else:
                lines[-1].append((text, pen))
            left -= cell_len(text) + 1
    return [tuple(line) for line in lines]


def clipped(line: Line, width: int) -> Line:
    """`line`, ending in an ellipsis if it is wider than `width`."""
    if width_of(line) <= width:
        return line
    kept: list[Run] = []
    for text, pen in line:
        if cell_len(text) + 2 > width:
            return (*kept, (clip(f"{text}  ", width), pen))
        kept.append((text, pen))
        width -= cell_len(text) + 1
    return tuple(kept)


def put_line(frame: Frame[RiseView], x: int, y: int, line: Line, gap: int = 1) -> int:
    """Returns the column after the last run."""
    for text, pen in line:
        x = frame.canvas.put(x, y, signs(frame, text), pen) + gap
    return x - gap * bool(line)
