"""Two ways of valuing cards and life: the greedy seat's, and the one that guides a search."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import sqrt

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
    threshold_factors: Mapping[str, float]
    """By how much the threshold is multiplied at each stop, and at `defence`, when blockers are chosen."""
    defence_weight: float
    life_weight: float
    counter_attack_weight: float
    drawn_card_value: float
    """A card taken from the graveyard must beat this, since it takes the place of one that would have been drawn."""
    blocker_bonus: float = 0.0
    """What any card in play is worth, since the least of them can block."""
    expected_summon: int = 0
    """The attack of the card that the opponent is expected to summon for their counter-attack."""
    kings_look_value: float = 0.0
    """What a King's DRAW effect gains when the hand already has something to summon."""
    defensive_seize_weight: float = 1.0
    """What a defending Jack gains for each point of attack that it seizes."""
    plans_ahead: bool = False
    """It plays with its whole hand in mind: it keeps an Ace for a card to take, summons a weak card for a Knight to
    give away, counts on its upgrades, and does not pay for a poor card with a special one."""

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
    threshold_factors={},
    defence_weight=0.8,
    life_weight=6.0,
    counter_attack_weight=0.5,
    drawn_card_value=5.0,
)
SEARCH_STYLE = Style(
    special_values={ACE: 16, JACK: 11, KNIGHT: 14, KING: 8, JOKER: 7},
    play_thresholds={JACK: 6.0, KNIGHT: 9.0, KING: 3.1, JOKER: 4.3},
    threshold_factors={
        "my-summon": 1.9,
        "my-combat": 1.5,
        "my-block": 1.5,
        "my-reinforce": 0.85,
        "their-summon": 1.8,
        "their-combat": 1.4,
        "defence": 0.3,
        "their-block": 0.8,
        "their-reinforce": 0.6,
    },
    defence_weight=0.3,
    life_weight=6.2,
    counter_attack_weight=0.45,
    drawn_card_value=6.0,
    blocker_bonus=2.2,
    expected_summon=7,
    kings_look_value=3.7,
    defensive_seize_weight=1.7,
    plans_ahead=True,
)
"""Tuned in simulated games against `GREEDY_STYLE`. Above all, it saves its special cards for when it is attacked."""
