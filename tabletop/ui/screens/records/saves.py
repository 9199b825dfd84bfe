"""Saved games, to continue or to replay. One that cannot be opened says why, and hides none of the others.

The list is drawn before the engine is imported.
"""

from collections.abc import Sequence
from functools import partial

from tabletop.engine.text import text, verbatim
from tabletop.storage.book.intake import take_in
from tabletop.storage.files import cause
from tabletop.table.ledgers.ledger import Ledger, Line
from tabletop.table.ledgers.saves import SaveLine, SeriesLine, saves
from tabletop.ui.dialogs import Ask
from tabletop.ui.screens.records.listing import Key, LedgerScreen, Tab


class SavesTab(Tab):
    def __init__(self, screen: LedgerScreen, *, finished: bool) -> None:
        super().__init__(screen, "replays" if finished else "unfinished")
        self.finished = finished

    def ledger(self) -> Ledger:
        return saves(self.host.home, finished=self.finished)

    def keys(self, line: Line | None) -> list[Key]:
        if not isinstance(line, SaveLine):
            return []
        label = text("records.key.replay" if self.finished else "records.key.continue")
        return [
            Key(["enter"], label, partial(self.host.attempt, partial(self._open, line))),
            Key(["delete", "ctrl+d"], text("records.key.delete"), partial(self._ask_to_delete, line)),
        ]

    def fill_in(self, lines: Sequence[Line]) -> bool:
        for line in lines:
            if isinstance(line, SaveLine) and not line.is_read and (line is lines[0] or not line.verdict):
                line.read(self.host.lang)
                return True
        return False

    def _open(self, line: SaveLine) -> None:
        from tabletop.table.replay import Replay
        from tabletop.table.series.opening import resume

        open_save = Replay.of if self.finished else resume
        self.host.sit(open_save(line.file.path, self.host.settings, self.host.home))

    def _ask_to_delete(self, line: SaveLine) -> None:
        cells = (cell if isinstance(cell, str) else self.screen.say(cell) for cell in line.cells)
        lines = [verbatim(" · ".join(filter(None, cells)))]
        if isinstance(line, SeriesLine):
            lines.append(text("records.saves.whole-series"))
        elif line.holds_campaign:
            lines.append(text("records.saves.whole-campaign"))
        elif self.finished and line.counts and take_in(self.host.home, line.file):
            lines.append(text("records.saves.result-stays"))
        answers = [(False, text("app.word.no")), (True, text("app.saves.delete-yes"))]
        self.host.push_screen(Ask(text("app.saves.delete"), lines, answers), partial(self._delete, line))

    def _delete(self, line: SaveLine, sure: bool | None) -> None:
        if sure:
            try:
                line.delete()
            except OSError as error:
                self.host.show_notice(text("app.saves.not-deleted", cause=cause(error)))
            self.screen.reload()


class ContinueScreen(LedgerScreen):
    def __init__(self) -> None:
        super().__init__()
        self.tabs = [SavesTab(self, finished=False)]
