"""`tabletop resume`: go on with a game."""

from functools import partial
from pathlib import Path

import click

from tabletop.cli.arguments import file_argument, plain_option, think_option
from tabletop.cli.bilingual import Command
from tabletop.cli.launch import launch
from tabletop.engine.translator import Translator
from tabletop.storage.home import Home


def command(say: Translator) -> click.Command:
    @click.command("resume", cls=Command, say=say, help=say("cli.resume.help"))
    @file_argument(say, required=False)
    @think_option(say)
    @plain_option(say)
    def resume_command(file: str | None, think: float, plain: bool) -> None:
        from tabletop.table.series.opening import resume, resume_latest

        reopen = resume_latest if file is None else partial(resume, Path(file))
        launch(say, lambda settings: reopen(settings, Home.local()), plain=plain, think=think)

    return resume_command
