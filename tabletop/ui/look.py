"""Colours, and the filters that take them or the non-ASCII glyphs away."""

import unicodedata
from dataclasses import dataclass
from functools import cache

from rich.cells import cell_len
from rich.segment import Segment
from textual.color import Color
from textual.filter import LineFilter
from textual.theme import Theme

from tabletop.engine.text import folded


@dataclass(frozen=True)
class Palette:
    dark: bool
    background: str
    panel: str
    ink: str
    faint: str
    line: str
    lit: str
    """What can be chosen."""
    cursor: str
    mark: str
    """What has just been involved."""
    good: str
    danger: str
    seats: tuple[str, ...]
    paper: str = "#f6efdc"
    dull_paper: str = "#b4ae9c"
    print_ink: str = "#26221c"

    def theme(self, name: str) -> Theme:
        scrollbar = {"scrollbar": self.faint, "scrollbar-background": self.panel, "input-cursor-text-style": "reverse"}
        return Theme(
            name,
            primary=self.lit,
            error=self.danger,
            foreground=self.ink,
            background=self.background,
            surface=self.panel,
            panel=self.panel,
            dark=self.dark,
            variables={"faint": self.faint, "line": self.line, **scrollbar},
        )


PALETTES = {
    "dark": Palette(
        dark=True,
        background="#121816",
        panel="#1e2825",
        ink="#ebe7d8",
        faint="#94a39b",
        line="#5f7d70",
        lit="#f2c14e",
        cursor="#ffffff",
        mark="#62e3d5",
        good="#8bd67a",
        danger="#ff7a70",
        seats=("#74c0fc", "#ffa06b", "#b5e26f", "#d9a6ff"),
    ),
    "light": Palette(
        dark=False,
        background="#f5f2e8",
        panel="#e6e1d0",
        ink="#23271f",
        faint="#5a645c",
        line="#84968a",
        lit="#96590a",
        cursor="#000000",
        mark="#00756d",
        good="#27702a",
        danger="#b82218",
        seats=("#145fa8", "#b0460c", "#4a7108", "#7a35b0"),
        paper="#fffef8",
        dull_paper="#cbc7b8",
    ),
}


class Colourless(LineFilter):
    """For NO_COLOR. Bold and reverse stay, and carry the cursor."""

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return list(Segment.remove_color(segments))


_ASCII = {
    glyph: plain
    for glyphs, plain in {
        "─–—−‐": "-",
        "│▌▏▕": "|",
        "╭╮┌┐·…": ".",
        "╰╯└┘‘’": "'",
        "━≡": "=",
        "●": "@",
        "¢": "c",
        "∞": "8",
        "⊂": "(",
        "┃": "H",
        "┏┓┗┛├┤┬┴┼✓†": "+",
        "═║╔╗╚╝█■": "#",
        "░▒□": ":",
        "▲↑": "^",
        "▼↓": "v",
        "‹←◀": "<",
        "›→▶": ">",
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
"""For any other sign: by a word of its Unicode name."""


@cache
def _ascii(glyph: str) -> str:
    if glyph not in _ASCII and not glyph.isalnum() and cell_len(glyph) == 1:
        name = unicodedata.name(glyph, "")
        return next((plain for word, plain in _BY_NAME.items() if word in name), "*")
    bare = folded(glyph).upper() if glyph.isupper() else folded(glyph)
    return _ASCII.get(glyph) or (bare if bare.isascii() and len(bare) == cell_len(glyph) else "?" * cell_len(glyph))


class AsciiOnly(LineFilter):
    """Every glyph becomes ASCII of the same width, so no layout has to know."""

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [
            segment
            if segment.text.isascii()
            else segment._replace(text="".join(char if char.isascii() else _ascii(char) for char in segment.text))
            for segment in segments
        ]
