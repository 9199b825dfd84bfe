"""From what a file calls a card to its key."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from functools import cache, lru_cache

from rapidfuzz import fuzz, process

from tabletop.engine.decks import AnyCollection, Catalogue, Listing, Published
from tabletop.engine.text import folded, squeezed
from tabletop.engine.translator import LANGUAGES, Translator

Keys = tuple[str, ...]
"""The cards that some words may mean: ours before those that we lack, and otherwise as they are listed."""


class Lookup:
    def __init__(
        self, listings: Mapping[str, Listing], own: Collection[str] = (), catalogue: Catalogue | None = None
    ) -> None:
        """A name that one of the player's `own` cards has means no other. With a `catalogue`, it knows reprints, packs
        and the cards that we lack."""
        self.listings = {key: card for key, card in listings.items() if card.in_decks}
        self.barred = {key: card for key, card in listings.items() if not card.in_decks}
        self.own, self.catalogue = own, catalogue
        self.published = {} if catalogue is None else catalogue.cards
        lacking = {key: card for key, card in self.published.items() if key not in self.listings}
        self.cards: Mapping[str, Listing | Published] = {**self.listings, **lacking}
        everything: list[Listing | Published] = [*self.listings.values(), *self.published.values()]
        self._codes = {code.lower(): card.key for card in everything for code in (card.key, *card.codes)}
        self._names: dict[str, dict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
        """By squeezed name, and then by key: how it is spelt."""
        self._packs: dict[str, set[str]] = defaultdict(set)
        self._groups: dict[str, set[str]] = defaultdict(set)
        for say in map(Translator, LANGUAGES):
            for card in everything:
                self._names[squeezed(name := say(card.name))][card.key].add(_spelling(name))
                for group in (card.kind, *card.tags) if isinstance(card, Listing) else (card.kind,):
                    self._groups[squeezed(say(group))].add(card.key)
                for pack in card.packs if isinstance(card, Published) else ():
                    self._packs[squeezed(say(pack))].add(card.key)
        self._names.pop("", None)

    def keys(self, name: str) -> Keys:
        """The cards that go by `name`, or the one whose key or code it is. Punctuation only breaks a tie."""
        if (named := self._names.get(squeezed(name))) is None:
            return self.by_code(name)
        keys = [key for key in named if key in self.own] or sorted(named, key=lambda key: key not in self.listings)
        return tuple([key for key in keys if keys[1:] and _spelling(name) in named[key]] or keys)

    def namesakes(self, name: str) -> Keys:
        """Every card of that name, whoever's it is."""
        return tuple(self._names.get(squeezed(name), ()))

    def by_code(self, code: str) -> Keys:
        key = code.strip() if code.strip() in self.cards else self._codes.get(code.strip().lower())
        return () if key is None else (key,)

    def is_leader(self, key: str) -> bool:
        return self.cards[key].leader

    def is_group(self, word: str) -> bool:
        """Whether it is a type of card, or something else that cards are listed by."""
        return squeezed(word) in self._groups

    def is_pack(self, word: str) -> bool:
        return squeezed(word) in self._packs

    def within(self, word: str, keys: Keys) -> Keys:
        """Those of `keys` that are in the pack, or else the group, of that name."""
        members = self._packs.get(squeezed(word)) or self._groups.get(squeezed(word)) or set()
        return tuple(key for key in keys if key in members)

    def signature(self, leader: str, held: Mapping[str, int]) -> Sequence[str]:
        """The cards of `held` that come with `leader`."""
        if leader in self.listings or self.catalogue is None:
            return [key for key in self.listings[leader].brings if key in held]
        return self.catalogue.signature(leader, held)

    def nearest(self, name: str) -> tuple[Listing | Published | None, float]:
        """The card whose name is most like `name`, and how alike the two are, out of 100."""
        best = process.extractOne(squeezed(name[:100]), self._names.keys(), scorer=fuzz.ratio)
        return (None, 0) if best is None else (self.cards[self.keys(best[0])[0]], best[1])


@cache
def built_in_listings(collection: AnyCollection) -> Mapping[str, Listing]:
    return collection.listings({})


@cache
def built_in_lookup(collection: AnyCollection, catalogue: Catalogue | None) -> Lookup:
    return Lookup(built_in_listings(collection), (), catalogue)


@lru_cache(maxsize=500)
def lookup_of(collection: AnyCollection, keys: frozenset[str]) -> Lookup | None:
    """Of those cards alone, in a game whose other cards can be left unread."""
    listings = collection.listings_of(keys)
    return None if listings is None else Lookup(listings)


def _spelling(name: str) -> str:
    return folded(name).strip(' "“”«»')
