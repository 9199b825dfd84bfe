"""`tabletop play`: straight to the table."""

from __future__ import annotations

from typing import TYPE_CHECKING

import click

from tabletop.cli.arguments import game_argument, seats_option, set_option
from tabletop.cli.bilingual import Command
from tabletop.cli.launch import launch
from tabletop.engine.translator import Translator
from tabletop.storage.home import Home
from tabletop.storage.settings import Settings

if TYPE_CHECKING:
    from tabletop.table.table import Table


def command(say: Translator) -> click.Command:
    @click.command(cls=Command, say=say, help=say("cli.play.help"))
    @game_argument(say)
    @click.option("--seed", type=int, metavar="N", help=say("cli.play.seed"))
    @seats_option(say("cli.play.seats"))
    @set_option(say)
    def play(game: str, seed: int | None, seats: list[str], options: dict[str, str]) -> None:
        def open_table(settings: Settings) -> Table:
            from tabletop.table.seating import seats_for
            from tabletop.table.table import Table

            return Table.new(
                game, seats_for(game, options, seats, settings.names), options, settings, Home.local(), seed
            )

        launch(say, open_table)

    return play
