"""The order of fights is asked exactly when one fight can change another (RI-22, RI-24, RI-32)."""

import pytest

from tests.rise.table import ANA, BEA, body, position, side

WALL = body(5, 9)
EACH_OTHER = {"each": {"creature": "yours", "other": True}}


def is_asked(ana, bea, *blocks, coins=0, life=None, **own):
    game = position(side(ana, coins=coins), side(bea, life=life), **own).combat(ana, *blocks)
    return game.decision is not None and game.decision.kind == "order"


@pytest.mark.parametrize(
    ("first", "defence", "asked"),
    [
        (body(2, 9), 5, False),
        (body(2, 9), 4, True),
        (body(2, 9, "breakthrough"), 5, True),
        (body(2, 9, "dodge"), 5, True),
    ],
)
def test_ri_32_against_a_horde_that_will_fall_or_with_breakthrough_or_dodge(first, defence, asked):
    assert is_asked("a b", "horde", "horde>a>b", a=first, b=body(2, 9), horde=body(1, defence, "horde")) == asked


def test_ri_22_not_for_a_blocker_that_falls_in_its_only_fight():
    assert not is_asked("a b", "wall", "wall>a", a=body(9, 9, "breakthrough"), b=body(1, 1), wall=WALL)


@pytest.mark.parametrize(
    ("a", "b", "life", "asked"),
    [
        (body(2, 1), body(3, 1), (3, 20), True),
        (body(2, 1), body(3, 1), (4, 20), False),
        (body(3, 1), body(3, 1), (3, 20), False),
        (body(2, 1), body(3, 1), (3, 0), False),
        (body(2, 1), body(3, 1), (20, 3), False),
        (body(3, 1, "splash"), body(3, 1), (3, 20), True),
    ],
)
def test_ri_27_when_unlike_hits_are_meant_for_a_summoner_who_may_die_before_the_last(a, b, life, asked):
    assert is_asked("a b", "", life=life, a=a, b=b) == asked


@pytest.mark.parametrize(
    ("falls", "other", "coins", "asked"),
    [
        (body(1, 1), body(1, 1), 0, False),
        (body(1, 1, always={"bonus": 1, "to": EACH_OTHER}), body(1, 1), 0, True),
        (body(1, 9, always={"bonus": 1, "to": EACH_OTHER}), body(1, 1), 0, False),
        (body(1, 1, always={"grant": "drain", "to": EACH_OTHER}), body(1, 1), 0, True),
        (body(1, 1), body(1, 1, always=[{"bonus": 1}, {"grant": "drain"}]), 0, False),
        (body(1, 1), body(1, 1, always={"bonus": {"number-of": "creature"}}), 0, True),
        (body(1, 1, "symbiosis"), body(1, 1, "symbiosis"), 0, True),
        (body(1, 1, "symbiosis"), body(1, 1), 0, False),
        (body(1, 1, "exhumation"), body(1, 1), 1, True),
        (body(1, 1, "exhumation"), body(1, 1), 0, False),
    ],
)
def test_ri_22_when_the_loss_of_one_fighter_could_change_another(falls, other, coins, asked):
    assert is_asked("falls other", "wall", "wall>falls", coins=coins, falls=falls, other=other, wall=WALL) == asked


def test_ri_22_symbiosis_does_not_reach_across_the_table():
    own = {"a": body(9, 9), "b": body(1, 1, "symbiosis"), "c": body(1, 1, "symbiosis")}
    assert not is_asked("a b", "c", "c>a", **own)


def test_ri_24_the_attacker_picks_each_fight_or_lets_them_all_go_as_listed():
    def game():
        own = {"a": body(1, 1), "b": body(2, 1), "c": body(4, 1)}
        return position(side("a b c"), side(life=(4, 20)), **own).combat("a b c")

    assert (game().do("order:a").decision.seat, game().do("order:a").decision.kind) == (ANA, "order")
    assert game().do("order:a", "order:c").life(BEA) == (0, 18)
    assert game().do("as-listed").life(BEA) == (0, 20)
