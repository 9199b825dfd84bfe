"""What is written on a card, and where it goes at each size. No word is ever cut: a card is as wide as it needs."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from rich.cells import cell_len

from tabletop.ui.canvas import Pen
from tabletop.ui.screens.champions.emblems import Emblem

BLACK, RED, AMBER, GREY = "#26221c", "#b3202c", "#8a5300", "#48433b"
WIDEST = 46
"""Of a card, with its borders."""
_SHORTEST_METER = 5


class Run(NamedTuple):
    """Words that stay together on one line."""

    words: str
    pen: Pen


class Meter(NamedTuple):
    full: int
    limit: int
    coming: int = 0


class Face(NamedTuple):
    name: str
    ink: str
    amount: Run | None = None
    """Its hit points, threat or counters."""
    powers: tuple[str, ...] = ()
    """The same line in several lengths, the longest first."""
    keywords: tuple[Run, ...] = ()
    meter: Meter | None = None
    text: str = ""
    gist: str = ""
    """A few words in place of the text, where that does not fit."""
    emblem: Emblem = ()


class Detail(IntEnum):
    FIGURES = 0
    GIST = 1
    TEXT = 2


class Setting(NamedTuple):
    """A face at one size."""

    name: tuple[str, ...]
    runs: tuple[tuple[int, int, str, Pen], ...]
    """All but the name, each with its column and its row."""
    detail: Detail
    has_emblem: bool = False


@lru_cache(maxsize=4096)
def _wrapped(words: str, width: int) -> tuple[str, ...] | None:
    """None if a word is too long."""
    lines: list[str] = []
    for word in words.split(" ") if words else ():
        if len(word) > width:
            return None
        if lines and len(lines[-1]) + len(word) < width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return tuple(lines)


def _flow(runs: Sequence[Run], width: int, y: int) -> Iterator[tuple[int, int, str, Pen]]:
    x = 0
    for words, pen in runs:
        if x and x + len(words) > width:
            x, y = 0, y + 1
        yield x, y, words, pen
        x += len(words) + 1


def _meter(meter: Meter, x: int, y: int, width: int, ink: str) -> list[tuple[int, int, str, Pen]]:
    full, soon = (
        min(width, -(-points * width // max(meter.limit, 1))) for points in (meter.full, meter.full + meter.coming)
    )
    return [(x, y, "■" * full + "□" * (soon - full), Pen(ink)), (x + soon, y, "·" * (width - soon), Pen(GREY))]


def _set(face: Face, powers: str, width: int, height: int) -> Setting | None:
    if (name := _wrapped(face.name, width)) is None:
        return None
    placed, figures = [], [Run(powers, Pen(BLACK))] * bool(powers) + list(face.keywords)
    if (amount := face.amount) is not None:
        beside_the_name = len(face.name) + len(amount.words) < width and (powers or face.meter is None)
        if beside_the_name:
            placed.append((width - len(amount.words), 0, *amount))
        else:
            figures.insert(0, amount)
    placed += (flowed := list(_flow(figures, width, len(name))))
    y = flowed[-1][1] + 1 if flowed else len(name)
    if y > height or any(len(run.words) > width for run in figures):
        return None

    lines, detail = _wrapped(face.text, width), Detail.TEXT
    if lines is None or y + len(lines) > height:
        lines, detail = _wrapped(face.gist, width), Detail.GIST
    if lines is None or y + len(lines) > height:
        lines, detail = (), Detail.FIGURES
    if face.meter is not None and amount is not None and flowed:
        x = flowed[-1][0] + len(flowed[-1][2]) + 1
        if powers and y + len(lines) < height:
            placed += _meter(face.meter, 0, y, width, amount.pen.colour)
            y += 1
        elif width - x >= _SHORTEST_METER:
            placed += _meter(face.meter, x, y - 1, width - x, amount.pen.colour)
    placed += [(0, row, line, Pen(BLACK if detail is Detail.TEXT else GREY)) for row, line in enumerate(lines, y)]
    return Setting(name, tuple(placed), detail)


def _with_emblem(face: Face, setting: Setting, x: int, y: int) -> Setting:
    emblem = [(x, row, line, Pen(face.ink)) for row, line in enumerate(face.emblem, y)]
    return setting._replace(runs=(*setting.runs, *emblem), has_emblem=True)


def _fullest(face: Face, width: int, height: int) -> Setting | None:
    """With the most detail and, for that detail, the longest powers."""
    best = None
    for powers in face.powers or ("",):
        setting = _set(face, powers, width, height)
        if setting is not None and (best is None or setting.detail > best.detail):
            best = setting
        if best is not None and best.detail is Detail.TEXT:
            break
    return best


@lru_cache(maxsize=4096)
def typeset(face: Face, width: int, height: int) -> Setting | None:
    """None if even its name and its figures do not fit.

    The emblem goes below the words, or else beside them. Only a villain's is worth more than its whole text.
    """
    setting = _fullest(face, width, height)
    if setting is None or not face.emblem or len(face.emblem) > height:
        return setting
    across, down = cell_len(face.emblem[0]), len(face.emblem)
    if max([len(setting.name), *(run[1] + 1 for run in setting.runs)]) + down <= height:
        return _with_emblem(face, setting, (width - across) // 2, height - down)
    beside = _fullest(face, width - across - 1, height)
    if beside is not None and beside.detail >= (Detail.GIST if face.meter else Detail.TEXT):
        return _with_emblem(face, beside, width - across, (height - down) // 2)
    return setting


@lru_cache(maxsize=4096)
def width_for(face: Face, height: int, detail: Detail, *, emblem: bool = False) -> int | None:
    """The fewest columns of paper in which it shows that much."""

    def fits(width: int) -> bool:
        setting = typeset(face, width, height)
        return setting is not None and setting.detail >= detail and setting.has_emblem >= emblem

    widths = range(max(map(len, face.name.split(" "))), WIDEST - 1)
    return widths[bisect_left(widths, True, key=fits)] if fits(widths[-1]) else None
