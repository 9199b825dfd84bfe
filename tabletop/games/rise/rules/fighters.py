"""Who can block whom, and what a fight comes to. The rules, the previews and the bots all reckon with this."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import NamedTuple, Protocol

from tabletop.games.rise.cards.keywords import Mark


class Combatant(Protocol):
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


def fights_of(attackers: Iterable[int], blocks: Mapping[int, int]) -> list[Fight]:
    """`blocks` has each blocked attacker's blocker."""
    return [Fight(id, blocks.get(id), blocked=id in blocks) for id in attackers]


def evasion(attacker: Combatant, blocker: Combatant) -> str | None:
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


def can_block_another(blocker: Combatant, held: Sequence[Combatant]) -> bool:
    """Whether it can block one more, when it already blocks `held`."""
    return not held or ("horde" in blocker.marks and sum(other.attack for other in held) < blocker.defence)


def blocker_damage(blocker: Combatant) -> int:
    """Riposte doubles the printed attack, and not the Charges (RI-34)."""
    return blocker.attack + blocker.base if "riposte" in blocker.marks else blocker.attack


def damage_through(attacker: Combatant, defence: int, *, blocked: bool) -> int | None:
    """The damage for a Summoner, or None with no hit. `defence` is the blocker's as the fight starts (RI-33)."""
    if not blocked:
        return attacker.attack
    excess = attacker.attack - max(defence, 0)
    return excess if "breakthrough" in attacker.marks and excess > 0 else None


class Prediction(NamedTuple):
    destroyed: set[int]
    hits: dict[int, int]
    """The damage that reaches a Summoner, by attacker."""


def predict_fights(cards: Mapping[int, Combatant], fights: Iterable[Fight], dodged: Collection[int] = ()) -> Prediction:
    """The fights in order, with no toss won and nothing else changed."""
    result, left = Prediction(set(), {}), dict[int, int]()
    for fight in fights:
        attacker = cards[fight.attacker]
        blocker = None if fight.blocker is None or fight.blocker in result.destroyed else cards[fight.blocker]
        defence = 0 if blocker is None else left.get(blocker.id, blocker.defence)
        if blocker is not None and blocker.id not in dodged and blocker_damage(blocker) >= attacker.defence:
            result.destroyed.add(attacker.id)
        if attacker.id in dodged:
            continue
        if (hit := damage_through(attacker, defence, blocked=fight.blocked)) is not None:
            result.hits[attacker.id] = hit
        if blocker is not None:
            left[blocker.id] = defence - attacker.attack
            if attacker.attack >= defence:
                result.destroyed.add(blocker.id)
    return result


def is_named_by_defender(attacker: Combatant, damage: int) -> bool:
    """With Advantage the attacker picks, and with Splash or no damage there is nothing to pick."""
    return damage > 0 and "advantage" not in attacker.marks and "splash" not in attacker.marks
