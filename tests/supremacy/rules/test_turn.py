"""A turn, the rolls in it, and the ball."""

from itertools import pairwise

import pytest

from tabletop.games.supremacy.board.pitch import HEX_BY_ID, distance
from tabletop.games.supremacy.board.stages import Stage
from tests.conformance.checks import walk
from tests.supremacy.pitch import ANA, BEA, game, new_game, ruck, soldier


def test_su_5_magister_rolls_one_failed_pass_again_each_turn():
    match = game({9: "I5", 10: "I6"}, ball=9).do("pass-ball")
    assert "95.4% (206/216); re-roll: 99.8%" in match.preview("receive:10")
    match.rolling(5, 10).do("receive:10")
    assert match.carrier == (ANA, 10)
    match.rolling(10).do("pass-ball", "receive:9").rolling(5, 10).do("pass-ball", "receive:10")
    assert match.asked == (BEA, "scrum")


def test_su_5_accurate_adds_two_to_kicks():
    assert "3d6+4 needs 9" in game({10: "I5"}, ball=10).preview("kick")
    assert "3d6+2 needs 9" in game({12: "I5"}, ball=12).preview("kick")


def test_su_5_domine_counts_double_in_a_ruck():
    assert ruck({8: "I5"}, {7: "I5"}).do("go-down").preview().startswith("Ana +8, Bea +2")


def test_su_10_turns_alternate_and_the_army_that_last_held_the_ball_attacks():
    match = game({10: "I5"}, ball=10).rolling(10).do("kick", "to:M5", "end-turn")
    assert (match.asked, match.carrier, match.position.attacker) == ((BEA, "activation"), None, ANA)
    match.do("activate:3")
    assert match.why_not(soldier(ANA, 10)) == ("Ana's 10 is in the other army", "SU-10")


def test_su_10_winning_a_set_piece_gives_the_ball_but_not_a_second_turn_running():
    match = game({12: "I5", 10: "I6"}, ball=12).rolling(5).do("pass-ball", "receive:10").rolling(6, 15).no_cards()
    assert (match.position.attacker, match.asked) == (ANA, (BEA, "activation"))


@pytest.mark.parametrize("seed", range(2))
def test_su_10_no_army_plays_twice_running_within_a_half(seed):
    match = new_game(seed, "short")
    for _ in walk(match.controller, seed):
        pass
    headings = [(event.text.id, event.cause.seat) for event in match.controller.log(1) if event.heading]
    assert len(headings) > 24
    assert all(one != following for one, following in pairwise(headings))


def test_su_11_a_turn_draws_a_card_and_activates_up_to_the_number_played():
    match = game({9: "I5"}, ball=9, stage=Stage.TURN)
    assert (len(match.hand(ANA)), len(match.state.deck)) == (1, 19)
    match.do("activate:3", "move:1", "to:C1", "move:2", "to:C1", "move:3", "to:C1")
    assert match.why_not(soldier(ANA, 4)) == ("You have no activations left", "SU-11")
    assert match.state.sides[ANA].activation_cards == [3, 4, 4, 5, 5, 6, 6, 7, 7]


def test_su_12_the_ten_activation_cards_come_back_when_all_are_spent():
    match = game({9: "I5"}, ball=9, stage=Stage.TURN, deck=30)
    for value in (3, 3, 4, 4, 5, 5, 6, 6, 7):
        match.do(f"activate:{value}", "end-turn", "activate", "end-turn")
    assert match.options == ["activate:7"]
    match.do("activate:7")
    assert match.state.sides[ANA].activation_cards == [3, 3, 4, 4, 5, 5, 6, 6, 7, 7]


def test_su_13_a_move_can_be_made_in_pieces_until_another_soldier_moves():
    match = game({11: "E5", 9: "C5"}, ball=9).do("move:11", "to:E4", "move:11", "to:E3")
    assert (match.position.activations, match.position.steps) == (2, 2)
    match.do("move:1", "to:A2")
    assert match.why_not(soldier(ANA, 11)) == ("Ana's 11 has already moved this turn", "SU-13")


def test_su_14_a_move_is_broken_to_pass_and_ends_when_the_receiver_acts():
    match = game({11: "E5", 10: "E7", 12: "E9"}, ball=11).do("move:11", "to:E6")
    match.rolling(10).do("pass-ball", "receive:10", "move:11", "to:E5")
    assert (match.position.activations, match.offers("move:11")) == (2, True)
    match.rolling(10).do("pass-ball", "receive:12")
    assert (match.position.activations, match.offers("move:11"), match.offers("move:10")) == (2, False, True)


