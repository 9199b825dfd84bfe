"""The command line. Each command is a module here, with a `command(say)` that builds it in the user's language."""

import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import NoReturn

import click

from tabletop.charsets import prepare_standard_streams
from tabletop.cli.arguments import plain_option, think_option
from tabletop.cli.bilingual import Group, explain, language_of
from tabletop.cli.launch import launch
from tabletop.engine.errors import TabletopError
from tabletop.engine.text import harmless
from tabletop.engine.translator import Translator
from tabletop.storage.files import cause

COMMANDS = ("play", "resume", "replay", "review", "puzzle", "stats", "rules", "deck", "cards", "simulate", "serve")
MISTAKE, INTERRUPTED = 2, 130


def build(say: Translator) -> click.Group:
    @click.group("tabletop", cls=Group, say=say, invoke_without_command=True, help=say("cli.help"))
    @click.version_option(None, "--version", package_name="tabletop", help=say("cli.version"), message="%(version)s")
    @think_option(say)
    @plain_option(say)
    @click.pass_context
    def root(context: click.Context, think: float, plain: bool) -> None:
        if context.invoked_subcommand is None:
            launch(say, plain=plain, think=think)
        context.default_map = {name: {"plain": plain, "think": str(think)} for name in COMMANDS}

    for name in COMMANDS:
        root.add_command(import_module(f"tabletop.cli.{name}").command(say))
    return root


def run(arguments: Sequence[str]) -> int:
    """Run a command and return its exit status. A user's mistake gets one plain message."""
    say = Translator(language_of(arguments))
    try:
        status: int = build(say).main(arguments, prog_name="tabletop", standalone_mode=False) or 0
        sys.stdout.flush()
        return status
    except TabletopError as error:
        message = say(error.text)
    except click.UsageError as error:
        message = explain(error, say)
    except click.Abort:
        return INTERRUPTED
    except BrokenPipeError:  # The reader has gone, as `head` does.
        return 0
    except OSError as error:
        failure = "cli.error.output" if error.filename is None else "cli.error.file"
        message = say(failure, file=str(error.filename)[:200], cause=cause(error))
    with suppress(OSError):
        click.echo(f"tabletop: {harmless(message)}", err=True)
    return MISTAKE


def main() -> NoReturn:
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:  # It was closed, as by `>&-`.
            setattr(sys, name, Path(os.devnull).open(mode))  # noqa: SIM115 (it stays open)
    prepare_standard_streams()
    status = run(sys.argv[1:])
    try:
        sys.stdout.flush()
        sys.stderr.flush()
    except OSError:  # Python would try again as it ends, and complain.
        os._exit(status)
    sys.exit(status)
