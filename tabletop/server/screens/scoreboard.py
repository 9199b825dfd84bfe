"""A round robin between guests: how they stand, this round's tables, and the results so far."""

from collections.abc import Callable
from functools import partial

from textual.app import ComposeResult

from tabletop.engine.text import text
from tabletop.server.fixtures import table_for
from tabletop.server.rooms import Room
from tabletop.server.screens.base import AsGuest
from tabletop.table.series import wording
from tabletop.table.series.rounds import to_play
from tabletop.table.series.standings import standings
from tabletop.ui.forms import Action, Words
from tabletop.ui.page import PageScreen


class ScoreboardScreen(AsGuest, PageScreen):
    def __init__(self, event: Room, enter: Callable[[Room], object]) -> None:
        super().__init__(event.plan.kind, text("server.lobby.keys"))
        self.event, self.game, self._enter = event, event.plan.game, enter
        self._shown: tuple[object, ...] = ()

    def on_mount(self) -> None:
        self.guest_app.hall.watchers.append(self._changed)

    def on_unmount(self) -> None:
        self.guest_app.hall.watchers.remove(self._changed)

    @property
    def _tables(self) -> list[Room]:
        """The guest's own first."""
        app, series = self.guest_app, self.event.plan.series
        assert series is not None
        tables = filter(None, (table_for(pairing, self.event, app.hall.rooms) for pairing in to_play(series)))
        return sorted(tables, key=lambda room: not room.seats_of(app.guest.id))

    def _changed(self) -> None:
        if self._shown != (self.event.closed, *self._tables):
            self.rebuild_rows()

    def rows(self) -> ComposeResult:
        series, guest, tables = self.event.plan.series, self.guest_app.guest.id, self._tables
        assert series is not None
        self._shown = (self.event.closed, *tables)
        progress = text("server.error.closed") if self.event.closed else wording.heading(series)
        yield Words(wording.verdict(series) if series.is_over else progress, "paragraph")
        for row in standings(series):
            name = wording.name(series, row.entrant)
            figures = {"won": row.won, "drawn": row.drawn, "lost": row.lost}
            yield Words(text("server.series.standing", place=row.place, name=name, n=row.points, **figures))
        if tables:
            yield Words(text("server.series.this-round"), "section")
        for room in tables:
            pair = text("series.game.versus", first=room.plan.seat_name(0), others=[room.plan.seat_name(1)])
            aside = "play" if room.seats_of(guest) else "private" if room.plan.private else "watch"
            enter = partial(self._enter, room)
            yield Action(pair, enter, id=f"table-{room.code}", aside=self.say(f"server.series.{aside}"))
        if series.games:
            yield Words(text("server.series.results"), "section")
        for game in reversed(series.games[-series.games_a_round :]):
            yield Words(wording.result(series, game))
