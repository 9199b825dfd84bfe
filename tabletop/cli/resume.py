"""`tabletop resume`: go on with a game."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import click

from tabletop.cli.arguments import plain_option, think_option
from tabletop.cli.bilingual import Command
from tabletop.cli.launch import launch
from tabletop.engine.errors import BadSave, TabletopError
from tabletop.engine.text import text
from tabletop.engine.translator import Translator
from tabletop.storage.home import Home
from tabletop.storage.settings import Settings

if TYPE_CHECKING:
    from tabletop.table.sitting import Sitting


def command(say: Translator) -> click.Command:
    @click.command(cls=Command, say=say, help=say("cli.resume.help"))
    @click.argument("file", required=False, metavar=f"[{say('cli.file')}]")
    @think_option(say)
    @plain_option(say)
    def resume(file: str | None, think: float, plain: bool) -> None:
        def sit(settings: Settings) -> Sitting:
            from tabletop.storage.shelf import saved_games
            from tabletop.table.opening import resume_game

            paths = saved_games(Home.local().saves, finished=False) if file is None else [Path(file)]
            for path in paths[:-1]:
                with suppress(BadSave):  # The menu's list says what is wrong with it.
                    return resume_game(path, settings, Home.local())
            if not paths:
                raise TabletopError(text("cli.resume.none"))
            return resume_game(paths[-1], settings, Home.local())

        launch(say, sit, plain=plain, think=think)

    return resume
