"""`tabletop stats`: each player's results and rating, game by game."""

from __future__ import annotations

import io
import json
import re
import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

import click

from tabletop.cli import completion
from tabletop.cli.arguments import game_name
from tabletop.cli.bilingual import Command
from tabletop.engine.errors import TabletopError
from tabletop.engine.text import text
from tabletop.engine.translator import Translator
from tabletop.games import GAMES
from tabletop.storage.home import Home

if TYPE_CHECKING:
    from tabletop.storage.book.book import Contents

_MONTHS = "jan|ene|feb|mar|apr|abr|may|jun|jul|aug|ago|sep|oct|nov|dec|dic"
_NOT_TEXT = rf"(?i)[\W\d_].*|true|false|verdadero|falso|(?:{_MONTHS})[a-z]*\W*\d[\d\W]*"
"""What a spreadsheet would take for a formula, a number, a truth value or a date."""


class Row(NamedTuple):
    name: str
    game: str
    games: int
    wins: int
    draws: int
    losses: int
    rating: int


def command(say: Translator) -> click.Command:
    @click.command(cls=Command, say=say, help=say("cli.stats.help"))
    @click.option(
        "--game",
        metavar=say("cli.game"),
        callback=game_name,
        shell_complete=completion.one_of(GAMES),
        help=say("cli.stats.game"),
    )
    @click.option("--json", "as_json", is_flag=True, help=say("cli.json"))
    @click.option("--csv", "as_csv", is_flag=True, help=say("cli.stats.csv"))
    def stats(game: str | None, as_json: bool, as_csv: bool) -> None:
        if as_json and as_csv:
            raise TabletopError(text("cli.stats.one-format"))
        rows = [row for row in _rows(_read_book(say)) if game in (None, row.game)]
        if as_json:
            click.echo(json.dumps([row._asdict() for row in rows]))
        elif as_csv:
            click.echo(_as_csv(rows), nl=False)
        else:
            click.echo(_as_table(rows, say) if rows else say("records.none.games"))

    return stats


def _read_book(say: Translator) -> Contents:
    """A book that can be read but not written is still printed, with a warning."""
    from tabletop.storage.book.database import BadBook
    from tabletop.storage.book.intake import Intake

    intake = Intake(Home.local())
    hidden = intake.total < 50 or not sys.stderr.isatty()
    try:
        with click.progressbar(
            length=intake.total, label=say("cli.stats.progress"), hidden=hidden, file=sys.stderr
        ) as bar:
            while waiting := len(intake.waiting):
                intake.work(1.0)
                bar.update(waiting - len(intake.waiting))
    except BadBook as error:
        click.echo(f"tabletop: {say('records.book.behind', cause=error.cause)}", err=True)
    return intake.book.contents()


def _rows(book: Contents) -> list[Row]:
    """Game by game, the best rated first."""
    from tabletop.storage.book.ratings import ratings
    from tabletop.storage.book.tallies import by_player

    rated = ratings(book.games)
    rows = [
        Row(name, game, tally.games, tally.wins, tally.draws, tally.losses, rated[player, game].figure)
        for (player, game), tally in by_player(book.games).items()
        if (name := book.roll.names.get(player)) is not None
    ]
    return sorted(rows, key=lambda row: (GAMES.index(row.game), -row.rating, row.name))


def _as_csv(rows: Sequence[Row]) -> str:
    """Names are quoted too, or a spreadsheet that splits at semicolons would find a second cell in one."""
    import csv

    written = io.StringIO()
    written.write(",".join(Row._fields) + "\n")
    safe = (row._replace(name=f"'{row.name}") if re.fullmatch(_NOT_TEXT, row.name) else row for row in rows)
    csv.writer(written, quoting=csv.QUOTE_NONNUMERIC, lineterminator="\n").writerows(safe)
    return written.getvalue()


def _as_table(rows: Sequence[Row], say: Translator) -> str:
    from rich.cells import set_cell_size

    from tabletop.storage.book.roll import shown
    from tabletop.storage.records import NAME_WIDTH
    from tabletop.table.ledgers.ledger import short_title

    headings = ("player", "game", "games", "wins", "draws", "losses", "rating")
    table = [[say(f"records.column.{heading}") for heading in headings]]
    table += ([say(shown(row.name)), say(short_title(row.game)), *map(str, row[2:])] for row in rows)
    return "\n".join(
        f"{set_cell_size(name, NAME_WIDTH)}  {game:<10}{''.join(figure.rjust(10) for figure in figures)}"
        for name, game, *figures in table
    )
