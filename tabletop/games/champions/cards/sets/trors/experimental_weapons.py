"""The Experimental Weapons: a deck of their own against Crossbones, and a modular set elsewhere (MC-147)."""

from tabletop.games.champions.cards.vocabulary import *

card("04072", "Laser Rifle", ON_THE_VILLAIN, gains(HOST, Keyword.RANGED), removable(spend(ENERGY + PHYSICAL)))
card("04073", "Energy Shield", ON_THE_VILLAIN, removable(spend(ENERGY + MENTAL)))
card(
    "04074",
    "Power Gauntlets",
    ON_THE_VILLAIN,
    forced(ATTACKED(by=HOST), discard_cards(1), when=taken_by(YOU).reaches(1)),
    removable(spend(MENTAL + PHYSICAL)),
)
card("04075", "Exo-Suit", ON_THE_VILLAIN, removable(spend(ENERGY + MENTAL + PHYSICAL)))
