"""A league's cards: each player's pool gains a pack a round, and their deck is built from it."""

from collections import Counter
from collections.abc import Mapping
from functools import cached_property
from itertools import chain

from tabletop.engine.building.bench import Bench, Pool
from tabletop.engine.building.filling import filled
from tabletop.engine.chance import Chance
from tabletop.engine.decks import Deck
from tabletop.engine.errors import BadSetup
from tabletop.engine.text import Text, text
from tabletop.games import rules_of
from tabletop.storage.decks.library import Library
from tabletop.storage.home import Home
from tabletop.storage.series import HeldDeck, Series
from tabletop.table.made_decks import keep_deck
from tabletop.table.series.wording import entrant_names

_PACKS_STREAM, _FILLING_STREAM = 1, 3
_NAME = text("series.league.deck-name")


class LeaguePool:
    """One entrant's cards in the present round. They are that player's secret."""

    def __init__(self, series: Series, number: int, home: Home) -> None:
        """Opens any packs that are due."""
        rules = rules_of(series.game)
        assert rules.packs is not None and rules.collection is not None
        self.series, self.number, self.entrant = series, number, series.entrants[number]
        self.packs, self.library = rules.packs, Library(home, rules.collection)
        self.size = self.packs.league_deck
        self.round = min(series.round, series.length)
        due, opened = self._packs_by(self.round), self.entrant.packs
        while len(opened) < due:
            chance = Chance.seeded(series.seed, _PACKS_STREAM, number, len(opened))
            opened.append(self.packs.open(chance, self.library.own))
        seen = self._packs_by(min(self.entrant.built_for, self.round - 1))
        self.cards = self._known(Counter(chain(*opened[:due])))
        self.fresh = [list(self._known(Counter(pack))) for pack in opened[seen:due]]
        """The packs that they have yet to see or, failing that, this round's."""

    def _packs_by(self, round: int) -> int:
        return self.packs.league_packs + round - 1 if round else 0

    def _known(self, cards: Counter[str]) -> Counter[str]:
        """A player's own card is left out while its file is missing."""
        return Counter({key: copies for key, copies in cards.items() if key in self.library.listings})

    def bench(self, deck: Deck) -> Bench:
        library, options = self.library, self.series.options[self.series.game]
        listings = {key: card for key, card in library.listings.items() if key in self.cards}
        return Bench(library.collection, listings, library.own, options, deck, Pool(self.cards, self.size))

    @cached_property
    def suggested(self) -> Mapping[str, int]:
        """What the builder would fill an empty deck with. It is what a bot plays."""
        chance = Chance.seeded(self.series.seed, _FILLING_STREAM, self.number, self.round)
        return filled(self.bench(Deck(_NAME, {})), chance).cards

    @property
    def deck(self) -> Deck:
        """The one that they played last, or a sensible one to begin with."""
        held = self.entrant.decks.get(self.series.game)
        cards = self.suggested if held is None or self.objection(held.cards) is not None else held.cards
        return Deck(_NAME, dict(cards))

    def objection(self, cards: Mapping[str, int]) -> Text | None:
        if (size := sum(cards.values())) != self.size:
            return text("series.league.wrong-size", n=size, size=self.size)
        return None if Counter(cards) <= self.cards else text("series.league.not-in-pool")

    def hold(self, cards: Mapping[str, int]) -> None:
        """Make that their deck. Raises `BadSetup`."""
        if (objection := self.objection(cards)) is not None:
            raise BadSetup(objection)
        self.entrant.decks[self.series.game] = HeldDeck(cards=dict(+Counter(cards)))

    def keep(self, deck: Deck, lang: str) -> Text:
        """Add a deck to the player's own. Returns what to tell them."""
        owner = entrant_names(self.series, lang)[self.number]
        return keep_deck(deck, owner, self.library.collection, self.library.home, lang)
