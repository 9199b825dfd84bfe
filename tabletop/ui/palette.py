"""The colours of each theme."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property

from textual.theme import Theme

from tabletop.storage.settings import COLOURS


@dataclass(frozen=True)
class Palette:
    dark: bool
    background: str
    panel: str
    ink: str
    faint: str
    line: str
    lit: str
    """The colour of what can be chosen."""
    cursor: str
    mark: str
    """The colour of what has just been involved in a move."""
    good: str
    danger: str
    colours: tuple[str, ...]
    """Those that players can have, in the order of `COLOURS`."""
    seated: Sequence[str] = COLOURS
    """The name of each seat's colour."""
    paper: str = "#f6efdc"
    dull_paper: str = "#b4ae9c"
    print_ink: str = "#26221c"

    def colour(self, name: str) -> str:
        return self.colours[COLOURS.index(name)]

    @cached_property
    def seats(self) -> tuple[str, ...]:
        return tuple(map(self.colour, self.seated))

    def seating(self, colours: Sequence[str]) -> "Palette":
        return _seating(self, tuple(colours))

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
        colours=("#74c0fc", "#ffa06b", "#b5e26f", "#d9a6ff", "#ff9ecf", "#c9d1d9"),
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
        colours=("#145fa8", "#b0460c", "#4a7108", "#7a35b0", "#ad1a66", "#4d5866"),
        paper="#fffef8",
        dull_paper="#cbc7b8",
    ),
}


@cache
def _seating(palette: Palette, colours: tuple[str, ...]) -> Palette:
    return replace(palette, seated=(*colours, *(colour for colour in COLOURS if colour not in colours)))
