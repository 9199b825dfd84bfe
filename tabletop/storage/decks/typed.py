"""Decks as text, a card a line, however people type them. `docs/decks.md` describes it."""

import csv
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from itertools import groupby, islice, takewhile
from typing import NamedTuple

from tabletop.engine.assets import read_asset
from tabletop.engine.text import harmless, squeezed, text
from tabletop.engine.translator import Translator
from tabletop.storage.decks.lookup import Lookup, Reading, Stray
from tabletop.storage.files import Unreadable

MOST_LINES = 5_000
_LONGEST_LINE = 400
_A_TYPO = 80
"""A line this like a card's name is a slip of the pen, and so neither a title nor a heading."""

_COUNT = r"(?P<count>\d+(?:[.,' ]\d{3})*)(?:[.,]0{1,2})?"
_SHAPES = [
    re.compile(shape, re.IGNORECASE)
    for shape in (
        rf"(?:[x×*] ?)?{_COUNT} (?P<name>.+)",
        rf"{_COUNT} ?[x×*:-] ?(?P<name>.+)",
        rf"(?P<name>.+?) ?[(\[] ?[x×]? ?{_COUNT} ?[x×]? ?[)\]]",
        rf"(?P<name>.+?) ?[x×*:=] ?{_COUNT}",
        rf"(?P<name>.+?) {_COUNT} ?[x×]?",
    )
]
_CELL_COUNT = re.compile(rf"[x×]? ?{_COUNT} ?[x×]?", re.IGNORECASE)
_ENDS = [re.compile(r"(?P<count>\d+),(?P<name>.+)"), re.compile(r"(?P<name>.+),(?P<count>\d+)")]
"""The count at either end of a row whose name has commas of its own, and no quotes."""
_TIMES = re.compile(r"(?<![^\W\d])[x×] ?\d|\d ?[x×]\b", re.IGNORECASE)
_NO_COLUMN = 1_000
"""Where the counts are in a sheet whose headings name none."""
_NOTE = re.compile(r"(?P<name>.+?) ?(?:\((?P<pack>[^()]*(?:\(\d+\))?)\)|\[(?P<code>[^\[\]]*)\])")
_COMMENT = re.compile(r"^\s*(#|//|--|;\s|sep=.$).*|\s(#|//).*")
_BULLET = re.compile(r"^[-*•·+] +")
_HEADING = re.compile(r".*:|\[.*\]|(==|\*\*|__).*")


@cache
def _words(kind: str) -> frozenset[str]:
    return frozenset(read_asset("app", "deck-words.toml")[kind].split())


class _Line(NamedTuple):
    number: int
    words: str
    cells: list[str]
    """Its cells, if it could be a row of a spreadsheet."""
    after_gap: bool


class _Found(NamedTuple):
    keys: tuple[str, ...]
    count_: int | None
    name: str
    outside: bool = False


def read_typed(typed: str, lookup: Lookup) -> Reading:
    reading, lines = Reading(lookup), list(_lines(typed, lookup))
    column, aside = None, False
    for index, line in enumerate(lines):
        label, colon, rest = line.words.partition(":")
        headers = [squeezed(cell) for cell in line.cells]
        found = _card(line, lookup, column)
        heads_counts = not _words("count").isdisjoint(headers)
        heads_names = len(headers) > 1 and not _words("name").isdisjoint(headers)
        if colon and squeezed(label) in _words("title") and not lookup.keys(line.words):
            reading.title = reading.title or rest.strip()
        elif squeezed(label).rstrip("0123456789") in _words("sideboard"):
            aside = True
            if found.keys:
                reading.doubt(line.words, line.number)
        elif found.keys and not aside and not _is_unclear(line, found, lookup, column):
            leader = lookup.listings[found.keys[0]].leader
            if not (leader and found.count_ is None and found.keys[0] in reading.cards):  # A title may name it too.
                reading.add(found.keys, 1 if found.count_ is None else found.count_, line.number)
        elif found.keys or (any(map(lookup.keys, line.cells)) and not heads_counts):
            reading.doubt(line.words, line.number)
        elif heads_counts or heads_names:
            column = next((place for place, word in enumerate(headers) if word in _words("count")), _NO_COLUMN)
        elif (colon and squeezed(label) in _words("aside")) or _is_heading(line, found, lookup):
            continue
        elif index == 0 and _is_title(line, found, lines[1:2], lookup):
            reading.title = line.words.strip(",; ")
        elif not _opens_a_list(line, found, islice(lines, index + 1, None), lookup):
            count = 1 if found.count_ is None else found.count_
            reading.miss(found.name, count, line.number, outside=found.outside)
    return reading


