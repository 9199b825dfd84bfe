"""SU-34: the strategy cards that an army plays in the course of its own turn.

Those that only change a number are put in force, and read with `Position.modifier` where that number is used. The cards
for a tackle, a failed roll and a set piece are played in `tackles`, `rolls` and `set_pieces`.
"""

from collections.abc import Callable
from functools import partial

from tabletop.engine.decision import Option, Refusal
from tabletop.engine.text import text
from tabletop.games.supremacy.board.army import ARMIES, NAMES, SUBJECTS, Soldier, is_forward
from tabletop.games.supremacy.board.numbers import Timing
from tabletop.games.supremacy.board.pitch import NEIGHBOURS, Hex, id_of, is_ahead
from tabletop.games.supremacy.board.places import ARMY_SUBJECTS
from tabletop.games.supremacy.board.position import Position
from tabletop.games.supremacy.cards.deck import CARDS, FACE_UP
from tabletop.games.supremacy.rules import legality, moving, restarts
from tabletop.games.supremacy.rules.card_play import Offer
from tabletop.games.supremacy.rules.questions import card_of, hex_of, refuse, soldier_of, which_hex, which_soldier
from tabletop.games.supremacy.rules.telling import ball_goes, soldier_goes
from tabletop.games.supremacy.state import Match


def _cannot_sprint(position: Position, army: int, soldier: Soldier) -> Refusal | None:
    return None if soldier == position.mover else legality.cannot_activate(position, army, soldier)


def _cannot_go_again(position: Position, army: int, soldier: Soldier) -> Refusal | None:
    if refusal := legality.cannot_act(position, army, soldier):
        return refusal
    if soldier not in position.moved:
        return legality.refuse_for(soldier, "not-moved", "second-wind")
    return None if position.activations else refuse("no-activations", "SU-11")


_RUNNING_CARDS: dict[str, Callable[[Position, int, Soldier], Refusal | None]] = {
    "sprint": _cannot_sprint,
    "second-wind": _cannot_go_again,
    "rearguard": partial(legality.cannot_activate, free=True),
}
"""The cards that set a soldier running, and who each cannot be played on."""


def offer(state: Match) -> Offer:
    position, army = state.position, state.active
    role = Timing.ATTACK if position.attacker == army else Timing.DEFENCE
    return Offer(state, army, (Timing.TURN, Timing.GOAL, role), partial(_cannot_play, position, army))


def _cannot_play(position: Position, army: int, key: str) -> Refusal | None:
    if key in _RUNNING_CARDS and all(_RUNNING_CARDS[key](position, army, soldier) for soldier in ARMIES[army]):
        return refuse("no-runner", key)
    if key == "battering-ram" and len(_forwards_with_carrier(position, army)) < CARDS[key].n:
        return refuse("no-ram", key, n=CARDS[key].n)
    return legality.cannot_drop(position, army) if key == "true-aim" else None


async def play(state: Match, offer: Offer, card: Option) -> None:
    if (key := card_of(card)) in _RUNNING_CARDS:
        await _set_running(state, offer, card)
    elif key == "battering-ram":
        await _drive(state, offer, card)
    elif key == "forced-march":
        await offer.spend(card, ARMY_SUBJECTS[offer.army])
        state.grant(CARDS[key].n)
    else:
        await offer.put_in_force(card)


async def _set_running(state: Match, offer: Offer, card: Option) -> None:
    position, army, key = state.position, state.active, card_of(card)
    objection = partial(_RUNNING_CARDS[key], position, army)
    runner = soldier_of(await which_soldier(army, "spur", key, objection, secret=key not in FACE_UP))
    await offer.spend(card, SUBJECTS[runner])
    lengthens_its_move = key == "sprint" and runner == position.mover
    if not lengthens_its_move:
        moving.activate(position, runner, free=key == "rearguard")
    position.steps += CARDS[key].n


def _forwards_with_carrier(position: Position, army: int) -> list[Soldier]:
    if (carrier := position.carrier_of(army)) is None:
        return []
    mates = (mate for mate in position.standing(army, position.ball) if mate != carrier and is_forward(mate))
    return [mate for mate in mates if legality.cannot_act(position, army, mate) is None]


async def _drive(state: Match, offer: Offer, card: Option) -> None:
    position, army, carrier = state.position, state.active, state.position.carrier
    assert carrier is not None
    pack, near = [carrier, *_forwards_with_carrier(position, army)], NEIGHBOURS[army][position.ball]

    def objection(hex: Hex) -> Refusal | None:
        return None if hex in near and is_ahead(army, hex, position.ball) else refuse("one-ahead", "battering-ram")

    prompt = text("supremacy.ask.drive")
    hex = hex_of(await which_hex(army, "drive", prompt, "battering-ram", near, objection, secret=True))
    await offer.spend(card, SUBJECTS[carrier])
    changes = (*(soldier_goes(soldier, position.ball, hex) for soldier in pack), ball_goes(position.ball, hex))
    for soldier in pack:
        position.place(soldier, hex)
    state.rolls = ()
    if position.mover not in pack:
        position.end_move()
    state.tell(text("supremacy.log.drive", soldier=NAMES[carrier], hex=id_of(hex)), id_of(hex), changes=changes)
    await restarts.hold_ball(state, carrier)
