"""The two battle lines, with each blocker across from its attacker."""

from collections.abc import Sequence
from itertools import zip_longest

from textual.geometry import Region, Size

from tabletop.games.duelo.terms import Stage
from tabletop.games.duelo.view.previews import Prediction
from tabletop.games.duelo.view.views import AttackView, DuelView, FighterView
from tabletop.ui.canvas import Pen
from tabletop.ui.cards import Badge, draw_row
from tabletop.ui.frame import Frame
from tabletop.ui.screens.duelo.faces import draw_card, least_width
from tabletop.ui.screens.duelo.rows import Row, spread

_SHORTEST_RULE = 22

Line = list[int | None]
"""The id of the card in each column, or None for a gap."""


def line_up(view: DuelView, attacks: Sequence[AttackView]) -> tuple[Line, Line]:
    """Each seat's line. The fights come first, with a column for each blocker, and then the other cards."""
    attacking: Line = []
    blocking: Line = []
    for attack in attacks if view.attacks else ():
        for attacker, blocker in zip_longest([attack.attacker], attack.blockers):
            attacking.append(attacker)
            blocking.append(blocker)
    lines = (attacking, blocking) if view.active == 0 else (blocking, attacking)
    for line, side in zip(lines, view.players, strict=True):
        line += [card.id for card in side.line if card.id not in line]
    return lines


def draw_lines(frame: Frame[DuelView], area: Region, size: Size, near: int, prediction: Prediction) -> Region:
    """`near` is the seat at the bottom. Returns the room that is left to the right of the cards."""
    view = frame.scene.view
    fighters, lines = view.fighters, line_up(view, prediction.attacks)
    focus = next(
        (line.index(frame.cursor) for line in lines if frame.cursor in line and frame.cursor is not None), None
    )
    needs = [
        max(least_width(frame, fighters[id], size.height) for id in column if id is not None)
        for column in zip_longest(*lines)
    ]
    row = spread(frame, "lines", area, needs, size.width, focus)
    middle = area.y + area.height // 2
    used = area.width if frame.has_sidebar else min(area.width, max(row.right - area.x, _SHORTEST_RULE))
    frame.canvas.put(area.x, middle, "─" * used, Pen(frame.palette.line))
    _draw_attacks(frame, row, middle, lines[view.active], prediction, "▲" if view.active == near else "▼")

    for seat, line in enumerate(lines):

        def draw(column: int, place: Region, line: Line = line) -> None:
            card = fighters[line[column] or 0]
            draw_card(frame, row.fitted(column, place), card, _badges(frame, card, prediction), dull=card.tapped)

        draw_row(frame, row.columns, middle + 1 if seat == near else middle - size.height, size, line, draw)
    fighting = [id for attack in view.attacks for id in (attack.attacker, *attack.blockers)]
    frame.needed += filter(None, map(frame.canvas.place_of, fighting))
    return area.shrink((0, 0, 0, used))


def _draw_attacks(frame: Frame[DuelView], row: Row, y: int, line: Line, prediction: Prediction, arrow: str) -> None:
    """Between the battle lines, an arrow marks an attack that gets through, and a bar one that is blocked."""
    canvas, xs = frame.canvas, dict(row.columns.shown())
    for attack in prediction.attacks:
        first = line.index(attack.attacker)
        spanned = [column for column in range(first, first + max(1, len(attack.blockers))) if column in xs]
        if not spanned:
            continue
        span = Region.from_corners(xs[spanned[0]] + 1, y, xs[spanned[-1]] + row.widths[spanned[-1]] - 1, y + 1)
        if attack.blocked:
            canvas.put(span.x, y, "╳".center(span.width, "━"), Pen(frame.palette.ink, bold=True))
        else:
            damage = frame.scene.view.fighters[attack.attacker].attack
            label = f"{arrow}{damage}"
            canvas.centre(span, y, label.center(min(span.width, len(label) + 2)), Pen(frame.palette.danger, bold=True))


def _badges(frame: Frame[DuelView], card: FighterView, prediction: Prediction) -> list[Badge]:
    palette = frame.palette
    badges = (
        (card.id in prediction.dying, "✗", palette.danger),
        (card.id in prediction.at_risk, "?", palette.danger),
        (card.tapped, "↷", palette.ink),
        (card.sick and frame.scene.view.stage is not Stage.OVER, "z", palette.ink),
        (card.is_held, "⇄", palette.ink),
    )
    return [(glyph, colour) for applies, glyph, colour in badges if applies]
