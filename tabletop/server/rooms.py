"""A table that people share from terminals of their own: first its seats fill, and then it is played."""

import logging
import shutil
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import combinations
from pathlib import Path
from typing import Any, Self

from pydantic import BaseModel, Field
from pydantic_core import from_json, to_json

from tabletop.engine.chance import Chance
from tabletop.engine.decks import Deck, Kit
from tabletop.engine.errors import BadSave, BadSetup
from tabletop.engine.migrations import Data, Migrations
from tabletop.engine.options import Options
from tabletop.engine.text import Text, player, text, verbatim
from tabletop.games import rules_of
from tabletop.server.guests import Register, known_as
from tabletop.server.missed import note_missed
from tabletop.server.presence import Presence, Visitor
from tabletop.server.talk import Conversation, Line
from tabletop.storage.files import MEGABYTE, read_bytes, up_to_date, write_whole
from tabletop.storage.home import Home
from tabletop.storage.records import HUMAN, Origin, Seat
from tabletop.storage.saving import Autosave
from tabletop.storage.settings import Settings
from tabletop.storage.shelf import last_played
from tabletop.table.made_decks import made_decks
from tabletop.table.requests import Request
from tabletop.table.scene import Scene
from tabletop.table.scorer import Scorer
from tabletop.table.sitting import Sitting
from tabletop.table.table import Table
from tabletop.table.takebacks import Undo

log = logging.getLogger("tabletop.server")
PLAN = "table.json"
_UNKNOWN = ""


def _keep_no_seat(plan: Data) -> None:
    for place in plan["places"]:
        place["kept_for"] = None


MIGRATIONS = Migrations(_keep_no_seat)
"""They bring a stored plan up to date."""


class Place(BaseModel):
    seat: Seat = Seat()
    guest: str | None = None
    """Whose it is. A person's seat with nobody here is free."""
    deck: dict[str, int] | None = None
    deck_name: str = ""
    kept_for: str | None = None
    """The guest who has been challenged to take it."""

    @property
    def is_free(self) -> bool:
        return self.seat.kind == HUMAN and self.guest is None


class Plan(BaseModel):
    """All that is stored of a table, beside its game's save."""

    game: str
    options: Options
    host: str
    private: bool = False
    places: list[Place] = Field(min_length=1)
    save: str | None = Field(default=None, pattern=r"^[\w-]+\.jsonl$")
    """Set once the game has begun."""
    over: bool = False

    @classmethod
    def read(cls, path: Path) -> Self:
        """Raises `Unreadable` or ValueError."""
        stored = from_json(read_bytes(path, MEGABYTE))
        if not isinstance(stored, dict):
            raise ValueError("a plan is a JSON object")
        return cls.model_validate(up_to_date(stored, MIGRATIONS))

    def write(self, path: Path) -> None:
        write_whole(path, to_json({"version": MIGRATIONS.version, **self.model_dump()}), sync=False)


