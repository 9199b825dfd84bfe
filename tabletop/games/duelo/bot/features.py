"""What a seat can see of a duel as a turn begins, for the learned win chance."""

from collections import Counter
from math import sqrt

from tabletop.engine.evaluation import Features, two_sided
from tabletop.engine.events import eyes_of
from tabletop.games.duelo.cards.deck import ACE, JACK, KING, KNIGHT, SPECIAL_RANKS, Printed, Suit
from tabletop.games.duelo.rules.summoning import affordable
from tabletop.games.duelo.state import Duel, Player

_MOST_OVERKILL = 1.5
"""An attack counts for no more than so many times the opponent's life."""
_MOST_BURIED = 2
"""No card takes more than so many from the graveyard."""


def features(state: Duel, seat: int) -> Features:
    own, their = state.players[seat], state.players[1 - seat]
    hand = [state.printed(id) for id in own.hand]
    shown = [state.printed(id) for id in state.visible(their.hand, eyes_of(seat))]
    found = two_sided(_player(own, their, hand), _player(their, own, shown))
    found["best summon"] = max((state.printed(id).rank for id in affordable(state, seat)), default=0)
    found["on turn"] = seat == state.active
    found["first turn"] = state.turn_of_game == 1
    found["summoning sickness"], found["any effect"] = state.summoning_sickness, state.any_effect
    buried = [state.printed(id) for id in state.graveyard]
    for rank, copies in Counter(card.rank for card in buried if card.is_special).items():
        found[f"buried {SPECIAL_RANKS[rank]}"] = min(copies, _MOST_BURIED)
    found["best buried number"] = max((card.rank for card in buried if card.is_number), default=0)
    found["ace can take a knight"] = "own ace" in found and "buried knight" in found
    return found


def _player(side: Player, opponent: Player, known: list[Printed]) -> Features:
    """`known` are the cards of the hand that can be seen."""
    attacks = sorted((fighter.attack for fighter in side.line), reverse=True)
    guards = [fighter.defence for fighter in side.line if not fighter.tapped]
    unblocked = sum(attacks[sum(not fighter.tapped for fighter in opponent.line) :])
    ranks = [card.rank for card in known]
    targets = [fighter.attack for fighter in opponent.line]
    seizable = {suit: sum(sorted(it.attack for it in opponent.line if it.suit is suit)[-2:]) for suit in Suit}
    return {
        "life": side.life,
        "root of life": sqrt(side.life),
        "cards in play": len(attacks),
        "no card in play": not attacks,
        "attack": sum(attacks),
        "best attack": max(attacks, default=0),
        "least attack": min(attacks, default=0),
        "defence": sum(fighter.defence for fighter in side.line),
        "blockers": len(guards),
        "best blocker": max(guards, default=0),
        "attack past the blockers": unblocked,
        "share of a lethal attack": min(_MOST_OVERKILL, unblocked / opponent.life),
        "share of a lethal attack with no blocks": min(_MOST_OVERKILL, sum(attacks) / opponent.life),
        "most that a jack could seize": max(seizable.values()),
        "cards in hand": len(side.hand),
        "special cards": sum(card.is_special for card in known),
        **{name: ranks.count(rank) for rank, name in SPECIAL_RANKS.items()},
        "best number in hand": max((rank for rank in ranks if rank < JACK), default=0),
        "numbers in hand": sum(rank for rank in ranks if ACE < rank < JACK),
        "boosts in hand": ranks.count(JACK) + ranks.count(KING),
        "jack seizes": max((seizable[card.suit] for card in known if card.rank == JACK and card.suit), default=0),
        "knight gains": max(targets) - min(attacks) if KNIGHT in ranks and targets and attacks else 0,
    }
