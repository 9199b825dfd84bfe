"""A program in a real pty, with every byte that it writes and the screen that they draw."""

import os
import re
import select
import signal
import struct
import subprocess
import sys
import time
from pathlib import Path

import pyte
import pytest

from tabletop.table.guard import REPEAT_DELAY, SETTLE

if sys.platform != "win32":
    import fcntl
    import pty
    import termios

PROGRAM = [os.environ["TABLETOP_PROGRAM"]] if "TABLETOP_PROGRAM" in os.environ else [sys.executable, "-m", "tabletop"]
"""CI names the program that it has installed from the wheel."""
PATIENCE = 40
KEYS = {
    "Enter": "\r",
    "Esc": "\x1b",
    "Up": "\x1b[A",
    "Down": "\x1b[B",
    "Right": "\x1b[C",
    "Left": "\x1b[D",
    "Tab": "\t",
}
_ESCAPES = re.compile(r"\x1b\[[0-?]*[ -/]*[@-~]")
_UNKNOWN_TO_PYTE = re.compile(rb"\x1b\[[<>=]\d*u|\x1b\[\?\d+\$p")


class Terminal:
    def __init__(self, *command, size=(80, 24), **environment):
        if sys.platform == "win32":
            pytest.skip("it needs a pty")
        self.screen = pyte.Screen(*size)
        self._stream = pyte.ByteStream(self.screen)
        self.written = b""
        self.master, slave = pty.openpty()
        self._set_size(size)
        root = str(Path(__file__).parents[1])
        base = {key: value for key, value in os.environ.items() if key not in ("COLORTERM", "COLUMNS", "LINES")}
        self.process = subprocess.Popen(
            command,
            stdin=slave,
            stdout=slave,
            stderr=slave,
            cwd=os.environ.get("TMPDIR", "/") if "TABLETOP_PROGRAM" in os.environ else root,
            env=base | {"TERM": "xterm-256color"} | environment,
            start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
        )
        os.close(slave)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()
        self.hang_up()

    def kill(self):
        self.process.kill()
        self.process.wait()

    def hang_up(self):
        if self.master is not None:
            os.close(self.master)
            self.master = None

    def _set_size(self, size):
        fcntl.ioctl(self.master, termios.TIOCSWINSZ, struct.pack("HHHH", size[1], size[0], 0, 0))

    def resize(self, width, height):
        self.screen.resize(height, width)
        self._set_size((width, height))
        self.process.send_signal(signal.SIGWINCH)

    def read(self, seconds):
        """Whether anything came."""
        if not select.select([self.master], [], [], seconds)[0]:
            return False
        try:
            data = os.read(self.master, 1 << 16)
        except OSError:  # The program has ended.
            time.sleep(min(seconds, 0.02))
            return False
        self.feed(data)
        return bool(data)

    def feed(self, data):
        self.written += data
        self._stream.feed(_UNKNOWN_TO_PYTE.sub(b"", data))

    def wait(self, seconds):
        end = time.monotonic() + seconds
        while (left := end - time.monotonic()) > 0:
            self.read(left)

    def until(self, holds):
        end = time.monotonic() + PATIENCE
        while not holds():
            assert time.monotonic() < end, "\n".join(self.screen.display)
            self.read(0.05)
        while self.read(0.03):
            pass
        return self

    def expect(self, *any_of):
        return self.until(lambda: any(words in self.text for words in any_of))

    def send(self, *keys):
        for key in keys:
            os.write(self.master, key if isinstance(key, bytes) else KEYS.get(key, key).encode())
        return self

    def choose(self, label):
        """Click on a row of a menu, once it is there."""
        y, line = next((y, line) for y, line in enumerate(self.expect(label).screen.display) if label in line)
        place = f"0;{line.index(label) + 1};{y + 1}"
        return self.send(f"\x1b[<{place}M\x1b[<{place}m")

    def press(self, key, answered=None):
        """Until it is `answered` or else the screen changes. A key that is dropped as typed ahead is pressed again."""
        self.wait(SETTLE)
        before, end = self.text, time.monotonic() + PATIENCE
        answered = answered or (lambda: self.text != before)
        while not answered():
            assert time.monotonic() < end, f"{key!r} did nothing to\n{self.text}"
            self.send(key)
            again = time.monotonic() + REPEAT_DELAY
            while not answered() and time.monotonic() < again:
                self.read(0.05)
        return self.until(lambda: True)

    @property
    def text(self):
        return "\n".join(self.screen.display)

    @property
    def all_text(self):
        """All that has ever been written, without the escapes."""
        return _ESCAPES.sub("", self.written.decode(errors="replace"))

    @property
    def is_as_it_was(self):
        """Every mode that the program set is reset, the cursor is back, and lines are typed with their echo."""
        last = dict(re.findall(rb"\x1b\[\?(\d+)([hl])", self.written))
        cooked = termios.ECHO | termios.ICANON | termios.ISIG
        return (
            {mode for mode, turned in last.items() if turned == b"h"} == {b"7", b"25"}
            and self.written.count(b"\x1b[>") == self.written.count(b"\x1b[<u")
            and termios.tcgetattr(self.master)[3] & cooked == cooked
        )

    def exit_status(self):
        self.until(lambda: self.process.poll() is not None)
        return self.process.returncode