def test_su_14_basic_actions_need_no_activation():
    match = game({12: "E5", 10: "E6"}, ball="E5", activations=0).rolling(10, 10, 10)
    match.do("pick-up", "pass-ball", "receive:10", "kick", "to:I6")
    assert (match.ball, match.asked) == ("I6", (ANA, "play"))


@pytest.mark.parametrize(("natural", "asked"), [(7, (ANA, "play")), (6, (BEA, "scrum"))])
def test_su_15_dice_and_skill_must_reach_the_target_or_the_turn_ends(natural, asked):
    match = game({6: "I5", 10: "I7"}, ball=6).rolling(natural).do("pass-ball", "receive:10")
    assert match.asked == asked
    assert match.told(f"+1 = {natural + 1}, needing 8")


def test_su_16_favour_always_succeeds_and_gives_one_activation_a_turn():
    crowd = dict.fromkeys(range(1, 13), "I5")
    match = game({1: "I5", 2: "I6"}, crowd, ball=1).rolling(16).do("pass-ball", "receive:2")
    assert match.told("= 16, needing 18")
    assert (match.carrier, match.position.activations) == ((ANA, 2), 4)
    assert match.rolling(17).do("pass-ball", "receive:1").position.activations == 4


def test_su_16_favour_in_the_other_turn_is_kept_for_the_next():
    match = game({10: "I5"}, {15: "M5"}, ball=10).rolling(10, 16).do("kick", "to:M5")
    assert match.position.activations == 3
    assert match.hand_over().position.activations == 4


def test_su_16_disgrace_always_fails():
    match = game({12: "I5", 10: "I6"}, ball=12).rolling(5).do("pass-ball", "receive:10")
    assert match.told("= 7, needing 6. It fails.")


def test_su_16_a_roll_is_rolled_again_once_at_most():
    match = game({9: "I5", 10: "I6"}, ball=9, hands=[["blitz"], []]).rolling(5, 5).do("pass-ball", "receive:10")
    assert match.asked == (BEA, "scrum")


def test_su_17_a_pass_goes_two_hexes_level_or_back():
    match = game({12: "I5", 1: "I7", 2: "G5", 3: "J4.5", 4: "I8"}, ball=12).do("pass-ball")
    assert match.options == ["receive:1", "receive:2"]
    assert match.why_not(soldier(ANA, 3)) == ("Ana's 3 is ahead, and the ball is never passed forward", "SU-17")
    assert match.why_not(soldier(ANA, 4)) == ("Ana's 4 is more than 2 hexes away", "SU-17")


def test_su_17_opponents_at_either_end_make_a_pass_harder():
    match = game({12: "I5", 1: "I5", 2: "I6", 3: "I7"}, {1: "I5", 2: "I7", 3: "I7"}, ball=12).do("pass-ball")
    assert [match.preview(f"receive:{number}").split("needs ")[1][:2] for number in (1, 2, 3)] == ["7,", "7,", "11"]


def test_su_17_a_knock_on_is_a_scrum_at_the_receivers_hex():
    match = game({1: "I5", 2: "G5"}, ball=1).rolling(7).do("pass-ball", "receive:2")
    assert (match.asked, match.ball) == ((BEA, "scrum"), "G5")


def test_su_18_a_kick_goes_forward_up_to_five_hexes():
    match = game({10: "I5"}, ball=10).do("kick")
    assert [match.offers(f"to:{hex}") for hex in ("N4.5", "J0.5", "O5", "I4", "H4.5")] == [
        True,
        True,
        False,
        False,
        False,
    ]
    assert game({13: "I5"}, ball=13).why_not("kick") == ("Ana's 13 does not have Kick", "SU-18")


def test_su_18_team_mates_ahead_of_the_kicker_neither_move_nor_take_the_ball():
    match = game({10: "I5", 11: "L4.5", 14: "I6"}, ball=10).rolling(10).do("kick", "to:L4.5")
    assert (match.offers("move:11"), match.offers("pick-up"), match.offers("move:14")) == (False, False, True)
    assert match.why_not(soldier(ANA, 11))[1] == "SU-18"
    assert match.hand_over().hand_over().offers("pick-up")


