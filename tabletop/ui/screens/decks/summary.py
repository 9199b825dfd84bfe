"""The deck beside the cards: its curve, its counts by type, and its list."""

from collections.abc import Mapping, Sequence

from rich.cells import cell_len
from textual.geometry import Region

from tabletop.engine.building.bench import DEAREST, Bench
from tabletop.engine.building.sieve import cost_label, value_of
from tabletop.engine.decks import Facet, Listing
from tabletop.engine.text import Text
from tabletop.ui.canvas import Pen, clip, wrap
from tabletop.ui.screens.decks.cursor import Cursor
from tabletop.ui.screens.decks.drawn import Board, draw_rule, put_rows, rows_of

ROW, SCROLL, TICK = "row:", "scroll:", "tick:"
"""What the subjects start with of the list's rows, of its title, which turns its pages, and of a filter's values."""
_PLAIN_CHIP, _LEADERS_CHIP, _CHIP_INK = "#5c574e", "#6d2fa3", "#ffffff"


def draw_curve(frame: Board, area: Region, bench: Bench, costs: range) -> None:
    """A bar for each cost, under its count. A click on one filters by that cost."""
    canvas, palette, say, curve = frame.canvas, frame.palette, frame.say, bench.curve()
    priced = [cost for key in bench.cards.elements() if (cost := bench.profile(key).cost) is not None]
    mean = f"{sum(priced) / len(priced):.1f}".replace(".", say("builder.deck.decimal-point")) if priced else ""
    area = draw_rule(frame, area, say(bench.collection.cost_name), mean and say("builder.deck.mean", mean=mean))
    width = min(area.width // len(costs), 7)
    halves, tallest = 2 * (area.height - 2), max([*curve.values(), 1])
    for place, cost in enumerate(costs):
        column = Region(
            area.x + (area.width - width * len(costs) + 1) // 2 + place * width, area.y, width - 1, area.height
        )
        height = -(-curve[cost] * halves // tallest)
        glyphs = ["█"] * (height // 2) + ["." if frame.ascii else "▄"] * (height % 2)
        for y, glyph in enumerate(glyphs, 2):
            canvas.put(column.x, column.bottom - y, glyph * column.width, Pen(palette.seats[0]))
        if curve[cost]:
            canvas.centre(column, column.bottom - 2 - len(glyphs), str(curve[cost]), Pen(palette.ink, bold=True))
        canvas.centre(column, column.bottom - 1, cost_label(cost), Pen(palette.faint))
        canvas.links[f"{TICK}{Facet.COST}:{cost_label(cost)}"] = column


def costs_of(bench: Bench) -> range:
    """The curve's columns."""
    columns = {column for key in bench.listings if (column := bench.column(key)) is not None}
    return range(min(columns, default=0), max(columns, default=DEAREST) + 1)


def draw_types(frame: Board, area: Region, bench: Bench) -> Region:
    """A click on one filters by it. Returns the rows that are left."""
    canvas, palette, x, y = frame.canvas, frame.palette, area.x + 1, area.y
    for type, count in (types := bench.types()):
        name = frame.say(type)
        if x + cell_len(f"{name} {count}") > area.right and x > area.x + 1:
            x, y = area.x + 1, y + 1
        end = canvas.put(canvas.put(x, y, f"{name} ", Pen(palette.faint)), y, str(count), Pen(palette.ink, bold=True))
        canvas.links[f"{TICK}{Facet.TYPE}:{value_of(type)}"] = Region(x, y, end - x, 1)
        x = end + 2
    return area.shrink((y - area.y + bool(types), 0, 0, 0))


def draw_problems(frame: Board, area: Region, problems: Sequence[Text]) -> Region:
    """At the bottom, in up to half of the rows. Returns the rest."""
    lines, width = [f"✗ {frame.say(problem)}" for problem in problems], area.width - 2
    rest, mine = area.split_horizontal(-min(1 + sum(len(wrap(line, width)) for line in lines), area.height // 2))
    inside = draw_rule(frame, mine, frame.say("builder.deck.problems", n=len(problems))).shrink((0, 1, 0, 1))
    put_rows(frame, inside, rows_of(lines, *inside.size), Pen(frame.palette.danger))
    return rest


def draw_list(
    frame: Board, area: Region, bench: Bench, rows: Cursor[str], lacking: Mapping[str, Listing], *, has_cursor: bool
) -> None:
    """A row a card, with its cost in its colour."""
    canvas, palette, say = frame.canvas, frame.palette, frame.say
    shown = rows.in_view(1, area.height - 1)
    brought = {key for leader in bench.deck.cards for key in bench.listings[leader].brings}
    above, below = rows.top, len(rows.items) - rows.top - len(shown)
    more = " ".join(f"{arrow}{count}" for arrow, count in (("▲", above), ("▼", below)) if count)
    inside = draw_rule(frame, area, say("builder.deck.title", n=bench.size), more)
    canvas.links[f"{SCROLL}{len(shown) if below else -above}"] = Region(area.x, area.y, area.width, 1)
    for y, (place, key) in zip(inside.line_range, shown, strict=False):
        card, here = lacking.get(key) or bench.listings[key], has_cursor and place == rows.at
        ink = palette.lit if here else palette.danger if key in lacking else palette.ink
        cost = None if key in lacking else bench.profile(key).cost
        sign = "✗" if key in lacking else "★" if card.leader else " " if cost is None else str(cost)
        chip = card.colour or (_LEADERS_CHIP if card.leader or key in brought else _PLAIN_CHIP)
        x = canvas.put(inside.x, y, sign.center(3), Pen(_CHIP_INK, bold=True), chip)
        pen, count = Pen(ink, bold=card.leader or here, reverse=here), f"×{bench.copies(key)}" * (not card.leader)
        canvas.put(x, y, " " * (inside.right - x), pen)
        right = canvas.put_right(inside.right - 1, y, count, pen)
        canvas.put(x + 1, y, clip(say(card.name), right - x - 1 - bool(count)), pen)
        canvas.spots[f"{ROW}{place}"] = Region(inside.x, y, inside.width, 1)
