"""Terminals and pipes that are not UTF-8: how to tell one, what to send it, and how to read what it sends."""

import codecs
import os
import sys
import unicodedata
from collections.abc import Mapping
from functools import cache
from io import TextIOWrapper
from typing import TextIO

from tabletop.engine.text import folded

AS_WINDOWS_1252, STAND_IN = "tabletop-windows-1252", "tabletop-stand-in"
"""Error handlers: for reading a byte that is not UTF-8, and for writing a letter that the encoding lacks."""
_TRULY_ASCII = "tabletop_ascii"
"""ASCII by another name, since click takes a stream in ASCII for a mistake, and writes UTF-8 to it."""

_ASCII = {
    glyph: plain
    for glyphs, plain in {
        "─–—−‐": "-",
        "│▌▏▕": "|",
        "╭╮┌┐·…": ".",
        "╰╯└┘‘’": "'",
        "━≡Σ": "=",
        "●": "@",
        "◉": "o",
        "⊔": "u",
        "♣": "&",
        "Ψ": "Y",
        "◎": "O",
        "¢": "c",
        "∞": "8",
        "⊂": "(",
        "┃": "!",
        "┏┓┗┛├┤┬┴┼✓†": "+",
        "═║╔╗╚╝█■": "#",
        "░▒□": ":",
        "▲↑": "^",
        "▼↓": "v",
        "↖↙‹←◀": "<",
        "↗↘›→▶": ">",
        "✗╳×": "x",
        "↷": "T",
        "⇄": "~",
        "★•♥✦": "*",
        "“”«»": '"',
        "¿¡▁▂▃▄▅▆▇▀": " ",
    }.items()
    for glyph in glyphs
}

_BY_NAME = {
    "UPPER RIGHT TO LOWER LEFT": "/",
    "UPPER LEFT TO LOWER RIGHT": "\\",
    " AND ": "+",
    "HORIZONTAL": "-",
    "VERTICAL": "|",
    "BLOCK": "#",
    "QUADRANT": "#",
    "SHADE": ":",
    "LEFT": "<",
    "RIGHT": ">",
    "UP": "^",
    "DOWN": "v",
    "CIRCLE": "o",
    "SPACE": " ",
}
"""The stand-in for a sign that `_ASCII` lacks, by a word of its Unicode name."""
_IN_PROSE = {"…": "...", "→": "->", "←": "<-", "·": "-", "¿": "", "¡": ""}
"""Where the width need not be kept."""


@cache
def ascii_for(glyph: str) -> str:
    if glyph in _ASCII:
        return _ASCII[glyph]
    if not glyph.isalnum():
        name = unicodedata.name(glyph, "")
        return next((plain for word, plain in _BY_NAME.items() if word in name), "*")
    bare = folded(glyph).upper() if glyph.isupper() else folded(glyph)
    return bare if bare.isascii() else "?"


def in_ascii(prose: str) -> str:
    return "".join(glyph if glyph.isascii() else _IN_PROSE.get(glyph, ascii_for(glyph)) for glyph in prose)


def character_locale(environment: Mapping[str, str]) -> str:
    return next(filter(None, map(environment.get, ("LC_ALL", "LC_CTYPE", "LANG"))), "")


def shows_unicode(stream: TextIO | None) -> bool:
    """Whether the locale and `stream` are both UTF-8. With no locale at all, the stream decides."""
    return not locale_rules_out_utf8() and (stream is None or (stream.encoding or "utf").lower().startswith("utf"))


def locale_rules_out_utf8() -> bool:
    """Python writes UTF-8 in the C locale and in any that is not installed, so the locale's name is what tells."""
    environment = dict(os.environ)
    if sys.flags.utf8_mode and environment.get("LC_CTYPE") in ("C.UTF-8", "C.utf8", "UTF-8"):
        del environment["LC_CTYPE"]  # Python has set it.
    name, _, charset = character_locale(environment).lower().partition(".")
    return not charset.startswith("utf") if charset else name in ("c", "posix")


def prepare_standard_streams() -> None:
    """So that nothing read or written can fail on its encoding. A pipe carries data, and keeps the one that it has."""
    if isinstance(sys.stdin, TextIOWrapper):
        sys.stdin.reconfigure(errors=AS_WINDOWS_1252)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            misread = stream.isatty() and stream.encoding.lower().startswith("utf") and not shows_unicode(stream)
            stream.reconfigure(encoding=_TRULY_ASCII if misread else None, errors=STAND_IN)


def _read_as_windows_1252(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "ignore"), error.end


def _write_stand_in(error: UnicodeError) -> tuple[bytes, int]:
    assert isinstance(error, UnicodeEncodeError)
    return in_ascii(error.object[error.start : error.end]).encode(), error.end


def _find_codec(name: str) -> codecs.CodecInfo | None:
    if name != _TRULY_ASCII:
        return None
    real = codecs.lookup("ascii")
    return codecs.CodecInfo(
        real.encode, real.decode, None, None, real.incrementalencoder, real.incrementaldecoder, name
    )


codecs.register(_find_codec)
codecs.register_error(AS_WINDOWS_1252, _read_as_windows_1252)
codecs.register_error(STAND_IN, _write_stand_in)
