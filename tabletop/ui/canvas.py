"""A grid of cells to draw a table on, and the spots on it that the cursor and the mouse can reach."""

import re
from collections.abc import Iterator
from copy import copy
from functools import cache, lru_cache
from itertools import groupby
from operator import ne
from typing import NamedTuple

from rich.cells import cell_len, chop_cells, set_cell_size
from textual.geometry import Region

from tabletop.engine.events import Subject

THIN, HEAVY, DOUBLE = "╭─╮│╰╯", "┏━┓┃┗┛", "╔═╗║╚╝"
_STRETCH = re.compile(b"\x01+(?:\x00{1,3}\x01+)*")
"""Of changed cells. To send a short gap again takes fewer bytes than to jump it."""
_WORD = re.compile(r"(?:\([a-z]\) )?\S+")
"""A letter in brackets, as a hint's moves have, stays with the word that it marks."""


class Pen(NamedTuple):
    colour: str
    bold: bool = False
    reverse: bool = False


# Equal pens are then mostly one object, which makes two canvases quick to compare.
Pen.__new__ = staticmethod(cache(Pen.__new__))  # type: ignore[method-assign,assignment]

Run = tuple[str, Pen, str]
"""Glyphs side by side, with the pen and the paper that they share."""


def clip(text: str, width: int) -> str:
    """`text`, ending in an ellipsis if it is wider than `width`."""
    return text if cell_len(text) <= width else set_cell_size(text, max(width - 1, 0)) + "…" * (width > 0)


@lru_cache(maxsize=8192)
def wrap(text: str, width: int) -> tuple[str, ...]:
    lines: list[str] = []
    for word in _WORD.findall(text):
        if lines and cell_len(lines[-1]) + 1 + cell_len(word) <= width:
            lines[-1] += f" {word}"
        else:
            lines += chop_cells(word, max(width, 2))
    return tuple(lines)


def fit(text: str, width: int, height: int) -> list[str]:
    """`text` wrapped, ending in an ellipsis if it needs more than `height` lines."""
    lines = list(wrap(text, width))
    if len(lines) <= height:
        return lines
    return [*lines[: height - 1], clip(" ".join(lines[height - 1 :]), width)][:height]


