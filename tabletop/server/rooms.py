"""The game at a table that people share from terminals of their own."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from time import monotonic, time

from tabletop.engine.decks import Kit
from tabletop.engine.errors import BadSave, BadSetup
from tabletop.engine.rules import ABSENT
from tabletop.engine.text import Text, player, text
from tabletop.server.gathering import Gathering
from tabletop.server.guests import Register
from tabletop.server.log import log
from tabletop.server.plans import PLAN, Plan
from tabletop.server.presence import Presence, Visitor
from tabletop.server.results import origin_of, share_out
from tabletop.server.talk import Conversation, Line
from tabletop.storage.home import Home
from tabletop.storage.records import Seat
from tabletop.storage.saving import Autosave
from tabletop.storage.series import Game, Kind
from tabletop.storage.settings import Settings
from tabletop.storage.shelf import SaveFile, is_finished, last_played
from tabletop.table.made_decks import carried_over
from tabletop.table.scorer import Scorer
from tabletop.table.series.rounds import to_play
from tabletop.table.sitting import Sitting
from tabletop.table.table import Table
from tabletop.table.thinking import think
from tabletop.table.timekeeping import begin_timed_sequel, can_concede, find_clock, keep_time, start_clock

_UNKNOWN = ""
_STAND_IN = "greedy"


class AtRoom(Sitting):
    """One connection's place at a shared table."""

    def __init__(self, table: Table, people: Sequence[int], guest: str, owner: object) -> None:
        super().__init__(table, people)
        self.guest, self.owner, self.came_at = guest, owner, monotonic()
        self.call_back: Callable[[Text], object] = lambda news: None
        """Tells them, if something such as the replay lies over the table."""


