"""Cards in rows, each with how many the deck holds, and the one under the cursor in full."""

from typing import Any

from textual.geometry import Region, Size

from tabletop.engine.building.bench import Bench
from tabletop.engine.decks import Listing
from tabletop.ui.canvas import Pen, wrap
from tabletop.ui.chrome import KEY
from tabletop.ui.screens.decks.cursor import Cursor
from tabletop.ui.screens.decks.drawn import Board, DrawnScreen, draw_rule, put_rows, rows_of, run_together

MORE, FEWER, PAGE = "more:", "fewer:", "page:"
"""What the subjects of a card's buttons start with, and the scrollbar's. A card's own is its place."""
_SMALL, _LARGE = Size(18, 5), Size(25, 8)
"""The least for a card, with few rows and with many."""
_MANY_ROWS = 24


def card_size(room: Size) -> Size:
    """The same for all, so that whole cards fill `room` but for the scrollbar's column."""
    least, width = _LARGE if room.height >= _MANY_ROWS else _SMALL, room.width - 1
    return Size(width // (width // least.width), room.height // (room.height // least.height))


def draw_gallery(screen: DrawnScreen[Any], frame: Board, area: Region, size: Size, cards: Cursor[str]) -> None:
    """A card that the deck cannot take, and does not hold, is grey."""
    bench, (width, height) = screen.bench, size
    frame.canvas.fill(area, frame.felt)
    across, down = (area.width - 1) // width, area.height // height
    for place, key in cards.in_view(across, down):
        row, column = divmod(place - cards.top * across, across)
        card = Region(area.x + column * width, area.y + row * height, width, height)
        is_barred = bench.objection(key) is not None
        screen.draw_card(frame, card, place, key, dull=is_barred and not bench.copies(key))
        _draw_copies(frame, card, place, bench, key, is_full=is_barred)
    _draw_scrollbar(frame, Region(area.right - 1, area.y, 1, area.height), cards)
    if not cards.items:
        frame.canvas.centre(area, area.y + area.height // 2, frame.say("builder.nothing"), Pen(frame.palette.ink))


def _draw_copies(frame: Board, card: Region, place: int, bench: Bench, key: str, *, is_full: bool) -> None:
    """On its bottom edge, between the buttons that change it. In a pool, it says out of how many."""
    canvas, palette, copies, y = frame.canvas, frame.palette, bench.copies(key), card.bottom - 1
    count = f"×{copies}" if bench.pool is None else f"{copies}/{bench.pool.copies.get(key, 0)}"
    parts = [(FEWER, " - ", Pen(palette.ink, bold=True))] * bool(copies)
    if copies or bench.pool is not None:
        parts.append(("", f" {count} ", Pen(palette.good if copies else palette.ink, bool(copies), bool(copies))))
    x = card.x + 1
    for button, label, pen in parts + [(MORE, " + ", Pen(palette.ink, bold=True))] * (not is_full):
        if button:
            canvas.links[f"{button}{place}"] = Region(x, y, len(label), 1)
        x = canvas.put(x, y, label, pen)


def _draw_scrollbar(frame: Board, area: Region, cards: Cursor[str]) -> None:
    if (rows := -(-len(cards.items) // cards.across)) <= cards.down:
        return
    length = max(1, area.height * cards.down // rows)
    start = area.y + round((area.height - length) * cards.top / (rows - cards.down))
    frame.canvas.fill(area, frame.felt, "░", Pen(frame.palette.line))
    frame.canvas.fill(Region(area.x, start, 1, length), frame.felt, "█", Pen(frame.palette.faint))
    frame.canvas.links[f"{PAGE}{-cards.down}"] = Region(area.x, area.y, 1, start - area.y)
    frame.canvas.links[f"{PAGE}{cards.down}"] = Region(area.x, start + length, 1, area.bottom - start - length)


def rows_needed(frame: Board, card: Listing, width: int) -> int:
    """For `draw_in_full` to cut nothing."""
    return 1 + len(wrap(run_together(_lines(frame, card, width)), width - 2))


def _lines(frame: Board, card: Listing, width: int) -> list[str]:
    """With its name, if that is too long for the title."""
    name = frame.say(card.name)
    return [name] * (len(name) > width - 14) + list(map(frame.say, card.lines))


def draw_in_full(frame: Board, area: Region, card: Listing, aside: str = "") -> None:
    """A click on it opens the rules, where the card is whole however long it is."""
    frame.canvas.fill(area, frame.palette.background)
    inside = draw_rule(frame, area, frame.say(card.name), aside).shrink((0, 1, 0, 1))
    put_rows(frame, inside, rows_of(_lines(frame, card, area.width), *inside.size), Pen(frame.palette.ink))
    frame.canvas.links[f"{KEY}?"] = area
