"""One player's decks for one game, beside those that come with it."""

import os
import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import count
from pathlib import Path
from typing import NamedTuple

from tabletop.engine.assets import read_asset
from tabletop.engine.decks import Deck, Format, Kit, Listing, Origin
from tabletop.engine.errors import BadSetup
from tabletop.engine.options import RANDOM, Options, deck_names
from tabletop.engine.rules import AnyRules
from tabletop.engine.text import Text, harmless, squeezed, text, verbatim
from tabletop.engine.translator import LANGUAGES, Translator
from tabletop.games import collection_of
from tabletop.storage.decks.folders import (
    LONGEST_NAME,
    SIZE_LIMIT,
    BadFile,
    check_is_text,
    file_name,
    files_in,
    reading_from,
    writing_to,
)
from tabletop.storage.decks.lacking import what_is_lacking
from tabletop.storage.decks.lookup import Lookup, built_in_lookup, lookup_of
from tabletop.storage.decks.own_cards import CardLibrary
from tabletop.storage.decks.reading import Reading, Stray
from tabletop.storage.decks.typed import STAMP, keys_stored, read_typed, write_typed
from tabletop.storage.files import MEGABYTE, Unreadable, decode, read_bytes, write_whole
from tabletop.storage.home import Home

GUESTS_DECKS = 50
"""How many decks a guest may keep for each game."""
_USUAL_SIZE = 30_000
_OURS = "-ready"
_NO_CARDS = Lookup({})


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
    origin: Origin | None = None
    """Where it goes among a seat's `choices`."""

    def holds_the_same(self, other: "Shelved") -> bool:
        lines = [[(stray.count_, stray.words) for stray in shelved.strays] for shelved in (self, other)]
        return self.deck == other.deck and lines[0] == lines[1]


class Report(NamedTuple):
    cards: Mapping[str, int]
    """Copies by key, without the leaders."""
    standing: Text
    problems: Sequence[Text]
    lacking: int
    """How many more copies it has, of cards that we lack."""


