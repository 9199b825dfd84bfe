"""Ronan the Accuser, the Power Stone, the Kree Militants and the Badoon Headhunter."""

import pytest

from tests.champions.cards.gmw.galaxy import TWO, Galaxy, opening
from tests.champions.positions import CASH, STUNNED, TOUGH


def ronan(*heroes, holder="villain", **options):
    game = Galaxy("ronan", *heroes, **options).with_milano()
    game.stone = game.put("Power Stone", on=getattr(game, holder))
    return game


def test_mc_161_he_starts_with_his_weapon_and_the_first_player_with_the_stone():
    state = opening("ronan").state
    (weapon,), (stone,) = state.copies("16109"), state.copies("16149")
    assert (weapon.host, stone.host) == (state.villain(0).id, state.identity(0).id)
    assert state.copies("16108") and state.copies("16142") and state.villain(0).statuses == [TOUGH]


@pytest.mark.parametrize(("damage", "statuses", "holder"), [(2, [], "villain"), (3, [], "me"), (3, [TOUGH], "me")])
def test_mc_156_a_hero_takes_the_stone_by_dealing_3_even_if_it_is_prevented(damage, statuses, holder):
    game = ronan().where("villain", statuses=statuses.copy()).holding("Haymaker", *CASH)
    game.turn(*(["Haymaker"] if damage == 3 else ["Captain Marvel", "attack"]))
    assert game.stone.host == getattr(game, holder).id
    assert [game.stat(game.me, stat) for stat in ("attack", "thwart")] == [2 + (holder == "me")] * 2
    assert game.stat(game.villain, "scheme") == 2 + (holder == "villain")


def test_mc_156_an_ally_or_a_minion_never_takes_the_stone():
    game = ronan().having("Hulk").turn("Hulk", "attack")
    assert game.stone.host == game.villain.id
    game = ronan(holder="me").where("villain", statuses=[STUNNED]).having("Badoon Warlord").activate("pass")
    assert (game.me.damage, game.stone.host) == (3, game.me.id)


@pytest.mark.parametrize(("defence", "holder"), [("pass", "villain"), ("Captain Marvel", "me")])
def test_mc_156_damage_that_def_stops_does_not_count(defence, holder):
    game = ronan(holder="me").encounters("Advance", "Caught Off Guard").activate(defence)
    assert game.stone.host == getattr(game, holder).id


def test_mc_156_the_stone_of_an_eliminated_player_returns_to_the_villain():
    game = ronan(*TWO, holder="me").where("me", damage=11).reveal("On the Hunt")
    assert game.state.players[0].out and game.the("Power Stone").host == game.villain.id


@pytest.mark.parametrize(("stage", "attack"), [(1, 2), (2, 3), (3, 4)])
def test_ronan_has_a_second_boost_card_against_the_stones_holder(stage, attack):
    assert ronan(stage=stage, holder="me").encounters("Charge").boosted_by("Charge").me.damage == attack + 4
    assert ronan(stage=stage).encounters("Charge").boosted_by("Charge").me.damage == attack + 1 + 2


@pytest.mark.parametrize(("stage", "damage", "name"), [(1, 13, "Cut the Power"), (2, 17, "Superior Tactics")])
def test_each_later_ronan_fetches_a_side_scheme(stage, damage, name):
    game = ronan(stage=stage, mode=["standard", "expert"][stage - 1]).where("villain", damage=damage).encounters(name)
    assert game.turn("Captain Marvel", "attack").has(name)


def test_the_milano_thwarts_the_first_stage():
    game = ronan(threat=4)
    assert game.turn(game.main).main.threat == 1


@pytest.mark.parametrize(("holder", "boosts"), [("me", 0), ("villain", 1)])
def test_at_the_second_stage_he_takes_the_stone_and_the_threat_stays_while_he_has_it(holder, boosts):
    game = ronan(threat=6, holder=holder).reveal("Impossible Geometry")
    assert (game.main.face, game.stone.host, len(game.villain.boosts)) == ("16107b", game.villain.id, boosts)
    game = ronan(scheme=2, threat=5, holder=holder).turn("Captain Marvel")
    assert game.offers(game.main) == (holder == "me")


