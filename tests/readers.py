"""Each parser of players' files, with sound files of its kind. Whatever the bytes, reading gives a result or a message.

The property test, the fuzzer and the benchmark of limits all read through these.
"""

import json
import re
from contextlib import suppress
from functools import cache, partial
from pathlib import Path

import tabletop
from tabletop.engine.errors import TabletopError
from tabletop.engine.translator import LANGUAGES, Translator
from tabletop.games import collection_of
from tabletop.server.access import read_keys
from tabletop.server.house import read_house
from tabletop.server.plans import Plan
from tabletop.storage.decks.folders import BadFile
from tabletop.storage.decks.library import Library
from tabletop.storage.files import Unreadable
from tabletop.storage.home import Home
from tabletop.storage.settings import SettingsFile

SAMPLES = Path(__file__).parent / "samples"
DOCS = Path(__file__).parents[1] / "docs"
_SAYS = list(map(Translator, LANGUAGES))


class Strict(Translator):
    def missing(self, what):
        raise AssertionError(f"a message lacks {what}")


def _tell(*messages):
    for lang in LANGUAGES:
        assert all(Strict(lang)(message).isprintable() for message in messages)


def _library(game, path):
    return Library(Home(path.parent / "nowhere", path.parent / "nowhere"), collection_of(game))


def read_deck(game, path):
    """What was read is also the same once it has been stored."""
    library = _library(game, path)
    shelved = library.read_file(path)
    _tell(shelved.deck.name, *library.report(shelved, {}).problems)
    again = library.read("# tabletop-deck 1\n" + library.as_text(shelved, _SAYS[0], keyed=True), "again")
    assert (again.deck.cards, again.deck.lacking) == (shelved.deck.cards, shelved.deck.lacking)
    assert len(again.strays) == len(shelved.strays)


def read_cards(game, path):
    """A sound file also gives the same cards once it has been kept."""
    library = _library(game, path)
    checked = library.check_cards(path)
    _tell(*checked.problems, *checked.notes)
    if not checked.problems:
        listings = library.collection.listings(checked.cards)
        _tell(*(line for key in checked.cards for line in listings[key].lines))
        (kept := path.with_name("kept.toml")).write_bytes(checked.data)
        assert library.check_cards(kept).cards == checked.cards


def read_save(path):
    with suppress(tabletop.BadSave):
        game = tabletop.load(path)
        assert game.view(0) and isinstance(game.log(0), list)
        assert game.decision is None or all(option.label for option in game.decision.options)
        game.undo()


def read_settings(path):
    _tell(*filter(None, [SettingsFile(path).notice]))


def read_plan(path):
    with suppress(Unreadable, ValueError):
        Plan.read(path)


def _blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (DOCS / f"{page}.md").read_text(encoding="utf-8"), re.DOTALL)


@cache
def sound_files(reader):
    champions = _library("champions", SAMPLES)
    deck = champions.find("black-panther")
    slots = {key: copies for key, copies in deck.deck.cards.items() if key != "01040a"} | {"12021": 1, "25014": 1}
    files = {
        "deck.txt": [
            *_blocks("decks", "text"),
            "#;Name;Qty\n1;Dry Shave;2\n2;mime;3\n",
            "1. Dry Shave x2\n- [ ] 2 mime",
        ],
        "marvelcdb.txt": [champions.export(deck, "marvelcdb", _SAYS[0]), champions.as_text(deck, _SAYS[1])],
        "marvelcdb.json": [json.dumps({"name": "Claws", "hero_code": "01040a", "slots": slots})],
        "octgn.o8d": [champions.export(deck, "o8d", _SAYS[0])],
        "awardnt.toml": _blocks("awardnt-cards", "toml"),
        "rise.toml": _blocks("rise-cards", "toml"),
        "awardnt.csv": _blocks("decks", "csv")[:1],
        "rise.csv": _blocks("decks", "csv")[1:],
        "save.jsonl": sorted(SAMPLES.glob("save-*.jsonl")),
        "settings.toml": [SAMPLES / "settings-1.toml"],
        "table.json": ['{"version": 1, "game": "duelo", "options": {}, "host": "a", "places": [{"guest": "a"}]}'],
        "server.toml": ['greeting = { en = "Hi", es = "Hola" }\n[limits]\ntables = 9\nwindow = [100, 30]\n'],
        "authorized_keys": [f'from="127.0.0.1" ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAI{"A" * 43} ana\n'],
    }
    return [file.encode() if isinstance(file, str) else file.read_bytes() for file in files[reader]]


READERS = {
    "deck.txt": partial(read_deck, "awardnt"),
    **dict.fromkeys(("marvelcdb.txt", "marvelcdb.json", "octgn.o8d"), partial(read_deck, "champions")),
    **{f"{game}.{form}": partial(read_cards, game) for game in ("awardnt", "rise") for form in ("toml", "csv")},
    "save.jsonl": read_save,
    "settings.toml": read_settings,
    "table.json": read_plan,
    "authorized_keys": read_keys,
    "server.toml": read_house,
}
"""By the name of the file that each is given."""


def read(reader, data, folder):
    """Gives the message, if the file is refused. Any other exception is a fault."""
    (path := folder / reader).write_bytes(data)
    try:
        READERS[reader](path)
    except TabletopError as error:
        assert isinstance(error, BadFile) or reader in ("authorized_keys", "server.toml")
        _tell(error.text)
        return str(error)
    return None
