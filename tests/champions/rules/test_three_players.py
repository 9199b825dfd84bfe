"""What two players cannot tell apart: which way the table goes round, and what an eliminated player leaves."""

import pytest

from tabletop.games.champions.terms import Stage
from tests.champions.positions import BLANK, CASH, FILLER, STUNNED, Fight, pair, trio


def eliminate(game, seat):
    """Hydra Bomber arrives, and takes that player's last two hit points."""
    game.heroes[seat].damage = game.left(game.heroes[seat]) - 2
    return game.reveal("Hydra Bomber", "suffer", seat=seat)


@pytest.mark.parametrize(("first", "turns"), [(0, [1, 2, 0]), (1, [2, 0, 1]), (2, [0, 1, 2])])
def test_mc_24_the_token_passes_to_the_next_player_and_turns_follow_it(first, turns):
    game = trio()
    game.state.first = first
    game.begin(Stage.END)
    assert game.state.first == turns[0]
    assert [game.decision.seat, game.go("pass").decision.seat, game.go("pass").decision.seat] == turns


@pytest.mark.parametrize(("seat", "next_seat"), [(0, 1), (1, 2), (2, 0)])
def test_mc_8_minions_engage_the_player_after_the_one_eliminated(seat, next_seat):
    game = eliminate(trio().having("Sandman", seat=seat), seat)
    assert (game.the("Sandman").seat, game.the("Hydra Bomber").seat) == (next_seat, next_seat)


@pytest.mark.parametrize(("seat", "turns"), [(0, [2, 1]), (1, [2, 0]), (2, [1, 0])])
def test_mc_8_the_token_and_the_turns_skip_an_eliminated_player(seat, turns):
    game = eliminate(trio(), seat)
    assert [game.decision.seat, game.go("pass").decision.seat] == turns
    assert game.go("pass").state.stage is not Stage.TURN


def test_mc_8_an_eliminated_players_cards_leave_and_nobody_elses():
    game = trio().having("Tigra", seat=1).having("Hulk").holding("Genius", seat=1).holding("Energy")
    game.discarded("Strength", seat=1).put("Inspired", seat=1, on=game.the("Tigra"))
    eliminate(game, 1)
    assert {"Tigra", "Inspired", "Genius", "Strength", FILLER} == set(game.named(game.state.removed))
    assert (game.the("Hulk").seat, game.hand(0), game.left(game.villain)) == (0, ["Energy"], 3 * 14)


def test_mc_8_nothing_reaches_an_eliminated_player():
    game = trio().holding("Maria Hill", "Genius", seat=2).having("Avengers Mansion", seat=2)
    eliminate(game, 1).go("Maria Hill", "Maria Hill", "Avengers Mansion")
    assert (game.hand(1), game.offers(game.heroes[1]), game.offers(game.heroes[0])) == ([], False, True)


def test_mc_8_an_attack_on_an_eliminated_player_ends():
    game = Fight("captain-marvel", "iron-man", villain="klaw", stage=2).having("Sandman")
    game.where("me", damage=11, exhausted=True).where("mate", exhausted=True)
    game.encounters("Concussive Blast", "Whirlwind").activate()
    assert (game.state.players[0].out, game.mate.damage) == (True, 0)
    assert game.discards(None) == ["Concussive Blast", "Whirlwind"]


def test_mc_8_an_eliminated_player_reveals_no_more():
    game = pair().having("Tenacity").where("me", damage=9).where("villain", statuses=[STUNNED])
    game.encounters("Sandman").deal("Shocker", "Melter").begin(Stage.REVEAL)
    assert (game.all("Melter"), game.discards(None), game.the("Shocker").seat) == ([], ["Melter"], 1)


def test_mc_8_a_player_eliminated_in_their_own_turn_acts_no_more():
    game = trio().having("Whiplash").holding("Uppercut", *CASH).where("me", damage=11)
    assert game.turn("Captain Marvel", "Whiplash").asked == (1, "turn")


def test_mc_8_a_card_that_would_return_to_an_eliminated_player_leaves_the_game():
    game = pair().holding("Genius").deal("Highway Robbery").having("Daredevil", "Maria Hill", seat=1)
    eliminate(game, 0).go("Captain Marvel", "Highway Robbery", "Maria Hill", "Highway Robbery")
    game.go("Daredevil", "Highway Robbery")
    assert game.hand(0) == [] and "Genius" in game.named(game.state.removed)


def test_mc_19_and_mc_22_the_villain_phase_goes_round_from_the_first_player():
    game = trio()
    game.state.first = 1
    game.encounters(BLANK, BLANK, BLANK, "Sandman", "Melter", "Hydra Mercenary")
    for hero in game.heroes:
        hero.exhausted = True
    game.begin(Stage.ACTIVATE)
    attacked = [line.removeprefix("Rhino attacks ") for line in game.log() if line.startswith("Rhino attacks")]
    assert attacked == ["Iron Man.", "She-Hulk.", "Captain Marvel."]
    assert [game.the(name).seat for name in ("Sandman", "Melter", "Hydra Mercenary")] == [1, 2, 0]


def test_mc_20_team_mates_are_offered_the_defence_in_order_and_each_only_once():
    game = trio().begin(Stage.ACTIVATE, [1])
    assert [game.asked, game.go("pass").asked, game.go("pass").asked] == [(1, "defend"), (2, "defend"), (0, "defend")]
    game = trio().activate("ask:1", "pass")
    assert (game.asked, game.offers("ask:1"), game.offers("ask:2")) == ((0, "defend"), False, True)
    assert (game.go("pass").asked, game.go("pass").me.damage) == ((2, "defend"), 2)


def test_mc_29_optional_abilities_are_offered_from_the_first_player():
    game = trio().having("Hawkeye").having("Black Widow", seat=1).holding("Genius", seat=1)
    game.holding("Get Behind Me!", "Genius").holding("Get Behind Me!", "Genius", seat=2).state.first = 2
    game.reveal("False Alarm", seat=1)
    assert [game.decision.seat, game.go("pass").decision.seat, game.go("pass").decision.seat] == [2, 0, 1]
