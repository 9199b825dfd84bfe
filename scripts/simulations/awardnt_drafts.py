"""What the bots' draft picks are worth, in simulated games that the normal bot plays for both sides.

python -m scripts.simulations.awardnt_drafts GAMES [SEED]
"""

import sys

from tabletop.engine.chance import Chance
from tabletop.engine.events import eyes_of
from tabletop.engine.options import read_options
from tabletop.engine.playout import Playout
from tabletop.games.awardnt.game import RULES

OPTIONS = read_options(RULES.options, {"format": "draft"})


def wins(drafter, chance):
    """Whether that seat beats one whose picks are made at random."""
    state = RULES.start(Chance.seeded(chance.bits()), OPTIONS, RULES.ready_kit(OPTIONS))
    state.trace.is_heard = False
    playout = Playout(RULES, state)
    while (decision := playout.decision) is not None:
        if decision.kind == "pick" and decision.seat != drafter:
            playout.choose(chance.pick(decision.options))
        else:
            playout.choose(RULES.advise(RULES.view(state, eyes_of(decision.seat)), decision))
    return state.outcome.winners == (drafter,)


def main(games, seed=0):
    share = sum(wins(number % 2, Chance.seeded(seed, number)) for number in range(games)) / games
    print(f"The bot's picks win {share:.1%} ± {1.96 * (share * (1 - share) / games) ** 0.5:.1%} against random ones.")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
