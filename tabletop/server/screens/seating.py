"""Opening a table, taking a seat at one, and waiting for the others."""

from collections.abc import Sequence
from functools import partial

from textual.app import ComposeResult

from tabletop.engine.options import DECKS, deck_names
from tabletop.engine.text import player, text
from tabletop.games import GAMES, rules_of
from tabletop.server.app import GuestApp
from tabletop.server.fixtures import table_for
from tabletop.server.plans import Place, Plan
from tabletop.server.rooms import Room
from tabletop.server.screens.base import AsGuest
from tabletop.server.screens.terms import show_cards, terms_rows
from tabletop.storage.clocks import TimeControl
from tabletop.storage.decks.library import Library
from tabletop.storage.records import HUMAN, Seat
from tabletop.storage.series import FEWEST_IN_ROUND_ROBIN, MOST_ENTRANTS, Kind, Series
from tabletop.storage.settings import player_key
from tabletop.table.clock import BANKS, DAYS
from tabletop.table.opening import my_collection
from tabletop.table.seating import SEAT_KINDS
from tabletop.table.series import entry, wording
from tabletop.table.series.rounds import to_play
from tabletop.table.series.standings import standings
from tabletop.ui.dialogs import Ask
from tabletop.ui.forms import Action, Picker, Words, switch
from tabletop.ui.page import PageScreen
from tabletop.ui.players import PlayerRow
from tabletop.ui.screens.records.rivalry import RivalryLine
from tabletop.ui.screens.setup import SetupScreen, deck_picker

REMOTE = "remote"


def enter(app: GuestApp, room: Room) -> None:
    """Take the guest to a table: to wait at it, to play or to watch."""
    if room.begun:
        app.attempt(partial(app.sit_at, room))
    else:
        app.go_to_menu()
        app.push_screen(WaitingScreen(room))


def go_to(app: GuestApp, room: Room) -> None:
    """As `enter`, but by way of taking a seat where one is free."""
    if room.has_started or room.seats_of(app.guest.id):
        enter(app, room)
    else:
        app.push_screen(JoinScreen(room))


def ask_for_game(app: GuestApp, challenged: str | None = None) -> None:
    """On to a set-up whose other seats are for other guests."""

    def set_up(game: str | None) -> None:
        if game is not None:
            setup = GuestSetupScreen(game)
            setup.kinds = {seat: REMOTE if seat else HUMAN for seat in range(4)}
            setup.challenged = challenged
            app.push_screen(setup)

    title = text("server.lobby.open" if challenged is None else "server.people.challenge")
    app.push_screen(Ask(title, [], [(game, text(f"{game}.title")) for game in GAMES]), set_up)


