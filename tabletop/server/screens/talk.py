"""Reading and saying lines, over a table or the lobby."""

from collections.abc import Callable

from rich.text import Text as Styled
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.widgets import Static

from tabletop.engine.errors import BadSetup
from tabletop.engine.text import Text, text
from tabletop.server.screens.base import AsGuest
from tabletop.server.talk import EVERYONE, LONGEST_LINE, Conversation, tidy_words
from tabletop.ui.dialogs import Dialog
from tabletop.ui.forms import Action, Field, Form, Words, switch


class TalkDialog(AsGuest, Dialog[bool]):
    AUTO_FOCUS = "Field"

    def __init__(
        self, title: Text, conversation: Conversation, speak: Callable[[str], None], *, is_spectator: bool = False
    ) -> None:
        """`speak` may raise `BadSetup`."""
        super().__init__(title)
        self.conversation, self._speak, self._is_spectator = conversation, speak, is_spectator
        self._said, self._field = Static(markup=False), Field(longest=LONGEST_LINE)
        self._past = VerticalScroll(self._said, can_focus=False, id="said")
        self._note = Words(classes="note")

    def body(self) -> ComposeResult:
        yield self._past
        with Form():
            yield self._field
            yield self._note
            yield switch(text("server.talk.mute-all"), EVERYONE in self.guest_app.muted.ids, self._mute_everyone)
            yield Action(text("app.word.close"), self.action_close, aside="Esc")

    def on_mount(self) -> None:
        self.conversation.watchers.append(self._show)
        self.guest_app.reading = self.conversation
        self._field.placeholder = self.say("server.talk.to-spectators" if self._is_spectator else "server.talk.invite")
        self._show()
        self._past.anchor()

    def on_unmount(self) -> None:
        self.conversation.watchers.remove(self._show)
        self.guest_app.reading = None

    def _show(self) -> None:
        app, faint = self.guest_app, self.host.palette.faint
        lines = [
            Styled(self.say(line.text), faint if line.guest == app.guest.id else "")
            for line in self.conversation.lines
            if line.guest == app.guest.id or (app.hears(line.guest) and (self._is_spectator or not line.is_aside))
        ]
        self._said.update(Styled("\n").join(lines or [Styled(self.say("server.talk.nothing"), faint)]))

    def _mute_everyone(self, muted: bool) -> None:
        self.guest_app.muted.set(EVERYONE, muted)
        self._show()

    def on_input_submitted(self) -> None:
        if not (words := tidy_words(self._field.value)):
            self.action_close()
            return
        try:
            self._speak(words)
        except BadSetup as error:
            self._note.update(error.text)
        else:
            self._field.value = ""
            self._note.update(None)
