"""SU-15, SU-16: three dice, the gods, and the exact odds of a roll."""

from collections import Counter
from dataclasses import dataclass
from enum import IntEnum
from functools import cache
from itertools import product
from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from tabletop.engine.state import Frozen
from tabletop.games.supremacy.board.army import Soldier
from tabletop.games.supremacy.board.numbers import OURS

ROLLS = 216
_SUMS = Counter(map(sum, product(range(1, 7), repeat=3)))

Die = Annotated[int, Field(ge=1, le=6)]
Feat = Literal["pass", "kick", "take", "catch", "sidestep", "drop", "penalty", "reward"]
"""What one soldier rolls for."""
AT_GOAL = ("drop", "penalty", "reward")
Contest = Literal["ruck", "scrum", "oppo"]
CONTESTS: dict[str, Contest] = {"ruck": "ruck", "scrum": "scrum", "oppo": "oppo"}
"""By the stage, or the kind of decision, that has the same name."""


class Omen(IntEnum):
    DISGRACE = -1
    NONE = 0
    FAVOUR = 1


def omen_of(natural: int) -> Omen:
    if natural >= OURS.gods.favour_from:
        return Omen.FAVOUR
    return Omen.DISGRACE if natural <= OURS.gods.disgrace_to else Omen.NONE


def succeeds(natural: int, needed: int) -> bool:
    omen = omen_of(natural)
    return natural >= needed if omen is Omen.NONE else omen is Omen.FAVOUR


@cache
def _ways(needed: int) -> int:
    return sum(ways for natural, ways in _SUMS.items() if succeeds(natural, needed))


@dataclass(frozen=True, slots=True)
class Trial:
    """A roll that a soldier is about to make."""

    feat: Feat
    soldier: Soldier
    bonus: int
    target: int
    retry: bool = False
    """Magister will roll again if it fails."""

    @property
    def ways(self) -> int:
        """How many of the 216 rolls succeed."""
        return _ways(self.target - self.bonus)

    @property
    def odds(self) -> float:
        return 1 - (1 - self.ways / ROLLS) ** (1 + self.retry)


def wins_contest(natural: int, against: int, edge: int) -> bool | None:
    """Whether the side that wins ties, and adds `edge` more than the other, wins. None if both must roll again."""
    ours, theirs = omen_of(natural), omen_of(against)
    if ours is not theirs:
        return ours > theirs
    return natural + edge >= against if ours is Omen.NONE else None


def is_stuck(natural: int, against: int, edge: int) -> bool:
    """SU-25: whether the totals are too close to settle a ruck, and the gods have kept out of it."""
    is_close = abs(natural + edge - against) <= OURS.set_pieces.stuck_within
    return is_close and omen_of(natural) is omen_of(against) is Omen.NONE


def is_penalised(natural: int, short_by: int, margin: int | None) -> bool:
    """SU-29: whether the loser of a contest, whose total was `short_by` less than the winner's, concedes a penalty."""
    return omen_of(natural) is Omen.DISGRACE or (margin is not None and short_by >= margin)


class ContestOdds(NamedTuple):
    """For the side that wins ties. A penalty counts as a win, or a loss, as well."""

    wins: float
    loses: float
    stuck: float
    penalty_for: float
    penalty_against: float


@cache
def odds_of_contest(edge: int, own_margin: int | None, other_margin: int | None, *, can_stick: bool) -> ContestOdds:
    """Each side concedes a penalty if it loses by its margin."""
    ends = Counter[str]()
    for (natural, ways), (against, their_ways) in product(_SUMS.items(), repeat=2):
        won, lead, pairs = wins_contest(natural, against, edge), natural + edge - against, ways * their_ways
        if can_stick and is_stuck(natural, against, edge):
            ends["stuck"] += pairs
        elif won:
            ends.update(wins=pairs, penalty_for=pairs * is_penalised(against, lead, other_margin))
        elif won is not None:
            ends.update(loses=pairs, penalty_against=pairs * is_penalised(natural, -lead, own_margin))
    total = ends["wins"] + ends["loses"] + ends["stuck"]
    return ContestOdds(*(ends[end] / total for end in ContestOdds._fields))


def contest_odds(edge: int) -> float:
    """Of having the better of the dice."""
    return odds_of_contest(edge, None, None, can_stick=False).wins


def percent(odds: float) -> int:
    """Rounded, but never to a certainty: the gods can always step in."""
    return min(max(int(100 * odds + 0.5), 1), 99)


class Roll(Frozen):
    """Dice that lie on the table."""

    purpose: Feat | Contest
    army: int = Field(ge=0, le=1)
    dice: tuple[Die, Die, Die]
    bonus: int = Field(ge=-99, le=99)
    trial: Trial | None = None
    """None in a contest."""
    success: bool

    @property
    def total(self) -> int:
        return sum(self.dice) + self.bonus

    @property
    def omen(self) -> Omen:
        return omen_of(sum(self.dice))
