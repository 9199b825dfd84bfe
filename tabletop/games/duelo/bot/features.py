"""What a seat can see of a duel as a turn begins, for the learned win chance."""

from collections import Counter
from math import sqrt, tanh
from typing import NamedTuple

from tabletop.engine.evaluation import Features, two_sided
from tabletop.engine.events import eyes_of
from tabletop.games.duelo.cards.deck import ACE, JACK, JOKER, KING, KNIGHT, SPECIAL_RANKS, Printed, Suit
from tabletop.games.duelo.rules.specials import KINGS_LIFE_GAIN
from tabletop.games.duelo.rules.summoning import affordable
from tabletop.games.duelo.state import Duel

_MOST_OVERKILL = 1.5
"""An attack counts for no more than so many times the opponent's life."""
_MOST_BURIED = 2
"""No card takes more than so many from the graveyard."""
_USUAL_SUMMON, _BOOST, _STURDY = 7, 2, 7
_CLOSE_CALL, _BREATHING_SPACE = 3, 9
"""In points of life: how far off a guess at the next attack may be, and at the one after it."""


class _Fighter(NamedTuple):
    attack: int
    defence: int
    suit: Suit
    can_block: bool


class _Side(NamedTuple):
    life: int
    line: list[_Fighter]
    """The strongest first."""
    hand_size: int
    known: list[Printed]
    """The cards of the hand that can be seen."""
    summon: int
    """The attack of the best card that it could summon, or a guess."""


def features(state: Duel, seat: int) -> Features:
    own, their = _side(state, seat, seat), _side(state, 1 - seat, seat)
    buried = [state.printed(id) for id in state.graveyard]
    specials = [card for card in buried if card.is_special]
    found = two_sided(_player(own, their, specials), _player(their, own, specials))
    found["best summon"] = own.summon
    found["on turn"] = on_turn = seat == state.active
    found["first turn"] = state.turn_of_game == 1
    found["summoning sickness"], found["any effect"] = state.summoning_sickness, state.any_effect
    for rank, copies in Counter(card.rank for card in specials).items():
        found[f"buried {SPECIAL_RANKS[rank]}"] = min(copies, _MOST_BURIED)
    found["best buried number"] = max((card.rank for card in buried if card.is_number), default=0)
    for whose, attacker, defender, is_now in (("own", their, own, not on_turn), ("their", own, their, on_turn)):
        left = _life_left(attacker, defender, is_now=is_now, is_hasty=not state.summoning_sickness)
        when = "this" if is_now else "the next"
        found[f"{whose} survival of {when} turn"] = tanh(left / _CLOSE_CALL)
        found[f"{whose} life after {when} turn"] = tanh(left / _BREATHING_SPACE - 1)
    return found


def _side(state: Duel, seat: int, viewer: int) -> _Side:
    side = state.players[seat]
    line = sorted((_Fighter(one.attack, one.defence, one.suit, not one.tapped) for one in side.line), reverse=True)
    known, summon = [state.printed(id) for id in state.visible(side.hand, eyes_of(viewer))], _USUAL_SUMMON
    if seat == viewer:
        summon = max((state.printed(id).rank for id in affordable(state, seat)), default=0)
    return _Side(side.life, line, len(side.hand), known, summon)


def _seized(line: list[_Fighter], suit: Suit | None) -> int:
    """The attack that a Jack of that suit could take."""
    return sum([one.attack for one in line if one.suit is suit][:2])


def _life_left(attacker: _Side, defender: _Side, *, is_now: bool, is_hasty: bool) -> int:
    """About what an attack with everything would leave, if both used the cards that they are known to hold."""
    attacks = sorted([one.attack for one in attacker.line] + [attacker.summon] * is_hasty, reverse=True)
    life, blockers = defender.life, sum(one.can_block for one in defender.line) + (not is_now)
    for card in attacker.known:
        if card.rank in (JACK, KING):
            life -= max(_BOOST, _seized(defender.line, card.suit) * (card.rank == JACK))
        elif card.rank == KNIGHT and defender.line:
            life -= defender.line[0].attack - min(attacks, default=defender.line[0].attack)
    for card in defender.known:
        if card.rank == ACE or (card.rank == KNIGHT and defender.line):
            blockers += 1
        elif card.rank == KNIGHT and attacker.line:
            life += max(0, *(one.attack - one.defence for one in attacker.line))
        elif card.rank == JACK:
            life += _seized(attacker.line, card.suit)
        elif card.rank == KING:
            life += KINGS_LIFE_GAIN
    return life - sum(attacks[blockers:])


def _player(side: _Side, opponent: _Side, buried: list[Printed]) -> Features:
    """`buried` are the special cards in the graveyard."""
    attacks, guards = [one.attack for one in side.line], [one for one in side.line if one.can_block]
    unblocked = sum(attacks[sum(one.can_block for one in opponent.line) :])
    ranks, jacks = [card.rank for card in side.known], [card.suit for card in side.known if card.rank == JACK]
    prize = opponent.line[0].attack if opponent.line else 0
    knight_gains = prize - attacks[-1] if prize and attacks else 0
    knight_is_buried = any(card.rank == KNIGHT for card in buried)
    return {
        "life": side.life,
        "root of life": sqrt(side.life),
        "cards in play": len(attacks),
        "no card in play": not attacks,
        "attack": sum(attacks),
        "best attack": max(attacks, default=0),
        "least attack": min(attacks, default=0),
        "defence": sum(one.defence for one in side.line),
        "sturdy attack": sum(one.attack for one in side.line if one.defence >= _STURDY),
        "blockers": len(guards),
        "best blocker": max((one.defence for one in guards), default=0),
        "blockers' best attack": guards[0].attack if guards else 0,
        "attack past the blockers": unblocked,
        "attack that no blocker could kill": sum(
            one.attack
            for one in side.line
            if all(other.attack < one.defence for other in opponent.line if other.can_block)
        ),
        "share of a lethal attack": min(_MOST_OVERKILL, unblocked / opponent.life),
        "share of a lethal attack with no blocks": min(_MOST_OVERKILL, sum(attacks) / opponent.life),
        "most that a jack could seize": max((_seized(opponent.line, one.suit) for one in opponent.line), default=0),
        "most that a knight could gain": knight_gains,
        "cards in hand": side.hand_size,
        "special cards": sum(card.is_special for card in side.known),
        **{name: ranks.count(rank) for rank, name in SPECIAL_RANKS.items()},
        "best number in hand": max((rank for rank in ranks if rank < JACK), default=0),
        "numbers in hand": sum(rank for rank in ranks if ACE < rank < JACK),
        "jack seizes": max((_seized(opponent.line, suit) for suit in jacks), default=0),
        "jack takes": max((min(_MOST_BURIED, sum(it.suit is suit for it in buried)) for suit in jacks), default=0),
        "knight gains": knight_gains * (KNIGHT in ranks),
        "ace can take": min(ranks.count(ACE), len(buried)),
        "ace can take a knight": ACE in ranks and knight_is_buried,
        "joker can take a knight": JOKER in ranks and knight_is_buried,
        "ace and knight could gain": prize * (ACE in ranks and (KNIGHT in ranks or knight_is_buried)),
    }
