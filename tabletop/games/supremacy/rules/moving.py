"""SU-13, SU-22, SU-26: activating a soldier, the way that it takes, and moving it."""

from collections.abc import Mapping
from functools import lru_cache, partial

from tabletop.engine.decision import Refusal
from tabletop.engine.text import text
from tabletop.games.supremacy.board.army import NAMES, SUBJECTS, Soldier, army_of, number_of
from tabletop.games.supremacy.board.pitch import LENGTH, NEIGHBOURS, ON_PITCH, Hex, depth, distance, id_of, is_ahead
from tabletop.games.supremacy.board.position import Position
from tabletop.games.supremacy.rules.legality import refuse_for
from tabletop.games.supremacy.rules.questions import hex_of, refuse, which_hex
from tabletop.games.supremacy.rules.restarts import hold_ball
from tabletop.games.supremacy.rules.tackles import tackle
from tabletop.games.supremacy.rules.telling import Deed, ball_goes, by_soldier, soldier_goes
from tabletop.games.supremacy.state import Match

Path = tuple[Hex, ...]
"""The hexes stepped into, in order."""


def activate(position: Position, soldier: Soldier, *, free: bool = False) -> None:
    """It ends the move of whoever was moving."""
    position.activations -= 0 if free else 1
    position.mover, position.steps = soldier, position.full_move(soldier)
    if soldier not in position.moved:
        position.moved += (soldier,)


def routes_of(position: Position, soldier: Soldier) -> Mapping[Hex, Path]:
    """Each hex in the soldier's reach, and the way there."""
    army, ruck = army_of(soldier), position.ball if position.ruck else None
    guarded = position.guarded() if soldier == position.carrier else None
    return routes(army, position.at[soldier], position.move_left(soldier), ruck=ruck, guarded=guarded)


@lru_cache(maxsize=2048)
def routes(army: int, start: Hex, steps: int, ruck: Hex | None, guarded: frozenset[Hex] | None) -> Mapping[Hex, Path]:
    """The way with the fewest tackles, and of those the shortest. `guarded` is None for a soldier without the ball."""
    best: dict[Hex, tuple[int, Path]] = {start: (0, ())}
    frontier = best.copy()
    for _ in range(steps):
        reached = {}
        for here, (tackles, path) in frontier.items():
            if guarded is not None and depth(army, here) == LENGTH:  # SU-6: that is already Glory.
                continue
            cost = tackles + (guarded is not None and here in guarded)
            for there in NEIGHBOURS[army][here]:
                goes_offside = ruck is not None and is_ahead(army, there, ruck) and not is_ahead(army, here, there)
                if not goes_offside and (there not in best or cost < best[there][0]):
                    best[there] = reached[there] = cost, (*path, there)
        frontier = reached
    return {hex: path for hex, (_, path) in best.items() if path}


def cannot_run_to(position: Position, soldier: Soldier, paths: Mapping[Hex, Path], hex: Hex) -> Refusal | None:
    if hex in paths:
        return None
    if hex not in ON_PITCH:
        return refuse("off-pitch", "SU-3")
    if hex == position.at[soldier]:
        return refuse_for(soldier, "already-there", "SU-13")
    if distance(position.at[soldier], hex) > position.move_left(soldier):
        return refuse_for(soldier, "too-far", "SU-4", n=position.move_left(soldier))
    return refuse("past-the-ball" if position.secured else "past-the-ruck", "SU-26")


def tackled_at(position: Position, soldier: Soldier, path: Path) -> Hex | None:
    """SU-22: the first hex on the way that the soldier would not get out of."""
    guarded = position.guarded() if soldier == position.carrier else ()
    return next((hex for hex in (position.at[soldier], *path[:-1]) if hex in guarded), None)


async def move(state: Match, soldier: Soldier) -> None:
    position, army, paths = state.position, army_of(soldier), routes_of(state.position, soldier)
    prompt = text("supremacy.ask.run", number=number_of(soldier), n=position.move_left(soldier))
    front_first, objection = sorted(paths, reverse=army == 0), partial(cannot_run_to, position, soldier, paths)
    path = paths[hex_of(await which_hex(army, "run", prompt, "SU-13", front_first, objection))]
    if soldier != position.mover:
        activate(position, soldier)
    while (stop := tackled_at(position, soldier, path)) is not None:
        clear = path.index(stop) + 1 if stop in path else 0
        _run(state, soldier, path[:clear])
        if await tackle(state, soldier):
            return
        path = path[clear:]
    _run(state, soldier, path)
    if soldier == position.carrier:
        await hold_ball(state, soldier)


def _run(state: Match, soldier: Soldier, path: Path) -> None:
    if not path:
        return
    position = state.position
    start, end = position.at[soldier], path[-1]
    position.place(soldier, end)
    position.steps -= len(path)
    state.rolls = ()
    deed = Deed.CARRY if soldier == position.carrier else Deed.RUN
    run = soldier_goes(soldier, start, end)
    state.announce(
        by_soldier(soldier, deed),
        text(f"supremacy.log.{deed}", soldier=NAMES[soldier], start=id_of(start), hex=id_of(end)),
        SUBJECTS[soldier],
        *map(id_of, (start, *path[:-1])),
        changes=(run, ball_goes(start, end)) if deed is Deed.CARRY else (run,),
    )
