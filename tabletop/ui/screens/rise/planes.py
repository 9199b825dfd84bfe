"""The Battlefield: the Sky beside the Ground, with each blocker across from its attacker where it can be."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from itertools import pairwise, zip_longest
from string import ascii_uppercase
from typing import NamedTuple

from textual.geometry import Region

from tabletop.engine.events import Subject
from tabletop.games.rise.view.previews import CombatPreview
from tabletop.games.rise.view.views import ConstantView, RiseView
from tabletop.table.scene import Scene
from tabletop.ui.canvas import Pen
from tabletop.ui.frame import Frame
from tabletop.ui.screens.rise.faces import Shape, Widths, face_of, widths_of
from tabletop.ui.screens.rise.rows import Slot, Zone, alike, draw_zone, in_a_row, lay_out, share_out
from tabletop.ui.screens.rise.runs import Line, line_of, put_line, width_of

_SKY = {True: "#1f4468", False: "#c4e2f7"}
"""The Sky's colour, by whether the theme is dark."""
_EMPTY_SKY, _CROWDED_PLANE = 7, 22
"""The least columns for a Sky with nothing in it, and for a plane that must scroll."""
_BOTH = (0, 1)
_NOTHING = Widths(0, 0, 0, 0)


class LineUp(NamedTuple):
    """One plane's cards, for each seat."""

    facing: list[tuple[Slot | None, Slot | None]]
    """Attackers and their blockers, each with its Equipment after it."""
    others: tuple[list[Slot], list[Slot]]

    def slots(self, seat: int) -> list[Slot]:
        return [slot for pair in self.facing if (slot := pair[seat]) is not None] + self.others[seat]

    def needs(self, seat: int, shape: Shape) -> list[Widths]:
        """Cards that face each other are as wide as each other."""
        pairs = ([widths_of(slot.face, shape) for slot in pair if slot is not None] for pair in self.facing)
        shared = [Widths(*map(max, zip(*pair, strict=True))) for pair in pairs]
        return shared + [widths_of(slot.face, shape) for slot in self.others[seat]]

    def width(self, seats: Sequence[int], shape: Shape) -> Widths:
        """The columns that the longest of those sides needs."""
        totals = [[sum(tier) for tier in zip(_NOTHING, *self.needs(seat, shape), strict=True)] for seat in seats]
        return Widths(*(max(tier) for tier in zip(*totals, strict=True)))


class Half(NamedTuple):
    """One seat's side of the Battlefield."""

    sky: Zone
    ground: Zone


def stacked(scene: Scene[RiseView], combat: CombatPreview) -> list[list[ConstantView]]:
    """The Constants, with those together that nothing tells apart."""
    view, lit = scene.view, {option.about for option in scene.options}
    single = {option.about for option in scene.draft} | targets_of_stack(view)
    single.update(id for fight in combat.fights for id in (fight.attacker, fight.blocker))
    single.update(id for card in view.constants.values() if card.bearer is not None for id in (card.id, card.bearer))

    def key(card: ConstantView) -> Hashable:
        if card.id in single:
            return card.id
        twins = (other for other in view.players[card.seat].field if other.face == card.face)
        first = next(other for other in twins if other is card or vars(other) | {"id": card.id} == vars(card))
        return first.id, card.id in lit

    return alike(view.constants.values(), key)


def slots_in_play(frame: Frame[RiseView], combat: CombatPreview, order: Sequence[int]) -> dict[int, Slot]:
    """By the first card of each. `order` has the seats from the top of the screen down."""
    slots = {}
    for cards in stacked(frame.scene, combat):
        badges, attack = _badges(frame, cards[0], combat), attack_mark(frame, cards[0].id, combat, order)
        face = face_of(frame, cards[0], len(cards))._replace(badges=badges, attack=attack)
        slots[cards[0].id] = Slot(tuple(card.id for card in cards), face)
    return slots


def with_equipment(view: RiseView, slots: Mapping[int, Slot], id: int) -> list[Slot]:
    return [slots[id], *(slot for piece in view.equipment_of(id) for slot in with_equipment(view, slots, piece.id))]


def _line_up(view: RiseView, slots: dict[int, Slot], *, sky: bool) -> LineUp:
    """Blockers move across from their attackers once the blocks are confirmed. Equipment follows its bearer."""
    free = [view.constants[id] for id in slots if view.constants[id].bearer is None]
    left = {card.id: card for card in free if ("flight" in card.marks) == sky}

    lined = LineUp([], ([], []))
    for attack in view.attacks:
        if attack.attacker in left and attack.blocker is not None and attack.blocker in left:
            pair = sorted((left.pop(attack.attacker), left.pop(attack.blocker)), key=lambda card: card.seat)
            lined.facing.extend(
                zip_longest(with_equipment(view, slots, pair[0].id), with_equipment(view, slots, pair[1].id))
            )
    for card in sorted(left.values(), key=lambda card: "fighter" not in card.sorts):
        lined.others[card.seat].extend(with_equipment(view, slots, card.id))
    return lined


