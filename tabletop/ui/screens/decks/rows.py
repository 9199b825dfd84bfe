"""The builder's rows that are not simply a card as it is listed, and what a search looks through."""

from collections.abc import Sequence
from dataclasses import replace

from tabletop.engine.decks import Listing, Published
from tabletop.engine.text import folded, text
from tabletop.engine.translator import LANGUAGES, Translator
from tabletop.storage.decks.library import Library

_SAYS = list(map(Translator, LANGUAGES))
_SUGGESTED = 3


def deck_cards(library: Library) -> dict[str, Listing]:
    """Those that a deck can hold. A player's own is marked as theirs if another card has its name."""
    lookup, cards = library.lookup, dict(library.lookup.listings)
    for key in cards.keys() & library.own.keys():
        if any(lookup.namesakes(say(cards[key].name))[1:] for say in _SAYS):
            cards[key] = replace(cards[key], name=text("app.builder.yours", name=cards[key].name))
    return cards


def lacking_row(card: Published, substitutes: Sequence[Listing]) -> Listing:
    """A card of the deck that we do not have."""
    lines = [
        text("app.builder.lacking", kind=card.kind, pack=card.packs[0]),
        text("app.builder.suggested" if substitutes else "app.builder.no-substitute"),
        *(text("app.builder.suggestion", name=other.name, figures=other.figures) for other in substitutes[:_SUGGESTED]),
    ]
    return Listing(card.key, card.name, card.kind, text("app.builder.missing"), lines, leader=card.leader)


def searchable(card: Listing) -> tuple[str, str]:
    """A card's name, and all its words, in both languages."""
    words = (say(part) for say in _SAYS for part in (card.name, card.kind, *card.tags, *card.lines))
    return folded(" ".join(say(card.name) for say in _SAYS)), folded(" ".join(words))
