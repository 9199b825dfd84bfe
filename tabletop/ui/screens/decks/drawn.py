"""What the builder's screens share: a canvas, its keys and clicks, and the game's own way of drawing a card."""

from collections.abc import Mapping, Sequence
from importlib import import_module
from typing import Any, Generic, TypeVar

from rich.cells import cell_len
from textual import events
from textual.app import ComposeResult
from textual.geometry import Region
from textual.screen import Screen

from tabletop.engine.building.bench import Bench
from tabletop.engine.text import Text
from tabletop.table.scene import Scene
from tabletop.ui.canvas import Canvas, Pen, clip, fit, wrap
from tabletop.ui.chrome import KEY
from tabletop.ui.context import InApp
from tabletop.ui.dialogs import is_too_small
from tabletop.ui.frame import Frame
from tabletop.ui.surface import Surface

T = TypeVar("T")
Board = Frame[Any]
_NO_GAME: Scene[Any] = Scene(None, None, None, (), covered=False, handing_over=False, holding=frozenset(), outcome=None)


class DrawnScreen(InApp, Screen[T], Generic[T], inherit_bindings=False):
    """It draws cards with `draw_listed`, of `ui/screens/<game>/listed.py`."""

    KEY_WORDS = "builder.keys"

    def __init__(self, bench: Bench) -> None:
        super().__init__()
        self.bench, self.surface = bench, Surface()
        package = f"tabletop.ui.screens.{bench.collection.game}"
        self._felts = import_module(package).SCREEN.FELT
        self._draw_listed = import_module(f"{package}.listed").draw_listed

    def draw(self, frame: Board, area: Region) -> None:
        """All but the last row, which has the keys."""
        raise NotImplementedError

    def keys(self) -> Mapping[str, str]:
        """Each key to list, with what it does as a message of `KEY_WORDS`."""
        raise NotImplementedError

    def press(self, key: str) -> None:
        """`key` is a character, or else the name of a key."""
        raise NotImplementedError

    def point(self, subject: str | int | None, *, other_button: bool) -> None:
        """A click on anything but a key's link."""

    def turn_wheel(self, x: int, rows: int) -> None:
        """With the mouse in column `x`."""

    def compose(self) -> ComposeResult:
        yield self.surface

    def on_key(self, event: events.Key) -> None:
        event.stop()
        event.prevent_default()
        if self.is_active:
            self.press(event.character if event.is_printable and event.character else event.key)
            self.paint()

    def on_click(self, event: events.Click) -> None:
        subject = self.surface.canvas.spot_at(event.screen_x, event.screen_y)
        if self.is_active:
            if isinstance(subject, str) and subject.startswith(KEY):
                self.press(subject.removeprefix(KEY))
            else:
                self.point(subject, other_button=event.button != 1)
            self.paint()

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self.turn_wheel(event.screen_x, 1)
        self.paint()

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self.turn_wheel(event.screen_x, -1)
        self.paint()

    def on_resize(self) -> None:
        self.paint()

    def restyle(self) -> None:
        self.paint()

    def paint(self) -> None:
        host, (width, height) = self.host, self.app.size
        if is_too_small(width, height):
            return
        canvas, felt = Canvas(width, height, host.palette.background), self._felts[host.settings.theme]
        frame = Frame(canvas, _NO_GAME, self.say, host.palette, felt, host.ascii, None, set(), (), has_sidebar=False)
        self.draw(frame, canvas.region.shrink((0, 0, 1, 0)))
        self._draw_keys(frame, height - 1)
        self.surface.show(canvas)

    def draw_card(self, frame: Board, area: Region, id: int, key: str, *, dull: bool = False) -> None:
        self._draw_listed(frame, area, id, key, self.bench.own, dull=dull)

    def _draw_keys(self, frame: Board, y: int) -> None:
        canvas, palette = frame.canvas, frame.palette
        canvas.fill(Region(0, y, canvas.region.width, 1), palette.panel)
        labels = {key: frame.say(f"{self.KEY_WORDS}.{action}") for key, action in self.keys().items()}
        gap = max(1, min(3, (canvas.region.width - 1 - sum(map(cell_len, labels.values()))) // len(labels)))
        x = 1
        for key, label in labels.items():
            name, _, does = label.partition(" ")
            end = canvas.put(canvas.put(x, y, name, Pen(palette.ink, bold=True)), y, f" {does}", Pen(palette.faint))
            canvas.links[f"{KEY}{key}"] = Region(x, y, end - x, 1)
            x = end + gap


def draw_title(frame: Board, area: Region, title: Text, aside: str = "", pen: Pen | None = None) -> None:
    """One row, with `aside` at its right."""
    canvas, palette = frame.canvas, frame.palette
    left = canvas.put_right(area.right - 1, area.y, clip(aside, area.width - 20), pen or Pen(palette.ink))
    canvas.put(area.x + 1, area.y, clip(frame.say(title), left - area.x - 2), Pen(palette.lit, bold=True))


def draw_rule(frame: Board, area: Region, title: str, aside: str = "") -> Region:
    """A line across the top of `area`, with a title on it. Returns the rest."""
    canvas, palette = frame.canvas, frame.palette
    canvas.put(area.x, area.y, "─" * area.width, Pen(palette.line))
    left = canvas.put_right(area.right - 1, area.y, aside and f" {aside} ", Pen(palette.faint))
    canvas.put(area.x, area.y, f" {clip(title, left - area.x - 2)} ", Pen(palette.ink, bold=True))
    return area.shrink((1, 0, 0, 0))


def rows_of(lines: Sequence[str], width: int, height: int) -> list[str]:
    """Each line from a new row if there is room for that, or else run together, and at last cut short."""
    rows = [row for line in lines for row in wrap(line, width)]
    return rows if len(rows) <= height else fit(run_together(lines), width, height)


def run_together(lines: Sequence[str]) -> str:
    return " ".join(line if line.endswith(tuple(".!?:”»")) else f"{line} ·" for line in lines).removesuffix(" ·")


def put_rows(frame: Board, area: Region, rows: Sequence[str], pen: Pen) -> None:
    for y, row in zip(area.line_range, rows, strict=False):
        frame.canvas.put(area.x, y, row, pen)
