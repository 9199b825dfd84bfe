"""The Masters of Evil modular set."""

from tabletop.games.champions.cards.vocabulary import *

_TRAIT = "masters-of-evil"


@revealed("01128")
async def the_masters_of_evil(use: Use[Reveal]) -> None:
    await discard_until_minion(use, _TRAIT)


@boost("01129")
@forced("01129", ENEMY_ATTACKED, it_attacked_you)
async def radioactive_man(use: Use[Activation]) -> None:
    discard_at_random(use.state, use.seat)


@forced("01130", ENEMY_ATTACKS, it_activates)
async def whirlwind(use: Use[Activation]) -> None:
    """He attacks every hero at the same time (MC-48)."""
    use.event.also_attacked = [seat for seat in use.state.order(use.seat)[1:] if use.state.hero(seat) is not None]


boost("01130")(hurt_each_hero)


@forced("01131", ENEMY_ATTACKED, it_activates, Effect(does=Does.GIVE_STATUS))
async def tiger_shark(use: Use[Activation]) -> None:
    give_status(use.state, use.this, Status.TOUGH)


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
        attacks += await activate_minions(state, seat, minions.copy)
    if not attacks:
        await search_for_minion(use, lambda card: card.kind is Kind.MINION and _TRAIT in card.traits)
