"""What a soldier may do, and why not. Each `cannot_` function rules an option out and gives the reason."""

from functools import cache, partial

from tabletop.engine.decision import Refusal
from tabletop.games.supremacy.board.army import ARMIES, NAMES, Soldier, army_of, can_kick
from tabletop.games.supremacy.board.numbers import KICK_RANGE, OURS, PASS_RANGE
from tabletop.games.supremacy.board.pitch import (
    HALFWAY,
    HEX_BY_ID,
    ON_PITCH,
    Hex,
    as_seen,
    columns_out,
    depth,
    distances,
    is_ahead,
)
from tabletop.games.supremacy.board.position import Position
from tabletop.games.supremacy.rules.questions import refuse


@cache
def refuse_for(soldier: Soldier, why: str, rule: str, **values: int) -> Refusal:
    """Cached, because most soldiers are refused in most questions."""
    return refuse(why, rule, soldier=NAMES[soldier], **values)


def cannot_act(position: Position, army: int, soldier: Soldier) -> Refusal | None:
    if army_of(soldier) != army:
        return refuse_for(soldier, "theirs", "SU-10")
    if soldier in position.fallen:
        return refuse_for(soldier, "fallen", "SU-24")
    return refuse_for(soldier, "ahead-of-kicker", "SU-18") if soldier in position.ahead_of_kicker else None


def cannot_activate(position: Position, army: int, soldier: Soldier, *, free: bool = False) -> Refusal | None:
    if refusal := cannot_act(position, army, soldier):
        return refusal
    if soldier in position.moved:
        return refuse_for(soldier, "moved", "SU-13")
    return None if position.activations or free else refuse_for(soldier, "no-activations", "SU-11")


def cannot_move(position: Position, army: int, soldier: Soldier) -> Refusal | None:
    return None if position.is_moving(soldier) else cannot_activate(position, army, soldier)


def movers(position: Position, army: int) -> list[Soldier]:
    return [soldier for soldier in ARMIES[army] if cannot_move(position, army, soldier) is None]


def cannot_be_handed(position: Position, army: int, start: Hex, reach: int, to: Soldier, rule: str) -> Refusal | None:
    """The ball goes from hand to hand only to a standing team-mate, level or behind."""
    if refusal := cannot_act(position, army, to):
        return refusal
    if to == position.carrier:
        return refuse_for(to, "has-the-ball", rule)
    if is_ahead(army, position.at[to], start):
        return refuse_for(to, "forward", rule)
    return refuse_for(to, "out-of-range", rule, n=reach) if distances(start)[position.at[to]] > reach else None


def pass_range(position: Position, army: int) -> int:
    return position.modifier(army, "long-pass") or PASS_RANGE


def cannot_receive(position: Position, passer: Soldier, reach: int, to: Soldier) -> Refusal | None:
    return cannot_be_handed(position, army_of(passer), position.at[passer], reach, to, "SU-17")


def has_receiver(position: Position, passer: Soldier, reach: int) -> bool:
    return any(cannot_receive(position, passer, reach, mate) is None for mate in ARMIES[army_of(passer)])


def cannot_pass(position: Position, army: int) -> Refusal | None:
    if (carrier := position.carrier_of(army)) is None:
        return refuse("no-ball", "SU-17")
    reach = pass_range(position, army)
    return None if has_receiver(position, carrier, reach) else refuse_for(carrier, "no-receiver", "SU-17")


def cannot_kick(position: Position, army: int) -> Refusal | None:
    if (carrier := position.carrier_of(army)) is None:
        return refuse("no-ball", "SU-18")
    return None if can_kick(carrier) else refuse_for(carrier, "no-kick", "SU-18")


def kick_range(position: Position, army: int) -> int:
    return position.modifier(army, "catapult") or KICK_RANGE


def cannot_kick_to(army: int, start: Hex, reach: int, hex: Hex) -> Refusal | None:
    in_range = is_ahead(army, hex, start) and distances(start)[hex] <= reach
    return None if in_range else refuse("kick-range", "SU-18", n=reach)


@cache
def kick_targets(army: int, start: Hex, reach: int) -> tuple[Hex, ...]:
    """Hexes of the pitch, and notches in touch. The nearest column is first."""
    targets = (hex for hex in HEX_BY_ID.values() if cannot_kick_to(army, start, reach, hex) is None)
    return tuple(sorted(targets, key=partial(as_seen, army), reverse=True))


def throws_in(position: Position, army: int, start: Hex, hex: Hex) -> int:
    """SU-28: whose Oppo it is, when that army kicks from `start` into touch at `hex`."""
    finds_the_corner = depth(army, start) < HALFWAY and columns_out(army, hex) <= OURS.set_pieces.last_columns
    return army if finds_the_corner and not position.release_1 else 1 - army


def chasers(position: Position, kicker: Soldier, hex: Hex) -> list[Soldier]:
    """Those who could still run to a kick that lands there."""
    army, away = army_of(kicker), distances(hex)
    able = (
        mate
        for mate in ARMIES[army]
        if (mate == kicker and position.is_moving(mate)) or cannot_activate(position, army, mate) is None
    )
    behind = (mate for mate in able if not is_ahead(army, position.at[mate], position.at[kicker]))
    return [mate for mate in behind if away[position.at[mate]] <= position.move_left(mate)]


def cannot_restart_to(army: int, start: Hex, hex: Hex) -> Refusal | None:
    is_long_enough = columns_out(army, start) - columns_out(army, hex) >= OURS.restarts.shortest
    if hex in ON_PITCH and is_long_enough and cannot_kick_to(army, start, KICK_RANGE, hex) is None:
        return None
    return refuse("restart-range", "SU-30", least=OURS.restarts.shortest, n=KICK_RANGE)


def cannot_drop(position: Position, army: int) -> Refusal | None:
    if refusal := cannot_kick(position, army):
        return refusal
    reach = position.numbers.goal.drop_range
    return refuse("far-from-goal", "SU-20", n=reach) if columns_out(army, position.ball) > reach else None


def cannot_take(position: Position, army: int, soldier: Soldier) -> Refusal | None:
    if refusal := cannot_act(position, army, soldier):
        return refusal
    return None if position.at[soldier] == position.ball else refuse_for(soldier, "not-at-the-ball", "SU-19")


def takers(position: Position, army: int) -> list[Soldier]:
    return [each for each in ARMIES[army] if position.ball_is_loose and cannot_take(position, army, each) is None]


def cannot_pick_up(position: Position, army: int) -> Refusal | None:
    if position.ruck:
        return refuse("secured", "SU-10") if position.secured else refuse("in-the-ruck", "SU-25")
    if position.carrier is not None:
        return refuse_for(position.carrier, "has-the-ball", "SU-19")
    return None if takers(position, army) else refuse("no-taker", "SU-19")
