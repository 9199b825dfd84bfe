"""The Kree Militants modular set."""

from tabletop.games.champions.cards.vocabulary import *

_THREE_ALIKE = [
    hero_action(BE_RID_OF_IT, cost=spend(icon * 3), name=f"pay-3-{icon}") for icon in (ENERGY, MENTAL, PHYSICAL)
]

card("16131", "Kree Combat Armor", attach_to(ENEMY.with_most(ATK)), gets(HOST, armor=1), *_THREE_ALIKE)
card("16132", "Kree Commando", boost(when(IN_AN_ATTACK, attack_gains(Keyword.PIERCING))))
card("16133", "Kree Lieutenant", boost(when(IN_AN_ATTACK, add_boost_icons(3))))
card("16134", "Kree Private", boost(when(IN_AN_ATTACK, attack_gains(Keyword.OVERKILL))))
