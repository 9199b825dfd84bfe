"""Where a sensible army puts the soldiers who do not have the ball: in the ruck, in a line, and one at the back."""

from functools import lru_cache
from typing import NamedTuple

from tabletop.games.supremacy import laws
from tabletop.games.supremacy.army import ARMIES, FULL_BACK, SKILL, Soldier, is_forward, number_of
from tabletop.games.supremacy.numbers import OURS
from tabletop.games.supremacy.pitch import (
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
from tabletop.games.supremacy.position import Position
from tabletop.games.supremacy.trials import rucking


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


@lru_cache(maxsize=16)
def best_errand(position: Position, army: int) -> Errand | None:
    """The most useful move off the ball, if there is one. `position` is a view's."""
    posts, held = _open_posts(position, army)
    able = [own for own in ARMIES[army] if own != position.carrier and laws.cannot_move(position, army, own) is None]
    errands = []
    for post in posts:
        away = distances(post.hex)
        for soldier in able:
            steps, gap = position.move_left(soldier), away[position.at[soldier]]
            if gap:
                share = 1 - 0.02 * gap if gap <= steps else _APPROACH * steps / gap
                stranded = 1.25 if is_ahead(army, position.at[soldier], position.ball) else 1
                gain = post.weight * share * _fit(soldier, post) * stranded - held.get(soldier, 0)
                errands.append(Errand(gain, soldier, post.hex))
    for gain, soldier, hex in sorted(errands, key=lambda each: (*each[:2], as_seen(army, each.to)), reverse=True)[:8]:
        to = nearest(position, soldier, hex)
        if gain > 0.1 and distances(hex)[to] < distances(hex)[position.at[soldier]]:
            return Errand(gain, soldier, to)
    return None


def nearest(position: Position, soldier: Soldier, goal: Hex) -> Hex:
    """The hex in the soldier's reach that is nearest to `goal`."""
    return min(position.routes(soldier), key=distances(goal).__getitem__)


def _fit(soldier: Soldier, post: Post) -> float:
    if post.role == "pack":
        return 1.1 if number_of(soldier) == OURS.army.domine else 1 if is_forward(soldier) else 0.85
    if post.role == "runner":
        return 0.5 + 0.25 * SKILL[soldier]
    return 1.3 if post.role == "back" and number_of(soldier) == FULL_BACK else 1


def _open_posts(position: Position, army: int) -> tuple[list[Post], dict[Soldier, float]]:
    """The posts that nobody holds, and what the post is worth that each soldier does hold."""
    vacant, held = [], dict[Soldier, float]()
    for post in sorted(_posts(position, army), key=lambda post: (post.weight, as_seen(army, post.hex)), reverse=True):
        slack = post.role == "back"
        near = (own for own in ARMIES[army] if distances(post.hex)[position.at[own]] <= slack and own not in held)
        free = [own for own in near if own != position.carrier and own not in position.fallen]
        if free:
            held[max(free, key=lambda own: (own in position.moved, _fit(own, post)))] = post.weight
        else:
            vacant.append(post)
    return list({post.hex: post for post in reversed(vacant)}.values()), held


def _posts(position: Position, army: int) -> list[Post]:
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
        for hex in COLUMNS[column(hex_at(army, max(deep - 1, 1), y))]:
            posts.append(Post(max(6 - 0.9 * abs(row(hex) - y) / ROW, 1.5) + (deep <= 4), hex, "line"))
    pack = [own for own in position.standing(army, ball) if own != position.carrier]
    if rucking(pack if attacking or position.ruck else pack[1:]) >= OURS.set_pieces.most_from_ruckers:
        weights = weights[: len(pack)]
    return posts + [Post(weight, ball, "pack") for weight in weights]
