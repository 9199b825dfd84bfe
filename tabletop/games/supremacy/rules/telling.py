"""The causes and the changes that events carry. The recap, the trails and the ending's figures are read from them."""

from enum import StrEnum, auto
from functools import cache

from tabletop.engine.asking import timed_pause
from tabletop.engine.events import Cause, Figure, FigureChange, Movement, StatusChange, Subject, TableChange, Way
from tabletop.engine.text import Text, player, text
from tabletop.games.supremacy.board.army import NAMES, SUBJECTS, Soldier, army_of
from tabletop.games.supremacy.board.pitch import Hex, id_of
from tabletop.games.supremacy.board.places import BALL, SCORES
from tabletop.games.supremacy.rules.questions import button
from tabletop.games.supremacy.state import Match

_BALL_NAME = text("supremacy.status.ball")


class Deed(StrEnum):
    """The kind of a cause that is no card. A contest and a kick at goal go by the name of their roll."""

    DRAW = auto()
    ACTIVATION = auto()
    RUN = auto()
    CARRY = auto()
    """An event of a run or a carry is about the soldier, and then each hex that it left."""
    PASS = auto()
    KICK = auto()
    TAKE = auto()
    TACKLE = auto()
    GLORY = auto()
    LINE_UP = auto()
    """Both armies go into formation."""
    WHISTLE = auto()


@cache
def by_soldier(soldier: Soldier, deed: Deed) -> Cause:
    return Cause(NAMES[soldier], army_of(soldier), SUBJECTS[soldier], kind=deed)


@cache
def by_army(army: int, deed: Deed) -> Cause:
    return Cause(player(army), army, kind=deed)


@cache
def by_feat(army: int, feat: str) -> Cause:
    """A score, or a contest that the army has won."""
    return Cause(text(f"supremacy.feat.{feat}"), army, kind=feat)


WHISTLE = Cause(text("supremacy.status.clock"), kind=Deed.WHISTLE)


def _ball_is(status: str) -> StatusChange:
    return StatusChange(text(f"supremacy.status.{status}"), BALL, _BALL_NAME)


HELD, KICKED, LOOSE, WON, DEAD = map(_ball_is, ("held", "kicked", "loose", "won", "dead"))


def ball_goes(start: Hex, to: Hex | str) -> Movement:
    return Movement(Way.MOVES, BALL, _BALL_NAME, None, id_of(start), to if isinstance(to, str) else id_of(to))


def soldier_goes(soldier: Soldier, start: Hex, to: Hex) -> Movement:
    return Movement(Way.MOVES, SUBJECTS[soldier], NAMES[soldier], army_of(soldier), id_of(start), id_of(to))


@cache
def falls(soldier: Soldier, *, down: bool = True) -> StatusChange:
    return StatusChange(text("supremacy.status.fallen"), SUBJECTS[soldier], NAMES[soldier], down)


def score(state: Match, army: int, points: int) -> FigureChange:
    state.sides[army].points += points
    return FigureChange(Figure.SCORE, SCORES[army], player(army), points, army)


async def proclaim(state: Match, news: Text, rule: str, *about: Subject, changes: tuple[TableChange, ...]) -> None:
    """Tell everyone, and give them a moment to look before the pitch changes."""
    state.tell(news, *about, changes=changes)
    await pause_on(state, news, rule)


async def pause_on(state: Match, news: Text, rule: str) -> None:
    await timed_pause(state.active, news, button("go-on"), rule)
