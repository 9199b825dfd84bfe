"""Crossbones and the Experimental Weapons."""

import pytest

from tabletop.games.champions.game import RULES
from tabletop.games.champions.printed import Kind
from tabletop.games.champions.terms import Stage
from tests.champions.cards.trors.villains import (
    ENERGY,
    MENTAL,
    ONE_ICON,
    PHYSICAL,
    TWO,
    TWO_ICONS,
    against,
    beaten,
    in_play,
    names,
    set_up,
    stacked,
    thwarted,
)
from tests.champions.positions import BLANK, TOUGH, started

fight = against("crossbones")
DECK, GUN = "experimental-weapons", "Crossbones' Machine Gun"
WEAPONS = ["Energy Shield", "Exo-Suit", "Laser Rifle", "Power Gauntlets"]


@pytest.mark.parametrize("modular", ["suggested", DECK])
def test_mc_147_the_weapons_are_a_deck_of_their_own(modular):
    game = set_up("crossbones", modular=modular)
    assert names(game, game.state.decks[DECK].cards) == WEAPONS
    assert not set(WEAPONS) & set(names(game, game.state.encounter_deck))


def test_mc_147_elsewhere_the_weapons_are_a_modular_set():
    game = set_up("rhino", modular=DECK)
    assert set(WEAPONS) <= set(names(game, game.state.encounter_deck)) and DECK not in game.state.decks


def test_mc_147_a_weapon_is_discarded_with_the_encounter_cards_and_its_deck_is_never_refilled():
    game = stacked(fight(scheme=2, threat=5), DECK).having("Energy Shield").holding(ENERGY, MENTAL)
    assert game.turn("Energy Shield").discards(None) == ["Energy Shield"] and not game.state.decks[DECK].cards
    game = stacked(fight(scheme=2, threat=5), DECK).reveal(ONE_ICON, "threaten")
    assert (game.main.face, in_play(game, Kind.ATTACHMENT)) == ("04063b", [])


def test_a_redeal_keeps_the_weapons_in_their_deck():
    state, orders = started(*TWO, villain="crossbones"), set()
    for _ in range(6):
        RULES.redeal(state, 0)
        orders.add(order := tuple(state.printed(id).name.en for id in state.decks[DECK].cards))
        assert sorted(order) == WEAPONS
    assert len(orders) > 1


@pytest.mark.parametrize(("scheme", "threat"), [(1, 2), (2, 5)])
def test_each_later_stage_of_the_scheme_reveals_a_weapon(scheme, threat):
    game = stacked(fight(scheme=scheme, threat=threat), DECK, "Exo-Suit", "Laser Rifle").reveal(ONE_ICON, "threaten")
    assert (in_play(game, Kind.ATTACHMENT), game.main.threat) == (["Exo-Suit"], 1)
    assert (game.stat(game.villain, "attack"), game.stat(game.villain, "scheme")) == (2, 2)


@pytest.mark.parametrize(("stage", "attack"), [(1, 1), (2, 2), (3, 3)])
def test_he_pierces_only_with_a_weapon(stage, attack):
    assert fight(stage=stage).having("Energy Shield").where("me", statuses=[TOUGH]).activate("pass").me.damage == attack
    assert fight(stage=stage).having("Crossbones' Armor").where("me", statuses=[TOUGH]).activate("pass").me.damage == 0


def test_his_second_stage_takes_the_gun_and_his_third_a_weapon():
    game = beaten(fight(*TWO).discarded(GUN, seat=None))
    assert (game.the(GUN).host, game.the(GUN).counters) == (game.villain.id, {"ammo": 4})
    game = beaten(stacked(fight(mode="expert", stage=2), DECK, "Laser Rifle"))
    assert in_play(game, Kind.ATTACHMENT) == ["Laser Rifle"]


