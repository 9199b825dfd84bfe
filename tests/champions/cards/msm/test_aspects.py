"""The aspect and basic cards that come with Ms. Marvel. Rhino has ATK 2 and SCH 1."""

import pytest

from tests.champions.positions import CASH, CONFUSED, STUNNED, pair, solo

STRIKE, BARRIER = "Preemptive Strike", "Energy Barrier"


def test_nova_hits_an_attacker_who_may_then_never_strike():
    game = solo().holding("Energy", "Energy").having("Nova", "Hydra Bomber").activate("Nova", "pass", "Nova")
    assert (game.villain.damage, game.all("Hydra Bomber"), game.me.damage) == (2, [], 2)
    assert solo().holding("Genius").having("Nova").activate().asked == (0, "defend")


def test_preemptive_strike():
    game = solo().holding(STRIKE, "Energy").encounters("Generation Why?").activate("pass", STRIKE)
    assert (game.me.damage, game.villain.damage) == (2, 3)


def test_preemptive_strike_needs_icons_and_an_attack():
    assert solo().holding(STRIKE, "Energy").activate("pass").me.damage == 2
    game = solo().holding(STRIKE, "Energy").deal("Advance").encounters("Generation Why?")
    assert game.reveal("Ultron Drones").hand() == [STRIKE, "Energy"] and game.main.threat == 1 + 3


@pytest.mark.parametrize(("card", "status"), [("Tackle", STUNNED), ("Concussive Blow", CONFUSED)])
@pytest.mark.parametrize(("payment", "damage"), [("Strength", 3), ("Energy", 0)])
def test_an_attack_that_gives_a_status_is_still_answered(card, status, payment, damage):
    game = solo().holding(card, "Genius", payment).having("Whiplash").turn(card, "Whiplash")
    assert (game.the("Whiplash").statuses, game.the("Whiplash").damage, game.me.damage) == ([status], damage, 1)


def test_tackle_can_hurt_a_stunned_enemy_or_stun_an_immune_one_but_not_pass_a_guard():
    assert solo().holding("Tackle", *CASH).where("villain", statuses=[STUNNED]).turn("Tackle").villain.damage == 3
    game = solo().holding("Tackle", *CASH).having("Edison's Giant Robot", "Hydra Mercenary").turn("Tackle")
    robot = game.the("Edison's Giant Robot")
    assert game.rule_against(game.villain) == "MC-28"
    assert (game.go(robot).left(robot), robot.statuses) == (8, [STUNNED])


@pytest.mark.parametrize(("counters", "left"), [(3, [2]), (1, [])])
def test_energy_barrier_answers_each_damage_once(counters, left):
    game = solo()
    game.put(BARRIER, counters=counters)
    game.activate("pass", BARRIER)
    assert (game.me.damage, game.villain.damage, [one.own_counters for one in game.all(BARRIER)]) == (1, 1, left)


def test_mc_135_lockjaw_is_played_from_the_discards_as_usual():
    game = solo().discarded("Lockjaw", "Tigra").holding(*CASH).turn()
    assert not game.offers("Tigra")
    assert game.go("Lockjaw").all("Lockjaw") and game.hand() == []
    assert not solo().discarded("Lockjaw").holding("Energy").turn().offers("Lockjaw")
    assert not pair().discarded("Lockjaw", seat=1).holding(*CASH).turn().offers("Lockjaw")


@pytest.mark.parametrize(("card", "stat", "raised"), [("Endurance", "hit_points", 15), ("Down Time", "recover", 6)])
def test_conditioning_goes_to_any_player_once(card, stat, raised):
    game = pair().alter_ego(1).holding(card, card, *CASH).turn(card, "Carol Danvers")
    assert game.stat(game.mate, stat) == raised
    assert [piece.seat for piece in game.go(card).all(card)] == [1, 0]


def test_enhanced_reflexes_pays_one_energy_for_a_hero():
    game = solo().having("Nova", "Enhanced Reflexes").activate("Nova")
    assert (game.villain.damage, game.the("Enhanced Reflexes").counters) == (2, {"energy": 2})
    assert not solo().alter_ego().holding("Endurance").having("Enhanced Reflexes").turn().offers("Endurance")


def test_mc_118_melee_defeats_a_guard_and_goes_on_to_the_villain():
    game = solo().holding("Melee", *CASH).having("Hydra Mercenary").turn("Melee")
    assert (game.all("Hydra Mercenary"), game.villain.damage) == ([], 3)
    assert solo().holding("Melee", *CASH).turn("Melee").villain.damage == 3


def test_mc_118_stunned_stops_all_of_melee():
    game = solo().holding("Melee", *CASH).having("Shocker").where("me", statuses=[STUNNED]).turn("Melee")
    assert (game.villain.damage, game.the("Shocker").damage, game.me.statuses) == (0, 0, [])


def test_morale_boost_lasts_into_the_villain_phase():
    game = pair().holding("Morale Boost", "Energy").turn("Morale Boost", "Captain Marvel")
    assert [game.stat(game.mate, stat) for stat in ("thwart", "attack", "defense")] == [3, 3, 2]
    game = solo().holding("Morale Boost", "Energy").turn("Morale Boost", "pass", "Captain Marvel")
    assert (game.me.damage, game.state.round, game.stat(game.me, "defense")) == (0, 2, 1)
