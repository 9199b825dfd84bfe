"""A player's two Summoners: as cards with every skill whole or, with less room, in two rows that name the skills."""

from typing import NamedTuple

from rich.cells import cell_len
from textual.geometry import Region

from tabletop.games.rise.cards.abilities import Skill
from tabletop.games.rise.view.views import RiseView, SummonerView
from tabletop.ui.canvas import Pen, clip
from tabletop.ui.cards import card_box
from tabletop.ui.frame import Frame
from tabletop.ui.screens.rise.emblems import EMBLEM, crest_of
from tabletop.ui.screens.rise.planes import targets_of_stack
from tabletop.ui.screens.rise.runs import Line, Run, flow, line_of, put_line, width_of, words

SHORT = 2
"""The rows of Summoners whose skills are only named."""
_MOST_PIPS = 7
_NARROWEST = 36
_NEAR_DEATH = 4


class Pair(NamedTuple):
    """A player's Summoners, laid out side by side."""

    split: int
    """The width of the first."""
    skills: tuple[list[Line], list[Line]]
    height: int


def in_full(frame: Frame[RiseView], seat: int, width: int) -> Pair:
    """The Summoner with more to say is the wider, if that saves a row."""
    first, second = ([*_skills(frame, summoner)] for summoner in frame.scene.view.players[seat].summoners)
    half, pairs = width // 2, []
    for split in (half, *(half + by * side for by in (4, 8) for side in (1, -1) if half - by >= _NARROWEST)):
        skills = _beside_crest(first, split - 2), _beside_crest(second, width - split - 2)
        pairs.append(Pair(split, skills, 1 + max(EMBLEM.height, *map(len, skills))))
    return min(pairs, key=lambda pair: pair.height)


def _skills(frame: Frame[RiseView], summoner: SummonerView) -> list[Line]:
    say, palette, said = frame.say, frame.palette, []
    for skill in summoner.printed.skills if summoner.life else ():
        ink = Pen(palette.ink if skill.level <= summoner.level else palette.faint)
        terms = [f"{skill.coins}¢"] * bool(skill.coins) + [say("rise.board.once")] * skill.once
        name = words(say(skill.name.text), ink._replace(bold=True))
        price = words(" ".join(terms), Pen(palette.lit) if skill.level <= summoner.level else ink)
        does = words(say(frame.scene.view.writer.ability(skill)), ink)
        said.append((_sign(frame, summoner, skill), *name, *price, *does))
    return said


def _beside_crest(skills: list[Line], width: int) -> list[Line]:
    lines: list[Line] = []
    for skill in skills:
        lines += flow(skill, width, [width - EMBLEM.width - 1] * (EMBLEM.height - len(lines)))
    return lines


