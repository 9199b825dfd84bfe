"""Each scenario is written for the army that runs towards Q, and played by both, with the pitch turned for Bea."""

import pytest

from tabletop.games.supremacy.board.pitch import HEX_BY_ID, id_of
from tabletop.games.supremacy.board.stages import Stage
from tests.scenario import NAMES
from tests.supremacy.pitch import ANA, BEA, game


class Army:
    def __init__(self, seat):
        self.seat, self.other = seat, 1 - seat
        self.name, self.others_name = NAMES[seat], NAMES[1 - seat]

    def hex(self, name):
        return id_of(HEX_BY_ID["A1"] + HEX_BY_ID["Q9"] - HEX_BY_ID[name]) if self.seat == BEA else name

    def to(self, name):
        return f"to:{self.hex(name)}"

    def pair(self, ours, theirs):
        """In the order of the seats."""
        return (theirs, ours) if self.seat == BEA else (ours, theirs)

    def game(self, ours=(), theirs=(), *, ball, hand=(), their_hand=(), **fields):
        places = ({number: self.hex(name) for number, name in dict(side).items()} for side in self.pair(ours, theirs))
        ball = self.hex(ball) if isinstance(ball, str) else ball
        return game(*places, ball=ball, active=self.seat, hands=self.pair(hand, their_hand), **fields)

    def ruck(self, ours=(), theirs=(), **fields):
        match = self.game({12: "I5", **dict(ours)}, {1: "I5", **dict(theirs)}, ball=12, stage=Stage.TURN, **fields)
        return match.tackled_by(1)


@pytest.fixture(params=[ANA, BEA])
def us(request):
    return Army(request.param)


def test_su_1_whoever_is_one_point_ahead_at_full_time_wins(us):
    match = us.game({9: "I5"}, ball=9, half=2, deck=0, late_turns=10)
    match.state.sides[us.other].points, match.state.sides[us.seat].points = 5, 6
    assert match.do("end-turn").state.outcome.winners == (us.seat,)


def test_su_6_su_7_a_glory_and_its_reward_and_the_other_army_kicks_off(us):
    match = us.game({11: "O3"}, ball=11).do("move:11", us.to("Q3"))
    assert (match.points, match.asked) == (us.pair(5, 0), (us.seat, "place-reward"))
    assert (match.ball, match.at(us.seat, 10), match.carrier) == (us.hex("L3.5"), us.hex("L3.5"), None)
    match.rolling(12).do("shoot")
    assert (match.points, match.carrier) == (us.pair(7, 0), (us.other, 10))
    assert match.told(f"{us.others_name} lines up to kick off.")


def test_su_6_a_run_may_go_along_the_in_goal_only_without_the_ball(us):
    match = us.game({11: "Q5", 9: "I5"}, ball=9).do("move:11", us.to("Q1"))
    assert (match.at(us.seat, 11), match.points) == (us.hex("Q1"), (0, 0))


def test_su_6_a_carrier_does_not_cross_the_in_goal_to_get_round_a_defender(us):
    match = us.game({11: "P1.5"}, {1: "P2.5", 2: "O2", 3: "O1"}, ball=11).do("move:11", us.to("P3.5"))
    assert (match.asked, match.points) == ((us.seat, "tackle"), (0, 0))


def test_su_6_the_last_column_before_the_line_is_no_glory(us):
    assert us.game({11: "O5"}, ball=11).do("move:11", us.to("P4.5")).points == (0, 0)


def test_su_8_a_penalty_goal_adds_three_to_the_score(us):
    match = us.game(ball="M5", stage=Stage.PENALTY)
    match.state.sides[us.seat].points = 5
    assert match.rolling(12).do("goal", "shoot").points == us.pair(8, 0)


def test_su_10_the_turn_passes_to_the_other_army(us):
    match = us.game({9: "I5"}, ball=9).do("end-turn")
    assert (match.asked, match.state.turn, match.told(f"{us.others_name}'s turn")) == (
        (us.other, "activation"),
        1,
        True,
    )


def test_su_13_a_runner_is_offered_the_front_column_first(us):
    assert us.game({1: "I5"}, ball=1).do("move:1").options[0][3] == us.hex("K5")[0]


def test_su_17_each_opponent_in_the_hex_makes_a_pass_harder_and_a_knock_on_is_their_scrum(us):
    match = us.game({1: "I5", 2: "I6"}, {1: "I6", 2: "I6"}, ball=1).rolling(7).do("pass-ball", "receive:2")
    assert match.told("= 7, needing 8. It fails.")
    assert match.told(f"Knock-on at {us.hex('I6')}. Scrum to {us.others_name}.")
    assert (match.asked, match.position.attacker) == ((us.other, "scrum"), us.other)


def test_su_18_a_kick_is_offered_the_nearest_column_first(us):
    assert us.game({10: "I5"}, ball=10).do("kick").options[0][3] == us.hex("J4.5")[0]


def test_su_19_the_opponent_who_catches_a_kick_attacks(us):
    match = us.game({10: "I5"}, {15: "M5"}, ball=10).rolling(10, 10).do("kick", us.to("M5"))
    assert (match.carrier, match.position.attacker, match.position.kicked) == ((us.other, 15), us.other, False)
    assert [match.why_not(action)[1] for action in ("pass-ball", "kick", "pick-up")] == ["SU-17", "SU-18", "SU-19"]


