"""Cards that travel, and numbers that flash. Both are drawn over a finished board, and neither waits for anything."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from rich.cells import cell_len
from textual.geometry import Offset, Region, clamp
from textual.message_pump import MessagePump
from textual.timer import Timer

from tabletop.engine.events import Event, Figure, FigureChange, Movement, Subject
from tabletop.ui.canvas import THIN, Canvas, Pen
from tabletop.ui.palette import Palette

_FRAMES, _FRAME_SECONDS = 6, 0.05
_MARK_SECONDS = 1.6
_MOST_FLIGHTS = 8
_HARMS_BY_RISING = (Figure.DAMAGE, Figure.THREAT)


class Token(NamedTuple):
    """What is seen in flight."""

    label: str
    pen: Pen
    paper: str
    boxed: bool = False


class Flight(NamedTuple):
    token: Token
    start: Region
    end: Region

    def draw(self, canvas: Canvas, frame: int) -> None:
        """`frame` runs from 0, just off the start, to just short of the end. It slows as it arrives."""
        token, share = self.token, 1 - (1 - (frame + 1) / (_FRAMES + 1)) ** 1.5
        x, y = _middle(self.start).blend(_middle(self.end), share)
        width = cell_len(token.label)
        x = clamp(x - width // 2, token.boxed, canvas.region.width - width - token.boxed)
        if token.boxed:
            canvas.box(Region(x - 1, y - 1, width + 2, 3), THIN, token.pen, token.paper)
        canvas.put(x, y, token.label, token.pen, token.paper)


def _middle(area: Region) -> Offset:
    return Offset(area.x + area.width // 2, area.y + area.height // 2)


def flights_of(
    events: Iterable[Event], before: Canvas, after: Canvas, token: Callable[[Movement], Token | None]
) -> list[Flight]:
    """One for each thing that has moved, from where it first was to where it has ended, if both are in sight."""
    journeys: dict[Subject, list[Movement]] = {}
    for change in (change for event in events for change in event.changes if isinstance(change, Movement)):
        journeys.setdefault(change.subject, []).append(change)
    flights = []
    for subject, legs in journeys.items():
        start = before.place_of(legs[0].origin) or before.place_of(subject)
        end = after.place_of(legs[-1].destination) or after.place_of(subject)
        if start and end and start != end and (shown := token(legs[-1])) is not None:
            flights.append(Flight(shown, start, end))
    return flights[-_MOST_FLIGHTS:]


class Flash(NamedTuple):
    label: str
    harms: bool
    was_at: Region | None
    """Where its subject lay, in case the hit took it off the table."""


def flashes_of(events: Iterable[Event], before: Canvas) -> dict[Subject, Flash]:
    """For each subject, the net change of the weightiest figure that changed."""
    nets = Counter[tuple[Figure, Subject]]()
    for change in (change for event in events for change in event.changes if isinstance(change, FigureChange)):
        nets[change.figure, change.subject] += change.by
    flashes: dict[Subject, Flash] = {}
    for (figure, subject), by in sorted(nets.items(), key=lambda net: list(Figure).index(net[0][0])):
        if by and subject not in flashes:
            label = f" {-by if figure is Figure.DAMAGE else by:+} "
            flashes[subject] = Flash(label, (by > 0) == (figure in _HARMS_BY_RISING), before.place_of(subject))
    return flashes


def _if_vacant(area: Region | None, canvas: Canvas) -> Region | None:
    cards = [spot for subject, spot in canvas.spots.items() if isinstance(subject, int)]
    return None if area is None or any(map(area.overlaps, cards + canvas.covers)) else area


class Animator:
    """Keeps what has just happened in sight. Its timers run only while something moves or is about to fade."""

    def __init__(self, clock: MessagePump, repaint: Callable[[], object], show: Callable[[Canvas], object]) -> None:
        self.marked: set[Subject] = set()
        self.still = Canvas(0, 0, "black")
        """The board as it was last painted, with nothing in flight."""
        self._clock, self._repaint, self._show = clock, repaint, show
        self._flashes: dict[Subject, Flash] = {}
        self._flights: list[Flight] = []
        self._frame = -1
        self._fading: Timer | None = None
        self._flying: Timer | None = None

    def mark(self, events: Sequence[Event], *, fleeting: bool) -> None:
        """Mark what the events involved: for a moment or else, until the next that involve anything."""
        involved, flashes = {subject for event in events for subject in event.about}, flashes_of(events, self.still)
        if involved or flashes:
            self.unmark()
            self.marked = involved | flashes.keys()
            self._flashes = {
                subject: flash if fleeting else flash._replace(was_at=None) for subject, flash in flashes.items()
            }
            self._fading = self._clock.set_timer(_MARK_SECONDS, self._fade) if fleeting else None

    def unmark(self) -> None:
        self.marked, self._flashes = set(), {}
        if self._fading is not None:
            self._fading.stop()

    def _fade(self) -> None:
        self.marked, self._flashes = set(), {}
        self._repaint()

    def draw_flashes(self, canvas: Canvas, palette: Palette) -> None:
        """On a card's top edge, or just after a place of one row. Never on a card that has taken another's place."""
        for subject, flash in self._flashes.items():
            if (area := canvas.place_of(subject) or _if_vacant(flash.was_at, canvas)) is not None:
                x = area.right if area.height == 1 else area.right - 1 - len(flash.label)
                pen = Pen(palette.danger if flash.harms else palette.good, bold=True, reverse=True)
                canvas.put(min(x, canvas.region.width - len(flash.label)), area.y, flash.label, pen, palette.background)

    def show(self, still: Canvas) -> None:
        self.still = canvas = still
        if self._flights and self._frame >= 0:
            canvas = still.copy()
            for flight in self._flights:
                flight.draw(canvas, self._frame)
        self._show(canvas)

    def launch(self, flights: list[Flight]) -> None:
        if flights:
            self._flights, self._frame = flights, -1
            self._flying = self._clock.set_interval(_FRAME_SECONDS, self._fly)

    def land(self) -> None:
        self._flights = []
        if self._flying is not None:
            self._flying.stop()

    def _fly(self) -> None:
        self._frame += 1
        if self._frame == _FRAMES:
            self.land()
        self.show(self.still)
