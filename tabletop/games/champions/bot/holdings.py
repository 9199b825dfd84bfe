"""What the players' own cards are worth in one position: in play, as they are played, and in hand."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from math import sqrt

from tabletop.games.champions.bot.goods import Good, answers_of, cards_spent, goods_of, most_overpaid, profile_of
from tabletop.games.champions.bot.quirks import fuel_of, grows_with_upgrades, loses_its_hand, will_be_discarded
from tabletop.games.champions.bot.sight import Card
from tabletop.games.champions.bot.stakes import TIE_BREAK, Stakes, usual_worth
from tabletop.games.champions.bot.values import Values
from tabletop.games.champions.printed import ENEMIES, IDENTITIES, PRINTED, WILD, Keyword, Kind, Stat
from tabletop.games.champions.rules.abilities import BEHAVIOURS, FIGURES
from tabletop.games.champions.rules.figures import ALLY_LIMIT
from tabletop.games.champions.terms import Does, Stage

_ALLY_ROUNDS = 2.5
"""How long an ally stays in play."""
_MOST_FOR_A_RESOURCE, _MOST_FOR_NOTHING, _USUAL_USES = 0.5, 2, 7
"""A text that seems to yield more in a round than its price suggests has some catch that cannot be read."""
_FULL_HAND, _CARD_AN_UPGRADE = 7, 0.7
DAMAGE_A_COUNTER, MOST_STORED = 2, 5
"""Of a card that stores up damage."""
_LONG_LIFE, _STUNNED_MINION, _HOSTS_HIT_POINT = 4, 0.15, 0.05
"""For a host: the rounds of an ally who takes no consequential damage, and shares for a minion's ATK and hit points."""
_MOST_KEPT = 6.0
"""No card is thought to be more than this much better than a mere resource."""
_NO_HOST_YET = 0.15
"""The share that counts of an upgrade which has nothing to go on."""


@lru_cache(maxsize=1024)
def _yield_of(face: str, values: Values) -> tuple[float, float]:
    """What a card in play is worth each round, and what it has in store."""
    each_round = stored = 0.0
    for source in profile_of(face).sources:
        worth = source.times * usual_worth(source.goods, values)
        worth = worth if source.is_forced else max(worth, 0)
        each_round, stored = (each_round + worth, stored) if source.lasting else (each_round, stored + worth)
    card = PRINTED[face]
    most = _MOST_FOR_A_RESOURCE * ((card.cost or 0) + _MOST_FOR_NOTHING)
    if card.kind is Kind.ALLY:  # Most of its price is for its figures.
        most /= 2
    return min(each_round, most) * values.lasting, min(stored, most * _USUAL_USES) * values.stored


