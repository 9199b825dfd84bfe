"""Quicksilver, his obligation and Avalanche."""

from tabletop.games.champions.cards.vocabulary import *

_WANDA = exists(FRIEND & known_as("Wanda Maximoff"))
_STUNNABLE = ENEMY & where(lambda use, enemy: statuses.status_objection(use.state, enemy, STUNNED) is None)

card("14001a", "Quicksilver", response(USED_A_BASIC_POWER, ready(), cost=ONCE_A_PHASE, name="super-speed"))
card("14001b", "Pietro Maximoff", action(draw(either(_WANDA, 3, 2)), cost=give_up(2) + ONCE_A_ROUND, name="siblings"))
card(
    "14002",
    "Scarlet Witch",
    interrupt((ATTACKING | THWARTING)(by=THIS), gamble(discard_for_icons(1), add_power(THAT_MUCH)), when=BASIC),
)
card("14003", "Always Be Running", hero_action(ready()))
card("14004", "Double Time", hero_action(repeat(2, choose(deal(2), remove_threat(2)))))
card("14005", "Maximum Velocity", MAX_ONE_A_PHASE, hero_action(bonus(YOU, Until.ROUND, thwart=2, attack=2, defense=2)))
card("14006", "Speed Cyclone", hero_action(stun(exactly(X, ENEMY)), cost=x_up_to(count(_STUNNABLE))))
card(
    "14007",
    "Serval Industries",
    alter_ego_action(shuffle_in(exactly(2, DISCARDS & from_set("quicksilver"))), cost=EXHAUST),
)
card("14008", "Accelerated Reflex", gets(YOUR_HERO, defense=1))
card("14009", "Friction Resistance", hero_response(READIED(YOUR_HERO), ready(THIS)), resource(PHYSICAL, EXHAUST))
card("14010", "Hyper Perception", gets(YOUR_HERO, thwart=1))
card("14011", "Reinforced Sinew", gets(YOUR_HERO, attack=1))

_WORN_OUT = called("worn-out", exhaust(YOU), lasting(cannot(THIS, Ban.READY), until=Until.NEXT_TURN))

card("14024", "Need for Speed", obligation(_WORN_OUT))
card("14026", "Avalanche", revealed(each_player(choose(suffer_indirect(2), exhaust(YOU)))))
card(
    "14027",
    "Vibration Resistance",
    attach_to(failing(named("Avalanche"), VILLAIN)),
    gets(HOST, armor=1),
    removable(EXHAUST_HERO),
)
card("14028", "Earthquake", revealed(discard_cards(2), exhaust(YOU)), boost(choose(pay(2 * PHYSICAL), exhaust(YOU))))
