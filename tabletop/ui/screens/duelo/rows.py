"""A row of cards that are each as wide as they need to be."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from textual.geometry import Region

from tabletop.games.duelo.view.views import DuelView
from tabletop.ui.cards import Columns, columns
from tabletop.ui.frame import Frame


class Row(NamedTuple):
    columns: Columns
    widths: list[int]
    right: int
    """Where it ends."""

    def fitted(self, column: int, place: Region) -> Region:
        return place._replace(width=self.widths[column])


def spread(
    frame: Frame[DuelView], zone: str, area: Region, needs: Sequence[int], widest: int, focus: int | None
) -> Row:
    """Crowded cards close up, then grow thinner down to their `needs`, then share borders, and at last scroll."""
    thinner = [(width, 0) for width in range(widest, min(needs, default=0) - 1, -1)]
    for width, gap in ((widest, 1), *thinner, (0, -1)):
        widths = [max(need, width) for need in needs]
        *xs, end = accumulate((width + gap for width in widths), initial=area.x)
        if end - gap <= area.right:
            return Row(Columns(area, 0, xs), widths, end - gap)
    width = max(needs)
    return Row(columns(frame, zone, area, width, len(needs), focus, width - 1), [width] * len(needs), area.right)
