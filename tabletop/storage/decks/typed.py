"""Decks as text, a card a line, however people type them. `docs/decks.md` describes it."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import groupby, islice, takewhile
from typing import NamedTuple

from tabletop.engine.decks import Deck
from tabletop.engine.text import folded, squeezed
from tabletop.engine.translator import Translator
from tabletop.storage.decks.lines import DOUBTFUL, Line, as_count, readings, split_lines, words_for
from tabletop.storage.decks.lookup import Keys, Lookup
from tabletop.storage.decks.numbering import without_numbering
from tabletop.storage.decks.reading import Reading, Stray
from tabletop.storage.files import Unreadable

STAMP = "# tabletop-deck 1\n"
"""It opens a deck that we stored, in which every card has its key."""
_A_TYPO = 80
"""A line this like a card's name is a slip of the pen, and so neither a title nor a heading."""
_YEARS = range(1900, 2200)

_ENDS = [re.compile(r"(?P<count>\d+),(?P<name>.+)"), re.compile(r"(?P<name>.+),(?P<count>\d+)")]
"""The count at either end of a row whose name has commas of its own, and no quotes."""
_TIMES = re.compile(r"(?<![^\W\d])[x×] ?\d|\d ?[x×]\b", re.IGNORECASE)
_NOTE = re.compile(r"(?P<name>.+?) ?(?:\((?P<pack>[^()]*?)(?: ?\(\d+\))?\)|\[(?P<code>[^\[\]]*)\])")
_CODE = re.compile(r"\d{5}[a-z]?|[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}", re.IGNORECASE)
_HEADING = re.compile(r".*:|\[.*\]|(==|\*\*|__).*")
_DOWNLOAD = re.compile(r"\s*(?:(?P<title>.+)\n\s*)?(?P<hero>\S.*)\n\s*Packs ?:.*", re.IGNORECASE)
"""How MarvelCDB's text opens."""


class _Found(NamedTuple):
    keys: Keys
    count_: int | None
    name: str
    outside: bool = False


def read_typed(typed: str, lookup: Lookup) -> Reading:
    reading, stored = Reading(lookup), typed.startswith(STAMP)
    opening = _read_download_opening(typed, reading) if lookup.catalogue is not None and not stored else 0
    lines = [line for line in split_lines(typed, lookup) if line.number > opening]
    lines = lines if stored else list(without_numbering(lines, lookup))
    cards = [_card(line, lookup, stored=stored) for line in lines]
    first = next((index for index, line in enumerate(lines) if line.heads or cards[index].keys), 0)
    preamble = first if lines and lines[first].heads else 0
    aside = False
    for index, (line, found) in enumerate(zip(lines, cards, strict=True)):
        label, colon, rest = line.words.partition(":")
        below = islice(zip(lines, cards, strict=True), index + 1, None)
        if line.heads:
            continue
        if line.words.startswith(DOUBTFUL):
            reading.doubt(line.typed, line.number)
        elif colon and squeezed(label) in words_for("title") and not lookup.keys(line.words):
            reading.title = reading.title or rest.strip()
        elif squeezed(label).rstrip("0123456789") in words_for("sideboard"):
            aside = True
            if found.keys:
                reading.doubt(line.typed, line.number)
        elif index == 0 and not opening and _is_title(line, found, list(below), lookup):
            reading.title = " ".join(filter(None, line.cells)) if "" in line.cells else line.typed
        elif line.doubt and found.keys:
            reading.doubt(line.typed, line.number, line.doubt)
        elif found.keys[1:] and found.keys[0] in lookup.own:
            reading.doubt(line.typed, line.number, "namesakes")
        elif found.keys and not aside and not _is_unclear(line, found, lookup):
            others = tuple(key for key in found.keys if not (opening and lookup.is_leader(key)))
            reading.add(others or found.keys, found.count_, line.number)
        elif found.keys or any(map(lookup.keys, line.cells)):
            reading.doubt(line.typed, line.number)
        elif _is_no_card(line, found, lookup, above_a_sheet=index < preamble):
            continue
        elif not _opens_a_list(line, found, below, lookup):
            count = 1 if found.count_ is None else found.count_
            reading.miss(found.name, count, line.number, outside=found.outside)
    return reading


def keys_stored(typed: str) -> set[str] | None:
    """None unless it is a deck that we stored, in which every line still has its key."""
    if not typed.startswith(STAMP):
        return None
    lines = [line for line in typed.split("\n")[2:] if line[:1] not in ("", "#")]
    keys = [line[:-1].rpartition(" [")[2] for line in lines if line.endswith("]")]
    return set(keys) if len(keys) == len(lines) else None


