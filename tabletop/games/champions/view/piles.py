"""The decks and the face-up piles: their names, their cards and what the inspector says of them."""

from collections.abc import Sequence

from tabletop.engine.events import Subject
from tabletop.engine.rules import Sheet
from tabletop.engine.text import Text, player, text
from tabletop.games.champions.parts.pieces import Refill
from tabletop.games.champions.terms import (
    COLLECTION,
    ENCOUNTER_DECK,
    ENCOUNTER_DISCARD,
    ENCOUNTERS,
    VICTORY,
    deck_of,
    discard_of,
    side_deck,
    side_discard,
    spaced,
)
from tabletop.games.champions.view.views import CardView, ChampionsView

_SORTS = {Refill.AT_A_PRICE: "encounter", Refill.FREELY: "further", Refill.NEVER: "sealed"}


def open_piles(view: ChampionsView) -> dict[str, Sequence[CardView]]:
    """Those that can be spread out, by subject. The bottom card is first."""
    piles: dict[str, Sequence[CardView]] = {discard_of(seat): side.discard for seat, side in enumerate(view.players)}
    piles |= {side_discard(name): deck.discard for name, deck in view.decks.items() if name != ENCOUNTERS}
    return piles | {ENCOUNTER_DISCARD: view.encounter_discard, VICTORY: view.victory, COLLECTION: view.collection}


def deck_title(name: str, part: str = "deck") -> Text:
    """Of a deck that is no player's own. `part` is `deck` or `discard`."""
    if name == ENCOUNTERS:
        return text(f"champions.zone.encounter-{part}")
    return text(f"champions.zone.side-{part}", deck=text(f"champions.set.{name}"))


def deck_counts(view: ChampionsView, name: str) -> Text:
    if (deck := view.decks[name]).refill is Refill.NEVER:
        return text("champions.told.sealed-deck", deck=deck_title(name), n=deck.size)
    return text("champions.told.side-deck", deck=deck_title(name), n=deck.size, discards=len(deck.discard))


def collection_words(view: ChampionsView) -> Text:
    """Its count against its limit, and its cards."""
    names = [card.name for card in view.collection]
    count = text("champions.told.collection", n=len(names), limit=view.capacity)
    return spaced([count, text("champions.told.collected", cards=names)]) if names else count


def inspect_pile(view: ChampionsView, subject: Subject) -> Sheet | None:
    if subject == COLLECTION:
        words = collection_words(view)
        spread = [text("champions.sheet.spread")] if view.collection else []
        return Sheet(text("champions.zone.collection"), [words], "MC-158", spaced([words, *spread]))
    if subject == VICTORY:
        return _pile(text("champions.zone.victory"), view.victory)
    if subject in (ENCOUNTER_DECK, ENCOUNTER_DISCARD):
        subject = (side_deck if subject == ENCOUNTER_DECK else side_discard)(view.active_deck)
    for name, deck in view.decks.items():
        if subject == side_deck(name):
            line = text(
                f"champions.sheet.{'second' if deck.owner is not None else _SORTS[deck.refill]}-deck", n=deck.size
            )
            return Sheet(deck_title(name), [line], "MC-17", line)
        if subject == side_discard(name):
            return _pile(
                deck_title(name, "discard"), deck.discard, None if name == ENCOUNTERS else deck_counts(view, name)
            )
    for seat, side in enumerate(view.players):
        if subject == deck_of(seat):
            line = text("champions.sheet.deck", n=side.deck)
            return Sheet(text("champions.zone.deck", player=player(seat)), [line], "MC-17", line)
        if subject == discard_of(seat):
            return _pile(text("champions.zone.discard", player=player(seat)), side.discard)
    return None


def _pile(title: Text, cards: Sequence[CardView], counts: Text | None = None) -> Sheet:
    """`counts` are those of the pile and of its deck together."""
    lines = [counts or text("champions.sheet.pile", n=len(cards))]
    if cards:
        lines.append(text("champions.sheet.from-the-top", cards=[card.name for card in reversed(cards)]))
    if counts is None:
        return Sheet(title, lines, "MC-43", text("champions.sheet.browse", pile=title, n=len(cards)))
    return Sheet(title, lines, "MC-43", spaced([counts, text("champions.sheet.spread")]) if cards else counts)