class Room:
    def __init__(self, folder: Path, plan: Plan, register: Register, presence: Presence) -> None:
        self.folder, self.plan, self.register, self.presence = folder, plan, register, presence
        self.code = folder.name
        self.present: list[GuestSitting] = []
        self.watchers: list[Callable[[], object]] = []
        """Called when a seat is taken, or the table is closed."""
        self.on_turn: Callable[[Room, str], object] = lambda room, guest: None
        """Called when it becomes the turn of a guest who is elsewhere."""
        self.conversation = Conversation()
        self.closed = False
        self._whose_turn: str | None = _UNKNOWN
        self._home = Home(folder, folder, quota=register.limits.stored_bytes)
        self._gone: set[str] = set()
        self._table: Table | None = None

    @property
    def begun(self) -> bool:
        return self._table is not None or self.plan.save is not None

    @property
    def is_over(self) -> bool:
        return self.plan.over

    @property
    def last_used(self) -> float:
        return last_played(self._home.saves / self.plan.save if self.plan.save else self.folder / PLAN)

    @property
    def is_attended(self) -> bool:
        """A player is at it or, before it begins, is connected."""
        if self.begun:
            return any(sitting.people for sitting in self.present)
        return any(self.presence.of(place.guest) for place in self.plan.places)

    def seat_name(self, number: int) -> Text:
        place = self.plan.places[number]
        if place.is_free or not place.seat.is_human:
            free = "server.lobby.free" if place.kept_for is None else "server.lobby.kept"
            return text(free if place.is_free else f"app.seat.name.{place.seat.kind}")
        return verbatim(place.seat.name) if place.seat.name else text("app.seat.unnamed", number=number + 1)

    @property
    def title(self) -> Text:
        names = [self.seat_name(number) for number in range(len(self.plan.places))]
        return text("app.saves.row", game=text(f"{self.plan.game}.title"), names=names)

    @property
    def logged_as(self) -> str:
        guests = (known_as(place.guest, place.seat.name) for place in self.plan.places if place.guest is not None)
        return f"The {self.plan.game} table of {', '.join(guests)}"

    def find_whose_turn(self) -> str | None:
        """The guest whom the game waits for. After a restart, the save has to be opened once to tell."""
        if self._whose_turn == _UNKNOWN and self.begun and not self.is_over:
            with suppress(BadSetup):
                self._whose_turn = self._asked(self.table)
                self._rest()
        return self._whose_turn or None

    def _asked(self, table: Table) -> str | None:
        return None if table.asked is None else self.plan.places[table.asked].guest

    def seats_of(self, guest: str) -> list[int]:
        return [number for number, place in enumerate(self.plan.places) if place.guest == guest]

    @property
    def free_seat(self) -> int | None:
        """One that anybody may take."""
        return self._free_seat(kept_for=None)

    def _free_seat(self, kept_for: str | None) -> int | None:
        places = enumerate(self.plan.places)
        return next((number for number, place in places if place.is_free and place.kept_for == kept_for), None)

    def is_kept_for(self, guest: str | None) -> bool:
        return guest is not None and self._free_seat(guest) is not None

    def seat_for(self, guest: str | None) -> int | None:
        return self._free_seat(guest if self.is_kept_for(guest) else None)

    @property
    def is_listed(self) -> bool:
        """Anybody may watch it, or take a seat."""
        return not (self.plan.private or self.is_over) and (self.begun or self.free_seat is not None)

    def decline(self, guest: str) -> None:
        """A challenge. If the table was for nobody else, it closes."""
        if self.closed or not self.is_kept_for(guest):
            return
        for visitor in self.presence.of(self.plan.host):
            visitor.tell(text("server.news.declined", table=self.title), ring=True)
        self.plan.places = [Place() if place.kept_for == guest else place for place in self.plan.places]
        if sum(place.seat.is_human and place.guest != self.plan.host for place in self.plan.places) == 1:
            self.close()
        else:
            self.store()

    def is_within_earshot(self, visitor: Visitor, line: Line) -> bool:
        if self.seats_of(visitor.guest.id):
            return not line.is_aside
        return any(sitting.owner is visitor for sitting in self.present)

    def store(self) -> None:
        if self.closed:
            return
        try:
            self.plan.write(self.folder / PLAN)
        except OSError as error:  # The game's own autosave tells the players.
            log.warning("A table cannot be stored: %s", error.strerror)
        for watcher in self.watchers.copy():
            watcher()

    def take_seat(self, place: Place) -> None:
        """The game begins with the last one. Raises `BadSetup`, with nothing changed."""
        if (number := self.seat_for(place.guest)) is None or self.closed:
            raise BadSetup(text("server.error.full"))
        free, self.plan.places[number] = self.plan.places[number], place
        try:
            if not any(other.is_free for other in self.plan.places):
                self._deal()
            else:
                self.check_decks()
        except BadSetup:
            self.plan.places[number] = free
            raise
        self.store()
        news = text(f"server.news.{'begun' if self.begun else 'sat'}", name=self.seat_name(number), table=self.title)
        for guest in {other.guest for other in self.plan.places} - {place.guest}:
            for visitor in self.presence.of(guest):
                if not visitor.is_waiting_at(self.code):
                    visitor.tell(news, ring=True)

    def give_up_seat(self, guest: str) -> None:
        """Only before the game begins."""
        for number in self.seats_of(guest):
            self.plan.places[number] = Place()
        self.store()

    def set_private(self, private: bool) -> None:
        self.plan.private = private
        for sitting in self.present:
            if private and not sitting.people:
                sitting.dismiss(text("server.table.gone-private"))
        self.store()
        self.table.announce(text(f"server.log.{'private' if private else 'public'}"))

    def close(self, why: Text | None = None) -> None:
        """`why` is for anyone who is at it, or has a seat there."""
        log.info("%s is closed.", self.logged_as)
        if (table := self._table) is not None and self.present:
            table.autosave = table.scorer = None
            for sitting in self.present:
                sitting.dismiss(why)
            table.changed()
        for guest in {place.guest for place in self.plan.places if self.is_away(place.guest)}:
            for visitor in self.presence.of(guest) if why is not None else ():
                visitor.tell(text("server.news.closed", table=self.title))
        shutil.rmtree(self.folder, ignore_errors=True)
        self._vanish()

    def _vanish(self) -> None:
        self.closed, self._whose_turn = True, None
        for watcher in self.watchers.copy():
            watcher()

    # The game

    @property
    def table(self) -> Table:
        """Raises `BadSetup` if its save is damaged. The table is then set aside, with its files, for the keeper."""
        if self._table is None:
            try:
                self._lay(Table.resume(self._home.saves / str(self.plan.save), Settings(), self._home))
            except BadSave:
                log.error("%s has a save that cannot be opened. Its plan is renamed to %s.bak.", self.logged_as, PLAN)
                with suppress(OSError):
                    (self.folder / PLAN).rename(self.folder / f"{PLAN}.bak")
                self._vanish()
                raise BadSetup(text("server.error.damaged")) from None
        assert self._table is not None
        return self._table

    def _decks(self) -> list[Deck]:
        return [Deck(verbatim(place.deck_name), place.deck) for place in self.plan.places if place.deck is not None]

    def check_decks(self) -> None:
        """Raises `BadSetup` if those seated so far clash, whichever ready decks the free seats were to bring."""
        rules, decks, clash = rules_of(self.plan.game), self._decks(), None
        if rules.collection is None or not decks[1:]:
            return
        for others in combinations(rules.collection.ready.values(), len(self.plan.places) - len(decks)):
            try:
                rules.start(Chance.seeded(0), self.plan.options, Kit([*decks, *others]))
                return
            except BadSetup as error:
                clash = clash or error
        if clash is not None:
            raise clash

    def _deal(self, kit: Kit | None = None) -> None:
        plan, seats = self.plan, [place.seat for place in self.plan.places]
        self._lay(Table.new(plan.game, seats, plan.options, Settings(), self._home, kit=kit or Kit(self._decks())))
        log.info("%s begins a game.", self.logged_as)

    def _lay(self, table: Table) -> None:
        self._table = table
        table.deputy.own_settings = {seat: Settings() for seat in table.people}
        table.scorer = Scorer(self.register.club.book, table.controller, table.seats, self._origin(table), self.code)
        table.watchers.append(partial(self._keep, table))
        self._keep(table)

    def _keep(self, table: Table) -> None:
        """Follow the game's file and, when the game ends, give each player a copy."""
        if table is not self._table or self.closed:
            return
        path = None if table.autosave is None else table.autosave.path
        if path is not None and path.name != self.plan.save:
            old, self.plan.save = self.plan.save, path.name
            self.store()
            with suppress(OSError):
                if old is not None:
                    (path.parent / old).unlink()
        if self.plan.over != (table.decision is None):
            self.plan.over = table.decision is None
            if self.plan.over:
                log.info("%s ends a game.", self.logged_as)
                self._share_out(table)
            self.store()
        before, self._whose_turn = self._whose_turn, (guest := self._asked(table))
        if guest is not None and before not in (guest, _UNKNOWN) and self.is_away(guest):
            self.on_turn(self, guest)

    def _origin(self, table: Table, guest: str | None = None) -> Origin:
        """As the server's book has the game or, for a `guest`'s own, without the names of their rivals' decks."""
        assert table.autosave is not None
        places, is_open = self.plan.places, guest is None or table.rules.team
        guests = ["" if place.guest in (None, guest) else str(place.guest) for place in places]
        decks = [place.deck_name if is_open or place.guest == guest else "-" for place in places]
        return table.autosave.origin.model_copy(update={"guests": guests, "decks": decks})

    def _share_out(self, table: Table) -> None:
        """Each player gets the replay and the result. If the server's book missed it, a copy waits to be taken in."""
        for guest in {place.guest for place in self.plan.places if place.guest is not None}:
            home, origin = self.register.home_of(guest), self._origin(table, guest)
            if (copy := Autosave(home, table.controller, table.seats, origin)).sync() is not None:
                table.notices.append(text("server.error.no-replay", player=player(self.seats_of(guest)[0])))
            Scorer(home.book, table.controller, table.seats, origin, self.code).sync(copy)
            if self.is_away(guest) and copy.path is not None:
                note_missed(home, copy.path)
                for visitor in self.presence.of(guest):
                    visitor.tell(text("server.news.over", table=self.title), ring=True)
        if table.scorer is not None and table.scorer.failing:
            Autosave(self.register.club, table.controller, table.seats, self._origin(table)).sync()

    def rematch(self, kit: Kit | None = None) -> None:
        old = self.table
        self._deal(kit)
        old.changed()

    def rematch_with_same_decks(self) -> None:
        self.rematch(made_decks(self.table.controller))

    def sit(self, guest: str, settings: Settings, owner: object) -> "GuestSitting":
        """Seats a guest in their own places, or else to watch. `owner` is the connection."""
        if self.closed:
            raise BadSetup(text("server.error.closed"))
        table, seats = self.table, self.seats_of(guest)
        watching = sum(not sitting.people and sitting.table is table for sitting in self.present)
        if not seats and (self.plan.private or watching >= self.register.limits.spectators):
            raise BadSetup(text("server.error.private" if self.plan.private else "server.error.crowded"))
        table.deputy.own_settings |= dict.fromkeys(seats, settings)
        self.present.append(sitting := GuestSitting(self, guest, settings, owner))
        if guest in self._gone:
            self._gone.remove(guest)
            table.announce(text("server.log.back", player=player(seats[0])))
        table.settle()
        return sitting

    def is_away(self, guest: str | None) -> bool:
        return all(sitting.guest != guest for sitting in self.present)

    def depart(self, sitting: "GuestSitting") -> None:
        if sitting not in self.present:
            return
        self.present.remove(sitting)
        if self.closed:
            return
        if sitting.people and self.is_away(sitting.guest):
            self._gone.add(sitting.guest)
            self.table.announce(
                text("server.log.left" if self.is_over else "server.log.away", player=player(sitting.people[0]))
            )
        if not self.present:
            self.table.leave()
            if self.is_over:
                self.close()
            else:
                self._rest()

    def _rest(self) -> None:
        """Free a game that nobody is at, if it is safely stored."""
        autosave = self.table.autosave
        if not self.present and self.plan.save is not None and autosave is not None and not autosave.failing:
            self._table = None


