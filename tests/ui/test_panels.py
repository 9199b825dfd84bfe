"""Where panels go, and what flies and flashes, on boards made by hand."""

from types import SimpleNamespace

from textual.geometry import Region

from tabletop.engine.events import UNSAID, Event, Figure, FigureChange, Movement, Way
from tabletop.engine.text import verbatim
from tabletop.ui.animation import Token, flashes_of, flights_of
from tabletop.ui.canvas import Canvas, Pen
from tabletop.ui.panels import Panel, Room

BOARD, PEN, NAME = Region(0, 0, 80, 19), Pen("white"), verbatim("Imp")
PANEL = Panel((("Two rows of words, when the panel is as wide as half of it.", PEN),), "black", PEN)


def full_board(**parts):
    canvas = Canvas(80, 24, "black")
    canvas.fill(BOARD, "black", "x")
    nothing = {"spare": [], "needed": [], "lit": set(), "marked": set(), "targets": set(), "drafted": set()}
    return SimpleNamespace(canvas=canvas, cursor=None, **nothing | parts)


def test_a_panel_takes_the_shape_of_a_spare_region_and_covers_nothing():
    frame = full_board(spare=[spare := Region(3, 7, 30, 3)])
    place = Room(frame, BOARD).find(PANEL, [], 9)
    assert place.cost == 0 and spare.contains_region(place.area)


def test_on_a_full_board_it_keeps_off_the_target_the_options_and_other_panels():
    frame = full_board(targets={1}, lit={2})
    frame.canvas.spots = {1: Region(0, 0, 80, 6), 2: Region(0, 6, 80, 6)}
    place = Room(frame, BOARD).find(PANEL, [Region(0, 12, 80, 4)], 9)
    assert place.cost > 0 and place.area.y >= 16


def test_a_long_title_is_not_cut():
    panel, canvas = PANEL._replace(title="Algecirensevillanocatalanotenerfeño", strokes="╭─╮│╰╯"), Canvas(80, 24, "red")
    panel.draw(canvas, panel.size(30).region)
    assert panel.title in "".join(glyph for row in canvas.glyphs for glyph in row if glyph.isalpha())


def test_a_long_title_is_not_said_twice():
    name = "Beard That Finally Came In at Forty"
    panel = PANEL._replace(title=name, paragraphs=((f"Ana plays {name}.", PEN),), strokes="╭─╮│╰╯")
    assert " ".join(row for row, _ in panel.rows(30)) == f"Ana plays {name}."


def test_a_thing_flies_once_from_where_it_first_was_to_where_it_ends():
    before, after, token = Canvas(80, 24, "black"), Canvas(80, 24, "black"), Token("Imp", PEN, "black")
    before.places["hand"], after.places["grave"] = Region(0, 20, 9, 1), Region(70, 0, 9, 1)
    legs = Movement(Way.ENTERS, 1, NAME, 0, "hand"), Movement(Way.LEAVES, 1, NAME, 0, None, "grave")
    unseen = Movement(Way.MOVES, 2, NAME, 0, "elsewhere", "grave")
    flights = flights_of([Event(UNSAID, changes=(*legs, unseen))], before, after, lambda _: token)
    assert flights == [(token, before.places["hand"], after.places["grave"])]


def test_a_flash_is_the_net_change_and_a_wound_reads_as_a_loss():
    changes = [(Figure.DAMAGE, 1, 2), (Figure.DAMAGE, 1, 1), (Figure.THREAT, 2, -2), (Figure.LIFE, 3, 0)]
    events = [Event(UNSAID, changes=(FigureChange(figure, id, NAME, by),)) for figure, id, by in changes]
    flashes = flashes_of(events, Canvas(80, 24, "black"))
    assert {id: (flash.label.strip(), flash.harms) for id, flash in flashes.items()} == {
        1: ("-3", True),
        2: ("-2", False),
    }
