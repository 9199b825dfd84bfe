"""Groot, his obligation and Furnax."""

from tabletop.games.champions.cards.vocabulary import *

_GROWTH = COUNTERS.of(YOU)


def _vines(growth: int) -> Cost:
    return EXHAUST + doing(shed_growth(growth))


card(
    "16001a",
    "Groot",
    forced(WOULD_TAKE(THIS), remove_counters(ALL_OF_IT), prevent(THAT_MUCH), when=_GROWTH.reaches(1), name="colossus"),
)
card("16001b", "Groot", action(grow(2), cost=ONCE_A_ROUND, name="growth-spurt"))
card("16002", "Fruition", action(grow(2)))
card("16003", '"I am Groot"', hero_action(thwart(_GROWTH)))
card("16004", '"I. AM. GROOT!"', hero_action(attack(_GROWTH)))
card("16005", "Root Stomp", hero_action(attack(5), when(exists(VICTIM & SLAIN), grow(1))))
card(
    "16006",
    '"We Are Groot"',
    hero_action(toughen(up_to(_GROWTH.at_most(4), FRIEND)), remove_counters(THAT_MUCH, YOU), when=_GROWTH.reaches(1)),
)
card("16007", "Fertile Ground", alter_ego_action(draw(1), grow(1), cost=EXHAUST))
card("16008", "Entangling Vines", hero_interrupt(THWARTING(by=YOU), add_power(2), cost=_vines(1), when=WITH_OWN_POWER))
card("16009", "Lashing Vines", hero_response(used_a_basic_power(YOU), ready(), cost=_vines(2)))
card("16010", "Vine Shield", hero_interrupt(DEFENDING(YOU), add_defense(3), cost=_vines(1)))
card("16011", "Vine Spikes", hero_interrupt(ATTACKING(by=YOU), add_power(2), cost=_vines(1), when=BASIC))

_ALL_BURN = each_player(suffer_indirect(2))

card("16025", "Wilt", obligation(called("wilted", or_surge(remove_counters(3, YOU)))))
card("16026", "Blazing Inferno", forced(VILLAIN_PHASE_BEGINS, _ALL_BURN))
card("16027", "Furnax", forced(ACTIVATED(by=THIS), _ALL_BURN))
card("16028", "Fan the Flames", revealed(suffer_indirect(2 + count(named("Blazing Inferno") | named("Furnax")))))
