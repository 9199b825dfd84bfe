"""The score, the clock, the activations and the dice: in a narrow column beside the pitch, or a band above it."""

from rich.cells import cell_len, set_cell_size
from textual.geometry import Region

from tabletop.engine.text import player
from tabletop.games.supremacy.board.dice import Omen, Roll
from tabletop.games.supremacy.board.pitch import CENTRE, row
from tabletop.games.supremacy.board.stages import Stage
from tabletop.games.supremacy.cards.deck import card_name
from tabletop.games.supremacy.view.inspector import ARMY_SUBJECTS, CLOCK
from tabletop.games.supremacy.view.views import MatchView
from tabletop.ui.canvas import THIN, Pen, clip, wrap
from tabletop.ui.frame import Frame

COLUMN_WIDTH, BAND_HEIGHT = 10, 3
_DIRECTIONS = ("▶▶", "◀◀")

Span = tuple[str, Pen]


def draw_column(frame: Frame[MatchView], area: Region) -> None:
    canvas, palette, say, view = frame.canvas, frame.palette, frame.say, frame.scene.view
    canvas.fill(area, palette.panel)
    whole, area = area, area.shrink((0, 0, 0, 1))
    faint = Pen(palette.faint)
    rows: list[list[Span]] = [[(say(f"supremacy.board.half-{view.half}"), faint)], [_clock(frame)], []]
    canvas.spots[CLOCK] = Region(area.x, area.y, area.width, 2)
    for army, side in enumerate(view.sides):
        canvas.spots[ARMY_SUBJECTS[army]] = Region(area.x, area.y + len(rows), area.width, 4)
        effects = _effects(frame, army)
        more = f"+{len(effects) - 1}" if effects[1:] else ""
        name = clip(say(player(army)), whole.width)
        name = set_cell_size(f" {name}", whole.width) if cell_len(name) < whole.width else name
        canvas.put(whole.x, area.y + len(rows), name, frame.seat_pen(army, reverse=army == view.active))
        rows += [
            [],
            [(_DIRECTIONS[army], frame.seat_pen(army)), (f"{side.points:>6}", Pen(palette.ink, bold=True))],
            [(say("supremacy.board.hand", n=side.hand_size), faint)],
            [(clip(effects[0], area.width - len(more)) + more, Pen(palette.lit))] if effects else [],
        ]
    rows += (
        [[(say("supremacy.board.moves"), faint)], [_activations(frame, area.width)]]
        if view.stage is Stage.PLAY
        else [[], []]
    )
    if view.rolls:
        rows += [[], [(say(f"supremacy.feat.{view.rolls[0].purpose}"), Pen(palette.ink, bold=True))]]
    for roll in view.rolls:
        rows += [_dice(frame, roll), _sum(frame, roll, tight=True)]
        if roll.trial is not None:
            rows += [[(say("supremacy.board.needs", n=roll.trial.target), faint)], _omen(frame, roll)]
    for y, spans in zip(area.line_range, rows, strict=False):
        _put_spans(frame, area.x, y, spans, area.right)


