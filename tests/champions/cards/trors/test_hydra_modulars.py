"""Hydra Assault, Weapon Master and Hydra Patrol, against Rhino: ATK 2, SCH 1."""

import pytest

from tests.champions.cards.trors.villains import MENTAL, PHYSICAL, TWO, TWO_ICONS, against, minions, thwarted
from tests.champions.positions import CONFUSED, STUNNED, TOUGH

fight = against("rhino")
FLAME, MANSION = "Hydra Flame-Soldier", "Avengers Mansion"


@pytest.mark.parametrize(("answer", "lost"), [("pass", [MANSION]), ("Captain Marvel", [])])
def test_a_flame_soldier_burns_a_support_unless_you_defend(answer, lost):
    assert fight().having(FLAME, MANSION).where("villain", statuses=[STUNNED]).activate(answer).discards() == lost
    assert fight().having(MANSION).encounters(FLAME).activate(answer).discards() == lost


def test_a_flame_soldier_burns_nothing_as_the_boost_of_a_scheme():
    assert fight().alter_ego().having(MANSION).encounters(FLAME).activate().discards() == []


def test_a_jet_trooper_gives_a_second_attack_with_no_boost():
    game = fight().encounters("Hydra Jet-Trooper", TWO_ICONS).activate("pass", "pass")
    assert "Captain Marvel takes 2" in " ".join(game.log()) and minions(game) == [(TWO_ICONS, 0)]
    assert game.me.damage == 2 + 2 + 1
    assert fight().alter_ego().encounters("Hydra Jet-Trooper").activate().me.damage == 0


def test_the_knife_pierces_and_the_sidearm_is_ranged():
    assert fight().having("Combat Knife").where("me", statuses=[TOUGH]).activate("pass").me.damage == 3
    game = fight("black-panther").having("Hydra Sidearm").activate("pass")
    assert (game.me.damage, game.villain.damage) == (3, 0)


@pytest.mark.parametrize("name", ["Combat Knife", "Hydra Sidearm"])
def test_mental_and_physical_disarm_him(name):
    assert fight().holding(MENTAL, PHYSICAL).reveal(name, name).discards(None) == [name]


def test_weapon_master_surges_if_he_is_armed():
    game = fight().reveal("Weapon Master", "pass")
    assert (game.me.damage, game.surges) == (2, 0)
    game = fight().alter_ego().having("Combat Knife").reveal("Weapon Master")
    assert (game.main.threat, game.surges) == (1, 1)


@pytest.mark.parametrize("again", [0, 1])
def test_a_concussion_grenade_is_worse_the_second_time(again):
    game = fight().where("me", statuses=[STUNNED] * again).reveal("Concussion Grenade")
    assert (game.me.statuses, game.me.damage) == ([STUNNED], 1 + again)
    game = fight().alter_ego().where("me", statuses=[CONFUSED] * again).reveal("Concussion Grenade")
    assert (game.me.statuses, game.main.threat) == ([CONFUSED], 1 + again)


def test_hydra_patrol_leaves_each_player_a_hydra_minion():
    game = thwarted(fight(*TWO).encounters(TWO_ICONS, FLAME, FLAME), "Hydra Patrol")
    assert minions(game) == [(FLAME, 0), (FLAME, 1)]
