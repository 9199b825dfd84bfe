"""Moving the cursor over whatever is drawn."""

from collections.abc import Mapping

from textual.geometry import Region

from tabletop.engine.events import Subject

DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


def step(spots: Mapping[Subject, Region], start: Subject, direction: str) -> Subject:
    """The nearest spot that way. Sideways it keeps to its row; at an edge it comes round from the other side."""
    dx, dy = DIRECTIONS[direction]
    here = spots[start]
    ahead: list[tuple[tuple[int, float], Subject]] = []
    behind = ahead.copy()
    for subject, there in spots.items():
        if subject == start or (there.y == here.y) != bool(dx):
            continue
        along = (there.x - here.x) * dx + (there.y - here.y) * dy
        across = abs(there.center[0] - here.center[0])
        (ahead if along > 0 else behind).append(((along, across), subject))
    candidates = ahead or behind
    return min(candidates, key=lambda candidate: candidate[0])[1] if candidates else start
