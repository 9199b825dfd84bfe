"""Who can block whom, and what a fight comes to. The rules, the forecast and the bots all reckon with this."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import NamedTuple, Protocol

from tabletop.games.rise.cards.keywords import Mark


class Body(Protocol):
    """A creature or a Door, as the state or a view has it."""

    @property
    def id(self) -> int: ...
    @property
    def sorts(self) -> Collection[str]: ...
    @property
    def marks(self) -> Collection[Mark]: ...
    @property
    def base(self) -> int: ...
    @property
    def attack(self) -> int: ...
    @property
    def defence(self) -> int: ...


class Fight(NamedTuple):
    attacker: int
    blocker: int | None = None
    blocked: bool = False


def evasion(attacker: Body, blocker: Body) -> str | None:
    """The rule that keeps `blocker` from blocking `attacker`, if one does (RI-25, RI-35)."""
    marks = attacker.marks
    if "shadow" in marks:
        return "shadow"
    if "wall-walker" in marks and "door" in blocker.sorts:
        return "wall-walker"
    if "range" in blocker.marks:
        return None
    if ("flight" in marks) != ("flight" in blocker.marks):
        return "flight"
    if "distance" in marks and "distance" not in blocker.marks and "door" not in blocker.sorts:
        return "distance"
    return None


def has_room(blocker: Body, held: Sequence[Body]) -> bool:
    """Whether it can block one more, when it already blocks `held`."""
    return not held or ("horde" in blocker.marks and sum(other.attack for other in held) < blocker.defence)


def blow_back(blocker: Body) -> int:
    """Riposte doubles the printed attack, and not the Charges (RI-34)."""
    return blocker.attack + blocker.base if "riposte" in blocker.marks else blocker.attack


def gets_through(attacker: Body, blocked: bool, defence: int) -> int | None:
    """The damage for a Summoner, or None with no hit. `defence` is the blocker's as the fight starts (RI-33)."""
    if not blocked:
        return attacker.attack
    excess = attacker.attack - max(defence, 0)
    return excess if "breakthrough" in attacker.marks and excess > 0 else None


class Outlook(NamedTuple):
    doomed: set[int]
    hits: dict[int, int]
    """By attacker."""


def foresee(bodies: Mapping[int, Body], fights: Iterable[Fight], dodged: Collection[int] = ()) -> Outlook:
    """The fights in order, with no toss won and nothing else changed."""
    outlook, left = Outlook(set(), {}), dict[int, int]()
    for fight in fights:
        attacker = bodies[fight.attacker]
        standing = fight.blocker is not None and fight.blocker not in outlook.doomed
        blocker = bodies[fight.blocker] if standing and fight.blocker is not None else None
        defence = 0 if blocker is None else left.get(blocker.id, blocker.defence)
        if blocker is not None and blocker.id not in dodged and blow_back(blocker) >= attacker.defence:
            outlook.doomed.add(attacker.id)
        if attacker.id in dodged:
            continue
        if (hit := gets_through(attacker, fight.blocked, defence)) is not None:
            outlook.hits[attacker.id] = hit
        if blocker is not None:
            left[blocker.id] = defence - attacker.attack
            if attacker.attack >= defence:
                outlook.doomed.add(blocker.id)
    return outlook


def is_named_by_defender(attacker: Body, damage: int) -> bool:
    """With Advantage the attacker picks, and with Splash or no damage there is nothing to pick."""
    return damage > 0 and "advantage" not in attacker.marks and "splash" not in attacker.marks
