"""Choosing a game, when plain mode is started without one."""

from collections.abc import Callable
from functools import partial

from tabletop.engine.text import Text, player, text
from tabletop.games import GAMES
from tabletop.plain.console import Console
from tabletop.plain.puzzles import choose_puzzle
from tabletop.plain.records import RecordsReader
from tabletop.plain.series import set_series_up
from tabletop.storage.home import Home
from tabletop.storage.settings import SettingsFile
from tabletop.table.opening import new_game
from tabletop.table.seating import SEAT_KINDS, seats_for
from tabletop.table.series.opening import resume, unfinished
from tabletop.table.series.organiser import Place
from tabletop.table.sitting import Sitting


def choose_game(console: Console, file: SettingsFile) -> Place:
    home, settings = Home.local(), file.settings

    def new(game: str) -> Sitting:
        kinds = [(kind, text(f"app.seat.kind.{kind}")) for kind in SEAT_KINDS]
        seats = range(len(seats_for(game, {}, (), ())))
        chosen = [console.pick(text("plain.who", player=player(seat)), kinds) for seat in seats]
        return new_game(game, {}, chosen, settings, home)

    tables: list[tuple[Callable[[], Place | None], Text]] = [
        (partial(new, game), text(f"{game}.title")) for game in GAMES
    ]
    for path in unfinished(home)[:1]:
        tables.append((partial(resume, path, settings, home), text("plain.continue")))
    tables.append((lambda: set_series_up(console, settings, home).opening(), text("series.menu.label")))
    tables.append((RecordsReader(console, file, home).run, text("app.menu.records.label")))
    tables.append((partial(choose_puzzle, console, settings, home), text("puzzles.menu.section")))
    while (place := console.pick(text("plain.which-game"), tables)()) is None:
        pass
    return place
