"""What several sets of this pack say."""

from tabletop.games.champions.cards.vocabulary import *

KANG = ENEMY & in_print(lambda card: card.name.en.startswith("Kang ("))
"""The cards call them all Kang, the minion too."""
YOUR_OBLIGATIONS = count(OBLIGATION & where(lambda use, card: card.seat == use.seat))
LOSE_AN_ALLY_OR_SUPPORT = discard(a((ALLY | SUPPORT) & YOURS))
CALLS_A_MINION = forced(WHEN_DEFEATED(THIS), sift_encounters(MINION))


def shaken_off(cost: Cost) -> Part:
    """An obligation that stays until its player pays (MC-132)."""
    return alter_ego_action(BE_RID_OF_IT, cost=cost)
