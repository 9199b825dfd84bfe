"""One player's decks and cards for one game, beside those that come with it."""

import os
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from functools import cache, cached_property, lru_cache
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from tabletop.engine.decks import AnyCollection, Deck, Kit, Listing
from tabletop.engine.errors import BadSetup, TabletopError
from tabletop.engine.options import Options, deck_names
from tabletop.engine.rules import AnyRules
from tabletop.engine.text import Text, folded, harmless, squeezed, text, verbatim
from tabletop.engine.translator import LANGUAGES, Translator
from tabletop.games import collection_of
from tabletop.storage.decks.card_sets import drop_orphans, read_cards
from tabletop.storage.decks.lookup import Lookup, Reading, Stray
from tabletop.storage.decks.typed import read_typed, write_typed
from tabletop.storage.files import MEGABYTE, Unreadable, cause, decode, keep_backup, read_bytes, write_whole
from tabletop.storage.home import Home

SIZE_LIMIT = MEGABYTE
LONGEST_NAME = 60
GUESTS_DECKS = 50
"""How many decks a guest may keep for each game."""
_USUAL_SIZE = 30_000
_STAMP = "# tabletop-deck 1\n"


class BadFile(TabletopError):
    """A deck or a card file cannot be read or written."""


@dataclass(frozen=True)
class Shelved:
    """A deck, and where it is kept."""

    deck: Deck
    handle: str
    """What the `decks` option calls it."""
    path: Path | None = None
    """None for a ready deck, and for one that is not saved yet."""
    strays: Sequence[Stray] = ()
    faults: Sequence[Text] = ()
    """What is wrong with its file."""


class Report(NamedTuple):
    cards: Mapping[str, int]
    """Copies by key, without the leaders."""
    standing: Text
    problems: Sequence[Text]


