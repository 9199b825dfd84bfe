"""The Protection aspect."""

from tabletop.games.champions.cards.vocabulary import *

_YOUR_HERO_DEFENDED = exists(DEFENDER & YOUR_HERO)

card(
    "01075",
    "Black Widow",
    interrupt(REVEALING, cancel_card(replaced=True), cost=EXHAUST + spend(MENTAL), when=FROM_THE_DECK),
)
card("01077", "Counter-Punch", response(ATTACKED, attack(ATK.of(YOU), ACTOR), when=_YOUR_HERO_DEFENDED))
card(
    "01078",
    "Get Behind Me!",
    hero_interrupt(REVEALING(TREACHERY), then(CANCEL_WHEN_REVEALED, enemy_attack()), when=FROM_THE_DECK),
)
card("01079", "The Power of Protection", doubles_for(of_aspect("protection")))
card("01080", "Med Team", action(heal(2, a(FRIEND)), cost=EXHAUST + COUNTER))
card("01081", "Armored Vest", FOR_ANY_PLAYER, MAX_ONE, gets(YOUR_HERO, defense=1))
card("01082", "Indomitable", response(ATTACKED, ready(), cost=DISCARD, when=_YOUR_HERO_DEFENDED))
