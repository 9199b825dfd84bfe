"""The dice that lie on the table."""

from rich.cells import cell_len
from textual.geometry import Region

from tabletop.engine.text import player
from tabletop.games.supremacy.board.dice import Omen, Roll
from tabletop.games.supremacy.board.pitch import CENTRE, row
from tabletop.games.supremacy.view.views import MatchView
from tabletop.ui.canvas import THIN, Pen, wrap
from tabletop.ui.frame import Frame
from tabletop.ui.screens.supremacy.spans import Row, Span, put_row, width_of
from tabletop.ui.screens.supremacy.tokens import DIRECTIONS


def dice_in_a_row(frame: Frame[MatchView]) -> Row:
    rolls = frame.scene.view.rolls
    spans = [_purpose(frame, roll) for roll in rolls[:1]]
    for roll in rolls:
        spans += [("  ", Pen(frame.palette.faint)), *_in_full(frame, roll)]
    return spans


def dice_in_a_column(frame: Frame[MatchView], *, terse: bool) -> list[Row]:
    """For the narrow rack. A contest has a row for each army, with its dice added up."""
    rolls, ink = frame.scene.view.rolls, Pen(frame.palette.ink, bold=True)
    rows = [[_purpose(frame, roll)] for roll in rolls[: not terse]]
    for roll in rolls:
        if roll.trial is None:
            natural = f"{DIRECTIONS[roll.army][0]}{sum(roll.dice):>2}", frame.seat_pen(roll.army)
            rows.append([natural, (f"{roll.bonus:+}={roll.total} ", ink), _verdict(frame, roll)])
        else:
            rows += [[*_dice(frame, roll), (_bonus(roll), ink)]] * (not terse)
            rows.append([(f"{roll.total} ", ink), _verdict(frame, roll), _needed(frame, roll)])
        rows += [[omen] for omen in _omen(frame, roll)]
    return rows


def draw_news(frame: Frame[MatchView], pitch: Region, news: str) -> None:
    """A plate with the dice that brought it about, on the side of the pitch that is away from the ball."""
    canvas, palette, view = frame.canvas, frame.palette, frame.scene.view
    rows = [[(line, Pen(palette.lit, bold=True))] for line in wrap(news, pitch.width - 8)]
    names = [frame.say(player(roll.army)) for roll in view.rolls]
    for roll, name in zip(view.rolls, names, strict=True):
        gap = " " * (2 + max(map(cell_len, names)) - cell_len(name))
        rows.append([(name + gap, frame.seat_pen(roll.army)), *_in_full(frame, roll)])
    width, height = min(max(map(width_of, rows)) + 6, pitch.width), len(rows) + 2
    y = pitch.y + 1 if row(view.position.ball) > CENTRE else pitch.bottom - height - 1
    plate = Region(pitch.x + (pitch.width - width) // 2, y, width, height)
    frame.needed.append(plate)
    canvas.fill(plate, palette.background)
    inside = canvas.box(plate, THIN, Pen(palette.lit), palette.background)
    for y, spans in enumerate(rows, inside.y):
        put_row(canvas, inside.x + 2, y, spans, inside.right)


def _in_full(frame: Frame[MatchView], roll: Roll) -> Row:
    total = f" {_bonus(roll)} = {roll.total} ".replace("  ", " "), Pen(frame.palette.ink, bold=True)
    omens = [(f" {words}", pen) for words, pen in _omen(frame, roll)]
    return [*_dice(frame, roll), total, _verdict(frame, roll), _needed(frame, roll), *omens]


def _purpose(frame: Frame[MatchView], roll: Roll) -> Span:
    return frame.say(f"supremacy.feat.{roll.purpose}"), Pen(frame.palette.ink, bold=True)


def _dice(frame: Frame[MatchView], roll: Roll) -> Row:
    return [("".join(f"[{die}]" for die in roll.dice), frame.seat_pen(roll.army))]


def _bonus(roll: Roll) -> str:
    return f"{roll.bonus:+}" if roll.bonus else ""


def _verdict(frame: Frame[MatchView], roll: Roll) -> Span:
    return ("✓", Pen(frame.palette.good, bold=True)) if roll.success else ("✗", Pen(frame.palette.danger, bold=True))


def _needed(frame: Frame[MatchView], roll: Roll) -> Span:
    words = "" if roll.trial is None else f" {frame.say('supremacy.board.needs', n=roll.trial.target)}"
    return words, Pen(frame.palette.faint)


def _omen(frame: Frame[MatchView], roll: Roll) -> Row:
    if roll.omen is Omen.NONE:
        return []
    colour = frame.palette.good if roll.omen is Omen.FAVOUR else frame.palette.danger
    return [(frame.say(f"supremacy.board.{roll.omen.name.lower()}"), Pen(colour, bold=True))]
