"""Quicksilver has 9 hit points, and THW, ATK and DEF of 1."""

import pytest

from tabletop.games.champions.parts.pieces import Lasting
from tabletop.games.champions.terms import Until
from tests.champions.positions import CASH, FILLER, STUNNED, TOUGH, Fight, pair, solo

HIM, PIETRO, WANDA = "14001a", "14001b", "14002"


def runner(*mates, **options):
    return Fight("quicksilver", *mates, **options)


def test_super_speed_readies_him_once_a_phase_and_friction_resistance_with_him():
    game = runner(threat=3).having("Hyper Perception", "Reinforced Sinew").holding("Haymaker", "Always Be Running")
    friction = game.put("Friction Resistance", exhausted=True)
    game.turn(HIM, "Rhino", HIM, friction, HIM, game.main)
    assert (game.villain.damage, game.main.threat, game.me.exhausted, friction.exhausted) == (2, 1, True, False)
    game.go("Always Be Running", friction)
    assert (game.me.exhausted, game.hand(), friction.exhausted) == (False, ["Haymaker"], False)


def test_super_speed_follows_a_basic_defence_and_no_other():
    game = runner().having("Accelerated Reflex").activate(HIM, HIM)
    assert (game.me.damage, game.me.exhausted) == (0, False)
    game = runner().holding("Side Step", "Haymaker").where("me", exhausted=True).activate("Side Step")
    assert (game.asked, game.me.exhausted) == ((0, "turn"), True)
    assert runner().where("me", statuses=[STUNNED]).turn(HIM, "Rhino").asked == (0, "turn")


@pytest.mark.parametrize(("allies", "drawn"), [((), 2), ((WANDA,), 3)])
def test_pietro_swaps_two_cards(allies, drawn):
    game = runner().alter_ego().having(*allies).holding("Genius", "Energy").turn(PIETRO, "Genius", "Energy", "done")
    assert game.hand() == [FILLER] * drawn


def test_scarlet_witch_adds_a_discarded_cards_boost_icons():
    assert runner().having(WANDA).encounters("Charge").turn(WANDA, "Rhino", WANDA).villain.damage == 3
    game = runner(threat=5).having(WANDA).encounters("Charge")
    assert game.turn(WANDA, game.main, WANDA).main.threat == 2


@pytest.mark.parametrize(("choices", "damage", "threat"), [(("hit", "hit"), 4, 5), (("hit", "relieve"), 2, 3)])
def test_double_time(choices, damage, threat):
    game = runner(threat=5).holding("Double Time", "Genius").turn("Double Time", *choices)
    assert (game.villain.damage, game.main.threat) == (damage, threat)


def test_maximum_velocity_is_played_once_a_phase():
    game = runner().holding("Maximum Velocity", "Maximum Velocity", *CASH).turn("Maximum Velocity")
    assert [game.stat(game.me, stat) for stat in ("thwart", "attack", "defense")] == [3, 3, 3]
    assert game.rule_against("Maximum Velocity") == "MC-135"


def test_mc_134_speed_cyclones_x_is_chosen_first_and_a_discount_changes_only_what_is_paid():
    game = runner().having("Whiplash", "Vulture").holding("Speed Cyclone", "Genius").turn("Speed Cyclone")
    assert game.options == ["1", "2"]
    game.go("2", "Rhino", "Vulture", "done")
    assert [one.statuses for one in (game.villain, game.the("Whiplash"), game.the("Vulture"))] == [
        [STUNNED],
        [],
        [STUNNED],
    ]
    game = runner().having("Helicarrier").holding("Speed Cyclone").turn()
    assert game.rule_against("Speed Cyclone") == "MC-12"
    assert game.go("Helicarrier", "Speed Cyclone", "Rhino", "done").villain.statuses == [STUNNED]


def test_serval_industries_shuffles_two_of_his_cards_in():
    game = runner().alter_ego().having("Serval Industries").discarded("Double Time", "Haymaker", "Speed Cyclone")
    assert game.turn("Serval Industries", "Double Time", "Speed Cyclone", "done").discards() == ["Haymaker"]


def test_need_for_speed_keeps_him_exhausted_through_his_next_turn():
    game = runner().holding("Always Be Running", *CASH).reveal("Need for Speed", "stay")
    assert game.me.exhausted and game.rule_against("Always Be Running") == "MC-30"
    assert game.go("pass", "pass").offers(HIM)


def test_avalanche_shakes_every_player():
    game = pair().reveal("Avalanche", "indirect", "exhaust")
    assert (game.main.threat, game.me.damage, game.mate.exhausted) == (2, 2, True)
    game = pair().reveal("Extortion of Seismic Proportion")
    assert (game.main.threat, game.the("Extortion of Seismic Proportion").threat) == (1, 4)


def test_vibration_resistance_takes_1_off_each_attack():
    game = solo().having("Avalanche").reveal("Vibration Resistance")
    assert game.the("Vibration Resistance").host == game.the("Avalanche").id
    assert not game.go("Vibration Resistance").all("Vibration Resistance") and game.me.exhausted
    game = solo().holding("Haymaker", "Beat 'Em Up", *CASH).reveal("Vibration Resistance", "Haymaker", "Beat 'Em Up")
    assert game.villain.damage == 3


def test_earthquake():
    game = solo().holding("Genius", "Energy", "Haymaker").reveal("Earthquake", "Genius", "Energy", "done")
    assert (game.main.threat, game.hand(), game.me.exhausted) == (1, ["Haymaker"], True)
    game = solo().holding("Strength").where("me", statuses=[TOUGH]).encounters("Earthquake").activate("pass", "spend")
    assert (game.hand(), game.me.exhausted) == ([], False)
    assert solo().encounters("Earthquake").activate("pass").me.exhausted


def test_the_alter_ego_can_be_rid_of_the_obligation():
    game = runner().reveal("Need for Speed", "flip", "settle")
    assert game.me.exhausted and "Need for Speed" in game.named(game.state.removed)


def test_need_for_speed_in_his_own_turn_lasts_through_the_next_one():
    game = runner().holding("Always Be Running", *CASH).where("villain", statuses=[STUNNED]).turn()
    game.state.add_lasting(Lasting("14024", 0, game.me.id, Until.NEXT_TURN))
    game.position = game.state
    game.turn(HIM, "Rhino", "pass", "pass")
    assert game.me.exhausted and game.rule_against("Always Be Running") == "MC-30"


def test_speed_cyclone_offers_no_x_for_an_enemy_who_cannot_be_stunned():
    game = (
        runner().having("Whiplash", "Vulture", "Kree Lieutenant").holding("Speed Cyclone", *CASH).turn("Speed Cyclone")
    )
    assert game.options == ["1", "2", "3"]
