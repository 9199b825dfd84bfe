"""How well each page of an index answers a question.

A rule's score has three parts: BM25 over the page's fields, BM25 over its best sentence together with the ways of
asking for that sentence, and the likeness of its closest single passage. A card is judged by its name.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import log, sqrt
from typing import NamedTuple

from tabletop.rulebook.index import WHOLE_PAGE, Field, Index, pair
from tabletop.rulebook.question import Part

_FIELD_WEIGHTS = (3.0, 1.5, 1.0, 1.0)
"""In the order of `Field`."""
_STEM, _MEANING, _PAIR = 0.6, 0.8, 0.3
"""What each kind of term counts for. A stem that has no synonyms counts for both of the first two."""
_PAGE_SATURATION, _SENTENCE_SATURATION, _LENGTH_DAMPING = 3.0, 1.5, 0.4
_SENTENCE_SHARE, _PASSAGE_SHARE = 0.7, 0.5


class Match(NamedTuple):
    page: int
    score: float
    fit: float
    """From 0 to 1: how much of the question the page accounts for."""
    sentence: int = WHOLE_PAGE


def _terms(parts: Sequence[Part]) -> Iterator[tuple[str, float, int | None]]:
    """Each with its weight, and the number of the part that it comes from."""
    for number, part in enumerate(parts):
        for stem in part.stems:
            yield stem, part.weight * (_STEM if part.meanings else _STEM + _MEANING) / sqrt(len(part.stems)), number
        for meaning in part.meanings:
            yield meaning, part.weight * _MEANING / sqrt(len(part.meanings)), number
    leading = [[*part.meanings, *part.stems][0] for part in parts if part.is_understood]
    yield from ((pair(*both), _PAIR, None) for both in pairwise(leading))


def _rarity(among: int, having: float) -> float:
    return log(1 + (among - having + 0.5) / (having + 0.5))


def match_rules(index: Index, parts: Sequence[Part]) -> list[Match]:
    lengths = index.page_lengths
    usual = sum(lengths) / len(lengths)
    pages: dict[int, float] = defaultdict(float)
    sentences: dict[tuple[int, int], float] = defaultdict(float)
    passages: dict[int, float] = defaultdict(float)
    shared: dict[int, set[int]] = defaultdict(set)
    most = sum(part.weight * _rarity(len(lengths), 1) for part in parts if not part.is_understood)
    for term, weight, part in _terms(parts):
        in_page: dict[int, float] = defaultdict(float)
        in_sentence: dict[tuple[int, int], float] = defaultdict(float)
        found = index.passages_with(term)
        for passage in found:
            page, times = index.page_of[passage], _FIELD_WEIGHTS[index.field_of[passage]]
            in_page[page] += times
            in_sentence[page, index.sentence_of[passage]] += times
        weight *= _rarity(len(lengths), max(1, sum(times / (times + 1) for times in in_page.values())))
        most += weight * (part is not None and bool(found))
        for page, times in in_page.items():
            damping = _PAGE_SATURATION * (1 - _LENGTH_DAMPING + _LENGTH_DAMPING * lengths[page] / usual)
            pages[page] += weight * times / (times + damping)
        for sentence, times in in_sentence.items():
            sentences[sentence] += weight * times / (times + _SENTENCE_SATURATION)
        for passage in found:
            passages[passage] += weight
            if part is not None:
                shared[passage].add(part)

    closest: dict[int, float] = defaultdict(float)
    for passage, score in passages.items():
        page = index.page_of[passage]
        likeness = score * sqrt(len(shared[passage]) / max(1, index.length_of[passage]))
        closest[page] = max(closest[page], likeness)
    best: dict[int, float] = defaultdict(float)
    answering: dict[int, tuple[float, int]] = {}
    for (page, sentence_number), score in sentences.items():
        best[page] = max(best[page], score)
        if sentence_number != WHOLE_PAGE:
            answering[page] = max(answering.get(page, (0, 0)), (score, -sentence_number))
    matches = []
    for page, score in pages.items():
        score += _SENTENCE_SHARE * best[page] + _PASSAGE_SHARE * closest[page]
        fit = score / (most * (1 + _SENTENCE_SHARE + _PASSAGE_SHARE))
        matches.append(Match(page, score, fit, -answering[page][1] if page in answering else WHOLE_PAGE))
    return matches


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
