"""Game night's first page: the kinds of series, and the latest that have been played."""

from functools import partial

from textual.app import ComposeResult

from tabletop.engine.text import text
from tabletop.storage.series import Kind, SeriesFile, stored_series
from tabletop.table.series import entry, wording
from tabletop.table.series.organiser import Organiser
from tabletop.ui.forms import Action, Words
from tabletop.ui.page import PageScreen
from tabletop.ui.screens.night.setups import SeriesSetupScreen

_LISTED = 4
"""Of the unfinished series, and again of the finished ones."""


class GameNightScreen(PageScreen):
    def __init__(self) -> None:
        super().__init__(text("series.menu.label"), text("series.menu.keys"))

    def rows(self) -> ComposeResult:
        for kind in entry.KINDS:
            label, help, who = (text(f"series.kind.{kind}.{part}") for part in ("label", "help", "who"))
            yield Action(label, partial(self._set_up, kind), help, kind, self.say(who))
        for over in (False, True):
            files = stored_series(self.host.home, over=over)[:_LISTED]
            if files:
                yield Words(text("series.menu.finished" if over else "series.menu.under-way"), "section")
            for file in files:
                open_it = partial(self.host.attempt, partial(self._open, file))
                yield Action(wording.listing(file.series), open_it, wording.score(file.series))

    def _set_up(self, kind: Kind) -> None:
        self.app.push_screen(SeriesSetupScreen(kind))

    def _open(self, file: SeriesFile) -> None:
        self.host.sit(Organiser.resume(file, self.host.settings).opening())
