"""Each ready deck against each other and itself in simulated greedy play, as the tables in docs/awardnt.md.

python -m scripts.simulations.awardnt_decks GAMES_A_PAIR [SEED]
"""

import sys
from collections import Counter
from itertools import combinations_with_replacement
from statistics import fmean

from tabletop.engine.chance import Chance
from tabletop.engine.events import eyes_of
from tabletop.engine.options import read_options
from tabletop.engine.playout import Playout
from tabletop.games.awardnt.game import RULES

DECKS = list(RULES.collection.ready)


def play(decks, chance):
    """Whether the first deck, which starts, has won, and how many abilities were activated."""
    options = read_options(RULES.options, {"decks": list(decks), "first": "player-1"})
    state, activated = RULES.start(chance, options, RULES.ready_kit(options)), 0
    state.trace.is_heard = False
    playout = Playout(RULES, state)
    while (decision := playout.decision) is not None:
        option = decision.options[0]
        if decision.options[1:]:
            option = RULES.advise(RULES.view(state, eyes_of(decision.seat)), decision)
        activated += option.verb == "use"
        playout.choose(option)
    return state.outcome.winners == (0,), activated


def print_table(title, cells, cell_format, mean_format):
    print(f"| {title} | " + " | ".join(f"`{deck}`" for deck in DECKS) + " | Mean |")
    print("|---" * (len(DECKS) + 2) + "|")
    for deck in DECKS:
        row = [cells.get((deck, other)) for other in DECKS]
        shown = ("" if cell is None else format(cell, cell_format) for cell in row)
        print(f"| `{deck}` | {' | '.join(shown)} | {fmean(cell for cell in row if cell is not None):{mean_format}} |")
    print()


def main(games, seed=0):
    wins, starter_wins, activations = Counter(), Counter(), Counter()
    for place, pair in enumerate(combinations_with_replacement(DECKS, 2)):
        for number in range(games):
            first, second = pair[::-1] if number % 2 else pair
            starter_won, activated = play((first, second), Chance.seeded(seed, place, number))
            if first != second:
                wins[(first, second) if starter_won else (second, first)] += 1 / games
            for cell in {pair, pair[::-1]}:
                starter_wins[cell] += starter_won / games
                activations[cell] += activated / games
    print_table("Wins against", wins, ".0%", ".1%")
    print_table("The starter wins", starter_wins, ".1%", ".1%")
    print_table("Activations a game", activations, ".1f", ".1f")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
