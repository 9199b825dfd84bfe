"""Rule pages: `assets/<game>/rules.<lang>.toml`, a page for each card, and `assets/app/` for the table itself."""

from __future__ import annotations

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


@dataclass(frozen=True)
class Page:
    book: str
    id: str
    title: str
    text: str = ""
    ours: str = ""
    """What we have ruled, where the source is silent."""
    also: str = ""
    """Other words that players use for it. They are searched, and never shown."""
    grid: tuple[tuple[str, ...], ...] = ()
    """A table. Its first row and its first column are headings."""
    is_card: bool = False

    def grid_as_lists(self) -> list[tuple[str, list[tuple[str, str]]]]:
        """Each row's heading, and its cells with their columns' headings."""
        return [(row[0], list(zip(self.grid[0][1:], row[1:], strict=True))) for row in self.grid[1:]]

    def as_text(self, say: Translator) -> str:
        rows = ["\n".join([name, *(f"- {key}: {cell}" for key, cell in cells)]) for name, cells in self.grid_as_lists()]
        ruling = f"{say('app.rules.ours')} {self.ours}" if self.ours else ""
        return "\n\n".join(filter(None, [self.text, *rows, ruling]))


def page_from(fields: Mapping[str, Any]) -> Page:
    return Page(**{**fields, "grid": tuple(map(tuple, fields.get("grid", ())))})


@cache
def book(name: str, lang: str) -> Mapping[str, Page]:
    """A book's pages by id, in reading order. A card's page has its key, unless a rule has that."""
    tables = read_asset(name, f"rules.{lang}.toml")
    if name == TABLE:
        keys = (Translator(lang)(f"app.keys.help.{action.id}") for action in BY_KEY.values())
        tables["keys"]["text"] = tables["keys"]["text"].format(actions="\n".join(keys))
    written = {id: page_from({"book": name, "id": id, **page}) for id, page in tables.items()}
    collection = None if name == TABLE else collection_of(name)
    cards = () if collection is None else card_pages(name, collection.listings({}).values(), lang)
    return written | {page.id: page for page in cards if page.id not in written}


def card_pages(game: str, cards: Iterable[Listing], lang: str) -> list[Page]:
    say = Translator(lang)
    return [Page(game, card.key, say(card.name), "\n".join(map(say, card.lines)), is_card=True) for card in cards]
