"""The Expert set."""

from tabletop.games.champions.cards.vocabulary import *

card("01191", "Exhaustion", revealed(exhaust(YOU)))
card(
    "01192",
    "Masterplan",
    revealed(
        when(exists(SIDE_SCHEME), place_threat(4, SIDE_SCHEME), otherwise=sift_encounters(SIDE_SCHEME, reveal(THOSE)))
    ),
)
card("01193", "Under Fire", revealed(REVEAL_ANOTHER))
