"""The Battlefield: the Sky beside the Ground, with each blocker across from its attacker where it can be."""

from collections.abc import Sequence
from string import ascii_uppercase

from rich.cells import cell_len
from textual.geometry import Region, Size

from tabletop.engine.events import Subject
from tabletop.games.rise.clash import Fight
from tabletop.games.rise.forecast import Forecast
from tabletop.games.rise.view import ConstantView, RiseView
from tabletop.ui.canvas import Pen
from tabletop.ui.cards import Badge, Columns, columns, draw_row
from tabletop.ui.frame import Frame
from tabletop.ui.screens.rise.faces import draw_card

Row = list[int | None]
"""A card's id in each column, or nothing."""

_SKY = {True: "#1f4468", False: "#c4e2f7"}
"""By whether the theme is dark."""
_EMPTY_SKY = 7
_SLIVER = 5


def line_up(view: RiseView, fights: Sequence[Fight], sky: bool) -> tuple[Row, Row]:
    """One plane, for each seat: the fights, the other fighters, then the rest. Equipment follows its bearer."""
    cards = view.constants
    free = [card for card in cards.values() if card.bearer is None and ("flight" in card.marks) == sky]
    left, borne = {card.id for card in free}, dict[int, list[int]]()
    for card in cards.values():
        if card.bearer is not None:
            borne.setdefault(card.bearer, []).append(card.id)

    def take(id: int | None) -> Row:
        if id is None or id not in left:
            return []
        left.remove(id)
        row = [id]
        for bearer in row:
            row += borne.get(bearer, ())
        return list(row)

    rows: tuple[Row, Row] = ([], [])
    for fight in fights if view.attacks else ():
        if attacker := take(fight.attacker):
            pair = {view.active: attacker, 1 - view.active: take(fight.blocker)}
            for seat, group in pair.items():
                rows[seat].extend(group + [None] * (max(map(len, pair.values())) - len(group)))
    for card in sorted(free, key=lambda card: "fighter" not in card.sorts):
        rows[card.seat].extend(take(card.id))
    return rows


def wanted_width(view: RiseView, fights: Sequence[Fight], card: int) -> int:
    sky, ground = (max(map(len, line_up(view, fights, sky))) for sky in (True, False))
    return max(_EMPTY_SKY, sky * (card + 1)) + 1 + max(1, ground) * (card + 1)


def draw_planes(frame: Frame[RiseView], area: Region, size: Size, near: int, outlook: Forecast) -> None:
    """`near` is the seat at the bottom."""
    view = frame.scene.view
    above, below = (line_up(view, outlook.fights, sky) for sky in (True, False))
    fliers, walkers = max(map(len, above)), max(map(len, below))
    width = _EMPTY_SKY
    if fliers:  # Both planes overlap their cards alike, and each keeps room for one whole card and its markers.
        shared = size.width + (area.width - 2 * size.width - 1) * (fliers - 1) // max(1, fliers + walkers - 2)
        least, most = size.width + min(6, _SLIVER * (fliers - 1)), area.width - size.width - 7
        width = min(fliers * (size.width + 1) - 1, max(least, min(shared, most)))
    sky, ground = area.split_vertical(width)
    frame.canvas.fill(sky, _SKY[frame.palette.dark])
    felt, frame.felt = frame.felt, _SKY[frame.palette.dark]
    _draw_plane(frame, sky, "sky", above, size, near, outlook)
    frame.felt = felt
    for y in ground.line_range:
        frame.canvas.put(ground.x, y, "│", Pen(frame.palette.line))
    _draw_plane(frame, ground.shrink((0, 0, 0, 1)), "ground", below, size, near, outlook)


def _draw_plane(
    frame: Frame[RiseView], area: Region, plane: str, rows: tuple[Row, Row], size: Size, near: int, outlook: Forecast
) -> None:
    canvas, view = frame.canvas, frame.scene.view
    middle, label = area.y + area.height // 2, frame.say(f"rise.board.{plane}")
    focus = next((row.index(frame.cursor) for row in rows if frame.cursor is not None and frame.cursor in row), None)
    layout = columns(frame, plane, area, size.width, max(map(len, rows)), focus)
    canvas.put(area.x, middle, ("~" if plane == "sky" else "─") * area.width, Pen(frame.palette.line))
    canvas.put(area.right - cell_len(label) - 1, middle, label, Pen(frame.palette.faint))
    _draw_attacks(frame, layout, middle, rows[view.active], outlook, "▲" if view.active == near else "▼")
    aimed = targets_of_stack(view)
    for seat, row in enumerate(rows):

        def draw(column: int, place: Region, row: Row = row) -> None:
            card = view.constants[row[column] or 0]
            draw_card(frame, place, card, _badges(frame, card, outlook, aimed), dull=card.tilted)

        draw_row(frame, layout, middle + 1 if seat == near else middle - size.height, size, row, draw)


def targets_of_stack(view: RiseView) -> set[Subject]:
    return {item.target.id for item in view.stack if item.target is not None}


def _letter(view: RiseView, outlook: Forecast, attacker: int) -> str:
    """It stays the same while the fights are played out."""
    attackers = [attack.attacker for attack in view.attacks] or [fight.attacker for fight in outlook.fights]
    return ascii_uppercase[attackers.index(attacker) % len(ascii_uppercase)]


def _draw_attacks(frame: Frame[RiseView], layout: Columns, y: int, row: Row, outlook: Forecast, arrow: str) -> None:
    """On the line between the sides: a cross for a block, and an arrow with the damage that gets through."""
    xs, palette = dict(layout.shown()), frame.palette
    for fight in outlook.fights:
        if fight.attacker in row and (x := xs.get(row.index(fight.attacker))) is not None:
            letter = _letter(frame.scene.view, outlook, fight.attacker)
            x = frame.canvas.put(x + 1, y, letter + "╳" * fight.blocked, Pen(palette.ink, bold=True))
            if fight.attacker in outlook.hits:
                frame.canvas.put(x, y, f"{arrow}{outlook.hits[fight.attacker]}", Pen(palette.danger, bold=True))


def _badges(frame: Frame[RiseView], card: ConstantView, outlook: Forecast, aimed: set[Subject]) -> list[Badge]:
    palette, view = frame.palette, frame.scene.view
    blocks = [_letter(view, outlook, fight.attacker) for fight in outlook.fights if fight.blocker == card.id]
    badges = (
        (card.id in outlook.doomed, "✗", palette.danger),
        (card.id in aimed, "◎", palette.danger),
        (card.tilted, "↷", palette.ink),
        (card.new, "z", palette.ink),
        (any(ban != "untilt" for ban in card.bans), "⊘", palette.ink),
        (bool(card.diseases), "§", palette.good),
        (card.possessed, "⇄", palette.ink),
        (card.reanimated, "†", palette.ink),
    )
    return [(letter, palette.ink) for letter in blocks] + [(glyph, colour) for shown, glyph, colour in badges if shown]
