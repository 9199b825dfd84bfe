"""Figures as they stand, with all that changes them (MC-38)."""

from tabletop.games.champions.printed import CHARACTERS, FRIENDS, Stat
from tabletop.games.champions.rules.abilities import BEHAVIOURS, MODIFIERS
from tabletop.games.champions.state import Activation, Battle, Piece, Source
from tabletop.games.champions.terms import Sum

ALLY_LIMIT = 3


def figure(state: Battle, piece: Piece, stat: Stat) -> int:
    total, modifiers = _base(state, piece, stat), MODIFIERS[stat]
    for other in state.pieces.values():
        if other.face in modifiers:
            total += modifiers[other.face](state, other, piece)
    if piece.seat is not None and piece.kind in FRIENDS:
        total += piece.bonus.get(stat, 0) + state.players[piece.seat].bonus.get(stat, 0)
    return max(total, 0)


def _base(state: Battle, piece: Piece, stat: Stat) -> int:
    if stat is Stat.HIT_POINTS and piece.kind in CHARACTERS:
        return state.limit(piece.face) * (len(state.players) if piece.id == state.villain_id else 1)
    return ALLY_LIMIT if stat is Stat.ALLY_LIMIT else piece.printed.figures.get(stat, 0)


def hit_points_left(state: Battle, piece: Piece) -> int:
    return max(figure(state, piece, Stat.HIT_POINTS) - piece.damage, 0)


def threshold(state: Battle, scheme: Piece) -> int:
    return state.limit(scheme.face) * len(state.players)


def acceleration(state: Battle) -> int:
    return len(state.all_with("acceleration")) + state.acceleration


def escalation(state: Battle) -> int:
    """The threat that the main scheme gains as the villain phase begins (MC-18)."""
    return state.main_scheme.printed.escalation * len(state.players) + acceleration(state)


def is_immune(state: Battle, piece: Piece, source: Source) -> bool:
    immune = BEHAVIOURS[piece.face].immune
    return immune is not None and immune(state, source)


def activation_sum(state: Battle, activation: Activation) -> Sum:
    """The damage or threat of an activation, as far as its boost cards are face up (MC-20)."""
    if activation.sum is not None:
        return activation.sum
    power = figure(state, activation.enemy, Stat.ATTACK if activation.is_attack else Stat.SCHEME)
    defense = figure(state, activation.target, Stat.DEFENSE) if activation.basic_defense else 0
    return Sum(power, sum(card.boost for card in activation.turned_boosts), defense + activation.reduction)
