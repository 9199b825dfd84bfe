"""What the log tells of each thing that happens, with the figures that the rules give."""

from tabletop.games.champions.game import RULES
from tabletop.games.champions.terms import Stage
from tests.champions.positions import CASH, STUNNED, TOUGH, Fight, pair, solo, started
from tests.scenario import Scenario, say


def headings(game):
    return [say(event.text) for event in game.controller.log(0xFF) if event.heading]


def test_mc_9_turns_and_phases_are_headings_and_each_is_a_turn_of_the_engine():
    game = Scenario(RULES, started("iron-man", "captain-marvel", seed=2)).do("pass", "pass")
    assert (game.state.turn, game.state.round) == (1, 1)
    while game.state.stage is not Stage.REFRESH:
        game.do("pass")
    assert game.state.turn == 3
    game.do("pass", "pass")
    assert headings(game)[:4] == ["Rhino I: The Break-In!", "Round 1: Ana", "Round 1: Bea", "Round 1: the villain"]
    game = solo().alter_ego().begin(Stage.REFRESH)
    assert (game.state.turn, game.state.round) == (2, 2)


def test_mc_18_the_rounds_threat_with_and_without_acceleration():
    assert pair().begin(Stage.THREAT).log()[:2] == [
        "The round brings 2 threat.",
        "The Break-In! gets 2 threat (2 of 14).",
    ]
    assert pair().having("Bomb Scare").begin(Stage.THREAT).log()[0] == "The round brings 2 + acceleration 1 = 3 threat."
    assert "Bomb Scare gets 4 threat (now 6)." in solo().having("Bomb Scare").reveal("Masterplan").log()


def test_mc_20_an_attack():
    assert solo().encounters("Charge").activate("Captain Marvel").log()[:5] == [
        "Rhino attacks Captain Marvel.",
        "Captain Marvel defends.",
        "Boost card: Charge, +2.",
        "ATK 2 + boost 2 − DEF 1 = 3 damage to Captain Marvel.",
        "Captain Marvel takes 3 damage (9 left).",
    ]


def test_mc_21_hazards_are_told_only_when_there_are_any():
    assert solo().begin(Stage.DEAL).log()[0] == "Ana is dealt an encounter card."
    assert solo().having("Invasive AI").begin(Stage.DEAL).log()[0] == "A hazard icon adds an encounter card."


def test_mc_24_the_token_is_told_only_when_it_moves():
    assert pair().begin(Stage.END).log() == ["Bea is now the first player.", "Round 2: Bea"]
    assert solo().begin(Stage.END).log() == ["Round 2: Ana"]


def test_mc_28_an_attack_with_overkill():
    game = solo().having("Hydra Bomber").holding("Relentless Assault", "Strength").turn("Relentless Assault")
    assert game.log() == [
        "Ana plays Relentless Assault.",
        "Ana pays with Strength.",
        "Captain Marvel attacks Hydra Bomber.",
        "Hydra Bomber takes 5 damage (0 left).",
        "Hydra Bomber is defeated.",
        "Overkill: 3 goes on to Rhino.",
        "Rhino takes 3 damage (11 left).",
    ]


def test_mc_28_a_keyword_and_a_forced_ability_are_told_apart():
    assert "Whiplash has retaliate." in solo().having("Whiplash").turn("Captain Marvel", "Whiplash").log()
    assert "Nick Fury takes effect." in solo().having("Nick Fury").begin(Stage.END).log()


def test_mc_10_playing_using_and_changing_form():
    game = pair().holding("Energy Channel", "Combat Training", "Genius").having("Tac Team", seat=1)
    assert game.turn("Energy Channel", "Combat Training", "Captain Marvel", "flip", "ask:1", "pass").log() == [
        "Ana plays Energy Channel.",
        "Ana plays Combat Training.",
        "Ana pays with Genius.",
        "Combat Training goes on Captain Marvel.",
        "Spider-Man goes back to being Peter Parker.",
        "Bea uses no Action.",
    ]
    assert game.go("ask:1", "Tac Team").log()[-2:] == ["Bea uses Tac Team.", "Rhino takes 2 damage (26 left)."]
    assert solo().alter_ego().turn("flip").log() == ["Carol Danvers suits up as Captain Marvel."]