def _lines(typed: str, lookup: Lookup) -> Iterator[_Line]:
    gap, kept = True, 0
    for number, raw in enumerate(typed.split("\n"), 1):
        if not raw.strip():
            gap = True
            continue
        raw = raw[:_LONGEST_LINE]
        if not _is_named_with_a_hash(raw.strip(), lookup):
            raw = _COMMENT.sub("", raw)
        words = _BULLET.sub("", " ".join(harmless(raw).split()))
        if not any(map(str.isalnum, words)):
            gap |= bool(words)
            continue
        if (kept := kept + 1) > MOST_LINES:
            raise Unreadable(text("app.file.too-many-lines", most=MOST_LINES))
        delimiter = next((mark for mark in "\t;|," if mark in raw), None)
        row = [] if delimiter is None else next(csv.reader([raw], delimiter=delimiter, skipinitialspace=True))
        yield _Line(number, words, [" ".join(harmless(cell).split()) for cell in row], gap)
        gap = False


def _is_named_with_a_hash(line: str, lookup: Lookup) -> bool:
    before, hash, after = line.partition("#")
    return bool(squeezed(before) and hash and squeezed(after)) and any(
        _known(name, lookup) for _, name in _readings(line)
    )


def _number(digits: str) -> int:
    return int(re.sub(r"\D", "", digits))


def _readings(words: str) -> Iterator[tuple[int | None, str]]:
    """Each count and name that `words` might be, since a name can hold figures of its own."""
    yield None, words
    for shape in _SHAPES:
        if match := shape.fullmatch(words):
            yield _number(match["count"]), match["name"]


def _known(name: str, lookup: Lookup) -> _Found | None:
    """The card of that name, which may be followed by its set in brackets or its key in square ones."""
    if keys := lookup.keys(name):
        return _Found(keys, None, name)
    if (noted := _NOTE.fullmatch(name)) is None:
        return None
    by_name, note = lookup.keys(noted["name"]), noted["pack"] or noted["code"] or ""
    if noted["code"] and (keys := lookup.keys(note)) and (by_name or not noted["name"][0].isdigit()):
        return _Found(keys, None, name)
    if _CELL_COUNT.fullmatch(note):
        return None
    if noted["pack"] and lookup.box and squeezed(note) not in lookup.box:
        return _Found((), None, name, outside=True)
    return _Found(by_name, None, name) if by_name else None


def _row(cells: Sequence[str], lookup: Lookup, column: int | None) -> Iterator[tuple[int | None, str]]:
    """The readings of a spreadsheet's row: its count, with any one cell as the name or with all the others."""
    filled = [cell for cell in cells if cell]
    counting = cells[column : column + 1] if column is not None else filled
    counts = [match for cell in counting if not lookup.keys(cell) and (match := _CELL_COUNT.fullmatch(cell))]
    if not counts:  # Without one, only a lone cell is safe to read.
        yield from _readings(filled[0]) if len(filled) == 1 else ()
        return
    filled.remove(counts[0].string)
    whole = [", ".join(filled)] if filled else []
    yield from ((_number(counts[0]["count"]), name) for name in (*whole, *filled))


