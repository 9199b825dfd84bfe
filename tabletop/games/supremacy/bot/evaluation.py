"""What guides a search: the moves worth trying, and the chances in a match that is not over."""

from math import exp, sqrt

from tabletop.engine.decision import Decision, Option
from tabletop.games.supremacy.board.numbers import REWARD
from tabletop.games.supremacy.board.pitch import LENGTH, depth
from tabletop.games.supremacy.board.stages import Stage
from tabletop.games.supremacy.bot.search import Captain, hand_worth
from tabletop.games.supremacy.bot.styles import KEEN
from tabletop.games.supremacy.rules.questions import verb_of
from tabletop.games.supremacy.state import Match
from tabletop.games.supremacy.view.views import MatchView

_WIDTH = 3
_DILEMMAS = ("tackle", "penalty")
"""Every answer to these is worth trying. Off the ball, the captain's word is enough."""
_HALF = 27
"""Turns, in a usual half."""
_FIRST_TO_IT = 0.75
"""How often the army whose turn it is gathers a loose ball."""


def shortlist(view: MatchView, decision: Decision) -> list[Option]:
    captain = Captain(view, decision)
    advised = captain.choose()
    others = decision.options if decision.kind in _DILEMMAS else captain.rivals_of(advised)
    distinct: dict[object, Option] = {}
    for option in (advised, *others):  # Two copies of a card are one.
        distinct.setdefault(option.id.partition(".")[0] if verb_of(option) == "play" else option.id, option)
    return list(distinct.values())[:_WIDTH]


def chances(state: Match, army: int) -> float:
    """From 0 to 1: the score, the ball and the cards in hand, against the time that is left to change them."""
    own, other = state.sides[army], state.sides[1 - army]
    ball = _ball_worth(state)
    lead = own.points - other.points + (ball if state.active == army else -ball)
    lead += hand_worth(len(own.hand)) - hand_worth(len(other.hand))
    turns = len(state.deck) + state.turns_left / 2 + (_HALF if state.half == 1 else 0)
    return 1 / (1 + exp(-lead / sqrt(1 + turns)))


def _ball_worth(state: Match) -> float:
    """To the army whose turn it is."""
    position, deep = state.position, depth(state.active, state.position.ball)
    if state.stage is Stage.REWARD:
        return REWARD
    loose = position.carrier is None and state.stage is Stage.ACTIVATION and not position.ruck
    has_it = _FIRST_TO_IT if loose else position.attacker == state.active
    return has_it * KEEN.worths[deep] - (1 - has_it) * KEEN.worths[LENGTH - deep]