class Room(Gathering):
    def __init__(self, folder: Path, plan: Plan, register: Register, presence: Presence) -> None:
        super().__init__(folder, plan, register, presence)
        self.present: list[AtRoom] = []
        self.on_turn: Callable[[Room, str], object] = lambda room, guest: None
        """Called when it becomes the turn of a guest who is elsewhere."""
        self.conversation = Conversation()
        self._whose_turn: str | None = _UNKNOWN
        self._home = Home(folder, folder, quota=register.limits.stored_bytes)
        self._gone: dict[str, float] = {}
        """When each player who has left did."""
        self._met: set[str] = set()
        """The players who have been at this game since it was last without any."""
        self._table: Table | None = None
        self._asked_at, self._awaited = monotonic() - (time() - self.last_used if self.begun else 0), 0

    @property
    def begun(self) -> bool:
        return self._table is not None or self.plan.save is not None

    @property
    def has_next_game(self) -> bool:
        return self.plan.goes_on or (self.plan.series is not None and not self.plan.series.is_over)

    @property
    def is_over(self) -> bool:
        return self.plan.over

    @property
    def is_done(self) -> bool:
        """It is over, and so is any series or campaign."""
        return self.is_over and not self.has_next_game

    @property
    def last_used(self) -> float:
        return last_played(self._home.saves / self.plan.save if self.plan.save else self.folder / PLAN)

    @property
    def is_attended(self) -> bool:
        """A player is at it or, before it begins, is connected."""
        if self.begun:
            return any(sitting.people for sitting in self.present)
        return any(self.presence.of(place.guest) for place in self.plan.places)

    def find_whose_turn(self) -> str | None:
        """The guest whom the game waits for. After a restart, the save has to be opened once to tell."""
        if self._whose_turn == _UNKNOWN and self.begun and not (self.is_over or self.closed):
            with suppress(BadSetup):
                self._whose_turn = self._asked(self.table)
                self._rest()
        return None if self.closed else self._whose_turn or None

    def _asked(self, table: Table) -> str | None:
        return None if table.asked is None else self.plan.places[table.asked].guest

    @property
    def is_listed(self) -> bool:
        """Anybody may watch it, or take a seat."""
        return not (self.plan.private or self.is_over) and (self.begun or self.plan.free_seat() is not None)

    def is_within_earshot(self, visitor: Visitor, line: Line) -> bool:
        if self.seats_of(visitor.guest.id):
            return not line.is_aside
        return any(sitting.owner is visitor for sitting in self.present)

    def set_private(self, private: bool) -> None:
        self.plan.private = private
        for sitting in self.present:
            if private and not sitting.people:
                sitting.dismiss(text("server.table.gone-private"))
        self.store()
        self.table.announce(text(f"server.log.{'private' if private else 'public'}"))

    def close(self, why: Text | None = None) -> None:
        """Anyone who is at it is told `why`."""
        super().close(why)
        if (table := self._table) is not None and self.present:
            table.autosave = table.scorer = table.clock = None
            for sitting in self.present:
                sitting.dismiss(why)
            table.changed()

    # The game

    @property
    def table(self) -> Table:
        """Raises `BadSetup` if its save is damaged. The table is then set aside, with its files, for the keeper."""
        if self._table is None:
            try:
                find_clock(table := Table.resume(self._home.saves / str(self.plan.save), Settings(), self._home))
                self._lay(table)
            except BadSave:
                log.error(
                    "%s has a save that cannot be opened. Its plan is renamed to %s.bak.", self.plan.logged_as, PLAN
                )
                with suppress(OSError):
                    (self.folder / PLAN).rename(self.folder / f"{PLAN}.bak")
                self._vanish()
                raise BadSetup(text("server.error.damaged")) from None
        assert self._table is not None
        return self._table

    def _deal(self, kit: Kit | None = None) -> None:
        plan, seats, series = self.plan, [place.seat for place in self.plan.places], None
        kit = replace(kit or plan.kit(), first=None if plan.part_of is None else 0)
        if plan.best_of > 1:
            series = plan.series if plan.series and self.has_next_game else plan.new_series(Kind.BEST_OF, plan.best_of)
            kit = replace(kit, first=to_play(series)[0].first)
        table = Table.new(plan.game, seats, plan.options, Settings(), self._home, kit=kit)
        if series is not None:
            series.games.append(
                Game(game=plan.game, players=list(range(len(seats))), first=table.controller.state.active)
            )
        plan.series, self._met, self._asked_at = series, set(), monotonic()
        start_clock(table, plan.clock)
        self._lay(table)
        log.info("%s begins a game.", plan.logged_as)

    def _lay(self, table: Table) -> None:
        self._table = table
        table.deputy.own_settings = {seat: Settings() for seat in table.people}
        table.scorer = Scorer(
            self.register.club.book, table.controller, table.seats, origin_of(table, self.plan), self.code
        )
        table.watchers.append(partial(self._keep, table))
        self._keep(table)

    def _keep(self, table: Table) -> None:
        """Follow the game's file and, when the game ends, give each player a copy."""
        if table is not self._table or self.closed:
            return
        path = None if table.autosave is None else table.autosave.path
        if path is not None and path.name != self.plan.save:
            old, self.plan.save = self.plan.save, path.name
            self.plan.over &= table.decision is None
            self.plan.goes_on &= self.plan.over
            self.store()
            with suppress(OSError):
                if old is not None:
                    (path.parent / old).unlink()
        if self.plan.over != (table.decision is None):
            self.plan.over, self.plan.goes_on = table.decision is None, table.controller.onward is not None
            if (outcome := table.controller.outcome) is not None:
                self.plan.winners = [] if outcome.draw else list(outcome.winners)
                if self.plan.series is not None:
                    self.plan.series.games[-1].winners = self.plan.winners
                log.info("%s ends a game.", self.plan.logged_as)
                share_out(table, self.plan, self.register, list(filter(self.is_away, self.plan.guests)))
                self.tell_players(text("server.news.over", table=self.title))
            self.store()
        before, self._whose_turn = self._whose_turn, (guest := self._asked(table))
        if before not in (guest, _UNKNOWN):
            self._asked_at = monotonic()
        if guest is not None and before not in (guest, _UNKNOWN) and self.is_away(guest):
            self.on_turn(self, guest)

    def rematch(self, kit: Kit | None = None) -> None:
        """Of two who ask at once, only the first deals."""
        if self.is_over and not self.closed:
            old = self.table
            self._deal(kit)
            old.changed()
            for sitting in self.present:
                if sitting.people:
                    sitting.call_back(text("server.news.dealt", table=self.title))

    def rematch_with_same_decks(self) -> None:
        self.rematch(carried_over(self.table.controller))

    def begin_sequel(self) -> None:
        if self.is_over and not self.closed:
            begin_timed_sequel(self.table, self.plan.clock)

    def recover(self) -> None:
        """Do what a kill has left undone: take in a game that had just ended, or deal a series' next."""
        if self.plan.save is not None and not self.is_done:
            with suppress(OSError, BadSetup):
                if self.is_over or is_finished(SaveFile.at(self._home.saves / self.plan.save)):
                    self._settle_up()

    # Time, and those who do not come back

    def keep_time(self) -> None:
        """Call it about once a second. A bank runs for a player who is here, or has left another sitting here."""
        if self.plan.clock is not None and self.begun and not self.is_over:
            with suppress(BadSetup):
                if self.plan.clock.per_move or self._whose_turn in self._met:
                    keep_time(self.table)
                else:
                    self.stop_clock()
                self._settle_up()
        if (awaited := sum(len(self.long_awaited_by(sitting)) for sitting in self.present)) != self._awaited:
            self._awaited = awaited
            if self.present:
                self.table.changed()

    def stop_clock(self) -> None:
        if self._table is not None and self._table.clock is not None:
            self._table.clock.stop()

    def long_awaited_by(self, sitting: AtRoom) -> list[int]:
        """The seat that this player has sat and waited for until they need wait no more, if there is one."""
        seat, clock = sitting.table.asked, sitting.table.clock
        if seat is None or not sitting.people or self.closed or (clock is not None and clock.control.per_move):
            return []
        guest = str(self.plan.places[seat].guest)
        waited = monotonic() - max(sitting.came_at, self._gone.get(guest, 0), self._asked_at)
        limits = self.register.limits
        is_overdue = guest in self._met or monotonic() - self._asked_at >= limits.no_show_seconds
        return [seat] if self.is_away(guest) and is_overdue and waited >= limits.absent_seconds else []

    def forfeit(self, seat: int) -> None:
        """Raises `BadSetup`."""
        if not can_concede(self.table, seat):
            raise BadSetup(text("server.error.not-now"))
        self.table.move(seat, ABSENT)

    def give_to_bot(self, seat: int) -> None:
        """The game goes on with no clock, and no longer counts in the records."""
        old, plan = self.table, self.plan
        old.announce(text("server.log.to-bot", player=player(seat)))
        self.leave_word([str(plan.places[seat].guest)], "server.news.to-bot")
        plan.places[seat] = plan.places[seat].model_copy(update={"seat": Seat(kind=_STAND_IN), "guest": None})
        plan.host = plan.host if plan.host in plan.guests else plan.guests[0]
        for place in plan.places:
            place.accepted += [other.seal for other in plan.places]
        seats, plan.clock = [place.seat for place in plan.places], None
        old.autosave = old.scorer = old.clock = None
        table = Table(old.controller, seats, Settings(), Autosave(self._home, old.controller, seats))
        table.settle()
        self._lay(table)
        old.changed()

    # Coming and going

    def check_admits(self, guest: str) -> None:
        """Raises `BadSetup`."""
        if self.closed:
            raise BadSetup(text("server.error.closed"))
        watching = sum(not sitting.people and sitting.table is self._table for sitting in self.present)
        if not self.seats_of(guest) and (self.plan.private or watching >= self.register.limits.spectators):
            raise BadSetup(text("server.error.private" if self.plan.private else "server.error.crowded"))

    def admit(self, sitting: AtRoom, settings: Settings) -> None:
        self.table.deputy.own_settings |= dict.fromkeys(sitting.people, settings)
        self.present.append(sitting)
        if sitting.people:
            self._met.add(sitting.guest)
        if self._gone.pop(sitting.guest, None) is not None and sitting.people:
            self.table.announce(text("server.log.back", player=player(sitting.people[0])))
        self.table.settle()

    def is_away(self, guest: str | None) -> bool:
        return all(sitting.guest != guest for sitting in self.present)

    def depart(self, sitting: AtRoom) -> None:
        if sitting not in self.present:
            return
        self.present.remove(sitting)
        if self.closed:
            return
        if not self.is_attended:
            self._met.clear()
        if sitting.people and self.is_away(sitting.guest):
            self._gone[sitting.guest] = monotonic()
            self.table.announce(
                text("server.log.left" if self.is_over else "server.log.away", player=player(sitting.people[0]))
            )
        if not self.present:
            self.table.leave()
            self._settle_up()

    @property
    def waits_for_bot(self) -> bool:
        """Nobody is here whose screen would let it move."""
        if self.present or all(place.seat.is_human for place in self.plan.places) or self.find_whose_turn():
            return False
        return not self.closed and self._table is not None and self._table.plays_itself

    async def move_bot(self) -> None:
        """Once, unless somebody comes while it thinks."""
        table = self.table

        def is_wanted() -> bool:
            return self.waits_for_bot and self._table is table and table.search in (search, None)

        if (search := table.search) is not None:
            await think(search, is_wanted)
        if is_wanted():
            table.play_on()
            self._settle_up()

    def _settle_up(self) -> None:
        """If nobody is here: close a table that is done with, or deal a series' next game to wait for its players."""
        if self.present or self.closed:
            return
        self._end_pauses()
        if self.is_done:
            self.close()
            return
        if self.is_over:
            self.rematch_with_same_decks()
        self._rest()

    def _end_pauses(self) -> None:
        """It is the screens that do so otherwise, and until then it is nobody's turn."""
        table = self.table
        while table.plays_itself and table.decision is not None and table.decision.seat not in table.bots:
            table.play_on()

    def _rest(self) -> None:
        """Free a game that nobody is at, if it is safely stored and has no clock to keep or bot to move."""
        autosave, is_idle = (
            self.table.autosave,
            not (self.present or self.table.plays_itself) and self.plan.clock is None,
        )
        if is_idle and self.plan.save is not None and autosave is not None and not autosave.failing:
            self._table = None
