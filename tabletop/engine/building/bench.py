"""A deck while it is being built: what it may take, what it is made of, and the way back."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache
from typing import Any, NamedTuple

from tabletop.engine.chance import Chance
from tabletop.engine.decision import Refusal
from tabletop.engine.decks import AnyCollection, Deck, Listing, Profile, Shape
from tabletop.engine.options import Options
from tabletop.engine.text import Text, text

MOST_COPIES = 99
"""Of a card that the rules do not limit."""
DEAREST = 6
"""The curve's last column holds this cost and all above it."""


class Pool(NamedTuple):
    """All that a player of a limited format may build from."""

    copies: Mapping[str, int]
    size: int
    """The deck holds exactly so many."""


@cache
def _built_in_profile(collection: AnyCollection, key: str) -> Profile:
    return collection.profile(key, {})


def cited(refusal: Refusal) -> Text:
    return text("app.table.why-not", reason=refusal.reason, rule=refusal.rule)


class Bench:
    def __init__(
        self,
        collection: AnyCollection,
        listings: Mapping[str, Listing],
        own: Mapping[str, Any],
        options: Options,
        deck: Deck,
        pool: Pool | None = None,
    ) -> None:
        """`listings` are the cards on offer, among which are all those of `deck`."""
        self.collection, self.listings, self.own, self.options, self.pool = collection, listings, own, options, pool
        self.deck = deck
        self._earlier: list[Deck] = []
        self._later: list[Deck] = []
        self._own_profiles = {key: collection.profile(key, own) for key in own}

    # What the deck is like

    def profile(self, key: str) -> Profile:
        return self._own_profiles.get(key) or _built_in_profile(self.collection, key)

    def column(self, key: str) -> int | None:
        """A card's place on the curve."""
        return None if (cost := self.profile(key).cost) is None else min(cost, DEAREST)

    @property
    def shape(self) -> Shape:
        return self.shape_of(self.deck)

    def shape_of(self, deck: Deck) -> Shape:
        shape = self.collection.shape(deck, self.options)
        return shape if self.pool is None else shape._replace(size=self.pool.size)

    @property
    def leaders(self) -> list[str]:
        """With any that we lack."""
        catalogue = self.collection.catalogue
        lacking = [key for key in self.deck.lacking if catalogue is not None and catalogue.cards[key].leader]
        return [*(key for key in self.deck.cards if self.listings[key].leader), *lacking]

    @property
    def cards(self) -> Counter[str]:
        """Those that are shuffled and drawn."""
        return Counter({key: copies for key, copies in self.deck.cards.items() if not self.listings[key].leader})

    @property
    def size(self) -> int:
        """With the cards that we lack."""
        leaders = self.leaders
        return sum(copies for key, copies in {**self.deck.cards, **self.deck.lacking}.items() if key not in leaders)

    def copies(self, key: str) -> int:
        return self.deck.cards.get(key) or self.deck.lacking.get(key, 0)

    def families(self, deck: Deck) -> set[str]:
        return {family for key in deck.cards if (family := self.profile(key).family) is not None}

    def curve(self) -> Counter[int]:
        return Counter(column for key in self.cards.elements() if (column := self.column(key)) is not None)

    def types(self) -> list[tuple[Text, int]]:
        """How many cards it has of each, the commonest first."""
        types = {repr(type := self.profile(key).type): type for key in self.cards}
        counts = Counter(repr(self.profile(key).type) for key in self.cards.elements())
        return [(types[name], count) for name, count in counts.most_common()]

    def shuffled(self, chance: Chance) -> list[str]:
        chance.shuffle(faces := sorted(self.cards.elements()))
        return faces

    # Changing it

    def objection(self, key: str, deck: Deck | None = None) -> Text | None:
        """Why the deck, or another, cannot take one more."""
        deck = deck or self._making_way_for(key)
        copies, name = deck.cards.get(key, 0), self.listings[key].name
        if self.pool is not None and copies >= (owned := self.pool.copies.get(key, 0)):
            return text("builder.refused.pool", card=name, n=owned)
        if (refusal := self.collection.objection(deck, key, self.own, self.options)) is not None:
            return cited(refusal)
        return text("builder.refused.most", n=MOST_COPIES) if copies >= MOST_COPIES else None

    def set_copies(self, key: str, wanted: int, *, amending: bool = False) -> Text | None:
        """Go as far towards that many as the rules allow, and return the reason for stopping short.

        If it is `amending` the last change, one undo takes both back.
        """
        deck, reason = self.deck, None
        if wanted > self.copies(key):
            grown = self._making_way_for(key)
            while grown.cards.get(key, 0) < wanted and (reason := self.objection(key, grown)) is None:
                deck = grown = self.with_copies(grown, key, grown.cards.get(key, 0) + 1)
        elif wanted < self.copies(key):
            leaders = (self.listings[held] for held in deck.cards)
            if (leader := next((one for one in leaders if one.brings.get(key, 0) > wanted), None)) is not None:
                reason = text("builder.refused.brought", card=self.listings[key].name, leader=leader.name)
                wanted = min(leader.brings[key], self.copies(key))
            deck = self.with_copies(deck, key, wanted)
        if amending and self._earlier:
            self.deck = self._earlier.pop()
        self.revise(deck)
        return reason

    def with_copies(self, deck: Deck, key: str, copies: int) -> Deck:
        """The cards that a leader brings come and go with it."""
        brought = {other: count * bool(copies) for other, count in self.listings[key].brings.items()}
        return replace(deck, cards={held: n for held, n in {**deck.cards, key: copies, **brought}.items() if n})

    def _making_way_for(self, key: str) -> Deck:
        """Where a deck has one leader, another takes its place."""
        if self.listings[key].leader and key not in self.deck.cards and self.shape.leaders == 1:
            for leader in self.deck.cards.keys() & self.leaders:
                return self.with_copies(self.deck, leader, 0)
        return self.deck

    def revise(self, deck: Deck) -> None:
        if deck != self.deck:
            self._earlier.append(self.deck)
            self.deck, self._later = deck, []

    @property
    def can_redo(self) -> bool:
        return bool(self._later)

    def undo(self) -> bool:
        return self._step(self._earlier, self._later)

    def redo(self) -> bool:
        return self._step(self._later, self._earlier)

    def _step(self, source: list[Deck], other: list[Deck]) -> bool:
        if not source:
            return False
        other.append(self.deck)
        self.deck = source.pop()
        return True

    def pool_problems(self) -> Sequence[Text]:
        """What is wrong with a deck that is built from a pool."""
        assert self.pool is not None
        if self.size != self.pool.size:
            return [text("builder.pool.size", n=self.size, size=self.pool.size)]
        return [cited(problem) for problem in self.collection.check(self.deck, self.own, self.options).problems]