def test_su_18_a_failed_kick_lands_one_hex_off_and_the_turn_goes_on():
    landed = set()
    for following in range(5, 17):
        match = game({12: "I5"}, ball=12).rolling(6, following).do("kick", "to:M5")
        assert match.asked == (ANA, "play")
        landed.add(match.ball)
    assert {distance(HEX_BY_ID[hex], HEX_BY_ID["M5"]) for hex in landed} == {1}
    assert len(landed) > 3


def test_su_18_a_ball_in_the_in_goal_is_live():
    match = game({10: "M5"}, {15: "O5"}, ball=10).rolling(10).do("kick", "to:Q5").hand_over()
    match.do("move:15", "to:Q5").rolling(10).do("pick-up")
    assert (match.carrier, match.points) == ((BEA, 15), (0, 0))


@pytest.mark.parametrize(("natural", "carrier"), [(7, (ANA, 1)), (6, None)])
def test_su_19_the_ball_is_picked_up_on_a_seven(natural, carrier):
    match = game({1: "I5"}, ball="I5").rolling(natural).do("pick-up")
    assert (match.carrier, match.told("Knock-on at I5. Scrum to Bea.")) == (carrier, carrier is None)


@pytest.mark.parametrize(("natural", "carrier"), [(8, (BEA, 15)), (7, None)])
def test_su_19_the_best_opponent_there_catches_on_a_ten(natural, carrier):
    match = game({10: "I5"}, {1: "M5", 15: "M5"}, ball=10).rolling(10, natural).do("kick", "to:M5")
    assert (match.carrier, match.asked) == (carrier, (ANA, "play" if carrier else "scrum"))


def test_su_19_your_own_kick_is_taken_on_a_twelve_in_that_turn():
    match = game({10: "I5"}, ball=10).rolling(10).do("kick", "to:K5", "move:10", "to:K5")
    assert "needs 12" in match.preview("pick-up")
    assert "needs 7" in match.hand_over().hand_over().preview("pick-up")


def test_su_19_each_opponent_next_to_your_own_kick_makes_it_harder_as_the_kicks_preview_says():
    match = game({10: "I5", 11: "L4.5"}, {1: "K4", 2: "L5.5", 3: "M5"}, ball=10).do("kick")
    assert match.preview("to:K5").endswith("Your 10 could take it 38%.")
    assert match.preview("to:M4").endswith("Too far to chase.")
    assert "3d6+2 needs 14" in match.rolling(10).do("to:K5", "move:10", "to:K5").preview("pick-up")


def test_su_19_your_own_kick_needs_three_more_in_their_in_goal():
    assert "needs 15" in game({10: "O5"}, ball=10).rolling(10).do("kick", "to:Q5", "move:10", "to:Q5").preview(
        "pick-up"
    )


def test_su_19_you_choose_who_picks_up():
    assert game({1: "I5", 9: "I5"}, ball="I5").rolling(10).do("pick-up", "take:1").carrier == (ANA, 1)


@pytest.mark.parametrize(("start", "aim", "edge"), [("I2", "J0.5", "12"), ("I8", "J9.5", "89"), ("I8", "K9", "89")])
def test_su_18_a_kick_that_strays_over_a_touchline_is_out_on_that_side(start, aim, edge):
    for following in range(3, 19):
        match = game({12: start}, ball=12).rolling(6, following).do("kick", f"to:{aim}")
        assert match.ball[1] in edge
        assert abs(ord(match.ball[0]) - ord(aim[0])) <= 1


def test_su_11_a_turn_begins_with_nothing_left_of_the_last():
    match = (
        game({12: "I5", 10: "I6"}, ball=12).rolling(16).do("pass-ball", "receive:10", "move:10", "to:I7", "end-turn")
    )
    assert (match.state.granted, match.state.favoured, match.state.rolls) == (0, False, ())
    match.do("activate:5")
    assert (match.state.granted, match.position.activations, match.position.moved) == (5, 5, ())
    assert match.told("Bea plays the 5: up to 5 soldiers move.")


def test_su_13_a_move_that_has_used_all_its_steps_is_over():
    match = game({1: "I5"}, ball=1).do("move:1", "to:I6")
    assert (match.position.steps, match.do("move:1", "to:I7").offers("move:1")) == (1, False)


