"""What a bot settles between the games of a campaign. It keeps its deck, but for making up a short one."""

from tabletop.engine.decision import Decision, Option
from tabletop.games.champions.campaigns.interlude import HEAL, PREPARE, READY, UPGRADE
from tabletop.games.champions.campaigns.rebuilding import KEEP, REBUILD, REVERT, deck_of, judge
from tabletop.games.champions.cards.collection import COLLECTION
from tabletop.games.champions.parts.log import HeroLog, Log
from tabletop.games.champions.printed import PRINTED, Kind
from tabletop.games.champions.rules.abilities import BEHAVIOURS
from tabletop.games.champions.terms import face_on_offer

_WORTH_A_UNIT, _WORTH_AN_OBLIGATION = 0.25, 0.4
"""The share of its hit points that a hero must have lost for healing to be worth each."""
_LEAST_PRICE = 4
"""A dearer card is a better one, so units are saved up to this, until the last game."""


def choose(log: Log, decision: Decision) -> Option:
    hero, options = log.heroes[decision.seat], decision.options
    cards = {face: option for option in options if (face := face_on_offer(option.about)) is not None}
    if decision.kind == PREPARE:
        if (heal := decision.option(HEAL)) is not None and _should_heal(hero):
            return heal
        least = 0 if log.won + 1 == len(log.scenarios) else _LEAST_PRICE
        if wares := [face for face in cards if PRINTED[face].units >= least]:
            return cards[max(wares, key=lambda face: (PRINTED[face].units, _gain(face)))]
        return decision.option(READY) or options[0]
    if decision.kind == REBUILD:
        return decision.option(KEEP) or decision.option(_mending(hero)) or options[0]
    if decision.kind == "add":
        deck = deck_of(hero)
        legal = [face for face in cards if COLLECTION.objection(deck, face, {}, {}) is None]
        return cards[max(legal or cards, key=lambda face: (PRINTED[face].kind is Kind.ALLY, _gain(face)))]
    return cards[max(cards, key=_gain)] if decision.kind == UPGRADE and cards else options[0]


def _gain(face: str) -> float:
    return BEHAVIOURS[face].worth - (PRINTED[face].cost or 0)


def _should_heal(hero: HeroLog) -> bool:
    return hero.damage >= hero.printed.limit_in_play * (_WORTH_A_UNIT if hero.units else _WORTH_AN_OBLIGATION)


def _mending(hero: HeroLog) -> str:
    """A basic card suits any deck. One that a person left in a worse state goes back to what it was."""
    is_only_short = not judge(deck_of(hero)).problems[1:] and hero.draft == hero.deck
    return "add:basic" if is_only_short else REVERT
