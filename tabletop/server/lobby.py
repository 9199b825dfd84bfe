"""The screens that lead to a shared table: opening one, the lobby, taking a seat, and waiting for the others."""

from collections import defaultdict
from contextlib import suppress
from functools import partial
from typing import cast

from textual.app import ComposeResult

from tabletop.engine.options import DECKS, Options, deck_names
from tabletop.engine.text import Text, player, text
from tabletop.games import GAMES, rules_of
from tabletop.server.app import GuestApp, GuestMenu
from tabletop.server.missed import take_missed
from tabletop.server.rooms import Place, Plan, Room
from tabletop.storage.book.book import Book
from tabletop.storage.book.database import BadBook
from tabletop.storage.book.roll import stand_in
from tabletop.storage.decks.library import Library, legal_deck
from tabletop.storage.players import find_name, known_players, rename_player, tidy_name
from tabletop.storage.records import HUMAN, Seat
from tabletop.storage.settings import player_key
from tabletop.table.opening import my_collection
from tabletop.table.seating import SEAT_KINDS
from tabletop.ui.context import Callback, InApp
from tabletop.ui.dialogs import Ask, Prompt, TooSmall, run_chosen
from tabletop.ui.forms import Action, Words, switch
from tabletop.ui.page import PageScreen
from tabletop.ui.players import PlayerRow
from tabletop.ui.screens.records.rivalry import RivalryLine
from tabletop.ui.screens.setup import SetupScreen, deck_picker

REMOTE = "remote"
_LISTED = 30


def _enter(app: GuestApp, room: Room) -> None:
    """Take the guest to a table: to wait at it, to play or to watch."""
    if room.begun:
        app.attempt(lambda: app.sit(room.sit(app.guest.id, app.settings, app)))
    else:
        app.go_to_menu()
        app.push_screen(WaitingScreen(room))


def _arrive(app: GuestApp) -> None:
    """Straight to a table that waits for them, or else to their last, with whatever has happened meanwhile."""
    turns = app.hall.waiting_for(app.guest.id)
    if unfinished := turns or [room for room in app.hall.rooms_of(app.guest.id) if not room.is_over]:
        _enter(app, unfinished[0])
    if turns:
        app.tell(text("server.news.your-turn", n=len(turns)))
    _tell_what_was_missed(app)


def _tell_what_was_missed(app: GuestApp) -> bool:
    if missed := take_missed(app.home, app.settings, app.lang):
        answers = [(partial(app.sit, one.replay), one.result) for one in missed]
        lines, later = [text("server.missed.help", n=len(missed))], (lambda: None, text("app.word.close"))
        app.push_screen(Ask[Callback](text("server.missed.title"), lines, [*answers, later]), run_chosen)
    return bool(missed)


def _with_turn(room: Room, guest: str) -> Text:
    return text("server.lobby.your-turn", table=room.title) if room.find_whose_turn() == guest else room.title


class _YourTables(Ask[Callback]):
    """What Ctrl+T opens."""


class AsGuest(InApp):
    @property
    def guest_app(self) -> GuestApp:
        return cast(GuestApp, self.app)

    def place(self, game: str, options: Options, seat: Seat, deck: str | None) -> Place:
        """A place for this guest or a bot of theirs, with one of their decks. Raises `BadSetup` if it is not legal."""
        place, rules = Place(seat=seat, guest=self.guest_app.guest.id if seat.is_human else None), rules_of(game)
        if deck is not None and rules.collection is not None:
            chosen = legal_deck(Library(self.host.home, rules.collection), deck, options)
            place.deck, place.deck_name = dict(chosen.cards), self.say(chosen.name)
        return place

    @property
    def own_name(self) -> str:
        return self.guest_app.called

    def go_by(self, name: str) -> None:
        """A guest who has never shared their keyboard is one player, so their records follow them to a new name."""
        home, settings, name = self.host.home, self.host.settings, tidy_name(name)
        known = known_players(home, settings)
        if name and len(known) <= 1 and not find_name(name, known):
            with suppress(BadBook):
                if Book(home.book).roll().named(name) is None:
                    rename_player(home, settings, known[0] if known else stand_in(1), name)

    def rejoin_rows(self) -> ComposeResult:
        if (code := self.guest_app.guest.rejoin_code) is not None:
            yield Words(text("server.lobby.rejoin-code", code=code), "gap")


