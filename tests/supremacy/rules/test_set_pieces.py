"""Tackles, and all that restarts play."""

from collections import Counter
from itertools import product

import pytest

from tabletop.games.supremacy.board.stages import Stage
from tests.supremacy.pitch import ANA, BEA, game, penalty, ruck, scrum, soldier


def test_su_21_only_the_carrier_is_tackled_and_no_dice_are_rolled():
    match = game({12: "I5", 13: "I5"}, {1: "I5"}, ball=12).do("move:13", "to:K5")
    assert (match.at(ANA, 13), match.fallen) == ("K5", set())
    chance = match.state.chance.position
    match.do("move:12", "to:K5", "go-down")
    assert (match.fallen, match.state.chance.position) == ({(ANA, 12), (BEA, 1)}, chance)


def test_su_22_a_carrier_who_leaves_a_defenders_hex_falls_there_and_the_turn_goes_on():
    match = game({12: "I5", 1: "I6"}, {1: "J4.5", 2: "J5.5"}, ball=12).do("move:12")
    assert match.preview("to:L4.5") == "On that way Ana's 12 is tackled at J4."
    match.do("to:L4.5", "go-down")
    assert (match.at(ANA, 12), match.ball, match.carrier, match.asked) == ("J4.5", "J4.5", None, (ANA, "play"))
    assert match.offers("move:1")


def test_su_22_the_way_round_a_defender_is_taken_if_there_is_one():
    match = game({12: "I5"}, {1: "J4.5"}, ball=12).do("move:12", "to:K5")
    assert (match.ball, match.carrier) == ("K5", (ANA, 12))


def test_su_23_a_defender_who_reaches_the_carrier_tackles_as_the_attackers_turn_begins():
    match = game({12: "I5"}, {1: "K5"}, ball=12).hand_over().do("move:1", "to:I5")
    assert match.fallen == set()
    match.do("end-turn", "go-down")
    assert (match.fallen, match.asked) == ({(ANA, 12), (BEA, 1)}, (ANA, "ruck"))


def test_su_24_the_lowest_number_tackles_and_the_fallen_stand_after_the_rucks_turn():
    assert ruck(bea={4: "I5"}).do("go-down").fallen == {(ANA, 12), (BEA, 1)}
    match = ruck({9: "H4.5"}).rolling(10, 8).no_cards().do("activate:3")
    assert match.fallen == {(ANA, 12), (BEA, 1)}
    assert match.why_not(soldier(ANA, 12))[1] == "SU-24"
    assert match.do("end-turn").fallen == set()


def test_su_24_a_fallen_defender_does_not_tackle():
    match = ruck({9: "I5"}).rolling(12, 8).no_cards().do("activate:3", "move:9", "to:K5")
    assert (match.ball, match.carrier) == ("K5", (ANA, 9))


def test_su_24_those_who_fall_in_a_new_ruck_stay_down_when_the_old_ones_stand():
    match = ruck({9: "I6"}, {2: "I6"}).rolling(12, 8).no_cards().do("activate:3", "move:9", "to:K6", "go-down")
    assert match.do("end-turn").fallen == {(ANA, 9), (BEA, 2)}


def test_su_24_a_tackle_in_your_own_in_goal_is_their_scrum_on_the_nearest_mark():
    match = game({15: "A3"}, {1: "A3"}, ball=15, stage=Stage.TURN).do("go-down")
    assert (match.asked, match.ball) == ((BEA, "scrum"), "E3")


def test_su_25_each_standing_soldier_adds_two_up_to_six_and_the_attacker_four():
    match = ruck(dict.fromkeys((1, 2), "I5"), dict.fromkeys((2, 3, 4, 5), "I5")).do("go-down")
    assert match.preview().startswith("Ana +8, Bea +6")


UNPASSED = "Without a pass to another hex, no +4 in a Custodio."


def out_of_a_ruck():
    """Ana's 9 has the ball in I6 with the 13, her 10 is in I7, and a defender waits in front of each hex."""
    match = ruck({9: "I6", 13: "I6", 10: "I7"}, {2: "K6", 3: "K7"}, hands=(("offload",), ()))
    return match.rolling(12, 8).no_cards().do("hand:9", "activate:3")


