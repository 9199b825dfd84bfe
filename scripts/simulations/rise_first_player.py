"""Why the first player wins more: the same simulated greedy games, with the opening changed.

python -m scripts.simulations.rise_first_player GAMES
"""

import sys

from tabletop.engine.chance import Chance
from tabletop.engine.events import eyes_of
from tabletop.engine.playout import Playout
from tabletop.games.rise.game import RULES


def first_wins(seed, *, waits):
    """Both play the same deck. A first player who `waits` plays nothing in turn 1."""
    decks = list(RULES.collection.ready)
    options = {"decks": [decks[seed % len(decks)]] * 2}
    playout = Playout(RULES, state := RULES.start(Chance.seeded(seed), options, RULES.ready_kit(options)))
    first = state.active
    while (decision := playout.decision) is not None:
        if not decision.options[1:]:
            playout.choose(decision.options[0])
        elif waits and state.turn == 1:
            playout.choose(decision.passing)
        else:
            playout.choose(RULES.advise(RULES.view(state, eyes_of(decision.seat)), decision))
    return first in state.outcome.winners


if __name__ == "__main__":
    games = int(sys.argv[1])
    for waits, name in ((False, "As printed"), (True, "Playing nothing in turn 1")):
        print(f"{name}: the first player won {sum(first_wins(seed, waits=waits) for seed in range(games)) / games:.0%}")
