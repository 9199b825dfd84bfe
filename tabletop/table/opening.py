"""Opening a game, new or saved, for those who may not touch a `Table`."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from tabletop.engine.events import PUBLIC
from tabletop.engine.options import OWNED, Options, read_options
from tabletop.engine.text import Text, text, verbatim
from tabletop.engine.translator import Translator
from tabletop.games import rules_of
from tabletop.storage.home import Home
from tabletop.storage.loading import read_save
from tabletop.storage.settings import Settings
from tabletop.table.seating import seat_names, seat_titles, seats_for
from tabletop.table.sitting import Sitting
from tabletop.table.table import Table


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
) -> Sitting:
    chosen = read_options(rules_of(game).options, {**my_collection(game, settings), **options}, len(kinds))
    return Sitting(Table.new(game, seats_for(game, chosen, kinds, settings.names), chosen, settings, home, seed))


def resume_game(path: Path, settings: Settings, home: Home) -> Sitting:
    return Sitting(Table.resume(path, settings, home))


def describe_save(path: Path, lang: str) -> tuple[Text, Text]:
    """The game with its players, and its public score. Raises `BadSave`."""
    saved = read_save(path)
    names, rules = seat_names(saved.seats, lang, seat_titles(saved.controller)), saved.controller.rules
    score = Translator(lang, names)(rules.score(saved.controller.view(PUBLIC)))
    return text("app.saves.row", game=text(f"{rules.name}.title"), names=", ".join(names)), verbatim(score)
