"""Where a shared game goes when it ends: into the server's record book, and to each of its players."""

from collections.abc import Collection

from tabletop.engine.text import player, text
from tabletop.server.guests import Register
from tabletop.server.missed import note_missed
from tabletop.server.plans import Plan
from tabletop.storage.home import Home
from tabletop.storage.records import Origin
from tabletop.storage.saving import Autosave
from tabletop.table.scorer import Scorer
from tabletop.table.table import Table


def origin_of(table: Table, plan: Plan, guest: str | None = None) -> Origin:
    """As the server's book has the game or, for a `guest`'s own, without the names of their rivals' decks."""
    assert table.autosave is not None
    is_open = guest is None or table.rules.team
    guests = ["" if place.guest in (None, guest) else str(place.guest) for place in plan.places]
    decks = [place.deck_name if is_open or place.guest == guest else "-" for place in plan.places]
    return table.autosave.origin.model_copy(update={"guests": guests, "decks": decks})


def _copy(table: Table, plan: Plan, home: Home, origin: Origin) -> Autosave:
    copy = Autosave(home, table.controller, table.seats, origin)
    copy.name = plan.save
    copy.finish()
    return copy


def share_out(table: Table, plan: Plan, register: Register, away: Collection[str]) -> None:
    """Each player gets the replay and the result. If a kill makes it happen twice, they still have one of each."""
    assert table.scorer is not None and table.autosave is not None
    table.scorer.sync(table.autosave)
    if table.scorer.failing:  # A copy waits to be taken in.
        _copy(table, plan, register.club, origin_of(table, plan))
    for guest in plan.guests:
        home, origin = register.home_of(guest), origin_of(table, plan, guest)
        if (copy := _copy(table, plan, home, origin)).failing:
            table.notices.append(text("server.error.no-replay", player=player(plan.seats_of(guest)[0])))
        Scorer(home.book, table.controller, table.seats, origin, table.scorer.source).sync(copy)
        if guest in away and copy.path is not None:
            note_missed(home, copy.path)
