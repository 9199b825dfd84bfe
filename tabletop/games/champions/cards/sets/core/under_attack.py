"""The Under Attack modular set."""

from tabletop.games.champions.cards.vocabulary import *

card("01151", "Under Attack", revealed(each_player(choose(place_threat(2, THIS), suffer(3, YOUR_HERO)))))
card(
    "01152",
    "Vibranium Armor",
    ON_THE_VILLAIN,
    forced(DAMAGED(HOST), toughen(HOST)),
    removable(EXHAUST_HERO + spend(PHYSICAL * 2)),
)
card("01153", "Concussion Blasters", ON_THE_VILLAIN, removable(EXHAUST_HERO + spend(ENERGY * 2)))
card("01154", "Concussive Blast", revealed(suffer(1, FRIEND)), boost(suffer(1, YOUR_CHARACTERS)))
