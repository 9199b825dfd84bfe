"""What is offered: each option's id and label, what it says that it does, and how a table should put the decision."""

import pytest

from tabletop.games.champions.terms import Does, Stage
from tests.champions.positions import CASH, CONFUSED, KEYS, STUNNED, Fight, pair, solo
from tests.scenario import say


def offered(game):
    return {option.id.partition(".")[0]: say(option.label) for option in game.decision.options}


def test_mc_10_a_turns_options():
    game = pair().having("Tac Team").having("Tac Team", seat=1).holding("Haymaker", "Hulk", "Genius").turn()
    assert offered(game) == {
        "pass": "End turn",
        "use:01001a": "Use Spider-Man",
        "use:01056": "Use Tac Team",
        "play:01087": "Play Haymaker",
        "play:01050": "Play Hulk",
        "flip": "Become Peter Parker",
        "ask:1": "Ask Bea",
    }


def test_mc_13_a_characters_options_and_prompt():
    game = solo(threat=1).holding("Energy").where("me", damage=1).turn("Captain Marvel")
    assert offered(game) == {
        "attack:01094": "Attack Rhino",
        "thwart:01097b": "Thwart The Break-In!",
        "action:1": "Rechannel",
    }
    assert say(game.decision.prompt) == "Captain Marvel: choose an enemy to attack, or a scheme to thwart."
    assert say(solo().turn("Captain Marvel").decision.prompt) == "Captain Marvel: choose an enemy to attack."
    game = solo().alter_ego().where("me", damage=1).turn("Carol Danvers")
    assert offered(game) == {"recover": "Recover 4", "action:1": "Commander: a player draws"}
    assert say(game.decision.prompt) == "Carol Danvers: choose what to do."


def test_mc_25_a_status_can_be_shed_without_a_target_only_when_there_is_none():
    assert "thwart" not in solo(threat=1).where("me", statuses=[CONFUSED]).turn("Captain Marvel").options
    assert "attack" not in solo().where("me", statuses=[STUNNED]).turn("Captain Marvel").options
    game = solo().having("Hulk").having("Madame Hydra", "Legions of Hydra", "Hydra Mercenary")
    assert not game.turn("Hulk").offers("thwart")


@pytest.mark.parametrize(
    ("card", "does", "amount", "cost"),
    [
        ("Haymaker", Does.DAMAGE, 3, 2),
        ("Repulsor Blast", Does.DAMAGE, 1, 1),
        ("Ground Stomp", Does.DAMAGE, 1, 2),
        ("Crisis Interdiction", Does.THWART, 2, 2),
        ("First Aid", Does.HEAL, 2, 1),
        ("Lead from the Front", Does.BUFF, 1, 2),
        ("Wakanda Forever!", Does.BENEFIT, 2, 1),
        ("Tigra", Does.PUT_INTO_PLAY, 0, 3),
    ],
)
def test_a_card_in_hand_says_what_it_does_and_costs(card, does, amount, cost):
    option = solo(threat=3).having("Panther Claws").where("me", damage=3).holding(card, *CASH).turn().find(card)
    assert (option.does, option.amount, option.cost) == (does, amount, cost)


@pytest.mark.parametrize(
    ("card", "amount", "cost"), [("Rocket Boots", 1, 1), ("Helicarrier", 1, 0), ("Tac Team", 2, 0), ("Vision", 2, 1)]
)
def test_a_card_in_play_says_how_much_it_does(card, amount, cost):
    game = solo().holding("Vibranium")
    game.put(card, exhausted=card == "Vision")
    assert (game.turn().find(card).amount, game.find(card).cost) == (amount, cost)


