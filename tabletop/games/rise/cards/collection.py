"""Rise's cards as the builder lists them, and what makes a deck legal (RI-1)."""

from collections.abc import Iterator, Mapping

from tabletop.engine.decision import Refusal
from tabletop.engine.decks import Collection, Deck, Facet, Listing, Profile, Shape, Verdict, needed_by
from tabletop.engine.options import Options
from tabletop.engine.text import folded, text
from tabletop.games.rise.cards.catalogue import CARDS, Own, Writer, figures, heading, type_name
from tabletop.games.rise.cards.keywords import NAMES, in_order
from tabletop.games.rise.cards.printed import TYPES_IN_ORDER, Printed

DECK_SIZE, SUMMONERS, MOST_COPIES = 50, 2, 3
_FIRST_HAND = 6
"""The first player's (RI-3)."""
_COMMON_LANDING = "stair"
_INKS = {
    "sugarworks": "#b83273",
    "powder-yard": "#c2410c",
    "undercroft": "#4a6b24",
    "gatehouse": "#8a6a14",
    "belvedere": "#1d7196",
    "stair": "#5b4a96",
}


class RiseCollection(Collection[Printed]):
    game = "rise"
    own_type = Printed

    def listings(self, own: Own) -> Mapping[str, Listing]:
        cards, writer = {**CARDS, **own}, Writer(own)
        order = sorted(cards, key=lambda key: (TYPES_IN_ORDER.index(cards[key].type), cards[key].points))
        return {key: _listing(key, cards[key], writer) for key in order}

    def check(self, deck: Deck, own: Own, options: Options) -> Verdict:
        cards = {**CARDS, **own}
        summoners = [cards[key] for key in deck.faces() if cards[key].type == "summoner"]
        size = sum(deck.cards.values()) - len(summoners)
        levels = sum(copies for key, copies in deck.cards.items() if cards[key].type == "level")
        problems = list(_card_problems(deck, cards, own))
        if len(summoners) != SUMMONERS:
            problems.insert(0, Refusal(text("rise.deck.summoners", n=len(summoners)), "RI-1"))
        elif _names(summoners[0]) & _names(summoners[1]):
            problems.insert(0, Refusal(text("rise.deck.same-name", card=summoners[0].title), "RI-1"))
        if size != DECK_SIZE:
            problems.insert(0, Refusal(text("rise.deck.size", n=size), "RI-1"))
        return Verdict(text("rise.deck.standing", size=size, summoners=len(summoners), levels=levels), problems)

    def objection(self, deck: Deck, key: str, own: Own, options: Options) -> Refusal | None:
        card = own.get(key) or CARDS[key]
        if card.type != "summoner":
            if card.type != "level" and deck.cards.get(key, 0) >= MOST_COPIES:
                return Refusal(text("builder.refused.copies", card=card.title, n=MOST_COPIES), "RI-1")
            return next(_card_problems(Deck(deck.name, {key: 1}), {**CARDS, **own} if key in own else CARDS, own), None)
        summoners = [held for face in deck.faces() if (held := own.get(face) or CARDS[face]).type == "summoner"]
        if any(_names(card) & _names(other) for other in summoners):
            return Refusal(text("builder.refused.same-summoner", card=card.title), "RI-1")
        return Refusal(text("builder.refused.summoners"), "RI-1") if len(summoners) >= SUMMONERS else None

    def profile(self, key: str, own: Own) -> Profile:
        """A Door-Creature is found under either word, and counted under the last."""
        card = own.get(key) or CARDS[key]
        types = [text(f"rise.type.{word}") for word in card.type.split("-")]
        facets = {
            Facet.TYPE: types,
            Facet.LANDING: [text(f"rise.landing.{card.landing}")],
            Facet.KEYWORD: [NAMES[mark] for mark in in_order(card.marks)],
        }
        family = None if card.landing == _COMMON_LANDING else card.landing
        return Profile(types[-1], card.cost, family, facets, leader=card.type == "summoner")

    def shape(self, deck: Deck, options: Options) -> Shape:
        return Shape(DECK_SIZE, _FIRST_HAND, SUMMONERS)


def _names(card: Printed) -> set[str]:
    return {folded(card.name.en), folded(card.name.es)}


def _card_problems(deck: Deck, cards: Own, own: Own) -> Iterator[Refusal]:
    for key, copies in deck.cards.items():
        card = cards[key]
        if card.outside and copies:
            yield Refusal(text("rise.deck.outside", card=card.title), "RI-29")
        elif copies > MOST_COPIES and card.type not in ("level", "summoner"):
            yield Refusal(text("rise.deck.copies", card=card.title, n=copies), "RI-1")
    for key in sorted(needed_by(list(deck.cards), own) & own.keys()):
        for named in own[key].mentions():
            if named not in cards or not cards[named].can_be_called:
                yield Refusal(text("rise.deck.cannot-call", card=own[key].title, key=named), "RI-29")


def _listing(key: str, card: Printed, writer: Writer) -> Listing:
    lines = [heading(card), *writer.explained(card)]
    if card.outside:
        lines.append(text("rise.line.outside"))
    if card.flavour is not None:
        lines.append(text("rise.line.flavour", words=card.flavour.text))
    tags = [text(f"rise.landing.{card.landing}"), *(NAMES[mark] for mark in in_order(card.marks))]
    leader, ink = card.type == "summoner", _INKS[card.landing]
    return Listing(
        key, card.title, type_name(card), figures(card), lines, tags, ink, leader=leader, in_decks=not card.outside
    )


COLLECTION = RiseCollection()
