"""Hawkeye, his obligation and Crossfire."""

from tabletop.games.champions.cards.vocabulary import *

_BOW, _ARROW, _MOCKINGBIRD = named("Hawkeye's Bow"), EVENT & trait("arrow"), named("Mockingbird")
_SHOOT, _CLINT = exhausting(_BOW & YOURS), PLAYER & from_set("hawkeye")


def _trick_arrow(status: Status, give: Effect) -> Part:
    had_it = already(status, CHOSEN) & ~THAT_MUCH.reaches(1)
    return hero_action(attack(either(had_it, 5, 3), first=give, may_give=status), cost=_SHOOT)


card("04001a", "Hawkeye", action(ready(_BOW & YOURS), cost=EXHAUST, name="quick-draw"))
card("04001b", "Clint Barton", action(search_for_the(_BOW), cost=spend(1) + ONCE_A_PHASE, name="weapon-of-choice"))
card("04002", "Hawkeye's Bow", gets(YOUR_HERO, attack=1), gains(YOU, Keyword.RANGED, when=comes_from(_ARROW)))
card(
    "04003",
    "Hawkeye's Quiver",
    may_play(UNDER_THIS & _ARROW),
    hero_action(fetch(_ARROW, tuck(THOSE), discards=False, top=5), cost=EXHAUST),
)
card(
    "04004",
    "Mockingbird",
    interrupt(ATTACKING(by=ANY_VILLAIN), PARRY, cost=spend(1) + doing(to_hand(THIS)), when=AGAINST_YOU),
)
card("04005", "Sonic Arrow", _trick_arrow(CONFUSED, confuse(CHOSEN)))
card("04006", "Explosive Arrow", hero_action(for_player(a(PLAYER), deal(3, VILLAIN | ENGAGED_WITH_YOU)), cost=_SHOOT))
card("04007", "Electric Arrow", _trick_arrow(STUNNED, stun(CHOSEN)))
card("04008", "Cable Arrow", hero_action(thwart(3, ignores_crisis=True), cost=_SHOOT))
card("04009", "Vibranium Arrow", hero_action(attack(6, piercing=True), cost=_SHOOT))
card("04010", "Expert Marksman", resource(WILD, EXHAUST, only_for=_ARROW))

card("04026", "Criminal Past", obligation(called("disarmed", discard(_BOW))))
card("04027", "Crossfire", gains(THIS, Keyword.PIERCING), boost(when(IN_AN_ATTACK, attack_gains(Keyword.PIERCING))))
card(
    "04028",
    "Marked for Death",
    revealed(for_player(_CLINT, or_else(tuck(_MOCKINGBIRD & YOURS), fetch(_MOCKINGBIRD, tuck(THOSE), hand=True)))),
    forced(WHEN_DEFEATED(THIS), to_hand(UNDER_THIS)),
)
card(
    "04029",
    "Crossfire's Rifle",
    attach_to(failing(named("Crossfire"), VILLAIN)),
    gains(HOST, Keyword.RANGED),
    removable(EXHAUST_HERO + spend(WILD)),
)
card("04030", "Sniper Shot", revealed(by_form(hero=suffer(3), alter_ego=place_threat(3))))
