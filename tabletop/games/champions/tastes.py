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
    restraint: float = 0.0
    """More for a card that will stop an attack."""
    resource: float = 0.4
    overhead: float = 1.0
    """What playing a card costs beyond its price: the card itself."""
    junk: float = 3.0
    """A card that is worth less is discarded, to draw another."""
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
    cover: float = 0.0
    """An ally defends a team-mate whom the attack might leave with no more than this."""


GREEDY = Taste()
