"""`tabletop play`: straight to the table."""

from functools import partial

import click

from tabletop.cli.arguments import game_argument, plain_option, seats_option, set_option, think_option
from tabletop.cli.bilingual import Command
from tabletop.cli.completion import one_of
from tabletop.cli.launch import launch
from tabletop.engine.errors import BadSetup
from tabletop.engine.text import text
from tabletop.engine.translator import Translator
from tabletop.storage.home import Home

_LENGTHS = ("1", "3", "5")


def _length(_context: click.Context, _parameter: click.Parameter, typed: str | None) -> int:
    if typed is not None and typed.strip() not in _LENGTHS:
        raise BadSetup(text("app.error.option-value", key="--best-of", value=typed[:40], allowed=", ".join(_LENGTHS)))
    return int(typed or 1)


def command(say: Translator) -> click.Command:
    @click.command(cls=Command, say=say, help=say("cli.play.help"))
    @game_argument(say)
    @click.option("--seed", type=int, metavar="N", help=say("cli.play.seed"))
    @seats_option(say("cli.play.seats"), "human")
    @click.option(
        "--best-of", metavar="N", callback=_length, shell_complete=one_of(_LENGTHS), help=say("cli.play.best-of")
    )
    @set_option(say)
    @think_option(say)
    @plain_option(say)
    def play(
        game: str, seed: int | None, seats: list[str], best_of: int, options: dict[str, str], think: float, plain: bool
    ) -> None:
        from tabletop.table.opening import new_game
        from tabletop.table.series.opening import new_best_of

        begin = partial(new_best_of, best_of) if best_of > 1 else new_game
        launch(say, partial(begin, game, options, seats, home=Home.local(), seed=seed), plain=plain, think=think)

    return play
