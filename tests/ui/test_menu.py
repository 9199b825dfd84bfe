"""The first screen."""

from tabletop.games import GAMES
from tabletop.ui.forms import Action
from tests.ui.driving import in_app, playing


@in_app
async def test_left_and_right_keep_the_row():
    async with playing() as player:
        for row in player.screen.query(Action):
            assert player.screen.focused is row
            await player.press("right")
            across = player.screen.focused
            assert across.parent is not row.parent
            if row.id in GAMES:  # The other column is longer, so each game has a row beside it.
                assert across.region.y == row.region.y
            await player.press("left")
            assert player.screen.focused is row
            await player.press("down")
