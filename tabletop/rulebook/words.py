"""From typed words to the terms that are indexed: stems, and the meanings that `search.toml` gives to some of them."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import Any

from tabletop.engine.assets import asset, read_asset
from tabletop.engine.text import folded
from tabletop.engine.translator import LANGUAGES
from tabletop.rulebook.pages import TABLE

MEANING = "~"
"""Starts the term for a group of synonyms."""
_WORD = re.compile(r"[a-z]+|[0-9]+")
_APOSTROPHE = re.compile(r"['’´`](s\b)?")
_SPELLINGS = {"qu": "c", "gu": "g", "z": "c"}
"""A Spanish stem is spelt to suit its ending: "ataque" and "atacar", "vez" and "veces"."""
_RESPELT = re.compile(f"({'|'.join(_SPELLINGS)})$")
_LONGEST_PHRASE = 4

Meanings = Mapping[str, Sequence[str]]
"""For a stem, or the stems of a phrase with spaces between, the terms of its groups of synonyms."""


def words_of(typed: str) -> list[str]:
    return _WORD.findall(_APOSTROPHE.sub("", folded(typed.replace("´", "'"))))


@cache
def _stemmer(lang: str) -> Any:
    import snowballstemmer  # It loads every language, and an index knows the stems of its own words.

    return snowballstemmer.stemmer({"en": "english", "es": "spanish"}[lang])


@cache
def irregular(lang: str) -> Mapping[str, str]:
    """For each irregular form, its word."""
    groups = (group.split() for group in search_words(TABLE)["irregular"][lang].split(","))
    return {form: word for word, *forms in groups for form in forms}


def stem_of(word: str, lang: str) -> str:
    stem: str = _stemmer(lang).stemWord(irregular(lang).get(word, word))
    return _RESPELT.sub(lambda ending: _SPELLINGS[ending[0]], stem) if lang == "es" else stem


@cache
def search_words(book: str) -> Mapping[str, Any]:
    return read_asset(book, "search.toml") if asset(book, "search.toml").is_file() else {}


def synonyms(book: str, lang: str) -> Iterator[tuple[str, list[str]]]:
    """Each word or phrase, with the term for its meaning. A game's group adds to a shared one of the same name."""
    for name in dict.fromkeys([TABLE, book]):
        for meaning, group in search_words(name).get("synonyms", {}).items():
            for phrase in group[LANGUAGES.index(lang)].split(","):
                if words := words_of(phrase):
                    yield MEANING + meaning, words


def phrases(stems: Sequence[str], meanings: Meanings) -> Iterator[tuple[range, Sequence[str]]]:
    """The places of each word, or of the longest phrase that starts with it, and what that means."""
    start = 0
    while start < len(stems):
        ends = range(min(start + _LONGEST_PHRASE, len(stems)), start + 1, -1)
        end = next((end for end in ends if " ".join(stems[start:end]) in meanings), start + 1)
        yield range(start, end), meanings.get(" ".join(stems[start:end]), ())
        start = end
