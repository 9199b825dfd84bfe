"""`tabletop play`: straight to the table."""

from functools import partial

import click

from tabletop.cli.arguments import game_argument, plain_option, seats_option, set_option, think_option
from tabletop.cli.bilingual import Command
from tabletop.cli.launch import launch
from tabletop.engine.translator import Translator
from tabletop.storage.home import Home


def command(say: Translator) -> click.Command:
    @click.command(cls=Command, say=say, help=say("cli.play.help"))
    @game_argument(say)
    @click.option("--seed", type=int, metavar="N", help=say("cli.play.seed"))
    @seats_option(say("cli.play.seats"), "human")
    @set_option(say)
    @think_option(say)
    @plain_option(say)
    def play(game: str, seed: int | None, seats: list[str], options: dict[str, str], think: float, plain: bool) -> None:
        from tabletop.table.opening import new_game

        start = partial(new_game, game, options, seats, home=Home.local(), seed=seed)
        launch(say, start, plain=plain, think=think)

    return play
