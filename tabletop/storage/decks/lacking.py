"""The real cards of a deck that we do not have: naming them, and putting ours in their place."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace

from tabletop.engine.decks import Deck
from tabletop.engine.options import Options
from tabletop.engine.text import Text, text
from tabletop.storage.decks.own_cards import CardLibrary


def what_is_lacking(library: CardLibrary, deck: Deck) -> Iterator[Text]:
    """The hero, and then the cards of each pack."""
    if not deck.lacking or (catalogue := library.collection.catalogue) is None:
        return
    packs: dict[str, list[str]] = defaultdict(list)
    for key in sorted(deck.lacking, key=lambda key: (not catalogue.cards[key].leader, key)):
        card = catalogue.cards[key]
        if key in library.listings:
            yield text("app.deck.not-for-decks", name=card.name)
        elif card.leader:
            yield text("app.deck.lacks-hero", name=card.name, pack=card.packs[0])
        else:
            packs[repr(card.packs[0])].append(key)
    for keys in packs.values():
        cards = [text("app.deck.counted", n=deck.lacking[key], name=catalogue.cards[key].name) for key in keys]
        yield text("app.deck.lacks", n=len(keys), cards=cards, pack=catalogue.cards[keys[0]].packs[0])


def substitutes(library: CardLibrary, deck: Deck, lacked: str, options: Options) -> list[str]:
    """Our cards that could take the place of a copy of `lacked` and break no rule, the nearest first."""
    assert library.collection.catalogue is not None
    swaps = {key: _swapped(library, deck, lacked, key) for key in library.collection.catalogue.alike(lacked)}
    problems = {key: _problems(library, swap, options) for key, swap in swaps.items()}
    allowed = _problems(library, deck, options)
    if problems and library.collection.catalogue.cards[lacked].leader:  # Another hero may change the deck's size.
        allowed |= set.intersection(*problems.values())
    return [key for key in swaps if problems[key] <= allowed]


def substituted(library: CardLibrary, deck: Deck, lacked: str, key: str, options: Options) -> Deck:
    """With `key` for as many copies of `lacked` as the rules allow."""
    deck = _swapped(library, deck, lacked, key)
    allowed = _problems(library, deck, options)
    while (
        lacked in deck.lacking and _problems(library, more := _swapped(library, deck, lacked, key), options) <= allowed
    ):
        deck = more
    return deck


def without(library: CardLibrary, deck: Deck, lacked: str) -> Deck:
    """With one copy fewer. A hero's own cards go with the hero."""
    catalogue = library.collection.catalogue
    assert catalogue is not None
    signature = catalogue.signature(lacked, deck.lacking) if catalogue.cards[lacked].leader else ()
    going = Counter({lacked: 1, **{key: deck.lacking[key] for key in signature}})
    return replace(deck, lacking=dict(Counter(deck.lacking) - going))


def _swapped(library: CardLibrary, deck: Deck, lacked: str, key: str) -> Deck:
    cards = {**deck.cards, **library.listings[key].brings, key: deck.cards.get(key, 0) + 1}
    return replace(without(library, deck, lacked), cards=cards)


def _problems(library: CardLibrary, deck: Deck, options: Options) -> set[str]:
    return set(map(repr, library.collection.check(deck, library.own, options).problems))
