"""How each question is put: what is secret, what can be backed out of, and what the table may pass."""

import pytest

from tabletop.engine.decision import Role
from tabletop.games.supremacy.board.stages import Stage
from tabletop.games.supremacy.game import RULES
from tests.scenario import say
from tests.supremacy.pitch import ANA, BEA, game, new_game, penalty, ruck, scrum, soldier

HAND = ["battering-ram", "offload", "second-wind"]


def in_play():
    return game({12: "I5", 1: "I5", 2: "I5", 13: "I6"}, {1: "I5"}, ball=12, hands=[HAND, []])


@pytest.mark.parametrize(
    ("choices", "secret"),
    [
        (["move:13"], False),
        (["pass-ball"], False),
        (["kick"], False),
        (["use:sprint"], False),
        (["use:sprint", "spur:13"], True),
        (["play:battering-ram"], True),
        (["move:13", "to:I7", "play:second-wind"], True),
        (["move:12", "to:K5", "play:offload"], True),
    ],
)
def test_su_32_a_half_made_move_is_secret_only_if_it_would_show_the_hand(choices, secret):
    decision = in_play().do(*choices).decision
    assert (decision.follows, decision.secret) == (True, secret)


def test_su_32_the_options_that_name_a_card_in_hand_are_secret():
    match = in_play()
    assert [option.verb for option in match.decision.options if option.secret] == ["play"]
    assert all(option.secret for option in match.do("use:sprint", "spur:13").decision.options)


def test_su_32_only_its_owner_is_told_of_a_card_drawn():
    match = game({9: "I5"}, ball=9, stage=Stage.TURN)
    title = say(RULES.inspect(match.view(ANA), match.state.sides[ANA].hand[0]).title)
    assert (match.log(ANA)[-1], match.log(BEA)[-1]) == (f"Ana draws {title}.", "Ana draws a card.")


def test_su_25_a_ruck_that_is_rolled_cannot_be_backed_out_of():
    match = ruck({1: "I7", 2: "G5"}).rolling(12, 8).no_cards()
    assert (match.asked, match.decision.follows) == ((ANA, "hand"), False)
    assert match.why_not(soldier(ANA, 3)) == ("Ana's 3 is more than 2 hexes away", "SU-25")


def test_su_33_one_card_is_paid_at_once_and_two_are_ticked_and_confirmed():
    match = in_play().do("use:sprint", "spur:13")
    assert {option.role for option in match.decision.options} == {Role.ACT}
    match.do("pay:offload", "use:sprint", "spur:13", "pay:battering-ram")
    assert [option.role for option in match.decision.options] == [Role.PICK]
    assert match.do("pay:second-wind").options == ["done"]
    assert match.do("done").view().discards == ("offload", "battering-ram", "second-wind")


@pytest.mark.parametrize("hand", [[], ["blitz"]])
def test_su_34_the_table_may_pass_a_question_about_a_card_and_does_for_an_empty_hand(hand):
    matches = ruck(hands=[hand, []]), ruck(hands=[hand, []]).do("go-down"), scrum(hands=[hand, []])
    assert [(match.decision.pacing.stop, match.decision.pacing.idle) for match in matches] == [
        (stop, not hand) for stop in ("tackle", "ruck", "scrum")
    ]
    assert penalty("M5", hands=[hand, []]).do("goal").decision.pacing.stop is None


def test_su_34_every_question_about_a_card_is_asked_until_a_player_turns_it_off():
    assert RULES.stops == dict.fromkeys(("tackle", "failure", "ruck", "scrum", "oppo"), True)


def test_su_13_a_hex_that_cannot_be_run_to_says_why():
    match = game({1: "I5", 6: "I5"}, ball=6).do("move:1")
    assert match.why_not("I5") == ("Ana's 1 is already there", "SU-13")
    assert match.why_not("I8") == ("Ana's 1 can go only 2 hexes", "SU-4")
    assert (match.decision.objection("I7"), match.decision.objection("clock")) == (None, None)


def test_su_26_the_furthest_hex_past_a_ruck_is_refused_for_the_ruck():
    match = game({12: "I5", 1: "I5"}, {1: "I5"}, ball=12).do("move:12", "to:K5", "go-down", "move:1")
    assert (match.why_not("K5")[1], match.why_not("L4.5")[1]) == ("SU-26", "SU-4")


def test_su_18_su_29_a_hex_that_cannot_be_kicked_to_says_why():
    assert game({10: "I5"}, ball=10).do("kick").why_not("I4") == ("A kick goes forward, up to 5 hexes", "SU-18")
    assert [penalty("I2").do("touch").why_not(hex)[1] for hex in ("K2", "P0.5")] == ["SU-29", "SU-29"]


def test_su_17_su_19_a_soldier_who_cannot_have_the_ball_says_why():
    assert in_play().do("pass-ball").why_not(soldier(ANA, 12)) == ("Ana's 12 has the ball", "SU-17")
    assert game({12: "I5"}, ball=12).why_not("pass-ball") == ("Nobody can take a pass from Ana's 12", "SU-17")
    assert game({12: "I5"}, ball="I6").why_not("pick-up")[1] == "SU-19"
    match = game({1: "I5", 2: "I5"}, ball="I5").do("pick-up")
    assert match.why_not(soldier(ANA, 3)) == ("Ana's 3 is not in the ball's hex", "SU-19")


def test_su_11_the_prompt_counts_the_activations_left():
    assert say(game(ball="I5", activations=2).decision.prompt) == "Pick a soldier: 2 activations left."
    assert say(game(ball="I5", activations=0).decision.prompt) == "No activations left."


def test_su_9_su_10_halves_turns_and_the_end_are_headings_in_the_log():
    match = new_game()
    match.controller.move(ANA, "concede")
    headings = [say(event.text) for event in match.controller.log(1) if event.heading]
    assert headings == ["First half", ("Ana's turn", "Bea's turn")[match.state.active], "Ana concedes."]
