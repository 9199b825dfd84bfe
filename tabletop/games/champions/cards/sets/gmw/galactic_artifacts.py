"""The Galactic Artifacts modular set."""

from tabletop.games.champions.cards.vocabulary import *

_SCH = current(Stat.SCHEME)


def _prize(effect: Effect) -> Part:
    """Whoever defeats the scheme is offered it."""
    return interrupt(WHEN_DEFEATED(THIS), effect)


card("16122", "Cloak of Hercules", attach_to(ENEMY.with_least(ATK)), removable(spend(PHYSICAL * 3)))
card(
    "16123",
    "Obedience Potion",
    attach_to(YOU),
    gets(HOST, thwart=-1, attack=-1, defense=-1),
    removable(taking(1) + spend(MENTAL * 2)),
    ANYONE_MAY_USE,
)
card("16124", "The Beyonder's Blazer", attach_to(ENEMY.with_most(_SCH)), removable(doing(place_threat(2)) + spend(2)))
card(
    "16125",
    "The Poison",
    attach_to(YOU),
    forced(TURN_BEGINS(HOST), add_counters(1), suffer(COUNTERS.of(THIS))),
    removable(spend(3, different=True)),
    ANYONE_MAY_USE,
)
card("16126", "Vandarian Power Stone", attach_to(ENEMY.with_least(_SCH)), removable(spend(ENERGY * 3)))
card("16127", "Hujahdarian Monarch Egg", _prize(ready()))
card("16128", "Magical Teapot", _prize(heal(4, YOU)))
card("16129", "Philosopher's Stone", _prize(draw(2)))
card("16130", "Crystal Ball", _prize(play_for_less(3, ANY_CARD)))