def test_su_13_a_run_is_told_with_the_hexes_that_it_crossed_and_clears_the_dice():
    match = game({12: "I5", 13: "I6"}, ball="I5").rolling(10).do("pick-up", "move:12", "to:I2")
    run = match.controller.log(1)[-1]
    assert (run.about, match.state.rolls) == ((soldier(ANA, 12), "I5", "I4", "I3"), ())
    assert match.do("move:13", "to:I7").log()[-2:] == [
        "Ana's 12 carries the ball from I5 to I2.",
        "Ana's 13 runs from I6 to I7.",
    ]


@pytest.mark.parametrize(("ball", "choices"), [(10, ["kick", "to:K5"]), ("I5", ["pick-up"])])
def test_su_14_a_move_ends_when_another_soldier_kicks_or_picks_up(ball, choices):
    match = game({10: "I5", 11: "E5"}, ball=ball).do("move:11", "to:E6").rolling(10).do(*choices)
    assert (match.offers("move:11"), match.position.mover, match.position.steps) == (False, None, 0)


def test_su_14_a_soldier_picks_up_and_kicks_in_the_course_of_its_move():
    match = game({15: "I4"}, ball="I5").do("move:15", "to:I5").rolling(10, 10).do("pick-up", "kick", "to:K5")
    assert match.do("move:15", "to:K5").position.activations == 2


@pytest.mark.parametrize(("natural", "activations"), [(15, 3), (16, 4)])
def test_su_16_favour_begins_at_sixteen(natural, activations):
    assert game({1: "I5"}, ball="I5").rolling(natural).do("pick-up").position.activations == activations


def test_su_16_a_favour_that_was_kept_is_that_turns_one_and_is_then_gone():
    match = game({10: "I5"}, {15: "M5", 14: "M6"}, ball=10).rolling(10, 16).do("kick", "to:M5").hand_over()
    assert match.rolling(16).do("pass-ball", "receive:14").position.activations == 4
    assert match.hand_over().hand_over().position.activations == 3


def test_su_16_favour_on_a_kick_at_goal_is_kept_for_the_armys_next_turn():
    drop = game({10: "O5"}, ball=10).rolling(16).do("drop")
    reward = game({11: "O5"}, ball=11).do("move:11", "to:Q5").rolling(16).do("shoot")
    assert [match.kick_off().hand_over().position.activations for match in (drop, reward)] == [4, 4]


def test_su_16_magisters_second_roll_stands_and_comes_back_next_turn():
    match = game({9: "I5", 10: "I6"}, ball=9).rolling(5, 10, 10).do("pass-ball", "receive:10", "pass-ball", "receive:9")
    assert "re-roll" not in match.do("pass-ball").preview("receive:10")
    match.rolling(10, 10).do("receive:10", "pass-ball", "receive:9").hand_over().hand_over()
    assert "re-roll" in match.do("pass-ball").preview("receive:10")


def test_su_17_a_fallen_opponent_does_not_make_a_pass_harder_and_a_fallen_mate_takes_none():
    match = ruck({13: "I5", 14: "I8", 10: "F4.5"}).rolling(12, 8).no_cards().do("activate:3", "move:14", "to:I6")
    assert match.do("pass-ball").options == ["receive:14"]
    assert "needs 6" in match.preview("receive:14")


def test_su_18_those_ahead_of_the_first_kicker_stay_out_of_play_after_a_second_kick():
    match = game({15: "I5", 11: "J5.5"}, ball=15).rolling(10, 10, 10).do("kick", "to:K5", "move:15", "to:K5")
    assert not match.do("pick-up", "kick", "to:M5").offers("move:11")


def test_su_18_only_a_stray_kick_that_stays_in_is_told_where_it_lands():
    match = game({12: "I5"}, ball=12).rolling(6).do("kick", "to:M5")
    assert match.told(f"The kick goes astray, and lands at {match.ball}.")
    assert not game({12: "I5"}, ball=12).rolling(7).do("kick", "to:M5").told("astray")


def test_su_18_a_kick_lands_where_it_is_aimed_even_in_either_in_goal():
    assert game({10: "M5"}, ball=10).rolling(10).do("kick", "to:Q4").ball == "Q4"
    assert game(bea={10: "E5"}, ball=10, active=BEA).rolling(10).do("kick", "to:A4").ball == "A4"
