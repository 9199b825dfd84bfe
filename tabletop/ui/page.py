"""A screen that is a list of rows: a title above, the focused row's help and the keys below."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.screen import Screen

from tabletop.engine.text import Text, text
from tabletop.ui.context import InApp
from tabletop.ui.forms import Action, Form, Words


class PageScreen(InApp, Screen[None]):
    DEFAULT_CLASSES = "page"
    AUTO_FOCUS = "Row"
    BINDINGS = [Binding("escape", "back", show=False), Binding("question_mark", "rules", show=False)]
    game: str | None = None
    """The game whose rules `?` opens."""

    def __init__(self, title: Text, keys: Text) -> None:
        super().__init__()
        self.heading = title
        self.keys = keys

    def rows(self) -> ComposeResult:
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        with Vertical(classes="sheet"):
            yield Words(self.heading, "title")
            with Form():
                yield from self.rows()
                yield Action(text("app.word.back"), self.action_back, aside="Esc", id="back").add_class("gap")
            yield Words(classes="help")
        yield Words(self.keys, "keys")

    def rebuild_rows(self) -> None:
        """List the rows again. The focus stays on its row or, if that has gone, in its place."""
        self.call_later(self._rebuild_rows)

    async def _rebuild_rows(self) -> None:
        focused, chain = self.focused, self.focus_chain
        place = chain.index(focused) if focused in chain else 0
        await self.recompose()
        if chain := self.focus_chain:
            same = (row for row in chain if focused is not None and row.id and row.id == focused.id)
            self.set_focus(next(same, chain[min(place, len(chain) - 1)]))

    def action_back(self) -> None:
        if self.is_active:
            self.dismiss()

    def action_rules(self) -> None:
        from tabletop.ui.rules_panel import RulesPanel

        self.app.push_screen(RulesPanel(self.game))
