"""The rules, one key away: beside the board, or over it when the terminal is narrow."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.text import Text as Styled
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.widgets import Input, OptionList, Static
from textual.widgets.option_list import Option

from tabletop.engine.text import Text, text
from tabletop.games import GAMES
from tabletop.rulebook.answer import Hit
from tabletop.rulebook.links import linked_from
from tabletop.rulebook.pages import CRIB, SUMMARY, TABLE, Page, rule_pages
from tabletop.rulebook.position import NO_TABLE, AtTheTable
from tabletop.rulebook.search import LONGEST_QUERY, LookUp
from tabletop.storage.decks.library import own_listings
from tabletop.ui.dialogs import MIN_SIZE, Dialog
from tabletop.ui.forms import Field, Words
from tabletop.ui.rule_page import LINK, DrawnPage

_MIN_WIDTH_BESIDE = 44
"""The narrowest that the panel can be, and still stand beside a board."""
_WIDEST = 100
_MARGINS = 3
"""The columns that the border, the padding and the scrollbar take from a page."""
_CRIB_KEY = "?"


def panel_width(terminal: int) -> int:
    """The columns that the panel takes from the board's side; 0 when it has to cover it."""
    spare = terminal - MIN_SIZE[0]
    return min(spare, 80) if spare >= _MIN_WIDTH_BESIDE else 0


class KeyHint(Words):
    """A key and what it does, which can be clicked too."""

    def __init__(self, action: str) -> None:
        super().__init__()
        self.action = action

    async def on_click(self) -> None:
        await self.screen.run_action(self.action)


class _Step(NamedTuple):
    """A link that was followed."""

    link: int
    """Its place among the links of the page before."""
    page: Page


