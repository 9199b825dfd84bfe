"""The campaign's upgrades and obligations. Captain Marvel has 12 hit points, THW 2, ATK 2, DEF 1 and REC 4."""

import pytest

from tabletop.games.champions.rules.figures import escalation
from tabletop.games.champions.terms import Stage
from tests.champions.positions import FILLER, TOUGH, pair, solo


def is_gone(fight, name):
    return fight.named(fight.state.removed) == [name] and not fight.all(name)


def test_adrenal_stims_readies_and_heals_5_once():
    fight = solo().having("Adrenal Stims").where("me", damage=7, exhausted=True).turn("Adrenal Stims")
    assert (fight.me.damage, fight.me.exhausted) == (2, False) and is_gone(fight, "Adrenal Stims")


def test_tactical_scanner_draws_5_for_a_hero():
    assert not solo().having("Tactical Scanner").alter_ego().turn().offers("Tactical Scanner")
    fight = solo().having("Tactical Scanner").turn("Tactical Scanner")
    assert len(fight.hand()) == 5 and is_gone(fight, "Tactical Scanner")


@pytest.mark.parametrize("ally", ["Hulk", "Tigra"])
def test_emergency_teleporter_brings_a_tough_ally_from_the_deck_or_the_discards(ally):
    fight = solo().having("Emergency Teleporter", "Vision").deck("Vision", "Hulk").discarded("Tigra")
    fight.turn("Emergency Teleporter")
    assert len(fight.decision.options) == 2  # A second Vision could not enter play.
    assert fight.go(ally).the(ally).statuses == [TOUGH] and is_gone(fight, "Emergency Teleporter")


def test_laser_cannon_hits_the_villain_and_only_your_minions_past_a_guard():
    fight = pair().having("Laser Cannon", "Hydra Mercenary")
    others = fight.put("Shocker", seat=1)
    fight.turn("Laser Cannon")
    assert (fight.villain.damage, fight.all("Hydra Mercenary"), others.damage) == (5, [], 0)


@pytest.mark.parametrize("side", "ab")
@pytest.mark.parametrize(
    ("code", "hit_points", "stat", "figure"),
    [("04159", 14, "thwart", 3), ("04160", 13, "attack", 3), ("04161", 15, "defense", 2), ("04162", 16, "recover", 5)],
)
def test_a_condition_upgrade_adds_hit_points_and_a_power(code, side, hit_points, stat, figure):
    fight = solo().having(code + side)
    (fight.alter_ego() if stat == "recover" else fight).turn()
    assert (fight.left(fight.me), fight.stat(fight.me, stat)) == (hit_points, figure)


def has_drawn_for(fight, code):
    return fight.go(code).hand() == [FILLER] and fight.state.copies(code)[0].exhausted


def test_each_improved_upgrade_draws_after_its_power_has_done_its_work():
    fight = solo().having("04159b")
    fight.put("Crowd Control", threat=3)
    assert has_drawn_for(fight.turn(fight.me, "Crowd Control"), "04159b")
    fight = solo().having("04160b", "Shocker")
    assert has_drawn_for(fight.turn(fight.me, "Shocker"), "04160b")
    fight = solo().having("04161b")
    fight.activate(fight.me)
    assert fight.asked == (0, "offer") and fight.go("04161b").hand() == [FILLER]
    fight = solo().having("04162b").alter_ego().where("me", damage=6)
    assert has_drawn_for(fight.turn(fight.me, "recover"), "04162b")


def test_the_improved_defense_upgrade_needs_the_hero_to_defend():
    assert solo().having("04161b").activate("pass").decision.kind == "turn"


def owing(name, *hand):
    fight = solo().holding(*hand)
    fight.state.cards[fight.put(name).id].owner = 0
    return fight


def test_zolas_algorithm_accelerates_until_the_alter_ego_exhausts_and_pays():
    fight = owing("Zola's Algorithm", "Genius").alter_ego().turn()
    assert escalation(fight.state, 0) == 2
    assert fight.go("Zola's Algorithm").me.exhausted and "Zola's Algorithm" in fight.discards()


def test_medical_emergency_hurts_a_hero_each_turn_and_costs_5_cards_to_shed():
    assert owing("Medical Emergency", FILLER).turn("pass").me.damage == 1
    assert owing("Medical Emergency", FILLER).alter_ego().turn("pass").me.damage == 0
    fight = owing("Medical Emergency", "Strength").alter_ego().turn("Medical Emergency")
    assert sorted(fight.discards()) == ["Medical Emergency", "Strength", *[FILLER] * 5]


def test_mc_35_medical_emergency_cannot_be_shed_with_fewer_than_5_cards_in_the_deck():
    fight = owing("Medical Emergency", "Strength").alter_ego().deck(*[FILLER] * 4, only=True).turn()
    assert fight.rule_against(fight.the("Medical Emergency")) == "MC-35"


def test_martial_law_shrinks_the_hand_and_costs_an_encounter_card_to_shed():
    fight = owing("Martial Law", "Energy").alter_ego().turn()
    assert fight.stat(fight.me, "hand_size") == 5
    assert len(fight.go("Martial Law").state.players[0].dealt) == 1 and not fight.all("Martial Law")


def test_anti_hero_propaganda_weakens_the_hero_and_only_a_wild_resource_sheds_it():
    fight = owing("Anti-Hero Propaganda").turn()
    assert [fight.stat(fight.me, stat) for stat in ("thwart", "attack", "defense")] == [1, 1, 0]
    assert not owing("Anti-Hero Propaganda", "Energy").alter_ego().turn().offers("Anti-Hero Propaganda")
    fight = owing("Anti-Hero Propaganda", "Grapple").alter_ego().turn("Anti-Hero Propaganda")
    assert fight.me.damage == 2 and not fight.all("Anti-Hero Propaganda")


def test_mc_132_an_obligation_that_is_drawn_enters_play_and_is_replaced_only_in_filling_the_hand():
    fight = solo().having("Tactical Scanner").deck("Martial Law").turn("Tactical Scanner")
    assert len(fight.hand()) == 4 and fight.the("Martial Law").seat == 0
    fight = solo().deck(FILLER, "Zola's Algorithm").begin(Stage.REFRESH)
    assert len(fight.hand()) == 5 and fight.all("Zola's Algorithm")
    assert len(solo().deck("Martial Law").begin(Stage.REFRESH).hand()) == 4
