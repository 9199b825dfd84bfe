"""Answers a few words or a plain question with rule pages, in either language, forgiving case, accents and typos."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from tabletop.engine.text import Text, squeezed, text, verbatim
from tabletop.engine.translator import LANGUAGES, Translator
from tabletop.games import GAMES
from tabletop.rulebook.index import WHOLE_PAGE, Index, build_index
from tabletop.rulebook.pages import TABLE, Page, card_pages, rule_pages
from tabletop.rulebook.question import Part, language_of, parts_of
from tabletop.rulebook.ranking import CardMatch, match_cards, match_rules
from tabletop.rulebook.shelf import CARDS, RULES, index_of
from tabletop.rulebook.words import MEANING, words_of

if TYPE_CHECKING:
    from tabletop.engine.decks import Listing

LONGEST_QUERY = 200
GOOD_FIT = 0.27
_EXACT = 1000.0
_APP_AT_THE_TABLE = 0.7
"""What the pages on the app count for beside a game's."""
_ABOUT_A_CARD = MEANING + "about-a-card"
_ASKS_WHY_NOT = {MEANING + name for name in ("cannot", "why", "about-a-card")}
_RULES_BEFORE_A_MENTIONED_CARD = 3
_MOST_OF_A_GAME = 4


class Position(NamedTuple):
    """What is on the players' minds at a table, as the ids of pages."""

    decision: str | None = None
    refusal: str | None = None
    in_play: frozenset[str] = frozenset()
    """The cards on the board, and the keywords that they have."""

    def weight_of(self, page: str) -> float:
        return 1 + 0.35 * (page == self.refusal) + 0.15 * (page == self.decision) + 0.12 * (page in self.in_play)


NO_POSITION = Position()


class Hit(NamedTuple):
    page: Page
    sentence: str = ""
    """The one that answers, if one stands out."""

    def as_text(self, say: Translator, mark: Callable[[str], str] = str) -> str:
        """The whole page, where `mark` dresses the sentence that answers."""
        page = self.page.as_text(say)
        return page.replace(self.sentence, mark(self.sentence), 1) if self.sentence else page


@dataclass
class Answer:
    hits: list[Hit] = field(default_factory=list)
    """The best first."""
    unknown: list[str] = field(default_factory=list)
    """The words that were not understood."""
    fits: bool = False

    @property
    def pages(self) -> list[Page]:
        return [hit.page for hit in self.hits]

    def by_game(self) -> dict[str, list[Hit]]:
        """The game with the best answer first."""
        games: dict[str, list[Hit]] = {}
        for hit in self.hits:
            games.setdefault(hit.page.book, []).append(hit)
        return games

    def doubts(self) -> list[Text]:
        """What a player should know before trusting the first page."""
        unknown = [text("app.rules.unknown", words=[verbatim(word[:30]) for word in self.unknown[:5]])]
        return [text("app.rules.poor-fit")] * (bool(self.hits) and not self.fits) + unknown * bool(self.unknown)


