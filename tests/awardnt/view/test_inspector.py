"""What is told of the table in words."""

from tabletop.games.awardnt.game import RULES
from tests.awardnt.positions import Position, side
from tests.scenario import say


def test_a_player_who_cannot_see_the_board_is_told_of_covered_and_buried_cards():
    game = Position(side(left="table-cat viking", graveyard="mime"))
    told = " ".join(map(say, RULES.describe(game.view())))
    assert "2|1 Cat Who Pushes Things Off Tables: Laughter and Cat." in told and "“Mime with a Megaphone”" in told
