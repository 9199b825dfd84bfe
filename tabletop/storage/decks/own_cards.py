"""One player's own cards for one game: checking a file of them, and keeping it."""

import os
import re
from collections import ChainMap
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from functools import cached_property
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from tabletop.engine.decks import AnyCollection, Listing
from tabletop.engine.text import Text, folded, harmless, squeezed, text
from tabletop.storage.decks.card_sets import MIGRATIONS, check_tables, drop_orphans, read_cards, tables_of
from tabletop.storage.decks.card_sheets import find_headings, read_sheet
from tabletop.storage.decks.folders import (
    SIZE_LIMIT,
    BadFile,
    check_is_text,
    file_name,
    files_in,
    reading_from,
    writing_to,
)
from tabletop.storage.decks.lookup import built_in_listings, built_in_lookup
from tabletop.storage.files import MEGABYTE, Unreadable, decode, keep_backup, read_bytes, write_whole
from tabletop.storage.home import Home

GUESTS_SETS, GUESTS_SET_SIZE = 5, 60_000
"""How many sets a guest may keep for each game, and how many letters each may have."""
_SOURCE = "\n# Imported from "
"""It opens the last line of a kept file, since different files' names can give the same name on the disk."""


class Checked(NamedTuple):
    """A card file, read as if it had been imported."""

    cards: dict[str, Any]
    problems: list[Text]
    notes: list[Text]
    """What is no mistake, but would be a surprise."""
    left_out: list[str]
    """The headings of a spreadsheet's columns that are no field."""
    kept: Path
    data: bytes
    """What `kept` would hold."""


