"""A tile is a card, or a stack of identical ones. It is drawn as a card where there is room, and else as one line."""

from collections.abc import Iterable
from enum import IntEnum
from functools import cache, lru_cache
from typing import NamedTuple

from rich.cells import cell_len
from textual.color import Color
from textual.geometry import Region

from tabletop.engine.events import Subject
from tabletop.games.champions.view.views import ChampionsView
from tabletop.ui.canvas import Pen
from tabletop.ui.cards import TARGET, Badge, card_box
from tabletop.ui.frame import Frame
from tabletop.ui.screens.champions.typesetting import BLACK, GREY, Detail, Face, Run, typeset, width_for

Board = Frame[ChampionsView]

SUGGESTED = "$"
_FLASH_WIDTH = 5
_BACK_PATTERNS = {"#1d3f7a": "#4d73b8", "#8a3d12": "#c9793f"}
PLAYER_BACK, ENCOUNTER_BACK = _BACK_PATTERNS


class Rank(IntEnum):
    """As room runs short, the tiles of the highest rank become lines first."""

    LEADER = 0
    FIGHTER = 1
    GEAR = 2


class Tile(NamedTuple):
    ids: tuple[Subject, ...]
    face: Face
    paper: str
    rank: Rank
    marks: tuple[Badge, ...] = ()
    cost: Run | None = None
    resources: tuple[Run, ...] = ()
    owner: Run | None = None
    """The player whom a minion is engaged with."""
    labels: tuple[str, ...] = ()
    """What kind of card it is. The first that fits on the border is shown."""
    statuses: tuple[Run, ...] = ()
    usual_width: int = 16
    needed: bool = False
    """No panel should cover it."""

    def subject(self, frame: Board) -> Subject | None:
        """The one of a stack that stands for the rest."""
        if len(self.ids) < 2:
            return self.ids[0] if self.ids else None
        return max(self.ids, key=lambda id: (id == frame.cursor, id in frame.targets, id in frame.marked))


def _length(runs: tuple[Run | None, ...]) -> int:
    return sum(cell_len(run.words) + 1 for run in runs if run is not None)


def card_width(tile: Tile, height: int, borders: int, detail: Detail, *, emblem: bool = False) -> int | None:
    """With its borders, of which it has `borders` across. None if no width will do at this height."""
    if (paper := width_for(tile.face, height - borders, detail, emblem=emblem)) is None:
        return None
    header = len(tile.marks) + 1 + _length((tile.cost, tile.owner)) + len(tile.resources)
    statuses = _length(tile.statuses)
    return 2 + max(paper, *((header, statuses - 1) if borders == 2 else (header + statuses,)))


def draw_card(frame: Board, area: Region, tile: Tile, *, top: bool = True, bottom: bool = True) -> None:
    canvas, subject = frame.canvas, tile.subject(frame)
    paper = card_box(frame, area, subject, tile.paper, tile.marks, top=top, bottom=bottom)
    if tile.paper in _BACK_PATTERNS:
        canvas.fill(paper, tile.paper, "░", Pen(_BACK_PATTERNS[tile.paper]))
        return
    setting = typeset(tile.face, paper.width, paper.height)
    assert setting is not None
    pen = Pen(BLACK, bold=True, reverse=subject is not None and subject == frame.cursor)
    for y, line in enumerate(setting.name, paper.y):
        canvas.put(paper.x, y, line, pen)
    for x, y, words, pen in setting.runs:
        canvas.put(paper.x + x, paper.y + y, words, pen)
    flash_after = Region(area.x, paper.bottom, area.width - _FLASH_WIDTH, 1)  # With no top edge, on the bottom one.
    _note(frame, area if top else flash_after, tile, whole=setting.detail >= Detail.TEXT)
    frame.needed += [area] * tile.needed

    y, right = area.y if top else paper.bottom, paper.right
    x = paper.x + len(tile.marks) + (subject in frame.drafted) + (subject in frame.marked) + (subject in frame.targets)
    for resource in reversed(tile.resources):
        right = canvas.put_right(right, y, *resource, frame.palette.paper)
    if tile.cost is not None:
        x = canvas.put(x, y, *tile.cost, frame.palette.paper)
    if tile.owner is not None:
        right = canvas.put_right(right, y, *tile.owner)
    if top and bottom:
        _draw_statuses(frame, paper.x, paper.bottom, tile)
    elif tile.statuses:
        x = _draw_statuses(frame, min(x, right + 1 - _length(tile.statuses)), y, tile)
    room = right - x - (tile.cost is not None) - bool(tile.resources)
    labels = () if subject in frame.marked else tile.labels  # A number may flash there.
    if label := next((label for label in labels if len(label) <= room), ""):
        canvas.put(x + 1 if tile.resources else right - len(label), y, label, Pen(frame.palette.ink))


