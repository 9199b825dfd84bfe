"""What an option would gain, before its price in cards."""

from collections.abc import Sequence
from functools import cached_property
from math import sqrt

from tabletop.games.champions.bot.goods import (
    Good,
    answers_of,
    cards_spent,
    dooms_its_card,
    fuel_of,
    goods_of,
    lends,
    lets_attack_thwart,
    loses_its_hand,
    main_good,
    most_overpaid,
    most_targets,
    profile_of,
    riders,
)
from tabletop.games.champions.bot.sight import Card
from tabletop.games.champions.bot.stakes import DAMAGE_A_COUNTER, MOST_STORED, WIN, Stakes, usual_prices, usual_worth
from tabletop.games.champions.printed import (
    DECK_KINDS,
    ENEMIES,
    FRIENDS,
    IDENTITIES,
    PRINTED,
    WILD,
    Keyword,
    Kind,
    Stat,
)
from tabletop.games.champions.rules.abilities import BEHAVIOURS, Ability, Label
from tabletop.games.champions.terms import Does, Move, Status

NEVER = -50.0
_TIE_BREAK = 0.01
_STOPPED_BY = {Label.ATTACK: Status.STUNNED, Label.THWART: Status.CONFUSED}
_WELL_SPENT = 0.75
"""What a point of stored damage must gain, if it is to be released."""
_SLIGHT = 0.25
"""The share that counts of something which is mostly allowed for elsewhere."""
_LONG_LIFE, _STUNNED_MINION, _HOSTS_HIT_POINT = 4, 0.15, 0.05
"""For a host: the rounds of an ally who takes no consequential damage, and shares for a minion's ATK and hit points."""
_MOST_KEPT = 6.0
_CARD_SOUGHT = 3
"""In cards drawn, one that a hero would pay to search for."""
_COUNTER_KEPT = 0.75
"""An ability with few uses waits for a moment that is worth this share of its usual one."""


def ability_of(face: str, move: Move, *, is_answer: bool = False) -> Ability | None:
    """The ability of that card which an option stands for."""
    abilities: Sequence[Ability] = answers_of(face) if is_answer else BEHAVIOURS[face].actions
    if not abilities[1:]:
        return next(iter(abilities), None)
    optional = [one for one in abilities if not one.forced]
    named = [one for one in optional if move.label.id == f"champions.ability.{one.name}"]
    return next(iter(named or [one for one in optional if one.effect.does is move.does] or optional), None)


