"""The three villains, and what many side schemes and attachments share."""

import pytest

from tabletop.games.champions.game import RULES
from tabletop.games.champions.printed import Kind
from tabletop.games.champions.terms import Stage
from tests.champions.positions import BLANK, CASH, STUNNED, TOUGH, pair, solo, started
from tests.scenario import Scenario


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
    game = solo().having(BLANK).holding(*payment).reveal(card, card)
    assert (game.all(card), game.hand(), game.me.exhausted) == ([], [], exhausts)
    short = solo().having(card).holding(*payment[1:]).turn()
    assert short.rule_against(short.the(card)) == "MC-12"


# Rhino


def test_rhino_two_calls_up_his_scheme_and_rhino_three_stuns():
    game = finishing(solo().discarded("Breakin' & Takin'", seat=None))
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
    game = solo().holding("Uppercut", *CASH).reveal("Armored Rhino Suit", "Captain Marvel", "Rhino")
    assert game.the("Armored Rhino Suit").damage == 2
    assert (game.go("Uppercut").villain.damage, game.all("Armored Rhino Suit")) == (0, [])


def test_charge():
    game = solo().having("Charge", "Maria Hill").activate("Maria Hill")
    assert (game.me.damage, game.all("Charge")) == (2 + 3 - 2, [])


def test_charge_goes_on_rhino():
    game = solo().reveal("Charge")
    assert (game.the("Charge").host, game.stat(game.villain, "attack")) == (game.villain.id, 2 + 3)


def test_enhanced_ivory_horn():
    assert solo().having("Enhanced Ivory Horn").activate("pass").me.damage == 3


def test_shocker():
    game = pair().alter_ego(1).reveal("Shocker", seat=1)
    assert (game.me.damage, game.mate.damage, game.the("Shocker").seat) == (1, 0, 1)


@pytest.mark.parametrize(("before", "after", "surges"), [(5, 1, 0), (1, 0, 0), (0, 0, 1)])
def test_hard_to_keep_down(before, after, surges):
    game = solo().where("villain", damage=before).reveal("Hard to Keep Down")
    assert (game.villain.damage, game.surges) == (after, surges)


def test_im_tough():
    game = solo().reveal('"I\'m Tough"')
    assert (game.villain.statuses, game.surges) == ([TOUGH], 0)
    assert solo().where("villain", statuses=[TOUGH]).reveal('"I\'m Tough"').surges == 1


def test_stampede_stuns_whoever_is_damaged():
    assert solo().reveal("Stampede", "pass").me.statuses == [STUNNED]
    assert solo().having("Tigra").reveal("Stampede", "Tigra").the("Tigra").statuses == [STUNNED]
    assert solo().where("me", statuses=[TOUGH]).reveal("Stampede", "pass").me.statuses == []
    assert solo().alter_ego().reveal("Stampede").surges == 1


# Klaw


@pytest.mark.parametrize("stage", [1, 2, 3])
def test_klaw_has_two_boosts_to_attack_and_one_to_scheme(stage):
    assert solo("klaw", stage=stage).encounters("Charge", "Stampede").activate("pass").me.damage == stage - 1 + 3
    assert solo("klaw").alter_ego().encounters("Charge", "Stampede").activate().main.threat == 2 + 2


def test_the_immortal_klaw_comes_with_stage_two_and_takes_its_hit_points_away():
    game = finishing(solo("klaw").encounters('The "Immortal" Klaw'))
    assert game.left(game.villain) == 28
    game = solo("klaw", stage=2).where("villain", damage=18)
    assert game.turn(game.me, game.put('The "Immortal" Klaw', threat=2)).state.outcome.winners == (0,)


def test_underground_distribution():
    state = Scenario(RULES, started(villain="klaw")).skip_pauses().state
    assert [piece.threat for piece in state.copies("01125")] == [4]
    assert [minion.seat for minion in state.all((Kind.MINION,))] == [0]


def test_secret_rendezvous():
    game = solo("klaw", threat=5).encounters("Charge", "Shocker").begin(Stage.THREAT)
    assert (game.main.face, game.discards(None), game.the("Shocker").seat, game.me.damage) == (
        "01117b",
        ["Charge"],
        0,
        0,
    )
    assert solo("klaw", scheme=2, threat=7).begin(Stage.THREAT).state.outcome.winners == ()


def test_sonic_converter():
    game = solo("klaw").having("Sonic Converter").activate("pass")
    assert (game.me.damage, game.me.statuses) == (1, [STUNNED])
    assert solo("klaw").having("Sonic Converter").activate("Captain Marvel").me.statuses == []


def test_solid_sound_body_and_concussion_blasters_add_up():
    game = solo("klaw").having("Solid-Sound Body", "Concussion Blasters").turn("Captain Marvel", "Klaw")
    assert (game.me.damage, game.stat(game.villain, "attack")) == (2, 1)


def test_armored_guard():
    game = solo("klaw").reveal("Armored Guard", "Captain Marvel")
    assert game.rule_against(game.villain) == "MC-28" and game.the("Armored Guard").statuses == [TOUGH]


def test_weapons_runner():
    assert solo().reveal("Weapons Runner").surges == 1
    game = solo().encounters("Weapons Runner").activate("pass", "pass")
    assert (game.me.damage, game.surges) == (2 + 1, 0)


