"""A position that breaks a rule about printed figures is refused."""

import pytest

from tabletop.engine.controller import Controller
from tabletop.games.awardnt.game import RULES
from tests.awardnt.positions import Position, side


def test_aw7_a_turn_never_has_more_than_ten_actions():
    state = Position(spent=8).state
    state.spent += 1
    with pytest.raises(ValueError, match="actions are limited"):
        RULES.check_figures(state)


def test_aw21_no_card_outlives_its_toughness():
    game = Position(side(left="1|2"))
    game.state.piles[0].damage[game.id_of("1|2")] = 2
    with pytest.raises(ValueError, match="outlives its toughness"):
        RULES.check_figures(game.state)


def test_aw23_an_unopened_pack_holds_ten():
    state = Controller.new(RULES, 1, {"format": "sealed"}).state
    state.players[1].unopened[0].pop()
    with pytest.raises(ValueError, match="pack is whole"):
        RULES.check_figures(state)
