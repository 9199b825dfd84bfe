"""The rules, one key away: beside the board, or over it when the terminal is narrow."""

from collections.abc import Iterator

from rich import box
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text as Styled
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.widgets import Input, OptionList, Static

from tabletop.engine.text import Text, text
from tabletop.games import GAMES
from tabletop.rulebook.pages import CRIB, SUMMARY, TABLE, Page, book, card_pages
from tabletop.rulebook.search import LONGEST_QUERY, LookUp
from tabletop.storage.decks.library import own_listings
from tabletop.ui.dialogs import MIN_SIZE, Dialog
from tabletop.ui.forms import Field, Words

_MIN_WIDTH_BESIDE = 44
"""The narrowest that the panel can be, and still stand beside a board."""
_MIN_GRID_WIDTH = 70
"""In a narrower panel, a page's table is drawn as lists."""


def panel_width(terminal: int) -> int:
    """The columns that the panel takes from the board's side; 0 when it has to cover it."""
    spare = terminal - MIN_SIZE[0]
    return min(spare, 80) if spare >= _MIN_WIDTH_BESIDE else 0


class Link(Words):
    def __init__(self, message: Text, action: str) -> None:
        super().__init__(message)
        self.action = action

    async def on_click(self) -> None:
        await self.screen.run_action(self.action)


class RulesPanel(Dialog[bool]):
    BINDINGS = [
        Binding("up", "turn(-1)", show=False),
        Binding("down", "turn(1)", show=False),
        Binding("pageup", "scroll(-1)", show=False),
        Binding("pagedown,enter", "scroll(1)", show=False, priority=True),
        Binding("tab", "crib", show=False),
    ]

    def __init__(self, game: str | None, page: str = SUMMARY) -> None:
        """With no `game`, the panel holds every game's rules and fills the screen."""
        super().__init__(text("app.rules.title"))
        self.game = game
        self.first_page = page
        self.pages: list[Page] = []
        self._own_cards = own_listings(self.host.home, GAMES)

    def compose(self) -> ComposeResult:
        with Vertical(id="panel"):
            with Horizontal(id="search"):
                yield Words(self.heading, "title")
                yield Field(placeholder=self.say("app.rules.placeholder"), longest=LONGEST_QUERY)
            yield OptionList(markup=False, compact=True)
            with VerticalScroll(can_focus=False):
                yield Static(markup=False)
            with Horizontal(id="links"):
                yield Link(text("app.rules.close"), "close")
                yield Link(text("app.rules.next"), "turn(1)")
                yield Link(text("app.rules.scroll"), "scroll(1)")
                if any(page.id == CRIB for page in self._contents()):
                    yield Link(text("app.rules.crib"), "crib")

    def on_mount(self) -> None:
        self.query_one(OptionList).can_focus = False
        self.query_one(Field).focus()
        self._list(self._contents(), self.first_page)

    def on_resize(self, event: events.Resize) -> None:
        self.query_one("#panel").styles.width = self._width
        self.query_one(OptionList).styles.height = 3 if event.size.height < 30 else 7
        self._show()

    def on_input_changed(self, event: Input.Changed) -> None:
        if query := event.value.strip():
            self._list(
                LookUp(self._own_cards, self.host.home.cache).search(query, self.host.lang, self.game).pages, None
            )
        else:
            self._list(self._contents(), self.first_page)

    def on_option_list_option_highlighted(self) -> None:
        self._show()

    def action_turn(self, by: int) -> None:
        results = self.query_one(OptionList)
        (results.action_cursor_down if by > 0 else results.action_cursor_up)()

    def action_scroll(self, by: int) -> None:
        page = self.query_one(VerticalScroll)
        page.scroll_relative(y=by * (page.size.height - 2), animate=False)

    def action_crib(self) -> None:
        """Turn to the game's crib sheet or, from there, back to the page on which the panel opened."""
        shown = self._page
        with self.prevent(Input.Changed):
            self.query_one(Field).value = ""
        self._list(self._contents(), self.first_page if shown is not None and shown.id == CRIB else CRIB)

    @property
    def _width(self) -> int:
        width = self.app.size.width
        return (self.game is not None and panel_width(width)) or width

    @property
    def _page(self) -> Page | None:
        index = self.query_one(OptionList).highlighted
        return None if index is None else self.pages[index]

    def _contents(self) -> list[Page]:
        """The pages listed before any search. Of the cards' pages, only the one on which the panel opened."""
        lang, pages = self.host.lang, list[Page]()
        for name in (self.game, TABLE) if self.game else (*GAMES, TABLE):
            pages += [*book(name, lang).values(), *card_pages(name, self._own_cards.get(name, ()), lang)]
        return [page for page in pages if not page.is_card or page.id == self.first_page]

    def _list(self, pages: list[Page], selected: str | None) -> None:
        self.pages = pages
        results = self.query_one(OptionList)
        results.set_options(Styled.assemble(page.title, (self._source(page), "dim"), no_wrap=True) for page in pages)
        if pages:
            results.highlighted = next((index for index, page in enumerate(pages) if page.id == selected), 0)
        self._show()

    def _source(self, page: Page) -> str:
        parts = [self.say(f"{page.book}.title")] * (page.book != self.game) + [page.id] * page.id.isupper()
        return "".join(f" · {part}" for part in parts)

    def _show(self) -> None:
        page, query = self._page, self.query_one(Field).value
        parts = [Styled(self.say("app.rules.nothing", query=query))] if page is None else self._parts(page)
        self.query_one(Static).update(Group(*parts))
        self.query_one(VerticalScroll).scroll_home(animate=False)

    def _parts(self, page: Page) -> Iterator[RenderableType]:
        palette = self.host.palette
        heading = f"bold {palette.lit}"
        yield Styled.assemble((page.title, heading), (self._source(page), palette.faint))
        if page.text:
            yield Styled(page.text)
        if page.grid and self._width >= _MIN_GRID_WIDTH:
            grid = Table(box=box.HORIZONTALS, show_edge=False, show_lines=True, padding=0, border_style=palette.line)
            for column, name in enumerate(page.grid[0]):
                grid.add_column(name, header_style=heading, style="" if column else "bold", no_wrap=not column)
            for row in page.grid[1:]:
                grid.add_row(*map(Styled, row))
            yield grid
        elif page.grid:
            for name, cells in page.grid_as_lists():
                yield Styled(f"\n{name}", "bold")
                rows = Table.grid(padding=(0, 1))
                for key, cell in cells:
                    rows.add_row(Styled(key, palette.faint), Styled(cell))
                yield rows
        if page.ours:
            yield Styled.assemble("\n", (self.say("app.rules.ours"), f"bold {palette.mark}"), " ", page.ours)
