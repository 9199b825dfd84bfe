"""`tabletop resume`: go on with a game."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import click

from tabletop.cli.bilingual import Command
from tabletop.cli.launch import launch
from tabletop.engine.errors import TabletopError
from tabletop.engine.text import text
from tabletop.engine.translator import Translator
from tabletop.storage.home import Home
from tabletop.storage.settings import Settings

if TYPE_CHECKING:
    from tabletop.table.table import Table


def command(say: Translator) -> click.Command:
    @click.command(cls=Command, say=say, help=say("cli.resume.help"))
    @click.argument("file", required=False, metavar=f"[{say('cli.file')}]")
    def resume(file: str | None) -> None:
        def open_table(settings: Settings) -> Table:
            from tabletop.storage.shelf import unfinished
            from tabletop.table.table import Table

            paths = unfinished(Home.local().saves) if file is None else [Path(file)]
            if not paths:
                raise TabletopError(text("cli.resume.none"))
            return Table.resume(paths[0], settings, Home.local())

        launch(say, open_table)

    return resume
