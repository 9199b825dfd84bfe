"""Two ways of valuing cards and life: the greedy seat's, and the one that guides a search."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import inf, sqrt

from tabletop.games.duelo.cards.deck import ACE, DEFENCE, JACK, JOKER, KING, KNIGHT, Printed

_DEFEAT = -1000.0
_SUMMON_COST = 2


@dataclass(frozen=True, eq=False, slots=True)
class Style:
    """Every value is counted in points of attack."""

    special_values: Mapping[int, float]
    """What each rank of special card is worth in the hand."""
    play_thresholds: Mapping[int, float]
    """What a rank's effect must gain for the card to be played now. Hands refill, so these are low."""
    defence_weight: float
    life_weight: float
    counter_attack_weight: float
    drawn_card_value: float
    """A card taken from the graveyard must beat this, since it takes the place of one that would have been drawn."""
    blocker_bonus: float = 0.0
    """What any card in play is worth, since the least of them can block."""
    expected_summon: int = 0
    """The attack of the card that the opponent is expected to add to their counter-attack, with its boosts."""
    worst_threat: float = inf
    """The most that a counter-attack counts for, since even one that looks lethal may not be."""

    def strength(self, attack: int, defence: int) -> float:
        return attack + self.defence_weight * defence + self.blocker_bonus

    def life_value(self, life: int) -> float:
        """The last points of life are worth the most."""
        return self.life_weight * sqrt(life) if life > 0 else _DEFEAT + life

    def hand_value(self, card: Printed) -> float:
        if card.is_special or card.suit is None:
            return self.special_values[card.rank]
        return card.rank + self.defence_weight * DEFENCE[card.suit] - _SUMMON_COST


GREEDY_STYLE = Style(
    special_values={ACE: 6, JACK: 9, KNIGHT: 10, KING: 9, JOKER: 5},
    play_thresholds={JACK: 3.0, KNIGHT: 4.5, KING: 3.0, JOKER: 1.5},
    defence_weight=0.8,
    life_weight=6.0,
    counter_attack_weight=0.5,
    drawn_card_value=5.0,
)
SEARCH_STYLE = Style(
    special_values={ACE: 28, JACK: 19, KNIGHT: 17, KING: 17, JOKER: 12},
    play_thresholds={JACK: 8.3, KNIGHT: 16.0, KING: 4.6, JOKER: 8.0},
    defence_weight=0.0,
    life_weight=7.8,
    counter_attack_weight=0.75,
    drawn_card_value=10.0,
    blocker_bonus=3.8,
    expected_summon=12,
    worst_threat=100.0,
)
"""These, and the figures in `policy`, were tuned in simulated games against greedy."""
