"""SU-30: kick-offs and drop-outs."""

import pytest

from tests.supremacy.pitch import ANA, BEA, game, new_game, soldier


def anas_kick_off():
    match = game(bea={11: "C5"}, ball=11, active=BEA).do("move:11", "to:A5").rolling(10).do("shoot")
    return match.do("activate:3")


def test_su_30_a_half_opens_with_the_kickers_turn_and_accurate_on_the_centre_spot():
    for kicker, match in {match.state.first_kicker: match for match in map(new_game, range(6))}.items():
        assert (match.carrier, match.ball, match.asked) == ((kicker, 10), "I5", (kicker, "activation"))
        assert (match.do("activate:3").asked, match.decision.passing) == ((kicker, "restart"), None)


def test_su_30_it_goes_three_columns_at_least_and_five_hexes_at_most_and_stays_on_the_pitch():
    match = anas_kick_off()
    assert {option[3] for option in match.options} == set("LMN")
    assert [match.why_not(hex)[1] for hex in ("K5", "O5", "N1.5", "L0.5")] == ["SU-30"] * 4


def test_su_30_su_31_the_kickers_forwards_are_level_and_the_receivers_wait_in_groups():
    match = anas_kick_off()
    assert [match.at(ANA, number) for number in range(1, 9)] == [f"I{row}" for row in (1, 2, 3, 4, 6, 7, 8, 9)]
    assert {match.at(ANA, number)[0] for number in (9, 11, 12, 13, 14)} == {"H"}
    assert sorted(match.at(BEA, number) for number in range(1, 10)) == ["L2.5"] * 3 + ["L5.5"] * 3 + ["L7.5"] * 3
    assert [match.at(BEA, number)[0] for number in range(10, 16)] == list("NNNNNP")


def test_su_30_a_kick_at_a_group_is_caught_and_chased_or_else_knocked_on():
    match = anas_kick_off()
    assert match.preview("to:L7.5").endswith("Their 6 would catch 74%.")
    match.rolling(10, 9).do("to:L7.5", "move:8", "to:L7.5", "end-turn")
    assert match.asked == (BEA, "tackle")
    assert anas_kick_off().rolling(10, 8).do("to:L7.5").asked == (ANA, "scrum")


@pytest.mark.parametrize(("natural", "dropped"), [(13, False), (12, True)])
def test_su_30_a_kick_between_the_groups_can_be_won_back(natural, dropped):
    match = anas_kick_off().rolling(10, natural).do("to:L1.5", "move:11", "to:L1.5", "pick-up").no_cards()
    assert match.told("needing 15") and match.told("Knock-on") == dropped


def test_su_30_it_is_kicked_once_and_nobody_is_ahead_of_the_kicker():
    match = anas_kick_off().rolling(10).do("to:M4")
    assert (match.asked, match.ball, match.carrier) == ((ANA, "play"), "M4", None)
    assert all(match.decision.objection(soldier(ANA, number)) is None for number in range(1, 16))


def test_su_30_a_dead_ball_is_dropped_out_from_four_columns():
    kicks = (game({12: "M5"}, ball=12).rolling(6, then).do("kick", "to:Q5") for then in range(4, 18))
    match = next(match for match in kicks if match.told("The ball goes dead."))
    assert (match.carrier, match.ball, match.do("activate:3").asked) == ((BEA, 10), "M5", (BEA, "restart"))
    assert {option[3] for option in match.options} == set("JIH")


def test_su_30_an_army_that_kicks_the_ball_dead_at_its_own_end_concedes_a_scrum():
    kicks = (game({12: "A1"}, ball=12).rolling(6, then).do("kick", "to:B0.5") for then in range(4, 18))
    assert next(match for match in kicks if match.told("The ball goes dead.")).asked == (BEA, "scrum")
