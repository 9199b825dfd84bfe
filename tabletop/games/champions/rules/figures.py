"""Figures as they stand, with all that changes them (MC-38)."""

from __future__ import annotations

from tabletop.games.champions.printed import CHARACTERS, FRIENDS, KINDS, PRINTED, Kind, Stat, faces_with
from tabletop.games.champions.rules.abilities import BEHAVIOURS, MODIFIERS
from tabletop.games.champions.state import Activation, Battle, Piece, Source
from tabletop.games.champions.terms import Sum

ALLY_LIMIT = 3


def modifying(state: Battle, stat: Stat) -> list[Piece]:
    """The cards in play that may change that figure of some character."""
    modifiers = MODIFIERS[stat]
    return [piece for piece in state.pieces.values() if piece.face in modifiers]


def figure(state: Battle, piece: Piece, stat: Stat, changed_by: list[Piece] | None = None) -> int:
    """Whoever wants many figures can find the cards `modifying` them once."""
    players, modifiers = state.players, MODIFIERS[stat]
    total = _base(state, piece.face, stat)
    for other in state.pieces.values() if changed_by is None else changed_by:
        if other.face in modifiers:
            total += modifiers[other.face](state, other, piece)
    if piece.seat is not None and KINDS[piece.face] in FRIENDS:
        total += piece.bonus.get(stat, 0) + players[piece.seat].bonus.get(stat, 0)
    return total if total > 0 else 0


def _base(state: Battle, face: str, stat: Stat) -> int:
    if stat is Stat.HIT_POINTS and KINDS[face] in CHARACTERS:
        return state.limit(face) * (len(state.players) if KINDS[face] is Kind.VILLAIN else 1)
    return ALLY_LIMIT if stat is Stat.ALLY_LIMIT else PRINTED[face].figures.get(stat, 0)


def hit_points_left(state: Battle, piece: Piece) -> int:
    return max(figure(state, piece, Stat.HIT_POINTS) - piece.damage, 0)


def threshold(state: Battle, scheme: Piece) -> int:
    return state.limit(scheme.face) * len(state.players)


def icons(state: Battle, icon: str) -> int:
    faces = faces_with(icon)
    return len([piece for piece in state.pieces.values() if piece.face in faces])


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
