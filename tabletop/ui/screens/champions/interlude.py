"""The board between two games of a campaign: the way so far, the log, and the cards on offer or else those gained."""

from collections.abc import Sequence

from rich.cells import cell_len
from textual.geometry import Region

from tabletop.engine.decision import Option
from tabletop.engine.text import player
from tabletop.games.champions.campaigns.progress import scenario_title, title
from tabletop.games.champions.parts.log import Log
from tabletop.games.champions.printed import PRINTED
from tabletop.games.champions.terms import CAMPAIGN_LOG, card_on_offer, dotted
from tabletop.games.champions.view.campaign import hero_entries, on_offer, owner_of, team_entries
from tabletop.games.champions.view.views import ChampionsView
from tabletop.ui.canvas import Pen, clip, fit, wrap
from tabletop.ui.frame import Frame

Board = Frame[ChampionsView]

_ACROSS, _LISTS = 4, 3
_LEAST_CARD, _UPGRADE_ROWS, _TALLEST = 4, 9, 13
_PRICE = 2
"""The columns that it takes."""


def draw_interlude(frame: Board, area: Region, log: Log) -> None:
    canvas, palette, say = frame.canvas, frame.palette, frame.say
    heading, area = area.split_horizontal(1)
    x = canvas.put(heading.x + 1, heading.y, say(title(log)), Pen(palette.lit, bold=True))
    canvas.put(x, heading.y, clip(f" · {say('champions.stage.interlude')}", heading.right - x), Pen(palette.ink))
    canvas.fill(area, frame.felt)
    area = _draw_way(frame, area.shrink((0, 1, 0, 1)), log)
    scene = frame.scene
    decks = [option for option in scene.ahead if option.about is not None]
    gained = dict.fromkeys(face for hero in log.heroes for face in hero.added)
    faces = (not scene.is_pause and on_offer(scene.view)) or list(gained)
    names = max((cell.bottom - area.y for cell in _listed(frame, faces, area)), default=0)
    least = len(decks) or (_UPGRADE_ROWS if log.heroes[scene.view.active].offered else names)
    area = _draw_log(frame, area, log, max(area.height - least - 1, len(log.heroes)))
    if decks:
        _draw_decks(frame, area, decks)
    elif faces:
        for face, cell in zip(faces, _places(frame, faces, area), strict=True):
            _draw_offer(frame, cell, log, face)


def _draw_way(frame: Board, area: Region, log: Log) -> Region:
    """The scenarios, won and to come. Returns what is left below."""
    palette, x, y = frame.palette, area.x, area.y
    for place, scenario in enumerate(log.scenarios):
        mark, ink = ("✓", palette.good) if place < log.won else ("·", palette.faint)
        if place == log.won:
            mark, ink = "▶", palette.lit
        words = f"{mark} {frame.say(scenario_title(scenario))}"
        if x + cell_len(words) > area.right:
            x, y = area.x, y + 1
        x = frame.canvas.put(x, y, words, Pen(ink, bold=place == log.won)) + 2
    return area.split_horizontal(y + 1 - area.y)[1]


