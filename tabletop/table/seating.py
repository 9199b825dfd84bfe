"""Who sits where, and what they are called."""

from collections.abc import Mapping, Sequence
from typing import Any

from tabletop.bots import BOTS
from tabletop.engine.controller import Controller
from tabletop.engine.errors import BadSetup
from tabletop.engine.events import PUBLIC
from tabletop.engine.options import read_options
from tabletop.engine.spelling import with_suggestion
from tabletop.engine.text import Text, player, text
from tabletop.engine.translator import Translator
from tabletop.games import rules_of
from tabletop.storage.records import HUMAN, Seat
from tabletop.storage.settings import COLOURS, Settings

SEAT_KINDS = (HUMAN, *BOTS)


def check_seats(kinds: Sequence[str], count: int, allowed: Sequence[str]) -> None:
    for kind in kinds:
        if kind not in allowed:
            mistake = text("app.error.seat-kind", kind=kind[:40], allowed=", ".join(allowed))
            raise BadSetup(with_suggestion(mistake, kind, allowed))
    if len(kinds) != count:
        raise BadSetup(text("app.error.seat-count", n=count, given=len(kinds)))


def seats_for(game: str, options: Mapping[str, object], kinds: Sequence[str], names: Sequence[str]) -> list[Seat]:
    """With no `kinds`, every seat is a person's. Only people take the `names`."""
    rules = rules_of(game)
    kinds = kinds or [HUMAN] * rules.seats(read_options(rules.options, options))
    named = dict(enumerate(names))
    return [Seat(name=named.get(seat, "") if kind == HUMAN else "", kind=kind) for seat, kind in enumerate(kinds)]


def seat_titles(controller: Controller[Any, Any]) -> list[Text | None]:
    view = controller.view(PUBLIC)
    return [controller.rules.seat_title(view, seat) for seat in range(controller.seats)]


def _stand_in(number: int, seat: Seat, title: Text | None) -> Text:
    if seat.is_human:
        return title or player(number)
    return text(f"app.seat.name.{seat.kind}") if title is None else text("app.seat.titled-bot", title=title)


def seat_names(seats: Sequence[Seat], lang: str, titles: Sequence[Text | None] = ()) -> list[str]:
    """The name that was typed, or else the game's title for the seat. Namesakes are told apart by their numbers."""
    say, titled = Translator(lang), dict(enumerate(titles))
    names = [seat.name or say(_stand_in(number, seat, titled.get(number))) for number, seat in enumerate(seats)]
    return [f"{name} {number}" if names.count(name) > 1 else name for number, name in enumerate(names, 1)]


def least_used_colour(settings: Settings, seat: int) -> str:
    """Of equals, the seat's own."""
    return min((COLOURS[seat], *COLOURS), key=list(settings.colours.values()).count)


def seat_colours(wanted: Sequence[str | None]) -> list[str]:
    """A different one for each seat. Whoever wants none, or one that an earlier seat has, gets one that is free."""
    colours = [None if colour in wanted[:seat] else colour for seat, colour in enumerate(wanted)]
    for seat, colour in enumerate(colours):
        colours[seat] = colour or next(free for free in (COLOURS[seat], *COLOURS) if free not in colours)
    return [colour for colour in colours if colour is not None]
