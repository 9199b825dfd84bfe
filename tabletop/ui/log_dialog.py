"""The whole log and the recap, where any line opens the rule behind it."""

from collections.abc import Callable, Sequence

from rich.text import Text as Styled
from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from tabletop.engine.text import text
from tabletop.ui.dialogs import Dialog
from tabletop.ui.forms import Action


class LogDialog(Dialog[bool]):
    BINDINGS = [Binding("q,i,l", "close", show=False), Binding("question_mark", "explain", show=False)]

    def __init__(self, lines: Sequence[Styled], explain: Callable[[int], None]) -> None:
        """`explain` is given the place of a line. An empty one cannot be chosen."""
        super().__init__(text("app.table.log"))
        self._lines = OptionList(*(Option(line, disabled=not line) for line in lines), markup=False, compact=True)
        self._explain = explain

    def body(self) -> ComposeResult:
        yield self._lines
        yield Action(text("app.rules.behind"), self.action_explain, aside=self.say("app.rules.enter"))
        yield Action(text("app.word.close"), self.action_close, aside="Esc")

    def on_mount(self) -> None:
        for action in self.query(Action):
            action.can_focus = False
        self._lines.action_last()
        self.call_after_refresh(self._lines.scroll_to_highlight)

    def on_option_list_option_selected(self) -> None:
        self.action_explain()

    def action_explain(self) -> None:
        if self.is_active and self._lines.highlighted is not None:
            self._explain(self._lines.highlighted)
