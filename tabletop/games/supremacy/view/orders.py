"""Whom an order sends, and where. No order moves the carrier, so none meets a tackle or a roll."""

from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum, auto
from functools import lru_cache
from typing import NamedTuple

from tabletop.games.supremacy.board import pitch
from tabletop.games.supremacy.board.army import ARMIES, FULL_BACK, MOVE, SKILL, Soldier, is_forward, number_of
from tabletop.games.supremacy.board.numbers import OURS, PASS_RANGE
from tabletop.games.supremacy.board.pitch import CENTRE, ROW, Hex, as_seen, depth, distance, from_left, hex_at, row
from tabletop.games.supremacy.board.position import Position, PositionView
from tabletop.games.supremacy.rules import legality, moving
from tabletop.games.supremacy.rules.tackles import after_tackle
from tabletop.games.supremacy.rules.targets import attackers_odds, ruck_bonus

_FOLLOWERS = 3
"""How many run after a kick, or after a ball that nobody can reach."""
_LINE_COLUMNS, _MARKED_WITHIN = 2, 5
"""How far behind the ball the defenders line up, and how near it an opponent must be to be marked."""
_LEAST_RUCK_ODDS = 0.3
"""Those who stand in a Custodio and lose it miss a turn, so with worse odds than these the tackler goes alone."""
_COVER_COLUMNS, _COVER_ROWS = 4, 3
"""How far behind the ball the last man stands, and how far to each side of him the next two do."""


class Order(StrEnum):
    SUPPORT = auto()
    RUCK = auto()
    TACKLE = auto()
    CHASE = auto()
    LINE = auto()
    COVER = auto()


class Run(NamedTuple):
    soldier: Soldier
    to: Hex


class Plan(NamedTuple):
    runs: Sequence[Run]
    """One for each soldier who could be sent, the most useful first."""
    wanted: int
    """How many of them go, unless the player says otherwise."""
    pressing: bool = True
    """It is worth giving before the others."""


@lru_cache(maxsize=16)
def plans(position: PositionView, army: int) -> Mapping[Order, Plan]:
    """The orders that would move somebody: the one that goes to the ball, the line, and the cover."""
    if not (free := free_soldiers(position, army)):
        return {}
    order = _order_at_the_ball(position, army)
    drawn_up = {
        order: _chase(position, army, free) if order is Order.CHASE else _pack(position, army, free),
        Order.LINE: _line(position, army, free),
        Order.COVER: _cover(position, army, free),
    }
    if position.secured:  # Joining it would add nothing.
        del drawn_up[order]
    carrier = position.carrier_of(army)
    kept_for_the_carrier = carrier is not None and legality.cannot_activate(position, army, carrier) is None
    most = max(position.activations - kept_for_the_carrier, 1)
    return {order: plan._replace(wanted=min(plan.wanted, most)) for order, plan in drawn_up.items() if plan.wanted}


def likeliest(position: PositionView, army: int) -> Order | None:
    """The ball comes first if it presses, then the line, and then the cover."""
    offered = plans(position, army)
    return min(offered, key=lambda order: not offered[order].pressing, default=None)


def free_soldiers(position: Position, army: int) -> list[Soldier]:
    able = (own for own in ARMIES[army] if legality.cannot_activate(position, army, own) is None)
    return [own for own in able if own != position.carrier]


def carried_out(position: Position, runs: Sequence[Run]) -> PositionView:
    """The most useful run is made last, so that its soldier can still use the rest of its move."""
    after = Position(**vars(position))
    for soldier, to in reversed(runs):
        path = moving.routes_of(after, soldier)[to]
        moving.activate(after, soldier)
        after.place(soldier, to)
        after.steps -= len(path)
    return PositionView(**vars(after))


def _order_at_the_ball(position: Position, army: int) -> Order:
    if position.carrier is None:
        return Order.RUCK if position.ruck else Order.CHASE
    return Order.SUPPORT if position.attacker == army else Order.TACKLE


