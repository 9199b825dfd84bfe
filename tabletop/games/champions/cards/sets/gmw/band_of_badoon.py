"""The Band of Badoon modular set."""

from tabletop.games.champions.cards.vocabulary import *

_DEADLY = [attack_gains(keyword) for keyword in (Keyword.OVERKILL, Keyword.PIERCING, Keyword.RANGED)]

card(
    "16117",
    "Badoon Assassin",
    forced(ENGAGED(THIS), enemy_attack(THIS, bonus=2), when=IN_HERO_FORM),
    boost(when(IN_AN_ATTACK, *_DEADLY)),
)
card(
    "16118",
    "Badoon Grunt",
    forced(ENGAGED(THIS), deal_encounters(1), when=~exists(ENGAGED_WITH_YOU & ~THIS)),
    boost(put_into_play()),
)
card("16119", "Badoon Lieutenant", boost(when(~IN_AN_ATTACK, add_boost_icons(2))))
card("16120", "Badoon Sentry", boost(when(already(TOUGH, VILLAIN), add_boost_icons(2), otherwise=toughen(VILLAIN))))
card("16121", "Badoon Warlord", gains(THIS, Keyword.OVERKILL), boost(when(IN_AN_ATTACK, add_boost_icons(2))))
