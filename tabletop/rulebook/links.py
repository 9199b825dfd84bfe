"""What leads to a page without a search: a word in another page, and a line of the log or the recap."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any, NamedTuple

from tabletop.engine.assets import asset, read_asset
from tabletop.engine.events import Event
from tabletop.engine.rules import AnyRules
from tabletop.engine.text import Text, Value
from tabletop.engine.translator import current_id
from tabletop.rulebook.pages import SUMMARY, TABLE, Page, rule_pages

CARD = "card"
"""In `log-pages.toml`, it stands for the page of whichever card caused the line."""


class Link(NamedTuple):
    start: int
    end: int
    page: str


@cache
def _linking_words(book: str, lang: str) -> tuple[re.Pattern[str], Mapping[str, str]]:
    """A numbered rule goes by its id, and any other page by its title. Either may have keywords too."""
    pages: dict[str, str] = {}
    for id, page in rule_pages(book, lang).items():
        pages[id if id.isupper() else page.title.partition(" (")[0]] = id
    for id, page in rule_pages(book, lang).items():
        for word in filter(None, map(str.strip, page.keyword.split(","))):
            pages |= {word: id, word[0].upper() + word[1:]: id}
    words = "|".join(map(re.escape, sorted(pages, key=len, reverse=True)))
    return re.compile(rf"(?<![\w-])({words})(?:e?s)?(?![\w-])"), pages


def links_in(words: str, book: str, lang: str) -> Iterator[Link]:
    pattern, pages = _linking_words(book, lang)
    return (Link(*found.span(), pages[found[1]]) for found in pattern.finditer(words))


def linked_from(page: Page, lang: str) -> list[str]:
    """The ids of the other pages that it names, each once."""
    links = links_in("\n".join([page.text, page.ours, page.example]), page.book, lang)
    return [id for id in dict.fromkeys(link.page for link in links) if id != page.id]


@cache
def log_pages(book: str) -> Mapping[str, str]:
    """For a message's id, or the start of some, the page that explains it."""
    tables = read_asset(book, "log-pages.toml") if asset(book, "log-pages.toml").is_file() else {}
    return {
        message if message.startswith(f"{TABLE}.") else f"{book}.{message}": page
        for page, messages in tables.items()
        for message in messages.split()
    }


def page_behind(line: Event | Text, rules: AnyRules, view: Any) -> str:
    """The id of the page for a line of the log or the recap: by its innermost known message, or else by its cause."""
    said, cause = (line.text, line.cause) if isinstance(line, Event) else (line, None)
    sheet = rules.read_card(view, cause) if cause is not None and cause.face else None
    card = sheet.entry if sheet is not None else cause.face if cause is not None else ""
    pages = {**log_pages(TABLE), **log_pages(rules.name)}
    named = (pages[id] for id in _message_ids([said] if cause is None else [said, cause.name]) if id in pages)
    return next((card if page == CARD else page for page in named if card or page != CARD), card or SUMMARY)


def _message_ids(value: Value) -> Iterator[str]:
    """The innermost first, each followed by its shorter and shorter starts."""
    inner = value.values.values() if isinstance(value, Text) else value if isinstance(value, list) else ()
    for part in inner:
        yield from _message_ids(part)
    if isinstance(value, Text):
        parts = current_id(value.id).replace(".retired.", ".log.").split(".")
        yield from (".".join(parts[:length]) for length in range(len(parts), 1, -1))
