"""The builder on a limited pool."""

from tabletop.engine.decks import Deck
from tabletop.engine.text import verbatim
from tabletop.games.awardnt.cards.collection import COLLECTION
from tabletop.games.awardnt.cards.printed import CARDS
from tabletop.ui.screens.decks.pool import PoolScreen
from tests.ui.driving import in_app, playing


@in_app
async def test_a_deck_is_built_from_a_pool_and_handed_back_and_nothing_is_stored(home):
    keys = list(COLLECTION.listings({}))[::5][:15]
    pool, decks, changes = dict.fromkeys(keys, 1) | {keys[0]: 2}, [], []
    start = Deck(verbatim("Ana's deck"), {keys[1]: 3, min(CARDS.keys() - pool.keys()): 1})
    async with playing() as player:
        player.app.push_screen(
            PoolScreen(COLLECTION, pool, 12, start, {"format": "sealed"}, {}, changes.append), decks.append
        )
        await player.settle()
        await player.press("5")
        assert "3/12 cards" in player.text and "Your pool has only 2 copies" in player.words
        await player.press("escape")
        assert "exactly 12 cards, and has 3" in player.words and "Use this deck" not in player.text
        await player.press("enter", "*", "escape", "enter")
    (deck,) = decks
    assert sum(deck.cards.values()) == 12 and all(copies <= pool[key] for key, copies in deck.cards.items())
    assert changes[-1] == deck and not (home / "decks").exists()
