"""The Hydra Assault modular set."""

from tabletop.games.champions.cards.vocabulary import *

_BURN = discard(a(SUPPORT & YOURS))

card(
    "04145",
    "Hydra Flame-Soldier",
    forced(ATTACKED(by=THIS), _BURN, when=UNDEFENDED & exists(SUPPORT & YOURS)),
    boost(when(UNDEFENDED, _BURN)),
)
card("04146", "Hydra Jet-Trooper", boost(when(IN_HERO_FORM, enemy_attack(boosted=False))))
