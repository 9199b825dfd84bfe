"""Risky Business."""

import pytest

from tabletop.games.champions.game import RULES
from tabletop.games.champions.terms import Stage
from tests.champions.positions import CASH, CONFUSED, STUNNED, TOUGH, Fight, started
from tests.scenario import Scenario

TWO = ("captain-marvel", "iron-man")


def norman(*heroes, infamy=2, **options):
    game = Fight(*heroes or ["captain-marvel"], villain="risky-business", **options)
    game.place = game.put("Criminal Enterprise", counters=infamy)
    return game


def goblin(*heroes, madness=2, **options):
    game = norman(*heroes, **options)
    game.state.turn_to(game.villain, game.villain.printed.back)
    game.state.turn_to(game.place, "02006b")
    game.place.counters = {"madness": madness}
    return game


@pytest.mark.parametrize(("mode", "face"), [("standard", "02001a"), ("expert", "02002a")])
def test_mc_141_play_starts_with_norman_and_two_infamy_for_each_player(mode, face):
    state = Scenario(RULES, started(*TWO, villain="risky-business", mode=mode)).skip_pauses().state
    (enterprise,) = state.copies("02006a")
    assert (state.villain(0).face, enterprise.counters, state.main_scheme(0).threat) == (face, {"infamy": 4}, 4)


@pytest.mark.parametrize("stage", [1, 2, 3])
def test_mc_142_norman_adds_infamy_instead_of_attacking_and_gets_no_boost(stage):
    game = norman(stage=stage).encounters("Payoff").deal("Ultron Drones").activate()
    assert (game.place.counters, game.me.damage) == ({"infamy": 2 + stage}, 0)
    assert not any("Boost card" in line for line in game.log())


@pytest.mark.parametrize(("stage", "left"), [(1, 2), (2, 2), (3, 1)])
def test_mc_142_the_goblin_loses_madness_instead_of_scheming(stage, left):
    game = goblin(stage=stage, madness=3).alter_ego().activate()
    assert (game.place.counters, game.main.threat) == ({"madness": left}, 0)


@pytest.mark.parametrize("stage", [1, 2, 3])
def test_mc_142_damage_to_norman_removes_infamy(stage):
    game = norman(stage=stage, infamy=3).turn("Captain Marvel", "attack")
    assert (game.place.counters, game.villain.damage) == ({"infamy": 1}, 0)


def test_mc_142_status_cards_go_before_the_replacement():
    assert norman().where("villain", statuses=[STUNNED]).activate().place.counters == {"infamy": 2}
    assert goblin().alter_ego().where("villain", statuses=[CONFUSED]).activate().place.counters == {"madness": 2}
    game = norman().where("villain", statuses=[TOUGH]).turn("Captain Marvel", "attack")
    assert (game.place.counters, game.villain.statuses) == ({"infamy": 2}, [])


@pytest.mark.parametrize(("stage", "hero", "alter_ego"), [(1, 3, 0), (2, 3, 3), (3, 4, 4)])
def test_mc_141_the_last_infamy_flips_both_and_damage_beyond_it_is_lost(stage, hero, alter_ego):
    game = norman(*TWO, stage=stage, infamy=1).alter_ego(1).where("villain", damage=5, statuses=[STUNNED])
    glider = game.put("Goblin Glider")
    game.turn("Captain Marvel", "attack")
    assert (game.villain.face, game.place.face, game.place.counters) == (f"0200{stage}b", "02006b", {"madness": 4})
    assert (game.villain.damage, game.villain.statuses, glider.host) == (5, [STUNNED], game.villain.id)
    assert (game.me.damage, game.mate.damage) == (hero, alter_ego)


def test_mc_141_a_new_stage_arrives_on_the_face_that_the_old_one_showed():
    game = goblin(madness=1).where("villain", damage=12).turn("Captain Marvel", "attack")
    assert (game.villain.face, game.left(game.villain), game.me.damage) == ("02002b", 18, 3)
    assert game.place.counters == {"madness": 1}


def test_case_1_the_goblin_flips_in_mid_attack():
    game = goblin(madness=1).encounters("Hired Gun").activate("pass")
    assert (game.villain.face, game.me.damage, game.place.counters) == ("02001a", 0 + 2, {"infamy": 2})


