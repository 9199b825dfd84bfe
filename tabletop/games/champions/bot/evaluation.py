"""What guides a search: which moves are worth trying, and how a game stands as a round begins."""

from math import exp

from tabletop.games.champions.bot.heuristics import earns
from tabletop.games.champions.printed import IDENTITIES, Kind, Stat, following, of_set
from tabletop.games.champions.rules.figures import escalation, figure, hit_points_left
from tabletop.games.champions.rules.paying import worth
from tabletop.games.champions.state import Battle
from tabletop.games.champions.terms import Status

WEIGHTS = {
    "start": 0.366,
    "villain": -0.165,
    "threat": -0.062,
    "brink": -0.617,
    "escalation": -0.792,
    "side threat": -0.153,
    "side schemes": -0.406,
    "minion life": -0.211,
    "minion power": -0.186,
    "attachments": -0.821,
    "statuses": 0.531,
    "life": 1.206,
    "fallen": -2.558,
    "exhausted": -0.448,
    "ally life": 0.163,
    "allies": 0.316,
    "gear": 0.055,
    "income": 0.424,
    "hand": 0.303,
}
"""Of a logistic, fitted to simulated games by `tests/benchmarks/champions_fit.py`."""


def chances(state: Battle) -> float:
    """Of winning. Never quite 0 or 1, so that a win in hand is worth more than any lead."""
    lead = sum(WEIGHTS[name] * amount for name, amount in features(state).items())
    return 0.01 + 0.98 / (1 + exp(-max(lead, -30)))


def features(state: Battle) -> dict[str, float]:
    """Each is for one player, so that the same weights serve any number."""
    players, villain, scheme = len(state.players), state.villain, state.main_scheme
    found = dict.fromkeys(WEIGHTS, 0.0)
    after = None if state.is_last_stage else following(villain.printed)
    stages = of_set(scheme.printed.set, Kind.MAIN_SCHEME)
    gained = scheme.threat + players * sum(stage.threshold for stage in stages if stage.key < scheme.face)
    room = players * sum(stage.threshold for stage in stages) - gained
    found["start"] = players
    found["villain"] = hit_points_left(state, villain) + (0 if after is None else (after.hit_points or 0) * players)
    found["threat"], found["brink"] = gained, players * exp(-room / players / 2)
    found["escalation"] = escalation(state).total
    for piece in state.pieces.values():
        kind, left = piece.kind, hit_points_left(state, piece)
        if kind in IDENTITIES:
            found["life"] += left**0.5
            found["fallen"] += not left
            found["exhausted"] += piece.exhausted
            found["statuses"] += sum(1 if status is Status.TOUGH else -1 for status in piece.statuses)
        elif kind is Kind.VILLAIN:
            found["statuses"] += sum(-1 if status is Status.TOUGH else 1 for status in piece.statuses)
        elif kind is Kind.MINION:
            found["minion life"] += left
            found["minion power"] += figure(state, piece, Stat.ATTACK) + figure(state, piece, Stat.SCHEME)
        elif kind is Kind.ALLY:
            found["allies"] += 1
            found["ally life"] += left
        elif kind is Kind.SIDE_SCHEME:
            found["side schemes"] += 1
            found["side threat"] += piece.threat
        elif kind is Kind.ATTACHMENT:
            found["attachments"] += 1
        elif piece.seat is not None:
            found["gear"] += worth(piece.face) * (piece.counters / piece.printed.uses if piece.printed.uses else 1)
            found["income"] += earns(piece.face) and not piece.printed.uses
    found["hand"] = sum(len(side.hand) for side in state.players)
    return {name: amount / players for name, amount in found.items()}
