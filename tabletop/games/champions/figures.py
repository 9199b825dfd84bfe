"""Figures as they stand, with all that changes them (MC-38)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tabletop.games.champions.abilities import BEHAVIOURS, MODIFIERS
from tabletop.games.champions.happenings import Activation, Source, Sum
from tabletop.games.champions.printed import FRIENDS, PRINTED, Kind, Stat

if TYPE_CHECKING:
    from tabletop.games.champions.state import Battle, Piece

ALLY_LIMIT = 3


def modifying(state: Battle, stat: Stat) -> list[Piece]:
    """The cards in play that may change that figure of some character."""
    modifiers = MODIFIERS[stat]
    return [piece for piece in state.pieces.values() if piece.face in modifiers]


def figure(state: Battle, piece: Piece, stat: Stat, changed_by: list[Piece] | None = None) -> int:
    """Whoever wants many figures can find the cards `modifying` them once."""
    printed = PRINTED[piece.face]
    total = ALLY_LIMIT if stat is Stat.ALLY_LIMIT else printed.figures.get(stat, 0)
    if stat is Stat.HIT_POINTS and printed.kind is Kind.VILLAIN:
        total *= len(state.players)
    for other in modifying(state, stat) if changed_by is None else changed_by:
        total += MODIFIERS[stat][other.face](state, other, piece)
    if piece.seat is not None and printed.kind in FRIENDS:
        total += piece.bonus.get(stat, 0) + state.players[piece.seat].bonus.get(stat, 0)
    return max(total, 0)


def hit_points_left(state: Battle, piece: Piece) -> int:
    return max(figure(state, piece, Stat.HIT_POINTS) - piece.damage, 0)


def threshold(state: Battle, scheme: Piece) -> int:
    return scheme.printed.threshold * len(state.players)


def icons(state: Battle, icon: str) -> int:
    return sum(icon in PRINTED[piece.face].icons for piece in state.pieces.values() if piece.seat is None)


def escalation(state: Battle) -> Sum:
    """The threat of step 1 (MC-18)."""
    base = state.main_scheme.printed.escalation * len(state.players)
    return Sum(base, icons(state, "acceleration") + state.acceleration, 0)


def is_immune(state: Battle, piece: Piece, source: Source) -> bool:
    immune = BEHAVIOURS[piece.face].immune
    return immune is not None and immune(state, source)


def sum_of(state: Battle, activation: Activation) -> Sum:
    """The damage or threat of an activation, as far as its boost cards are face up (MC-20)."""
    if activation.sum is not None:
        return activation.sum
    power = figure(state, activation.enemy, Stat.ATTACK if activation.attack else Stat.SCHEME)
    defense = figure(state, activation.target, Stat.DEFENSE) if activation.basic_defense else 0
    return Sum(power, sum(card.boost for card in activation.turned), defense + activation.lessened)
