"""The scoreboard and the rack, which stay as they are while the cursor moves about the pitch."""

from dataclasses import replace

from tabletop.games.supremacy.view.views import MatchView
from tabletop.ui.canvas import Canvas
from tabletop.ui.frame import Frame
from tabletop.ui.screens.supremacy.dice import dice_in_a_column
from tabletop.ui.screens.supremacy.field import hex_under
from tabletop.ui.screens.supremacy.layout import TALL_BAND, Layout
from tabletop.ui.screens.supremacy.notes import Note, huddle_note, notes_in_force
from tabletop.ui.screens.supremacy.rack import draw_rack
from tabletop.ui.screens.supremacy.scoreboard import draw_band
from tabletop.ui.screens.supremacy.turf import paste


class Surround:
    """For one scene. It keeps its last drawing, which is a third of the work of a frame."""

    def __init__(self) -> None:
        self._kept: tuple[object, Frame[MatchView]] | None = None

    def draw(self, frame: Frame[MatchView], layout: Layout) -> None:
        cursor = frame.cursor if hex_under(frame.scene.view.position, frame.cursor) is None else None
        key = (layout, cursor, frame.marked)
        if self._kept is None or self._kept[0] != key:
            blank = Canvas(layout.rack.right, layout.rack.bottom, frame.felt)
            self._kept = key, replace(frame, canvas=blank, abridged=set())
            _draw_afresh(self._kept[1], layout)
        canvas, kept = frame.canvas, self._kept[1]
        for area in (layout.band, layout.rack):
            paste(canvas, kept.canvas, area)
            frame.needed.append(area)
        canvas.spots |= kept.canvas.spots
        canvas.links |= kept.canvas.links
        canvas.places |= kept.canvas.places
        canvas.out_of_view |= kept.canvas.out_of_view
        canvas.has_wide_glyphs |= kept.canvas.has_wide_glyphs
        frame.abridged |= kept.abridged


def _draw_afresh(frame: Frame[MatchView], layout: Layout) -> None:
    """What a low band has no room for goes at the foot of the rack."""
    draw_band(frame, layout.band)
    notes = list(notes_in_force(frame, layout.rack.width))
    if layout.band.height < TALL_BAND:
        notes.insert(0, huddle_note(frame, layout.rack.width))
        if frame.scene.announcement is None:
            notes.append(Note(dice_in_a_column(frame, terse=False), terse=dice_in_a_column(frame, terse=True)))
    draw_rack(frame, layout.rack, notes)
