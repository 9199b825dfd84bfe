"""Dialogs that any screen can open. Each returns a typed result."""

from collections.abc import Sequence
from functools import partial
from typing import Generic, TypeVar

from rich.text import Text as Styled
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical, VerticalScroll
from textual.screen import ModalScreen
from textual.widgets import Static

from tabletop.engine.text import Text, text
from tabletop.ui.context import InApp
from tabletop.ui.forms import Action, Form, Words

T = TypeVar("T")
SMALLEST = (80, 24)


class Dialog(InApp, ModalScreen[T | None], Generic[T]):
    """Esc, or a click outside it, closes it with None."""

    BINDINGS = [Binding("escape", "close", show=False)]

    def __init__(self, title: Text, names: Sequence[str] = ()) -> None:
        super().__init__()
        self.heading = title
        self.names = names

    def body(self) -> ComposeResult:
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        with Vertical(classes="box"):
            yield Words(self.heading, "title")
            yield from self.body()

    def on_click(self, event: events.Click) -> None:
        if event.widget is self:
            self.action_close()

    def action_close(self) -> None:
        self.answer(None)

    def answer(self, result: T | None) -> None:
        if self.is_active:
            self.dismiss(result)


class Ask(Dialog[T]):
    """Some lines, and answers to pick from. The first has the focus, so make it the harmless one."""

    def __init__(
        self, title: Text, lines: Sequence[Text], answers: Sequence[tuple[T, Text]], names: Sequence[str] = ()
    ) -> None:
        super().__init__(title, names)
        self.lines = lines
        self.answers = answers
        self.guarded = False
        """It opened by itself, so a key that was on its way to the table must not answer it."""

    def on_key(self, event: events.Key) -> None:
        if self.guarded and event.key == "enter" and not self.host.guard.admits(event.key, event.time):
            event.stop()

    def body(self) -> ComposeResult:
        for line in self.lines:
            yield Words(line, "paragraph")
        with Form():
            for result, label in self.answers:
                yield Action(label, partial(self.answer, result))


def confirm(title: Text, question: Text, yes: Text, names: Sequence[str] = ()) -> Ask[bool]:
    return Ask(title, [question], [(False, text("app.word.no")), (True, yes)], names)


def notice(lines: Sequence[Text]) -> Ask[bool]:
    return Ask(text("app.notice.title"), lines, [(True, text("app.word.ok"))])


class Reader(Dialog[bool]):
    """Text to scroll through. The key that opened it closes it too."""

    BINDINGS = [Binding("enter,q,i,l", "close", show=False)]

    def __init__(self, title: Text, content: Styled, names: Sequence[str] = (), *, at_end: bool = False) -> None:
        super().__init__(title, names)
        self.content = content
        self.at_end = at_end

    def body(self) -> ComposeResult:
        with VerticalScroll():
            yield Static(self.content, markup=False)
        yield Action(text("app.word.close"), self.action_close, aside="Esc")

    def on_mount(self) -> None:
        self.query_one(Action).can_focus = False
        if self.at_end:
            self.query_one(VerticalScroll).scroll_end(animate=False)


class TooSmall(InApp, ModalScreen[None]):
    """Covers everything until the terminal is large enough. The game waits."""

    def compose(self) -> ComposeResult:
        yield Words()

    def on_resize(self, event: events.Resize) -> None:
        have, need = (f"{width}×{height}" for width, height in (event.size, SMALLEST))
        self.query_one(Words).update(text("app.notice.too-small", have=have, need=need))
