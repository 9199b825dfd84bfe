"""The decks of each game: make, import, open, copy, rename, export and delete."""

import os
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from rich.text import Text as Styled
from textual import events
from textual.app import ComposeResult

from tabletop.engine.decks import Deck
from tabletop.engine.errors import TabletopError
from tabletop.engine.options import OptionValue, deck_names, read_options
from tabletop.engine.text import Text, text, verbatim
from tabletop.games import GAMES, collection_of, rules_of
from tabletop.storage.decks.folders import LONGEST_NAME, SIZE_LIMIT, file_name, writing_to
from tabletop.storage.decks.library import Library, Shelved, deck_name
from tabletop.storage.files import Unreadable, write_whole
from tabletop.ui.context import Callback
from tabletop.ui.dialogs import Ask, Paste, Prompt, Reader, confirm, run_chosen
from tabletop.ui.finder import Entry, PickOne, starts_a_name
from tabletop.ui.forms import Action, Picker, Words
from tabletop.ui.page import PageScreen
from tabletop.ui.screens.collection import CollectionRow
from tabletop.ui.screens.decks.builder import BuilderScreen
from tabletop.ui.screens.decks.card_sets import CardSetsScreen

FORMAT = "format"


class DecksScreen(PageScreen):
    AUTO_FOCUS = "#game"

    def __init__(self) -> None:
        super().__init__(text("app.menu.decks.label"), text("app.find.setup-keys"))
        self.games = [game for game in GAMES if collection_of(game) is not None]
        self._open(self.games[0])

    def _open(self, game: str) -> None:
        rules = rules_of(game)
        assert rules.collection is not None
        self.game = game
        self.library = Library(self.host.home, rules.collection)
        self.options = read_options(rules.options, {})

    def rows(self) -> ComposeResult:
        games = [(game, text(f"{game}.title")) for game in self.games]
        problems = self.library.card_problems
        yield Picker(
            text("app.decks.game"), games, self.library.game, self._switch_game, next(iter(problems), None), "game"
        )
        yield from self._format_row()
        yield Action(text("app.decks.new"), self._new, text("app.decks.new-help"), "new")
        yield Action(text("app.decks.paste"), self._paste, text("app.decks.paste-help"), "paste")
        if not self.host.home.guest:
            yield Action(text("app.decks.file"), self._from_file, text("app.decks.file-help"), "file")
        collection = self.library.collection
        if collection.own_type is not None:
            yield Action(text("app.card-sets.title"), self._card_sets, text("app.card-sets.help"), "cards")
        if len(collection.packs) > 1:
            yield CollectionRow(collection, self.rebuild_rows)
        shelf = self._shelf()
        for heading, own in (("app.decks.yours", True), ("app.decks.ready", False)):
            if decks := [shelved for shelved in shelf if (shelved.path is not None) == own]:
                yield Words(text(heading), "section")
                yield from map(self._row, decks)

    def _shelf(self) -> list[Shelved]:
        collection = self.library.collection
        packs = collection.owned(self.host.settings.packs.get(collection.game))
        return [one for one in self.library.decks() if one.path is not None or collection.offers(one.handle, packs)]

    def on_key(self, event: events.Key) -> None:
        """Typing finds a deck."""
        if not (starts_a_name(event) and self.is_active):
            return
        shelf = self._shelf()
        entries = [
            Entry(one.deck.name, one.deck.plan, key=one.handle).placed(self.library.origin(one)) for one in shelf
        ]

        def found(index: int | None) -> None:
            if index is not None:
                self._open_deck_menu(shelf[index])

        self.app.push_screen(PickOne(self.heading, entries, typed=event.character or ""), found)

    def _format_row(self) -> ComposeResult:
        """Where a game has several formats that are played with decks, each judges them its own way."""
        options, stem = rules_of(self.library.game).options, f"{self.game}.option.{FORMAT}"
        formats = [value for option in options if option.key == FORMAT for value in option.values]
        choices = [
            (name, text(f"{stem}.{name}")) for name in formats if deck_names(options, self.options | {FORMAT: name})
        ]
        if choices[1:]:
            yield Picker(text(f"{stem}.label"), choices, str(self.options[FORMAT]), self._switch_format, id=FORMAT)

    def _switch_format(self, format: OptionValue) -> None:
        self.options[FORMAT] = format
        self.rebuild_rows()

    def _row(self, shelved: Shelved) -> Action:
        report = self.library.report(shelved, self.options)
        aside = f"{sum(report.cards.values()) + report.lacking} {'✗' if report.problems else '✓'}"
        help = report.problems[0] if report.problems else shelved.deck.plan or report.standing
        return Action(shelved.deck.name, partial(self._open_deck_menu, shelved), help, aside=aside)

    def _card_sets(self) -> None:
        def read_again(_: object) -> None:
            self.library = Library(self.host.home, self.library.collection)
            self.rebuild_rows()

        self.app.push_screen(CardSetsScreen(self.library.game), read_again)

    def _switch_game(self, game: str) -> None:
        self._open(game)
        self.rebuild_rows()

    def _open_deck_menu(self, shelved: Shelved) -> None:
        readable = bool(shelved.deck.cards or shelved.deck.lacking or shelved.strays or not shelved.faults)
        offers: list[tuple[str, Callable[[Shelved], None], bool]] = [
            ("open", self._build, readable),
            ("copy", self._copy, readable),
            ("rename", self._rename, readable and shelved.path is not None),
            ("text", self._show, readable),
        ]
        answers: list[tuple[Callback, Text]] = [
            (partial(do, shelved), text(f"app.decks.{name}")) for name, do, can in offers if can
        ]
        for name, format in self.library.export_formats.items() if readable else ():
            export = partial(self.host.attempt, partial(self._export, shelved, name))
            answers.append((export, text("app.decks.export", program=format.program)))
        if shelved.path is not None:
            answers.append((partial(self._delete, shelved), text("app.decks.delete")))
        self.app.push_screen(Ask(shelved.deck.name, [], answers), run_chosen)

    def _build(self, shelved: Shelved) -> None:
        self.app.push_screen(BuilderScreen(self.library, shelved, self.options), lambda _: self.rebuild_rows())

    def _ask_name(self, suggestion: str, then: Callable[[Text], object]) -> None:
        def answered(typed: str | None) -> None:
            if typed and (name := deck_name(typed)):
                then(verbatim(name))

        self.app.push_screen(Prompt(text("app.decks.name"), suggestion, LONGEST_NAME), answered)

    def _new(self) -> None:
        self._ask_name(self.say("app.decks.untitled"), lambda name: self._build(Shelved(Deck(name, {}), "")))

    def _copy(self, shelved: Shelved) -> None:
        self._ask_name(self.say(shelved.deck.name), partial(self._save_as, replace(shelved, path=None)))

    def _rename(self, shelved: Shelved) -> None:
        self._ask_name(self.say(shelved.deck.name), partial(self._save_as, shelved))

    def _save_as(self, shelved: Shelved, name: Text) -> None:
        self._attempt_and_relist(
            lambda: self.library.save(replace(shelved, deck=replace(shelved.deck, name=name)), self.say)
        )

    def _show(self, shelved: Shelved) -> None:
        self.app.push_screen(Reader(shelved.deck.name, Styled(self.library.as_text(shelved, self.say).rstrip())))

    def _export(self, shelved: Shelved, format: str) -> None:
        """A guest has no files, and gets the text to copy."""
        written = self.library.export(shelved, format, self.say)

        def write(typed: str) -> None:
            path = _typed_path(typed).absolute()
            if os.path.lexists(path):
                raise TabletopError(text("app.decks.exists", file=str(path)))
            with writing_to(path):
                write_whole(path, written.encode())
            self.host.show_notice(text("app.decks.exported", file=str(path)))

        if self.host.home.guest:
            self.app.push_screen(Reader(shelved.deck.name, Styled(written.rstrip())))
            return
        suggestion = file_name(self.say(shelved.deck.name)) + self.library.export_formats[format].suffix
        self.app.push_screen(
            Prompt(text("app.decks.export-path"), suggestion, 1000),
            lambda typed: self.host.attempt(partial(write, typed)) if typed else None,
        )

    def _delete(self, shelved: Shelved) -> None:
        question = confirm(text("app.decks.delete-title"), shelved.deck.name, text("app.saves.delete-yes"))
        self.app.push_screen(
            question, lambda sure: self._attempt_and_relist(partial(self.library.delete, shelved)) if sure else None
        )

    def _paste(self) -> None:
        def read(typed: str) -> Shelved:
            try:
                return self.library.read(typed, self.say("app.decks.untitled"))
            except Unreadable as error:
                raise TabletopError(text("app.decks.not-read", cause=error.text)) from None

        self.app.push_screen(Paste(text("app.decks.paste"), SIZE_LIMIT), partial(self._import, read))

    def _from_file(self) -> None:
        def read(typed: str) -> Shelved:
            return self.library.read_file(_typed_path(typed))

        self.app.push_screen(Prompt(text("app.decks.path"), "", 1000), partial(self._import, read))

    def _import(self, read: Callable[[str], Shelved], typed: str | None) -> None:
        """What cannot be read as a card is kept in the deck's file, and reported."""

        def keep() -> None:
            shelved = read(typed or "")
            if not (shelved.deck.cards or shelved.deck.lacking):
                self.host.show_notice(text("app.file.nothing-read"), *shelved.faults[:3])
                return
            report = self.library.report(saved := self.library.save(shelved, self.say), self.options)
            done = text("app.decks.imported", name=saved.deck.name, standing=report.standing)
            if saved.deck.lacking:  # The list may be long, and is read from its top.
                lines = map(self.say, (done, text("app.decks.mend"), *report.problems))
                self.app.push_screen(Reader(saved.deck.name, Styled("\n\n".join(lines))))
            else:
                self.host.show_notice(done, *report.problems[:3])

        if typed:
            self._attempt_and_relist(keep)

    def _attempt_and_relist(self, do: Callback) -> None:
        self.host.attempt(do)
        self.rebuild_rows()


def _typed_path(typed: str) -> Path:
    return Path(os.path.expanduser(typed.strip().strip("'\"")))  # noqa: PTH111 (it never raises)
