"""Filling the rest of a deck.

The ready decks are the model, and each counts for more the more it is like the cards that have been chosen. From them
come the shares of each type and cost, and which cards are worth how many copies. Cards are then added one at a time:
always the one that best fits the chosen cards and the gaps that are left.
"""

from collections import Counter
from collections.abc import Hashable, Iterable, Mapping
from dataclasses import replace

from tabletop.engine.building.bench import Bench
from tabletop.engine.chance import Chance
from tabletop.engine.decks import Deck, Facet

_THEMES = (Facet.KEYWORD, Facet.TRAIT, Facet.SUBTYPE)
_ANY_MODEL = 0.05
"""The weight of a ready deck that has nothing in common with this one."""
_PROVEN, _THEME, _STRENGTH, _FURTHER_COPY = 1.5, 0.5, 1.5, 0.3
"""Weights, beside the 1 that a card earns for each of its slots that is still empty."""
_WHIM = 2.4
"""The most that chance adds to a copy's worth, so that another try gives another deck."""
_OVERFULL = -2.0
"""The lowest that a gap counts for, however far its share has been passed."""

Slot = tuple[str, Hashable]
"""A type, a cost or a family, with which of the three it is."""


def filled(bench: Bench, chance: Chance) -> Deck:
    """The bench's deck with its leaders and up to its usual size, as far as the rules and the cards on offer allow."""
    deck = _with_leaders(bench, chance)
    lacking, held = bench.size - bench.cards.total(), sum(not bench.listings[key].leader for key in deck.faces())
    if (needed := bench.shape_of(deck).size - lacking - held) <= 0:
        return deck
    filler = _Filler(bench, deck, chance)
    for room in range(needed, 0, -1):
        if not filler.add_one(room):
            break
    return filler.deck


def _families(bench: Bench, cards: Mapping[str, int]) -> dict[str, float]:
    """The share of each, among the cards that have one."""
    counts = Counter(family for key in Counter(cards).elements() if (family := bench.profile(key).family))
    return {family: count / counts.total() for family, count in counts.items()}


def _with_leaders(bench: Bench, chance: Chance) -> Deck:
    deck = bench.deck
    for leader in deck.cards.keys() & bench.leaders:
        brought = Counter(deck.cards) | Counter(bench.listings[leader].brings)
        deck = replace(deck, cards=dict(brought))
    chance.shuffle(leaders := [key for key, card in bench.listings.items() if card.leader])
    for _ in range(bench.shape.leaders - len(bench.leaders)):
        families = _families(bench, deck.cards)
        fits = {
            key: (len(bench.listings[key].brings.keys() & deck.cards), families.get(bench.profile(key).family or "", 0))
            for key in leaders
            if bench.objection(key, deck) is None
        }
        if fits:
            deck = bench.with_copies(deck, max(fits, key=fits.__getitem__), 1)
    return deck