def bonuses_after_running(match, number, hex):
    match.do(f"move:{number}")
    warned = UNPASSED in match.preview(f"to:{hex}")
    match.do(f"to:{hex}").hand_over().do("end-turn", "go-down")
    return warned, match.preview().partition(":")[0]


def test_su_25_a_runner_who_takes_the_ball_from_a_ruck_or_a_scrum_and_does_not_pass_adds_no_four():
    match = out_of_a_ruck()
    assert UNPASSED in match.preview("move:9")
    assert bonuses_after_running(match, 9, "K6") == (True, "Ana +0, Bea +0")
    assert UNPASSED in scrum().rolling(10, 10).no_cards().do("activate:3").preview("move:9")


@pytest.mark.parametrize(("mate", "hex", "bonus"), [(10, "K7", 4), (13, "K6", 0)])
def test_su_25_only_a_pass_to_another_hex_earns_the_four(mate, hex, bonus):
    match = out_of_a_ruck().rolling(12).do("pass-ball")
    assert (UNPASSED in match.preview(f"receive:{mate}")) == (not bonus)
    assert bonuses_after_running(match.do(f"receive:{mate}"), mate, hex) == (not bonus, f"Ana +{bonus}, Bea +0")


def test_su_25_a_kick_earns_the_four_too():
    match = out_of_a_ruck().rolling(12, 14).do("kick", "to:J7.5", "move:10", "to:J7.5", "pick-up")
    assert bonuses_after_running(match, 10, "K7") == (False, "Ana +4, Bea +0")


@pytest.mark.parametrize(("hex", "bonuses"), [("K5", "Ana +4, Bea +0"), ("L4.5", "Ana +4, Bea +4")])
def test_su_25_within_five_columns_of_their_in_goal_the_defenders_add_four_too(hex, bonuses):
    assert game({12: hex}, {1: hex}, ball=12, stage=Stage.TURN).do("go-down").preview().startswith(bonuses)


@pytest.mark.parametrize(
    ("ours", "theirs", "told"),
    [
        (12, 8, "Bea loses the Custodio by 6. Penalty to Ana."),
        (11, 8, "Ana wins the Custodio."),
        (10, 10, "Ana wins the Custodio."),
        (10, 11, "nobody frees the ball. Scrum to Ana."),
        (10, 13, "nobody frees the ball. Scrum to Ana."),
        (10, 14, "Bea wins the Custodio."),
        (7, 14, "Bea wins the Custodio."),
        (7, 15, "Ana loses the Custodio by 6. Penalty to Bea."),
    ],
)
def test_su_25_su_29_a_close_custodio_is_a_scrum_and_a_heavy_defeat_a_penalty(ours, theirs, told):
    assert ruck(bea={2: "I5"}).rolling(ours, theirs).no_cards().told(told)  # Ana adds 4, and Bea 2.


def test_su_29_defenders_who_leave_a_custodio_alone_concede_no_penalty_however_heavy_the_defeat():
    assert ruck({2: "I5"}).rolling(15, 6).no_cards().told("Ana wins the Custodio.")


@pytest.mark.parametrize(
    ("stage", "theirs", "asked"),
    [(Stage.SCRUM, 11, "penalty"), (Stage.SCRUM, 12, "activation"), (Stage.OPPO, 6, "activation")],
)
def test_su_29_a_scrum_lost_by_eight_is_a_penalty_but_an_oppo_never_is(stage, theirs, asked):
    assert game(ball="I5", stage=stage).rolling(15, theirs).no_cards().asked == (ANA, asked)


