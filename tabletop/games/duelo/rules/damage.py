"""The arithmetic of a fight (DU-13), shared by the rules, the previews and the heuristics."""

from collections.abc import Sequence
from typing import Protocol, TypeVar


class Figures(Protocol):
    @property
    def attack(self) -> int: ...
    @property
    def defence(self) -> int: ...


F = TypeVar("F", bound=Figures)


def attacker_dies(attacker: Figures, blockers: Sequence[Figures]) -> bool:
    return attacker.defence <= sum(blocker.attack for blocker in blockers)


def forced_kills(attacker: Figures, blockers: Sequence[F]) -> list[F] | None:
    """The blockers that die when the attack can kill all of them or none; None when its player has to split it."""
    if sum(blocker.defence for blocker in blockers) <= attacker.attack:
        return list(blockers)
    if all(blocker.defence > attacker.attack for blocker in blockers):
        return []
    return None


def can_spare_all(attacker: Figures, blockers: Sequence[Figures]) -> bool:
    """Whether the whole attack can be split so that it kills nobody."""
    return attacker.attack <= sum(blocker.defence - 1 for blocker in blockers)
