"""The first screen."""

from tabletop.engine.options import read_options
from tabletop.games import GAMES, rules_of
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


@in_app
async def test_a_game_is_set_up_as_recommended_and_says_so():
    async with playing() as player:
        await player.press("enter")
        assert "Recommended set-up" in player.text and "Use the recommended" not in player.text
        await player.click_on("Longer games")
        assert "Your own set-up" in player.text
        await player.click_on("Use the recommended set-up")
        assert "Recommended set-up" in player.text
        await player.press("enter")
        assert player.screen.sitting.table.controller.history.options["summoning-sickness"] is True


def test_scripts_keep_the_printed_default():
    assert read_options(rules_of("duelo").options, {})["summoning-sickness"] is False


@in_app
async def test_a_sealed_game_of_awardnt_is_set_up_with_its_number_of_packs():
    async with playing() as player:
        player.app.settings.options["awardnt"] = {"format": "sealed", "packs": 3}
        player.screen.set_up("awardnt")
        await player.settle()
        assert player.screen.query("#packs")
        await player.press("enter")
        assert player.screen.sitting.table.controller.history.options["packs"] == 3