def lay_out_planes(frame: Frame[RiseView], area: Region, near: int, combat: CombatPreview) -> list[Half]:
    """`near` is the seat at the bottom."""
    view, shape, slots = frame.scene.view, Shape(area.height // 2), slots_in_play(frame, combat, (1 - near, near))
    above, below = (_line_up(view, slots, sky=sky) for sky in (True, False))
    room, facing = area.width - 1, above.facing or below.facing
    in_line = facing or above.width(_BOTH, shape).whole + below.width(_BOTH, shape).whole <= room
    skies, grounds = [], []
    for seat in _BOTH:  # One side's Sky is narrower than the other's only if its Ground needs the room.
        seats = _BOTH if in_line else (seat,)
        half = Region(area.x, area.y + (shape.height + 1) * (seat == near), area.width, shape.height)
        sky, ground = half.split_vertical(sky_width(above.width(seats, shape), below.width(seats, shape), room))
        skies.append(sky)
        grounds.append(ground.shrink((0, 0, 0, 1)))
    return list(map(Half, _lay_out_plane("sky", above, skies), _lay_out_plane("ground", below, grounds)))


def sky_width(sky: Widths, ground: Widths, room: int) -> int:
    """Each plane gets as much of its cards in as the other does."""
    if not sky.name:
        return _EMPTY_SKY
    if sky.airy + ground.airy <= room:
        return sky.airy
    for less, more in reversed(list(pairwise(zip(sky, ground, strict=True)))):
        if (spare := room - sum(less)) >= 0:
            return less[0] + spare * (more[0] - less[0]) // (sum(more) - sum(less))
    share = room * sky.name // (sky.name + ground.name)
    return max(min(sky.name, _CROWDED_PLANE), min(share, room - max(_EMPTY_SKY, min(ground.name, _CROWDED_PLANE))))


def _lay_out_plane(name: str, lined: LineUp, areas: Sequence[Region]) -> list[Zone]:
    shape, paired, room = Shape(areas[0].height), len(lined.facing), areas[0].width
    if not paired or lined.width(_BOTH, shape).name > room:
        return [lay_out(f"{name}-{seat}", lined.slots(seat), area) for seat, area in enumerate(areas)]
    widths, zones = [share_out(lined.needs(seat, shape), room) for seat in _BOTH], []
    for seat, area in enumerate(areas):
        row = [*(pair[seat] for pair in lined.facing), *lined.others[seat]]
        aligned = [*map(min, widths[0][:paired], widths[1][:paired]), *widths[seat][paired:]]
        zones.append(Zone(f"{name}-{seat}", area, [in_a_row(row, aligned, area.x, area.y, shape)]))
    return zones


def draw_planes(frame: Frame[RiseView], halves: Sequence[Half], caption: Line) -> None:
    """`caption` goes on the line between the sides, as do the planes' names, wherever the attacks leave room."""
    canvas, palette, view = frame.canvas, frame.palette, frame.scene.view
    aimed, middle = targets_of_stack(view), min(half.sky.area.bottom for half in halves)
    for sky, ground in halves:
        draw_sky(frame, sky, aimed)
        draw_zone(frame, ground, aimed)
    sky, ground = halves[view.active]
    canvas.put(sky.area.x, middle, "~" * sky.area.width, Pen(palette.line), _SKY[palette.dark])
    canvas.put(sky.area.right, middle, "│" + "─" * ground.area.width, Pen(palette.line))
    for zone, plane, more in ((sky, "sky", ()), (ground, "ground", caption)):
        taken, right = zone.area.x, zone.area.right
        for slot, place, shape in zone.pages[0]:
            if slot.face.attack and not shape.tucked:
                taken = put_line(frame, place.x + 1, middle, slot.face.attack, gap=0)
        for words in (more, ((frame.say(f"rise.board.{plane}"), Pen(palette.faint)),)):
            if words and taken <= (x := right - width_of(words) - 1):
                put_line(frame, right := x, middle, words)


def draw_sky(frame: Frame[RiseView], sky: Zone, aimed: Iterable[object]) -> None:
    felt, frame.felt = frame.felt, _SKY[frame.palette.dark]
    frame.canvas.fill(sky.area, frame.felt)
    draw_zone(frame, sky, aimed)
    frame.felt = felt
    for y in sky.area.line_range:
        frame.canvas.put(sky.area.right, y, "│", Pen(frame.palette.line))


def targets_of_stack(view: RiseView) -> set[Subject | None]:
    return {item.target.id for item in view.stack if item.target is not None}


def _letter(view: RiseView, combat: CombatPreview, attacker: int) -> str:
    attackers = [attack.attacker for attack in view.attacks] or [fight.attacker for fight in combat.fights]
    return ascii_uppercase[attackers.index(attacker) % len(ascii_uppercase)]


def attack_mark(frame: Frame[RiseView], id: int, combat: CombatPreview, order: Sequence[int]) -> Line:
    """An attacker's letter, a cross if it is blocked, and an arrow with the damage that gets through."""
    view, palette = frame.scene.view, frame.palette
    if (fight := next((fight for fight in combat.fights if fight.attacker == id), None)) is None:
        return ()
    defender = combat.defenders.get(id)
    arrow = "→" if defender is None else "▲" if order.index(defender) < order.index(view.active) else "▼"
    through = f"{arrow}{combat.hits[id]}" if id in combat.hits else ""
    letter = _letter(view, combat, id) + "╳" * fight.blocked
    return line_of((letter, Pen(palette.ink, bold=True)), (through, Pen(palette.danger, bold=True)))


def _badges(frame: Frame[RiseView], card: ConstantView, combat: CombatPreview) -> Line:
    palette, view = frame.palette, frame.scene.view
    blocks = "".join(_letter(view, combat, fight.attacker) for fight in combat.fights if fight.blocker == card.id)
    badges = (
        (bool(blocks), blocks, palette.ink),
        (card.id in combat.destroyed, "✗", palette.danger),
        (card.id in targets_of_stack(view), "◎", palette.danger),
        (card.tilted, "↷", palette.ink),
        (card.new, "z", palette.ink),
        (any(ban != "untilt" for ban in card.bans), "⊘", palette.ink),
        (bool(card.diseases), "§", palette.good),
        ("lock" in card.marks, "□" if card.open else "■", palette.ink),
        (card.possessed, "⇄", palette.ink),
        (card.reanimated, "†", palette.ink),
    )
    return tuple((glyph, Pen(colour, bold=True)) for shown, glyph, colour in badges if shown)