def test_su_25_the_odds_shown_of_each_end_of_a_custodio_are_a_count_of_the_dice():
    sums, ends = [sum(dice) for dice in product(range(1, 7), repeat=3)], Counter()
    for (ours, ways), (theirs, their_ways) in product(Counter(sums).items(), repeat=2):
        gods, lead = [(dice >= 16) - (dice <= 5) for dice in (ours, theirs)], ours + 4 - (theirs + 2)
        if gods[0] == gods[1] != 0:
            continue
        end = "scrum" if gods == [0, 0] and abs(lead) <= 1 else "won" if (gods[0], lead) > (gods[1], 0) else "lost"
        ends["all"] += (pairs := ways * their_ways)
        ends[end] += pairs
        ends["for"] += pairs * (end == "won" and (theirs <= 5 or lead >= 6))
        ends["against"] += pairs * (end == "lost" and (ours <= 5 or lead <= -6))
    share = {end: f"{pairs / ends['all']:.0%}" for end, pairs in ends.items()}
    expected = "Ana +4, Bea +2: Ana wins {won}. Scrum {scrum}. Penalty for {for}, against {against}."
    assert ruck(bea={2: "I5"}).do("go-down").preview() == expected.format_map(share)


def test_su_10_su_25_defenders_who_win_keep_the_ball_in_the_custodio_while_the_others_move():
    match = ruck({2: "I5", 3: "I5", 6: "G5"}, {2: "I5", 3: "I5", 4: "I5"}).rolling(8, 12).no_cards()
    assert (match.asked, match.carrier, match.position.attacker) == ((ANA, "activation"), None, BEA)
    match.do("activate:3")
    assert (match.offers("move:2"), match.offers("move:3")) == (False, False)
    assert match.why_not("pick-up")[0].startswith("They have won the ball")
    assert not match.do("move:6").offers("to:J4.5")
    match.do("to:I5", "end-turn", "hand:2")
    assert (match.asked, match.carrier, match.position.ruck) == ((BEA, "activation"), (BEA, 2), False)


def test_su_17_a_soldier_who_began_ahead_of_the_ball_takes_a_pass_once_the_carrier_is_level():
    match = game({12: "I5", 13: "J5.5", 14: "I6"}, ball=12, stage=Stage.TURN)
    match.do("activate:3", "move:12", "to:J4.5").rolling(10).do("pass-ball", "receive:13", "move:13", "to:M6")
    assert (match.carrier, match.ball) == ((ANA, 13), "M6")


@pytest.mark.parametrize(
    ("start", "notch", "thrower"), [("H1.5", "L0.5", ANA), ("H1.5", "J0.5", BEA), ("I1", "L0.5", BEA)]
)
def test_su_28_a_kick_from_behind_halfway_into_the_last_five_columns_keeps_the_throw(start, notch, thrower):
    match = game({10: start}, ball=10).do("kick")
    assert ("your Oppo" in match.preview(f"to:{notch}")) == (thrower == ANA)
    assert match.rolling(10).do(f"to:{notch}").asked == (thrower, "oppo")


@pytest.mark.parametrize(("played_last", "turns"), [(BEA, 2), (ANA, 1)])
def test_su_10_su_29_a_kick_at_goal_uses_up_the_kickers_turn_if_that_came_next(played_last, turns):
    match = game(ball="M5", stage=Stage.PENALTY, played_last=played_last).rolling(10).do("goal", "shoot")
    assert (match.points, match.asked, match.state.turn) == ((3, 0), (BEA, "activation"), turns)


def test_su_10_a_tap_out_of_turn_waits_for_the_other_armys():
    match = game(ball="I5", stage=Stage.PENALTY, played_last=ANA)
    assert match.preview("tap").endswith("the next turn is theirs.")
    assert (match.do("tap").carrier, match.asked) == (None, (BEA, "activation"))
    assert match.do("activate:3", "end-turn").carrier == (ANA, 9)


@pytest.mark.parametrize("stage", [Stage.SCRUM, Stage.OPPO])
def test_su_10_a_ball_won_out_of_turn_is_safe_until_the_winners_turn_and_then_its_nines(stage):
    match = game({9: "H4.5"}, {6: "J4.5"}, ball="I5", stage=stage, played_last=ANA).rolling(10, 10).no_cards()
    assert match.do("activate:3", "move:6").why_not("H4.5")[1] == "SU-26"
    assert match.do("to:I5").why_not("pick-up") == (
        "They have won the ball, and keep it safe until their turn",
        "SU-10",
    )
    assert (match.do("end-turn").asked, match.carrier, match.fallen) == ((ANA, "activation"), (ANA, 9), set())