def test_mc_139_the_first_player_cancels_anyones_treachery_with_the_command_ship():
    game = ronan(*TWO).having("Kree Command Ship").holding("Uppercut").reveal("Advance", seat=1)
    assert game.asked == (0, "offer")
    game.go("use")
    assert (game.main.threat, game.milano.exhausted, game.hand()) == (0, True, [])


def test_the_universal_weapon_comes_back_as_a_boost_and_can_be_wrested_away():
    game = ronan().boosted_by("Universal Weapon")
    assert game.me.damage == 4 and "stalwart" in game.view().villain.keywords
    game = ronan().where("villain", statuses=[STUNNED]).having("Universal Weapon").turn("Captain Marvel", "attack")
    assert game.villain.statuses == []
    game.go("Universal Weapon")
    assert (game.has("Universal Weapon"), game.me.damage, len(game.state.players[0].dealt)) == (False, 2, 1)
    assert "Universal Weapon" in game.named(game.state.encounter_deck)


def test_fanaticism_has_a_use_and_one_more_a_player_and_spends_one_an_attack():
    assert ronan(*TWO).reveal("Fanaticism").the("Fanaticism").counters == {"fury": 3}
    game = ronan().having("Fanaticism")
    game.activate(game.put("Black Cat", statuses=[TOUGH]))
    assert (game.has("Black Cat"), game.me.damage, game.has("Fanaticism")) == (False, 2, False)


@pytest.mark.parametrize(("choice", "threat"), [("milano", 0), ("threaten", 2)])
def test_cut_the_power_as_a_boost(choice, threat):
    game = ronan().boosted_by("Cut the Power", choice)
    assert (game.main.threat, game.milano.exhausted) == (threat, not threat)


@pytest.mark.parametrize(("holder", "threat"), [("me", 2), ("villain", 3)])
def test_superior_tactics_keeps_the_stone_on_ronan(holder, threat):
    game = ronan(holder=holder).holding("Haymaker", *CASH).reveal("Superior Tactics", "Haymaker")
    assert (game.the("Superior Tactics").threat, game.villain.damage, game.stone.host) == (threat, 3, game.villain.id)


def test_single_minded_fury():
    game = ronan(*TWO, holder="mate").alter_ego(1).reveal("Single-Minded Fury", "pass", "pass")
    assert (game.mate.damage, game.me.damage, game.surges) == (2, 0, 0)
    assert ronan().reveal("Single-Minded Fury").surges == 1
    game = ronan(holder="me").alter_ego().boosted_by("Single-Minded Fury")
    assert (game.stone.host, game.main.threat) == (game.villain.id, 3)


@pytest.mark.parametrize(("statuses", "damage"), [([], 0), ([TOUGH], 1)])
def test_kree_physiology(statuses, damage):
    game = ronan().where("villain", statuses=statuses.copy()).reveal("Kree Physiology")
    assert (game.villain.statuses, game.me.damage, game.surges) == ([TOUGH], damage, 1)


def test_you_stand_accused():
    assert ronan().reveal('"You Stand Accused!"', "pass").me.damage == 4
    assert ronan().alter_ego().reveal('"You Stand Accused!"').main.threat == 4


def test_the_kree_boosts_pierce_and_overkill():
    assert ronan().where("me", statuses=[TOUGH]).boosted_by("Kree Commando").me.damage == 5
    assert ronan().having("Black Cat").encounters("Kree Private").activate("Black Cat").me.damage == 2


def test_the_headhunters_treacheries():
    assert ronan().holding("Uppercut").reveal("On the Hunt", "suffer").me.damage == 2
    assert ronan().holding("Uppercut").reveal("On the Hunt", "discard-random").hand() == []
    assert ronan().reveal("Dead to Rights").me.exhausted
    assert ronan().where("me", exhausted=True).reveal("Dead to Rights").main.threat == 2