def test_an_ability_that_brings_one_card_or_stops_one_threat_says_so():
    game = Fight("iron-man").alter_ego().having("Stark Tower").discarded("Arc Reactor").turn()
    assert [game.find(card).amount for card in ("Tony Stark", "Stark Tower")] == [1, 1]
    for ally in ("Shuri", "Maria Hill"):
        assert solo().holding(ally, *CASH).turn(ally).find(ally).amount == 1
    assert Fight("she-hulk").alter_ego().begin(Stage.THREAT).find("Jennifer Walters").amount == 1
    assert solo().alter_ego().holding("Emergency").activate().find("Emergency").amount == 1
    assert Fight("she-hulk", threat=3).alter_ego().holding("Legal Practice", "Hulk").turn().find("play").amount == 1


def test_mc_42_a_choice_names_its_figures():
    assert offered(solo().reveal("Hydra Bomber")) == {
        "suffer": "Take 2 damage",
        "threaten": "Put 1 threat on The Break-In!",
    }
    game = solo().having("Vision").holding("Energy").turn("Vision", "action")
    assert offered(game) == {"more-attack": "+2 ATK", "more-thwart": "+2 THW"}
    game = solo().holding("Nick Fury", *CASH).turn("Nick Fury")
    assert offered(game) == {"draw": "Draw 3", "hit": "Deal 4 damage"}


def test_mc_29_an_offer_says_what_it_answers_unless_the_player_did_it():
    assert say(Fight().activate().decision.prompt) == "Rhino attacks Spider-Man. Use Spider-Sense?"
    game = solo().holding("Great Responsibility").begin(Stage.THREAT)
    assert say(game.decision.prompt) == "The Break-In! is about to get 1 threat. Play Great Responsibility?"
    assert say(solo().holding("Maria Hill", *CASH).turn("Maria Hill").decision.prompt) == "Use Maria Hill?"
    game = pair().having("Hawkeye", seat=1).having("Advanced Ultron Drone").holding("Uppercut", *CASH)
    assert say(game.turn("Uppercut").decision.prompt).endswith("as a Drone. Use Hawkeye?")


def test_mc_20_the_target_and_a_team_mate_are_asked_differently():
    game = Fight("captain-marvel", "iron-man").activate()
    assert (say(game.decision.prompt), offered(game)["pass"]) == (
        "Rhino attacks Captain Marvel. Who defends?",
        "No defence",
    )
    game.go("ask:1")
    assert (say(game.decision.prompt), offered(game)["pass"]) == (
        "Rhino attacks Captain Marvel. Will you defend?",
        "No",
    )


def test_mc_20_no_ally_has_to_defend_against_an_ordinary_minion():
    game = solo().having("Shocker", "Tigra").where("villain", statuses=[STUNNED]).activate("pass")
    assert (game.me.damage, game.the("Tigra").damage) == (2, 0)


def test_mc_31_an_attack_ends_a_standing_pass_and_other_offers_do_not():
    assert Fight().activate().decision.pacing.attacked and solo().activate().decision.pacing.attacked
    pacing = solo().holding("Great Responsibility").begin(Stage.THREAT).decision.pacing
    assert (pacing.attacked, pacing.habit) == (False, KEYS["Great Responsibility"])


def test_mc_31_nobody_is_asked_to_order_minions_that_are_alike():
    def first_asked(**marks):
        game = solo().having("Hydra Mercenary").where("villain", statuses=[STUNNED])
        game.put("Hydra Mercenary", **marks)
        return game.activate().decision.kind

    assert [first_asked(), first_asked(damage=1), first_asked(statuses=[STUNNED])] == ["defend", "pick", "pick"]


def test_mc_16_the_prompt_says_how_many_cards_must_go():
    assert say(solo().holding(*["Genius"] * 7).begin(Stage.REFRESH).decision.prompt).endswith("5: discard at least 2.")
    game = solo().holding(*["Genius"] * 5).begin(Stage.REFRESH)
    assert (offered(game)["pass"], game.decision.pacing.stop) == ("Keep my hand", "discard")
    assert offered(game.go("Genius", "Genius"))["done"] == "Discard 2 cards"
