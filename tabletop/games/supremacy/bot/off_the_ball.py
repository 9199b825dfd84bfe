"""Where a sensible army puts the soldiers who do not have the ball: in the ruck, in a line, and one at the back."""

from functools import cache, lru_cache
from typing import NamedTuple

from tabletop.games.supremacy.board.army import ARMIES, FULL_BACK, MOVE, SKILL, Soldier, is_forward, number_of
from tabletop.games.supremacy.board.dice import contest_odds
from tabletop.games.supremacy.board.numbers import OURS
from tabletop.games.supremacy.board.pitch import (
    BOTTOM,
    CENTRE,
    COLUMNS,
    HALF_ROW,
    ROW,
    TOP,
    Hex,
    as_seen,
    column,
    depth,
    distances,
    from_left,
    hex_at,
    is_ahead,
    row,
)
from tabletop.games.supremacy.board.position import Position
from tabletop.games.supremacy.bot.styles import Style
from tabletop.games.supremacy.rules import legality
from tabletop.games.supremacy.rules.targets import rucking


class Post(NamedTuple):
    weight: float
    hex: Hex
    role: str
    """`pack`, `line`, `runner` or `back`."""


class Errand(NamedTuple):
    gain: float
    soldier: Soldier
    to: Hex


_APPROACH = 0.45
"""What a post is worth to a soldier who can only get nearer to it."""
_WORTH_A_MOVE = 0.1
_LEAST_RUCKER = 3.0


@lru_cache(maxsize=256)
def best_errand(position: Position, army: int, style: Style) -> Errand | None:
    """The most useful move off the ball, if there is one. `position` is a view's."""
    posts, held = _open_posts(position, army, style)
    able = [
        own for own in ARMIES[army] if own != position.carrier and legality.cannot_move(position, army, own) is None
    ]
    errands, at = [], position.at
    movers = [(own, position.move_left(own), 1.25 if is_ahead(army, at[own], position.ball) else 1) for own in able]
    for post in posts:
        away, seen = distances(post.hex), as_seen(army, post.hex)
        for soldier, steps, stranded in movers:
            if gap := away[at[soldier]]:
                share = 1 - 0.02 * gap if gap <= steps else _APPROACH * steps / gap
                gain = post.weight * share * _fit(soldier, post.role, style.relay) * stranded - held.get(soldier, 0)
                if gain > _WORTH_A_MOVE:
                    errands.append((gain, soldier, seen))
    for gain, soldier, seen in sorted(errands, reverse=True)[:8]:
        hex = as_seen(army, seen)
        to = nearest(position, soldier, hex)
        if distances(hex)[to] < distances(hex)[position.at[soldier]]:
            return Errand(gain, soldier, to)
    return None


def nearest(position: Position, soldier: Soldier, goal: Hex) -> Hex:
    """The hex in the soldier's reach that is nearest to `goal`."""
    return min(position.routes(soldier), key=distances(goal).__getitem__)


@cache
def _fit(soldier: Soldier, role: str, relay: float) -> float:
    if role == "pack":
        return 1.1 if number_of(soldier) == OURS.army.domine else 1 if is_forward(soldier) else 0.85
    if role == "runner":
        return 0.5 + 0.25 * SKILL[soldier] + 2 * relay * (MOVE[soldier] - 3)
    return 1.3 if role == "back" and number_of(soldier) == FULL_BACK else 1


def _open_posts(position: Position, army: int, style: Style) -> tuple[list[Post], dict[Soldier, float]]:
    """The posts that nobody holds, and what the post is worth that each soldier does hold."""
    vacant, held, out = [], dict[Soldier, float](), (position.carrier, *position.fallen)
    standing = [(own, position.at[own]) for own in ARMIES[army] if own not in out]
    for post in sorted(
        _posts(position, army, style), key=lambda post: (post.weight, as_seen(army, post.hex)), reverse=True
    ):
        slack, away = post.role == "back", distances(post.hex)
        free = [own for own, hex in standing if away[hex] <= slack and own not in held]
        if free:
            held[max(free, key=lambda own: (own in position.moved, _fit(own, post.role, style.relay)))] = post.weight
        else:
            vacant.append(post)
    return list({post.hex: post for post in reversed(vacant)}.values()), held


def _posts(position: Position, army: int, style: Style) -> list[Post]:
    ball, deep, y = position.ball, depth(army, position.ball), row(position.ball)
    attacking = position.attacker == army and (position.carrier is not None or position.ruck)
    inside = from_left(army, (from_left(army, y) + CENTRE) // ROW * HALF_ROW)  # Halfway to the centre row.
    posts = [Post(2.5, hex_at(army, max(deep - 4, 1), inside), "back")] if deep > 3 else []
    if attacking:
        weights = [9.0, 7.0, 6.0]
        for gap, weight in ((2, 6.5), (4, 3.5), (6, 1.5)):
            for side in (-1, 1):
                if TOP - ROW < (across := y + side * gap * ROW) < BOTTOM + ROW:
                    posts.append(Post(weight - abs(across - CENTRE) / 25, hex_at(army, deep, across), "runner"))
        posts += (Post(2, hex_at(army, max(deep - 1, 0), y + side * ROW), "line") for side in (-1, 1))
    else:
        weights = [12.0, 5.0, 4.5, 4.0] if position.carrier is not None or position.ruck else [7.0, 4.0]
        for hex in COLUMNS[column(hex_at(army, max(deep - style.line_back, 1), y))]:
            posts.append(Post(max(6 - 0.9 * abs(row(hex) - y) / ROW, 1.5) + (deep <= 4), hex, "line"))
    pack = [own for own in position.standing(army, ball) if own != position.carrier]
    if style.ruck_swing is not None and (position.carrier is not None or position.ruck):
        tackler = [] if attacking or position.ruck else weights[:1]
        weights = tackler + [_LEAST_RUCKER + style.ruck_swing * _per_rucker(position, army, pack, style)] * 3
    if rucking(pack if attacking or position.ruck else pack[1:]) >= OURS.set_pieces.most_from_ruckers:
        weights = weights[: len(pack)]
    return posts + [Post(weight, ball, "pack") for weight in weights]


def _per_rucker(position: Position, army: int, pack: list[Soldier], style: Style) -> float:
    """What each soldier who can still join the coming ruck would add to the army's odds in it, on average."""
    at, away, edge = position.at, distances(position.ball), OURS.set_pieces.ruck_edge
    able = [own for own in ARMIES[army] if 0 < away[at[own]] <= MOVE[own] and own not in position.moved]
    full, tacklers = pack + able[: position.activations], int(not position.ruck)
    if position.attacker == army:
        others = [other for other in ARMIES[1 - army] if away[at[other]] <= MOVE[other]]
        if not others:
            return 0
        now, most, sign = rucking(pack), rucking(full), 1
        edge -= rucking(others[tacklers : tacklers + style.feared])
    else:
        now, most, sign = rucking(pack[tacklers:]), rucking(full[tacklers:]), -1
        edge += rucking([other for other in position.standing(1 - army, position.ball) if other != position.carrier])
    gain = abs(contest_odds(edge + sign * most) - contest_odds(edge + sign * now))
    return gain / max((most - now) / OURS.set_pieces.per_rucker, 1)
