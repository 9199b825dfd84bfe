"""The odds of a roll, against a count of every way that the dice can fall."""

from itertools import product

import pytest

from tabletop.games.supremacy.board.army import numbered
from tabletop.games.supremacy.board.dice import Trial, contest_odds, percent
from tests.supremacy.pitch import ANA, game


def count_of_216(bonus, target):
    sums = map(sum, product(range(1, 7), repeat=3))
    return sum(natural >= 16 or (natural > 5 and natural + bonus >= target) for natural in sums)


def test_the_odds_of_any_roll_are_a_count_over_all_216():
    for bonus, target in product(range(-2, 9), range(4, 24)):
        assert Trial("pass", numbered(ANA, 1), bonus, target).ways == count_of_216(bonus, target)


@pytest.mark.parametrize(
    ("choices", "option", "bonus", "target"),
    [
        (["pass-ball"], "receive:1", 2, 7),
        (["pass-ball"], "receive:13", 2, 10),
        (["kick"], "to:Q1", 2, 9),
        ([], "drop", 2, 14),
        (["move:12", "to:O3"], "use:sidestep", 2, 12),
    ],
)
def test_the_odds_shown_are_that_count(choices, option, bonus, target):
    ana, bea = {12: "N2.5", 1: "M3", 13: "N4.5"}, {1: "N2.5", 2: "N4.5"}
    ways = count_of_216(bonus, target)
    shown = game(ana, bea, ball=12, hands=[["blitz"], []]).do(*choices).preview(option)
    assert f"3d6+{bonus} needs {target}, {100 * ways / 216:.1f}% ({ways}/216)" in shown


@pytest.mark.parametrize("edge", [-2, 0, 4])
def test_the_odds_of_a_contest_are_a_count_over_both_rolls(edge):
    sums = [sum(dice) for dice in product(range(1, 7), repeat=3)]
    pairs = [(a, b) for a in sums for b in sums if not (min(a, b) >= 16 or max(a, b) <= 5)]
    won = sum(a >= 16 or b <= 5 or (a > 5 and b < 16 and a + edge >= b) for a, b in pairs)
    assert contest_odds(edge) == pytest.approx(won / len(pairs))


def test_a_percentage_is_rounded_but_never_to_a_certainty():
    assert [percent(odds) for odds in (0.001, 0.014, 0.374, 0.376, 0.998)] == [1, 1, 37, 38, 99]
