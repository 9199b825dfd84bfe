"""The Weapon Master modular set."""

from tabletop.games.champions.cards.vocabulary import *

_DISARMED = removable(spend(MENTAL + PHYSICAL))
_IS_ARMED = exists(VILLAIN & bearing(ATTACHMENT & trait("weapon")))

card("04148", "Combat Knife", ON_THE_VILLAIN, gains(HOST, Keyword.PIERCING), _DISARMED)
card("04149", "Hydra Sidearm", ON_THE_VILLAIN, gains(HOST, Keyword.RANGED), _DISARMED)
card("04150", "Weapon Master", revealed(enemy_activates(), when(_IS_ARMED, SURGE)))
card(
    "04151",
    "Concussion Grenade",
    revealed(
        by_form(
            hero=when(already(STUNNED, YOU), suffer(2), otherwise=steps(stun(YOU), suffer(1))),
            alter_ego=when(already(CONFUSED, YOU), place_threat(2), otherwise=steps(confuse(YOU), place_threat(1))),
        )
    ),
)
