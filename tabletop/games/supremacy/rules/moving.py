"""SU-13, SU-22: activating a soldier, and moving it."""

from collections.abc import Iterable
from functools import partial

from tabletop.engine.text import text
from tabletop.games.supremacy.board.army import NAMES, SUBJECTS, Soldier, army_of, number_of
from tabletop.games.supremacy.board.pitch import Hex, name_of
from tabletop.games.supremacy.board.position import Path, Position
from tabletop.games.supremacy.rules.legality import out_of_reach
from tabletop.games.supremacy.rules.questions import pick_hex
from tabletop.games.supremacy.rules.restarts import carry
from tabletop.games.supremacy.rules.tackles import tackle
from tabletop.games.supremacy.state import Match


def activate(position: Position, soldier: Soldier, *, free: bool = False) -> None:
    """It ends the move of whoever was moving."""
    position.activations -= not free
    position.mover, position.steps = soldier, position.full_move(soldier)
    if soldier not in position.moved:
        position.moved += (soldier,)


def place(position: Position, soldiers: Iterable[Soldier], hex: Hex) -> None:
    at = list(position.at)
    for soldier in soldiers:
        at[soldier] = hex
        if soldier == position.carrier:
            position.ball = hex
    position.at = tuple(at)


async def move(state: Match, soldier: Soldier) -> None:
    position, army = state.position, army_of(soldier)
    routes = position.routes(soldier)
    prompt = text("supremacy.ask.run", number=number_of(soldier), n=position.move_left(soldier))
    hexes = sorted(routes, reverse=not army)  # Column by column, from the front.
    path = routes[await pick_hex(army, "run", prompt, "SU-13", hexes, partial(out_of_reach, position, soldier))]
    if soldier != position.mover:
        activate(position, soldier)
    while (stop := position.tackled_at(soldier, path)) is not None:
        clear = path.index(stop) + 1 if stop in path else 0
        _run(state, soldier, path[:clear])
        if await tackle(state, soldier):
            return
        path = path[clear:]
    _run(state, soldier, path)
    if soldier == position.carrier:
        await carry(state, soldier)


def _run(state: Match, soldier: Soldier, path: Path) -> None:
    if path:
        position = state.position
        start = name_of(position.at[soldier])
        place(position, [soldier], path[-1])
        position.steps -= len(path)
        state.rolls = ()
        told = "supremacy.log.carry" if soldier == position.carrier else "supremacy.log.run"
        state.tell(
            text(told, soldier=NAMES[soldier], start=start, hex=name_of(path[-1])),
            SUBJECTS[soldier],
            start,
            *map(name_of, path[:-1]),
        )
