"""Whether blocking matters in Duelo: greedy, made never to block, against greedy, from both seats of each deal.

python -m scripts.simulations.duelo_blocking GAMES FIRST_SEED
"""

import sys

from tabletop.engine.chance import Chance
from tabletop.engine.events import eyes_of
from tabletop.engine.options import read_options
from tabletop.engine.playout import Playout
from tabletop.games.duelo.game import RULES


def wins_without_blocking(options, seed, seat):
    state = RULES.start(Chance.seeded(seed), options, RULES.ready_kit(options))
    state.trace.is_heard = False
    playout = Playout(RULES, state)
    while (decision := playout.decision) is not None:
        option = decision.options[0]
        if decision.options[1:]:
            option = RULES.advise(RULES.view(state, eyes_of(decision.seat)), decision)
        playout.choose(decision.passing if (decision.seat, option.verb) == (seat, "block") else option)
    return seat in state.outcome.winners


def main(games, first_seed):
    for sickness in (False, True):
        options = read_options(RULES.options, {"summoning-sickness": sickness})
        wins = sum(wins_without_blocking(options, first_seed + number // 2, number % 2) for number in range(games))
        print(f"summoning-sickness={sickness}: never blocking wins {wins} of {games} ({wins / games:.0%})", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]), int(sys.argv[2]))
