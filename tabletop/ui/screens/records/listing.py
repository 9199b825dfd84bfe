"""A screen of ledgers: tabs, a search, a list of any length, and what the line under the cursor says."""

from collections.abc import Sequence
from functools import partial
from itertools import accumulate
from typing import NamedTuple

from rich.cells import cell_len
from textual import events
from textual.app import ComposeResult
from textual.geometry import Region
from textual.screen import Screen

from tabletop.engine.events import Subject
from tabletop.engine.text import Text, folded, harmless, text
from tabletop.engine.translator import Translator
from tabletop.table.ledgers.ledger import Column, Ledger, Line
from tabletop.ui.canvas import Canvas, Pen, clip, fit
from tabletop.ui.context import Callback, InApp
from tabletop.ui.dialogs import MIN_SIZE, is_too_small
from tabletop.ui.surface import Surface

_WIDEST, _LONGEST_SEARCH, _SENTENCE_ROWS = 96, 40, 3
_WHEEL = 3


class Key(NamedTuple):
    """An entry of the key bar, which can be clicked too."""

    keys: Sequence[str]
    label: Text
    do: Callback


class Tab:
    """One ledger. Its kinds say what can be done with a line."""

    picture_rows = 0
    """The height of `draw_picture` on the smallest screen."""

    def __init__(self, screen: "LedgerScreen", name: str) -> None:
        self.screen, self.host, self.title = screen, screen.host, text(f"records.tab.{name}")

    def ledger(self) -> Ledger:
        raise NotImplementedError

    def keys(self, line: Line | None) -> list[Key]:
        """A click on a line is Enter."""
        return []

    def note(self) -> Text | None:
        """Shown across from the search."""
        return None

    def ink(self, line: Line) -> str | None:
        """The colour of a line that is a player's."""
        return None

    def draw_picture(self, canvas: Canvas, area: Region, line: Line) -> None:
        pass

    def fill_in(self, lines: Sequence[Line]) -> bool:
        """Do a little of what was too slow for `ledger`, for the line under the cursor (the first) or another in view.

        Returns whether there was anything to do.
        """
        return False


