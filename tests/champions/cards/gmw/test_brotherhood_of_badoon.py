"""Brotherhood of Badoon, and the Band of Badoon."""

import pytest

from tests.champions.cards.gmw.galaxy import TWO, Galaxy, names, opening
from tests.champions.positions import STUNNED, TOUGH


def drang(*heroes, barrage=0, **options):
    game = Galaxy("brotherhood-of-badoon", *heroes, **options).with_milano()
    game.ship = game.put("Badoon Ship", counters=barrage)
    return game


def test_mc_157_the_ship_and_the_milano_start_in_play():
    state = opening("brotherhood-of-badoon").state
    (milano,) = state.copies("16142")
    assert (len(state.copies("16063")), milano.seat, state.main_scheme(0).threat) == (1, 0, 4)
    assert "Milano" not in names(state, state.encounter_deck)


def test_mc_157_the_fourth_charge_deals_each_player_2_indirect_damage():
    game = drang(*TWO, barrage=3).villain_phase()
    assert (game.ship.own_counters, game.me.damage, game.mate.damage, game.main.threat) == (0, 2, 2, 4)


@pytest.mark.parametrize(
    ("stage", "is_hero", "charges"), [(1, 0, 1), (1, 1, 0), (2, 0, 1), (2, 1, 0), (3, 0, 1), (3, 1, 1)]
)
def test_drang_charges_the_ship_by_scheming_and_at_last_by_attacking_too(stage, is_hero, charges):
    game = drang(stage=stage)
    assert (game if is_hero else game.alter_ego()).boosted_by("Ultron Drones").ship.own_counters == charges


@pytest.mark.parametrize("has_spear", [False, True])
def test_drang_ii_fetches_his_spear_or_gets_a_boost_card(has_spear):
    game = drang().where("villain", damage=12)
    game.having("Drang's Spear") if has_spear else game.encounters("Drang's Spear")
    game.turn("Captain Marvel", game.villain)
    assert (game.stat(game.villain, "attack"), len(game.villain.boosts)) == (4, has_spear)


def test_drang_iii_sends_each_minion_to_whoever_has_fewest():
    game = drang(*TWO, stage=2, mode="expert").where("villain", damage=27).having("Badoon Sentry")
    game.encounters("Badoon Warlord", *["Advance"] * 7, "Badoon Lieutenant").turn("Captain Marvel", game.villain)
    assert (game.the("Badoon Warlord").seat, game.has("Badoon Lieutenant")) == (1, False)


def test_the_second_stage_charges_the_ship_as_it_arrives_and_after_step_1():
    game = drang(threat=7).villain_phase()
    assert (game.main.face, game.main.threat, game.ship.own_counters) == ("16062b", 4, 2)


@pytest.mark.parametrize("scheme", [1, 2])
def test_mc_123_the_milano_takes_threat_off_the_main_scheme_in_a_crisis(scheme):
    game = drang(scheme=scheme, threat=5).having("Blockade")
    game.turn(game.main)
    assert (game.main.threat, game.milano.exhausted) == (2, True)
    assert game.why_not(game.the("Blockade").id) == (
        "It needs Milano, which is exhausted until the player phase ends",
        "MC-35",
    )


def test_at_the_second_stage_the_milano_may_hit_a_minion():
    game = drang(scheme=2, threat=5).having("Badoon Sentry")
    game.turn(game.main, "action:2")
    assert (game.the("Badoon Sentry").damage, game.me.damage, game.main.threat) == (3, 0, 5)


@pytest.mark.parametrize(
    ("name", "threat"),
    [
        ("Blockade", 6),
        ("Bombardment", 6),
        ("Oppressive Armada", 7),
        ("Spatial Positioning", 6),
        ("Cannonade", 7),
        ("Pincer Maneuver", 7),
    ],
)
def test_mc_139_only_the_first_player_flies_the_milano_at_a_side_scheme(name, threat):
    game = drang(*TWO).having(name).turn(name)
    assert game.the(name).threat == threat - 3
    game = drang(*TWO).having(name).turn("pass")
    assert game.rule_against(game.the(name)) == "MC-139"


def test_bombardment_charges_the_ship_too_and_nobody_need_order_that():
    game = drang().having("Bombardment").villain_phase()
    assert game.decision.pacing.foregone
    assert game.go("Bombardment").ship.own_counters == 2


def test_the_spear_makes_drang_stalwart_until_it_is_paid_for():
    game = drang().where("villain", statuses=[STUNNED]).holding("Genius", "Strength").reveal("Drang's Spear")
    assert game.villain.statuses == []
    assert not game.go("Drang's Spear").has("Drang's Spear")


def test_the_engineer_charges_the_ship_on_arriving_on_activating_and_as_a_boost():
    assert drang().reveal("Badoon Engineer").ship.own_counters == 1
    assert drang().having("Badoon Engineer").boosted_by("Badoon Engineer", "pass").ship.own_counters == 2


def test_the_assassin_attacks_a_hero_on_arriving():
    assert drang().reveal("Badoon Assassin", "pass").me.damage == 3
    assert drang().alter_ego().reveal("Badoon Assassin").me.damage == 0


def test_the_assassins_boost_pierces_and_overkills():
    game = drang().encounters("Badoon Assassin")
    ally = game.put("Black Cat", statuses=[TOUGH], damage=1)
    game.activate(ally)
    assert (game.has("Black Cat"), game.me.damage, game.logged("gains Ranged")) == (False, 1, 1)


@pytest.mark.parametrize(("others", "dealt"), [([], 1), (["Badoon Sentry"], 0)])
def test_a_lone_grunt_brings_an_encounter_card(others, dealt):
    assert drang().having(*others).reveal("Badoon Grunt").logged("is dealt an encounter card") == dealt


@pytest.mark.parametrize("name", ["Badoon Grunt", "Psionic Ghost", "Badoon Headhunter"])
def test_some_minions_come_in_as_boosts(name):
    assert drang().boosted_by(name).the(name).seat == 0


@pytest.mark.parametrize(
    ("name", "damage", "threat"), [("Badoon Lieutenant", 3, 4), ("Badoon Warlord", 4, 1), ("Kree Lieutenant", 5, 1)]
)
def test_some_boosts_count_for_more_in_an_attack_or_in_a_scheme(name, damage, threat):
    assert (drang().boosted_by(name).me.damage, drang().alter_ego().boosted_by(name).main.threat) == (damage, threat)


@pytest.mark.parametrize(("statuses", "damage"), [([], 3), ([TOUGH], 5)])
def test_the_sentry_toughens_the_villain_or_boosts_for_more(statuses, damage):
    game = drang().where("villain", statuses=statuses.copy()).boosted_by("Badoon Sentry")
    assert (game.villain.statuses, game.me.damage) == ([TOUGH], damage)


def test_the_warlord_has_overkill():
    game = drang().where("villain", statuses=[STUNNED]).having("Badoon Warlord", "Black Cat").activate("Black Cat")
    assert game.me.damage == 1
