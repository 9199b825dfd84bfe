"""A series as it is stored: who is in it, and the games so far. Its games are ordinary saves, which it names."""

import errno
import os
import time
from contextlib import suppress
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Self

from pydantic import BaseModel, Field, model_validator
from pydantic_core import from_json, to_json

from tabletop.engine.errors import BadSave
from tabletop.engine.migrations import Migrations
from tabletop.engine.options import Options
from tabletop.engine.state import require
from tabletop.engine.text import Text, text
from tabletop.games import GAMES
from tabletop.storage.files import MEGABYTE, Unreadable, cause, decode, read_bytes, up_to_date, write_whole
from tabletop.storage.home import Home
from tabletop.storage.records import Seat
from tabletop.storage.shelf import last_played

FORMAT, SUFFIX = "tabletop-series", ".json"
MIGRATIONS = Migrations()
FEWEST_IN_ROUND_ROBIN, MOST_ENTRANTS = 3, 8
MOST_ROUNDS = 99
GUESTS_SERIES = 20
"""How many a guest may keep. The oldest finished one makes room."""


class Kind(StrEnum):
    BEST_OF = "best-of"
    NIGHT = "night"
    ROUND_ROBIN = "round-robin"
    LEAGUE = "league"


Cards = dict[str, Annotated[int, Field(ge=0, le=999)]]


class HeldDeck(BaseModel):
    """The series' own copy, so it lasts whatever becomes of the deck's file."""

    name: str = ""
    """In English. One that came out of packs has none."""
    cards: Cards


class Entrant(BaseModel):
    seat: Seat
    decks: dict[str, HeldDeck] = {}
    """By game."""
    packs: list[list[str]] = []
    """In a league, the cards of each pack that they have been given."""
    built_for: int = Field(default=0, ge=0)
    """In a league, the last round for which they have settled their deck."""
    half_built: Cards | None = None
    """In a league, what they have in the builder, until they settle on a deck."""


class Game(BaseModel):
    game: str
    players: list[int] = Field(min_length=2)
    """The entrants, by seat."""
    first: int
    """The entrant who took the first turn."""
    save: str | None = Field(default=None, pattern=r"^[\w-]+\.jsonl$")
    winners: list[int] | None = None
    """None until it ends, and empty for a draw."""


class Series(BaseModel):
    kind: Kind
    length: int = Field(ge=1, le=MOST_ROUNDS)
    """In rounds. Between two players a round is one game, and a best-of may need fewer or, with draws, more."""
    game: str
    """The one that is played next, unless somebody is to pick."""
    options: dict[str, Options]
    """By game, without the decks."""
    entrants: list[Entrant] = Field(min_length=2, max_length=MOST_ENTRANTS)
    named_at: float
    """When the entrants' names were last brought up to date, in seconds since 1970."""
    seed: int
    deals: int = Field(default=0, ge=0)
    """How many games have been dealt, those that were lost with their saves included."""
    games: list[Game] = []
    """Only the last may be unfinished, and only its result can still change."""
    stopped: bool = False
    """The players have ended it early."""

    @property
    def is_round_robin(self) -> bool:
        """Its entrants meet in pairs. Otherwise they all play every game."""
        return self.kind in (Kind.ROUND_ROBIN, Kind.LEAGUE) and len(self.entrants) >= FEWEST_IN_ROUND_ROBIN

    @property
    def finished(self) -> list[Game]:
        return [game for game in self.games if game.winners is not None]

    @property
    def round(self) -> int:
        """The one that is being played, or is next, counting from 1."""
        return 1 + len(self.finished) // self.games_a_round

    @property
    def games_a_round(self) -> int:
        return len(self.entrants) // 2 if self.is_round_robin else 1

    def wins(self, entrant: int) -> int:
        return sum(entrant in (game.winners or ()) for game in self.games)

    @property
    def is_over(self) -> bool:
        if self.kind is Kind.BEST_OF:
            return self.stopped or max(map(self.wins, range(len(self.entrants)))) > self.length // 2
        return self.stopped or self.round > self.length

    @model_validator(mode="after")
    def _hangs_together(self) -> Self:
        require(self.game in self.options and self.options.keys() <= set(GAMES), "its games are known")
        require(all(game.winners is not None for game in self.games[:-1]), "one game is played at a time")
        require(self.kind is not Kind.NIGHT or len(self.entrants) == 2, "a night is for two")
        everyone = set(range(len(self.entrants)))
        for game in self.games:
            players, seats = set(game.players), 2 if self.is_round_robin else len(everyone)
            require(game.game in self.options, "a game has its options")
            require(players <= everyone and len(players) == len(game.players) == seats, "its players are entrants")
            require({game.first, *(game.winners or ())} <= players, "its starter and its winners played it")
        return self


