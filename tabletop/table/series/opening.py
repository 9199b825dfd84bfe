"""Opening whatever was left unfinished, a game or a series, and beginning a best-of from a game's own options."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from tabletop.engine.errors import BadSave, TabletopError
from tabletop.engine.options import deck_names, read_options
from tabletop.engine.text import text
from tabletop.games import rules_of
from tabletop.storage.home import Home
from tabletop.storage.series import Kind, SeriesFile, is_series_file, series_of, stored_series
from tabletop.storage.settings import Settings
from tabletop.storage.shelf import last_played, saved_games
from tabletop.table.opening import resume_game
from tabletop.table.seating import seats_for
from tabletop.table.series.organiser import Organiser, Place


def new_best_of(
    length: int,
    game: str,
    options: Mapping[str, object],
    kinds: Sequence[str],
    settings: Settings,
    home: Home,
    seed: int | None = None,
) -> Place:
    known = rules_of(game).options
    chosen = read_options(known, options, len(kinds))
    seats, decks = seats_for(game, chosen, kinds, settings.names), deck_names(known, chosen)
    return Organiser.new(Kind.BEST_OF, length, game, chosen, decks, seats, settings, home, seed).opening()


def resume(path: Path, settings: Settings, home: Home) -> Place:
    """A series' file or a game's. The latest game of a series is played as part of it. Raises `BadSave`."""
    if is_series_file(path, home):
        return Organiser.resume(SeriesFile.read(path, home), settings).opening()
    with suppress(BadSave):  # A damaged series does not keep its game from being opened.
        if (file := series_of(path, home)) is not None and (organiser := Organiser.resume(file, settings)).has_table:
            return organiser.sit()
    return resume_game(path, settings, home)


def unfinished(home: Home) -> list[Path]:
    """The games and the series, the last played first. A series stands for its game."""
    files = stored_series(home, over=False)
    in_series = {file.last_save for file in files}
    times = {path: last_played(path) for path in saved_games(home.saves, finished=False) if path not in in_series}
    times |= {file.path: file.last_played for file in files if file.path is not None}
    return sorted(times, key=times.__getitem__, reverse=True)


def resume_latest(settings: Settings, home: Home) -> Place:
    """The last that can be opened. If none can, raises what is wrong with the oldest."""
    if not (paths := unfinished(home)):
        raise TabletopError(text("cli.resume.none"))
    for path in paths[:-1]:
        with suppress(BadSave):
            return resume(path, settings, home)
    return resume(paths[-1], settings, home)
