"""The records: replays, head to head, ratings, decks, heroes, campaigns and players."""

from collections.abc import Callable
from functools import partial

from textual.geometry import Region

from tabletop.engine.text import Text, text
from tabletop.storage.book.book import Book, Contents
from tabletop.storage.book.database import BadBook, set_aside
from tabletop.storage.book.roll import shown
from tabletop.storage.players import known_players
from tabletop.table.ledgers import standings
from tabletop.table.ledgers.campaigns import campaigns
from tabletop.table.ledgers.heroes import heroes
from tabletop.table.ledgers.ledger import Ledger, Line
from tabletop.table.ledgers.standings import PlayerLine, RatingLine
from tabletop.ui.canvas import Canvas, Pen
from tabletop.ui.dialogs import Ask, confirm
from tabletop.ui.graph import Series, draw_graph
from tabletop.ui.screens.records.intake import catch_up
from tabletop.ui.screens.records.listing import Key, LedgerScreen, Tab
from tabletop.ui.screens.records.managing import PlayerMenu
from tabletop.ui.screens.records.saves import SavesTab


class RecordsScreen(LedgerScreen):
    def __init__(self) -> None:
        super().__init__()
        self.tabs = [
            SavesTab(self, finished=True),
            BookTab(self, "rivals", standings.rivals),
            RatingsTab(self, "ratings", standings.ranking),
            BookTab(self, "decks", standings.decks),
            HeroesTab(self),
            BookTab(self, "campaigns", campaigns),
            PlayersTab(self),
        ]

    def on_mount(self) -> None:
        self.take_in()

    def take_in(self) -> None:
        self.run_worker(self._take_in(), exclusive=True)

    async def _take_in(self) -> None:
        try:
            has_changed = await catch_up(self.host.home, self._show_progress)
        except BadBook as error:
            self.progress = text("records.book.behind", cause=error.cause)
            self.paint()
            return
        self.progress = None
        if has_changed:
            self.reload()

    def _show_progress(self, done: int, total: int) -> None:
        self.progress = text("records.book.taking-in", done=done, total=total)
        self.paint()


class BookTab(Tab):
    """In place of its page, it says what is wrong with a book that cannot be read."""

    def __init__(self, screen: RecordsScreen, name: str, page: Callable[[Contents], Ledger]) -> None:
        super().__init__(screen, name)
        self.records, self.page, self.is_damaged = screen, page, False

    def ledger(self) -> Ledger:
        try:
            contents = Book(self.host.home.book).contents()
        except BadBook as error:
            self.is_damaged = error.damaged
            return Ledger([], [], text("records.book.unread", error=text("app.word.capital", words=error.text)))
        self.is_damaged = False
        return self.page(contents)

    def keys(self, line: Line | None) -> list[Key]:
        return [Key(["enter"], text("records.key.rebuild"), self._ask_to_rebuild)] if self.is_damaged else []

    def _ask_to_rebuild(self) -> None:
        title, question, yes = (text(f"records.book.rebuild.{part}") for part in ("title", "question", "yes"))
        self.host.push_screen(
            confirm(title, question, yes), lambda sure: self.host.attempt(self._rebuild) if sure else None
        )

    def _rebuild(self) -> None:
        set_aside(self.host.home.book)
        self.records.reload()
        self.records.take_in()

    def ink(self, line: Line) -> str | None:
        colour = self.host.settings.colour_of(line.name) if isinstance(line, PlayerLine | RatingLine) else None
        return None if colour is None else self.host.palette.colour(colour)


class RatingsTab(BookTab):
    picture_rows = 6

    def draw_picture(self, canvas: Canvas, area: Region, line: Line) -> None:
        if isinstance(line, RatingLine):
            palette, (mark, whose) = self.host.palette, line.mark
            history, label = Series(line.rating.history, Pen(self.ink(line) or palette.ink)), self.screen.say(whose)
            plot = draw_graph(canvas, area.shrink((0, len(label) + 1, 0, 0)), [history], Pen(palette.faint), level=mark)
            canvas.put(plot.area.right + 1, plot.y_of(mark), label, Pen(palette.faint))


class HeroesTab(BookTab):
    def __init__(self, screen: RecordsScreen) -> None:
        super().__init__(screen, "heroes", self._grid)
        self._player: int | None = None
        self._heroic: dict[int | None, Text] = {}
        """Whose grids there are."""

    def _grid(self, book: Contents) -> Ledger:
        seated = {side.player for game in book.games for side in game.sides if side.hero}
        self._heroic = {None: text("records.everyone")}
        self._heroic |= {player: shown(name) for player, name in book.roll.names.items() if player in seated}
        self._player = self._player if self._player in self._heroic else None
        return heroes(book, self._player)

    def note(self) -> Text | None:
        return text("records.grid-of", whose=self._heroic[self._player]) if self.screen.lines else None

    def keys(self, line: Line | None) -> list[Key]:
        return super().keys(line) if line is None else [Key(["enter"], text("records.key.whose"), self._ask_whose)]

    def _ask_whose(self) -> None:
        answers = [([player], name) for player, name in self._heroic.items()]
        self.host.push_screen(Ask(text("records.whose"), [], answers), self._show)

    def _show(self, chosen: list[int | None] | None) -> None:
        if chosen is not None:
            (self._player,) = chosen
            self.screen.reload()


class PlayersTab(BookTab):
    def __init__(self, screen: RecordsScreen) -> None:
        super().__init__(screen, "players", self._list)
        self._names: list[str] = []

    def _list(self, book: Contents) -> Ledger:
        ledger = standings.players(book, known_players(self.host.home, self.host.settings))
        self._names = [line.name for line in ledger.lines if isinstance(line, PlayerLine)]
        return ledger

    def keys(self, line: Line | None) -> list[Key]:
        if not isinstance(line, PlayerLine):
            return super().keys(line)
        menu = partial(PlayerMenu, self.host, line.name, self._names, self.screen.reload)
        return [Key(["enter"], text("records.key.manage"), lambda: menu().open())]
