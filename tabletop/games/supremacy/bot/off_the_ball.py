"""Where a sensible army puts the soldiers who do not have the ball: in the ruck, in a line, and one at the back."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Literal, NamedTuple

from tabletop.games.supremacy.board import pitch
from tabletop.games.supremacy.board.army import ARMIES, FULL_BACK, MOVE, SKILL, Soldier, is_forward, number_of
from tabletop.games.supremacy.board.numbers import OURS
from tabletop.games.supremacy.board.pitch import CENTRE, ROW, Hex, as_seen, distances, from_left, hex_at, row
from tabletop.games.supremacy.board.position import Position
from tabletop.games.supremacy.bot.contact import MOST_TACKLERS, ruck_value, tackle_value
from tabletop.games.supremacy.bot.values import BALL_VALUES
from tabletop.games.supremacy.rules import legality, moving
from tabletop.games.supremacy.rules.targets import ruck_bonus

# The weights of the posts. Those of a pack are for its first soldier, its second, and so on.
_TACKLER = 12.0
_PACK_AT_A_LOOSE_BALL = (7.0, 4.0)
_LEAST_FOR_A_RUCKER, _WEIGHT_PER_POINT, _RUCKERS_WANTED = 2.5, 24, 3
_RUNNER_BY_ROWS_FROM_BALL = {2: 6.5, 4: 3.5, 6: 1.5}
_RUNNER_ROWS_PER_POINT = 2.5  # A runner's post weighs one less for each so many rows from the centre.
_LINE_IN_ATTACK, _LINE_IN_DEFENCE, _LEAST_IN_LINE = 2, 6, 1.5
_LINE_LOSS_PER_ROW, _LINE_COLUMNS_BACK = 0.9, 2
_RUNNER_AHEAD, _COLUMNS_AHEAD = 6.5, 2
_MARKER, _MARKED_WITHIN = 7.0, 5  # For an opponent who waits ahead of the ball, so many hexes from it.
_LAST_MAN, _LAST_MAN_COLUMNS_BACK = 2.5, 4
_DANGER_COLUMNS = 4  # This near its own in-goal, each post in the line weighs one more.

# What a post's weight is multiplied by, for one soldier.
_DOMINE_IN_PACK, _BACK_IN_PACK, _FULL_BACK_AS_LAST_MAN = 1.1, 0.85, 1.3
_ANY_RUNNER, _RUNNER_PER_SKILL = 0.5, 0.25
_AHEAD_OF_BALL = 1.25
_LOSS_PER_HEX, _SHARE_IF_OUT_OF_REACH = 0.02, 0.45

_LEAST_GAIN, _MOVES_TRIED = 0.1, 8
USUAL_MOVE = 3
EXPECTED_DEFENDERS = 4
"""The most that are expected at a tackle."""

Role = Literal["pack", "line", "runner", "back"]


class Post(NamedTuple):
    """A place where the army wants a soldier."""

    weight: float
    hex: Hex
    role: Role


class Move(NamedTuple):
    soldier: Soldier
    to: Hex


@lru_cache(maxsize=256)
def best_move(position: Position, army: int) -> Move | None:
    """The most useful move off the ball, if there is one. `position` is a view's."""
    posts, held = _open_posts(position, army)
    gains, ahead = [], position.ahead_of(army, position.ball)
    movers = {own: position.move_left(own) for own in legality.movers(position, army) if own != position.carrier}
    for post in posts:
        away, seen = distances(post.hex), as_seen(army, post.hex)
        for soldier, steps in movers.items():
            if gap := away[position.at[soldier]]:
                share = 1 - _LOSS_PER_HEX * gap if gap <= steps else _SHARE_IF_OUT_OF_REACH * steps / gap
                urgency = _AHEAD_OF_BALL if soldier in ahead else 1
                gain = post.weight * share * _fitness(soldier, post.role) * urgency - held.get(soldier, 0)
                gains.append((gain, soldier, seen))
    for gain, soldier, seen in sorted(gains, reverse=True)[:_MOVES_TRIED]:
        goal = as_seen(army, seen)
        to = nearest(position, soldier, goal)
        if gain > _LEAST_GAIN and distances(goal)[to] < distances(goal)[position.at[soldier]]:
            return Move(soldier, to)
    return None


def nearest(position: Position, soldier: Soldier, goal: Hex) -> Hex:
    """The hex in the soldier's reach that is nearest to `goal`."""
    return min(moving.routes_of(position, soldier), key=distances(goal).__getitem__)


def in_reach_of(position: Position, soldiers: Iterable[Soldier], hex: Hex) -> list[Soldier]:
    """Those of `soldiers` who are no more than their Move from `hex`."""
    away = distances(hex)
    return [soldier for soldier in soldiers if away[position.at[soldier]] <= MOVE[soldier]]


def _fitness(soldier: Soldier, role: Role) -> float:
    if role == "pack":
        is_domine = number_of(soldier) == OURS.army.domine
        return _DOMINE_IN_PACK if is_domine else 1 if is_forward(soldier) else _BACK_IN_PACK
    if role == "runner":
        return _ANY_RUNNER + _RUNNER_PER_SKILL * SKILL[soldier]
    return _FULL_BACK_AS_LAST_MAN if role == "back" and number_of(soldier) == FULL_BACK else 1


