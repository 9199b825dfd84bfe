"""What a card adds to a drafted deck, judged from its words and so for any card.

The weights are points of win rate for a deck of 20. They are a rounded least-squares fit to 8,363 simulated games
between normal bots with random decks from packs. Toughness counted for nothing there.
"""

from tabletop.games.awardnt.cards.effects import Actions, Bounce, Destroy, Mill, Sacrifice, Steal
from tabletop.games.awardnt.cards.nouns import Whom
from tabletop.games.awardnt.cards.printed import Facts
from tabletop.games.awardnt.terms import POINTS

_RARITY_POINT, _POWER, _SPELL, _GROWS = 1.0, 0.9, 1.9, 0.9
_REMOVES, _GIVES_AN_ACTION, _CARD_KNOCKED_OFF = 1.1, 0.6, 0.4
_USUAL_X = 2


def pick_value(card: Facts) -> float:
    parts = [part for ability in card.abilities for part in ability.parts()]
    amounts = (part.amount for part in parts if isinstance(part, Mill) and part.who is Whom.OPPONENT)
    return (
        _RARITY_POINT * POINTS[card.rarity]
        + (_SPELL if card.is_spell else _POWER * card.figures[0])
        + _GROWS * (card.size is not None or bool(card.bonuses))
        + _REMOVES * any(isinstance(part, Destroy | Bounce | Steal | Sacrifice) for part in parts)
        + _GIVES_AN_ACTION * any(isinstance(part, Actions) for part in parts)
        + _CARD_KNOCKED_OFF * sum(amount if isinstance(amount, int) else _USUAL_X for amount in amounts)
    )
