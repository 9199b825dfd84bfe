"""The Menagerie Medley modular set."""

from tabletop.games.champions.cards.vocabulary import *

card(
    "16135",
    "Psionic Ghost",
    revealed(when(already(CONFUSED, YOU), suffer(1), otherwise=confuse(YOU))),
    boost(put_into_play()),
)
card("16137", "Starshark", gains(THIS, Keyword.INDIRECT), boost(suffer(1, YOUR_CHARACTERS)))
