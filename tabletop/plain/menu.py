"""Choosing a game, when plain mode is started without one."""

from collections.abc import Callable
from functools import partial

from tabletop.engine.text import Text, player, text
from tabletop.games import GAMES
from tabletop.plain.console import Console
from tabletop.storage.home import Home
from tabletop.storage.settings import Settings
from tabletop.storage.shelf import saved_games
from tabletop.table.opening import new_game, resume_game
from tabletop.table.seating import SEAT_KINDS, seats_for
from tabletop.table.sitting import Sitting


def choose_game(console: Console, settings: Settings) -> Sitting:
    home = Home.local()

    def new(game: str) -> Sitting:
        kinds = [(kind, text(f"app.seat.kind.{kind}")) for kind in SEAT_KINDS]
        seats = range(len(seats_for(game, {}, (), ())))
        chosen = [console.pick(text("plain.who", player=player(seat)), kinds) for seat in seats]
        return new_game(game, {}, chosen, settings, home)

    tables: list[tuple[Callable[[], Sitting], Text]] = [(partial(new, game), text(f"{game}.title")) for game in GAMES]
    for path in saved_games(home.saves, finished=False)[:1]:
        tables.append((partial(resume_game, path, settings, home), text("plain.continue")))
    return console.pick(text("plain.which-game"), tables)()
