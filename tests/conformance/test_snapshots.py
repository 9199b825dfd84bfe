"""Each game's screen at both sizes, as text. `SNAPSHOTS=update pytest` writes them anew, to be read in the diff."""

import os
from pathlib import Path

import pytest

from tabletop.games import GAMES
from tests.conformance.checks import mid_game
from tests.ui.driving import in_app, playing, table_at


@pytest.mark.parametrize(("size", "lang"), [((80, 24), "en"), ((140, 45), "es")])
@pytest.mark.parametrize("game", GAMES)
@in_app
async def test_the_screen_is_as_it_was(game, size, lang):
    path = Path(__file__).parents[1] / game / f"screen-{size[0]}x{size[1]}.txt"
    async with playing(table_at(mid_game(game)), size, lang) as player:
        if player.screen.scene.covered:
            await player.press("space")
        drawn = "".join(f"{line.rstrip()}\n" for line in player.lines)
    if os.environ.get("SNAPSHOTS") == "update":
        path.write_text(drawn, encoding="utf-8")
    assert drawn == path.read_text(encoding="utf-8")
