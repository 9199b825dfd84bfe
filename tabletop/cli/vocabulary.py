"""The words that can be typed for a game. Loading the game is too slow for a Tab, so they are kept in the cache."""

import json
import re
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from tabletop.engine.assets import asset, fingerprint
from tabletop.engine.options import RANDOM, DecksOption, SeveralOption
from tabletop.games import rules_of
from tabletop.storage.home import Home

_PACKAGE = Path(__file__).parents[1]


class Vocabulary(NamedTuple):
    values: dict[str, list[str]]
    """Of each option, by its key."""
    lists: list[str]
    """The keys of the options that take several values."""
    decks: list[str]
    """Spelt so that no shell needs them quoted. A deck is found by the letters and figures of its name."""
    deck_formats: list[str]
    bots: list[str]


def vocabulary_of(game: str, home: Home) -> Vocabulary:
    path = home.cache / f"completion-{game}.json"
    code = (_PACKAGE / name for name in ("cli", "bots", f"games/{game}"))
    stamp = fingerprint([*code, asset(game), home.decks(game)])
    with suppress(OSError, ValueError, TypeError):
        stamped, fields = json.loads(path.read_bytes())
        if stamped == stamp:
            return Vocabulary(*fields)
    vocabulary = _gather(game, home)
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps([stamp, vocabulary]), encoding="utf-8")
    return vocabulary


def _gather(game: str, home: Home) -> Vocabulary:
    from tabletop.bots import BOTS
    from tabletop.storage.decks.library import Library

    rules, decks, formats = rules_of(game), [], []
    if rules.collection is not None:
        library = Library(home, rules.collection)
        decks = ["-".join(re.findall(r"\w+", shelved.handle.lower())) for shelved in library.decks()]
        formats = ["text", *library.export_formats]
    seated = [*decks, RANDOM] if rules.collection is not None and rules.collection.random_deck else decks
    values = {option.key: seated if isinstance(option, DecksOption) else option.words for option in rules.options}
    lists = [option.key for option in rules.options if isinstance(option, DecksOption | SeveralOption)]
    return Vocabulary(values, lists, decks, formats, list(BOTS))
