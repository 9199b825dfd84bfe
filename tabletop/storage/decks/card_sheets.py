"""Players' own cards as a spreadsheet: CSV, with a row for each card. It is read into the tables of a card file."""

import csv
import io
import json
import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import count, islice
from typing import Any, NamedTuple, get_args, get_origin
from unicodedata import normalize

from tabletop.engine.assets import read_asset
from tabletop.engine.decks import PrintedCard, Wording
from tabletop.engine.spelling import nearest_word
from tabletop.engine.text import Text, folded, squeezed, text
from tabletop.engine.translator import LANGUAGES
from tabletop.storage.decks.lines import whole_number
from tabletop.storage.files import Unreadable
from tabletop.storage.typed_toml import parse_toml

MOST_CARDS = 1_000
_MOST_COLUMNS = 200
_LONGEST_CELL, _MOST_MARKS = 4_000, 200
_TITLE_ROWS = 20
"""How many rows may come before the headings."""
_A_TYPO = 80
_EMPTY = ("", "-", "–", "—")
_TOKEN = re.compile(r"""["“”](?P<quoted>[^"“”]*+)["“”]|(?P<mark>[=,;\n{}\[\]])|(?P<bare>[^=,;\n{}\[\]"“”]++|.)""")


class _Column(NamedTuple):
    field: str
    lang: str


@dataclass
class Sheet:
    tables: dict[str, dict[str, Any]] = field(default_factory=dict)
    rows: dict[str, int] = field(default_factory=dict)
    """Each card's row, by its key."""
    headings: dict[str, str] = field(default_factory=dict)
    """By field, as they were typed."""
    problems: list[tuple[int, str, Text]] = field(default_factory=list)
    """Each with its row, and its field or heading."""
    left_out: list[str] = field(default_factory=list)
    """The headings that are no field."""

    def mistakes(self, faults: Iterable[tuple[str, str, Text]]) -> list[Text]:
        """Its own problems and the `faults` of its cards, each a key, a field and a cause, in the order of the rows."""
        placed = [*self.problems, *((self.rows[key], path, cause) for key, path, cause in faults)]
        return [self._placed(*problem) for problem in sorted(placed, key=lambda problem: problem[0])]

    def _placed(self, row: int, path: str, cause: Text) -> Text:
        """`path` is a field, perhaps with the steps into it."""
        cause = text("app.sheet.number") if cause.id == "app.cards.number" else cause
        first = re.split(r"[.\[]", path)[0]
        column = self.headings.get(first, first) + path.removeprefix(first)
        return text("app.sheet.in-cell" if path else "app.sheet.in-row", row=row, column=column, cause=cause)


@cache
def _words(table: str) -> dict[str, list[str]]:
    return {key: words.split() for key, words in read_asset("app", "card-columns.toml")[table].items()}


@cache
def _columns(model: type[PrintedCard]) -> dict[str, _Column]:
    """By every heading that is understood."""
    fields = {"key", "gender", *model.model_fields}
    named = [(word, name, lang) for lang in LANGUAGES for name, words in _words(lang).items() for word in words]
    columns = {word: _Column(name, lang) for word, name, lang in named if name in fields}
    worded = {word: column.field for word, column in columns.items() if _is_worded(model, column.field)}
    for lang, suffixes in _words("languages").items():
        for word, name in worded.items():
            forms = (form for suffix in suffixes for form in (word + suffix, suffix + word))
            columns |= dict.fromkeys(forms, _Column(name, lang))
    return columns


def field_called(heading: str, model: type[PrintedCard]) -> str | None:
    """In either language, and in any case."""
    word = squeezed(heading[:100])
    return next((name for lang in LANGUAGES for name in model.model_fields if word in _words(lang).get(name, ())), None)


def _column(heading: str, model: type[PrintedCard]) -> _Column | None:
    """A number after a heading tells several columns of one list apart."""
    return _columns(model).get(squeezed(heading[:100]).rstrip("0123456789"))


