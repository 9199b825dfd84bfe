"""The app in its own terminal, on Linux and macOS. However it ends or stops, the terminal is left as it was found."""

import asyncio
import os
import select
import signal
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from textual import events
from textual.app import App
from textual.driver import Driver
from textual.geometry import Size
from textual.message import Message

from tabletop.ui.context import terminal_size
from tabletop.ui.escapes import ENTER, LEAVE, shorten_styles
from tabletop.ui.internals import until_mounted
from tabletop.ui.keyboard import InputReader

assert sys.platform != "win32"
import termios  # noqa: E402
import tty  # noqa: E402

_INPUT, _OUTPUT = 0, 1
_REPORT_KEYS, _STOP_REPORTING_KEYS = "\x1b[>29u", "\x1b[<u"
"""The kitty protocol, with every key reported along with its modifiers and its text. It tells Caps Lock from Shift."""
_SEND_LETTERS_PLAINLY = "\x1b[=1u"
_OFFER_WHOLE_FRAMES = "\x1b[?2026$p"
"""Asks whether the terminal can hold a frame back until it is whole. Apple's Terminal prints the question instead."""
_ENDING_SIGNALS = (signal.SIGHUP, signal.SIGINT, signal.SIGQUIT, signal.SIGTERM)
_SIGNALLED = 128
"""A shell's exit status for a signal is this plus its number."""
_SECONDS_TO_END = 5


class LocalDriver(Driver):
    """Textual's own driver dies on a stray byte, and neither restores the terminal on a signal nor sees it close."""

    def __init__(self, app: App[Any], **keywords: Any) -> None:
        super().__init__(app, **keywords)
        self.app, self.loop = app, asyncio.get_running_loop()
        self._undo: list[Callable[[], object]] = []
        """What puts the terminal and the signals back, last first. It is empty while the terminal is not ours."""

    def write(self, data: str) -> None:
        unsent = shorten_styles(data).encode(errors="replace") if self._undo else b""
        with suppress(OSError):  # The terminal has closed, which the reading thread finds too.
            while unsent:
                try:
                    unsent = unsent[os.write(_OUTPUT, unsent) :]
                except BlockingIOError:
                    select.select([], [_OUTPUT], [])

    def start_application_mode(self) -> None:
        try:
            termios.tcdrain(_INPUT)  # In the background, this stops us until we are brought forward.
            self._enter_raw_mode()
        except termios.error:
            self._end(signal.SIGHUP)
            return
        self._handle_signals()
        self.write(ENTER + _REPORT_KEYS + _OFFER_WHOLE_FRAMES * (os.environ.get("TERM_PROGRAM") != "Apple_Terminal"))
        self._undo.append(partial(self.write, _STOP_REPORTING_KEYS + LEAVE))
        self._start_reading()
        self._measure()

    def disable_input(self) -> None:
        """The input stops with the rest."""

    def stop_application_mode(self) -> None:
        while self._undo:
            with suppress(termios.error):
                self._undo.pop()()

    def _enter_raw_mode(self) -> None:
        found, raw = termios.tcgetattr(_INPUT), termios.tcgetattr(_INPUT)
        raw[tty.IFLAG] &= ~(termios.IXON | termios.IXOFF | termios.ICRNL | termios.INLCR | termios.IGNCR)
        raw[tty.LFLAG] &= ~(termios.ECHO | termios.ICANON | termios.IEXTEN | termios.ISIG)
        raw[tty.CC][termios.VMIN], raw[tty.CC][termios.VTIME] = 1, 0
        termios.tcsetattr(_INPUT, termios.TCSANOW, raw)
        self._undo.append(partial(termios.tcsetattr, _INPUT, termios.TCSAFLUSH, found))

    def _measure(self) -> None:
        size = Size(*terminal_size())
        self.send_message(events.Resize(size, size))

    # Signals

    def _handle_signals(self) -> None:
        """A signal that we were started to ignore, as by `nohup`, stays ignored."""
        handlers: dict[int, Callable[[], None]] = {signal.SIGWINCH: self._measure, signal.SIGCONT: self._restart}
        if signal.getsignal(signal.SIGTSTP) != signal.SIG_IGN:
            handlers[signal.SIGTSTP] = partial(self._suspend, os.getpid())
        for number, handler in handlers.items():
            self.loop.add_signal_handler(number, handler)
            self._undo.append(partial(self.loop.remove_signal_handler, number))
        for number in _ENDING_SIGNALS:  # Not through the loop, which may be stuck writing to a stalled terminal.
            if signal.getsignal(number) != signal.SIG_IGN:
                before = signal.signal(number, lambda number, _: self._end(number))
                self._undo.append(partial(signal.signal, number, before))

    def _end(self, number: int) -> None:
        async def leave() -> None:
            await until_mounted(self.app)
            self.app.exit(return_code=_SIGNALLED + number)

        signal.alarm(_SECONDS_TO_END)
        asyncio.run_coroutine_threadsafe(leave(), self.loop)

    def _suspend(self, whom: int) -> None:
        """Stop the process `whom` or, for 0, the whole job. With no shell to go back to, the system ignores that."""
        if self._undo and signal.getsignal(signal.SIGTSTP) != signal.SIG_IGN:
            self.stop_application_mode()
            os.kill(whom, signal.SIGTSTP)
            self._restart()

    def _restart(self) -> None:
        self.stop_application_mode()
        self.start_application_mode()
        self.app.call_later(self.app.refresh)

    # Input

    def _start_reading(self) -> None:
        """In a thread, so that each key is stamped with when it was typed, however busy the app is."""
        stopped, stop = os.pipe()
        thread = threading.Thread(target=self._read, args=[stopped], daemon=True)
        thread.start()
        self._undo += [partial(os.close, stopped), thread.join, partial(os.close, stop)]

    def _read(self, stopped: int) -> None:
        reader = InputReader()
        try:
            while stopped not in (ready := select.select([_INPUT, stopped], [], [], reader.patience)[0]):
                if ready and not (data := os.read(_INPUT, 1 << 16)):
                    raise EOFError
                for message in reader.feed(data) if ready else reader.give_up():
                    self._deliver(message)
                if reader.lacks_text:
                    reader.lacks_text = False
                    self.loop.call_soon_threadsafe(self.write, _SEND_LETTERS_PLAINLY)
        except (EOFError, OSError):
            self._end(signal.SIGHUP)
        except Exception as error:
            self.loop.call_soon_threadsafe(self.app.call_later, _raise, error)

    def _deliver(self, message: Message) -> None:
        if isinstance(message, events.Key) and message.key == "ctrl+z":
            self.loop.call_soon_threadsafe(self._suspend, 0)
        else:
            self.process_message(message)


def _raise(error: Exception) -> None:
    raise error
