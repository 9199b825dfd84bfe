"""What a player would check on coming back to a game.

A corpus stores these words, so they never change. When a view's fields do, change how the words are read from it.
"""

import json

from tabletop.engine.events import EVERYONE, eyes_of
from tabletop.engine.translator import Translator
from tests.scenario import NAMES


def faces(cards):
    return [card.face for card in cards]


def duelo(view):
    return {
        "hands": [sorted(faces(side.hand)) for side in view.players],
        "board": [[[card.face, card.attack, card.defence, card.tapped] for card in side.line] for side in view.players],
        "piles": [view.draw_pile, faces(view.graveyard)],
        "score": [[side.life, side.games, side.cotos] for side in view.players],
    }


def awardnt(view):
    return {
        "hands": [sorted(faces(side.hand)) for side in view.players],
        "board": [
            creature and [faces(creature.cards), [card.damage for card in creature.cards], creature.tapped]
            for creature in view.creatures
        ],
        "piles": [[faces(side.graveyard), sorted(faces(side.picks))] for side in view.players],
        "score": [side.library for side in view.players],
    }


def supremacy(view):
    position = view.position
    return {
        "hands": [[faces(side.hand), side.activation_cards] for side in view.sides],
        "board": [position.at, position.ball, position.carrier, sorted(position.fallen)],
        "piles": [view.deck, view.discards],
        "score": [side.points for side in view.sides],
    }


def rise(view):
    return {
        "hands": [sorted(faces(side.hand)) for side in view.players],
        "board": [[[card.face, card.damage, card.tilted] for card in side.field] for side in view.players],
        "piles": [[side.library, faces(side.graveyard), side.coins, side.ether] for side in view.players],
        "score": [[[one.face, one.life, one.level] for one in side.summoners] for side in view.players],
    }


def champions(view):
    return {
        "hands": [sorted(faces(side.hand)) for side in view.players],
        "board": [
            [piece.face, piece.seat, piece.damage, piece.threat, piece.counters, piece.exhausted, piece.statuses]
            for piece in view.pieces.values()
        ],
        "piles": [view.encounter_deck, *([side.deck, faces(side.discard)] for side in view.players)],
        "score": [view.villain.left, view.threshold, *(view.pieces[side.identity].left for side in view.players)],
    }


TABLES = {read.__name__: read for read in (duelo, awardnt, supremacy, rise, champions)}


def table_of(controller):
    """With every hand shown, and as JSON would give it back."""
    return json.loads(json.dumps(TABLES[controller.rules.name](controller.view(EVERYONE))))


def turn_of(controller):
    """Whose decision it is, what they have picked so far and what they may choose; or else who won."""
    if (decision := controller.decision) is None:
        return {"winners": list(controller.outcome.winners)}
    return {
        "seat": decision.seat,
        "draft": [option.id for option in decision.draft],
        "options": sorted(option.id for option in decision.options),
    }


def logs_of(controller, translator=Translator):
    """The public's and each seat's, in English."""
    say = translator("en", NAMES)
    return [[say(event.text) for event in controller.log(eyes_of(seat))] for seat in (None, *range(controller.seats))]
