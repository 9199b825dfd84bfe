"""Random games of Rise, half with random legal decks, with the invariants checked after each step.

python -m scripts.simulations.rise_random COUNT
"""

import sys
from collections import Counter

from tabletop.games.rise.cards.keywords import ACTIVE, PASSIVE
from tests.rise.games import keywords_used, random_game


def main(count):
    games, choices = Counter(), 0
    for seed in range(count):
        controller = random_game(seed)
        try:
            games.update(keywords_used(controller, seed))
            assert controller.outcome is not None, "it did not end"
        except Exception:
            print(f"Seed {seed}, choice {controller.position}", file=sys.stderr)
            raise
        choices += controller.position
    keywords = sorted((*PASSIVE, *ACTIVE), key=games.__getitem__)
    print(f"{count} games, {choices} choices, no broken invariant")
    print(f"{sum(games[word] > 0 for word in keywords)} of {len(keywords)} keywords used. Games that used each:")
    print(", ".join(f"{word} {games[word]}" for word in keywords))


if __name__ == "__main__":
    main(int(sys.argv[1]))
