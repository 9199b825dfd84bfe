"""Rule pages: `assets/<game>/rules.<lang>.toml`, and `assets/app/` for the table itself."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from tabletop.engine.assets import read_asset
from tabletop.engine.translator import Translator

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

    def grid_as_lists(self) -> list[tuple[str, list[tuple[str, str]]]]:
        """Each row's heading, and its cells with their columns' headings."""
        return [(row[0], list(zip(self.grid[0][1:], row[1:], strict=True))) for row in self.grid[1:]]

    def as_text(self, say: Translator) -> str:
        rows = ["\n".join([name, *(f"- {key}: {cell}" for key, cell in cells)]) for name, cells in self.grid_as_lists()]
        ruling = f"{say('app.rules.ours')} {self.ours}" if self.ours else ""
        return "\n\n".join(filter(None, [self.text, *rows, ruling]))


@cache
def book(name: str, lang: str) -> Mapping[str, Page]:
    """A book's pages by id, in reading order."""
    pages = read_asset(name, f"rules.{lang}.toml")
    return {
        id: Page(name, id, **{**page, "grid": tuple(map(tuple, page.get("grid", ())))}) for id, page in pages.items()
    }
