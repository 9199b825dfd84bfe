"""Stored data has a version, and a chain of small steps brings any earlier version up to today's."""

from collections.abc import Callable
from copy import deepcopy
from typing import Any

Data = dict[str, Any]
"""As JSON or TOML gives it."""


class Migrations:
    """The first step takes version 1 to version 2, and so on. A step changes the data in place.

    A step spells out every name and figure that it needs, because today's constants and models will change.
    """

    def __init__(self, *steps: Callable[[Data], None]) -> None:
        self.steps = steps

    @property
    def version(self) -> int:
        """The one that is written today."""
        return len(self.steps) + 1

    def upgrade(self, data: Data, version: int) -> Data:
        """Raises ValueError if `data` is not what that version held."""
        try:
            for step in self.steps[version - 1 :]:
                step(data)
        except (AttributeError, LookupError, TypeError) as error:
            raise ValueError(f"this is not data of version {version}") from error
        return data


def fill(part: Data | None, /, **defaults: object) -> None:
    """Give `part`, if there is one, each of these fields that it lacks."""
    if part is not None:
        part.update({name: deepcopy(value) for name, value in defaults.items() if name not in part})


def fill_release_1_text(text: Data | None) -> None:
    fill(text, values={})
    for value in () if text is None else text["values"].values():
        for item in value if isinstance(value, list) else [value]:
            if isinstance(item, dict):
                fill_release_1_text(item)


def fill_release_1_state(state: Data) -> None:
    """Release 1 left out every value that was its field's default. These are the fields that all games have."""
    fill(state, turn=0, active=0, outcome=None, cards=[], figures_changed=False)
    for card in state["cards"]:
        fill(card, seen=0)
    if state["outcome"] is not None:
        fill(state["outcome"], draw=False)
        fill_release_1_text(state["outcome"]["reason"])
