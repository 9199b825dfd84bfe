"""Cotos (DU-25)."""

import pytest

from tests.duelo.duel import ANA, BEA, new_duel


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


def test_a_whole_match_can_be_conceded():
    game = lose(new_duel(match="cotos-3"), BEA, BEA, BEA)
    game.controller.move(ANA, "concede-match")
    assert game.state.outcome.winners == (BEA,)