class Library:
    def __init__(self, home: Home, collection: AnyCollection) -> None:
        self.home = home
        self.collection = collection
        self.game = collection.game

    # Cards

    @cached_property
    def _card_sets(self) -> tuple[dict[Path, dict[str, Any]], list[Text]]:
        sets: dict[Path, dict[str, Any]] = {}
        problems: list[Text] = []
        for path in _files(self.home.cards(self.game), ".toml") if self.collection.own_type else ():
            try:
                sets[path], found = self._read_cards(path, {key for cards in sets.values() for key in cards})
            except BadFile as error:
                problems.append(error.text)
            else:
                problems += found
        return sets, problems

    @cached_property
    def _sound_cards(self) -> tuple[dict[str, Any], list[Text]]:
        sets, problems = self._card_sets
        cards = {key: card for cards in sets.values() for key, card in cards.items()}
        return cards, problems + (drop_orphans(cards, self.collection.listings({})) if cards else [])

    @property
    def own(self) -> dict[str, Any]:
        return self._sound_cards[0]

    @property
    def card_problems(self) -> list[Text]:
        """What is wrong in the card files that have been imported."""
        return self._sound_cards[1]

    @cached_property
    def listings(self) -> Mapping[str, Listing]:
        return self.collection.listings(self.own)

    @cached_property
    def lookup(self) -> Lookup:
        if not self.own:
            return _built_in_lookup(self.collection)
        later = self.listings.keys() - self.collection.reserved - self.own.keys()
        return Lookup(self.listings, self.collection.box, later)

    def check_cards(self, path: Path) -> tuple[dict[str, Any], list[Text]]:
        """Reads a card file as if it took the place of the imported file of its name."""
        kept = self._card_path(path)
        others = {key for other, cards in self._card_sets[0].items() if other != kept for key in cards}
        cards, problems = self._read_cards(path, others)
        orphans = drop_orphans(cards, {*others, *self.collection.listings({})})
        return cards, problems + [text("app.cards.in-file", file=str(path), problem=problem) for problem in orphans]

    def import_cards(self, path: Path) -> Path:
        """A file that it replaces is kept as a backup."""
        kept = self._card_path(path)
        with _reading(path):
            data = decode(read_bytes(path, SIZE_LIMIT)).encode()
        with _writing(kept):
            if kept.is_file() and kept.read_bytes() != data:
                keep_backup(kept)
            write_whole(kept, data)
        return kept

    def _card_path(self, path: Path) -> Path:
        return self.home.cards(self.game) / f"{_file_name(path.stem)}.toml"

    def _read_cards(self, path: Path, taken: set[str]) -> tuple[dict[str, Any], list[Text]]:
        assert self.collection.own_type is not None
        with _reading(path):
            typed = decode(read_bytes(path, SIZE_LIMIT))
            cards, problems = read_cards(typed, self.collection.own_type, taken | self.collection.reserved)
        return cards, [text("app.cards.in-file", file=str(path), problem=problem) for problem in problems]

    # Decks

    def decks(self) -> list[Shelved]:
        """The ready ones, then the player's own, sound or not."""
        shelf = [Shelved(deck, key) for key, deck in self.collection.ready.items()]
        for path in _files(self.home.decks(self.game), ".txt"):
            try:
                shelf.append(replace(self.read_file(path), path=path))
            except BadFile as error:
                shelf.append(Shelved(Deck(verbatim(path.stem), {}), path.stem, path, faults=[error.text]))
        return shelf

    def read_file(self, path: Path) -> Shelved:
        with _reading(path):
            return self.read(decode(read_bytes(path, SIZE_LIMIT)), path.stem)

    def read(self, typed: str, untitled: str) -> Shelved:
        """The format is told by the content. Raises `Unreadable`."""
        if len(typed) > SIZE_LIMIT:
            raise Unreadable(text("app.file.too-big", n=SIZE_LIMIT // MEGABYTE))
        reading = self._parse(typed.strip("\ufeff\x1a"))
        name = deck_name(reading.title) or deck_name(untitled) or "?"
        return Shelved(Deck(verbatim(name), reading.cards), name, None, reading.strays, reading.problems)

    def _parse(self, typed: str) -> Reading:
        opening = typed.lstrip()
        if not opening or "\0" in opening:
            raise Unreadable(text("app.file.not-a-deck" if opening else "app.file.empty"))
        if opening.startswith("# tabletop-deck ") and not opening.startswith(_STAMP):
            raise Unreadable(text("app.file.newer"))
        if opening.startswith(("{", "<")):
            from tabletop.storage.decks.foreign import read_json, read_xml

            return read_json(typed, self.lookup) if opening[0] == "{" else read_xml(opening, self.lookup)
        return (_remembered if len(typed) < _USUAL_SIZE else read_typed)(typed, self.lookup)

    def as_text(self, shelved: Shelved, say: Translator, *, keyed: bool = False) -> str:
        return write_typed(say(shelved.deck.name), shelved.deck.cards, shelved.strays, self.lookup, say, keyed=keyed)

    def report(self, shelved: Shelved, options: Options) -> Report:
        verdict = self.collection.check(shelved.deck, self.own, options)
        broken = [text("app.table.why-not", reason=problem.reason, rule=problem.rule) for problem in verdict.problems]
        cards = {key: copies for key, copies in shelved.deck.cards.items() if not self.listings[key].leader}
        return Report(cards, verdict.standing, [*shelved.faults, *broken])

    def find(self, name: str) -> Shelved:
        """By its name in either language or, except for a guest, as a file."""
        if name in self.collection.ready:
            return Shelved(self.collection.ready[name], name)
        shelf = self.decks()
        for shelved in reversed(shelf):
            if squeezed(name) in _names(shelved):
                return shelved
        if not self.home.guest and os.path.lexists(name):
            return self.read_file(Path(name))
        known = [shelved.deck.name for shelved in shelf[:12]]
        raise BadSetup(text("app.error.no-such-deck", name=name[:60], decks=known))

    def save(self, shelved: Shelved, say: Translator) -> Shelved:
        """Writes a deck, over its own file if it has one. It gains a number if another deck has its name."""
        folder, wanted = self.home.decks(self.game), deck_name(say(shelved.deck.name))
        others = [other for other in self.decks() if shelved.path is None or other.path != shelved.path]
        if self.home.guest and sum(other.path is not None for other in others) >= GUESTS_DECKS:
            raise BadFile(text("app.deck.too-many", most=GUESTS_DECKS))
        taken = {name for other in others for name in _names(other)}
        numbered = (f"{wanted[: LONGEST_NAME - 4]} {n}" if n > 1 else wanted for n in count(1))
        name = next(name for name in numbered if squeezed(name) not in taken)
        paths = (folder / f"{_file_name(name)}{f'-{n}' * (n > 1)}.txt" for n in count(1))
        path = shelved.path or next(path for path in paths if not os.path.lexists(path))
        saved = replace(shelved, deck=Deck(verbatim(name), shelved.deck.cards), handle=name, path=path)
        with _writing(path):
            write_whole(path, (_STAMP + self.as_text(saved, say, keyed=True)).encode())
        return saved

    def delete(self, shelved: Shelved) -> None:
        assert shelved.path is not None
        with _writing(shelved.path):
            shelved.path.unlink(missing_ok=True)


@cache
def _built_in_lookup(collection: AnyCollection) -> Lookup:
    return Lookup(collection.listings({}), collection.box)


_remembered = lru_cache(maxsize=500)(read_typed)
"""A shelf is read again for each screen that lists it, on a thread that a server's guests all share."""


def kit_for(rules: AnyRules, options: Options, home: Home | None) -> Kit:
    """What `options` name, from the library in `home`. Raises `BadSetup` for a deck that is missing or not legal."""
    if rules.collection is None or home is None:
        return rules.ready_kit(options)
    library = Library(home, rules.collection)
    return Kit([legal_deck(library, name, options) for name in deck_names(rules.options, options)], library.own)


def legal_deck(library: Library, name: str, options: Options) -> Deck:
    try:
        shelved = library.find(name)
    except BadFile as error:
        raise BadSetup(error.text) from None
    if problems := library.report(shelved, options).problems:
        raise BadSetup(text("app.error.illegal-deck", name=shelved.deck.name, problem=problems[0]))
    return shelved.deck


def own_listings(home: Home, games: Iterable[str]) -> dict[str, list[Listing]]:
    """The player's own cards, for each game that has any."""
    collections = (collection_of(game) for game in games if _files(home.cards(game), ".toml"))
    libraries = (Library(home, collection) for collection in collections if collection is not None)
    return {library.game: [library.listings[key] for key in library.own] for library in libraries if library.own}


def deck_name(typed: str) -> str:
    """`typed`, without what would read as a comment on a deck's title line."""
    return " ".join(re.sub(r"(^|\s)(#|//)+", " ", harmless(typed[:200])).split())[:LONGEST_NAME].strip()


def _names(shelved: Shelved) -> set[str]:
    return {squeezed(shelved.handle), *(squeezed(Translator(lang)(shelved.deck.name)) for lang in LANGUAGES)}


def _file_name(name: str) -> str:
    """A name is never a path, nor one of the names that Windows keeps for devices."""
    plain = "-".join(re.findall(r"[a-z0-9]+", folded(name)))[:LONGEST_NAME]
    return plain if len(plain) > 4 else f"my-{plain}".rstrip("-")


def _files(folder: Path, suffix: str) -> list[Path]:
    with suppress(OSError):
        return sorted(folder.glob(f"[!.]*{suffix}"))
    return []


@contextmanager
def _reading(path: Path) -> Iterator[None]:
    try:
        yield
    except Unreadable as error:
        raise BadFile(text("app.error.bad-save", file=str(path), cause=error.text)) from None


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise BadFile(text("app.error.not-written", file=path.name, cause=cause(error))) from None
