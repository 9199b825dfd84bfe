"""What the record book keeps of a game that a team plays against the game itself."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from tabletop.engine.text import Text


class Challenge(NamedTuple):
    scenario: str
    """Empty where a campaign was given up between two games, so that none was faced."""
    mode: str
    heroic: int
    difficulty: int
    """The easiest mode's is 0, and each harder mode or heroic level adds one."""
    heroes: Sequence[str]
    """By seat, their cards' keys."""
    campaign: str = ""
    """The campaign that has been won or lost with this game."""


class Challenges(NamedTuple):
    """All that can be played, by key, with their names. The modes have the easiest first."""

    heroes: Mapping[str, Text]
    scenarios: Mapping[str, Text]
    modes: Mapping[str, Text]
    campaigns: Mapping[str, Text] = {}
