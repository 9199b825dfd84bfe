"""Simulated greedy play between Rise's ready decks: who wins, how soon, and how.

python -m scripts.simulations.rise_balance GAMES_FOR_EACH_PAIR [SEED]
"""

import sys
from collections import Counter
from itertools import combinations
from statistics import median

from tabletop.engine.chance import Chance
from tabletop.engine.events import eyes_of
from tabletop.engine.playout import Playout
from tabletop.games.rise.game import RULES
from tabletop.games.rise.terms import Stage


def play(decks, seed):
    """The state at the end, and the seat that went first."""
    options = {"decks": list(decks)}
    state = RULES.start(seed, options, RULES.ready_kit(options))
    state.trace.is_heard = False
    playout, first = Playout(RULES, state), state.active
    while (decision := playout.decision) is not None:
        option = decision.options[0]
        if decision.options[1:]:
            option = RULES.advise(RULES.view(playout.state, eyes_of(decision.seat)), decision)
        playout.choose(option)
    return playout.state, first


def main(count, seed=1):
    decks = list(RULES.collection.ready)
    wins, turns, by_combat, first_wins = Counter(), [], 0, 0
    for place, pair in enumerate(combinations(decks, 2)):
        for number in range(count):
            state, first = play(pair, Chance.seeded(seed, place, number))
            for seat in state.outcome.winners:
                wins[pair[seat], pair[1 - seat]] += 1
                first_wins += seat == first
            turns.append(state.turn)
            by_combat += state.stage is Stage.FIGHTS and state.turn <= 30
    print(f"{'':12}", *(f"{deck[:7]:>7}" for deck in decks), "    all")
    for deck in decks:
        row = ("      -" if other == deck else f"{wins[deck, other] / count:7.0%}" for other in decks)
        print(f"{deck:12}", *row, f"{sum(wins[deck, other] for other in decks) / count / (len(decks) - 1):7.1%}")
    games = len(turns)
    print(f"{games} games; median {median(turns)} turns, longest {max(turns)}")
    print(f"ended by combat within 30 turns: {by_combat / games:.1%}; the first player won {first_wins / games:.1%}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
