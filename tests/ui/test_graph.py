"""The line graph, read off the canvas."""

from textual.geometry import Region

from tabletop.charsets import ascii_for
from tabletop.ui.canvas import Canvas, Pen
from tabletop.ui.graph import Series, draw_graph

INK = Pen("white")


def drawn(width, height, *values, **options):
    canvas = Canvas(width, height, "black")
    plot = draw_graph(canvas, canvas.region, [Series(line, INK) for line in values], INK, **options)
    return ["".join(row) for row in canvas.glyphs], plot


def test_a_line_joins_its_values_and_reads_in_ascii_too():
    rows, plot = drawn(7, 3, [0, 0, 2, 2, 1], level=1)
    assert rows == ["2┤  ╭─╮", "1┤· │ ╰", "0┤──╯  "]
    assert (plot.area, plot.x_of(2), plot.y_of(2)) == (Region(2, 0, 5, 3), 4, 0)
    in_ascii = ["".join(sign if sign.isascii() else ascii_for(sign) for sign in row) for row in rows]
    assert in_ascii == ["2+  .-.", "1+. | '", "0+--'  "]


def test_series_differ_without_colour_and_may_start_late():
    assert drawn(6, 2, [5, 5, 5, 5], [None, None, 3, 3])[0] == ["5┤────", "3┤  ━━"]


def test_a_filled_series_shows_eighths_of_a_row():
    canvas = Canvas(7, 2, "black")
    draw_graph(canvas, canvas.region, [Series([0, 3, 8, 12], INK, is_filled=True)], INK, bounds=(0, 16))
    assert ["".join(row) for row in canvas.glyphs] == ["16┤   ▄", " 0┤ ▃██"]


def test_one_value_no_value_and_no_room():
    assert drawn(5, 3, [7])[0] == ["8┤   ", " │───", "6┤   "]
    assert drawn(5, 2)[0] == [" 1┤  ", "-1┤  "]
    assert drawn(2, 1, [1000, 1200])[0] == ["  "]
