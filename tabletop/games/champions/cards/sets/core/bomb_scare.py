"""The Bomb Scare modular set."""

from tabletop.games.champions.cards.vocabulary import *

_BOMB = named("Bomb Scare")

card("01109", "Bomb Scare", revealed(place_threat(PER_PLAYER, THIS)))
card("01110", "Hydra Bomber", revealed(choose(suffer(2), place_threat(1))))
card(
    "01111",
    "Explosion",
    revealed(when(exists(_BOMB), suffer_indirect(THREAT.of(_BOMB), FRIEND & ~ALTER_EGO), otherwise=SURGE)),
)
card("01112", "False Alarm", revealed(or_surge(confuse(YOU))))