class GuestSetupScreen(AsGuest, SetupScreen):
    KINDS = (HUMAN, REMOTE, *SEAT_KINDS[1:])
    private = False
    challenged: str | None = None
    """The guest for whom the first free seat is kept."""
    entrants = 0
    """Of a round robin, if it is to be one."""

    @property
    def _kinds_seated(self) -> list[str]:
        return [self.kinds.get(seat, HUMAN) for seat in self.seats]

    @property
    def offers_best_of(self) -> bool:
        return super().offers_best_of and not self._is_round_robin

    @property
    def _offers_round_robin(self) -> bool:
        is_pair = sorted(self._kinds_seated) == [HUMAN, REMOTE]
        return is_pair and self.challenged is None and self.game in entry.games_for(Kind.ROUND_ROBIN)

    @property
    def _is_round_robin(self) -> bool:
        return bool(self.entrants) and self._offers_round_robin

    @property
    def time_controls(self) -> Sequence[TimeControl]:
        if REMOTE not in self._kinds_seated:
            return super().time_controls
        return () if self.rules.team else (*BANKS, *DAYS)

    def series_rows(self) -> ComposeResult:
        yield from super().series_rows()
        if self._offers_round_robin:
            sizes = range(FEWEST_IN_ROUND_ROBIN, MOST_ENTRANTS + 1)
            choices = [(0, text("app.word.no")), *((n, text("server.series.entrants", n=n)) for n in sizes)]
            label, help = text("series.kind.round-robin.label"), text("server.series.help")
            yield Picker(label, choices, self.entrants, self._enter_as_many, help, "entrants")

    def _enter_as_many(self, entrants: int) -> None:
        self.entrants = entrants
        self.rebuild_rows()

    @property
    def _only_seat(self) -> int | None:
        """The guest's, unless somebody shares their keyboard."""
        here = [seat for seat in self.seats if self.kinds.get(seat, HUMAN) == HUMAN]
        return here[0] if len(here) == 1 else None

    def rows(self) -> ComposeResult:
        """The guest's name goes with them to whichever seat they take."""
        if (seat := self._only_seat) is not None and not self.typed_names.get(seat):
            self.typed_names = {seat: next(filter(None, self.typed_names.values()), "")}
        yield from super().rows()
        yield from self.rejoin_rows()

    def start(self) -> None:
        if (seat := self._only_seat) is not None:
            self.go_by(self.typed_names.get(seat, ""))
        super().start()

    def seat_rows(self, seat: int) -> ComposeResult:
        """Whoever takes a remote seat brings their own deck."""
        rows = list(super().seat_rows(seat))
        yield from rows[:1] if self.kinds.get(seat) == REMOTE else rows
        if seat == self.seats[-1] and REMOTE in map(self.kinds.get, self.seats):
            changed = partial(setattr, self, "private")
            label, help = text("server.setup.private"), text("server.setup.private-help")
            yield switch(label, self.private, changed, help, id="private")

    def begin(self, kinds: list[str]) -> None:
        if REMOTE not in kinds:
            super().begin(kinds)
            return
        if HUMAN not in kinds:
            self.host.show_notice(text("server.error.no-seat"))
            return
        decks = dict(enumerate(deck_names(self.rules.options, self.options)))
        places = [Place() for _ in kinds]
        for seat, kind in enumerate(kinds):
            if kind != REMOTE:
                name = self.typed_names.get(seat, "") if kind == HUMAN else ""
                places[seat] = self.place(self.game, self.options, Seat(name=name, kind=kind), decks.get(seat))
        # The names of the host's decks are theirs alone.
        options = self.options | ({DECKS: ["-"] * len(self.decks)} if self.decks else {})
        options |= my_collection(self.game, self.host.settings)
        if self.challenged is not None:
            places[kinds.index(REMOTE)].kept_for = self.challenged
        plan = Plan(game=self.game, options=options, host=self.guest_app.guest.id, private=self.private, places=places)
        plan.clock, plan.best_of = self.time_control, self.best_of if self.offers_best_of else 1
        if self._is_round_robin:
            plan.round_robin, plan.places = True, [*places, *(Place() for _ in range(self.entrants - len(places)))]
        enter(self.guest_app, self.guest_app.hall.open(plan))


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
        super().__init__(text(f"{room.plan.game}.title"), text("server.waiting.keys"))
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
            if self.guest_app.guest.id != self.room.plan.host:
                self.host.show_notice(text("server.error.closed"))
        elif not (self.room.seats_of(self.guest_app.guest.id) or self.room.has_started):
            self.host.go_to_menu()
        elif self.room.begun:
            self.app.bell()
            enter(self.guest_app, self.room)
        elif self._is_stale:
            self._is_stale = False
            self.rebuild_rows()

    def rows(self) -> ComposeResult:
        room, guest = self.room, self.guest_app.guest.id
        if room.plan.series is not None:
            yield from self._scoreboard(room.plan.series)
            return
        if bringing := room.plan.unaccepted_by(guest):
            accept = partial(self.host.attempt, partial(room.accept_cards, guest, [place.seal for place in bringing]))
            yield show_cards(self.host, room.plan, bringing)
            yield Action(text("server.cards.accept"), accept, id="accept")
            yield Action(text("server.cards.refuse"), partial(room.refuse_cards, guest), id="refuse").add_class(
                "paragraph"
            )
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

    def _scoreboard(self, series: Series) -> ComposeResult:
        app = self.guest_app
        yield Words(wording.verdict(series) if series.is_over else wording.heading(series), "paragraph")
        for row in standings(series):
            name = wording.name(series, row.entrant)
            figures = {"won": row.won, "drawn": row.drawn, "lost": row.lost}
            yield Words(text("server.series.standing", place=row.place, name=name, n=row.points, **figures))
        if tables := [room for pairing in to_play(series) if (room := table_for(pairing, self.room, app.hall.rooms))]:
            yield Words(text("server.series.this-round"), "section")
        for room in tables:
            yield Action(room.title, partial(enter, app, room), id=f"table-{room.code}")

    def _close(self) -> None:
        if not self.room.has_started:
            self.room.close()

    def _stand(self) -> None:
        if not self.room.has_started:
            self.room.give_up_seat(self.guest_app.guest.id)
            self.host.go_to_menu()
