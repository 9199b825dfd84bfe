"""Stepping through a saved game. An unfinished one shows only what is public."""

from bisect import bisect_left, bisect_right
from dataclasses import replace
from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import Any, Self

from tabletop.engine.controller import Controller
from tabletop.engine.events import EVERYONE, PUBLIC, Eyes, eyes_of
from tabletop.engine.plays import rows_of
from tabletop.engine.rules import Motion
from tabletop.engine.text import Text, player, text
from tabletop.engine.translator import Translator
from tabletop.storage.files import cause, write_whole
from tabletop.storage.home import Home
from tabletop.storage.loading import read_save
from tabletop.storage.players import as_known_today
from tabletop.storage.records import Seat
from tabletop.storage.saving import Autosave
from tabletop.storage.settings import Settings
from tabletop.table.scene import Control, Scene
from tabletop.table.seating import SEAT_KINDS
from tabletop.table.sitting import Sitting
from tabletop.table.table import Table


class Replay(Sitting):
    keys = Sitting.WATCHING_KEYS

    def __init__(self, table: Table, home: Home, name: str, *, finished: bool) -> None:
        super().__init__(table)
        self.people = []
        self.home, self.name = home, name
        self.whole = whole = table.controller
        self.finished = finished
        self.outlooks = [EVERYONE, *map(eyes_of, range(whole.seats)), PUBLIC] if self.finished else [PUBLIC]
        """Whose eyes it can be seen through, those in use first."""
        entries = whole.history.entries
        self.moves = sorted({0, *(at for at, entry in enumerate(entries, 1) if entry.events), len(entries)})
        """The positions that are worth stopping at."""
        opened = (later for earlier, later in pairwise(whole.history.checkpoints) if later.turn != earlier.turn)
        self.turns = sorted({0, *(checkpoint.at for checkpoint in opened), len(entries)})
        self._exact = True
        self.go_to(0)

    @classmethod
    def of(cls, path: Path, settings: Settings, home: Home) -> Self:
        saved = read_save(path)
        played = saved.as_played()
        table = Table(played, [*map(_known, as_known_today(home, saved.seats, saved.origin))], settings, None)
        table.notices += saved.damage
        return cls(table, home, path.stem, finished=saved.finished or played.outcome is not None)

    @classmethod
    def after(cls, sitting: Sitting, home: Home) -> Self:
        """Of the game that has just ended there. A spectator's shows only what was public."""
        old, saved = sitting.table, sitting.saved_in
        table = Table(old.controller.fork(), old.seats, old.settings, None)
        return cls(table, home, old.rules.name if saved is None else saved.stem, finished=not sitting.is_spectator)

    @property
    def eyes(self) -> Eyes:
        return self.outlooks[0]

    @property
    def asked(self) -> None:
        return None

    @property
    def plays_itself(self) -> bool:
        return False

    def motions(self) -> list[tuple[int, Motion]]:
        return []

    def settle(self) -> None:
        """Nobody's stops matter here."""

    def go_to(self, position: int) -> None:
        self.table.controller, self._exact = self.whole.earlier(position)

    def step(self, stops: list[int], by: int) -> None:
        index = bisect_right(stops, self.position) if by > 0 else bisect_left(stops, self.position) - 1
        self.go_to(stops[max(0, min(index, len(stops) - 1))])

    def scene(self) -> Scene[Any]:
        scene = super().scene()
        controls = [
            Control("right", text("app.replay.next"), partial(self.step, self.moves, 1)),
            Control("left", text("app.replay.back"), partial(self.step, self.moves, -1)),
            Control("down", text("app.replay.next-turn"), partial(self.step, self.turns, 1)),
            Control("up", text("app.replay.back-turn"), partial(self.step, self.turns, -1)),
            Control("home", None, partial(self.go_to, 0)),
            Control("end", None, partial(self.go_to, self.whole.position)),
        ]
        if self.finished:
            controls.append(Control("v", text("app.replay.view"), self._look_from_next))
        if self.finished and self._exact and scene.outcome is None:
            controls.append(Control("c", text("app.replay.play-on"), self.branch))
        if not self.home.guest:
            controls.append(Control("e", text("app.replay.export"), self._export))
        place = bisect_right(self.moves, self.position) - 1
        caption = text("app.replay.place", move=place, moves=len(self.moves) - 1, seen=self._seen())
        if not self._exact:
            caption = text("app.replay.stale", place=caption)
        return replace(scene, caption=caption, controls=controls, announcement=None)

    def _seen(self) -> Text:
        if self.eyes in (EVERYONE, PUBLIC):
            return text("app.replay.all" if self.eyes == EVERYONE else "app.replay.public")
        return text("app.replay.seat", player=player(self.eyes.bit_length() - 1))

    def _look_from_next(self) -> None:
        self.outlooks.append(self.outlooks.pop(0))

    def branch(self) -> None:
        """Play on from here, as a new game."""
        old, controller = self.table, self.table.controller.fork()
        table = Table(controller, old.seats, old.settings, Autosave(self.home, controller, old.seats))
        table.deputy.pin()
        table.settle()
        self.successor = Sitting(table)

    def transcript(self, lang: str) -> str:
        names = self.names(lang)
        say = Translator(lang, names)
        return (
            "\n".join(
                [
                    say("app.saves.row", game=text(f"{self.rules.name}.title"), names=", ".join(names)),
                    say("app.word.sentence", words=text("app.word.capital", words=self._seen())),
                    *_lines(self.whole, self.eyes, say),
                ]
            )
            + "\n"
        )

    def _export(self) -> None:
        path = self.home.data / "transcripts" / f"{self.name}.txt"
        try:
            write_whole(path, self.transcript(self.lang).encode())
        except OSError as error:
            self.table.notices.append(text("app.error.not-written", file=str(path), cause=cause(error)))
        else:
            self.table.notices.append(text("app.replay.exported", file=str(path)))


class EndingReplay(Replay):
    """It lies over the game's ending, where a rematch or a series' next game is still on offer."""

    def scene(self) -> Scene[Any]:
        scene = super().scene()
        return replace(scene, controls=[*scene.controls, Control("r", text("app.replay.to-ending"), self.close)])

    def close(self) -> None:
        self.dismissed = True


def _known(seat: Seat) -> Seat:
    """A kind of seat from a later release is a person's here."""
    return seat if seat.kind in SEAT_KINDS else Seat(name=seat.name)


def _lines(controller: Controller[Any, Any], eyes: Eyes, say: Translator) -> list[str]:
    rows = rows_of(controller.log(eyes))
    lines = [f"\n{say(row.text)}" if row.event.heading else f"  {'  ' * row.indented}{say(row.text)}" for row in rows]
    return [*lines, "", say(controller.rules.score(controller.view(eyes)))]
