"""A table's clock: starting it, finding it again, and what happens when a player's time runs out."""

from functools import partial

from tabletop.engine.rules import CONCEDE, OUT_OF_TIME
from tabletop.engine.text import player, text
from tabletop.storage.clocks import TimeControl, Times, path_of, read_times
from tabletop.storage.files import Unreadable
from tabletop.table.clock import Clock
from tabletop.table.table import Table


def start_clock(table: Table, control: TimeControl | None) -> None:
    if control is not None:
        _lay(table, Times(control=control, left=[control.seconds] * len(table.seats), turn=1))


def begin_timed_sequel(table: Table, control: TimeControl | None) -> None:
    """The clock was put away with the game that ended, so it starts afresh."""
    table.begin_sequel()
    start_clock(table, control)
    table.changed()


def find_clock(table: Table) -> None:
    """For a game that has been resumed. If its clock cannot be read, it goes on with none."""
    assert table.autosave is not None
    try:
        if (times := read_times(path_of(table.autosave.home, table.autosave.origin))) is None:
            return
        if len(times.left) != len(table.seats) or times.deciding not in (None, *table.people):
            raise ValueError("it is another game's")
    except (Unreadable, ValueError):
        table.notices.append(text("app.clock.lost"))
    else:
        _lay(table, times)


def _lay(table: Table, times: Times) -> None:
    table.clock = Clock(times, None if table.autosave is None else path_of(table.autosave.home, table.autosave.origin))
    if table.time_control is None:
        table.watchers.insert(0, partial(_follow, table))
    table.time_control = times.control
    _follow(table)


def _follow(table: Table) -> None:
    decision, state = table.decision, table.controller.state
    if table.clock is not None and decision is None:
        table.clock.put_away()
        table.clock = None
    elif table.clock is not None and decision is not None:
        table.clock.follow(None if decision.pacing.shared_pause else table.asked, state.turn, state.active)


def can_concede(table: Table, seat: int) -> bool:
    return any(motion.id == CONCEDE for motion in table.controller.motions(seat))


def keep_time(table: Table) -> None:
    """Call it about once a second while the clock is to run. To run out of time is to lose."""
    if (clock := table.clock) is None:
        return
    clock.run()
    if (seat := clock.fallen) is None or (decision := table.decision) is None:
        return
    if can_concede(table, seat):
        table.notices.append(text(f"app.forfeit.{OUT_OF_TIME}", player=player(seat)))
        clock.wind_up(seat)  # A match may go on to its next game.
        table.move(seat, OUT_OF_TIME)
    else:  # What is under way has to be finished first, for the players who stay.
        table.choose((decision.passing or decision.options[0]).id)
