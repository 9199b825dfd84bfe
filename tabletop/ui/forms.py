"""The rows that menus and dialogs are made of. They hold messages, so they follow a change of language."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from rich.cells import cell_len
from rich.text import Text as Styled
from textual import events
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.widget import Widget
from textual.widgets import Input

from tabletop.engine.text import Text, harmless, text
from tabletop.ui.canvas import clip
from tabletop.ui.context import InApp

T = TypeVar("T")


class Words(InApp, Widget):
    """A message, wrapped, and never read as markup."""

    def __init__(self, message: Text | None = None, classes: str = "") -> None:
        super().__init__(classes=classes)
        self.message = message

    def update(self, message: Text | None) -> None:
        self.message = message
        self.refresh(layout=True)

    def render(self) -> Styled:
        return Styled("" if self.message is None else self.say(self.message))


class Row(InApp, Widget, can_focus=True):
    def __init__(self, label: Text, help: Text | None, id: str | None) -> None:
        super().__init__(id=id)
        self.label = label
        self.help = help

    def on_mouse_move(self) -> None:
        if not isinstance(self.screen.focused, Input):
            self.focus(scroll_visible=False)

    def line(self, right: str = "") -> Styled:
        width = self.content_size.width
        left = clip(f"{'▶' if self.has_focus else ' '} {self.say(self.label)}", width - cell_len(right) - 1)
        return Styled(left + " " * (width - cell_len(left) - cell_len(right)) + right, no_wrap=True)


class Action(Row):
    BINDINGS = [Binding("enter", "press", show=False)]

    def __init__(
        self, label: Text, do: Callable[[], object], help: Text | None = None, id: str | None = None, aside: str = ""
    ) -> None:
        super().__init__(label, help, id)
        self.do = do
        self.aside = aside

    def render(self) -> Styled:
        return self.line(f"{self.aside} " if self.aside else "")

    def action_press(self) -> None:
        if self.screen.is_active:
            self.do()

    def on_click(self) -> None:
        self.action_press()


class Picker(Row, Generic[T]):
    BINDINGS = [Binding("enter,space,right", "turn(1)", show=False), Binding("left", "turn(-1)", show=False)]

    def __init__(
        self,
        label: Text,
        choices: Sequence[tuple[T, Text]],
        value: T,
        changed: Callable[[T], object],
        help: Text | None = None,
        id: str | None = None,
    ) -> None:
        super().__init__(label, help, id)
        self.choices = choices
        self.index = next((index for index, (choice, _) in enumerate(choices) if choice == value), 0)
        self.changed = changed
        self._helps: Sequence[Text] = ()

    def _value(self) -> str:
        return f"‹ {clip(self.say(self.choices[self.index][1]), self.content_size.width * 2 // 3)} › "

    def explain_each(self, helps: Sequence[Text]) -> None:
        """Give each choice a help line of its own."""
        self._helps, self.help = helps, helps[self.index]

    def render(self) -> Styled:
        return self.line(self._value())

    def action_turn(self, by: int) -> None:
        self.index = (self.index + by) % len(self.choices)
        self.refresh()
        if self._helps:
            self.help = self._helps[self.index]
            self.screen.query_one(".help", Words).update(self.help)
        self.changed(self.choices[self.index][0])

    def on_click(self, event: events.Click) -> None:
        on_left_arrow = abs(self.content_size.width - cell_len(self._value()) - event.x) <= 1
        self.action_turn(-1 if on_left_arrow else 1)


def switch(
    label: Text, on: bool, changed: Callable[[bool], object], help: Text | None = None, id: str | None = None
) -> Picker[bool]:
    return Picker(label, [(False, text("app.word.no")), (True, text("app.word.yes"))], on, changed, help, id)


class Field(Input):
    """One line of typed text. It does not blink, so the app stays idle."""

    def __init__(self, value: str = "", placeholder: str = "", longest: int = 0, id: str | None = None) -> None:
        super().__init__(harmless(value), placeholder, id=id, compact=True)
        self.longest = longest
        self.cursor_blink = False

    def replace(self, text: str, start: int, end: int) -> None:
        room = self.longest - len(self.value) + abs(end - start)
        super().replace(harmless(text[: max(room, 0)]), start, end)


class Form(VerticalScroll, can_focus=False, inherit_bindings=False):
    """Up and down go from row to row. The screen's `.help` line explains the row that has the focus."""

    BINDINGS = [Binding("up", "app.focus_previous", show=False), Binding("down", "app.focus_next", show=False)]

    def on_descendant_focus(self, event: events.DescendantFocus) -> None:
        row = event.widget
        for line in self.screen.query(".help").results(Words):
            line.update(row.help if isinstance(row, Row) else None)
