"""The aspect and basic cards that come with Quicksilver."""

from tabletop.games.champions.cards.vocabulary import *

_A_COPY = named("Multiple Man")
_FROM_THE_DECK = called("from-deck", fetch(_A_COPY, summon(THOSE), discards=False))

card(
    "14012",
    "Multiple Man",
    response(ENTERED(THIS), choose(_FROM_THE_DECK, called("from-hand", summon(a(HAND & _A_COPY))))),
)
card("14013", "Warlock", action(heal(2, THIS), cost=spend(MENTAL), name="mend"))
card(
    "14014",
    "Never Back Down",
    hero_interrupt(DEFENDING(YOUR_HERO), add_defense(2), afterwards(when(UNHARMED, stun(ATTACKER))), label=DEFENSE),
)
card(
    "14015",
    "Side Step",
    hero_interrupt(WOULD_TAKE(YOU), prevent(3), when(paid_with(ENERGY), deal(1, ACTOR & ENEMY)), label=DEFENSE),
)
card("14017", "Nerves of Steel", FOR_ANY_PLAYER, MAX_ONE, resource(ENERGY, EXHAUST, only_for=EVENT & trait("defense")))
card(
    "14018",
    "Order and Chaos",
    hero_interrupt(REVEALING(TREACHERY), then(CANCEL_WHEN_REVEALED, deal(2, VILLAIN)), when=FROM_THE_DECK),
)
card("14022", "Adrenaline Rush", hero_action(bonus(YOU, attack=1), cost=DISCARD))
card("14023", "Civic Duty", hero_action(bonus(YOU, thwart=1), cost=DISCARD))
card(
    "14029",
    "Brute Force",
    gets(YOUR_HERO, attack=1),
    gains(YOU, Keyword.PIERCING, when=IN_A_BASIC_POWER),
    forced(ATTACKED(by=YOU), discard(THIS), when=BASIC),
)
card("14030", "Sense of Justice", FOR_ANY_PLAYER, MAX_ONE, resource(MENTAL, EXHAUST, only_for=EVENT & trait("thwart")))
card("14031", "United We Stand", needs_trait("avenger"), hero_action(heal(1, up_to(STAGE_NUMBER.at_most(3), FRIEND))))
card("14032", "Beat 'Em Up", hero_action(deal(1, VILLAIN | ENGAGED_WITH_YOU)))
