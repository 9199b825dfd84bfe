"""The app's screens. Each game's is `SCREEN` in the package of its name, loaded when the game is chosen."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING

from textual.screen import Screen

if TYPE_CHECKING:
    from tabletop.table.sitting import Sitting


def screen_of(sitting: Sitting) -> Screen[None]:
    screen: Screen[None] = import_module(f"{__name__}.{sitting.rules.name}").SCREEN(sitting)
    return screen
