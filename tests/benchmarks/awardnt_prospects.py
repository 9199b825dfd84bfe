"""Fits the weights in `awardnt/prospects.py` to simulated greedy games, by logistic regression.

pip install -e '.[bench]' && python -m tests.benchmarks.awardnt_prospects 3000
"""

import sys

from tabletop.engine.chance import Chance
from tabletop.engine.events import eyes_of
from tabletop.engine.options import read_options
from tabletop.engine.playout import Playout
from tabletop.games.awardnt.bot.evaluation import features
from tabletop.games.awardnt.game import RULES
from tests.benchmarks.fitting import fit


def turns(seed):
    """How each turn of one game began, and whether its player won. Every third game is sealed."""
    chance, decks = Chance.seeded(seed), list(RULES.collection.ready)
    chance.shuffle(decks)
    options = read_options(RULES.options, {"decks": decks[:2]} if seed % 3 else {"format": "sealed"})
    playout, began = Playout(RULES, state := RULES.start(chance, options, RULES.ready_kit(options))), {}
    while (decision := playout.decision) is not None:
        if state.turn and state.turn not in began:
            began[state.turn] = features(state), state.active
        playout.choose(RULES.advise(RULES.view(state, eyes_of(decision.seat)), decision))
    return [(*position, seat in state.outcome.winners) for position, seat in began.values()]


if __name__ == "__main__":
    fit([turn for seed in range(int(sys.argv[1])) for turn in turns(seed)])
