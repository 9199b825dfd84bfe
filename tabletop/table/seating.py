"""Who sits where, and what they are called."""

from collections.abc import Mapping, Sequence

from tabletop.bots import BOTS
from tabletop.engine.errors import BadSetup
from tabletop.engine.options import read_options
from tabletop.engine.text import player, text
from tabletop.engine.translator import Translator
from tabletop.games import rules_of
from tabletop.storage.records import HUMAN, Seat

SEAT_KINDS = (HUMAN, *BOTS)


def check_seats(kinds: Sequence[str], count: int, allowed: Sequence[str]) -> None:
    for kind in kinds:
        if kind not in allowed:
            raise BadSetup(text("app.error.seat-kind", kind=kind[:40], allowed=", ".join(allowed)))
    if len(kinds) != count:
        raise BadSetup(text("app.error.seat-count", n=count, given=len(kinds)))


def seats_for(game: str, options: Mapping[str, object], kinds: Sequence[str], names: Sequence[str]) -> list[Seat]:
    """With no `kinds`, every seat is a person's. Only people take the `names`."""
    rules = rules_of(game)
    kinds = kinds or [HUMAN] * rules.seats(read_options(rules.options, options))
    named = dict(enumerate(names))
    return [Seat(name=named.get(seat, "") if kind == HUMAN else "", kind=kind) for seat, kind in enumerate(kinds)]


def seat_names(seats: Sequence[Seat], lang: str) -> list[str]:
    """What each seat is called. Namesakes are told apart by their numbers."""
    say = Translator(lang)
    names = [
        seat.name or say(player(number) if seat.is_human else text(f"app.seat.name.{seat.kind}"))
        for number, seat in enumerate(seats)
    ]
    return [f"{name} {number}" if names.count(name) > 1 else name for number, name in enumerate(names, 1)]
