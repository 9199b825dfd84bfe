"""The aspect and basic cards that come with Hawkeye and Spider-Woman."""

import pytest

from tests.champions.positions import CASH, CONFUSED, FILLER, STUNNED, TOUGH, Fight, pair, solo

KATE, WAR_MACHINE, PETER = "04011", "04020", "04045"


@pytest.mark.parametrize(("card", "damage"), [("Genius", 2), ("Haymaker", 1)])
def test_kate_bishop_deals_the_discarded_cards_resources(card, damage):
    game = solo().having(KATE).holding(card).turn(KATE, "action:1", card, "done")
    assert (game.villain.damage, game.the("Hawkeye").damage, game.the("Hawkeye").exhausted) == (damage, 0, True)


def test_mc_102_black_knight_and_piercing_strike_go_through_tough():
    game = solo().having("Black Knight").where("villain", statuses=[TOUGH])
    assert game.turn("Black Knight", "Rhino").villain.damage == 2
    game = solo().holding("Piercing Strike", "Genius").where("villain", statuses=[TOUGH])
    assert game.turn("Piercing Strike").villain.damage == 3


def test_mc_103_war_machine_meets_no_retaliation():
    game = solo()
    ally, whiplash = game.put(WAR_MACHINE, statuses=[]), game.put("Whiplash")
    game.turn(WAR_MACHINE, whiplash)
    assert (whiplash.damage, ally.damage) == (2, 1)


def test_goliath_grows_once_and_leaves_with_the_phase():
    game = solo().having("Goliath").where("villain", statuses=[STUNNED]).turn("Goliath", "action:1", "Goliath", "Rhino")
    assert (game.villain.damage, game.the("Goliath").damage) == (5, 2)
    assert game.go("pass").discards() == ["Goliath"]


def test_mc_41_goliaths_maximum_holds_for_a_new_copy_too():
    game = solo().holding("Make the Call", *CASH)
    game.put("Goliath", damage=2)
    game.turn("Goliath", "action:1", "Goliath", "Rhino", "Make the Call", "Goliath")
    assert not game.offers("action:1") and game.stat(game.the("Goliath"), "attack") == 1


def test_sky_cycle_carries_one_avenger():
    game = solo().having("Black Cat").holding("Sky Cycle", "Sky Cycle", *CASH)
    knight = game.put("Black Knight", exhausted=True)
    game.turn("Sky Cycle", "Sky Cycle")
    assert (knight.exhausted, game.has_trait(knight, "aerial")) == (False, True)
    assert game.rule_against("Sky Cycle") == "MC-41"


def test_team_training_and_ready_for_action():
    game = solo().holding("Team Training", "Team Training", "Ready for Action", *CASH)
    agent = game.put("U.S. Agent")
    game.turn("Team Training")
    assert (game.left(agent), game.rule_against("Team Training")) == (6, "MC-41")
    game.go("Ready for Action")
    assert agent.statuses == [TOUGH]


def test_earths_mightiest_heroes_exhausts_one_avenger_to_ready_another():
    game = solo().having("Black Cat").holding("Earth's Mightiest Heroes").where("me", exhausted=True)
    assert not game.turn().offers("Earth's Mightiest Heroes")
    game = solo().having("Goliath", "U.S. Agent").holding("Earth's Mightiest Heroes").where("me", exhausted=True)
    game.turn("Earth's Mightiest Heroes", "U.S. Agent")
    assert (game.me.exhausted, game.the("U.S. Agent").exhausted) == (False, True)


def test_spider_girl_and_spider_man_answer_being_played_only():
    game = solo().having("Whiplash").holding("Spider-Girl", "Genius").turn("Spider-Girl", "Spider-Girl")
    assert game.the("Whiplash").statuses == [STUNNED, CONFUSED]
    game = solo().having("Whiplash").discarded("Spider-Girl").holding("Make the Call", "Genius").turn("Make the Call")
    assert game.asked == (0, "turn") and game.all("Spider-Girl")
    game = Fight("hawkeye", "iron-man").holding(PETER, "Genius", *CASH)
    scheme = game.put("Bomb Scare", threat=7)
    game.turn(PETER, PETER)
    assert scheme.threat == 1


@pytest.mark.parametrize(("statuses", "drawn"), [([], 0), ([STUNNED], 1), ([CONFUSED], 1)])
def test_press_the_advantage(statuses, drawn):
    game = solo().holding("Press the Advantage", "Haymaker").where("villain", statuses=statuses)
    assert (game.turn("Press the Advantage").villain.damage, game.hand()) == (2, [FILLER] * drawn)


@pytest.mark.parametrize(("threat", "drawn"), [(3, 0), (2, 1), (1, 1)])
def test_clear_the_area_draws_for_the_last_threat(threat, drawn):
    game = solo(threat=threat).holding("Clear the Area", "Haymaker").turn("Clear the Area")
    assert (game.main.threat, game.hand()) == (max(threat - 2, 0), [FILLER] * drawn)


def test_skilled_investigator_draws_whoever_defeats_the_side_scheme():
    game = pair().holding("Skilled Investigator", "Skilled Investigator")
    scheme = game.put("Bomb Scare", threat=1)
    game.turn("Skilled Investigator", game.mate, "Skilled Investigator", game.me, scheme)
    game.go("pass", "Skilled Investigator")
    assert (game.hand(), game.hand(1)) == ([], [FILLER])
    assert not solo().having("04047").holding("04047").turn().offers("04047")
