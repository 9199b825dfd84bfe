"""Two ways of weighing a position: the greedy seat's, and the one that guides a search."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from math import sqrt

from tabletop.games.duelo.cards.deck import ACE, DEFENCE, JACK, JOKER, KING, KNIGHT, Printed

_DEFEAT = -1000.0


@dataclass(frozen=True, eq=False, slots=True)
class Style:
    """Everything is counted in points of attack. The defaults are the greedy seat's."""

    body: float = 0.0
    """What any card in play is worth, since the least of them can block."""
    defence: float = 0.8
    life: float = 6.0
    caution: float = 0.5
    """How much the counter-attack counts."""
    newcomer: int = 0
    """The attack of the card that the opponent is expected to summon for it."""
    specials: Mapping[int, float] = field(default_factory=lambda: {ACE: 6, JACK: 9, KNIGHT: 10, KING: 9, JOKER: 5})
    """Their worth in the hand."""
    keep: Mapping[int, float] = field(default_factory=lambda: {JACK: 3.0, KNIGHT: 4.5, KING: 3.0, JOKER: 1.5})
    """What an effect must gain for the card to be played now. Hands refill, so holding on is worth little."""
    patience: Mapping[str, float] = field(default_factory=dict)
    """At some stops, the gain must be so many times more."""
    fresh_card: float = 5.0
    """A card taken from the graveyard takes the place of one that would have been drawn."""
    digging: Mapping[int, float] = field(default_factory=dict)
    """What a DRAW effect gains when the hand already has something to summon."""
    seizing: tuple[float, float] = (1.0, 1.0)
    """For each point of attack that a Jack takes, in defence and in attack."""
    combines: bool = False
    """It plays with its whole hand in mind: it keeps an Ace for a card to take, summons a weak card for a Knight to
    give away, counts on its upgrades, and does not pay for a poor card with a special one."""

    def strength(self, attack: int, defence: int) -> float:
        return attack + self.defence * defence + self.body

    def life_value(self, life: int) -> float:
        """The last points are worth the most."""
        return self.life * sqrt(life) if life > 0 else _DEFEAT + life

    def worth(self, card: Printed) -> float:
        """Of a card in the hand."""
        if card.is_special or card.suit is None:
            return self.specials[card.rank]
        return card.rank + self.defence * DEFENCE[card.suit] - 2


PLAIN = Style()
SHARP = Style(
    body=2.2,
    defence=0.3,
    life=6.2,
    caution=0.45,
    newcomer=7,
    specials={ACE: 16, JACK: 11, KNIGHT: 14, KING: 8, JOKER: 7},
    keep={JACK: 6.0, KNIGHT: 9.0, KING: 3.1, JOKER: 4.3},
    patience={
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
    fresh_card=6.0,
    digging={KING: 3.7},
    seizing=(1.7, 1.0),
    combines=True,
)
"""Tuned in simulated games against `PLAIN`. Above all, it saves its special cards for when it is attacked."""