def draw_band(frame: Frame[MatchView], area: Region) -> None:
    canvas, palette, say, view = frame.canvas, frame.palette, frame.say, frame.scene.view
    canvas.fill(area, palette.panel)
    area, faint = area.shrink((0, 1, 0, 1)), Pen(palette.faint)
    middle = [(f"{say(f'supremacy.half.{view.half}')} · ", faint), _clock(frame)]
    canvas.spots[CLOCK] = _centre(frame, area, area.y, middle)
    room = (area.width - _width(middle)) // 2 - 1
    for army, side in enumerate(view.sides):
        name = f" {clip(say(player(army)), room - 12)} "
        head = [(name, frame.seat_pen(army, reverse=army == view.active))]
        head += [(f"  {side.points}  ", Pen(palette.ink, bold=True)), (_DIRECTIONS[army], frame.seat_pen(army))]
        cards = " ".join(map(str, side.activation_cards))
        held = [(f"{say('supremacy.board.hand', n=side.hand_size)} · {cards}", faint)]
        effects = [(clip(", ".join(_effects(frame, army)), room // 2 + 4), Pen(palette.lit))]
        for y, spans in enumerate((head[::-1] if army else head, held, effects), area.y):
            _put_spans(frame, area.right - _width(spans) if army else area.x, y, spans, area.right)
        canvas.spots[ARMY_SUBJECTS[army]] = Region(area.right - room if army else area.x, area.y, room, 2)
    if view.stage is Stage.PLAY:
        _centre(frame, area, area.y + 1, [(f"{say('supremacy.board.moves')} ", faint), _activations(frame, 12)])
    if view.rolls:
        spans = [(say(f"supremacy.feat.{view.rolls[0].purpose}"), Pen(palette.ink, bold=True))]
        for roll in view.rolls:
            spans += [("  ", faint), *_roll_in_full(frame, roll)]
        _centre(frame, area, area.y + 2, spans)


def draw_news(frame: Frame[MatchView], pitch: Region, news: str) -> None:
    """A plate with the dice that brought it about, on the side of the pitch that is away from the ball."""
    canvas, palette, view = frame.canvas, frame.palette, frame.scene.view
    rows = [[(line, Pen(palette.lit, bold=True))] for line in wrap(news, pitch.width - 8)]
    names = [clip(frame.say(player(roll.army)), 16) for roll in view.rolls]
    for roll, name in zip(view.rolls, names, strict=True):
        gap = " " * (2 + max(map(cell_len, names)) - cell_len(name))
        rows.append([(name + gap, frame.seat_pen(roll.army)), *_roll_in_full(frame, roll)])
    width, height = max(map(_width, rows)) + 6, len(rows) + 2
    y = pitch.y + 1 if row(view.position.ball) > CENTRE else pitch.bottom - height - 1
    plate = Region(pitch.x + (pitch.width - width) // 2, y, width, height)
    canvas.fill(plate, palette.background)
    inside = canvas.box(plate, THIN, Pen(palette.lit), palette.background)
    for y, spans in enumerate(rows, inside.y):
        _put_spans(frame, inside.x + 2, y, spans, inside.right)


def _clock(frame: Frame[MatchView]) -> Span:
    view, reverse = frame.scene.view, frame.cursor == CLOCK
    if view.stage is Stage.OVER:
        return frame.say("supremacy.board.over"), Pen(frame.palette.ink, bold=True, reverse=reverse)
    if view.deck:
        return frame.say("supremacy.board.deck", n=view.deck), Pen(frame.palette.ink, bold=True, reverse=reverse)
    late = frame.say("supremacy.board.last" if view.turns_left else "supremacy.board.final", n=view.turns_left)
    return late, Pen(frame.palette.danger, bold=True, reverse=reverse)


def _effects(frame: Frame[MatchView], army: int) -> list[str]:
    view = frame.scene.view
    names = [frame.say(card_name(key)) for owner, key in view.position.effects if owner == army]
    return [*names, frame.say("supremacy.board.favour")] if view.sides[army].favour else names


def _activations(frame: Frame[MatchView], width: int) -> Span:
    view = frame.scene.view
    left = view.position.activations
    pips = "■" * left + "□" * (view.granted - left)
    return f"{left} {pips}"[:width], frame.seat_pen(view.active)


def _dice(frame: Frame[MatchView], roll: Roll) -> list[Span]:
    return [(f"[{die}]", frame.seat_pen(roll.army)) for die in roll.dice]


def _sum(frame: Frame[MatchView], roll: Roll, *, tight: bool = False) -> list[Span]:
    palette, bonus = frame.palette, f"{roll.bonus:+}" if roll.bonus else ""
    total = f"{bonus}={roll.total} " if tight else f" {bonus} = {roll.total} ".replace("  ", " ")
    verdict = ("✓", Pen(palette.good, bold=True)) if roll.success else ("✗", Pen(palette.danger, bold=True))
    return [(total, Pen(palette.ink, bold=True)), verdict]


def _omen(frame: Frame[MatchView], roll: Roll) -> list[Span]:
    if roll.omen is Omen.NONE:
        return []
    colour = frame.palette.good if roll.omen is Omen.FAVOUR else frame.palette.danger
    return [(frame.say(f"supremacy.board.{roll.omen.name.lower()}"), Pen(colour, bold=True))]


def _roll_in_full(frame: Frame[MatchView], roll: Roll) -> list[Span]:
    needed = " " if roll.trial is None else f" {frame.say('supremacy.board.needs', n=roll.trial.target)} "
    return [*_dice(frame, roll), *_sum(frame, roll), (needed, Pen(frame.palette.faint)), *_omen(frame, roll)]


def _width(spans: list[Span]) -> int:
    return sum(cell_len(words) for words, _ in spans)


def _put_spans(frame: Frame[MatchView], x: int, y: int, spans: list[Span], right: int) -> None:
    for words, pen in spans:
        x = frame.canvas.put(x, y, clip(words, right - x), pen)


def _centre(frame: Frame[MatchView], area: Region, y: int, spans: list[Span]) -> Region:
    x = area.x + max(0, area.width - _width(spans)) // 2
    _put_spans(frame, x, y, spans, area.right)
    return Region(x, y, _width(spans), 1)
