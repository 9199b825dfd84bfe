"""The modular, Standard and Expert sets."""

from tabletop.games.champions.printed import Kind
from tests.champions.positions import BLANK, CASH, CONFUSED, STUNNED, TOUGH, Fight, pair, solo

# Bomb Scare


def test_hydra_bomber():
    assert solo().alter_ego().reveal("Hydra Bomber", "suffer").me.damage == 2
    assert solo().reveal("Hydra Bomber", "threaten").main.threat == 1


def test_explosion():
    game = pair().alter_ego(1).having("Maria Hill")
    game.put("Bomb Scare", threat=4)
    game.reveal("Explosion", "Maria Hill")
    assert not game.offers("Carol Danvers") and game.preview() == "So far: 1 to Maria Hill."
    assert (game.go("Maria Hill").me.damage, game.discards(), game.surges) == (2, ["Maria Hill"], 0)
    assert solo().reveal("Explosion").surges == 1


def test_false_alarm():
    game = solo().reveal("False Alarm")
    assert (game.me.statuses, game.surges) == ([CONFUSED], 0)
    assert solo().where("me", statuses=[CONFUSED]).reveal("False Alarm").surges == 1


# Masters of Evil


def test_the_masters_of_evil():
    game = pair().encounters("Shocker", "Melter").reveal("The Masters of Evil", seat=1)
    assert (game.the("Melter").seat, game.discards(None), game.the("The Masters of Evil").threat) == (0, ["Shocker"], 6)


def test_radioactive_man():
    assert solo().having("Radioactive Man").holding("Genius").activate("pass", "pass").hand() == []
    assert solo().encounters("Radioactive Man").holding("Genius").activate("pass").hand() == []


def test_whirlwind_attacks_each_hero_and_each_has_its_own_defender():
    game = Fight("captain-marvel", "iron-man").having("Whirlwind").where("villain", statuses=[STUNNED])
    game.activate("Captain Marvel", "Iron Man")
    assert (game.me.damage, game.mate.damage, game.mate.exhausted) == (2 - 1, 2 - 1, True)


def test_whirlwind_as_a_boost():
    game = Fight("captain-marvel", "iron-man").encounters("Whirlwind").activate("pass", "pass")
    assert (game.me.damage, game.mate.damage) == (1 + 2, 1)


def test_tiger_shark():
    assert solo().having("Tiger Shark").activate("pass", "pass").the("Tiger Shark").statuses == [TOUGH]
    assert solo().encounters("Tiger Shark").activate("pass").villain.statuses == [TOUGH]


def test_melter():
    game = solo().having("Melter", "Tigra").activate("pass")
    assert (game.me.damage, game.discards()) == (2, ["Tigra"])
    assert solo().having("Tigra").encounters("Melter").activate("pass").the("Tigra").exhausted


def test_masters_of_mayhem():
    assert solo().having("Melter", "Shocker").reveal("Masters of Mayhem", "pass").me.damage == 3
    game = solo().alter_ego().having("Melter").encounters("Whirlwind").discarded("Tiger Shark", seat=None)
    game.reveal("Masters of Mayhem", "Tiger Shark")
    assert game.all("Tiger Shark") and "Whirlwind" in game.named(game.state.encounter_deck)


# Under Attack


def test_under_attack():
    game = pair().alter_ego(1).reveal("Under Attack", "suffer")
    assert (game.me.damage, game.the("Under Attack").threat) == (3, 3 + 2)


def test_vibranium_armor():
    game = solo().having("Vibranium Armor", "Tigra").turn("Captain Marvel", "Rhino")
    assert game.villain.statuses == [TOUGH]
    assert (game.go("Tigra", "Rhino").villain.damage, game.villain.statuses) == (2, [])


def test_concussive_blast():
    game = pair().alter_ego(1).having("Tigra").reveal("Concussive Blast")
    assert (game.me.damage, game.mate.damage, game.the("Tigra").damage, game.villain.damage) == (1, 1, 1, 0)


def test_concussive_blast_as_a_boost_hurts_only_the_attacked_players_characters():
    game = Fight("captain-marvel", "iron-man").having("Tigra").encounters("Concussive Blast").activate("pass", "pass")
    assert (game.me.damage, game.the("Tigra").damage, game.mate.damage) == (1 + 2, 1, 0)


