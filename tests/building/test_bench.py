"""Changing a deck: the limits, undo, and what it is made of."""

import pytest

from tabletop.engine.building.bench import Pool
from tabletop.engine.chance import Chance
from tabletop.engine.decks import Kit
from tabletop.engine.options import read_options
from tabletop.games import collection_of, rules_of
from tests.building.benches import GAMES, bench_of, problems
from tests.scenario import say

SPIDER_MAN, SHE_HULK, BLACK_CAT, BACKFLIP = "01001a", "01019a", "01002", "01003"
HAYMAKER, ENERGY, NICK_FURY, UPPERCUT, FOR_JUSTICE = "01087", "01088", "01084", "01054", "01060"


@pytest.mark.parametrize(
    ("game", "first", "key", "copies", "reason"),
    [
        ("rise", [], "fuse-imp", 3, "at most 3 copies of Fuse Imp (RI-1)"),
        ("rise", [], "level", 20, None),
        ("rise", [], "cinder", 1, "different names"),
        ("rise", ["cinder", "praline"], "echo", 0, "only two Summoners"),
        ("champions", [], HAYMAKER, 3, "at most 3 copies of Haymaker (MC-1)"),
        ("champions", [], ENERGY, 1, "only one Energy"),
        ("champions", [], NICK_FURY, 1, "only one Nick Fury"),
        ("champions", [FOR_JUSTICE], UPPERCUT, 0, "one aspect, and this one's is Justice"),
        ("champions", [SHE_HULK], BACKFLIP, 0, "belongs to another hero, Spider-Man"),
        ("champions", [SPIDER_MAN], BACKFLIP, 2, "at most 2 copies of Backflip"),
        ("champions", ["08001a"], "01075", 0, "the same person as the deck's hero"),
    ],
)
def test_a_card_stops_at_its_limit_and_says_why(game, first, key, copies, reason):
    bench = bench_of(game)
    for other in first:
        bench.set_copies(other, 1)
    said = bench.set_copies(key, 20)
    assert bench.copies(key) == copies
    assert said is None if reason is None else reason in say(said)


def test_awardnt_limits_no_copies_and_keeps_promos_out_of_competitive_decks_only():
    competitive, constructed = bench_of("awardnt"), bench_of("awardnt", options={"format": "constructed"})
    promo = next(key for key, card in competitive.listings.items() if "Promo" in map(say, card.tags))
    assert "(AW-25)" in say(competitive.set_copies(promo, 1)) and not competitive.deck.cards
    assert constructed.set_copies(promo, 20) is None and not problems(constructed)


@pytest.mark.parametrize("game", GAMES)
def test_a_card_is_refused_just_when_it_would_break_a_rule_other_than_size(game):
    """Each ready deck gives up its dearest cards to make room, so that only the card itself can be at fault."""
    for ready in list(collection_of(game).ready.values())[::3]:
        bench = bench_of(game, ready.cards)
        spare = [key for key in bench.cards if not any(key in bench.listings[one].brings for one in bench.leaders)]
        dearest = max(spare, key=lambda key: bench.profile(key).cost or 0)
        deck = bench.with_copies(bench.deck, dearest, bench.copies(dearest) - 1)
        for key in (key for key, card in bench.listings.items() if not card.leader):
            grown = bench.with_copies(deck, key, deck.cards.get(key, 0) + 1)
            lasting = [one for one in problems(bench, grown) if one.reason.id != "champions.deck.uneven"]
            assert (bench.objection(key, deck) is None) == (not lasting), key


def test_a_hero_brings_their_cards_keeps_them_and_gives_way_to_another():
    bench = bench_of("champions", {HAYMAKER: 2})
    bench.set_copies(SPIDER_MAN, 1)
    assert "comes with Spider-Man" in say(bench.set_copies(BLACK_CAT, 0)) and bench.size == 17
    assert bench.set_copies(SHE_HULK, 1) is None
    assert (bench.leaders, bench.size, bench.copies(BLACK_CAT)) == ([SHE_HULK], 17, 0)
    bench.set_copies(SHE_HULK, 0)
    assert bench.deck.cards == {HAYMAKER: 2}


def test_undo_and_redo_go_a_change_at_a_time_and_a_refusal_is_none():
    bench = bench_of("rise")
    bench.set_copies("flare", 3)
    bench.set_copies("flare", 4)
    bench.set_copies("level", 1)
    bench.set_copies("level", 16, amending=True)
    assert bench.undo() and bench.deck.cards == {"flare": 3}
    assert bench.undo() and not bench.deck.cards and not bench.undo()
    assert bench.redo() and bench.redo() and bench.deck.cards == {"flare": 3, "level": 16}
    bench.undo()
    bench.set_copies("flare", 1)
    assert not bench.redo()


def test_the_curve_and_the_types_leave_out_the_leader_and_the_curve_what_has_no_cost():
    bench = bench_of("champions", {SPIDER_MAN: 1, HAYMAKER: 3, NICK_FURY: 1, ENERGY: 1, BACKFLIP: 2})
    assert bench.curve() == {0: 2, 2: 3, 4: 1}
    assert [(say(type), count) for type, count in bench.types()] == [("Event", 5), ("Ally", 1), ("Resource", 1)]
    assert sorted(bench.shuffled(Chance.seeded(1))) == sorted([*[HAYMAKER] * 3, NICK_FURY, ENERGY, *[BACKFLIP] * 2])


def test_a_sample_hand_is_as_large_as_the_first_players():
    assert bench_of("awardnt").shape.hand == 3  # AW-5
    assert bench_of("champions", {SPIDER_MAN: 1}).shape.hand == 6  # Peter Parker's, where Spider-Man's is 5.
    rules = rules_of("rise")
    decks = list(rules.collection.ready.values())[:2]
    state = rules.start(Chance.seeded(1), read_options(rules.options, {}), Kit(decks))
    assert bench_of("rise").shape.hand == len(state.players[state.active].hand) == 6  # RI-3


def test_a_pool_gives_only_the_copies_that_it_has():
    bench = bench_of("rise", pool=Pool({"flare": 2}, 30))
    assert "only 2 copies of Flare" in say(bench.set_copies("flare", 3)) and bench.size == 2
