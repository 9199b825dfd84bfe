"""How often greedy teams win Champions, with the starter decks and the modular set that the villain suggests.

python -m scripts.simulations.champions_greedy GAMES [--heroes] [--mode expert]

It plays the default team against each villain. With --heroes it plays each hero against each, beside a team-mate drawn
at random, and checks the win chance on the same games.
"""

import argparse
import gc
from collections import defaultdict
from itertools import product
from statistics import fmean

from scripts.learning.calibrate import report
from scripts.learning.self_play import Course, Sight
from tabletop.bots.trials import Score
from tabletop.engine.chance import Chance
from tabletop.engine.evaluation import network_of
from tabletop.engine.options import RANDOM, read_options
from tabletop.engine.playout import Playout
from tabletop.games.champions.game import RULES
from tabletop.games.champions.printed.packs import CONTENTS, HEROES, PACK_OF_SET, PACKS

FIRST_SEED = 820_000
"""The bots were tuned and trained on lower ones."""


def played(seed, sights=None, **options):
    """A search's playout is greedy's game, without the cost of its views. Each turn's features go in `sights`."""
    chosen = read_options(RULES.options, options)
    state = RULES.start(Chance.seeded(seed), chosen, RULES.ready_kit(chosen))
    state.trace.is_heard = False
    playout, turn = Playout(RULES, state), 0
    while (decision := playout.decision) is not None:
        if sights is not None and state.turn > turn:
            sights.append(Sight(RULES.features(state, 0), strayed=False))
            turn = state.turn
        playout.choose(RULES.play_out(state, decision, state.chance) if decision.options[1:] else decision.options[0])
    return state


def share_won(ends):
    """As a percentage, with its 95% interval."""
    score = Score(len(ends), sum(bool(end.outcome.winners) for end in ends))
    return "{:.0f} ({:.0f}–{:.0f})".format(*(100 * share for share in (score.share, *score.interval)))


def print_villains(ends_by_villain):
    print("| Villain | Won | Lost to the scheme | Rounds |\n|---|---|---|---|")
    for villain, ends in ends_by_villain:
        schemed = fmean(end.outcome.reason.id == "champions.end.scheme" for end in ends)
        rounds = fmean(end.round for end in ends)
        print(f"| {villain} | {share_won(ends)} | {100 * schemed:.0f} | {rounds:.1f} |", flush=True)


def by_villain(games, mode):
    seeds = range(FIRST_SEED, FIRST_SEED + games)
    print_villains((villain, [played(seed, villain=villain, mode=mode) for seed in seeds]) for villain in CONTENTS)


def by_hero(games, mode):
    """A game counts for both of its heroes."""
    by_villains, by_heroes, courses = defaultdict(list), defaultdict(list), []
    for seed, (_, hero, villain) in enumerate(product(range(games), HEROES, CONTENTS), FIRST_SEED):
        end = played(seed, sights := [], decks=[hero, RANDOM], villain=villain, mode=mode)
        courses.append(Course(seed, sights, float(bool(end.outcome.winners))))
        by_villains[villain].append(end)
        for seat in range(2):
            by_heroes[end.identity(seat).printed.set].append(end)
    print_villains([*by_villains.items(), ("All", [end for ends in by_villains.values() for end in ends])])
    cycle_of = {villain: PACKS[PACK_OF_SET[villain]].cycle for villain in CONTENTS}
    cycles = sorted(set(cycle_of.values()))
    print(f"\n| Hero | {' | '.join(f'Cycle {cycle}' for cycle in cycles)} | All |\n|---|{'---|' * (len(cycles) + 1)}")
    for hero in HEROES:
        groups = ([end for end in by_heroes[hero] if cycle_of[end.scenario] == cycle] for cycle in cycles)
        cells = (f"{100 * fmean(bool(end.outcome.winners) for end in ends):.0f}" for ends in groups)
        print(f"| {hero} | {' | '.join(cells)} | {share_won(by_heroes[hero])} |")
    print("", *report(network_of(RULES.name), courses), sep="\n")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=int)
    parser.add_argument("--heroes", action="store_true")
    parser.add_argument("--mode", default="standard")
    given = parser.parse_args()
    gc.freeze()
    (by_hero if given.heroes else by_villain)(given.games, given.mode)