# Legions of Hydra and The Doomsday Chair


def test_legions_of_hydra():
    game = solo().having("Hydra Bomber").encounters("Madame Hydra").reveal("Legions of Hydra")
    assert game.all("Madame Hydra") and game.the("Legions of Hydra").threat == 3 + 2 * 2


def test_madame_hydra_is_shielded_by_her_legions():
    game = solo().having("Madame Hydra", "Legions of Hydra").turn("Captain Marvel")
    assert game.rule_against(game.the("Madame Hydra")) == "MC-15"
    assert solo().having("Madame Hydra").turn("Captain Marvel", "Madame Hydra").the("Madame Hydra").damage == 2


def test_madame_hydra_feeds_her_legions_as_she_attacks_or_schemes():
    def hydra(*minions):
        return solo().having("Legions of Hydra", *minions)

    assert hydra("Madame Hydra").activate("pass", "pass").the("Legions of Hydra").threat == 3 + 2
    assert hydra("Madame Hydra").alter_ego().activate().the("Legions of Hydra").threat == 3 + 2


def test_hydra_soldier():
    game = pair().holding("Uppercut", *CASH).having("Hydra Soldier", seat=1).turn("Uppercut", "Hydra Soldier")
    assert [len(side.dealt) for side in game.state.players] == [0, 1]


def test_the_doomsday_chair_and_modok():
    game = solo().discarded("M.O.D.O.K.", seat=None).reveal("The Doomsday Chair", "Captain Marvel", "M.O.D.O.K.")
    assert (game.the("The Doomsday Chair").threat, game.me.damage) == (8, 2)


def test_biomechanical_upgrades():
    game = solo().holding("Uppercut", *CASH).having("Shocker")
    game.put("Biomechanical Upgrades", on=game.put("Titania"))
    game.reveal("Biomechanical Upgrades")
    assert (game.all("Biomechanical Upgrades")[1].host, game.surges) == (game.the("Shocker").id, 1)
    game.go("Uppercut", "Shocker")
    assert (game.the("Shocker").damage, len(game.all("Biomechanical Upgrades"))) == (0, 1)


# Standard and Expert


def test_advance():
    assert solo().encounters("Charge").reveal("Advance").main.threat == 1 + 2


def test_assault():
    assert solo().encounters("Stampede").reveal("Assault", "pass").me.damage == 2 + 1


def test_caught_off_guard():
    game = solo().having("Tenacity", "Med Team", "Tigra").reveal("Caught Off Guard")
    assert not game.offers("Tigra")
    assert (game.go("Med Team").discards(), game.surges) == (["Med Team"], 0)
    assert solo().having("Tigra").reveal("Caught Off Guard").surges == 1


def test_gang_up():
    assert solo().having("Sandman").reveal("Gang-Up", "pass", "pass").me.damage == 2 + 3


def test_shadow_of_the_past():
    game = solo().reveal("Shadow of the Past")
    assert (game.the("Yon-Rogg").seat, game.the("The Psyche-Magnitron").threat, game.surges) == (0, 4, 0)
    rest = sorted(name for name in game.named(game.state.encounter_deck) if name != BLANK)
    assert rest == ["Kree Manipulator", "Kree Manipulator", "Yon-Rogg's Treason"]
    game = solo()
    game.state.removed, game.state.players[0].nemesis = game.state.players[0].nemesis, []
    assert game.reveal("Shadow of the Past").surges == 1


def test_exhaustion():
    game = solo().reveal("Exhaustion")
    assert (game.me.exhausted, game.surges) == (True, 1)


def test_masterplan():
    assert solo().having("Bomb Scare").reveal("Masterplan").the("Bomb Scare").threat == 6
    assert solo().encounters("Shocker", "Bomb Scare").reveal("Masterplan").the("Bomb Scare").threat == 3


def test_under_fire():
    game = solo().encounters("Sandman", "Hydra Mercenary", "Shocker").reveal("Under Fire")
    assert game.named(piece.id for piece in game.state.all((Kind.MINION,))) == ["Sandman", "Hydra Mercenary"]
    assert game.the("Sandman").statuses == [TOUGH]
