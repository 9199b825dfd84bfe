"""Figures as they stand, with all that changes them (MC-38)."""

from tabletop.games.champions.parts.events import NO_EVENT, Act, Activation, GameEvent
from tabletop.games.champions.parts.pieces import Piece
from tabletop.games.champions.printed import POWERS, Keyword, Stat
from tabletop.games.champions.rules import layer
from tabletop.games.champions.rules.abilities import FIGURES
from tabletop.games.champions.state import Battle
from tabletop.games.champions.terms import Sum

ALLY_LIMIT, RESTRICTED_LIMIT = 3, 2
_HIT_POINTS, _THRESHOLD = _LIMITS = Stat.HIT_POINTS, Stat.THRESHOLD
_SCALED = {*_LIMITS, Stat.ESCALATION}
_UNPRINTED = {Stat.ALLY_LIMIT: ALLY_LIMIT, Stat.RESTRICTED_LIMIT: RESTRICTED_LIMIT, Stat.WHEN_REVEALED: 1}


def figure(state: Battle, piece: Piece, stat: Stat, event: GameEvent = NO_EVENT) -> int:
    """A dash counts as 0, and cannot be changed (MC-124)."""
    if (base := piece.figures.get(stat)) is None:
        if stat in POWERS:
            return 0
        base = _UNPRINTED.get(stat, 0)
    elif stat in _SCALED:
        base = unchanged(state, piece, stat)
    if (table := FIGURES[stat]) not in state.at_work and piece.face not in table:
        return base
    return max(base + layer.total(state, table, piece, event), 0)


def unchanged(state: Battle, piece: Piece, stat: Stat) -> int:
    """One of the figures that go by the number of players, before any card changes it."""
    printed = piece.printed
    if stat not in _LIMITS:
        return printed.escalation * (len(state.players) if printed.escalation_per_player else 1)
    is_per_player = printed.threshold_per_player if stat is _THRESHOLD else printed.hit_points_per_player
    return state.limit(piece.face) * (len(state.players) if is_per_player else 1)


def hit_points_left(state: Battle, piece: Piece) -> int:
    return max(figure(state, piece, _HIT_POINTS) - piece.damage, 0)


def threshold(state: Battle, scheme: Piece) -> int:
    """0 for a side that cannot be completed, or has been already (MC-155)."""
    if scheme.area and state.areas[scheme.area].completed:
        return 0
    return figure(state, scheme, _THRESHOLD) if scheme.printed.threshold else 0


def capacity(state: Battle, scheme: Piece) -> int:
    return scheme.printed.capacity * len(state.players)


def after_armor(amount: int, armor: int, cap: int) -> int:
    """What a character takes of the damage that one attack deals it. A cap of 0 is none."""
    return min(max(amount - armor, 0), cap or amount)


def acceleration(state: Battle, seat: int) -> int:
    return len(layer.all_with(state, seat, Keyword.ACCELERATION)) + state.acceleration


def escalation(state: Battle, seat: int) -> int:
    """The threat that this player's main scheme gains as the villain phase begins (MC-18)."""
    return figure(state, state.main_scheme(seat), Stat.ESCALATION) + acceleration(state, seat)


def power_in(state: Battle, act: Act) -> int:
    return figure(state, act.actor, act.stand_in or act.power, act) + act.bonus


def act_has(state: Battle, act: Act, keyword: Keyword) -> bool:
    """An attack has the keywords that it was given, and those of its attacker."""
    return keyword in act.keywords or layer.has_keyword(state, act.actor, keyword, act)


def activation_sum(state: Battle, activation: Activation) -> Sum:
    """The damage or threat of an activation, as far as its boost cards are face up (MC-20)."""
    if activation.sum is not None:
        return activation.sum
    defense = figure(state, activation.target, Stat.DEFENSE) if activation.basic_defense else 0
    icons = sum([boost.amount for boost in activation.boosts if not boost.icons_cancelled])
    return Sum(power_in(state, activation), icons, defense + activation.reduction)
