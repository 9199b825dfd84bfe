"""The builder's cards that are not simply as they are listed."""

from collections.abc import Sequence
from dataclasses import replace

from tabletop.engine.decks import Listing, Published
from tabletop.engine.text import text
from tabletop.engine.translator import LANGUAGES, Translator
from tabletop.storage.decks.library import Library

_SAYS = list(map(Translator, LANGUAGES))
_SUGGESTED = 3


def deck_cards(library: Library) -> dict[str, Listing]:
    """Those that a deck can hold. A player's own is marked as theirs if another card has its name."""
    lookup, cards = library.lookup, dict(library.lookup.listings)
    for key in cards.keys() & library.own.keys():
        if any(lookup.namesakes(say(cards[key].name))[1:] for say in _SAYS):
            cards[key] = replace(cards[key], name=text("builder.yours", name=cards[key].name))
    return cards


def lacking_row(card: Published, substitutes: Sequence[Listing]) -> Listing:
    """A card of the deck that we do not have."""
    lines = [
        text("builder.lacking.from", kind=card.kind, pack=card.packs[0]),
        text("builder.lacking.suggested", cards=[other.name for other in substitutes[:_SUGGESTED]])
        if substitutes
        else text("builder.lacking.no-substitute"),
    ]
    return Listing(card.key, card.name, card.kind, text("builder.lacking.missing"), lines, leader=card.leader)
