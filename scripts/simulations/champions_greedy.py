"""How often greedy teams win Champions, with the starter decks and the modular set that the villain suggests.

python -m scripts.simulations.champions_greedy GAMES [--heroes] [--mode expert]

It plays the default team against each villain or, with --heroes, each hero beside a team-mate drawn at random.
"""

import argparse
import gc
from statistics import fmean

from tabletop.engine.chance import Chance
from tabletop.engine.options import RANDOM, read_options
from tabletop.engine.playout import Playout
from tabletop.games.champions.game import RULES
from tabletop.games.champions.printed.packs import CONTENTS

FIRST_SEED = 100_000
"""The bots were tuned and trained on lower ones."""


def played(seed, **options):
    """A search's playout is greedy's game, without the cost of its views."""
    chosen = read_options(RULES.options, options)
    state = RULES.start(Chance.seeded(seed), chosen, RULES.ready_kit(chosen))
    state.trace.is_heard = False
    playout = Playout(RULES, state)
    while (decision := playout.decision) is not None:
        playout.choose(RULES.play_out(state, decision, state.chance) if decision.options[1:] else decision.options[0])
    return state


def by_villain(games, mode):
    print("| Villain | Won | Lost to the scheme | Rounds |\n|---|---|---|---|")
    for villain in CONTENTS:
        ends = [played(FIRST_SEED + game, villain=villain, mode=mode) for game in range(games)]
        won = fmean(bool(end.outcome.winners) for end in ends)
        schemed = fmean(end.outcome.reason.id == "champions.end.scheme" for end in ends)
        print(f"| {villain} | {won:.0%} | {schemed:.0%} | {fmean(end.round for end in ends):.1f} |", flush=True)


def by_hero(games, mode):
    """A game counts for both of its heroes, so each figure is of about twice as many as were played for it."""
    heroes, seed = list(RULES.collection.ready), FIRST_SEED
    results = {(hero, villain): [] for hero in heroes for villain in CONTENTS}
    for hero, villain in results:
        for seed in range(seed + 1, seed + 1 + games):  # noqa: B020
            end = played(seed, decks=[hero, RANDOM], villain=villain, mode=mode)
            for seat in range(2):
                results[end.identity(seat).printed.set, villain].append(bool(end.outcome.winners))
    print(f"| Hero | {' | '.join(CONTENTS)} | All |\n|---|{'---|' * (len(CONTENTS) + 1)}")
    for name, some in (*((hero, [hero]) for hero in heroes), ("All", heroes)):
        shares = [fmean(won for hero in some for won in results[hero, villain]) for villain in CONTENTS]
        print(f"| {name} | {' | '.join(f'{100 * share:.0f}' for share in (*shares, fmean(shares)))} |")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=int)
    parser.add_argument("--heroes", action="store_true")
    parser.add_argument("--mode", default="standard")
    given = parser.parse_args()
    gc.freeze()
    (by_hero if given.heroes else by_villain)(given.games, given.mode)
