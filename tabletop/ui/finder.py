"""A long list, laid out in columns under headings, in which typing finds a name."""

from collections.abc import Sequence
from typing import Generic, NamedTuple

from rich.cells import cell_len
from rich.text import Text as Styled
from textual import events
from textual.app import ComposeResult
from textual.widget import Widget

from tabletop.engine.decks import Origin
from tabletop.engine.text import Text, folded, harmless, squeezed, text
from tabletop.ui.canvas import clip
from tabletop.ui.dialogs import Dialog, T
from tabletop.ui.forms import Words

_WIDTH, _COLUMNS = 75, 3
_TALLEST_SINGLE_COLUMN, _LONGEST_TYPED = 12, 30
_OTHER_ROWS = 8
"""The border, the title, the help and the keys."""
_ARROWS = {"left": (-1, 0), "right": (1, 0), "shift+tab": (-1, 0), "tab": (1, 0), "up": (0, -1), "down": (0, 1)}


class Entry(NamedTuple):
    label: Text
    help: Text | None = None
    group: Text | None = None
    """Its heading. Those with none come first."""
    pack: Text | None = None
    """It is told with the help, and typing it finds the entry too."""
    key: str = ""
    """Its name on the command line, which finds it in either language."""

    def placed(self, origin: Origin | None) -> "Entry":
        if origin is None:
            return self
        return self._replace(help=origin.about or self.help, group=origin.group, pack=origin.pack)


class _Cell(NamedTuple):
    entry: int | None
    """None for a heading."""
    words: str
    x: int
    y: int
    width: int


def starts_a_name(event: events.Key) -> bool:
    return event.is_printable and (event.character or "").isalpha()


def _closeness(typed: str, names: Sequence[str]) -> int | None:
    """The less, the better: `typed` begins the first name, or a later word of it, or else so for a later name."""
    for place, name in enumerate(names):
        words = "".join(letter if letter.isalnum() else " " for letter in folded(name)).split()
        if starts := [at for at in range(len(words)) if "".join(words[at:]).startswith(typed)]:
            return 2 * place + bool(starts[0])
    return None


class _Grid(Widget):
    COMPONENT_CLASSES = {"grid--cursor", "grid--heading"}

    def __init__(self, finder: "Finder[T]") -> None:
        super().__init__()
        self.finder, self.top = finder, 0

    def render(self) -> Styled:
        cells, height = self.finder.cells, self.size.height
        if (here := self.finder.here) is not None:  # The line above it may be its heading.
            self.top = max(min(self.top, here.y - 1), here.y + 1 - height, 0)
        lines = [Styled(no_wrap=True) for _ in range(height)]
        for cell in (cell for cell in cells if 0 <= cell.y - self.top < height):
            part = "heading" if cell.entry is None else "cursor" if cell is here else None
            words = cell.words if cell.entry is None else f"{'▶' if cell is here else ' '}{cell.words}"
            line, words = lines[cell.y - self.top], clip(words, cell.width)
            line.append(" " * (cell.x - line.cell_len))
            style = None if part is None else self.get_component_rich_style(f"grid--{part}")
            line.append(words + " " * (cell.width - cell_len(words)), style)
        if lines and cells and cells[-1].y >= self.top + height:
            lines[-1].append(" " * (_WIDTH - lines[-1].cell_len) + "↓")
        return Styled("\n", no_wrap=True).join(lines)

    def _point(self, event: events.MouseEvent) -> bool:
        row = (cell for cell in self.finder.cells if cell.y == event.y + self.top and cell.entry is not None)
        if (cell := next((cell for cell in row if 0 <= event.x - cell.x < cell.width), None)) is not None:
            self.finder.point_at(cell.entry)
        return cell is not None

    def on_mouse_move(self, event: events.MouseMove) -> None:
        self._point(event)

    def on_click(self, event: events.Click) -> None:
        if self._point(event):
            self.finder.take()

    def on_mouse_scroll_down(self) -> None:
        self.finder.step(0, 1)

    def on_mouse_scroll_up(self) -> None:
        self.finder.step(0, -1)


