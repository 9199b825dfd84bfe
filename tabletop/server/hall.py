"""All the tables of a server."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path

from tabletop.engine.errors import BadSetup, TabletopError
from tabletop.engine.text import Text, folded, text, verbatim
from tabletop.games import check_game
from tabletop.server.bans import Bans
from tabletop.server.fixtures import advance
from tabletop.server.guessing import Guesses
from tabletop.server.guests import Guest, Register, is_keyless, new_code, read_code, tag_of
from tabletop.server.limits import Limits
from tabletop.server.log import log
from tabletop.server.plans import PLAN, Plan
from tabletop.server.presence import Presence, Visitor
from tabletop.server.rooms import Room
from tabletop.server.talk import Conversation, Line, Pace
from tabletop.storage.book.book import Book
from tabletop.storage.book.database import BadBook
from tabletop.storage.book.intake import Intake
from tabletop.ui.app import crash_report

CODE_LENGTH = 5
_BOT_REST = 0.02
"""Seconds between the moves that nobody watches, which are left to the guests' keys."""


class Hall:
    def __init__(self, folder: Path, limits: Limits, greeting: Text | None = None) -> None:
        """Raises `BadSetup`."""
        self.folder, self.limits, self.greeting = folder / "tables", limits, greeting
        self.presence, self.guesses, self.bans = Presence(), Guesses(limits), Bans(folder / "banned.txt")
        self.conversation, self.pace = Conversation(), Pace(limits)
        self.register = Register(folder / "players", limits)
        self.watchers: list[Callable[[], object]] = []
        """Called when the list of tables changes."""
        self.is_busy = False
        """The server has little time to spare."""
        self._rooms: dict[str, Room] = {}
        self._stuck: set[Room] = set()
        self._is_advancing = False
        try:
            Intake(self.register.club).finish()
        except BadBook as error:
            log.warning("%s", error)
        for path in sorted(self.folder.glob(f"*/{PLAN}")):
            try:
                plan = Plan.read(path)
                check_game(plan.game)
            except (ValueError, TabletopError):
                log.warning("A stored table cannot be read, and is left as it is.")
            else:
                self._add(Room(path.parent, plan, self.register, self.presence))
        for room in self.rooms:
            room.recover()
        self._changed()

    def _add(self, room: Room) -> Room:
        self._rooms[room.code] = room
        room.watchers.append(self._changed)
        room.on_turn = self._call_to
        return room

    def _changed(self) -> None:
        self._rooms = {code: room for code, room in self._rooms.items() if not room.closed}
        if not self._is_advancing:
            self._advance_round_robins()
        for watcher in self.watchers.copy():
            watcher()

    def _advance_round_robins(self) -> None:
        self._is_advancing = True
        try:
            for room in self.rooms:
                if room.plan.round_robin and room.has_next_game:
                    with suppress(BadSetup):
                        advance(room, self.rooms, self._lay_table)
        finally:
            self._is_advancing = False

    def keep_time(self) -> None:
        for room in self.rooms:
            try:
                room.keep_time()
            except Exception:  # One table's fault must not stop the others' clocks.
                log.error("%s has a fault, and goes on untimed.\n%s", room.plan.logged_as, crash_report()[1])
                room.plan.clock = None

    async def move_bots(self) -> bool:
        """Once at each table that nobody is at. Returns whether any had to."""
        has_moved = False
        for room in self.rooms:
            try:
                if room not in self._stuck and room.waits_for_bot:
                    await room.move_bot()
                    await asyncio.sleep(_BOT_REST)
                    has_moved = True
            except Exception:
                log.error("%s has a fault, and its bots wait.\n%s", room.plan.logged_as, crash_report()[1])
                self._stuck.add(room)
        return has_moved

    @property
    def rooms(self) -> list[Room]:
        return list(self._rooms.values())

    def rooms_of(self, guest: str) -> list[Room]:
        """The last used first."""
        return sorted((room for room in self.rooms if room.seats_of(guest)), key=lambda room: -room.last_used)

    def liveliest_first(self) -> list[Room]:
        """Those where somebody is playing or waiting, and then the last used."""
        return sorted(self.rooms, key=lambda room: (not room.is_attended, -room.last_used))

    def waiting_for(self, guest: str) -> list[Room]:
        """The tables where it is their turn."""
        return [room for room in self.rooms_of(guest) if room.find_whose_turn() == guest]

    def _call_to(self, room: Room, guest: str) -> None:
        """It has become their turn, and they are not at that table."""
        if visitors := self.presence.of(guest):
            turns = len(self.waiting_for(guest))
            for visitor in visitors:
                visitor.tell(text("server.news.your-turn-at", table=room.title, n=turns), ring=True)

    def find(self, typed: str) -> Room | None:
        return self._rooms.get(read_code(typed))

    def check_room_for(self, guest: str) -> None:
        counted = [room for room in self.rooms_of(guest) if room.plan.part_of is None and not room.is_done]
        if len(counted) >= self.limits.tables_per_player:
            raise BadSetup(text("server.error.your-tables", most=self.limits.tables_per_player))

    def open(self, plan: Plan) -> Room:
        """Raises `BadSetup`."""
        self.tidy()
        self.check_room_for(plan.host)
        if sum(not room.is_done for room in self.rooms) >= self.limits.tables:
            self._make_room()
        challenged = [place.kept_for for place in plan.places if place.kept_for is not None]
        for _ in challenged:
            self._spend(plan.host)
        room = self._lay_table(plan)
        host = self.name_of(plan.host, next(place.seat.name for place in plan.places if place.guest == plan.host))
        challenge = text("server.news.challenged", name=host, game=text(f"{plan.game}.title"))
        for visitor in (visitor for guest in challenged for visitor in self.presence.of(guest)):
            if visitor.hears(plan.host):
                visitor.tell(challenge, ring=True)
        return room

    def _make_room(self) -> None:
        """Close the stalest table that a keyless guest, who may be anybody, has left to itself. Raises `BadSetup`."""
        alone = (room for room in self.rooms if room.plan.guests == [room.plan.host] and not room.is_done)
        spare = [room for room in alone if is_keyless(room.plan.host) and not self.presence.of(room.plan.host)]
        if not spare:
            raise BadSetup(text("server.error.tables"))
        self.close(min(spare, key=lambda room: room.last_used), text("server.table.closed-by-host"))

    def _spend(self, guest: str) -> None:
        """A line of talk. One with no key is new at each connection, so their address answers for them too."""
        addresses = (visitor.address for visitor in self.presence.of(guest) if is_keyless(guest))
        self.pace.spend(guest, next(addresses, None))

    def _lay_table(self, plan: Plan) -> Room:
        folders = (self.folder / new_code(CODE_LENGTH) for _ in count())
        folder = next(folder for folder in folders if folder.name not in self._rooms and not folder.exists())
        log.info("%s is opened.", plan.logged_as)
        (room := Room(folder, plan, self.register, self.presence)).begin_if_ready()
        self._add(room)
        self._changed()
        return room

    def tidy(self) -> None:
        """Close the tables that nobody has come back to. A round robin and its games stay or go together."""
        for room in self.rooms:
            kept = self.limits.forgotten_table_seconds if room.has_started else self.limits.unstarted_table_seconds
            if room.plan.part_of not in self._rooms and not any(
                one.present or one.watchers[1:] or time.time() - one.last_used <= kept for one in self._with_games(room)
            ):
                self.close(room)

    def _with_games(self, event: Room) -> list[Room]:
        games = (room for room in self.rooms if room.plan.part_of == event.code)
        return [event, *games] if event.plan.round_robin else [event]

    def close(self, room: Room, why: Text | None = None) -> None:
        """A round robin's games close with it. One of them that is closed alone is dealt again."""
        for one in self._with_games(room):
            one.close(why)

    def vacate(self, owner: object) -> None:
        """Leave every table that a connection is at."""
        for room in self.rooms:
            for sitting in [sitting for sitting in room.present if sitting.owner is owner]:
                room.depart(sitting)

    def see_off(self, visitor: Visitor) -> None:
        self.presence.depart(visitor)
        self.vacate(visitor)
        self._show_presence(visitor)

    # The people

    def is_banned(self, guest: Guest) -> bool:
        """A ban is on everyone who shares the key."""
        return any(one.id in self.bans.names for one in self.register.sharing(guest))

    def guests_in_use(self) -> set[str]:
        seated = (place.guest for room in self.rooms for place in room.plan.places)
        return {*(visitor.guest.id for visitor in self.presence), *filter(None, seated)}

    def members(self) -> dict[str, str]:
        """The names, by id, of those who are here or have finished a game at a shared table."""
        played = {}
        with suppress(BadBook):
            played = {id: called for id, (_, called) in Book(self.register.club.book).roll().guests.items()}
        return played | {visitor.guest.id: visitor.called for visitor in self.presence}

    def name_of(self, guest: str, name: str) -> Text:
        """With their tag, if they have no name or somebody else here has theirs."""
        if not name:
            return text("server.people.unnamed", tag=tag_of(guest))
        is_shared = any(folded(one.called) == folded(name) and one.guest.id != guest for one in self.presence)
        return verbatim(f"{name} ({tag_of(guest)})" if is_shared else name)

    def table_of(self, guest: str) -> Room | None:
        """Where they are playing or watching now."""
        return next((room for room in self.rooms if not room.is_away(guest)), None)

    def whereabouts(self, guest: str) -> Text:
        if (room := self.table_of(guest)) is None:
            in_lobby = any(visitor.in_lobby for visitor in self.presence.of(guest))
            return text("server.people.in-lobby" if in_lobby else "server.people.about")
        if room.plan.private:
            return text("server.people.at-private")
        doing = "playing" if room.seats_of(guest) else "watching"
        return text(f"server.people.{doing}", game=text(f"{room.plan.game}.title"))

    def say(self, speaker: Visitor, words: str, at: Room | None = None) -> None:
        """In the lobby, or at a table. Raises `BadSetup`."""
        self._spend(guest := speaker.guest.id)
        is_aside = at is not None and not at.seats_of(guest) and not at.is_over
        line = Line(guest, self.name_of(guest, speaker.called), words, is_aside)
        (conversation := self.conversation if at is None else at.conversation).add(line)
        for visitor in self.presence:
            is_near = visitor.in_lobby if at is None else at.is_within_earshot(visitor, line)
            if is_near and visitor is not speaker and visitor.hears(guest):
                visitor.overhear(conversation, line)

    def welcome(self, visitor: Visitor) -> None:
        self.presence.arrive(visitor)
        self._show_presence(visitor)

    def _show_presence(self, visitor: Visitor) -> None:
        """Their tables say whether they are connected."""
        for room in self.rooms:
            if room.present and room.seats_of(visitor.guest.id):
                room.table.changed()