class RulesPanel(Dialog[bool]):
    BINDINGS = [
        Binding("up", "turn(-1)", show=False),
        Binding("down", "turn(1)", show=False),
        Binding("pageup", "scroll(-1)", show=False),
        Binding("pagedown", "scroll(1)", show=False, priority=True),
        Binding("enter", "open", show=False, priority=True),
        Binding("tab", "select_link(1)", show=False),
        Binding("shift+tab", "select_link(-1)", show=False),
        Binding("escape", "back", show=False),
    ]

    def __init__(self, game: str | None, page: str = SUMMARY, table: AtTheTable = NO_TABLE) -> None:
        """With no `game`, the panel fills the screen and holds every game's rules, until one of them is picked."""
        super().__init__(text("app.rules.title"))
        self.game, self.first_page = game, page
        self._holds_every_game = game is None
        self._table = table
        self._look_up = LookUp(own_listings(self.host.home, GAMES), self.host.home.cache)
        self._rows: list[Hit | str] = []
        """A row of the list is a page, or the name of the game whose pages follow."""
        self._trail: list[_Step] = []
        self._link: int | None = None
        self._hints = {
            action: KeyHint(action) for action in ("back", "turn(1)", "scroll(1)", "select_link(1)", "open", "crib")
        }

    def compose(self) -> ComposeResult:
        with Vertical(id="panel"):
            with Horizontal(id="search"):
                yield Words(self.heading, "title")
                yield Field(placeholder=self.say("app.rules.placeholder"), longest=LONGEST_QUERY)
            yield Static(id="doubts", markup=False)
            yield OptionList(markup=False, compact=True)
            with VerticalScroll(can_focus=False):
                yield Static(id="page", markup=False)
            yield Horizontal(*self._hints.values(), id="hints")

    def on_mount(self) -> None:
        self.set_class(self._holds_every_game, "whole")
        self.query_one(OptionList).can_focus = False
        self.query_one(Field).focus()
        self._list_contents(self.first_page)

    def on_resize(self) -> None:
        self.query_one("#panel").styles.width = self._width
        self._show()

    def on_input_changed(self, event: Input.Changed) -> None:
        if event.value == _CRIB_KEY:
            self.action_crib()
        elif not self._query:
            self._list_contents(self.first_page)
        else:
            lang = self.host.lang
            position = self._table.position(self._look_up, self.game, lang)
            answer = self._look_up.search(self._query, lang, self.game, position=position)
            if not (answer.hits or answer.unknown):  # The question has only begun: "can I".
                self._list(self._contents(), self.first_page)
                return
            grouped: list[Hit | str] = []
            for game, hits in answer.by_game().items():
                grouped += [game, *hits]
            self._list(answer.hits if self.game else grouped, None, answer.doubts())

    def on_option_list_option_highlighted(self) -> None:
        self._trail, self._link = [], None
        self._show()

    def on_option_list_option_selected(self) -> None:
        if self._is_picking_a_game:
            self.action_open()

    def on_click(self, event: events.Click) -> None:
        if (id := event.style.meta.get(LINK)) in self._links:
            self._follow(self._links.index(id))

    # The keys

    def action_turn(self, by: int) -> None:
        results = self.query_one(OptionList)
        (results.action_cursor_down if by > 0 else results.action_cursor_up)()

    def action_scroll(self, by: int) -> None:
        page = self.query_one(VerticalScroll)
        page.scroll_relative(y=by * (page.size.height - 2), animate=False)

    def action_select_link(self, by: int) -> None:
        if links := self._links:
            self._link = (min(by, 0) if self._link is None else self._link + by) % len(links)
            self._show()

    def action_open(self) -> None:
        if self._link is not None:
            self._follow(self._link)
        elif self._is_picking_a_game and self._hit is not None:
            self.game = self._hit.page.book
            self._list_contents(SUMMARY)
        else:
            self.action_scroll(1)

    def action_back(self) -> None:
        """To the page before a link, then from the game that was picked to all of them, and then out."""
        if self._trail:
            self._link = self._trail.pop().link
            self._show()
        elif self._holds_every_game and (self.game or self._query):
            self.game = self.game if self._query else None
            self._list_contents(SUMMARY)
        else:
            self.action_close()

    def action_crib(self) -> None:
        """Turn to the game's crib sheet or, from there, back to the page on which the panel opened."""
        is_there = self._hit is not None and self._hit.page.id == CRIB
        self._list_contents(CRIB if self._has_crib and not is_there else self.first_page)

    def _follow(self, link: int) -> None:
        if self._hit is not None:
            self._trail.append(_Step(link, rule_pages(self._hit.page.book, self.host.lang)[self._links[link]]))
            self._link = None
            self._show()

    # What is shown

    @property
    def _width(self) -> int:
        width = self.app.size.width
        return min(width, _WIDEST) if self._holds_every_game else panel_width(width) or width

    @property
    def _query(self) -> str:
        return self.query_one(Field).value.strip()

    @property
    def _hit(self) -> Hit | None:
        if self._trail:
            return Hit(self._trail[-1].page)
        place = self.query_one(OptionList).highlighted
        return row if place is not None and isinstance(row := self._rows[place], Hit) else None

    @property
    def _links(self) -> list[str]:
        return [] if self._hit is None else linked_from(self._hit.page, self.host.lang)

    @property
    def _has_crib(self) -> bool:
        return self.game is not None and CRIB in rule_pages(self.game, self.host.lang)

    @property
    def _is_picking_a_game(self) -> bool:
        return (
            self.game is None and not (self._query or self._trail) and bool(self._hit and self._hit.page.id == SUMMARY)
        )

    def _list_contents(self, selected: str) -> None:
        with self.prevent(Input.Changed):
            self.query_one(Field).value = ""
        self._list(self._contents(), selected)

    def _contents(self) -> list[Hit]:
        """The pages before any search. Of the cards' pages, only the one on which the panel opened."""
        lang, game = self.host.lang, self.game
        pages = [*rule_pages(game, lang).values()] if game else [rule_pages(name, lang)[SUMMARY] for name in GAMES]
        pages += rule_pages(TABLE, lang).values()
        if game is not None and all(page.id != self.first_page for page in pages):
            pages[:0] = filter(None, [self._look_up.page(game, self.first_page, lang)])
        return [Hit(page) for page in pages]

    def _list(self, rows: Sequence[Hit | str], selected: str | None, doubts: Sequence[Text] = ()) -> None:
        self._rows, self._trail, self._link = list(rows), [], None
        title = text(f"{self.game}.title") if self.game and self._holds_every_game else self.heading
        self.query_one(".title", Words).update(title)
        said = self.query_one("#doubts", Static)
        said.update(Styled(" ".join(map(self.say, doubts)), f"italic {self.host.palette.mark}"))
        said.display = bool(doubts)
        results = self.query_one(OptionList)
        results.set_options(map(self._option, rows))
        ids = {row.page.id: place for place, row in reversed(list(enumerate(rows))) if isinstance(row, Hit)}
        results.highlighted = ids.get(selected or "", min(ids.values(), default=None))
        self._show()

    def _option(self, row: Hit | str) -> Option:
        if isinstance(row, str):
            return Option(Styled(self.say(f"{row}.title"), f"bold {self.host.palette.mark}"), disabled=True)
        is_grouped = self.game is None and bool(self._query)
        source = self._source(row.page, with_game=not is_grouped and (self.game is not None or row.page.book == TABLE))
        return Option(Styled.assemble("  " * is_grouped, row.page.title, (source, "dim"), no_wrap=True))

    def _source(self, page: Page, *, with_game: bool = True) -> str:
        parts = [self.say(f"{page.book}.title")] * (with_game and page.book != self.game) + [
            page.id
        ] * page.id.isupper()
        return "".join(f" · {part}" for part in parts)

    def _show(self) -> None:
        is_tall = self.app.size.height >= 30
        rows = (5, 7) if self.game is None and not self._query else (8, 14) if self.game is None else (3, 7)
        self.query_one(OptionList).styles.height = rows[is_tall] + (bool(self.game and self._query) and 2)
        self._show_hints()
        shown, scroll = self.query_one("#page", Static), self.query_one(VerticalScroll)
        scroll.scroll_home(animate=False, immediate=True)
        if (hit := self._hit) is None:
            shown.update(Styled(self.say("app.rules.nothing", query=self._query)))
            return
        link = None if self._link is None else self._links[self._link]
        drawn = DrawnPage(hit, self._source(hit.page), link, self.say, self.host.palette, self._width - _MARGINS)
        shown.update(drawn.renderable)
        if (hit.sentence or link) and (wanted := drawn.rows_to_show(self.app.console)):
            self.call_after_refresh(self._bring_into_view, wanted)

    def _bring_into_view(self, rows: Sequence[int]) -> None:
        page = self.query_one(VerticalScroll)
        is_hidden = rows[-1] >= page.size.height
        page.scroll_to(y=max(0, rows[0] - 2) if is_hidden else 0, animate=False, immediate=True)

    def _show_hints(self) -> None:
        goes_back = self._trail or (self._holds_every_game and (self.game or self._query))
        words = {
            "back": "back" if goes_back else "close",
            "turn(1)": "next",
            "scroll(1)": self._link is None and self._width >= MIN_SIZE[0] and "scroll",
            "select_link(1)": bool(self._links) and "links",
            "open": "follow" if self._link is not None else self._is_picking_a_game and "pick",
            "crib": self._has_crib and not self._query and self._link is None and "crib",
        }
        for action, hint in self._hints.items():
            hint.display = bool(words[action])
            hint.update(text(f"app.rules.{words[action] or 'close'}"))
