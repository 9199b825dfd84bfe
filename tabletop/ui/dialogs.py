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
from textual.widgets import Input, Static

from tabletop.engine.text import Text, harmless, text, verbatim
from tabletop.ui.backdrop import Backdrop
from tabletop.ui.context import Callback, InApp
from tabletop.ui.forms import Action, Field, Form, Words

T = TypeVar("T")
MIN_SIZE = (80, 24)


def is_too_small(width: int, height: int) -> bool:
    return width < MIN_SIZE[0] or height < MIN_SIZE[1]


class Dialog(InApp, Backdrop[T | None], Generic[T]):
    """A box over the screen. Esc, or a click outside it, closes it with None."""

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
        """The dialog opened unprompted, so a key that was on its way to the table must not answer it."""

    def on_key(self, event: events.Key) -> None:
        if self.guarded and event.key == "enter" and not self.host.guard.admits(event.key, event.time):
            event.stop()

    def body(self) -> ComposeResult:
        with Form():
            for line in self.lines:
                yield Words(line, "paragraph")
            for result, label in self.answers:
                yield Action(label, partial(self.answer, result))


def run_chosen(chosen: Callback | None) -> None:
    """The result handler for an `Ask` whose answers are callbacks."""
    if chosen is not None:
        chosen()


def confirm(title: Text, question: Text, yes: Text, names: Sequence[str] = ()) -> Ask[bool]:
    return Ask(title, [question], [(False, text("app.word.no")), (True, yes)], names)


def notice(lines: Sequence[Text]) -> Ask[bool]:
    return Ask(text("app.notice.title"), lines, [(True, text("app.word.ok"))])


class Reader(Dialog[bool]):
    """Text to scroll through. The key that opened it closes it too."""

    BINDINGS = [Binding("enter,q,i,l", "close", show=False)]

    def __init__(self, title: Text, content: Styled, names: Sequence[str] = ()) -> None:
        super().__init__(title, names)
        self.content = content

    def body(self) -> ComposeResult:
        with VerticalScroll():
            yield Static(self.content, markup=False)
        yield Action(text("app.word.close"), self.action_close, aside="Esc")

    def on_mount(self) -> None:
        self.query_one(Action).can_focus = False


class Prompt(Dialog[str]):
    """Asks for one line."""

    def __init__(self, title: Text, suggestion: str, longest: int) -> None:
        super().__init__(title)
        self.field = Field(suggestion, longest=longest)

    def body(self) -> ComposeResult:
        with Form():
            yield self.field
            yield Action(text("app.word.ok"), self.on_input_submitted).add_class("gap")
            yield Action(text("app.word.back"), self.action_close, aside="Esc")

    def on_input_submitted(self, _: Input.Submitted | None = None) -> None:
        self.answer(self.field.value)


class Paste(Dialog[str]):
    """Takes pasted text. Where the terminal does not mark a paste it arrives as keys, and Ctrl+D ends it."""

    AUTO_FOCUS = ""

    def __init__(self, title: Text, longest: int) -> None:
        super().__init__(title)
        self.longest = longest
        self.typed = ""

    def body(self) -> ComposeResult:
        yield Words(text("app.paste.help"), "paragraph")
        yield Words(classes="paragraph pasted")
        yield Action(text("app.word.ok"), lambda: self.answer(self.typed), aside="Ctrl+D")
        yield Action(text("app.word.back"), self.action_close, aside="Esc")

    def on_mount(self) -> None:
        for action in self.query(Action):
            action.can_focus = False

    def on_paste(self, event: events.Paste) -> None:
        self.answer((self.typed + event.text)[: self.longest + 1].replace("\r\n", "\n").replace("\r", "\n"))

    def on_key(self, event: events.Key) -> None:
        if event.key == "ctrl+d":
            self.answer(self.typed)
        elif event.key != "escape":
            event.stop()
            typed = {"enter": "\n", "ctrl+j": "\n", "tab": "\t"}.get(event.key) or harmless(event.character or "")
            self.typed = self.typed[:-1] if event.key == "backspace" else (self.typed + typed)[: self.longest + 1]
            last = self.typed[-50:].rpartition("\n")[2]
            self.query_one(".pasted", Words).update(verbatim(f"{self.typed.count(chr(10)) + 1}: {last}_"))


class TooSmall(InApp, ModalScreen[None]):
    """Covers everything until the terminal is large enough. The game waits."""

    def compose(self) -> ComposeResult:
        yield Words()

    def on_resize(self, event: events.Resize) -> None:
        have, need = (f"{width}×{height}" for width, height in (event.size, MIN_SIZE))
        self.query_one(Words).update(text("app.notice.too-small", have=have, need=need))
