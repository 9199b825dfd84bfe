"""What is printed on a card, and what the built-in set must hold (AW-1, AW-28, AW-29)."""

from tabletop.games.awardnt.cards.collection import COLLECTION
from tabletop.games.awardnt.cards.printed import CARDS, Printed
from tabletop.games.awardnt.cards.triggers import EntersLate
from tabletop.games.awardnt.terms import Element
from tests.scenario import say

LONG_NAME = "Algecirensevillanocatalanotenerfeñogallegovasco"


def test_aw1_a_card_has_figures_an_element_subtypes_and_its_abilities_in_full():
    assert [say(line) for line in CARDS["hr-cat"].reading()[:2]] == [
        "2|2 · Management, Cat and Clerk · Black",
        "Action, sacrifice a creature: knock 4 cards off the enemy library.",
    ]
    assert CARDS["dry-shave"].is_spell
    assert list(Element) == ["risa", "barba", "gestion", "musica", "urraqueo"]


def test_aw28_the_set():
    cards = CARDS.values()
    assert len(cards) >= 60
    assert all(sum(card.element is element for card in cards) >= 12 for element in Element)
    assert sum(card.is_spell for card in cards) >= 12
    assert sum(card.rarity == "promo" for card in cards) >= 2
    assert all(card.flavour.en != card.flavour.es for card in cards)
    creatures = [card for card in cards if not card.is_spell]
    assert all(any(getattr(card.facts, kind) for card in creatures) for kind in ("triggers", "activated", "always"))


def test_each_element_has_cards_to_activate_and_a_latecomer():
    for element in Element:
        creatures = [card.facts for card in CARDS.values() if card.element is element and not card.is_spell]
        assert sum(bool(card.activated) for card in creatures) >= 3
        assert any(EntersLate in card.triggers for card in creatures)


def test_aw29_the_three_cards_that_the_source_names():
    assert {"Montaña de cocaína", LONG_NAME, "Brazo Izquierdo de la Doc-Libreta"} <= {
        it.name.es for it in CARDS.values()
    }


def test_aw1_a_card_reads_as_its_heading_its_abilities_and_its_flavour():
    assert [say(line) for line in CARDS["triplicate"].reading()] == [
        "Spell · Management and Form · Black",
        "Knock 3 cards off the enemy library, unless your graveyard has 3 or more cards of type Form.",
        "~ Available on presentation of the form.",
    ]
    plain = Printed(name="Plain", element="barba", power=0, toughness=3)
    assert [say(line) for line in plain.reading()] == ["0|3 · Beard · Black"]


def test_aw25_a_card_is_listed_with_its_points_or_as_a_promo():
    def listed(key):
        listing = COLLECTION.listings({})[key]
        return say(listing.kind), say(listing.figures), [say(tag) for tag in listing.tags]

    assert listed("viking") == ("Beard", "3|3 · 2 pt", ["Creature", "Silver", "In-Law"])
    assert listed("table-flip") == ("Beard", "Spell · promo", ["Spell", "Promo"])


def test_cards_are_listed_by_element_with_creatures_first_and_then_by_rarity():
    order = ["mime", "cats-in-a-coat", "algecirense", "explain-the-joke", "funeral-giggles", "viking", "pigeon"]
    assert [key for key in COLLECTION.listings({}) if key in order] == order
