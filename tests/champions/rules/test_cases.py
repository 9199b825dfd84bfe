"""Faults reported against other programs, and the publisher's rulings."""

import json

import pytest

from tabletop.cli import run
from tabletop.games.champions.cards.collection import COLLECTION
from tests.champions.positions import KEYS, STUNNED, Fight


def test_case_1_spider_sense_ignores_a_minion():
    game = Fight().having("Shocker").where("villain", statuses=[STUNNED]).activate()
    assert game.asked == (0, "defend")
    assert game.go("pass").hand() == []


@pytest.mark.parametrize("card", ["Assault", "Gang-Up"])
def test_case_2_an_alter_ego_gets_surge_for_an_attack(card):
    game = Fight().alter_ego().having("Hydra Bomber").encounters("Sandman").reveal(card)
    assert (game.me.damage, game.main.threat) == (0, 0) and game.all("Sandman")


@pytest.mark.parametrize(("code", "name"), [("51001a", "Black Panther"), ("27030a", "Spider-Man")])
def test_case_3_a_hero_is_known_by_its_code(code, name, tmp_path, capsys):
    slots = dict(COLLECTION.ready[name.lower().replace(" ", "-")].cards)
    del slots[KEYS[name]]
    (file := tmp_path / "deck.json").write_text(json.dumps({"hero_code": code, "hero_name": name, "slots": slots}))
    assert run(["deck", "check", "champions", str(file), "--json"]) == 1
    verdict = json.loads(capsys.readouterr().out)
    assert not verdict["legal"] and KEYS[name] not in verdict["cards"]


def test_case_4_the_break_in_has_no_crisis():
    assert Fight(threat=3).turn("Spider-Man", "The Break-In!").main.threat == 2


def test_case_5_tough_stops_all_of_an_overkill():
    game = Fight().having("Charge", "Luke Cage").encounters("Explosion").activate("pass", "Luke Cage")
    assert "ATK 5 + boost 2 = 7 damage to Luke Cage." in game.log()
    luke = game.the("Luke Cage")
    assert (luke.damage, luke.statuses, game.me.damage, game.all("Charge")) == (0, [], 0, [])


def test_case_6_a_boost_kills_the_defender():
    game = Fight().encounters("Concussive Blast")
    game.put("Black Cat", damage=1)
    assert (game.activate("pass", "Black Cat").me.damage, game.discards()) == (1 + 2, ["Black Cat"])


def test_case_7_tigra_heals_before_her_consequential_damage():
    game = Fight().having("Hydra Bomber")
    game.put("Tigra", damage=2)
    assert game.turn("Tigra", "Hydra Bomber", "Tigra").the("Tigra").damage == 2


def test_case_8_ultron_three_is_shielded_by_a_drone_that_falls_with_the_same_damage():
    game = Fight("she-hulk", villain="ultron", stage=3, mode="expert").holding("Ground Stomp", "Genius")
    game.put("Drone", damage=1)
    assert (game.turn("Ground Stomp").villain.damage, game.all("Drone")) == (0, [])


def test_case_9_webbed_up_stops_two_attacks_before_they_start():
    game = Fight().encounters("Assault")
    game.put("Webbed Up", on=game.villain)
    game.activate()
    assert (game.asked, game.hand(), game.me.damage, game.villain.statuses) == ((0, "turn"), [], 0, [])
    assert (game.discards(), game.discards(None)) == (["Webbed Up"], ["Assault"])
