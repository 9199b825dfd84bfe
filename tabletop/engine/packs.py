"""Packs of random cards, in a game whose decks can be drafted or opened."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from tabletop.engine.chance import Chance
from tabletop.engine.decks import Kit
from tabletop.engine.options import Options

S = TypeVar("S")

YOUR_DECK = "your-deck"
"""The kind of the decision at which a player is shown the deck that their packs have made."""


@dataclass(frozen=True)
class Packs(Generic[S]):
    used_by: Callable[[Options], bool]
    """Whether the decks come out of packs. With such options, a kit that has decks brings those of an earlier game."""
    open: Callable[[Chance, Mapping[str, Any]], list[str]]
    """The keys of one pack's cards, among which the player's own may be."""
    made: Callable[[S], Kit]
    """The decks as far as they are made, with the players' own cards in them. One that is unfinished has no cards."""
    league: Options
    """The options that a league's games are played with."""
    league_packs: int
    """How many a player opens for a league's first round."""
    league_deck: int
    """The size of a league's decks."""
