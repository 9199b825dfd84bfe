"""A campaign is a chain of ordinary games. Each keeps the log in its state, and hands it to the next in a `Kit`.

What is settled between two games is asked at the start of the later one, as its first decisions.
"""

from collections.abc import Callable, Set
from dataclasses import dataclass, replace
from typing import NamedTuple

from tabletop.engine.decks import Deck, Kit, Verdict
from tabletop.engine.text import Text

CAMPAIGN, NO_CAMPAIGN = "campaign", "none"
"""The option that names one, in a game that has any, and its default."""


class Onward(NamedTuple):
    """The game that follows a finished one, with the same seats and options."""

    label: Text
    question: Text
    kit: Kit


@dataclass(frozen=True)
class Rebuilding:
    """A deck that the deciding player is changing, by choices that each add or drop one card."""

    deck: Deck
    """As it stands, with its leader."""
    changeable: Set[str]
    judge: Callable[[Deck], Verdict]
    steps_to: Callable[[Deck], list[str]]
    """The ids of the options that turn it into another."""

    def modelled_on(self, other: Deck) -> Deck | None:
        """With the cards of `other`, as far as they can be changed. None if that is another leader's deck."""
        fixed = {key: copies for key, copies in self.deck.cards.items() if key not in self.changeable}
        chosen = {key: copies for key, copies in other.cards.items() if key in self.changeable and copies}
        return replace(other, cards=fixed | chosen) if fixed.keys() <= other.cards.keys() else None
