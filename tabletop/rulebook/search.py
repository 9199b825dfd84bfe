"""Finds rule pages from a few words or a plain question, in either language, forgiving case, accents and a typo."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from functools import cache
from math import log
from pathlib import Path
from typing import TYPE_CHECKING

from tabletop.engine.assets import read_asset
from tabletop.engine.text import squeezed
from tabletop.engine.translator import LANGUAGES
from tabletop.games import GAMES
from tabletop.rulebook.index import Index, build_index, exact_term, index_of, stem_of, words_of
from tabletop.rulebook.pages import TABLE, Page, card_pages

if TYPE_CHECKING:
    from tabletop.engine.decks import Listing

LONGEST_QUERY = 200
_THIS_GAME_BOOST = 2.0
"""How much more a page of the game in hand counts than any other."""
_SYNONYM_WEIGHT = 0.7


@cache
def _synonyms() -> Mapping[str, set[str]]:
    """For each stem, the stems that mean the same."""
    alike: dict[str, set[str]] = defaultdict(set)
    for group in read_asset(TABLE, "search.toml")["synonyms"]:
        for stem in (stems := set(map(stem_of, group.split()))):
            alike[stem] |= stems
    return alike


def _own_index(game: str, cards: Sequence[Listing]) -> Index:
    return build_index(game, {lang: {page.id: page for page in card_pages(game, cards, lang)} for lang in LANGUAGES})


def _candidate_stems(word: str, known: set[str], *, unfinished: bool) -> dict[str, float]:
    """The stems that a typed word may stand for, and how sure each is."""
    readings = dict.fromkeys(_synonyms().get(stem_of(word), ()), _SYNONYM_WEIGHT)
    is_unknown = word not in known and not word.isdigit() and not readings
    if is_unknown:
        if len(word) >= 4:
            from rapidfuzz import process
            from rapidfuzz.distance import OSA

            typos = 1 if len(word) < 8 else 2
            near = process.extract(word, sorted(known), scorer=OSA.distance, score_cutoff=typos, limit=5)
            readings |= {stem_of(other): 0.9 - 0.2 * distance for other, distance, _ in reversed(near)}
        if unfinished and len(word) >= 2:
            readings |= {stem_of(other): 0.7 for other in known if other.startswith(word)}
    return readings | {stem_of(word): 1.0, exact_term(word): 1.0}


def search(
    query: str,
    lang: str,
    game: str | None = None,
    *,
    only: bool = False,
    own: Mapping[str, Sequence[Listing]] | None = None,
    cache_in: Path | None = None,
    limit: int = 10,
) -> list[Page]:
    """The best pages first, in `lang`. Those of `game` are preferred or, with `only`, are the only ones searched.

    `own` are the player's own cards, by game. A page whose id or title is the whole query comes first.
    """
    query = query[:LONGEST_QUERY]
    books = [game] if game and only else sorted([*GAMES, TABLE], key=lambda name: name != game)
    indexes = [
        *(index_of(name, cache_in) for name in books),
        *(_own_index(name, cards) for name, cards in (own or {}).items() if name in books),
    ]
    words = list(dict.fromkeys(words_of(query)))
    if named := [name for name in GAMES if name in words and words[1:]]:
        game, words = named[0], [word for word in words if word != named[0]]
    known, total = set().union(*(index.words for index in indexes)), sum(len(index.pages[lang]) for index in indexes)
    scores: dict[tuple[int, str], float] = defaultdict(float)
    matched: Counter[tuple[int, str]] = Counter()
    for word in words:
        best: dict[tuple[int, str], float] = defaultdict(float)
        for stem, confidence in _candidate_stems(word, known, unfinished=word is words[-1]).items():
            found = {
                (place, id): weight
                for place, index in enumerate(indexes)
                for id, weight in index.weights.get(stem, {}).items()
            }
            rarity = log(1 + total / (len(found) + 1))
            for key, weight in found.items():
                best[key] = max(best[key], confidence * rarity * weight)
        matched.update(best.keys())
        for key, score in best.items():
            scores[key] += score

    def rank(key: tuple[int, str]) -> tuple[float, tuple[int, str]]:
        return -scores[key] * (1 + matched[key]) * (_THIS_GAME_BOOST if indexes[key[0]].name == game else 1), key

    exact = [(place, id) for place, index in enumerate(indexes) for id in index.titles.get(squeezed(query), ())]
    ranked = list(dict.fromkeys([*exact, *sorted(scores, key=rank)]))[:limit]
    return [indexes[place].page(lang, id) for place, id in ranked]