class GuestMenuScreen(AsGuest, GuestMenu):
    def compose(self) -> ComposeResult:
        yield from super().compose()
        yield Words(classes="rejoin")

    def on_mount(self) -> None:
        if (greeting := self.guest_app.hall.greeting) is not None:
            self.guest_app.tell(greeting)
        self.app.call_later(_arrive, self.guest_app)

    def on_screen_resume(self) -> None:
        code = self.guest_app.guest.rejoin_code
        for line in self.query(".rejoin").results(Words):
            line.update(None if code is None else text("server.lobby.rejoin-brief", code=code))

    def entries(self) -> dict[str, Callback]:
        return {"tables": self._open_lobby, **super().entries()}

    def _open_lobby(self) -> None:
        self.guest_app.go_to_menu()
        self.app.push_screen(LobbyScreen())
        _tell_what_was_missed(self.guest_app)

    def show_tables(self) -> None:
        app, guest = self.guest_app, self.guest_app.guest.id
        if isinstance(app.screen, _YourTables):
            app.screen.action_close()
        elif not isinstance(app.screen, TooSmall) and not _tell_what_was_missed(app):
            rooms = sorted(app.hall.rooms_of(guest), key=lambda room: room.find_whose_turn() != guest)
            answers = [(partial(_enter, app, room), _with_turn(room, guest)) for room in rooms]
            lobby = self._open_lobby, text("app.menu.tables.label")
            app.push_screen(_YourTables(text("server.lobby.yours"), [], [*answers, lobby]), run_chosen)

    def set_up(self, game: str) -> None:
        self.app.push_screen(GuestSetupScreen(game))


class GuestSetupScreen(AsGuest, SetupScreen):
    KINDS = (HUMAN, REMOTE, *SEAT_KINDS[1:])
    private = False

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
        plan = Plan(game=self.game, options=options, host=self.guest_app.guest.id, private=self.private, places=places)
        _enter(self.guest_app, self.guest_app.hall.open(plan))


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

    def on_unmount(self) -> None:
        self.guest_app.hall.watchers.remove(self.rebuild_rows)

    def rows(self) -> ComposeResult:
        app = self.guest_app
        yield Action(text("server.lobby.by-code"), self._ask_for_code, text("server.lobby.by-code-help"), "by-code")
        yield Action(text("server.lobby.open"), self._ask_for_game, text("server.lobby.open-help"), "open")
        if app.guest.rejoin_code is not None:
            yield Action(text("server.lobby.rejoin"), self._ask_to_rejoin, text("server.lobby.rejoin-help"), "rejoin")
        yours = app.hall.rooms_of(app.guest.id)
        others = (room for room in app.hall.liveliest_first() if room not in yours)
        public = [room for room in others if not (room.plan.private or room.is_over)]
        waiting, playing = ([room for room in public if room.begun == begun] for begun in (False, True))
        for heading, rooms in (("yours", yours), ("waiting", waiting), ("playing", playing)):
            if rooms:
                yield Words(text(f"server.lobby.{heading}"), "section")
            help, listed = text(f"server.lobby.{heading}-help"), self._listed[heading]
            for room in rooms[:listed]:
                title = _with_turn(room, app.guest.id) if room in yours else room.title
                aside = "" if room.is_attended or room in yours else self.say("server.lobby.nobody")
                yield Action(title, partial(self._go_to, room), help, f"table-{room.code}", aside)
            if rooms[listed:]:
                yield Action(text("server.lobby.more", n=len(rooms) - listed), partial(self._list_more, heading))
        yield from self.rejoin_rows()

    def _go_to(self, room: Room) -> None:
        if room.begun or room.seats_of(self.guest_app.guest.id):
            _enter(self.guest_app, room)
        else:
            self.app.push_screen(JoinScreen(room))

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
        is_open = room is not None and (not room.plan.private or room.seats_of(app.guest.id))
        if is_open or not app.hall.guesses.are_slowed(app.address):
            self._use_code(typed)
        else:
            app.push_screen(_SlowCode(), lambda waited: self._use_code(typed) if waited else None)

    def _use_code(self, typed: str) -> None:
        if (room := self.guest_app.hall.find(typed)) is None:
            self.guest_app.refuse_code()
        else:
            self._go_to(room)

    def _ask_to_rejoin(self) -> None:
        """A rejoin code is too long to be guessed at any speed."""
        app = self.guest_app

        def use(typed: str | None) -> None:
            if typed and app.rejoin(typed):
                app.call_later(_arrive, app)
            elif typed:
                app.refuse_code()

        app.push_screen(Prompt(text("server.lobby.rejoin"), "", longest=40), use)

    def _ask_for_game(self) -> None:
        def set_up(game: str | None) -> None:
            if game is not None:
                setup = GuestSetupScreen(game)
                setup.kinds = {seat: REMOTE if seat else HUMAN for seat in range(4)}
                self.app.push_screen(setup)

        games = [(game, text(f"{game}.title")) for game in GAMES]
        self.app.push_screen(Ask(text("server.lobby.open"), [], games), set_up)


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
        yield Action(text("server.join.sit"), partial(self.host.attempt, self._sit), text(f"{self.game}.blurb"), "sit")
        others = [place for place in self.room.plan.places if not place.is_free]
        guests = ["", *(place.guest or "" for place in others)]
        yield RivalryLine(self.game, lambda: [Seat(name=self.called), *(place.seat for place in others)], guests)
        blank = player(self.room.free_seat or 0)
        yield PlayerRow(text("app.setup.name"), self.called, blank, self._call, id="name")
        if self.deck is not None:
            yield deck_picker(self.shelf, self.deck, partial(setattr, self, "deck"), "deck")
        yield from self.rejoin_rows()

    def _call(self, name: str) -> None:
        self.called = name
        self.query_one("#sit").focus()

    def _sit(self) -> None:
        app, plan, name = self.guest_app, self.room.plan, self.called
        self.go_by(name)
        app.settings.names[:] = [name, *("" if other == name else other for other in app.settings.names[1:])]
        if name and self.deck is not None:
            app.settings.decks.setdefault(self.game, {})[player_key(name)] = self.deck
        app.settings_file.save()
        if not self.room.seats_of(app.guest.id):
            app.hall.check_room_for(app.guest.id)
            self.room.take_seat(self.place(plan.game, plan.options, Seat(name=name), self.deck))
        _enter(app, self.room)


