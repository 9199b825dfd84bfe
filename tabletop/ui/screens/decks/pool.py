"""The builder for a deck that is not stored, as in a limited format, where it is made from a player's own pool."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from tabletop.engine.building.bench import Bench, Pool
from tabletop.engine.decks import AnyCollection, Deck
from tabletop.engine.options import Options
from tabletop.engine.text import Text, text
from tabletop.ui.context import Callback
from tabletop.ui.dialogs import Ask, run_chosen
from tabletop.ui.screens.decks.bench import BenchScreen, Standing


class UnstoredScreen(BenchScreen[Deck | None]):
    """It is dismissed with a legal deck, or with None if the player gives up their changes.

    `on_change` is given each half-built deck, for a caller to keep through a dropped link.
    """

    def __init__(self, bench: Bench, on_change: Callable[[Deck], object] | None) -> None:
        self._first, self._on_change = bench.deck, on_change
        super().__init__(bench)

    def changed(self) -> None:
        if self._on_change is not None:
            self._on_change(self.bench.deck)

    def leave(self) -> None:
        deck, problems = self.bench.deck, self.standing.problems
        answers: list[tuple[Callback, Text]] = [(lambda: self.dismiss(deck), text("builder.pool.play"))] * (
            not problems
        )
        answers.append((self.paint, text("builder.leave.go-on")))
        answers.append(
            (lambda: self.dismiss(None), text(f"builder.pool.{'back' if deck == self._first else 'discard'}"))
        )
        self.app.push_screen(Ask(deck.name, problems, answers), run_chosen)


class PoolScreen(UnstoredScreen):
    def __init__(
        self,
        collection: AnyCollection,
        pool: Mapping[str, int],
        size: int,
        deck: Deck,
        options: Options,
        own: Mapping[str, Any] | None = None,
        on_change: Callable[[Deck], object] | None = None,
    ) -> None:
        """Build a deck of exactly `size` cards from `pool`, which has how many copies there are of each card.

            app.push_screen(PoolScreen(rules.collection, pool, 20, Deck(name, last_deck), options), got_deck)

        `deck` gives the title and the cards to start from, which may be none. Any that the pool lacks are left out.
        `options` are the game's, in the limited format, and `own` defines the players' own cards among the pool's.
        The screen is dismissed with a legal deck, or with None if the player gives up their changes.

        Nothing is stored. `on_change` is given each half-built deck, for a caller to keep through a dropped link.
        """
        own = own or {}
        listings = {key: card for key, card in collection.listings(own).items() if pool.get(key)}
        first = replace(deck, cards=dict(Counter(deck.cards) & Counter({key: pool[key] for key in listings})))
        super().__init__(Bench(collection, listings, own, options, first, Pool(pool, size)), on_change)

    def judge(self) -> Standing:
        bench = self.bench
        return Standing(text("builder.pool.standing", n=bench.size, size=bench.shape.size), bench.pool_problems())