def test_mc_13_thwarting_and_recovering():
    assert solo(threat=1).turn("Captain Marvel", "The Break-In!").log()[1] == "The Break-In! loses 1 threat (0 left)."
    assert Fight().alter_ego().where("me", damage=2).turn("Peter Parker").log() == ["Peter Parker heals 2 (now 10)."]


def test_mc_17_drawing_discarding_and_reshuffling():
    game = solo().alter_ego().having("The Golden City").deck("Energy", only=True).discarded("Genius", "Hulk")
    assert game.turn("The Golden City").log()[1:] == [
        "Ana's deck has run out, and is reshuffled.",
        "Ana is dealt an encounter card.",
        "Ana draws 2 cards.",
    ]
    game = solo().deck("Energy", "Genius", "Hulk").reveal("Invasive AI")
    assert "Ana's deck loses Energy, Genius and Hulk." in game.log()
    assert "Ana discards Energy." in solo().holding("Energy").reveal("Yon-Rogg's Treason").log()


def test_mc_37_what_is_prevented():
    assert "2 damage is prevented." in solo().having("Cosmic Flight").activate("pass", "Cosmic Flight").log()
    assert "1 threat is prevented." in solo().alter_ego().holding("Emergency").activate("Emergency").log()
    assert "1 threat is prevented." in Fight("she-hulk").alter_ego().begin(Stage.THREAT).go("Jennifer Walters").log()
    game = solo().having("Madame Hydra", "Legions of Hydra").holding("Ground Stomp", *CASH).turn("Ground Stomp")
    assert "Madame Hydra cannot take that damage." in game.log()


def test_mc_44_a_minion_engages_and_a_drone_is_not_named():
    assert solo().reveal("Swarm Attack").log()[1] == "The top card of Ana's deck engages them as a Drone."
    assert solo().reveal("Charge").log()[:2] == ["Ana reveals Charge.", "Charge goes on Rhino."]


def test_a_minions_player_is_named_only_to_tell_it_from_a_namesake():
    game = pair().having("Hydra Bomber", seat=1)
    assert game.turn("Spider-Man", "Hydra Bomber").log()[0] == "Spider-Man attacks Hydra Bomber."
    for seat, told in enumerate(["Spider-Man attacks Hydra Bomber.", "Spider-Man attacks Hydra Bomber (facing Bea)."]):
        game = pair()
        bombers = game.put("Hydra Bomber"), game.put("Hydra Bomber", seat=1)
        log = game.turn("Spider-Man", bombers[seat]).log()
        assert (log[0], log[2]) == (told, f"Hydra Bomber (facing {('Ana', 'Bea')[seat]}) is defeated.")


def pauses(game, choice="pass"):
    game.controller.choose(game.find(choice).id)
    seen = []
    while game.decision.pacing.timed_pause:
        showing = game.view().showing
        seen.append((say(game.decision.prompt), showing and showing.printed.name.en))
        game.controller.choose("continue")
    return seen


def test_mc_31_an_attack_pauses_for_the_boost_its_ability_and_the_damage():
    assert pauses(solo().encounters("Tiger Shark").activate())[:3] == [
        ("Boost card: Tiger Shark, +0 and a ★ ability.", "Tiger Shark"),
        ("Rhino becomes tough.", None),
        ("Captain Marvel takes 2 damage (10 left).", None),
    ]


def test_mc_31_a_status_that_stops_an_enemy_gets_a_pause():
    game = solo().holding("Genius").where("villain", statuses=[STUNNED, TOUGH]).begin(Stage.REFRESH)
    assert pauses(game)[1] == ("Rhino was stunned, and loses that instead of attacking.", None)
