"""The rows of plain facts: the phases of the turn, and each player's bar of zones."""

from rich.cells import cell_len
from textual.geometry import Region

from tabletop.engine.text import player
from tabletop.games.rise.terms import PHASE_OF, ZONES, ZoneName, zone_of
from tabletop.games.rise.view.inspector import zone_size
from tabletop.games.rise.view.views import RiseView
from tabletop.ui.canvas import Pen, clip
from tabletop.ui.frame import Frame
from tabletop.ui.screens.rise.runs import Line, signs

_SIGNS = {"stock": "¢", "ether": "◆"}


def draw_phases(frame: Frame[RiseView], area: Region) -> None:
    canvas, say, view = frame.canvas, frame.say, frame.scene.view
    now, x = PHASE_OF[view.stage], area.x
    for phase in range(1, 8) if now else (0,):
        name = say(f"rise.phase.{phase}")
        pen = frame.seat_pen(view.active) if phase == now else Pen(frame.palette.faint)
        x = canvas.put(x, area.y, f"[{name}]" if phase == now else f" {name}" + " " * (area.width > 90), pen)
    if view.turn:
        turn = say("rise.board.turn" if area.right - x > 9 else "rise.board.short-turn", turn=view.turn)
        canvas.put_right(area.right - 1, area.y, turn, frame.seat_pen(view.active))


def phase_caption(frame: Frame[RiseView]) -> Line:
    """The turn and its phase, for a board with no row to spare for all seven."""
    view = frame.scene.view
    phase = frame.say(f"rise.phase.{PHASE_OF[view.stage]}")
    said = f"{frame.say('rise.board.turn', turn=view.turn)} · {phase}" if view.turn else phase
    return ((f" {said} ", frame.seat_pen(view.active)),)


def draw_bar(frame: Frame[RiseView], area: Region, seat: int) -> None:
    canvas, palette, say, view = frame.canvas, frame.palette, frame.say, frame.scene.view
    canvas.fill(area, palette.panel)
    counts = {zone: zone_size(view, zone, seat) for zone in ZONES}
    labels = {zone: f"{say(f'rise.zone.{zone}')} {counts[zone]}{signs(frame, _SIGNS.get(zone, ''))}" for zone in ZONES}
    needed = sum(map(cell_len, labels.values()))
    gap = 2 if needed + 2 * len(ZONES) + cell_len(say(player(seat))) + 4 <= area.width else 1
    x = area.right - needed - gap * (len(ZONES) - 1) - 1
    canvas.put(area.x, area.y, clip(name_on_bar(frame, seat), x - area.x - 1), frame.seat_pen(seat))
    for zone, label in labels.items():
        x = put_zone(frame, x, area.y, zone, seat, label) + gap


def name_on_bar(frame: Frame[RiseView], seat: int) -> str:
    scene = frame.scene
    return ("▶" if seat == scene.view.active else " ") + frame.say(player(seat)) + " !" * (seat in scene.holding)


def put_zone(frame: Frame[RiseView], x: int, y: int, zone: ZoneName, seat: int, label: str) -> int:
    """Returns the column after it."""
    palette, subject, count = frame.palette, zone_of(zone, seat), zone_size(frame.scene.view, zone, seat)
    colour = palette.mark if subject in frame.marked else palette.ink if count else palette.faint
    end = frame.canvas.put(x, y, label, Pen(colour, bold=zone in _SIGNS, reverse=subject == frame.cursor))
    frame.canvas.spots[subject] = Region(x, y, end - x, 1)
    return end
