"""The players' clock. It runs for whoever is being asked, which everyone can see, so it tells nothing of a hand."""

from math import ceil
from pathlib import Path
from time import monotonic
from typing import NamedTuple

from tabletop.engine.text import Text, text, verbatim
from tabletop.storage.clocks import TimeControl, Times, write_times

_MINUTE, _HOUR, _DAY = 60, 60 * 60, 24 * 60 * 60
BANKS = tuple(TimeControl(seconds=minutes * _MINUTE, increment=more) for minutes, more in ((5, 15), (15, 30), (30, 60)))
DAYS = tuple(TimeControl(seconds=days * _DAY, per_move=True) for days in (1, 3, 7))
_STORE_SECONDS = 10
"""So a kill gives back no more than this."""


class Reading(NamedTuple):
    seat: int
    time: Text
    is_running: bool
    is_short: bool


def control_name(control: TimeControl | None) -> Text:
    if control is None:
        return text("app.clock.none")
    if control.per_move:
        return text("app.clock.days", n=round(control.seconds / _DAY))
    return text("app.clock.bank", minutes=round(control.seconds / _MINUTE), seconds=round(control.increment))


class Clock:
    """It is stopped until `run` is called."""

    def __init__(self, times: Times, path: Path | None) -> None:
        self.times, self.control, self._path = times, times.control, path
        self._since: float | None = None
        self._stored_at = monotonic()

    def left(self, seat: int) -> float:
        is_running = self._since is not None and seat == self.times.deciding
        spent = monotonic() - self._since if self._since is not None and is_running else 0
        return max(self.times.left[seat] - spent, 0)

    def read(self, seat: int) -> Reading:
        minutes, seconds = divmod(ceil(self.left(seat)), _MINUTE)
        days, hours = divmod(minutes // 60, 24)
        time = text("app.clock.hours", n=24 * days + hours) if minutes >= 100 else verbatim(f"{minutes}:{seconds:02}")
        return Reading(seat, time, seat == self.times.deciding, not minutes)

    @property
    def fallen(self) -> int | None:
        """The seat that is deciding with no time left."""
        seat = self.times.deciding
        return seat if seat is not None and not self.left(seat) else None

    def run(self) -> None:
        if self._since is None:
            self._since = monotonic()
        if monotonic() - self._stored_at > _STORE_SECONDS * (6 if self.control.per_move else 1):
            self.store()

    def stop(self) -> None:
        if self._since is not None:
            self.store()
            self._since = None

    def follow(self, deciding: int | None, turn: int, active: int) -> None:
        """An undo gives no time back, and a turn that is played again brings no second increment."""
        times = self.times
        if deciding == times.deciding and turn <= times.turn:
            return
        self._charge()
        if turn > times.turn:
            times.turn = turn
            times.left[active] += self.control.increment
        if self.control.per_move and deciding is not None and deciding != times.deciding:
            times.left[deciding] = self.control.seconds
        times.deciding = deciding
        self.store()

    def wind_up(self, seat: int) -> None:
        self._charge()
        self.times.left[seat] = self.control.seconds

    def _charge(self) -> None:
        if self._since is not None:
            if (seat := self.times.deciding) is not None:
                self.times.left[seat] = self.left(seat)
            self._since = monotonic()

    def store(self) -> None:
        self._charge()
        self._stored_at = monotonic()
        if self._path is not None:
            write_times(self._path, self.times)

    def put_away(self) -> None:
        if self._path is not None:
            write_times(self._path, None)
