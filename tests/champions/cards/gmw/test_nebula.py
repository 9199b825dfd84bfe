"""Nebula, and the Space Pirates."""

import pytest

from tabletop.games.champions.printed import Kind
from tabletop.games.champions.rules.statuses import status_objection
from tabletop.games.champions.terms import Stage
from tests.champions.cards.gmw.galaxy import TWO, Galaxy, opening
from tests.champions.positions import CASH, STUNNED, TOUGH


def nebula(*heroes, evasion=0, **options):
    game = Galaxy("nebula", *heroes, **options).with_milano()
    game.ship = game.put("Nebula's Ship", counters=evasion)
    return game


def test_mc_160_she_starts_with_the_stone_and_the_techniques_among_two_cards_a_player():
    game = nebula(*TWO)
    game.state.turn_to(game.main, "16091a")
    game.state.aside.append(game.state.pieces.pop(game.ship.id).id)
    game.encounters("Wide Stance", "Advance", "Advance", "Weapon Mastery", "Cutthroat Ambition").begin(Stage.SETUP)
    assert [one.printed.name.en for one in game.state.attached(game.villain)] == ["Wide Stance", "Weapon Mastery"]
    state = opening("nebula").state
    assert state.copies("16149")[0].host == state.villain(0).id and state.copies("16093") and state.copies("16142")


@pytest.mark.parametrize("scheme", [1, 2])
def test_mc_160_the_round_brings_threat_for_each_evasion_counter_and_the_table_foresees_it(scheme):
    assert nebula(*TWO, evasion=2, scheme=scheme).turn().view().escalation == 6
    game = nebula(*TWO, evasion=2, scheme=scheme).villain_phase()
    assert (game.ship.own_counters, game.main.threat) == (3, 6)


def test_the_warp_drive_adds_two_counters_and_burns_through_every_deck():
    game = nebula(threat=5).villain_phase()
    assert (game.ship.own_counters, game.main.threat, len(game.discards()), len(game.discards(None))) == (3, 3, 6, 6)


@pytest.mark.parametrize("shots", [1, 2])
def test_the_milano_shoots_the_thrusters(shots):
    game = nebula(evasion=3).holding("Uppercut", "Uppercut").turn("Nebula's Ship", f"action:{shots}")
    assert (game.ship.own_counters, len(game.hand()), game.milano.exhausted) == (3 - shots, 2 - shots, True)


@pytest.mark.parametrize("stage", [1, 2, 3])
def test_only_the_rounds_first_technique_surges(stage):
    game = nebula(stage=stage).encounters("Weapon Mastery").reveal("Wide Stance")
    assert (game.surges, game.has("Weapon Mastery"), game.logged("first Technique of the round")) == (1, True, 1)
    assert nebula(*TWO, stage=stage).deal("Wide Stance").reveal("Wide Stance", seat=1).surges == 1


@pytest.mark.parametrize(
    ("stage", "steps", "left", "removed"),
    [
        (1, [], 0, 0),
        (2, ["Weapon Mastery"], 1, 0),
        (3, ["sacrifice", "Weapon Mastery"], 1, 1),
        (3, ["no-sacrifice"], 2, 0),
    ],
)
def test_mc_160_her_techniques_resolve_as_she_activates(stage, steps, left, removed):
    game = nebula(stage=stage).having("Weapon Mastery", "Cutthroat Ambition").activate(*steps)
    assert (game.me.damage, game.main.threat, game.asked) == (1, 1, (0, "defend"))
    assert (len(game.state.all((Kind.ATTACHMENT,))), len(game.state.removed)) == (left, removed)
    assert game.logged("Weapon Mastery takes effect") == game.logged("Cutthroat Ambition takes effect") == 1


@pytest.mark.parametrize(
    ("name", "result"),
    [
        ("Cutthroat Ambition", (1, 2, 1, [], [])),
        ("Evasive Maneuvering", (0, 2, 1, [STUNNED], [])),
        ("Unyielding Persistence", (0, 2, 1, [], [TOUGH])),
        ("Weapon Mastery", (0, 3, 1, [], [])),
        ("Wide Stance", (0, 2, 0, [], [])),
    ],
)
def test_a_technique_that_was_a_boost_goes_on_her_and_resolves(name, result):
    game = nebula().holding("Uppercut").boosted_by(name)
    assert (game.main.threat, game.me.damage, len(game.hand()), game.me.statuses, game.villain.statuses) == result
    assert game.the(name).host == game.villain.id