def test_su_24_a_tackle_in_your_own_in_goal_is_their_scrum_but_one_column_out_is_a_ruck(us):
    assert us.game({15: "A3"}, {1: "A3"}, ball=15, stage=Stage.TURN).do("go-down").asked == (us.other, "scrum")
    assert us.game({15: "B3.5"}, {1: "B3.5"}, ball=15, stage=Stage.TURN).do("go-down").asked == (us.seat, "ruck")


@pytest.mark.parametrize(("theirs", "kept"), [(10, True), (14, False)])
def test_su_25_both_armies_ruckers_count_and_the_winner_attacks(us, theirs, kept):
    match = us.ruck({2: "I5"}, {8: "I5"}).do("go-down")
    assert (match.asked, match.do("no-card").asked) == ((us.seat, "ruck"), (us.other, "ruck"))
    match.rolling(10, theirs).do("no-card")
    assert match.told("+6 = 16.") and match.told(f"+4 = {theirs + 4}.")
    assert match.position.attacker == (us.seat if kept else us.other)
    assert [(roll.army, roll.success) for roll in match.state.rolls] == [(us.seat, kept), (us.other, not kept)]


@pytest.mark.parametrize(
    ("start", "count", "end"),
    [("I3", 1, "I3"), ("I3", 2, "H2.5"), ("I3", 3, "G2"), ("J5.5", 3, "H6.5"), ("I5", 2, "H4.5")],
)
def test_su_24_each_tackler_after_the_first_drives_everyone_a_hex_back_and_outwards(us, start, count, end):
    match = us.game({12: start, 6: start}, dict.fromkeys((1, 2, 3, 4), start), ball=12, stage=Stage.TURN)
    assert match.asked == (us.other, "tacklers")
    match.do(f"tacklers:{count}", "go-down")
    assert {match.ball, match.at(us.seat, 12), match.at(us.seat, 6), match.at(us.other, 4)} == {us.hex(end)}
    assert match.fallen == {(us.seat, 12), *((us.other, number) for number in range(1, count + 1))}


def test_su_26_only_the_losers_who_are_ahead_of_the_ruck_are_offside(us):
    match = us.ruck({9: "I6", 11: "K5"}, {2: "H4.5", 3: "I7", 4: "J4.5"}).rolling(12, 8).no_cards()
    assert match.position.offside == (15 * us.other + 1,)


@pytest.mark.parametrize(("ours", "theirs"), [(10, 5), (5, 10)])
def test_su_16_whichever_army_is_in_disgrace_concedes_the_penalty(us, ours, theirs):
    match = us.game(ball="I5", stage=Stage.SCRUM).rolling(ours, theirs).no_cards()
    winner, loser = (us.seat, us.other) if theirs == 5 else (us.other, us.seat)
    assert match.told(f"{NAMES[loser]} is in Disgrace. Penalty to {NAMES[winner]}.")
    assert (match.asked, match.told(f"Disgrace of the gods on {NAMES[loser]}.")) == ((winner, "penalty"), True)


@pytest.mark.parametrize(("start", "notch", "mark"), [("A2", "B0.5", "E1"), ("N7.5", "P9.5", "M9")])
def test_su_28_touch_in_the_first_or_last_short_column_is_their_oppo(us, start, notch, mark):
    match = us.game({10: start}, ball=10).rolling(10).do("kick", us.to(notch))
    assert (match.asked, match.ball) == ((us.other, "oppo"), us.hex(mark))


def test_su_30_a_kick_that_strays_out_of_the_in_goal_is_dead_and_never_in_touch(us):
    kicks = [us.game({12: "M1"}, ball=12).rolling(6, then).do("kick", us.to("Q1")) for then in range(3, 19)]
    dead = [match for match in kicks if match.told("The ball goes dead.")]
    assert {(match.carrier, match.told("lines up to drop out")) for match in dead} == {((us.other, 10), True)}
    assert len(dead) > len([match for match in kicks if match.told("in touch")])


def test_su_30_a_missed_penalty_is_dropped_out_and_a_missed_reward_is_kicked_off(us):
    match = us.game(ball="L1.5", stage=Stage.PENALTY).rolling(6).do("goal", "shoot")
    assert (match.told(f"{us.others_name} lines up to drop out"), match.ball) == (True, us.hex("M5"))
    match = us.game({11: "O1"}, ball=11).do("move:11", us.to("Q1")).rolling(6).do("shoot")
    assert (match.told(f"{us.others_name} lines up to kick off"), match.ball) == (True, "I5")


def test_su_31_the_formation_is_the_same_at_the_far_end(us):
    match = us.game({1: "P1.5"}, ball="P1.5").rolling(6).do("pick-up")
    assert match.ball == us.hex("M2")
    assert [match.at(us.seat, number) for number in (1, 11, 15)] == [*map(us.hex, ("L2.5", "K1", "I5"))]
    assert [match.at(us.other, number) for number in (1, 11, 15)] == [*map(us.hex, ("N2.5", "O9", "Q5"))]


def test_su_34_disarray_and_war_cry_hinder_only_the_other_army(us):
    match = us.game({12: "I5"}, ball=12, their_hand=["disarray", "war-cry"]).hand_over()
    match.do("play:disarray", "play:war-cry", "end-turn", "activate:4")
    assert match.told(f"{us.name} plays the 4, which gives 2 activations this turn.")
    assert match.rolling(10).do("kick", us.to("K5")).told("] = 10, needing 9")


def test_su_34_a_pincer_is_the_defenders(us):
    match = us.game({12: "I5"}, {1: "I5", 2: "I5"}, ball=12, their_hand=["pincer"]).hand_over()
    assert match.do("play:pincer", "end-turn", "tacklers:2").fallen == {(us.seat, 12), (us.other, 1), (us.other, 2)}
