"""`tabletop deck`: list, show, check and import decks."""

from __future__ import annotations

import json
from pathlib import Path
from typing import TYPE_CHECKING

import click

from tabletop.cli.arguments import game_argument, library_of, set_option
from tabletop.cli.bilingual import Command, Group
from tabletop.engine.options import read_options
from tabletop.engine.translator import Translator
from tabletop.games import rules_of

if TYPE_CHECKING:
    from tabletop.storage.decks.library import Library, Report, Shelved

NOT_LEGAL = 1


def command(say: Translator) -> click.Command:
    @click.group(cls=Group, say=say, help=say("cli.deck.help"))
    def deck() -> None:
        pass

    @deck.command("list", cls=Command, say=say, help=say("cli.deck.list"))
    @game_argument(say)
    def list_(game: str) -> None:
        for shelved in library_of(game, say).decks():
            click.echo(say(shelved.deck.name))

    @deck.command(cls=Command, say=say, help=say("cli.deck.show"))
    @game_argument(say)
    @click.argument("name", nargs=-1, required=True, metavar=say("cli.name"))
    def show(game: str, name: tuple[str, ...]) -> None:
        library = library_of(game, say)
        click.echo(library.as_text(library.find(" ".join(name)), say), nl=False)

    @deck.command(cls=Command, say=say, help=say("cli.deck.check"))
    @game_argument(say)
    @click.argument("file", metavar=say("cli.file"))
    @set_option(say)
    @click.option("--json", "as_json", is_flag=True, help=say("cli.json"))
    def check(game: str, file: str, options: dict[str, str], as_json: bool) -> int:
        library = library_of(game, say)
        shelved = library.read_file(Path(file))
        report = _report(library, shelved, options)
        if as_json:
            problems, size = list(map(say, report.problems)), sum(report.cards.values())
            click.echo(json.dumps({"legal": not problems, "size": size, "cards": report.cards, "problems": problems}))
        else:
            _print(shelved, report, say)
        return NOT_LEGAL if report.problems else 0

    @deck.command("import", cls=Command, say=say, help=say("cli.deck.import"))
    @game_argument(say)
    @click.argument("file", metavar=say("cli.file"))
    @set_option(say)
    def import_(game: str, file: str, options: dict[str, str]) -> int:
        library = library_of(game, say)
        shelved = library.read_file(Path(file))
        report = _report(library, shelved, options)
        _print(shelved, report, say)
        if shelved.strays or not shelved.deck.cards:
            click.echo(say("cli.deck.not-imported"))
        else:
            identical = (other for other in library.decks() if other.path and other.deck == shelved.deck)
            click.echo(say("cli.deck.imported", name=(next(identical, None) or library.save(shelved, say)).deck.name))
        return NOT_LEGAL if report.problems else 0

    return deck


def _report(library: Library, shelved: Shelved, options: dict[str, str]) -> Report:
    return library.report(shelved, read_options(rules_of(library.game).options, options))


def _print(shelved: Shelved, report: Report, say: Translator) -> None:
    verdict = "cli.deck.not-legal" if report.problems else "cli.deck.legal"
    click.echo(say(verdict, name=shelved.deck.name, standing=report.standing))
    for problem in report.problems:
        click.echo(f"  - {say(problem)}")
