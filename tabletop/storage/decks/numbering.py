"""Which of a line's numbers is its count. One line cannot tell a row's number from a count, but a whole list can."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from tabletop.engine.text import folded, squeezed
from tabletop.storage.decks.lines import Line, as_count, readings, words_for
from tabletop.storage.decks.lookup import Lookup

_NO_COLUMN = 1_000
"""Where the counts are in a sheet whose headings name none."""
_NO_CHANCE = 6
"""So many counts in a deck are never all different, still less in order."""
_LISTED = re.compile(r"(\d{1,4})(?:\.-|\.?[º°]\.?|\.(?!\d)|\)) ?")
_THOUSANDS = re.compile(r"\d+(,\d{3})+x? ")
_LEADING = re.compile(r"(\d{1,4})(?: ?[-:])? ")


def without_numbering(lines: Sequence[Line], lookup: Lookup) -> Iterator[Line]:
    """The lines without the numbers of a list's items or a sheet's rows, and with each row's count picked out."""
    lines = _without_leading_numbers(_without_list_marks(lines, lookup), lookup)
    starts = [index for index, line in enumerate(lines) if _is_heading_row(line, lookup)]
    yield from _unheaded(lines[: starts[0]] if starts else lines, lookup)
    for start, end in pairwise([*starts, len(lines)]):
        yield lines[start]._replace(heads=True)
        yield from _headed(lines[start].cells, lines[start + 1 : end], lookup)


def _are_in_order(numbers: Sequence[int]) -> bool:
    """Each section of a list may start again."""
    return all(second in (first + 1, 1) for first, second in pairwise(numbers))


def _are_row_numbers(numbers: Sequence[int], *, alone: bool) -> bool | None:
    """None if they may as well be counts. They are `alone` if their rows have no other number to be the count."""
    differ = len(set(numbers)) == len(numbers)
    run = max(numbers) - min(numbers) + 1 if differ or _are_in_order(numbers) else 0
    unbroken = 0 < run <= len(numbers)
    if alone:
        return unbroken and run >= _NO_CHANCE
    if (differ and len(numbers) >= _NO_CHANCE) or (_are_in_order(numbers) and run >= (3 if differ else 4)):
        return True
    return None if differ or run > 2 else False


# Lists


def _after(mark: re.Match[str], line: Line) -> Line:
    cells = [cell.removeprefix(mark[0].strip()).strip() for cell in line.cells[:1]] + line.cells[1:]
    return line._replace(words=line.words[mark.end() :], cells=cells)


def _is_counted(words: str, lookup: Lookup) -> bool:
    return not lookup.keys(words) and any(count is not None for count, _ in readings(words))


def _marks(shape: re.Pattern[str], lines: Sequence[Line], lookup: Lookup) -> dict[int, re.Match[str]]:
    """By line number."""
    marks = ((line, mark) for line in lines if (mark := shape.match(line.words)) and line.words[mark.end() :])
    return {line.number: mark for line, mark in marks if not lookup.keys(line.words)}


def _without_list_marks(lines: Sequence[Line], lookup: Lookup) -> list[Line]:
    """`2. Dry Shave` is one copy only among numbers that are in order."""
    marks = _marks(_LISTED, lines, lookup)
    numbers = [int(mark[1]) for mark in marks.values()]
    ordered = numbers[:1] == [1] and _are_in_order(numbers)

    def unmarked(line: Line) -> Line:
        bare = _after(marks[line.number], line)
        counted = _is_counted(bare.words, lookup) or any(map(as_count, bare.cells))
        return bare if ordered or counted else bare._replace(doubt="row-number")

    return [unmarked(line) if line.number in marks else line for line in lines]


def _without_leading_numbers(lines: Sequence[Line], lookup: Lookup) -> Sequence[Line]:
    """`1 Dry Shave x2`, `2 Mime x3`, and so on."""
    marks = _marks(_LEADING, [line for line in lines if not _numbers(line, lookup)], lookup)
    rests = {number: mark.string[mark.end() :] for number, mark in marks.items()}
    cards = [number for number, rest in rests.items() if any(lookup.keys(name) for _, name in readings(rest))]
    numbers = [int(marks[number][1]) for number in cards if not rests[number].lower().startswith(("x ", "× "))]
    alone = not any(_is_counted(rests[number], lookup) for number in cards)
    if not numbers[1:] or not (_are_row_numbers(numbers, alone=alone) or (not alone and numbers == [1, 2])):
        return lines
    return [_after(marks[line.number], line) if line.number in marks else line for line in lines]


# Spreadsheets


