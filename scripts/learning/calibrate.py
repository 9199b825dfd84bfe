"""Checks a game's win chance on unseen simulated games: `python -m scripts.learning.calibrate GAME GAMES`.

For each tenth, it prints how many of the positions that were given about that chance were won.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterable, Iterator
from math import sqrt
from statistics import fmean

from scripts.learning.self_play import Course, courses
from tabletop.bots.workers import every_core
from tabletop.engine.evaluation import Network, network_of, probability
from tabletop.games import GAMES


def report(network: Network, played: Iterable[Course]) -> Iterator[str]:
    tenths: dict[int, list[tuple[int, float, float]]] = defaultdict(list)
    for course in played:
        for sight in course.sights:
            chance = probability(network.log_odds(sight.features))
            tenths[round(10 * chance)].append((course.seed, chance, course.result))
    yield "| Given | Positions | Won | 95% interval |\n|---|---|---|---|"
    for tenth, positions in sorted(tenths.items()):
        won, by_game = fmean(result for *_, result in positions), defaultdict[int, float](float)
        for seed, _, result in positions:  # A game's positions share its result, so the error is counted by games.
            by_game[seed] += result - won
        error = sqrt(sum(gap**2 for gap in by_game.values())) / len(positions)
        yield f"| {tenth / 10:.0%} | {len(positions):,} | {won:.1%} | ±{196 * error:.1f} |"
    brier = fmean((chance - result) ** 2 for positions in tenths.values() for _, chance, result in positions)
    yield f"Brier score: {brier:.4f}, where always saying 50% scores 0.25."


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("games", type=int)
    parser.add_argument("--seed", type=int, default=800_000, help="the first; training uses those from 0")
    parser.add_argument("--cores", type=int, default=every_core())
    given = parser.parse_args()
    seeds = range(given.seed, given.seed + given.games)
    played = list(courses(given.game, seeds, given.cores))
    print(*report(network_of(given.game), (course for course in played if not course.head_start)), sep="\n")
    if any(course.head_start for course in played):
        print("\nThe same games, also counted with head starts:", *report(network_of(given.game), played), sep="\n")
