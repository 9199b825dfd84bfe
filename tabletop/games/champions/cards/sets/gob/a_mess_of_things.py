"""The modular set A Mess of Things."""

from tabletop.games.champions.cards.vocabulary import *

card("02037", "A Mess of Things", revealed(place_threat(2 * count(FRIEND & with_status(STUNNED)), THIS)))
card("02038", "Scorpion", forced(ATTACKED(by=THIS), stun(WOUNDED), when=exists(WOUNDED & IN_PLAY)))
card("02040", "Tail Sweep", revealed(or_else(enemy_attack(named("Scorpion"), YOUR_HERO), stun(YOU))), boost(stun(YOU)))
