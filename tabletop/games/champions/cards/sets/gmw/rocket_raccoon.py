"""Rocket Raccoon, his obligation and Blackjack O'Hare."""

from tabletop.games.champions.cards.vocabulary import *

_TECH = UPGRADE & trait("tech")
_SHOT = EXHAUST + COUNTER
_GLOATING = forced(DAMAGE_DEALT(ENEMY, by=THIS), heal(2, THIS), when=exists(THIS & HURT))

card(
    "16029a",
    "Rocket Raccoon",
    response(DAMAGED(ENEMY, by=THIS), draw(1), when=EXCESS.reaches(1), name="murdered-you"),
)
card(
    "16029b",
    "Rocket Raccoon",
    action(then(discard(a(_TECH & YOURS)), draw(2)), cost=ONCE_A_ROUND, name="tinkering"),
)
card("16030", "I've Got a Plan", hero_response(THWARTED(by=YOU), ready(), bonus(YOU, thwart=1), when=WITH_OWN_POWER))
card("16031", "Reload", hero_action(ready(_TECH & YOURS)))
card("16032", "Schadenfreude", hero_action(lasting(_GLOATING, until=Until.TURN)))
card("16033", "Salvage", response(SPENT, to_top(a(DISCARDS & _TECH))))
card("16034", "Battery Pack", action(recharge(1, a(_TECH & YOURS & ~THIS)), cost=_SHOT))
card("16035", "Cybernetic Skeleton", gets(YOU, hit_points=3), gets(YOUR_HERO, attack=1))
card("16036", "Particle Cannon", hero_action(attack(4, overkill=True, ranged=True), cost=_SHOT))
card("16037", "Rocket Launcher", hero_action(for_player(a(PLAYER), deal(2, VILLAIN | ENGAGED_WITH_YOU)), cost=_SHOT))
card("16038", "Rocket's Pistol", hero_action(attack(2), cost=_SHOT))
card("16039", "Thruster Boots", gets(YOUR_HERO, thwart=1), gains(YOUR_HERO, "aerial"))

_DEAREST = tie_among((UPGRADE & YOURS).with_most(COST))
_THE_NEWCOMER = listed(lambda use: [use.state.card(minion.id) for minion in use.cards]) & MINION

card("16053", "Crisis on Halfworld", obligation(called("halfworld", or_surge(discard(_DEAREST)))))
card(
    "16056", "Blackjack's Bazooka", attach_to(failing(named("Blackjack O'Hare"), VILLAIN)), removable(spend(3 * MENTAL))
)
card("16057", "Planetary Invasion", revealed(sift_encounters(MINION, steps(reveal(THOSE), toughen(_THE_NEWCOMER)))))
