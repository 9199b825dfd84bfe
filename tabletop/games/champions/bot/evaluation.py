"""How a game stands as a round begins."""

from math import exp

from tabletop.engine.evaluation import Features, log_odds, probability
from tabletop.games.champions.bot.heuristics import gives_income
from tabletop.games.champions.printed import IDENTITIES, Kind, Stat, of_set
from tabletop.games.champions.rules.abilities import BEHAVIOURS
from tabletop.games.champions.rules.figures import escalation, figure, hit_points_left
from tabletop.games.champions.rules.scenario import SCENARIOS
from tabletop.games.champions.state import Battle
from tabletop.games.champions.terms import Status

WEIGHTS = {
    "constant": 0.366,
    "villain hit points": -0.165,
    "threat": -0.062,
    "scheme nearly complete": -0.617,
    "escalation": -0.792,
    "side threat": -0.153,
    "side schemes": -0.406,
    "minion hit points": -0.211,
    "minion power": -0.186,
    "attachments": -0.821,
    "statuses": 0.531,
    "root of hero hit points": 1.206,
    "eliminated": -2.558,
    "exhausted": -0.448,
    "ally hit points": 0.163,
    "allies": 0.316,
    "upgrades": 0.055,
    "income": 0.424,
    "hand": 0.303,
}
"""What each feature adds to the log-odds of winning. `scripts/fit.py` fits them to simulated games."""


def chance_of_winning(state: Battle, seat: int) -> float:
    """The same for every seat. It is never quite 0 or 1, so that a win in hand is worth more than any lead."""
    return 0.01 + 0.98 * probability(log_odds(WEIGHTS, features(state)))


def features(state: Battle) -> Features:
    """Each feature is divided by the number of players, so that the same weights serve any number."""
    players, scheme = len(state.players), state.main_scheme(state.first)
    found = dict.fromkeys(WEIGHTS, 0.0)
    stages = of_set(scheme.printed.set, Kind.MAIN_SCHEME)
    gained = scheme.threat + players * sum(stage.threshold for stage in stages if stage.key < scheme.face)
    room = players * sum(stage.threshold for stage in stages) - gained
    found["constant"] = players
    found["threat"], found["scheme nearly complete"] = gained, players * exp(-room / players / 2)
    found["escalation"] = escalation(state, state.first)
    for piece in state.pieces.values():
        kind, left = piece.kind, hit_points_left(state, piece)
        if kind in IDENTITIES:
            found["root of hero hit points"] += left**0.5
            found["eliminated"] += not left
            found["exhausted"] += piece.exhausted
            found["statuses"] += sum(1 if status is Status.TOUGH else -1 for status in piece.statuses)
        elif kind is Kind.VILLAIN:
            after = SCENARIOS[state.scenario].next_villain(state, piece)
            found["villain hit points"] += left + (0 if after is None else (after.hit_points or 0) * players)
            found["statuses"] += sum(-1 if status is Status.TOUGH else 1 for status in piece.statuses)
        elif kind is Kind.MINION:
            found["minion hit points"] += left
            found["minion power"] += figure(state, piece, Stat.ATTACK) + figure(state, piece, Stat.SCHEME)
        elif kind is Kind.ALLY:
            found["allies"] += 1
            found["ally hit points"] += left
        elif kind is Kind.SIDE_SCHEME:
            found["side schemes"] += 1
            found["side threat"] += piece.threat
        elif kind is Kind.ATTACHMENT:
            found["attachments"] += 1
        elif piece.seat is not None:
            uses = piece.printed.uses
            found["upgrades"] += BEHAVIOURS[piece.face].worth * (piece.own_counters / uses if uses else 1)
            found["income"] += gives_income(piece.face) and not uses
    found["hand"] = sum(len(side.hand) for side in state.players)
    return {name: amount / players for name, amount in found.items()}
