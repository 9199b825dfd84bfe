import pyte
from hypothesis import given
from hypothesis import strategies as st

from tabletop.ui.escapes import shorten_styles

STYLES = ["1", "1;7;31;40", "38;2;1;2;3;48;2;4;5;6", "38;2;1;2;3;48;2;9;9;9", "1;38;5;38;48;5;1", "97;101", "4;48;5;7"]
RUNS = st.sampled_from([*(f"\x1b[{style}mab\x1b[0m" for style in STYLES), "c", "\x1b[2;3H", "\r\n"])


def drawn(data):
    pyte.Stream(screen := pyte.Screen(40, 4)).feed(data + "z")
    return [[screen.buffer[y][x] for x in range(40)] for y in range(4)]


@given(st.lists(RUNS, max_size=15).map("".join))
def test_it_draws_the_same_picture(data):
    assert drawn(shorten_styles(data)) == drawn(data)


@given(st.lists(RUNS, max_size=15).map("".join))
def test_what_is_short_already_stays_right(data):
    assert drawn(shorten_styles(shorten_styles(data))) == drawn(data)


def test_it_sends_only_what_changes():
    assert shorten_styles("\x1b[31;40ma\x1b[0m\x1b[1;5H\x1b[32;40mb\x1b[0m") == "\x1b[31;40ma\x1b[1;5H\x1b[32mb\x1b[0m"
