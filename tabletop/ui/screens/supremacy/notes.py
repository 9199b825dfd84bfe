"""What the pitch has no room to say: who is at the ball, and what is in force."""

from collections.abc import Iterator
from typing import NamedTuple

from tabletop.engine.events import Subject
from tabletop.engine.text import player
from tabletop.games.supremacy.board.army import ARMIES, number_of
from tabletop.games.supremacy.board.pitch import Hex, name_of
from tabletop.games.supremacy.board.position import Position
from tabletop.games.supremacy.cards.deck import CARDS, LASTING, card_name, in_force
from tabletop.games.supremacy.rules.targets import contest_bonus
from tabletop.games.supremacy.view.views import MatchView
from tabletop.ui.canvas import Pen, wrap
from tabletop.ui.frame import Frame
from tabletop.ui.screens.supremacy.spans import Row, Span, flowed
from tabletop.ui.screens.supremacy.tokens import DIRECTIONS, FALLEN, HELD
from tabletop.ui.screens.supremacy.turf import grass_of


class Note(NamedTuple):
    rows: list[Row]
    subject: Subject | None = None
    terse: list[Row] | None = None
    """What it shrinks to, sooner than push a card out of view."""


def _just_tackled(position: Position) -> list[int]:
    return [soldier for soldier in position.fallen if soldier not in position.winded]


def huddle_hex(position: Position) -> Hex | None:
    """The hex whose soldiers are listed: the ball's, if it is shared, or else where the last tackle was made."""
    if position.secured or position.at.count(position.ball) > 1:
        return position.ball
    return position.at[down[-1]] if (down := _just_tackled(position)) else None


def huddle_title(frame: Frame[MatchView], hex: Hex) -> Span:
    position = frame.scene.view.position
    tackled_here = any(position.at[soldier] == hex for soldier in _just_tackled(position))
    kind = "secured" if position.secured else "ruck" if position.ruck else "tackle" if tackled_here else "ball"
    return frame.say(f"supremacy.board.{kind}", hex=name_of(hex)), Pen(grass_of(frame).ball, bold=True)


def huddle_of(frame: Frame[MatchView], hex: Hex, army: int) -> Row:
    """The army's soldiers there, with the fallen last. In a Custodio, first comes what it adds, or the ball won."""
    position, pen = frame.scene.view.position, frame.seat_pen(army)
    here = [soldier for soldier in ARMIES[army] if position.at[soldier] == hex]
    if not here:
        return []
    bonus = f"{contest_bonus(position, 'ruck', army):+}" if position.ruck else ""
    if position.secured:
        bonus = HELD if army == position.attacker else ""
    spans = [(DIRECTIONS[army][0] + bonus, pen._replace(reverse=True))]
    for soldier in sorted(here, key=position.fallen.__contains__):
        mark = FALLEN if soldier in position.fallen else HELD if soldier == position.carrier else ""
        spans.append((f"{number_of(soldier)}{mark}", pen._replace(bold=mark != FALLEN)))
    return spans


def huddle_note(frame: Frame[MatchView], width: int) -> Note:
    if (hex := huddle_hex(frame.scene.view.position)) is None:
        return Note([])
    armies = (row for army in (0, 1) for row in flowed(huddle_of(frame, hex, army), width))
    return Note([[huddle_title(frame, hex)], *armies])


def notes_in_force(frame: Frame[MatchView], width: int) -> Iterator[Note]:
    """Each names the army that it tells on. A hindrance points down, and a help up."""
    view, say = frame.scene.view, frame.say

    def note(name: str, does: str, subject: Subject | None, *, hinders: bool = False) -> Note:
        pen = Pen(frame.palette.danger if hinders else frame.palette.good)
        title = pen._replace(bold=True, reverse=subject is not None and subject == frame.cursor)
        first, *rest = wrap(name, width - 1)
        rows = [[(("▼" if hinders else "▲") + first, title)], *([(f" {line}", title)] for line in rest)]
        return Note([*rows, *([(line, pen)] for line in wrap(does, width))], subject)

    for army, key in view.position.effects:
        hinders = key in LASTING
        does = say(f"supremacy.force.{key}", player=player(1 - army if hinders else army), n=CARDS[key].n)
        yield note(say(card_name(key)), does, in_force(army, key), hinders=hinders)
    for army, side in enumerate(view.sides):
        if side.favour:
            yield note(say("supremacy.board.favour"), say("supremacy.force.favour", player=player(army)), None)
