"""Black Panther, his obligation and Killmonger."""

from tabletop.games.champions.cards.vocabulary import *

_PANTHER = trait("black-panther")
_SUIT = UPGRADE & _PANTHER & YOURS
_ONE_OR_TWO = either(LAST_SPECIAL, 2, 1)

card("01040b", "T'Challa", forced(SETUP, search_deck(UPGRADE & _PANTHER)))
card("01041", "Shuri", response(ENTERED(THIS), search_deck(UPGRADE)))
card("01042", "Ancestral Knowledge", alter_ego_action(shuffle_in(up_to(3, DISCARDS, different_names=True))))
card("01043a", "Wakanda Forever!", hero_action(resolve_specials(_SUIT)))
card("01045", "The Golden City", alter_ego_action(draw(2), cost=EXHAUST))
card("01046", "Energy Daggers", special(for_player(a(PLAYER), deal(_ONE_OR_TWO, VILLAIN | ENGAGED_WITH_YOU))))
card("01047", "Panther Claws", special(attack(2 * _ONE_OR_TWO)))
card("01048", "Tactical Genius", special(thwart(_ONE_OR_TWO)))
card("01049", "Vibranium Suit", special(when(exists(YOU & HURT), attack(THAT_MUCH, first=heal(_ONE_OR_TWO, YOU)))))

card("01155", "Affairs of State", obligation(discard(a(_SUIT))))
card("01157", "Killmonger", cannot(THIS, Ban.TAKE_DAMAGE, when=comes_from(_PANTHER)))
card("01158", "Heart-Shaped Herb", revealed(toughen(VILLAIN | ENGAGED_WITH_YOU)), boost(toughen(VILLAIN)))
card(
    "01159",
    "Ritual Combat",
    revealed(discard_for_icons(1), choose(suffer(1 + THAT_MUCH, YOUR_HERO), place_threat(1 + THAT_MUCH))),
)
