"""What an option would gain, before its price in cards."""

from collections.abc import Sequence
from math import sqrt

from tabletop.games.champions.bot.goods import (
    Good,
    answers_of,
    goods_of,
    lends,
    main_good,
    most_targets,
    riders,
)
from tabletop.games.champions.bot.holdings import DAMAGE_A_COUNTER, MOST_STORED, Holdings
from tabletop.games.champions.bot.quirks import dooms_its_card, fuel_of, has_overkill, lets_attack_thwart, welcome_of
from tabletop.games.champions.bot.sight import Card
from tabletop.games.champions.bot.stakes import TIE_BREAK, WIN, usual_prices, usual_worth
from tabletop.games.champions.printed import (
    DECK_KINDS,
    ENEMIES,
    FRIENDS,
    IDENTITIES,
    PRINTED,
    Keyword,
    Kind,
    Stat,
)
from tabletop.games.champions.rules.abilities import BEHAVIOURS, Ability, Label
from tabletop.games.champions.terms import Does, Move, Status

NEVER = -50.0
_STOPPED_BY = {Label.ATTACK: Status.STUNNED, Label.THWART: Status.CONFUSED}
_WELL_SPENT = 0.75
"""What a point of stored damage must gain, if it is to be released."""
_SLIGHT = 0.25
"""The share that counts of something which is mostly allowed for elsewhere."""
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


class Rater(Holdings):
    def gain(self, move: Move, ability: Ability | None, holder: Card | None = None) -> float:
        """Of an Action, an interrupt or a response. `holder` is the card in play that has it."""
        if ability is None:
            return self.effect(move)
        values, cost, me = self.values, ability.cost, self.sight.me
        if self.is_stopped(ability):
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

    def is_stopped(self, ability: Ability) -> bool:
        statuses = self.sight.me.statuses
        return bool(statuses) and any(_STOPPED_BY.get(label) in statuses for label in ability.labels)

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
        if good is Good.TROUBLE:
            return amount * (usual_worth(welcome_of(self.sight.me.face), self.values) - self.values.trouble)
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
                return -self.collecting(-1) + TIE_BREAK * (PRINTED[face].kind in DECK_KINDS)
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
                spilled = self._overkill(piece, amount) if ability is not None and has_overkill(ability) else 0
                return self.damaging(piece, amount) + spilled - is_attack * self._retaliation(piece, amount)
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
                    return values.confuse if kind is Kind.VILLAIN else TIE_BREAK
                return self.stunning(piece) + TIE_BREAK
            case Does.GIVE_STATUS if kind in FRIENDS and list(move.targets) != [id]:  # One that is chosen is not tough.
                return -usual_prices(values)[Good.STUN]
            case Does.TOUGHEN | Does.GIVE_STATUS if kind in FRIENDS:
                return usual_prices(values)[Good.TOUGH] + TIE_BREAK * (kind in IDENTITIES)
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
                return values.card_drawn * amount + TIE_BREAK * self._could_use(piece)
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
                return values.benefit + TIE_BREAK * self._could_use(piece)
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

    def _overkill(self, enemy: Card, amount: int) -> float:
        villain = self.sight.villain
        if villain is None or enemy.kind is not Kind.MINION or Status.TOUGH in enemy.statuses:
            return 0.0
        return self.damaging(villain, max(amount - self.sight.left(enemy), 0))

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

    def basic_power(self, actor: Card, move: Move) -> float:
        """An attack or a thwart."""
        sight, is_attack = self.sight, move.verb == Stat.ATTACK
        if (Status.STUNNED if is_attack else Status.CONFUSED) in actor.statuses:
            return self._shedding(is_attack) if actor is sight.me else 1.0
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
            return gain - self.block / 2
        if toll + wear >= left:
            blockers = sum(sight.left(one) == 1 for one in sight.all(Kind.ALLY, actor.seat))
            block = self.block * min(self.rounds, 1) / sqrt(max(blockers, 1))
            return gain - block - self.in_store(actor) * self.looming - self.finishing(actor)
        return gain - _SLIGHT * (toll + wear) * self.power_of(actor) * self.looming

    def _shedding(self, is_attack: bool) -> float:
        """It is worth more where the status holds up an event in hand."""
        label, faces = Label.ATTACK if is_attack else Label.THWART, self.sight.hand.values()
        events = (one for face in faces if PRINTED[face].kind is Kind.EVENT for one in BEHAVIOURS[face].actions)
        return self.values.ready * (2 if any(label in one.labels for one in events) else 1)

    # Cards in hand, where there is no option to go by

    def worth(self, ability: Ability) -> float:
        return sum([self._rider(good, amount, None) for good, amount in goods_of(ability).items()])

    def event(self, ability: Ability) -> float:
        """What an event's Action would gain now."""
        sight, gain = self.sight, 0.0
        if self.is_stopped(ability) and sight.me.exhausted:  # A ready hero can shed the status first.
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
