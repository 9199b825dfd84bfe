"""Rows with too many choices to turn through: Enter lays them all out, to pick one or to tick several."""

from collections.abc import Callable, Sequence
from functools import partial

from rich.cells import cell_len
from rich.text import Text as Styled
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding

from tabletop.engine.text import Text, text
from tabletop.ui.canvas import clip
from tabletop.ui.dialogs import Dialog
from tabletop.ui.forms import Action, Form, Picker, T, Words

_FEW = 4
"""Enter turns through this many choices, as it does on any other row."""


class _List(Dialog[int]):
    def __init__(self, title: Text, labels: Sequence[Text], helps: Sequence[Text | None], current: int) -> None:
        super().__init__(title)
        self._labels, self._helps, self._current = labels, helps, current

    def body(self) -> ComposeResult:
        with Form():
            for index, (label, help) in enumerate(zip(self._labels, self._helps, strict=True)):
                yield Action(label, partial(self.answer, index), help)
        yield Words(classes="help")

    def on_mount(self) -> None:
        self.query(Action)[self._current].focus()


class ListPicker(Picker[T]):
    BINDINGS = [Binding("enter", "list", show=False)]

    def action_list(self) -> None:
        if len(self.choices) <= _FEW:
            self.action_turn(1)
        elif self.screen.is_active:
            labels = [label for _, label in self.choices]
            helps = list(self._helps) if self._helps else [self.help for _ in labels]
            self.app.push_screen(_List(self.label, labels, helps, self.index), self._picked)

    def _picked(self, index: int | None) -> None:
        if index is not None:
            self.action_turn(index - self.index)

    def on_click(self, event: events.Click) -> None:
        """The arrows turn it, and the rest of the row opens the list."""
        left, right = self.content_size.width - cell_len(self._value()), self.content_size.width - 2
        if min(abs(event.x - left), abs(event.x - right)) > 1:
            event.prevent_default()
            self.action_list()


class _Tick(Action):
    BINDINGS = [Binding("space", "press", show=False)]

    def __init__(self, label: Text, on: bool, *, fixed: bool) -> None:
        super().__init__(label, self._toggle)
        self.on, self.can_focus = on, not fixed

    def _toggle(self) -> None:
        self.on ^= self.can_focus
        self.refresh()

    def render(self) -> Styled:
        line = f"{'▶' if self.has_focus else ' '} [{'x' if self.on else ' '}] {self.say(self.label)}"
        return Styled(clip(line, self.content_size.width).ljust(self.content_size.width), no_wrap=True)


class Ticks(Dialog[list[str]]):
    """However it is closed, it gives what is ticked. The `fixed` ones always are."""

    def __init__(
        self,
        title: Text,
        help: Text,
        choices: Sequence[tuple[str, Text]],
        ticked: Sequence[str],
        fixed: Sequence[str] = (),
    ) -> None:
        super().__init__(title)
        self._help = help
        self._ticks = {key: _Tick(label, key in (*ticked, *fixed), fixed=key in fixed) for key, label in choices}

    def body(self) -> ComposeResult:
        yield Words(self._help, "paragraph note")
        with Form():
            yield from self._ticks.values()
            yield Action(text("app.setup.ticked"), self.action_close, aside="Esc").add_class("gap")

    def action_close(self) -> None:
        self.answer([key for key, tick in self._ticks.items() if tick.on])


class TickPicker(ListPicker[list[str]]):
    """The arrows turn through single choices. With nothing ticked, it goes back to the first."""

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

    def _value(self) -> str:
        names, room = [self.say(self._names[key]) for key in self._ticked], self.content_size.width * 2 // 3
        whole = " + ".join(names)
        brief = self.say("app.setup.and-more", first=names[0], n=len(names) - 1)
        return f"‹ {clip(brief if names[1:] and cell_len(whole) > room else whole, room)} › "

    def action_turn(self, by: int) -> None:
        self._tick(self.choices[(self.index + by) % len(self.choices)][0])

    def action_list(self) -> None:
        if self.screen.is_active:
            choices = list(self._names.items())
            self.app.push_screen(Ticks(self.label, text("app.setup.tick"), choices, self._ticked), self._tick)

    def _tick(self, keys: list[str] | None) -> None:
        self._ticked = keys or self.choices[0][0]
        self.index = list(self._names).index(self._ticked[0])
        self.refresh()
        self.changed(self._ticked)
