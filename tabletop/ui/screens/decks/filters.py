"""The bar of filters, and the list of values that drops from the open one. The cards change as values are ticked."""

from collections.abc import Sequence

from rich.cells import cell_len
from textual.geometry import Region

from tabletop.engine.building.sieve import Choice, Sieve
from tabletop.engine.text import folded
from tabletop.engine.translator import Translator
from tabletop.ui.canvas import THIN, Pen, clip
from tabletop.ui.chrome import KEY
from tabletop.ui.screens.decks.cursor import Cursor
from tabletop.ui.screens.decks.drawn import Board

FILTER, CHOICE = "filter:", "choice:"
"""What the subjects of the bar's filters start with, and of the open one's values."""
KEYS = {"enter": "pick", " ": "tick", "tab": "next-filter", "delete": "clear", "escape": "close"}
_WIDEST_LIST = 38


class FilterBar:
    def __init__(self, sieve: Sieve) -> None:
        self.sieve = sieve
        self.open: str | None = None
        self.choices = Cursor[Choice]()
        self._last = sieve.filters[1]

    def show(self, filter: str | None, say: Translator, among: Sequence[str] | None) -> None:
        """Open a filter or, for None, the one that was last open."""
        self.open = self._last = filter or self._last
        self.choices = Cursor(self.sieve.choices(self.open, say, among))
        self.choices.go(next((place for place, choice in enumerate(self.choices.items) if choice.ticked), 0))

    def press(self, key: str, say: Translator, among: Sequence[str] | None) -> None:
        """A letter goes to the next value that starts with it."""
        assert self.open is not None
        filters, choice = self.sieve.filters, self.choices.item
        if by := {"tab": 1, "right": 1, "shift+tab": -1, "left": -1}.get(key):
            self.show(filters[(filters.index(self.open) + by) % len(filters)], say, among)
        elif key in ("enter", " ") and choice is not None:
            self.sieve.toggle(self.open, choice.value)
            self.choices.items = self.sieve.choices(self.open, say, among)
        elif key in ("delete", "backspace"):
            self.sieve.ticked.clear()
        elif not self.choices.move(key) and len(key) == 1:
            items, start = self.choices.items, self.choices.at + 1
            places = (place % len(items) for place in range(start, start + len(items)))
            starting = (place for place in places if folded(say(items[place].label)).startswith(folded(key)))
            self.choices.go(next(starting, self.choices.at))
        if key in ("enter", "escape", "delete", "backspace"):
            self.open = None

    def draw(self, frame: Board, area: Region, below: Region) -> None:
        """A filter that is in use shows its values in place of its name."""
        canvas, palette, filters = frame.canvas, frame.palette, self.sieve.filters
        labels = [self._label(filter, frame.say) for filter in filters]
        form = "[{}]" if frame.ascii else "{}▾"
        signs = len(form.format(""))
        gap = 2 if sum(cell_len(label) + signs + 2 for label in labels) <= area.width else 1
        room = area.width - (gap + signs) * len(labels)
        widest = next(most for most in range(24, 0, -1) if sum(min(cell_len(one), most) for one in labels) <= room)
        x = area.x
        for filter, label in zip(filters, labels, strict=True):
            used, here = filter in self.sieve.ticked, filter == self.open
            pen = Pen(palette.lit if used or here else palette.ink, bold=used, reverse=here)
            end = canvas.put(x, area.y, ("{}✓" if used else form).format(clip(label, widest)), pen, palette.panel)
            canvas.links[f"{FILTER}{filter}"] = Region(x, area.y, end - x, 1)
            if here:
                self._draw_choices(frame, below, x)
            x = end + gap

    def _label(self, filter: str, say: Translator) -> str:
        if not (ticked := self.sieve.ticked.get(filter)):
            return say(self.sieve.name_of(filter))
        names = sorted(say(label) for value, label in self.sieve.labels(filter).items() if value in ticked)
        return (
            ",".join(names)
            if all(name[0].isalpha() for name in names)
            else f"{say(self.sieve.name_of(filter))} {','.join(names)}"
        )

    def _draw_choices(self, frame: Board, area: Region, x: int) -> None:
        assert self.open is not None
        canvas, palette, say, choices = frame.canvas, frame.palette, frame.say, self.choices
        title = say(self.sieve.name_of(self.open))
        width = min(_WIDEST_LIST, 13 + max([cell_len(title), *(cell_len(say(one.label)) for one in choices.items)]))
        shown = choices.in_view(1, area.height - 2)
        box = Region(min(x, area.right - width), area.y, width, len(shown) + 2)
        canvas.fill(box, palette.panel)
        canvas.links[CHOICE] = box
        inside = canvas.box(box, THIN, Pen(palette.lit), palette.panel)
        canvas.put(inside.x + 1, box.y, f" {title} ", Pen(palette.ink, bold=True))
        hidden = (
            (box.y, "▲", choices.top, "pageup"),
            (inside.bottom, "▼", len(choices.items) - choices.top - len(shown), "pagedown"),
        )
        for y, arrow, count, key in hidden:
            if count:
                canvas.put_right(inside.right, y, f" {arrow}{count} ", Pen(palette.ink))
                canvas.links[f"{KEY}{key}"] = Region(box.x, y, box.width, 1)
        for y, (place, choice) in enumerate(shown, inside.y):
            here = place == choices.at
            pen = Pen(palette.lit if here else palette.ink if choice.cards else palette.faint, choice.ticked, here)
            canvas.put(inside.x, y, f" [{'x' if choice.ticked else ' '}]".ljust(inside.width), pen)
            right = canvas.put_right(inside.right - 1, y, str(choice.cards), pen)
            canvas.put(inside.x + 5, y, clip(say(choice.label), right - inside.x - 6), pen)
            canvas.links[f"{CHOICE}{place}"] = Region(inside.x, y, inside.width, 1)
