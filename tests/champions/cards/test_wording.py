"""Printed cards in words, and the Core Set as the deck builder lists it. The figures are the printed cards'."""

from collections import Counter

import pytest

from tabletop.engine.decks import Deck
from tabletop.engine.text import verbatim
from tabletop.games.champions.cards.collection import COLLECTION, COLOURS
from tabletop.games.champions.cards.wording import figure_words, printed_lines, rules_text, type_line
from tabletop.games.champions.printed import PRINTED
from tests.champions.positions import KEYS
from tests.scenario import say


def card(name):
    return PRINTED[KEYS.get(name, name)]


@pytest.mark.parametrize(
    ("name", "figures"),
    [
        ("Spider-Man", "THW 1, ATK 2, DEF 3, 10 hit points, Hand of 5"),
        ("Peter Parker", "REC 3, 10 hit points, Hand of 6"),
        ("Black Cat", "Cost 2, THW 1 (takes 1), ATK 1, 2 hit points, Pays 1 energy"),
        ("Hulk", "Cost 2, ATK 3 (takes 1), 5 hit points, Pays 1 energy"),
        ("Backflip", "Cost 0, Pays 1 physical"),
        ("Genius", "Pays 2 mental"),
        ("01094", "ATK 2, SCH 1, 14 hit points per player"),
        ("Titania", "ATK X, SCH 1, 6 hit points, Boost 2"),
        ("Charge", "Boost 2"),
        ("Bomb Scare", "Starts with 2 threat, Boost 2"),
        ("Crowd Control", "Starts with 2 threat per player, Boost 2"),
        ("01097b", "Complete at 7 threat per player, Gains 1 per player each round"),
    ],
)
def test_a_cards_figures(name, figures):
    assert ", ".join(map(say, figure_words(card(name)))) == figures


@pytest.mark.parametrize(
    ("name", "start"),
    [
        ("Armored Guard", ["Guard.", "Toughness."]),
        ("Whiplash", ["Retaliate 1."]),
        ("Crowd Control", ["Crisis: no threat comes off the main scheme."]),
        ("Concussion Blasters", ["+1 ATK.", "Retaliate 1."]),
        ("Tac Team", ["3 uses."]),
        ("Weapons Runner", ["Surge.", "★ As a boost: It engages you."]),
        ("Uppercut", []),
    ],
)
def test_keywords_come_before_the_text(name, start):
    printed = card(name)
    assert list(map(say, rules_text(printed.key))) == start + ([printed.text.en] if printed.text else [])


def test_the_type_line_comes_first_and_then_any_figures():
    assert say(type_line(card("Uppercut"))) == "Event · Aggression · Attack"
    assert say(type_line(card("Hulk"))) == "Ally · Aggression · Bruce Banner · Unique · Avenger · Gamma"
    assert list(map(say, printed_lines(card("Advance")))) == ["Treachery · Standard", card("Advance").text.en]
    assert list(map(say, printed_lines(card("Genius")))) == ["Resource · Basic", "Pays 2 mental"]


def listing(name):
    return COLLECTION.listings({})[card(name).key]


def test_a_hero_is_listed_once_with_its_other_side_and_brings_its_fifteen_cards():
    hero = listing("Spider-Man")
    assert (hero.leader, hero.in_decks, sum(hero.brings.values())) == (True, True, 15)
    assert "Its other side, Peter Parker:" in map(say, hero.lines) and hero.codes == [card("01001a").octgn, "01001b"]
    assert "01001b" not in COLLECTION.listings({}) and next(iter(COLLECTION.listings({}))) == "01001a"


@pytest.mark.parametrize(
    ("name", "title", "figures", "in_decks", "colour"),
    [
        ("Hulk", "Hulk", "Cost 2 E ♥5", True, COLOURS["aggression"]),
        ("Genius", "Genius", "MM", True, None),
        ("01095", "Rhino II", "♥15", False, None),
        ("01097a", "The Break-In!", "", False, None),
    ],
)
def test_any_other_card_is_listed_alone(name, title, figures, in_decks, colour):
    one = listing(name)
    assert (say(one.name), say(one.figures), one.in_decks, one.colour) == (title, figures, in_decks, colour)
    assert not one.leader and not one.brings


def verdict(changes):
    cards = Counter(COLLECTION.ready["spider-man"].cards)
    cards.update({KEYS[name]: copies for name, copies in changes.items()})
    return COLLECTION.check(Deck(verbatim("Mine"), +cards), {}, {})


def test_mc_1_a_verdict_counts_the_cards_and_lists_the_broadest_fault_first():
    assert say(verdict({}).standing) == "40 of 40-50 cards · Justice"
    assert [say(problem.reason) for problem in verdict({"Backflip": -2, "Uppercut": 1}).problems] == [
        "A deck holds 40 to 50 cards besides its hero, and this one has 39",
        "A deck takes cards of one aspect, and this one mixes Aggression and Justice",
        "The hero's deck holds exactly 2 of Backflip, and this one has 0",
    ]
    problems = verdict({"Spider-Man": -1, "Shocker": 1, "Haymaker": -1, "First Aid": -1}).problems
    assert [problem.reason.id.rpartition(".")[2] for problem in problems] == ["no-hero", "size", "encounter"]