def test_the_gun_fires_before_the_attack_and_goes_with_its_last_round():
    game = fight().having(GUN).encounters(TWO_ICONS, BLANK).activate()
    assert (game.me.damage, game.the(GUN).own_counters, game.asked) == (2, 1, (0, "defend"))
    game = fight()
    game.put(GUN, counters=1)
    assert game.encounters(ONE_ICON).activate().me.damage == 1 and not game.all(GUN)
    assert fight().alter_ego().having(GUN).activate().the(GUN).own_counters == 2


def test_the_armor_takes_damage_after_tough_has_and_goes_at_5():
    game = fight().where("villain", statuses=[TOUGH]).reveal("Crossbones' Armor")
    game.go(game.me, game.villain)
    assert (game.the("Crossbones' Armor").damage, game.villain.statuses) == (0, [])
    game = fight()
    game.put("Crossbones' Armor", damage=3)
    assert game.turn(game.me, game.villain).villain.damage == 0 and game.discards(None) == ["Crossbones' Armor"]


def test_full_auto_discards_as_many_as_his_attack():
    assert fight().having("Exo-Suit").encounters(TWO_ICONS, ONE_ICON, TWO_ICONS).reveal("Full Auto").me.damage == 3
    assert fight().alter_ego().reveal("Full Auto").surges == 1


def test_hard_as_nails_toughens_him_or_else_heals_3():
    game = fight().where("villain", damage=5).reveal("Hard as Nails")
    assert (game.villain.statuses, game.villain.damage) == ([TOUGH], 5)
    assert fight().where("villain", damage=5, statuses=[TOUGH]).reveal("Hard as Nails").villain.damage == 2
    assert fight().encounters("Hard as Nails").activate("pass").villain.statuses == [TOUGH]
    game = fight().where("villain", damage=5, statuses=[TOUGH]).encounters("Hard as Nails").activate("pass")
    assert game.villain.damage == 2


def test_raid_the_armory_incites_and_reveals_the_first_weapon():
    game = fight().encounters("Crossbones' Armor", "Combat Knife", GUN).reveal("Raid the Armory")
    assert (game.main.threat, in_play(game, Kind.ATTACHMENT)) == (1, ["Combat Knife"])


def test_crossbones_assault_sets_him_on_whoever_defeats_it():
    game = fight(*TWO)
    scheme = game.put("Crossbones' Assault", threat=1)
    game.turn("pass", game.mate, scheme)
    assert game.asked == (1, "defend")
    assert thwarted(fight(), "Crossbones' Assault").me.damage == 1


def test_cornered_staff_gains_the_icons_of_a_card_per_player():
    game = fight(*TWO).encounters(TWO_ICONS, ONE_ICON, TWO_ICONS).reveal("Cornered Staff")
    assert game.the("Cornered Staff").threat == 3 + 3


@pytest.mark.parametrize(
    ("name", "price"),
    [
        ("Laser Rifle", [ENERGY, PHYSICAL]),
        ("Energy Shield", [ENERGY, MENTAL]),
        ("Power Gauntlets", [MENTAL, PHYSICAL]),
        ("Exo-Suit", [ENERGY, MENTAL, PHYSICAL]),
    ],
)
def test_each_weapon_has_its_price(name, price):
    assert not fight().having(name).holding(*price[1:], *price[1:]).turn().offers(name)
    game = fight().holding(*price).reveal(name, name)
    assert game.discards(None) == [name] and game.state.stage is Stage.TURN


def test_laser_rifle_is_not_retaliated_against_and_energy_shield_retaliates():
    game = fight("black-panther").having("Laser Rifle").activate("pass")
    assert (game.me.damage, game.villain.damage) == (2, 0)
    game = fight().having("Energy Shield")
    assert game.turn(game.me, game.villain).me.damage == 1


def test_power_gauntlets_cost_a_card_only_if_you_are_damaged():
    assert fight().having("Power Gauntlets").holding(ENERGY).activate("pass").hand() == []
    assert fight().having("Power Gauntlets").holding(ENERGY).activate("Captain Marvel").hand() == [ENERGY]
