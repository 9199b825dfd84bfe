"""Random legal decks, and a tally of the keywords that a game puts to use."""

from collections import Counter

from tabletop.engine.chance import Chance
from tabletop.engine.controller import Controller
from tabletop.engine.decks import Deck, Kit
from tabletop.engine.text import verbatim
from tabletop.games.rise.cards.catalogue import CARDS
from tabletop.games.rise.cards.collection import COLLECTION
from tabletop.games.rise.game import RULES
from tabletop.games.rise.rules.board import board
from tests.conformance.checks import started, walk

_TOLD = {
    "rise.log.pile": "assimilation",
    "rise.log.constancy": "constancy",
    "rise.log.infected": "disease",
    "rise.log.equipped": "equipment",
    "rise.log.immune": "immunity",
    "rise.log.open": "lock",
    "rise.log.morphs": "morpher",
    "rise.log.rooted": "rooting",
    "rise.item.explosion": "explosion",
}
_FIGHTING = {"advantage", "breakthrough", "distance", "flight", "range", "riposte", "shadow", "splash", "wall-walker"}
_SEEN_AT_WORK = {"adept", "bomb", "candy", "electric", "fire", "food", "ice", "water", "together"}


def random_deck(chance, own=None):
    cards = {**CARDS, **(own or {})}
    summoners = [key for key, card in cards.items() if card.type == "summoner"]
    pool = [key for key, card in cards.items() if card.cost is not None and not card.outside] * 3
    chance.shuffle(summoners)
    chance.shuffle(pool)
    levels = 10 + chance.below(10)
    deck = Deck(verbatim("Random"), Counter([*summoners[:2], *["level"] * levels, *pool[: 50 - levels]]))
    assert not COLLECTION.check(deck, own or {}, {}).problems
    return deck


def random_game(seed, own=None):
    """Odd seeds play random legal decks, and even seeds the ready ones."""
    if seed % 2 == 0:
        return started(RULES, seed)
    chance = Chance.seeded(seed, 3)
    return Controller.new(RULES, seed, {}, Kit([random_deck(chance, own), random_deck(chance, own)], own or {}))


def keywords_used(controller, seed):
    """Plays it out at random. A keyword counts when it acts; one that only gives a type, when it is in play."""
    used = set()
    for _ in walk(controller, seed):
        state = controller.state
        cards = board(state)
        for card in cards.values():
            used |= card.marks & (_SEEN_AT_WORK | _FIGHTING if card.id in state.combat.fighters else _SEEN_AT_WORK)
            used |= card.marks & {"symbiosis"} if any(id == card.id for id, *_ in card.bonuses) else set()
            used |= (
                card.marks & {"velocity"}
                if card.id in state.combat.fighters and card.constant.arrived == state.turn
                else set()
            )
            used |= card.marks & {"fixed-price"} if card.surcharge else set()
            used |= card.marks & {"multi-target"} if state.used.get(f"{card.id}:{card.face}:action0", 0) > 1 else set()
            used |= {"imitator"} if f"{card.id}:imitator" in state.used else set()
        blockers = [attack.blocker for attack in state.combat.attacks if attack.blocker is not None]
        used |= {"horde"} if len(set(blockers)) < len(blockers) else set()
        used |= {"time-out"} if any(item.fixed for item in state.stack) else set()
    for entry in controller.history.entries:
        for event in entry.events:
            used |= _named_in(event.text)
    return used


def _named_in(message):
    found = {_TOLD[message.id]} if message.id in _TOLD else set()
    if message.id.startswith("rise.keyword."):
        found.add(message.id.split(".")[2])
    if message.id in ("rise.log.gains-turn", "rise.log.gains-lasting"):
        return found
    for value in message.values.values():
        if hasattr(value, "id"):
            found |= _named_in(value)
    return found
