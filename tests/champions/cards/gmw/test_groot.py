"""Groot (10 hit points, THW 1, ATK 2, DEF 3), his obligation and Furnax."""

import pytest

from tabletop.games.champions.terms import Stage
from tests.champions.positions import CASH, FILLER, TOUGH, Fight

WE_ARE = '"We Are Groot"'


def groot(growth=0, *mates, **options):
    return Fight("groot", *mates, **options).where("me", counters={"growth": growth} if growth else {})


@pytest.mark.parametrize(("statuses", "result"), [([TOUGH], (3, 0)), ([], (0, 2))])
def test_case_17_tough_goes_before_his_growth_counters(statuses, result):
    game = groot(3).where("me", statuses=statuses.copy())
    game.put("Size Increase")
    game.encounters("Hydra Bomber").activate("pass")
    assert (game.me.own_counters, game.me.damage, game.me.statuses) == (*result, [])


def test_he_loses_only_as_many_counters_as_damage_and_none_as_his_alter_ego():
    game = groot(5).activate()
    assert "takes 0 damage (10 left)" in game.preview("pass")
    assert (game.go("pass").me.own_counters, game.me.damage) == (3, 0)
    assert ((game := groot(5).alter_ego().reveal("Fan the Flames")).me.own_counters, game.me.damage) == (5, 2)


def test_mc_138_he_grows_to_10_and_keeps_it_through_a_change_of_form():
    game = groot(4).alter_ego().having("Fertile Ground").holding("Fruition", "Fruition", "Fruition")
    assert game.turn(game.me).me.own_counters == 6 and not game.offers(game.me)
    assert (game.go("Fertile Ground").me.own_counters, game.hand()[-1]) == (7, FILLER)
    assert game.go("flip", "Fruition", "Fruition").me.own_counters == 10 and game.rule_against("Fruition") == "MC-15"


def test_his_speeches_count_his_growth_and_spend_none():
    game = groot(4, threat=6).holding('"I am Groot"', '"I. AM. GROOT!"', *CASH, "Energy")
    game.turn('"I am Groot"', '"I. AM. GROOT!"')
    assert (game.main.threat, game.villain.damage, game.me.own_counters) == (2, 4, 4)


def test_root_stomp_grows_only_by_a_defeat():
    assert (
        (game := groot().holding("Root Stomp", "Genius").turn("Root Stomp")).villain.damage,
        game.me.own_counters,
    ) == (5, 0)
    assert groot().having("Shocker").holding("Root Stomp", "Genius").turn("Root Stomp", "Shocker").me.own_counters == 1


def test_we_are_groot_pays_a_counter_for_each_tough():
    game = groot(2, "hulk").having("Bug").holding(WE_ARE, "Genius")
    assert game.turn(WE_ARE, game.mate, "Bug").options == ["done"]
    assert (game.go("done").me.own_counters, game.mate.statuses, game.the("Bug").statuses) == (0, [TOUGH], [TOUGH])
    assert not groot().holding(WE_ARE, "Genius").turn().offers(WE_ARE)


def test_his_vines_spend_growth_on_basic_powers():
    game = groot(5, threat=5).having("Entangling Vines", "Lashing Vines", "Vine Spikes")
    game.turn(game.me, game.main, "Entangling Vines", "Lashing Vines", game.me, game.villain, "Vine Spikes")
    assert (game.main.threat, game.villain.damage, game.me.own_counters) == (2, 4, 1)
    game = groot(1).having("Lashing Vines")
    assert game.turn(game.me, game.villain).asked == (0, "turn")
    assert groot(5).having("Vine Spikes", "Lashing Vines").holding("Root Stomp", "Genius").turn("Root Stomp").asked == (
        0,
        "turn",
    )


def test_vine_shield_and_lashing_vines_in_a_defence():
    game = groot(3).having("Vine Shield", "Lashing Vines").encounters("Crowd Control")
    game.put("Size Increase")
    game.activate(game.me, "Vine Shield", "Lashing Vines")
    assert (game.me.damage, game.me.own_counters, game.me.exhausted) == (0, 0, False)


@pytest.mark.parametrize(("growth", "result"), [(5, (2, 0)), (1, (0, 0)), (0, (0, 1))])
def test_wilt(growth, result):
    assert ((game := groot(growth).reveal("Wilt", "stay")).me.own_counters, game.surges) == result


def test_blazing_inferno_and_furnax_burn_every_player():
    game = groot(0, "hulk").having("Blazing Inferno").begin(Stage.THREAT)
    assert (game.me.damage, game.mate.damage) == (2, 2)
    game = groot(0, "hulk").alter_ego().having("Furnax").activate()
    assert (game.me.damage, game.mate.damage) == (2, 2)


@pytest.mark.parametrize(("cards", "damage"), [((), 2), (("Furnax",), 3), (("Furnax", "Blazing Inferno"), 4)])
def test_fan_the_flames(cards, damage):
    assert groot().having(*cards).reveal("Fan the Flames").me.damage == damage


def test_the_alter_ego_exhausts_to_be_rid_of_the_obligation():
    game = groot().reveal("Wilt", "flip", "settle")
    assert (game.me.kind, game.me.exhausted, game.named(game.state.removed)) == ("alter-ego", True, ["Wilt"])
