"""A player's own cards for one game: pasting a set in, and deleting one."""

from functools import partial
from pathlib import Path

from textual.app import ComposeResult

from tabletop.engine.errors import TabletopError
from tabletop.engine.text import text, verbatim
from tabletop.games import collection_of
from tabletop.storage.decks.folders import LONGEST_NAME, SIZE_LIMIT
from tabletop.storage.decks.own_cards import CardLibrary
from tabletop.ui.dialogs import Paste, Prompt, confirm
from tabletop.ui.forms import Action, Words
from tabletop.ui.page import PageScreen

_PROBLEMS_SHOWN = 4


class CardSetsScreen(PageScreen):
    game: str

    def __init__(self, game: str) -> None:
        super().__init__(text("app.card-sets.title"), text("app.setup.keys"))
        self.game = game

    @property
    def _library(self) -> CardLibrary:
        collection = collection_of(self.game)
        assert collection is not None
        return CardLibrary(self.host.home, collection)

    def rows(self) -> ComposeResult:
        yield Action(text("app.card-sets.paste"), self._ask_name, text("app.card-sets.paste-help"), "paste")
        if sets := self._library.card_sets:
            yield Words(text("app.card-sets.yours"), "section")
        for path, cards in sets.items():
            help, aside = text("app.card-sets.delete-help"), self.say("app.card-sets.size", n=len(cards))
            yield Action(verbatim(path.stem), partial(self._ask_to_delete, path), help, aside=aside)

    def _ask_name(self) -> None:
        def paste(name: str | None) -> None:
            if name and name.strip():
                self.app.push_screen(Paste(text("app.card-sets.paste"), SIZE_LIMIT), partial(self._take, name))

        self.app.push_screen(
            Prompt(text("app.card-sets.name"), self.say("app.card-sets.untitled"), LONGEST_NAME), paste
        )

    def _take(self, name: str, typed: str | None) -> None:
        if not typed:
            return
        try:
            checked = (library := self._library).check_pasted(typed, name)
            if not checked.problems:
                library.keep_cards(checked)
        except TabletopError as error:
            self.host.show_notice(text("app.word.capital", words=error.text))
            return
        verdict = "refused" if checked.problems else "kept"
        heading = text(f"app.card-sets.{verdict}", n=len(checked.problems or checked.cards))
        self.host.show_notice(heading, *(checked.problems or checked.notes)[:_PROBLEMS_SHOWN])
        self.rebuild_rows()

    def _ask_to_delete(self, path: Path) -> None:
        def delete(sure: bool | None) -> None:
            if sure:
                self.host.attempt(partial(self._library.delete_cards, path))
                self.rebuild_rows()

        question = text("app.card-sets.delete", name=path.stem)
        self.app.push_screen(confirm(text("app.card-sets.title"), question, text("app.saves.delete-yes")), delete)
