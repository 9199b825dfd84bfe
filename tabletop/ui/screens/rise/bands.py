"""The table for three or four: a band for each player, in seat order, with a bar over their cards."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from rich.cells import cell_len
from textual.geometry import Region

from tabletop.games.rise.terms import round_from
from tabletop.games.rise.view.previews import CombatPreview, preview_combat
from tabletop.games.rise.view.views import RiseView
from tabletop.ui.canvas import Pen
from tabletop.ui.frame import Frame
from tabletop.ui.screens.rise.bars import draw_bar
from tabletop.ui.screens.rise.faces import Shape, Widths, widths_of
from tabletop.ui.screens.rise.layout import STACK_WIDTH, hand_slots
from tabletop.ui.screens.rise.planes import (
    attack_mark,
    draw_sky,
    sky_width,
    slots_in_play,
    targets_of_stack,
    with_equipment,
)
from tabletop.ui.screens.rise.rows import Slot, Zone, draw_zone, lay_out
from tabletop.ui.screens.rise.runs import Line, flow, put_line
from tabletop.ui.screens.rise.stack import draw_stack, draw_toss
from tabletop.ui.screens.rise.strips import draw_bar_with_phase, draw_strip
from tabletop.ui.screens.rise.summoners import Pair, draw_summoners, in_full, in_short

_LOWEST_FIELD, _USUAL_FIELD = 2, 4
_LOWEST_HAND, _USUAL_HAND, _TALLEST_HAND = 4, 6, 9
_ROWS_A_PLAYER = 5
_WIDEST_THREATS = 26
_HAND = -1
"""In place of a seat, among those that are given rows."""


class Band(NamedTuple):
    seat: int
    bar: Region
    summoners: tuple[Region, Pair] | None = None
    """With none, the Summoners share the bar."""
    sky: Zone | None = None
    ground: Zone | None = None
    threats: tuple[Region, list[Line]] | None = None
    """The attackers that are coming at the player."""


class Bands(NamedTuple):
    phases: Region | None
    """With none, the holder's bar names the phase."""
    middle: Region
    bands: list[Band]
    stack: Region | None
    hand: Zone


def lay_out_bands(frame: Frame[RiseView], area: Region, near: int, holder: int) -> Bands:
    """`near` is the seat at the bottom. The band of `holder` has their hand, and the stack at its right."""
    view = frame.scene.view
    has_a_row_to_spare = area.height > _ROWS_A_PLAYER * len(view.players)
    phases, table = area.split_horizontal(1) if has_a_row_to_spare else (None, area)
    order = round_from((near + 1) % len(view.players), len(view.players))
    playing, combat = (
        [seat for seat in order if not view.players[seat].has_left],
        preview_combat(view, frame.scene.decision),
    )
    slots = {id: _wearing_its_mark(slot) for id, slot in slots_in_play(frame, combat, order).items()}
    planes = {seat: _planes(view, slots, seat) for seat in playing}
    pairs = _pairs(frame, playing, holder, table.width, rows := table.height - len(order))
    has_hand = view.players[holder].hand_size > 0 or frame.scene.handing_over
    in_sight = {*combat.defenders.values(), *([] if has_hand else [holder])}  # The stack needs some rows.
    lowest = Shape(_LOWEST_FIELD, tucked=True)
    crowds = {seat: sum(_width(plane, lowest).name for plane in planes[seat]) + (seat in in_sight) for seat in playing}
    heights = _heights(crowds, table.width, rows - sum(pair.height for pair in pairs.values()), has_hand=has_hand)

    bands, rest, hand, stack = [], table, table, None
    for seat in order:
        pair, summoners = pairs.get(seat), None
        bar, rest = rest.split_horizontal(1)
        rows = heights.get(seat, 0) + (0 if pair is None else pair.height) + heights[_HAND] * (seat == holder)
        own, rest = rest.split_horizontal(rows)
        if seat == holder and view.stack:
            own, stack = own.split_vertical(-STACK_WIDTH)
            pair = in_short(frame, seat, own.width)
        if pair is None:
            field = own
        elif seat == holder:  # Their Summoners keep their cards in play apart from their hand.
            field, own = own.split_horizontal(heights[seat])
            place, hand = own.split_horizontal(pair.height)
            summoners = place, pair
        else:
            place, field = own.split_horizontal(pair.height)
            summoners = place, pair
        band = Band(seat, bar, summoners)
        if field.height >= _LOWEST_FIELD:
            band = _with_field(frame, band, field, planes[seat], _threats(frame, combat, seat, order))
        bands.append(band)
    return Bands(phases, table, bands, stack, lay_out("hand", hand_slots(frame, holder), hand, tucked=True))


def _wearing_its_mark(slot: Slot) -> Slot:
    """No line runs between the sides, so an attacker's mark goes among its badges."""
    face = slot.face
    return slot._replace(face=face._replace(badges=face.badges + face.attack, attack=()))


