"""The aspect and basic cards that come with Scarlet Witch."""

from tabletop.games.champions.cards.vocabulary import *

card("15010", "Speed", response(THWARTED(by=THIS), ready(THIS), cost=ONCE_A_ROUND))
card(
    "15011",
    "Wiccan",
    response(THWARTED(by=THIS), gamble(discard_for_icons(1), when(THAT_MUCH.reaches(1), deal(THAT_MUCH)))),
)
card("15012", "Crisis Averted", hero_action(thwart(6, MAIN_SCHEME, ignores_crisis=paid_with(MENTAL))))
card("15013", "Multitasking", hero_action(thwart(2), when(paid_with(MENTAL), thwart(2, a(SCHEME & ~CHOSEN)))))
card("15014", "Swift Retribution", hero_action(attack(4, VILLAIN, first=enemy_scheme())))
card("15015", "Turn the Tide", response(THWARTED(by=YOUR_HERO), attack(3), when=CLEARED_IT))
card("15019", "Spiritual Meditation", needs_trait("mystic"), action(draw(2), discard_cards(1)))
card("15028", "Browbeat", needs_trait("avenger"), hero_action(attack(2 + STAGE_NUMBER.at_most(3), VILLAIN)))
card("15029", "Last Stand", hero_interrupt(ATTACKING(by=ALLY & YOURS), add_power(3), afterwards(discard(ATTACKER))))
card("15030", "Bait and Switch", hero_action(thwart(4, MAIN_SCHEME, first=enemy_attack())))
card("15031", "Recuperation", alter_ego_action(heal(current(Stat.RECOVER).of(YOU), YOU)))
