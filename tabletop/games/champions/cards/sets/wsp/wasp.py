"""Wasp, her obligation and Beetle."""

from tabletop.games.champions.cards.vocabulary import *

_GROW = change_form(HERO & trait("giant"))
_NO_OTHER_ATTACK = Condition(lambda use: not isinstance(use.event, Act) or use.event.basic)
"""It holds between attacks too, so that the table shows the keyword."""

card("13001a", "Wasp", response(DEFEATED(MINION | SIDE_SCHEME, by=THIS), deal(1, VILLAIN), name="small-but-mighty"))
card(
    "13001b",
    "Nadia Van Dyne",
    action(welcome(shuffle_in(up_to(2, DISCARDS & showing(MENTAL)))), cost=ONCE_A_ROUND, name="girl"),
)
card("13001c", "Wasp", DIVIDES_POWERS)
card(
    "13002",
    "Ant-Man",
    gains(THIS, "giant", when=IN_GIANT_FORM),
    gets(THIS, IN_GIANT_FORM, attack=1),
    gains(THIS, "tiny", when=IN_TINY_FORM),
    gets(THIS, IN_TINY_FORM, thwart=1),
)
card("13003", "Giant Help", hero_action(when(IN_GIANT_FORM, divided_thwart(4), otherwise=thwart(3))))
card("13004", "Pinpoint Strike", hero_action(attack(either(IN_TINY_FORM, 8, 7), overkill=IN_TINY_FORM)))
card(
    "13005",
    "Rapid Growth",
    hero_interrupt((ATTACKING | THWARTING)(by=YOU), add_power(2), _GROW, when=BASIC),
    hero_interrupt(DEFENDING(YOU), add_defense(2), _GROW, when=BASIC_DEFENSE),
)
card("13006", "Wasp Sting", as_tiny(hero_action(attack(5))), as_giant(hero_action(divided_attack(4))))
card(
    "13008",
    "Red Room Training",
    gets(YOU, IN_GIANT_FORM, retaliate=1),
    gains(YOU, Keyword.PIERCING, when=IN_TINY_FORM & _NO_OTHER_ATTACK),
)
card(
    "13009",
    "Bio-Synthetic Wings",
    gains(YOUR_HERO, "aerial"),
    as_tiny(interrupt(WOULD_TAKE(YOU), prevent(1), cost=EXHAUST)),
)
card("13010", "Wasp's Helmet", gets(YOU, IN_GIANT_FORM, thwart=1), gets(YOU, IN_TINY_FORM, attack=1))

_BEETLE = named("Beetle")
_ESCAPE = called("beetle-escapes", shuffle_in(THIS))

card("13026", "Red Dreams", obligation(called("nightmare", discard_cards(HAND & showing(MENTAL)), suffer(1))))
card("13027", "Mother's Orders", surcharge(HERO, Stat.ATTACK, spend(1)))
card(
    "13028",
    "Beetle",
    forced(WHEN_DEFEATED(THIS), for_player(failing(player_of(ACTOR), player_of(THIS)), choose(pay(PHYSICAL), _ESCAPE))),
)
card("13029", "Beetle Armor MK IV", attach_to(failing(_BEETLE, VILLAIN)), gets(HOST, hit_points=4))
card("13030", "Beetle Mania", revealed(or_surge(enemy_attack(_BEETLE, YOUR_HERO, bonus=1))))
