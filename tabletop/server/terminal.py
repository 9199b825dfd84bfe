"""A Textual app on an SSH channel."""

import asyncio
import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache, partial
from time import monotonic
from typing import Any, cast

from rich.color import Color, ColorSystem
from textual import events
from textual.app import App
from textual.driver import Driver
from textual.geometry import Size
from textual.message import Message

from tabletop.charsets import character_locale
from tabletop.server.limits import Limits
from tabletop.ui.app import TabletopApp
from tabletop.ui.context import event_time
from tabletop.ui.escapes import ENTER, LEAVE, shorten_styles
from tabletop.ui.internals import share_process, until_mounted
from tabletop.ui.keyboard import InputReader

_TRUE_COLOUR = re.compile(r"(?<=[\[;])([34])8;2;(\d+);(\d+);(\d+)")
_TRUE_COLOUR_TERMS = ("direct", "truecolor", "kitty", "alacritty", "ghostty", "wezterm", "foot")
_STYLE = re.compile(r"\x1b\[[\d;]+m")
_REDUCED_COLOURS: dict[str | None, ColorSystem] = {"256": ColorSystem.EIGHT_BIT, "standard": ColorSystem.STANDARD}
_COMMON_KEY = re.compile(rb"\x1b\[[A-D]|[\r\t ]")
_BYTES_AT_A_TIME = 64
_RESIZE_SECONDS = 0.1


@dataclass(frozen=True)
class Client:
    """What a guest's terminal says of itself."""

    term: str
    environment: Mapping[str, str]

    @property
    def is_utf8(self) -> bool:
        """UTF-8 is assumed when no locale is sent."""
        return "utf" in (character_locale(self.environment) or "utf").lower()

    @property
    def colours(self) -> str | None:
        """The terminal's colour system, by Rich's name for it. None for no colour."""
        if self.environment.get("NO_COLOR") or self.term.startswith("vt"):
            return None
        modern = any(name in self.term for name in _TRUE_COLOUR_TERMS)
        if modern or self.environment.get("COLORTERM") in ("truecolor", "24bit"):
            return "truecolor"
        return "256" if "256" in self.term else "standard"


@lru_cache(maxsize=4096)
def _downgraded(style: str, system: ColorSystem) -> str:
    def codes(match: re.Match[str]) -> str:
        colour = Color.from_rgb(*map(int, match.groups()[1:])).downgrade(system)
        return ";".join(colour.get_ansi_codes(foreground=match[1] == "3"))

    return _TRUE_COLOUR.sub(codes, style)


class Flood(Exception):
    """More input than any person sends."""


