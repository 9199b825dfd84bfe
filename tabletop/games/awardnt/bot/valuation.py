"""What things are worth to one seat, in cards of a library, judged from their words and so for any card."""

from collections.abc import Sequence

from tabletop.games.awardnt.cards import constants, costs, effects, nouns, triggers
from tabletop.games.awardnt.cards.limits import FullGraveyard
from tabletop.games.awardnt.cards.printed import Ability, Facts
from tabletop.games.awardnt.rules.damage import ABILITY_VALUE, TOUGHNESS_VALUE, Victim, card_value, least_harmful_split
from tabletop.games.awardnt.terms import ACTIONS, ANY, POINTS, SIDES, is_of, opposite, seat_at, went_second
from tabletop.games.awardnt.view.views import CreatureView, MatchView

Target = int | Facts | None
"""A creature's spot, a card in the graveyard, or no target."""

# What things are worth, tuned by hand.
_WIN = 50.0
ACTION_VALUE, _CARD_IN_HAND, _SCARCE_CARD = 2.6, 1.4, 2.4
_BEING_UNTAPPED, _BEING_MOVED = 0.5, -0.3
_SPELL, _PRINTED_ABILITY = 3.4, 0.7
_RARITY_POINT, _COUNTED_SIZE = 0.5, 1.5
_NEW_LANE, _LANE_IN_USE = 0.3, 0.35
_COVERED_ABILITY, _COVERED_ACTIVATION = 1.1, 0.5
_EDGE_IN_A_FIGHT, _FORCING_A_DEFENCE, _LAST_DEFENDER = 0.5, 0.3, 4
_REFILLED_CARD, _URGENTLY_REFILLED_CARD = 0.9, 2
# What each point of a creature's power adds when this happens to it.
_STACKED_ON, _MADE_UNSTOPPABLE = 0.15, 0.5
_READY_AT_ONCE, _BOOSTED_ATTACK, _INTOXICATED = 0.5, 1.1, 0.7
# The share of a card's value that counts when it is recovered or removed, and of a library's loss in each case.
_RECOVERED, _REMOVED = 0.4, {"destroy": 1, "bounce": 0.75, "steal": 1.8}
_FETCHED, _DRAWN, _UNBLOCKED, _ATTACK_GIVEN_UP = 0.5, 0.8, 0.7, 0.4

_CHANCE_OF_A_HIT, _LEAST_FUTURE = 0.6, 0.2
_LONG_LIBRARY, _SHORT_LIBRARY, _GRAVEYARD_DEPTH = 11, 5, 5
_NEVER_HELD_BACK = {constants.Sober, constants.CannotAttack}


def rating(card: Facts) -> float:
    """What a card is worth away from any board."""
    abilities = _PRINTED_ABILITY * (len(card.always) + len(card.abilities))
    body = _SPELL if card.is_spell else card_value(card, *card.figures, on_top=False) + abilities
    return body + _RARITY_POINT * POINTS[card.rarity] + _COUNTED_SIZE * (constants.Size in card.traits)


def _victims(creature: CreatureView) -> list[Victim]:
    top = creature.top
    return [
        Victim(it.id, it.toughness - it.damage, card_value(it.facts, it.power, it.toughness, on_top=it is top))
        for it in creature.cards
    ]


def creature_value(creature: CreatureView) -> float:
    return sum(card.value for card in _victims(creature))


def _value_lost(creature: CreatureView, damage: int) -> float:
    cards = _victims(creature)
    split = least_harmful_split(cards, max(0, damage - creature.top.facts.armour), {})
    return sum(card.value for card in cards if split.get(card.id, 0) >= card.toughness_left)


