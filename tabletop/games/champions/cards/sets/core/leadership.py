"""The Leadership aspect."""

from tabletop.games.champions.cards.vocabulary import *

card("01066", "Hawkeye", response(ENTERED(MINION), deal(2, TARGET), cost=COUNTER))
card("01067", "Maria Hill", response(ENTERED(THIS), each_player(draw(1))))
card(
    "01068",
    "Vision",
    action(choose(bonus(THIS, attack=2), bonus(THIS, thwart=2)), cost=spend(ENERGY) + ONCE_A_ROUND, name="density"),
)
card("01069", "Get Ready", action(ready(an(ALLY))))
card("01070", "Lead from the Front", hero_action(lasting(gets(YOUR_CHARACTERS, thwart=1, attack=1), on=a(PLAYER))))
card("01071", "Make the Call", action(summon(affordable(ALL_DISCARDS & ALLY)), cost=pay_for(CHOSEN)))
card("01072", "The Power of Leadership", doubles_for(of_aspect("leadership")))
card("01073", "The Triskelion", gets(YOU, ally_limit=1))
card("01074", "Inspired", attach_to(ALLY), MAX_ONE, gets(HOST, thwart=1, attack=1))
