"""Hulk, his obligation and Abomination."""

from tabletop.games.champions.cards.vocabulary import *

_ALL_PHYSICAL = paid_only_with(PHYSICAL)

card("10001a", "Hulk", forced(TURN_ENDS(THIS), discard_cards(HAND), when=exists(HAND)))
card("10001b", "Bruce Banner", action(draw(1), discard_cards(1), cost=ONCE_A_ROUND, name="research"))
card("10002", "Crushing Blow", paid_in(PHYSICAL), hero_action(attack(ATK.of(YOU))))
card(
    "10003",
    "Hulk Smash",
    hero_interrupt(ATTACKING(by=YOU), add_power(10), when(_ALL_PHYSICAL, attack_gains(Keyword.OVERKILL)), when=BASIC),
)
card("10004", "Sub-Orbital Leap", hero_action(thwart(either(_ALL_PHYSICAL, 5, 3))))
card("10005", "Thunderclap", hero_action(deal(3, up_to(3, ENEMY))))
card("10006", "Unstoppable Force", hero_action(ready(), when(_ALL_PHYSICAL, draw(1))))
card("10007", "Limitless Strength", spent_in(Kind.HERO))
card("10008", "Banner's Laboratory", gets(YOUR_ALTER_EGO, recover=2), resource(MENTAL, EXHAUST, form=Kind.ALTER_EGO))
card(
    "10009",
    "Boundless Rage",
    only_if(IN_HERO_FORM),
    gets(YOUR_HERO, attack=1),
    forced(CHANGED_FORM(YOU), discard(THIS)),
)
card("10010", "Immovable Object", gets(YOU, hit_points=4), gets(YOUR_HERO, retaliate=1))

card("10025", "Inner Demons", revealed(change_form(), by_form(hero=exhaust(YOU), alter_ego=discard_cards(2))))
card("10026", "Abomination", forced(ATTACKED(by=THIS), mill(1), when(exists(THOSE & showing(PHYSICAL)), suffer(2))))
card("10027", "Total Destruction", cannot(THIS, Ban.LOSE_THREAT, when=exists(named("Abomination"))))
card(
    "10028",
    "Clash Of The Titans",
    revealed(or_surge(enemy_attack(tie_among(ENEMY.with_most(ATK)), tie_among((HERO | ALLY).with_most(ATK))))),
)
