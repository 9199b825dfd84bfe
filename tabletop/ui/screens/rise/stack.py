"""The stack, newest first, and the coin of a toss."""

from textual.geometry import Region

from tabletop.engine.text import Text, player, verbatim
from tabletop.games.rise.view.views import ItemView, RiseView
from tabletop.ui.canvas import HEAVY, THIN, Pen, clip
from tabletop.ui.frame import Frame
from tabletop.ui.screens.rise.runs import Line, clipped, flow, put_line, words

_COIN_WIDTH = 15


def draw_stack(frame: Frame[RiseView], area: Region) -> None:
    canvas, palette, say, view = frame.canvas, frame.palette, frame.say, frame.scene.view
    canvas.fill(area, palette.background)
    inside = canvas.box(area, THIN, Pen(palette.lit), palette.background)
    canvas.put(inside.x + 1, area.y, f" {say('rise.board.stack')} {len(view.stack)} ", Pen(palette.lit, bold=True))
    if view.priority is None:
        footing, pen = say("rise.board.resolving"), Pen(palette.ink)
    else:
        footing, pen = say("rise.board.priority", player=player(view.priority)), frame.seat_pen(view.priority)
    canvas.centre(inside, inside.bottom, f" {clip(footing, inside.width - 2)} ", pen)

    items = view.stack[::-1]
    heads = [_head(frame, len(items) - place, item, inside.width) for place, item in enumerate(items)]
    first, last = _in_view(
        heads, next((at for at, item in enumerate(items) if item.subject == frame.cursor), 0), inside
    )
    hidden = len(items) - (last - first)
    y, spare = inside.y, inside.height - bool(hidden or view.waiting) - sum(map(len, heads[first:last]))
    for item, head in zip(items[first:last], heads[first:last], strict=True):
        does = flow(words(" ".join(map(say, _what_it_does(view, item))), Pen(palette.ink)), inside.width)
        if len(does) > spare:
            does = [*does[: spare - 1], clipped(does[spare - 1] + does[spare], inside.width)] if spare > 0 else []
        for row, line in enumerate(head + does, y):
            put_line(frame, inside.x, row, line)
        canvas.spots[item.subject] = Region(inside.x, y, inside.width, len(head + does))
        y, spare = y + len(head + does), spare - len(does)
    if hidden:
        canvas.put(inside.x, inside.bottom - 1, say("rise.board.more", n=hidden), Pen(palette.faint))
        for place, row in ((first - 1, area.y), (last, inside.bottom - 1)):
            if 0 <= place < len(items):  # Going to it scrolls the stack.
                canvas.spots[items[place].subject] = Region(inside.x, row, inside.width, 1)
                canvas.out_of_view.add(items[place].subject)
    elif view.waiting:
        canvas.put(inside.x, inside.bottom - 1, say("rise.board.waiting", n=view.waiting), Pen(palette.faint))


def _in_view(heads: list[list[Line]], focus: int, area: Region) -> tuple[int, int]:
    """The first item in view and the one after the last: as near the top as shows `focus`, with a row to spare."""

    def fit(first: int, last: int) -> bool:
        return sum(map(len, heads[first:last])) < area.height

    first = next((first for first in range(focus) if fit(first, focus + 1)), focus)
    return first, next((last for last in range(len(heads), focus, -1) if fit(first, last)), focus + 1)


def _head(frame: Frame[RiseView], number: int, item: ItemView, width: int) -> list[Line]:
    """Its name and whose it is, and under them its target."""
    palette, say = frame.palette, frame.say
    index = (f"[{number}]" if item.subject in frame.lit else f"{number}.", Pen(palette.lit, bold=True))
    name = words(say(item.name), frame.seat_pen(item.seat, reverse=item.subject == frame.cursor))
    whose = words(f"({say(player(item.seat))})", Pen(palette.faint))
    target = f"→ {say('rise.board.gone' if item.target is None else item.target.name)}" if item.aimed else ""
    target += "" if item.opponent is None else f" → {say(player(item.opponent))}"
    return flow((index, *name, *whose), width) + flow(words(target, Pen(palette.danger, bold=True)), width)


def _what_it_does(view: RiseView, item: ItemView) -> list[Text]:
    card = item.source.printed
    if item.kind != "summon":
        return [] if item.ability is None else [view.writer.ability(item.ability)]
    return [verbatim(f"{card.attack}/{card.defence}.")] * ("fighter" in card.sorts) + view.writer.text(card)


def draw_toss(frame: Frame[RiseView], area: Region) -> None:
    """The coin as it fell, over a tally of the run so far."""
    canvas, palette, tosses = frame.canvas, frame.palette, frame.scene.view.tosses
    pen = Pen(palette.good if tosses[-1] else palette.danger, bold=True)
    coin = Region(area.x + (area.width - _COIN_WIDTH) // 2, area.y + area.height // 2 - 2, _COIN_WIDTH, 5)
    canvas.fill(coin, palette.background)
    face = canvas.box(coin, HEAVY, pen, palette.background)
    canvas.centre(face, face.y, "( ★ )" if tosses[-1] else "(   )", Pen(palette.lit, bold=True))
    canvas.centre(face, face.y + 1, frame.say("rise.board.success" if tosses[-1] else "rise.board.failure"), pen)
    if tosses[1:]:
        canvas.centre(face, face.y + 2, "".join("✓" if won else "✗" for won in tosses[-face.width :]), Pen(palette.ink))
