"""One book's answer to a question: its rules in order, and its cards before, among or after them."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tabletop.rulebook.index import WHOLE_PAGE, Index
from tabletop.rulebook.question import Part, language_of, parts_of
from tabletop.rulebook.ranking import CardMatch, match_cards, match_rules
from tabletop.rulebook.words import MEANING, words_of

EXACT = 1000.0
"""The least score of a page that was asked for by its name."""
_REFUSED, _REFUSED_AND_ASKED_WHY, _DECIDING, _IN_PLAY = 0.3, 1.0, 0.15, 0.12
"""What the position adds to a page's score, as shares of it."""
_ABOUT_A_CARD = MEANING + "about-a-card"
_WHY_NOT = {MEANING + "cannot", MEANING + "why"}
_VAGUE = {*_WHY_NOT, _ABOUT_A_CARD, MEANING + "not"}
_CARD_FIT, _CARD_LEAD, _LEAST_CARD_FIT = 0.6, 0.15, 0.2
"""A card comes first if it fits this well and this much better than any rule, and is not listed under the last."""
_RULES_BEFORE_A_MENTIONED_CARD = 3
_JUST_UNDER = 0.999


class Position(NamedTuple):
    """What is on the players' minds at a table, as the ids of pages."""

    decision: str | None = None
    refusal: str | None = None
    in_play: frozenset[str] = frozenset()
    """The cards on the board, and the keywords that they have."""

    def weight_of(self, id: str, *, asks_why_not: bool) -> float:
        refused = _REFUSED_AND_ASKED_WHY if asks_why_not else _REFUSED
        return 1 + refused * (id == self.refusal) + _DECIDING * (id == self.decision) + _IN_PLAY * (id in self.in_play)


NO_POSITION = Position()


class Found(NamedTuple):
    score: float
    fit: float
    source: Index
    page: int
    sentence: int = WHOLE_PAGE


class Consultation:
    def __init__(self, rules: Index, cards: Sequence[Index], words: Sequence[str], lang: str) -> None:
        self._rules, self._cards, self._words = rules, cards, words
        self._lang = language_of(words, rules, lang)
        self.parts = parts_of(words, self._lang, rules, cards)

    def found(self, position: Position) -> list[Found]:
        """In no order, and a page may be there twice."""
        matches = [(index, match) for index in self._cards for match in match_cards(index, self.parts)]
        rules = self._ranked_rules(self._with_kind_for_name(matches), position)
        return [*rules, *self._placed_cards(matches, rules, position), *self._titled(rules)]

    def _with_kind_for_name(self, matches: Sequence[tuple[Index, CardMatch]]) -> list[Part]:
        """The rules know nothing of Black Cat, but much of allies."""
        strange = {
            number
            for number, part in enumerate(self.parts)
            if not part.meanings and not any(stem in self._rules.postings for stem in part.stems)
        }
        named = [(index, match) for index, match in matches if match.named == 1 and match.naming & strange]
        if not named:
            return self.parts
        index, match = max(named, key=lambda card: len(card[1].naming))
        kind = parts_of(words_of(index.page(self._lang, match.page).also), self._lang, self._rules, ())
        others = [part for number, part in enumerate(self.parts) if number not in match.naming]
        return [*others, *(part._replace(weight=0.5) for part in kind)] if others else self.parts

    def _ranked_rules(self, parts: Sequence[Part], position: Position) -> list[Found]:
        """The best first. A bare "why not?" asks for the rule of the last refusal, or else of the decision."""
        index, asks_why_not = self._rules, any(_WHY_NOT.intersection(part.meanings) for part in parts)
        found = [
            Found(fit * position.weight_of(index.ids[page], asks_why_not=asks_why_not), fit, index, page, sentence)
            for page, fit, sentence in match_rules(index, parts)
        ]
        at_hand = position.refusal or position.decision
        if at_hand in index.ids and asks_why_not and all(_VAGUE.intersection(part.meanings) for part in parts):
            found.append(Found(EXACT - 1, 1, index, index.ids.index(at_hand)))
        return sorted(found, key=lambda rule: -rule.score)

    def _placed_cards(
        self, matches: Sequence[tuple[Index, CardMatch]], rules: Sequence[Found], position: Position
    ) -> Iterator[Found]:
        asking = {number for number, part in enumerate(self.parts) if _ABOUT_A_CARD not in part.meanings}
        scores = [rule.score for rule in rules[: _RULES_BEFORE_A_MENTIONED_CARD + 1]] or [1.0]
        to_beat = max(_CARD_FIT, rules[0].fit + _CARD_LEAD if rules else 0)
        for index, match in matches:
            in_play = index.ids[match.page] in position.in_play
            fit = _card_fit(match, asking, in_play=in_play)
            if fit >= to_beat:
                yield Found(max(scores[0], _CARD_FIT) + fit * (1 + _IN_PLAY * in_play) / 10, fit, index, match.page)
            elif match.named == 1 or (in_play and match.named):
                just_above = scores[1] if in_play and scores[1:] else scores[-1] if scores[1:] else scores[0] / 2
                yield Found(just_above * (1 + fit / 1000), fit, index, match.page)
            elif fit >= _LEAST_CARD_FIT:
                yield Found(scores[-1] * fit, fit, index, match.page)

    def _titled(self, rules: Sequence[Found]) -> Iterator[Found]:
        """The pages whose id or title is the whole question."""
        score, title = EXACT + (rules[0].fit if rules else 0), "".join(self._words)
        for index in (self._rules, *self._cards):
            yield from (Found(score, 1, index, page) for page in index.titles.get(title, ()))


def behind(card: Found, rule: Found) -> Found:
    """The card, scored just under another game's rule unless it has the lead that it needs over its own game's."""
    if card.score >= EXACT or card.fit >= rule.fit + _CARD_LEAD:
        return card
    return card._replace(score=min(card.score, rule.score * _JUST_UNDER))


def _card_fit(match: CardMatch, asking: set[int], *, in_play: bool) -> float:
    """From 0 to 1: how much of the question is in the name or the text, and how much of the name it has."""
    asked = asking | match.naming
    covered = (len(match.naming) + 0.5 * len((match.reading & asked) - match.naming)) / max(1, len(asked))
    return covered * (0.4 + 0.6 * max(match.named, 0.9 * in_play * bool(match.named)))
