"""Finds rule pages from a few words or a plain question, in either language, forgiving case, accents and a typo."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from math import log

from rapidfuzz import process
from rapidfuzz.distance import OSA

from tabletop.engine.assets import read_asset
from tabletop.engine.text import folded
from tabletop.engine.translator import LANGUAGES
from tabletop.games import GAMES
from tabletop.rulebook.pages import TABLE, Page, book

LONGEST_QUERY = 200
_WEIGHTS = {"title": 4.0, "also": 2.5, "text": 1.0, "ours": 1.0}
_THIS_GAME = 2.0
"""How much more a page of the game in hand counts than any other."""
_ENDINGS = re.compile(r"(?<=...)(ing|ed|es|s|ando|iendo|adas?|ados?|idas?|idos?|ar|er|ir|an|en|as|os|a|e|o)$")
_DOUBLED = re.compile(r"([a-z])\1$")

_Key = tuple[str, str]


@cache
def _filler() -> frozenset[str]:
    return frozenset(" ".join(read_asset(TABLE, "search.toml")["filler"].values()).split())


def _words(typed: str) -> list[str]:
    return [word for word in re.findall(r"[a-z0-9]+", folded(typed)) if word not in _filler()]


@cache
def _stem(word: str) -> str:
    """One rough stemmer for both languages: it only has to treat a query and a page alike."""
    return _DOUBLED.sub(r"\1", _ENDINGS.sub("", word))


class _Index:
    """BM25 over a book, where a page is its English and its Spanish together."""

    def __init__(self, name: str) -> None:
        counts: dict[str, Counter[str]] = defaultdict(Counter)
        self.weights: dict[str, dict[str, float]] = defaultdict(lambda: defaultdict(float))
        self.words: set[str] = set()
        for lang in LANGUAGES:
            for id, page in book(name, lang).items():
                fields = {field: getattr(page, field) for field in _WEIGHTS}
                fields["text"] += " ".join(cell for row in page.grid for cell in row)
                for field, typed in fields.items():
                    self.words.update(words := _words(typed))
                    for stem in map(_stem, words):
                        if field in ("title", "also"):
                            self.weights[stem][id] = max(self.weights[stem][id], _WEIGHTS[field] / 2)
                        else:
                            counts[id][stem] += 1
        usual = sum(count.total() for count in counts.values()) / len(counts)
        for id, count in counts.items():
            damping = 1.2 * (0.25 + 0.75 * count.total() / usual)
            for stem, times in count.items():
                self.weights[stem][id] += 1.5 * times / (times + damping)
        self.size = len(counts)


_index = cache(_Index)


def _readings(word: str, known: set[str], *, unfinished: bool) -> dict[str, float]:
    """The stems that a typed word may stand for, and how sure each is."""
    readings: dict[str, float] = {}
    if word not in known and not word.isdigit():
        if len(word) >= 4:
            typos = 1 if len(word) < 8 else 2
            near = process.extract(word, sorted(known), scorer=OSA.distance, score_cutoff=typos, limit=5)
            readings |= {_stem(other): 0.9 - 0.2 * distance for other, distance, _ in near}
        if unfinished and len(word) >= 2:
            readings |= {_stem(other): 0.7 for other in known if other.startswith(word)}
    return readings | {_stem(word): 1.0}


def _named(query: str, books: Sequence[str], lang: str) -> Iterator[Page]:
    """Pages whose id or title is the whole query: `DU-11`, `du 11`, `rey`."""

    def squeezed(typed: str) -> str:
        return re.sub(r"[^a-z0-9]", "", folded(typed))

    if wanted := squeezed(query):
        for name in books:
            for id, page in book(name, lang).items():
                if wanted in (squeezed(id), *(squeezed(book(name, other)[id].title) for other in LANGUAGES)):
                    yield page


def search(query: str, lang: str, game: str | None = None, *, only: bool = False, limit: int = 10) -> list[Page]:
    """The best pages first, in `lang`. Those of `game` are preferred or, with `only`, are the only ones searched."""
    query = query[:LONGEST_QUERY]
    books = [game] if game and only else sorted([*GAMES, TABLE], key=lambda name: name != game)
    known = set().union(*(_index(name).words for name in books))
    total = sum(_index(name).size for name in books)
    words = list(dict.fromkeys(_words(query)))
    scores: dict[_Key, float] = defaultdict(float)
    matched: Counter[_Key] = Counter()
    for word in words:
        best: dict[_Key, float] = defaultdict(float)
        for stem, sureness in _readings(word, known, unfinished=word is words[-1]).items():
            found = {(name, id): weight for name in books for id, weight in _index(name).weights.get(stem, {}).items()}
            rarity = log(1 + total / (len(found) + 1))
            for key, weight in found.items():
                best[key] = max(best[key], sureness * rarity * weight)
        matched.update(best.keys())
        for key, score in best.items():
            scores[key] += score

    def rank(key: _Key) -> tuple[float, _Key]:
        return -scores[key] * (1 + matched[key]) * (_THIS_GAME if key[0] == game else 1), key

    ranked = (book(name, lang)[id] for name, id in sorted(scores, key=rank))
    return list(dict.fromkeys([*_named(query, books, lang), *ranked]))[:limit]
