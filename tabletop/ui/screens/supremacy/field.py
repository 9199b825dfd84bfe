"""The pitch in play: what is lit, the path, the odds, the cursor, and the list of a crowded hex."""

from collections.abc import Sequence
from itertools import pairwise

from textual.geometry import Region

from tabletop.engine.decision import Option
from tabletop.engine.events import Subject
from tabletop.games.supremacy.board.army import BY_SUBJECT, SUBJECTS, army_of, number_of
from tabletop.games.supremacy.board.dice import percent
from tabletop.games.supremacy.board.numbers import ARMY_SIZE
from tabletop.games.supremacy.board.pitch import CENTRE, HEX_BY_ID, LENGTH, ON_PITCH, Hex, hex_at, id_of, name_of
from tabletop.games.supremacy.board.places import POSTS
from tabletop.games.supremacy.board.position import Position
from tabletop.games.supremacy.rules.moving import Path, routes_of, tackled_at
from tabletop.games.supremacy.rules.questions import count_of, soldier_of
from tabletop.games.supremacy.rules.tackles import driven_to
from tabletop.games.supremacy.view.briefing import Briefed, Briefing, under_review
from tabletop.games.supremacy.view.passing import Relay
from tabletop.games.supremacy.view.previews import odds_of
from tabletop.games.supremacy.view.story import Trail
from tabletop.games.supremacy.view.views import MatchView
from tabletop.table.scene import Scene
from tabletop.ui.canvas import THIN, Pen
from tabletop.ui.cards import TARGET
from tabletop.ui.frame import Frame
from tabletop.ui.screens.supremacy.tokens import draw_armies, draw_token, marks_of, token_of
from tabletop.ui.screens.supremacy.trails import draw_trails
from tabletop.ui.screens.supremacy.turf import Grid, grass_of, lay_turf, outline, raise_posts, shade

_CHIP = 5
"""The width of a soldier in the list of a crowded hex."""
_MOST_MARKS = 50
"""More marks than a turn leaves, as after a jump in a replay, would only litter the pitch."""


def hex_under(position: Position, subject: Subject | None) -> Hex | None:
    """The hex that `subject` is, or stands in."""
    return position.at[BY_SUBJECT[subject]] if subject in BY_SUBJECT else HEX_BY_ID.get(str(subject))


def route_to(scene: Scene[MatchView], cursor: Subject | None) -> tuple[Path, Hex | None]:
    """The way that the soldier being moved would take to the cursor, and where it would be tackled."""
    if scene.decision is None or scene.decision.kind != "run":
        return (), None
    position, soldier = scene.view.position, soldier_of(scene.draft[-1])
    path = routes_of(position, soldier).get(HEX_BY_ID.get(str(cursor), 0), ())
    return path, tackled_at(position, soldier, path) if path else None


def draw_field(frame: Frame[MatchView], grid: Grid, trails: Sequence[Trail], pointed: Option | None) -> None:
    """`pointed` is the option under the cursor."""
    canvas, palette, position = frame.canvas, frame.palette, frame.scene.view.position
    grass, here = grass_of(frame), hex_under(position, frame.cursor)
    if here is not None and frame.cursor in BY_SUBJECT:
        canvas.spots[str(frame.cursor)] = grid.spot(here)  # Under its hex, which is what the mouse finds.
    lay_turf(canvas, grid, grass, palette.faint)

    around_the_ball = grid.spot(position.ball).grow((2 * grid.half, 2 * grid.stride) * 2).intersection(grid.region)
    frame.needed += [around_the_ball, *map(grid.spot, set(position.at))]
    canvas.places.update({POSTS[army]: grid.spot(hex_at(army, LENGTH, CENTRE)) for army in (0, 1)})

    dot = "+" if frame.ascii else "·"
    targets = _targets(frame, dot)
    reviewed = under_review(frame.scene.decision)
    if not targets:
        draw_trails(frame, grid, trails if reviewed is None else _runs_of(reviewed))
    for subject in frame.marked if len(frame.marked) <= _MOST_MARKS else ():
        if subject in BY_SUBJECT:
            outline(canvas, grid, position.at[BY_SUBJECT[subject]], Pen(palette.mark, bold=True))
    path, tackle = route_to(frame.scene, frame.cursor)
    for hex in targets:
        shade(canvas, grid, hex, grass.reach, Pen(grass.reach_mesh) if hex in ON_PITCH else None)
        canvas.spots[id_of(hex)] = grid.spot(hex)
    for hex in path:
        shade(canvas, grid, hex, grass.path)
    ordered = reviewed or (pointed.briefing if isinstance(pointed, Briefed) else None)
    for _, hex in ordered.runs if ordered is not None and not targets else ():
        shade(canvas, grid, hex, grass.path)
    if pointed is not None and pointed.verb == "tacklers":
        shade(canvas, grid, driven_to(position, count_of(pointed)), grass.tackle)
    if isinstance(pointed, Relay):
        hands = [position.at[soldier] for soldier in pointed.chain.hands]
        for hex in hands:
            shade(canvas, grid, hex, grass.path)
        draw_trails(frame, grid, [Trail(None, flight) for flight in pairwise(hands)])
    crowded = grid.half == 1 and len(targets) > ARMY_SIZE  # A kick's odds, on every hex, would bury the soldiers.
    for hex, label in targets.items():
        if hex in path:
            label = "•" if tackle is None or tackle in path[path.index(hex) + 1 :] else "✗"
        elif crowded and hex != here and hex in ON_PITCH:
            label = dot
        strong = hex in path or hex == here
        _label(frame, grid, hex, label, Pen(palette.cursor if strong else palette.lit, bold=strong))
    outline(canvas, grid, position.ball, Pen(grass.ball, bold=True))
    if tackle is not None:
        shade(canvas, grid, tackle, grass.tackle)
        outline(canvas, grid, tackle, Pen(palette.danger, bold=True))
    for soldier in (BY_SUBJECT[subject] for subject in frame.targets if subject in BY_SUBJECT):
        _label(frame, grid, position.at[soldier], TARGET, Pen(palette.danger, bold=True))
        outline(canvas, grid, position.at[soldier], Pen(palette.danger, bold=True))
    _mark_plan(frame, grid)
    raise_posts(canvas, grid, grass)
    if here is not None:
        shade(canvas, grid, here, grass.cursor)
        _draw_cursor(frame, grid, here)
    draw_armies(frame, grid)