class _Found(NamedTuple):
    score: float
    fit: float
    source: Index
    page: int
    sentence: int = WHOLE_PAGE

    def hit(self, lang: str) -> Hit:
        page = self.source.page(lang, self.page)
        sentences = page.sentences
        return Hit(page, sentences[self.sentence] if 0 <= self.sentence < len(sentences) > 1 else "")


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
        self,
        query: str,
        lang: str,
        game: str | None = None,
        *,
        only: bool = False,
        position: Position = NO_POSITION,
        limit: int = 10,
    ) -> Answer:
        """Pages in `lang`. Those of `game` come first or, with `only`, are the only ones searched.

        A question that names a game is about that one.
        """
        query = query[:LONGEST_QUERY]
        words = words_of(query)
        named = next((name for name in GAMES if name in words and words[1:]), None)
        if named is not None and (game in (None, named) or not only):
            words = [word for word in words if word != named]
            game, position = named, position if named == game else NO_POSITION
        books = [*GAMES, TABLE] if game is None else [game] if only else [game, TABLE]
        found, unknown = self._search_books(books, query, words, lang, position)
        if game is not None and not only and unknown and not (found and found[0].fit >= GOOD_FIT):
            others = [name for name in GAMES if name != game]
            elsewhere, unknown_there = self._search_books(others, query, words, lang, NO_POSITION)
            found = found[: limit // 2] + [other for other in elsewhere if other.fit >= GOOD_FIT]
            unknown &= unknown_there if not found or found[0].source.name != game else unknown
        return Answer(
            _hits(found, lang, limit, _MOST_OF_A_GAME if game is None else limit),
            [word for word in dict.fromkeys(words) if word in unknown],
            bool(found) and found[0].fit >= GOOD_FIT,
        )

    def _search_books(
        self, books: Sequence[str], query: str, words: Sequence[str], lang: str, position: Position
    ) -> tuple[list[_Found], set[str]]:
        """The best first, and the words that none of the books understands."""
        found, unknown = list[_Found](), set(words)
        for book in books:
            rules, cards = self.rules(book), self.cards(book)
            parts = parts_of(words, language_of(words, rules, lang), rules, cards)
            unknown &= {word for part in parts if not part.is_understood for word in part.words}
            here = position if book != TABLE else NO_POSITION
            ranked = _rank_rules(rules, parts, here, _APP_AT_THE_TABLE if book == TABLE else 1)
            for index in cards:
                found += _rank_cards(index, parts, ranked, here)
            found += [*ranked, *_titled(query, [rules, *cards], ranked)]
        return sorted(found, key=lambda one: -one.score), unknown


def _hits(found: Sequence[_Found], lang: str, limit: int, most_of_a_game: int) -> list[Hit]:
    kept: dict[tuple[str, str], _Found] = {}
    for one in found:
        if len(kept) < limit and sum(book == one.source.name for book, _ in kept) < most_of_a_game:
            kept.setdefault((one.source.name, one.source.ids[one.page]), one)
    return [one.hit(lang) for one in kept.values()]


def _titled(query: str, indexes: Sequence[Index], ranked: Sequence[_Found]) -> Iterator[_Found]:
    """The pages whose id or title is the whole query, which come before all others."""
    best = ranked[0].score if ranked else 0
    return (
        _Found(_EXACT + best, 1, index, page) for index in indexes for page in index.titles.get(squeezed(query), ())
    )


def _rank_rules(index: Index, parts: Sequence[Part], position: Position, weight: float) -> list[_Found]:
    """The best first. A bare "why not?" asks for the rule of the last refusal, or else of the decision."""
    found = [
        _Found(
            match.fit * weight * position.weight_of(index.ids[match.page]), match.fit, index, match.page, match.sentence
        )
        for match in match_rules(index, parts)
    ]
    at_hand = position.refusal or position.decision
    if at_hand in index.ids and all(_ASKS_WHY_NOT.intersection(part.meanings) for part in parts):
        found.append(_Found(_EXACT, 1, index, index.ids.index(at_hand)))
    return sorted(found, key=lambda one: -one.score)


def _rank_cards(index: Index, parts: Sequence[Part], rules: Sequence[_Found], position: Position) -> Iterator[_Found]:
    """A card comes before the rules if the question is about it, and otherwise among or after them."""
    asking = {number for number, part in enumerate(parts) if _ABOUT_A_CARD not in part.meanings}
    scores = [rule.score for rule in rules[: _RULES_BEFORE_A_MENTIONED_CARD + 1]] or [GOOD_FIT]
    best_fit = rules[0].fit if rules else 0
    for match in match_cards(index, parts):
        in_play = index.ids[match.page] in position.in_play
        fit = _card_fit(match, asking, in_play)
        if fit >= 0.6 and fit > best_fit + 0.15:
            yield _Found(scores[0] + fit * (1 + 0.1 * in_play) / 10, fit, index, match.page)
        elif match.named == 1 or (in_play and match.named):
            yield _Found(scores[1 if in_play and scores[1:] else -1] * (1 + fit / 100), fit, index, match.page)
        elif fit >= 0.2:
            yield _Found(scores[-1] * fit, fit, index, match.page)


def _card_fit(match: CardMatch, asking: set[int], in_play: bool) -> float:
    """From 0 to 1: how much of the question is in the name or the text, and how much of the name it has."""
    asked = asking | match.naming
    covered = (len(match.naming) + 0.6 * len((match.reading & asked) - match.naming)) / max(1, len(asked))
    return covered * (0.4 + 0.6 * max(match.named, 0.9 * in_play * bool(match.named)))
