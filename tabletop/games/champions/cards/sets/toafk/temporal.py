"""The Temporal modular set."""

from tabletop.games.champions.cards.vocabulary import *

card("11030", "Ancient Warrior", boost(stun(YOU)))
card("11031", "Chitauri Soldier", forced(ATTACKING(by=THIS), discard_for_icons(1), suffer_indirect(THAT_MUCH)))
card("11032", "Tyrannosaurus Rex", gains(THIS, Keyword.PIERCING))
card("11033", "Time Portal", forced(WHEN_DEFEATED(THIS), shuffle_in(THIS)))
