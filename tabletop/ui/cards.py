"""Cards as every game draws them: their borders, and rows and trays that never cut one off unseen."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from textual.geometry import Region, Size

from tabletop.actions import TableAction
from tabletop.engine.events import Subject
from tabletop.ui.canvas import DOUBLE, HEAVY, THIN, Pen, clip
from tabletop.ui.chrome import draw_hand_over, link_to
from tabletop.ui.frame import Frame

TARGET = "◎"
_NARROWEST = 5
"""Columns left showing of an overlapped card: its border, and four of its face."""
_MARKER_WIDTH = 3

Badge = tuple[str, str]
"""A glyph on a card's border, and its colour."""


def card_box(
    frame: Frame[Any],
    area: Region,
    subject: Subject | None,
    paper: str,
    badges: Sequence[Badge] = (),
    *,
    top: bool = True,
    bottom: bool = True,
) -> Region:
    """Draws a blank card and returns its face. The border's shape says all that its colour does."""
    palette, canvas = frame.palette, frame.canvas
    strokes, pen = THIN, Pen(palette.line)
    if subject is not None:
        canvas.spots[subject] = area
        if subject in frame.drafted:
            strokes, pen = HEAVY, Pen(palette.good, bold=True)
            badges = [("✓", palette.good), *badges]
        elif subject in frame.lit:
            strokes, pen = HEAVY, Pen(palette.lit)
        if subject in frame.marked:
            pen = Pen(palette.mark, bold=True)
            badges = [*badges, ("✦", palette.mark)]
        if subject in frame.targets:
            pen = Pen(palette.danger, bold=True)
            badges = [(TARGET, palette.danger), *badges]
        if subject == frame.cursor:
            strokes, pen = DOUBLE, Pen(palette.cursor, bold=True)
    face = canvas.box(area, strokes, pen, frame.felt, top=top, bottom=bottom)
    canvas.fill(face, paper, pen=Pen(palette.print_ink))
    for x, (glyph, colour) in zip(face.column_range, badges, strict=False):
        canvas.put(x, area.y if top else face.bottom, glyph, Pen(colour, bold=True))
    return face


class Columns(NamedTuple):
    """Where the cards of a row go: spaced if there is room, else overlapped, else scrolled."""

    area: Region
    first: int
    xs: list[int]

    def shown(self) -> list[tuple[int, int]]:
        """Each column that is in view, and its x."""
        return list(enumerate(self.xs, self.first))


