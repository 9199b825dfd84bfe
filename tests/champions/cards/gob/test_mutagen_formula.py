"""Mutagen Formula."""

import pytest

from tabletop.games.champions.game import RULES
from tabletop.games.champions.printed import Kind
from tabletop.games.champions.terms import Stage
from tests.champions.positions import BLANK, STUNNED, TOUGH, Fight, started
from tests.scenario import Scenario, say

TWO = ("captain-marvel", "iron-man")
THRALL, SOLDIER = "Goblin Thrall", "Goblin Soldier"


def fight(*heroes, **options):
    return Fight(*heroes or ["captain-marvel"], villain="mutagen-formula", **options)


def minions(game):
    return [(one.printed.name.en, one.seat) for one in game.state.all((Kind.MINION,))]


@pytest.mark.parametrize(("mode", "dealt"), [("standard", 0), ("expert", 2)])
def test_mc_143_each_player_starts_with_a_thrall(mode, dealt):
    game = Scenario(RULES, started(*TWO, villain="mutagen-formula", mode=mode)).skip_pauses()
    assert minions(game) == [(THRALL, 0), (THRALL, 1)]
    assert [len(side.dealt) for side in game.state.players] == [dealt, dealt]


@pytest.mark.parametrize("name", [THRALL, SOLDIER])
def test_mc_143_a_minion_that_a_boost_brings_activates_in_the_same_step(name):
    game = fight().encounters(name).activate("pass", "pass")
    assert (minions(game), game.me.damage) == ([(name, 0)], 2 + 1)


def test_mc_143_mutagen_cloud_gains_1_for_each_goblin_however_many_play():
    game = fight(*TWO, scheme=2).having(THRALL, SOLDIER, "Hydra Bomber")
    assert game.begin(Stage.THREAT).main.threat == 3


@pytest.mark.parametrize(("stage", "threat"), [(1, 1), (2, 1), (3, 2)])
def test_the_goblin_adds_threat_when_he_damages_you(stage, threat):
    assert fight(stage=stage).activate("pass").main.threat == threat
    assert fight(stage=stage).where("me", statuses=[TOUGH]).activate("pass").main.threat == 0
    assert fight(stage=stage).having("Maria Hill").activate("Maria Hill").main.threat == 0


@pytest.mark.parametrize(("mode", "stage", "damage", "dealt"), [("standard", 1, 31, 2), ("expert", 2, 35, 3)])
def test_a_later_stage_deals_encounter_cards(mode, stage, damage, dealt):
    game = fight(*TWO, mode=mode, stage=stage).where("villain", damage=damage).turn("Captain Marvel", "attack")
    assert [len(side.dealt) for side in game.state.players] == [dealt, dealt]


def test_mc_125_unleashing_the_mutagen_brings_one_goblin_to_each_player_with_none():
    game = fight(*TWO, threat=13).having(THRALL).encounters("Shocker", "Monster", SOLDIER, "Goblin Knight")
    game.reveal("Hydra Bomber", "threaten")
    assert minions(game) == [(THRALL, 0), ("Hydra Bomber", 0), ("Monster", 1)] and game.mate.statuses == []
    assert (game.discards(None), game.main.face, game.main.threat) == (["Shocker", SOLDIER], "02018b", 8)


def test_goblin_glider_goes_to_the_biggest_enemy_without_one():
    game = fight().having(THRALL).reveal("Goblin Glider")
    assert (game.the("Goblin Glider").host, game.stat(game.villain, "attack"), game.surges) == (game.villain.id, 3, 0)
    game = fight().having("Goblin Glider", THRALL)
    soldier = game.put(SOLDIER, damage=4)
    assert game.reveal("02033").stat(soldier, "attack") == 2
    game = fight().having("02033").reveal("Goblin Glider")
    assert (game.surges, game.discards(None)) == (1, ["Goblin Glider"])


@pytest.mark.parametrize(
    ("name", "cash", "wrong"),
    [
        ("Goblin Glider", "Energy", "Genius"),
        ("Hysteria", "Genius", "Strength"),
        ("Pumpkin Bombs", "Strength", "Energy"),
    ],
)
def test_a_hero_pays_to_be_rid_of_an_attachment(name, cash, wrong):
    assert fight().holding(cash).reveal(name, name).discards(None) == [name]
    assert not fight().holding(wrong).having(name).turn().offers(name)
    assert not fight().alter_ego().holding(cash).having(name).turn().offers(name)


def test_hysteria():
    assert fight().having("Hysteria").encounters("Shocker", "Shocker").activate("pass").me.damage == 2 + 2 + 2
    assert fight().alter_ego().having("Hysteria").encounters("Shocker", "Shocker").activate().main.threat == 1 + 2 + 2