class Terminal:
    """The far end of one connection. Input is taken at a person's pace, and output only while it is being read."""

    def __init__(self, client: Client, size: tuple[int, int], send: Callable[[bytes], None], limits: Limits) -> None:
        self.client, self.send, self.limits = client, send, limits
        self.size = self._clamped(*size)
        self.driver: Driver | None = None
        self._colours = client.colours
        self._app: TabletopApp | None = None
        self._unread = bytearray()
        self._arrived = asyncio.Event()
        self._reader = InputReader()
        self._unread_since = self._last_key_due = 0.0
        self._stalled = self._hung_up = self._is_caught_up = False
        self._resizing: asyncio.TimerHandle | None = None

    async def run(self, app: TabletopApp) -> None:
        """Run `app` on this terminal until it exits. Raises `Flood`."""
        share_process(app)
        app.no_color = self._colours is None
        app.driver_class = cast(Any, partial(_ChannelDriver, self))
        self._app, reading = app, asyncio.create_task(self._read(app))
        reading.add_done_callback(lambda task: None if task.cancelled() else app.exit())
        try:
            await app.run_async(size=self.size)
        finally:
            self._app = self.driver = None
            if not reading.cancel():
                reading.result()

    # Output

    def write(self, data: str) -> None:
        if self._stalled:
            return
        if (system := _REDUCED_COLOURS.get(self._colours)) is not None and "8;2;" in data:
            data = _STYLE.sub(lambda style: _downgraded(style[0], system), data)
        self.send(shorten_styles(data).encode(errors="replace"))

    def stall(self) -> None:
        self._stalled = True

    def unstall(self) -> None:
        self._stalled = False
        if self._app is not None and self._app.screen_stack:
            self._app.call_later(self._app.refresh)

    def resize(self, width: int, height: int) -> None:
        """Of many resizes in a row, only the last is laid out."""
        self.size = self._clamped(width, height)
        if self._resizing is None:
            self._resizing = asyncio.get_running_loop().call_later(_RESIZE_SECONDS, self._resized)

    def _resized(self) -> None:
        self._resizing = None
        if self._app is not None:
            self._app.post_message(events.Resize(Size(*self.size), Size(*self.size)))

    def _clamped(self, width: int, height: int) -> tuple[int, int]:
        return min(width or 80, self.limits.window[0]), min(height or 24, self.limits.window[1])

    # Input

    def receive(self, data: bytes) -> None:
        """A key with nothing ahead of it goes in now, and does not wait for every other app to have another turn."""
        if self._is_caught_up and _COMMON_KEY.fullmatch(data) and not self._must_wait(due := self._next_key_due()):
            self._last_key_due = due
            self._pass_on(*self._reader.feed(data))
            return
        if not self._unread:
            self._unread_since, self._is_caught_up = event_time(), False
        self._unread += data[: self.limits.unread_bytes + 1 - len(self._unread)]
        self._arrived.set()

    def hang_up(self) -> None:
        self._hung_up = True
        self._arrived.set()

    async def _read(self, app: TabletopApp) -> None:
        reader, limits, unparsed_bytes = self._reader, self.limits, 0
        await until_mounted(app)  # An app that is told to exit any sooner stops half built.
        while not self._hung_up:
            if not self._unread:
                self._arrived.clear()
                self._is_caught_up = not unparsed_bytes and reader.patience is None
                with suppress(TimeoutError):
                    async with asyncio.timeout(reader.patience):
                        await self._arrived.wait()
            if max(len(self._unread), unparsed_bytes) > limits.unread_bytes:
                raise Flood
            data, self._unread[:_BYTES_AT_A_TIME] = self._unread[:_BYTES_AT_A_TIME], b""
            messages, typed_at = reader.feed(bytes(data)) if data else reader.give_up(), self._unread_since
            unparsed_bytes = 0 if messages else unparsed_bytes + len(data)
            for message in messages:
                message.time = typed_at  # Keys that were typed ahead stay so, however long they wait here.
                is_superseded = bool(self._unread) or message is not messages[-1]
                if isinstance(message, events.MouseMove) and is_superseded:
                    continue
                self._last_key_due = self._next_key_due()
                while self._must_wait(self._last_key_due) and not self._hung_up:
                    await asyncio.sleep(1 / limits.keys_a_second)
                self._pass_on(message)
            if self._unread:
                await asyncio.sleep(0.002)

    def _next_key_due(self) -> float:
        interval = 1 / self.limits.keys_a_second
        return max(self._last_key_due, monotonic() - self.limits.burst_of_keys * interval) + interval

    def _must_wait(self, due: float) -> bool:
        return monotonic() < due or (self._app is not None and _backlog(self._app) > 2)

    def _pass_on(self, message: Message) -> None:
        if self.driver is not None and not self._hung_up:
            self.driver.process_message(message)


def _backlog(app: TabletopApp) -> int:
    return app.message_queue_size + len(app.input_queue.waiting)


class _ChannelDriver(Driver):
    def __init__(self, terminal: Terminal, app: App[Any], **keywords: Any) -> None:
        super().__init__(app, **keywords)
        self.terminal, self.app = terminal, app
        # From Python 3.12 Textual has just made the whole loop's tasks eager, and asyncssh then fails its handshakes.
        asyncio.get_running_loop().set_task_factory(None)

    def send_message(self, message: Message) -> None:
        self.app.post_message(message)

    def write(self, data: str) -> None:
        self.terminal.write(data)

    def start_application_mode(self) -> None:
        self.terminal.driver = self
        self.write(ENTER)

    def disable_input(self) -> None:
        """The terminal stops reading when the app exits."""

    def stop_application_mode(self) -> None:
        self.terminal.send(LEAVE.encode())

    def open_url(self, url: str, new_tab: bool = True) -> None:
        """Textual would open a browser on the server."""

    def deliver_binary(self, *arguments: Any, **keywords: Any) -> None:
        """Textual would write a file on the server."""