def _mark_plan(frame: Frame[MatchView], grid: Grid) -> None:
    """A move of the coach's has its letter in the hex where it begins, and in the one where it ends."""
    counsel = frame.scene.counsel
    for subject, letter in () if counsel is None else counsel.marks.items():
        if (hex := hex_under(frame.scene.view.position, subject)) is not None:
            shade(frame.canvas, grid, hex, grass_of(frame).path)
            _label(frame, grid, hex, letter or "✦", Pen(frame.palette.mark, bold=True, reverse=True))
            frame.needed.append(grid.spot(hex))


def _runs_of(briefing: Briefing) -> list[Trail]:
    before = briefing.view.position
    return [Trail(army_of(own), (before.at[own], *routes_of(before, own)[to])) for own, to in briefing.runs]


def draw_crowd(frame: Frame[MatchView], grid: Grid, hex: Hex) -> None:
    """Everyone in a hex, side by side, just above or below it."""
    canvas, palette, pitch = frame.canvas, frame.palette, grid.region
    soldiers, spot = frame.scene.view.position.soldiers_in(hex), grid.spot(hex)
    title = f" {frame.say('supremacy.board.crowd', hex=name_of(hex))} "
    across = min(len(soldiers), (pitch.width - 3) // _CHIP)
    width, height = max(across * _CHIP, len(title)) + 2, 2 - len(soldiers) // -across
    y = spot.bottom if spot.bottom + height <= pitch.bottom else spot.y - height
    box = Region(spot.x + (spot.width - width) // 2, y, width, height).translate_inside(pitch)
    canvas.fill(box, palette.background)
    inside = canvas.box(box, THIN, Pen(palette.lit), palette.background)
    canvas.put(inside.x, box.y, title, Pen(palette.ink, bold=True))
    for index, soldier in enumerate(soldiers):
        place = Region(inside.x + index % across * _CHIP, inside.y + index // across, _CHIP, 1)
        token = token_of(frame, marks_of(frame.scene.view.position), [soldier], str(number_of(soldier)))
        draw_token(frame, place.x + 1, place.y, token, army_of(soldier))
        if SUBJECTS[soldier] == frame.cursor:
            canvas.put(place.x, place.y, "[", Pen(palette.cursor, bold=True))
            canvas.put(place.x + 1 + token.width, place.y, "]", Pen(palette.cursor, bold=True))
        canvas.spots.pop(SUBJECTS[soldier], None)
        canvas.spots[SUBJECTS[soldier]] = place


def _targets(frame: Frame[MatchView], dot: str) -> dict[Hex, str]:
    """The hexes that are lit, each with its odds or a dot."""
    view, decision = frame.scene.view, frame.scene.decision
    if decision is None or decision.kind in ("play", "order") or frame.scene.handing_over:
        return {}
    if decision.kind == "run":
        return dict.fromkeys(routes_of(view.position, soldier_of(decision.draft[-1])), dot)
    targets = {}
    for option in frame.scene.options:
        if (hex := hex_under(view.position, option.about)) is not None and hex not in targets:
            odds = odds_of(view, decision, option)
            targets[hex] = dot if odds is None else f"{percent(odds)}%"
    return targets


def _label(frame: Frame[MatchView], grid: Grid, hex: Hex, label: str, pen: Pen) -> None:
    """In a half of the hex that no soldier takes or, failing that, on its upper edge."""
    if hex in ON_PITCH:
        at, lines = frame.scene.view.position.at, grid.lines(hex)
        free = 0 if hex not in at[:ARMY_SIZE] else 1 if hex not in at[ARMY_SIZE:] else None
        if free is None and len(label) == 1:
            return
        x, y, width = lines[0]._replace(y=lines[0].y - 1) if free is None else lines[grid.half - 1 + free]
    else:
        x, y, width = max(grid.lines(hex), key=lambda line: line.width)
    frame.canvas.put(x + (width - len(label)) // 2, y, label, pen)


def _draw_cursor(frame: Frame[MatchView], grid: Grid, hex: Hex) -> None:
    pen = Pen(frame.palette.cursor, bold=True, reverse=True)
    if hex in ON_PITCH:
        outline(frame.canvas, grid, hex, pen)
        return
    for x, y, width in grid.lines(hex):
        frame.canvas.put(x - 1, y, "[", pen)
        frame.canvas.put(x + width, y, "]", pen)
