"""The aspect and basic cards of Venom's pack."""

from tabletop.games.champions.cards.vocabulary import *

_GUARDIAN, _YOUR_WEAPONS = trait("guardian"), UPGRADE & YOURS & trait("weapon")
_RESTRICTED = where(lambda use, card: layer.has_keyword(use.state, card, Keyword.RESTRICTED))
_A_CONFUSED_ENEMY = an(ENEMY & with_status(CONFUSED))

card(
    "20011",
    "Jack Flag",
    response(THWARTED(by=THIS), add_counters(1)),
    hero_action(deal(2), cost=EXHAUST + COUNTER, name="shoot"),
)
card("20012", "Scare Tactic", hero_action(attack(3, _A_CONFUSED_ENEMY)))
card(
    "20013",
    "Making an Entrance",
    hero_interrupt(THWARTING(by=YOU), add_power(2), afterwards(when(CLEARED_IT, heal(2, YOU))), when=BASIC),
)
card(
    "20015",
    "Sonic Rifle",
    hero_action(confuse(an(ENEMY)), cost=EXHAUST + COUNTER, name="deafen"),
    hero_action(deal(3, _A_CONFUSED_ENEMY), cost=EXHAUST + COUNTER, name="blast"),
)
card("20016", "Star-Lord", gains(THIS, Keyword.RANGED), forced(ENTERED(THIS), deal_encounters(1)))
card(
    "20021", "Side Holster", FOR_ANY_PLAYER, MAX_ONE, gets(YOU, exists(_YOUR_WEAPONS & _RESTRICTED), restricted_limit=1)
)
card("20022", "Plasma Pistol", hero_action(deal(1), cost=EXHAUST + COUNTER))
card("20026", "Fusillade", hero_action(attack(5), cost=doing(exhaust(a(_YOUR_WEAPONS), asks="exhaust-one"))))
card(
    "20027",
    '"Welcome Aboard"',
    needs_trait("guardian"),
    MAX_ONE_A_ROUND,
    hero_action(discount(2, ALLY, for_anyone=True)),
)
card("20028", "Shake it Off", hero_response(DAMAGED(_GUARDIAN), toughen(TARGET), when=BY_AN_ATTACK))
card("20029", "Crew Quarters", FOR_ANY_PLAYER, MAX_ONE, alter_ego_action(heal(1, an(ALTER_EGO)), cost=EXHAUST))
