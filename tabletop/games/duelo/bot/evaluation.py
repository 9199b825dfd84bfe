"""What guides a search: the moves worth trying, and the chances in a game that is not over."""

from math import exp, sqrt

from tabletop.engine.decision import Decision, Option
from tabletop.games.duelo.bot.heuristics import Adviser
from tabletop.games.duelo.bot.position import Position, line_of
from tabletop.games.duelo.bot.styles import SHARP
from tabletop.games.duelo.cards.deck import ACE, JACK, KNIGHT, Stage
from tabletop.games.duelo.rules.questions import verb_of
from tabletop.games.duelo.rules.summoning import affordable
from tabletop.games.duelo.state import Duel

_WIDTHS = {"attack": 3, "block": 4, "window": 3, "ace": 3, "take": 3, "boost": 3, "swap": 3, "seek": 1, "trade": 1}
"""How many candidates each kind of decision gets, where it is not two."""

_SUREST = 2.5
"""In log odds. A greater lead counts for no more, or a search that is far ahead would build it up and never finish."""
_LONG_GAME = 14
"""After this turn, a search no longer questions whether to attack."""

_WEIGHTS = (
    -0.75,
    *(0.33, 0.12, 0.03, 0.03, 0.79, 0.17, -0.02, 0.21, 0.63, -0.01, 0.22),
    *(-0.39, -0.17, -0.02, 0.01, -0.61, -0.26, -0.11, -0.24, -0.61, 0.17, -0.38),
)
"""A logistic fit of `signs` to simulated games: `python -m tests.benchmarks.duelo_fit 2000`."""


def shortlist(position: Position, decision: Decision) -> list[Option]:
    adviser = Adviser(position, decision, SHARP)
    advised, kind, way_out = adviser.choose(), decision.kind, decision.options[-1]
    if kind == "attack" and position.turn > _LONG_GAME:
        return [advised]
    ranked = sorted(decision.options, key=adviser.score, reverse=True)
    if verb_of(advised) == "summon":  # The special cards can wait until it is in play.
        ranked = [option for option in ranked if verb_of(option) == "summon"]
    elif kind in ("window", "attack", "block"):
        ranked = [way_out, *(option for option in ranked if adviser.is_tempting(option))]
    distinct: dict[object, Option] = {}
    for option in (advised, *ranked):  # Identical cards are one, unless they are in play.
        distinct.setdefault(option.id if option.about in adviser.units else option.id.partition(".")[0], option)
    return list(distinct.values())[: _WIDTHS.get(kind, 2)]


def signs(state: Duel) -> list[float]:
    """What tells, as a turn begins, whether its player will win."""
    found = [1.0]
    lines = [line_of(side.line, SHARP) for side in state.players]
    knight_buried = any(state.printed(id).rank == KNIGHT for id in state.graveyard)
    for seat in (state.active, state.defender):
        life, hand = state.players[seat].life, [state.printed(id) for id in state.players[seat].hand]
        ranks = [card.rank for card in hand]
        summon = max([state.printed(id).rank for id in affordable(state, seat)], default=0)
        attacks = sorted([summon, *(card.attack for card in lines[seat])], reverse=True)
        through = sum(attacks[sum([not card.tapped for card in lines[1 - seat]]) :])
        found += (
            sqrt(life),
            len(lines[seat]),
            sum(attacks) - summon,
            summon,
            min(1.5, through / state.players[1 - seat].life),
            ranks.count(ACE),
            ranks.count(KNIGHT),
            ranks.count(JACK),
            sum([card.is_special for card in hand]),
            len(hand),
            knight_buried and ACE in ranks,
        )
    return found


def chances(state: Duel, seat: int) -> float:
    """Of winning the game in hand, whatever the match."""
    if state.stage is Stage.OVER:
        return float(state.players[seat].life > 0)
    odds = sum([weight * sign for weight, sign in zip(_WEIGHTS, signs(state), strict=True)])
    return 1 / (1 + exp(max(-_SUREST, min(_SUREST, -odds if seat == state.active else odds))))
