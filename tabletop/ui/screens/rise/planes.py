"""The Battlefield: the Sky beside the Ground, with each blocker across from its attacker where it can be."""

from collections.abc import Sequence
from string import ascii_uppercase

from rich.cells import cell_len
from textual.geometry import Region, Size

from tabletop.engine.events import Subject
from tabletop.games.rise.rules.fighters import Fight
from tabletop.games.rise.view.previews import CombatPreview
from tabletop.games.rise.view.views import ConstantView, RiseView
from tabletop.ui.canvas import Pen
from tabletop.ui.cards import Badge, Columns, columns, draw_row
from tabletop.ui.frame import Frame
from tabletop.ui.screens.rise.faces import draw_card

Row = list[int | None]
"""A card's id in each column, or nothing."""

_SKY = {True: "#1f4468", False: "#c4e2f7"}
"""The Sky's colour, by whether the theme is dark."""
_EMPTY_SKY = 7
_MARKERS = 6
NARROWEST = 8


def line_up(view: RiseView, fights: Sequence[Fight], *, sky: bool) -> tuple[Row, Row]:
    """One plane, for each seat: `fights` face to face, the other fighters, the rest. Equipment follows its bearer."""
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
    for fight in fights:
        if fight.blocker in left and fight.attacker in left:
            pair = {view.active: take(fight.attacker), 1 - view.active: take(fight.blocker)}
            for seat, group in pair.items():
                rows[seat].extend(group + [None] * (max(map(len, pair.values())) - len(group)))
    for card in sorted(free, key=lambda card: "fighter" not in card.sorts):
        rows[card.seat].extend(take(card.id))
    return rows


def _planes(view: RiseView) -> list[tuple[Row, Row]]:
    """Blockers move across from their attackers only once the blocks are confirmed."""
    fights = [attack.fight for attack in view.attacks]
    return [line_up(view, fights, sky=sky) for sky in (True, False)]


def wanted_width(view: RiseView, card: int) -> int:
    """The columns that the Battlefield needs for cards of that width, side by side."""
    fliers, walkers = (max(map(len, rows)) for rows in _planes(view))
    return max(_EMPTY_SKY, fliers * card) + 1 + max(1, walkers) * card


def draw_planes(frame: Frame[RiseView], area: Region, size: Size, near: int, combat: CombatPreview) -> None:
    """As they crowd, the cards first grow narrower, then overlap, and then scroll. `near` is the seat at the bottom."""
    above, below = _planes(frame.scene.view)
    fliers, walkers = max(map(len, above)), max(1, *map(len, below))
    each = (area.width - 1 - _EMPTY_SKY * (not fliers)) // (fliers + walkers)
    size = Size(max(NARROWEST, min(size.width, each)), size.height)
    width = _EMPTY_SKY
    if fliers:  # Each plane keeps room for one whole card, and for its markers if it has more.
        least = size.width + min(_MARKERS, size.width * (fliers - 1))
        share = fliers * min(size.width + 1, (area.width - 1) // (fliers + walkers))
        width = max(least, min(share, area.width - 1 - size.width - _MARKERS * (walkers > 1)))
    sky, ground = area.split_vertical(width)
    frame.canvas.fill(sky, _SKY[frame.palette.dark])
    felt, frame.felt = frame.felt, _SKY[frame.palette.dark]
    _draw_plane(frame, sky, "sky", above, size, near, combat)
    frame.felt = felt
    for y in ground.line_range:
        frame.canvas.put(ground.x, y, "│", Pen(frame.palette.line))
    _draw_plane(frame, ground.shrink((0, 0, 0, 1)), "ground", below, size, near, combat)


def _draw_plane(
    frame: Frame[RiseView],
    area: Region,
    plane: str,
    rows: tuple[Row, Row],
    size: Size,
    near: int,
    combat: CombatPreview,
) -> None:
    canvas, view = frame.canvas, frame.scene.view
    middle, label, aimed = area.y + area.height // 2, frame.say(f"rise.board.{plane}"), targets_of_stack(view)
    canvas.put(area.x, middle, ("~" if plane == "sky" else "─") * area.width, Pen(frame.palette.line))
    label_at = area.right - cell_len(label) - 1
    for seat, row in enumerate(rows):
        wanted = (column for among in ({frame.cursor}, aimed) for column, id in enumerate(row) if id in among - {None})
        spaced_for = max(map(len, rows)) if max(map(len, rows)) * size.width <= area.width else len(row)
        layout = columns(frame, f"{plane}-{seat}", area, size.width, spaced_for, next(wanted, None))

        def draw(column: int, place: Region, row: Row = row) -> None:
            card = view.constants[row[column] or 0]
            draw_card(frame, place, card, _badges(frame, card, combat, aimed), dull=card.tilted)

        draw_row(frame, layout, middle + 1 if seat == near else middle - size.height, size, row, draw)
        if seat == view.active:
            marks_end = _draw_attacks(frame, layout, middle, row, combat, "▲" if seat == near else "▼")
            if marks_end <= label_at:
                canvas.put(label_at, middle, label, Pen(frame.palette.faint))


def targets_of_stack(view: RiseView) -> set[Subject]:
    return {item.target.id for item in view.stack if item.target is not None}


def _letter(view: RiseView, combat: CombatPreview, attacker: int) -> str:
    attackers = [attack.attacker for attack in view.attacks] or [fight.attacker for fight in combat.fights]
    return ascii_uppercase[attackers.index(attacker) % len(ascii_uppercase)]


def _draw_attacks(frame: Frame[RiseView], layout: Columns, y: int, row: Row, combat: CombatPreview, arrow: str) -> int:
    """Between the sides: a cross for a block, an arrow with the damage that gets through. Returns where they end."""
    xs, palette, end = dict(layout.shown()), frame.palette, 0
    for fight in combat.fights:
        if fight.attacker in row and (x := xs.get(row.index(fight.attacker))) is not None:
            letter = _letter(frame.scene.view, combat, fight.attacker)
            x = frame.canvas.put(x + 1, y, letter + "╳" * fight.blocked, Pen(palette.ink, bold=True))
            if fight.attacker in combat.hits:
                x = frame.canvas.put(x, y, f"{arrow}{combat.hits[fight.attacker]}", Pen(palette.danger, bold=True))
            end = max(end, x)
    return end


def _badges(frame: Frame[RiseView], card: ConstantView, combat: CombatPreview, aimed: set[Subject]) -> list[Badge]:
    palette, view = frame.palette, frame.scene.view
    blocks = [_letter(view, combat, fight.attacker) for fight in combat.fights if fight.blocker == card.id]
    badges = (
        (card.id in combat.destroyed, "✗", palette.danger),
        (card.id in aimed, "◎", palette.danger),
        (card.tilted, "↷", palette.ink),
        (card.new, "z", palette.ink),
        (any(ban != "untilt" for ban in card.bans), "⊘", palette.ink),
        (bool(card.diseases), "§", palette.good),
        ("lock" in card.marks, "□" if card.open else "■", palette.ink),
        (card.possessed, "⇄", palette.ink),
        (card.reanimated, "†", palette.ink),
    )
    return [(letter, palette.ink) for letter in blocks] + [(glyph, colour) for shown, glyph, colour in badges if shown]
