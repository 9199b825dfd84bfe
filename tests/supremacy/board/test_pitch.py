"""The hexes, the soldiers and the dice."""

from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tabletop.games.supremacy.board.army import numbered
from tabletop.games.supremacy.board.dice import Trial, contest_odds
from tabletop.games.supremacy.board.pitch import HEXES, NAMED, NEIGHBOURS, depth, distance, hex_at, is_ahead, name_of
from tabletop.games.supremacy.rules.moving import routes
from tests.scenario import say
from tests.supremacy.pitch import ANA, BEA, game, soldier

hexes = st.sampled_from(HEXES)
armies = st.sampled_from((ANA, BEA))


def turned(hex):
    """The same hex, as the other army sees the pitch."""
    return None if hex is None else NAMED["Q9"] + NAMED["A1"] - hex


def test_su_2_any_number_of_soldiers_share_a_hex():
    everyone = dict.fromkeys(range(1, 16), "I5")
    match = game(everyone | {1: "H4.5"}, everyone, ball=9).do("move:1", "to:I5")
    assert set(match.position.at) == {NAMED["I5"]}


def test_su_3_the_pitch_has_nine_long_columns_and_eight_short_ones():
    names = [name_of(hex) for hex in HEXES]
    assert len(names) == 9 * 9 + 8 * 8
    assert [name for name in names if name[0] == "A"] == [f"A{row}" for row in range(1, 10)]
    assert [name for name in names if name[0] == "P"] == [f"P{row}.5" for row in range(1, 9)]
    assert {turned(hex) for hex in HEXES} == set(HEXES)


def test_su_3_soldiers_never_leave_the_pitch():
    match = game({1: "C1", 9: "E5"}, ball=9).do("move:1")
    assert not match.offers("to:B0.5")
    assert match.why_not("B0.5") == ("Soldiers never leave the pitch", "SU-3")


@pytest.mark.parametrize(
    ("army", "deep", "row", "expected"),
    [(ANA, 1, 10, "B1.5"), (ANA, 1, 70, "B6.5"), (ANA, 2, 35, "C4"), (ANA, 1, 50, "B4.5"), (BEA, 1, 50, "P5.5")],
)
def test_su_3_a_missing_row_gives_way_towards_the_centre_and_then_the_left(army, deep, row, expected):
    assert name_of(hex_at(army, deep, row)) == expected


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


@given(hexes, hexes, hexes)
def test_distance_is_a_metric_that_both_armies_agree_on(a, b, c):
    assert distance(a, b) == distance(b, a) == distance(turned(a), turned(b))
    assert (distance(a, b) == 0) == (a == b)
    assert distance(a, c) <= distance(a, b) + distance(b, c)


@given(hexes, armies)
def test_distance_is_the_fewest_steps_between_neighbours(start, army):
    ring, seen, steps = {start}, {start}, 0
    while ring:
        assert {distance(start, hex) for hex in ring} == {steps}
        ring = {near for hex in ring for near in NEIGHBOURS[army][hex]} - seen
        seen, steps = seen | ring, steps + 1
    assert seen == set(HEXES)


@given(hexes, hexes)
def test_ahead_is_the_same_for_both_armies(a, b):
    assert is_ahead(ANA, a, b) == (name_of(a)[0] > name_of(b)[0]) == is_ahead(BEA, b, a)
    assert is_ahead(ANA, a, b) == is_ahead(BEA, turned(a), turned(b)) == (depth(ANA, a) > depth(ANA, b))


@given(hexes, armies, st.integers(1, 6))
def test_reach_is_every_hex_within_move_by_a_shortest_path(start, army, move):
    reach = routes(army, start, move, None, None)
    assert set(reach) == {hex for hex in HEXES if 0 < distance(start, hex) <= move}
    for hex, path in reach.items():
        assert (path[-1], len(path)) == (hex, distance(start, hex))
        assert all(distance(here, there) == 1 for here, there in zip((start, *path), path, strict=False))


@given(hexes, st.integers(1, 5), st.none() | hexes, st.none() | st.frozensets(hexes, max_size=40))
def test_reach_is_the_same_for_both_armies(start, move, ruck, guarded):
    mirrored = routes(BEA, turned(start), move, turned(ruck), guarded and frozenset(map(turned, guarded)))
    ours = routes(ANA, start, move, ruck, guarded)
    assert {turned(hex): tuple(map(turned, path)) for hex, path in ours.items()} == mirrored


@given(
    st.sampled_from([hex for hex in HEXES if 4 < depth(ANA, hex) < 12]), st.frozensets(hexes, min_size=30, max_size=60)
)
def test_a_carrier_is_taken_round_the_defenders_whenever_there_is_a_way(start, guarded):
    guarded -= {start}
    clear = {start}
    for _ in range(4):
        clear |= {near for hex in clear - guarded for near in NEIGHBOURS[ANA][hex]}
    safe = {hex for hex, path in routes(ANA, start, 4, None, guarded).items() if guarded.isdisjoint(path[:-1])}
    assert safe == clear - {start}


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
        ([], "drop", 2, 17),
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


def test_a_crowded_hex_is_told_in_full():
    match = game({1: "I5", 9: "I5"}, {4: "I5"}, ball=9)
    assert say(match.rules.inspect(match.view(), "I5").brief) == "I5. Ana: 1 and 9 (ball). Bea: 4."
    assert say(match.rules.inspect(match.view(), soldier(ANA, 9)).lines[1]) == "Rolls one failed pass again, each turn."
