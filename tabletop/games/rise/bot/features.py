"""What a seat can see of a game as a turn begins, for the learned win chance. A card is known by its words alone."""

from collections import defaultdict
from functools import lru_cache
from math import exp, sqrt

from tabletop.engine.evaluation import Features, network_of, two_sided
from tabletop.games.rise.bot.tactics import unblocked_damage
from tabletop.games.rise.cards.effects import Effect
from tabletop.games.rise.cards.keywords import TYPES
from tabletop.games.rise.cards.printed import Printed
from tabletop.games.rise.rules.board import board
from tabletop.games.rise.state import Rise
from tabletop.games.rise.terms import round_from

_HOPELESS = 50.0
"""Log odds beyond which nothing is told apart, so that none overflows."""
_MOST_OVERKILL, _LONG_LIBRARY, _ENOUGH_LEVELS = 1.5, 12, 6


def chance_of_winning(state: Rise, seat: int) -> float:
    """Each opponent is weighed as in a game for two, and the odds against the player add up."""
    if state.players[seat].has_left:
        return 0.0
    leads = (network_of("rise").log_odds(_duel(state, seat, rival)) for rival in state.opponents(seat))
    return 1 / (1 + sum(exp(min(_HOPELESS, -lead)) for lead in leads))


def features(state: Rise, seat: int) -> Features:
    return _duel(state, seat, state.after(seat))


def _duel(state: Rise, seat: int, rival: int) -> Features:
    found = defaultdict(float, two_sided(_player(state, seat, rival), _player(state, rival, seat)))
    order, side = round_from(state.active, len(state.players)), state.players[seat]
    found["on turn"] = order.index(seat) < order.index(rival)
    level = max(summoner.level for summoner in side.living)
    for card in map(state.printed, side.hand):
        if card.type == "level":
            found["Levels in hand"] += 1
            found["a Level in hand"] = 1
        else:
            found["Constants in hand" if "constant" in card.sorts else "Imminents in hand"] += 1
            found["points in hand, within reach" if card.points <= level + 1 else "points in hand"] += card.points
            if card.play is not None:
                for word in _does(card):
                    found[f"in hand: {word}"] += 1
    return found


def _player(state: Rise, seat: int, rival: int) -> Features:
    side, found = state.players[seat], defaultdict[str, float](float)
    for card in board(state).values():
        if card.seat != seat:
            continue
        found["points in play"] += card.acts_as.points
        found["diseases"] += len(card.constant.diseases)
        found["cards with text"] += bool(_does(card.acts_as) or card.acts_as.active)
        for mark in sorted(card.marks.difference(TYPES)):
            found[f"in play: {mark}"] += 1
        if "fighter" not in card.sorts:
            found["enchantments"] += 1
        elif "block" in card.bans:
            found["attack held back"] += card.attack
        else:
            found["fighters"] += 1
            found["attack" if "creature" in card.sorts else "attack of Doors"] += card.attack
            found["defence"] += card.defence
            found["blockers"] += not card.constant.tilted
            found["best attack"] = max(found["best attack"], card.attack)
            found["best defence"] = max(found["best defence"], card.defence)
            found["evasive attack"] += card.attack * ("flight" in card.marks or "shadow" in card.marks)
    living, their_life = side.living, sum(one.life for one in state.players[rival].summoners)
    life, highest = sum(one.life for one in living), max(living, key=lambda one: one.level)
    return found | {
        "life": life,
        "root of life": sqrt(life),
        "root of the least life": sqrt(min(one.life for one in living)),
        "root of the highest Summoner's life": sqrt(highest.life),
        "Summoners alive": len(living),
        "root of levels": sqrt(sum(one.level for one in living)),
        "highest level": min(_ENOUGH_LEVELS, highest.level),
        "root of hand": sqrt(len(side.hand)),
        "root of coins": sqrt(side.coins),
        "root of Ether": sqrt(side.ether),
        "root of library": sqrt(min(len(side.library), _LONG_LIBRARY)) - side.missed,
        "root of fighters": sqrt(found["fighters"]),
        "root of attack": sqrt(found["attack"]),
        "attack past the blockers": (through := _past_the_blockers(state, seat, rival)),
        "share of a lethal attack past the blockers": min(_MOST_OVERKILL, through / their_life),
        "root of points left": sqrt(sum(one.points for one in living)) * (seat != state.active),
        "share of a lethal attack": min(_MOST_OVERKILL, found["attack"] / their_life),
        "share of a lethal evasive attack": min(_MOST_OVERKILL, found["evasive attack"] / their_life),
    }


def _past_the_blockers(state: Rise, seat: int, rival: int) -> int:
    """The damage of the seat's next attack, if all its creatures made it and the strongest were blocked."""
    able = [card for card in board(state).values() if "fighter" in card.sorts]
    guards = [card for card in able if card.seat == rival and "block" not in card.bans and "shadow" not in card.marks]
    attackers = [card for card in able if card.seat == seat and "creature" in card.sorts and "attack" not in card.bans]
    return unblocked_damage(attackers, [card for card in guards if not card.constant.tilted])


@lru_cache(maxsize=512)
def _does(card: Printed) -> list[str]:
    return sorted({part.word for part in card.parts() if isinstance(part, Effect)} | {it.word for it in card.always})
