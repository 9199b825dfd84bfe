"""Groot's growth counters and the charge counters of weapons, which several sets place (MC-138)."""

from collections.abc import Sequence
from dataclasses import replace

from tabletop.engine.decision import Refusal
from tabletop.games.champions.cards.vocabulary.selectors import YOU
from tabletop.games.champions.cards.vocabulary.tokens import remove_counters
from tabletop.games.champions.parts.pieces import Piece
from tabletop.games.champions.rules import counters
from tabletop.games.champions.rules.effects import Deed
from tabletop.games.champions.rules.grammar import Selector, Use, Whom
from tabletop.games.champions.rules.questions import refuse
from tabletop.games.champions.terms import Does

_GROWTH_COUNTER, _MOST_GROWTH = "growth", 10


def _room(piece: Piece) -> int:
    return _MOST_GROWTH - piece.counters.get(_GROWTH_COUNTER, 0)


def grow(amount: int, whom: Selector = YOU) -> Deed:
    """Each counter is to prevent a point of damage."""

    async def run(use: Use, pieces: Sequence[Piece], amount: int) -> int:
        return sum([counters.add(use.state, one, min(amount, _room(one)), _GROWTH_COUNTER) for one in pieces])

    def fits(use: Use, piece: Piece) -> Refusal | None:
        return None if _room(piece) else refuse("full-grown", "MC-15")

    return Deed(Does.PREVENT_DAMAGE, run, whom, amount, fits, name="grow")


def shed_growth(amount: int) -> Deed:
    """As a cost, which needs all of them (MC-35)."""

    def fits(use: Use, piece: Piece) -> Refusal | None:
        return None if piece.own_counters >= amount else refuse("few-counters", "MC-35")

    return replace(remove_counters(amount, YOU), does=Does.TAKE_DAMAGE, fits=fits)


def recharge(amount: int, whom: Whom) -> Deed:
    """On a card that names other counters, they are those (MC-138)."""

    async def run(use: Use, pieces: Sequence[Piece], amount: int) -> int:
        return sum([counters.add(use.state, one, amount, one.printed.counter or "charge") for one in pieces])

    return Deed(Does.RECHARGE, run, whom, amount, name="recharge", asks="recharge")
