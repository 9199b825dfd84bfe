"""The aspect and basic cards that come with Captain America. Captain Marvel is an Avenger, and Carol is not."""

import pytest

from tests.champions.positions import CASH, FILLER, Fight, pair, solo

ASSEMBLE, TOWER, HONORARY = "Avengers Assemble!", "Avengers Tower", "Honorary Avenger"


@pytest.mark.parametrize(("top", "threat"), [(("Advance", "Shocker", "Assault", "Advance"), 3), (("Shocker",), 5)])
def test_falcon(top, threat):
    game = solo(threat=5).holding("Falcon", *CASH).encounters(*top).turn("Falcon", "Falcon")
    assert (game.main.threat, game.named(game.state.encounter_deck[::-1][: len(top)])) == (threat, list(top))


def test_with_closed_hands_only_his_player_sees_what_falcon_finds():
    game = Fight("captain-marvel", "she-hulk", **{"closed-hands": True}).holding("Falcon", *CASH)
    game.encounters("Shocker").turn("Falcon", "Falcon")
    assert ["Shocker" in "".join(game.log(seat)) for seat in (0, 1)] == [True, False]


def test_squirrel_girl():
    game = solo().holding("Squirrel Girl", "Energy").having("Hydra Mercenary").turn("Squirrel Girl", "Squirrel Girl")
    assert (game.villain.damage, game.the("Hydra Mercenary").damage) == (1, 1)


def test_wonder_man_attacks_for_a_card_and_thwarts_for_none():
    game = solo().holding("Genius").having("Wonder Man").turn("Wonder Man", "Rhino", "Genius", "done")
    assert (game.villain.damage, game.discards()) == (3, ["Genius"])
    game = solo(threat=2).having("Wonder Man").turn("Wonder Man")
    assert not game.offers("Rhino") and game.go(game.main).main.threat == 1


def test_avengers_assemble_readies_yours_and_strengthens_everyones():
    game = pair().holding(ASSEMBLE, *CASH).where("me", exhausted=True).where("mate", exhausted=True)
    tigra, cat = game.put("Tigra", exhausted=True), game.put("Black Cat", exhausted=True)
    team = (game.me, tigra, cat, game.turn(ASSEMBLE).mate)
    assert [one.exhausted for one in team] == [False, False, True, True]
    assert [(game.stat(one, "thwart"), game.stat(one, "attack")) for one in team] == [(2, 3), (2, 3), (1, 1), (3, 3)]


def test_mc_135_max_one_a_round_counts_every_players_copies():
    game = pair().holding(ASSEMBLE, *CASH).holding(ASSEMBLE, *CASH, seat=1).turn(ASSEMBLE, "pass")
    assert (game.asked, game.rule_against(ASSEMBLE)) == ((1, "turn"), "MC-135")


def test_strength_in_numbers():
    game = solo().holding("Strength In Numbers").having("Tigra", "Hulk", "Falcon")
    game.turn("Strength In Numbers", "Tigra", "Hulk", "done")
    assert game.hand() == [FILLER] * 2
    assert [game.the(ally).exhausted for ally in ("Tigra", "Hulk", "Falcon")] == [True, True, False]
    assert not solo().holding("Strength In Numbers").turn().offers("Strength In Numbers")


def test_the_quinjet_gains_a_counter_as_its_own_players_turn_begins():
    game = pair().having("Quinjet", seat=1).turn("pass", "Quinjet")
    assert game.the("Quinjet").counters == {"time": 1}


@pytest.mark.parametrize(("counters", "lands"), [(2, False), (3, True)])
def test_the_quinjet_lands_an_avenger_who_costs_no_more_than_its_counters(counters, lands):
    game = solo().holding("Tigra", "Falcon", "Black Cat")
    game.put("Quinjet", counters=counters)
    assert game.turn().offers("Quinjet") is lands
    if lands:
        assert game.go("Quinjet").all("Tigra") and game.discards() == ["Quinjet"]


@pytest.mark.parametrize(("third", "asked"), [("Falcon", "turn"), ("Black Cat", "pick")])
def test_the_tower_houses_a_fourth_ally_if_all_are_avengers(third, asked):
    game = solo().holding("Wonder Man", "Energy").having(TOWER, "Tigra", "Hulk", third).turn("Wonder Man")
    assert game.asked == (0, asked)


def test_the_tower_cheapens_the_next_avenger_whoever_plays_it():
    game = pair().having(TOWER).holding("Wonder Man", "Tigra", "Black Cat", *CASH, *CASH, seat=1)
    game.turn(TOWER, "pass")
    assert [game.find(ally).cost for ally in ("Wonder Man", "Tigra", "Black Cat")] == [1, 2, 2]
    assert game.go("Wonder Man").find("Tigra").cost == 3


def test_mc_135_honorary_avenger_asks_for_an_avenger_only_as_it_is_played_and_each_character_has_one():
    game = solo().holding(HONORARY, HONORARY, HONORARY).having("Black Cat").turn(HONORARY, "Black Cat", "flip")
    cat = game.the("Black Cat")
    assert (game.left(cat), game.has_trait(cat, "avenger"), game.rule_against(HONORARY)) == (3, True, "MC-135")
    game = solo().holding(HONORARY, HONORARY).turn(HONORARY, "flip")
    assert (game.left(game.me), game.has_trait(game.me, "avenger"), game.rule_against(HONORARY)) == (13, True, "MC-41")


def test_enraged():
    game = solo().holding("Enraged", "Enraged", *CASH).having("Falcon").turn("Enraged", "Falcon", "Rhino")
    assert (game.villain.damage, game.the("Falcon").damage, game.offers("Enraged")) == (4, 2, False)


def test_followed():
    game = solo().holding("Followed", "Followed", *CASH).having("Crowd Control").turn("Followed")
    assert game.rule_against("Followed") == "MC-41"
    assert game.go("Captain Marvel", "Crowd Control", "Followed").villain.damage == 4


def test_expert_defense_needs_the_hero_to_defend():
    def attacked():
        return solo().holding("Expert Defense").having("Tigra").encounters("Hit Squad")

    assert attacked().activate("Captain Marvel", "Expert Defense").me.damage == 2 + 3 - (1 + 3)
    assert not attacked().activate("Tigra").all("Tigra")


def test_enhanced_awareness_pays_one_mental_for_a_hero():
    game = solo(threat=5).holding("For Justice!", "Haymaker").having("Enhanced Awareness").turn("For Justice!")
    assert (game.main.threat, game.the("Enhanced Awareness").counters) == (1, {"mental": 2})
    assert not solo().alter_ego().holding("Quinjet").having("Enhanced Awareness").turn().offers("Quinjet")
