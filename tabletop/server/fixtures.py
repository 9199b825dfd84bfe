"""A round robin between guests: each round's games are tables of their own, played whenever their players like."""

from collections.abc import Callable, Sequence

from tabletop.engine.text import text
from tabletop.server.plans import Plan
from tabletop.server.rooms import Room
from tabletop.storage.series import Game
from tabletop.table.series.rounds import Pairing, to_play


def table_for(pairing: Pairing, event: Room, rooms: Sequence[Room]) -> Room | None:
    guests = {event.plan.places[entrant].guest for entrant in pairing.players}
    return next((room for room in rooms if room.plan.part_of == event.code and {*room.plan.guests} == guests), None)


def advance(event: Room, rooms: Sequence[Room], open_table: Callable[[Plan], Room]) -> None:
    """Take in the results that are known, and open the tables that are missing. After a kill it does what was left."""
    plan, series = event.plan, event.plan.series
    assert series is not None
    while pairings := to_play(series):
        tables = [table_for(pairing, event, rooms) for pairing in pairings]
        ended = [(pairing, room) for pairing, room in zip(pairings, tables, strict=True) if room and room.is_over]
        for pairing, room in ended:
            seated = _in_seat_order(pairing)
            winners = [seated[seat] for seat in room.plan.winners]
            series.games.append(Game(game=plan.game, players=list(pairing.players), first=seated[0], winners=winners))
        if ended:
            plan.over = series.is_over
            event.store()
            continue
        for pairing, table in zip(pairings, tables, strict=True):
            if table is None:
                opened = open_table(_plan_of(pairing, event))
                opened.tell_players(text("server.series.your-game", table=opened.title))
        return
    event.leave_word(plan.guests, "server.series.ended")


def _in_seat_order(pairing: Pairing) -> list[int]:
    """Whoever starts has the first seat."""
    return sorted(pairing.players, key=lambda entrant: entrant != pairing.first)


def _plan_of(pairing: Pairing, event: Room) -> Plan:
    places = [event.plan.places[entrant].model_copy(deep=True) for entrant in _in_seat_order(pairing)]
    fresh = {"round_robin": False, "series": None, "part_of": event.code, "places": places, "host": places[0].guest}
    return event.plan.model_copy(update=fresh)
