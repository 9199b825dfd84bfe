"""Triggered abilities that wait their turn to resolve: which cards listen, how often they may, and who goes first."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Protocol, TypeVar

from tabletop.engine.effects.abilities import Ability


class Controlled(Protocol):
    seat: int


T = TypeVar("T", bound=Controlled)


def by_event(abilities: Sequence[Ability[Any, Any, Any, Any]]) -> Mapping[str, tuple[int, ...]]:
    """The places of a card's triggered abilities, by the event that each listens for."""
    index: dict[str, tuple[int, ...]] = {}
    for place, ability in enumerate(abilities):
        if ability.when is not None:
            index[ability.when.event] = (*index.get(ability.when.event, ()), place)
    return index


def count_trigger(this_turn: dict[str, int], ability: str, most: int) -> bool:
    """Note that `ability` triggers, unless it has `most` times already, so that a loop of abilities comes to an end."""
    if may_trigger := (times := this_turn.get(ability, 0)) < most:
        this_turn[ability] = times + 1
    return may_trigger


def active_player_first(waiting: Iterable[T], active: int) -> list[T]:
    """The others follow in seat order. Each player's abilities stay in the order in which they triggered."""
    return sorted(waiting, key=lambda ability: (ability.seat < active, ability.seat))
