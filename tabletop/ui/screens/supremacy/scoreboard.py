"""The band above the pitch: the score, the clock and the activations. When tall, the dice and the ball's hex too."""

from textual.geometry import Region

from tabletop.engine.text import player
from tabletop.games.supremacy.board.places import ARMY_SUBJECTS, CLOCK, DISCARDS, HANDS, SCORES
from tabletop.games.supremacy.board.stages import Stage
from tabletop.games.supremacy.view.views import MatchView
from tabletop.ui.canvas import Pen, clip
from tabletop.ui.cards import TARGET
from tabletop.ui.frame import Frame
from tabletop.ui.screens.supremacy.dice import dice_in_a_row
from tabletop.ui.screens.supremacy.notes import huddle_hex, huddle_of, huddle_title
from tabletop.ui.screens.supremacy.spans import Row, Span, put_row, spaced, width_of
from tabletop.ui.screens.supremacy.tokens import DIRECTIONS

_FLASH_WIDTH = 4
"""Points flash beside the score, on the side towards the middle."""


def draw_band(frame: Frame[MatchView], area: Region) -> None:
    canvas, faint = frame.canvas, Pen(frame.palette.faint)
    canvas.fill(area, frame.palette.panel)
    middle = [(f"{frame.say(f'supremacy.board.half-{frame.scene.view.half}')} · ", faint), _clock(frame)]
    canvas.spots[CLOCK] = _centre(frame, area, area.y, middle)
    room = (area.width - width_of(middle)) // 2 - 1
    for army in (0, 1):
        head = _head(frame, army, room, with_activations=area.height == 1)
        spot = canvas.spots[ARMY_SUBJECTS[army]] = _put_at_end(frame, area, area.y, head[::-1] if army else head, army)
        x = spot.right - width_of(head[:2]) - _FLASH_WIDTH if army else spot.x + width_of(head[:2])
        canvas.places[SCORES[army]], canvas.places[HANDS[army]] = Region(x - 1, area.y, 1, 1), spot
    canvas.places[DISCARDS] = canvas.spots[CLOCK]
    if area.height > 1:
        _draw_details(frame, area.shrink((1, 1, 0, 1)))


def _head(frame: Frame[MatchView], army: int, room: int, *, with_activations: bool) -> Row:
    """From the army's end of the band inwards."""
    view, palette = frame.scene.view, frame.palette
    side, name = view.sides[army], frame.say(player(army))
    figures = [
        (f" {side.points} ", Pen(palette.ink, bold=True)),
        (DIRECTIONS[army], frame.seat_pen(army)),
        (f" {frame.say('supremacy.board.hand', n=side.hand_size)} ", Pen(palette.faint)),
    ]
    name = f"{TARGET if ARMY_SUBJECTS[army] in frame.targets else ' '}{clip(name, room - width_of(figures) - 2)} "
    head = [(name, frame.seat_pen(army, reverse=army == view.active)), *figures]
    if with_activations and army == view.active and view.stage is Stage.PLAY:
        pips = _pips(frame)
        head.append(pips if width_of([*head, pips]) <= room else (f"{view.position.activations}■", pips[1]))
    return head


def _draw_details(frame: Frame[MatchView], area: Region) -> None:
    view, faint = frame.scene.view, Pen(frame.palette.faint)
    for army, side in enumerate(view.sides):
        _put_at_end(frame, area, area.y, [("".join(f"[{card}]" for card in side.activation_cards), faint)], army)
    if view.stage is Stage.PLAY:
        moves = f"{frame.say('supremacy.board.moves')} {view.position.activations} "
        _centre(frame, area, area.y, [(moves, faint), _pips(frame)])
    _centre(frame, area, area.y + 1, dice_in_a_row(frame))
    if (hex := huddle_hex(view.position)) is not None:
        left, right = (spaced(huddle_of(frame, hex, army)) for army in (0, 1))
        _centre(frame, area, area.y + 2, [huddle_title(frame, hex), ("   ", faint), *left, ("   ", faint), *right])


def _clock(frame: Frame[MatchView]) -> Span:
    view, reverse = frame.scene.view, frame.cursor == CLOCK
    if view.stage is Stage.OVER:
        return frame.say("supremacy.board.over"), Pen(frame.palette.ink, bold=True, reverse=reverse)
    if view.deck:
        return frame.say("supremacy.board.deck", n=view.deck), Pen(frame.palette.ink, bold=True, reverse=reverse)
    late = frame.say("supremacy.board.last" if view.turns_left else "supremacy.board.final", n=view.turns_left)
    return late, Pen(frame.palette.danger, bold=True, reverse=reverse)


def _pips(frame: Frame[MatchView]) -> Span:
    view = frame.scene.view
    left = view.position.activations
    return "■" * left + "□" * (view.granted - left), frame.seat_pen(view.active)


def _put_at_end(frame: Frame[MatchView], area: Region, y: int, row: Row, army: int) -> Region:
    width = width_of(row)
    x = area.right - width if army else area.x
    put_row(frame.canvas, x, y, row, area.right)
    return Region(x, y, width, 1)


def _centre(frame: Frame[MatchView], area: Region, y: int, row: Row) -> Region:
    width = width_of(row)
    x = area.x + max(0, area.width - width) // 2
    put_row(frame.canvas, x, y, row, area.right)
    return Region(x, y, width, 1)
