"""Whether the decks that the builder fills hold their own, in simulated games between normal bots.

python -m tests.benchmarks.filled_decks GAME [--seed S] [--decks N] [--games N]

Each deck is filled from a start, and put through the builder's own test. The starts are an empty deck, and a quarter of
a deck picked at random from one family or from two. For comparison, the same starts are completed with legal cards at
random. Awardn't's pools are three packs, of which 20 cards are played. Champions' decks are set beside their heroes'
starter decks, on the same deals. The error is 1.96 standard errors of the mean over the decks.
"""

import argparse
from collections import Counter
from statistics import mean, stdev

from tabletop.bots.trials import Trial
from tabletop.engine.building.bench import Pool
from tabletop.engine.building.filling import filled
from tabletop.engine.chance import Chance
from tabletop.games.awardnt.cards.printed import CARDS
from tabletop.games.awardnt.rules.formats import fill_pack
from tests.building.benches import GAMES, bench_of, problems

SPIDER_WOMAN = "04031a"
"""She has no legal deck of one family."""


def add_at_random(bench, keys, size, chance):
    """Within the budget, if there is one."""
    while bench.size < size:
        spent = sum((bench.profile(key).cost or 0) * copies for key, copies in bench.cards.items())
        most = (bench.shape.budget or 999) - spent - (bench.shape.size - bench.size - 1)
        allowed = [key for key in keys if (bench.profile(key).cost or 0) <= most and bench.objection(key) is None]
        if not allowed:
            return
        bench.set_copies(key := chance.pick(allowed), bench.copies(key) + 1)


def started(game, families, chance):
    bench = bench_of(game)
    chosen = sorted({bench.profile(key).family for key in bench.listings} - {None})
    chance.shuffle(chosen)
    keys = [key for key in bench.listings if bench.profile(key).family in (None, *chosen[:families])]
    leaders = [key for key in keys if bench.listings[key].leader and key != SPIDER_WOMAN]
    while families and len(bench.leaders) < bench.shape.leaders:
        bench.set_copies(chance.pick(leaders), 1)
    cards = [key for key in keys if key not in leaders and bench.profile(key).family]
    add_at_random(bench, cards, bench.size + bench.shape.size // 4, chance)
    return bench


def opened(chance):
    pool = Counter(face for _ in range(3) for face in fill_pack(chance, CARDS))
    return bench_of("awardnt", options={"format": "sealed"}, pool=Pool(pool, 20))


def at_random(bench, chance):
    """From the families that it has. Levels are no choice, so a Rise deck gets the ready decks' 15."""
    if "level" in bench.listings:
        bench.set_copies("level", 15)
    families = {None, *(bench.profile(key).family for key in (bench.deck.cards or bench.listings))}
    keys = [key for key, card in bench.listings.items() if not card.leader and bench.profile(key).family in families]
    add_at_random(bench, keys, bench.shape.size, chance)
    return bench.deck


def shares_won(bench, deck, games, seed):
    """The deck's, and its yardstick's if it has one."""
    assert not problems(bench, deck), deck
    trial = Trial(bench.collection, deck, {}, list(bench.collection.packs), seed)
    first = seed % len(trial.matchups) * (each := 1 + (trial.yardstick is not None))
    trial.played = first
    trial.record(trial.next_batch()._replace(numbers=range(first, first + games * each), seconds=1e9).run())
    yardstick = trial.score if bench.collection.yardstick(deck) else None
    return [score.share for score in (trial.score, trial.yardstick_score or yardstick) if score is not None]


def summary(shares):
    return f"{mean(shares):.0%} ± {1.96 * stdev(shares) / len(shares) ** 0.5:.0%}"


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--decks", type=int, default=40)
    parser.add_argument("--games", type=int, default=10, help="for each deck")
    parser.add_argument("--only-filled", action="store_true")
    arguments = parser.parse_args()
    game = arguments.game
    starts = {"nothing": lambda chance: started(game, 0, chance), "one family": lambda chance: started(game, 1, chance)}
    starts |= {"two families": lambda chance: started(game, 2, chance)} if game != "champions" else {}
    starts |= {"a pool": opened} if game == "awardnt" else {}
    print("| Start | Completed | Wins | Starter decks' wins |\n|---|---|---|---|")
    for name, start in starts.items():
        for complete in (filled,) if name == "nothing" or arguments.only_filled else (filled, at_random):
            results = []
            for number in range(arguments.decks):
                bench = start(chance := Chance.seeded(arguments.seed, number))
                seed = chance.bits()
                results.append(shares_won(bench, complete(bench, chance), arguments.games, seed))
            print(
                f"| {name} | {complete.__name__} | {' | '.join(map(summary, zip(*results, strict=True)))} |", flush=True
            )


if __name__ == "__main__":
    main()
