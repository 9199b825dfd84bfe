"""A table that is split into game areas (MC-154). The board has one, and these lines tell of the rest."""

from collections import Counter
from collections.abc import Sequence

from rich.cells import cell_len
from textual.geometry import Region

from tabletop.games.champions.printed import Kind
from tabletop.games.champions.view.inspector import area_name
from tabletop.games.champions.view.views import ChampionsView
from tabletop.ui.canvas import Pen, clip
from tabletop.ui.screens.champions.faces import THREAT_SIGNS
from tabletop.ui.screens.champions.tiles import Board
from tabletop.ui.screens.champions.typesetting import Run

_FLASH_WIDTH = 4


def draw_area_strip(frame: Board, area: Region) -> None:
    """Whose area the board shows, and what lies in the middle."""
    canvas, say, view = frame.canvas, frame.say, frame.scene.view
    middle, seats = view.middle, [seat for seat, side in enumerate(view.players) if side.area == view.area]
    assert middle is not None
    held = Counter(say(card.name) for card in middle.under)
    tokens = [say("champions.board.tokens", n=view.acceleration)] * bool(view.acceleration)
    words = [say(middle.name), *tokens, *(f"{name} ×{n}" for name, n in held.items())]
    ways = [say("champions.board.middle", words=" · ".join(words[at:])) for at in range(len(words))]
    title = f" {say(area_name(view))} "
    told = next((way for way in ways[:2] if cell_len(title + way) + 2 < area.width), ways[:2][-1])
    canvas.fill(area, frame.palette.panel)
    x = canvas.put_right(area.right - 1, area.y, told, Pen(frame.palette.ink, reverse=middle.id == frame.cursor))
    canvas.put(area.x, area.y, clip(title, x - area.x - 1), frame.seat_pen(seats[0], reverse=True))
    canvas.spots[middle.id] = Region(x, area.y, area.right - 1 - x, 1)
    canvas.places[middle.id] = Region(x - _FLASH_WIDTH - 1, area.y, 1, 1)
    frame.abridged.add(middle.id)


def width_of(runs: Sequence[Run]) -> int:
    return sum(cell_len(run.words) + 1 for run in runs)


def front_of(frame: Board, view: ChampionsView, room: int) -> tuple[Run, ...]:
    """The villain and the threat of the area that `view` has, and then as much more as there is room for."""
    say, palette, villain = frame.say, frame.palette, view.villain
    runs = [Run("│", Pen(palette.line))]
    if villain is None or not view.threshold:
        return (*runs, Run(say("champions.board.over"), Pen(palette.ink, bold=True)))
    name, threat = say(villain.name), f"{THREAT_SIGNS[frame.ascii]}{view.main_scheme.threat}/{view.threshold}"
    runs.append(Run(name.partition("(")[2].rstrip(")") or name, Pen(palette.ink, bold=True)))
    runs += [Run(f"♥{villain.left}", Pen(palette.danger, bold=True)), Run(threat, Pen(palette.lit, bold=True))]
    for what, kind in (("minions", Kind.MINION), ("schemes", Kind.SIDE_SCHEME)):
        run = Run(f"· {say(f'champions.board.{what}', n=(count := len(view.all((kind,)))))}", Pen(palette.ink))
        runs += [run] * bool(count and width_of([*runs, run]) <= room)
    return tuple(runs) if width_of(runs) <= room else (runs[0], *runs[2:])


def draw_front(frame: Board, area: Region, seat: int, front: Sequence[Run]) -> int:
    """At the right end of that player's line. Returns the column where it starts."""
    canvas, view = frame.canvas, frame.scene.view
    x = left = area.right - width_of(front)
    for run in front:
        x = canvas.put(x, area.y, *run) + 1
    there = (one for one in view.pieces.values() if one.area == view.players[seat].area and view.player_of(one) is None)
    canvas.places.update({piece.id: Region(left - _FLASH_WIDTH - 1, area.y, 1, 1) for piece in there})
    return left
