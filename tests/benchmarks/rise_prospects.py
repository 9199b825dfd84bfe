"""Fits the weights in `rise/prospects.py` to simulated games between the ready decks, by logistic regression.

pip install -e '.[bench]' && python -m tests.benchmarks.rise_prospects 1500
"""

import sys

from tabletop.engine.chance import Chance
from tabletop.engine.playout import Playout
from tabletop.games.rise.bot.evaluation import features
from tabletop.games.rise.game import RULES
from tests.benchmarks.fitting import fit


def turns(seed):
    """How each turn of one game began, and whether its player won."""
    chance, decks = Chance.seeded(seed), list(RULES.collection.ready)
    chance.shuffle(decks)
    options = {"decks": decks[:2]}
    playout, began = Playout(RULES, state := RULES.start(chance, options, RULES.ready_kit(options))), []
    while (decision := playout.decision) is not None:
        if decision.kind == "restore":
            began.append((features(state), state.active))
        playout.choose(RULES.play_out(state, decision, chance) if decision.options[1:] else decision.options[0])
    return [(*position, seat in state.outcome.winners) for position, seat in began]


if __name__ == "__main__":
    fit([turn for seed in range(int(sys.argv[1])) for turn in turns(seed)])
