"""The builder between the games of a campaign, where only some of a deck's cards may change."""

from collections.abc import Callable
from dataclasses import replace

from tabletop.engine.building.bench import Bench, cited
from tabletop.engine.campaigns import Rebuilding
from tabletop.engine.decks import AnyCollection, Deck
from tabletop.engine.text import text
from tabletop.ui.screens.decks.bench import News, Standing
from tabletop.ui.screens.decks.pool import UnstoredScreen


class RebuildScreen(UnstoredScreen):
    def __init__(self, collection: AnyCollection, rebuilding: Rebuilding, on_change: Callable[[Deck], object]) -> None:
        self.rebuilding, held = rebuilding, rebuilding.deck.cards
        packs = collection.owned(self.host.settings.packs.get(collection.game))
        listings = {
            key: replace(card, brings={other: n for other, n in card.brings.items() if other in held})
            for key, card in collection.listings({}).items()
            if key in held or (key in rebuilding.changeable and collection.has_card(key, packs))
        }
        super().__init__(Bench(collection, listings, {}, {}, rebuilding.deck), on_change)

    def judge(self) -> Standing:
        standing, problems = self.rebuilding.judge(self.bench.deck)
        return Standing(standing, list(map(cited, problems)))

    def _set_copies(self, key: str, copies: int, since: Deck | None = None) -> None:
        if key in self.rebuilding.changeable:
            super()._set_copies(key, copies, since)
        else:
            self.news = News(text("builder.refused.fixed", card=self.bench.listings[key].name), is_refusal=True)
