"""The Standard set."""

from tabletop.games.champions.cards.vocabulary import *

_STAYS_ASIDE = MINION & in_print(lambda card: card.unique)
"""Any other minion of the set is shuffled in (MC-133)."""
_CAN_ENTER = where(lambda use, card: not playing.unique_objection(use.state, use.seat, card))
"""A minion that matches a card in play stays aside (MC-128)."""

card("01186", "Advance", revealed(enemy_scheme()))
card("01187", "Assault", revealed(by_form(hero=enemy_attack(), alter_ego=SURGE)))
card("01188", "Caught Off Guard", revealed(or_surge(discard(a((UPGRADE | SUPPORT) & YOURS)))))
card("01189", "Gang-Up", revealed(by_form(hero=steps(enemy_attack(), each_attacks(ENGAGED_WITH_YOU)), alter_ego=SURGE)))
card(
    "01190",
    "Shadow of the Past",
    revealed(
        or_surge(reveal(YOUR_NEMESIS & _CAN_ENTER)),
        reveal(NEMESIS_ASIDE & SIDE_SCHEME),
        shuffle_in(NEMESIS_ASIDE & ~_STAYS_ASIDE),
    ),
)
