"""A sensible player's attacks and blocks."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

from tabletop.games.rise.bot.prices import GREEDY, Prices
from tabletop.games.rise.rules import fighters
from tabletop.games.rise.view.views import ConstantView, RiseView, SummonerView

_LIFE_IF_LETHAL, _WINNING_ATTACK, _LOSING_COUNTERATTACK = 50.0, 500.0, 100.0
_CAUTION = 0.45
"""How much the damage of the attack that comes back counts."""
_KNOCKING_OUT = 40.0
"""An attack that puts one of several opponents out of the game."""
_MOST_WEIGHED = 12

Fronts = Mapping[int, list[ConstantView]]
"""The attackers that are sent at each opponent."""


def may_block(card: ConstantView) -> bool:
    barred = "shadow" in card.marks or "block" in card.bans or "diverted" in card.bans
    return "fighter" in card.sorts and not card.tilted and not barred


def may_attack(card: ConstantView) -> bool:
    return "fighter" in card.sorts and not (card.tilted or card.new or "attack" in card.bans)


def _life(view: RiseView, seat: int) -> int:
    return sum(summoner.life for summoner in view.players[seat].summoners)


def _threat(card: fighters.Combatant) -> int:
    return card.attack * (2 if "splash" in card.marks else 1)


def plan_blocks(view: RiseView, seat: int, attackers: list[ConstantView], prices: Prices = GREEDY) -> dict[int, int]:
    """Each attacker's blocker: the best trade for each, strongest first, and anything against a lethal attack."""
    held: dict[int, list[ConstantView]] = {card.id: [] for card in view.players[seat].field if may_block(card)}
    life, coming, blocks = _life(view, seat), sum(map(_threat, attackers)), {}
    for attacker in sorted(attackers, key=_threat, reverse=True):
        price = _LIFE_IF_LETHAL if coming >= life else prices.life_in_a_race(life - coming // 2)
        best, most, spared = None, 0.0, 0
        for id, others in held.items():
            blocker = view.constants[id]
            if fighters.evasion(attacker, blocker) is not None or not fighters.can_block_another(blocker, others):
                continue
            defence = blocker.defence - sum(other.attack for other in others)
            stopped = _threat(attacker) - (fighters.damage_through(attacker, defence, blocked=True) or 0)
            kills = fighters.blocker_damage(blocker) >= attacker.defence
            gain = stopped * price + (prices.loss(view, attacker) if kills else 0) + 0.01
            if dies := attacker.attack >= defence:
                gain -= prices.lost_blocker(view, blocker)
            gain -= prices.upset(view, attacker, blocker, [attacker.id] * kills + [id] * dies)
            if gain > most:
                best, most, spared = id, gain, stopped
        if best is not None:
            blocks[attacker.id] = best
            held[best].append(attacker)
            coming -= spared
    return blocks


def _attack_value(view: RiseView, fronts: Fronts, prices: Prices = GREEDY) -> float:
    """An attack's value against the blocks that greedy would make, less the worst attack that comes back."""
    seat, cards = view.active, view.constants
    gone = {card.id for attackers in fronts.values() for card in attackers}
    guards = [card for card in view.players[seat].field if may_block(card) and card.id not in gone]
    gain, back, ours, survivors = 0.0, 0, _life(view, seat), len(fronts)
    for defender, attackers in fronts.items():
        blocks = plan_blocks(view, defender, attackers)
        destroyed, hits = fighters.predict_fights(cards, fighters.fights_of([card.id for card in attackers], blocks))
        damage = sum(hit * (2 if "splash" in cards[id].marks else 1) for id, hit in hits.items())
        if damage >= (theirs := _life(view, defender)):
            if not (survivors := survivors - 1):
                return _WINNING_ATTACK + damage
            gain += _KNOCKING_OUT + theirs * prices.life_in_a_race(0) * prices.aggression
            continue
        gain += damage * prices.life_in_a_race(theirs - damage) * prices.aggression
        gain += sum(prices.loss(view, cards[id]) * (-1 if cards[id].seat == seat else 1) for id in destroyed)
        gain += sum(prices.upset(view, cards[id], cards[blocker], destroyed) for id, blocker in blocks.items())
        gain -= sum(
            0.6 * prices.value(card) for card in attackers if "creature" not in card.sorts
        )  # A Door stays tilted.
        standing = [card for card in view.players[defender].field if card.id not in destroyed]
        able = (card for card in standing if "creature" in card.sorts and "attack" not in card.bans)
        back = max(back, unblocked_damage(able, guards))
    return gain - (_LOSING_COUNTERATTACK if back >= ours else back * prices.life_in_a_race(ours - back) * _CAUTION)


def unblocked_damage(attackers: Iterable[fighters.Combatant], blockers: Iterable[fighters.Combatant]) -> int:
    """What gets through, if the strongest attackers are blocked."""
    damage, guards = 0, list(blockers)
    for attacker in sorted(attackers, key=_threat, reverse=True):
        guard = next((place for place, card in enumerate(guards) if fighters.evasion(attacker, card) is None), None)
        if guard is None:
            damage += _threat(attacker)
        else:
            del guards[guard]
    return damage


def _joined(fronts: Fronts, defender: int, cards: Sequence[ConstantView]) -> Fronts:
    return {**fronts, defender: [*fronts[defender], *cards]}


@lru_cache(maxsize=1)  # A search asks again as it picks each attacker.
def plan_attack(view: RiseView, prices: Prices = GREEDY) -> dict[int, int]:
    """The attackers, and whom each attacks: those who each add something, or all at one player if that is better."""
    if not (able := [card for card in view.players[view.active].field if may_attack(card) and card.attack]):
        return {}
    nobody: Fronts = {seat: [] for seat in view.opponents(view.active)}
    chosen, most = nobody, _attack_value(view, nobody, prices)
    for card in sorted(able, key=lambda card: -card.attack - card.defence)[:_MOST_WEIGHED]:
        for fronts in [_joined(chosen, defender, [card]) for defender in nobody]:
            if (gain := _attack_value(view, fronts, prices)) > most:
                chosen, most = fronts, gain
    for defender in nobody if able[1:] else ():
        fronts = _joined(nobody, defender, able)
        if len(chosen[defender]) < len(able) and (gain := _attack_value(view, fronts, prices)) > most:
            chosen, most = fronts, gain
    return {card.id: defender for defender, attackers in chosen.items() for card in attackers}


def best_to_attack(view: RiseView, ids: Sequence[int], sent: Mapping[int, int | None]) -> SummonerView:
    """The Summoner to send the attackers `ids` at, given the Summoners that others have been `sent` at."""
    cards, seats = (
        [view.constants[id] for id in ids],
        {id: view.summoners[at].seat for id, at in sent.items() if at is not None},
    )
    if ids[1:] or (defender := plan_attack(view).get(ids[0])) is None:
        opponents = view.opponents(view.active)
        fronts = {seat: [view.constants[id] for id in seats if seats[id] == seat] for seat in opponents}
        defender = max(opponents, key=lambda seat: _attack_value(view, _joined(fronts, seat, cards)))
    return max(view.players[defender].living, key=lambda summoner: GREEDY.damage(view, summoner, cards[0].attack))
