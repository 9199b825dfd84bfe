"""The command line. Each command is a module here, with a `command(say)` that builds it in the user's language."""

import os
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from typing import NoReturn

import click

from tabletop.charsets import prepare_standard_streams
from tabletop.cli.arguments import plain_option, think_option
from tabletop.cli.bilingual import Group, language_of
from tabletop.cli.launch import launch
from tabletop.cli.running import carry_out
from tabletop.engine.translator import Translator

COMMANDS = (
    "play",
    "resume",
    "replay",
    "review",
    "puzzle",
    "stats",
    "rules",
    "deck",
    "cards",
    "simulate",
    "serve",
    "admin",
)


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
    """Run a command and return its exit status."""
    return carry_out(build, arguments, Translator(language_of(arguments)))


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
