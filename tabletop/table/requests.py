"""Something that one player wants, and that others must agree to. They may be at other terminals."""

from collections.abc import Callable
from dataclasses import dataclass

from tabletop.engine.text import Text


@dataclass(eq=False)
class Request:
    title: Text
    question: Text
    yes: Text
    waiting: set[int]
    """The seats that have not yet agreed."""
    carry: Callable[[], object]
    """Called when everyone has agreed."""
    position: int
    """The request lapses if the game moves on from this position."""
