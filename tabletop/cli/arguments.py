"""Arguments that several commands take."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Any, TypeVar

import click

from tabletop.cli import completion
from tabletop.engine.errors import BadSetup
from tabletop.engine.text import text
from tabletop.engine.translator import Translator
from tabletop.games import GAMES, check_game, collection_of
from tabletop.storage.home import Home

if TYPE_CHECKING:
    from tabletop.storage.decks.library import Library

F = TypeVar("F", bound=Callable[..., Any])
MAX_THINK_SECONDS = 600


def game_name(_context: click.Context, _parameter: click.Parameter, typed: str | None) -> str | None:
    return None if typed is None else check_game(typed.strip().lower())


def game_argument(say: Translator) -> Callable[[F], F]:
    return click.argument("game", metavar=say("cli.game"), callback=game_name, shell_complete=completion.one_of(GAMES))


def file_argument(say: Translator, *, required: bool = True) -> Callable[[F], F]:
    metavar = say("cli.file") if required else f"[{say('cli.file')}]"
    return click.argument("file", required=required, metavar=metavar, shell_complete=completion.files)


def library_of(game: str, say: Translator, *, warn: bool = True) -> Library:
    """The player's decks and cards. `warn` prints the mistakes in their card files, whose cards will be missing."""
    from tabletop.storage.decks.library import Library

    if (collection := collection_of(game)) is None:
        raise BadSetup(text("cli.deck.none", game=text(f"{game}.title")))
    library = Library(Home.local(), collection)
    for problem in library.card_problems if warn else ():
        click.echo(f"tabletop: {say(problem)}", err=True)
    return library


def set_option(say: Translator) -> Callable[[F], F]:
    metavar, help = say("cli.key-value"), say("cli.set")
    return click.option(
        "--set",
        "options",
        metavar=metavar,
        multiple=True,
        callback=_pairs,
        shell_complete=completion.options,
        help=help,
    )


def plain_option(say: Translator) -> Callable[[F], F]:
    return click.option("--plain", is_flag=True, help=say("cli.plain"))


def think_option(say: Translator) -> Callable[[F], F]:
    return click.option("--think", default="1", metavar=say("cli.seconds"), callback=_seconds, help=say("cli.think"))


def _seconds(_context: click.Context, _parameter: click.Parameter, typed: str) -> float:
    with suppress(ValueError):
        if 0 < (seconds := float(typed.replace(",", "."))) <= MAX_THINK_SECONDS:
            return seconds
    raise BadSetup(text("cli.error.seconds", most=MAX_THINK_SECONDS))


def seats_option(help: str, *besides_bots: str) -> Callable[[F], F]:
    return click.option(
        "--seats", metavar="A,B", callback=_kinds, shell_complete=completion.seats(*besides_bots), help=help
    )


def _pairs(_context: click.Context, _parameter: click.Parameter, typed: Sequence[str]) -> dict[str, str]:
    for pair in typed:
        if "=" not in pair:
            raise BadSetup(text("cli.error.pair", pair=pair[:40]))
    return {key.strip().lower(): value for key, _, value in (pair.partition("=") for pair in typed)}


def _kinds(_context: click.Context, _parameter: click.Parameter, typed: str | None) -> list[str]:
    return [] if typed is None else [kind.strip().lower() for kind in typed.split(",")]
