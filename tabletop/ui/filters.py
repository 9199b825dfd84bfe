"""For terminals that have fewer colours, none, or only ASCII. They act on what is drawn, so no screen has to know."""

from colorsys import rgb_to_hsv
from functools import cache, lru_cache
from math import dist

from rich.cells import cell_len
from rich.color import Color as RichColor
from rich.segment import Segment
from rich.style import Style
from textual.color import Color
from textual.filter import LineFilter

from tabletop.charsets import ascii_for

_FIXED = {number: RichColor.from_ansi(number).get_truecolor() for number in range(16, 256)}


class Colourless(LineFilter):
    """For NO_COLOR. Bold and reverse stay, and carry the cursor."""

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return list(Segment.remove_color(segments))


class FewerColours(LineFilter):
    """Rich's own choice of 16 makes most dark inks grey, and of 256 makes a dark felt garish."""

    def __init__(self, colours: int) -> None:
        super().__init__()
        self._reduce = _in_sixteen if colours == 16 else _in_256

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [
            Segment(segment.text, self._reduce(segment.style)) if segment.style else segment for segment in segments
        ]


@lru_cache(maxsize=1024)
def _in_256(style: Style) -> Style:
    ink, paper = (colour and f"color({_nearest(colour.get_truecolor())})" for colour in (style.color, style.bgcolor))
    return style + Style(color=ink, bgcolor=paper)


@lru_cache(maxsize=1024)
def _nearest(rgb: tuple[int, int, int]) -> int:
    """The nearest of the 240 colours that no terminal's theme changes."""
    return min(_FIXED, key=lambda number: dist(_FIXED[number], rgb))


_BLACK, _WHITE, _BRIGHT = 0, 7, 8
_HUES = (1, 3, 2, 6, 4, 5)
"""Red, yellow, green, cyan, blue and magenta, round the wheel."""


@lru_cache(maxsize=1024)
def _in_sixteen(style: Style) -> Style:
    if style.color is None or style.bgcolor is None:
        return style
    ink, paper = _nearest_hue(style.color.get_truecolor()), _nearest_hue(style.bgcolor.get_truecolor())
    lightness = sum(style.bgcolor.get_truecolor()) / 3
    if lightness > 150:
        paper = _WHITE + _BRIGHT if lightness > 200 else _WHITE
    else:
        paper = _BLACK if lightness < 55 else paper % _BRIGHT
    if ink == paper:
        ink = _BLACK if paper >= _WHITE else ink + _BRIGHT
    return style + Style(color=f"color({ink})", bgcolor=f"color({paper})")


def _nearest_hue(rgb: tuple[int, int, int]) -> int:
    hue, saturation, value = rgb_to_hsv(*(part / 255 for part in rgb))
    if saturation < 0.3 or value < 0.2:
        return _BLACK if value < 0.25 else _BRIGHT if value < 0.55 else _WHITE if value < 0.85 else _WHITE + _BRIGHT
    return _HUES[round(hue * 6) % 6] + _BRIGHT * (value > 0.8)


@cache
def _ascii(glyph: str) -> str:
    plain, width = ascii_for(glyph), cell_len(glyph)
    return plain if len(plain) == width else "?" * width


class AsciiOnly(LineFilter):
    """Every glyph becomes ASCII of the same width, so no layout has to know."""

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [
            segment
            if segment.text.isascii()
            else segment._replace(text="".join(char if char.isascii() else _ascii(char) for char in segment.text))
            for segment in segments
        ]