def _read_download_opening(typed: str, reading: Reading) -> int:
    """Takes the title and the hero, whatever other cards have their names. Gives how many lines that was, or 0."""
    top = "\n".join(line[:200].strip() for line in typed.split("\n", 12)[:12])
    if (download := _DOWNLOAD.match(top)) is None:
        return 0
    lookup, named = reading.lookup, _known(download["hero"], reading.lookup)
    heroes = () if named is None else tuple(filter(lookup.is_leader, named.keys))
    line = top.count("\n", 0, download.start("hero")) + 1
    if heroes:
        reading.add(heroes, 1, line)
    elif download["title"] and not re.search(r"^\d|:", download["hero"]):
        reading.miss(download["hero"], 1, line, outside=True)
    else:
        return 0
    reading.title = re.sub(r"^(Deck|Mazo): ", "", download["title"] or "")
    return download[0].count("\n") + 1


def _known(name: str, lookup: Lookup, *, stored: bool = False) -> _Found | None:
    """The card of that name, which may be followed by its pack in brackets or its key in square ones."""
    noted = _NOTE.fullmatch(name) if name.endswith((")", "]")) else None
    if not (stored and noted) and (keys := lookup.keys(name)):
        return _Found(keys, None, name)
    if noted is None:
        return _Found((), None, name, outside=True) if lookup.catalogue and _CODE.fullmatch(name) else None
    by_name, note = lookup.keys(noted["name"]), noted["pack"] or noted["code"] or ""
    if noted["code"] and (keys := lookup.by_code(note)):
        is_counted = not by_name and (noted["name"][0].isdigit() or _TIMES.search(noted["name"]))
        return None if is_counted else _Found(keys, None, name)
    if noted["code"] and lookup.catalogue and _CODE.fullmatch(note):
        return _Found((), None, name, outside=True)
    if as_count(note) is not None:
        return None
    if keys := lookup.within(note, by_name):
        return _Found(keys, None, name)
    if noted["pack"] and lookup.catalogue:
        is_newer = not (lookup.is_pack(note) or lookup.is_group(note))
        return _Found((), None, name, outside=True) if is_newer else None
    if stored and noted["code"] and not all(key in lookup.own for key in by_name):
        return None  # The player's card has gone, and ours of that name is another.
    return _Found(by_name, None, name) if by_name else None


def _row(line: Line, lookup: Lookup) -> Iterator[tuple[int | None, str]]:
    """The readings of a spreadsheet's row: its count, with any one cell as the name or with all the others."""
    filled = [cell for cell in line.cells if cell]
    counting = filled if line.column is None else line.cells[line.column : line.column + 1]
    counts = [cell for cell in counting if as_count(cell) is not None and not lookup.keys(cell)]
    if not counts:  # Without one, only a lone cell is safe to read.
        yield from readings(filled[0]) if len(filled) == 1 else ()
        return
    filled.remove(counts[0])
    worded = [cell for cell in filled if as_count(cell) is None]
    whole = [", ".join(worded)] if worded else []
    yield from ((as_count(counts[0]), name) for name in (*whole, *filled))


def _card(line: Line, lookup: Lookup, *, stored: bool) -> _Found:
    """With no keys, it is the best guess at an unknown card's count and name."""
    label, _, labelled = line.words.partition(":")
    row, typed = list(_row(line, lookup)), list(readings(line.words))
    unquoted = [(int(ends["count"]), ends["name"]) for shape in _ENDS if (ends := shape.fullmatch(line.words))]
    if line.column is not None and any(as_count(cell) is not None for cell in line.cells):
        options = row
    else:
        options = [typed[0], *row, *typed[1:], *unquoted, *readings(labelled.strip())]
    known = ((count, _known(name, lookup, stored=stored)) for count, name in options)
    if matches := [found._replace(count_=count) for count, found in known if found is not None]:
        best = min(matches, key=lambda found: (found.outside, found.outside and found.count_ is None))
        return best._replace(keys=lookup.within(label, best.keys) or best.keys) if best.name in labelled else best
    counted = (reading for reading in (*row, *typed) if reading[0] is not None and reading[0] not in _YEARS)
    count, name = next(counted, (None, line.words))
    return _Found((), count, name.removeprefix("x "))


def _is_unclear(line: Line, found: _Found, lookup: Lookup) -> bool:
    """A row with two cards; an empty cell under a heading for counts, which might be one copy or none; or a count
    before a label."""
    named = {keys for cell in line.cells if (keys := lookup.keys(cell))}
    if len(named) > 1 and found.keys in named:
        return True
    if found.count_ is not None or lookup.is_leader(found.keys[0]):
        return False
    in_a_cell = line.column is not None and found.name in line.cells
    return in_a_cell or (found.name != line.words and line.words[0].isdigit())


def _has_count(line: Line, found: _Found) -> bool:
    """A number at the end with no x may be part of a title."""
    return found.count_ is not None and (line.words[0].isdigit() or bool(_TIMES.search(line.words)))


