"""The chance of winning a game that is not over, judged as a turn begins."""

from math import sqrt

from tabletop.engine.evaluation import Features, log_odds, probability, two_sided
from tabletop.games.duelo.cards.deck import ACE, JACK, KNIGHT
from tabletop.games.duelo.rules.summoning import affordable
from tabletop.games.duelo.state import Duel
from tabletop.games.duelo.terms import Stage

_MOST_LOG_ODDS = 2.5  # A greater lead counts for no more, or a search would build it up and never finish the game.
_MOST_OVERKILL = 1.5  # An attack counts for no more than so many times the opponent's life.

WEIGHTS = {  # Fitted to simulated games by `python -m scripts.fit duelo 2000`.
    "moving first": -0.75,
    "own root of life": 0.33,
    "own cards in play": 0.12,
    "own attack in play": 0.03,
    "own best summon": 0.03,
    "own share of a lethal attack": 0.79,
    "own aces": 0.17,
    "own knights": -0.02,
    "own jacks": 0.21,
    "own special cards": 0.63,
    "own cards in hand": -0.01,
    "own ace can take a knight": 0.22,
    "their root of life": -0.39,
    "their cards in play": -0.17,
    "their attack in play": -0.02,
    "their best summon": 0.01,
    "their share of a lethal attack": -0.61,
    "their aces": -0.26,
    "their knights": -0.11,
    "their jacks": -0.24,
    "their special cards": -0.61,
    "their cards in hand": 0.17,
    "their ace can take a knight": -0.38,
}


def features(state: Duel) -> Features:
    return two_sided(_features_of(state, state.active), _features_of(state, state.defender))


def _features_of(state: Duel, seat: int) -> Features:
    side, opponent = state.players[seat], state.players[1 - seat]
    hand = [state.printed(id) for id in side.hand]
    ranks = [card.rank for card in hand]
    summon = max((state.printed(id).rank for id in affordable(state, seat)), default=0)
    attacks = sorted([summon, *(fighter.attack for fighter in side.line)], reverse=True)
    blockers = sum(not fighter.tapped for fighter in opponent.line)
    return {
        "root of life": sqrt(side.life),
        "cards in play": len(side.line),
        "attack in play": sum(attacks) - summon,
        "best summon": summon,
        "share of a lethal attack": min(_MOST_OVERKILL, sum(attacks[blockers:]) / opponent.life),
        "aces": ranks.count(ACE),
        "knights": ranks.count(KNIGHT),
        "jacks": ranks.count(JACK),
        "special cards": sum(card.is_special for card in hand),
        "cards in hand": len(hand),
        "ace can take a knight": ACE in ranks and any(state.printed(id).rank == KNIGHT for id in state.graveyard),
    }


def chance_of_winning(state: Duel, seat: int) -> float:
    """In a match, only the game that is being played counts."""
    if state.stage is Stage.OVER:
        return float(state.players[seat].life > 0)
    lead = max(-_MOST_LOG_ODDS, min(_MOST_LOG_ODDS, log_odds(WEIGHTS, features(state))))
    return probability(lead if seat == state.active else -lead)