class WaitingScreen(AsGuest, PageScreen):
    AUTO_FOCUS = "#back"

    def __init__(self, room: Room) -> None:
        super().__init__(text(f"{room.plan.game}.title"), text("server.waiting.keys"))
        self.room, self.game = room, room.plan.game

    def on_mount(self) -> None:
        self.room.watchers.append(self._changed)
        self.guest_app.waiting_at = self.room.code

    def on_unmount(self) -> None:
        if self.guest_app.is_waiting_at(self.room.code):
            self.guest_app.waiting_at = None
        self.room.watchers.remove(self._changed)

    def _changed(self) -> None:
        self.call_later(self.on_screen_resume)

    def on_screen_resume(self) -> None:
        if not self.is_active:
            return
        if self.room.closed:
            self.host.go_to_menu()
            if self.guest_app.guest.id != self.room.plan.host:
                self.host.show_notice(text("server.error.closed"))
        elif self.room.begun:
            self.app.bell()
            _enter(self.guest_app, self.room)
        else:
            self.rebuild_rows()

    def rows(self) -> ComposeResult:
        room, guest = self.room, self.guest_app.guest.id
        yield Words(text("server.waiting.code", code=room.code), "title")
        yield Words(text(f"server.waiting.{'private' if room.plan.private else 'public'}"), "paragraph")
        for number in range(len(room.plan.places)):
            yield Words(text("server.waiting.seat", number=number + 1, name=room.seat_name(number)))
        yield from self.rejoin_rows()
        if guest == room.plan.host:
            yield Action(text("server.waiting.close"), self._close, id="close").add_class("gap")
        else:
            yield Action(text("server.waiting.stand"), self._stand, id="stand").add_class("gap")

    def _close(self) -> None:
        if not self.room.begun:
            self.room.close()

    def _stand(self) -> None:
        if not self.room.begun:
            self.room.give_up_seat(self.guest_app.guest.id)
            self.host.go_to_menu()
