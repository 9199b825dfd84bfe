"""Rows with too many choices to turn through: Enter lays them all out, to pick one or to tick several."""

from collections.abc import Callable, Sequence
from typing import Any

from rich.cells import cell_len
from textual import events
from textual.binding import Binding
from textual.screen import Screen

from tabletop.engine.decks import Origin
from tabletop.engine.text import Text, text
from tabletop.ui.canvas import clip
from tabletop.ui.finder import Entry, PickOne, Ticks, starts_a_name
from tabletop.ui.forms import Picker, T

_FEW = 4
"""Enter turns through this many choices, as it does on any other row."""


class ListPicker(Picker[T]):
    """A letter opens its list too, and begins to find a name there."""

    BINDINGS = [Binding("enter", "list", show=False)]
    origins: Sequence[Origin | None] = ()
    """Of each choice, where they come from packs."""
    title: Text | None = None
    """For its list, where the row's label does not say enough."""

    @property
    def is_long(self) -> bool:
        return len(self.choices) > _FEW

    def entries(self) -> list[Entry]:
        entries = []
        for index, (value, label) in enumerate(self.choices):
            entry = Entry(label, self._helps[index] if self._helps else self.help, key=self._key(value))
            entries.append(entry.placed(self.origins[index] if self.origins else None))
        return entries

    def _key(self, value: T) -> str:
        return str(value)

    def action_list(self) -> None:
        if self.is_long:
            self._find("")
        else:
            self.action_turn(1)

    def _find(self, typed: str) -> None:
        if self.screen.is_active:
            self.app.push_screen(PickOne(self.title or self.label, self.entries(), self.index, typed), self.pick)

    def pick(self, index: int | None) -> None:
        if index is not None:
            self.action_turn(index - self.index)

    def on_key(self, event: events.Key) -> None:
        if self.is_long and starts_a_name(event):
            event.stop()
            self._find(event.character or "")

    def on_click(self, event: events.Click) -> None:
        """The arrows turn it, and the rest of the row opens the list."""
        left, right = self.content_size.width - cell_len(self._value()), self.content_size.width - 2
        if min(abs(event.x - left), abs(event.x - right)) > 1:
            event.prevent_default()
            self.action_list()


def find_in_every_list(screen: Screen[Any], typed: str) -> None:
    """One list of the choices of all the screen's long rows, under the rows' names."""
    rows = [row for row in screen.query(ListPicker) if row.is_long]
    places = [(row, index) for row in rows for index in range(len(row.choices))]
    entries = [entry._replace(group=row.title or row.label) for row in rows for entry in row.entries()]

    def picked(place: int | None) -> None:
        if place is not None:
            row, index = places[place]
            row.pick(index)
            row.scroll_visible(animate=False)

    if entries and screen.is_active:
        screen.app.push_screen(PickOne(text("app.find.title"), entries, typed=typed), picked)


class TickPicker(ListPicker[list[str]]):
    """The arrows, and typing a name, give a single choice. With nothing ticked, it goes back to the first."""

    def __init__(
        self,
        label: Text,
        choices: Sequence[tuple[str, Text]],
        ticked: list[str],
        changed: Callable[[list[str]], object],
        help: Text,
        id: str,
    ) -> None:
        super().__init__(label, [([key], name) for key, name in choices], ticked[:1], changed, help, id)
        self._names, self._ticked = dict(choices), ticked

    def _key(self, value: list[str]) -> str:
        return value[0]

    def _value(self) -> str:
        names, room = [self.say(self._names[key]) for key in self._ticked], self.content_size.width * 2 // 3
        whole = " + ".join(names)
        brief = self.say("app.setup.and-more", first=names[0], n=len(names) - 1)
        return f"‹ {clip(brief if names[1:] and cell_len(whole) > room else whole, room)} › "

    def action_turn(self, by: int) -> None:
        self._tick(self.choices[(self.index + by) % len(self.choices)][0])

    def action_list(self) -> None:
        if self.screen.is_active:
            self.app.push_screen(Ticks(self.label, self.entries(), self._ticked), self._tick)

    def _tick(self, keys: list[str] | None) -> None:
        self._ticked = keys or self.choices[0][0]
        self.index = list(self._names).index(self._ticked[0])
        self.refresh()
        self.changed(self._ticked)