def _pack(position: Position, army: int, free: Sequence[Soldier]) -> Plan:
    """As many as add to the Custodio: Domine, then the forwards. A carrier out of reach is followed."""

    def fitness(own: Soldier) -> tuple[int, ...]:
        stranded = pitch.is_ahead(army, position.at[own], position.ball)
        return ruck_bonus([own]), is_forward(own), number_of(own) != FULL_BACK, stranded, -MOVE[own]

    arriving = sorted(_in_reach(position, free, position.ball), key=fitness, reverse=True)
    pack = [own for own in position.standing(army, position.ball) if own != position.carrier]
    tacklers = int(_order_at_the_ball(position, army) is Order.TACKLE)

    def is_full(joining: int) -> bool:
        return ruck_bonus(sorted(pack + arriving[:joining])[tacklers:]) >= OURS.set_pieces.most_from_ruckers

    runs = [Run(own, position.ball) for own in arriving]
    if runs or pack or position.carrier_of(army) is None:
        wanted = next((joining for joining in range(len(runs)) if is_full(joining)), len(runs))
        if position.attacker == army:
            return Plan(runs, wanted, pressing=position.ruck or _is_threatened(position))
        if _defenders_odds(carried_out(position, runs[: min(wanted, position.activations)])) >= _LEAST_RUCK_ODDS:
            return Plan(runs, wanted)
        needs_a_tackler = bool(tacklers and runs and not pack)
        return Plan(runs, 1 if needs_a_tackler else wanted, pressing=needs_a_tackler)
    runs = _following(position, free)
    return Plan(runs, min(len(runs), _FOLLOWERS), pressing=False)


def _is_threatened(position: Position) -> bool:
    """Whether a defender could get to the carrier in its next turn."""
    others = (other for other in ARMIES[1 - position.attacker] if other not in position.winded)
    return any(distance(position.at[other], position.ball) <= MOVE[other] for other in others)


def _defenders_odds(position: Position) -> float:
    """Of winning the Custodio that stands, or that a tackle by one would make."""
    ruck = position if position.ruck else after_tackle(position, 1) if position.tacklers() else None
    return 0 if ruck is None else attackers_odds(ruck, "ruck").loses


def _chase(position: Position, army: int, free: Sequence[Soldier]) -> Plan:
    """The best hands go alone for a ball that is lying still. Several go after a kick, or a ball out of reach."""
    arriving = _in_reach(position, free, position.ball)
    arriving.sort(key=lambda own: (-SKILL[own], distance(position.at[own], position.ball) - MOVE[own]))
    runs = [Run(own, position.ball) for own in arriving]
    runs += _following(position, [own for own in free if own not in arriving])
    hands_there = max((SKILL[own] for own in legality.takers(position, army)), default=-1)
    if arriving and SKILL[arriving[0]] > hands_there:
        return Plan(runs, min(len(runs), _FOLLOWERS) if position.kicked else 1)
    return Plan(runs, min(len(runs), _FOLLOWERS), pressing=hands_there < 0)


def _following(position: Position, free: Sequence[Soldier]) -> list[Run]:
    runs = filter(None, (_towards(position, own, position.ball) for own in free))
    return sorted(runs, key=lambda run: (distance(run.to, position.ball), -SKILL[run.soldier]))


def _line(position: Position, army: int, free: Sequence[Soldier]) -> Plan:
    attacking = position.attacker == army and not position.ball_is_loose
    posts = _receivers_posts(position, army) if attacking else _defenders_posts(position, army)
    last_man = _last_man(position, army)
    runs = _manning(position, army, posts, [own for own in free if own != last_man], for_good_hands=attacking)
    return Plan(runs, len(runs))


def _receivers_posts(position: Position, army: int) -> list[Hex]:
    """Level with the ball and a pass apart, or a step back from a defender. Then two just behind the ball."""
    deep, y, guarded = depth(army, position.ball), row(position.ball), position.guarded()
    level = (hex for hex in _across(position, army, deep) if not (row(hex) - y) % (PASS_RANGE * ROW))
    back = max(deep - 1, 0)
    posts = [hex_at(army, back, row(hex)) if hex in guarded else hex for hex in level if hex != position.ball]
    return posts + [hex_at(army, back, y + side * pitch.FORWARD[army]) for side in (-ROW, ROW)]


