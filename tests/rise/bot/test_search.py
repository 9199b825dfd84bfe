"""What guides the search seat."""

from tabletop.engine.events import eyes_of
from tabletop.games.rise.game import RULES
from tests.rise.table import ANA, BEA, position, side


def shortlist(game):
    return [
        option.id.rpartition(".")[0] or option.id
        for option in RULES.shortlist(game.controller.view(eyes_of(ANA)), game.decision)
    ]


def test_a_level_is_played_without_thinking():
    assert shortlist(position(side(hand="level porter gunner"))) == ["level:level"]


def test_two_copies_of_a_card_are_one_candidate():
    assert sorted(shortlist(position(side(hand="porter porter gunner")))) == ["summon:gunner", "summon:porter"]


def test_more_creatures_and_more_life_are_better_prospects():
    even = position(side("porter"), side("porter")).state
    for ahead in (
        position(side("porter gunner"), side("porter")),
        position(side("porter"), side("porter", life=(5, 5))),
    ):
        assert RULES.appraise(ahead.state, ANA) > RULES.appraise(even, ANA)
        assert RULES.appraise(ahead.state, BEA) < RULES.appraise(even, BEA)
