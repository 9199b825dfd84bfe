"""`tabletop replay`: step through a saved game, or print it."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import click

from tabletop.cli.bilingual import Command
from tabletop.cli.launch import launch
from tabletop.engine.translator import Translator
from tabletop.storage.home import Home
from tabletop.storage.settings import Settings

if TYPE_CHECKING:
    from tabletop.table.replay import Replay


def command(say: Translator) -> click.Command:
    @click.command(cls=Command, say=say, help=say("cli.replay.help"))
    @click.argument("file", metavar=say("cli.file"))
    @click.option("--transcript", is_flag=True, help=say("cli.replay.transcript"))
    def replay(file: str, transcript: bool) -> None:
        def sit(settings: Settings) -> Replay:
            from tabletop.table.replay import Replay

            return Replay.of(Path(file), settings, Home.local())

        if transcript:
            click.echo(sit(Settings()).transcript(say.lang), nl=False)
        else:
            launch(say, sit)

    return replay
