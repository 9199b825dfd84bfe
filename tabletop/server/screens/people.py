"""Who is here and where; challenging one of them; and the club's standings."""

from collections.abc import Callable
from functools import partial

from textual.app import ComposeResult

from tabletop.engine.text import Text, folded, text
from tabletop.server.guests import MOST_SHARING, tag_of
from tabletop.server.screens.base import AsGuest
from tabletop.server.screens.seating import enter
from tabletop.server.screens.setup import ask_for_game
from tabletop.storage.book.book import Book, Contents
from tabletop.storage.book.database import BadBook
from tabletop.table.ledgers import standings
from tabletop.table.ledgers.heroes import heroes
from tabletop.table.ledgers.ledger import Ledger
from tabletop.ui.context import Callback
from tabletop.ui.dialogs import Ask, Prompt, run_chosen
from tabletop.ui.forms import Action, Words
from tabletop.ui.page import PageScreen
from tabletop.ui.players import PlayerRow
from tabletop.ui.screens.records.listing import LedgerScreen, Tab

_LISTED = 40
_SETTLE_SECONDS = 1.0
"""Many people coming and going make one change to the list."""


class PeopleScreen(AsGuest, PageScreen):
    def __init__(self) -> None:
        super().__init__(text("server.people.title"), text("server.lobby.keys"))
        self._is_stale = False

    def on_mount(self) -> None:
        self.guest_app.hall.presence.watchers.append(self._changed)

    def on_unmount(self) -> None:
        self.guest_app.hall.presence.watchers.remove(self._changed)

    def _changed(self) -> None:
        if not self._is_stale:
            self._is_stale = True
            self.call_later(self.set_timer, _SETTLE_SECONDS, self.rebuild_rows)

    def rows(self) -> ComposeResult:
        app, self._is_stale = self.guest_app, False
        blank = app.hall.name_of(app.guest.id, "")
        yield PlayerRow(text("server.people.your-name"), app.called, blank, self._rename, id="name")
        if app.guest.rejoin_code is None:
            yield Action(text("server.people.share"), self.ask_who_plays, text("server.people.share-help"), "share")
        yield Action(text("server.people.find"), self._ask_for_name, text("server.people.find-help"), "find")
        others = {visitor.guest.id: visitor.called for visitor in app.hall.presence if visitor.guest.id != app.guest.id}
        yield Words(text("server.people.here" if others else "server.people.alone"), "section")
        for guest, name in sorted(others.items(), key=lambda other: (not other[1], folded(other[1])))[:_LISTED]:
            shown, where = app.hall.name_of(guest, name), self.say(app.hall.whereabouts(guest))
            yield Action(shown, partial(self._offer, guest, shown), text("server.people.help"), guest, where)
        if len(others) > _LISTED:
            yield Words(text("server.lobby.more", n=len(others) - _LISTED), "note")

    def _rename(self, name: str) -> None:
        self.take_name(name)
        self.guest_app.hall.presence.changed()

    def _ask_for_name(self) -> None:
        self.app.push_screen(Prompt(text("server.people.find"), "", longest=32), self._find)

    def _find(self, typed: str | None) -> None:
        if not (typed := folded(typed or "").strip()):
            return
        app = self.guest_app
        members = {id: name for id, name in app.hall.members().items() if id != app.guest.id}
        found = [id for id, name in members.items() if typed in (folded(name), tag_of(id))]
        found = found or [id for id, name in members.items() if typed in folded(name)]
        names = [(id, app.hall.name_of(id, members[id])) for id in found[:_LISTED]]
        if not names:
            app.show_notice(text("server.people.nobody", name=typed))
        elif not names[1:]:
            self._offer(*names[0])
        else:
            answers = [(partial(self._offer, id, name), name) for id, name in names]
            app.push_screen(Ask[Callback](text("server.people.find"), [], answers), run_chosen)

    def _offer(self, guest: str, name: Text) -> None:
        app, muted = self.guest_app, guest in self.guest_app.muted.ids
        answers: list[tuple[Callback, Text]] = [(partial(ask_for_game, app, guest), text("server.people.challenge"))]
        if (room := app.hall.table_of(guest)) is not None and not room.plan.private and room.begun:
            answers.append((partial(enter, app, room), text("server.people.watch")))
        label = text("server.people.unmute" if muted else "server.people.mute")
        answers.append((partial(app.muted.set, guest, not muted), label))
        app.push_screen(Ask(name, [], answers), run_chosen)

    def ask_who_plays(self) -> None:
        """Those who share the key, and a way to add one."""
        app = self.guest_app
        answers = app.sharers()
        if len(answers) < MOST_SHARING:
            answers.append((self._add_sharer, text("server.people.another")))
        app.push_screen(Ask(text("records.name.title"), [], answers), run_chosen)

    def _add_sharer(self) -> None:
        def add(name: str | None) -> None:
            if name and name.strip():
                self.host.attempt(partial(self.guest_app.add_sharer, name))

        self.app.push_screen(Prompt(text("server.people.their-name"), "", longest=32), add)


class _ClubTab(Tab):
    def __init__(self, screen: "StandingsScreen", name: str, page: Callable[[Contents], Ledger]) -> None:
        super().__init__(screen, name)
        self._book, self._page = Book(screen.guest_app.hall.register.club.book), page

    def ledger(self) -> Ledger:
        try:
            return self._page(self._book.contents())
        except BadBook as error:
            return Ledger([], [], text("server.people.no-standings", cause=error.cause))

    def note(self) -> Text:
        return text("server.people.of-the-club")


class StandingsScreen(AsGuest, LedgerScreen):
    """From the games of the shared tables. Decks are left out, since their names are their players' own."""

    def __init__(self) -> None:
        super().__init__()
        self.tabs = [
            _ClubTab(self, "ratings", standings.ranking),
            _ClubTab(self, "players", lambda book: standings.players(book, ())),
            _ClubTab(self, "rivals", standings.rivals),
            _ClubTab(self, "heroes", heroes),
        ]
