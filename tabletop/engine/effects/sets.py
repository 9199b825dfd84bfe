"""A game's built-in cards."""

from collections.abc import Mapping
from typing import TypeVar

from tabletop.engine.assets import asset, read_asset
from tabletop.engine.decks import PrintedCard

P = TypeVar("P", bound=PrintedCard)


def built_in(game: str, model: type[P]) -> Mapping[str, P]:
    """The cards of every file in `assets/<game>/cards`, by key, in the order of the files' names."""
    cards: dict[str, P] = {}
    for file in sorted(asset(game, "cards").glob("*.toml")):
        for key, table in read_asset(game, "cards", file.name).items():
            if key in cards:
                raise ValueError(f"{file.name} repeats the card {key}")
            cards[key] = model.model_validate(table)
    return cards
