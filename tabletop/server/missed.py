"""The games that ended while a guest was away. Each is an empty file, named as their copy of its save is."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from tabletop.engine.errors import BadSave
from tabletop.engine.text import Text, text, verbatim
from tabletop.engine.translator import Translator
from tabletop.storage.home import Home
from tabletop.storage.settings import Settings
from tabletop.table.replay import Replay

_MOST = 8


class Missed(NamedTuple):
    result: Text
    replay: Replay
    """At its end."""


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
