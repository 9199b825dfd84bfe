"""The Legions of Hydra modular set."""

from tabletop.games.champions.cards.vocabulary import *

_LEGIONS, _MADAME_HYDRA = named("Legions of Hydra"), named("Madame Hydra")

card(
    "01180",
    "Legions of Hydra",
    revealed(
        when(~exists(_MADAME_HYDRA), search_encounters(_MADAME_HYDRA)),
        place_threat(2 * count(ENEMY & trait("hydra")), THIS),
    ),
)
card(
    "01181",
    "Madame Hydra",
    cannot(THIS, Ban.TAKE_DAMAGE, when=exists(_LEGIONS)),
    forced(ACTIVATED(by=THIS), place_threat(2, _LEGIONS), when=exists(_LEGIONS)),  # MC-48
)
card("01182", "Hydra Soldier", forced(WHEN_DEFEATED(THIS), deal_encounters(1)))
