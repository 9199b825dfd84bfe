"""What a soldier may do, and why not. Each `cannot_` function rules an option out and gives the reason."""

from functools import cache, partial

from tabletop.engine.decision import Refusal
from tabletop.engine.text import player, text
from tabletop.games.supremacy.board.army import ARMIES, NAMES, Soldier, army_of, can_kick
from tabletop.games.supremacy.board.numbers import KICK_RANGE, OURS, PASS_RANGE
from tabletop.games.supremacy.board.pitch import ON_PITCH, Hex, as_seen, distances, is_ahead
from tabletop.games.supremacy.board.position import Position
from tabletop.games.supremacy.rules.targets import columns_out


@cache
def refuse(why: str, rule: str, soldier: Soldier = 0, n: int = 0) -> Refusal:
    return Refusal(text(f"supremacy.why.{why}", soldier=NAMES[soldier], player=player(army_of(soldier)), n=n), rule)


def cannot_act(position: Position, army: int, soldier: Soldier) -> Refusal | None:
    if army_of(soldier) != army:
        return refuse("theirs", "SU-10", soldier)
    if soldier in position.fallen:
        return refuse("fallen", "SU-24", soldier)
    if soldier in position.ahead_of_kicker:
        return refuse("ahead-of-kicker", "SU-18", soldier)
    return None


def cannot_activate(position: Position, army: int, soldier: Soldier, *, free: bool = False) -> Refusal | None:
    if refusal := cannot_act(position, army, soldier):
        return refusal
    if soldier in position.moved:
        return refuse("moved", "SU-13", soldier)
    return None if position.activations or free else refuse("no-activations", "SU-11")


def cannot_move(position: Position, army: int, soldier: Soldier) -> Refusal | None:
    return None if soldier == position.mover and position.steps else cannot_activate(position, army, soldier)


def out_of_reach(position: Position, soldier: Soldier, hex: Hex) -> Refusal:
    """For a hex that has no route."""
    steps, away = position.move_left(soldier), distances(position.at[soldier])[hex]
    if hex not in ON_PITCH:
        return refuse("off-pitch", "SU-3")
    if not away:
        return refuse("already-there", "SU-13", soldier)
    if position.ruck and away <= steps:
        return refuse("past-the-ruck", "SU-26")
    return refuse("too-far", "SU-4", soldier, steps)


def cannot_be_handed(position: Position, army: int, start: Hex, reach: int, to: Soldier, rule: str) -> Refusal | None:
    """The ball goes from hand to hand only to a standing team-mate, level or behind."""
    if refusal := cannot_act(position, army, to):
        return refusal
    if to == position.carrier:
        return refuse("has-the-ball", rule, to)
    if is_ahead(army, position.at[to], start):
        return refuse("forward", rule, to)
    return refuse("out-of-range", rule, to, reach) if distances(start)[position.at[to]] > reach else None


def pass_range(position: Position, army: int) -> int:
    return position.boost(army, "long-pass") or PASS_RANGE


def cannot_receive(position: Position, passer: Soldier, to: Soldier, reach: int = 0) -> Refusal | None:
    army = army_of(passer)
    reach = reach or pass_range(position, army)
    if refusal := cannot_be_handed(position, army, position.at[passer], reach, to, "SU-17"):
        return refusal
    return refuse("ahead-of-ball", "SU-26", to) if to in position.ahead_of_ball else None


def receivers(position: Position, passer: Soldier, reach: int = 0) -> list[Soldier]:
    mates = ARMIES[army_of(passer)]
    return [mate for mate in mates if mate != passer and cannot_receive(position, passer, mate, reach) is None]


def cannot_pass(position: Position, army: int) -> Refusal | None:
    if (carrier := position.carrier) is None or army_of(carrier) != army:
        return refuse("no-ball", "SU-17")
    if all(cannot_receive(position, carrier, mate) for mate in ARMIES[army]):
        return refuse("no-receiver", "SU-17", carrier)
    return None


def cannot_kick(position: Position, army: int) -> Refusal | None:
    if (carrier := position.carrier) is None or army_of(carrier) != army:
        return refuse("no-ball", "SU-18")
    return None if can_kick(carrier) else refuse("no-kick", "SU-18", carrier)


def kick_range(position: Position, army: int) -> int:
    return position.boost(army, "catapult") or KICK_RANGE


@cache
def kick_targets(army: int, start: Hex, reach: int) -> tuple[Hex, ...]:
    """SU-18: hexes of the pitch, and notches in touch. The nearest column is first."""
    targets = (hex for hex, away in distances(start).items() if away <= reach and is_ahead(army, hex, start))
    return tuple(sorted(targets, key=partial(as_seen, army), reverse=True))


def cannot_drop(position: Position, army: int) -> Refusal | None:
    if refusal := cannot_kick(position, army):
        return refusal
    reach = OURS.goal.drop_range
    return refuse("far-from-goal", "SU-20", n=reach) if columns_out(army, position.ball) > reach else None


def cannot_take(position: Position, army: int, soldier: Soldier) -> Refusal | None:
    if refusal := cannot_act(position, army, soldier):
        return refusal
    return None if position.at[soldier] == position.ball else refuse("not-at-the-ball", "SU-19", soldier)


def takers(position: Position, army: int) -> list[Soldier]:
    if position.carrier is not None or position.ruck:
        return []
    return [soldier for soldier in ARMIES[army] if cannot_take(position, army, soldier) is None]


def cannot_pick_up(position: Position, army: int) -> Refusal | None:
    if position.ruck:
        return refuse("in-the-ruck", "SU-25")
    if position.carrier is not None:
        return refuse("has-the-ball", "SU-19", position.carrier)
    return None if takers(position, army) else refuse("no-taker", "SU-19")
