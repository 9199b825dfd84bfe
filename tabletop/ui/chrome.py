"""What surrounds every game's board: the prompt, the buttons, the keys, the log and the inspector."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from rich.cells import cell_len
from textual.geometry import Region

from tabletop.actions import TableAction
from tabletop.engine.events import Subject
from tabletop.engine.rules import Sheet
from tabletop.engine.text import Text, player
from tabletop.engine.translator import Translator
from tabletop.ui.canvas import THIN, Canvas, Pen, clip, fit, wrap
from tabletop.ui.frame import Frame
from tabletop.ui.palette import Palette

FOOTER_HEIGHT = 5
_INSPECTOR_HEIGHT, _LEAST_LOG_HEIGHT = 12, 6
KEY = "key:"
"""A subject that starts with this presses the key that follows."""
KeyBar = tuple[tuple[TableAction, str], ...]
"""Each action to list, and the catalogue that words it."""


def link_to(action: TableAction) -> str:
    """The subject that presses the key of `action` when it is chosen."""
    return f"{KEY}{action.value.key}"


class Button(NamedTuple):
    subject: str
    key: str
    """The name of its key, as it is shown."""
    label: Text
    main: bool = True
    follows_cursor: bool = False
    """It is about what the cursor is on, so the cursor does not go to it."""


class Remark(NamedTuple):
    text: str
    warning: bool = False
    card: str = ""
    """The card under the cursor, whole, if its face is abridged."""


def draw_footer(
    frame: Frame[Any],
    area: Region,
    prompt: str,
    remark: Remark,
    buttons: Sequence[Button],
    keys: KeyBar,
) -> Remark:
    """Draw, from the bottom up: the key bar, the buttons, the prompt and, in the lines that are left, the remark.

    Returns the part of the remark for which there was no room.
    """
    canvas, palette = frame.canvas, frame.palette
    area = area.shrink((0, 1, 0, 1))
    _draw_keys(frame, area.bottom - 1, keys)
    y = _draw_buttons(frame, area, area.bottom - 2, buttons)

    scene = frame.scene
    asks_a_player = scene.announcement is None and scene.caption is None and not scene.is_pause
    seat = scene.seat if asks_a_player else None
    name = "" if seat is None else f" {frame.say(player(seat))} "
    indent = cell_len(name) + bool(name)
    lines = fit(prompt, area.width - indent, max(1, y - area.y))
    y -= len(lines)
    pen = Pen(palette.ink, bold=True) if seat is None else frame.seat_pen(seat)
    canvas.put(area.x, y, name, pen._replace(reverse=True))
    for row, line in enumerate(lines, y):
        canvas.put(area.x + indent, row, line, pen)

    pen = Pen(palette.danger, bold=True) if remark.warning else Pen(palette.ink)
    left_over, lines = remark._replace(text="", card=""), list(wrap(f"{remark.card} {remark.text}", area.width))
    if len(lines) > y - area.y:
        left_over, lines = remark._replace(text=""), list(wrap(remark.text, area.width))
    if len(lines) > y - area.y:
        left_over, lines = remark, []
    for row, line in enumerate(lines, area.y):
        canvas.put(area.x, row, line, pen)
    return left_over


def _draw_buttons(frame: Frame[Any], area: Region, bottom: int, buttons: Sequence[Button]) -> int:
    """Draw the buttons in as many rows as they need, and return the top one."""
    rows: list[list[tuple[Button, str]]] = [[]]
    used = 0
    for button in buttons:
        label = clip(f"[{button.key} {frame.say(button.label)}]", area.width)
        if used + cell_len(label) > area.width:
            rows.append([])
            used = 0
        rows[-1].append((button, label))
        used += cell_len(label) + 1
    top = bottom - len(rows) + 1
    for y, row in enumerate(rows, top):
        x = area.x
        for button, label in row:
            here = button.subject == frame.cursor
            pen = Pen(frame.palette.lit if button.main else frame.palette.ink, bold=here, reverse=here)
            end = frame.canvas.put(x, y, label, pen, frame.palette.background)
            reachable = frame.canvas.links if button.follows_cursor else frame.canvas.spots
            reachable[button.subject] = Region(x, y, end - x, 1)
            x = end + 1
    return top


def _draw_keys(frame: Frame[Any], y: int, keys: KeyBar) -> None:
    canvas, palette = frame.canvas, frame.palette
    bar = _key_bar(keys, frame.say.lang, canvas.region.width, palette.panel, palette.ink, palette.faint)
    canvas.glyphs[y][:], canvas.pens[y][:], canvas.papers[y][:] = bar.glyphs[0], bar.pens[0], bar.papers[0]
    canvas.links |= {subject: Region(x, y, width, 1) for subject, (x, _, width, _) in bar.links.items()}


@lru_cache(maxsize=64)
def _key_bar(keys: KeyBar, lang: str, width: int, paper: str, ink: str, faint: str) -> Canvas:
    bar, say = Canvas(width, 1, paper), Translator(lang)
    length = "long" if width >= 140 or len(keys) <= 4 else "short"
    labels = {action: say(f"{book}.keys.{length}.{action.id}").partition(" ") for action, book in keys}
    if sum(cell_len("".join(label)) + 1 for label in labels.values()) > width + 1:
        labels.pop(TableAction.INSPECT, None)  # The footer gives the card under the cursor anyway.
    needed = sum(cell_len("".join(label)) for label in labels.values())
    gap = max(1, min(3, (width - 2 - needed) // (len(labels) - 1)))
    x = 1 if needed + gap * (len(labels) - 1) < width else 0
    for action, (name, _, does) in labels.items():
        end = bar.put(x, 0, name, Pen(ink, bold=True))
        end = bar.put(end, 0, f" {does}", Pen(faint))
        bar.links[link_to(action)] = Region(x, 0, end - x, 1)
        x = end + gap
    return bar


def draw_log(frame: Frame[Any], area: Region) -> None:
    """The latest lines. A bar marks those that are news to the player at the keyboard."""
    canvas, palette = frame.canvas, frame.palette
    canvas.links[link_to(TableAction.LOG)] = area
    if not frame.has_sidebar:
        frame.spare.append(area)
    rows: list[tuple[str, Pen, bool]] = []
    unseen = 0
    for index, line in enumerate(frame.log):
        pen = Pen(palette.ink if line.is_news or not index else palette.faint, bold=line.heading)
        indent = "  " * line.indented
        wrapped = [indent + row for row in fit(line.text, area.width - 1 - len(indent), area.height - 1)]
        more_news = any(older.is_news for older in frame.log[index + 1 : index + 2])
        if len(rows) + len(wrapped) > area.height - more_news:
            unseen = sum(older.is_news for older in frame.log[index:])
            break
        rows[:0] = [(text, pen, line.is_news) for text in wrapped]
    if unseen:
        rows.insert(0, (clip(frame.say("app.table.more-news", n=unseen), area.width - 1), Pen(palette.lit), True))
    for y, (text, pen, news) in enumerate(rows, area.y):
        canvas.put(area.x, y, "▌" if news else " ", Pen(palette.mark))
        canvas.put(area.x + 1, y, text, pen)


def draw_sidebar(frame: Frame[Any], area: Region, sheet: Sheet | None, draw_news: Callable[[Region], Region]) -> None:
    """The inspector, which grows to hold its card; then the news, which returns the room that it left; then the log."""
    canvas, palette, say = frame.canvas, frame.palette, frame.say
    title = say("app.table.inspector" if sheet is None else sheet.title)
    lines = (
        [(say("app.table.inspector-empty"), palette.faint)] if sheet is None else coloured_lines(sheet, say, palette)
    )
    if cell_len(title) > area.width - 6:
        title, lines = say("app.table.inspector"), [(title, palette.lit), *lines]
    rows = [(row, ink) for line, ink in lines for row in wrap(line, area.width - 4)]
    height = min(max(min(_INSPECTOR_HEIGHT, area.height // 2), len(rows) + 2), area.height)

    above_log = min(height, area.height - _LEAST_LOG_HEIGHT)
    below = draw_news(area.shrink((above_log, 0, _LEAST_LOG_HEIGHT, 0))).grow((0, 0, _LEAST_LOG_HEIGHT, 0))
    draw_log(frame, draw_panel(canvas, palette, below, say("app.table.log")))

    upper = area.split_horizontal(height)[0]
    canvas.fill(upper, palette.background)
    inside = draw_panel(canvas, palette, upper, title)
    if len(rows) > inside.height:
        rows[inside.height - 1 :] = [(say("app.table.inspector-more"), palette.lit)]
    for y, (row, ink) in enumerate(rows, inside.y):
        canvas.put(inside.x + 1, y, row, Pen(ink))
    canvas.links[link_to(TableAction.INSPECT)] = upper


def coloured_lines(sheet: Sheet, say: Translator, palette: Palette) -> list[tuple[str, str]]:
    """Each line of an inspector's sheet, with its colour. A line that starts with an arrow applies now, and is lit."""
    inks = {place: palette.colour("blue") if tone == "blue" else palette.danger for place, tone in sheet.tones.items()}
    return [
        (line, inks.get(place, palette.lit if line.startswith("▶") else palette.ink))
        for place, line in enumerate(map(say, sheet.lines))
    ]


