"""The passages of some pages, and the terms in each. A page is its English and its Spanish together."""

import json
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property
from typing import Any, NamedTuple

from tabletop.engine.assets import asset, read_asset
from tabletop.engine.translator import LANGUAGES
from tabletop.rulebook.pages import TABLE, Page, page_from
from tabletop.rulebook.words import irregular, phrases, search_words, stem_of, synonyms, words_of

WHOLE_PAGE = -1
"""In place of a sentence's number, for a passage that belongs to none."""


class Field(IntEnum):
    TITLE = 0
    ALSO = 1
    ASKED = 2
    TEXT = 3


class Passage(NamedTuple):
    """A title, another name, a way of asking or a sentence."""

    field: Field
    sentence: int
    words: str


@dataclass
class Index:
    """Plain data, to be kept as JSON and read back quickly. Pages and passages go by their numbers."""

    name: str
    ids: list[str]
    pages: dict[str, list[str]]
    """By language, each page's title and then, on the next line, its other fields as JSON. Few are ever unpacked."""
    titles: dict[str, list[int]]
    """The pages of each title or id, as its words with no spaces."""
    stems: dict[str, dict[str, str]]
    """By language, the stem of every word that is known."""
    filler: dict[str, list[str]]
    meanings: dict[str, dict[str, list[str]]]
    postings: dict[str, str]
    """Each term's passages, with spaces between. Only those of a question's terms are ever unpacked."""
    page_of: list[int]
    sentence_of: list[int]
    field_of: list[int]
    length_of: list[int]

    def page(self, lang: str, number: int) -> Page:
        title, _, fields = self.pages[lang][number].partition("\n")
        return page_from({"book": self.name, "id": self.ids[number], "title": title, **json.loads(fields)})

    def named_in(self, words: str, lang: str) -> list[Page]:
        titles = (packed.partition("\n")[0] for packed in self.pages[lang])
        return [self.page(lang, number) for number, title in enumerate(titles) if title in words]

    def passages_with(self, term: str) -> list[int]:
        return list(map(int, self.postings.get(term, "").split()))

    @cached_property
    def relative_lengths(self) -> list[float]:
        """Of each page, where 1 is the average."""
        lengths = [0] * len(self.ids)
        for page, length in zip(self.page_of, self.length_of, strict=True):
            lengths[page] += length
        usual = sum(lengths) / len(lengths)
        return [length / usual for length in lengths]


def ways_of_asking(book: str) -> Mapping[str, Any]:
    return read_asset(book, "asked.toml") if asset(book, "asked.toml").is_file() else {}


def sentence_with(words: str, page: Page) -> int:
    return next((number for number, sentence in enumerate(page.sentences) if words in sentence), WHOLE_PAGE)


def _packed(page: Page) -> str:
    fields = {key: value for key, value in vars(page).items() if value and key not in ("book", "id", "title")}
    return f"{page.title}\n{json.dumps(fields, ensure_ascii=False)}"


def _passages(page: Page, english: Page, asked: Mapping[str, Any], lang: str) -> Iterator[Passage]:
    yield from (Passage(Field.TITLE, WHOLE_PAGE, title) for title in page.title.split(" ("))
    if page.is_card:
        yield Passage(Field.TEXT, WHOLE_PAGE, page.text)
        return
    yield from (Passage(Field.ALSO, WHOLE_PAGE, name) for name in page.also.split(","))
    yield from (Passage(Field.TEXT, number, sentence) for number, sentence in enumerate(page.sentences))
    yield from (Passage(Field.TEXT, WHOLE_PAGE, " ".join(row)) for row in page.grid)
    groups = [(sentence_with(words, english), ways) for words, ways in asked.items() if words not in LANGUAGES]
    for number, ways in [(WHOLE_PAGE, asked), *groups]:
        yield from (Passage(Field.ASKED, number, way) for way in ways.get(lang, "").split(";"))


class _Reader:
    """Turns one language's passages into terms, and notes the words that it meets."""

    def __init__(self, book: str, lang: str, *, with_meanings: bool) -> None:
        self.lang = lang
        self.stems = {form: stem_of(form, lang) for form in irregular(lang) if with_meanings}
        self.filler = frozenset(search_words(TABLE)["filler"][lang].split())
        self.meanings: dict[str, list[str]] = {}
        for meaning, words in synonyms(book, lang) if with_meanings else ():
            known = self.meanings.setdefault(" ".join(self._stems(words)), [])
            known += [meaning] * (meaning not in known)

    def _stems(self, words: list[str]) -> list[str]:
        self.stems |= {word: stem_of(word, self.lang) for word in words if word not in self.stems}
        return [self.stems[word] for word in words]

    def terms(self, passage: str) -> tuple[list[str], int]:
        """And how many words or phrases they stand for."""
        words = words_of(passage)
        stems, terms, length = self._stems(words), [], 0
        for places, meanings in phrases(stems, self.meanings):
            kept = [stems[place] for place in places if words[place] not in self.filler]
            if kept or len(places) > 1:
                terms += [*kept, *meanings]
                length += 1
        return terms, length


def build_index(name: str, pages: Mapping[str, list[Page]]) -> Index:
    """`pages` are all rules or all cards, by language, in the same order in each."""
    english = pages[LANGUAGES[0]]
    of_rules = not any(page.is_card for page in english)
    asked = ways_of_asking(name) if of_rules else {}
    index = Index(name, [page.id for page in english], {}, {}, {}, {}, {}, {}, [], [], [], [])
    postings: dict[str, list[str]] = defaultdict(list)
    for lang in LANGUAGES:
        reader = _Reader(name, lang, with_meanings=of_rules and bool(english))
        for number, page in enumerate(pages[lang]):
            for title in {"".join(words_of(title)) for title in (page.id, page.title, *page.title.split(" ("))}:
                index.titles.setdefault(title, []).append(number)
            for passage in _passages(page, english[number], asked.get(page.id, {}), lang):
                terms, length = reader.terms(passage.words)
                for term in dict.fromkeys(terms):
                    postings[term].append(str(len(index.page_of)))
                index.page_of.append(number)
                index.sentence_of.append(passage.sentence)
                index.field_of.append(passage.field.value)
                index.length_of.append(length)
        index.pages[lang] = list(map(_packed, pages[lang]))
        index.stems[lang], index.meanings[lang], index.filler[lang] = (
            reader.stems,
            reader.meanings,
            sorted(reader.filler),
        )
    index.postings = {term: " ".join(passages) for term, passages in postings.items()}
    return index
