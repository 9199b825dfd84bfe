"""A saved position that the rules do not allow is refused."""

import json

import pytest
from pydantic import ValidationError

from tabletop.games.supremacy.board.dice import Roll
from tabletop.games.supremacy.board.position import Position
from tabletop.games.supremacy.state import Match
from tests.supremacy.pitch import game


@pytest.mark.parametrize(
    ("change", "invariant"),
    [
        ({"at": [5] * 30}, "on the pitch"),
        ({"ball": 650}, "with its carrier"),
        ({"attacker": 1}, "the army with the ball attacks"),
        ({"fallen": [8]}, "a carrier stands"),
        ({"carrier": None, "in_ruck": [0]}, "a ruck lies on the ball"),
        ({"moved": [20]}, "only the active army moves"),
        ({"activations": 9}, "activations come from a card"),
        ({"effects": [[0, "no-such-card"]]}, "effects come from the deck"),
    ],
)
def test_an_impossible_position_is_refused(change, invariant):
    saved = json.loads(game({9: "I5"}, ball=9).state.model_dump_json())
    saved["position"] |= change
    with pytest.raises(ValidationError, match=invariant):
        Match.model_validate_json(json.dumps(saved))


@pytest.mark.parametrize("change", [{"beaten": [-1]}, {"beaten": [30]}, {"steps": -1}, {"at": [850] * 29}])
def test_a_position_out_of_bounds_is_refused(change):
    with pytest.raises(ValidationError):
        Position(**change)


@pytest.mark.parametrize("die", [0, 7])
def test_a_die_has_six_faces(die):
    with pytest.raises(ValidationError, match="dice"):
        Roll(purpose="scrum", army=0, dice=(die, 3, 3), bonus=0, success=True)
