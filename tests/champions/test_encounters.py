"""The three villains, the Standard and Expert sets, and the modular sets."""

import pytest

from tabletop.games.champions.printed import Kind
from tabletop.games.champions.rules import RULES
from tabletop.games.champions.terms import Stage
from tests.champions.positions import BLANK, CASH, CONFUSED, STUNNED, TOUGH, Fight, pair, started
from tests.scenario import Scenario


def against(villain="rhino", **options):
    """Captain Marvel, alone: 12 hit points, THW 2, ATK 2, DEF 1."""
    return Fight("captain-marvel", villain=villain, **options)


def finishing(game):
    """The villain's stage is defeated by a basic attack."""
    game.villain.damage = game.left(game.villain) - 1
    return game.turn(game.me, game.villain)


def drones(game):
    return [piece.seat for piece in game.all("Drone")]


@pytest.mark.parametrize(
    ("scheme", "threat"),
    [
        ("Breakin' & Takin'", 2 + 2),
        ("Bomb Scare", 2 + 2),
        ("Defense Network", 2 + 2),
        ("Illegal Arms Factory", 3 + 2),
        ("Personal Challenge", 3 + 2),
        ("Imminent Overload", 3 + 2),
        ("The Psyche-Magnitron", 3 + 2),
        ("Crowd Control", 2 * 2),
        ("Usurp The Throne", 3 * 2),
    ],
)
def test_a_side_schemes_threat_for_two(scheme, threat):
    assert pair().reveal(scheme).the(scheme).threat == threat


@pytest.mark.parametrize(
    ("card", "payment", "exhausts"),
    [
        ("Enhanced Ivory Horn", CASH, False),
        ("Sonic Converter", ("Energy", "Genius", "Strength"), False),
        ("Solid-Sound Body", ("Vibranium", "Strength"), False),
        ("Upgraded Drones", ("Energy", "Genius", "Strength"), False),
        ("Program Transmitter", ("Genius",), True),
        ("Vibranium Armor", ("Strength",), True),
        ("Concussion Blasters", ("Energy",), True),
    ],
)
def test_a_hero_pays_to_be_rid_of_an_attachment(card, payment, exhausts):
    game = against().having(BLANK).holding(*payment).reveal(card, card)
    assert (game.all(card), game.hand(), game.me.exhausted) == ([], [], exhausts)
    short = against().having(card).holding(*payment[1:]).turn()
    assert short.rule_against(short.the(card)) == "MC-12"


# Rhino


def test_rhino_two_calls_up_his_scheme_and_rhino_three_stuns():
    game = finishing(against().discarded("Breakin' & Takin'", seat=None))
    assert (game.left(game.villain), game.the("Breakin' & Takin'").threat) == (15, 3)
    game = finishing(pair(stage=2, mode="expert").alter_ego(1))
    assert (game.left(game.villain), game.villain.statuses, game.me.statuses, game.mate.statuses) == (
        32,
        [TOUGH],
        [STUNNED],
        [],
    )


def test_the_break_in_loses_at_seven_a_player():
    assert pair(threat=11).begin(Stage.THREAT).state.outcome is None
    assert pair(threat=12).begin(Stage.THREAT).state.outcome.winners == ()


def test_armored_rhino_suit():
    game = against().holding("Uppercut", *CASH).reveal("Armored Rhino Suit", "Captain Marvel", "Rhino")
    assert game.the("Armored Rhino Suit").damage == 2
    assert (game.go("Uppercut").villain.damage, game.all("Armored Rhino Suit")) == (0, [])


def test_charge():
    game = against().having("Charge", "Maria Hill").activate("Maria Hill")
    assert (game.me.damage, game.all("Charge")) == (2 + 3 - 2, [])


def test_enhanced_ivory_horn():
    assert against().having("Enhanced Ivory Horn").activate("pass").me.damage == 3


def test_shocker():
    game = pair().alter_ego(1).reveal("Shocker", seat=1)
    assert (game.me.damage, game.mate.damage, game.the("Shocker").seat) == (1, 0, 1)