def test_mc_124_a_dash_cannot_be_raised_but_an_enemy_with_0_still_schemes():
    game = norman().having("Goblin Glider")
    assert game.stat(game.villain, "attack") == 0
    game = norman().alter_ego().having("Private Security Specialist").activate()
    assert "Private Security Specialist schemes." in game.log() and game.main.threat == 2


def test_mc_115_indirect_damage_is_shared_up_to_each_ones_hit_points_and_tough_stops_a_whole_share():
    game = norman().having("Maria Hill").turn("Captain Marvel", "attack", "Maria Hill", "Maria Hill")
    assert (game.me.damage, game.discards()) == (1, ["Maria Hill"])
    game = (
        norman()
        .having("Maria Hill")
        .where("me", statuses=[TOUGH])
        .turn("Captain Marvel", "attack", *["Captain Marvel"] * 3)
    )
    assert (game.me.damage, game.me.statuses, game.the("Maria Hill").damage) == (0, [], 0)


def test_mc_125_hostile_takeover_resolves_before_the_next_stage_and_only_acceleration_stays():
    game = norman(*TWO, infamy=3, threat=13).where("main", counters={"time": 1})
    game.state.acceleration = 1
    game.reveal("Hydra Bomber", "threaten")
    assert (game.place.counters, len(game.discards(0)), len(game.discards(1))) == ({"infamy": 5}, 5, 5)
    assert (game.main.face, game.main.threat, game.main.counters, game.state.acceleration) == ("02005b", 2, {}, 1)


def test_hostile_takeover_does_nothing_against_the_goblin():
    game = goblin(threat=6).reveal("Hydra Bomber", "threaten")
    assert (game.main.face, game.place.counters, game.discards()) == ("02005b", {"madness": 2}, [])


def test_completing_corporate_acquisition_loses():
    assert norman(scheme=2, threat=8).begin(Stage.THREAT).state.outcome.winners == ()


def test_hired_gun():
    assert norman().reveal("Hired Gun", "infamy").place.counters == {"infamy": 4}
    assert len(norman().reveal("Hired Gun", "boost").villain.boosts) == 1
    assert len(goblin().reveal("Hired Gun").villain.boosts) == 1


def test_mc_141_a_waiting_boost_card_stays_through_a_flip():
    game = norman(infamy=1).holding("Uppercut", *CASH).encounters("Hydra Bomber").reveal("Hired Gun", "boost")
    game.go("Uppercut", game.villain, "pass", "pass")
    assert game.me.damage == 3 + 3 + 1


@pytest.mark.parametrize(
    "name", ["Hired Gun", "Private Security Specialist", "Collapsing Bridge", "Payoff", "All in a Day's Work"]
)
def test_a_boost_that_favours_norman(name):
    assert norman().alter_ego().encounters(name).activate().place.counters == {"infamy": 3}
    assert goblin().encounters(name).activate("pass").place.counters == {"madness": 1}


def test_oscorp_manufacturing():
    assert norman(*TWO).reveal("Oscorp Manufacturing").the("Oscorp Manufacturing").threat == 4 + 2
    assert goblin(*TWO).reveal("Oscorp Manufacturing").the("Oscorp Manufacturing").threat == 4


def test_all_in_a_days_work():
    assert norman().reveal("All in a Day's Work").place.counters == {"infamy": 4}
    assert goblin(madness=3).reveal("All in a Day's Work").place.counters == {"madness": 1}
    assert goblin(madness=1).reveal("All in a Day's Work").place.counters == {"infamy": 2}


def test_mad_genius():
    game = norman(infamy=3).reveal("Mad Genius")
    assert (len(game.discards()), game.surges) == (3, 0)
    game = goblin(*TWO).reveal("Mad Genius", "pass", "pass")
    assert (game.me.damage, game.mate.damage, game.surges) == (0, 3, 0)
    assert goblin().alter_ego().reveal("Mad Genius").surges == 1
    assert goblin().where("villain", statuses=[STUNNED]).reveal("Mad Genius").surges == 1


def test_the_first_player_settles_a_tie_for_mad_genius():
    game = goblin(*TWO).where("me", damage=3).reveal("Mad Genius", seat=1)
    assert game.asked == (0, "pick") and game.go("Iron Man", "pass", "pass").mate.damage == 3
