from tabletop.engine.building.bench import Bench
from tabletop.engine.decks import Deck
from tabletop.engine.text import verbatim
from tabletop.games import collection_of
from tabletop.storage.decks.lookup import built_in_listings

GAMES = ("awardnt", "rise", "champions")


def bench_of(game, cards=(), options=(), pool=None, own=None):
    collection = collection_of(game)
    listings = collection.listings(own) if own else built_in_listings(collection)
    offered = {key: card for key, card in listings.items() if card.in_decks and (pool is None or key in pool.copies)}
    return Bench(collection, offered, own or {}, dict(options), Deck(verbatim("Mine"), dict(cards)), pool)


def problems(bench, deck=None):
    return bench.collection.check(deck or bench.deck, bench.own, bench.options).problems
