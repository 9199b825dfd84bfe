"""The lobby: its tables, and the ways to the rest of the club."""

from collections import defaultdict
from collections.abc import Callable
from functools import partial

from textual.app import ComposeResult
from textual.screen import Screen

from tabletop.engine.text import Text, text
from tabletop.server.rooms import Room
from tabletop.server.screens.base import AsGuest
from tabletop.server.screens.people import PeopleScreen, StandingsScreen
from tabletop.server.screens.seating import go_to
from tabletop.server.screens.setup import ask_for_game
from tabletop.ui.dialogs import Ask, Prompt
from tabletop.ui.forms import Action, Words
from tabletop.ui.page import PageScreen

_LISTED = 30


def listed_for(room: Room, guest: str) -> Text:
    if room.plan.is_kept_for(guest):
        return text("server.lobby.challenge", table=room.title)
    if room.plan.unaccepted_by(guest):
        return text("server.lobby.to-accept", table=room.title)
    if room.is_done:
        return text("server.lobby.ended", table=room.title)
    return text("server.lobby.your-turn", table=room.title) if room.find_whose_turn() == guest else room.title


class _SlowCode(AsGuest, Ask[bool]):
    def __init__(self) -> None:
        super().__init__(text("server.lobby.code"), [text("server.lobby.slow")], [(False, text("app.word.back"))])

    def on_mount(self) -> None:
        self.run_worker(self._wait())

    async def _wait(self) -> None:
        await self.guest_app.hall.guesses.wait_turn(self.guest_app.address)
        self.answer(True)


class LobbyScreen(AsGuest, PageScreen):
    def __init__(self) -> None:
        super().__init__(text("app.menu.tables.label"), text("server.lobby.keys"))
        self._listed = defaultdict[str, int](lambda: _LISTED)

    def on_mount(self) -> None:
        self.guest_app.hall.watchers.append(self.rebuild_rows)
        self.guest_app.in_lobby = True

    def on_unmount(self) -> None:
        self.guest_app.hall.watchers.remove(self.rebuild_rows)
        self.guest_app.in_lobby = any(isinstance(other, LobbyScreen) for other in self.app.screen_stack)

    def rows(self) -> ComposeResult:
        app = self.guest_app
        yield Action(text("server.lobby.by-code"), self._ask_for_code, text("server.lobby.by-code-help"), "by-code")
        yield Action(text("server.lobby.open"), partial(ask_for_game, app), text("server.lobby.open-help"), "open")
        people = partial(self._open, PeopleScreen)
        yield Action(text("server.people.title"), people, text("server.lobby.people-help"), "people")
        yield Action(text("server.talk.title"), partial(app.talk, None), text("server.lobby.talk-help"), "talk", "t")
        standings = partial(self._open, StandingsScreen)
        yield Action(text("server.lobby.standings"), standings, text("server.lobby.standings-help"), "standings")
        if app.guest.rejoin_code is not None:
            yield Action(text("server.lobby.rejoin"), self._ask_to_rejoin, text("server.lobby.rejoin-help"), "rejoin")
        yours = [*app.challenges, *app.hall.rooms_of(app.guest.id)]
        others = (room for room in app.hall.liveliest_first() if room not in yours)
        public = [room for room in others if room.is_listed]
        waiting, playing = ([room for room in public if room.begun == begun] for begun in (False, True))
        for heading, rooms in (("yours", yours), ("waiting", waiting), ("playing", playing)):
            if rooms:
                yield Words(text(f"server.lobby.{heading}"), "section")
            help, listed = text(f"server.lobby.{heading}-help"), self._listed[heading]
            for room in rooms[:listed]:
                title = listed_for(room, app.guest.id) if room in yours else room.title
                aside = "" if room.is_attended or room in yours else self.say("server.lobby.nobody")
                yield Action(title, partial(go_to, app, room), help, f"table-{room.code}", aside)
            if rooms[listed:]:
                yield Action(text("server.lobby.more", n=len(rooms) - listed), partial(self._list_more, heading))
        yield from self.rejoin_rows()

    def _open(self, screen: Callable[[], Screen[None]]) -> None:
        self.app.push_screen(screen())

    def _list_more(self, heading: str) -> None:
        self._listed[heading] += _LISTED
        self.rebuild_rows()

    def _ask_for_code(self) -> None:
        self.app.push_screen(Prompt(text("server.lobby.code"), "", longest=20), self._try_code)

    def _try_code(self, typed: str | None) -> None:
        """A code that anyone could reach from the list is no secret, and never waits."""
        if not typed:
            return
        app, room = self.guest_app, self.guest_app.hall.find(typed)
        is_open = room is not None and (room.is_listed or room.seats_of(app.guest.id) or room in app.challenges)
        if is_open or not app.hall.guesses.are_slowed(app.address):
            self._use_code(typed)
        else:
            app.push_screen(_SlowCode(), lambda waited: self._use_code(typed) if waited else None)

    def _use_code(self, typed: str) -> None:
        if (room := self.guest_app.hall.find(typed)) is None:
            self.guest_app.refuse_code()
        else:
            go_to(self.guest_app, room)

    def _ask_to_rejoin(self) -> None:
        """A rejoin code is too long to be guessed at any speed."""
        app = self.guest_app

        def use(typed: str | None) -> None:
            if typed and not app.rejoin(typed):
                app.refuse_code()

        app.push_screen(Prompt(text("server.lobby.rejoin"), "", longest=40), use)
