"""Each ready deck against each other in simulated greedy play, as the table in docs/awardnt.md.

python -m scripts.simulations.awardnt_decks GAMES_A_PAIR
"""

import sys
from itertools import combinations
from statistics import fmean

from tabletop.bots.simulation import simulate
from tabletop.engine.options import read_options
from tabletop.games.awardnt.game import RULES


def main(games):
    decks, share = list(RULES.collection.ready), {}
    for seed, (first, second) in enumerate(combinations(decks, 2)):
        options = read_options(RULES.options, {"decks": [first, second]})
        *_, tally = simulate(RULES, options, ["greedy", "greedy"], games, seed)
        share[first, second], share[second, first] = (wins / games for wins in tally.wins)
    print("| Wins against | " + " | ".join(f"`{deck}`" for deck in decks) + " | The rest |")
    print("|---" * (len(decks) + 2) + "|")
    for deck in decks:
        row = [f"{share[deck, other]:.0%}" if other != deck else "" for other in decks]
        overall = fmean(share[deck, other] for other in decks if other != deck)
        print(f"| `{deck}` | " + " | ".join(row) + f" | {overall:.1%} |")


if __name__ == "__main__":
    main(int(sys.argv[1]))
