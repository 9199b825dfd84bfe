"""Lines out and lines in."""

import errno
import os
import re
import select
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import TypeVar

from tabletop.charsets import in_ascii
from tabletop.engine.text import Text, Value, harmless, squeezed
from tabletop.engine.translator import LANGUAGES, Translator
from tabletop.table.guard import REPEAT_DELAY

T = TypeVar("T")

_LONGEST_LINE = 500
_MARK = "[\u2190-\u21ff\u2500-\u25ff\u2700-\u27bf•]"
_BOARD_MARKS = re.compile(rf" \({_MARK}\)|(?<=\w){_MARK}+|{_MARK} ?")
"""Arrows, boxes, shapes and dingbats: the marks of the board, which the words beside them explain."""
_CLEAR = "\x1b[H\x1b[2J\x1b[3J"
_READER_GONE = (errno.EPIPE, errno.EIO, errno.EINVAL)
"""A closed pipe, a closed terminal, and a closed pipe on Windows."""
_WINDOWS_OUTPUT, _OBEY_ESCAPES = -11, 4


class PlayerLeft(Exception):
    """The input has ended, or the player has quit."""


class Console:
    def __init__(self, lang: str, *, ascii: bool = False) -> None:
        self.say, self.ascii = Translator(lang), ascii

    def write(self, line: str = "") -> None:
        line = _BOARD_MARKS.sub("", line.replace("→", "->"))
        try:
            print(in_ascii(line) if self.ascii else line, flush=True)
        except OSError as error:
            if error.errno in _READER_GONE:
                raise PlayerLeft from None
            raise

    def tell(self, message: Text | str, /, **values: Value) -> None:
        self.write(self.say(message, **values))

    def read(self) -> str:
        try:
            if sys.stdin.isatty():
                print("> ", end="", flush=True)
            line = sys.stdin.readline(_LONGEST_LINE)
            rest = line
            while len(rest) == _LONGEST_LINE and not rest.endswith("\n"):
                rest = sys.stdin.readline(_LONGEST_LINE)
        except (OSError, KeyboardInterrupt):
            raise PlayerLeft from None
        if not line:
            raise PlayerLeft
        return " ".join(harmless(line).split())

    def answer(self) -> str:
        """A line, where the only command is to quit."""
        if self.is_word(typed := self.read(), "quit"):
            raise PlayerLeft
        return typed

    def drop_typed_ahead(self) -> None:
        """Discard a terminal's input until no key can still be held down. A pipe's input is never discarded."""
        if not sys.stdin.isatty():
            return
        if sys.platform == "win32":
            import msvcrt

            time.sleep(REPEAT_DELAY)
            while msvcrt.kbhit():
                while msvcrt.kbhit():
                    msvcrt.getwch()
                time.sleep(REPEAT_DELAY)
        else:
            import termios

            with suppress(OSError, termios.error):  # The terminal has closed, which the next read will find.
                termios.tcflush(sys.stdin, termios.TCIFLUSH)
                while select.select([sys.stdin], [], [], REPEAT_DELAY)[0] and os.read(sys.stdin.fileno(), 1024):
                    pass

    @property
    def can_clear(self) -> bool:
        return sys.stdout.isatty() and os.environ.get("TERM") != "dumb" and _obeys_escapes()

    def clear(self) -> bool:
        """Clear the screen and its scrollback. Returns False where that cannot be done."""
        if self.can_clear:
            self.write(_CLEAR)
        return self.can_clear

    def is_word(self, typed: str, word: str) -> bool:
        """Whether `typed` is the command `word`, in either language."""
        return any(squeezed(typed) in Translator(lang)(f"plain.word.{word}").split() for lang in LANGUAGES)

    def write_numbered(self, labels: Sequence[str]) -> None:
        for number, label in enumerate(labels, 1):
            self.write(f"{number}. {label}")

    def pick(self, question: Text, answers: Sequence[tuple[T, Text]]) -> T:
        labels = [self.say(label) for _, label in answers]
        self.tell(question)
        self.write_numbered(labels)
        while True:
            if len(found := matching(self.answer(), labels)) == 1:
                return answers[found[0]][0]
            self.tell("plain.pick", n=len(labels))

    def offer(self, question: Text, answers: Sequence[tuple[T, Text]]) -> T | None:
        """After an ending. Anything but one of `answers` is a no, so a script with lines to spare, or none, ends."""
        labels = [self.say("app.word.no"), *(self.say(label) for _, label in answers)]
        self.drop_typed_ahead()
        self.tell(question)
        self.write_numbered(labels)
        with suppress(PlayerLeft):
            if len(found := matching(self.read(), labels)) == 1 and found[0]:
                return answers[found[0] - 1][0]
        return None


def _obeys_escapes() -> bool:
    """A Windows console sets no `TERM`, and obeys them once it has been told to."""
    if sys.platform == "win32":
        import ctypes

        system, mode = ctypes.windll.kernel32, ctypes.c_ulong()
        console = system.GetStdHandle(_WINDOWS_OUTPUT)
        is_console = system.GetConsoleMode(console, ctypes.byref(mode))
        return bool(is_console and system.SetConsoleMode(console, mode.value | _OBEY_ESCAPES))
    return bool(os.environ.get("TERM"))


def matching(typed: str, labels: Sequence[str]) -> list[int]:
    """The indexes of the labels that `typed` means: by number, whole, or by some of its words in any order."""
    if typed.rstrip(".").isdecimal():
        return [place for place in range(len(labels)) if place + 1 == int(typed.rstrip("."))]
    words = [word for word in map(squeezed, typed.split()) if word]
    split = [list(map(squeezed, label.split())) for label in labels]
    tests: tuple[Callable[[list[str]], bool], ...] = (
        lambda label: "".join(label) == "".join(words),
        lambda label: all(word in label for word in words),
        lambda label: all(any(part.startswith(word) for part in label) for word in words),
    )
    for fits in tests:
        if words and (found := [place for place, label in enumerate(split) if fits(label)]):
            return found
    return []
