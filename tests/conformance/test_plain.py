"""Every game in plain mode, from a pipe."""

import re

import pytest

import tabletop
from tabletop.engine.chance import Chance
from tabletop.games import GAMES
from tabletop.plain.stages import LONGEST

COMMANDS = [
    "look",
    "hand",
    "why",
    "why a",
    "look e",
    "rules draw",
    "undo",
    "back",
    "help",
    "log",
    "hold",
    "",
    "zzz",
    "99",
]


@pytest.mark.parametrize("lang", ["en", "es"])
@pytest.mark.parametrize("game", GAMES)
def test_it_plays_line_by_line_and_saves_at_the_end_of_input(game, lang, run, home):
    chance = Chance.seeded(1)
    typed = [line for command in COMMANDS * 2 for line in (command, *(str(1 + chance.below(3)) for _ in range(5)))]
    status, out, err = run(
        "play", game, "--seed", "1", "--plain", "--lang", lang, "--seats", "human,greedy", typed=typed
    )
    assert (status, err) == (0, "")
    assert not re.search("[\x1b\r\u2500-\u259f]|<[a-z][\\w.-]+>", out)
    assert max(map(int, re.findall(r"^(\d+)\. ", out, re.MULTILINE))) <= 2 * LONGEST
    (path,) = (home / "saves").iterdir()
    assert len(tabletop.load(path).log(0)) > 10
