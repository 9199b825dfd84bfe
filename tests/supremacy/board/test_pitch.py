"""The hexes, and the ways across them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tabletop.games.supremacy.board.pitch import (
    HEX_BY_ID,
    HEXES,
    NEIGHBOURS,
    as_seen,
    depth,
    distance,
    hex_at,
    id_of,
    is_ahead,
)
from tabletop.games.supremacy.rules.moving import routes
from tests.supremacy.pitch import ANA, BEA

hexes = st.sampled_from(HEXES)
armies = st.sampled_from((ANA, BEA))


def turned(hex):
    """The same hex, as the other army sees the pitch."""
    return None if hex is None else HEX_BY_ID["Q9"] + HEX_BY_ID["A1"] - hex


def test_su_3_the_pitch_has_nine_long_columns_and_eight_short_ones():
    names = [id_of(hex) for hex in HEXES]
    assert len(names) == 9 * 9 + 8 * 8
    assert [name for name in names if name[0] == "A"] == [f"A{row}" for row in range(1, 10)]
    assert [name for name in names if name[0] == "P"] == [f"P{row}.5" for row in range(1, 9)]
    assert {turned(hex) for hex in HEXES} == set(HEXES)


@pytest.mark.parametrize(
    ("army", "deep", "row", "expected"),
    [(ANA, 1, 10, "B1.5"), (ANA, 1, 70, "B6.5"), (ANA, 2, 35, "C4"), (ANA, 1, 50, "B4.5"), (BEA, 1, 50, "P5.5")],
)
def test_su_3_a_missing_row_gives_way_towards_the_centre_and_then_the_left(army, deep, row, expected):
    assert id_of(hex_at(army, deep, row)) == expected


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
    assert is_ahead(ANA, a, b) == (id_of(a)[0] > id_of(b)[0]) == is_ahead(BEA, b, a)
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


@given(hexes)
def test_each_army_sees_its_own_side_of_the_pitch_alike(hex):
    assert as_seen(ANA, hex) == as_seen(BEA, turned(hex)) == turned(hex)
