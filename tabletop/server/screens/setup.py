"""Opening a table for other guests."""

from collections.abc import Sequence
from functools import partial

from textual.app import ComposeResult

from tabletop.engine.options import DECKS, deck_names
from tabletop.engine.text import Text, text
from tabletop.games import GAMES
from tabletop.server.app import GuestApp
from tabletop.server.plans import Place, Plan
from tabletop.server.screens.base import AsGuest
from tabletop.server.screens.seating import enter
from tabletop.storage.clocks import TimeControl
from tabletop.storage.records import HUMAN, Seat
from tabletop.storage.series import FEWEST_IN_ROUND_ROBIN, MOST_ENTRANTS, Kind
from tabletop.table.clock import BANKS, DAYS
from tabletop.table.opening import my_collection
from tabletop.table.seating import SEAT_KINDS
from tabletop.table.series import entry
from tabletop.ui.dialogs import Ask
from tabletop.ui.forms import Picker, switch
from tabletop.ui.screens.setup import SetupScreen

REMOTE = "remote"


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

    def start_words(self) -> tuple[Text, Text]:
        label, help = super().start_words()
        return text("server.series.open") if self._is_round_robin else label, help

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
            plan.check_named(places[kinds.index(HUMAN)])
        enter(self.guest_app, self.guest_app.hall.open(plan))
