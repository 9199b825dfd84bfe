"""Seeded random keys, clicks and resizes on every screen: no crash, and always a way back to the menu."""

import os
import random
import re

import pytest
from textual import events
from textual.geometry import Size

from tabletop.games import GAMES
from tabletop.storage.home import Home
from tabletop.storage.settings import Settings
from tabletop.table.lesson import Lesson, taught_games
from tabletop.table.replay import Replay
from tabletop.table.seating import seats_for
from tabletop.table.table import Table
from tabletop.ui.screens.menu import MenuScreen
from tabletop.ui.screens.table import TableScreen
from tests.conformance.checks import mid_game
from tests.ui.driving import in_app, playing, table_at

STEPS = int(os.environ.get("MONKEY_STEPS", "40"))
KEYS = [
    *["enter"] * 8,
    *["up", "down", "left", "right", "tab"] * 3,
    *["space", "escape", "1"] * 2,
    *"23pP!uil?qhancdve",
    "backspace",
]
SIZES = [(80, 24), (140, 45), (100, 30), (79, 24), (120, 24), (80, 50)]


async def romp(player, seed):
    chance, app = random.Random(seed), player.app
    app.exit, app.think_seconds = lambda *_, **__: None, 0.01
    for _ in range(STEPS):
        luck = chance.random()
        if luck < 0.02:
            await resize(player, chance.choice(SIZES))
        elif luck < 0.2:
            await player.click(
                chance.randrange(app.size.width), chance.randrange(app.size.height), chance.choice([1, 1, 3])
            )
        else:
            await player.press(chance.choice(KEYS))
        assert app._exception is None
        assert not re.search(r"<[a-z]+\.[\w.-]+>", player.text)
        if app.size.width < 80:
            await resize(player, SIZES[0])
    for _ in range(12):
        if isinstance(player.screen, TableScreen):
            await player.press("q", "down", "enter")
        elif "builder" in type(player.screen).__module__:
            await player.press("escape", "escape")
            await player.press(*["up", "enter"] * ("builder" not in type(player.screen).__module__))
        else:
            await player.press("escape")
        if isinstance(player.screen, MenuScreen):
            return
    pytest.fail(f"no way back from\n{player.text}")


async def resize(player, size):
    player.app.post_message(events.Resize(Size(*size), Size(*size)))
    await player.settle()
    player.app._check_resize()
    await player.settle()


@pytest.mark.parametrize("game", GAMES)
@in_app
async def test_at_the_table(game):
    async with playing(table_at(mid_game(game)), lang="es") as player:
        await romp(player, game)


@pytest.mark.parametrize("entry", [*GAMES[-2:], "continue", "learn", "decks", "records", "rules", "settings"])
@in_app
async def test_from_the_menu(entry):
    for finished in (False, True):
        table = Table.new("duelo", seats_for("duelo", {}, (), ()), {}, Settings(), Home.local(), 1)
        if finished:
            table.move(0, "concede")
    async with playing() as player:
        player.screen.query_one(f"#{entry}").focus()
        await player.settle()
        await player.press("enter")
        await romp(player, entry)


@in_app
async def test_in_a_replay():
    async with playing(Replay(table_at(mid_game(GAMES[-1])), Home.local(), "game", finished=False)) as player:
        await romp(player, 1)


@pytest.mark.parametrize("game", taught_games()[-1:])
@in_app
async def test_in_a_lesson(game):
    async with playing(Lesson.of(game, Settings())) as player:
        await romp(player, 1)
