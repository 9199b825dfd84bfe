"""The points in the rules at which interrupts and responses may be used (MC-29).

Beside each are the target, the actor and the amount of its event, as far as it has them.
"""

from dataclasses import dataclass, field

from tabletop.games.champions.parts.tables import Table
from tabletop.games.champions.rules.abilities import Ability, Constants


@dataclass(slots=True, eq=False)
class Trigger:
    """With the abilities that listen for it, by face or by the key of a lasting effect."""

    rule: str = "MC-29"
    in_play: Table[Ability] = field(default_factory=Table)
    in_hand: Table[Ability] = field(default_factory=Table)
    keywords: list[tuple[Constants, Ability]] = field(default_factory=list)
    """Those that the event's target may have whatever is printed on it, each with the table that gives it."""


# The character or scheme that it is aimed at; whoever attacks, schemes or thwarts; the damage dealt or threat moved.
WOULD_ATTACK, ATTACKING, ATTACKED = Trigger(), Trigger("MC-20"), Trigger()
WOULD_SCHEME, SCHEMING, SCHEMED = Trigger(), Trigger("MC-20"), Trigger()
THWARTING, THWARTED = Trigger(), Trigger()
DEFENDING = Trigger("MC-20")  # The defender; the attacker.
BOOST_TURNED = Trigger("MC-20")  # The card; the enemy; its icons.
WOULD_COUNT, COUNTING = Trigger("MC-122"), Trigger("MC-122")  # The card; the one that it is counted for; its icons.

# The character, or the side scheme that is defeated; the dealer; the damage.
WOULD_BE_DEALT, WOULD_TAKE, DAMAGED = Trigger("MC-37"), Trigger("MC-37"), Trigger("MC-37")
WOULD_BE_DEFEATED, WHEN_DEFEATED, DEFEATED = Trigger("MC-37"), Trigger("MC-37"), Trigger("MC-37")
DAMAGE_DEALT = Trigger("MC-37")  # Whether or not it was then prevented.
EXCEEDING = Trigger("MC-116")  # The damage is an attack's, and more than the hit points that were left.

# The scheme; nobody; the threat.
WOULD_PLACE, PLACED, THREAT_REMOVED = Trigger(), Trigger(), Trigger()
ESCALATED, COMPLETED = Trigger("MC-18"), Trigger("MC-125")

# The card; the identity of the player who reveals, plays or uses it, or whom it engages.
REVEALING, SURGING = Trigger("MC-22"), Trigger("MC-23")
PLAYING, PLAYED, RESOLVED = Trigger(), Trigger(), Trigger()
ENTERED, MOVED = Trigger(), Trigger()
COUNTERS_REMOVED, WOULD_READY = Trigger(), Trigger()
READIED = Trigger()  # By an ability.
SPENT = Trigger("MC-12")  # A card of the hand that has paid for something, which alone answers it.
COLLECTED = Trigger("MC-158")  # A card that was to be discarded from play.

# The identity.
CHANGED_FORM, RECOVERED, TURN_BEGINS, TURN_ENDS = Trigger(), Trigger(), Trigger(), Trigger()

SETUP, VILLAIN_PHASE_BEGINS = Trigger("MC-5"), Trigger()
PHASE_ENDS, ROUND_ENDS = Trigger("MC-24"), Trigger("MC-24")


def parries(face: str) -> bool:
    """Whether an attachment prevents the damage of the next attack on its host."""
    return any(step.name == "parry" for one in ATTACKING.in_play.get(face, ()) for step in one.effect.walk())