def _draw_log(frame: Board, area: Region, log: Log, most: int) -> Region:
    """What does not fit in `most` rows is cut, and Enter on the log reads it whole."""
    canvas, palette, say, seats = frame.canvas, frame.palette, frame.say, range(len(log.heroes))
    names = [f" {say(player(seat))} " for seat in seats]
    indent = max(map(cell_len, names)) + 1
    columns = [say(dotted(hero_entries(log, seat))) for seat in seats]
    team = wrap(" ".join(map(say, team_entries(log))), area.width - 1) if team_entries(log) else ()
    rows = [len(wrap(column, area.width - indent)) for column in columns]
    while sum(rows) + bool(team) > most and max(rows) > 1:
        rows[rows.index(max(rows))] -= 1
    height = min(sum(rows) + len(team), most)
    sheet = Region(area.x, area.y + (most > height + 1), area.width, height)
    canvas.fill(sheet, palette.panel)
    canvas.spots[CAMPAIGN_LOG], y = sheet, sheet.y
    pen = Pen(palette.lit if frame.cursor == CAMPAIGN_LOG else palette.ink)
    for seat in seats:
        is_deciding = seat == frame.scene.seat and not frame.scene.is_pause
        canvas.put(sheet.x, y, names[seat], frame.seat_pen(seat, reverse=is_deciding))
        for line in fit(columns[seat], area.width - indent, rows[seat]):
            canvas.put(sheet.x + indent, y, line, pen)
            y += 1
    for row, line in enumerate(fit(" ".join(team), area.width - 1, sheet.bottom - y) if y < sheet.bottom else (), y):
        canvas.put(sheet.x + 1, row, line, pen)
    return area.split_horizontal(sheet.bottom + 1 - area.y)[1]


def _listed(frame: Board, faces: Sequence[str], area: Region) -> list[Region]:
    """A place for each name, down three columns. A long one takes two lines."""
    width = (area.width + 1) // _LISTS
    heights = [len(wrap(frame.say(PRINTED[face].title), width - 1 - _PRICE)) for face in faces]
    cells, x, used, share = [], area.x, 0, -(-sum(heights) // _LISTS)
    for height in heights:
        if used >= share:
            x, used = x + width, 0
        cells.append(Region(x, area.y + used, width - 1, height))
        used += height
    return cells


def _places(frame: Board, faces: Sequence[str], area: Region) -> list[Region]:
    """As cards, if there is room for more than their names."""
    width, height = (area.width + 1) // _ACROSS, min(area.height // -(-len(faces) // _ACROSS), _TALLEST)
    if height < _LEAST_CARD:
        return _listed(frame, faces, area)
    spots = (divmod(place, _ACROSS) for place in range(len(faces)))
    return [Region(area.x + column * width, area.y + row * height, width - 1, height - 1) for row, column in spots]


def _draw_offer(frame: Board, area: Region, log: Log, face: str) -> None:
    """On paper if it can be had. One that is somebody's has their colour and a tick."""
    canvas, palette, card, subject = frame.canvas, frame.palette, PRINTED[face], card_on_offer(face)
    is_open, owner = subject in frame.lit, owner_of(log, face)
    ink = palette.print_ink if is_open else palette.faint if owner is None else palette.seats[owner]
    is_here = subject == frame.cursor
    canvas.fill(area, palette.lit if is_here else palette.paper if is_open else palette.panel)
    canvas.spots[subject], ink = area, palette.background if is_here else ink
    mark = "✓" if owner is not None else "✗" if log.is_taken(face) else str(card.units or "")
    x = canvas.put(area.x, area.y, f"{mark:<{_PRICE if mark else 1}}", Pen(ink, bold=True))
    names = fit(frame.say(card.title), area.right - x, area.height)
    for y, line in enumerate(names, area.y):
        canvas.put(x, y, line, Pen(ink, bold=is_here or area.height >= _LEAST_CARD - 1))
    room, x = area.height - len(names), area.x + 1
    texts = (wrap(frame.say(words.text), area.right - x) for words in (card.text, card.gist) if words is not None)
    for y, line in enumerate(next((lines for lines in texts if len(lines) <= room), ()), area.y + len(names)):
        canvas.put(x, y, line, Pen(ink))


def _draw_decks(frame: Board, area: Region, decks: Sequence[Option]) -> None:
    """The player's own decks for this hero, to start from."""
    for y, option in zip(area.line_range, decks, strict=False):
        assert option.about is not None
        pen = Pen(frame.palette.lit, reverse=option.about == frame.cursor)
        end = frame.canvas.put(area.x, y, clip(f"[{frame.say(option.label)}]", area.width), pen)
        frame.canvas.spots[option.about] = Region(area.x, y, end - area.x, 1)
