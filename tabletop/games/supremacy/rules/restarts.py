"""SU-6 to SU-8, SU-27 to SU-30: a score, a knock-on or the ball going out stops play, and sets up how it restarts."""

from tabletop.engine.text import Text, player, text
from tabletop.games.supremacy.board.army import NAMES, SCRUM_HALF, SUBJECTS, Soldier, army_of, numbered
from tabletop.games.supremacy.board.dice import Trial
from tabletop.games.supremacy.board.numbers import GLORY, OURS, PRECISION, REWARD
from tabletop.games.supremacy.board.pitch import HALFWAY, LENGTH, Hex, depth, hex_at, id_of, row
from tabletop.games.supremacy.board.places import POSTS
from tabletop.games.supremacy.board.stages import Stage
from tabletop.games.supremacy.rules.clock import begin_half, close_turn, play_goes_on
from tabletop.games.supremacy.rules.formation import form_up, form_up_to_restart
from tabletop.games.supremacy.rules.rolls import attempt
from tabletop.games.supremacy.rules.telling import (
    DEAD,
    HELD,
    Deed,
    ball_goes,
    by_army,
    by_feat,
    pause_on,
    proclaim,
    score,
)
from tabletop.games.supremacy.state import Match

SET_PIECE_RULES = {"ruck": "SU-25", "scrum": "SU-27", "oppo": "SU-28", "penalty": "SU-29"}


def open_half(state: Match) -> None:
    begin_half(state)
    _restart(state, state.first_kicker if state.half == 1 else 1 - state.first_kicker, "kick-off")


async def hold_ball(state: Match, soldier: Soldier) -> None:
    """The soldier has the ball where it stands, which in the opponent's in-goal is Glory (SU-6)."""
    state.position.give_ball(soldier)
    army, spot = army_of(soldier), state.position.ball
    if depth(army, spot) < LENGTH:
        return
    news = text("supremacy.log.glory", soldier=NAMES[soldier], n=GLORY)
    state.announce(by_feat(army, Deed.GLORY), news, SUBJECTS[soldier], changes=(score(state, army, GLORY),))
    await pause_on(state, news, "SU-6")
    close_turn(state)
    columns = state.position.numbers.goal.reward_from
    state.position.ball, state.position.carrier = hex_at(army, LENGTH - columns, row(spot)), None
    state.position.place(numbered(army, OURS.army.accurate), state.position.ball)
    state.active, state.stage = army, Stage.REWARD


async def kick_at_goal(state: Match, trial: Trial) -> None:
    """SU-7, SU-8. Whoever conceded kicks off, and a miss with nothing scored is dropped out (SU-30)."""
    army, is_reward = army_of(trial.soldier), trial.feat == "reward"
    news, points = ("reward", REWARD) if is_reward else ("precision", PRECISION)
    with state.because(by_feat(army, trial.feat)):
        if not await attempt(state, trial):
            news, points = "wide", 0
        changes = (score(state, army, points) if points else DEAD,)
        state.record(ball_goes(state.position.ball, POSTS[army]))
        await proclaim(state, text(f"supremacy.log.{news}", player=player(army), n=points), "SU-20", changes=changes)
    if await play_goes_on(state, ball_out=True):
        _restart(state, 1 - army, "kick-off" if points or is_reward else "drop-out")


async def ball_dead(state: Match, defenders: int) -> None:
    """SU-30: they drop out, unless they kicked it there themselves."""
    await proclaim(state, text("supremacy.log.dead"), "SU-30", changes=(DEAD,))
    if not await play_goes_on(state, ball_out=True):
        return
    if defenders == state.active:
        await award(state, Stage.SCRUM, 1 - defenders, state.position.ball, text("supremacy.cause.own-in-goal"))
    else:
        _restart(state, defenders, "drop-out")


async def award(state: Match, piece: Stage, army: int, mark: Hex, cause: Text) -> None:
    """Stop play for a scrum, an Oppo or a penalty."""
    news = text(f"supremacy.award.{piece}", cause=cause, player=player(army))
    await proclaim(state, news, SET_PIECE_RULES[piece], changes=(DEAD,))
    if await play_goes_on(state, ball_out=piece is Stage.OPPO):
        line_up(state, army, depth(army, mark), row(mark))
        state.active, state.stage = army, piece


async def knock_on(state: Match, soldier: Soldier) -> None:
    """SU-17, SU-19: a scrum to the other army, where the ball was dropped."""
    position = state.position
    position.carrier, position.ball = None, position.at[soldier]
    cause = text("supremacy.cause.knock-on", hex=id_of(position.ball))
    await award(state, Stage.SCRUM, 1 - army_of(soldier), position.ball, cause)


def line_up(state: Match, army: int, deep: int, y: int, *, spread: bool = False) -> None:
    start = state.position.ball
    form_up(state.position, army, deep, y, spread=spread)
    with state.because(by_army(army, Deed.LINE_UP)):
        state.record(ball_goes(start, state.position.ball))


def play_on_with_the_nine(state: Match, army: int) -> None:
    """After a set piece the ball is the army's 9's. If the other army's turn comes first, it is kept safe (SU-10)."""
    position = state.position
    position.attacker, position.secured = army, army == state.played_last
    if not position.secured:
        position.give_ball_first(numbered(army, SCRUM_HALF))
    state.active, state.stage = 1 - state.played_last, Stage.TURN


def _restart(state: Match, kicker: int, kind: str) -> None:
    """SU-30: the army's turn will open with a `kick-off` or a `drop-out`."""
    position, start = state.position, state.position.ball
    form_up_to_restart(position, kicker, HALFWAY if kind == "kick-off" else OURS.restarts.drop_out_from)
    with state.because(by_army(kicker, Deed.LINE_UP)):
        state.record(ball_goes(start, position.ball))
    state.announce(
        by_army(kicker, Deed.LINE_UP), text(f"supremacy.log.to-{kind}", player=player(kicker)), changes=(HELD,)
    )
    position.restart, state.active, state.stage = True, kicker, Stage.TURN
