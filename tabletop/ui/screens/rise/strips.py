"""A player in one row: their name, their Summoners without the skills, and their zones in short."""

from collections.abc import Mapping

from rich.cells import cell_len
from textual.geometry import Region

from tabletop.engine.text import player
from tabletop.games.rise.terms import ZONES, ZoneName
from tabletop.games.rise.view.inspector import zone_size
from tabletop.games.rise.view.views import RiseView, SummonerView
from tabletop.ui.canvas import Pen, clip
from tabletop.ui.frame import Frame
from tabletop.ui.screens.rise.bars import name_on_bar, phase_caption, put_zone
from tabletop.ui.screens.rise.runs import put_line, signs, width_of
from tabletop.ui.screens.rise.summoners import title_of

_LEAST_NEEDED_FIRST: tuple[ZoneName, ...] = ("exclusion", "ether", "library", "graveyard")
_EDGES = 2


def draw_strip(frame: Frame[RiseView], area: Region, seat: int, wounds: Mapping[int, int]) -> None:
    """Long names push out the empty zones first. The strips' columns line up where they can."""
    canvas, view = frame.canvas, frame.scene.view
    summoners, name = view.players[seat].summoners, name_on_bar(frame, seat)
    canvas.fill(area, frame.palette.panel)
    if view.players[seat].has_left:
        canvas.put(area.x, area.y, f" † {frame.say('rise.told.left', player=player(seat))}", Pen(frame.palette.faint))
        return
    needs = [_need(frame, summoner, wounds.get(summoner.id, 0)) for summoner in summoners]
    labels = _labels(frame, seat, area.width - cell_len(name) - sum(needs) - 1)
    right = area.right - _width(labels)
    longest = max(cell_len(name_on_bar(frame, other)) for other in range(len(view.players)))
    left = min(area.x + longest + 1, right - sum(needs))
    canvas.put(area.x, area.y, clip(name, left - area.x - 1), frame.seat_pen(seat))
    split = max(needs[0], min((right - left) // 2, right - left - needs[1]))
    for summoner, place in zip(summoners, Region(left, area.y, right - left, 1).split_vertical(split), strict=True):
        _draw_summoner(frame, place, summoner, wounds.get(summoner.id, 0))
    for zone, label in labels.items():
        right = put_zone(frame, right, area.y, zone, seat, label) + 1


def draw_bar_with_phase(frame: Frame[RiseView], area: Region, seat: int) -> None:
    """In place of the player's bar of zones and the row of phases."""
    canvas, labels, caption = frame.canvas, _labels(frame, seat, area.width), phase_caption(frame)
    canvas.fill(area, frame.palette.panel)
    x = area.right - _width(labels)
    put_line(frame, left := x - width_of(caption) - 2, area.y, caption)
    canvas.put(area.x, area.y, clip(name_on_bar(frame, seat), left - area.x), frame.seat_pen(seat))
    for zone, label in labels.items():
        x = put_zone(frame, x, area.y, zone, seat, label) + 1


def _need(frame: Frame[RiseView], summoner: SummonerView, wound: int) -> int:
    """The columns for its whole name, with its figures at their shortest."""
    _, *figures = title_of(frame, summoner, wound, 0)
    return cell_len(frame.say(summoner.name)) + 1 + width_of(tuple(figures)) + _EDGES


def _labels(frame: Frame[RiseView], seat: int, room: int) -> dict[ZoneName, str]:
    counts = {zone: zone_size(frame.scene.view, zone, seat) for zone in ZONES}
    labels = {zone: signs(frame, frame.say(f"rise.zone-in-short.{zone}", n=n)) for zone, n in counts.items()}
    for zone in sorted(_LEAST_NEEDED_FIRST, key=lambda zone: counts[zone] > 0):
        if _width(labels) > room:
            del labels[zone]
    return labels


def _width(labels: Mapping[ZoneName, str]) -> int:
    return sum(cell_len(label) + 1 for label in labels.values())


def _draw_summoner(frame: Frame[RiseView], area: Region, summoner: SummonerView, wound: int) -> None:
    """Strokes at its sides say all that a border would."""
    canvas, palette, id = frame.canvas, frame.palette, summoner.id
    end = put_line(frame, area.x + 1, area.y, title_of(frame, summoner, wound, area.width - _EDGES))
    canvas.spots[id] = Region(area.x, area.y, end + 1 - area.x, 1)
    (left, right), pen = ("▌", " "), Pen(palette.seats[summoner.seat] if summoner.life else palette.faint)
    if id == frame.cursor:
        (left, right), pen = ("║", "║"), Pen(palette.cursor, bold=True)
    elif id in frame.lit:
        (left, right), pen = ("[", "]"), Pen(palette.lit, bold=True)
    elif id in frame.marked:
        left, pen = "✦", Pen(palette.mark, bold=True)
    canvas.put(area.x, area.y, left, pen)
    canvas.put(end, area.y, right, pen)