class Rater(Stakes):
    def gain(self, move: Move, ability: Ability | None, holder: Card | None = None) -> float:
        """Of an Action, an interrupt or a response. `holder` is the card in play that has it."""
        if ability is None:
            return self.effect(move)
        values, cost, me = self.values, ability.cost, self.sight.me
        if any(_STOPPED_BY.get(label) in me.statuses for label in ability.labels):
            return NEVER if cost.feats else values.ready  # It only sheds the status.
        if move.does in (Does.SITUATIONAL, Does.ENCOUNTER):
            return self._with_a_catch(ability, holder)
        gain = self.effect(move, ability, holder)
        for good, amount in riders(ability, move.does).items():
            gain += self._rider(good, amount, holder)
        if cost.exhausts is not None:
            gain -= values.resource
        if cost.exhaust_hero:
            gain -= self.power_of(me)
        if holder is not None and move.does is not Does.REMOVE_ENCOUNTER:
            gain -= self._wear(move, ability, holder, gain)
        return gain

    def _with_a_catch(self, ability: Ability, holder: Card | None) -> float:
        """Of an ability that does harm as well as good, or that the vocabulary has no word for."""
        steps = {step.does for step in ability.effect.walk()}
        if holder is not None and Does.REMOVE_ENCOUNTER in steps:
            return self.ridding(holder) + self.worth(ability)
        if Does.SITUATIONAL in steps and not ability.cost.feats:
            return NEVER
        gain, me = self.event(ability), self.sight.me
        if Does.READY in steps:
            gain += self.power_of(me) * me.exhausted - self.values.ready
        return gain

    def _rider(self, good: Good, amount: float, holder: Card | None) -> float:
        if good is Good.ATTACK and self.sight.villain is not None:
            return -amount * self.hurting(self.sight.me, self.hit_of(self.sight.villain) * self.values.exposure)
        if good is Good.THWART and amount < 0:
            return -self._placing(round(-amount))
        if good is Good.HEALTH and (holder is None or holder.kind is not Kind.ALLY):
            return -self.hurting(self.sight.me, max(-amount, -self.sight.me.damage))
        if good is Good.HEALTH and holder is not None:
            return amount * self.power_of(holder)
        return amount * (self.values.card_drawn if good is Good.CARDS else usual_prices(self.values)[good])

    def _wear(self, move: Move, ability: Ability, holder: Card, gain: float) -> float:
        """What using the ability takes from its own card."""
        cost = ability.cost
        if holder.kind is Kind.ALLY and dooms_its_card(ability):
            return self.ally(holder, self.sight.left(holder) - self.sight.figure(holder, Stat.ATTACK_DAMAGE))
        if fuel_of(holder.face) and move.does is Does.DAMAGE:
            unfilled = max(MOST_STORED - self.sight.counters(holder), 0)
            return _WELL_SPENT * move.amount + self.values.unfilled * unfilled * self.looming
        if cost.discard_this or (cost.counters and holder.kind is not Kind.ALLY):
            return _COUNTER_KEPT * self.looming * min(usual_worth(goods_of(ability), self.values), gain + 1)
        return 0.0

    def effect(self, move: Move, ability: Ability | None = None, holder: Card | None = None) -> float:
        sight, values, me, amount = self.sight, self.values, self.sight.me, move.amount
        if move.targets:
            return max([self.aimed_at(move, id, ability) for id in move.targets])
        match move.does:
            case Does.DAMAGE_EACH:
                return sum(self.blows(amount)[: None if ability is None else most_targets(ability)])
            case Does.DAMAGE:  # One of several choices, whose target comes later.
                return max(self.blows(amount), default=NEVER)
            case Does.THWART:
                return max([self.thwarting(one, amount) for one in self._open_schemes()], default=NEVER)
            case Does.PUT_INTO_PLAY:
                return usual_prices(values)[Good.ALLY]
            case Does.CHANGE_FORM:
                return NEVER if me.exhausted else 1.0  # An obligation offers it, and needs a ready alter-ego.
            case Does.RESIZE:
                return 0.0  # The turn weighs the two sides.
            case Does.EXCEED:
                return amount
            case Does.PREVENT_DAMAGE:
                return self.hurting(me, amount)
            case Does.TAKE_THREAT:
                return self._placing(amount) - self.hurting(me, amount) if amount < sight.left(me) else NEVER
            case Does.TAKE_DAMAGE:
                return -self.hurting(me, amount)
            case Does.DRAW:
                is_bought = ability is not None and ability.effect.name == "search" and ability.cost.spend_any
                return values.card_drawn * (_CARD_SOUGHT if is_bought else amount)
            case Does.PREVENT_THREAT:
                return self.threatening(amount)
            case Does.CANCEL:
                return WIN if not sight.left(me) else values.cancel
            case Does.REMOVE_ENCOUNTER:
                return values.trouble if holder is None else self.ridding(holder)
            case Does.BENEFIT:
                is_damage = ability is not None and main_good(ability) is Good.DAMAGE
                return self._empowering(amount) if is_damage else values.benefit * (amount + 1)
            case Does.GIVE_STATUS:
                return usual_prices(values)[Good.STUN]
            case Does.STORE:
                if holder is not None and fuel_of(holder.face):
                    return values.stored_damage * DAMAGE_A_COUNTER * bool(self.fuel)
                return values.benefit
            case Does.COLLECT:
                return -self.collecting()
            case Does.SLOW_DOWN:
                return -self.threatening(-amount) + amount * values.threat * self.payback
            case Does.PAY:
                return -amount * values.resource
            case Does.SETBACK:
                return -self.drone() if move.id == "drone" else -amount * values.setback
            case Does.BUFF:
                friend = holder if holder is not None and holder.kind is Kind.ALLY else me
                return self._buffing(friend, amount, alone=True)
        return NEVER

    def blows(self, amount: int) -> list[float]:
        """What that much damage would gain on each enemy, from the most down."""
        enemies = (*self.sight.villains, *self.sight.minions)
        return sorted([self.damaging(enemy, amount) for enemy in enemies], reverse=True)

    def _empowering(self, amount: int) -> float:
        """The hero's basic attack is taken to be aimed where it does most good."""
        power = self.sight.figure(self.sight.me, Stat.ATTACK)
        target = max(self._open_enemies(), key=lambda one: self.damaging(one, power), default=None)
        return 0.0 if target is None else self.damaging(target, power + amount) - self.damaging(target, power)

    def _placing(self, amount: int) -> float:
        sight = self.sight
        completes = sight.threshold and sight.main_scheme.threat + amount >= sight.threshold
        return self.threatening(amount) + (self.doom if completes else 0)

    def _buffing(self, friend: Card, amount: int, *, alone: bool) -> float:
        team = [friend] if alone else [friend, *self.sight.all(Kind.ALLY, friend.seat)]
        ready = (one for one in team if not one.exhausted and one.kind is not Kind.ALTER_EGO)
        uses = sum([1 if self.sight.left(one) > 1 else 0.5 for one in ready])  # A spent ally may be kept to defend.
        return amount * self.damage_price * uses if friend.seat == self.sight.seat else 0.0

    def aimed_at(self, move: Move, id: int, ability: Ability | None = None) -> float:
        sight, values, amount = self.sight, self.values, move.amount
        if (piece := sight.pieces.get(id)) is None:
            if (face := sight.face(id)) is None:
                return 0.0
            if move.does is Does.RELEASE:
                return -self.collecting(-1) + _TIE_BREAK * (PRINTED[face].kind in DECK_KINDS)
            if move.does is Does.PUT_INTO_PLAY:
                return self.playing(face) - _SLIGHT * values.resource * (PRINTED[face].cost or 0)
            if ability is not None and ability.effect.name == "free-play":
                return self.keeping(face) + values.resource * 2 * (PRINTED[face].cost or 0)
            if ability is not None and ability.effect.name == "cheap-play":
                return self.keeping(face) + values.resource * min(PRINTED[face].cost or 0, 1)
            if move.does is Does.DRAW:
                return values.card_drawn + _SLIGHT * max(self.keeping(face), 0)
            return self.keeping(face) * (-1 if move.does in (Does.SETBACK, Does.DISCARD, Does.COLLECT) else 1)
        kind, mine = piece.kind, piece.seat == sight.seat
        match move.does:
            case Does.DAMAGE if kind in ENEMIES:
                is_attack = ability is not None and Label.ATTACK in ability.labels
                if not amount and ability is not None:  # It depends on cards that are yet to be turned up.
                    amount = round(goods_of(ability).get(Good.DAMAGE, 0))
                amount = sight.landing(piece, amount) if is_attack else amount
                return self.damaging(piece, amount) - is_attack * self._retaliation(piece, amount)
            case Does.THWART:
                return self.thwarting(piece, amount)
            case Does.PLACE_THREAT:
                return -self._placing(amount) if piece is sight.main_scheme else -amount * values.later_threat
            case Does.HEAL if kind in FRIENDS:
                return self.healing(piece, amount)
            case Does.TAKE_DAMAGE if kind in IDENTITIES:
                return -self.hurting(piece, amount)
            case Does.TAKE_DAMAGE:
                return self.ally(piece, sight.left(piece) - amount) - self.ally(piece) if kind is Kind.ALLY else 0.0
            case Does.DAMAGE_EACH:
                enemies = (*sight.all(Kind.MINION, piece.seat), *filter(None, [sight.villain]))
                return sum([self.damaging(enemy, amount) for enemy in enemies])
            case Does.GIVE_STATUS if kind in ENEMIES:
                if ability is not None and main_good(ability) is Good.CONFUSE:
                    return values.confuse if kind is Kind.VILLAIN else _TIE_BREAK
                return self.stunning(piece) + _TIE_BREAK
            case Does.GIVE_STATUS if kind in FRIENDS and list(move.targets) != [id]:  # One that is chosen is not tough.
                return -usual_prices(values)[Good.STUN]
            case Does.TOUGHEN | Does.GIVE_STATUS if kind in FRIENDS:
                return usual_prices(values)[Good.TOUGH] + _TIE_BREAK * (kind in IDENTITIES)
            case Does.READY if kind in FRIENDS:
                is_spent = kind is Kind.ALLY and sight.left(piece) <= PRINTED[piece.face].attack_damage
                can_act = mine or piece.seat in sight.waiting
                return self.power_of(piece) * can_act * (0 if is_spent else 0.5 if kind is Kind.ALLY else 1)
            case Does.READY if mine and BEHAVIOURS[piece.face].resource_ability is not None:
                return values.resource
            case Does.READY if mine and sight.counters(piece) and BEHAVIOURS[piece.face].actions:
                return self.charge(piece)
            case Does.RECHARGE:
                return amount * self.charge(piece)
            case Does.READY if mine:
                return self._reloading()
            case Does.DRAW:
                return values.card_drawn * amount + _TIE_BREAK * self._could_use(piece)
            case Does.BUFF if kind in FRIENDS:
                return self._buffing(piece, amount, alone=kind is Kind.ALLY)
            case Does.REMOVE_ENCOUNTER:
                return self.ridding(piece)
            case Does.LOSE_CARD if kind is Kind.UPGRADE and ability is not None and ability.effect.does is move.does:
                return -self.scrapping(piece)
            case Does.LOSE_CARD | Does.COLLECT | Does.SITUATIONAL:
                return -self.in_play(piece)
            case Does.DEFEND:
                return -self.ally(piece)
            case Does.BENEFIT:
                return values.benefit + _TIE_BREAK * self._could_use(piece)
            case Does.SETBACK | Does.ENCOUNTER | Does.EXHAUST | Does.STORE:
                return 0.0
        return NEVER

    def _could_use(self, piece: Card) -> int:
        """Ranks the players for a card or a discount, which is lost on one who has nothing left to play."""
        sight = self.sight
        if piece.seat != sight.seat:
            return piece.seat in sight.waiting
        return 2 if len(sight.hand) > 1 + sight.has_changed_form or not sight.waiting else 0

    def _reloading(self) -> float:
        """What readying a card gains: the best event that would exhaust it, of those that could be paid for."""
        sight, gains = self.sight, [NEVER]
        funds = sum(len(PRINTED[face].resources) for face in sight.hand.values())
        gear = [one for one in sight.all(Kind.UPGRADE, sight.seat) if not one.exhausted]
        funds += sum(BEHAVIOURS[one.face].resource_ability is not None for one in gear)
        for face, is_held in (*((face, True) for face in sight.hand.values()), *((one, False) for one in sight.stored)):
            card = PRINTED[face]
            for ability in BEHAVIOURS[face].actions[:1]:
                if ability.cost.exhausts is not None and (card.cost or 0) + is_held * len(card.resources) <= funds:
                    gains.append(self.event(ability) - self.values.spare_resource * (card.cost or 0))
        return max(gains)

    def _retaliation(self, enemy: Card, amount: int) -> float:
        """What it costs the hero to attack it."""
        back = self.sight.figure(enemy, Stat.RETALIATE)
        return self.hurting(self.sight.me, back) if back and amount < self.sight.left(enemy) else 0.0

    def targeting(self, source: int | None, move: Move, id: int) -> float:
        """`source` is the card whose play or use the target is for."""
        face = None if source is None else self.sight.face(source)
        if move.does is Does.PUT_INTO_PLAY and id in self.sight.pieces:
            return 0.0 if face is None else self.hosting(face, self.sight.pieces[id])
        return self.aimed_at(move, id, None if face is None else ability_of(face, move))

    def best_target(self, source: int, move: Move) -> int:
        return max(move.targets, key=lambda id: self.targeting(source, move, id))

    def hosting(self, face: str, host: Card) -> float:
        """The share of an upgrade's worth that it has on that card."""
        sight = self.sight
        if host.kind in IDENTITIES:
            return 1.0 if host is sight.me else 1 - _TIE_BREAK
        if host.kind is Kind.ALLY:
            lasts = sight.left(host) - 1 if PRINTED[host.face].attack_damage else _LONG_LIFE
            return 0.0 if profile_of(host.face).is_fleeting else min(lasts / max(self.rounds, 1), 1)
        if host.kind in ENEMIES and Good.STUN in profile_of(face).goods:
            return 1.0 if host is sight.villain else _STUNNED_MINION * sight.figure(host, Stat.ATTACK)
        return 1 - _HOSTS_HIT_POINT * sight.left(host) if host.kind in ENEMIES else 1.0

    def playing_on(self, face: str, hosts: Sequence[int]) -> float:
        share = max([self.hosting(face, self.sight.pieces[id]) for id in hosts], default=1)
        return self.playing(face) * share

    def basic_power(self, actor: Card, move: Move) -> float:
        """An attack or a thwart."""
        sight, is_attack = self.sight, move.verb == Stat.ATTACK
        if (Status.STUNNED if is_attack else Status.CONFUSED) in actor.statuses:
            return self.values.ready if actor.kind is Kind.HERO else 1.0
        target, amount = sight.pieces[move.card], move.amount
        if not is_attack and lets_attack_thwart(target.face):
            amount = max(amount, sight.figure(actor, Stat.ATTACK))
        if actor is sight.me:
            gear = (one for one in sight.all(Kind.UPGRADE, sight.seat) if not one.exhausted)
            amount += sum([lends(one.face, to_attack=is_attack) for one in gear])
        gain = self.damaging(target, sight.landing(target, amount)) if is_attack else self.thwarting(target, amount)
        toll = sight.figure(target, Stat.RETALIATE) if is_attack else 0
        if actor.kind is not Kind.ALLY:
            return gain - (self.hurting(actor, toll) if toll else 0)
        left, wear = sight.left(actor), sight.figure(actor, Stat.ATTACK_DAMAGE if is_attack else Stat.THWART_DAMAGE)
        if Status.TOUGH in actor.statuses and toll + wear:
            return gain - self.values.block / 2
        if toll + wear >= left:
            blockers = sum(sight.left(one) == 1 for one in sight.all(Kind.ALLY, actor.seat))
            block = self.values.block * min(self.rounds, 1) / sqrt(max(blockers, 1))
            return gain - block - self.in_store(actor) * self.looming - self.finishing(actor)
        return gain - _SLIGHT * (toll + wear) * self.power_of(actor) * self.looming

    # Cards in hand, where there is no option to go by

    def worth(self, ability: Ability) -> float:
        return sum([self._rider(good, amount, None) for good, amount in goods_of(ability).items()])

    def event(self, ability: Ability) -> float:
        """What an event's Action would gain now."""
        sight, gain = self.sight, 0.0
        if any(_STOPPED_BY.get(label) in sight.me.statuses for label in ability.labels):
            return self.values.ready
        for good, amount in goods_of(ability).items():
            if good is Good.DAMAGE and amount > 0:
                gain += max([self.damaging(one, round(amount)) for one in self._open_enemies()], default=0)
            elif good is Good.THWART and amount > 0:
                gain += max([self.thwarting(one, round(amount)) for one in self._open_schemes()], default=0)
            else:
                gain += self._rider(good, amount, None)
        return gain

    def basic_guess(self, attack: int, thwart: int) -> float:
        """What a character with those powers could gain by using one."""
        blows = [self.damaging(one, attack) for one in self._open_enemies()]
        return max([0.0, *blows, *(self.thwarting(one, thwart) for one in self._open_schemes())])

    def _open_enemies(self) -> list[Card]:
        sight = self.sight
        is_guarded = any(Keyword.GUARD in PRINTED[one.face].keywords for one in sight.all(Kind.MINION, sight.seat))
        return sight.minions if is_guarded else [*sight.minions, *sight.villains]

    def _open_schemes(self) -> list[Card]:
        sides = self.sight.all(Kind.SIDE_SCHEME)
        is_crisis = any(Keyword.CRISIS in PRINTED[one.face].icons for one in sides)
        return sides if is_crisis else [*sides, self.sight.main_scheme]

    def playing_soon(self, face: str) -> float:
        """As `playing`, where there is no option to say whether it could be played, and on what."""
        if not self._can_stay(face):
            return 0.0
        if (host := BEHAVIOURS[face].host) is None or host.kinds not in ({Kind.ALLY}, {Kind.MINION}):
            return self.playing(face)
        hosts = self.sight.all(next(iter(host.kinds)))
        return self.playing(face) * max([_SLIGHT, *(self.hosting(face, one) for one in hosts)])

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
