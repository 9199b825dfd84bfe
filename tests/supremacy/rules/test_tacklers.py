"""SU-24: how many tackle, and what it gains and costs."""

import re

import pytest

from tabletop.games.supremacy.board.stages import Stage
from tests.supremacy.pitch import ANA, BEA, game, ruck

COST = "; the tacklers miss a turn"


def caught(hex, defenders=(1, 2, 3), ana=(), **position):
    return game({12: hex, **dict(ana)}, dict.fromkeys(defenders, hex), ball=12, stage=Stage.TURN, **position)


def test_su_24_the_defender_is_asked_only_if_several_could_tackle():
    assert (caught("I5").asked, caught("I5").options) == ((BEA, "tacklers"), ["tacklers:1", "tacklers:2", "tacklers:3"])
    assert caught("I5", [1]).asked == (ANA, "tackle")


def test_su_22_su_24_the_defender_chooses_in_the_middle_of_the_attackers_turn_too():
    match = game({12: "I5"}, {1: "I5", 2: "I5"}, ball=12).do("move:12", "to:K5")
    assert match.asked == (BEA, "tacklers")
    assert (match.do("tacklers:2", "go-down").ball, match.asked) == ("H4.5", (ANA, "play"))


@pytest.mark.parametrize(
    ("count", "where", "bonus"),
    [(1, "Down at I3", 4), (2, f"Driven back to H2{COST}", 2), (3, f"Driven back to G2{COST}", 0)],
)
def test_su_24_more_tacklers_gain_ground_and_leave_fewer_for_the_custodio(count, where, bonus):
    match = caught("I3")
    shown = match.preview(f"tacklers:{count}")
    assert shown.startswith(f"{where}. In the Custodio, Ana +4, Bea +{bonus}:")
    assert match.do(f"tacklers:{count}").preview("go-down") == shown
    assert shown.endswith(match.do("go-down").preview())


def test_su_24_the_choices_are_summed_up_with_the_question():
    summary = r"With 1: at I2, you win it \d+%. With 2: at H1, you win it \d+%. With 3: at G1, .* Several miss a turn."
    assert re.fullmatch(summary, caught("I2").preview())
    assert "With 2: your set piece." in caught("I1").preview()


def test_su_24_those_who_stand_where_it_is_driven_join_the_custodio():
    assert "Ana +6, Bea +2" in caught("I3", ana={6: "H2.5"}).preview("tacklers:2")


@pytest.mark.parametrize(("count", "down"), [(1, set()), (2, {(BEA, 1), (BEA, 2)})])
def test_su_24_several_tacklers_miss_their_next_turn_and_one_alone_does_not(count, down):
    match = caught("I5", range(1, count + 1)).tackled_by(count).rolling(10, 10).no_cards().do("activate:3").hand_over()
    assert (match.fallen, match.offers("move:1")) == (down, not down)
    assert match.do("end-turn").fallen == set()


def test_su_24_no_tackle_drives_more_than_two_hexes():
    assert caught("I3", range(1, 6)).do("tacklers:5", "go-down").ball == "G2"


def test_su_24_domine_is_the_last_to_go_in():
    assert caught("I5", (8, 9, 10)).do("tacklers:2", "go-down").fallen == {(ANA, 12), (BEA, 9), (BEA, 10)}


@pytest.mark.parametrize(
    ("hex", "shown", "piece", "mark"), [("I1", "Driven into touch", "oppo", "H1.5"), ("B4.5", "in-goal", "scrum", "E4")]
)
def test_su_24_a_carrier_driven_into_touch_or_its_in_goal_gives_the_tacklers_the_ball(hex, shown, piece, mark):
    match = caught(hex)
    assert shown in match.preview("tacklers:3")
    assert (match.do("tacklers:3", "go-down").asked, match.ball) == ((BEA, piece), mark)


@pytest.mark.parametrize(("count", "target"), [(1, 12), (2, 14), (3, 16)])
def test_su_24_each_tackler_after_the_first_makes_a_sidestep_need_two_more(count, target):
    match = ruck(bea={2: "I5", 3: "I5"}, tacklers=count, hands=[["blitz"], []])
    assert f"needs {target}" in match.preview("use:sidestep")
    assert match.rolling(target - 2).do("use:sidestep", "pay:blitz").fallen == set()


def test_su_24_an_offload_leaves_all_the_tacklers_down_and_drives_nobody_back():
    match = ruck({13: "I6"}, {2: "I5"}, tacklers=2, hands=[["offload"], []]).do("play:offload", "offload:13")
    assert (match.carrier, match.at(ANA, 12), match.fallen) == ((ANA, 13), "I5", {(ANA, 12), (BEA, 1), (BEA, 2)})
