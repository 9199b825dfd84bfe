"""From the bytes that a terminal sends to keys, clicks and pastes. No bytes are an error.

Each escape sequence is cut out whole before Textual reads it, so one that is malformed or unknown is dropped, and
neither arrives as letters nor takes the keys around it along.
"""

import re
from codecs import getincrementaldecoder
from collections.abc import Iterator

from textual import events, messages
from textual.message import Message

from tabletop.charsets import AS_WINDOWS_1252
from tabletop.ui.internals import SequenceParser

_ESC = "\x1b"
_PASTE_START, _PASTE_END = "\x1b[200~", "\x1b[201~"
_SEQUENCE = re.compile(
    r"""\x1b(?:
      \[\[[A-E]                           # The Linux console's function keys.
    | \[\d+\$                             # rxvt's keys with Shift.
    | \[(?!M)[0-?]*[ -/]*[@-~]         # Any other control sequence.
    | O\d{,2}[A-Za-z]                     # The keypad and the first function keys.
    | [bf\x7f]                            # A word back, a word on, and rubbing one out.
    )""",
    re.VERBOSE,
)
_MEANINGLESS = re.compile(
    r"""\x1b(?:
      \[M[^\x1b]{,3}                      # The oldest form of mouse report.
    | \[[0-?]*[ -/]*                   # A control sequence that was cut short.
    | [\]P_][^\a\x1b]{,999}(?:\a|\x1b\\)  # An answer to another program's question.
    )""",
    re.VERBOSE,
)
_UNFINISHED = re.compile(r"\x1b(?:\[\[|\[M[^\x1b]{,2}|\[(?!\d+\$)[0-?]*[ -/]*|O\d{,2}|[\]P_][^\a\x1b]{,999}\x1b?)?")
_WANTED = (events.Key, events.MouseEvent, messages.TerminalSupportsSynchronizedOutput)
"""Not a report of the size, which would get round a guest's limit."""
_KEY_SECONDS = 0.1
"""After this long, an Esc with nothing behind it is the key itself, and a byte of Latin-1 is a whole letter."""
_STALLED_SECONDS = 2.0
"""After this long, the rest of a sequence or of a paste is no longer waited for."""

# The kitty keyboard protocol: https://sw.kovidgoyal.net/kitty/keyboard-protocol/
_KITTY_KEY = re.compile(
    r"\x1b\[(?P<key>\d{1,7})(?::(?P<shifted>\d{,7})(?::(?P<latin>\d{,7}))?)?"
    r"(?:;(?P<modifiers>\d{,3})(?::(?P<event>\d))?(?:;(?P<text>\d{1,7}(?::\d{1,7})*))?)?u"
)
_SHIFT, _CAPS_LOCK, _NUM_LOCK = 1, 64, 128
_RELEASE = "3"
_MODIFIER_KEYS = {*range(57358, 57361), *range(57441, 57455)}
_SHIFTED = dict(zip("`1234567890-=[]\\;,./'", "~!@#$%^&*()_+{}|:<>??", strict=True))
"""What Shift gives on a US keyboard. On a Spanish one the question mark is over the apostrophe."""


class InputReader:
    def __init__(self) -> None:
        self.lacks_text = False
        """The terminal has reported a key without the letter that it types."""
        self._decoder = getincrementaldecoder("utf-8")(AS_WINDOWS_1252)
        self._parser = SequenceParser()
        self._unread = ""

    @property
    def patience(self) -> float | None:
        """How many seconds to wait for more before calling `give_up`. None if nothing is unfinished."""
        if self._unread.startswith("\x1b["):
            return _STALLED_SECONDS
        return _KEY_SECONDS if self._unread or self._decoder.getstate()[0] else None

    def feed(self, data: bytes) -> list[Message]:
        self._unread += self._decoder.decode(data)
        return list(self._messages(more_may_come=True))

    def give_up(self) -> list[Message]:
        """Make what can be made of whatever is unfinished."""
        self._unread += self._decoder.decode(b"", final=True)
        return list(self._messages(more_may_come=False))

    def _messages(self, *, more_may_come: bool) -> Iterator[Message]:
        typed, at = self._unread, 0
        while at < len(typed):
            if typed.startswith(_PASTE_START, at):
                pasted, ended, _ = typed[at + len(_PASTE_START) :].partition(_PASTE_END)
                if more_may_come and not ended:
                    break
                yield events.Paste(pasted.replace("\0", ""))
                at += len(_PASTE_START + pasted + ended)
            elif more_may_come and _UNFINISHED.fullmatch(typed, at):
                break
            elif sequence := _SEQUENCE.match(typed, at):
                yield from self._meaning(sequence[0])
                at = sequence.end()
            elif dropped := _MEANINGLESS.match(typed, at):
                at = dropped.end()
            else:
                yield from [events.Key("escape", _ESC)] if typed[at] == _ESC else self._meaning(typed[at])
                at += 1
        self._unread = typed[at:]

    def _meaning(self, sequence: str) -> list[Message]:
        if (report := _KITTY_KEY.fullmatch(sequence)) is not None:
            return self._kitty_keys(report)
        return [message for message in self._parser.parse(sequence) if isinstance(message, _WANTED)]

    def _kitty_keys(self, report: re.Match[str]) -> list[Message]:
        code, held = int(report["key"]), max(int(report["modifiers"] or 1) - 1, 0)
        shift, caps_lock, held = bool(held & _SHIFT), bool(held & _CAPS_LOCK), held & ~(_CAPS_LOCK | _NUM_LOCK)
        if report["event"] == _RELEASE or code in _MODIFIER_KEYS:
            return []
        key, typed = _printable(code), "".join(_printable(int(code)) for code in (report["text"] or "0").split(":"))
        if key and not typed and not held & ~_SHIFT:
            self.lacks_text = True
            shifted = _printable(int(report["shifted"] or 0)) or _SHIFTED.get(key, key)
            typed = (key.upper() if shift != caps_lock else key) if key.isalpha() else shifted if shift else key
        if typed.isascii() and typed.isalpha() and typed.lower() == key:
            return [events.Key("shift+" * shift + key, typed)]
        if typed:
            return [message for letter in typed for message in self._parser.parse(letter)]
        code = int(report["latin"] or code)  # So that Ctrl+C is the same key in any alphabet.
        return self._parser.parse(f"\x1b[{code};{held + 1}u" if held else f"\x1b[{code}u")


def _printable(code: int) -> str:
    return chr(code) if code < 0x110000 and chr(code).isprintable() else ""
