"""Cotos (DU-25), and the greedy seat."""

import pytest

from tabletop.bots.simulation import simulate
from tabletop.engine.options import read_options
from tabletop.games.duelo.rules import RULES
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


def advice(game):
    return RULES.advise(game.view(game.decision.seat), game.decision).id


def test_greedy_blocks_a_lethal_attack():
    assert advice(duel(anas="9-clubs", beas="2-cups", life=(20, 9)).attack("9-clubs")).startswith("block:2-cups")


def test_greedy_upgrades_an_unblocked_attacker_for_the_win():
    game = duel(ana="12-cups", anas="9-clubs", life=(20, 11)).attack("9-clubs").do("pass", "pass")
    assert advice(game).startswith("play:12-cups")


def test_greedy_beats_random_in_a_small_sample():
    *_, tally = simulate(RULES, read_options(RULES.options, {}), ["greedy", "random"], 30, seed=1, swap=True)
    assert tally.wins[0] >= 24
