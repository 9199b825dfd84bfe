"""What a special card needs before it can be played, and why a card is not its target: DU-17, DU-19, DU-20."""

import pytest

from tests.duelo.duel import FOUR_SUITS, duel


@pytest.mark.parametrize("special", ["10-cups", "11-cups", "12-cups", "joker"])
def test_du17_a_draw_effect_needs_a_card_to_draw(special):
    game = duel("draw", ana=f"{special} 2-cups", rest="bea")
    assert game.why_not(game.id(special)) == ("There is no card left to draw", "DU-6")


@pytest.mark.parametrize(
    ("stage", "special", "position", "words"),
    [
        ("draw", "11-cups", {}, "another card in your hand"),
        ("summon", "11-cups", {}, "a card in play to swap"),
        ("summon", "joker", {}, "a card in play whose suit"),
        ("combat", "10-cups", {"anas": "2-cups", "beas": "2-coins"}, "no card in play of the suit"),
        ("combat", "11-cups", {"beas": "2-cups"}, "a card of yours in play"),
        ("combat", "11-cups", {"anas": "2-cups"}, "an opposing card"),
        ("reinforce", "10-cups", {"graveyard": "2-coins joker"}, "holds nothing"),
        ("reinforce", "11-cups", {}, "holds nothing"),
        ("reinforce", "12-cups", FOUR_SUITS, "holds nothing"),
        ("reinforce", "joker", {"graveyard": "2-coins"}, "holds nothing"),
    ],
)
def test_du17_each_effect_says_which_target_it_lacks(stage, special, position, words):
    game = duel(stage, ana=special, **position)
    reason, rule = game.why_not(game.id(special))
    assert (game.options, rule) == (["pass"], "DU-17") and words in reason


@pytest.mark.parametrize(
    ("stage", "choices", "face", "rule", "words"),
    [
        ("draw", "play:11-cups", "11-cups", "DU-19", "another card in your hand"),
        ("draw", "play:12-cups", "11-cups", "DU-19", "that you are looking at"),
        ("summon", "play:10-cups", "3-cups", "DU-19", "a card in play"),
        ("combat", "play:10-cups", "2-coins", "DU-19", "your opponent's cards"),
        ("combat", "play:10-cups", "2-swords", "DU-20", "does not count as Cups"),
        ("combat", "play:11-cups", "2-swords", "DU-19", "your own cards"),
        ("reinforce", "play:10-cups", "2-cups", "DU-19", "a card in the graveyard"),
        ("reinforce", "play:10-cups", "1-coins", "DU-20", "does not count as Cups"),
        ("reinforce", "play:10-cups take:3-cups take:4-cups", "5-cups", "DU-19", "chosen 2 cards already"),
        ("reinforce", "play:joker", "3-cups", "DU-1", "not a special card"),
    ],
)
def test_du19_a_card_that_is_no_target_says_why(stage, choices, face, rule, words):
    position = {"anas": "2-coins", "beas": "2-cups 2-swords", "graveyard": "3-cups 4-cups 5-cups 1-coins"}
    game = duel(stage, ana="10-cups 11-cups 12-cups joker", **position).do(*choices.split())
    reason, cited = game.why_not(game.id(face))
    assert cited == rule and words in reason


def test_du19_a_jacks_wording_names_its_own_suit():
    game = duel("reinforce", ana="10-cups", graveyard="2-cups 3-cups 4-cups")
    assert game.preview("play") == "Jack of Cups, played now: take 2 Cups from the graveyard."
