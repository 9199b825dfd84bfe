"""A game's clock as it is stored. Time passes without moves, so it has a small file of its own, until the game ends."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, Field
from pydantic_core import from_json, to_json

from tabletop.engine.history import digest
from tabletop.engine.migrations import Migrations
from tabletop.storage.files import MEGABYTE, Unreadable, read_bytes, up_to_date, write_whole
from tabletop.storage.home import Home
from tabletop.storage.records import Origin

MIGRATIONS = Migrations()
_Seconds = Annotated[float, Field(ge=0, le=10**9)]


class TimeControl(BaseModel, frozen=True):
    seconds: _Seconds
    increment: _Seconds = 0
    """What a player gains as each of their turns begins."""
    per_move: bool = False
    """A player has all of `seconds` again whenever the game comes round to them."""


class Times(BaseModel):
    control: TimeControl
    left: list[_Seconds]
    """By seat."""
    deciding: int | None = None
    turn: int = 0
    """The last for which an increment has been given."""


def path_of(home: Home, origin: Origin) -> Path:
    return home.data / "clocks" / f"{digest(origin.id)}.json"


def read_times(path: Path) -> Times | None:
    """None if the game has no clock. Raises `Unreadable` or ValueError."""
    if not path.exists():
        return None
    if not isinstance(stored := from_json(read_bytes(path, MEGABYTE)), dict):
        raise ValueError("a clock is a JSON object")
    return Times.model_validate(up_to_date(stored, MIGRATIONS))


def write_times(path: Path, times: Times | None) -> None:
    """Never raises: if this fails the autosave will too, and says so."""
    with suppress(OSError, Unreadable):
        if times is None:
            path.unlink(missing_ok=True)
        else:
            write_whole(path, to_json({"version": MIGRATIONS.version, **times.model_dump()}), sync=False)
