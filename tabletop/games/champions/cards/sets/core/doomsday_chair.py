"""The Doomsday Chair modular set."""

from tabletop.games.champions.cards.vocabulary import *

_MODOK = named("M.O.D.O.K.")

card("01183", "The Doomsday Chair", revealed(when(~exists(_MODOK), search_encounters(_MODOK))))
card(
    "01185",
    "Biomechanical Upgrades",
    attach_to((MINION & ~bearing(named("Biomechanical Upgrades"))).with_most(printed(Stat.HIT_POINTS))),
    forced(WOULD_BE_DEFEATED(HOST), INSTEAD, heal(DAMAGE.of(HOST), HOST), discard(THIS)),
)