class Holdings(Stakes):
    # In play

    def power_of(self, friend: Card) -> float:
        """What a use of its basic power is usually worth."""
        figure = self.sight.figure
        if friend.kind is Kind.ALTER_EGO:
            return self.values.ready
        return max(figure(friend, Stat.ATTACK), self.values.later_threat * figure(friend, Stat.THWART))

    def ally(self, ally: Card, left: float | None = None) -> float:
        """What an ally in play is still good for, or would be with so many hit points."""
        left = self.sight.left(ally) if left is None else left
        if left <= 0 or profile_of(ally.face).is_fleeting:
            return 0.0
        return self._body(ally.face, left, self.power_of(ally)) + self.in_store(ally)

    def healing(self, friend: Card, amount: int) -> float:
        amount = min(amount, friend.damage)
        if friend.kind is Kind.ALLY:
            return amount * self.power_of(friend) * self.values.ally_use
        return -self.hurting(friend, -amount)

    def in_store(self, piece: Card) -> float:
        """What its remaining uses are worth."""
        card, (_, stored) = PRINTED[piece.face], _yield_of(piece.face, self.values)
        if uses := card.uses or card.counters:
            return stored * self.sight.counters(piece) / uses * (self.values.ally_store if card.hit_points else 1)
        if card.kind is Kind.ALLY:
            return 0.0
        return stored + (DAMAGE_A_COUNTER * self.sight.counters(piece) if fuel_of(piece.face) else 0)

    def _body(self, face: str, left: float, power: float) -> float:
        card, values = PRINTED[face], self.values
        toll = card.attack_damage if (card.attack or 0) >= (card.thwart or 0) else card.thwart_damage
        uses = min((left - 1) / toll if toll else _ALLY_ROUNDS + 1, self.rounds + 1)
        each_round, _ = _yield_of(face, values)
        return values.ally_use * (power + each_round / 2) * uses + self.block * min(self.rounds, 1)

    def in_play(self, piece: Card) -> float:
        if piece.kind is Kind.ALLY:  # One who is about to leave can still act and defend.
            return max(self.ally(piece), self.block) + (0 if piece.exhausted else self.power_of(piece))
        return _yield_of(piece.face, self.values)[0] * self.payback + self.in_store(piece)

    def scrapping(self, gear: Card) -> float:
        """What it costs to give up an upgrade by choice. Unless it has run out, that includes buying another."""
        card = PRINTED[gear.face]
        has_run_out = card.counters and not self.sight.counters(gear)
        return 0.0 if has_run_out else self.in_play(gear) + self.values.resource * ((card.cost or 0) + 1) * self.looming

    def charge(self, piece: Card) -> float:
        """What one more counter is worth on a card that spends them, unless it only passes them on."""
        card = PRINTED[piece.face]
        passes_on = any(one.effect.does is Does.RECHARGE for one in BEHAVIOURS[piece.face].actions)
        if passes_on or not (uses := card.uses or card.counters):
            return 0.0
        return _yield_of(piece.face, self.values)[1] / uses / sqrt(max(self.sight.counters(piece), 1))

    # As they are played

    def playing(self, face: str) -> float:
        """What an ally, a support or an upgrade is worth as it is played."""
        sight, values, card, profile = self.sight, self.values, PRINTED[face], profile_of(face)
        each_round, stored = _yield_of(face, values)
        stored *= min(self.looming * 2, 1)
        collected = min(self.collecting(), values.doom) * self.looming * will_be_discarded(face)
        if card.kind is not Kind.ALLY:
            if Keyword.RESTRICTED in card.keywords:
                stored -= self._making_way()
            if card.kind is Kind.UPGRADE and self.hero_hand_grows:
                each_round += values.income * _CARD_AN_UPGRADE
            return stored + each_round * (1 if profile.is_fleeting else self.payback) - collected
        power = max(card.attack or 0, values.later_threat * (card.thwart or 0))
        worth = self._body(face, 2 if profile.is_fleeting else card.hit_points or most_overpaid(face), power)
        worth += (
            usual_worth(profile.arrival, values)
            + stored * values.ally_store
            + self.block * (Keyword.TOUGHNESS in card.keywords)
        )
        worth -= collected
        if sight.stage is Stage.TURN and sight.villain is not None and not sight.all(Kind.ALLY, sight.seat):
            worth += values.cover * max(self.hurting(sight.me, self.hit_of(sight.villain)) - self.block, 0)
        if not self.has_all_its_allies:
            return worth
        return worth - max(min(map(self.ally, sight.all(Kind.ALLY, sight.seat))), self.block)

    def _making_way(self) -> float:
        """What one more restricted card forces out (MC-101)."""
        sight = self.sight
        held = [one for one in sight.all(Kind.UPGRADE, sight.seat) if Keyword.RESTRICTED in one.printed.keywords]
        is_full = held and len(held) >= sight.figure(sight.me, Stat.RESTRICTED_LIMIT)
        return min(map(self.scrapping, held)) if is_full else 0.0

    @cached_property
    def has_all_its_allies(self) -> bool:
        sight = self.sight
        more = sum([one.face in FIGURES[Stat.ALLY_LIMIT] for one in sight.all(Kind.SUPPORT, sight.seat)])
        return len(sight.all(Kind.ALLY, sight.seat)) >= ALLY_LIMIT + more

    @cached_property
    def hero_hand_grows(self) -> bool:
        me = self.sight.me
        hero = me.printed if me.kind is Kind.HERO else me.printed.other_side
        return grows_with_upgrades(hero.key) and self.hand_size(Kind.HERO) < _FULL_HAND

    def hand_size(self, form: Kind) -> int:
        """As far as it differs between the forms."""
        sight, me = self.sight, self.sight.me
        side = me.printed if me.kind is form else me.printed.other_side
        more = len(sight.all(Kind.UPGRADE, sight.seat)) if grows_with_upgrades(side.key) else 0
        return min((side.hand_size or 0) + more, _FULL_HAND)

    def hosting(self, face: str, host: Card) -> float:
        """The share of an upgrade's worth that it has on that card."""
        sight = self.sight
        if host.kind in IDENTITIES:
            return 1.0 if host is sight.me else 1 - TIE_BREAK
        if host.kind is Kind.ALLY:
            lasts = sight.left(host) - 1 if PRINTED[host.face].attack_damage else _LONG_LIFE
            return 0.0 if profile_of(host.face).is_fleeting else min(lasts / max(self.rounds, 1), 1)
        if host.kind in ENEMIES and Good.STUN in profile_of(face).goods:
            return 1.0 if host is sight.villain else _STUNNED_MINION * sight.figure(host, Stat.ATTACK)
        return 1 - _HOSTS_HIT_POINT * sight.left(host) if host.kind in ENEMIES else 1.0

    def playing_on(self, face: str, hosts: Sequence[int]) -> float:
        share = max([self.hosting(face, self.sight.pieces[id]) for id in hosts], default=1)
        return self.playing(face) * share

    # In hand

    def playing_soon(self, face: str) -> float:
        """As `playing`, where there is no option to say whether it could be played, and on what."""
        if not self._can_stay(face):
            return 0.0
        if (host := BEHAVIOURS[face].host) is None or host.kinds not in ({Kind.ALLY}, {Kind.MINION}):
            return self.playing(face)
        hosts = self.sight.all(next(iter(host.kinds)))
        return self.playing(face) * max([_NO_HOST_YET, *(self.hosting(face, one) for one in hosts)])

    def _can_stay(self, face: str) -> bool:
        """Whether an ally, a support or an upgrade could enter play, as far as a glance tells."""
        card, pieces = PRINTED[face], self.sight.near
        if card.unique:
            return not any(PRINTED[one.face].unique and card.matches(PRINTED[one.face]) for one in pieces)
        is_limited = BEHAVIOURS[face].max_one and BEHAVIOURS[face].host is None
        return not (is_limited and any(one.face == face and one.seat == self.sight.seat for one in pieces))

    @cached_property
    def _store(self) -> tuple[str, int]:
        """The resource that a card of the seat's can store up as damage, and how many more it has room for."""
        sight = self.sight
        stores = (one for one in sight.all(Kind.UPGRADE, sight.seat) if fuel_of(one.face))
        return next(((fuel_of(one.face), MOST_STORED - sight.counters(one)) for one in stores), ("", 0))

    def _icons_stored(self, face: str) -> int:
        (icon, room), icons = self._store, PRINTED[face].resources
        return min(icons.count(icon) + icons.count(WILD), room) if room > 0 else 0

    def _as_fuel(self, face: str) -> float:
        return self._icons_stored(face) * DAMAGE_A_COUNTER * self.values.stored_damage

    def _as_kept(self, face: str) -> float:
        if self.sight.me.kind is Kind.HERO and loses_its_hand(self.sight.me.face):
            return 0.0
        return max(self.keeping(face) - self.values.least_kept, 0) * self.values.thrift

    def sparing(self, face: str) -> float:
        """What it gains to have a card left over at the end of the turn, to keep or to store."""
        return max(self._as_kept(face), self._as_fuel(face))

    @cached_property
    def fuel(self) -> list[int]:
        """The cards of the hand that are best stored."""
        hand, (_, room), chosen = self.sight.hand, self._store, []
        surplus = {id: self._as_fuel(face) - self._as_kept(face) for id, face in hand.items()}
        for id in sorted(hand, key=lambda id: -surplus[id]):
            if room > 0 and surplus[id] > 0:
                chosen.append(id)
                room -= self._icons_stored(hand[id])
        return chosen

    def keeping(self, face: str) -> float:
        """How much better than a mere resource a card will be in the next round's hand."""
        if face not in self._kept:
            self._kept[face] = self._keeping(face)
        return self._kept[face]

    @cached_property
    def _kept(self) -> dict[str, float]:
        return {}

    def _keeping(self, face: str) -> float:
        card, values, behaviour = PRINTED[face], self.values, BEHAVIOURS[face]
        if card.kind is Kind.RESOURCE:
            return values.double_resource * (len(card.resources) - (1 if behaviour.doubles_for is None else 0.5))
        price = values.resource * ((card.cost or 0) + most_overpaid(face) + 1)
        if card.kind is not Kind.EVENT:
            return min(self.playing_soon(face) - price, _MOST_KEPT)
        ability = next(iter((*behaviour.actions, *answers_of(face))), None)
        if ability is None:
            return -price
        gain = usual_worth(goods_of(ability), values) - values.resource * cards_spent(ability.cost) - price
        if behaviour.actions:
            return gain - price * (ability.form is Kind.ALTER_EGO and self.sight.me.kind is Kind.HERO)
        return gain * values.answer
