"""Crossbones' scenario (MC-147)."""

from tabletop.games.champions.cards.vocabulary import *

_ARMED = gains(THIS, Keyword.PIERCING, when=exists(ATTACHMENT & ON_THIS & trait("weapon")))
_NEXT_WEAPON = revealed(reveal_from("experimental-weapons"))


def _harden() -> Effect:
    return or_else(toughen(VILLAIN), heal(3, VILLAIN))


def _spray(cards: Amount) -> Effect:
    return steps(mill_encounters(cards), COUNT_BOOST_ICONS, suffer_indirect(THAT_MUCH))


card("04058", "Crossbones", _ARMED)
card("04059", "Crossbones", _ARMED, revealed(search_encounters(named("Crossbones' Machine Gun"))))
card("04060", "Crossbones", _ARMED, _NEXT_WEAPON)
card("04062b", "The Infinity Stone", _NEXT_WEAPON)
card("04063b", "The Getaway", _NEXT_WEAPON)
card("04064", "Crossbones' Machine Gun", ON_THE_VILLAIN, forced(ATTACKING(by=HOST), remove_counters(1), _spray(1)))
card("04065", "Crossbones' Armor", ON_THE_VILLAIN, forced(WOULD_TAKE(HOST), absorb(5)))
card("04067", "Full Auto", revealed(by_form(hero=_spray(ATK.of(VILLAIN)), alter_ego=SURGE)))
card("04068", "Hard as Nails", revealed(_harden()), boost(_harden()))
card("04069", "Raid the Armory", revealed(sift_encounters(ATTACHMENT & trait("weapon"), reveal(THOSE))))
card("04070", "Crossbones' Assault", forced(WHEN_DEFEATED(THIS), enemy_activates()))
card("04071", "Cornered Staff", revealed(mill_encounters(PER_PLAYER), COUNT_BOOST_ICONS, place_threat(THAT_MUCH, THIS)))
