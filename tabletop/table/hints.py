"""A hint at a table. It stays for as long as the game follows its plan."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from tabletop.coach.advice import Advice, HintJob
from tabletop.engine.history import Entry
from tabletop.engine.text import text
from tabletop.table.scene import Counsel, Scene


@dataclass(eq=False)
class Hint:
    seat: int
    at: int
    last: Entry | None
    """The choice that led to its position. Another game may come to the same number of choices, after an undo."""
    job: HintJob
    advice: Advice | None = None

    def finish(self) -> Advice:
        """Work it out here and now, unless a worker has."""
        self.advice = self.advice or self.job.run()
        return self.advice

    def followed(self, entries: Sequence[Entry]) -> int | None:
        """How many of its choices have been made. None if the game is not on its line."""
        if len(entries) < self.at or (self.at and entries[self.at - 1] != self.last):
            return None
        made = tuple(entry.choice for entry in entries[self.at :])
        is_on_it = not made or (self.advice is not None and made == self.advice.line.path[: len(made)])
        return len(made) if is_on_it else None

    def shown_in(self, scene: Scene[Any], entries: Sequence[Entry]) -> Scene[Any]:
        """Once the player has begun, only the moves that are left."""
        if (made := self.followed(entries)) is None:
            return scene
        advice = self.finish()
        path, moves = advice.line.path, advice.line.rest(made)
        if not path[made:]:
            return scene
        shortcuts = (option for option in scene.ahead if moves and option.id == path[moves[0][0].place])
        advised = next(shortcuts, None) or next((option for option in scene.options if option.id == path[made]), None)
        if not moves:
            return replace(scene, advised=advised)
        title, why = (text("coach.hint.rest"), ()) if made else (advice.title, advice.why)
        counsel = Counsel(title, [advice.line.in_full(made), *why], advice.line.marks(made), is_reminder=made > 0)
        return replace(scene, advised=advised, counsel=counsel)
