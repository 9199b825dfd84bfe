"""The Badoon Headhunter modular set."""

from tabletop.games.champions.cards.sets.gmw.encounter_words import *
from tabletop.games.champions.cards.vocabulary import *

card("16183", "Badoon Headhunter", boost(put_into_play()))
card("16184", "On the Hunt", revealed(choose(suffer(2), discard_at_random())), ANOTHER_BOOST)
card("16185", "Dead to Rights", revealed(or_else(exhaust(YOU), place_threat(2))), ANOTHER_BOOST)