def _open_posts(position: Position, army: int) -> tuple[list[Post], dict[Soldier, float]]:
    """The best post that nobody holds in each hex, and the weight of the post that each soldier does hold."""
    vacant, held = [], dict[Soldier, float]()
    standing = [(own, position.at[own]) for own in ARMIES[army] if own not in (position.carrier, *position.fallen)]
    posts = _posts_in_the_field(position, army) + _posts_in_the_pack(position, army)
    for post in sorted(posts, key=lambda post: (post.weight, as_seen(army, post.hex)), reverse=True):
        slack, away = 1 if post.role == "back" else 0, distances(post.hex)
        if free := [own for own, hex in standing if away[hex] <= slack and own not in held]:
            held[max(free, key=lambda own: (own in position.moved, _fitness(own, post.role)))] = post.weight
        else:
            vacant.append(post)
    return list({post.hex: post for post in reversed(vacant)}.values()), held


def _posts_in_the_field(position: Position, army: int) -> list[Post]:
    deep, y = pitch.depth(army, position.ball), row(position.ball)
    inside = from_left(army, (from_left(army, y) + CENTRE) // ROW * pitch.HALF_ROW)  # Halfway to the centre row.
    last = deep - _LAST_MAN_COLUMNS_BACK
    posts = [Post(_LAST_MAN, hex_at(army, max(last, 1), inside), "back")] if last >= 0 else []
    if position.attacker == army and not position.ball_is_loose:
        for rows, weight in _RUNNER_BY_ROWS_FROM_BALL.items():
            for across in (y - rows * ROW, y + rows * ROW):
                if pitch.TOP - ROW < across < pitch.BOTTOM + ROW:
                    loss = abs(across - CENTRE) / (_RUNNER_ROWS_PER_POINT * ROW)
                    posts.append(Post(weight - loss, hex_at(army, deep, across), "runner"))
        if deep + _COLUMNS_AHEAD < pitch.LENGTH:  # The carrier can run up level with this one, and pass.
            posts.append(Post(_RUNNER_AHEAD, hex_at(army, deep + _COLUMNS_AHEAD, inside), "runner"))
        return posts + [Post(_LINE_IN_ATTACK, hex_at(army, max(deep - 1, 0), y + side), "line") for side in (-ROW, ROW)]
    for other in position.ahead_of(1 - army, position.ball) if position.attacker != army else ():
        if SKILL[other] > 1 and distances(position.ball)[position.at[other]] <= _MARKED_WITHIN:
            posts.append(Post(_MARKER, position.at[other], "line"))
    for hex in pitch.COLUMNS[pitch.column(hex_at(army, max(deep - _LINE_COLUMNS_BACK, 1), y))]:
        weight = max(_LINE_IN_DEFENCE - _LINE_LOSS_PER_ROW * abs(row(hex) - y) / ROW, _LEAST_IN_LINE)
        posts.append(Post(weight + (deep <= _DANGER_COLUMNS), hex, "line"))
    return posts


def _posts_in_the_pack(position: Position, army: int) -> list[Post]:
    if position.secured:
        return []
    attacking, loose = position.attacker == army and not position.ball_is_loose, position.ball_is_loose
    weights = [*_PACK_AT_A_LOOSE_BALL]
    pack = [own for own in position.standing(army, position.ball) if own != position.carrier]
    tacklers = 0 if attacking or position.ruck else MOST_TACKLERS
    if not loose:
        gain = _gain_per_rucker(position, army, pack)
        weights = [_LEAST_FOR_A_RUCKER + _WEIGHT_PER_POINT * gain] * (tacklers + _RUCKERS_WANTED)
        if tacklers:
            weights[0] = _TACKLER
    is_full = ruck_bonus(pack[tacklers:]) >= OURS.set_pieces.most_from_ruckers
    return [Post(weight, position.ball, "pack") for weight in (weights[: len(pack)] if is_full else weights)]


def _gain_per_rucker(position: Position, army: int, pack: list[Soldier]) -> float:
    """The points that each soldier who can still join the coming ruck would bring, if the best number did."""
    ball, attacker, values = position.ball, position.attacker, BALL_VALUES
    unpassed = position.unpassed
    unmoved = (
        own for own in ARMIES[army] if position.at[own] != ball and own not in (*position.moved, *position.fallen)
    )
    joining = in_reach_of(position, unmoved, ball)[: min(position.activations, MOST_TACKLERS + _RUCKERS_WANTED)]
    if army == attacker:
        able = (other for other in ARMIES[1 - army] if other not in position.winded)
        others = min(len(in_reach_of(position, able, ball)), EXPECTED_DEFENDERS)
        bonuses = (ruck_bonus(pack + joining[:count]) for count in range(len(joining) + 1))
        worth = [tackle_value(values, army, ball, own, others, unpassed=unpassed) if others else 0 for own in bonuses]
    else:
        support = ruck_bonus([other for other in position.standing(attacker, ball) if other != position.carrier])
        packs = [pack + joining[:count] for count in range(not (pack or position.ruck), len(joining) + 1)]
        worth = [
            -ruck_value(values, attacker, ball, support, ruck_bonus(each), unpassed=unpassed)
            if position.ruck
            else -tackle_value(values, attacker, ball, support, len(each), unpassed=unpassed)
            for each in packs
        ]
    return max(((value - worth[0]) / count for count, value in enumerate(worth[1:], 1)), default=0)