def test_su_25_the_losers_who_stood_in_a_custodio_fall_and_miss_their_next_turn():
    match = ruck({9: "I5"}, {2: "I5", 3: "J4.5"}).rolling(10, 10).no_cards()
    assert match.fallen == {(ANA, 12), (BEA, 1), (BEA, 2)}
    match.do("activate:3").hand_over()
    assert [match.offers(f"move:{number}") for number in (1, 2, 3)] == [True, False, True]
    assert match.do("end-turn").fallen == set()


def test_su_25_the_ball_goes_to_a_standing_soldier_within_two_hexes_level_or_behind():
    match = ruck({1: "I7", 2: "G5", 3: "J4.5", 4: "F4.5"}).rolling(12, 8).no_cards()
    assert match.options == ["hand:1", "hand:2"]
    assert match.do("hand:2").carrier == (ANA, 2)


def test_su_25_with_nobody_near_the_ball_lies_loose():
    match = ruck().rolling(12, 8).no_cards()
    assert (match.carrier, match.ball, match.position.ruck, match.asked) == (None, "I5", False, (ANA, "activation"))


def test_su_25_a_ruck_made_in_mid_turn_waits_for_the_attackers_next():
    match = game({12: "I5", 1: "I5"}, {1: "I5", 2: "J4.5"}, ball=12).do("move:12", "to:K5", "go-down")
    assert match.why_not("pick-up") == ("The ball stays in the Custodio until that is decided", "SU-25")
    match.hand_over().do("move:2", "to:I5", "end-turn")
    assert (match.asked, match.preview()[:14]) == ((ANA, "ruck"), "Ana +6, Bea +2")


def test_su_26_while_a_ruck_stands_a_soldier_steps_ahead_of_it_only_going_back():
    match = game({12: "I5", 6: "H4.5", 7: "L4.5"}, {1: "I5"}, ball=12).do("move:12", "to:K5", "go-down", "move:6")
    assert (match.offers("to:I4"), match.offers("to:J4.5"), match.why_not("J4.5")[1]) == (True, False, "SU-26")
    match.do("to:I4", "move:7")
    assert [match.offers(f"to:{hex}") for hex in ("K5", "I5", "L5.5", "M5")] == [True, True, False, False]


def test_su_26_defenders_ahead_of_the_ruck_neither_tackle_nor_catch_that_turn():
    match = ruck({10: "G5"}, {2: "G5", 3: "H4.5"}).rolling(12, 8).no_cards().do("activate:3", "move:10", "to:G6")
    assert match.carrier == (ANA, 10)
    match.rolling(10).do("kick", "to:H4.5")
    assert (match.carrier, match.ball) == (None, "H4.5")
    assert match.hand_over().do("move:2", "to:H4.5").offers("pick-up")


@pytest.mark.parametrize(("theirs", "winner"), [(12, ANA), (13, BEA)])
def test_su_27_the_army_awarded_a_scrum_adds_four_and_the_winners_nine_has_the_ball(theirs, winner):
    match = scrum().rolling(8, theirs).no_cards()
    assert (match.position.attacker, match.asked) == (winner, (ANA, "activation"))
    assert (match if winner == ANA else match.do("activate:3", "end-turn")).carrier == (winner, 9)


def test_su_16_in_a_contest_favour_wins_whatever_the_totals():
    match = scrum().rolling(15, 16).no_cards().do("activate:3").hand_over()
    assert (match.carrier, match.position.activations) == ((BEA, 9), 4)


def test_su_16_the_same_omen_on_both_sides_is_rolled_again():
    match = scrum().rolling(5, 5, 10, 10).no_cards()
    assert (match.told("both roll again"), match.asked) == (True, (ANA, "activation"))


def test_su_16_disgrace_in_a_ruck_concedes_a_penalty():
    match = ruck(dict.fromkeys((1, 2, 3), "I5")).rolling(5, 6).no_cards()
    assert (match.asked, match.ball, match.fallen) == ((BEA, "penalty"), "I5", set())


