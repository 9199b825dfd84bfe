"""What a tackle, a set piece or a penalty is worth in points, given what the ball is worth in each column."""

from collections.abc import Mapping
from functools import cache

from tabletop.games.supremacy.board.army import Soldier, numbered
from tabletop.games.supremacy.board.dice import ContestOdds, contest_odds, odds_of_contest
from tabletop.games.supremacy.board.numbers import KICK_RANGE, OURS, PRECISION
from tabletop.games.supremacy.board.pitch import HALFWAY, LENGTH, ON_PITCH, TOUCH, Hex, columns_out, depth, driven_back
from tabletop.games.supremacy.board.position import Position
from tabletop.games.supremacy.rules import legality, targets

Values = tuple[float, ...]
"""Of having the ball as one's turn begins, by the columns from the army's own in-goal."""

_PIECES = OURS.set_pieces
_WAITING_COST = 0.3  # Of having the ball, when the other army moves first.
_DROP_OUT_SHARE = 0.5  # Receiving a drop-out is worth this much of having the ball at halfway.
_WINDED_COST = 0.1  # Of each soldier who misses a turn.
MOST_TACKLERS = 1 + _PIECES.longest_drive


def _winning_value(values: Values, deep: int, wins: float) -> float:
    """Of a set piece there, to an army with those odds of winning it."""
    deep = min(max(deep, _PIECES.nearest_mark), LENGTH - _PIECES.nearest_mark)
    return wins * values[deep - _PIECES.pack_back] - (1 - wins) * values[LENGTH - deep - _PIECES.pack_back]


def _scrum_value(values: Values, deep: int) -> float:
    """To the army that is awarded it."""
    return _winning_value(values, deep, contest_odds(_PIECES.scrum_edge))


@cache
def oppo_value(values: Values, deep: int) -> float:
    """To the army that throws in."""
    return _winning_value(values, deep, contest_odds(_PIECES.oppo_edge))


@cache
def knock_on_value(values: Values, deep: int) -> float:
    """To the army that drops the ball there."""
    return -_scrum_value(values, LENGTH - deep)


@cache
def touch_value(values: Values, deep: int) -> float:
    """To the army that puts the ball out there."""
    return -oppo_value(values, LENGTH - deep)


def goal_value(values: Values, odds: float) -> float:
    return odds * PRECISION + (1 - odds) * _DROP_OUT_SHARE * values[HALFWAY]


@cache
def penalty_values(values: Values, army: int, mark: Hex) -> Mapping[str, float]:
    """Of each way to take a penalty."""
    deep = depth(army, mark)
    furthest = max(
        (depth(army, hex) for hex in legality.kick_targets(army, mark, KICK_RANGE) if hex in TOUCH), default=0
    )
    worth = {
        "touch": oppo_value(values, furthest),
        "scrum": _scrum_value(values, deep),
        "tap": values[deep - _PIECES.pack_back] - _WAITING_COST,
    }
    if columns_out(army, mark) <= OURS.goal.penalty_range:
        kick = targets.goal_trial(Position(), "penalty", numbered(army, OURS.army.accurate), mark)
        worth["goal"] = goal_value(values, kick.odds)
    return worth


@cache
def ruck_value(values: Values, army: int, hex: Hex, own: int, other: int, *, unpassed: bool = False) -> float:
    """To the army whose carrier goes down there. `own` and `other` are what each side's soldiers add."""
    deep = depth(army, hex)
    if hex not in ON_PITCH:
        return touch_value(values, deep) + _WAITING_COST
    if not deep:
        return knock_on_value(values, deep)
    odds = ruck_odds(army, hex, own, other, unpassed=unpassed)
    return (
        (odds.wins - odds.penalty_for) * values[deep]
        + _WINDED_COST * (odds.wins * other - odds.loses * own) / _PIECES.per_rucker
        + odds.stuck * _scrum_value(values, deep)
        + odds.penalty_for * max(penalty_values(values, army, hex).values())
        - (odds.loses - odds.penalty_against) * (values[LENGTH - deep] - _WAITING_COST)
        - odds.penalty_against * max(penalty_values(values, 1 - army, hex).values())
    )


@cache
def ruck_odds(army: int, hex: Hex, own: int, other: int, *, unpassed: bool) -> ContestOdds:
    edge = targets.ruck_edge(unpassed=unpassed) + own - other - targets.last_ditch(1 - army, hex)
    margin = _PIECES.ruck_margin
    return odds_of_contest(edge, margin, margin if other else None, can_stick=True)


@cache
def sidestep_odds(carrier: Soldier, tacklers: int) -> float:
    return targets.sidestep_trial(Position(tackling=tuple(range(tacklers))), carrier).odds


def winded_value(tacklers: int) -> float:
    """To the army that is tackled by so many."""
    return _WINDED_COST * tacklers if tacklers > 1 else 0


@cache
def tackle_value(values: Values, army: int, hex: Hex, own: int, defenders: int, *, unpassed: bool = False) -> float:
    """To the army whose carrier is caught there by so many defenders, if they tackle in the best way."""

    def tackled_by(count: int) -> float:
        other = min((defenders - count) * _PIECES.per_rucker, _PIECES.most_from_ruckers)
        end = driven_back(army, hex, count - 1)
        return ruck_value(values, army, end, own, other, unpassed=unpassed) + winded_value(count)

    return min(map(tackled_by, range(1, min(defenders, MOST_TACKLERS) + 1)))
