"""Simulated greedy play of Rise for three and for four, with ready decks at random: who wins, by order of play.

python -m scripts.simulations.rise_seats GAMES [SEED]
"""

import sys
from collections import Counter
from statistics import median

from scripts.simulations.rise_balance import play
from tabletop.engine.chance import Chance
from tabletop.games.rise.game import RULES


def main(count, seed=1):
    for players in (3, 4):
        wins, turns = Counter(), []
        for number in range(count):
            chance, decks = Chance.seeded(seed, players, number), list(RULES.collection.ready)
            chance.shuffle(decks)
            state, first = play(decks[:players], chance)
            wins.update((seat - first) % players for seat in state.outcome.winners)
            turns.append(state.turn)
        shares = ", ".join(f"{wins[place] / count:.0%}" for place in range(players))
        print(f"{players} players, from the first to the last: {shares}; median {median(turns)} turns", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
