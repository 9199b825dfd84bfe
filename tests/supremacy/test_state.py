"""A saved position that the rules do not allow is refused."""

import pytest
from pydantic import ValidationError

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
    saved = game({9: "I5"}, ball=9).state.model_dump()
    saved["position"] |= change
    with pytest.raises(ValidationError, match=invariant):
        Match.model_validate(saved)
