"""What each card does, a file a set. A hero's file has its obligation and its nemesis too."""

from importlib import import_module
from pkgutil import iter_modules


def declare() -> None:
    """Each file fills in the tables of `rules/abilities.py` as it is imported."""
    for module in iter_modules(__path__):
        import_module(f"{__name__}.{module.name}")