class SeriesFile:
    """It is replaced whole at every step, and never over what another copy of the app has written."""

    def __init__(self, home: Home, series: Series, path: Path | None = None, held: bytes = b"") -> None:
        self.home, self.series, self.path = home, series, path
        self._held = held
        self._saved = None if path is None else self._dumped()
        self.failing = False

    @classmethod
    def read(cls, path: Path, home: Home) -> Self:
        """Raises `BadSave`."""
        try:
            held = read_bytes(path, MEGABYTE)
            return cls(home, _parse(held), path, held)
        except Unreadable as error:
            raise BadSave(text("app.error.bad-save", file=str(path), cause=error.text)) from None

    @property
    def last_save(self) -> Path | None:
        name = self.series.games[-1].save if self.series.games else None
        return None if name is None else self.home.saves / name

    @property
    def last_played(self) -> float:
        return max((last_played(path) for path in (self.path, self.last_save) if path is not None), default=0.0)

    def _dumped(self) -> bytes:
        return to_json({"format": FORMAT, "version": MIGRATIONS.version, **self.series.model_dump()}) + b"\n"

    def sync(self) -> Text | None:
        """Write it if it has changed. Never raises: a failure gives a notice the first time."""
        if (data := self._dumped()) == self._saved:
            return None
        try:
            is_contested = self.path is not None and self.path.exists() and self.path.read_bytes() != self._held
            path = self._new_path() if self.path is None or is_contested else self.path
            write_whole(path, data)
        except OSError as error:
            warned, self.failing = self.failing, True
            return None if warned else text("series.notice.not-saved", cause=cause(error))
        self.path, self._held, self._saved, self.failing = path, data, data, False
        return text("series.notice.contested") if is_contested else None

    def _new_path(self) -> Path:
        if not make_room(self.home):
            raise OSError(errno.EDQUOT, "quota")
        return _folder(self.home) / f"{self.series.kind}-{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(4).hex()}{SUFFIX}"


def _folder(home: Home) -> Path:
    return home.data / "series"


def _parse(data: bytes) -> Series:
    try:
        stored = from_json(decode(data))
        if not isinstance(stored, dict) or stored.pop("format", None) != FORMAT:
            raise Unreadable(text("app.file.not-a-save"))
        return Series.model_validate(up_to_date(stored, MIGRATIONS))
    except ValueError:
        raise Unreadable(text("series.notice.damaged" if data.strip() else "app.file.empty")) from None


def is_series_file(path: Path, home: Home) -> bool:
    """By where it is or, elsewhere, by how it opens."""
    if path.parent == _folder(home):
        return True
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                return FORMAT in decode(file.read(100))
    return False


def series_files(home: Home) -> list[Path]:
    """Sound or not, the last written first."""
    with suppress(OSError):
        return sorted(_folder(home).glob(f"*{SUFFIX}"), key=last_played, reverse=True)
    return []


def stored_series(home: Home, *, over: bool) -> list[SeriesFile]:
    """Those that can be read, the last played first."""
    files = []
    for path in series_files(home):
        with suppress(BadSave):
            files.append(SeriesFile.read(path, home))
    return sorted((file for file in files if file.series.is_over == over), key=lambda file: -file.last_played)


def series_of(save: Path, home: Home) -> SeriesFile | None:
    """The series whose latest game that is."""
    for path in series_files(home):
        with suppress(BadSave, OSError):
            file = SeriesFile.read(path, home)
            if file.last_save is not None and file.last_save.name == save.name and file.last_save.samefile(save):
                return file
    return None


def make_room(home: Home) -> bool:
    """Whether there is room for another series."""
    if not home.guest or len(series_files(home)) < GUESTS_SERIES:
        return True
    for oldest in stored_series(home, over=True)[-1:]:
        with suppress(OSError):
            assert oldest.path is not None
            oldest.path.unlink()
            return True
    return False
