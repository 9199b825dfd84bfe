"""The people who play here. A player is a name, whatever its capitals."""

from collections.abc import Iterable

from tabletop.storage.home import Home
from tabletop.storage.records import Seat
from tabletop.storage.settings import Settings


def tidy_name(typed: str) -> str:
    """As a seat would show it."""
    return Seat(name=typed).name


def find_name(typed: str, names: Iterable[str]) -> str | None:
    """The one of `names` that `typed` stands for."""
    key = tidy_name(typed).casefold()
    return next((name for name in names if name.casefold() == key), None)


def known_players(home: Home, settings: Settings) -> list[str]:
    """Those who have played here, the last seated first."""
    known: dict[str, str] = {}
    for name in filter(None, map(tidy_name, settings.names)):
        known.setdefault(name.casefold(), name)
    return list(known.values())