class Finder(Dialog[T], Generic[T]):
    """The arrows move, letters narrow the list, and Enter or Space takes the entry under the cursor."""

    AUTO_FOCUS = ""
    KEYS = "app.find.keys"

    def __init__(self, title: Text, entries: Sequence[Entry], current: int = 0, typed: str = "") -> None:
        super().__init__(title)
        self.entries, self.typed = entries, typed
        self.current: int | None = current
        self.cells: list[_Cell] = []
        self._grid, self._help, self._keys = _Grid(self), Words(classes="help"), Words(classes="note")

    def chosen(self, entry: int) -> None:
        raise NotImplementedError

    def mark(self, entry: int) -> str:
        """What goes before its label."""
        return " "

    def body(self) -> ComposeResult:
        yield from (self._grid, self._help, self._keys)

    def on_mount(self) -> None:
        self.on_resize()
        self._find(self.typed)

    def on_resize(self) -> None:
        """The box keeps the height of the whole list, however few match."""
        whole = self._laid_out(range(len(self.entries)))
        self._grid.styles.height = min(whole[-1].y + 1, self.app.size.height - _OTHER_ROWS)

    def _laid_out(self, shown: Sequence[int]) -> list[_Cell]:
        groups: dict[str, list[int]] = {"": []}
        for index in shown:
            group = self.entries[index].group
            groups.setdefault("" if group is None else self.say(group), []).append(index)
        is_short = len(self.entries) <= _TALLEST_SINGLE_COLUMN and not any(one.group for one in self.entries)
        column, cells, y = _WIDTH // (1 if is_short else _COLUMNS), list[_Cell](), -1
        for heading, indexes in groups.items():
            if heading:
                cells.append(_Cell(None, heading, 0, y := y + 1, _WIDTH))
            x = _WIDTH
            for index in indexes:
                words = self.mark(index) + self._label(index, is_short)
                width = min(column * (cell_len(words) // column + 1), _WIDTH)  # A long name takes two columns.
                x, y = (x, y) if x + width <= _WIDTH else (0, y + 1)
                cells.append(_Cell(index, words, x, y, width))
                x += width
        return cells

    def _label(self, index: int, is_whole: bool) -> str:
        """In columns, a name from a pack leaves what it has in brackets to the help."""
        entry = self.entries[index]
        label = self.say(entry.label)
        return label if is_whole or entry.pack is None else label.partition(" (")[0]

    @property
    def here(self) -> _Cell | None:
        return next((cell for cell in self.cells if cell.entry is not None and cell.entry == self.current), None)

    def _find(self, typed: str) -> None:
        self.typed, wanted, ranks = typed[:_LONGEST_TYPED], squeezed(typed), {}
        for index, entry in enumerate(self.entries):
            names = (self.say(entry.label), entry.key, "" if entry.pack is None else self.say(entry.pack))
            if (rank := _closeness(wanted, names) if wanted else 0) is not None:
                ranks[index] = rank
        self.cells = self._laid_out(list(ranks))
        best = min(ranks, key=ranks.__getitem__, default=self.current)
        self.point_at(best if wanted else self.current)

    def point_at(self, index: int | None) -> None:
        self.current, here = index, self.entries[index or 0]
        words = here.help
        if here.pack is not None:
            message = "about" if self.say(here.label).startswith(self.say(here.pack)) else "about-and-pack"
            words = text(f"app.find.{message}", name=here.label, pack=here.pack, about=[] if words is None else [words])
        self._help.update(text("app.find.none") if self.here is None else words)
        self._keys.update(text("app.find.typed", typed=self.typed) if self.typed else text(self.KEYS))
        self._grid.refresh()

    def step(self, across: int, down: int) -> None:
        """Either way, it goes round."""
        if (here := self.here) is None:
            return
        cells = [cell for cell in self.cells if cell.entry is not None]
        rows = sorted({cell.y for cell in cells})
        row = [cell for cell in cells if cell.y == rows[(rows.index(here.y) + down) % len(rows)]]
        nearest = min(row, key=lambda cell: abs(cell.x - here.x))
        self.point_at(cells[(cells.index(nearest) + across) % len(cells)].entry)

    def take(self) -> None:
        if self.is_active and self.current is not None and self.here is not None:
            entry = self.current
            self.chosen(entry)
            self._find("")

    def on_key(self, event: events.Key) -> None:
        key = event.key
        if key in _ARROWS:
            self.step(*_ARROWS[key])
        elif key == "enter" or (key == "space" and not self.typed):
            self.take()
        elif key == "backspace" or (key == "escape" and self.typed):
            self._find(self.typed[:-1] if key == "backspace" else "")
        elif event.is_printable:
            self._find(self.typed + harmless(event.character or ""))
        else:
            return
        event.stop()
        event.prevent_default()


class PickOne(Finder[int]):
    def chosen(self, entry: int) -> None:
        self.answer(entry)


class Ticks(Finder[list[str]]):
    """Gives the keys that are ticked, however it is closed. The `fixed` ones always are."""

    KEYS = "app.find.tick-keys"

    def __init__(self, title: Text, entries: Sequence[Entry], ticked: Sequence[str], fixed: Sequence[str] = ()) -> None:
        """Where some are `fixed`, the rest can be ticked or cleared all at once."""
        self._buttons = ("all", "clear", "done") if fixed else ("done",)
        buttons = [Entry(text(f"app.find.{name}"), text(f"app.find.{name}-help")) for name in self._buttons]
        self._keys_in_order, self._fixed, self._ticked = [one.key for one in entries], {*fixed}, {*ticked, *fixed}
        first = next((index for index, one in enumerate(entries) if one.key in self._ticked - self._fixed), 0)
        super().__init__(title, [*entries, *buttons], first)

    def mark(self, entry: int) -> str:
        if entry >= len(self._keys_in_order):
            return " "
        return "[x] " if self.entries[entry].key in self._ticked else "[ ] "

    def chosen(self, entry: int) -> None:
        if (at := entry - len(self._keys_in_order)) < 0:
            self._ticked = (self._ticked ^ {self.entries[entry].key}) | self._fixed
        elif self._buttons[at] == "done":
            self.action_close()
        else:
            self._ticked = {*self._keys_in_order} if self._buttons[at] == "all" else {*self._fixed}

    def action_close(self) -> None:
        self.answer([key for key in self._keys_in_order if key in self._ticked])
