"""Cards laid out to be read whole: a pack, or a graveyard."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from textual.geometry import Region

from tabletop.games.awardnt.view.views import CardView, MatchView
from tabletop.ui.frame import Frame
from tabletop.ui.screens.awardnt.faces import words_of
from tabletop.ui.screens.awardnt.scrolling import draw_marker, first_in_view

_NARROWEST, _FEWEST_ACROSS, _MOST_ACROSS = 20, 2, 5
_BORDERS = 2

DrawCard = Callable[[int, Region, bool], None]
"""Draws the card with this index in this place, and is told whether it has a foot."""


class Grid(NamedTuple):
    across: int
    heights: list[int]
    """Of each row of cards."""
    feet: bool
    """Without them, each row lies over the foot of the one above."""


def _grid(frame: Frame[MatchView], cards: Sequence[CardView], area: Region) -> Grid:
    """The handsomest grid that shows every card whole or, if none does, the one with least to scroll."""
    choices = range(max(_FEWEST_ACROSS, min(_MOST_ACROSS, area.width // _NARROWEST)), _FEWEST_ACROSS - 1, -1)
    tight = []
    for across in choices:
        words = [words_of(frame, card, area.width // across) for card in cards]
        rows = [words[start : start + across] for start in range(0, len(cards), across)]
        each = min(area.height // len(rows), _BORDERS + max(it.with_everything for it in words))
        if each >= _BORDERS + max(it.whole for it in words):
            return Grid(across, [each] * len(rows), feet=True)
        tight.append(Grid(across, [1 + max(it.whole for it in row) for row in rows], feet=False))
    across, heights, _ = best = min(tight, key=lambda grid: sum(grid.heights))
    return Grid(across, [1 + it for it in heights], feet=True) if sum(heights) + len(heights) <= area.height else best


def draw_spread(frame: Frame[MatchView], area: Region, zone: str, cards: Sequence[CardView], draw: DrawCard) -> int:
    """What does not fit scrolls with the cursor, and is counted in the rows just above and below `area`.

    Returns the first row that is left free.
    """
    across, heights, feet = _grid(frame, cards, area)
    ids, width = [card.id for card in cards], area.width // across
    rows = [ids[start : start + across] for start in range(0, len(ids), across)]
    first = last = first_in_view(frame, zone, rows, heights, area.height)
    y = area.y
    while last < len(rows) and (last == first or y + heights[last] <= area.bottom):
        height = min(heights[last], area.height)
        for column in range(len(rows[last])):
            draw(last * across + column, Region(area.x + column * width, y, width, height), feet)
        y, last = y + height, last + 1

    column = ids.index(frame.cursor) % across if frame.cursor in ids else 0
    above, below = first * across, len(ids[last * across :])
    for label, n, at, row in (("above", above, area.y - 1, first - 1), ("below", below, area.bottom, last)):
        if n:
            words, nearest = frame.say(f"awardnt.board.{label}", n=n), rows[row][min(column, len(rows[row]) - 1)]
            draw_marker(frame, Region(area.right - len(words), at, len(words), 1), words, nearest)
    return area.bottom if above or below else y
