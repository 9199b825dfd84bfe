"""Rule pages: `assets/<game>/rules.<lang>.toml`, a page for each card, and `assets/app/` for the table itself."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING, Any

from tabletop.actions import BY_KEY
from tabletop.engine.assets import read_asset
from tabletop.engine.translator import Translator
from tabletop.games import collection_of

if TYPE_CHECKING:
    from tabletop.engine.decks import Listing

TABLE = "app"
"""The book that explains the keys and habits that all games share."""
SUMMARY, CRIB = "summary", "crib"
_SENTENCE_END = re.compile(r"\n+|(?<=[^\n]{4}[.?!]) (?=[^a-z(])|(?<=\. )(?=[a-z] )")


@dataclass(frozen=True)
class Page:
    book: str
    id: str
    title: str
    text: str = ""
    ours: str = ""
    """What we have ruled, where the source is silent."""
    example: str = ""
    also: str = ""
    """Other names that players have for it, with commas between. They are searched, and never shown."""
    keyword: str = ""
    """The words that link to it from other pages, with commas between."""
    grid: tuple[tuple[str, ...], ...] = ()
    """A table. Its first row and its first column are headings."""
    is_card: bool = False

    @property
    def sentences(self) -> list[str]:
        """Those of the rule and of our ruling. They are in the same places in both languages."""
        return [sentence.strip() for sentence in _SENTENCE_END.split(f"{self.text}\n{self.ours}") if sentence.strip()]

    def grid_as_lists(self) -> list[tuple[str, list[tuple[str, str]]]]:
        """Each row's heading, and its cells with their columns' headings."""
        return [(row[0], list(zip(self.grid[0][1:], row[1:], strict=True))) for row in self.grid[1:]]

    def as_text(self, say: Translator) -> str:
        rows = ["\n".join([name, *(f"- {key}: {cell}" for key, cell in cells)]) for name, cells in self.grid_as_lists()]
        ruling = f"{say('app.rules.ours')} {self.ours}" if self.ours else ""
        example = f"{say('app.rules.example')} {self.example}" if self.example else ""
        return "\n\n".join(filter(None, [self.text, *rows, ruling, example]))


def page_from(fields: Mapping[str, Any]) -> Page:
    return Page(**{**fields, "grid": tuple(map(tuple, fields.get("grid", ())))})


@cache
def rule_pages(name: str, lang: str) -> Mapping[str, Page]:
    """A book's written pages by id, in reading order. It loads no card."""
    tables = read_asset(name, f"rules.{lang}.toml")
    if name == TABLE:
        keys = (Translator(lang)(f"app.keys.help.{action.id}") for action in BY_KEY.values())
        tables["keys"]["text"] = tables["keys"]["text"].format(actions="\n".join(keys))
    return {id: page_from({"book": name, "id": id, **page}) for id, page in tables.items()}


@cache
def book(name: str, lang: str) -> Mapping[str, Page]:
    """The written pages, and then one for each card. A card's page has its key, unless a rule has that."""
    written = rule_pages(name, lang)
    collection = None if name == TABLE else collection_of(name)
    cards = () if collection is None else card_pages(name, collection.listings({}).values(), lang)
    return {**written, **{page.id: page for page in cards if page.id not in written}}


def card_pages(game: str, cards: Iterable[Listing], lang: str) -> list[Page]:
    say = Translator(lang)
    return [
        Page(game, card.key, say(card.name), "\n".join(map(say, card.lines)), also=say(card.kind), is_card=True)
        for card in cards
    ]
