"""What each word weighs in each page of a book: BM25, where a page is its English and its Spanish together."""

import json
import os
import re
from collections import Counter, defaultdict
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from tabletop.engine.assets import asset, read_asset
from tabletop.engine.text import folded, squeezed
from tabletop.engine.translator import LANGUAGES
from tabletop.rulebook.pages import TABLE, Page, book, page_from

_TITLE_WEIGHT, _ALIAS_WEIGHT, _TEXT_WEIGHT = 2.0, 1.25, 1.5
_CARD_TEXT_WEIGHT = 0.45
"""A rule that explains a word comes before the many cards that only use it."""
_ENDINGS = re.compile(r"(?<=...)(ing|ed|es|s|ando|iendo|adas?|ados?|idas?|idos?|ar|er|ir|an|en|as|os|a|e|o)$")
_DOUBLED = re.compile(r"([a-z])\1$")
_WORD = re.compile(r"[a-z0-9]+")


@cache
def _stop_words() -> frozenset[str]:
    return frozenset(" ".join(read_asset(TABLE, "search.toml")["filler"].values()).split())


def words_of(typed: str) -> list[str]:
    filler = _stop_words()
    return [word for word in _WORD.findall(folded(typed)) if word not in filler]


@cache
def stem_of(word: str) -> str:
    """One rough stemmer for both languages: it only has to treat a query and a page alike."""
    return _DOUBLED.sub(r"\1", _ENDINGS.sub("", word))


def exact_term(word: str) -> str:
    """The term for a whole word of a heading, indexed so that "mana" counts for more than "man" and "mano"."""
    return f"={word}"


@dataclass
class Index:
    """A book's search index, as plain data so that it can be kept as JSON."""

    name: str
    pages: dict[str, dict[str, dict[str, Any]]]
    """By language, then by id: each page's fields."""
    weights: dict[str, dict[str, float]]
    """Each stem's weight in each page that has it."""
    titles: dict[str, list[str]]
    """The pages of each title or id."""
    words: list[str]

    def page(self, lang: str, id: str) -> Page:
        return page_from(self.pages[lang][id])


def build_index(name: str, pages: Mapping[str, Mapping[str, Page]]) -> Index:
    weights: dict[str, dict[str, float]] = defaultdict(dict)
    titles: dict[str, list[str]] = defaultdict(list)
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    seen: set[str] = set()

    def stems(typed: str) -> list[str]:
        seen.update(words := words_of(typed))
        return list(map(stem_of, words))

    for page in (page for in_a_language in pages.values() for page in in_a_language.values()):
        for title in {squeezed(page.id), squeezed(page.title)}:
            titles[title].append(page.id)
        for weight, heading in ((_ALIAS_WEIGHT, page.also), (_TITLE_WEIGHT, page.title)):
            for stem in (*stems(heading), *map(exact_term, words_of(heading))):
                weights[stem][page.id] = max(weights[stem].get(page.id, 0), weight)
        counts[page.id].update(stems(" ".join([page.text, page.ours, *map(" ".join, page.grid)])))
    cards = {id for id, page in pages[LANGUAGES[0]].items() if page.is_card}
    written = [count.total() for id, count in counts.items() if id not in cards] or [50]
    for id, count in counts.items():
        damping = 1.2 * (0.25 + 0.75 * count.total() * len(written) / sum(written))
        most = _CARD_TEXT_WEIGHT if id in cards else _TEXT_WEIGHT
        for stem, times in count.items():
            weights[stem][id] = round(weights[stem].get(id, 0) + most * times / (times + damping), 3)
    fields = {lang: {id: vars(page) for id, page in pages[lang].items()} for lang in pages}
    return Index(name, fields, dict(weights), dict(titles), sorted(seen))


_indexes: dict[str, Index] = {}


def index_of(name: str, folder: Path | None) -> Index:
    """A book's index. Building it loads the game's cards, so it is cached in `folder`, if that can be written."""
    if name not in _indexes:
        path = None if folder is None else folder / f"rules-{name}.json"
        _indexes[name] = _read_cached(name, path) or _build_and_cache(name, path)
    return _indexes[name]


def _read_cached(name: str, path: Path | None) -> Index | None:
    with suppress(OSError, ValueError, TypeError):
        if path is not None:
            stamp, fields = json.loads(path.read_bytes())
            return Index(**fields) if stamp == _fingerprint(name) else None
    return None


def _build_and_cache(name: str, path: Path | None) -> Index:
    index = build_index(name, {lang: book(name, lang) for lang in LANGUAGES})
    with suppress(OSError):  # A file that is left half written is not JSON, and is built again.
        if path is not None:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(json.dumps([_fingerprint(name), vars(index)]), encoding="utf-8")
    return index


def _fingerprint(name: str) -> int:
    """A number that changes with any file that goes into the book."""
    here = Path(__file__).parent
    folders = (here, here.parent / "engine", here.parent / "games" / name, *map(asset, (name, TABLE, "effects")))
    files = (Path(root, file) for folder in folders for root, _, files in os.walk(folder) for file in files)
    return sum(
        status.st_mtime_ns + status.st_size for status in (file.stat() for file in files if file.suffix != ".pyc")
    )
