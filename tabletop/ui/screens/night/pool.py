"""A league player's turn at the keyboard: what is new in their pool, and their deck."""

from collections.abc import Sequence

from tabletop.table.series.organiser import Organiser
from tabletop.ui.context import Callback, Host


def visit_pools(host: Host, organiser: Organiser, entrants: Sequence[int], then: Callback) -> None:
    then()
