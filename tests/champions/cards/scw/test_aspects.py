"""The aspect and basic cards that come with Scarlet Witch."""

import pytest

from tests.champions.positions import CASH, CONFUSED, FILLER, STUNNED, Fight, solo

CAROL = "01010a"


def test_speed_readies_after_one_thwart_a_round():
    game = solo(threat=5).having("Speed")
    game.turn("Speed", game.main, "Speed", "Speed", game.main)
    assert (game.main.threat, game.the("Speed").damage, game.offers("Speed")) == (1, 2, False)


@pytest.mark.parametrize(("top", "damage"), [("Charge", 2), ("Advance", 0)])
def test_wiccan(top, damage):
    game = solo(threat=5).having("Wiccan").encounters(top)
    assert (game.turn("Wiccan", game.main, "Wiccan").villain.damage, game.main.threat) == (damage, 4)


def test_mc_123_crisis_averted_ignores_a_crisis_only_if_paid_with_mental():
    assert solo(threat=6).holding("Crisis Averted", *CASH).turn("Crisis Averted").main.threat == 0
    game = solo(threat=6).having("Crowd Control").holding("Crisis Averted", *CASH).turn()
    assert game.rule_against("Crisis Averted") == "MC-27"
    game = solo(threat=6).having("Crowd Control").holding("Crisis Averted", "Genius", *CASH).turn("Crisis Averted")
    assert game.main.threat == 0


@pytest.mark.parametrize(("paying", "left"), [("Genius", 1), ("Energy", 3)])
def test_multitasking(paying, left):
    game = solo(threat=5).holding("Multitasking", paying)
    scare = game.put("Bomb Scare", threat=3)
    assert (game.turn("Multitasking", game.main).main.threat, scare.threat) == (3, left)


def test_swift_retribution_lets_the_villain_scheme_first():
    game = solo().holding("Swift Retribution", "Genius").encounters("Charge").turn("Swift Retribution")
    assert (game.main.threat, game.villain.damage) == (3, 4)
    game = solo().holding("Swift Retribution", "Genius").where("me", statuses=[STUNNED]).turn("Swift Retribution")
    assert (game.main.threat, game.villain.damage) == (0, 0)


@pytest.mark.parametrize(("threat", "offered"), [(2, True), (3, False)])
def test_turn_the_tide_follows_a_thwart_that_clears_a_scheme(threat, offered):
    game = solo(threat=threat).holding("Turn the Tide")
    assert (game.turn(CAROL, game.main).decision.kind == "offer") == offered
    assert not offered or game.go("Turn the Tide").villain.damage == 3


def test_spiritual_meditation_is_for_mystics():
    assert solo().holding("Spiritual Meditation").turn().rule_against("Spiritual Meditation") == "MC-135"
    game = Fight("scarlet-witch").alter_ego().holding("Spiritual Meditation").deck("Genius")
    assert game.turn("Spiritual Meditation", "Genius").hand() == [FILLER]


@pytest.mark.parametrize("stage", [1, 2])
def test_browbeat_adds_the_stage_number(stage):
    assert solo(stage=stage).holding("Browbeat", "Genius").turn("Browbeat").villain.damage == 2 + stage
    assert Fight("ms-marvel").holding("Browbeat", "Genius").turn().rule_against("Browbeat") == "MC-135"


def test_last_stand():
    game = solo().having("Speed").holding("Last Stand").turn("Speed", "Rhino", "Last Stand")
    assert (game.villain.damage, game.discards()) == (4, ["Last Stand", "Speed"])


def test_bait_and_switch_lets_the_villain_attack_first():
    game = solo(threat=5).holding("Bait and Switch", "Genius").turn("Bait and Switch", "pass")
    assert (game.me.damage, game.main.threat) == (2, 1)
    game = solo(threat=5).holding("Bait and Switch", "Genius").where("me", statuses=[CONFUSED]).turn("Bait and Switch")
    assert (game.me.damage, game.main.threat) == (0, 5)


def test_recuperation_heals_your_recovery():
    game = solo().alter_ego().having("Down Time").holding("Recuperation", "Genius").where("me", damage=8)
    assert (game.turn("Recuperation").me.damage, game.me.exhausted) == (2, False)
