"""Where everything goes for two. It rests on the scene alone, so a move of the cursor only draws it again."""

from collections.abc import Sequence
from typing import NamedTuple

from textual.geometry import Region

from tabletop.games.rise.cards.printed import Printed
from tabletop.games.rise.view.previews import preview_combat
from tabletop.games.rise.view.views import CardView, PlayerView, RiseView
from tabletop.table.scene import Scene
from tabletop.ui.frame import Frame
from tabletop.ui.screens.rise.faces import face_of
from tabletop.ui.screens.rise.planes import Half, lay_out_planes
from tabletop.ui.screens.rise.rows import Slot, Zone, alike, lay_out
from tabletop.ui.screens.rise.summoners import Pair, in_full, in_short

_LOWEST_CARD, _TALLEST_CARD = 4, 9
_CARD_BESIDE_FULL_SUMMONERS = 6
"""The Summoners give their skills in full only if the other cards can still be this tall."""
STACK_WIDTH = 26


class Side(NamedTuple):
    bar: Region
    summoners: Region
    pair: Pair


class Layout(NamedTuple):
    phases: Region | None
    sides: dict[int, Side]
    middle: Region
    planes: list[Half]
    stack: Region | None
    hand: Zone


def _rows_for(card_height: int) -> int:
    """For the hand, the two sides of the Battlefield and the line between them."""
    return 3 * card_height + 1


def lay_out_board(frame: Frame[RiseView], area: Region, near: int, holder: int) -> Layout:
    """`near` is the seat at the bottom. The hand of `holder` lies beyond their bar, at their edge of the table."""
    scene = frame.scene
    rows = area.height - 2
    pairs = [in_short(frame, seat, area.width) for seat in (0, 1)]
    if rows - sum(pair.height for pair in pairs) > _rows_for(_CARD_BESIDE_FULL_SUMMONERS):
        full = [in_full(frame, seat, area.width) for seat in (0, 1)]
        pairs = full if rows - sum(pair.height for pair in full) >= _rows_for(_CARD_BESIDE_FULL_SUMMONERS) else pairs
    rows -= sum(pair.height for pair in pairs)
    phases = None
    if rows > _rows_for(_LOWEST_CARD):
        phases, area = area.split_horizontal(1)
        rows -= 1
    field = 2 * (rows // 3 if rows < _rows_for(_TALLEST_CARD) else (rows - 1 - _TALLEST_CARD) // 2) + 1
    if holder == near:
        table, hand = area.split_horizontal(field - rows)
    else:
        hand, table = area.split_horizontal(rows - field)

    (x, top, width, _), above, below = table, pairs[1 - near], pairs[near]
    middle = Region(x, top + 1 + above.height, width, field)
    sides = {
        1 - near: Side(Region(x, top, width, 1), Region(x, top + 1, width, above.height), above),
        near: Side(Region(x, table.bottom - 1, width, 1), Region(x, middle.bottom, width, below.height), below),
    }
    battlefield, stack = middle.split_vertical(-STACK_WIDTH) if scene.view.stack else (middle, None)
    planes = lay_out_planes(frame, battlefield, near, preview_combat(scene.view, scene.decision))
    return Layout(phases, sides, middle, planes, stack, lay_out("hand", hand_slots(frame, holder), hand, tucked=True))


def copies(scene: Scene[RiseView], cards: Sequence[CardView]) -> list[list[CardView]]:
    """Cards off the Battlefield, with the copies of each together, but for one that is being played."""
    drafted, lit = ({option.about for option in options} for options in (scene.draft, scene.options))
    return alike(cards, lambda card: (card.face, card.id in drafted, card.id in lit))


def hand_slots(frame: Frame[RiseView], seat: int) -> list[Slot]:
    scene, side, slots = frame.scene, frame.scene.view.players[seat], []
    playing = scene.decision is not None and scene.decision.kind not in ("mulligan", "restore")
    for cards in copies(scene, side.hand if side.hand_open else ()):
        dull = playing and cards[0].id not in frame.lit | frame.drafted
        face = face_of(frame, cards[0], len(cards), too_dear=dull and not _can_afford(side, cards[0].printed))
        slots.append(Slot(tuple(card.id for card in cards), face._replace(dull=dull)))
    return slots


def _can_afford(side: PlayerView, card: Printed) -> bool:
    points = [summoner.points for summoner in side.summoners]
    return all(points) and card.points <= sum(points) if "together" in card.marks else card.points <= max(points)
