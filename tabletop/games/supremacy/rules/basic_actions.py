"""SU-14, SU-17 to SU-20: the basic actions, which cost no activation."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import NamedTuple

from tabletop.engine.asking import unless_forced
from tabletop.engine.decision import Refusal
from tabletop.engine.text import text
from tabletop.games.supremacy.board import pitch
from tabletop.games.supremacy.board.army import NAMES, SUBJECTS, Soldier, number_of
from tabletop.games.supremacy.board.dice import Trial, percent
from tabletop.games.supremacy.board.numbers import KICK_RANGE
from tabletop.games.supremacy.board.pitch import HALFWAY, LENGTH, ON_PITCH, Hex, column, id_of
from tabletop.games.supremacy.board.position import Position
from tabletop.games.supremacy.board.stages import Stage
from tabletop.games.supremacy.rules import legality, restarts, targets
from tabletop.games.supremacy.rules.questions import hex_of, soldier_of, which_hex, which_soldier
from tabletop.games.supremacy.rules.rolls import attempt
from tabletop.games.supremacy.rules.telling import HELD, KICKED, LOOSE, Deed, ball_goes, by_soldier
from tabletop.games.supremacy.state import Match


async def _pass(state: Match) -> None:
    position, army, passer = state.position, state.active, _carrier(state)
    objection = partial(legality.cannot_receive, position, passer, legality.pass_range(position, army))
    receiver = soldier_of(await which_soldier(army, "receive", "SU-17", objection))
    _end_any_other_move(position, passer)
    flight = ball_goes(position.ball, position.at[receiver])
    with state.because(by_soldier(passer, Deed.PASS)):
        if await attempt(state, targets.pass_trial(position, passer, position.at[receiver])):
            told = text("supremacy.log.pass", soldier=NAMES[passer], number=number_of(receiver))
            state.tell(told, SUBJECTS[receiver], changes=(flight, HELD))
            await restarts.hold_ball(state, receiver)
        else:
            state.record(flight)
            await restarts.knock_on(state, receiver)


async def _kick(state: Match) -> None:
    position, army = state.position, state.active
    start, reach = position.ball, legality.kick_range(position, army)
    hexes, objection = legality.kick_targets(army, start, reach), partial(legality.cannot_kick_to, army, start, reach)
    prompt = text("supremacy.ask.kick", percent=percent(targets.kick_trial(position, _carrier(state)).odds))
    await _kick_to(state, hex_of(await which_hex(army, "kick", prompt, "SU-18", hexes, objection)))


async def kick_to_restart(state: Match) -> None:
    """SU-30: a kick like any other, but it must be made, and must be long enough."""
    army, start = state.active, state.position.ball
    hexes, objection = legality.kick_targets(army, start, KICK_RANGE), partial(legality.cannot_restart_to, army, start)
    prompt = text("supremacy.ask.kick-off" if column(start) == HALFWAY else "supremacy.ask.drop-out")
    hex = hex_of(await which_hex(army, "restart", prompt, "SU-30", hexes, objection, follows=False))
    state.position.restart = False
    await _kick_to(state, hex)


async def _kick_to(state: Match, hex: Hex) -> None:
    position, army, kicker = state.position, state.active, _carrier(state)
    trial, start = targets.kick_trial(position, kicker), position.ball
    _end_any_other_move(position, kicker)
    told = text("supremacy.log.kick", soldier=NAMES[kicker], hex=id_of(hex))
    state.announce(by_soldier(kicker, Deed.KICK), told, id_of(hex), changes=(KICKED,))
    if not await attempt(state, trial):
        hex = pitch.stepped(hex, state.chance.pick(pitch.STEPS) * pitch.FORWARD[army])
        if hex in ON_PITCH:
            state.tell(text("supremacy.log.astray", hex=id_of(hex)), id_of(hex), changes=(LOOSE,))
    position.ahead_of_kicker = tuple(sorted({*position.ahead_of_kicker, *position.ahead_of(army, start)}))
    position.carrier, position.kicked, position.unpassed = None, True, False
    await _land(state, hex)


async def _drop_kick(state: Match) -> None:
    await restarts.kick_at_goal(state, targets.goal_trial(state.position, "drop", _carrier(state), state.position.ball))


async def _pick_up(state: Match) -> None:
    position, army = state.position, state.active
    objection = partial(legality.cannot_take, position, army)
    taker = soldier_of(await unless_forced(which_soldier(army, "take", "SU-19", objection)))
    _end_any_other_move(position, taker)
    await _take(state, targets.take_trial(position, taker))


async def _land(state: Match, hex: Hex) -> None:
    """A ball that lands off the pitch is shown on the hex by which it went out."""
    other, start = 1 - state.active, state.position.ball
    state.position.ball = pitch.hex_at(0, min(max(column(hex), 0), LENGTH), pitch.row(hex))
    state.record(ball_goes(start, state.position.ball))
    if hex in ON_PITCH:
        if (catch := targets.catch_trial(state.position, other, hex)) is not None:
            await _take(state, catch)
    elif 0 < column(hex) < LENGTH:
        army = legality.throws_in(state.position, state.active, start, hex)
        cause = text("supremacy.cause.touch" if army == other else "supremacy.cause.corner")
        await restarts.award(state, Stage.OPPO, army, hex, cause)
    else:
        await restarts.ball_dead(state, defenders=int(column(hex) > HALFWAY))


async def _take(state: Match, trial: Trial) -> None:
    taker = trial.soldier
    with state.because(by_soldier(taker, Deed.TAKE)):
        if await attempt(state, trial):
            state.tell(text("supremacy.log.has-ball", soldier=NAMES[taker]), SUBJECTS[taker], changes=(HELD,))
            await restarts.hold_ball(state, taker)
        else:
            await restarts.knock_on(state, taker)


def _carrier(state: Match) -> Soldier:
    assert state.position.carrier is not None
    return state.position.carrier


def _end_any_other_move(position: Position, acting: Soldier) -> None:
    if position.mover != acting:
        position.end_move()


class Action(NamedTuple):
    objection: Callable[[Position, int], Refusal | None]
    perform: Callable[[Match], Awaitable[None]]


ACTIONS = {
    "pass-ball": Action(legality.cannot_pass, _pass),
    "kick": Action(legality.cannot_kick, _kick),
    "drop": Action(legality.cannot_drop, _drop_kick),
    "pick-up": Action(legality.cannot_pick_up, _pick_up),
}
"""An action's id is also a subject, so the table can ask why it is not on offer."""