class Canvas:
    """Text is drawn as it is, never as markup. A wide glyph fills its cell, and leaves the next one empty."""

    def __init__(self, width: int, height: int, paper: str) -> None:
        self.region = Region(0, 0, width, height)
        self.glyphs = [[" "] * width for _ in range(height)]
        self.pens = [[Pen(paper)] * width for _ in range(height)]
        self.papers = [[paper] * width for _ in range(height)]
        self.spots: dict[Subject, Region] = {}
        """Where the cursor can go. Of spots that overlap, the later is on top."""
        self.links: dict[Subject, Region] = {}
        """Places that can be clicked but that the cursor skips, because a key does the same."""
        self.out_of_view: set[Subject] = set()
        """Spots that only stand for their subject, which a click scrolls to and does not choose."""
        self.places: dict[Subject, Region] = {}
        """Where things travel to and numbers flash, for a subject that has no spot or wants them elsewhere."""
        self.covers: list[Region] = []
        """Panels that lie on the board. The mouse does not reach through them."""
        self.has_wide_glyphs = False

    def copy(self) -> "Canvas":
        """To draw on, with the same spots."""
        twin = copy(self)
        twin.glyphs, twin.pens, twin.papers = (
            [*map(list, self.glyphs)],
            [*map(list, self.pens)],
            [*map(list, self.papers)],
        )
        return twin

    def place_of(self, subject: Subject | None) -> Region | None:
        return None if subject is None else self.places.get(subject) or self.spots.get(subject)

    def put(self, x: int, y: int, text: str, pen: Pen, paper: str | None = None) -> int:
        """Draw `text`, and return the column after it. Whatever falls outside the canvas is left out."""
        cells = list(text) if text.isascii() else self._cells(text)
        (_, _, width, height), after = self.region, x + len(cells)
        start, end = x if x > 0 else 0, after if after < width else width  # Calls to `max` would be a fifth of it.
        if 0 <= y < height and start < end:
            row = self.glyphs[y]
            if not row[start]:
                row[start - 1] = " "
            row[start:end] = cells[start - x : end - x]
            if self.has_wide_glyphs:
                self._blank_cut_glyphs(row, start, end, cut=end - x < len(cells) and not cells[end - x])
            self.pens[y][start:end] = [pen] * (end - start)
            if paper is not None:
                self.papers[y][start:end] = [paper] * (end - start)
        return after

    def centre(self, area: Region, y: int, text: str, pen: Pen, paper: str | None = None) -> None:
        text = clip(text, area.width)
        self.put(area.x + (area.width - cell_len(text)) // 2, y, text, pen, paper)

    def put_right(self, right: int, y: int, text: str, pen: Pen, paper: str | None = None) -> int:
        """Draw `text` so that it ends at `right`, and return the column where it starts."""
        self.put(x := right - cell_len(text), y, text, pen, paper)
        return x

    def fill(self, area: Region, paper: str, glyph: str = " ", pen: Pen | None = None) -> None:
        (x, top, width, height), pen = area, pen or Pen(paper)
        cells = self._cells(glyph * width)
        if self.has_wide_glyphs or len(cells) != width or not self.region.contains_region(area):
            for y in range(top, top + height):
                self.put(x, y, glyph * width, pen, paper)
            return
        columns, pens, papers = slice(x, x + width), [pen] * width, [paper] * width
        for y in range(top, top + height):
            self.glyphs[y][columns], self.pens[y][columns], self.papers[y][columns] = cells, pens, papers

    def box(self, area: Region, strokes: str, pen: Pen, paper: str, *, top: bool = True, bottom: bool = True) -> Region:
        """Draws a border, perhaps open at one end, and returns what is inside it."""
        top_left, across, top_right, down, bottom_left, bottom_right = tuple(strokes)
        inside = area.shrink((top, 1, bottom, 1))
        if top:
            self.put(area.x, area.y, top_left + across * inside.width + top_right, pen, paper)
        for x in (area.x, inside.right):
            self._rule_down(x, inside.line_range, down, pen, paper)
        if bottom:
            self.put(area.x, inside.bottom, bottom_left + across * inside.width + bottom_right, pen, paper)
        return inside

    def _rule_down(self, x: int, rows: range, stroke: str, pen: Pen, paper: str) -> None:
        _, _, width, height = self.region
        for y in rows:
            if self.has_wide_glyphs or not (0 <= x < width and 0 <= y < height):
                self.put(x, y, stroke, pen, paper)
            else:
                self.glyphs[y][x], self.pens[y][x], self.papers[y][x] = stroke, pen, paper

    def spot_at(self, x: int, y: int) -> Subject | None:
        if any(cover.contains(x, y) for cover in self.covers):
            return None
        reachable = [*self.spots.items(), *self.links.items()]
        return next((subject for subject, region in reversed(reachable) if region.contains(x, y)), None)

    def runs(self, y: int, x: int = 0, right: int | None = None) -> list[Run]:
        runs, glyphs, columns = [], self.glyphs[y], slice(x, right)
        for (pen, paper), alike in groupby(zip(self.pens[y][columns], self.papers[y][columns], strict=True)):
            end = x + len(list(alike))
            runs.append(("".join(glyphs[x:end]), pen, paper))
            x = end
        return runs

    def changes_from(self, old: "Canvas") -> Iterator[tuple[int, int, int]]:
        """Where it differs from a canvas of the same size: a row, and from which column up to which.

        The two then share the rows that are alike, which spares the garbage collector, so neither may be drawn on.
        """
        for y in self.region.line_range:
            rows = (self.glyphs[y], self.pens[y], self.papers[y])
            old_rows = (old.glyphs[y], old.pens[y], old.papers[y])
            if rows == old_rows:
                self.glyphs[y], self.pens[y], self.papers[y] = old_rows
                continue
            if self.has_wide_glyphs or old.has_wide_glyphs:
                yield y, 0, self.region.width
                continue
            differs = bytes(map(ne, zip(*rows, strict=True), zip(*old_rows, strict=True)))
            for stretch in _STRETCH.finditer(differs):
                yield y, *stretch.span()

    def _cells(self, text: str) -> list[str]:
        cells, wide = _split_cells(text)
        self.has_wide_glyphs |= wide
        return cells

    @staticmethod
    def _blank_cut_glyphs(row: list[str], start: int, end: int, *, cut: bool) -> None:
        if not row[start]:
            row[start] = " "
        if cut:
            row[end - 1] = " "
        if end < len(row) and not row[end]:
            row[end] = " "


@lru_cache(maxsize=4096)
def _split_cells(text: str) -> tuple[list[str], bool]:
    cells: list[str] = []
    for char in text:
        if width := cell_len(char):
            cells += [char, ""][:width]
        elif cells:  # A combining mark joins the glyph before it.
            cells[-1 if cells[-1] else -2] += char
    return cells, "" in cells