def test_klaws_vengeance():
    assert solo("klaw", stage=2).reveal("Klaw's Vengeance", "pass").main.threat == 1
    assert solo("klaw").reveal("Klaw's Vengeance", "pass").main.threat == 0
    assert solo("klaw").alter_ego().holding("Genius").reveal("Klaw's Vengeance").hand() == []


def test_klaws_vengeance_places_one_threat_however_much_damage_is_dealt():
    game = solo("klaw", stage=3).encounters("Charge").reveal("Klaw's Vengeance", "pass")
    assert (game.me.damage, game.main.threat) == (2 + 2, 1)


def test_sonic_boom():
    game = solo().holding("Vibranium", "Genius").reveal("Sonic Boom", "spend")
    assert (game.hand(), game.me.exhausted) == ([], False)
    game = solo().having("Tigra").holding("Genius").reveal("Sonic Boom")
    assert game.me.exhausted and game.the("Tigra").exhausted
    assert solo().encounters("Sonic Boom").activate("pass").me.exhausted
    assert not solo().having("Tigra").encounters("Sonic Boom").activate("Tigra").me.exhausted


def test_sound_manipulation():
    game = solo("klaw").where("villain", damage=5).reveal("Sound Manipulation")
    assert (game.me.damage, game.villain.damage) == (2, 3)
    assert solo("klaw").alter_ego().where("villain", damage=5).reveal("Sound Manipulation").villain.damage == 1
    assert solo("klaw").alter_ego().reveal("Sound Manipulation").surges == 1


# Ultron


def test_ultron_one_offers_threat_or_a_drone():
    assert solo("ultron").activate("pass", "threaten").main.threat == 1
    assert drones(solo("ultron").activate("pass", "drone", "pass")) == [0]


def test_ultron_two_brings_a_drone_and_counts_them():
    game = solo("ultron", stage=2).having("Drone").activate("pass")
    assert (drones(game), game.me.damage) == ([0, 0], 2 + 2)


def test_ultron_three_and_ultrons_imperative():
    game = finishing(solo("ultron", stage=2, mode="expert").encounters("Ultron's Imperative").having("Tigra"))
    drone = game.all("Drone")[0]
    assert (drones(game), game.left(drone), game.stat(drone, "attack")) == ([0, 0], 2, 2)
    assert game.go("Tigra").rule_against(game.villain) == "MC-15"


def test_the_crimson_cowl_and_ultron_drones():
    state = Scenario(RULES, started(villain="ultron")).skip_pauses().state
    assert state.copies("01140") and [drone.seat for drone in state.copies("drone")] == [0, 1]


def test_assault_on_norad():
    game = pair(villain="ultron", threat=4).begin(Stage.THREAT)
    assert (game.main.face, game.main.threat, drones(game)) == ("01138b", 0, [0, 1])
    game = pair(villain="ultron", scheme=2).begin(Stage.THREAT).go("threaten", "drone")
    assert (game.main.threat, drones(game)) == (2 + 2, [1])


def test_countdown_to_oblivion():
    game = solo("ultron", scheme=2, threat=9).begin(Stage.THREAT)
    assert (game.main.face, drones(game)) == ("01139b", [0])
    game = solo("ultron", scheme=3, threat=2).turn("Captain Marvel")
    assert game.rule_against(game.main) == "MC-30"
    assert solo("ultron", scheme=3, threat=4).begin(Stage.THREAT).state.outcome.winners == ()


def test_program_transmitter():
    game = solo("ultron", scheme=2).alter_ego().having("Program Transmitter", "Bomb Scare").activate()
    assert (game.main.threat, game.the("Bomb Scare").threat) == (2, 3)


def test_upgraded_drones_lift_face_down_drones_only():
    game = solo("ultron").holding("Vibranium", "Genius").having("Advanced Ultron Drone")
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
    game = solo().holding("Energy", "Genius", "Strength").encounters(key).activate("pass", "spend")
    assert (game.discards(), drones(game)) == ([payment], [])
    assert drones(solo().encounters(key).activate("pass")) == [0]


def test_rage_of_ultron():
    assert len(solo().encounters("Charge").reveal("Rage of Ultron", "Captain Marvel").discards()) == 2 + 2 - 1
    assert len(solo().alter_ego().encounters("Stampede").reveal("Rage of Ultron").discards()) == 1 + 1


def test_repair_sequence():
    def hurt():
        return solo().having("Drone", "Advanced Ultron Drone").where("villain", damage=5)

    assert hurt().reveal("Repair Sequence").villain.damage == 1
    assert hurt().encounters("Repair Sequence").activate("pass").villain.damage == 3
    assert solo().where("villain", damage=5).reveal("Repair Sequence").surges == 1


def test_swarm_attack():
    game = solo().having("Drone", "Drone").reveal("Swarm Attack", "pass", "pass")
    assert (game.me.damage, drones(game)) == (2, [0, 0])
    assert drones(solo().alter_ego().having("Drone").reveal("Swarm Attack")) == [0, 0]


def test_drone_factory():
    assert pair().having("Advanced Ultron Drone").reveal("Drone Factory").the("Drone Factory").threat == 4 + 3


def test_invasive_ai():
    game = pair().reveal("Invasive AI")
    assert (len(game.discards(0)), len(game.discards(1)), game.the("Invasive AI").threat) == (3, 3, 6)
