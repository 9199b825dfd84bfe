"""Decks that a draft or a sealed opening has made: playing them again, and keeping them."""

from dataclasses import replace
from typing import Any

from tabletop.engine.controller import Controller
from tabletop.engine.decision import Option
from tabletop.engine.decks import AnyCollection, Deck, Kit
from tabletop.engine.text import Text, text
from tabletop.engine.translator import Translator
from tabletop.storage.decks.folders import BadFile
from tabletop.storage.decks.library import Library, Shelved
from tabletop.storage.home import Home

KEEP = Option("keep-deck", text("series.deck.keep"), secret=True)
"""Offered beside a deck that has just been made. The rules never hear of it."""
WHICH_DECKS = text("series.rematch.question")
SAME_OR_NEW = ((True, text("series.rematch.same")), (False, text("series.rematch.new")))


def made_so_far(controller: Controller[Any, Any]) -> Kit | None:
    """None unless the game's decks come out of packs."""
    packs = controller.rules.packs
    return packs.made(controller.state) if packs is not None and packs.used_by(controller.history.options) else None


def made_decks(controller: Controller[Any, Any]) -> Kit | None:
    """The kit that plays the same decks again, once they have all come out of their packs."""
    kit = made_so_far(controller)
    return kit if kit is not None and all(deck.cards for deck in kit.decks) else None


def carried_over(controller: Controller[Any, Any]) -> Kit | None:
    """What a finished game hands to the next of its series or its campaign."""
    return made_decks(controller) if (onward := controller.onward) is None else onward.kit


def keep_deck(deck: Deck, owner: str, collection: AnyCollection, home: Home, lang: str) -> Text:
    """Add it to the player's decks, unless one of them has just those cards. Returns what to tell them."""
    library = Library(home, collection)
    if not deck.cards.keys() <= library.listings.keys():
        return text("series.deck.own-gone")
    same = (shelved for shelved in library.decks() if shelved.path is not None and shelved.deck.cards == deck.cards)
    if (kept := next(same, None)) is not None:
        return text("series.deck.kept-already", name=kept.deck.name)
    try:
        named = replace(deck, name=text("series.deck.name", player=owner, origin=deck.name))
        return text("series.deck.kept", name=library.save(Shelved(named, ""), Translator(lang)).deck.name)
    except BadFile as error:
        return error.text
