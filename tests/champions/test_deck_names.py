"""What `decks` calls a deck, when a player has one by the name of a hero who came later."""

from tabletop.engine.translator import Translator
from tabletop.games import collection_of
from tabletop.storage.decks.library import Library
from tabletop.storage.decks.typed import STAMP
from tabletop.storage.home import Home


def test_a_players_deck_keeps_its_name_and_the_starter_deck_is_still_offered():
    library = Library(Home.local(), collection_of("champions"))
    ready = library.collection.ready
    assert library.find("hulk").deck == ready["hulk"]

    path = library.save(library.find("she-hulk"), Translator("en")).path
    path.write_text(STAMP + "Hulk\n" + path.read_text("utf-8").split("\n", 2)[2], "utf-8")
    assert library.find("hulk").deck.cards == ready["she-hulk"].cards
    offered = [library.find(one.handle).deck.cards for one in library.choices(["core", "hlk"]) if one.deck.cards]
    assert ready["hulk"].cards in offered
