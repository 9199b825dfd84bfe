"""Paying, and the payment that is suggested (MC-12)."""

import pytest

from tests.champions.positions import CASH, Fight, solo
from tests.scenario import say


@pytest.mark.parametrize(
    ("card", "hand", "spent"),
    [
        ("Haymaker", ["Hulk", "Uppercut", "Genius"], ["Genius"]),  # A resource card before any other.
        ("Aunt May", ["Hulk", "Tac Team", "Uppercut"], ["Uppercut"]),  # An event before a support or an ally.
        ("Aunt May", ["Energy Absorption", "Genius"], ["Genius"]),  # The least waste.
        ("Haymaker", ["Emergency", "Genius"], ["Genius"]),
        ("Mockingbird", ["Genius", "Hulk", "Haymaker"], ["Genius", "Haymaker"]),
        ("For Justice!", ["Strength", "Genius"], ["Genius"]),  # The resource that the card does more for.
        ("For Justice!", ["Strength", "Vibranium"], ["Vibranium"]),
        ("Photonic Blast", ["Strength", "Haymaker", "Emergency", "First Aid"], ["Emergency", "Strength"]),
    ],
)
def test_mc_12_the_suggestion_is_what_will_be_missed_least(card, hand, spent):
    game = solo(threat=3).holding(card, *hand).turn(card)
    assert sorted(set(hand) - set(game.hand())) == sorted(spent)


def test_mc_12_the_suggestion_drops_what_turns_out_to_be_needless():
    game = Fight().alter_ego().holding("Black Cat", "Genius").turn("Black Cat")
    assert (game.me.used, game.hand()) == ({}, [])


def test_mc_12_a_free_ability_is_spent_before_a_card_and_a_counter_after_a_resource():
    game = Fight().alter_ego().holding("Aunt May", "Genius").turn("Aunt May")
    assert game.hand() == ["Genius"]
    game = Fight().having("Web-Shooter").holding("Aunt May", "Genius").turn("Aunt May")
    assert (game.hand(), game.the("Web-Shooter").own_counters) == ([], 3)
    game = Fight().having("Web-Shooter").holding("Aunt May", "Emergency").turn("Aunt May")
    assert (game.hand(), game.the("Web-Shooter").own_counters) == (["Emergency"], 2)


def test_mc_12_the_prompt_and_the_button_follow_what_is_ticked():
    def words(*ticked):
        game = solo().holding("Haymaker", "Genius", "Hulk", "Tigra").turn().do("Haymaker", *ticked)
        return say(game.decision.prompt), say(game.find("pay").label)

    assert words("Hulk") == ("Pay for Haymaker. Still owed: 1 resource.", "Pay as suggested ($)")
    assert words("Genius") == ("Haymaker is covered.", "Pay")
    assert words("Genius", "Hulk") == ("Haymaker is covered, and what is over will be lost.", "Pay")
    game = solo().having("Energy Channel").holding("Energy", "Vibranium").turn().do("use:01018", "Energy", "Vibranium")
    assert say(game.decision.prompt) == "Energy Channel: tick all the energy to store (4 so far)."
    game = solo().holding("Tigra", *CASH).turn().do("Tigra")
    assert (say(game.decision.prompt), game.decision.follows) == ("Pay for Tigra. Still owed: 3 resources.", True)
    game = solo().holding("Make the Call", *CASH).discarded("Tigra").turn().do("Make the Call")
    assert say(game.decision.prompt) == "Pay for Tigra. Still owed: 3 resources."


def test_mc_12_a_card_needs_its_whole_price_from_other_cards():
    assert solo().holding("Haymaker", "Hulk", "Tigra").turn().offers("Haymaker")
    assert not solo().holding("Haymaker", "Hulk").turn().offers("Haymaker")
    assert not solo().having("Tenacity").holding("Hulk", "Tigra").where("me", exhausted=True).turn().offers("Tenacity")


def test_mc_12_a_player_pays_only_with_their_own_abilities():
    game = Fight("captain-marvel", "spider-man").alter_ego(1).having("Pepper Potts", seat=1).discarded("Genius", seat=1)
    assert not game.holding("Aunt May").turn().offers("Aunt May")


def test_mc_46_pepper_potts_copies_only_the_top_discard():
    game = solo().having("Pepper Potts").discarded("Hulk", "Genius").holding("Haymaker", "Aunt May").turn()
    assert game.go("Haymaker").hand() == []


def test_mc_35_every_question_before_the_payment_can_be_backed_out_of():
    def draft(game):
        return [option.verb for option in game.decision.draft]

    game = solo().having("Shocker").holding("Haymaker", "Genius").turn().do("Haymaker")
    assert (draft(game), draft(game.do("Shocker"))) == (["play"], ["play", "pick"])
    assert draft(solo().having("Alpha Flight Station").holding("Genius").turn("Alpha Flight Station")) == ["use"]
    assert draft(solo().having("Hulk", "Tigra").holding("Inspired", "Genius").turn("Inspired")) == ["play"]
    assert draft(solo().turn("Captain Marvel")) == ["use"]
    game = solo().having("Hulk", "Shocker").deck("Strength").turn("Hulk", "Rhino")
    assert (game.decision.kind, draft(game)) == ("pick", [])


def test_mc_46_a_power_gives_exactly_two_for_its_aspect_and_one_otherwise():
    assert not solo().holding("Uppercut", "The Power of Aggression").turn().offers("Uppercut")
    assert solo().holding("Uppercut", "The Power of Aggression", "Haymaker").turn().offers("Uppercut")
    assert solo().holding("Aunt May", "The Power of Aggression").turn().offers("Aunt May")


def test_mc_12_the_suggestion_keeps_an_aspects_power_for_the_card_that_it_doubles_for():
    hand = ["The Power of Leadership", "Hawkeye", "Tenacity", "Get Ready", "First Aid", "Haymaker"]
    game = solo().holding("Helicarrier", *hand).turn("Helicarrier")
    assert game.hand()[:2] == ["The Power of Leadership", "Hawkeye"] and game.offers("Hawkeye")
    game = solo().holding("Helicarrier", "The Power of Leadership", "Tigra", "Get Ready", "First Aid")
    assert game.turn("Helicarrier").hand() == ["Tigra"]


def test_mc_12_the_suggestion_does_not_waste_half_of_a_double_resource_that_another_card_can_use():
    game = solo().holding("Aunt May", "Genius", "Emergency", "Haymaker").turn("Aunt May")
    assert game.hand() == ["Genius", "Haymaker"]


def test_mc_12_the_weakest_cards_can_still_pay_in_one_choice():
    game = solo().holding("Aunt May", "Genius", "Emergency", "Haymaker").turn().do("Aunt May")
    assert game.preview("pay") == "That spends Genius."
    assert game.do("pay").hand() == ["Emergency", "Haymaker"]
