"""The people who play here. A player is a name, whatever its capitals.

Their results are in the record book, and what they like is in the settings, which the table reads as it plays.
"""

from collections.abc import Iterable, Sequence
from contextlib import suppress

from tabletop.storage.book.book import Book
from tabletop.storage.book.database import BadBook
from tabletop.storage.book.roll import is_stand_in, stand_in
from tabletop.storage.home import Home
from tabletop.storage.records import Origin, Seat
from tabletop.storage.settings import Settings, player_key

_SEATS = 4


def tidy_name(typed: str) -> str:
    """As a seat would show it."""
    return Seat(name=typed).name


def find_name(typed: str, names: Iterable[str]) -> str | None:
    """The one of `names` that `typed` stands for."""
    key = tidy_name(typed).casefold()
    return next((name for name in names if name.casefold() == key), None)


def known_players(home: Home, settings: Settings) -> list[str]:
    """Those who have played at this keyboard under a name, in alphabetical order."""
    names, guests = [*settings.colours, *settings.names], set[str]()
    with suppress(BadBook):
        roll = Book(home.book).roll()
        guests = {roll.names.get(player, "") for player, _ in roll.guests.values()}
        names[:0] = (name for name in roll.names.values() if name not in guests)
    known = {name.casefold(): name for name in map(tidy_name, reversed(names)) if name and not is_stand_in(name)}
    return sorted(known.values(), key=str.casefold)


def as_known_today(home: Home, seats: Sequence[Seat], origin: Origin) -> Sequence[Seat]:
    """A save's seats, with the names that their players have taken since."""
    with suppress(BadBook):
        return Book(home.book).roll().as_known_today(seats, origin)
    return seats


def rename_player(home: Home, settings: Settings, old: str, new: str | None) -> None:
    """If another player has the new name, the two become one. With None, the player is removed.

    Raises `BadBook`, with nothing changed. The caller saves the settings.
    """
    Book(home.book).rename(old, new)
    if new is not None and old in (stand_ins := [stand_in(number + 1) for number in range(_SEATS)]):
        seat = stand_ins.index(old)
        settings.names += [""] * (seat + 1 - len(settings.names))
        settings.names[seat] = settings.names[seat] or new
    names = [(new or "") if find_name(name, [old]) else name for name in settings.names]
    settings.names[:] = ["" if find_name(name, names[:seat]) else name for seat, name in enumerate(names)]
    colour = settings.colour_of(old)
    settings.set_colour(old, None)
    if new is not None:
        settings.set_colour(new, settings.colour_of(new) or colour)
    for tables in (settings.stops, settings.habits):
        for by_player in tables.values():
            if (own := by_player.pop(player_key(old), None)) is not None and new is not None:
                by_player[player_key(new)] = own | by_player.get(player_key(new), {})
    for decks in settings.decks.values():
        if (deck := decks.pop(player_key(old), None)) is not None and new is not None:
            decks.setdefault(player_key(new), deck)