def _annotation(model: type[PrintedCard], name: str) -> Any:
    return model.model_fields[name].annotation if name in model.model_fields else str


def _is_worded(model: type[PrintedCard], name: str) -> bool:
    return Wording in (annotation := _annotation(model, name), *get_args(annotation))


def _rows(typed: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    """Numbered as a spreadsheet shows them."""
    number = 0
    try:
        reader = csv.reader(io.StringIO(typed), delimiter=delimiter, skipinitialspace=True, strict=True)
        for number, cells in enumerate(reader, 1):
            if any(cells):
                yield number, [cell.strip() for cell in cells]
    except csv.Error:
        raise Unreadable(text("app.sheet.quotes", row=number + 1)) from None


def find_headings(typed: str, model: type[PrintedCard]) -> tuple[int, str] | None:
    """The row of headings, and the delimiter: those which give the most fields, a name among them."""
    best: tuple[int, tuple[int, str] | None] = (0, None)
    top = "\n".join(line[:_LONGEST_CELL] for line in typed.split("\n", _TITLE_ROWS)[:_TITLE_ROWS])
    for delimiter in ",;\t|":
        for number, cells in enumerate(csv.reader(io.StringIO(top), delimiter=delimiter, skipinitialspace=True), 1):
            fields = {column.field for cell in cells if (column := _column(cell, model))}
            if "name" in fields and len(fields) > best[0]:
                best = len(fields), (number, delimiter)
    return best[1]


def read_sheet(typed: str, model: type[PrintedCard], built_in: Collection[str]) -> Sheet:
    """A card with no key gets one from its name, and never one that is `built_in`."""
    if (found := find_headings(typed, model)) is None:
        raise Unreadable(text("app.sheet.no-headings"))
    typed = re.sub(r'(?m)(?<=") ++$|^```.*', "", typed)
    rows = ((number, cells) for number, cells in _rows(typed, found[1]) if number >= found[0] and _is_a_card(cells))
    sheet, (top, headings) = Sheet(), next(rows, (0, []))
    if len(headings) > _MOST_COLUMNS:
        raise Unreadable(text("app.sheet.too-wide", most=_MOST_COLUMNS))
    columns = _read_headings(sheet, top, headings, model)
    width = max((place + 1 for place, heading in enumerate(headings) if heading), default=0)
    cards = list(islice((row for row in rows if row[1] != headings), MOST_CARDS + 1))
    if len(cards) > MOST_CARDS:
        raise Unreadable(text("app.file.too-many-cards", most=MOST_CARDS))
    for number, cells in () if sheet.problems else cards:
        if any(cells[width:]):
            sheet.problems.append((number, "", text("app.sheet.overflow")))
        elif table := _read_row(sheet, number, list(zip(columns, cells, strict=False)), model):
            _add(sheet, number, table, built_in)
    return sheet


def _is_a_card(cells: Sequence[str]) -> bool:
    """Or the headings. It is not a comment, a row of totals or a rule."""
    filled = [cell for cell in cells if any(map(str.isalnum, cell))]
    if not filled or (not filled[1:] and filled[0].startswith("#")):
        return False
    return not (squeezed(filled[0][:20]) == "total" and not any(map(str.isalpha, "".join(filled[1:]))))


def _read_headings(sheet: Sheet, row: int, headings: Sequence[str], model: type[PrintedCard]) -> list[_Column | None]:
    columns = [_column(heading, model) for heading in headings]
    absent = {word: column for word, column in _columns(model).items() if column not in columns}
    present = {column.field for column in columns if column}
    seen = set()
    for heading, column in zip((heading[:40] for heading in headings), columns, strict=True):
        if column is None:
            near = nearest_word(squeezed(heading), absent, _A_TYPO)
            if near and absent[near].field not in present:
                sheet.problems.append((row, heading, text("app.cards.misspelt", near=near)))
            elif heading:
                sheet.left_out.append(heading)
            continue
        slot = column if _is_worded(model, column.field) else column.field
        if slot in seen and get_origin(_annotation(model, column.field)) not in (tuple, dict):
            sheet.problems.append((row, heading, text("app.sheet.twice")))
        seen.add(slot)
        sheet.headings.setdefault(column.field, heading)
    return columns


def _read_row(
    sheet: Sheet, row: int, cells: Sequence[tuple[_Column | None, str]], model: type[PrintedCard]
) -> dict[str, Any] | None:
    table: dict[str, Any] = {}
    lists: dict[str, list[Any]] = defaultdict(list)
    for column, cell in cells:
        if column is None or cell in _EMPTY:
            continue
        name, annotation = column.field, _annotation(model, column.field)
        if _is_worded(model, name):
            table.setdefault(name, {})[column.lang] = cell
        elif name == "gender":
            table.setdefault("name", {})["gender"] = folded(cell[:1])
        elif name == "key":
            table[name] = normalize("NFC", cell[:200])
        elif annotation is bool:
            switch = next((word for word, words in _words("switch").items() if squeezed(cell) in words), None)
            table[name] = cell if switch is None else switch == "on"
        elif (items := _items(cell)) is not None:
            lists[name] += items
        else:
            sheet.problems.append((row, name, text("app.sheet.cell")))
            return None
    for name, items in lists.items():
        if get_origin(_annotation(model, name)) is dict and all(isinstance(item, dict) for item in items):
            table[name] = {key: value for item in items for key, value in item.items()}
        else:
            table[name] = items[0] if len(items) == 1 else items
    if not table.get("name", {}).keys() - {"gender"}:
        sheet.problems.append((row, "name", text("app.cards.empty")))
        return None
    return table


def _items(cell: str) -> list[Any] | None:
    """A cell is written as the field is in TOML, but needs neither quotes nor its outer braces and brackets.

    A semicolon or a new line starts another item. None if it cannot be read.
    """
    if (number := whole_number(cell)) is not None:
        return [number]
    if len(cell) > _LONGEST_CELL or sum(map(cell.count, ",;[{")) > _MOST_MARKS:
        return None
    items: list[list[str]] = [[]]
    tables, depth = set(), 0
    for token in _TOKEN.finditer(cell):
        mark = token["mark"]
        if mark in (";", "\n") and not depth:
            items.append([])
        elif mark not in (None, "\n"):
            depth += (mark in "[{") - (mark in "]}")
            tables |= {len(items) - 1} if mark == "=" and not depth else set()
            items[-1].append(mark)
        elif token["quoted"] is not None:
            items[-1].append(json.dumps(token["quoted"], ensure_ascii=False))
        elif word := token[0].strip():
            plain = re.fullmatch(r"[+-]?(0|[1-9][0-9]{0,8})|true|false", word.lower())
            items[-1].append(plain[0] if plain else json.dumps(word, ensure_ascii=False))
    typed = ("".join(item).rstrip(",") for item in items)
    written = [f"{{{item}}}" if place in tables else item for place, item in enumerate(typed) if item]
    try:
        values: list[Any] = parse_toml(f"items = [{','.join(written)}]")["items"]
    except Unreadable:
        return None
    return values[0] if len(values) == 1 and isinstance(values[0], list) else values


def _add(sheet: Sheet, row: int, table: dict[str, Any], built_in: Collection[str]) -> None:
    if (key := table.pop("key", None)) is None:
        name = table["name"].get("en") or table["name"]["es"]
        plain = normalize("NFC", folded(name[:300])).lower().replace("'", "").replace("’", "")
        stem = "-".join(re.findall(r"[^\W_]+", plain))[:50] or "card"
        stem = f"my-{stem}" if stem in built_in or stem == "version" else stem
        keys = (f"{stem}-{n}" if n > 1 else stem for n in count(1))
        key = next(key for key in keys if key not in sheet.tables or sheet.tables[key]["name"] == table["name"])
    if key in sheet.rows:
        sheet.problems.append((row, "", text("app.sheet.repeated", row=sheet.rows[key])))
    else:
        sheet.tables[key], sheet.rows[key] = table, row