def _is_a_typo(found: _Found, lookup: Lookup) -> bool:
    return lookup.nearest(found.name)[1] >= _A_TYPO


def _is_heading(line: Line, found: _Found, lookup: Lookup) -> bool:
    word = squeezed(found.name).rstrip("0123456789")
    forms = {word, word.removesuffix("s"), word.removesuffix("es"), word.replace("ies", "y")}
    marked = _HEADING.fullmatch(line.words) and not _has_count(line, found)
    return bool(marked or any(map(lookup.is_group, forms)) or forms & (words_for("heading") | words_for("aside")))


def _is_no_card(line: Line, found: _Found, lookup: Lookup, *, above_a_sheet: bool = False) -> bool:
    """A heading, a remark such as "Author: me", or whatever stands above a spreadsheet's headings."""
    label, colon, _ = line.words.partition(":")
    if (colon and squeezed(label) in words_for("aside")) or _is_heading(line, found, lookup):
        return True
    return above_a_sheet and not _TIMES.search(line.words) and not _is_a_typo(found, lookup)


def _is_title(line: Line, found: _Found, below: Sequence[tuple[Line, _Found]], lookup: Lookup) -> bool:
    if not below or found.outside or line.doubt:
        return False
    gaps = [other.after_gap for other, _ in below]
    if found.keys:
        return found.count_ is None and gaps[0] and _names_the_deck(found.keys, [card for _, card in below], lookup)
    if _is_no_card(line, found, lookup) or any(map(lookup.keys, line.cells)) or _is_a_typo(found, lookup):
        return False
    if not _has_count(line, found):
        return found.count_ is None or gaps[0] or below[0][0].heads or _speaks_of_a_deck(line)
    set_apart = (gaps[0] and not all(gaps)) or below[0][0].heads
    return not _TIMES.search(line.words) and (set_apart or _speaks_of_a_deck(line))


def _speaks_of_a_deck(line: Line) -> bool:
    return not words_for("in-title").isdisjoint(re.findall(r"\w+", folded(line.words)))


def _names_the_deck(keys: Keys, below: Sequence[_Found], lookup: Lookup) -> bool:
    """A deck is often named after a card, which then has a line of its own if it is in the deck."""
    again = [card for card in below if card.keys == keys]
    if any(map(lookup.is_leader, keys)):
        return any(card.count_ is None or all(map(lookup.is_leader, keys)) for card in again)
    return keys[0] not in lookup.listings or any(card.count_ is not None for card in again)


def _opens_a_list(line: Line, found: _Found, following: Iterable[tuple[Line, _Found]], lookup: Lookup) -> bool:
    """A heading of the player's own: a gap above it, counted cards right below, and no count but their sum."""
    if not line.after_gap or found.outside or _is_a_typo(found, lookup):
        return False
    below = [card for _, card in takewhile(lambda pair: not pair[0].after_gap, following)]
    if not below or not below[0].keys or below[0].count_ is None:
        return False
    total = sum(card.count_ or 0 for card in below)
    return found.count_ is None or line.words.endswith(f"({total})")


def write_typed(deck: Deck, strays: Sequence[Stray], lookup: Lookup, say: Translator, *, keyed: bool) -> str:
    """With `keyed`, every line has its card's key; otherwise only those whose name is not enough."""
    lines, copies = [say("app.deck.title-line", name=deck.name)], {**deck.cards, **deck.lacking}
    held = [(card, say(card.kind)) for key, card in lookup.cards.items() if copies.get(key)]
    kinds = list(dict.fromkeys(kind for _, kind in sorted(held, key=lambda pair: not pair[0].leader)))
    for kind, group in groupby(sorted(held, key=lambda pair: kinds.index(pair[1])), key=lambda pair: pair[1]):
        lines += ["", f"# {kind[:1].upper()}{kind[1:]}"]
        for card, _ in group:
            name = say(card.name)
            key = f" [{card.key}]" if keyed or card.key in deck.lacking or lookup.keys(name) != (card.key,) else ""
            lines.append(f"{copies[card.key]} {name}{key}")
    lines += [""] * bool(strays)
    lines += (_stray_line(stray, lookup) for stray in strays)
    return "\n".join(lines) + "\n"


def _stray_line(stray: Stray, lookup: Lookup) -> str:
    """An unknown card is written so that it is read once it is known, unless it would then read as something else."""
    if stray.doubt:
        return DOUBTFUL + stray.words
    line = f"{stray.count_} {stray.words}"
    with suppress(Unreadable):
        again = read_typed(f"{STAMP}Deck: a\n\n{line}", lookup)
        if [(other.count_, other.words) for other in again.strays] == [(stray.count_, stray.words)]:
            return line
    return DOUBTFUL + line
