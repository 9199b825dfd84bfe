"""What happened while a guest was away, in their folder `missed`.

A game that ended is an empty file, named as their copy of its save is. Other news is a line of `news.txt`, with a tab
between its languages.
"""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from tabletop.engine.errors import BadSave
from tabletop.engine.text import Text, text, verbatim, worded
from tabletop.engine.translator import LANGUAGES, Translator
from tabletop.storage.files import MEGABYTE, Unreadable, decode, read_bytes, write_whole
from tabletop.storage.home import Home
from tabletop.storage.settings import Settings
from tabletop.table.replay import Replay

_MOST = 8
_NEWS, _STAMP = Path("missed", "news.txt"), "# tabletop-news 1"


class Missed(NamedTuple):
    result: Text
    replay: Replay
    """At its end."""


def _stored_news(home: Home) -> list[str]:
    with suppress(Unreadable):
        lines = decode(read_bytes(home.data / _NEWS, MEGABYTE)).split("\n")
        return [line for line in lines if line.count("\t") == len(LANGUAGES) - 1]
    return []


def note_news(home: Home, news: Text) -> None:
    lines = [*_stored_news(home), "\t".join(Translator(lang)(news) for lang in LANGUAGES)][-_MOST:]
    with suppress(OSError):
        write_whole(home.data / _NEWS, "\n".join([_STAMP, *lines, ""]).encode(), sync=False)


def take_news(home: Home) -> list[Text]:
    """The latest few. They are told once."""
    news = [worded(*line.split("\t")) for line in _stored_news(home)]
    with suppress(OSError):
        (home.data / _NEWS).unlink()
    return news


def note_missed(home: Home, save: Path) -> None:
    with suppress(OSError):
        (home.data / "missed").mkdir(exist_ok=True)
        (home.data / "missed" / save.name).touch()


def take_missed(home: Home, settings: Settings, lang: str) -> list[Missed]:
    """The latest few. They are told once, and stay among the replays."""
    missed: list[Missed] = []
    for mark in sorted((home.data / "missed").glob("*.jsonl"), reverse=True):
        with suppress(OSError, BadSave):
            mark.unlink()
            if len(missed) < _MOST:
                missed.append(_at_its_end(Replay.of(home.saves / mark.name, settings, home), lang))
    return missed


def _at_its_end(replay: Replay, lang: str) -> Missed:
    replay.go_to(replay.moves[-1])
    ending, say = replay.scene().ending, Translator(lang, replay.names(lang))
    result = say("app.end.game-over" if ending is None else ending.title)
    return Missed(text("server.missed.row", game=text(f"{replay.rules.name}.title"), result=verbatim(result)), replay)
