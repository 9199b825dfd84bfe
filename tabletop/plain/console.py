"""Lines out and lines in."""

import os
import re
import select
import sys
from collections.abc import Callable, Sequence
from typing import TypeVar

from tabletop.engine.text import Text, Value, harmless, squeezed
from tabletop.engine.translator import LANGUAGES, Translator
from tabletop.table.guard import REPEAT_DELAY

T = TypeVar("T")

_LONGEST_LINE = 500
_MARK = "[\u2190-\u21ff\u2500-\u25ff\u2700-\u27bf•]"
_BOARD_MARKS = re.compile(rf" \({_MARK}\)|{_MARK} ?")
"""Arrows, boxes, shapes and dingbats: the marks of the board, which the words beside them explain."""
_CLEAR = "\x1b[H\x1b[2J\x1b[3J"


class PlayerLeft(Exception):
    """The input has ended, or the player has quit."""


class Console:
    def __init__(self, lang: str) -> None:
        self.say = Translator(lang)

    def write(self, line: str = "") -> None:
        try:
            print(_BOARD_MARKS.sub("", line.replace("→", "->")), flush=True)
        except OSError:  # The reader has gone.
            raise PlayerLeft from None

    def tell(self, message: Text | str, /, **values: Value) -> None:
        self.write(self.say(message, **values))

    def read(self) -> str:
        try:
            if sys.stdin is not None and sys.stdin.isatty():
                print("> ", end="", flush=True)
            line = "" if sys.stdin is None else sys.stdin.readline(_LONGEST_LINE)
            rest = line
            while len(rest) == _LONGEST_LINE and not rest.endswith("\n"):
                rest = sys.stdin.readline(_LONGEST_LINE)
        except (OSError, KeyboardInterrupt):
            raise PlayerLeft from None
        if not line:
            raise PlayerLeft
        return " ".join(harmless(line).split())

    def drop_typed_ahead(self) -> None:
        """Discard a terminal's input until no key can still be held down. A pipe's input is never discarded."""
        if sys.platform != "win32" and sys.stdin is not None and sys.stdin.isatty():
            import termios

            termios.tcflush(sys.stdin, termios.TCIFLUSH)
            while select.select([sys.stdin], [], [], REPEAT_DELAY)[0] and os.read(sys.stdin.fileno(), _LONGEST_LINE):
                pass

    @property
    def can_clear(self) -> bool:
        return sys.stdout.isatty() and os.environ.get("TERM", "dumb") != "dumb"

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
            if self.is_word(typed := self.read(), "quit"):
                raise PlayerLeft
            if len(found := matching(typed, labels)) == 1:
                return answers[found[0]][0]
            self.tell("plain.pick", n=len(labels))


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