def test_pumpkin_bombs_go_off_even_behind_an_ally():
    game = fight().having("Pumpkin Bombs", "Maria Hill").activate("Maria Hill")
    assert (game.me.damage, game.all("Pumpkin Bombs")) == (2, [])


@pytest.mark.parametrize(("top", "count"), [(THRALL, 2), ("Shocker", 1)])
def test_goblin_knight(top, count):
    game = fight().having("Goblin Knight").where("villain", statuses=[STUNNED]).encounters(top).activate("pass")
    assert len(minions(game)) == count


@pytest.mark.parametrize("name", ["Goblin Knight", "Monster"])
def test_an_elite_goblin_is_shuffled_back_after_boosting(name):
    game = fight().encounters(name).reveal("Assault", "pass")
    assert (game.me.damage, game.discards(None)) == (2 + 2, ["Assault"])
    assert game.named(game.state.encounter_deck).count(name) == 1


def test_goblin_soldier_hurts_its_own_player_when_defeated():
    game = fight(*TWO)
    soldier = game.put(SOLDIER, seat=1, damage=3)
    game.turn("Captain Marvel", soldier)
    assert (game.me.damage, game.mate.damage) == (0, 1)


def test_monster():
    game = fight().reveal("Monster")
    assert (game.me.statuses, game.me.damage) == ([STUNNED], 0)
    assert fight().where("me", statuses=[STUNNED]).reveal("Monster").me.damage == 2


def test_goblin_reinforcements():
    game = fight().having(THRALL, SOLDIER, "Shocker").reveal("Goblin Reinforcements")
    assert game.the("Goblin Reinforcements").threat == 2 + 2


def test_goblin_nation_as_a_boost_strengthens_that_same_attack():
    game = fight().having(THRALL, "Shocker").encounters("Goblin Nation").reveal("Assault", "pass")
    assert (game.me.damage, game.the("Goblin Nation").threat) == (2 + 1, 2)
    assert [game.stat(game.the(name), "attack") for name in (THRALL, "Shocker")] == [1 + 1, 2]


def test_overrun():
    game = fight(*TWO).encounters(THRALL, SOLDIER, "Shocker", "Monster", THRALL).having("Overrun")
    game.turn("Captain Marvel", "Overrun")
    assert minions(game) == [(THRALL, 0), (SOLDIER, 0), ("Monster", 1)]


@pytest.mark.parametrize(("stage", "damage", "threat"), [(1, 2 + 1, 1 + 1), (2, 2 + 2, 2 + 2), (3, 3 + 3, 2 + 3)])
def test_mc_126_death_from_above_adds_the_stage_number(stage, damage, threat):
    assert fight(stage=stage).reveal("Death from Above", "pass").me.damage == damage
    assert fight(stage=stage).alter_ego().reveal("Death from Above").main.threat == threat


def test_i_see_you():
    assert fight().encounters("Shocker").reveal("I See You", "pass").me.damage == 2 + 2
    assert fight().alter_ego().encounters("I See You").activate().main.threat == 1 + 1
    assert fight().having(THRALL).encounters("I See You").reveal("Assault", "pass").me.damage == 2 + 1 + 1


def test_mc_121_no_boost_card_rules_out_extra_ones_too():
    game = fight().alter_ego().having("Hysteria").encounters("Shocker", "Shocker").reveal("I See You")
    assert (game.me.damage, game.main.threat) == (2, 1)


def test_overconfidence():
    assert fight().encounters("Hydra Bomber").reveal("Overconfidence", "pass").surges == 1
    assert fight().encounters("Hydra Bomber").reveal("Overconfidence", "Captain Marvel").surges == 0
    assert fight().where("me", statuses=[TOUGH]).encounters("Shocker").reveal("Overconfidence", "pass").surges == 0
    assert fight().alter_ego().encounters("Shocker").reveal("Overconfidence").surges == 1
    assert fight().alter_ego().encounters("Hydra Bomber").reveal("Overconfidence").surges == 0


def test_wicked_ambitions():
    game = fight(stage=2).encounters(THRALL, "Shocker", BLANK, SOLDIER, "Monster").reveal("Wicked Ambitions", "suffer")
    assert say(game.find("arrives").label) == "Let Goblin Soldier engage me"
    game.go("arrives")
    assert (game.me.damage, minions(game)) == (3, [(SOLDIER, 0)])
    assert sorted(game.discards(None)) == [THRALL, "Shocker", BLANK, "Wicked Ambitions"]


def test_a_boost_card_that_a_reshuffle_has_taken_is_not_shuffled_in_again():
    game = fight().having("Hysteria").discarded(BLANK, BLANK, seat=None)
    game.encounters("Monster", "Electro", BLANK, only=True).reveal("Assault", "pass")
    assert (game.state.acceleration, game.named(game.state.encounter_deck).count("Monster")) == (1, 1)
    assert game.discards(None) == ["Electro", "Assault"]