@pytest.mark.parametrize(("before", "after", "surges"), [(5, 1, 0), (1, 0, 0), (0, 0, 1)])
def test_hard_to_keep_down(before, after, surges):
    game = against().where("villain", damage=before).reveal("Hard to Keep Down")
    assert (game.villain.damage, game.surges) == (after, surges)


def test_im_tough():
    game = against().reveal('"I\'m Tough"')
    assert (game.villain.statuses, game.surges) == ([TOUGH], 0)
    assert against().where("villain", statuses=[TOUGH]).reveal('"I\'m Tough"').surges == 1


def test_stampede_stuns_whoever_is_damaged():
    assert against().reveal("Stampede", "pass").me.statuses == [STUNNED]
    assert against().having("Tigra").reveal("Stampede", "Tigra").the("Tigra").statuses == [STUNNED]
    assert against().where("me", statuses=[TOUGH]).reveal("Stampede", "pass").me.statuses == []
    assert against().alter_ego().reveal("Stampede").surges == 1


# Bomb Scare


def test_hydra_bomber():
    assert against().alter_ego().reveal("Hydra Bomber", "suffer").me.damage == 2
    assert against().reveal("Hydra Bomber", "threaten").main.threat == 1


def test_explosion():
    game = pair().alter_ego(1).having("Maria Hill")
    game.put("Bomb Scare", threat=4)
    game.reveal("Explosion", "Maria Hill")
    assert not game.offers("Carol Danvers") and game.preview() == "So far: 1 to Maria Hill."
    assert (game.go("Maria Hill").me.damage, game.discards(), game.surges) == (2, ["Maria Hill"], 0)
    assert against().reveal("Explosion").surges == 1


def test_false_alarm():
    game = against().reveal("False Alarm")
    assert (game.me.statuses, game.surges) == ([CONFUSED], 0)
    assert against().where("me", statuses=[CONFUSED]).reveal("False Alarm").surges == 1


# Klaw


@pytest.mark.parametrize("stage", [1, 2, 3])
def test_klaw_has_two_boosts_to_attack_and_one_to_scheme(stage):
    assert against("klaw", stage=stage).encounters("Charge", "Stampede").activate("pass").me.damage == stage - 1 + 3
    assert against("klaw").alter_ego().encounters("Charge", "Stampede").activate().main.threat == 2 + 2


def test_the_immortal_klaw_comes_with_stage_two_and_takes_its_hit_points_away():
    game = finishing(against("klaw").encounters('The "Immortal" Klaw'))
    assert game.left(game.villain) == 28
    game = against("klaw", stage=2).where("villain", damage=18)
    assert game.turn(game.me, game.put('The "Immortal" Klaw', threat=2)).state.outcome.winners == (0,)


def test_underground_distribution():
    state = Scenario(RULES, started(villain="klaw")).skip_beats().state
    assert [piece.threat for piece in state.copies("01125")] == [4]
    assert [minion.seat for minion in state.each(Kind.MINION)] == [0]


def test_secret_rendezvous():
    game = against("klaw", threat=5).encounters("Charge", "Shocker").begin(Stage.THREAT)
    assert (game.main.face, game.discards(None), game.the("Shocker").seat, game.me.damage) == (
        "01117b",
        ["Charge"],
        0,
        0,
    )
    assert against("klaw", scheme=2, threat=7).begin(Stage.THREAT).state.outcome.winners == ()


def test_sonic_converter():
    game = against("klaw").having("Sonic Converter").activate("pass")
    assert (game.me.damage, game.me.statuses) == (1, [STUNNED])
    assert against("klaw").having("Sonic Converter").activate("Captain Marvel").me.statuses == []


def test_solid_sound_body_and_concussion_blasters_add_up():
    game = against("klaw").having("Solid-Sound Body", "Concussion Blasters").turn("Captain Marvel", "Klaw")
    assert (game.me.damage, game.stat(game.villain, "attack")) == (2, 1)


def test_armored_guard():
    game = against("klaw").reveal("Armored Guard", "Captain Marvel")
    assert game.rule_against(game.villain) == "MC-28" and game.the("Armored Guard").statuses == [TOUGH]