def _card(line: _Line, lookup: Lookup, column: int | None) -> _Found:
    """With no keys, it is the best guess at an unknown card's count and name."""
    row = list(_row(line.cells, lookup, column))
    unquoted = [(_number(ends["count"]), ends["name"]) for shape in _ENDS if (ends := shape.fullmatch(line.words))]
    typed = list(_readings(line.words))
    readings = [*typed, *row, *(unquoted if column is None else ()), *_readings(line.words.partition(":")[2].strip())]
    matches = [found._replace(count_=count) for count, name in readings if (found := _known(name, lookup)) is not None]
    if matches:
        return min(matches, key=lambda found: (found.outside, found.outside and found.count_ is None))
    count, name = next((reading for reading in (*row, *typed) if reading[0] is not None), (None, line.words))
    return _Found((), count, name.removeprefix("x "))


def _is_unclear(line: _Line, found: _Found, lookup: Lookup, column: int | None) -> bool:
    """A row with two cards; an empty cell under a heading for counts, which might be one copy or none; or a count
    before a label."""
    named = {keys for cell in line.cells if (keys := lookup.keys(cell))}
    if len(named) > 1 and found.keys in named:
        return True
    if found.count_ is not None or lookup.listings[found.keys[0]].leader:
        return False
    return (bool(named) and column is not None) or (found.name != line.words and line.words[0].isdigit())


def _has_count(line: _Line, found: _Found) -> bool:
    """A number at the end with no x may be part of a title."""
    return found.count_ is not None and (line.words[0].isdigit() or bool(_TIMES.search(line.words)))


def _is_heading(line: _Line, found: _Found, lookup: Lookup) -> bool:
    word = squeezed(found.name).rstrip("0123456789")
    forms = {word, word.removesuffix("s"), word.removesuffix("es"), word.replace("ies", "y")}
    marked = _HEADING.fullmatch(line.words) and not _has_count(line, found)
    return bool(marked or forms & (lookup.groups | _words("heading") | _words("aside")))


def _is_title(line: _Line, found: _Found, following: Sequence[_Line], lookup: Lookup) -> bool:
    uncounted = found.count_ is None or (not _has_count(line, found) and any(other.after_gap for other in following))
    return uncounted and bool(following) and lookup.nearest(found.name)[1] < _A_TYPO


def _opens_a_list(line: _Line, found: _Found, following: Iterable[_Line], lookup: Lookup) -> bool:
    """A heading of the player's own: a gap above it, counted cards right below, and no count but their sum."""
    if not line.after_gap or lookup.nearest(found.name)[1] >= _A_TYPO:
        return False
    below = [_card(other, lookup, None) for other in takewhile(lambda other: not other.after_gap, following)]
    if not below or not below[0].keys or below[0].count_ is None:
        return False
    total = sum(card.count_ or 0 for card in below)
    return found.count_ is None or line.words.endswith(f"({total})")


def write_typed(
    title: str, cards: Mapping[str, int], strays: Sequence[Stray], lookup: Lookup, say: Translator, *, keyed: bool
) -> str:
    """With `keyed`, every line has its card's key; otherwise only those whose name is not enough."""
    lines = [say("app.deck.title-line", name=title)]
    held = [(card, say(card.kind)) for key, card in lookup.listings.items() if cards.get(key)]
    kinds = list(dict.fromkeys(kind for _, kind in sorted(held, key=lambda pair: not pair[0].leader)))
    for kind, group in groupby(sorted(held, key=lambda pair: kinds.index(pair[1])), key=lambda pair: pair[1]):
        lines += ["", f"# {kind[:1].upper()}{kind[1:]}"]
        for card, _ in group:
            name = say(card.name)
            key = f" [{card.key}]" if keyed or lookup.keys(name) != (card.key,) else ""
            lines.append(f"{cards[card.key]} {name}{key}")
    lines += [""] * bool(strays) + [
        stray.words if stray.unclear else f"{stray.count_} {stray.words}" for stray in strays
    ]
    return "\n".join(lines) + "\n"
