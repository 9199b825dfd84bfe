"""The aspect and basic cards of Ant-Man's pack."""

import pytest

from tests.champions.cards.ant.test_ant_man import GIANT, GROW, SCOTT, ant
from tests.champions.positions import CASH, TOUGH, Fight

HANK, EXERCISE = "12011", "Team-Building Exercise"


@pytest.mark.parametrize(("asked", "hit_points"), [("1", 2), ("2", 2), ("4", 4)])
def test_mc_134_hank_pym_has_a_hit_point_for_each_resource_overpaid(asked, hit_points):
    game = ant().holding(HANK, *CASH, "Energy").turn(HANK)
    assert game.options == ["1", "2", "3", "4", "0"]
    assert game.left(*game.go(asked).state.copies(HANK)) == hit_points


def test_hank_pym_is_defeated_if_nothing_is_overpaid_or_he_is_put_into_play():
    assert ant().holding(HANK).turn(HANK, "0").discards() == ["Ant-Man"]
    assert not ant().discarded(HANK).holding("Make the Call").turn("Make the Call").state.copies(HANK)


def test_giant_man_and_ronin():
    game = ant().holding("Reinforced Suit", "Genius")
    fresh, ronin = game.put("Giant-Man", damage=1), game.put("Ronin")
    assert (game.turn().stat(fresh, "attack"), game.stat(ronin, "attack")) == (4, 2)
    game.go(fresh, game.villain, "Reinforced Suit", ronin)
    assert (game.villain.damage, game.stat(fresh, "attack")) == (4, 2)
    assert (game.stat(ronin, "thwart"), game.stat(ronin, "attack"), game.left(ronin)) == (2, 3, 5)


def test_mc_14_stinger_is_outside_the_ally_limit():
    game = ant().having("Ronin", "Giant-Man", "Maria Hill").holding("Stinger", "Hawkeye", *CASH, "Genius")
    assert game.turn("Stinger").asked == (0, "turn")
    assert game.go("Hawkeye").offers("Ronin") and not game.offers("Stinger")
    assert ant(SCOTT).holding("Stinger", "Genius").turn().rule_against("Stinger") == "MC-135"


def test_call_for_aid_digs_for_an_avenger_ally():
    game = ant().deck("Maria Hill", "Avengers Mansion", "Ronin", "Stinger").holding("Call for Aid").turn("Call for Aid")
    assert (game.hand(), game.discards()) == (["Ronin"], ["Maria Hill", "Avengers Mansion", "Call for Aid"])


def test_moxie_lasts_through_the_villain_phase_and_is_not_for_an_alter_ego():
    game = ant().holding("Moxie").turn(GROW, "pass", "Moxie", "pass")
    assert [game.stat(game.me, stat) for stat in ("thwart", "attack", "defense")] == [2, 4, 4]
    assert game.go("pass").stat(game.me, "defense") == 4
    assert ant().holding("Moxie").turn("flip").asked == (0, "turn")


def test_power_gloves_go_on_an_avenger_and_hit_after_it_acts():
    game = ant(threat=2).having("Ronin", "Maria Hill").holding("Power Gloves", "Power Gloves", *CASH)
    game.turn("Power Gloves", "Ronin", game.main, "Power Gloves")
    assert (game.main.threat, game.villain.damage, game.rule_against("Power Gloves")) == (0, 1, "MC-41")
    game = ant().having("Ronin").holding("Reinforced Suit", "Reinforced Suit", *CASH).turn("Reinforced Suit")
    assert game.rule_against("Reinforced Suit") == "MC-41"


def test_mc_112_swarm_tactics_resizes_and_readies_beside_wasp():
    game = ant().where("me", exhausted=True).holding("Swarm Tactics", "Genius")
    assert game.turn().rule_against("Swarm Tactics") == "MC-112"
    game = ant().where("me", exhausted=True).having("12002").holding("Swarm Tactics", "Genius")
    assert (game.turn("Swarm Tactics", "pass").me.face, game.me.exhausted) == (GIANT, False)


def test_team_building_exercise_plays_a_card_with_one_of_the_heros_traits_for_1_less():
    game = ant(GIANT).having(EXERCISE).holding("Giant Stomp", "Genius").turn(EXERCISE)
    assert (game.villain.damage, game.hand(), game.the(EXERCISE).exhausted) == (8, [], True)
    game = ant().having(EXERCISE).holding("Army of Ants", "Stinger", "Giant Strength").turn(EXERCISE)
    assert not game.offers("Giant Strength")
    assert game.go("Stinger").hand() == ["Army of Ants", "Giant Strength"]
    assert not ant().having(EXERCISE).holding("Giant Strength", "Genius").turn().offers(EXERCISE)


def test_mc_116_moment_of_triumph_heals_the_excess_of_a_defeat():
    game = ant(GIANT).where("me", damage=5).holding("Moment of Triumph")
    game.put("Hydra Bomber", damage=1)
    assert game.turn(game.me, "Hydra Bomber", "Moment of Triumph").me.damage == 3
    game = ant().where("me", damage=5).having("Hydra Bomber").holding("Moment of Triumph")
    assert game.turn(game.me, "Hydra Bomber").asked == (0, "turn")


@pytest.mark.parametrize(("payment", "left"), [("Genius", 2), ("Energy", 3)])
def test_lay_down_the_law(payment, left):
    game = ant(threat=6).holding("Lay Down the Law", payment)
    assert game.turn(GROW, "pass", "Lay Down the Law").main.threat == left


def test_muster_courage_toughens_a_character_for_each_stage():
    game = ant(stage=2).having("Ronin", "Stinger").holding("Muster Courage", *CASH)
    assert game.turn("Muster Courage", game.me, "Ronin").options == ["done"]
    assert game.go("done").me.statuses == game.the("Ronin").statuses == [TOUGH]
    assert Fight("groot").holding("Muster Courage", *CASH).turn().rule_against("Muster Courage") == "MC-135"


def test_assess_the_situation_draws_one_more_as_the_phase_ends():
    game = ant().holding("Assess the Situation").turn("Assess the Situation", "pass")
    assert (len(game.hand()), game.stat(game.me, "hand_size")) == (6, 5)
