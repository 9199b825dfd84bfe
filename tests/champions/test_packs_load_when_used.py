"""This process has read every pack, so a fresh one goes through the app and says which it has read after each step."""

import asyncio
import json
import subprocess
import sys
from contextlib import redirect_stdout
from io import StringIO
from pathlib import Path

import tabletop
from tabletop import cli
from tabletop.engine.translator import Translator
from tabletop.games import collection_of
from tabletop.storage.decks.library import Library
from tabletop.storage.home import Home
from tests.ui.driving import playing

RULES_BLOCK = ["rules", "--game", "champions", "block"]


def packs_read():
    printed = sys.modules.get("tabletop.games.champions.printed")
    return [] if printed is None else sorted(printed._LOADED)


async def steps():
    with redirect_stdout(StringIO()):
        assert cli.run(RULES_BLOCK) == 0
    yield "rules"
    async with playing() as player:
        yield "menu"
        await player.click_on("Marvel Champions")
        yield "set-up"
        player.screen.options["decks"] = ["Iron Man (Aggression) 2", "she-hulk"]
        await player.press("enter")
        table = player.screen.sitting.table
        while table.controller.state.round < 2:
            table.controller.choose((table.decision.passing or table.decision.options[0]).id)
        assert table.autosave.sync() is None
        yield "a Core game"
    tabletop.load(table.autosave.path)
    yield "resuming it"
    with redirect_stdout(StringIO()):
        assert cli.run(["simulate", "champions", "--games", "3", "--seats", "random,random", "--json"]) == 0
    yield "whole Core games"
    tabletop.new_game("champions", options={"decks": ["Thor (Aggression) 2"], "villain": "risky-business"})
    yield "Thor against the Goblin"


async def main():
    print(json.dumps({step: packs_read() async for step in steps()}))


def test_only_the_packs_in_use_are_read(run, monkeypatch):
    library = Library(Home.local(), collection_of("champions"))
    for name in ("iron-man", "thor"):
        library.save(library.find(name), Translator("en"))
    monkeypatch.setattr("tabletop.rulebook.shelf._indexes", {})
    run(*RULES_BLOCK)  # The first search of all reads every card, for an index that is then kept.

    command = [sys.executable, "-m", __name__]
    fresh = subprocess.run(command, cwd=Path(__file__).parents[2], stdout=subprocess.PIPE, check=True, timeout=120)
    assert json.loads(fresh.stdout) == {
        "rules": [],
        "menu": [],
        "set-up": [],
        "a Core game": ["core"],
        "resuming it": ["core"],
        "whole Core games": ["core"],
        "Thor against the Goblin": ["core", "gob", "thor"],
    }


if __name__ == "__main__":
    asyncio.run(main())
