"""A typed deck's lines, without their comments and bullets, and the ways in which one line gives a count."""

import csv
import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from tabletop.engine.assets import read_asset
from tabletop.engine.text import harmless, squeezed, text
from tabletop.storage.decks.lookup import Lookup
from tabletop.storage.decks.reading import Doubt
from tabletop.storage.files import Unreadable

MOST_LINES = 5_000
DOUBTFUL = "? "
"""It opens a line that could not be read, so that storing a deck never settles a doubt."""
_LONGEST_LINE, _MOST_CELLS = 400, 40

_COUNT = r"(?P<count>(?<!\d)\d++(?:[.,' ]\d{3}){0,3})(?:[.,]0{1,2})?"
_SHAPES = [
    re.compile(shape, re.IGNORECASE)
    for shape in (
        r"(?:[x×*] ?)?(?P<count>\d{1,3}) (?P<name>\d{3} .+)",
        rf"(?:[x×*] ?)?{_COUNT} (?P<name>.+)",
        rf"{_COUNT} ?[x×*:-] ?(?P<name>.+)",
        rf"(?P<name>.+?) ?[(\[] ?[x×]? ?{_COUNT} ?[x×]? ?[)\]]",
        rf"(?P<name>.+?) ?[x×*:=] ?{_COUNT}",
        rf"(?P<name>.+?) {_COUNT} ?[x×]?",
    )
]
_CELL_COUNT = re.compile(rf"[x×]? ?{_COUNT} ?[x×]?", re.IGNORECASE)
_COMMENT = re.compile(r"^\s*(#(?![A-Z¡¿/0]++[!?]?[,;\t])|//|--|;\s|sep=.$|```).*|\s(#|//).*")
"""A spreadsheet's `#N/A` is no comment."""
_CELL_OF_LINES = re.compile(r'(?<=[,;\t])"(?:[^"]|""){1,400}+"(?=[,;\t\n]|$)')
_BULLET = re.compile(r"^ *(?:(?:[-*+–—>] +|[•·◦▪‣] *))?(?:\[[ xX✓✔]?\] *|[☐☑☒✓✔✅]\ufe0f? *)?")
_TRIMMINGS = re.compile(r"^\d+[.)] (\d+ ?x? )?| ?[(\[][^(\[]*[)\]]$")
"""A list's mark before a name, and a pack or a key after it."""


class Line(NamedTuple):
    number: int
    typed: str
    """As it is quoted in a message."""
    words: str
    cells: list[str]
    """Its cells, if it could be a row of a spreadsheet."""
    after_gap: bool
    heads: bool = False
    """It is a spreadsheet's row of headings."""
    column: int | None = None
    """Which cell has the count, under such a row."""
    doubt: Doubt | None = None


@cache
def words_for(kind: str) -> frozenset[str]:
    return frozenset(read_asset("app", "deck-words.toml")[kind].split())


def split_lines(typed: str, lookup: Lookup) -> Iterator[Line]:
    gap, kept, following = True, 0, 1
    for raw in _CELL_OF_LINES.sub(lambda cell: cell[0].replace("\n", "\r"), typed).split("\n"):
        number, following = following, following + 1 + raw.count("\r")
        if not raw.strip():
            gap = True
            continue
        raw = raw[:_LONGEST_LINE].replace("\r", " ")
        raw = _without_comment(raw, lookup)
        raw = _BULLET.sub("", raw, count=1)
        words = _tidy(raw)
        if not any(map(str.isalnum, words)):
            gap |= bool(words)
            continue
        if (kept := kept + 1) > MOST_LINES:
            raise Unreadable(text("app.file.too-many-lines", most=MOST_LINES))
        yield Line(number, words.removeprefix(DOUBTFUL), words, _cells(raw), gap)
        gap = False


def _tidy(raw: str) -> str:
    return " ".join(harmless(raw).split())


def _cells(raw: str) -> list[str]:
    delimiter = next((mark for mark in "\t;|," if mark in raw), None)
    row = [] if delimiter is None else next(csv.reader([raw], delimiter=delimiter, skipinitialspace=True))
    return list(map(_tidy, row[:_MOST_CELLS]))


def _without_comment(raw: str, lookup: Lookup) -> str:
    if raw.startswith(DOUBTFUL) or (comment := _COMMENT.search(raw)) is None or _has_a_hash_for_a_heading(raw):
        return raw
    second = _COMMENT.search(raw, comment.start() + 2)
    forms = [raw] if second is None else [raw, raw[: second.start()]]
    return next((form for form in forms if _is_named_with_a_hash(form, lookup)), raw[: comment.start()])


def _is_named_with_a_hash(raw: str, lookup: Lookup) -> bool:
    """As "Safe House #29" is. Or with two slashes."""
    before, *after = re.split("#|//", raw, maxsplit=1)
    if not (after and squeezed(before) and squeezed(after[0])):
        return False
    names = [*_cells(raw), *(name for _, name in readings(_tidy(_BULLET.sub("", raw, count=1))))]
    return any(lookup.keys(form) for name in names for form in (name, _TRIMMINGS.sub("", name)))


def _has_a_hash_for_a_heading(raw: str) -> bool:
    cells = _cells(raw) if any(map(str.isalpha, raw)) else []
    has_hash = any(cell == "#" or cell.endswith(" #") for cell in cells)
    return has_hash and not (words_for("name") | words_for("count")).isdisjoint(map(squeezed, cells))


def whole_number(cell: str) -> int | None:
    """In any of a spreadsheet's formats: `2`, `2,00` or `2.00E+00`."""
    if not re.fullmatch(r"\d{1,9}([.,]\d{1,2}|([.,]\d{1,15})?[eE]\+?0?\d)?", cell):
        return None
    number = float(cell.replace(",", "."))
    return int(number) if number.is_integer() else None


def as_count(cell: str) -> int | None:
    match = _CELL_COUNT.fullmatch(cell)
    return whole_number(cell) if match is None else _number(match["count"])


def _number(digits: str) -> int:
    return int(re.sub(r"\D", "", digits))


def readings(words: str) -> Iterator[tuple[int | None, str]]:
    """Each count and name that `words` might be, since a name can hold figures of its own."""
    yield None, words
    for shape in _SHAPES:
        if match := shape.fullmatch(words):
            yield _number(match["count"]), match["name"]
