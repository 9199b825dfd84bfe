"""The spotlight, the recap, motion and the ending on a screen, on Duelo."""

import pytest

from tabletop.storage.settings import Settings
from tabletop.table.replay import Replay
from tests.duelo.duel import duel
from tests.ui.driving import in_app, playing, table_at


def running_timers(screen):
    """But for Textual's own, which sleeps until something is to be drawn."""
    return [timer for timer in screen._timers if timer.name != "screen_update" and timer._task is not None]


@in_app
async def test_undo_and_redo_say_what_they_did():
    async with playing(table_at(duel(ana="7-swords 2-swords 12-cups").controller)) as player:
        await player.press("space", "enter", "u")
        assert "Undone: Ana summons the 7 of Swords" in player.words
        await player.press("U")
        assert "Redone: Ana summons the 7 of Swords" in player.words


@pytest.mark.parametrize("motion", [True, False])
@in_app
async def test_a_card_travels_only_with_motion_on_and_an_idle_table_has_no_timer(motion):
    game = duel(ana="7-swords 2-swords 12-cups")
    async with playing(table_at(game.controller, settings=Settings(motion=motion))) as player:
        await player.press("space")
        screen, animator = player.screen, player.screen.animator
        screen.press("enter")
        assert bool(animator._flights) == bool(running_timers(screen)) == motion
        while animator._flights:
            animator._fly()
        assert screen.canvas is animator.still
        animator.unmark()
        await player.settle()
        assert not running_timers(screen)


@in_app
async def test_a_key_is_answered_while_a_card_is_in_flight():
    game = duel(ana="7-swords 2-swords 12-cups")
    async with playing(table_at(game.controller)) as player:
        await player.press("space")
        for key in ("enter", "u"):
            player.screen.press(key)
        assert game.line(0) == [] and not player.screen.animator._flights


@pytest.mark.parametrize("size", [(80, 24), (140, 45)])
@in_app
async def test_the_ending_gives_figures_beside_the_board_and_leads_to_the_replay(size):
    game = duel("attackers", anas="7-swords", life=(20, 6)).do("attack:7-swords", "done")
    async with playing(table_at(game.controller), size) as player:
        assert all(words in player.words for words in ("Ana wins!", "Damage dealt: Ana (7)", "7/4"))
        await player.press("escape")
        assert "Damage dealt" not in player.words
        await player.press("r")
        assert isinstance(player.screen.sitting, Replay)
