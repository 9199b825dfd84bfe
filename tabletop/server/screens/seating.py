"""Taking a seat at a table, and waiting for the others."""

from functools import partial

from textual.app import ComposeResult

from tabletop.engine.options import deck_names
from tabletop.engine.text import player, text
from tabletop.games import rules_of
from tabletop.server.app import GuestApp
from tabletop.server.rooms import Room
from tabletop.server.screens.base import AsGuest
from tabletop.server.screens.scoreboard import ScoreboardScreen
from tabletop.server.screens.terms import show_cards, terms_rows
from tabletop.storage.decks.library import Library
from tabletop.storage.records import Seat
from tabletop.storage.settings import player_key
from tabletop.ui.forms import Action, Words
from tabletop.ui.page import PageScreen
from tabletop.ui.players import PlayerRow
from tabletop.ui.screens.records.rivalry import RivalryLine
from tabletop.ui.screens.setup import deck_picker


def enter(app: GuestApp, room: Room) -> None:
    """Take the guest to a table: to wait at it, to play or to watch."""
    if room.closed:
        app.show_notice(text("server.error.closed"))
    elif room.begun:
        app.attempt(partial(app.sit_at, room))
    else:
        app.go_to_menu()
        app.push_screen(ScoreboardScreen(room, partial(go_to, app)) if room.has_started else WaitingScreen(room))


def go_to(app: GuestApp, room: Room) -> None:
    """As `enter`, but by way of taking a seat where one is free. Any note that called them has done its work."""
    app.clear_notifications()
    if room.has_started or room.closed or room.seats_of(app.guest.id):
        enter(app, room)
    else:
        app.push_screen(JoinScreen(room))


class JoinScreen(AsGuest, PageScreen):
    game: str

    def __init__(self, room: Room) -> None:
        super().__init__(room.title, text("app.setup.keys"))
        self.room, self.game = room, room.plan.game
        self.called = self.own_name
        rules = rules_of(room.plan.game)
        needed = rules.collection if deck_names(rules.options, room.plan.options) else None
        packs = [] if needed is None else needed.owned(self.host.settings.packs.get(self.game))
        self.shelf = [] if needed is None else Library(self.host.home, needed).choices(packs)
        taken = [place.deck for place in room.plan.places if rules.team]  # A rival's deck is a secret.
        free = [shelved.handle for shelved in self.shelf if shelved.deck.cards not in taken]
        last = self.host.settings.decks.get(self.game, {}).get(player_key(self.called))
        self.deck = last if last in free else next(iter(free), None)

    def rows(self) -> ComposeResult:
        plan = self.room.plan
        bringing = plan.unaccepted_by(self.guest_app.guest.id)
        sit = partial(self.host.attempt, partial(self._sit, [place.seal for place in bringing]))
        yield Action(
            text("server.cards.accept-and-sit" if bringing else "server.join.sit"),
            sit,
            text(f"{self.game}.blurb"),
            "sit",
        )
        if bringing:
            yield show_cards(self.host, plan, bringing)
        yield from terms_rows(plan)
        others = [place for place in self.room.plan.places if not place.is_free]
        guests = ["", *(place.guest or "" for place in others)]
        yield RivalryLine(self.game, lambda: [Seat(name=self.called), *(place.seat for place in others)], guests)
        blank = player(self.room.plan.seat_for(self.guest_app.guest.id) or 0)
        yield PlayerRow(text("app.setup.name"), self.called, blank, self._call, id="name")
        if self.deck is not None:
            yield deck_picker(self.shelf, self.deck, partial(setattr, self, "deck"), "deck")
        if self.room.plan.is_kept_for(self.guest_app.guest.id):
            yield Action(text("server.join.decline"), self._decline, id="decline").add_class("gap")
        yield from self.rejoin_rows()

    def _decline(self) -> None:
        self.room.decline(self.guest_app.guest.id)
        self.action_back()

    def _call(self, name: str) -> None:
        self.called = name
        self.query_one("#sit").focus()

    def _sit(self, accepted: list[str]) -> None:
        app, plan, name = self.guest_app, self.room.plan, self.called
        if name and self.deck is not None:
            app.settings.decks.setdefault(self.game, {})[player_key(name)] = self.deck
        self.take_name(name)
        if not self.room.seats_of(app.guest.id):
            app.hall.check_room_for(app.guest.id)
            (place := self.place(plan.game, plan.options, Seat(name=name), self.deck)).accepted = accepted
            self.room.take_seat(place)
        enter(app, self.room)


class WaitingScreen(AsGuest, PageScreen):
    AUTO_FOCUS = "#back"

    def __init__(self, room: Room) -> None:
        super().__init__(room.plan.kind, text("server.waiting.keys"))
        self.room, self.game = room, room.plan.game
        self._is_stale = False

    def on_mount(self) -> None:
        self.room.watchers.append(self._changed)
        self.guest_app.waiting_at = self.room.code

    def on_unmount(self) -> None:
        if self.guest_app.is_waiting_at(self.room.code):
            self.guest_app.waiting_at = None
        self.room.watchers.remove(self._changed)

    def _changed(self) -> None:
        self._is_stale = True
        self.call_later(self.on_screen_resume)

    def on_screen_resume(self) -> None:
        if not self.is_active:
            return
        if self.room.closed:
            self.host.go_to_menu()
            self.host.show_notice(text("server.error.closed"))
        elif not self.room.seats_of(self.guest_app.guest.id):
            self.host.go_to_menu()
        elif self.room.has_started:
            self.app.bell()
            enter(self.guest_app, self.room)
        elif self._is_stale:
            self._is_stale = False
            self.rebuild_rows()

    def rows(self) -> ComposeResult:
        room, guest = self.room, self.guest_app.guest.id
        if bringing := room.plan.unaccepted_by(guest):
            accept = partial(self.host.attempt, partial(room.accept_cards, guest, [place.seal for place in bringing]))
            yield show_cards(self.host, room.plan, bringing)
            yield Action(text("server.cards.accept"), accept, id="accept")
            refuse = partial(room.refuse_cards, guest)
            yield Action(text("server.cards.refuse"), refuse, id="refuse").add_class("paragraph")
        yield Words(text("server.waiting.code", code=room.code), "title")
        how = "private" if room.plan.private else "public"
        if room.plan.free_seat() is None:
            how = "challenged" if any(place.is_free for place in room.plan.places) else "cards"
        yield Words(text(f"server.waiting.{how}"), "paragraph")
        for number in range(len(room.plan.places)):
            yield Words(text("server.waiting.seat", number=number + 1, name=room.plan.seat_name(number)))
        yield from terms_rows(room.plan)
        yield from self.rejoin_rows()
        if guest == room.plan.host:
            yield Action(text("server.waiting.close"), self._close, id="close").add_class("gap")
        else:
            yield Action(text("server.waiting.stand"), self._stand, id="stand").add_class("gap")

    def _close(self) -> None:
        if not self.room.has_started:
            self.host.go_to_menu()
            self.room.close()

    def _stand(self) -> None:
        if not self.room.has_started:
            self.room.give_up_seat(self.guest_app.guest.id)
            self.host.go_to_menu()
