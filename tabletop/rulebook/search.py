"""Finds rule pages from a few words or a plain question, in either language, forgiving case, accents and a typo."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from functools import cache
from math import log
from typing import TYPE_CHECKING

from rapidfuzz import process
from rapidfuzz.distance import OSA

from tabletop.engine.assets import read_asset
from tabletop.engine.text import folded, squeezed
from tabletop.engine.translator import LANGUAGES
from tabletop.games import GAMES
from tabletop.rulebook.pages import TABLE, Page, book, card_pages

if TYPE_CHECKING:
    from tabletop.engine.decks import Listing

LONGEST_QUERY = 200
_IN_TITLE, _IN_ALSO, _IN_TEXT = 2.0, 1.25, 1.5
_IN_A_CARDS_TEXT = 0.45
"""A rule that explains a word comes before the many cards that only use it."""
_THIS_GAME = 2.0
"""How much more a page of the game in hand counts than any other."""
_SYNONYM = 0.7
_ENDINGS = re.compile(r"(?<=...)(ing|ed|es|s|ando|iendo|adas?|ados?|idas?|idos?|ar|er|ir|an|en|as|os|a|e|o)$")
_DOUBLED = re.compile(r"([a-z])\1$")
_WORD = re.compile(r"[a-z0-9]+")


@cache
def _filler() -> frozenset[str]:
    return frozenset(" ".join(read_asset(TABLE, "search.toml")["filler"].values()).split())


@cache
def _synonyms() -> Mapping[str, set[str]]:
    """By stem."""
    alike: dict[str, set[str]] = defaultdict(set)
    for group in read_asset(TABLE, "search.toml")["synonyms"]:
        for stem in (stems := set(map(_stem, group.split()))):
            alike[stem] |= stems
    return alike


def _words(typed: str) -> list[str]:
    filler = _filler()
    return [word for word in _WORD.findall(folded(typed)) if word not in filler]


@cache
def _stem(word: str) -> str:
    """One rough stemmer for both languages: it only has to treat a query and a page alike."""
    return _DOUBLED.sub(r"\1", _ENDINGS.sub("", word))


class _Index:
    """BM25 over a book, where a page is its English and its Spanish together."""

    def __init__(self, name: str, pages: Mapping[str, Mapping[str, Page]]) -> None:
        """`pages` are by language, then by id."""
        self.name, self.pages = name, pages
        self.weights: dict[str, dict[str, float]] = defaultdict(dict)
        self.words: set[str] = set()
        self.titles: dict[str, list[str]] = defaultdict(list)
        counts: dict[str, Counter[str]] = defaultdict(Counter)
        for page in (page for in_a_language in pages.values() for page in in_a_language.values()):
            for name in {squeezed(page.id), squeezed(page.title)}:
                self.titles[name].append(page.id)
            for weight, heading in ((_IN_ALSO, page.also), (_IN_TITLE, page.title)):
                for stem in self._stems(heading):
                    self.weights[stem][page.id] = max(self.weights[stem].get(page.id, 0), weight)
            counts[page.id].update(self._stems(" ".join([page.text, page.ours, *map(" ".join, page.grid)])))
        cards = {id for id, page in pages[LANGUAGES[0]].items() if page.is_card}
        written = [count.total() for id, count in counts.items() if id not in cards] or [50]
        for id, count in counts.items():
            damping = 1.2 * (0.25 + 0.75 * count.total() * len(written) / sum(written))
            most = _IN_A_CARDS_TEXT if id in cards else _IN_TEXT
            for stem, times in count.items():
                self.weights[stem][id] = self.weights[stem].get(id, 0) + most * times / (times + damping)
        self.size = len(counts)

    def _stems(self, typed: str) -> list[str]:
        self.words.update(words := _words(typed))
        return list(map(_stem, words))


@cache
def _index(name: str) -> _Index:
    return _Index(name, {lang: book(name, lang) for lang in LANGUAGES})


def _own_index(game: str, cards: Sequence[Listing]) -> _Index:
    return _Index(game, {lang: {page.id: page for page in card_pages(game, cards, lang)} for lang in LANGUAGES})


def _readings(word: str, known: set[str], *, unfinished: bool) -> dict[str, float]:
    """The stems that a typed word may stand for, and how sure each is."""
    readings = dict.fromkeys(_synonyms().get(_stem(word), ()), _SYNONYM)
    if word not in known and not word.isdigit() and not readings:
        if len(word) >= 4:
            typos = 1 if len(word) < 8 else 2
            near = process.extract(word, sorted(known), scorer=OSA.distance, score_cutoff=typos, limit=5)
            readings |= {_stem(other): 0.9 - 0.2 * distance for other, distance, _ in reversed(near)}
        if unfinished and len(word) >= 2:
            readings |= {_stem(other): 0.7 for other in known if other.startswith(word)}
    return readings | {_stem(word): 1.0}


def search(
    query: str,
    lang: str,
    game: str | None = None,
    *,
    only: bool = False,
    own: Mapping[str, Sequence[Listing]] | None = None,
    limit: int = 10,
) -> list[Page]:
    """The best pages first, in `lang`. Those of `game` are preferred or, with `only`, are the only ones searched.

    `own` are the player's own cards, by game. A page whose id or title is the whole query comes first.
    """
    query = query[:LONGEST_QUERY]
    books = [game] if game and only else sorted([*GAMES, TABLE], key=lambda name: name != game)
    indexes = [*map(_index, books), *(_own_index(name, cards) for name, cards in (own or {}).items() if name in books)]
    words = list(dict.fromkeys(_words(query)))
    if named := [name for name in GAMES if name in words and words[1:]]:
        game, words = named[0], [word for word in words if word != named[0]]
    known, total = set().union(*(index.words for index in indexes)), sum(index.size for index in indexes)
    scores: dict[tuple[int, str], float] = defaultdict(float)
    matched: Counter[tuple[int, str]] = Counter()
    for word in words:
        best: dict[tuple[int, str], float] = defaultdict(float)
        for stem, sureness in _readings(word, known, unfinished=word is words[-1]).items():
            found = {
                (place, id): weight
                for place, index in enumerate(indexes)
                for id, weight in index.weights.get(stem, {}).items()
            }
            rarity = log(1 + total / (len(found) + 1))
            for key, weight in found.items():
                best[key] = max(best[key], sureness * rarity * weight)
        matched.update(best.keys())
        for key, score in best.items():
            scores[key] += score

    def rank(key: tuple[int, str]) -> tuple[float, tuple[int, str]]:
        return -scores[key] * (1 + matched[key]) * (_THIS_GAME if indexes[key[0]].name == game else 1), key

    exact = [(place, id) for place, index in enumerate(indexes) for id in index.titles.get(squeezed(query), ())]
    ranked = list(dict.fromkeys([*exact, *sorted(scores, key=rank)]))[:limit]
    return [indexes[place].pages[lang][id] for place, id in ranked]
