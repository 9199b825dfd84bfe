"""The rules panel by itself, for people who are playing with real cards."""

from textual import events
from textual.screen import Screen

from tabletop.ui.app import TabletopApp
from tabletop.ui.rules_panel import RulesPanel


class _Panel(RulesPanel):
    def on_click(self, event: events.Click) -> None:
        if event.widget is self:  # A click beside a dialog would close it.
            event.prevent_default()

    def action_close(self) -> None:
        self.app.exit()


class RulesApp(TabletopApp):
    def get_default_screen(self) -> Screen[None]:
        return Screen()

    def on_mount(self) -> None:
        self.push_screen(_Panel(None))
