"""What the heuristics make of things, in about the points of damage to the villain that each is worth."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Taste:
    """The defaults are the greedy seat's."""

    threat: float = 1.0
    """This, and the next three, multiply the usual price."""
    side_scheme: float = 1.0
    minion: float = 1.0
    pain: float = 1.0
    caution: float = 0.0
    """Threat for each player that is feared beyond what is sure to come."""
    least_threat: float = 0.3

    ally: float = 1.5
    """This, and the next, multiply a card's worth."""
    gear: float = 0.9
    income: float = 0.0
    """More for a card that will draw or pay every round, while the game is young."""
    resource: float = 0.4
    overhead: float = 1.0
    """What playing a card costs beyond its price: the card itself."""
    cancel: float = 4.0
    riddance: float = 4.0
    absorb: float = -1.0

    retreat: float = 2.0
    """A hero changes form with this many hit points more than the coming attacks may take."""
    leeway: float = 1.0
    """But only if the main scheme has this much room left for each player."""
    hero_turn: float = 1.5
    """This, and the next, multiply the power that a defender gives up."""
    ally_turn: float = 1.1
    last_breath: float = 3.0
    """An ally with one hit point left, as a defender."""


GREEDY = Taste()
SEASONED = Taste(
    threat=1.45,
    side_scheme=1.4,
    minion=1.3,
    pain=0.55,
    caution=0.7,
    least_threat=0.75,
    ally=1.65,
    gear=0.7,
    income=9.8,
    resource=0.1,
    overhead=1.35,
    cancel=5.7,
    riddance=2.5,
    absorb=-2.3,
    retreat=6.8,
    leeway=1.2,
    hero_turn=1.9,
    ally_turn=1.8,
    last_breath=2.0,
)
"""The search's, found by nudging every figure at once over simulated first games. It builds early and rests often."""
