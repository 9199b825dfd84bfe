"""What the table tells of the five scenarios of The Rise of Red Skull."""

from tabletop.games.champions.terms import side_deck, side_discard
from tabletop.games.champions.view.inspector import describe, inspect
from tests.champions.cards.trors.villains import against, set_up, thwarted
from tests.champions.positions import TOUGH
from tests.scenario import say


def in_words(game):
    return " | ".join(map(say, describe(game.view(0))))


def test_the_board_in_words_has_the_further_decks_the_counters_and_the_prisoners():
    assert "Experimental Weapons deck: 4. |" in in_words(set_up("crossbones"))
    assert "Side scheme deck: 6. Discards: 0." in in_words(set_up("red-skull"))
    assert "Under it: Spider-Woman and War Machine" in in_words(set_up("zola"))
    assert "2 test counters" in in_words(against("zola")().where("main", counters={"test": 2}).turn())
    assert "1 card face down" in in_words(against("taskmaster")().reveal("Captured by Hydra"))


def test_the_inspector_says_how_each_further_deck_is_refilled():
    assert "never refilled" in say(inspect(set_up("crossbones").view(0), side_deck("experimental-weapons")).lines[0])
    view = set_up("red-skull").view(0)
    assert "at no cost" in say(inspect(view, side_deck("side-schemes")).lines[0])
    assert say(inspect(view, side_discard("side-schemes")).lines[0]) == "Side scheme deck: 6. Discards: 0."


def test_a_preview_warns_of_armor_and_of_reflexes():
    game = against("crossbones")(threat=1).having("Crossbones' Armor").turn("Captain Marvel")
    assert game.preview(game.villain) == "2 damage, which does not reach Crossbones (Crossbones' Armor)."
    game = against("taskmaster")(threat=1).having("Photographic Reflexes").turn("Captain Marvel")
    assert game.preview(game.villain) == "Photographic Reflexes turns the 2 damage back on your identity."


def test_a_defence_preview_does_not_count_on_tough_against_piercing():
    game = against("crossbones")().having("Exo-Suit").where("me", statuses=[TOUGH]).activate()
    assert "being tough is no help" in game.preview("pass") and "take nothing" not in game.preview("pass")


def test_the_odds_of_many_boost_cards_are_summed_up():
    game = against("red-skull")().having("Master Strategist", "Prison Camps", "Censor the Past")
    game.encounters(*["Red Skull's Right Hook", "Infinite Power", "Spreading Lies"] * 3)
    assert game.activate().preview("pass").endswith("Boost: +0 to +9, and most likely +0.")


def test_returning_no_discards_is_not_called_keeping_a_hand():
    game = thwarted(against("red-skull")().discarded("Hulk"), "Censor the Past")
    assert say(game.decision.passing.label) == "None"