def columns(
    frame: Frame[Any], zone: str, area: Region, width: int, count: int, focus: int | None, narrowest: int = _NARROWEST
) -> Columns:
    """Lay out `count` cards of `width` in a row, scrolled so that the column `focus` is in view.

    At least `narrowest` columns of each are left showing.
    """
    stride = min(width + 1, (area.width - width) // max(count - 1, 1))
    if stride >= narrowest or count == 1:
        return Columns(area, 0, [area.x + stride * column for column in range(count)])
    room = max(1, (area.width - 2 * _MARKER_WIDTH - width) // narrowest + 1)
    first = _scroll(frame, zone, count, room, focus)
    return Columns(area, first, [area.x + _MARKER_WIDTH + narrowest * column for column in range(room)])


def draw_row(
    frame: Frame[Any],
    layout: Columns,
    y: int,
    size: Size,
    subjects: Sequence[Subject | None],
    draw: Callable[[int, Region], None],
) -> None:
    """Calls `draw` for each column in view that has a subject, and says how many more lie to each side."""
    shown = [(column, x) for column, x in layout.shown() if column < len(subjects) and subjects[column] is not None]
    for column, x in shown:
        draw(column, Region(x, y, *size))
    for column, x in shown:
        if subjects[column] == frame.cursor:  # Lifted above its neighbour.
            draw(column, Region(x, y, *size))
    before = [subject for subject in subjects[: layout.first] if subject is not None]
    after = [subject for subject in subjects[layout.first + len(layout.xs) :] if subject is not None]
    if before:
        _marker(frame, Region(layout.area.x, y, _MARKER_WIDTH, size.height), f"‹{len(before)}", before[-1])
    if after:
        _marker(
            frame, Region(layout.area.right - _MARKER_WIDTH, y, _MARKER_WIDTH, size.height), f"{len(after)}›", after[0]
        )


def draw_covered_hand(
    frame: Frame[Any],
    area: Region,
    seat: int,
    cards: int,
    width: int,
    draw_back: Callable[[Region], None],
    *,
    makes_way: bool = False,
) -> None:
    """As many backs as fit, since the player's bar has the count. A click uncovers the hand of the one who is asked.

    If it `makes_way` for the news, a hand-over is left to the footer.
    """
    count = min(cards, (area.width - width) // _NARROWEST + 1)
    for _, x in columns(frame, f"hand-{seat}", area, width, count, None).shown():
        draw_back(Region(x, area.y, width, area.height))
    scene = frame.scene
    if scene.offers_to_uncover and scene.seat == seat:
        frame.canvas.links[link_to(TableAction.HAND)] = area
    if scene.handing_over and scene.seat == seat and not makes_way:
        draw_hand_over(frame, area, seat)
    else:
        frame.spare.append(area)


def draw_tray(
    frame: Frame[Any],
    area: Region,
    title: str,
    size: Size,
    subjects: Sequence[Subject],
    draw: Callable[[int, Region], None],
    *,
    closable: bool = False,
) -> None:
    """A pile spread out over the board, in rows that scroll with the cursor. If `closable`, its title closes it."""
    canvas, palette = frame.canvas, frame.palette
    if closable:
        canvas.links[link_to(TableAction.BACK)] = Region(area.x, area.y, area.width - _MARKER_WIDTH - 1, 1)
    canvas.fill(area, frame.felt)
    canvas.put(area.x, area.y, "─" * area.width, Pen(palette.line))
    canvas.put(area.x + 1, area.y, clip(f" {title} ", area.width - 2), Pen(palette.ink, bold=True))
    across, down = max(1, (area.width - _MARKER_WIDTH - 1) // size.width), max(1, (area.height - 1) // size.height)
    focus = subjects.index(frame.cursor) // across if frame.cursor in subjects else None
    first = across * _scroll(frame, "tray", -(-len(subjects) // across), down, focus)
    last = min(first + across * down, len(subjects))
    for index in range(first, last):
        row, column = divmod(index - first, across)
        draw(index, Region(area.x + column * size.width, area.y + 1 + row * size.height, *size))

    # The cursor leaves the top and bottom rows by way of markers, and reaching one scrolls the tray.
    right, column = area.right - _MARKER_WIDTH, subjects.index(frame.cursor) % across if frame.cursor in subjects else 0
    if first:
        _marker(frame, Region(right, area.y, _MARKER_WIDTH, 1), f"▲{first}", subjects[first - across + column])
    if last < len(subjects):
        below = subjects[min(last + column, len(subjects) - 1)]
        _marker(frame, Region(right, area.bottom - 1, _MARKER_WIDTH, 1), f"▼{len(subjects) - last}", below)


def _scroll(frame: Frame[Any], zone: str, count: int, room: int, focus: int | None) -> int:
    first = frame.scroll.get(zone, 0)
    if focus is not None:
        first = min(max(first, focus - room + 1), focus)
    frame.scroll[zone] = first = max(0, min(first, count - room))
    return first


def _marker(frame: Frame[Any], area: Region, label: str, nearest: Subject) -> None:
    """Draw a marker for the cards out of view. The cursor on it points at the nearest of them."""
    frame.canvas.centre(area, area.y + (area.height - 1) // 2, label, Pen(frame.palette.ink, bold=True), frame.felt)
    frame.canvas.spots[nearest] = area
    frame.canvas.out_of_view.add(nearest)
