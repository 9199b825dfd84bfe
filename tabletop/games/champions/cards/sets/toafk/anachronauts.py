"""The Anachronauts modular set."""

from tabletop.games.champions.cards.sets.toafk.common import LOSE_AN_ALLY_OR_SUPPORT
from tabletop.games.champions.cards.vocabulary import *

card("11040", "Apocryphus", revealed(LOSE_AN_ALLY_OR_SUPPORT), boost(exhaust(a(YOUR_CHARACTERS)), give_boost()))
card("11041", "Deathunt 9000", boost(toughen(ATTACKER), give_boost()))
card("11042", "Sir Raston", boost(suffer(1), give_boost()))
card("11043", "Terminatrix", gains(THIS, Keyword.PIERCING), boost(repeat(2, give_boost())))
card("11044", "Wildrun", revealed(discard_at_random()), boost(discard_at_random(), give_boost()))
card("11045", "The Anachronauts", forced(WHEN_DEFEATED(THIS), shuffle_in(ENCOUNTER_DISCARDS & trait("temporal"))))
card("11046", "Kang's Chosen", revealed(sift_encounters(MINION & trait("temporal"), reveal(THOSE))))
