"""Cotos (DU-25)."""

import pytest

from tests.duelo.duel import ANA, BEA, duel, new_duel


def lose(game, *losers):
    for seat in losers:
        if game.offers("deal"):
            game.do("deal")
        game.controller.move(seat, "concede")
    return game


@pytest.mark.parametrize(("match", "games"), [("single", 1), ("cotos-3", 4), ("cotos-5", 6)])
def test_du25_the_shortest_match(match, games):
    game = lose(new_duel(match=match), *[BEA] * (games - 1))
    assert game.state.outcome is None
    assert lose(game, BEA).state.outcome.winners == (ANA,)


def test_du25_two_cotos_win_even_with_fewer_games():
    game = lose(new_duel(match="cotos-3"), ANA, ANA, ANA, BEA, BEA, BEA, ANA)
    assert [(side.cotos, side.games) for side in game.state.players] == [(1, 1), (1, 1)]
    assert lose(game, BEA).state.outcome.winners == (ANA,)


@pytest.mark.parametrize("loser", [ANA, BEA])
def test_du25_the_loser_starts_the_next_game(loser):
    game = lose(new_duel(match="cotos-3"), loser).do("deal")
    assert (game.state.active, len(game.hand(loser)), game.life) == (loser, 8, (20, 20))


def test_du25_the_first_starter_is_drawn_by_lot():
    assert {new_duel(seed).state.active for seed in range(8)} == {ANA, BEA}


@pytest.mark.parametrize(("leader", "other"), [(ANA, BEA), (BEA, ANA)])
def test_a_whole_match_can_be_conceded(leader, other):
    game = lose(new_duel(match="cotos-3"), other, other, other)
    game.controller.move(leader, "concede-match")
    assert game.state.outcome.winners == (other,)


def motions(game, seat=ANA):
    return {motion.id: motion.needs_consent for motion in game.rules.motions(game.state, seat)}


def test_du3_either_player_may_concede_and_a_draw_needs_both():
    assert motions(new_duel(), ANA) == motions(new_duel(), BEA) == {"concede": False, "draw": True}
    assert motions(new_duel(), seat=2) == {}


def test_du25_between_games_only_the_match_can_be_conceded_and_anyone_may_deal():
    game = lose(new_duel(match="cotos-3"), BEA)
    assert (motions(game), game.decision.pacing.shared_pause) == ({"concede-match": False}, True)


def test_du25_the_next_game_starts_afresh():
    game = duel(anas="9-cups", beas="2-cups", graveyard="3-cups", life=(5, 9), best_of=3).attack("9-cups")
    game.do("pass").fight().do("deal")
    assert (game.line(ANA), game.line(BEA), game.graveyard, game.life) == ([], [], [], (20, 20))
    assert (len(game.hand(ANA)), len(game.hand(BEA)), len(game.state.draw_pile)) == (7, 8, 85)


def test_du3_a_game_can_be_conceded_in_the_middle_of_a_combat():
    game = lose(duel(anas="9-cups", best_of=3).attack("9-cups"), BEA).do("deal")
    assert (game.state.attacks, [side.games for side in game.state.players]) == ([], [1, 0])