def draw_panel(canvas: Canvas, palette: Palette, area: Region, title: str) -> Region:
    inside = canvas.box(area, THIN, Pen(palette.line), palette.background)
    canvas.put(inside.x + 1, area.y, clip(f" {title} ", inside.width - 2), Pen(palette.ink, bold=True))
    return inside


def draw_move_letters(frame: Frame[Any], marks: Mapping[Subject, str]) -> None:
    """Each goes after the mark on its card's edge, or else in the mark's place or a blank corner."""
    canvas, pen = frame.canvas, Pen(frame.palette.mark, bold=True, reverse=True)
    for subject, letter in marks.items():
        area = (canvas.place_of(subject) or Region()).intersection(canvas.region)
        starred = [(x, y) for y in area.line_range for x in area.column_range if canvas.glyphs[y][x] == "✦"]
        for x, y in starred[:1]:
            has_room = "".join(canvas.glyphs[y][x + 1 : x + 2]) in ("─", "━", "═", " ")
            canvas.put(x + has_room, y, letter, pen, frame.palette.background)
        if area and not starred and isinstance(subject, int) and canvas.glyphs[area.y][area.x] in " ›·[":
            canvas.put(area.x, area.y, letter, pen, frame.palette.background)


def draw_hand_over(frame: Frame[Any], area: Region, seat: int) -> None:
    draw_announcement(frame, area, [frame.say("app.table.hand-over", player=player(seat))], frame.seat_pen(seat))


def draw_announcement(frame: Frame[Any], area: Region, lines: Sequence[str], pen: Pen) -> Region:
    """Draw `lines` in a box in the middle of `area`, and return the box."""
    rows = [row for line in lines for row in wrap(line, area.width - 6)][: area.height - 2]
    width, height = max(map(cell_len, rows)) + 6, len(rows) + 2
    plate = Region(area.x + (area.width - width) // 2, area.y + (area.height - height) // 2, width, height)
    frame.canvas.fill(plate, frame.palette.background)
    frame.needed.append(plate)
    inside = frame.canvas.box(plate, THIN, pen, frame.palette.background)
    for y, row in enumerate(rows, inside.y):
        frame.canvas.centre(inside, y, row, pen)
    return plate
