"""The public Python API. `docs/api.md` says what may change between releases."""

import os
import secrets
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from numbers import Integral
from pathlib import Path
from typing import Any, NoReturn
from warnings import warn

from pydantic import BaseModel

from tabletop.engine.controller import Controller
from tabletop.engine.errors import BadSave, BadSetup, IllegalChoice, TabletopError, WrongType
from tabletop.engine.events import Eyes, eyes_of
from tabletop.engine.options import read_options
from tabletop.engine.text import text
from tabletop.engine.translator import LANGUAGES, Translator
from tabletop.games import GAMES, rules_of
from tabletop.storage.decks.library import kit_for
from tabletop.storage.home import Home
from tabletop.storage.loading import read_save
from tabletop.storage.records import Origin, Seat
from tabletop.storage.saving import write_save

__all__ = ["BadSave", "Game", "IllegalChoice", "game_names", "load", "new_game"]


@dataclass(frozen=True)
class Option:
    id: str
    label: str


@dataclass(frozen=True)
class Decision:
    """The secret of the seat that it is put to."""

    seat: int
    prompt: str
    options: tuple[Option, ...]


@dataclass(frozen=True)
class Result:
    winners: tuple[int, ...]
    draw: bool


class Game:
    """A game in progress, as `new_game` and `load` return it. Seats count from 0."""

    def __init__(
        self, controller: Controller[Any, Any], seats: Sequence[Seat], lang: str, origin: Origin | None = None
    ) -> None:
        self._controller = controller
        self._seats, self._origin = seats, origin
        self._say = Translator(lang, [seat.name for seat in seats])

    @property
    def decision(self) -> Decision | None:
        """What is being asked; None once the game is over."""
        decision = self._controller.decision
        if decision is None:
            return None
        options = tuple(Option(option.id, self._say(option.label)) for option in decision.options)
        return Decision(decision.seat, self._say(decision.prompt), options)

    @property
    def result(self) -> Result | None:
        """None until the game is over."""
        outcome = self._controller.outcome
        return None if outcome is None else Result(outcome.winners, outcome.draw)

    def choose(self, option_id: str) -> None:
        """Answer the decision, or raise `IllegalChoice` with nothing changed."""
        with _errors_in(self._say.lang):
            self._controller.choose(option_id)

    def view(self, seat: int | None) -> BaseModel:
        """What `seat` may know; with None, what the public may."""
        view: BaseModel = self._controller.view(self._eyes(seat))
        return view

    def log(self, seat: int | None) -> list[str]:
        """What `seat` has been told; with None, what the public has."""
        return [self._say(event.text) for event in self._controller.log(self._eyes(seat))]

    def undo(self) -> bool:
        """Take back the last choice. False at the start."""
        controller = self._controller
        return controller.position > 0 and controller.rewind(controller.reachable(controller.position - 1))

    def fork(self) -> "Game":
        """An independent copy."""
        return Game(self._controller.fork(), self._seats, self._say.lang, self._origin)

    def __copy__(self) -> "Game":
        return self.fork()

    def __deepcopy__(self, _memo: object) -> "Game":
        return self.fork()

    def __reduce__(self) -> NoReturn:
        raise TypeError(self._say("app.error.not-pickled"))

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the whole game to `path`, replacing what is there."""
        with _errors_in(self._say.lang):
            _check_type("path", path, str, os.PathLike)
        write_save(Path(path), self._controller, self._seats, self._origin)

    def _eyes(self, seat: int | None) -> Eyes:
        if seat is None:
            return eyes_of(None)
        with _errors_in(self._say.lang):
            _check_type("seat", seat, int, Integral)
            if seat not in range(len(self._seats)):
                raise BadSetup(text("app.error.no-such-seat", seat=str(seat), n=len(self._seats) - 1))
        return eyes_of(int(seat))


def game_names() -> list[str]:
    return list(GAMES)


def new_game(name: str, seed: int | None = None, lang: str = "en", options: Mapping[str, object] | None = None) -> Game:
    """Raises ValueError for an unknown game, language, option or value. With no seed, the deal is random."""
    with _errors_in(lang):
        _check_type("name", name, str)
        _check_type("seed", 0 if seed is None else seed, int, Integral)
        _check_type("options", options or {}, dict, Mapping)
        rules = rules_of(name)
        chosen = read_options(rules.options, options or {})
        kit = kit_for(rules, chosen, Home.local())
        controller = Controller.new(rules, secrets.randbits(64) if seed is None else int(seed), chosen, kit)
        return Game(controller, [Seat()] * controller.seats, lang)


def load(path: str | os.PathLike[str], lang: str = "en") -> Game:
    """Raises `BadSave`. Warns if the save opens short of its end, as when its last line is torn."""
    with _errors_in(lang):
        _check_type("path", path, str, os.PathLike)
        saved = read_save(Path(path))
    for notice in saved.notices:
        warn(Translator(lang)(notice), stacklevel=2)
    return Game(saved.controller, saved.seats, lang, saved.origin)


def _check_type(name: str, value: object, usual: type, *others: type) -> None:
    if not isinstance(value, (usual, *others)):
        kinds = {"wanted": usual.__name__, "kind": type(value).__name__}
        raise WrongType(text("app.error.wrong-type", name=name, value=repr(value)[:40], **kinds))


@contextmanager
def _errors_in(lang: str) -> Iterator[None]:
    if lang not in LANGUAGES:
        raise BadSetup(text("app.error.no-such-language", lang=str(lang)[:20], allowed=", ".join(LANGUAGES)))
    try:
        yield
    except TabletopError as error:
        error.lang = lang
        raise