class Valuer:
    def __init__(self, view: MatchView, seat: int, *, actions: int) -> None:
        """`actions` are those that will be left to follow up with."""
        self.view, self.seat, self.actions = view, seat, actions if seat == view.active else 0
        self.piles, self.own, self.other = view.creatures, view.players[seat], view.players[1 - seat]
        self.future = min(1.0, _LEAST_FUTURE + min(self.own.library, self.other.library) / _LONG_LIBRARY)
        """The share of their value that lasting things keep, which shrinks as the libraries do."""

    def creatures(self, spots: Sequence[int], type: str = ANY) -> dict[int, CreatureView]:
        return {spot: it for spot in spots if (it := self.piles[spot]) and (type == ANY or is_of(it.types, type))}

    def milling(self, seat: int, cards: int) -> float:
        """The harm to `seat` of losing so many cards from their library."""
        library = self.view.players[seat].library
        return 0 if not (cards and library) else _WIN if cards >= library else cards

    def fight(self, attacker: CreatureView, defender: CreatureView) -> float:
        """What a defended attack gains for the attacker."""
        return (_value_lost(defender, attacker.power) - _value_lost(attacker, defender.power)) * self.future

    def attack(self, spot: int) -> float:
        attacker = self.view.creature(spot)
        value, card = self.milling(seat_at(opposite(spot)), attacker.power), attacker.top.facts
        if attacker.can_be_defended:
            fight = self.fight(attacker, self.view.creature(opposite(spot)))
            value = fight if attacker.must_be_defended else min(value, fight + _FORCING_A_DEFENCE)
        value += self.triggered(card, spot, triggers.Attacks)
        return value + _CHANCE_OF_A_HIT * self.triggered(card, spot, triggers.Hits)

    def triggered(self, card: Facts, spot: int, event: type[triggers.Trigger]) -> float:
        return sum([self.ability(card.abilities[place], spot) for place in card.triggers.get(event, ())])

    def placing(self, card: Facts, spot: int) -> float:
        under, facing = self.piles[spot], self.piles[opposite(spot)]
        power, toughness, lent = self._figures(card, spot)
        if toughness <= 0:
            return -_CARD_IN_HAND
        lasting = card_value(card, power, toughness, on_top=True) + lent
        now, is_untapped = self.triggered(card, spot, triggers.Enters), under is None or not under.tapped
        if triggers.EntersLate in card.triggers and self.seat == went_second(self.view.turn, self.view.active):
            now += self.triggered(card, spot, triggers.EntersLate)
        if under is None:
            lasting += _NEW_LANE - _LANE_IN_USE * len(self.creatures(SIDES[self.seat]))
        else:
            top = under.top.facts
            lasting += _STACKED_ON * under.power - (under.top.toughness + 1 if top.figures[1] == 0 else 0)
            lasting -= max(0, under.top.power - top.figures[0])
            lasting -= 0 if triggers.Covered in top.triggers else _COVERED_ABILITY * top.lasting_abilities
            lasting -= _COVERED_ACTIVATION * len(top.activated)
            lasting -= under.power * (constants.CannotAttack in card.traits)
            lasting += _MADE_UNSTOPPABLE * under.power * (constants.Unstoppable in card.traits)
            now += self.triggered(card, spot, triggers.Stacks)
            power, toughness = power + under.power, toughness + under.toughness
        if facing is not None and constants.CannotDefend not in card.traits:
            lasting += _EDGE_IN_A_FIGHT * ((toughness > facing.power) + (power >= facing.toughness) - 1)
            now += _LAST_DEFENDER * (is_untapped and facing.power >= self.own.library - 1)
        can_attack_at_once = is_untapped and self.actions > 0 and constants.Sober in card.traits
        return lasting * self.future + now + _READY_AT_ONCE * power * can_attack_at_once

    def _figures(self, card: Facts, spot: int) -> tuple[int, int, int]:
        """The power and toughness that `card` would have there, and the power that it would lend to others."""
        under, friends = self.piles[spot], self.creatures([at for at in SIDES[self.seat] if at != spot])

        def count(what: nouns.Count | None) -> int:
            if isinstance(what, nouns.CardsUnder):
                return 0 if under is None else len(under.cards)
            return 1 if what is None else self._count(what, spot) + (isinstance(what, nouns.Friends) and under is None)

        (power, toughness), lent = card.figures, 0
        if card.size is not None:
            power = toughness = count(card.size.count)
        for at in (spot, *friends):
            for bonus in (card if at == spot else friends[at].top.facts).bonuses:
                reached, times = bonus.on.spots(self.seat, at), count(bonus.times)
                if spot in reached and is_of(card.types, bonus.type):
                    power, toughness = power + bonus.change[0] * times, toughness + bonus.change[1] * times
                if at == spot:
                    lent += bonus.change[0] * times * sum(friend in reached for friend in friends)
        return power, toughness, lent

    def ability(self, ability: Ability, spot: int | None) -> float:
        """What an ability is worth at its best target, less its cost."""
        if isinstance(limit := ability.unless, FullGraveyard) and len(self._graveyard(limit.type)) >= limit.cards:
            return 0
        best = max((self.aimed(ability, spot, target) for target in self._targets(ability, spot)), default=None)
        return 0 if best is None else best - sum(self._cost(cost, ability, spot) for cost in ability.cost)

    def aimed(self, ability: Ability, spot: int | None, target: Target) -> float:
        return self._effects(ability.do, spot, target, self.actions + self.actions_given(ability, spot))

    def actions_given(self, ability: Ability, spot: int | None) -> int:
        return sum([self._count(it.amount, spot) for it in ability.do if isinstance(it, effects.Actions)])

    def _targets(self, ability: Ability, spot: int | None) -> Sequence[Target]:
        match ability.target:
            case nouns.CreatureTarget(max_power=most) as target:
                found = self.creatures(target.among.spots(self.seat, spot), target.type)
                return [
                    at
                    for at, creature in found.items()
                    if (most is None or creature.power <= most)
                    and (seat_at(at) == self.seat or constants.Unnoticed not in creature.top.facts.traits)
                ]
            case nouns.InGraveyard(type=wanted):
                return self._graveyard(wanted)[-_GRAVEYARD_DEPTH:]
        return [None]

    def _graveyard(self, type: str) -> list[Facts]:
        return [card.facts for card in self.own.graveyard if is_of(card.facts.types, type)]

    def _sacrificing(self, seat: int, count: int, type: str = ANY) -> float:
        return sum(sorted(map(creature_value, self.creatures(SIDES[seat], type).values()))[:count]) * self.future

    def _cost(self, cost: costs.Cost, ability: Ability, spot: int | None) -> float:
        match cost:
            case costs.Discard(cards=cards):
                is_scarce = self.own.hand_size - cards < ACTIONS
                return (_SCARCE_CARD if is_scarce else _CARD_IN_HAND) * cards * self.future
            case costs.Mill(cards=cards):
                return self.milling(self.seat, cards)
            case costs.Sacrifice(type=wanted):
                return self._sacrificing(self.seat, 1, wanted)
            case costs.SacrificeItself() if spot is not None and (creature := self.piles[spot]):
                return self.future * creature_value(creature)
            case costs.TapItself() if ability.when is None and spot is not None and self.view.can_attack(spot):
                could_attack_too = self.actions + self.actions_given(ability, spot) > 0
                return _BEING_UNTAPPED + _ATTACK_GIVEN_UP * max(0, self.attack(spot)) * could_attack_too
        return _BEING_UNTAPPED

    def _count(self, amount: int | nouns.Count, spot: int | None) -> int:
        match amount:
            case int():
                return amount
            case nouns.CardsUnder() | nouns.ItsPower() if spot is not None and (creature := self.piles[spot]):
                return creature.power if isinstance(amount, nouns.ItsPower) else len(creature.cards) - 1
            case nouns.YourHand() | nouns.TheirHand():
                return (self.own if isinstance(amount, nouns.YourHand) else self.other).hand_size
            case nouns.YourGraveyard(type=wanted):
                return amount.capped(len(self._graveyard(wanted)))
            case nouns.Creatures(type=wanted):
                seat = self.seat if isinstance(amount, nouns.Friends) else 1 - self.seat
                return len(self.creatures(SIDES[seat], wanted))
        return 0

    def _effects(self, sequence: Sequence[effects.Effect], spot: int | None, target: Target, actions: int) -> float:
        value = 0.0
        for effect in sequence:
            match effect:
                case effects.OnCreatures():
                    spots = [target] if effect.aims and isinstance(target, int) else effect.on.spots(self.seat, spot)
                    for at in self.creatures(spots, effect.type):
                        gain = self._on_creature(effect, spot, at, actions)
                        value += gain if seat_at(at) == self.seat else -gain
                case effects.OnPlayers():
                    for seat in effect.who.seats(self.seat, self.view.active):
                        gain = self._on_player(effect, seat, self._count(effect.amount, spot))
                        value += gain if seat == self.seat else -gain
                case effects.OnGraveyardCard() if isinstance(target, Facts):
                    value += rating(target) * self.future * (1 if isinstance(effect, effects.Revive) else _RECOVERED)
                case effects.Actions(amount=amount):
                    value += ACTION_VALUE * self._count(amount, spot)
                case effects.Toss(heads=heads, tails=tails):
                    value += sum(self._effects(side, spot, target, actions) for side in (heads, tails)) / 2
                case effects.Win(count=count, at_least=needed):
                    value += _WIN * (self._count(count, spot) >= needed)
                case effects.Fetch():
                    value += _CARD_IN_HAND * self.future - _FETCHED * self.milling(self.seat, 1)
        return value

    def _on_creature(self, effect: effects.OnCreatures, source: int | None, spot: int, actions: int) -> float:
        """What the effect gains for the controller of the creature at `spot`."""
        creature, may_act = self.view.creature(spot), actions > 0 and seat_at(spot) == self.seat
        match effect:
            case effects.Damage(amount=amount):
                return -_value_lost(creature, self._count(amount, source)) * self.future
            case effects.Destroy() | effects.Bounce() | effects.Steal():
                return -_REMOVED[effect.word] * creature_value(creature) * self.future - self._unblocking(spot, actions)
            case effects.Peel():
                return -_victims(creature)[-1].value * self.future
            case effects.Boost(change=(power, toughness), times=counted):
                times = 1 if counted is None else self._count(counted, source)
                if toughness * times + creature.top.toughness <= creature.top.damage:
                    return -_victims(creature)[-1].value * self.future
                now = power * times * (may_act and self.view.can_attack(spot)) * _BOOSTED_ATTACK
                return now + (0 if effect.this_turn else (power + TOUGHNESS_VALUE * toughness) * times * self.future)
            case effects.Tap():
                return -self._unblocking(spot, actions)
            case effects.Untap():
                return creature.tapped * (_BEING_UNTAPPED + creature.power * (may_act and not creature.drunk))
            case effects.SoberUp():
                return creature.power * (may_act and creature.drunk and not creature.tapped)
            case effects.Intoxicate():
                is_unaffected = creature.drunk or creature.top.facts.traits & _NEVER_HELD_BACK
                return 0 if is_unaffected else -_INTOXICATED * creature.power
            case effects.Upend():
                bottom, top = creature.cards[0].facts, creature.top.facts
                return ABILITY_VALUE * (bottom.lasting_abilities - top.lasting_abilities)
        return _BEING_MOVED - self._unblocking(spot, actions)

    def _unblocking(self, spot: int, actions: int) -> float:
        """What is gained by getting the enemy at `spot` out of an attacker's way."""
        if not (actions and self.view.can_attack(opposite(spot))):
            return 0
        attacker = self.view.creature(opposite(spot))
        return _UNBLOCKED * self.milling(seat_at(spot), attacker.power) * attacker.can_be_defended

    def _on_player(self, effect: effects.OnPlayers, seat: int, amount: int) -> float:
        """What the effect gains for `seat`."""
        side = self.view.players[seat]
        match effect:
            case effects.Mill():
                return -self.milling(seat, amount)
            case effects.Draw() if amount > side.library:
                return -2 * _WIN
            case effects.Draw():
                return amount * _CARD_IN_HAND - _DRAWN * self.milling(seat, amount)
            case effects.Refill():
                each = _URGENTLY_REFILLED_CARD if side.library < _SHORT_LIBRARY else _REFILLED_CARD
                return min(amount, len(side.graveyard)) * each
            case effects.Discard():
                return -_CARD_IN_HAND * min(amount, side.hand_size) * self.future
        return -self._sacrificing(seat, amount)
