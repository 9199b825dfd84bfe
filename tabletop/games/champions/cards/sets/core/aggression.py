"""The Aggression aspect."""

from tabletop.games.champions.cards.vocabulary import *

card(
    "01050",
    "Hulk",
    forced(
        ATTACKED(by=THIS),
        mill(1),
        when(exists(THOSE & showing(PHYSICAL, WILD)), deal(2)),
        when(exists(THOSE & showing(ENERGY, WILD)), deal(1, CHARACTER)),
        when(exists(THOSE & showing(MENTAL, WILD)), discard(THIS)),
    ),
)
card("01051", "Tigra", response(ATTACKED(by=THIS), heal(1, THIS), when=exists(SLAIN & MINION)))
card("01052", "Chase Them Down", response(ATTACKED(by=YOU), thwart(2), when=exists(SLAIN)))
card("01053", "Relentless Assault", hero_action(attack(5, a(MINION), overkill=paid_with(PHYSICAL))))
card("01054", "Uppercut", hero_action(attack(5)))
card("01055", "The Power of Aggression", doubles_for(of_aspect("aggression")))
card("01056", "Tac Team", action(deal(2), cost=EXHAUST + COUNTER))
card("01057", "Combat Training", FOR_ANY_PLAYER, MAX_ONE, gets(YOUR_HERO, attack=1))