@pytest.mark.parametrize(("theirs", "winner"), [(10, BEA), (11, ANA)])
def test_su_28_touch_is_the_other_armys_oppo_in_that_column_with_two_added(theirs, winner):
    match = game({10: "I2"}, ball=10).rolling(10).do("kick", "to:L0.5")
    assert (match.asked, match.ball) == ((BEA, "oppo"), "L1.5")
    assert match.rolling(8, theirs).no_cards().position.attacker == winner


def test_su_29_a_penalty_offers_a_kick_at_goal_only_within_five_columns():
    assert penalty("L4.5").options == ["goal", "touch", "scrum", "tap"]
    assert penalty("K5").options == ["touch", "scrum", "tap"]


def test_su_29_a_penalty_to_touch_keeps_the_throw():
    match = penalty("I2").do("touch")
    assert match.options == ["to:J0.5", "to:L0.5", "to:N0.5"]
    assert (match.do("to:N0.5").asked, match.ball) == ((ANA, "oppo"), "M2")


def test_su_29_a_penalty_may_be_a_scrum_or_a_tap():
    assert penalty("I5").do("scrum").asked == (ANA, "scrum")
    match = penalty("I5").do("tap")
    assert (match.carrier, match.asked, match.at(ANA, 1)) == ((ANA, 9), (ANA, "activation"), "H1.5")


def test_su_31_a_scrum_puts_both_armies_in_formation():
    match = game({1: "I3"}, ball="I3").rolling(6).do("pick-up")
    backs = (11, 13, 10, 12, 14, 15)
    assert {match.at(ANA, number) for number in range(1, 10)} == {"H3.5"}
    assert {match.at(BEA, number) for number in range(1, 10)} == {"J3.5"}
    assert [match.at(ANA, number) for number in backs] == ["G1", "G3", "G5", "G7", "G9", "E5"]
    assert [match.at(BEA, number) for number in backs] == ["K9", "K7", "K5", "K3", "K1", "M5"]


def test_su_31_the_mark_stays_within_e_to_m_and_the_fifteen_within_the_in_goal():
    match = game({1: "B4.5"}, ball="B4.5").rolling(6).do("pick-up")
    assert (match.ball, match.at(ANA, 1), match.at(ANA, 10), match.at(ANA, 15)) == ("E5", "D4.5", "C5", "A5")


def test_su_22_a_tackle_on_the_way_ends_the_move():
    match = game({11: "I1"}, {1: "J1.5", 2: "J2.5", 3: "J3.5"}, ball=11).do("move:11", "to:K1", "go-down")
    assert (match.at(ANA, 11), match.position.mover, match.position.steps) == ("J1.5", None, 0)
    assert match.told("Ana's 11 is tackled at J1 by Bea's 1.")


def test_su_22_a_carrier_may_stop_in_a_defenders_hex():
    match = game({12: "I5"}, {1: "J4.5"}, ball=12).do("move:12", "to:J4.5")
    assert (match.asked, match.carrier, match.position.steps) == ((ANA, "play"), (ANA, 12), 2)


def test_su_25_the_dice_of_a_contest_stay_on_the_table_with_their_bonuses():
    match = scrum().rolling(8, 9).no_cards()
    assert [(sum(roll.dice), roll.total) for roll in match.state.rolls] == [(8, 12), (9, 9)]


def test_su_25_a_ball_left_loose_by_a_ruck_is_picked_up_from_the_ground():
    match = ruck({11: "E5"}).rolling(12, 8).no_cards().do("activate:3", "move:11", "to:I5")
    assert "needs 7" in match.preview("pick-up")


def test_su_29_a_penalty_taken_as_a_scrum_keeps_the_packs_together_and_the_advantage():
    match = penalty("I5").do("scrum")
    assert (match.at(ANA, 1), match.at(ANA, 8), match.preview()[:14]) == ("H4.5", "H4.5", "Ana +4, Bea +0")


def test_su_31_on_a_long_column_the_spread_forwards_leave_the_middle_hex_to_the_nine():
    match = penalty("J4.5").do("tap")
    assert [match.at(ANA, number) for number in range(1, 10)] == [f"I{row}" for row in (1, 2, 3, 4, 6, 7, 8, 9, 5)]