def _pairs(frame: Frame[RiseView], playing: Sequence[int], holder: int, width: int, rows: int) -> dict[int, Pair]:
    """The Summoners that get rows of their own: always the holder's, and the others' if the cards can spare them."""
    pairs = {seat: in_short(frame, seat, width) for seat in playing}
    spare = rows - _USUAL_HAND - sum(_USUAL_FIELD + pair.height for pair in pairs.values())
    if spare < 0:
        return {holder: pairs[holder]}
    full = in_full(frame, holder, width)
    return pairs | {holder: full} if full.height - pairs[holder].height <= spare else pairs


def _heights(crowds: Mapping[int, int], width: int, rows: int, *, has_hand: bool) -> dict[int, int]:
    """The rows of each Battlefield, and of the hand. `crowds` are the columns that each player's cards need."""
    busy = sorted((seat for seat in crowds if crowds[seat]), key=lambda seat: -crowds[seat])
    empty = [seat for seat in crowds if not crowds[seat]]
    heights = {_HAND: _LOWEST_HAND if has_hand else 1, **dict.fromkeys(busy, _LOWEST_FIELD), **dict.fromkeys(empty, 0)}
    rows -= sum(heights.values())

    def grow(zones: Iterable[int], height: int) -> None:
        """Each to that height, if the rows that are left allow it."""
        nonlocal rows
        for zone in zones:
            if 0 < (more := height - heights[zone]) <= rows:
                heights[zone], rows = height, rows - more

    grow((seat for seat in busy if crowds[seat] > width), 2 * _LOWEST_FIELD)
    grow([_HAND] * has_hand, _USUAL_HAND - 1)
    grow(busy, _USUAL_FIELD - 1)
    grow(busy, _USUAL_FIELD)
    grow([_HAND] * has_hand, _USUAL_HAND)
    for height in range(1, rows + _USUAL_HAND + 1):
        grow([*busy, *empty], height)
        grow([_HAND] * has_hand, min(height + _USUAL_HAND - _USUAL_FIELD, _TALLEST_HAND))
    return heights


def _planes(view: RiseView, slots: Mapping[int, Slot], seat: int) -> tuple[list[Slot], list[Slot]]:
    """The player's cards in the Sky, and on the Ground."""
    sky, ground = list[Slot](), list[Slot]()
    free = [card for card in view.players[seat].field if card.id in slots and card.bearer is None]
    for card in sorted(free, key=lambda card: "fighter" not in card.sorts):
        (sky if "flight" in card.marks else ground).extend(with_equipment(view, slots, card.id))
    return sky, ground


def _threats(frame: Frame[RiseView], combat: CombatPreview, seat: int, order: Sequence[int]) -> Line:
    """The mark of each attacker that is coming at the player."""
    marks = (attack_mark(frame, id, combat, order) for id, defender in combat.defenders.items() if defender == seat)
    return tuple(("".join(text for text, _ in mark), mark[-1][1]) for mark in marks)


def _with_field(
    frame: Frame[RiseView], band: Band, field: Region, planes: tuple[list[Slot], list[Slot]], threats: Line
) -> Band:
    if threats:
        heading = frame.say("rise.board.attacked")
        widths = range(cell_len(heading), _WIDEST_THREATS)
        width = next((width for width in widths if len(flow(threats, width)) < field.height), _WIDEST_THREATS)
        lines = [((heading, Pen(frame.palette.danger, bold=True)),), *flow(threats, width)]
        field, corner = field.split_vertical(-width - 2)
        band = band._replace(threats=(corner, lines[: field.height]))
    (sky, ground), tucked = planes, field.height < _USUAL_FIELD
    if sky:
        above, below = (_width(slots, Shape(field.height, tucked)) for slots in planes)
        area, field = field.split_vertical(sky_width(above, below, field.width - 1))
        band, field = (
            band._replace(sky=lay_out(f"sky-{band.seat}", sky, area, tucked=tucked)),
            field.shrink((0, 0, 0, 1)),
        )
    return band._replace(ground=lay_out(f"ground-{band.seat}", ground, field, tucked=tucked))


def _width(slots: Sequence[Slot], shape: Shape) -> Widths:
    return Widths(*map(sum, zip(Widths(0, 0, 0, 0), *(widths_of(slot.face, shape) for slot in slots), strict=True)))


def draw_bands(frame: Frame[RiseView], layout: Bands, wounds: dict[int, int]) -> None:
    """All but the hand and the phases."""
    aimed = targets_of_stack(frame.scene.view)
    for seat, bar, summoners, sky, ground, threats in layout.bands:
        if summoners is None:
            draw_strip(frame, bar, seat, wounds)
        else:
            (draw_bar if layout.phases else draw_bar_with_phase)(frame, bar, seat)
            draw_summoners(frame, summoners[0], seat, summoners[1], wounds)
        if sky is not None:
            draw_sky(frame, sky, aimed)
        if ground is not None:
            draw_zone(frame, ground, aimed)
        if threats is not None:
            _draw_threats(frame, *threats)
    if layout.stack is not None:
        draw_stack(frame, layout.stack)
    if frame.scene.view.tosses:
        draw_toss(frame, layout.middle)


def _draw_threats(frame: Frame[RiseView], area: Region, lines: Sequence[Line]) -> None:
    frame.canvas.fill(area, frame.palette.background)
    frame.needed.append(area)
    for y, line in enumerate(lines, area.y):
        put_line(frame, area.x + 1, y, line)