def mark_suggested(frame: Board, ids: Iterable[int]) -> None:
    """On the corner of each card, which leaves the layout as it is."""
    for id in ids:
        if (area := frame.canvas.spots.get(id) or frame.canvas.places.get(id)) and id not in frame.canvas.out_of_view:
            frame.canvas.put(area.x, area.y, SUGGESTED, Pen(frame.palette.good, bold=True, reverse=True))


def _draw_statuses(frame: Board, x: int, y: int, tile: Tile) -> int:
    for status in tile.statuses:
        x = frame.canvas.put(x, y, *status) + 1
    return x


def _note(frame: Board, area: Region, tile: Tile, *, whole: bool) -> None:
    """Tell the table where each card of the stack lies, and whether it could be read."""
    for id in tile.ids:
        frame.canvas.places[id] = area
    if not whole:
        frame.abridged.update(tile.ids)


@lru_cache(maxsize=1024)
def _line_runs(tile: Tile, *, gist: bool) -> tuple[tuple[Run, ...], tuple[Run, ...]]:
    """What follows the name, and what goes at the right end."""
    face = tile.face
    powers = [Run(face.powers[-1], Pen(BLACK))] if face.powers else []
    words = [Run(short, Pen(GREY))] if gist and (short := face.gist) else []
    amount = [] if face.amount is None else [face.amount]
    statuses = [Run(status.words, status.pen._replace(colour=face.ink)) for status in tile.statuses]
    return (*face.keywords, *statuses, *words), (*powers, *amount)


def _line_marks(tile: Tile) -> str:
    return "".join(glyph for glyph, _ in tile.marks if glyph != SUGGESTED)


@lru_cache(maxsize=1024)
def line_width(tile: Tile, *, gist: bool) -> int:
    after, right = _line_runs(tile, gist=gist)
    resources = len(tile.resources) + bool(tile.resources)
    return 2 + len(_line_marks(tile) + tile.face.name) + _length((tile.cost, *after, *right)) + resources


def draw_line(frame: Board, area: Region, tile: Tile) -> None:
    """Brackets at its ends say what a card's border would."""
    canvas, palette, subject = frame.canvas, frame.palette, tile.subject(frame)
    ends, colour = "  ", palette.line
    if subject in frame.drafted and subject is not None:
        ends, colour = "✓]", palette.good
    elif subject in frame.lit and subject is not None:
        suggested = any(glyph == SUGGESTED for glyph, _ in tile.marks)
        ends, colour = (f"{SUGGESTED}]", palette.good) if suggested else ("[]", palette.lit)
    elif subject in frame.targets:
        ends, colour = f"{TARGET} ", palette.danger
    elif subject in frame.marked:
        ends, colour = "✦ ", palette.mark
    if here := subject is not None and subject == frame.cursor:
        ends, colour = ("▶" if ends[0] in " [" else ends[0]) + "◀", palette.cursor
    canvas.put(area.x, area.y, ends[0], Pen(colour, bold=True))
    canvas.put(area.right - 1, area.y, ends[1], Pen(colour, bold=True))
    if subject is not None:
        canvas.spots[subject] = area
    x, y, end = area.x + 1, area.y, area.right - 1
    if tile.paper in _BACK_PATTERNS:
        canvas.put(x, y, "░" * (end - x), Pen(_BACK_PATTERNS[tile.paper]), tile.paper)
        return
    _note(frame, area, tile, whole=not tile.face.text)
    frame.needed += [area] * tile.needed

    canvas.put(x, y, " " * (end - x), Pen(BLACK), _shaded(tile.paper) if y % 2 else tile.paper)
    if tile.cost is not None:
        x = canvas.put(x, y, *tile.cost) + 1
    x = canvas.put(x, y, _line_marks(tile) + tile.face.name, Pen(BLACK, bold=True, reverse=here))
    after, right = _line_runs(tile, gist=line_width(tile, gist=True) <= area.width)
    for run in after:
        x = canvas.put(x + 1, y, *run)
    for resource in reversed(tile.resources):
        end = canvas.put_right(end, y, *resource)
    end -= bool(tile.resources)
    for run in reversed(right):
        end = canvas.put_right(end, y, *run) - 1


@cache
def _shaded(paper: str) -> str:
    """Every other line is darker, so that each reads as a card."""
    return Color.parse(paper).darken(0.06).hex
