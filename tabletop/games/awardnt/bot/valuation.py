"""What things are worth to one seat, in cards of a library, judged from their words and so for any card."""

from collections.abc import Sequence

from tabletop.games.awardnt.cards import constants, effects, nouns, openings
from tabletop.games.awardnt.cards.printed import Ability, Facts
from tabletop.games.awardnt.rules.damage import Share, kindest_split, worth
from tabletop.games.awardnt.terms import ANY, SIDES, is_of, opposite, seat_at
from tabletop.games.awardnt.view.inspector import is_ready
from tabletop.games.awardnt.view.views import CreatureView, MatchView

DECISIVE = 50.0
_CARD = 1.4
_ACTION = 2.6


def rating(card: Facts) -> float:
    """Away from any board."""
    body = (
        3.4
        if card.is_spell
        else worth(card, *card.figures, on_top=False) + 0.7 * (len(card.always) + len(card.abilities))
    )
    return body + 0.5 * card.points + 1.5 * (card.size is not None)


def _shares(creature: CreatureView) -> list[Share]:
    top = creature.top
    return [
        Share(card.id, card.toughness - card.damage, worth(card.facts, card.power, card.toughness, on_top=card is top))
        for card in creature.cards
    ]


def whole(creature: CreatureView) -> float:
    return sum(share.worth for share in _shares(creature))


def loss(creature: CreatureView, damage: int) -> float:
    shares = _shares(creature)
    split = kindest_split(shares, max(0, damage - creature.top.facts.armour), {})
    return sum(share.worth for share in shares if split.get(share.id, 0) >= share.room)