def test_weapons_runner():
    assert against().reveal("Weapons Runner").surges == 1
    game = against().encounters("Weapons Runner").activate("pass", "pass")
    assert (game.me.damage, game.surges) == (2 + 1, 0)


def test_klaws_vengeance():
    assert against("klaw", stage=2).reveal("Klaw's Vengeance", "pass").main.threat == 1
    assert against("klaw").reveal("Klaw's Vengeance", "pass").main.threat == 0
    assert against("klaw").alter_ego().holding("Genius").reveal("Klaw's Vengeance").hand() == []


def test_sonic_boom():
    game = against().holding("Vibranium", "Genius").reveal("Sonic Boom", "spend")
    assert (game.hand(), game.me.exhausted) == ([], False)
    game = against().having("Tigra").holding("Genius").reveal("Sonic Boom")
    assert game.me.exhausted and game.the("Tigra").exhausted
    assert against().encounters("Sonic Boom").activate("pass").me.exhausted
    assert not against().having("Tigra").encounters("Sonic Boom").activate("Tigra").me.exhausted


def test_sound_manipulation():
    game = against("klaw").where("villain", damage=5).reveal("Sound Manipulation")
    assert (game.me.damage, game.villain.damage) == (2, 3)
    assert against("klaw").alter_ego().where("villain", damage=5).reveal("Sound Manipulation").villain.damage == 1
    assert against("klaw").alter_ego().reveal("Sound Manipulation").surges == 1


# Masters of Evil


def test_the_masters_of_evil():
    game = pair().encounters("Shocker", "Melter").reveal("The Masters of Evil", seat=1)
    assert (game.the("Melter").seat, game.discards(None), game.the("The Masters of Evil").threat) == (0, ["Shocker"], 6)


def test_radioactive_man():
    assert against().having("Radioactive Man").holding("Genius").activate("pass", "pass").hand() == []
    assert against().encounters("Radioactive Man").holding("Genius").activate("pass").hand() == []


def test_whirlwind_as_a_boost():
    game = Fight("captain-marvel", "iron-man").encounters("Whirlwind").activate("pass", "pass")
    assert (game.me.damage, game.mate.damage) == (1 + 2, 1)


def test_tiger_shark():
    assert against().having("Tiger Shark").activate("pass", "pass").the("Tiger Shark").statuses == [TOUGH]
    assert against().encounters("Tiger Shark").activate("pass").villain.statuses == [TOUGH]


def test_melter():
    game = against().having("Melter", "Tigra").activate("pass")
    assert (game.me.damage, game.discards()) == (2, ["Tigra"])
    assert against().having("Tigra").encounters("Melter").activate("pass").the("Tigra").exhausted


def test_masters_of_mayhem():
    assert against().having("Melter", "Shocker").reveal("Masters of Mayhem", "pass").me.damage == 3
    game = against().alter_ego().having("Melter").encounters("Whirlwind").discarded("Tiger Shark", seat=None)
    game.reveal("Masters of Mayhem", "Tiger Shark")
    assert game.all("Tiger Shark") and "Whirlwind" in game.named(game.state.encounter_deck)


# Ultron


def test_ultron_one_offers_threat_or_a_drone():
    assert against("ultron").activate("pass", "threaten").main.threat == 1
    assert drones(against("ultron").activate("pass", "drone", "pass")) == [0]


def test_ultron_two_brings_a_drone_and_counts_them():
    game = against("ultron", stage=2).having("Drone").activate("pass")
    assert (drones(game), game.me.damage) == ([0, 0], 2 + 2)


def test_ultron_three_and_ultrons_imperative():
    game = finishing(against("ultron", stage=2, mode="expert").encounters("Ultron's Imperative").having("Tigra"))
    drone = game.all("Drone")[0]
    assert (drones(game), game.left(drone), game.stat(drone, "attack")) == ([0, 0], 2, 2)
    assert game.go("Tigra").rule_against(game.villain) == "MC-15"


