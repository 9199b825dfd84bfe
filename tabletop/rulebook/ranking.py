"""How well each page of an index answers a question.

A rule's score is BM25 over the fields of its page, plus BM25 over its best sentence together with the ways of asking
for that sentence, plus the likeness of its closest single passage. A card is judged by its name.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from math import log, sqrt
from typing import NamedTuple

from tabletop.rulebook.index import WHOLE_PAGE, Field, Index
from tabletop.rulebook.question import Part

_FIELD_WEIGHTS = (3.0, 1.5, 1.0, 1.0)
"""In the order of `Field`."""
_STEM, _MEANING = 0.55, 0.75
"""What each kind of term counts for. A stem that has no synonyms counts for both."""
_PAGE_SATURATION, _SENTENCE_SATURATION, _LENGTH_DAMPING = 4.0, 2.5, 0.15
_SENTENCE_SHARE, _PASSAGE_SHARE, _TITLE_SHARE = 0.7, 1.0, 0.1
_RARITY_POWER = 0.7
"""Under 1, since in a small book an everyday word can be rare by chance."""


class Match(NamedTuple):
    page: int
    fit: float
    """Its score, as a share of what a page would get for having every word many times over."""
    sentence: int


def _terms(parts: Sequence[Part]) -> Iterator[tuple[str, float, int]]:
    """Each with its weight, and the number of the part that it comes from."""
    for number, part in enumerate(parts):
        for stem in part.stems:
            yield stem, part.weight * (_STEM if part.meanings else _STEM + _MEANING) / sqrt(len(part.stems)), number
        for meaning in part.meanings:
            yield meaning, part.weight * _MEANING / sqrt(len(part.meanings)), number


def _rarity(among: int, having: float) -> float:
    return float(log(1 + (among - having + 0.5) / (having + 0.5)) ** _RARITY_POWER)


class _Scores:
    """What a question's terms add up to, in each page, sentence and passage."""

    def __init__(self, index: Index) -> None:
        self.index = index
        self.pages: dict[int, float] = defaultdict(float)
        self.sentences: dict[tuple[int, int], float] = defaultdict(float)
        self.passages: dict[int, float] = defaultdict(float)
        self.parts_in: dict[int, set[int]] = defaultdict(set)
        """For each passage, the parts of the question that it has."""

    def add(self, term: str, weight: float, part: int) -> float:
        """Returns the most that the term could have given a page."""
        index, found = self.index, self.index.passages_with(term)
        in_page: dict[int, float] = defaultdict(float)
        in_sentence: dict[tuple[int, int], float] = defaultdict(float)
        for passage in found:
            page, times = index.page_of[passage], _FIELD_WEIGHTS[index.field_of[passage]]
            in_page[page] += times
            in_sentence[page, index.sentence_of[passage]] += times
        weight *= _rarity(len(index.ids), max(1, sum(times / (times + 1) for times in in_page.values())))
        for page, times in in_page.items():
            damping = _PAGE_SATURATION * (1 - _LENGTH_DAMPING + _LENGTH_DAMPING * index.relative_lengths[page])
            self.pages[page] += weight * times / (times + damping)
        for sentence, times in in_sentence.items():
            self.sentences[sentence] += weight * times / (times + _SENTENCE_SATURATION)
        for passage in found:
            self.passages[passage] += weight
            self.parts_in[passage].add(part)
        return weight

    def totals(self, parts: int) -> dict[int, float]:
        index = self.index
        sentence, closest, title = (defaultdict[int, float](float) for _ in range(3))
        for (page, _), score in self.sentences.items():
            sentence[page] = max(sentence[page], score)
        for passage, score in self.passages.items():
            page, share = index.page_of[passage], len(self.parts_in[passage]) / max(1, index.length_of[passage])
            closest[page] = max(closest[page], score * min(1, share) * sqrt(len(self.parts_in[passage]) / parts))
            if index.field_of[passage] == Field.TITLE and share >= 1:
                title[page] = max(title[page], score)
        return {
            page: score + _SENTENCE_SHARE * sentence[page] + _PASSAGE_SHARE * closest[page] + _TITLE_SHARE * title[page]
            for page, score in self.pages.items()
        }

    def answering(self) -> dict[int, int]:
        """The best sentence of each page. Of equals, the first."""
        worst_first = sorted(self.sentences, key=lambda sentence: (self.sentences[sentence], -sentence[1]))
        return {page: sentence for page, sentence in worst_first if sentence != WHOLE_PAGE}


def match_rules(index: Index, parts: Sequence[Part]) -> list[Match]:
    scores = _Scores(index)
    most = sum(scores.add(*term) for term in _terms(parts))
    most += sum(not part.is_understood for part in parts) * (_STEM + _MEANING) * _rarity(len(index.ids), 1)
    most *= 1 + _SENTENCE_SHARE + _PASSAGE_SHARE
    answering = scores.answering()
    return [
        Match(page, score / most, answering.get(page, WHOLE_PAGE)) for page, score in scores.totals(len(parts)).items()
    ]


class CardMatch(NamedTuple):
    page: int
    named: float
    """The share of its name that the question has."""
    naming: frozenset[int]
    """The parts of the question that are in its name."""
    reading: frozenset[int]
    """Those that are in its text."""


def match_cards(index: Index, parts: Sequence[Part]) -> list[CardMatch]:
    stems_in_title: dict[int, int] = defaultdict(int)
    in_title: dict[int, set[int]] = defaultdict(set)
    in_text: dict[int, set[int]] = defaultdict(set)
    for number, part in enumerate(parts):
        for passage in (passage for stem in part.stems for passage in index.passages_with(stem)):
            if index.field_of[passage] == Field.TITLE:
                in_title[passage].add(number)
                stems_in_title[passage] += 1
            else:
                in_text[index.page_of[passage]].add(number)
    names: dict[int, tuple[float, frozenset[int]]] = {}
    for passage, naming in in_title.items():
        page, named = index.page_of[passage], min(1, stems_in_title[passage] / index.length_of[passage])
        if page not in names or named > names[page][0]:
            names[page] = named, frozenset(naming)
    in_text = {page: found for page, found in in_text.items() if page in names or len(found) == len(parts)}
    return [
        CardMatch(page, *names.get(page, (0, frozenset())), frozenset(in_text.get(page, ())))
        for page in {*names, *in_text}
    ]
