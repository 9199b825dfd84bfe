"""Each test makes a change such as a later release might, in a copy of the program, and opens saves with it.

The saves are release 1's, both left and killed, and some that today's code has written.
"""

import json
import os
import re
import shutil
import subprocess
import sys
from copy import deepcopy
from functools import cache
from pathlib import Path

import pytest

import tabletop
from tabletop.storage.home import Home
from tabletop.storage.loading import read_save
from tabletop.storage.saving import write_save
from tests.conformance.checks import walk
from tests.corpus.make import cut_game, stock
from tests.corpus.opening import release
from tests.corpus.reporting import report

ROOT = Path(__file__).parents[2]


@cache
def saves_of(game, named=""):
    """Release 1's, then some of those played on and saved today, then some begun today."""
    old = [path for path, _ in release(1).saves(game, named)][:10]
    folder = release(1).folder / f"today-{game}-{named}"
    stock(home := Home(folder, folder))
    for number, path in enumerate(old[::3]):
        saved = read_save(path)
        list(walk(saved.controller, number, 5))
        write_save(home.saves / path.name, saved.controller, saved.seats)
    fresh = [cut_game(game, cut, seed, home) for seed, cut in enumerate(("mid-effect", "half-made") * 2)]
    paths = (
        old + [home.saves / path.name for path in old[::3]] + [table.autosave.path for table, _ in filter(None, fresh)]
    )
    return paths, [report(path) for path in paths]


class LaterRelease:
    def __init__(self, folder):
        self.folder = folder
        shutil.copytree(Path(tabletop.__file__).parent, folder / "tabletop")
        shutil.copytree(ROOT / "assets", folder / "assets")

    def change(self, files, pattern, replacement, but=None):
        changed = 0
        for path in (path for path in self.folder.glob(files) if path.name != but):
            after, count = re.subn(pattern, replacement, path.read_text(encoding="utf-8"), flags=re.MULTILINE)
            if count:
                path.write_text(after, encoding="utf-8")
            changed += count
        assert changed, f"nothing in {files} matches {pattern}"

    def add_migration(self, game, body):
        step = f"def later(state):\n    {body}\n\n\nMIGRATIONS = Migrations(*MIGRATIONS.steps, later)\n"
        self.change(f"tabletop/games/{game}/migrations.py", r"\n\Z", f"\n\n\n{step}")

    def reports(self, game, named=""):
        """Of each save: what today's code finds in it, and what this release does."""
        paths, today = saves_of(game, named)
        command, environment = [sys.executable, "-m", "tests.corpus.reporting", *paths], {"PYTHONPATH": str(ROOT)}
        ran = subprocess.run(command, cwd=self.folder, env=os.environ | environment, capture_output=True, text=True)
        assert ran.returncode == 0, ran.stderr
        return list(zip(deepcopy(today), json.loads(ran.stdout), strict=True))

    def loses_nothing(self, game, named=""):
        for today, later in self.reports(game, named):
            assert later == today

    def says(self, code):
        command = [sys.executable, "-c", f"import tabletop; print({code})"]
        return subprocess.run(command, cwd=self.folder, capture_output=True, text=True, check=True).stdout.strip()


@pytest.fixture
def later(tmp_path):
    return LaterRelease(tmp_path / "later")


def keeps_the_log(today, later):
    assert later["replay logs"] == today["logs"]
    assert [log[: len(whole)] for log, whole in zip(later["logs"], today["logs"], strict=True)] == today["logs"]


def test_a_games_state_version_rises(later):
    later.add_migration("awardnt", "pass")
    later.loses_nothing("awardnt")


def test_a_field_of_the_state_is_renamed(later):
    later.change("tabletop/games/duelo/**/*.py", r"\bfirst_turn\b", "opening_turn", but="migrations.py")
    later.add_migration("duelo", 'state["opening_turn"] = state.pop("first_turn")')
    later.loses_nothing("duelo")


def test_two_fields_swap_places(later):
    later.change("tabletop/games/duelo/state.py", r"^(    draw_pile: .*\n)(    graveyard: .*\n)", r"\2\1")
    later.change("tabletop/games/duelo/state.py", r"^(    hand: .*\n)(    line: .*\n)", r"\2\1")
    later.loses_nothing("duelo")
    game = tabletop.new_game("duelo", seed=1)
    game.choose("pass")
    code = "(game := tabletop.new_game('duelo', seed=1)).choose('pass') or game._controller.history.entries[0].digest"
    assert later.says(code) == game._controller.history.entries[0].digest


def test_duelos_starting_life_goes_from_20_to_25(later):
    later.change("tabletop/games/duelo/**/*.py", r"^(STARTING_LIFE\b.*= )20\b", r"\g<1>25")
    assert later.says("tabletop.new_game('duelo').view(0).players[0].life") == "25"
    reports = later.reports("duelo")
    assert any(20 in (life for life, _, _ in today["table"]["score"]) for today, _ in reports)
    for today, found in reports:
        for then, shown in zip(today.pop("replay"), found.pop("replay"), strict=True):
            assert shown == then or not shown["exact"]  # Only a deal would go differently.
        assert found == today


def test_rhino_goes_from_14_hit_points_to_12(later):
    later.change("assets/champions/cards/core/rhino.toml", r"^hit_points = 14$", "hit_points = 12")
    assert later.says("tabletop.new_game('champions').view(0).villain.left") == "24"
    later.loses_nothing("champions", "stage-nearly-beaten")


def test_a_message_is_renamed(later):
    later.change("tabletop/games/champions/**/*.py", r'"champions\.log\.draw"', '"champions.log.takes-cards"')
    later.change("assets/champions/messages.*.toml", r"(?s)^(\[log\]\n.*?^)draw =", r"\1takes-cards =")
    later.change("assets/app/renamed.toml", r"\A", '"champions.log.draw" = "champions.log.takes-cards"\n')
    later.loses_nothing("champions", "stage-nearly-beaten")


def test_a_message_is_retired_for_one_with_other_values(later):
    later.change("tabletop/games/duelo/**/*.py", r'"duelo\.log\.turn", turn=', '"duelo.log.next-turn", number=')
    later.change(
        "assets/duelo/messages.*.toml",
        r"(?s)^(\[log\]\n.*?^)turn = ([^\n]*)\n(.*^\[retired\]\n)",
        r"\1next-turn = '{number}'\n\3turn = \2\n",
    )
    later.change("assets/app/renamed.toml", r"\A", '"duelo.log.turn" = "duelo.retired.turn"\n')
    later.loses_nothing("duelo")


@pytest.mark.parametrize(
    ("game", "files", "pattern", "replacement"),
    [
        ("rise", "assets/rise/cards/*.toml", r"^life = \d+$", "life = 9"),
        ("awardnt", "assets/awardnt/cards/*.toml", r"^toughness = [2-9]$", "toughness = 1"),
        ("supremacy", "assets/supremacy/numbers.toml", r"^(blitz = .*copies = )2", r"\g<1>1"),
    ],
    ids=["a Summoner's life", "toughness", "the strategy deck"],
)
def test_a_figure_changes_so_that_stored_positions_no_longer_fit(later, game, files, pattern, replacement):
    later.change(files, pattern, replacement)
    reports = later.reports(game)
    for today, found in reports:
        keeps_the_log(today, found)
        assert found["notices"] or (found["choices"], found["turn"].get("seat")) == (
            today["choices"],
            today["turn"].get("seat"),
        )
    assert sum(found["choices"] == today["choices"] for today, found in reports) > 0.8 * len(reports)