class GuestSitting(Sitting):
    def __init__(self, room: Room, guest: str, settings: Settings, owner: object) -> None:
        super().__init__(room.table, room.seats_of(guest))
        self.room, self.guest, self.settings, self.owner = room, guest, settings, owner
        self.talk: Callable[[], object] | None = None
        """Opens the table's talk."""
        self._moved = False

    def scene(self) -> Scene[Any]:
        scene = super().scene()
        if scene.seat is not None and self.table.asked not in (None, *self.people):
            guest = self.room.plan.places[scene.seat].guest
            absent = "elsewhere" if self.room.presence.of(guest) else "away"
            where = absent if self.room.is_away(guest) else "waiting"
            return replace(scene, caption=text(f"server.table.{where}", player=player(scene.seat)))
        return scene

    def menu(self) -> list[tuple[Callable[[], object], Text]]:
        entries = super().menu() if self.talk is None else [(self.talk, text("server.talk.entry")), *super().menu()]
        if self.guest != self.room.plan.host:
            return entries
        private = self.room.plan.private
        label = text(f"server.table.make-{'public' if private else 'private'}", code=self.room.code)
        return [*entries, (partial(self.room.set_private, not private), label)]

    @property
    def keeps_decks_in(self) -> Home:
        return self.room.register.home_of(self.guest)

    def plan_undo(self) -> Undo | None:
        """Not once the game is over: its replay has shown every hand."""
        return None if self.table.decision is None else super().plan_undo()

    def take_successor(self) -> Sitting | None:
        """This guest's seat at the next game, after a rematch."""
        if self not in self.room.present or self.room.table is self.table or self.dismissed or self._moved:
            return None
        self._moved = True
        try:
            (successor := self.room.sit(self.guest, self.settings, self.owner)).talk = self.talk
            return successor
        except BadSetup as error:
            self.dismiss(error.text)
            return None

    def rematch(self, home: Home | None, *, same_decks: bool = False) -> None:
        which = f"series.rematch.invite-{'same' if same_decks else 'new'}"
        question = text(which if self.has_made_decks else "server.table.rematch", player=player(self.near))
        self._invite(
            self.rematch_label, question, self.room.rematch_with_same_decks if same_decks else self.room.rematch
        )

    def begin_sequel(self) -> None:
        if (sequel := self.sequel) is not None:
            question = text("server.table.sequel", player=player(self.near), question=sequel.question)
            self._invite(sequel.label, question, self.table.begin_sequel)

    def _invite(self, title: Text, question: Text, carry: Callable[[], None]) -> None:
        """Ask the others to play on, or agree if they have asked the same. Raises `BadSetup` if one has left."""
        if self.room.table is not self.table:
            return
        for seat in self.table.people:
            if self.room.is_away(self.room.plan.places[seat].guest):
                raise BadSetup(text("server.log.left", player=player(seat)))
        if (request := self.request) is not None and request.carry == carry:
            self.reply(agreed=True)
        elif others := set(self.table.people) - set(self.people):
            self.table.propose(Request(title, question, text("app.word.yes"), others, carry, self.position))
        else:
            carry()

    def leave(self) -> None:
        self.room.depart(self)
