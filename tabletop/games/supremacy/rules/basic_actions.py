"""SU-14, SU-17 to SU-20: the basic actions, which cost no activation."""

from functools import partial

from tabletop.engine.text import text
from tabletop.games.supremacy.board.army import NAMES, SUBJECTS, Soldier, army_of, number_of
from tabletop.games.supremacy.board.dice import percent
from tabletop.games.supremacy.board.pitch import (
    FORWARD,
    HALFWAY,
    LENGTH,
    ON_PITCH,
    STEPS,
    Hex,
    column,
    hex_at,
    name_of,
    row,
    stepped,
)
from tabletop.games.supremacy.board.stages import Stage
from tabletop.games.supremacy.rules import legality
from tabletop.games.supremacy.rules.questions import pick_hex, pick_soldier
from tabletop.games.supremacy.rules.restarts import award, ball_dead, carry, kick_at_goal, knock_on
from tabletop.games.supremacy.rules.rolls import attempt
from tabletop.games.supremacy.rules.targets import catch_trial, goal_trial, kick_trial, pass_trial, take_trial
from tabletop.games.supremacy.state import Match


async def pass_ball(state: Match) -> None:
    position, passer = state.position, _carrier(state)
    receiver = await pick_soldier(state.active, "receive", "SU-17", partial(legality.cannot_receive, position, passer))
    _acts(state, passer)
    if await attempt(state, pass_trial(position, passer, position.at[receiver])):
        state.tell(text("supremacy.log.pass", soldier=NAMES[passer], number=number_of(receiver)), SUBJECTS[receiver])
        await carry(state, receiver)
    else:
        await knock_on(state, receiver)


async def kick(state: Match) -> None:
    position, army, kicker = state.position, state.active, _carrier(state)
    reach = legality.kick_range(position, army)
    targets, refusal = (
        legality.kick_targets(army, position.ball, reach),
        legality.refuse("kick-range", "SU-18", n=reach),
    )
    trial = kick_trial(position, kicker)
    prompt = text("supremacy.ask.kick", percent=percent(trial.odds))
    hex = await pick_hex(army, "kick", prompt, "SU-18", targets, lambda _: refusal)
    _acts(state, kicker)
    state.tell(text("supremacy.log.kick", soldier=NAMES[kicker], hex=name_of(hex)), name_of(hex))
    if not await attempt(state, trial):
        hex = stepped(hex, state.chance.pick(STEPS) * FORWARD[army])
        if hex in ON_PITCH:
            state.tell(text("supremacy.log.astray", hex=name_of(hex)), name_of(hex))
    ahead = position.ahead_of(army, position.ball)
    position.ahead_of_kicker = tuple(sorted({*position.ahead_of_kicker, *ahead}))
    position.carrier, position.kicked = None, True
    await _land(state, hex)


async def drop_kick(state: Match) -> None:
    await kick_at_goal(state, goal_trial(state.position, "drop", _carrier(state), state.position.ball))


async def pick_up(state: Match) -> None:
    position, army = state.position, state.active
    taker, *others = legality.takers(position, army)
    if others:
        taker = await pick_soldier(army, "take", "SU-19", partial(legality.cannot_take, position, army))
    _acts(state, taker)
    await _secure(state, taker, await attempt(state, take_trial(position, taker, own_kick=position.kicked)))


async def _land(state: Match, hex: Hex) -> None:
    other = 1 - state.active
    state.position.ball = hex_at(0, min(max(column(hex), 0), LENGTH), row(hex))  # Or where it went out.
    if hex in ON_PITCH:
        if (catch := catch_trial(state.position, other, hex)) is not None:
            await _secure(state, catch.soldier, await attempt(state, catch))
    elif 0 < column(hex) < LENGTH:
        await award(state, Stage.OPPO, other, hex, text("supremacy.cause.touch"))
    else:
        await ball_dead(state, defenders=int(column(hex) > HALFWAY))


async def _secure(state: Match, soldier: Soldier, held: bool) -> None:
    if held:
        state.tell(text("supremacy.log.has-ball", soldier=NAMES[soldier]), SUBJECTS[soldier])
        await carry(state, soldier)
    else:
        await knock_on(state, soldier)


def _carrier(state: Match) -> Soldier:
    carrier = state.position.carrier
    assert carrier is not None and army_of(carrier) == state.active
    return carrier


def _acts(state: Match, soldier: Soldier) -> None:
    """SU-14: a move ends when another soldier acts."""
    if state.position.mover != soldier:
        state.position.mover, state.position.steps = None, 0
