"""SU-34: the strategy cards that an army plays in the course of its own turn.

Those that only change a number are put in force, and read where that number is used. The cards for a tackle, a failed
roll and a set piece are played in `tackles`, `rolls` and `set_pieces`.
"""

from collections.abc import Callable
from functools import partial

from tabletop.engine.decision import Option, Refusal
from tabletop.engine.text import text
from tabletop.games.supremacy.board.army import ARMIES, NAMES, Soldier, army_of, is_forward
from tabletop.games.supremacy.board.numbers import Moment
from tabletop.games.supremacy.board.pitch import NEIGHBOURS, is_ahead, name_of
from tabletop.games.supremacy.board.position import Position
from tabletop.games.supremacy.cards.deck import CARDS, FACE_UP
from tabletop.games.supremacy.rules import legality
from tabletop.games.supremacy.rules.card_play import Offer
from tabletop.games.supremacy.rules.moving import activate, place
from tabletop.games.supremacy.rules.questions import card_of, pick_hex, pick_soldier
from tabletop.games.supremacy.rules.restarts import carry
from tabletop.games.supremacy.state import Match


def _cannot_sprint(position: Position, army: int, soldier: Soldier) -> Refusal | None:
    return None if soldier == position.mover else legality.cannot_activate(position, army, soldier)


def _cannot_go_again(position: Position, army: int, soldier: Soldier) -> Refusal | None:
    if refusal := legality.cannot_act(position, army, soldier):
        return refusal
    if soldier not in position.moved:
        return legality.refuse("not-moved", "second-wind", soldier)
    return None if position.activations else legality.refuse("no-activations", "SU-11")


_RUNNERS: dict[str, Callable[[Position, int, Soldier], Refusal | None]] = {
    "sprint": _cannot_sprint,
    "second-wind": _cannot_go_again,
    "rearguard": partial(legality.cannot_activate, free=True),
}
"""The cards that set a soldier running, and who each cannot be played on."""


def offer(state: Match) -> Offer:
    position, army = state.position, state.active
    role = Moment.ATTACK if position.attacker == army else Moment.DEFENCE
    return Offer(state, army, (Moment.TURN, Moment.GOAL, role), partial(_objection, position, army))


async def play(state: Match, offer: Offer, card: Option) -> None:
    position, army, key = state.position, state.active, card_of(card)
    if key in _RUNNERS:
        objection = partial(_RUNNERS[key], position, army)
        runner = await pick_soldier(army, "spur", key, objection, secret=key not in FACE_UP)
        await offer.spend(card)
        if key != "sprint" or runner != position.mover:
            activate(position, runner, free=key == "rearguard")
        position.steps += CARDS[key].n
    elif key == "battering-ram":
        await _drive(state, offer, card)
    elif key == "forced-march":
        await offer.spend(card)
        state.grant(CARDS[key].n)
    else:
        await offer.put_in_force(card)


def ram(position: Position, army: int) -> list[Soldier]:
    """The carrier, and then the forwards who would drive on with it. Nobody, if they are too few."""
    if (carrier := position.carrier) is None or army_of(carrier) != army:
        return []
    mates = (mate for mate in position.standing(army, position.ball) if mate != carrier and is_forward(mate))
    pack = [mate for mate in mates if legality.cannot_act(position, army, mate) is None]
    return [carrier, *pack] if len(pack) >= CARDS["battering-ram"].n else []


def _objection(position: Position, army: int, key: str) -> Refusal | None:
    if key in _RUNNERS and all(_RUNNERS[key](position, army, soldier) for soldier in ARMIES[army]):
        return legality.refuse("no-runner", key)
    if key == "battering-ram" and not ram(position, army):
        return legality.refuse("no-ram", key, n=CARDS[key].n)
    return legality.cannot_drop(position, army) if key == "true-aim" else None


async def _drive(state: Match, offer: Offer, card: Option) -> None:
    position, army = state.position, state.active
    pack, refusal = ram(position, army), legality.refuse("one-ahead", "battering-ram")
    hexes = [hex for hex in NEIGHBOURS[army][position.ball] if is_ahead(army, hex, position.ball)]
    prompt = text("supremacy.ask.drive")
    hex = await pick_hex(army, "drive", prompt, "battering-ram", hexes, lambda _: refusal, secret=True)
    await offer.spend(card)
    place(position, pack, hex)
    state.rolls = ()
    if position.mover not in pack:
        position.mover, position.steps = None, 0
    state.tell(text("supremacy.log.drive", soldier=NAMES[pack[0]], hex=name_of(hex)), name_of(hex))
    await carry(state, pack[0])
