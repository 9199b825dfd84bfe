"""The app's screens. Each game's is `SCREEN` in the package of its name, loaded when the game is chosen."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING

from textual.screen import Screen

if TYPE_CHECKING:
    from tabletop.table.series.organiser import Place


def screen_of(place: Place) -> Screen[None]:
    from tabletop.table.sitting import Sitting

    package = place.rules.name if isinstance(place, Sitting) else "night.scoreboard"
    screen: Screen[None] = import_module(f"{__name__}.{package}").SCREEN(place)
    return screen
