"""`tabletop replay`: step through a saved game, or print it."""

from functools import partial
from pathlib import Path

import click

from tabletop.cli.arguments import file_argument
from tabletop.cli.bilingual import Command
from tabletop.cli.launch import launch
from tabletop.engine.translator import Translator
from tabletop.storage.home import Home
from tabletop.storage.settings import Settings


def command(say: Translator) -> click.Command:
    @click.command(cls=Command, say=say, help=say("cli.replay.help"))
    @file_argument(say)
    @click.option("--transcript", is_flag=True, help=say("cli.replay.transcript"))
    def replay(file: str, transcript: bool) -> None:
        from tabletop.table.replay import Replay

        open_replay = partial(Replay.of, Path(file), home=Home.local())
        if transcript:
            click.echo(open_replay(Settings()).transcript(say.lang), nl=False)
        else:
            launch(say, open_replay)

    return replay