class Library(CardLibrary):
    @cached_property
    def lookup(self) -> Lookup:
        """Of the cards that we have."""
        return Lookup(self.listings, self.own.keys()) if self.own else built_in_lookup(self.collection, None)

    @property
    def full_lookup(self) -> Lookup:
        """Of every card that the game's publisher has printed, too."""
        catalogue = self.collection.catalogue
        return self.lookup if catalogue is None else built_in_lookup(self.collection, catalogue)

    def _lookup_for(self, keys: Iterable[str]) -> Lookup:
        """One that knows those of `keys` that we have, and reads as few other cards as the game allows."""
        return lookup_of(self.collection, frozenset(keys)) or self.lookup

    def decks(self) -> list[Shelved]:
        """The ready ones, then the player's own, sound or not."""
        return self._after_the_ready([*map(self._shelved, files_in(self.home.decks(self.game), ".txt"))])

    def titles(self) -> list[Shelved]:
        """As `decks`, for choosing one by name: those that we stored come without their cards, which are not read."""
        return self._after_the_ready([*map(self._titled, files_in(self.home.decks(self.game), ".txt"))])

    def choices(self, packs: Sequence[str]) -> list[Shelved]:
        """The `titles` that a seat is offered, by a player who has those packs."""
        offers = self.collection.offers
        shelf = [one for one in self.titles() if one.path is not None or offers(one.handle.removesuffix(_OURS), packs)]
        shelf = [replace(one, origin=self.origin(one)) for one in shelf]
        random = self.random_deck()
        return shelf if random is None else [*shelf, Shelved(random, RANDOM)]

    def origin(self, shelved: Shelved) -> Origin | None:
        """Where a long list puts it, in a game that has packs."""
        if shelved.path is None:
            return self.collection.origin(shelved.handle.removesuffix(_OURS))
        return Origin(text("app.find.own-decks")) if self.collection.packs else None

    def random_deck(self) -> Deck | None:
        """A deck of the player's that is called Random keeps its name."""
        deck = self.collection.random_deck
        return None if deck is None or any(RANDOM in _names(shelved) for shelved in self.titles()) else deck

    @cached_property
    def _reserved_decks(self) -> list[str]:
        return list(read_asset(self.game, "reserved.toml")["decks"])

    def _after_the_ready(self, own: list[Shelved]) -> list[Shelved]:
        """A ready deck that is newer than release 1 gives way to a player's of its name, and takes another handle."""
        taken = {name for one in own for name in _names(one)} - set(map(squeezed, self._reserved_decks))
        ready = self.collection.ready.items()
        return [*(Shelved(deck, key + _OURS * (squeezed(key) in taken)) for key, deck in ready), *own]

    def _shelved(self, path: Path) -> Shelved:
        try:
            return replace(self.read_file(path), path=path)
        except BadFile as error:
            return Shelved(Deck(verbatim(path.stem), {}), path.stem, path, faults=[error.text])

    def _titled(self, path: Path) -> Shelved:
        with suppress(BadFile), reading_from(path):
            typed = decode(read_bytes(path, SIZE_LIMIT))
            if typed.startswith(STAMP):
                opening = "\n".join(typed.split("\n", 2)[:2])
                if name := deck_name(_remembered(opening, _NO_CARDS).title):
                    return Shelved(Deck(verbatim(name), {}), name, path)
        return self._shelved(path)

    def read_file(self, path: Path) -> Shelved:
        with reading_from(path):
            return self.read(decode(read_bytes(path, SIZE_LIMIT)), path.stem)

    def read(self, typed: str, untitled: str) -> Shelved:
        """The format is told by the content. Raises `Unreadable`."""
        if len(typed) > SIZE_LIMIT:
            raise Unreadable(text("app.file.too-big", n=SIZE_LIMIT // MEGABYTE))
        reading = self._parse(typed.strip("\ufeff\x1a"))
        name, cards = deck_name(reading.title) or deck_name(untitled) or "?", reading.cards()
        lacking = {key: cards.pop(key) for key in list(cards) if key not in reading.lookup.listings}
        return Shelved(Deck(verbatim(name), cards, lacking=lacking), name, None, reading.strays, reading.problems)

    def _parse(self, typed: str) -> Reading:
        opening = re.sub(r"\A```.*\n|\n```\Z", "", typed.strip())
        check_is_text(typed)
        if opening.startswith("# tabletop-deck ") and opening.partition("\n")[0].strip() != STAMP.strip():
            raise Unreadable(text("app.file.newer"))
        if foreign := re.match(r"(?://.*\s*)*+\{|<", opening):
            from tabletop.storage.decks.foreign import read_json, read_xml

            if foreign[0] != "<":
                return read_json(re.sub(r"(?m)^```.*", "", typed), self.full_lookup)
            return read_xml(opening, self.full_lookup)
        keys, read = keys_stored(typed), _remembered if len(typed) < _USUAL_SIZE else read_typed
        if keys is not None and keys <= (lookup := self._lookup_for(keys)).listings.keys():
            reading = read(typed, lookup)
            if reading.title and not reading.strays:
                return reading
        return read(typed, self.full_lookup)

    def as_text(self, shelved: Shelved, say: Translator, *, keyed: bool = False) -> str:
        lookup = self.full_lookup if shelved.deck.lacking or shelved.strays else self.lookup
        return write_typed(shelved.deck, shelved.strays, lookup, say, keyed=keyed)

    @property
    def export_formats(self) -> Mapping[str, Format]:
        return {} if self.collection.catalogue is None else self.collection.catalogue.formats

    def export(self, shelved: Shelved, format: str, say: Translator) -> str:
        """As a file in one of `export_formats`, which reads back as the same deck."""
        catalogue, deck = self.collection.catalogue, shelved.deck
        assert catalogue is not None
        cards = {**deck.cards, **deck.lacking}
        leaders = sum(copies for key, copies in cards.items() if self.full_lookup.is_leader(key))
        if shelved.faults or leaders != 1:
            problem = shelved.faults[0] if shelved.faults else text("app.deck.one-hero")
            raise BadFile(text("app.deck.not-exported", name=deck.name, problem=problem))
        written = catalogue.export(say(deck.name), cards, format, coded=False)
        again = self.read(written, "").deck
        if (again.cards, again.lacking) == (deck.cards, deck.lacking):
            return written
        return catalogue.export(say(deck.name), cards, format, coded=True)

    def report(self, shelved: Shelved, options: Options, *, brief: bool = False) -> Report:
        """With `brief`, the cards that we lack are counted and not named."""
        verdict = self.collection.check(shelved.deck, self.own, options)
        broken = [text("app.table.why-not", reason=problem.reason, rule=problem.rule) for problem in verdict.problems]
        lookup = self._lookup_for(shelved.deck.cards)
        cards = {key: copies for key, copies in shelved.deck.cards.items() if not lookup.is_leader(key)}
        lacking = shelved.deck.lacking
        named = list(what_is_lacking(self, shelved.deck))
        missing = [text("app.deck.lacks-some", n=sum(lacking.values()))] if brief and named else named
        size = sum(copies for key, copies in lacking.items() if not self.full_lookup.is_leader(key))
        return Report(cards, verdict.standing, [*missing, *shelved.faults, *broken], size)

    def find(self, name: str) -> Shelved:
        """By its name in either language or, except for a guest, as a file."""
        if name in self._reserved_decks:
            return Shelved(self.collection.ready[name], name)
        shelf = self.titles()
        for shelved in reversed(shelf):
            if squeezed(name) in _names(shelved):
                return shelved if shelved.path is None else self._shelved(shelved.path)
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
        paths = (folder / f"{file_name(name)}{f'-{n}' * (n > 1)}.txt" for n in count(1))
        path = shelved.path or next(path for path in paths if not os.path.lexists(path))
        saved = replace(shelved, deck=replace(shelved.deck, name=verbatim(name), plan=None), handle=name, path=path)
        with writing_to(path):
            write_whole(path, (STAMP + self.as_text(saved, say, keyed=True)).encode())
        return saved

    def delete(self, shelved: Shelved) -> None:
        assert shelved.path is not None
        with writing_to(shelved.path):
            shelved.path.unlink(missing_ok=True)


_remembered = lru_cache(maxsize=500)(read_typed)
"""A shelf is read again for each screen that lists it, on a thread that a server's guests all share."""


def kit_for(rules: AnyRules, options: Options, home: Home | None) -> Kit:
    """What `options` name, from the library in `home`. Raises `BadSetup` for a deck that is missing or not legal."""
    if rules.collection is None or home is None:
        return rules.ready_kit(options)
    library = Library(home, rules.collection)
    return Kit([legal_deck(library, name, options) for name in deck_names(rules.options, options)], library.own)


def legal_deck(library: Library, name: str, options: Options) -> Deck:
    if squeezed(name) == RANDOM and (random := library.random_deck()) is not None:
        return random
    try:
        shelved = library.find(name)
    except BadFile as error:
        raise BadSetup(error.text) from None
    if problems := library.report(shelved, options).problems:
        raise BadSetup(text("app.error.illegal-deck", name=shelved.deck.name, problem=problems[0]))
    return shelved.deck


def own_listings(home: Home, games: Iterable[str]) -> dict[str, list[Listing]]:
    """The player's own cards, for each game that has any."""
    collections = (collection_of(game) for game in games if files_in(home.cards(game), ".toml"))
    libraries = (Library(home, collection) for collection in collections if collection is not None)
    return {library.game: [library.listings[key] for key in library.own] for library in libraries if library.own}


def deck_name(typed: str) -> str:
    """`typed`, without what would read as a comment on a deck's title line."""
    return " ".join(re.sub(r"(^|\s)(#|//)+", " ", harmless(typed[:200])).split())[:LONGEST_NAME].strip()


def _names(shelved: Shelved) -> set[str]:
    return {squeezed(shelved.handle), *(squeezed(Translator(lang)(shelved.deck.name)) for lang in LANGUAGES)}
