"""The first screen. It imports the others only when they are chosen, so that it paints without the engine."""

from collections.abc import Callable
from functools import partial

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.geometry import Region
from textual.screen import Screen
from textual.widget import Widget

from tabletop.engine.text import text
from tabletop.games import GAMES
from tabletop.ui.canvas import THIN, Canvas, Pen
from tabletop.ui.context import InApp
from tabletop.ui.forms import Action, Form, Words
from tabletop.ui.surface import Surface

_INKS = ("#8f6200", "#b3202c", "#1f4e9c", "#25702f")
_PIPS = "◉⊔†♣"


class Banner(InApp, Surface):
    """The name, dealt out as a hand of cards."""

    def on_resize(self) -> None:
        self.restyle()

    def restyle(self) -> None:
        palette = self.host.palette
        canvas = Canvas(*self.size, palette.background)
        left = (self.size.width - 8 * 9) // 2
        for index, (letter, drop) in enumerate(zip("TABLETOP", (2, 1, 0, 0, 0, 0, 1, 2), strict=True)):
            face = canvas.box(Region(left + 9 * index, drop, 9, 7), THIN, Pen(palette.line), palette.background)
            pen, pip = Pen(_INKS[index % 4], bold=True), "*" if self.host.ascii else _PIPS[index % 4]
            canvas.fill(face, palette.paper)
            canvas.put(face.x, face.y, pip, pen)
            canvas.centre(face, face.y + 2, letter, pen)
            canvas.put_right(face.right, face.bottom - 1, pip, pen)
        canvas.centre(canvas.region.shrink((0, 11, 0, 11)), 8, self.say("app.menu.motto"), Pen(palette.faint))
        self.show(canvas)


class MenuScreen(InApp, Screen[None]):
    DEFAULT_CLASSES = "page"
    AUTO_FOCUS = "Action"
    BINDINGS = [
        Binding("q", "app.quit", show=False),
        Binding("question_mark", "rules", show=False),
        Binding("left,right", "other_column", show=False, priority=True),
    ]
    _crossing: tuple[Widget, Widget] | None = None
    """The rows from which and to which the focus last changed columns."""

    def compose(self) -> ComposeResult:
        with Vertical(classes="sheet"):
            yield Banner()
            with Horizontal(id="columns"):
                with Form():
                    yield Words(text("app.menu.new"), "section")
                    for game in GAMES:
                        yield Action(text(f"{game}.title"), partial(self.set_up, game), text(f"{game}.blurb"), game)
                    yield Action(text("series.menu.label"), self._game_night, text("series.menu.help"), "night")
                with Form(classes="gap"):
                    for name, do in self.entries().items():
                        yield Action(text(f"app.menu.{name}.label"), do, text(f"app.menu.{name}.help"), name)
            yield Words(classes="help")
        yield Words(text("app.menu.keys"), "keys")

    def entries(self) -> dict[str, Callable[[], object]]:
        return {
            "continue": self._continue,
            "learn": self._learn,
            "decks": self._decks,
            "records": self._records,
            "rules": self.action_rules,
            "settings": self._settings,
            "quit": self.app.exit,
        }

    def on_screen_suspend(self) -> None:
        """Drop the menu's rendered lines, to save memory while it lies under other screens."""
        self.query("*").refresh()

    def action_other_column(self) -> None:
        """Move the focus across to the nearest row. Going straight back returns to the row that it left."""
        if (here := self.focused) is None:
            return
        across = (row for row in self.query(Action) if row.parent is not here.parent)
        there: Widget = min(across, key=lambda row: abs(row.region.y - here.region.y))
        if self._crossing is not None and self._crossing[1] is here:
            there = self._crossing[0]
        self._crossing = here, there
        there.focus()

    def set_up(self, game: str) -> None:
        from tabletop.ui.screens.setup import SetupScreen

        self.app.push_screen(SetupScreen(game))

    def _game_night(self) -> None:
        from tabletop.ui.screens.night.kinds import GameNightScreen

        self.app.push_screen(GameNightScreen())

    def _continue(self) -> None:
        from tabletop.ui.screens.records.saves import ContinueScreen

        self.app.push_screen(ContinueScreen())

    def _records(self) -> None:
        from tabletop.ui.screens.records.screen import RecordsScreen

        self.app.push_screen(RecordsScreen())

    def _learn(self) -> None:
        from tabletop.ui.screens.puzzles import LearnScreen

        self.app.push_screen(LearnScreen())

    def _decks(self) -> None:
        from tabletop.ui.screens.decks.shelf import DecksScreen

        self.app.push_screen(DecksScreen())

    def action_rules(self) -> None:
        from tabletop.ui.rules_panel import RulesPanel

        self.app.push_screen(RulesPanel(None))

    def _settings(self) -> None:
        from tabletop.ui.screens.settings import SettingsDialog

        self.app.push_screen(SettingsDialog())
