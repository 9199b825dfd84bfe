"""Which aspects a deck draws on, and how many its hero allows (MC-1, MC-130)."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from tabletop.engine.decks import Deck
from tabletop.engine.text import Text, text
from tabletop.games.champions.cards.printings import printings
from tabletop.games.champions.printed import KINDS, PRINTED, Kind, Printed
from tabletop.games.champions.printed.packs import ASPECTS

_ADAM_WARLOCK = "21031a"
"""We lack him, and he takes cards of every aspect by a rule of his own."""
_MAIN_SHARE = 0.7
"""Of a filled deck's aspect cards, where the hero may take some from other aspects."""


def _names(aspects: Sequence[str]) -> list[Text]:
    return [text(f"champions.set.{name}") for name in aspects]


@dataclass(frozen=True)
class Mix:
    """A deck's aspect cards. The hero's own are not among them, whatever their colour."""

    hero: Printed | None
    held: Counter[str]
    """Copies by aspect."""
    loose: Counter[str]
    """Those of them that the hero may take from any aspect."""
    unknown: int = 0
    """The cards that we lack, and whose aspect we do not know."""
    is_unruled: bool = False

    @classmethod
    def of(cls, deck: Deck) -> "Mix":
        hero = next((PRINTED[key] for key, n in deck.cards.items() if n and KINDS[key] is Kind.HERO), None)
        ours = [(PRINTED[key], n) for key, n in deck.cards.items()]
        cards = [(card.set, card.kind, card.traits, n) for card, n in ours]
        lacking = [(printings()[key], n) for key, n in deck.lacking.items()]
        held, loose = Counter[str](), Counter[str]()
        for name, kind, traits, n in (*cards, *((card.set, card.type, card.traits, n) for card, n in lacking)):
            if n and name in ASPECTS:
                held[name] += n
                loose[name] += n * _is_loose(hero, kind, frozenset(traits))
        unknown = sum(n for card, n in lacking if not card.set and not card.is_hero)
        return cls(hero, held, loose, unknown, _ADAM_WARLOCK in deck.lacking)

    def plus(self, card: Printed) -> "Mix":
        if card.set not in ASPECTS:
            return self
        one = Counter([card.set])
        is_loose = _is_loose(self.hero, card.kind, frozenset(card.traits))
        return replace(self, held=self.held + one, loose=self.loose + one if is_loose else self.loose)

    @cached_property
    def aspects(self) -> list[str]:
        return [name for name in ASPECTS if self.held[name]]

    @property
    def allowed(self) -> int:
        """How many aspects the deck is built on."""
        return 1 if self.hero is None else self.hero.aspects

    @property
    def most_borrowed(self) -> int:
        return 0 if self.hero is None or self.hero.borrows is None else self.hero.borrows.most

    @cached_property
    def main(self) -> str | None:
        """The aspect that leaves the least to be borrowed."""
        return max(self.aspects, key=lambda name: (self.held[name] - self.loose[name], self.held[name]), default=None)

    @property
    def chosen(self) -> list[str]:
        """The aspects that it is built on, as its cards show."""
        return [self.main] if self.most_borrowed and self.main is not None else self.aspects

    @property
    def borrowed(self) -> int:
        return sum(n for name, n in self.held.items() if name != self.main)

    @property
    def gap(self) -> int:
        """How many cards it would take to make its aspects equal."""
        counts = sorted(self.held.values(), reverse=True)[: self.allowed]
        return self.allowed * counts[0] - sum(counts) if counts else 0

    @property
    def excess(self) -> Text | None:
        """What is wrong that no further card could mend."""
        if self.is_unruled or len(self.aspects) <= self.allowed:
            return None
        if self.hero is None or not self.is_unusual:
            return text("champions.deck.aspects", aspects=_names(self.aspects))
        if self.hero.borrows is None:
            return text("champions.deck.more-aspects", hero=self.hero.title, n=self.allowed)
        if self.borrowed <= self.most_borrowed and all(
            self.held[name] == self.loose[name] for name in self.aspects if name != self.main
        ):
            return None
        traits = [text(f"champions.trait.{trait}") for trait in self.hero.borrows.traits]
        return text(
            "champions.deck.borrowed",
            hero=self.hero.title,
            aspect=text(f"champions.set.{self.main}"),
            n=self.most_borrowed,
            traits=traits,
        )

    @property
    def is_unusual(self) -> bool:
        """The hero has a rule of their own."""
        return self.allowed > 1 or self.most_borrowed > 0

    @property
    def rule(self) -> str:
        return "MC-130" if self.is_unusual else "MC-1"

    def problems(self) -> Iterator[Text]:
        if self.excess is not None:
            yield self.excess
        elif self.hero is not None and self.gap > self.unknown:
            yield text("champions.deck.uneven", hero=self.hero.title, n=self.allowed, held=self._counts())

    def objection(self, card: Printed) -> Text | None:
        """Why the deck cannot take that card. It may be uneven for a time."""
        if (excess := self.plus(card).excess) is None or card.set not in ASPECTS:
            return None
        if self.excess is not None and card.set in self.aspects:
            return None
        return excess if self.is_unusual else text("builder.refused.aspect", aspect=_names(self.aspects)[0])

    def _counts(self) -> list[Text]:
        return [
            text("champions.deck.of-aspect", aspect=name, n=self.held[key])
            for key, name in zip(self.aspects, _names(self.aspects), strict=True)
        ]

    def standing(self) -> list[Text]:
        if self.allowed > 1:
            return self._counts()
        if self.most_borrowed and self.main is not None:
            return [*_names([self.main]), text("champions.deck.others", n=self.borrowed, most=self.most_borrowed)]
        return _names(self.aspects)

    def shares(self, starter: "Mix") -> dict[str, float]:
        """What filling the deck aims at, where the hero has a rule of their own. The starter deck settles the rest."""
        if self.allowed > 1:
            chosen = list(dict.fromkeys([*self.aspects, *starter.aspects, *ASPECTS]))[: self.allowed]
            return dict.fromkeys(chosen, 1 / self.allowed)
        if self.most_borrowed:
            main, other = self.main or starter.main or ASPECTS[0], (1 - _MAIN_SHARE) / (len(ASPECTS) - 1)
            return {name: _MAIN_SHARE if name == main else other for name in ASPECTS}
        return {}

    def suits(self, card: Printed, room: int, starter: "Mix") -> bool:
        """Whether filling may add it, and still end on those shares with `room` cards, this one among them."""
        after, shares = self.plus(card), self.shares(starter)
        if self.allowed > 1:
            is_chosen = card.set in shares or card.set not in ASPECTS
            return is_chosen and (after.gap < room or after.gap < self.gap)
        return not shares or after.main in (None, max(shares, key=shares.__getitem__))


def _is_loose(hero: Printed | None, kind: str, traits: frozenset[str]) -> bool:
    borrows = None if hero is None else hero.borrows
    return borrows is not None and kind == Kind.EVENT and not traits.isdisjoint(borrows.traits)