def _defenders_posts(position: Position, army: int) -> list[Hex]:
    """On each good runner who lurks ahead of the ball, and then across the pitch."""
    at, away = position.at, pitch.distances(position.ball)
    lurking = position.ahead_of(1 - army, position.ball) if position.attacker != army else ()
    marks = [at[other] for other in lurking if SKILL[other] > 1 and away[at[other]] <= _MARKED_WITHIN]
    return marks + _across(position, army, max(depth(army, position.ball) - _LINE_COLUMNS, 1))


def _across(position: Position, army: int, deep: int) -> list[Hex]:
    """The hexes of a column, from the ball's row outwards."""
    y = row(position.ball)
    hexes = pitch.COLUMNS[pitch.column(hex_at(army, deep, y))]
    return sorted(hexes, key=lambda hex: (abs(row(hex) - y), abs(row(hex) - CENTRE), as_seen(army, hex)))


def _cover(position: Position, army: int, free: Sequence[Soldier]) -> Plan:
    """A last man between the ball and the middle, and one on each side of him, where a kick would land."""
    deep, y = depth(army, position.ball), from_left(army, row(position.ball))
    back, inside = max(deep - _COVER_COLUMNS, 0), (y + CENTRE) // ROW * pitch.HALF_ROW
    sides = sorted((inside - _COVER_ROWS * ROW, inside + _COVER_ROWS * ROW), key=lambda side: abs(side - CENTRE))
    posts = [hex_at(army, back, from_left(army, across)) for across in (inside, *sides)]
    runs = _manning(position, army, posts, free, for_good_hands=True)
    is_open = _last_man(position, army) is None and deep >= _COVER_COLUMNS and position.carrier_of(army) is None
    return Plan(runs, min(len(runs), 1 if is_open else 2))


def _last_man(position: Position, army: int) -> Soldier | None:
    """The deepest soldier, of those who stand within a column of where the cover belongs."""
    deep = depth(army, position.ball)
    behind = (own for own in ARMIES[army] if abs(deep - _COVER_COLUMNS - depth(army, position.at[own])) <= 1)
    return min(behind, key=lambda own: (depth(army, position.at[own]), -number_of(own)), default=None)


def _manning(
    position: Position, army: int, posts: Iterable[Hex], free: Sequence[Soldier], *, for_good_hands: bool
) -> list[Run]:
    """A soldier for each empty post that one can reach, and then one on the way to each of the others.

    Whoever holds a post, or is at the ball, stays there.
    """
    at, empty = position.at, list[Hex]()
    spare = [own for own in free if at[own] != position.ball]
    for post in dict.fromkeys(posts):
        if not (holders := position.standing(army, post)):
            empty.append(post)
        elif all(own in spare for own in holders):
            spare.remove(max(holders, key=SKILL.__getitem__))

    def fitness(own: Soldier) -> tuple[int, ...]:
        hands = SKILL[own] if for_good_hands else -SKILL[own]
        stranded = pitch.is_ahead(army, at[own], position.ball)
        return (hands, MOVE[own], stranded) if for_good_hands else (stranded, hands)

    runs = []
    for post in empty.copy():
        if arriving := _in_reach(position, spare, post):
            runs.append(Run(max(arriving, key=fitness), post))
            spare.remove(runs[-1].soldier)
            empty.remove(post)
    for post in empty:
        nearest_first = sorted(spare, key=lambda own: distance(at[own], post) - MOVE[own])
        if run := next(filter(None, (_towards(position, own, post) for own in nearest_first)), None):
            runs.append(run)
            spare.remove(run.soldier)
    return runs


def _in_reach(position: Position, soldiers: Iterable[Soldier], hex: Hex) -> list[Soldier]:
    near = (own for own in soldiers if distance(position.at[own], hex) <= position.move_left(own))
    return [own for own in near if hex in moving.routes_of(position, own)]


def _towards(position: Position, soldier: Soldier, goal: Hex) -> Run | None:
    """As near as it can get, if that is any nearer."""
    away = pitch.distances(goal)
    to = min(moving.routes_of(position, soldier), key=away.__getitem__, default=position.at[soldier])
    return Run(soldier, to) if away[to] < away[position.at[soldier]] else None
