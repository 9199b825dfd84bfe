"""Every private name of Textual's and Rich's that we use. `tests/ui/test_internals.py` fails when one moves."""

import sys
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from typing import Any, ClassVar, TypeVar, cast

from rich.color import ColorSystem
from textual import events
from textual._styles_cache import StylesCache
from textual._xterm_parser import _MAX_SEQUENCE_SEARCH_THRESHOLD, XTermParser
from textual.app import App
from textual.await_remove import AwaitRemove
from textual.css.model import RuleSet
from textual.css.query import NoMatches
from textual.css.stylesheet import Stylesheet
from textual.dom import DOMNode
from textual.geometry import Region, Size
from textual.message import Message
from textual.screen import Screen
from textual.strip import Strip
from textual.widget import Widget

T = TypeVar("T")
_LONGEST_PLAIN_KEY = len("\x1b[A")


class SharedStylesheet(Stylesheet):
    """It parses each piece of CSS once for each theme. Textual's does so twice as an app starts, and in every app."""

    _by_theme: ClassVar[dict[frozenset[tuple[str, str]], dict[object, list[RuleSet]]]] = {}

    def __init__(self, variables: dict[str, str]) -> None:
        super().__init__()
        self.set_variables(variables)

    def set_variables(self, variables: dict[str, str]) -> None:
        super().set_variables(variables)
        self._parsed = self._by_theme.setdefault(frozenset(variables.items()), {})

    def reparse(self) -> None:
        self.parse()

    def _parse_rules(self, *arguments: Any, **keywords: Any) -> list[RuleSet]:
        if (key := (*arguments, *keywords.items())) not in self._parsed:
            self._parsed[key] = super()._parse_rules(*arguments, **keywords)
        return self._parsed[key]


class CrashReportingApp(App[None], inherit_bindings=False):
    def __init__(self) -> None:
        super().__init__()
        self._disable_tooltips = True  # We have none, and each screen would mount a widget for them.
        self.stylesheet = SharedStylesheet(self.get_css_variables())

    def _prune(self, *nodes: Widget, parent: DOMNode | None = None) -> AwaitRemove:
        """When a screen has gone, Textual would paint the one that it uncovered a second time.

        Its widgets' lines are let go at once. They are half of what it would leave to the garbage collector.
        """
        for widget in (widget for node in nodes for widget in node.walk_children(Widget)):
            widget._styles_cache.clear()
        return super()._prune(*nodes, parent=None if parent is self else parent)

    def report_crash(self) -> None:
        """Called in place of Textual's own report, which prints local variables and so the players' hands."""
        raise NotImplementedError

    def _fatal_error(self) -> None:
        self.report_crash()

    def _handle_exception(self, error: Exception) -> None:
        """An app that has been told to exit mounts nothing more, so a screen that was opening misses its parts."""
        if not (self._exit and isinstance(error, NoMatches)):
            super()._handle_exception(error)


class PaintedOnce(Screen[T]):
    """Textual would paint the whole of a screen three times as it opens, and twice as it is uncovered."""

    _is_waiting = True
    is_ground_painted = False
    """Textual is painting only what `paint_ground` left to it."""

    def paint_ground(self, regions: set[Region]) -> set[Region] | None:
        """A screen may paint a canvas in those regions by itself, and return what is left of them for Textual."""
        return None

    def _compositor_refresh(self) -> None:
        if self._is_waiting:
            return
        due, whole = self._compositor._dirty_regions, self._compositor.size.region
        may_paint = due and self.is_active and not self.app._batch_count
        if may_paint and (left := self.paint_ground({whole} if whole in due else due)) is not None:
            self._compositor._dirty_regions, self.is_ground_painted = left, True
        super()._compositor_refresh()
        self.is_ground_painted = False

    def _on_timer_update(self) -> None:
        self._is_waiting = True
        super()._on_timer_update()
        self._is_waiting = False
        if self.is_current and not self.app._batch_count:
            self._compositor_refresh()

    def _screen_resized(self, size: Size) -> None:
        """A screen that opens is told of the size that it has just been laid out for, and so are those under it."""
        if size != self._compositor.size:
            super()._screen_resized(size)

    def _reset_focus(self, widget: Widget, avoiding: list[Widget] | None = None) -> None:
        """A screen that has been closed would be styled again, for having lost the focus."""
        if self in self.app.screen_stack:
            super()._reset_focus(widget, avoiding)


