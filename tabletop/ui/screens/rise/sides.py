"""A player's own part of the table: the bar of zones, and the two Summoners."""

from rich.cells import cell_len
from textual.geometry import Region

from tabletop.engine.events import Subject
from tabletop.engine.text import player
from tabletop.games.rise.terms import ZONES, zone_of
from tabletop.games.rise.view.inspector import zone_size
from tabletop.games.rise.view.views import RiseView, SummonerView
from tabletop.ui.canvas import Pen, clip
from tabletop.ui.cards import card_box
from tabletop.ui.frame import Frame
from tabletop.ui.screens.rise.faces import Run, put_runs, signs

_SIGNS = {"stock": "¢", "ether": "◆"}
_MOST_PIPS = 7


def draw_bar(frame: Frame[RiseView], area: Region, seat: int) -> None:
    canvas, palette, say, view = frame.canvas, frame.palette, frame.say, frame.scene.view
    canvas.fill(area, palette.panel)
    counts = {zone: zone_size(view, zone, seat) for zone in ZONES}
    labels = {zone: f"{say(f'rise.zone.{zone}')} {counts[zone]}{signs(frame, _SIGNS.get(zone, ''))}" for zone in ZONES}
    needed = sum(map(cell_len, labels.values()))
    gap = 2 if needed + 2 * len(ZONES) + cell_len(say(player(seat))) + 4 <= area.width else 1
    x = area.right - needed - gap * (len(ZONES) - 1) - 1
    name = ("▶" if seat == view.active else " ") + say(player(seat)) + " !" * (seat in frame.scene.holding)
    canvas.put(area.x, area.y, clip(name, x - area.x - 1), frame.seat_pen(seat))
    for zone, label in labels.items():
        subject = zone_of(zone, seat)
        colour = palette.mark if subject in frame.marked else palette.ink if counts[zone] else palette.faint
        end = canvas.put(x, area.y, label, Pen(colour, bold=zone in _SIGNS, reverse=subject == frame.cursor))
        canvas.spots[subject] = Region(x, area.y, end - x, 1)
        x = end + gap


def draw_summoners(
    frame: Frame[RiseView], area: Region, seat: int, wounds: dict[int, int], aimed: set[Subject]
) -> None:
    halves = area.split_vertical(area.width // 2)
    for half, summoner in zip(halves, frame.scene.view.players[seat].summoners, strict=True):
        runs = _figures(frame, summoner, wounds.get(summoner.id, 0), summoner.id in aimed)
        (_draw_box if area.height > 1 else _draw_line)(frame, half, summoner, runs)


def _figures(frame: Frame[RiseView], summoner: SummonerView, wound: int, aimed: bool) -> list[Run]:
    palette, say = frame.palette, frame.say
    if not summoner.life:
        return [(f"† {say('rise.board.dead', card=summoner.name)}", Pen(palette.faint))]
    points, level = summoner.points, summoner.level
    pips = "○" * (level - points) + "●" * points if level <= _MOST_PIPS else f"{points}●/{level}"
    return [
        ("◎" * aimed, Pen(palette.danger, bold=True)),
        (f"♥{summoner.life}", Pen(palette.danger if summoner.life <= 4 else palette.ink, bold=True)),
        (f"→{summoner.life - wound}" if wound else "", Pen(palette.danger, bold=True)),
        (say("rise.board.level", level=level), Pen(palette.faint)),
        (pips, Pen(palette.seats[summoner.seat])),
    ]


def _name_pen(frame: Frame[RiseView], summoner: SummonerView) -> Pen:
    colour = frame.palette.seats[summoner.seat] if summoner.life else frame.palette.faint
    return Pen(colour, bold=True, reverse=summoner.id == frame.cursor)


def _skill_sign(frame: Frame[RiseView], summoner: SummonerView, level: int) -> Run:
    unlocked = summoner.life and level <= summoner.level
    return (f"✓{level}", Pen(frame.palette.good)) if unlocked else (f"✗{level}", Pen(frame.palette.faint))


def _draw_line(frame: Frame[RiseView], area: Region, summoner: SummonerView, runs: list[Run]) -> None:
    """In one row, where brackets say all that a border would."""
    canvas, palette, id = frame.canvas, frame.palette, summoner.id
    canvas.fill(area, palette.panel)
    canvas.spots[id] = area
    ends, pen = "  ", Pen(palette.lit, bold=True)
    if id in frame.lit:
        ends = "[]"
    elif id in frame.marked:
        ends, pen = "✦ ", Pen(palette.mark, bold=True)
    canvas.put(area.x, area.y, ends[0], pen)
    canvas.put(area.right - 1, area.y, ends[1], pen)
    skills = [_skill_sign(frame, summoner, skill.level) for skill in summoner.printed.skills if summoner.life]
    right = area.right - 1 - sum(cell_len(text) for text, _ in skills)
    put_runs(frame, right, area.y, area.right - 1, skills, gap=0)
    room = right - area.x - 2 - sum(cell_len(text) + 1 for text, _ in runs if text)
    name = (clip(frame.say(summoner.name), max(4, room)), _name_pen(frame, summoner))
    put_runs(frame, area.x + 1, area.y, right, [name, *runs])


def _draw_box(frame: Frame[RiseView], area: Region, summoner: SummonerView, runs: list[Run]) -> None:
    say, palette, writer = frame.say, frame.palette, frame.scene.view.writer
    face = card_box(frame, area, summoner.id, palette.panel)
    spaced = [(f" {text}", pen) for text, pen in runs if text]
    name = (f" {say(summoner.name)} ", _name_pen(frame, summoner))
    end = put_runs(frame, face.x + 2, area.y, face.right, [name, *spaced], gap=0)
    put_runs(frame, end, area.y, face.right, [(" ", name[1]._replace(reverse=False))])
    skills = summoner.printed.skills if summoner.life else ()
    for y, skill in zip(face.line_range, skills, strict=False):
        sign = _skill_sign(frame, summoner, skill.level)
        ink = Pen(palette.ink if skill.level <= summoner.level else palette.faint)
        runs = [sign, (say(skill.name.text), ink._replace(bold=True)), (say(writer.skill(skill)), ink)]
        put_runs(frame, face.x, y, face.right, runs)
    if skills[face.height :]:
        rest = [
            (f" {sign}", pen) for sign, pen in (_skill_sign(frame, summoner, s.level) for s in skills[face.height :])
        ]
        put_runs(frame, face.x + 1, face.bottom, face.right, rest, gap=0)