def test_the_crimson_cowl_and_ultron_drones():
    state = Scenario(RULES, started(villain="ultron")).skip_beats().state
    assert state.copies("01140") and [drone.seat for drone in state.copies("drone")] == [0, 1]


def test_assault_on_norad():
    game = pair(villain="ultron", threat=4).begin(Stage.THREAT)
    assert (game.main.face, game.main.threat, drones(game)) == ("01138b", 0, [0, 1])
    game = pair(villain="ultron", scheme=2).begin(Stage.THREAT).go("threaten", "drone")
    assert (game.main.threat, drones(game)) == (2 + 2, [1])


def test_countdown_to_oblivion():
    game = against("ultron", scheme=2, threat=9).begin(Stage.THREAT)
    assert (game.main.face, drones(game)) == ("01139b", [0])
    game = against("ultron", scheme=3, threat=2).turn("Captain Marvel")
    assert game.rule_against(game.main) == "MC-30"
    assert against("ultron", scheme=3, threat=4).begin(Stage.THREAT).state.outcome.winners == ()


def test_program_transmitter():
    game = against("ultron", scheme=2).alter_ego().having("Program Transmitter", "Bomb Scare").activate()
    assert (game.main.threat, game.the("Bomb Scare").threat) == (2, 3)


def test_upgraded_drones_lift_face_down_drones_only():
    game = against("ultron").holding("Vibranium", "Genius").having("Advanced Ultron Drone")
    game.put("Upgraded Drones", on=game.put(BLANK))
    drone = game.put("Drone", damage=1)
    assert (game.stat(drone, "attack"), game.left(game.the("Advanced Ultron Drone"))) == (2, 4)
    assert drones(game.turn("Upgraded Drones")) == []


def test_advanced_ultron_drone_leaves_a_drone_with_its_player():
    game = (
        pair()
        .holding("Uppercut", *CASH)
        .having("Advanced Ultron Drone", seat=1)
        .turn("Uppercut", "Advanced Ultron Drone")
    )
    assert drones(game) == [1]


@pytest.mark.parametrize(("key", "payment"), [("01144a", "Energy"), ("01144b", "Genius"), ("01144c", "Strength")])
def test_android_efficiency(key, payment):
    assert drones(pair().reveal(key)) == [0, 1]
    game = against().holding("Energy", "Genius", "Strength").encounters(key).activate("pass", "spend")
    assert (game.discards(), drones(game)) == ([payment], [])
    assert drones(against().encounters(key).activate("pass")) == [0]


def test_rage_of_ultron():
    assert len(against().encounters("Charge").reveal("Rage of Ultron", "Captain Marvel").discards()) == 2 + 2 - 1
    assert len(against().alter_ego().encounters("Stampede").reveal("Rage of Ultron").discards()) == 1 + 1


def test_repair_sequence():
    def hurt():
        return against().having("Drone", "Advanced Ultron Drone").where("villain", damage=5)

    assert hurt().reveal("Repair Sequence").villain.damage == 1
    assert hurt().encounters("Repair Sequence").activate("pass").villain.damage == 3
    assert against().where("villain", damage=5).reveal("Repair Sequence").surges == 1


def test_swarm_attack():
    game = against().having("Drone", "Drone").reveal("Swarm Attack", "pass", "pass")
    assert (game.me.damage, drones(game)) == (2, [0, 0])
    assert drones(against().alter_ego().having("Drone").reveal("Swarm Attack")) == [0, 0]


def test_drone_factory():
    assert pair().having("Advanced Ultron Drone").reveal("Drone Factory").the("Drone Factory").threat == 4 + 3


def test_invasive_ai():
    game = pair().reveal("Invasive AI")
    assert (len(game.discards(0)), len(game.discards(1)), game.the("Invasive AI").threat) == (3, 3, 6)


# Under Attack


def test_under_attack():
    game = pair().alter_ego(1).reveal("Under Attack", "suffer")
    assert (game.me.damage, game.the("Under Attack").threat) == (3, 3 + 2)


def test_vibranium_armor():
    game = against().having("Vibranium Armor", "Tigra").turn("Captain Marvel", "Rhino")
    assert game.villain.statuses == [TOUGH]
    assert (game.go("Tigra", "Rhino").villain.damage, game.villain.statuses) == (2, [])


