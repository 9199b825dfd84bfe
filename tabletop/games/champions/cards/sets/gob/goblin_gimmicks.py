"""The Goblin Gimmicks modular set. Its Glider and its Pumpkin Bombs are reprints."""

from tabletop.games.champions.cards.vocabulary import *

card("02035", "Intimidation", revealed(choose(pay(2), give_boost(VILLAIN))), boost(give_boost(ANY_VILLAIN & ATTACKER)))
card("02036", "Regenerative Healing", revealed(or_surge(heal(2 * STAGE_NUMBER, VILLAIN))), boost(heal(2, VILLAIN)))