def in_short(frame: Frame[RiseView], seat: int, width: int) -> Pair:
    """If the names do not all fit, the skills of the highest levels have only their signs."""
    summoners = frame.scene.view.players[seat].summoners
    levels = {skill.level for summoner in summoners for skill in summoner.printed.skills}
    for named_up_to in (*sorted(levels, reverse=True), 0):
        first, second = (_skill_names(frame, summoner, named_up_to) for summoner in summoners)
        needs = [max(min(_NARROWEST - 4, width // 2), width_of(line) + 2) for line in (first, second)]
        if sum(needs) <= width:
            break
    return Pair(max(needs[0], min(width // 2, width - needs[1])), ([first], [second]), SHORT)


def _skill_names(frame: Frame[RiseView], summoner: SummonerView, named_up_to: int) -> Line:
    palette, runs = frame.palette, []
    for skill in summoner.printed.skills if summoner.life else ():
        sign, pen = _sign(frame, summoner, skill)
        if skill.level > named_up_to:
            runs.append((sign, pen))
        elif skill.level <= summoner.level:
            runs.append((f"✓{frame.say(skill.name.text)}", Pen(palette.ink)))
        else:
            runs.append((f"{sign} {frame.say(skill.name.text)}", pen))
    return tuple(runs)


def _sign(frame: Frame[RiseView], summoner: SummonerView, skill: Skill) -> Run:
    if skill.level <= summoner.level:
        return f"✓{skill.level}", Pen(frame.palette.good)
    return f"✗{skill.level}", Pen(frame.palette.faint)


def draw_summoners(frame: Frame[RiseView], area: Region, seat: int, pair: Pair, wounds: dict[int, int]) -> None:
    summoners = frame.scene.view.players[seat].summoners
    for half, summoner, skills in zip(area.split_vertical(pair.split), summoners, pair.skills, strict=True):
        inside = _draw_brackets(frame, half, summoner) if pair.height == SHORT else _draw_box(frame, half, summoner)
        margin = 0 if pair.height == SHORT else 2
        title = title_of(frame, summoner, wounds.get(summoner.id, 0), inside.width - 2 * margin)
        if margin:
            frame.canvas.put(inside.x + 1, half.y, " " * (width_of(title) + 2), Pen(frame.palette.ink))
        put_line(frame, inside.x + margin, half.y, title)
        for y, line in enumerate(skills, half.y + 1):
            put_line(frame, inside.x, y, line)


def title_of(frame: Frame[RiseView], summoner: SummonerView, wound: int, width: int) -> Line:
    palette, say, points, level = frame.palette, frame.say, summoner.points, summoner.level
    colour, danger = palette.seats[summoner.seat] if summoner.life else palette.faint, Pen(palette.danger, bold=True)
    figures = line_of((f"† {say('rise.board.dead', card=summoner.name)}", Pen(palette.faint)))
    name = say(summoner.name)
    if summoner.life:
        life = line_of(
            ("◎" * (summoner.id in targets_of_stack(frame.scene.view)), danger),
            (f"♥{summoner.life}", danger if summoner.life <= _NEAR_DEATH else Pen(palette.ink, bold=True)),
            (f"→{summoner.life - wound}" if wound else "", danger),
        )
        pips = "○" * (level - points) + "●" * points
        figures = (*life, (say("rise.board.level", level=level), Pen(palette.faint)), (pips, Pen(colour)))
        if level > _MOST_PIPS or cell_len(name) + 1 + width_of(figures) > width:
            figures = (*life, (f"{points}●/{level}", Pen(colour)))
    pen = Pen(colour, bold=True, reverse=summoner.id == frame.cursor)
    return ((clip(name, width - width_of(figures) - 1), pen), *figures)


def _draw_brackets(frame: Frame[RiseView], area: Region, summoner: SummonerView) -> Region:
    """Strokes at its sides say all that a border would."""
    canvas, palette, id = frame.canvas, frame.palette, summoner.id
    canvas.fill(area, palette.panel)
    canvas.spots[id] = area
    sides, pen = ("▌ ", "▌ "), Pen(palette.seats[summoner.seat] if summoner.life else palette.faint)
    if id == frame.cursor:
        sides, pen = ("╔╗", "╚╝"), Pen(palette.cursor, bold=True)
    elif id in frame.lit:
        sides, pen = ("┏┓", "┗┛"), Pen(palette.lit)
    for y, (left, right) in enumerate(map(tuple, sides), area.y):
        canvas.put(area.x, y, left, pen)
        canvas.put(area.right - 1, y, right, pen)
    if id in frame.marked:
        canvas.put(area.x, area.y, "✦", Pen(palette.mark, bold=True))
    return area.shrink((0, 1, 0, 1))


def _draw_box(frame: Frame[RiseView], area: Region, summoner: SummonerView) -> Region:
    palette = frame.palette
    inside = card_box(frame, area, summoner.id, palette.panel, bottom=False)
    pen = Pen(palette.seats[summoner.seat] if summoner.life else palette.faint)
    for y, row in enumerate(crest_of(summoner.face), inside.y):
        frame.canvas.put_right(inside.right, y, row, pen)
    return inside
