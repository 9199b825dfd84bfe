"""Two ways of judging a match: greedy's, and the keener one that guides a search. Values are in points."""

from typing import NamedTuple

from tabletop.games.supremacy.board.numbers import ARMY_SIZE
from tabletop.games.supremacy.board.pitch import LENGTH

GLORY_WORTH = 6.2


class Style(NamedTuple):
    worths: tuple[float, ...]
    """Of having the ball, by the columns from the army's own in-goal."""
    feared: int
    """The most defenders that it expects in a ruck, besides the tackler."""
    relay: float
    """For each column that the next runner will be able to gain."""
    line_back: int
    """Columns between the ball and its line of defence."""
    ruck_swing: float | None
    """What a ruck is worth beside the other posts. With None, it sends the same numbers whatever the odds."""


PLAIN = Style(
    worths=tuple(-1 + 0.3 * deep for deep in range(LENGTH + 1)), feared=ARMY_SIZE, relay=0, line_back=1, ruck_swing=None
)
KEEN = Style(
    worths=(-1.2, -0.9, -0.5, -0.2, 0.2, 0.5, 0.9, 1.2, 1.6, 2.0, 2.4, 2.9, 3.5, 3.9, 4.2, 4.4, 4.4),
    feared=2,
    relay=0.15,
    line_back=2,
    ruck_swing=40,
)