class _Filler:
    def __init__(self, bench: Bench, deck: Deck, chance: Chance) -> None:
        self.bench, self.deck, self.shape, self.chance = bench, deck, bench.shape_of(deck), chance
        offered = [key for key, card in bench.listings.items() if not card.leader]
        self.candidates = [key for key in offered if bench.objection(key, deck) is None]
        self.families = self.shape.families or _families(bench, deck.cards) or self._first_families()
        self.models = [(ready.cards, self._likeness(ready)) for ready in bench.collection.ready.values()]
        self.held = Counter(slot for key in deck.faces() for slot in self._slots(key))
        self.wanted = self._wanted()
        self.slots = {key: self._slots(key) for key in self.candidates}
        self.own_share = len(deck.cards.keys() & bench.own.keys()) / max(len(deck.cards), 1)
        themes = self._themes()
        self.merits = {key: self._merit(key, themes) for key in self.candidates}
        self.next_copy = {key: self._worth_of_next_copy(key) for key in self.candidates}

    def _slots(self, key: str) -> list[Slot]:
        if (profile := self.bench.profile(key)).leader:
            return []
        return [("type", repr(profile.type)), ("cost", self.bench.column(key)), ("family", profile.family)]

    def _first_families(self) -> dict[str, float]:
        """For a deck that has shown none: a pool's own, or that of its leader's ready deck, or else any."""
        bench = self.bench
        if bench.pool is not None:
            return _families(bench, bench.pool.copies)
        on_offer = sorted(_families(bench, dict.fromkeys(self.candidates, 1)))
        led = (ready for ready in bench.collection.ready.values() if self._shares_a_leader(ready))
        usual = [family for ready in led for family in _families(bench, ready.cards) if family in on_offer]
        return {self.chance.pick(usual or on_offer): 1.0} if on_offer else {}

    def _shares_a_leader(self, ready: Deck) -> bool:
        return any(key in ready.cards and self.bench.listings[key].leader for key in self.deck.cards)

    def _likeness(self, ready: Deck) -> float:
        theirs = _families(self.bench, ready.cards)
        shared = sum(min(share, theirs.get(family, 0)) for family, share in self.families.items())
        return _ANY_MODEL + shared + self._shares_a_leader(ready)

    def _wanted(self) -> dict[Slot, float]:
        """How many cards the whole deck should have in each slot. The chosen families share what the models' have."""
        counts: dict[Slot, float] = {}
        for cards, weight in self.models:
            for key, copies in cards.items():
                for slot in self._slots(key):
                    counts[slot] = counts.get(slot, 0) + weight * copies
        total = sum(count for (sort, _), count in counts.items() if sort == "type")
        in_families = sum(counts.pop(slot) for slot in list(counts) if slot[0] == "family" and slot[1] is not None)
        counts |= {("family", family): in_families * share for family, share in self.families.items()}
        return {slot: self.shape.size * count / total for slot, count in counts.items()} if total else {}

    def _themes_of(self, key: str) -> Iterable[str]:
        return (repr(word) for facet in _THEMES for word in self.bench.profile(key).facets.get(facet, ()))

    def _themes(self) -> dict[str, float]:
        """The share of the chosen cards that has each keyword, trait or subtype."""
        counts = Counter(theme for key in self.deck.cards for theme in self._themes_of(key))
        return {theme: count / len(self.deck.cards) for theme, count in counts.items()}

    def _merit(self, key: str, themes: Mapping[str, float]) -> float:
        """Under a budget, a stronger card is paid for with weaker ones, so its strength counts for nothing."""
        strength = self.bench.profile(key).strength if self.shape.budget is None else 0
        return _STRENGTH * strength + _THEME * max((themes.get(theme, 0) for theme in self._themes_of(key)), default=0)

    def _worth_of_next_copy(self, key: str) -> float:
        """By the share of the models that hold so many. Where none does, each copy is worth less than the last.

        No model has a player's own cards. They count as proven as far as the chosen cards are their own too.
        """
        copies, whim = self.deck.cards.get(key, 0), _WHIM * self.chance.below(100) / 100
        holding = sum(weight for cards, weight in self.models if cards.get(key, 0) > copies)
        if not holding:
            return whim + _PROVEN * self.own_share * (key in self.bench.own) - _FURTHER_COPY * copies
        return whim + _PROVEN * min(1.0, holding / max(weight for _, weight in self.models))

    def _gap(self, slot: Slot) -> float:
        """From 1 for an empty slot down to 0, and from -1 downwards for one that is full."""
        wanted = self.wanted.get(slot, 0)
        gap = (wanted - self.held[slot] - 0.5) / max(wanted, 0.5)
        return gap if gap > 0 else max(_OVERFULL, gap - 1)

    def _affordable(self, room: int) -> list[str]:
        """Those that leave enough of the budget for the cheapest cards to fill the deck. Failing any, the cheapest."""
        if self.shape.budget is None or not self.candidates:
            return self.candidates
        costs = {key: self.bench.profile(key).cost or 0 for key in (*self.candidates, *self.deck.cards)}
        left = self.shape.budget - sum(costs[key] * copies for key, copies in self.deck.cards.items())
        cheapest = min(costs[key] for key in self.candidates)
        most = min(left, max(cheapest, left - (room - 1) * cheapest))
        return [key for key in self.candidates if costs[key] <= most]

    def add_one(self, room: int) -> bool:
        """False if no card can be added. `room` is how many the deck still lacks."""
        gaps = {slot: self._gap(slot) for slot in {slot for key in self.candidates for slot in self.slots[key]}}

        def fit(key: str) -> float:
            return self.merits[key] + self.next_copy[key] + sum(gaps[slot] for slot in self.slots[key])

        for key in sorted(self._affordable(room), key=fit, reverse=True):
            if self.bench.objection(key, self.deck) is not None:
                self.candidates.remove(key)
            elif self.bench.collection.suits(self.deck, key, room):
                self.deck = self.bench.with_copies(self.deck, key, self.deck.cards.get(key, 0) + 1)
                self.held.update(self.slots[key])
                self.next_copy[key] = self._worth_of_next_copy(key)
                return True
        return False
