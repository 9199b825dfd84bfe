"""The published cards as deck files see them: which come with a hero, and which of ours can stand in for the rest."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from itertools import dropwhile, islice, takewhile

from tabletop.engine.decks import AnyCollection, Catalogue, Deck, Format, Published
from tabletop.engine.text import text, verbatim, worded
from tabletop.games.champions.cards.aspects import Mix
from tabletop.games.champions.cards.exports import marvelcdb_json, marvelcdb_text, octgn_deck
from tabletop.games.champions.cards.printings import Printing, printings
from tabletop.games.champions.printed import PRINTED
from tabletop.games.champions.printed.packs import ASPECTS

SIGNATURE_CARDS = 15
_FOR_ANY_HERO = (*ASPECTS, "basic")
_PLAYED_ALIKE = {"upgrade": "support", "support": "upgrade", "player-side-scheme": "event"}


class MarvelCDB(Catalogue):
    formats = {
        "marvelcdb": Format("MarvelCDB", ".txt"),
        "o8d": Format("OCTGN", ".o8d"),
        "json": Format("MarvelCDB (JSON)", ".json"),
    }

    def __init__(self, collection: AnyCollection) -> None:
        self._collection = collection

    @cached_property
    def cards(self) -> Mapping[str, Published]:
        return {code: _published(card) for code, card in printings().items()}

    def signature(self, leader: str, held: Mapping[str, int]) -> Sequence[str]:
        """A hero's 15 cards are numbered right after the hero, which is all that is known of them in later packs."""
        hero = printings()[leader]
        following = islice(dropwhile(lambda card: card is not hero, printings().values()), 1, SIGNATURE_CARDS + 1)
        codes: list[str] = []
        for card in takewhile(lambda card: not card.is_hero and card.set in ("hero", ""), following):
            if card.code in held and sum(held[code] for code in codes) < SIGNATURE_CARDS:
                codes.append(card.code)
        return codes

    @cached_property
    def _ours(self) -> list[Printing]:
        listings = self._collection.listings({})
        return [card for code, card in printings().items() if code in listings and listings[code].in_decks]

    def alike(self, key: str) -> Sequence[str]:
        wanted = printings()[key]
        if wanted.is_hero:
            return [card.code for card in self._ours if card.is_hero]
        others = (card for card in self._ours if card.set in _FOR_ANY_HERO)
        return [card.code for card in sorted(others, key=lambda card: _distance(wanted, card))]

    def export(self, name: str, cards: Mapping[str, int], format: str, *, coded: bool) -> str:
        held = [(card, cards[code]) for code, card in printings().items() if cards.get(code)]
        if format == "json":
            ours = {key: copies for key, copies in cards.items() if key in PRINTED}
            lacking = {key: copies for key, copies in cards.items() if key not in ours}
            return marvelcdb_json(name, held, Mix.of(Deck(verbatim(name), ours, lacking=lacking)).chosen)
        return octgn_deck(name, held) if format == "o8d" else marvelcdb_text(name, held, coded=coded)


def _published(card: Printing) -> Published:
    kind = text("app.deck.player-side-scheme" if card.type == "player-side-scheme" else f"champions.kind.{card.type}")
    packs = [worded(*pack) for pack in card.packs]
    return Published(card.code, worded(*card.name), kind, card.is_hero, packs, [card.octgn, *card.aliases])


def _distance(wanted: Printing, card: Printing) -> tuple[int, ...]:
    """Type counts first, then cost, traits, aspect and resources. Where nothing tells, an aspect beats a basic card."""
    types = [wanted.type, _PLAYED_ALIKE.get(wanted.type), card.type]
    return (
        types.index(card.type),
        0 if wanted.cost is None or card.cost is None else abs(wanted.cost - card.cost),
        -len(wanted.traits & card.traits),
        (card.set == "basic") != (wanted.set == "basic"),
        card.resources != wanted.resources,
    )
