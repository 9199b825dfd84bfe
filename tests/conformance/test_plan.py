"""Every game's folder has the plan of `docs/architecture.md`. import-linter checks which way its imports run."""

from pathlib import Path

import pytest

import tabletop.games
from tabletop.games import GAMES

MOST_LOOSE_FILES = 5


@pytest.mark.parametrize("game", GAMES)
def test_a_game_has_the_common_plan_and_few_loose_files(game):
    folder = Path(tabletop.games.__file__).parent / game
    planned = ("game.py", "state.py", "rules/__init__.py", "view/views.py", "bot/heuristics.py")
    assert [name for name in planned if not (folder / name).is_file()] == []
    assert len(list(folder.glob("[!_]*.py"))) <= MOST_LOOSE_FILES
