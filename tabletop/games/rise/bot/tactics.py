"""The greedy player's attacks and blocks."""

from functools import lru_cache

from tabletop.games.rise.bot.values import LIFE, worth
from tabletop.games.rise.rules.fighters import Fight, blow_back, evasion, foresee, gets_through, has_room
from tabletop.games.rise.view.views import ConstantView, RiseView


def may_block(card: ConstantView) -> bool:
    barred = "shadow" in card.marks or "block" in card.bans or "diverted" in card.bans
    return "fighter" in card.sorts and not card.tilted and not barred


def may_attack(card: ConstantView) -> bool:
    return "fighter" in card.sorts and not (card.tilted or card.new or "attack" in card.bans)


def _life(view: RiseView, seat: int) -> int:
    return sum(summoner.life for summoner in view.players[seat].summoners)


def _weight(card: ConstantView) -> int:
    return card.attack * (2 if "splash" in card.marks else 1)


def _life_price(life: int) -> float:
    return LIFE * (0.8 + 8 / max(life, 1))


def plan_blocks(view: RiseView, attackers: list[ConstantView]) -> dict[int, int]:
    """Each attacker's blocker: the best trade for each, strongest first, and anything against a lethal attack."""
    seat = 1 - view.active
    held: dict[int, list[ConstantView]] = {card.id: [] for card in view.players[seat].field if may_block(card)}
    life, coming, blocks = _life(view, seat), sum(map(_weight, attackers)), {}
    for attacker in sorted(attackers, key=_weight, reverse=True):
        price = 50.0 if coming >= life else _life_price(life - coming // 2)
        best, most, spared = None, 0.0, 0
        for id, others in held.items():
            blocker = view.constants[id]
            if evasion(attacker, blocker) is not None or not has_room(blocker, others):
                continue
            defence = blocker.defence - sum(other.attack for other in others)
            stopped = _weight(attacker) - (gets_through(attacker, True, defence) or 0)
            gain = stopped * price + worth(attacker) * (blow_back(blocker) >= attacker.defence) + 0.01
            gain -= worth(blocker) * (0.6 if "reanimation" in blocker.marks else 1) * (attacker.attack >= defence)
            if gain > most:
                best, most, spared = id, gain, stopped
        if best is not None:
            blocks[attacker.id] = best
            held[best].append(attacker)
            coming -= spared
    return blocks


def _attack_worth(view: RiseView, attackers: list[ConstantView]) -> float:
    """Against the blocks that we would make ourselves, and with an eye on the attack that comes back."""
    seat, cards = view.active, view.constants
    blocks = plan_blocks(view, attackers)
    doomed, hits = foresee(cards, (Fight(card.id, blocks.get(card.id), card.id in blocks) for card in attackers))
    damage = sum(hit * (2 if "splash" in cards[id].marks else 1) for id, hit in hits.items())
    theirs, ours = _life(view, 1 - seat), _life(view, seat)
    if damage >= theirs:
        return 500.0 + damage
    gain = damage * _life_price(theirs - damage) * 1.25
    gain += sum(worth(cards[id]) * (-1 if cards[id].seat == seat else 1) for id in doomed)
    gain -= sum(0.6 * worth(card) for card in attackers if "creature" not in card.sorts)  # A Door stays tilted.

    gone = {card.id for card in attackers}
    guards = [card for card in view.players[seat].field if may_block(card) and card.id not in gone]
    raiders = (card for card in view.players[1 - seat].field if "creature" in card.sorts and "attack" not in card.bans)
    back = 0
    for raider in sorted((card for card in raiders if card.id not in doomed), key=_weight, reverse=True):
        guard = next((place for place, card in enumerate(guards) if evasion(raider, card) is None), None)
        if guard is None:
            back += _weight(raider)
        else:
            del guards[guard]
    return gain - (100.0 if back >= ours else back * _life_price(ours - back) * 0.45)


@lru_cache(maxsize=1)
def plan_attack(view: RiseView) -> list[int]:
    """The better of everyone, and of those who each add something."""
    able = [card for card in view.players[view.active].field if may_attack(card) and card.attack]
    chosen: list[ConstantView] = []
    most = _attack_worth(view, chosen) if able else 0.0
    for card in sorted(able, key=lambda card: -card.attack - card.defence)[:12]:
        if (gain := _attack_worth(view, [*chosen, card])) > most:
            chosen, most = [*chosen, card], gain
    if len(chosen) < len(able) > 1 and _attack_worth(view, able) > most:
        chosen = able
    return [card.id for card in chosen]
