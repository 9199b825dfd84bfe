"""Rebuilding a campaign's deck in one move: to what the builder shows, or on the model of one of the player's decks."""

from collections.abc import Sequence

from tabletop.engine.campaigns import Rebuilding
from tabletop.engine.decision import Shorthand
from tabletop.engine.decks import AnyCollection, Deck
from tabletop.engine.text import text
from tabletop.storage.decks.library import Library
from tabletop.storage.home import Home


def revision(rebuilding: Rebuilding, deck: Deck, id: str = "revise", about: str | None = None) -> Shorthand:
    label = text("builder.campaign.use", deck=deck.name)
    return Shorthand(id, label, about, steps=rebuilding.steps_to(deck), unbroken=True)


def models_for(rebuilding: Rebuilding, collection: AnyCollection, home: Home) -> list[Deck]:
    """The legal decks on the shelf that have the same leader."""
    library = Library(home, collection)
    alike = (shelved for shelved in library.decks() if rebuilding.modelled_on(shelved.deck) is not None)
    return [shelved.deck for shelved in alike if not library.report(shelved, {}).problems]


def revisions(rebuilding: Rebuilding, models: Sequence[Deck]) -> list[Shorthand]:
    """One for each that would change something."""
    decks = ((place, rebuilding.modelled_on(model)) for place, model in enumerate(models))
    moves = (revision(rebuilding, deck, f"model:{place}", f"model:{place}") for place, deck in decks if deck)
    return [move for move in moves if move.steps]
