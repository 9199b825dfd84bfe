"""Answers a few words or a plain question with rule pages, in either language, forgiving case, accents and typos."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from tabletop.engine.text import folded
from tabletop.engine.translator import LANGUAGES
from tabletop.games import GAMES
from tabletop.rulebook.answer import Answer, Hit
from tabletop.rulebook.consulting import EXACT, NO_POSITION, Consultation, Found, Position, behind
from tabletop.rulebook.index import Index, build_index
from tabletop.rulebook.pages import TABLE, Page, card_pages, rule_pages
from tabletop.rulebook.shelf import CARDS, RULES, index_of
from tabletop.rulebook.words import words_of

if TYPE_CHECKING:
    from tabletop.engine.decks import Listing

LONGEST_QUERY = 200
_MOST_PAGES, _MOST_OF_EACH_GAME = 10, 3
_GOOD_FIT, _GOOD_FIT_WITH_UNKNOWN_WORDS = 0.19, 0.3
_FIT_ELSEWHERE = 0.55
"""From here, another game's rule is worth listing at a table."""
_APP_WEIGHT = 0.7
"""What the pages on the app count for beside a game's."""
_LEAST_BESIDE_THE_BEST = 0.5
"""With no game named, a page must fit this share of the best one's fit."""


class LookUp:
    """The look-up for one player. `own` are their own cards by game, and `cache_in` is where indexes are kept."""

    def __init__(self, own: Mapping[str, Sequence[Listing]] | None = None, cache_in: Path | None = None) -> None:
        self._cache_in = cache_in
        self._own = {
            game: build_index(game, {lang: card_pages(game, cards, lang) for lang in LANGUAGES})
            for game, cards in (own or {}).items()
        }

    def rules(self, book: str) -> Index:
        return index_of(book, RULES, self._cache_in)

    def cards(self, book: str) -> list[Index]:
        """A player's own come first."""
        if book == TABLE:
            return []
        return [*filter(None, [self._own.get(book)]), index_of(book, CARDS, self._cache_in)]

    def page(self, game: str, id: str, lang: str) -> Page | None:
        """One of the game's rules or the app's, or else a card's."""
        if written := rule_pages(game, lang).get(id) or rule_pages(TABLE, lang).get(id):
            return written
        return next((index.page(lang, index.ids.index(id)) for index in self.cards(game) if id in index.ids), None)

    def search(
        self, query: str, lang: str, game: str | None = None, *, only: bool = False, position: Position = NO_POSITION
    ) -> Answer:
        """Pages in `lang`. Those of `game` come first or, with `only`, are the only ones searched.

        A question that names a game is about that one.
        """
        words = words_of(query[:LONGEST_QUERY])
        named = next((name for name in GAMES if name in words and words[1:]), None)
        if named is not None and (game in (None, named) or not only):
            words = [word for word in words if word != named]
            game, position = named, position if named == game else NO_POSITION
        names = [*GAMES, TABLE] if game is None else [game] if only else [game, TABLE]
        books = {name: Consultation(self.rules(name), self.cards(name), words, lang) for name in names}
        found = _best_first(
            one._replace(score=one.score * _APP_WEIGHT) if name == TABLE and one.score < EXACT else one
            for name, book in books.items()
            for one in book.found(position if name == game else NO_POSITION)
        )
        if game is None:
            found = self._cards_behind_the_best_rule(found)
        strange = [
            {word for part in book.parts if not part.is_understood for word in part.words} for book in books.values()
        ]
        unknown = [word for word in dict.fromkeys(words) if all(word in some for some in strange)]
        fits = bool(found) and found[0].fit >= (_GOOD_FIT_WITH_UNKNOWN_WORDS if unknown else _GOOD_FIT)
        guesses = [guess for part in books[found[0].source.name].parts for guess in part.guesses] if found else []
        if game is None:
            found = _best_of_each_game(found)
        elif unknown and not (fits or only):
            found = found[:_MOST_OF_EACH_GAME] + self._rules_elsewhere(game, words, lang)
        hits = [_hit(one, lang) for one in found[:_MOST_PAGES]]
        return Answer(hits, fits, unknown, [(typed, _as_written(meant, hits)) for typed, meant in guesses])

    def _cards_behind_the_best_rule(self, found: list[Found]) -> list[Found]:
        """One game's word may be the name of another's card: "I was tackled" is about Supremacy."""
        rules = [one for one in found if one.source is self.rules(one.source.name)]
        return _best_first([*rules, *(behind(one, rules[0]) for one in found)]) if rules else found

    def _rules_elsewhere(self, game: str, words: Sequence[str], lang: str) -> list[Found]:
        books = (Consultation(self.rules(name), (), words, lang) for name in GAMES if name != game)
        sure = (book for book in books if not any(part.guesses for part in book.parts))
        return _best_first(one for book in sure for one in book.found(NO_POSITION) if one.fit >= _FIT_ELSEWHERE)


def _best_first(found: Iterable[Found]) -> list[Found]:
    """Each page once."""
    pages: dict[tuple[str, str], Found] = {}
    for one in sorted(found, key=lambda one: -one.score):
        pages.setdefault((one.source.name, one.source.ids[one.page]), one)
    return list(pages.values())


def _best_of_each_game(found: Sequence[Found]) -> list[Found]:
    kept: list[Found] = []
    for one in found:
        has_room = sum(other.source.name == one.source.name for other in kept) < _MOST_OF_EACH_GAME
        if has_room and one.fit >= _LEAST_BESIDE_THE_BEST * min(found[0].fit, _FIT_ELSEWHERE):
            kept.append(one)
    return kept


def _as_written(word: str, hits: Sequence[Hit]) -> str:
    """With its accents, if these pages have it."""
    written = re.findall(
        r"\w+", " ".join(f"{page.title} {page.text} {page.ours} {page.also}" for page, _ in hits).lower()
    )
    return next((other for other in written if len(other) == len(word) and folded(other) == word), word)


def _hit(found: Found, lang: str) -> Hit:
    page = found.source.page(lang, found.page)
    sentences = page.sentences
    return Hit(page, sentences[found.sentence] if 0 <= found.sentence < len(sentences) > 1 else "")
