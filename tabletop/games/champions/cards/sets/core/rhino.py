"""Rhino's scenario."""

from tabletop.games.champions.cards.vocabulary import *

card("01095", "Rhino", revealed(search_encounters(named("Breakin' & Takin'"), revealed=True)))
card("01096", "Rhino", revealed(stun(HERO)))
card("01098", "Armored Rhino Suit", ON_THE_VILLAIN, forced(WOULD_BE_DEALT(HOST), absorb(5)))
card(
    "01099",
    "Charge",
    ON_THE_VILLAIN,
    gains(HOST, Keyword.OVERKILL),
    forced(ATTACKING(by=HOST), afterwards(discard(THIS))),
)
card("01100", "Enhanced Ivory Horn", ON_THE_VILLAIN, removable(spend(PHYSICAL * 3)))
card("01103", "Shocker", revealed(suffer(1, HERO)))
card("01104", "Hard to Keep Down", revealed(or_surge(heal(4, VILLAIN))))
card("01105", '"I\'m Tough"', revealed(or_surge(toughen(VILLAIN))))
card("01106", "Stampede", revealed(by_form(hero=enemy_attack(afterwards=stun(WOUNDED)), alter_ego=SURGE)))
card("01107", "Breakin' & Takin'", revealed(place_threat(PER_PLAYER, THIS)))
