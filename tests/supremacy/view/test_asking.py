"""How little a table of people is asked, and where the cursor starts."""

import pytest

from tabletop.table.sitting import Sitting
from tests.scenario import say
from tests.supremacy.pitch import ANA, BEA, game
from tests.supremacy.view.test_screen import at_table
from tests.ui.driving import in_app, table_at


def about_to_tackle(hands, activations=0):
    """It is Bea's turn, and her 1 and 2 have reached Ana's carrier."""
    match = game({12: "I5"}, {1: "I5", 2: "I5"}, ball=12, hands=hands)
    match.state.active, match.state.played_last, match.position.activations = BEA, BEA, activations
    return match.__class__(match.rules, match.state).rolling(10, 10)


def choose(sitting, words):
    if sitting.scene().covered:
        sitting.toggle_hand()
    sitting.choose(next(option for option in sitting.scene().options if option.id.startswith(words)))


@pytest.mark.parametrize(
    ("defender", "attacker", "bonuses"),
    [("end-turn", "go-down", [4, 2]), ("play:testudo", "go-down", [4, 5]), ("play:testudo", "play:testudo", [7, 5])],
)
def test_a_custodio_takes_one_question_and_either_army_can_still_play_its_card(defender, attacker, bonuses):
    match = about_to_tackle([["testudo"], ["testudo", "blitz"]])
    sitting = Sitting(table_at(match.controller))
    choose(sitting, defender)
    choose(sitting, "tacklers:1")
    assert match.asked == (ANA, "tackle")
    assert not match.told("Testudo")
    choose(sitting, attacker)
    assert [roll.bonus for roll in match.state.rolls] == bonuses


def test_the_defenders_card_stays_in_hand_and_secret_if_the_tackle_is_avoided():
    match = about_to_tackle([["hand-off"], ["testudo", "blitz"]])
    sitting = Sitting(table_at(match.controller))
    choose(sitting, "play:testudo")
    choose(sitting, "tacklers:1")
    choose(sitting, "play:hand-off")
    sitting.skip()
    assert (match.asked, match.told("Testudo"), "testudo" in match.hand(BEA)) == ((ANA, "activation"), False, True)


def test_a_defender_who_holds_chooses_after_seeing_the_attackers_card():
    match = about_to_tackle([["testudo"], ["testudo", "blitz"]])
    sitting = Sitting(table_at(match.controller))
    choose(sitting, "end-turn")
    choose(sitting, "tacklers:1")
    sitting.hold(BEA)
    choose(sitting, "play:testudo")
    assert (match.asked, match.told("Ana plays Testudo.")) == ((BEA, "ruck"), True)


def test_an_answer_given_ahead_is_taken_back_with_its_move():
    match = about_to_tackle([["blitz"], ["testudo", "blitz"]])
    sitting = Sitting(table_at(match.controller))
    choose(sitting, "play:testudo")
    sitting.undo(sitting.plan_undo())
    choose(sitting, "end-turn")
    choose(sitting, "tacklers:1")
    choose(sitting, "go-down")
    assert [roll.bonus for roll in match.state.rolls] == [4, 2]


@in_app
async def test_the_odds_of_the_custodio_are_given_with_the_card_that_ends_the_turn():
    async with at_table(about_to_tackle([["blitz"], ["testudo", "blitz"]])) as player:
        assert "[5 End turn + Testudo]" in player.text
        assert "In the Custodio, Ana +4, Bea +5" in player.words


def test_ending_a_turn_says_what_it_wastes():
    def caution(match):
        said = match.rules.caution(match.view(ANA), match.decision, match.find("end-turn"))
        return said and say(said)

    assert caution(game({12: "I5"}, ball=12, activations=2)) == "You have 2 activations left."
    assert caution(game({12: "I5"}, ball="I5", activations=0)) == "You could still pick the ball up."
    assert caution(game({12: "I5"}, ball=12, activations=1).do("move:12", "to:J4.5")) is None


@in_app
async def test_enter_alone_pays_with_several_cards():
    match = game({12: "I5"}, ball=12, hands=[["blitz", "pincer", "phalanx", "catapult"], []])
    match.do("use:sprint", "spur:12", "pay:blitz", "use:sprint", "spur:12")
    async with at_table(match) as player:
        await player.press("enter", "enter", "enter")
        assert match.hand(ANA) == ["pincer"]


@in_app
async def test_any_number_of_tacklers_has_a_button_and_a_key_tackles_with_that_many():
    match = game({12: "I5"}, dict.fromkeys(range(1, 13), "I5"), ball=12).do("move:12", "to:K5")
    async with at_table(match) as player:
        assert "[1 With 1]" in player.text and "With 12]" in player.text
        await player.press("3")
        assert match.told("Ana's 12 is tackled at I5 by Bea's 1, Bea's 2 and Bea's 3.")
