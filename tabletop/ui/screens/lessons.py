"""The guided first games."""

from functools import partial

from textual.app import ComposeResult

from tabletop.engine.text import text
from tabletop.table.lesson import Lesson, taught_games
from tabletop.ui.forms import Action, Words
from tabletop.ui.page import PageScreen


class LessonsScreen(PageScreen):
    def __init__(self) -> None:
        super().__init__(text("app.menu.learn.label"), text("app.lesson.keys"))

    def rows(self) -> ComposeResult:
        yield Words(text("app.lesson.intro"), "paragraph")
        for game in taught_games():
            tick = self.say("records.lesson.done") if game in self.host.settings.lessons else ""
            yield Action(text(f"{game}.title"), partial(self._begin, game), text(f"{game}.blurb"), game, tick)

    def _begin(self, game: str) -> None:
        lesson = Lesson.of(game, self.host.settings, self.host.home)
        lesson.on_done = self.host.remember_settings
        self.host.sit(lesson)