class LedgerScreen(InApp, Screen[None], inherit_bindings=False):
    def __init__(self) -> None:
        super().__init__()
        self.surface = Surface()
        self.tabs: Sequence[Tab] = ()
        self.search = ""
        self.progress: Text | None = None
        self.lines: Sequence[Line] = ()
        """Those that the search leaves."""
        self._ledger = Ledger([], [], text("records.search.nothing"))
        self._searchable: dict[int, str] = {}
        self._tab = self._cursor = self._top = 0
        self._rows = 1
        self._clicks: dict[Subject, Callback] = {}
        self._is_filling_in = False

    def compose(self) -> ComposeResult:
        yield self.surface

    def on_mount(self) -> None:
        self._open_tab(0)

    def on_resize(self) -> None:
        self.paint()

    def on_screen_resume(self) -> None:
        self.paint()

    @property
    def tab(self) -> Tab:
        return self.tabs[self._tab]

    @property
    def line(self) -> Line | None:
        return self.lines[self._cursor] if self.lines else None

    def reload(self) -> None:
        """The cursor stays in its place."""
        self._ledger, self._searchable = self.tab.ledger(), {}
        self._sift(self._cursor)

    def _open_tab(self, index: int) -> None:
        self._tab, self.search, self._top = index % len(self.tabs), "", 0
        self._ledger, self._searchable = self.tab.ledger(), {}
        self._sift(next((at for at, line in enumerate(self._ledger.lines) if not line.is_faint), 0))

    def _search_for(self, typed: str) -> None:
        self.search = harmless(typed[:_LONGEST_SEARCH]).lstrip()
        self._sift(0)

    def _sift(self, cursor: int) -> None:
        """Lines with all the words or, if any have them side by side, as in "Ana won", only those."""
        words = folded(self.search).split()
        self.lines = self._ledger.lines
        if words:
            self.lines = [line for line in self.lines if all(word in self._words_of(line) for word in words)]
        if words[1:]:
            self.lines = [line for line in self.lines if " ".join(words) in self._words_of(line)] or self.lines
        self._move_to(cursor)

    def _words_of(self, line: Line) -> str:
        if id(line) not in self._searchable:
            self._searchable[id(line)] = folded("\t".join([*self._cells(line), *map(self.say, line.keywords)]))
        return self._searchable[id(line)]

    def _cells(self, line: Line) -> list[str]:
        say = self.say
        return [cell if isinstance(cell, str) else say(cell) for cell in line.cells]

    def _move_to(self, cursor: int) -> None:
        self._cursor = max(0, min(cursor, len(self.lines) - 1))
        self.paint()

    # Input

    def _keys(self) -> list[Key]:
        back = text("records.key.clear" if self.search else "records.key.back")
        return [*self.tab.keys(self.line), Key(["escape"], back, self._back)]

    def _back(self) -> None:
        if self.search:
            self._search_for("")
        else:
            self.dismiss()

    def on_key(self, event: events.Key) -> None:
        event.stop()
        event.prevent_default()
        if self.is_active:
            self._press(event.key, event.character if event.is_printable else None)

    def _press(self, key: str, typed: str | None = None) -> None:
        page, far = self._rows - 1, len(self.lines)
        moves = {"up": -1, "down": 1, "pageup": -page, "pagedown": page, "home": -far, "end": far}
        turns = {"left": -1, "shift+tab": -1, "right": 1, "tab": 1}
        if key in moves:
            self._move_to(self._cursor + moves[key])
        elif key in turns and self.tabs[1:]:
            self._open_tab(self._tab + turns[key])
        elif (entry := next((entry for entry in self._keys() if key in entry.keys), None)) is not None:
            entry.do()
        elif key == "question_mark":
            from tabletop.ui.rules_panel import RulesPanel

            self.app.push_screen(RulesPanel(None))
        elif key == "backspace":
            self._search_for(self.search[:-1])
        elif typed and (self.search or typed != "/"):
            self._search_for(self.search + typed)

    def on_paste(self, event: events.Paste) -> None:
        self._search_for(self.search + event.text)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        spot = self.surface.canvas.spot_at(event.screen_x, event.screen_y)
        if isinstance(spot, int) and spot != self._cursor:
            self._move_to(spot)

    def on_mouse_scroll_down(self) -> None:
        self._turn_wheel(_WHEEL)

    def on_mouse_scroll_up(self) -> None:
        self._turn_wheel(-_WHEEL)

    def _turn_wheel(self, by: int) -> None:
        self._top += by
        self._move_to(self._cursor + by)

    def on_click(self, event: events.Click) -> None:
        spot = self.surface.canvas.spot_at(event.screen_x, event.screen_y)
        if not self.is_active or spot is None:
            return
        if not isinstance(spot, int):
            self._clicks[spot]()
            return
        self._move_to(spot)
        self._press("delete" if event.button == 3 else "enter")

    # Drawing

    def paint(self) -> None:
        (width, height), palette = self.app.size, self.host.palette
        if is_too_small(width, height) or not self.tabs:
            return
        canvas, self._clicks = Canvas(width, height, palette.background), {}
        margin = max(1, (width - _WIDEST) // 2)
        sheet = canvas.region.shrink((0, margin, 1, margin))
        self._draw_tabs(canvas, sheet)
        self._draw_search(canvas, sheet)
        below = _SENTENCE_ROWS + self.tab.picture_rows * height // MIN_SIZE[1]
        listed, told = sheet.shrink((2, 0, 0, 0)).split_horizontal(-below - 1)
        if (line := self.line) is None:
            message = text("records.search.nothing") if self._ledger.lines else self._ledger.empty
            self._draw_words(canvas, listed.shrink((1, 2, 0, 2)), [message], palette.ink)
        else:
            self._draw_list(canvas, listed)
            canvas.put(told.x, told.y, "─" * told.width, Pen(palette.line))
            if self._rows < len(self.lines):
                canvas.put_right(told.right - 2, told.y, f" {self._cursor + 1}/{len(self.lines)} ", Pen(palette.faint))
            picture, words = told.shrink((1, 2, 0, 2)).split_horizontal(below - _SENTENCE_ROWS)
            self.tab.draw_picture(canvas, picture, line)
            self._draw_words(canvas, words, line.sentences, palette.faint)
        self._draw_keys(canvas)
        self.surface.show(canvas)
        if self.lines and not self._is_filling_in:
            self._is_filling_in = True
            self.set_timer(0.03, self._fill_in)

    def _fill_in(self) -> None:
        self._is_filling_in = False
        in_view = self.lines[self._top : self._top + self._rows]
        if self.is_active and self.line is not None and self.tab.fill_in([self.line, *in_view]):
            self.paint()

    def _link(self, canvas: Canvas, x: int, y: int, label: str, pen: Pen, do: Callback) -> int:
        self._clicks[spot := f"link-{x}-{y}"] = do
        canvas.links[spot] = Region(x, y, cell_len(label), 1)
        return canvas.put(x, y, label, pen)

    def _draw_tabs(self, canvas: Canvas, sheet: Region) -> None:
        x, palette = sheet.x + 1, self.host.palette
        for index, tab in enumerate(self.tabs):
            is_open = index == self._tab
            pen = Pen(palette.lit, bold=True, reverse=len(self.tabs) > 1) if is_open else Pen(palette.ink)
            x = self._link(canvas, x, sheet.y, f" {self.say(tab.title)} ", pen, partial(self._open_tab, index)) + 1

    def _draw_search(self, canvas: Canvas, sheet: Region) -> None:
        palette, y, note = self.host.palette, sheet.y + 1, self.progress or self.tab.note()
        if note is not None:
            canvas.put_right(sheet.right - 1, y, self.say(note), Pen(palette.faint))
        if self.search:
            canvas.put(sheet.x + 2, y, self.say("records.search.for", words=self.search), Pen(palette.mark, bold=True))
        elif self._ledger.lines:
            canvas.put(sheet.x + 2, y, self.say("records.search.invite"), Pen(palette.faint))

    def _draw_list(self, canvas: Canvas, area: Region) -> None:
        palette, places = self.host.palette, _lay_out(self._ledger.columns, area.shrink((0, 1, 0, 2)), self.say)
        headings = [fit(self.say(column.heading), place.width, 3) for column, place in places]
        y = area.y + max(2, *map(len, headings))
        for (column, place), heading in zip(places, headings, strict=True):
            for row, words in enumerate(heading, y - len(heading)):
                _put_cell(canvas, place, row, column, words, Pen(palette.faint, bold=True))
        self._rows = rows = area.bottom - y
        self._top = max(0, min(max(self._top, self._cursor - rows + 1), self._cursor, len(self.lines) - rows))
        for index, line in enumerate(self.lines[self._top : self._top + rows], self._top):
            canvas.spots[index] = row_area = Region(area.x, y + index - self._top, area.width, 1)
            pen = Pen(palette.faint if line.is_faint else self.tab.ink(line) or palette.ink)
            if index == self._cursor:
                pen = Pen(palette.lit, bold=True, reverse=True)
                canvas.put(area.x, row_area.y, "▶".ljust(area.width), pen)
            repeats = line.continues and not self.search and index != self._top
            for (column, place), cell in list(zip(places, self._cells(line), strict=True))[repeats:]:
                _put_cell(canvas, place, row_area.y, column, cell, pen)

    def _draw_words(self, canvas: Canvas, area: Region, sentences: Sequence[Text], ink: str) -> None:
        for y, words in enumerate(fit(" ".join(map(self.say, sentences)), area.width, area.height), area.y):
            canvas.put(area.x, y, words, Pen(ink))

    def _draw_keys(self, canvas: Canvas) -> None:
        palette, y = self.host.palette, canvas.region.bottom - 1
        canvas.fill(Region(0, y, canvas.region.width, 1), palette.panel)
        x = canvas.put(1, y, self.say("records.key.tabs" if self.tabs[1:] else "records.key.move"), Pen(palette.faint))
        for entry in self._keys():
            x = self._link(canvas, x + 3, y, self.say(entry.label), Pen(palette.faint), entry.do)


def _lay_out(columns: Sequence[Column], area: Region, say: Translator) -> list[tuple[Column, Region]]:
    """Those with no width share alike, except that one takes what the longest word of its heading needs."""
    widths = [column.width for column in columns]
    needs = {at: max(map(cell_len, say(it.heading).split())) for at, it in enumerate(columns) if not it.width}
    is_tight = sum(needs.values()) + sum(widths) + len(columns) - 1 > area.width
    for done, at in enumerate(sorted(needs, key=lambda at: -needs[at])):
        share = (area.width - sum(widths) - len(columns) + 1) // (len(needs) - done)
        widths[at] = share if is_tight else max(share, needs[at])
    starts = accumulate((width + 1 for width in widths), initial=area.x)
    return [(it, Region(x, area.y, width, 1)) for it, x, width in zip(columns, starts, widths, strict=False)]


def _put_cell(canvas: Canvas, place: Region, y: int, column: Column, words: str, pen: Pen) -> None:
    words = clip(words, place.width)
    spare = place.width - cell_len(words)
    canvas.put(place.x + {"left": 0, "centre": spare // 2, "right": spare}[column.align], y, words, pen)
