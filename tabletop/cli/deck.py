"""`tabletop deck`: list, show, check and import decks."""

from __future__ import annotations

import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from tabletop.cli import completion
from tabletop.cli.arguments import file_argument, game_argument, library_of, set_option
from tabletop.cli.bilingual import Command, Group
from tabletop.engine.errors import BadSetup
from tabletop.engine.options import read_options
from tabletop.engine.text import text
from tabletop.engine.translator import Translator
from tabletop.games import rules_of
from tabletop.storage.files import decode, read_input

if TYPE_CHECKING:
    from tabletop.storage.decks.library import Library, Report, Shelved

NOT_LEGAL = 1
TEXT = "text"


def command(say: Translator) -> click.Command:
    @click.group(cls=Group, say=say, help=say("cli.deck.help"))
    def deck() -> None:
        pass

    @deck.command("list", cls=Command, say=say, help=say("cli.deck.list"))
    @game_argument(say)
    @click.option("--json", "as_json", is_flag=True, help=say("cli.json"))
    def list_(game: str, as_json: bool) -> None:
        library = library_of(game, say)
        if as_json:
            click.echo(json.dumps([_summary(library, shelved, say) for shelved in library.decks()]))
            return
        for shelved in library.decks():
            click.echo(say(shelved.deck.name))

    @deck.command(cls=Command, say=say, help=say("cli.deck.show"))
    @game_argument(say)
    @click.argument("name", nargs=-1, required=True, metavar=say("cli.name"), shell_complete=completion.decks)
    @click.option(
        "--format",
        default=TEXT,
        metavar=say("cli.deck.format-name"),
        shell_complete=completion.deck_formats,
        help=say("cli.deck.format"),
    )
    def show(game: str, name: tuple[str, ...], format: str) -> None:
        library, format = library_of(game, say), format.lower()
        if format != TEXT and format not in library.export_formats:
            allowed = ", ".join([TEXT, *library.export_formats])
            raise BadSetup(text("app.error.option-value", value=format[:40], key="--format", allowed=allowed))
        shelved = library.find(" ".join(name))
        written = library.as_text(shelved, say) if format == TEXT else library.export(shelved, format, say)
        click.echo(written if sys.stdout.isatty() else written.encode(), nl=False)  # A file is UTF-8 on any system.

    @deck.command(cls=Command, say=say, help=say("cli.deck.check"))
    @game_argument(say)
    @file_argument(say)
    @set_option(say)
    @click.option("--json", "as_json", is_flag=True, help=say("cli.json"))
    def check(game: str, file: str, options: dict[str, str], as_json: bool) -> int:
        library = library_of(game, say)
        shelved = _read(library, file, say)
        report = _report(library, shelved, options)
        if as_json:
            problems, size = list(map(say, report.problems)), sum(report.cards.values())
            click.echo(json.dumps({"legal": not problems, "size": size, "cards": report.cards, "problems": problems}))
        else:
            _print(shelved, report, say)
        return NOT_LEGAL if report.problems else 0

    @deck.command("import", cls=Command, say=say, help=say("cli.deck.import"))
    @game_argument(say)
    @file_argument(say)
    @set_option(say)
    def import_(game: str, file: str, options: dict[str, str]) -> int:
        library = library_of(game, say)
        shelved = _read(library, file, say)
        report = _report(library, shelved, options)
        _print(shelved, report, say)
        if not all(stray.outside for stray in shelved.strays) or not (shelved.deck.cards or shelved.deck.lacking):
            click.echo(say("cli.deck.not-imported"))
        else:
            identical = (other for other in library.decks() if other.path and other.holds_the_same(shelved))
            click.echo(say("cli.deck.imported", name=(next(identical, None) or library.save(shelved, say)).deck.name))
            if shelved.deck.lacking:
                click.echo(say("cli.deck.kept"))
        return NOT_LEGAL if report.problems else 0

    return deck


def _read(library: Library, file: str, say: Translator) -> Shelved:
    """`-` is the standard input."""
    from tabletop.storage.decks.folders import SIZE_LIMIT, reading_from

    if file != "-":
        return library.read_file(Path(file))
    with reading_from(say("cli.deck.input")):
        return library.read(decode(read_input(SIZE_LIMIT)), say("app.decks.untitled"))


def _summary(library: Library, shelved: Shelved, say: Translator) -> dict[str, object]:
    report = _report(library, shelved, {})
    return {
        "id": shelved.handle,
        "name": say(shelved.deck.name),
        "file": None if shelved.path is None else str(shelved.path),
        "size": sum(report.cards.values()),
        "legal": not report.problems,
    }


def _report(library: Library, shelved: Shelved, options: dict[str, str]) -> Report:
    return library.report(shelved, read_options(rules_of(library.game).options, options))


def _print(shelved: Shelved, report: Report, say: Translator) -> None:
    verdict = "cli.deck.not-legal" if report.problems else "cli.deck.legal"
    click.echo(say(verdict, name=shelved.deck.name, standing=report.standing))
    for problem in report.problems:
        click.echo(f"  - {say(problem)}")
