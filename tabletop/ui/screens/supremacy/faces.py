"""A strategy card in the rack: a box where there is room, and otherwise a slip of paper."""

from functools import lru_cache
from typing import NamedTuple

from rich.cells import cell_len, set_cell_size
from textual.geometry import Region

from tabletop.engine.events import Subject
from tabletop.engine.translator import Translator
from tabletop.games.supremacy.board.numbers import Timing
from tabletop.games.supremacy.cards.deck import CARDS, card_effect, card_name
from tabletop.games.supremacy.view.views import MatchView
from tabletop.ui.canvas import Pen, wrap
from tabletop.ui.cards import card_box
from tabletop.ui.frame import Frame
from tabletop.ui.screens.supremacy.layout import WIDE_RACK

_EMBLEMS = {
    Timing.TURN: "◆",
    Timing.ATTACK: "⚔",
    Timing.DEFENCE: "♜",
    Timing.TACKLE: "✸",
    Timing.FAILURE: "↻",
    Timing.GOAL: "╫",
    **dict.fromkeys((Timing.RUCK, Timing.SCRUM, Timing.OPPO), "▣"),
}


class Face(NamedTuple):
    """One card, or several that are alike."""

    subject: Subject
    key: str
    tag: str
    """Its cost, or how many there are."""
    title: tuple[str, ...]
    body: tuple[str, ...]
    """Empty when the card is folded down to its name."""
    boxed: bool

    @property
    def height(self) -> int:
        return len(self.title) + len(self.body) + (self.boxed and bool(self.body))

    def folded(self) -> "Face":
        return self._replace(body=())


@lru_cache(maxsize=256)
def face_of(lang: str, subject: Subject, key: str, tag: str, width: int) -> Face:
    say = Translator(lang)
    name, effect = say(card_name(key)), say(card_effect(key, "short"))
    if width >= WIDE_RACK:
        return Face(subject, key, tag, (name,), wrap(effect, width - 2), boxed=True)
    title = wrap(name, width - 1)
    if _tag_row(title, tag, width) is None:
        title = (*title, "")
    return Face(subject, key, tag, title, wrap(effect, width - 1), boxed=False)


def _tag_row(title: tuple[str, ...], tag: str, width: int) -> int | None:
    return next((y for y, line in enumerate(title) if cell_len(line) + len(tag) < width), None)


def draw_face(frame: Frame[MatchView], area: Region, face: Face) -> None:
    palette = frame.palette
    frame.abridged.add(face.subject)
    paper = palette.paper if face.subject in frame.lit or face.subject in frame.drafted else palette.dull_paper
    (_draw_box if face.boxed else _draw_slip)(frame, area, face, paper)


def _draw_box(frame: Frame[MatchView], area: Region, face: Face, paper: str) -> None:
    canvas, ink = frame.canvas, Pen(frame.palette.print_ink)
    inside = card_box(frame, area, face.subject, paper, bottom=bool(face.body))
    emblem = "✓" if face.subject in frame.drafted else _EMBLEMS[CARDS[face.key].when]
    title = ink._replace(bold=True, reverse=face.subject == frame.cursor)
    canvas.put(inside.x, area.y, set_cell_size(f"{emblem} {face.title[0]}", inside.width), title, paper)
    canvas.put_right(inside.right, area.y, face.tag, title._replace(bold=False))
    for y, line in enumerate(face.body, inside.y):
        canvas.put(inside.x, y, line, ink)
    if face.body:
        when = frame.say(f"supremacy.when.{CARDS[face.key].when}")
        canvas.put_right(inside.right - 1, inside.bottom, f" {when} ", Pen(frame.palette.faint))


def _draw_slip(frame: Frame[MatchView], area: Region, face: Face, paper: str) -> None:
    """A sign in the margin says all that a box's border would."""
    canvas, palette, subject = frame.canvas, frame.palette, face.subject
    here = subject == frame.cursor
    ink = Pen(palette.print_ink, reverse=here)
    sign = "✓" if subject in frame.drafted else "▶" if here else "›" if subject in frame.lit else "·"
    canvas.put(area.x, area.y, sign, Pen(palette.good if sign == "✓" else palette.lit, bold=True))
    for y, line in enumerate((*face.title, *face.body), area.y):
        pen = ink._replace(bold=y < area.y + len(face.title))
        canvas.put(area.x + 1, y, set_cell_size(line, area.width - 1), pen, paper)
    canvas.put_right(area.right, area.y + (_tag_row(face.title, face.tag, area.width) or 0), face.tag, ink)
    canvas.spots[subject] = area
