"""What a mistyped word was meant to be."""

from collections.abc import Iterable, Sequence

from tabletop.engine.text import Text, text


def nearest_word(word: str, known: Iterable[str], likeness: int = 60) -> str | None:
    """The one most like `word`, if they are that alike, out of 100."""
    from rapidfuzz import fuzz, process

    best = process.extractOne(word, list(known), scorer=fuzz.ratio, score_cutoff=likeness)
    return None if best is None else best[0]


def with_suggestion(mistake: Text, typed: object, known: Sequence[str]) -> Text:
    """It suggests the only word that `typed` begins, or else the nearest, if any is near."""
    word = str(typed)[:40].lower()
    begun = [each for each in known if word and each.startswith(word)]
    near = begun[0] if len(begun) == 1 else nearest_word(word, known, likeness=65)
    return mistake if near is None else text("app.error.did-you-mean", mistake=mistake, near=near)
