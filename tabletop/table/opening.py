"""Opening a game, new or saved, for those who may not touch a `Table`."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from tabletop.engine.options import OWNED, Options, read_options
from tabletop.games import rules_of
from tabletop.storage.clocks import TimeControl
from tabletop.storage.home import Home
from tabletop.storage.settings import Settings
from tabletop.table.seating import seats_for
from tabletop.table.sitting import Sitting
from tabletop.table.table import Table
from tabletop.table.timekeeping import find_clock, start_clock


def my_collection(game: str, settings: Settings) -> Options:
    """The option that keeps what is left to chance within the player's packs, if they have said which those are."""
    collection = rules_of(game).collection
    if collection is None or not collection.packs or game not in settings.packs:
        return {}
    return {OWNED: collection.owned(settings.packs[game])}


def new_game(
    game: str,
    options: Mapping[str, object],
    kinds: Sequence[str],
    settings: Settings,
    home: Home,
    seed: int | None = None,
    clock: TimeControl | None = None,
) -> Sitting:
    chosen = read_options(rules_of(game).options, {**my_collection(game, settings), **options}, len(kinds))
    table = Table.new(game, seats_for(game, chosen, kinds, settings.names), chosen, settings, home, seed)
    start_clock(table, clock)
    return Sitting(table)


def resume_game(path: Path, settings: Settings, home: Home) -> Sitting:
    find_clock(table := Table.resume(path, settings, home))
    return Sitting(table)
