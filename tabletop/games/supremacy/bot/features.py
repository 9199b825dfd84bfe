"""What a seat can see of a match as a turn begins, for the learned win chance."""

from math import sqrt
from statistics import fmean

from tabletop.engine.evaluation import Features, two_sided
from tabletop.games.supremacy.board.army import ARMIES, MOVE
from tabletop.games.supremacy.board.pitch import LENGTH, depth, distances
from tabletop.games.supremacy.state import Match

_TURNS_IN_A_HALF = {"full": 27, "short": 14}
_TURNS_TO_CROSS = 6
"""With fewer turns than this left in the half, the ball is worth less."""
_NEAR_THE_IN_GOAL, _MOST_AT_THE_BALL = 5, 4


def features(state: Match, seat: int) -> Features:
    """Each is divided by the root of the turns that are left, since an edge matters more with less time to undo it."""
    in_half = len(state.deck) + state.turns_left / 2
    turns = in_half + (_TURNS_IN_A_HALF[state.length] if state.half == 1 else 0)
    time = min(1.0, (1 + in_half) / _TURNS_TO_CROSS)
    found = two_sided(_army(state, seat, time), _army(state, 1 - seat, time))
    found["lead"] = state.sides[seat].points - state.sides[1 - seat].points
    return {name: value / sqrt(1 + turns) for name, value in found.items()}


def _army(state: Match, army: int, time: float) -> Features:
    side, position, on_turn = state.sides[army], state.position, army == state.active
    deep, away = depth(army, position.ball), distances(position.ball)
    able = [soldier for soldier in ARMIES[army] if soldier not in position.winded]
    at_the_ball = min(_MOST_AT_THE_BALL, sum(away[position.at[soldier]] <= MOVE[soldier] for soldier in able))
    found: dict[str, float] = {
        "root of hand": sqrt(len(side.hand)),
        "activations to come": fmean(side.activation_cards) - fmean(state.sides[1 - army].activation_cards),
        "winded": len(ARMIES[army]) - len(able),
    }
    if position.restart:
        found["restart"] = on_turn
    elif position.ball_is_loose:
        found |= {"loose ball": on_turn, "loose ball's depth": on_turn * deep, "chasers": at_the_ball}
    elif position.attacker == army:
        when = "to play" if on_turn else "waiting"
        found |= {f"ball, {when}": 1, f"ball's depth, {when}": deep, "support": at_the_ball}
        found[f"ball near the in-goal, {when}"] = max(0, deep + _NEAR_THE_IN_GOAL - LENGTH)
        found["ball near the own in-goal"] = max(0, _NEAR_THE_IN_GOAL - deep)
        found["ball not passed"] = position.unpassed
        found["carrier's move"] = 0 if position.carrier is None else MOVE[position.carrier] * on_turn
    else:
        found["tacklers in reach"] = at_the_ball
        found["no tackler in reach"] = on_turn and not at_the_ball
        found["behind the ball"] = sum(depth(army, position.at[soldier]) <= deep for soldier in able)
    return {name: value * time for name, value in found.items()}
