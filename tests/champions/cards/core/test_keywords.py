"""What follows from the cards' keywords and printed figures, for every card that has them (MC-28)."""

import pytest

from tests.champions.positions import STUNNED, Fight, solo


@pytest.mark.parametrize("villain", ["rhino", "klaw", "ultron"])
@pytest.mark.parametrize("stage", [1, 2, 3])
def test_any_stage_of_a_villain_retaliates_only_once_it_gains_the_keyword(villain, stage):
    game = solo(villain, stage=stage)
    assert game.turn(game.me, game.villain).me.damage == 0
    game = solo(villain, stage=stage).having("Solid-Sound Body")
    assert game.turn(game.me, game.villain).me.damage == 1


def test_vulture_strikes_the_hero_to_whom_an_eliminated_player_passes_him():
    game = Fight("captain-marvel", "iron-man").having("Vulture").where("me", damage=11).where("mate", exhausted=True)
    game.where("villain", statuses=[STUNNED]).reveal("Hydra Bomber", "suffer")
    assert (game.the("Vulture").seat, game.mate.damage) == (1, 3)