@pytest.mark.parametrize(
    ("name", "who", "status"), [("Evasive Maneuvering", "me", STUNNED), ("Unyielding Persistence", "villain", TOUGH)]
)
def test_a_status_that_is_there_already_means_another_boost_card(name, who, status):
    game = nebula().having(name).where(who, statuses=[status]).encounters("Charge", "Charge").activate("pass")
    assert game.me.damage == 6
    assert (
        nebula().where("villain", statuses=[STUNNED]).having(name).turn("Captain Marvel", "attack").villain.statuses
        == []
    )


@pytest.mark.parametrize(
    ("techniques", "damage", "retaliation"),
    [
        (["Cutthroat Ambition"] * 2, 5, 0),
        (["Wide Stance"] * 2, 6, 0),
        (["Wide Stance", "Cutthroat Ambition"], 5, 0),
        (["Weapon Mastery"], 8, 1),
    ],
)
def test_her_techniques_blunt_an_attack_of_8(techniques, damage, retaliation):
    game = nebula().having(*techniques).holding("Swinging Web Kick", *CASH).turn("Swinging Web Kick")
    assert (game.villain.damage, game.me.damage) == (damage, retaliation)


def test_wide_stance_does_nothing_against_damage_that_is_no_attack():
    game = nebula().having("Wide Stance").holding("Ground Stomp", *CASH).turn("Ground Stomp")
    assert game.villain.damage == 1


@pytest.mark.parametrize(("name", "damage"), [("Lethal Intent", 0), ("Combat Ready", 1)])
def test_two_cards_dig_for_a_technique(name, damage):
    game = nebula().encounters("Advance", "Weapon Mastery").reveal(name)
    assert (game.has("Weapon Mastery"), game.me.damage, game.main.threat) == (True, damage, 0)


def test_barrel_roll_and_ruthless_add_evasion():
    game = nebula().reveal("Barrel Roll")
    assert (game.ship.own_counters, game.main.threat, game.surges) == (1, 1, 1)
    assert nebula().boosted_by("Barrel Roll").ship.own_counters == 1
    assert nebula().alter_ego().reveal("Ruthless").ship.own_counters == 1
    assert nebula().reveal("Ruthless", "pass").ship.own_counters == 1
    assert nebula("spider-man").reveal("Ruthless", "pass", "Spider-Man").ship.own_counters == 0


@pytest.mark.parametrize(("name", "gone"), [("Pirate Commander", "Haymaker"), ("Pirate Lackey", "Uppercut")])
def test_a_pirate_who_damages_you_takes_a_card_out_of_the_game(name, gone):
    game = nebula().holding("Haymaker").reveal(name, "pass")
    assert game.named(game.state.removed) == [gone]
    assert nebula().holding("Haymaker").having("Hulk").reveal(name, "Hulk").state.removed == []


@pytest.mark.parametrize(
    "name", ["Pirate Commander", "Pirate Lackey", '"You Stand Accused!"', "On the Hunt", "Dead to Rights"]
)
def test_some_boosts_bring_another(name):
    assert nebula().encounters("Charge").boosted_by(name).me.damage == 2 + 1 + 2


def test_sound_the_alarms_comes_in_as_a_boost_in_time_for_the_attack():
    game = nebula().boosted_by("Sound the Alarms")
    assert (game.the("Sound the Alarms").threat, game.me.damage) == (2, 3)


def test_honor_among_thieves():
    game = nebula().alter_ego().encounters("Hydra Mercenary", "Pirate Lackey").reveal("Honor Among Thieves")
    assert (game.the("Pirate Lackey").statuses, len(game.villain.boosts), game.has("Hydra Mercenary")) == (
        [TOUGH],
        1,
        False,
    )


@pytest.mark.parametrize("name", ["Evasive Maneuvering", "Unyielding Persistence", "Drang's Spear", "Universal Weapon"])
def test_a_stalwart_villain_cannot_be_stunned(name):
    game = nebula().having(name).turn()
    assert status_objection(game.state, game.villain, STUNNED).rule == "MC-108"
