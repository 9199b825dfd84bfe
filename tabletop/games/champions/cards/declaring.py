"""The calls with which `sets/` fills in the tables of `rules/abilities.py`.

An ability is declared with one call. Used as a decorator, the call takes the function as what the ability does.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from tabletop.games.champions.printed import IDENTITIES, Kind, Stat
from tabletop.games.champions.rules import abilities
from tabletop.games.champions.rules.abilities import BEHAVIOURS, FREE, Ability, Cost, E, Effect, Run, Trigger, Use
from tabletop.games.champions.rules.events import Reveal
from tabletop.games.champions.state import Activation, Battle, Piece

HERO, ALTER_EGO = Kind.HERO, Kind.ALTER_EGO
EXHAUST, DISCARD, ONCE_A_ROUND = Cost(exhaust=True), Cost(discard_this=True), Cost(once_a_round=True)
EXHAUST_AND_COUNTER = Cost(exhaust=True, counter=True)
Condition = Callable[[Use[E]], bool]
_PLAIN = Effect()


def card(key: str, **facts: Any) -> None:
    """Sets fields of the card's `Behaviour`."""
    BEHAVIOURS[key] = replace(BEHAVIOURS[key], **facts)


def action(
    key: str,
    effect: Effect,
    form: Kind | None = None,
    cost: Cost = FREE,
    when: Condition[None] | None = None,
    *,
    name: str | None = None,
    bonus_for: str = "",
) -> Ability[None]:
    BEHAVIOURS[key].actions.append(ability := Ability(effect, form, cost, when, name=name, bonus_for=bonus_for))
    return ability


def optional(
    key: str,
    on: Trigger[E],
    effect: Effect,
    form: Kind | None = None,
    cost: Cost = FREE,
    when: Condition[E] | None = None,
    *,
    name: str | None = None,
) -> Ability[E]:
    """An interrupt or a response."""
    on.listeners(key).append(ability := Ability(effect, form, cost, when, name=name))
    return ability


def forced(
    key: str, on: Trigger[E], when: Condition[E] | None = None, effect: Effect = _PLAIN, *, name: str | None = None
) -> Ability[E]:
    on.listeners(key).append(ability := Ability(effect, when=when, forced=True, name=name))
    return ability


def _registers(keys: Sequence[str], field: str) -> Callable[[Run[E]], Run[E]]:
    def register(run: Run[E]) -> Run[E]:
        for key in keys:
            card(key, **{field: run})
        return run

    return register


def revealed(*keys: str) -> Callable[[Run[Reveal]], Run[Reveal]]:
    return _registers(keys, "revealed")


def boost(*keys: str) -> Callable[[Run[Activation]], Run[Activation]]:
    return _registers(keys, "boost")


def gives(
    key: str,
    stats: Stat | Sequence[Stat],
    to: Callable[[Piece, Piece], bool],
    amount: int | Callable[[Battle, Piece], int] = 1,
) -> None:
    """A constant ability. `to` is given this card and a character; `amount`, the character."""

    def modifier(state: Battle, this: Piece, other: Piece) -> int:
        if not to(this, other):
            return 0
        return amount if isinstance(amount, int) else amount(state, other)

    for stat in [stats] if isinstance(stats, Stat) else stats:
        abilities.MODIFIERS[stat][key] = modifier


def itself(this: Piece, other: Piece) -> bool:
    return other is this


def its_host(this: Piece, other: Piece) -> bool:
    return other.id == this.host


def your_hero(this: Piece, other: Piece) -> bool:
    return other.seat == this.seat and other.kind is HERO


def your_identity(this: Piece, other: Piece) -> bool:
    return other.seat == this.seat and other.kind in IDENTITIES
