"""Black Widow, her obligation and Taskmaster."""

from tabletop.games.champions.cards.vocabulary import *

_PREPARATION = trait("preparation")
_PREPARED, _UPGRADES = _PREPARATION & YOURS, count(UPGRADE & YOURS)

card("08001a", "Black Widow", response(RESOLVED(_PREPARED), deal(1), name="widowmaker"))
card(
    "08001b",
    "Natasha Romanoff",
    response(PLAYED(_PREPARATION, by=YOU), draw(1), cost=ONCE_A_PHASE, name="mission-prep"),
)
card("08002", "Winter Soldier", cheaper(THIS, count(_PREPARED)))
card("08003", "Covert Ops", action(thwart(4), confuse(VILLAIN)))
card("08004", "Dance of Death", hero_action(separately(attack(1), attack(2), attack(3))))
card("08005", "Safe House #29", alter_ego_action(to_hand(a(DISCARDS & _PREPARATION)), cost=EXHAUST))
card(
    "08006", "Attacrobatics", hero_interrupt(BOOST_TURNED, CANCEL_BOOST_ICONS, attack(THAT_MUCH, VILLAIN), cost=DISCARD)
)
card("08007", "Black Widow's Gauntlet", resource(WILD, EXHAUST, only_for=_PREPARATION))
card("08008", "Grappling Hook", hero_interrupt(REVEALING(TREACHERY, by=YOU), cancel_card(), cost=DISCARD))
card("08009", "Synth-Suit", gets(YOUR_HERO, defense=1), hero_response(RESOLVED(_PREPARED), ready(), cost=EXHAUST))
card("08010", "Widow's Bite", hero_response(ENTERED(MINION), attack(2, TARGET), stun(TARGET), cost=DISCARD))

card("08025", "Burn Notice", obligation(called("burned", or_surge(discard(tie_among(_PREPARED.with_most(COST)))))))
card(
    "08026",
    "Taskmaster",
    gets(THIS, attack=_UPGRADES, scheme=_UPGRADES),
    boost(when(exists(ATTACKER & ANY_VILLAIN), add_power(_UPGRADES))),
)
card("08027", "Killer for Hire", revealed(place_threat(PER_PLAYER, THIS)))
card("08029", "Deadly Shot", revealed(discard(a(UPGRADE & YOURS)), by_form(hero=suffer(1), alter_ego=place_threat(1))))
