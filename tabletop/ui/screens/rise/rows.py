"""Cards in a zone. Identical ones share a place, each is as wide as it needs, and a crowd wraps and then scrolls."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import NamedTuple, TypeVar

from rich.cells import set_cell_size
from textual.geometry import Region

from tabletop.games.rise.view.views import CardView, RiseView
from tabletop.ui.canvas import Pen, wrap
from tabletop.ui.cards import card_box
from tabletop.ui.frame import Frame
from tabletop.ui.screens.rise.emblems import EMBLEM
from tabletop.ui.screens.rise.faces import Face, Shape, Widths, body_of, widths_of
from tabletop.ui.screens.rise.runs import put_line

C = TypeVar("C", bound=CardView)

_BANDS = {
    "sugarworks": "#f6c3d6",
    "powder-yard": "#f7bd8e",
    "undercroft": "#c5d6a8",
    "gatehouse": "#e3cf8f",
    "belvedere": "#b4dcf0",
    "stair": "#d9d2e6",
}
_TILTED_PAPER = "#b9c3de"
_BACK, _BACK_PATTERN = "#2e2459", "#6552b3"
_MARKER = 3
_LOWEST = 2
"""The rows of the lowest card: its name, and its figures."""


class Slot(NamedTuple):
    """A card, or several that are alike."""

    ids: tuple[int, ...]
    face: Face

    def front(self, frame: Frame[RiseView]) -> int:
        """The one that stands for them all."""
        return next((id for id in self.ids if id == frame.cursor), self.ids[0])


class Placed(NamedTuple):
    slot: Slot
    area: Region
    shape: Shape


class Zone(NamedTuple):
    name: str
    area: Region
    pages: list[list[Placed]]


def alike(cards: Iterable[C], key: Callable[[C], Hashable]) -> list[list[C]]:
    """The cards in groups with the same key, each where its first card was."""
    groups: dict[Hashable, list[C]] = {}
    for card in cards:
        groups.setdefault(key(card), []).append(card)
    return list(groups.values())


def share_out(needs: Sequence[Widths], room: int) -> list[int]:
    """Every card gets its name; then, cheapest first, its keywords, its text, and air around that."""
    widths = [min(need.name, room) for need in needs]

    def widen(wanted: Sequence[int]) -> None:
        for index in sorted(range(len(needs)), key=lambda index: wanted[index] - widths[index]):
            if sum(widths) - widths[index] + wanted[index] <= room:
                widths[index] = max(widths[index], wanted[index])

    widen([need.keywords for need in needs])
    widen([need.whole for need in needs])
    if cut := [index for index, need in enumerate(needs) if widths[index] < need.whole]:
        more = (room - sum(widths)) // len(cut)
        return [width + more * (index in cut) for index, width in enumerate(widths)]
    widen([need.airy for need in needs])
    return widths


def in_a_row(slots: Sequence[Slot | None], widths: Sequence[int], x: int, y: int, shape: Shape) -> list[Placed]:
    row = []
    for slot, width in zip(slots, widths, strict=True):
        if slot is not None:
            row.append(Placed(slot, Region(x, y, width, shape.height), shape))
        x += width
    return row


def lay_out(name: str, slots: Sequence[Slot], area: Region, *, tucked: bool = False) -> Zone:
    """In one row if the names fit, or else in as few lower rows as they need, or else in pages of those."""
    shapes = [Shape(area.height, tucked)]
    shapes += (Shape(area.height // rows, tucked=True) for rows in range(2, area.height // _LOWEST + 1))
    for shape in shapes:
        down, rows = area.height // shape.height, _wrapped(slots, shape, area.width)
        if len(rows) <= down:
            return Zone(name, area, [_page(_evened(slots, shape, area.width, len(rows)), area, shape)])
    inner = area.shrink((0, _MARKER, 0, _MARKER))
    rows = _wrapped(slots, shape, inner.width)
    return Zone(name, area, [_page(rows[first : first + down], inner, shape) for first in range(0, len(rows), down)])


def _wrapped(slots: Sequence[Slot], shape: Shape, room: int) -> list[list[Slot]]:
    rows: list[list[Slot]] = []
    left = 0
    for slot in slots:
        if (width := widths_of(slot.face, shape).name) > left:
            rows.append([])
            left = room
        rows[-1].append(slot)
        left -= width
    return rows


def _evened(slots: Sequence[Slot], shape: Shape, room: int, count: int) -> list[list[Slot]]:
    """In `count` rows of much the same length, so that each has some room to share out."""
    even = sum(widths_of(slot.face, shape).name for slot in slots) // max(1, count)
    tries = (_wrapped(slots, shape, width) for width in range(min(even, room), room + 1))
    return next(rows for rows in tries if len(rows) <= count)


def _page(rows: Sequence[Sequence[Slot]], area: Region, shape: Shape) -> list[Placed]:
    page = []
    for number, row in enumerate(rows):
        widths = share_out([widths_of(slot.face, shape) for slot in row], area.width)
        page += in_a_row(row, widths, area.x, area.y + number * shape.height, shape)
    return page


def draw_zone(frame: Frame[RiseView], zone: Zone, wanted: Iterable[object] = ()) -> None:
    """The page with the cursor, or else with a card that is `wanted`, and how many cards lie to each side of it."""
    ids = [[id for placed in page for id in placed.slot.ids] for page in zone.pages]
    sought = (number for id in (frame.cursor, *wanted) for number, page in enumerate(ids) if id in page)
    frame.scroll[zone.name] = shown = next(sought, min(frame.scroll.get(zone.name, 0), len(ids) - 1))
    for slot, area, shape in zone.pages[shown]:
        draw_card(frame, slot.front(frame), slot.face, area, shape)
    x, y, width, height = zone.area
    if before := sum(map(len, ids[:shown])):
        _draw_marker(frame, Region(x, y, _MARKER, height), f"‹{before}", zone.pages[shown - 1][-1].slot.ids[0])
    if after := sum(map(len, ids[shown + 1 :])):
        _draw_marker(frame, Region(x + width - _MARKER, y, _MARKER, height), f"{after}›", ids[shown + 1][0])


def _draw_marker(frame: Frame[RiseView], area: Region, label: str, nearest: int) -> None:
    frame.canvas.centre(area, area.y + (area.height - 1) // 2, label, Pen(frame.palette.ink, bold=True), frame.felt)
    frame.canvas.spots[nearest] = area
    frame.canvas.out_of_view.add(nearest)


def draw_card(frame: Frame[RiseView], id: int, face: Face, area: Region, shape: Shape) -> None:
    """A tilted card has slanting sides and a blue cast. One that cannot be played now is grey."""
    canvas, palette = frame.canvas, frame.palette
    paper = palette.dull_paper if face.dull else _TILTED_PAPER if face.tilted else palette.paper
    inside = card_box(frame, area, id, paper, bottom=not shape.tucked)
    name = set_cell_size(wrap(face.name, inside.width)[0], inside.width)
    title = Pen(palette.print_ink, bold=True, reverse=id == frame.cursor)
    canvas.put(inside.x, area.y, name, title, paper if face.dull else _BANDS[face.landing])
    if id in frame.drafted:
        canvas.put(area.x, area.y, "✓", Pen(palette.good, bold=True))
    if id in frame.marked:
        canvas.put(inside.right, area.y, "✦", Pen(palette.mark, bold=True))
    if face.tilted and id not in frame.lit and id != frame.cursor:
        for y in inside.line_range:
            canvas.put(area.x, y, "╱", Pen(palette.line))
            canvas.put(inside.right, y, "╱", Pen(palette.line))

    body = body_of(face, shape, area.width)
    for y, line in enumerate(body.lines, inside.y):
        put_line(frame, inside.x, y, line)
    if face.emblem is not None and (blank := inside.height - len(body.lines)) >= EMBLEM.height:
        top = inside.bottom - (blank + EMBLEM.height) // 2
        for y, row in enumerate(face.emblem.rows, top):
            canvas.centre(inside, y, row, Pen(face.emblem.colour))
    if not shape.tucked:
        end = put_line(frame, inside.x, inside.bottom, face.badges, gap=0)
        if face.tilted and end + len(word := frame.say("rise.board.tilted")) < inside.right:
            canvas.put(end, inside.bottom, f" {word}", Pen(palette.ink))


def draw_back(frame: Frame[RiseView], area: Region) -> None:
    face = card_box(frame, area, None, _BACK, bottom=False)
    for step, y in enumerate(reversed(face.line_range)):  # A flight of stairs.
        run = min(face.width, step * face.width // face.height)
        frame.canvas.put(face.x + run, y, "░" * (face.width - run), Pen(_BACK_PATTERN))
