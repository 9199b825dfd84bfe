"""What every page is made of."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from tabletop.engine.text import Text, text
from tabletop.engine.translator import catalogue
from tabletop.storage.book.results import Who
from tabletop.storage.book.roll import Roll, shown
from tabletop.storage.book.tallies import Tally


class Column(NamedTuple):
    heading: Text
    width: int = 0
    """With none, it shares what the others leave."""
    align: Literal["left", "right", "centre"] = "left"


@dataclass
class Line:
    cells: list[Text | str]
    sentences: list[Text]
    """All that the cells say, and perhaps more."""
    is_faint: bool = False
    continues: bool = False
    """Its first cell repeats that of the line above."""
    keywords: Sequence[Text] = ()
    """What a search finds it by, besides its cells."""


class Ledger(NamedTuple):
    columns: Sequence[Column]
    lines: Sequence[Line]
    empty: Text
    """What is said when there are no lines."""


def column(name: str, width: int = 0, align: Literal["left", "right", "centre"] = "left") -> Column:
    return Column(text(f"records.column.{name}"), width, align)


RESULT_COLUMNS = [column(name, 9, "right") for name in ("wins", "draws", "losses")]


def result_cells(tally: Tally) -> list[Text | str]:
    return [str(tally.wins), str(tally.draws), str(tally.losses)]


def results(tally: Tally) -> Text:
    counts = (("wins", tally.wins), ("draws", tally.draws), ("losses", tally.losses))
    parts = [text(f"records.count.{name}", n=count) for name, count in counts if count]
    return text("records.count.games", n=tally.games, results=parts) if parts else text("records.count.none")


def marks(tally: Tally) -> list[Text]:
    counts = (("hinted", tally.hinted), ("corrected", tally.corrected), *tally.forfeits.items())
    return [text(f"records.count.{name}", n=count) for name, count in counts if count]


def short_title(game: str) -> Text:
    return text(short if (short := f"records.game.{game}") in catalogue("records", "en") else f"{game}.title")


def name_of(who: Who, roll: Roll) -> Text:
    return shown(roll.names[who]) if isinstance(who, int) else bot_name(who)


def bot_name(kind: str) -> Text:
    return text(name if (name := f"app.seat.name.{kind}") in catalogue("app", "en") else "records.bot")


def date(seconds: float, form: str = "%Y-%m-%d") -> str:
    try:
        return time.strftime(form, time.localtime(seconds))
    except (OverflowError, OSError, ValueError):
        return "?"


def brief_date(seconds: float) -> Text | str:
    """Today's is a time."""
    day = date(seconds)
    return text("records.today", time=date(seconds, "%H:%M")) if day == date(time.time()) else day
