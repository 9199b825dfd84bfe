"""Who has a seat at a shared table: taking one, agreeing to the others' cards, and being told what becomes of it."""

import shutil
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from tabletop.engine.errors import BadSetup
from tabletop.engine.text import Text, text
from tabletop.server.guests import Register
from tabletop.server.log import log
from tabletop.server.missed import note_news
from tabletop.server.plans import PLAN, Place, Plan
from tabletop.server.presence import Presence
from tabletop.storage.series import Kind
from tabletop.table.series.rounds import rounds_for


class Gathering(ABC):
    """`Room` adds the game."""

    def __init__(self, folder: Path, plan: Plan, register: Register, presence: Presence) -> None:
        self.folder, self.plan, self.register, self.presence = folder, plan, register, presence
        self.code = folder.name
        self.watchers: list[Callable[[], object]] = []
        """Called when the plan changes, or the table is closed."""
        self.closed = False

    @property
    @abstractmethod
    def begun(self) -> bool: ...

    @abstractmethod
    def is_away(self, guest: str | None) -> bool:
        """From the game."""

    @abstractmethod
    def _deal(self) -> None: ...

    @property
    def has_started(self) -> bool:
        """Its game or its round robin."""
        return self.begun or self.plan.series is not None

    @property
    def title(self) -> Text:
        return self.plan.title

    def seats_of(self, guest: str) -> list[int]:
        return self.plan.seats_of(guest)

    def store(self) -> None:
        if self.closed:
            return
        try:
            self.plan.write(self.folder / PLAN)
        except OSError as error:  # The game's own autosave tells the players.
            log.warning("A table cannot be stored: %s", error.strerror)
        for watcher in self.watchers.copy():
            watcher()

    def tell_players(self, news: Text, *, but: str | None = None) -> None:
        """Those who are connected, and are looking at something else."""
        for guest in self.plan.guests:
            for visitor in self.presence.of(guest) if guest != but and self.is_away(guest) else ():
                if not visitor.is_waiting_at(self.code):
                    visitor.tell(news, ring=True)

    def leave_word(self, guests: Iterable[str], message: str) -> None:
        """Of something that they could not find out later. Any who are not connected are told when they come."""
        news = text(message, table=self.title)
        for guest in guests:
            for visitor in (visitors := self.presence.of(guest)):
                visitor.tell(news, ring=True)
            if not visitors:
                note_news(self.register.home_of(guest), news)

    @property
    def _elsewhere(self) -> set[str]:
        """The players who are neither at the game nor watching its seats fill."""
        watching = {visitor.guest.id for visitor in self.presence if visitor.is_waiting_at(self.code)}
        return set(filter(self.is_away, self.plan.guests)) - watching

    def take_seat(self, place: Place) -> None:
        """The game begins with the last one. Raises `BadSetup`, with nothing changed."""
        if (number := self.plan.seat_for(place.guest)) is None or self.closed:
            raise BadSetup(text("server.error.closed" if self.closed else "server.error.full"))
        self.plan.check_named(place)
        free, self.plan.places[number] = self.plan.places[number], place
        place.kept_for = free.kept_for
        try:
            self.begin_if_ready()
        except BadSetup:
            self.plan.places[number] = free
            raise
        what = "begun" if self.begun else "brings-cards" if place.cards else "sat"
        self.tell_players(
            text(f"server.news.{what}", name=self.plan.seat_name(number), table=self.title), but=place.guest
        )

    def begin_if_ready(self) -> None:
        """Raises `BadSetup` if the decks clash."""
        if not self.plan.is_ready:
            self.plan.check_decks()
        elif self.plan.round_robin:
            self.plan.check_decks()
            self.plan.series = self.plan.new_series(Kind.ROUND_ROBIN, rounds_for(len(self.plan.places)))
        else:
            self._deal()
        self.store()

    def accept_cards(self, guest: str, seals: Sequence[str]) -> None:
        if self.seats_of(guest) and not (self.has_started or self.closed):
            self.plan.places[self.seats_of(guest)[0]].accepted += seals
            self.begin_if_ready()
            if self.begun:
                self.tell_players(text("server.news.accepted", table=self.title), but=guest)

    def refuse_cards(self, guest: str) -> None:
        """The host sends their owners away. Anyone else leaves."""
        if self.has_started:
            return
        owners = [place.guest for place in self.plan.unaccepted_by(guest) if place.guest is not None]
        for other in owners if guest == self.plan.host else [guest]:
            self.leave_word({other} - {guest}, "server.news.cards-refused")
            self.give_up_seat(other)

    def give_up_seat(self, guest: str) -> None:
        """Only before the game begins. A challenge stands until it is declined."""
        for number in self.seats_of(guest):
            self.plan.places[number] = Place(kept_for=self.plan.places[number].kept_for)
        self.store()

    def decline(self, guest: str) -> None:
        """A challenge. If the table was for nobody else, it closes."""
        if self.closed or not self.plan.is_kept_for(guest):
            return
        self.leave_word([self.plan.host], "server.news.declined")
        self.plan.places = [Place() if place.kept_for == guest else place for place in self.plan.places]
        if sum(place.seat.is_human and place.guest != self.plan.host for place in self.plan.places) == 1:
            self.close()
        else:
            self.store()

    def close(self, why: Text | None = None) -> None:
        """`why` is given when the server's host closes it."""
        if self.closed:
            return
        log.info("%s is closed.", self.plan.logged_as)
        if why is not None:
            self.leave_word(self._elsewhere, "server.news.closed")
        elif not self.has_started:
            self.leave_word(self._elsewhere - {self.plan.host}, "server.news.called-off")
        shutil.rmtree(self.folder, ignore_errors=True)
        self._vanish()

    def _vanish(self) -> None:
        self.closed = True
        for watcher in self.watchers.copy():
            watcher()
