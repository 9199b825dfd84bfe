"""Fits the weights of Duelo's `prospects.chances` to games that the search's play-out policy plays against itself.

pip install -e '.[test,bench]' && python -m tests.benchmarks.duelo_fit GAMES
"""

import sys

from tabletop.engine.chance import Chance
from tabletop.engine.options import read_options
from tabletop.engine.playout import Playout
from tabletop.games.duelo.bot.evaluation import signs
from tabletop.games.duelo.game import RULES
from tests.benchmarks.fitting import fit


def turns(seed):
    """The signs as each turn begins, and whether its player went on to win."""
    options = read_options(RULES.options, {})
    state = RULES.start(Chance.seeded(seed), options, RULES.ready_kit(options))
    playout, begun = Playout(RULES, state), {}
    while (decision := playout.decision) is not None:
        if state.turn > 1 and state.turn not in begun:
            begun[state.turn] = signs(state), state.active
        playout.choose(RULES.play_out(state, decision, state.chance) if decision.options[1:] else decision.options[0])
    return [[*found, seat in state.outcome.winners] for found, seat in begun.values()]


if __name__ == "__main__":
    fit([row for seed in range(int(sys.argv[1])) for row in turns(seed)])
