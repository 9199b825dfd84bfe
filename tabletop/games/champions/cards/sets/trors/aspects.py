"""The aspect and basic cards that come with Hawkeye and Spider-Woman."""

from tabletop.games.champions.cards.vocabulary import *

_AVENGER = trait("avenger")
_ITS_RESOURCES = Number(lambda use: len(use.cards[0].printed.resources) if use.cards else 1, typical=1)
"""Until the card is discarded, it is the least that it can be."""
_DAZED = IN_PLAY & (with_status(STUNNED) | with_status(CONFUSED))

card("04011", "Hawkeye", action(deal(_ITS_RESOURCES), cost=EXHAUST + give_up(1), name="loose"))
card("04012", "Black Knight", gains(THIS, Keyword.PIERCING, when=IN_A_BASIC_POWER))
card(
    "04013",
    "Goliath",
    action(
        lasting(gets(THIS, attack=4), forced(PHASE_ENDS, discard(THIS)), on=THIS), cost=MAX_ONCE_A_PHASE, name="tower"
    ),
)
card(
    "04015", "Sky Cycle", attach_to(ALLY & _AVENGER), MAX_ONE, gains(HOST, "aerial"), action(ready(HOST), cost=EXHAUST)
)
card("04016", "Team Training", FOR_ANY_PLAYER, MAX_ONE, gets(ALLY & YOURS, hit_points=1))
card("04017", "Ready for Action", hero_action(toughen(an(ALLY & YOURS))))
card("04020", "War Machine", gains(THIS, Keyword.RANGED, when=IN_A_BASIC_POWER))
card(
    "04022",
    "Earth's Mightiest Heroes",
    hero_action(
        ready(a(YOUR_CHARACTERS & _AVENGER)), cost=doing(exhaust(a(YOUR_CHARACTERS & _AVENGER), asks="exhaust-one"))
    ),
)
card("04040", "Spider-Girl", response(PLAYED(THIS), choosing(a(MINION), stun(CHOSEN), confuse(CHOSEN))))
card("04043", "Press the Advantage", hero_action(attack(2), when(exists(CHOSEN & _DAZED), draw(1))))
card("04044", "Piercing Strike", hero_action(attack(3, piercing=True)))
card("04045", "Spider-Man", response(PLAYED(THIS), remove_threat(3 * PER_PLAYER, a(SIDE_SCHEME))))
card(
    "04047",
    "Skilled Investigator",
    FOR_ANY_PLAYER,
    MAX_ONE,
    hero_response(DEFEATED(SIDE_SCHEME), draw(1), cost=EXHAUST),
)
card("04049", "Clear the Area", hero_action(thwart(2), when(CLEARED_IT, draw(1))))
