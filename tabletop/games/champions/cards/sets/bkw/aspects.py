"""The aspect and basic cards of the Black Widow pack."""

from tabletop.games.champions.cards.vocabulary import *

_NEEDS_A_SPY = only_if(exists(FRIEND & YOURS & trait("spy")))

card("08011", "Agent Coulson", response(ENTERED(THIS), search_deck(trait("preparation"), discards=True)))
card("08012", "Quake", response(SCHEMED(by=MINION), deal(2, ACTOR), cost=EXHAUST))
card("08013", "Stealth Strike", hero_action(attack(4), when(exists(VICTIM & SLAIN), remove_threat(2))))
card("08017", "Counterintelligence", MAX_ONE, interrupt(WOULD_PLACE(MAIN_SCHEME), avert(3), cost=DISCARD))
card("08018", "Spycraft", _NEEDS_A_SPY, interrupt(REVEALING(by=YOU), cancel_card(replaced=True), cost=DISCARD))
card("08023", "Quincarrier", needs_trait("avenger"), resource(WILD, EXHAUST))
card("08024", "Target Acquired", MAX_ONE, hero_response(BOOST_TURNED, CANCEL_BOOST_ABILITY, cost=DISCARD))
card(
    "08030",
    "Counterattack",
    MAX_ONE,
    hero_response(DAMAGED(YOU, by=ENEMY), attack(ALL_OF_IT, ACTOR), cost=DISCARD, when=BY_AN_ATTACK),
)
card(
    "08031",
    "Rapid Response",
    MAX_ONE,
    hero_response(DEFEATED(ALLY & YOURS), summon(DISCARDS & TARGET), suffer(1, THOSE), cost=DISCARD),
)
card("08032", "Defensive Stance", MAX_ONE, hero_interrupt(WOULD_TAKE(YOU), prevent(3), cost=DISCARD))
card("08033", "Espionage", _NEEDS_A_SPY, interrupt(SURGING, draw(2), cost=DISCARD))
