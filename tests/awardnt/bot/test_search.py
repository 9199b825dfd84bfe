"""What guides the search seat."""

from tabletop.bots.outlook import Budget
from tabletop.games.awardnt.game import RULES
from tests.awardnt.positions import ANA, BEA, Position, side
from tests.conformance.test_search import search


def shortlist(game):
    return [option.id.partition(".")[0] for option in RULES.shortlist(game.view(game.decision.seat), game.decision)]


def test_lanes_that_are_empty_on_both_sides_are_one_move():
    assert len(shortlist(Position(side(hand="mime")).do("play:mime"))) == 1
    assert len(shortlist(Position(side(hand="mime"), side(right="2|2")).do("play:mime"))) == 2


def test_a_split_is_thought_about_only_if_a_card_must_die():
    def split(power):
        return shortlist(Position(side(left=f"{power}|9"), side(left="1|2 4|2")).do("attack:left", "defend"))

    assert split(2) == ["split"]
    assert split(3) == ["split", "damage:4|2", "damage:1|2"]


def test_a_longer_library_and_a_stronger_board_are_better():
    def chances(**ana):
        return RULES.appraise(Position(side(**ana)).state, ANA)

    assert chances(library=4) < chances() < chances(left="4|4")
    state = Position(side(left="4|4"), side(library=5)).state
    assert RULES.appraise(state, ANA) > 0.5 > RULES.appraise(state, BEA)


def test_it_finds_a_win_that_takes_both_actions():
    game = Position(side(hand="viking viking", left="2|2", right="2|2", library=0), side(library=4))
    assert search(game.controller, Budget(iterations=40)).finish().id.startswith("attack:")
