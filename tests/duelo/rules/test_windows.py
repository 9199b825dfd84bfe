"""Who has the word, what they are offered, and when the table may pass for them: DU-16 to DU-18."""

import pytest

from tabletop.games.duelo.game import RULES
from tests.duelo.duel import ANA, BEA, duel
from tests.scenario import say


def at(stage, seat, **position):
    """The window of `stage` in which `seat` has the word, in Ana's turn."""
    if stage != "block":
        return duel(stage, **position).pass_to(stage, seat)
    return duel(anas="5-cups", **position).attack("5-cups").do("pass").pass_to(stage, seat)


def test_du18_by_default_the_other_player_stops_only_when_attacked():
    assert {stop for stop, is_set in RULES.stops.items() if not is_set} == {
        "their-draw",
        "their-summon",
        "their-combat",
        "their-reinforce",
    }


@pytest.mark.parametrize(
    ("stage", "seat", "stop", "rule", "passing"),
    [
        ("draw", ANA, "my-draw", "DU-18", "On to Summon"),
        ("summon", ANA, "my-summon", "DU-9", "On to Combat"),
        ("combat", ANA, "my-combat", "DU-18", "On to the attack"),
        ("reinforce", ANA, "my-reinforce", "DU-16", "End the turn"),
        ("block", ANA, "my-block", "DU-18", "Pass"),
        ("draw", BEA, "their-draw", "DU-18", "Pass"),
        ("summon", BEA, "their-summon", "DU-18", "Pass"),
        ("block", BEA, "their-block", "DU-18", "Pass"),
    ],
)
def test_du18_each_window_has_its_stop_its_rule_and_its_way_on(stage, seat, stop, rule, passing):
    decision = at(stage, seat).decision
    assert (decision.pacing.stop, decision.rule, say(decision.passing.label)) == (stop, rule, passing)
    assert decision.pacing.attacked == (stop == "their-block")
    assert decision.pacing.needs_hand == (stop in ("my-draw", "my-summon", "my-combat"))


@pytest.mark.parametrize(
    ("stage", "kind"),
    [("draw", "DRAW"), ("summon", "UPGRADE"), ("combat", "COMBAT"), ("block", "UPGRADE"), ("reinforce", "GRAVEYARD")],
)
def test_du18_the_phase_picks_the_effect_unless_any_may_be_chosen(stage, kind):
    assert f"({kind})" in say(at(stage, BEA).decision.prompt)
    assert "(any effect)" in say(at(stage, BEA, any_effect=True).decision.prompt)


def test_du9_the_prompt_offers_a_summon_until_it_is_made():
    game = duel(ana="7-swords 2-swords")
    assert say(game.decision.prompt).startswith("Summon a number card")
    assert say(game.do("summon", "pay").decision.prompt).startswith("Play a special card")


@pytest.mark.parametrize(
    ("stage", "seat", "position"),
    [
        ("combat", BEA, {}),
        ("summon", BEA, {"bea": "2-cups 3-cups"}),
        ("summon", ANA, {"ana": "2-cups"}),
        ("reinforce", BEA, {"bea": "2-cups"}),
        ("draw", ANA, {"ana": "2-cups", "rest": "bea"}),
    ],
)
def test_du18_a_window_is_idle_when_anyone_can_see_that_nothing_can_be_played(stage, seat, position):
    assert at(stage, seat, **position).decision.pacing.idle


@pytest.mark.parametrize(
    ("stage", "seat", "position"),
    [
        ("combat", BEA, {"bea": "2-cups"}),
        ("draw", BEA, {"bea": "2-cups"}),
        ("summon", BEA, {"bea": "2-cups", "anas": "3-cups"}),
        ("summon", BEA, {"bea": "2-cups", "any_effect": True}),
        ("summon", ANA, {"ana": "2-cups 3-coins"}),
        ("reinforce", BEA, {"bea": "2-cups", "graveyard": "3-cups"}),
    ],
)
def test_du4_a_hand_that_cannot_play_is_still_asked_if_another_of_its_size_could(stage, seat, position):
    game = at(stage, seat, **position)
    assert (game.options, game.decision.pacing.idle) == (["pass"], False)


@pytest.mark.parametrize(
    ("position", "idle", "prompt"),
    [
        ({}, True, "Nothing can block"),
        ({"bea": "2-cups"}, False, "Nothing can block"),
        ({"beas": "2-cups"}, False, "Choose blockers"),
    ],
)
def test_du18_the_defender_is_asked_if_they_have_a_blocker_or_a_hand(position, idle, prompt):
    decision = duel(anas="5-cups", **position).attack("5-cups").decision
    assert (decision.seat, decision.pacing.attacked, decision.pacing.idle) == (BEA, True, idle)
    assert say(decision.prompt).startswith(prompt)


def test_the_summon_and_the_attack_can_be_chosen_ahead_of_their_phases():
    def ahead():
        return [(option.id.partition(".")[0], option.secret) for option in game.decision.pacing.ahead()]

    game = duel("draw", ana="7-swords 12-swords 3-cups", anas="2-cups")
    assert ahead() == [("summon:7-swords", True), ("attack:2-cups", False)]
    assert [game.decision.objection(game.id(face)) for face in ("7-swords", "2-cups")] == [None, None]
    game.pass_to("combat")
    assert ahead() == [("attack:2-cups", False)]
    assert game.do("pass").decision.pacing.ahead is None


def test_du4_what_comes_from_the_hand_is_secret_and_can_be_backed_out_of():
    game = duel(ana="7-swords 12-swords", anas="2-cups")
    assert [option.secret for option in game.decision.options] == [True, True, False]
    decision = game.do("summon").decision
    assert (decision.secret, decision.follows, decision.sealed) == (True, True, False)


def test_du18_a_play_after_one_pass_needs_two_more():
    game = duel("combat", bea="1-cups").do("pass", "ace", "pass")
    assert (game.state.stage, game.decision.seat) == ("combat", ANA)
