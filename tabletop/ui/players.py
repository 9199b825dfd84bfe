"""Saying who plays: a name is picked from those who have played here, or typed once."""

from collections.abc import Callable, Collection, Sequence
from functools import partial

from rich.cells import cell_len
from rich.text import Text as Styled
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding

from tabletop.engine.text import Text, folded, text, verbatim
from tabletop.storage.players import find_name, known_players, tidy_name
from tabletop.storage.records import NAME_WIDTH
from tabletop.ui.dialogs import Dialog
from tabletop.ui.forms import Action, Field, Form, Row, Words

_LISTED = 8
_INITIALS = 2
"""So few letters are taken for the start of a known name, if they are, and not for a new one."""


class PlayerDialog(Dialog[str]):
    """Gives a known player's name or a new one. Typing narrows the list.

    The names that are `taken` are refused. With a `blank` label it also offers no name, which is an empty answer.
    """

    def __init__(self, title: Text, taken: Collection[str] = (), typed: str = "", blank: Text | None = None) -> None:
        super().__init__(title)
        self.taken, self.blank = taken, blank
        self.known = known_players(self.host.home, self.host.settings)
        self.field = Field(typed, longest=2 * NAME_WIDTH)
        self.field.select_on_focus = False
        self._rows = [Action(verbatim(""), self.action_close) for _ in range(_LISTED + 1)]
        self._remark = Words(classes="note gap")
        self._meant = ""
        """What Enter answers in the field."""

    def body(self) -> ComposeResult:
        with Form():
            yield self.field
            yield from self._rows
            yield Action(text("app.word.back"), self.action_close, aside="Esc").add_class("gap")
        yield self._remark

    def on_mount(self) -> None:
        self.field.placeholder = self.say("records.name.placeholder")
        self.field.cursor_position = len(self.field.value)
        self.on_input_changed()

    def on_input_changed(self) -> None:
        typed = tidy_name(self.field.value)
        free = [name for name in self.known if folded(typed) in folded(name) and not find_name(name, self.taken)]
        self._meant = "" if find_name(typed, self.taken) else _meant(typed, free)
        free.sort(key=lambda name: name != self._meant)
        answers = [(name, verbatim(name)) for name in free[:_LISTED]]
        if typed and not find_name(typed, [*self.known, *self.taken]):
            answers.append((typed, text("records.name.new", name=typed)))
        elif not typed and self.blank is not None:
            answers.append(("", text("records.name.none", name=self.blank)))
        for row in self._rows:
            row.display = False
        for row, (name, label) in zip(self._rows, answers, strict=False):
            row.label, row.do, row.display = label, partial(self.answer, name), True
            row.aside = self.say("app.keys.enter") if name and name == self._meant else ""
            row.refresh()
        if typed and (seated := find_name(typed, self.taken)):
            self._remark.update(text("records.name.taken", name=seated))
        else:
            self._remark.update(text("records.name.more", n=len(free) - _LISTED) if free[_LISTED:] else None)

    def on_input_submitted(self) -> None:
        self.on_input_changed()
        if self._meant:
            self.answer(self._meant)
        elif not tidy_name(self.field.value):
            self.action_close()


def _meant(typed: str, known: Sequence[str]) -> str:
    """A known name, though its accents were left out, or else the new one."""
    alike = (name for name in known if folded(name) == folded(typed))
    begun = (name for name in known if 0 < len(typed) <= _INITIALS and folded(name).startswith(folded(typed)))
    return find_name(typed, known) or next(alike, None) or next(begun, typed)


class PlayerRow(Row):
    """The arrows turn through the known players. Enter, a click or the first letter of a name opens the dialog.

    `blank` is what the row says with no name. `taken` gives the names of the others at the table.
    """

    BINDINGS = [
        Binding("enter", "ask", show=False),
        Binding("right,space", "turn(1)", show=False),
        Binding("left", "turn(-1)", show=False),
        Binding("backspace,delete", "clear", show=False),
    ]

    def __init__(
        self,
        label: Text,
        name: str,
        blank: Text,
        changed: Callable[[str], object],
        taken: Callable[[], Collection[str]] = tuple,
        id: str | None = None,
    ) -> None:
        super().__init__(label, text("records.name.help"), id)
        self.value, self.blank, self.changed, self.taken = tidy_name(name), blank, changed, taken

    def _shown(self) -> str:
        return f"‹ {self.value or self.say(self.blank)} › "

    def render(self) -> Styled:
        return self.line(self._shown())

    def _others(self) -> list[str]:
        return [name for name in map(tidy_name, self.taken()) if name and name != self.value]

    def _take(self, name: str | None) -> None:
        if name is not None:
            self.value = name
            self.refresh()
            self.changed(name)

    def action_clear(self) -> None:
        self._take("")

    def action_turn(self, by: int) -> None:
        others, known = self._others(), known_players(self.host.home, self.host.settings)
        names = ["", *(name for name in known if not find_name(name, others))]
        if (here := find_name(self.value, names)) is None:
            names.append(here := self.value)
        if names[1:]:
            self._take(names[(names.index(here) + by) % len(names)])
        else:
            self.action_ask()

    def action_ask(self, typed: str = "") -> None:
        if self.screen.is_active:
            dialog = PlayerDialog(text("records.name.title"), self._others(), typed, self.blank)
            self.app.push_screen(dialog, self._take)

    def on_key(self, event: events.Key) -> None:
        if event.is_printable and event.character is not None and event.character not in " ?":
            event.stop()
            self.action_ask(event.character)

    def on_paste(self, event: events.Paste) -> None:
        self.action_ask(tidy_name(event.text))

    def on_click(self, event: events.Click) -> None:
        left, right = self.content_size.width - cell_len(self._shown()), self.content_size.width - 2
        if min(abs(event.x - left), abs(event.x - right)) > 1:
            self.action_ask()
        else:
            self.action_turn(-1 if abs(event.x - left) <= 1 else 1)
