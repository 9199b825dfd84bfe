"""Positions that the rules can never reach are refused."""

import pytest

from tabletop.games.champions.game import RULES
from tabletop.games.champions.terms import Stage
from tests.champions.positions import pair


def check(game):
    game.state.stage = Stage.TURN
    RULES.check_figures(game.state)


def test_mc_37_a_character_with_no_hit_points_is_not_in_play():
    check(pair().where("mate", damage=11))
    with pytest.raises(ValueError, match="the defeated leave play"):
        check(pair().where("mate", damage=12))


def test_mc_7_a_complete_main_scheme_is_not_in_play():
    check(pair(threat=13))
    with pytest.raises(ValueError, match="main scheme advances"):
        check(pair(threat=14))


def test_mc_14_nobody_has_a_fourth_ally():
    check(pair().having("Hulk", "Tigra", "Vision", seat=1))
    with pytest.raises(ValueError, match="ally limit"):
        check(pair().having("Hulk", "Tigra", "Vision", "Shuri", seat=1))
