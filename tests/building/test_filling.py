from collections import Counter

import pytest

from tabletop.engine.building.bench import Pool
from tabletop.engine.building.filling import filled
from tabletop.engine.chance import Chance
from tabletop.games import collection_of
from tabletop.games.awardnt.cards.printed import CARDS, Printed
from tabletop.games.awardnt.terms import Rarity
from tabletop.games.champions.printed import PRINTED
from tests.benchmarks.filled_decks import opened, started
from tests.building.benches import GAMES, bench_of, problems

SIZES = {"awardnt": 20, "rise": 50, "champions": 40}


def fill(bench, seed=0):
    bench.revise(filled(bench, Chance.seeded(seed)))
    return bench


@pytest.mark.parametrize("game", GAMES)
def test_any_start_becomes_a_legal_deck_that_keeps_it_and_has_a_curve_like_the_ready_ones(game):
    def mean_cost(bench):
        return sum(cost * count for cost, count in bench.curve().items()) / bench.curve().total()

    usual = [mean_cost(bench_of(game, ready.cards)) for ready in collection_of(game).ready.values()]
    for seed in range(6):
        bench = started(game, seed % 3, Chance.seeded(seed))
        chosen = Counter(bench.deck.cards)
        fill(bench, seed)
        assert not problems(bench) and bench.size == SIZES[game] and chosen <= Counter(bench.deck.cards)
        assert min(usual) - 0.4 <= mean_cost(bench) <= max(usual) + 0.4
        assert game != "rise" or 14 <= bench.copies("level") <= 17


def test_it_follows_the_chosen_cards_and_another_try_differs():
    tries = [fill(bench_of("rise", {"gravedigger": 3, "shade": 2}), seed) for seed in range(2)]
    for bench in tries:
        assert sorted(bench.leaders) == ["doctor-leech", "mother-moth"]
        assert {bench.profile(key).family for key in bench.cards} == {"undercroft", None}
    assert tries[0].deck != tries[1].deck


def test_two_elements_get_their_shares():
    first, second = (next(key for key, card in CARDS.items() if card.element == one) for one in ("musica", "barba"))
    bench = fill(bench_of("awardnt", {first: 2, second: 2}))
    elements = Counter(CARDS[key].element for key in bench.cards.elements())
    assert elements.keys() == {"musica", "barba"} and min(elements.values()) >= 7


def test_a_deck_of_the_players_own_cards_is_filled_with_more_of_them():
    card = {"element": "risa", "power": 2, "toughness": 2}
    rarities = ("black", "black", "silver", "gold") * 3
    own = {f"own-{n}": Printed(name=f"Own {n}", rarity=rarity, **card) for n, rarity in enumerate(rarities)}
    mine, ours = (fill(bench_of("awardnt", start, own=own)) for start in ({"own-0": 2}, {}))
    assert sum(mine.cards[key] for key in own) >= 8 > sum(ours.cards[key] for key in own) and not problems(mine)


def test_a_hero_is_found_from_their_cards_and_gets_the_rest_of_them():
    bench = fill(bench_of("champions", {"01003": 1, "01054": 1}))  # Backflip, and Uppercut of Aggression.
    assert bench.leaders == ["01001a"] and not problems(bench)
    assert {PRINTED[key].set for key in bench.cards} == {"spider-man", "aggression", "basic"}


def test_it_never_passes_the_points_even_if_that_leaves_the_deck_short():
    gold = next(key for key, card in CARDS.items() if card.rarity is Rarity.GOLD)
    assert (bench := fill(bench_of("awardnt", {gold: 7}))).size == 20 and not problems(bench)  # 21 points, and 14 more.
    assert (bench := fill(bench_of("awardnt", {gold: 11}))).size == 13 and not problems(bench)  # 33, and 2 more.


def test_a_full_deck_is_left_alone_and_a_pool_is_kept_to():
    ready = collection_of("rise").ready["gatehouse"].cards
    assert fill(bench_of("rise", ready)).deck.cards == ready
    bench = fill(opened(Chance.seeded(1)))
    assert bench.size == 20 and bench.cards <= bench.pool.copies
    assert fill(bench_of("rise", pool=Pool({"flare": 2}, 30))).deck.cards == {"flare": 2}