def mark_painted(widget: Widget) -> None:
    """What Textual's `render_lines` does last, for a widget that overrides it."""
    widget._dirty_regions.clear()


def needs_painting(widget: Widget) -> bool:
    return bool(widget._dirty_regions)


def lines_of(screen: Screen[Any]) -> list[Strip]:
    return screen._compositor.render_strips()


def shown_on(screen: Screen[Any]) -> dict[Widget, Region]:
    """Each widget that is in view there, and where."""
    visible = screen._compositor.visible_widgets.items()
    return {widget: region.intersection(clip) for widget, (region, clip) in visible if widget is not screen}


def is_all_that_shows(widget: Widget, region: Region) -> bool:
    """Whether it is alone on the terminal, at `region`, and Textual has nothing that it has yet to paint there."""
    if not widget.is_attached or not (screen := widget.screen).is_active or widget.app._batch_count:
        return False
    visible = screen._compositor.visible_widgets
    is_due = widget._repaint_required or screen._repaint_required or screen._layout_required or screen._dirty_widgets
    return not is_due and len(visible) == 2 and visible.get(widget) == (region, region)


def colours_of(app: App[Any]) -> ColorSystem:
    return app.console._color_system or ColorSystem.TRUECOLOR


def write_frame(app: App[Any], escapes: str) -> None:
    if app._driver is not None and app._running and not app._closed and not app.is_headless:
        app._begin_update()
        app._driver.write(escapes)
        app._end_update()
        app._driver.flush()


def share_process(app: App[Any]) -> None:
    """Let `app` run beside others in one process."""
    # Rich keeps a style's escape codes for the whole process, so every app must render in the same colours.
    app.console._color_system = ColorSystem.TRUECOLOR
    # Textual swaps these streams in and back. With apps ending in any order, a dead app's would stay in place.
    app._capture_stdout, app._capture_stderr = cast(Any, sys.stdout), cast(Any, sys.stderr)


async def until_mounted(app: App[Any]) -> None:
    await app._mounted_event.wait()


def is_busy(node: DOMNode, *, within: bool = True) -> bool:
    """Whether it, or anything `within` it, has messages to handle or is still being put in place."""
    if not node._closing and (node.message_queue_size or not node._is_mounted):
        return True
    return within and any(map(is_busy, node._nodes))


def is_waiting_for_a_key(app: App[Any]) -> bool:
    """Whether it is running with nothing to do, and no widget has the focus."""
    if app._exit or not app.is_running or not (screens := app.screen_stack) or screens[-1].focused is not None:
        return False
    return app.app_focus and not is_app_busy(app)


def is_app_busy(app: App[Any]) -> bool:
    *under, top = app, *app.screen_stack
    return is_busy(top) or any(is_busy(node, within=False) for node in under)


def call_as_handler(app: App[Any], handle: Callable[[], object]) -> None:
    """Call it now, as the top screen would on a message: its timers are that screen's, and a fault ends the app."""
    with app._context(), app.screen._context():
        try:
            handle()
        except Exception as error:
            app._handle_exception(error)


class SequenceParser:
    """Gives Textual's messages for one letter or one whole escape sequence."""

    def __init__(self) -> None:
        self._parser = XTermParser()

    def parse(self, sequence: str) -> list[Message]:
        if len(sequence) <= _LONGEST_PLAIN_KEY and (key := _plain_key(sequence)) is not None:
            return [events.Key(*key)]
        return self._read(sequence)

    def _read(self, sequence: str) -> list[Message]:
        messages: list[Message] = []
        if len(sequence) <= _MAX_SEQUENCE_SEARCH_THRESHOLD:  # A longer one would come back as its letters.
            with suppress(Exception):
                messages = list(self._parser.feed(sequence))
        if not messages:  # The parser has ended on a malformed sequence, or is waiting for more of an unknown one.
            self._parser = XTermParser()
        self._parser.mouse_pixels = False
        return messages


@lru_cache(maxsize=512)
def _plain_key(sequence: str) -> tuple[str, str | None] | None:
    """Its name and its character, if the sequence is just one key."""
    match SequenceParser()._read(sequence):
        case [events.Key() as key]:
            return key.key, key.character
    return None


def forget_dead_apps() -> None:
    """Clear the caches that Textual keeps by instance, which hold on to apps that have ended."""
    for member in (*vars(StylesCache).values(), *vars(XTermParser).values()):
        if hasattr(member, "cache_clear"):
            member.cache_clear()
