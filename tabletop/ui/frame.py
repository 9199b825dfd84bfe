"""All that is needed to draw the table once."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Generic, NamedTuple

from textual.geometry import Region

from tabletop.engine.decision import Role
from tabletop.engine.events import Subject
from tabletop.engine.rules import V
from tabletop.engine.translator import Translator
from tabletop.table.scene import Scene
from tabletop.ui.canvas import Canvas, Pen
from tabletop.ui.palette import Palette


class LogLine(NamedTuple):
    text: str
    heading: bool
    is_news: bool
    indented: bool = False


@dataclass
class Frame(Generic[V]):
    canvas: Canvas
    scene: Scene[V]
    say: Translator
    palette: Palette
    felt: str
    ascii: bool
    cursor: Subject | None
    marked: set[Subject]
    log: Sequence[LogLine]
    """The latest lines, newest first."""
    has_sidebar: bool
    """The log is drawn beside the board, so the board need not find room for it."""
    scroll: dict[str, int] = field(default_factory=dict)
    """How far each crowded zone is scrolled. It lasts from frame to frame."""
    spare: list[Region] = field(default_factory=list)
    """The board adds the regions that it can do without, where the spotlight and the recap may go."""
    needed: list[Region] = field(default_factory=list)
    """The board adds the regions that no panel should cover."""
    abridged: set[Subject] = field(default_factory=set)
    """The board adds the cards whose faces do not show all of them. The one under the cursor is then given whole."""

    @cached_property
    def targets(self) -> frozenset[Subject]:
        """What the card in the spotlight is aimed at."""
        spotlight = self.scene.news.spotlight
        return frozenset() if spotlight is None else spotlight.targets

    @cached_property
    def lit(self) -> set[Subject | None]:
        return {option.about for option in self.scene.options}

    @cached_property
    def ticked(self) -> set[Subject | None]:
        return {option.about for option in self.scene.draft if option.role is Role.PICK}

    @cached_property
    def drafted(self) -> set[Subject | None]:
        """All that the half-made move is about."""
        return {option.about for option in self.scene.draft}

    def seat_pen(self, seat: int, *, reverse: bool = False) -> Pen:
        return Pen(self.palette.seats[seat], bold=True, reverse=reverse)
