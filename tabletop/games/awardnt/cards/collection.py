"""The cards, and what makes a deck legal (AW-24, AW-25)."""

from collections import Counter
from collections.abc import Mapping, Sequence

from tabletop.engine.decision import Refusal
from tabletop.engine.decks import Collection, Deck, Facet, Listing, Matchup, Profile, Shape, Verdict
from tabletop.engine.options import Options
from tabletop.engine.text import text
from tabletop.games.awardnt.cards.printed import CARDS, Printed
from tabletop.games.awardnt.terms import CREATURE, OPENING_HAND, POINTS, SPELL, Element, Format, Rarity, type_text

FEWEST_CARDS, USUAL_CARDS, MOST_CARDS = 10, 20, 200
MOST_POINTS = 35
_STRENGTHS = {Rarity.SILVER: 0.5, Rarity.GOLD: 1.0}
_INKS = {
    Element.RISA: "#1d5fb8",
    Element.BARBA: "#b8281e",
    Element.GESTION: "#7436b0",
    Element.MUSICA: "#8a6a00",
    Element.URRAQUEO: "#1f7433",
}


def _listing(key: str, card: Printed) -> Listing:
    element, *subtypes = card.type_names
    listed = "awardnt.card.listed-promo" if card.rarity is Rarity.PROMO else "awardnt.card.listed"
    figures = text(listed, figures=card.figures_text, points=POINTS[card.rarity])
    tags = [type_text(SPELL if card.is_spell else CREATURE), card.rarity.text, *subtypes]
    return Listing(key, card.name.text, element, figures, card.reading(), tags, _INKS[card.element])


def _listing_order(entry: tuple[str, Printed]) -> tuple[int, bool, int]:
    card = entry[1]
    return list(Element).index(card.element), card.is_spell, list(Rarity).index(card.rarity)


def _is_competitive(options: Options) -> bool:
    return options.get("format", Format.COMPETITIVE) == Format.COMPETITIVE


def _resized(deck: Deck, size: int) -> Deck:
    """With its cards, and so its rarities, in much the same proportions."""
    faces = sorted(deck.faces(), key=lambda key: POINTS[CARDS[key].rarity])
    return Deck(deck.name, Counter(faces[(2 * place + 1) * len(faces) // (2 * size)] for place in range(size)))


class Cards(Collection[Printed]):
    game = "awardnt"
    own_type = Printed
    cost_name = text("builder.facet.points")

    def listings(self, own: Mapping[str, Printed]) -> Mapping[str, Listing]:
        return {key: _listing(key, card) for key, card in sorted({**CARDS, **own}.items(), key=_listing_order)}

    def check(self, deck: Deck, own: Mapping[str, Printed], options: Options) -> Verdict:
        cards = [(own.get(key) or CARDS[key], copies) for key, copies in deck.cards.items() if copies]
        size, points = sum(deck.cards.values()), sum(POINTS[card.rarity] * copies for card, copies in cards)
        competitive = _is_competitive(options)
        most, rule = (USUAL_CARDS, "AW-25") if competitive else (MOST_CARDS, "AW-24")
        problems = []
        if size < FEWEST_CARDS:
            problems.append(Refusal(text("awardnt.deck.too-few", n=size, least=FEWEST_CARDS), "AW-24"))
        if size > most:
            problems.append(Refusal(text("awardnt.deck.too-many", n=size, most=most), rule))
        if not competitive:
            return Verdict(text("awardnt.deck.constructed", n=size, usual=USUAL_CARDS), problems)
        if points > MOST_POINTS:
            problems.append(Refusal(text("awardnt.deck.too-dear", n=points, most=MOST_POINTS), rule))
        promos = (card for card, _ in cards if card.rarity is Rarity.PROMO)
        problems += (Refusal(text("awardnt.deck.promo", card=card.name.text), rule) for card in promos)
        return Verdict(text("awardnt.deck.competitive", n=size, most=most, points=points, limit=MOST_POINTS), problems)

    def objection(self, deck: Deck, key: str, own: Mapping[str, Printed], options: Options) -> Refusal | None:
        """There is no limit on copies (AW-25)."""
        card = own.get(key) or CARDS[key]
        if card.rarity is Rarity.PROMO and _is_competitive(options):
            return Refusal(text("awardnt.deck.promo", card=card.name.text), "AW-25")
        return None

    def profile(self, key: str, own: Mapping[str, Printed]) -> Profile:
        card = own.get(key) or CARDS[key]
        (element, *subtypes), type = card.type_names, type_text(SPELL if card.is_spell else CREATURE)
        facets = {
            Facet.TYPE: [type],
            Facet.ELEMENT: [element],
            Facet.SUBTYPE: subtypes,
            Facet.RARITY: [card.rarity.text],
        }
        return Profile(type, POINTS[card.rarity] or None, card.element, facets, _STRENGTHS.get(card.rarity, 0.0))

    def shape(self, deck: Deck, options: Options) -> Shape:
        return Shape(USUAL_CARDS, OPENING_HAND, budget=MOST_POINTS if _is_competitive(options) else None)

    def matchups(self, deck: Deck, packs: Sequence[str]) -> list[Matchup]:
        """Both decks must hold as many cards (AW-5)."""
        size = len(deck.faces())
        rivals = (_resized(rival, size) for rival in self.ready.values())
        return [
            Matchup(one.name if size == USUAL_CARDS else text("builder.test.resized", name=one.name, n=size), [one], {})
            for one in rivals
        ]


COLLECTION = Cards()
