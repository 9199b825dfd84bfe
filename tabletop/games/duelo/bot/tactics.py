"""Choosing attackers, blockers and kills. A search meets the same combats again and again, so plans are cached."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

from tabletop.games.duelo.bot.position import Line, Unit, unit
from tabletop.games.duelo.bot.styles import Style
from tabletop.games.duelo.cards.deck import Suit
from tabletop.games.duelo.rules.damage import attacker_dies

_LETHAL_DAMAGE_WEIGHT = 50.0  # What each blocked point is worth while an attack is still lethal.
_IMPATIENCE = 0.05  # Each attacker is worth so much more with every turn.
_RECKLESS_FROM_TURN = 30  # From then on counter-attacks are ignored, or careful players would wait for ever.


def best_kills(attacker: Unit, blockers: Sequence[Unit]) -> list[Unit]:
    killed, left = [], attacker.attack
    for blocker in sorted(blockers, key=lambda blocker: -blocker.strength):
        if blocker.defence <= left:
            killed.append(blocker)
            left -= blocker.defence
    return killed


def _trade(attacker: Unit, blockers: Sequence[Unit]) -> float:
    """The strength that a blocked attacker kills, less its own if it dies."""
    lost = attacker.strength if attacker_dies(attacker, blockers) else 0.0
    return sum(blocker.strength for blocker in best_kills(attacker, blockers)) - lost


def combat_value(style: Style, fights: Iterable[tuple[Unit, Sequence[Unit]]], life: int) -> float:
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
    """Adds blocks one at a time, the best first. Gives the value to the attacker, and whom each card blocks."""
    fights: list[tuple[Unit, list[Unit]]] = [(attacker, []) for attacker in attackers]
    free, blocks = list(able), {}
    left = life - sum(attacker.attack for attacker in attackers)
    while free:
        best, saving = None, 0.0
        for attacker, blockers in fights:
            before = _trade(attacker, blockers) if blockers else _damage_value(style, left, attacker.attack)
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
    return combat_value(style, fights, life), blocks


def _damage_value(style: Style, left: int, damage: int) -> float:
    """What it is worth to stop `damage` of an attack that would leave the defender with `left`."""
    return _LETHAL_DAMAGE_WEIGHT * damage if left <= 0 else style.life_value(left + damage) - style.life_value(left)


@lru_cache(maxsize=256)
def best_attack(style: Style, able: Line, mine: Line, theirs: Line, life: int, their_life: int, turn: int) -> Line:
    """Tries sending the strongest few and the weakest few, against the best blocks and the counter-attack."""
    blockers = tuple(card for card in theirs if not card.tapped)
    guards = [card for card in mine if not (card.held or card.tapped)]
    summon = unit(style, id=-1, number=style.expected_summon, suit=Suit.CLUBS, changes=(), tapped=False, held=False)
    expected = [summon] if style.expected_summon else []
    ranked = tuple(sorted(able, key=lambda card: (not card.held, -card.attack)))
    counts = range(len(ranked) + 1)
    plans = [ranked[:count] for count in counts] + [ranked[count:] for count in counts[1:-1]]
    caution = style.counter_attack_weight if turn < _RECKLESS_FROM_TURN else 0.0

    def value(plan: Line) -> float:
        gained, blocks = best_blocks(style, plan, blockers, their_life)
        # A held card that is blocked will probably die. That is the opponent's loss, which `gained` counts as ours.
        borrowed = sum(card.strength for card in plan if card.held and card.id in blocks.values())
        counter_attackers = (*(card for card in theirs if card.id not in blocks), *expected)
        threat, _ = best_blocks(style, counter_attackers, tuple(card for card in guards if card not in plan), life)
        return (
            gained + 2 * borrowed - caution * min(max(threat, 0.0), style.worst_threat) + _IMPATIENCE * turn * len(plan)
        )

    return max(plans, key=value)
