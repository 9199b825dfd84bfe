"""Weighing up attacks and blocks, for the heuristics."""

from collections.abc import Sequence
from math import sqrt
from typing import NamedTuple

from tabletop.games.duelo.clash import attacker_dies
from tabletop.games.duelo.view import FighterView, PlayerView

_DEFEAT = -1000.0


class Fight(NamedTuple):
    attacker: FighterView
    blockers: list[FighterView]


def strength(card: FighterView) -> float:
    return card.attack + 0.8 * card.defence


def life_value(life: int) -> float:
    """The last points are worth the most."""
    return 6 * sqrt(life) if life > 0 else _DEFEAT + life


def best_kills(attacker: FighterView, blockers: Sequence[FighterView]) -> list[FighterView]:
    killed, left = [], attacker.attack
    for blocker in sorted(blockers, key=strength, reverse=True):
        if blocker.defence <= left:
            killed.append(blocker)
            left -= blocker.defence
    return killed


def _trade(fight: Fight) -> float:
    lost = strength(fight.attacker) if attacker_dies(*fight) else 0.0
    return sum(map(strength, best_kills(*fight))) - lost


def fight_value(fights: Sequence[Fight], life: int) -> float:
    """What a combat is worth to the attacker, against a defender with `life`."""
    damage = sum(fight.attacker.attack for fight in fights if not fight.blockers)
    return sum(_trade(fight) for fight in fights if fight.blockers) + life_value(life) - life_value(life - damage)


def best_blocks(
    attackers: Sequence[FighterView], able: Sequence[FighterView], life: int
) -> tuple[float, dict[int, int]]:
    """Blocks added one at a time, the best first: the combat's value to the attacker, and each blocker's attacker."""
    fights = [Fight(attacker, []) for attacker in attackers]
    free, blocks = list(able), {}
    left = life - sum(attacker.attack for attacker in attackers)
    while free and fights:
        best, saving = None, 0.0
        for fight in fights:
            spared = 0.0 if fight.blockers else _spared(left, fight.attacker.attack)
            before = _trade(fight)
            for index, blocker in enumerate(free):
                gain = spared + before - _trade(Fight(fight.attacker, [*fight.blockers, blocker]))
                if gain > saving:
                    best, saving = (fight, index), gain
        if best is None:
            break
        fight, index = best
        left += 0 if fight.blockers else fight.attacker.attack
        fight.blockers.append(free.pop(index))
        blocks[fight.blockers[-1].id] = fight.attacker.id
    return fight_value(fights, life), blocks


def _spared(life: int, damage: int) -> float:
    """What it is worth not to take `damage`. While the attack is still lethal, every point counts heavily."""
    return 50.0 * damage if life <= 0 else life_value(life + damage) - life_value(life)


def best_attack(able: Sequence[FighterView], me: PlayerView, foe: PlayerView, turn: int) -> list[int]:
    """Tries sending the strongest few and the weakest few, against the best blocks and the counter-attack."""
    blockers = [card for card in foe.line if not card.tapped]
    ranked = sorted(able, key=lambda card: (card.returns_to is None, -card.attack))
    counts = range(len(ranked) + 1)
    plans = [ranked[:count] for count in counts] + [ranked[count:] for count in counts[1:-1]]
    caution = 0.5 if turn < 30 else 0.0  # Two careful players would otherwise wait for ever.

    def value(plan: list[FighterView]) -> float:
        gained, blocks = best_blocks(plan, blockers, foe.life)
        sent = {card.id for card in plan}
        borrowed = sum(strength(card) for card in plan if card.returns_to is not None and card.id in blocks.values())
        home = [card for card in me.line if card.id not in sent and card.returns_to is None and not card.tapped]
        threat, _ = best_blocks([card for card in foe.line if card.id not in blocks], home, me.life)
        return gained + 2 * borrowed - caution * max(threat, 0.0) + 0.05 * turn * len(plan)

    return [card.id for card in max(plans, key=value)]