def _numbers(line: Line, lookup: Lookup) -> dict[int, int]:
    """By column. The commas of `1,000x Mime` are none of a spreadsheet's."""
    if _THOUSANDS.match(line.words):
        return {}
    counts = ((place, as_count(cell)) for place, cell in enumerate(line.cells))
    return {place: count for place, count in counts if count is not None and not lookup.keys(line.cells[place])}


def _is_a_total(line: Line) -> bool:
    return any(squeezed(cell) in words_for("aside") for cell in line.cells[:2])


def _is_heading_row(line: Line, lookup: Lookup) -> bool:
    headings = set(map(squeezed, line.cells))
    if not line.cells[1:] or headings.isdisjoint(words_for("name") | words_for("count")) or _numbers(line, lookup):
        return False
    if headings & words_for("name") and headings & words_for("count"):
        return True
    return not any(map(lookup.keys, [*line.cells, *(name for _, name in readings(line.words))]))


def _blanked(line: Line, place: int) -> Line:
    cells = [*line.cells[:place], "", *line.cells[place + 1 :]]
    return line._replace(cells=cells, words=" ".join(filter(None, cells)))


def _unheaded(lines: Sequence[Line], lookup: Lookup) -> Sequence[Line]:
    """The count is a row's first number, once those that number the rows are gone."""
    for _ in range(3):
        rows = {line.number: found for line in lines if (found := _numbers(line, lookup)) and not _is_a_total(line)}
        if not rows:
            break
        firsts = [next(iter(numbers.values())) for numbers in rows.values()]
        verdict = _are_row_numbers(firsts, alone=all(len(numbers) == 1 for numbers in rows.values()))
        if verdict is None:
            unclear = {number for number, numbers in rows.items() if len(set(numbers.values())) > 1}
            return [line._replace(doubt="row-number") if line.number in unclear else line for line in lines]
        if not verdict:
            break
        lines = [_blanked(line, min(rows[line.number])) if line.number in rows else line for line in lines]
    return lines


def _columns(headings: Sequence[str], kind: str) -> list[int]:
    """Those headed by a word of that kind, or else by several words among which is one."""
    known = words_for(kind)
    exact = [place for place, cell in enumerate(headings) if squeezed(cell) in known or (kind, cell) == ("number", "#")]
    return exact or [place for place, cell in enumerate(headings) if known & set(re.findall(r"\w\w+", folded(cell)))]


def _headed(headings: Sequence[str], lines: Sequence[Line], lookup: Lookup) -> list[Line]:
    names = [place for place, cell in enumerate(headings) if squeezed(cell) in words_for("name")]
    if counts := _columns(headings, "count"):
        return [_as_name_and_count(line, names, counts[0], lookup) for line in lines]
    rows = [found for line in lines if (found := _numbers(line, lookup)) and not _is_a_total(line)]
    filled = {place for numbers in rows for place in numbers}
    numbering = set(_columns(headings, "row"))
    for place in sorted(filled.intersection(_columns(headings, "number")) - numbering):
        numbers, alone = [row[place] for row in rows if place in row], filled - numbering == {place}
        verdict = _are_row_numbers(numbers, alone=alone)
        if verdict is None or (not verdict and _may_be_row_numbers(numbers)):
            return [line._replace(doubt="row-number") if _numbers(line, lookup) else line for line in lines]
        if not verdict:
            return [_as_name_and_count(line, names, place, lookup) for line in lines]
        numbering.add(place)
    one_each = bool(filled) and filled <= numbering
    return [_as_name_and_count(line, names, None if one_each else _NO_COLUMN, lookup) for line in lines]


def _may_be_row_numbers(numbers: Sequence[int]) -> bool:
    """Under a heading such as `#` or `Number`, it takes less to raise a doubt."""
    if len(set(numbers)) < len(numbers):
        return False
    return len(numbers) >= _NO_CHANCE or (len(numbers) > 1 and list(numbers) == sorted(numbers))


def _as_name_and_count(line: Line, names: Sequence[int], count: int | None, lookup: Lookup) -> Line:
    """A row without its other cells, which may well hold a card's name. With no `count` column, it is one copy."""
    cells = line.cells
    name = cells[names[0]] if len(names) == 1 and names[0] < len(cells) else ""
    if not (keys := lookup.keys(name)):
        for place in _numbers(line, lookup) if count is None else ():
            line = _blanked(line, place)
        return line._replace(column=count)
    packs = [cell for cell in cells if cell != name and lookup.is_pack(cell) and lookup.within(cell, keys)]
    name = f"{name} ({packs[0]})" if packs else name
    return line._replace(words=name, cells=[name, *(["1"] if count is None else cells[count : count + 1])], column=1)
