"""The soldiers and the ball. In every hex, army 0 has the upper half and army 1 the lower."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from tabletop.games.supremacy.board.army import BY_SUBJECT, MOVE, SOLDIERS, SUBJECTS, Soldier, army_of, number_of
from tabletop.games.supremacy.board.pitch import Hex, distance
from tabletop.games.supremacy.board.position import Position
from tabletop.games.supremacy.view.inspector import condition
from tabletop.games.supremacy.view.views import MatchView
from tabletop.ui.canvas import Pen
from tabletop.ui.frame import Frame
from tabletop.ui.screens.supremacy.turf import Grid, Line, grass_of

HELD, LOOSE, FALLEN = "●", "○", "↓"
BACK = "▒▒"
"""Of a card."""
ARROWS, DIRECTIONS = "›‹", ("▶▶", "◀◀")
_BARRED = "!"
_MARKS = {
    "carrier": HELD,
    "fallen": FALLEN,
    "moved": "✓",
    "beaten": "~",
    "offside": _BARRED,
    "ahead-of-kicker": _BARRED,
}
_DIM_MARKS = _MARKS["fallen"] + _MARKS["moved"] + _MARKS["beaten"]


class Token(NamedTuple):
    label: str
    mark: str
    pen: Pen

    @property
    def width(self) -> int:
        return len(self.label) + len(self.mark)


@lru_cache(maxsize=8)
def marks_of(position: Position) -> tuple[str, ...]:
    """For each soldier. `position` is a view's, and the same for every move of the cursor."""
    return tuple(_mark_of(position, soldier) for soldier in SOLDIERS)


def _mark_of(position: Position, soldier: Soldier) -> str:
    """Its condition, or else its arrow. A whole army can be out of play, so `!` is only for those near the ball."""
    army, mark = army_of(soldier), _MARKS.get(condition(position, soldier) or "")
    if mark is None or (mark == _BARRED and distance(position.at[soldier], position.ball) > max(MOVE)):
        return _MARKS["moved"] if position.has_moved(soldier) else ARROWS[army]
    return mark


def token_of(frame: Frame[MatchView], marks: Sequence[str], soldiers: Sequence[Soldier], label: str) -> Token:
    """Soldiers who can be chosen are in reverse. Their mark is the ball, a condition that all share, or their arrow."""
    army, theirs = army_of(soldiers[0]), {marks[soldier] for soldier in soldiers}
    mark = HELD if HELD in theirs else theirs.pop() if len(theirs) == 1 else ARROWS[army]
    choosable = any(SUBJECTS[soldier] in frame.lit or SUBJECTS[soldier] in frame.drafted for soldier in soldiers)
    return Token(label, mark, Pen(frame.palette.seats[army], bold=mark not in _DIM_MARKS, reverse=choosable))


def draw_token(frame: Frame[MatchView], x: int, y: int, token: Token, army: int) -> None:
    """The mark goes on the side that the army runs towards."""
    pen = token.pen
    if token.mark in (HELD, LOOSE):
        pen = Pen(grass_of(frame).ball, bold=True, reverse=True)
    for at, words, ink in (
        (len(token.mark) * army, token.label, token.pen),
        (0 if army else len(token.label), token.mark, pen),
    ):
        frame.canvas.put(x + at, y, words, ink, frame.palette.background if ink.reverse else None)


def draw_armies(frame: Frame[MatchView], grid: Grid) -> None:
    position = frame.scene.view.position
    marks = marks_of(position)
    crowds: dict[tuple[Hex, int], list[Soldier]] = defaultdict(list)
    for soldier in SOLDIERS:
        crowds[position.at[soldier], army_of(soldier)].append(soldier)

    # A loose ball takes a half of its hex that is free, and otherwise the attacker's mark.
    loose = position.ball if position.carrier is None else None
    free = next((army for army in (0, 1) if (loose, army) not in crowds), None)
    for (hex, army), soldiers in crowds.items():
        lines = grid.half_of(hex, army)
        on_ball = hex == loose and free is None and army == position.attacker
        rows = _listed(frame, marks, soldiers, lines[:1] if on_ball else lines) if grid.half > 1 else None
        if rows is None:
            rows = [[_summed_up(frame, marks, soldiers, with_ball=on_ball and grid.half == 1)]]
        for line, tokens in zip(lines, rows, strict=False):
            x = line.x + (line.width - _width(tokens) + army) // 2
            if tokens[1:]:
                frame.canvas.put(x, line.y, " " * _width(tokens), Pen(frame.palette.ink))
            for token in tokens:
                draw_token(frame, x, line.y, token, army)
                x += token.width + 1
        if on_ball and grid.half > 1:
            _draw_ball(frame, lines[1])
    if loose is not None and free is not None:
        _draw_ball(frame, grid.half_of(loose, free)[0])


def _draw_ball(frame: Frame[MatchView], line: Line) -> None:
    pen = Pen(grass_of(frame).ball, bold=True, reverse=True)
    frame.canvas.put(line.x + (line.width - 3) // 2, line.y, f" {LOOSE} ", pen, frame.palette.background)


def _summed_up(frame: Frame[MatchView], marks: Sequence[str], soldiers: list[Soldier], *, with_ball: bool) -> Token:
    """Three cells: a number or a count. With the cursor on one of a crowd, that one's number and a plus."""
    token = token_of(frame, marks, soldiers, f"×{len(soldiers)}" if soldiers[1:] else str(number_of(soldiers[0])))
    token = token._replace(mark=LOOSE) if with_ball else token
    if token.mark in (HELD, LOOSE):
        return token._replace(label="×+") if token.width > 3 else token
    if (pointed := BY_SUBJECT.get(frame.cursor)) is not None and pointed in soldiers and soldiers[1:]:
        return token_of(frame, marks, [pointed], f"{number_of(pointed)}+")._replace(mark="")
    return token._replace(mark="") if token.width > 3 else token


def _listed(
    frame: Frame[MatchView], marks: Sequence[str], soldiers: list[Soldier], lines: Sequence[Line]
) -> list[list[Token]] | None:
    """Every number, with runs as `1-8`, or None if they do not fit."""
    runs = groupby(enumerate(soldiers), lambda each: (each[1] - each[0], marks[each[1]]))
    tokens = []
    for _, members in runs:
        run = [soldier for _, soldier in members]
        label = f"{number_of(run[0])}-{number_of(run[-1])}" if run[1:] else str(number_of(run[0]))
        tokens.append(token_of(frame, marks, run, label))
    if tokens[1:]:
        tokens = [token._replace(mark="") if token.mark in ARROWS else token for token in tokens]
    rows: list[list[Token]] = [[] for _ in lines]
    for token in sorted(tokens, key=lambda token: (token.mark != HELD, -token.width)):
        room = (tokens for tokens, line in zip(rows, lines, strict=True) if _width([*tokens, token]) <= line.width)
        if (found := next(room, None)) is None:
            return None
        found.append(token)
    return rows


def _width(tokens: list[Token]) -> int:
    return sum(token.width + 1 for token in tokens) - 1
