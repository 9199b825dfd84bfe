"""Every private name of Textual's and Rich's that we use. `tests/ui/test_internals.py` fails when one moves."""

import sys
from typing import Any, cast

from rich.color import ColorSystem
from textual._styles_cache import StylesCache
from textual._xterm_parser import XTermParser
from textual.app import App
from textual.message import Message
from textual.widget import Widget


class CrashReportingApp(App[None], inherit_bindings=False):
    def report_crash(self) -> None:
        """Called in place of Textual's own report, which prints local variables and so the players' hands."""
        raise NotImplementedError

    def _fatal_error(self) -> None:
        self.report_crash()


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


class InputParser:
    """Turns what a terminal sends into Textual's messages."""

    def __init__(self) -> None:
        self._parser = XTermParser()

    def parse(self, typed: str) -> list[Message]:
        """Call it with nothing typed once a lone Esc has waited long enough to be the key itself."""
        try:
            messages = list(self._parser.feed(typed) if typed else self._parser.tick())
        except Exception:  # A malformed escape sequence ends the parser.
            self._parser = XTermParser()
            return []
        self._parser.mouse_pixels = False
        return messages


def forget_dead_apps() -> None:
    """Clear the caches that Textual keeps by instance, which hold on to apps that have ended."""
    for member in (*vars(StylesCache).values(), *vars(XTermParser).values()):
        if hasattr(member, "cache_clear"):
            member.cache_clear()
