"""Every private name of Textual's and Rich's that we use. `tests/ui/test_internals.py` fails when one moves."""

import sys
from contextlib import suppress
from typing import Any, cast

from rich.color import ColorSystem
from textual._styles_cache import StylesCache
from textual._xterm_parser import _MAX_SEQUENCE_SEARCH_THRESHOLD, XTermParser
from textual.app import App
from textual.css.query import NoMatches
from textual.message import Message
from textual.widget import Widget


class CrashReportingApp(App[None], inherit_bindings=False):
    def report_crash(self) -> None:
        """Called in place of Textual's own report, which prints local variables and so the players' hands."""
        raise NotImplementedError

    def _fatal_error(self) -> None:
        self.report_crash()

    def _handle_exception(self, error: Exception) -> None:
        """An app that has been told to exit mounts nothing more, so a screen that was opening misses its parts."""
        if not (self._exit and isinstance(error, NoMatches)):
            super()._handle_exception(error)


def mark_painted(widget: Widget) -> None:
    """What Textual's `render_lines` does last, for a widget that overrides it."""
    widget._dirty_regions.clear()


def share_process(app: App[Any]) -> None:
    """Let `app` run beside others in one process."""
    # Rich keeps a style's escape codes for the whole process, so every app must render in the same colours.
    app.console._color_system = ColorSystem.TRUECOLOR
    # Textual swaps these streams in and back. With apps ending in any order, a dead app's would stay in place.
    app._capture_stdout, app._capture_stderr = cast(Any, sys.stdout), cast(Any, sys.stderr)


async def until_mounted(app: App[Any]) -> None:
    await app._mounted_event.wait()


def is_busy(app: App[Any]) -> bool:
    """Whether any of its screens or widgets has messages to handle, or is still being put in place."""
    return any(pump.message_queue_size or not pump._is_mounted for pump in (app, *app._registry) if not pump._closing)


class SequenceParser:
    """Gives Textual's messages for one letter or one whole escape sequence."""

    def __init__(self) -> None:
        self._parser = XTermParser()

    def parse(self, sequence: str) -> list[Message]:
        messages: list[Message] = []
        if len(sequence) <= _MAX_SEQUENCE_SEARCH_THRESHOLD:  # A longer one would come back as its letters.
            with suppress(Exception):
                messages = list(self._parser.feed(sequence))
        if not messages:  # The parser has ended on a malformed sequence, or is waiting for more of an unknown one.
            self._parser = XTermParser()
        self._parser.mouse_pixels = False
        return messages


def forget_dead_apps() -> None:
    """Clear the caches that Textual keeps by instance, which hold on to apps that have ended."""
    for member in (*vars(StylesCache).values(), *vars(XTermParser).values()):
        if hasattr(member, "cache_clear"):
            member.cache_clear()
