"""Tabletop games in a terminal. The names in `__all__` are the whole public Python surface."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tabletop.api import BadSave, Game, IllegalChoice, game_names, load, new_game

__all__ = ["BadSave", "Game", "IllegalChoice", "game_names", "load", "new_game"]


def __getattr__(name: str) -> object:
    # Loaded on first use, so that the menu and `--help` do not wait for the engine.
    if name in __all__:
        return getattr(import_module("tabletop.api"), name)
    raise AttributeError(f"module 'tabletop' has no attribute {name!r}")


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
