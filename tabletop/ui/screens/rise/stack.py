"""The stack, newest first, and the coin of a toss."""

from textual.geometry import Region

from tabletop.engine.text import Text, player, verbatim
from tabletop.games.rise.view.views import ItemView, RiseView
from tabletop.ui.canvas import HEAVY, THIN, Pen, clip, fit
from tabletop.ui.frame import Frame
from tabletop.ui.screens.rise.faces import put_runs, signs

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

    items = list(enumerate(view.stack, 1))[::-1]
    focus = next((place for place, (_, item) in enumerate(items) if item.subject == frame.cursor), 0)
    room = (inside.height - 1) // 2
    first = max(0, min(focus - room + 2, len(items) - room))
    shown, y = items[first : first + room], inside.y
    for number, item in shown:
        y = _draw_item(frame, Region(inside.x, y, inside.width, (inside.height - 1) // len(shown)), number, item)
    if hidden := len(items) - len(shown):
        canvas.put(inside.x, inside.bottom - 1, say("rise.board.more", n=hidden), Pen(palette.faint))
        for place, row in ((first - 1, area.y), (first + room, inside.bottom - 1)):
            if 0 <= place < len(items):  # Going to it scrolls the stack.
                canvas.spots[items[place][1].subject] = Region(inside.x, row, inside.width, 1)
                canvas.out_of_view.add(items[place][1].subject)
    elif view.waiting:
        canvas.put(inside.x, inside.bottom - 1, say("rise.board.waiting", n=view.waiting), Pen(palette.faint))


def _draw_item(frame: Frame[RiseView], area: Region, number: int, item: ItemView) -> int:
    """Its name, its target, and what it does if there is room. Returns the next row."""
    palette, say, view = frame.palette, frame.say, frame.scene.view
    index = f"[{number}]" if item.subject in frame.lit else f"{number}."
    name = (say(item.name), frame.seat_pen(item.seat, reverse=item.subject == frame.cursor))
    put_runs(frame, area.x, area.y, area.right, [(index, Pen(palette.lit, bold=True)), name])
    aim = "" if not item.aimed else f" → {say('rise.board.gone' if item.target is None else item.target.name)}"
    put_runs(frame, area.x + 1, area.y + 1, area.right, [(aim.strip(), Pen(palette.danger, bold=True))])
    whose = (f"({say(player(item.seat))})", Pen(palette.faint))
    put_runs(frame, area.x + 1 + len(aim), area.y + 1, area.right, [whose])
    does = signs(frame, " ".join(map(say, _what_it_does(view, item)))) if area.height > 2 else ""
    lines = fit(does, area.width - 1, area.height - 2) if does else []
    for y, line in enumerate(lines, area.y + 2):
        frame.canvas.put(area.x + 1, y, line, Pen(palette.ink))
    frame.canvas.spots[item.subject] = Region(area.x, area.y, area.width, 2 + len(lines))
    return area.y + 2 + len(lines)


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
