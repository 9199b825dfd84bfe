"""The greedy player's attacks and blocks."""

from functools import lru_cache

from tabletop.games.rise.bot.values import LIFE, value
from tabletop.games.rise.rules import fighters
from tabletop.games.rise.view.views import ConstantView, RiseView

_LIFE_IF_LETHAL, _WINNING_ATTACK, _LOSING_COUNTERATTACK = 50.0, 500.0, 100.0
_AGGRESSION, _CAUTION = 1.25, 0.45
"""How much the damage of an attack counts, and how much that of the attack that comes back."""
_MOST_WEIGHED = 12


def may_block(card: ConstantView) -> bool:
    barred = "shadow" in card.marks or "block" in card.bans or "diverted" in card.bans
    return "fighter" in card.sorts and not card.tilted and not barred


def may_attack(card: ConstantView) -> bool:
    return "fighter" in card.sorts and not (card.tilted or card.new or "attack" in card.bans)


def _life(view: RiseView, seat: int) -> int:
    return sum(summoner.life for summoner in view.players[seat].summoners)


def _threat(card: ConstantView) -> int:
    return card.attack * (2 if "splash" in card.marks else 1)


def _life_price(life: int) -> float:
    return LIFE * (0.8 + 8 / max(life, 1))


def plan_blocks(view: RiseView, attackers: list[ConstantView]) -> dict[int, int]:
    """Each attacker's blocker: the best trade for each, strongest first, and anything against a lethal attack."""
    seat = 1 - view.active
    held: dict[int, list[ConstantView]] = {card.id: [] for card in view.players[seat].field if may_block(card)}
    life, coming, blocks = _life(view, seat), sum(map(_threat, attackers)), {}
    for attacker in sorted(attackers, key=_threat, reverse=True):
        price = _LIFE_IF_LETHAL if coming >= life else _life_price(life - coming // 2)
        best, most, spared = None, 0.0, 0
        for id, others in held.items():
            blocker = view.constants[id]
            if fighters.evasion(attacker, blocker) is not None or not fighters.can_block_another(blocker, others):
                continue
            defence = blocker.defence - sum(other.attack for other in others)
            stopped = _threat(attacker) - (fighters.damage_through(attacker, defence, blocked=True) or 0)
            gain = stopped * price + value(attacker) * (fighters.blocker_damage(blocker) >= attacker.defence) + 0.01
            gain -= value(blocker) * (0.6 if "reanimation" in blocker.marks else 1) * (attacker.attack >= defence)
            if gain > most:
                best, most, spared = id, gain, stopped
        if best is not None:
            blocks[attacker.id] = best
            held[best].append(attacker)
            coming -= spared
    return blocks


def _attack_value(view: RiseView, attackers: list[ConstantView]) -> float:
    """An attack's value against the blocks that we would make ourselves, less the attack that comes back."""
    seat, cards = view.active, view.constants
    blocks = plan_blocks(view, attackers)
    destroyed, hits = fighters.predict_fights(cards, fighters.fights_of([card.id for card in attackers], blocks))
    damage = sum(hit * (2 if "splash" in cards[id].marks else 1) for id, hit in hits.items())
    theirs, ours = _life(view, 1 - seat), _life(view, seat)
    if damage >= theirs:
        return _WINNING_ATTACK + damage
    gain = damage * _life_price(theirs - damage) * _AGGRESSION
    gain += sum(value(cards[id]) * (-1 if cards[id].seat == seat else 1) for id in destroyed)
    gain -= sum(0.6 * value(card) for card in attackers if "creature" not in card.sorts)  # A Door stays tilted.

    gone = {card.id for card in attackers}
    guards = [card for card in view.players[seat].field if may_block(card) and card.id not in gone]
    opposing = (card for card in view.players[1 - seat].field if "creature" in card.sorts and "attack" not in card.bans)
    back = 0
    for attacker in sorted((card for card in opposing if card.id not in destroyed), key=_threat, reverse=True):
        guard = next((place for place, card in enumerate(guards) if fighters.evasion(attacker, card) is None), None)
        if guard is None:
            back += _threat(attacker)
        else:
            del guards[guard]
    return gain - (_LOSING_COUNTERATTACK if back >= ours else back * _life_price(ours - back) * _CAUTION)


@lru_cache(maxsize=1)  # A search asks again as it picks each attacker.
def plan_attack(view: RiseView) -> list[int]:
    """The attackers: those who each add something, or everyone if that is better."""
    able = [card for card in view.players[view.active].field if may_attack(card) and card.attack]
    chosen: list[ConstantView] = []
    most = _attack_value(view, chosen) if able else 0.0
    for card in sorted(able, key=lambda card: -card.attack - card.defence)[:_MOST_WEIGHED]:
        if (gain := _attack_value(view, [*chosen, card])) > most:
            chosen, most = [*chosen, card], gain
    if len(chosen) < len(able) > 1 and _attack_value(view, able) > most:
        chosen = able
    return [card.id for card in chosen]
