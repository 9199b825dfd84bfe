"""The Masters of Evil modular set."""

from tabletop.games.champions.cards.encounter_effects import (
    dig_for_minion,
    hurt_each_hero,
    it_activates,
    it_attacked_you,
    summon,
    villain_becomes_tough,
)
from tabletop.games.champions.printed import Kind
from tabletop.games.champions.rules import enemies
from tabletop.games.champions.rules.abilities import ATTACKS, ENEMY_ATTACKED, Use, boost, card, forced, revealed
from tabletop.games.champions.rules.events import Reveal
from tabletop.games.champions.rules.piles import discard_at_random
from tabletop.games.champions.rules.statuses import exhaust, give
from tabletop.games.champions.state import Activation
from tabletop.games.champions.terms import Status

_TRAIT = "masters-of-evil"


@revealed("01128")
async def the_masters_of_evil(use: Use[Reveal]) -> None:
    await dig_for_minion(use, _TRAIT)


@boost("01129")
@forced("01129", ENEMY_ATTACKED, it_attacked_you)
async def radioactive_man(use: Use[Activation]) -> None:
    discard_at_random(use.state, use.seat)


@forced("01130", ATTACKS, it_activates)
async def whirlwind(use: Use[Activation]) -> None:
    """MC-48."""
    use.event.also = [seat for seat in use.state.order(use.seat)[1:] if use.state.hero(seat) is not None]


boost("01130")(hurt_each_hero)


@forced("01131", ENEMY_ATTACKED, it_activates)
async def tiger_shark(use: Use[Activation]) -> None:
    give(use.state, use.this, Status.TOUGH)


boost("01131")(villain_becomes_tough)

card("01132", ally_must_defend=True)


@boost("01132")
async def melter_boost(use: Use[Activation]) -> None:
    exhaust(use.state, use.state.each(Kind.ALLY, use.seat))


@revealed("01133")
async def masters_of_mayhem(use: Use[Reveal]) -> None:
    state, attacks = use.state, []
    engaged = {seat: state.each(Kind.MINION, seat, _TRAIT) for seat in state.order() if state.hero(seat) is not None}
    for seat, minions in engaged.items():
        attacks += await enemies.in_chosen_order(state, seat, minions.copy)
    if not attacks:
        await summon(use, lambda card: card.kind is Kind.MINION and _TRAIT in card.traits)
