"""Taskmaster."""

import pytest

from tabletop.games.champions.cards.collection import COLLECTION
from tabletop.games.champions.game import RULES
from tabletop.games.champions.printed import Kind
from tabletop.games.champions.terms import Stage
from tests.champions.cards.trors.villains import (
    ENERGY,
    MENTAL,
    PHYSICAL,
    TWO,
    TWO_ICONS,
    against,
    beaten,
    in_play,
    minions,
    names,
    set_up,
)
from tests.champions.positions import BLANK, STUNNED, TOUGH

fight = against("taskmaster")
CAPTIVES, CAPTURED = ["Elektra", "Moon Knight", "Shang-Chi", "White Tiger"], "Captured by Hydra"
REFLEXES = "Photographic Reflexes"


def waiting(game):
    return [id for id in game.state.aside if game.state.printed(id).kind is Kind.ALLY]


@pytest.mark.parametrize("modular", ["suggested", "hydra-patrol", "random"])
def test_mc_149_the_captives_wait_aside_and_hydra_patrol_is_in_the_game_once(modular):
    game = set_up("taskmaster", modular=modular)
    assert names(game, game.state.aside) == CAPTIVES
    assert [(one.face, one.threat) for one in game.state.all((Kind.SIDE_SCHEME,))] == [("04154", 4)]
    assert [card.face for card in game.state.cards].count("04153") == 3
    assert not any("modular" in line and "Hydra Patrol" in line for line in game.log())


def test_mc_149_whoever_defeats_the_scheme_owns_its_captive():
    game = fight(*TWO).reveal(CAPTURED)
    scheme = game.the(CAPTURED)
    (captive,) = scheme.held
    assert scheme.threat == 5 and game.view(0).pieces[scheme.id].under == ()
    assert not any(game.state.is_public(id) for id in waiting(game))
    scheme.threat = 1
    game.go(game.mate, scheme)
    assert game.state.players[1].hand == [captive] and game.state.cards[captive].owner == 1
    assert game.hand(1)[0] in CAPTIVES and game.state.removed == [scheme.id]


def test_a_redeal_moves_captives_only_among_captives():
    game, hidden = fight().reveal(CAPTURED), set()
    for _ in range(8):
        RULES.redeal(game.state, 0)
        assert names(game, waiting(game) + game.the(CAPTURED).held) == CAPTIVES
        hidden |= {*names(game, game.the(CAPTURED).held)}
    assert len(hidden) > 1


def test_a_captive_goes_in_no_deck_that_a_player_builds():
    assert not COLLECTION.listings({})["04097"].in_decks


def test_case_8_two_taskmasters():
    game = fight("black-widow").reveal("Shadow of the Past")
    assert (minions(game), in_play(game, Kind.SIDE_SCHEME), game.surges) == ([], ["Killer for Hire"], 1)
    assert names(game, game.state.players[0].nemesis) == ["Taskmaster"]


@pytest.mark.parametrize("stage", [1, 2, 3])
def test_turning_hero_costs_the_icons_of_a_card(stage):
    assert fight(stage=stage).alter_ego().encounters(TWO_ICONS).turn("flip").me.damage == 2
    assert fight(stage=stage).encounters(TWO_ICONS).turn("flip").me.damage == 0


@pytest.mark.parametrize(("mode", "stage"), [("standard", 1), ("expert", 2)])
def test_a_later_stage_deals_everyone_a_card(mode, stage):
    assert [len(side.dealt) for side in beaten(fight(*TWO, mode=mode, stage=stage)).state.players] == [1, 1]


def test_each_hero_chooses_threat_or_damage_after_step_1():
    game = fight(*TWO, "black-panther").alter_ego(2).begin(Stage.THREAT).go("threaten", "suffer")
    assert (game.main.threat, [hero.damage for hero in game.heroes]) == (3 + 1, [0, 1, 0])


def test_each_captive_does_something_for_its_resource():
    def played(name, resource, *steps):
        return fight(threat=5).holding(name, resource).turn(name, name, *steps)

    assert len(played("Moon Knight", "The Power of Justice").hand()) == 2
    assert fight().holding("Moon Knight", ENERGY).turn("Moon Knight").asked == (0, "turn")
    assert played("Shang-Chi", ENERGY).villain.statuses == [STUNNED]
    assert played("White Tiger", MENTAL).main.threat == 2
    assert played("Elektra", PHYSICAL).villain.damage == 3


def test_hydra_hunter():
    game = fight("black-panther").having("Hydra Hunter").where("villain", statuses=[STUNNED])
    game.where("me", statuses=[TOUGH]).activate("pass")
    assert (game.me.damage, game.the("Hydra Hunter").damage) == (2, 0)
    assert fight().encounters("Hydra Hunter").activate("pass").me.damage == 2 + 1
    assert fight().alter_ego().encounters("Hydra Hunter").activate().main.threat == 1 + 1


def test_his_sword_pierces_and_his_shield_retaliates():
    assert fight().having("Taskmaster's Sword").where("me", statuses=[TOUGH]).activate("pass").me.damage == 3
    game = fight().having("Taskmaster's Shield")
    assert game.turn(game.me, game.villain).me.damage == 1


@pytest.mark.parametrize("name", ["Taskmaster's Sword", "Taskmaster's Shield"])
def test_a_hero_exhausts_and_pays_to_disarm_him(name):
    game = fight().holding(MENTAL, PHYSICAL).reveal(name, name)
    assert (game.discards(None), game.me.exhausted, game.hand()) == ([name], True, [])


def test_photographic_reflexes_turn_back_one_attack_each():
    game = fight().having(REFLEXES, "Hulk").where("villain", statuses=[TOUGH]).reveal(REFLEXES)
    game.go(game.me, game.villain)
    assert (game.me.damage, game.villain.statuses, len(game.all(REFLEXES))) == (2, [TOUGH], 1)
    game = fight().having(REFLEXES, "Maria Hill")
    game.turn("Maria Hill", game.villain)
    assert (game.me.damage, game.villain.damage, game.all(REFLEXES)) == (1, 0, [])


def test_photographic_reflexes_ignore_damage_that_is_no_attack():
    game = fight().having(REFLEXES).holding("Elektra", PHYSICAL).turn("Elektra", "Elektra")
    assert (game.villain.damage, game.me.damage, len(game.all(REFLEXES))) == (3, 0, 1)


@pytest.mark.parametrize(("fifth", "damage", "threat"), [("Haymaker", 2, 0), ("For Justice!", 0, 1), (ENERGY, 0, 0)])
def test_mimicry_looks_for_an_attack_or_a_thwart(fifth, damage, threat):
    deck = [ENERGY] * 4 + [fifth]
    game = fight().deck(*deck).reveal("Mimicry", *["pass"] * bool(damage))
    assert (game.me.damage, len(game.discards())) == (damage, 5)
    assert fight().alter_ego().deck(*deck).reveal("Mimicry").main.threat == threat


def test_hunted_by_hydra_spares_an_alter_ego():
    game = fight(*TWO).alter_ego().holding(ENERGY).holding(ENERGY, seat=1).reveal("Hunted by Hydra")
    assert (game.main.threat, game.me.damage, game.mate.damage, game.hand(), game.hand(1)) == (1, 0, 1, [ENERGY], [])


def test_the_training_camp_toughens_new_minions():
    game = fight().having("Taskmaster's Training Camp").encounters(BLANK).reveal("Hydra Hunter")
    assert game.the("Hydra Hunter").statuses == [TOUGH]