class CardLibrary:
    def __init__(self, home: Home, collection: AnyCollection) -> None:
        self.home = home
        self.collection = collection
        self.game = collection.game

    @cached_property
    def _card_sets(self) -> tuple[dict[Path, dict[str, Any]], list[Text]]:
        sets: dict[Path, dict[str, Any]] = {}
        problems: list[Text] = []
        model = self.collection.own_type
        if model is None:
            return sets, problems
        for path in files_in(self.home.cards(self.game), ".toml"):
            try:
                with reading_from(path):
                    taken = self.collection.reserved.union(*sets.values())
                    sets[path], found = read_cards(_text_of(path), model, taken)
            except BadFile as error:
                problems.append(error.text)
            else:
                problems += _in_file(path, found)
        return sets, problems

    @cached_property
    def _sound_cards(self) -> tuple[dict[str, Any], list[Text]]:
        sets, problems = self._card_sets
        cards = {key: card for cards in sets.values() for key, card in cards.items()}
        orphans = drop_orphans(cards, built_in_listings(self.collection)) if cards else []
        return cards, problems + [orphan.text for orphan in orphans]

    @property
    def own(self) -> dict[str, Any]:
        return self._sound_cards[0]

    @property
    def card_problems(self) -> list[Text]:
        """What is wrong in the card files that have been imported."""
        return self._sound_cards[1]

    @cached_property
    def listings(self) -> Mapping[str, Listing]:
        return self.collection.listings(self.own) if self.own else built_in_listings(self.collection)

    @property
    def card_sets(self) -> Mapping[Path, Mapping[str, Any]]:
        """By the file that each is kept in."""
        return self._card_sets[0]

    def check_cards(self, path: Path) -> Checked:
        """Reads TOML or a spreadsheet, as if it took the place of what was last imported from a file of its name."""
        with reading_from(path):
            return self._check(_text_of(path), path)

    def check_pasted(self, typed: str, name: str) -> Checked:
        """As if it were a file of that name, which is never opened."""
        with reading_from(path := Path(file_name(name))):
            if self.home.guest and len(typed) > GUESTS_SET_SIZE:
                raise Unreadable(text("app.card-sets.too-long", most=GUESTS_SET_SIZE))
            checked = self._check(typed, path)
        if self.home.guest and len({*files_in(checked.kept.parent, ".toml"), checked.kept}) > GUESTS_SETS:
            raise BadFile(text("app.card-sets.too-many", most=GUESTS_SETS))
        return checked

    def delete_cards(self, kept: Path) -> None:
        with writing_to(kept):
            kept.unlink(missing_ok=True)
            kept.with_name(f"{kept.name}.bak").unlink(missing_ok=True)

    def _check(self, typed: str, path: Path) -> Checked:
        model, built_in = self.collection.own_type, built_in_listings(self.collection)
        assert model is not None
        with reading_from(path):
            sheet = None
            check_is_text(typed)
            suffix = path.suffix.lower()
            if suffix in (".csv", ".tsv") or (suffix != ".toml" and find_headings(typed, model)):
                sheet = read_sheet(typed, model, built_in)
                if not (sheet.tables or sheet.problems):
                    raise Unreadable(text("app.file.no-cards"))
            tables = tables_of(typed) if sheet is None else sheet.tables
            kept = self._place_for(path, tables.keys())
            others = ChainMap(*(cards for other, cards in self._card_sets[0].items() if other != kept))
            cards, faults = check_tables(tables, model, self.collection.reserved.union(others))
            faults += drop_orphans(cards, {*others, *built_in, *(fault.key for fault in faults)})
            typed = typed if sheet is None else _as_toml({key: tables[key] for key in tables if not faults})
            data = f"{re.sub(f'{_SOURCE}.*', '', typed).rstrip()}\n{_SOURCE}{harmless(path.name)}\n".encode()
            if len(data) > SIZE_LIMIT:
                raise Unreadable(text("app.file.too-big", n=SIZE_LIMIT // MEGABYTE))
        problems = [fault.text for fault in faults] if sheet is None else sheet.mistakes(faults)
        notes = list(_namesakes(cards, others, self.collection))
        if gone := [card.name.text for key, card in self._card_sets[0].get(kept, {}).items() if key not in cards]:
            notes.append(text("app.cards.gone", n=len(gone), cards=gone[:20], file=f"{kept.name}.bak"))
        return Checked(cards, _in_file(path, problems), notes, sheet.left_out if sheet else [], kept, data)

    def import_cards(self, path: Path) -> Path:
        return self.keep_cards(self.check_cards(path))

    def keep_cards(self, checked: Checked) -> Path:
        """A file that it replaces is kept as a backup."""
        with writing_to(kept := checked.kept):
            if kept.is_file() and kept.read_bytes() != checked.data:
                keep_backup(kept)
            write_whole(kept, checked.data)
        return kept

    def _place_for(self, path: Path, keys: Collection[str]) -> Path:
        """The file that an earlier import of `path` left, or else a new one."""
        folder, stem = self.home.cards(self.game), file_name(path.stem)
        sources = {kept: _source_of(kept) for kept in files_in(folder, ".toml")}
        for kept, source in sources.items():
            if source == harmless(path.name).strip().casefold() or os.path.realpath(kept) == os.path.realpath(path):
                return kept
        usual = folder / f"{stem}.toml"
        if sources.get(usual) == "":  # Release 1 kept no source, so the name or a card has to tell.
            spelt_out = stem.replace("-", "") == squeezed(path.stem) and path.suffix.lower() == ".toml"
            if spelt_out or not self._card_sets[0].get(usual, {}).keys().isdisjoint(keys):
                return usual
        places = (folder / f"{stem}{f'-{n}' * (n > 1)}.toml" for n in count(1))
        return next(place for place in places if not os.path.lexists(place))


def _text_of(path: Path) -> str:
    return decode(read_bytes(path, SIZE_LIMIT))


def _source_of(kept: Path) -> str:
    with suppress(Unreadable):
        _, marked, source = _text_of(kept).rpartition(_SOURCE)
        return source.partition("\n")[0].strip().casefold() if marked else ""
    return ""


def _as_toml(tables: Mapping[str, Any]) -> str:
    import tomli_w

    return tomli_w.dumps({"version": MIGRATIONS.version, **tables})


def _in_file(path: Path, problems: list[Text]) -> list[Text]:
    return [text("app.cards.in-file", file=str(path), problem=problem) for problem in problems]


def _namesakes(cards: Mapping[str, Any], others: Mapping[str, Any], collection: AnyCollection) -> Iterator[Text]:
    """What deck files will make of each name that another card has too."""
    built_in, ours = built_in_listings(collection), built_in_lookup(collection, None)
    firsts = {name: key for key, card in others.items() for name in _names(card)}
    for key, card in cards.items():
        name, names = card.name.text, _names(card)
        if key in built_in:
            yield text("app.cards.displaces", name=name, key=key, ours=built_in[key].name)
        for other in dict.fromkeys(other for word in names for other in ours.namesakes(word) if other != key):
            yield text("app.cards.namesake", name=name, ours=built_in[other].name, key=other)
        for other in dict.fromkeys(firsts.setdefault(word, key) for word in names).keys() - {key}:
            yield text("app.cards.own-namesake", name=name, key=key, other=other)


def _names(card: Any) -> list[str]:
    return [squeezed(card.name.en) or folded(card.name.en), squeezed(card.name.es) or folded(card.name.es)]
