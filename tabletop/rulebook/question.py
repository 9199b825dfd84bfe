"""A question as one book understands it: its language, its words with their typos mended, and what they mean."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from tabletop.engine.translator import LANGUAGES
from tabletop.rulebook.index import Field, Index
from tabletop.rulebook.words import phrases, stem_of

_MENDED, _FIGURE = 0.75, 0.5
"""How much a word counts if it had to be guessed at, and if it is a number."""
_SOUNDS = str.maketrans({"v": "b", "z": "s", "h": None})
_SHORTEST_STEM, _SHORTEST_FOREIGN_STEM = 3, 5
_SHORTEST_MENDED, _TWO_TYPOS_FROM = 4, 8


class Part(NamedTuple):
    """A word of the question, or a phrase that has one meaning."""

    words: Sequence[str]
    stems: Sequence[str]
    meanings: Sequence[str]
    weight: float
    guesses: Sequence[tuple[str, str]] = ()
    """Each of its words that was taken for a typo, and the word that it was read as."""

    @property
    def is_understood(self) -> bool:
        return bool(self.stems or self.meanings)


class _Reading(NamedTuple):
    stem: str
    lang: str
    weight: float = 1.0
    guess: str = ""


def language_of(words: Sequence[str], index: Index, preferred: str) -> str:
    def evidence(lang: str) -> tuple[int, bool]:
        return sum((word in index.stems[lang]) + (word in index.filler[lang]) for word in words), lang == preferred

    return max(LANGUAGES, key=evidence)


def parts_of(words: Sequence[str], lang: str, rules: Index, cards: Sequence[Index]) -> list[Part]:
    """Without the filler, and each part once."""
    languages = sorted(LANGUAGES, key=lambda other: other != lang)
    readings = [_read(word, words, languages, [rules, *cards]) for word in words]
    parts: dict[tuple[str, ...], Part] = {}
    for places, meanings in phrases([reading.stem for reading in readings], rules.meanings[lang]):
        kept = [place for place in places if readings[place].weight]
        if len(places) == 1 and kept:
            meanings = rules.meanings[readings[places[0]].lang].get(readings[places[0]].stem, ())
        if kept or len(places) > 1:
            stems = [readings[place].stem for place in kept if readings[place].stem]
            if not any(term in index.postings for term in (*stems, *meanings) for index in (rules, *cards)):
                stems, meanings = [], ()  # A shared synonym that this book never uses.
            weight = min((readings[place].weight for place in kept), default=1.0)
            typed = [words[place] for place in places]
            guesses = [(words[place], readings[place].guess) for place in kept if readings[place].guess]
            if stems or meanings or not (len(places) > 1 or typed[0].isdigit()):
                parts.setdefault((*stems, *meanings) or tuple(typed), Part(typed, stems, meanings, weight, guesses))
    return list(parts.values())


def _read(word: str, words: Sequence[str], languages: Sequence[str], indexes: Sequence[Index]) -> _Reading:
    """Filler has no weight, and a word that is not understood has no stem."""
    rules, is_last = indexes[0], word is words[-1]
    if word.isdigit():
        return _Reading(word, languages[0], _FIGURE)
    for lang in languages:
        stem = next((index.stems[lang][word] for index in indexes if word in index.stems[lang]), None)
        if word in rules.filler[lang]:
            return _Reading(stem or word, lang, 0)
        if stem is not None:
            return _Reading(stem, lang)
    for lang in languages:
        stem = stem_of(word, lang)
        is_known = stem in rules.meanings[lang] or any(stem in index.postings for index in indexes)
        if is_known and len(stem) >= (_SHORTEST_STEM if lang == languages[0] else _SHORTEST_FOREIGN_STEM):
            return _Reading(stem, lang)
    for lang in languages:
        known = {word: word for word in rules.filler[lang]}
        for index in reversed(indexes):
            known |= index.stems[lang]
        if meant := _meant(word, words, lang, known, indexes, is_foreign=lang != languages[0]):
            guess = "" if meant.startswith(word) and is_last else meant
            return _Reading(known[meant], lang, 0 if meant in rules.filler[lang] else _MENDED, guess)
    return _Reading("", languages[0])


@lru_cache(maxsize=20_000)
def _sound(word: str) -> str:
    """Spanish spellings that sound alike are one: "cabayo" and "caballo", "asta" and "hasta"."""
    return word.replace("ll", "y").replace("mb", "nb").replace("qu", "k").translate(_SOUNDS)


def _share_a_title(stem: str, others: Sequence[str], indexes: Sequence[Index]) -> bool:
    for index in indexes:
        titles = {passage for passage in index.passages_with(stem) if index.field_of[passage] == Field.TITLE}
        if titles and any(titles.intersection(index.passages_with(other)) for other in others):
            return True
    return False


def _meant(
    word: str, words: Sequence[str], lang: str, known: dict[str, str], indexes: Sequence[Index], *, is_foreign: bool
) -> str | None:
    """The commonest word that it is the start of, that it sounds like or, of the nearest, that it is a typo for.

    A typo is first read so as to make a title with the other `words`: "blak cat" is black, and "blak card" blank.
    """
    rules = indexes[0]

    def frequency(other: str) -> int:
        return len(rules.postings.get(known[other], ""))

    if word is words[-1] and len(word) > 1 and (begun := [other for other in known if other.startswith(word)]):
        return max(begun, key=frequency)
    sounds = {_sound(word), _sound(stem_of(word, lang))} if lang == "es" else set()
    if sounds and (alike := [other for other, stem in known.items() if _sound(stem) in sounds]):
        return max(alike, key=lambda other: (_sound(other) in sounds, frequency(other)))
    if len(word) < _SHORTEST_MENDED + 2 * is_foreign:
        return None
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    typos = 1 + (len(word) >= _TWO_TYPOS_FROM)
    near = process.extract(word, list(known), scorer=OSA.distance, score_cutoff=typos, limit=8)
    rest = [known[other] for other in words if other in known and other not in rules.filler[lang]]
    likely = [
        (-distance, other[0] == word[0], _share_a_title(known[other], rest, indexes), frequency(other), other)
        for other, distance, _ in near
    ]
    return max(likely)[-1] if likely else None