def test_concussive_blast():
    game = pair().alter_ego(1).having("Tigra").reveal("Concussive Blast")
    assert (game.me.damage, game.mate.damage, game.the("Tigra").damage, game.villain.damage) == (1, 1, 1, 0)


# Legions of Hydra and The Doomsday Chair


def test_legions_of_hydra():
    game = against().having("Hydra Bomber").encounters("Madame Hydra").reveal("Legions of Hydra")
    assert game.all("Madame Hydra") and game.the("Legions of Hydra").threat == 3 + 2 * 2


def test_madame_hydra_is_shielded_by_her_legions():
    game = against().having("Madame Hydra", "Legions of Hydra").turn("Captain Marvel")
    assert game.rule_against(game.the("Madame Hydra")) == "MC-15"
    assert against().having("Madame Hydra").turn("Captain Marvel", "Madame Hydra").the("Madame Hydra").damage == 2


def test_hydra_soldier():
    game = pair().holding("Uppercut", *CASH).having("Hydra Soldier", seat=1).turn("Uppercut", "Hydra Soldier")
    assert [len(side.dealt) for side in game.state.players] == [0, 1]


def test_the_doomsday_chair_and_modok():
    game = against().discarded("M.O.D.O.K.", seat=None).reveal("The Doomsday Chair", "Captain Marvel", "M.O.D.O.K.")
    assert (game.the("The Doomsday Chair").threat, game.me.damage) == (8, 2)


def test_biomechanical_upgrades():
    game = against().holding("Uppercut", *CASH).having("Shocker")
    game.put("Biomechanical Upgrades", on=game.put("Titania"))
    game.reveal("Biomechanical Upgrades")
    assert (game.all("Biomechanical Upgrades")[1].host, game.surges) == (game.the("Shocker").id, 1)
    game.go("Uppercut", "Shocker")
    assert (game.the("Shocker").damage, len(game.all("Biomechanical Upgrades"))) == (0, 1)


# Standard and Expert


def test_advance():
    assert against().encounters("Charge").reveal("Advance").main.threat == 1 + 2


def test_assault():
    assert against().encounters("Stampede").reveal("Assault", "pass").me.damage == 2 + 1


def test_caught_off_guard():
    game = against().having("Tenacity", "Med Team", "Tigra").reveal("Caught Off Guard")
    assert not game.offers("Tigra")
    assert (game.go("Med Team").discards(), game.surges) == (["Med Team"], 0)
    assert against().having("Tigra").reveal("Caught Off Guard").surges == 1


def test_gang_up():
    assert against().having("Sandman").reveal("Gang-Up", "pass", "pass").me.damage == 2 + 3


def test_shadow_of_the_past():
    game = against().reveal("Shadow of the Past")
    assert (game.the("Yon-Rogg").seat, game.the("The Psyche-Magnitron").threat, game.surges) == (0, 4, 0)
    rest = sorted(name for name in game.named(game.state.encounter_deck) if name != BLANK)
    assert rest == ["Kree Manipulator", "Kree Manipulator", "Yon-Rogg's Treason"]
    game = against()
    game.state.removed, game.state.players[0].nemesis = game.state.players[0].nemesis, []
    assert game.reveal("Shadow of the Past").surges == 1


def test_exhaustion():
    game = against().reveal("Exhaustion")
    assert (game.me.exhausted, game.surges) == (True, 1)


def test_masterplan():
    assert against().having("Bomb Scare").reveal("Masterplan").the("Bomb Scare").threat == 6
    assert against().encounters("Shocker", "Bomb Scare").reveal("Masterplan").the("Bomb Scare").threat == 3


def test_under_fire():
    game = against().encounters("Sandman", "Hydra Mercenary", "Shocker").reveal("Under Fire")
    assert game.named(piece.id for piece in game.state.each(Kind.MINION)) == ["Sandman", "Hydra Mercenary"]
    assert game.the("Sandman").statuses == [TOUGH]
