"""Greedy teams against each villain: how often they win, how they lose, and how far they get.

python -m scripts.simulations.champions_greedy GAMES [ROW...] [--search-values]

With --search-values, they play by the search bot's values, though without searching.
"""

import sys
from collections import Counter

from tabletop.engine.events import eyes_of
from tabletop.engine.playout import Playout
from tabletop.games.champions.bot.heuristics import advise
from tabletop.games.champions.bot.values import GREEDY, SEARCH
from tabletop.games.champions.game import RULES
from tests.champions.positions import started

FIRST_SEED = 100_000
"""The bots were tuned on lower ones."""
FIRST = ("spider-man", "captain-marvel")
ROWS = (
    (FIRST, "rhino", "standard"),
    (FIRST, "rhino", "expert"),
    (FIRST, "klaw", "standard"),
    (FIRST, "ultron", "standard"),
    (("she-hulk", "black-panther"), "rhino", "standard"),
    (("iron-man", "captain-marvel"), "rhino", "standard"),
    (("captain-marvel",), "rhino", "standard"),
    ((*FIRST, "iron-man", "black-panther"), "rhino", "standard"),
)


def played(state, values):
    playout = Playout(RULES, state)
    while (decision := playout.decision) is not None:
        choice = decision.options[1:] and advise(RULES.view(state, eyes_of(decision.seat)), decision, values)
        playout.choose(choice or decision.options[0])
    return state


def main(games, rows, values):
    print("| Heroes | Villain | Mode | Won | Lost to the scheme | Reached the last stage | Rounds |")
    print("|---|---|---|---|---|---|---|")
    for heroes, villain, mode in rows:
        tally = Counter()
        for seed in range(FIRST_SEED, FIRST_SEED + games):
            state = played(started(*heroes, seed=seed, villain=villain, mode=mode), values)
            tally["won"] += bool(state.outcome.winners)
            tally["scheme"] += state.outcome.reason.id == "champions.end.scheme"
            tally["late"] += RULES.view(state, 0).last_stage
            tally["rounds"] += state.round
        shares = " | ".join(f"{tally[what] / games:.0%}" for what in ("won", "scheme", "late"))
        print(f"| {', '.join(heroes)} | {villain} | {mode} | {shares} | {tally['rounds'] / games:.1f} |")


if __name__ == "__main__":
    count, *chosen = (int(word) for word in sys.argv[1:] if word.isdigit())
    main(count, [ROWS[row] for row in chosen] or ROWS, SEARCH if "--search-values" in sys.argv else GREEDY)
