"""The soldiers: their figures, and where they may stand."""

import pytest

from tabletop.games.supremacy.board.pitch import HEX_BY_ID
from tests.supremacy.pitch import game


def test_su_2_any_number_of_soldiers_share_a_hex():
    everyone = dict.fromkeys(range(1, 16), "I5")
    match = game(everyone | {1: "H4.5"}, everyone, ball=9).do("move:1", "to:I5")
    assert set(match.position.at) == {HEX_BY_ID["I5"]}


def test_su_3_soldiers_never_leave_the_pitch():
    match = game({1: "C1", 9: "E5"}, ball=9).do("move:1")
    assert not match.offers("to:B0.5")
    assert match.why_not("B0.5") == ("Soldiers never leave the pitch", "SU-3")


@pytest.mark.parametrize(
    ("numbers", "move", "skill"),
    [((1, 2, 3, 4, 5), 2, 0), ((6, 7, 8), 3, 1), ((9, 10, 12, 13), 3, 2), ((11, 14, 15), 4, 2)],
)
def test_su_4_move_skill_and_kick(numbers, move, skill):
    for number in numbers:
        match = game({number: "E5"}, ball=number)
        assert f"Move {move}, Skill {skill}" in match.preview(f"move:{number}")
        assert match.offers("kick") == (number in (9, 10, 12, 15))
        match.do(f"move:{number}")
        assert max(option.about[0] for option in match.decision.options) == chr(ord("E") + move)
