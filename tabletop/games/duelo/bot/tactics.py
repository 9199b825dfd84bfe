"""Weighing up attacks and blocks, for the heuristics."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from operator import attrgetter

from tabletop.games.duelo.bot.position import Line, Unit, unit
from tabletop.games.duelo.bot.styles import Style
from tabletop.games.duelo.cards.deck import Suit
from tabletop.games.duelo.rules.damage import attacker_dies


def best_kills(attacker: Unit, blockers: Sequence[Unit]) -> list[Unit]:
    killed, left = [], attacker.attack
    for blocker in sorted(blockers, key=attrgetter("strength"), reverse=True):
        if blocker.defence <= left:
            killed.append(blocker)
            left -= blocker.defence
    return killed


def _trade(attacker: Unit, blockers: Sequence[Unit]) -> float:
    if len(blockers) == 1:
        (blocker,) = blockers
        won = blocker.strength if blocker.defence <= attacker.attack else 0.0
        return won - attacker.strength if attacker.defence <= blocker.attack else won
    lost = attacker.strength if attacker_dies(attacker, blockers) else 0.0
    return sum([blocker.strength for blocker in best_kills(attacker, blockers)]) - lost


def fight_value(style: Style, fights: Iterable[tuple[Unit, Sequence[Unit]]], life: int) -> float:
    """What attackers with their blockers are worth to the attacking player, against a defender with `life`."""
    traded, left = 0.0, life
    for attacker, blockers in fights:
        if blockers:
            traded += _trade(attacker, blockers)
        else:
            left -= attacker.attack
    return traded + style.life_value(life) - style.life_value(left)


@lru_cache(maxsize=1024)
def best_blocks(style: Style, attackers: Line, able: Line, life: int) -> tuple[float, Mapping[int, int]]:
    """Blocks added one at a time, the best first: the combat's value to the attacker, and each blocker's attacker."""
    fights: list[tuple[Unit, list[Unit]]] = [(attacker, []) for attacker in attackers]
    free, blocks = list(able), {}
    left = life - sum([attacker.attack for attacker in attackers])
    while free:
        best, saving = None, 0.0
        for attacker, blockers in fights:
            before = _trade(attacker, blockers) if blockers else _spared(style, left, attacker.attack)
            for blocker in free:
                if (gain := before - _trade(attacker, [*blockers, blocker])) > saving:
                    best, saving = (attacker, blockers, blocker), gain
        if best is None:
            break
        attacker, blockers, blocker = best
        left += 0 if blockers else attacker.attack
        free.remove(blocker)
        blockers.append(blocker)
        blocks[blocker.id] = attacker.id
    return fight_value(style, fights, life), blocks


def _spared(style: Style, life: int, damage: int) -> float:
    """What it is worth not to take `damage`. While the attack is still lethal, every point counts heavily."""
    return 50.0 * damage if life <= 0 else style.life_value(life + damage) - style.life_value(life)


@lru_cache(maxsize=256)
def best_attack(style: Style, able: Line, mine: Line, theirs: Line, lives: tuple[int, int], turn: int) -> Sequence[int]:
    """Tries sending the strongest few and the weakest few, against the best blocks and the counter-attack."""
    blockers = tuple([card for card in theirs if not card.tapped])
    guards = [card for card in mine if not (card.held or card.tapped)]
    expected = [unit(style, -1, style.newcomer, Suit.CLUBS, (), False, False)] if style.newcomer else []
    ranked = tuple(sorted(able, key=lambda card: (not card.held, -card.attack)))
    counts = range(len(ranked) + 1)
    plans = [ranked[:count] for count in counts] + [ranked[count:] for count in counts[1:-1]]
    caution = style.caution if turn < 30 else 0.0  # Two careful players would otherwise wait for ever.

    def value(plan: Line) -> float:
        gained, blocks = best_blocks(style, plan, blockers, lives[1])
        borrowed = sum([card.strength for card in plan if card.held and card.id in blocks.values()])
        home = tuple([card for card in guards if card not in plan])
        threat, _ = best_blocks(
            style, tuple([card for card in theirs if card.id not in blocks] + expected), home, lives[0]
        )
        return gained + 2 * borrowed - caution * max(threat, 0.0) + 0.05 * turn * len(plan)

    return [card.id for card in max(plans, key=value)]