class Appraiser:
    def __init__(self, view: MatchView, seat: int, actions: int) -> None:
        """`actions` are those that will be left to follow up with."""
        self.piles = view.creatures
        self.view, self.seat, self.actions = view, seat, actions if seat == view.active else 0
        self.own, self.other = view.players[seat], view.players[1 - seat]
        self.future = min(1.0, 0.2 + min(self.own.library, self.other.library) / 11)
        """What lasting things are worth shrinks as the libraries do."""

    def milling(self, seat: int, cards: int) -> float:
        """The harm to `seat`."""
        library = self.view.players[seat].library
        return 0 if not (cards and library) else DECISIVE if cards >= library else cards

    def fight(self, attacker: CreatureView, defender: CreatureView) -> float:
        """To the attacker."""
        return (loss(defender, attacker.power) - loss(attacker, defender.power)) * self.future

    def attack(self, spot: int) -> float:
        attacker, defender = self.piles[spot], self.piles[opposite(spot)]
        assert attacker is not None
        hit = self.milling(seat_at(opposite(spot)), attacker.power)
        if defender is not None and attacker.can_be_defended:
            fight = self.fight(attacker, defender)
            hit = fight if attacker.must_be_defended else min(hit, fight + 0.3)
        card = attacker.top.facts
        return hit + self.triggers(card, spot, openings.Attacks) + 0.6 * self.triggers(card, spot, openings.Hits)

    def triggers(self, card: Facts, spot: int, event: type[openings.Trigger]) -> float:
        places = card.triggers.get(event)
        return 0 if places is None else sum([self.ability(card.abilities[place], spot) for place in places])

    def placing(self, card: Facts, spot: int) -> float:
        under, facing = self.piles[spot], self.piles[opposite(spot)]
        power, toughness, lent = self._figures(card, spot)
        if toughness <= 0:
            return -_CARD
        value, now = worth(card, power, toughness, on_top=True) + lent, self.triggers(card, spot, openings.Enters)
        sober = constants.Sober in card.traits and self.actions > 0
        if under is None:
            value += 0.3 - 0.35 * sum(self.piles[other] is not None for other in SIDES[self.seat])
        else:
            top = under.top.facts
            value += 0.15 * under.power - (under.top.toughness + 1 if top.figures[1] == 0 else 0)
            value -= max(0, under.top.power - top.figures[0])
            value -= 0 if openings.Covered in top.triggers else 1.1 * top.lasting_abilities
            value -= under.power * (constants.CannotAttack in card.traits)
            value += 0.5 * under.power * (constants.Unstoppable in card.traits)
            now += self.triggers(card, spot, openings.Stacks)
            power, toughness, sober = power + under.power, toughness + under.toughness, sober and not under.tapped
        if facing is not None and constants.CannotDefend not in card.traits:
            value += 0.5 * (toughness > facing.power) + 0.5 * (power >= facing.toughness) - 0.5
            if facing.power >= self.own.library - 1 and (under is None or not under.tapped):
                now += 4
        return value * self.future + now + 0.5 * power * sober

    def _figures(self, card: Facts, spot: int) -> tuple[int, int, int]:
        """The power and toughness that `card` would have there, and the power that it would lend to others."""
        under, friends = self.piles[spot], [at for at in self.creatures(SIDES[self.seat]) if at[0] != spot]

        def count(what: nouns.Count | None) -> int:
            if isinstance(what, nouns.CardsUnder):
                return 0 if under is None else len(under.cards)
            return 1 if what is None else self._count(what, spot) + (isinstance(what, nouns.Friends) and under is None)

        (power, toughness), lent = card.figures if card.size is None else (count(card.size.count),) * 2, 0
        givers = [(spot, card), *((at, creature.top.facts) for at, creature in friends)]
        for at, bonus in ((at, bonus) for at, giver in givers for bonus in giver.bonuses):
            reached, times = bonus.on.spots(self.seat, at), count(bonus.times)
            if spot in reached and is_of(card.types, bonus.type):
                power, toughness = power + bonus.change[0] * times, toughness + bonus.change[1] * times
            if at == spot:
                lent += bonus.change[0] * times * sum(other in reached for other, _ in friends)
        return power, toughness, lent

    def ability(self, ability: Ability, spot: int | None) -> float:
        """At its best target."""
        best = max((self.aimed(ability, spot, target) for target in self._targets(ability, spot)), default=None)
        return 0 if best is None else best - sum(self._cost(cost, spot) for cost in ability.cost)

    def aimed(self, ability: Ability, spot: int | None, target: int | Facts | None) -> float:
        extra = sum(self._count(it.amount, spot) for it in ability.do if isinstance(it, effects.Actions))
        return self._effects(ability.do, spot, target, self.actions + extra)

    def _targets(self, ability: Ability, spot: int | None) -> Sequence[int | Facts | None]:
        match ability.target:
            case nouns.CreatureTarget(max_power=most) as target:
                found = self.creatures(target.among.spots(self.seat, spot), target.type)
                return [at for at, creature in found if most is None or creature.power <= most]
            case nouns.Buried(type=wanted):
                return [card.facts for card in self.own.graveyard if is_of(card.facts.types, wanted)][-5:]
        return [None]

    def creatures(self, spots: Sequence[int], type: str = ANY) -> list[tuple[int, CreatureView]]:
        found = []
        for spot in spots:
            if (creature := self.piles[spot]) is not None and (type == ANY or is_of(creature.types, type)):
                found.append((spot, creature))
        return found

    def _cost(self, cost: openings.Cost, spot: int | None) -> float:
        match cost:
            case openings.DiscardCost(cards=cards):
                return _CARD * cards * self.future
            case openings.MillCost(cards=cards):
                return self.milling(self.seat, cards)
            case openings.SacrificeCost(type=wanted):
                return self.future * min((whole(it) for _, it in self.creatures(SIDES[self.seat], wanted)), default=0)
        creature = None if spot is None else self.piles[spot]
        return self.future * whole(creature) if creature and isinstance(cost, openings.SacrificeItself) else 0.5

    def _count(self, amount: int | nouns.Count, spot: int | None) -> int:
        creature = None if spot is None else self.piles[spot]
        match amount:
            case int():
                return amount
            case nouns.CardsUnder() | nouns.ItsPower() if creature is not None:
                return creature.power if isinstance(amount, nouns.ItsPower) else len(creature.cards) - 1
            case nouns.YourHand() | nouns.TheirHand():
                return (self.own if isinstance(amount, nouns.YourHand) else self.other).hand_size
            case nouns.YourGraveyard(type=wanted):
                return sum(is_of(card.facts.types, wanted) for card in self.own.graveyard)
            case nouns.Creatures(type=wanted):
                return len(self.creatures(SIDES[self.seat ^ isinstance(amount, nouns.Enemies)], wanted))
        return 0

    def _effects(
        self, sequence: Sequence[effects.Effect], spot: int | None, target: int | Facts | None, actions: int
    ) -> float:
        value = 0.0
        for effect in sequence:
            match effect:
                case effects.OnCreatures():
                    spots = [target] if effect.aims and isinstance(target, int) else effect.on.spots(self.seat, spot)
                    for at, creature in self.creatures(spots, effect.type):
                        good = self._on_creature(effect, spot, at, creature, actions)
                        value += good if seat_at(at) == self.seat else -good
                case effects.OnPlayers():
                    for seat in effect.who.seats(self.seat, self.view.active):
                        good = self._on_player(effect, seat, self._count(effect.amount, spot))
                        value += good if seat == self.seat else -good
                case effects.OnBuried() if isinstance(target, Facts):
                    value += rating(target) * self.future * (1 if isinstance(effect, effects.Revive) else 0.4)
                case effects.Actions(amount=amount):
                    value += _ACTION * self._count(amount, spot)
                case effects.Toss(heads=heads, tails=tails):
                    value += sum(self._effects(side, spot, target, actions) for side in (heads, tails)) / 2
                case effects.Win(count=count, at_least=needed):
                    value += DECISIVE * (self._count(count, spot) >= needed)
                case effects.Fetch():
                    value += _CARD * self.future - 0.5 * self.milling(self.seat, 1)
        return value

    def _on_creature(
        self, effect: effects.OnCreatures, source: int | None, spot: int, creature: CreatureView, actions: int
    ) -> float:
        """To the creature's controller."""
        may_act = actions > 0 and seat_at(spot) == self.seat
        match effect:
            case effects.Damage(amount=amount):
                return -loss(creature, self._count(amount, source)) * self.future
            case effects.Destroy() | effects.Bounce() | effects.Steal():
                share = 0.75 if isinstance(effect, effects.Bounce) else 1.8 if isinstance(effect, effects.Steal) else 1
                return -share * whole(creature) * self.future - self._unblocks(spot, actions)
            case effects.Peel():
                return -_shares(creature)[-1].worth * self.future
            case effects.Boost(change=(power, toughness), times=counted):
                times = 1 if counted is None else self._count(counted, source)
                if toughness * times + creature.top.toughness <= creature.top.damage:
                    return -_shares(creature)[-1].worth * self.future
                now = power * times * (may_act and is_ready(self.view, spot)) * 1.1
                return now + (0 if effect.this_turn else (power + 0.35 * toughness) * times * self.future)
            case effects.Tap():
                return -self._unblocks(spot, actions)
            case effects.Untap():
                return creature.tapped * (0.5 + creature.power * (may_act and not creature.drunk))
            case effects.SoberUp():
                return creature.power * (may_act and creature.drunk and not creature.tapped)
            case effects.Intoxicate():
                return -0.7 * creature.power * (not creature.drunk or seat_at(spot) != self.view.active)
            case effects.Upend():
                return 0.9 * (creature.cards[0].facts.lasting_abilities - creature.top.facts.lasting_abilities)
        return -0.3 - self._unblocks(spot, actions)

    def _unblocks(self, spot: int, actions: int) -> float:
        """What is gained by getting an enemy out of an attacker's way."""
        attacker = self.piles[opposite(spot)]
        if not (actions and attacker and attacker.can_be_defended and is_ready(self.view, opposite(spot))):
            return 0
        return 0.7 * self.milling(seat_at(spot), attacker.power)

    def _on_player(self, effect: effects.OnPlayers, seat: int, amount: int) -> float:
        """To that player."""
        side = self.view.players[seat]
        match effect:
            case effects.Mill():
                return -self.milling(seat, amount)
            case effects.Draw():
                return -2 * DECISIVE if amount > side.library else amount * _CARD - 0.8 * self.milling(seat, amount)
            case effects.Refill():
                return min(amount, len(side.graveyard)) * (2 if side.library < 5 else 0.9)
            case effects.Discard():
                return -_CARD * min(amount, side.hand_size) * self.future
        worths = sorted(whole(creature) for _, creature in self.creatures(SIDES[seat]))
        return -sum(worths[:amount]) * self.future
