"""What the use of a card or an ability is worth, in the unit of `prices`."""

from collections.abc import Sequence

from tabletop.games.rise.bot.prices import BY_WORTH, DRAWBACKS, GREEDY, Prices
from tabletop.games.rise.cards import effects as do
from tabletop.games.rise.cards.catalogue import CARDS
from tabletop.games.rise.cards.keywords import TYPES
from tabletop.games.rise.cards.printed import Printed
from tabletop.games.rise.cards.targets import AtLeast, Each, InPlay, Who
from tabletop.games.rise.rules.fighters import predict_fights
from tabletop.games.rise.rules.questions import Use
from tabletop.games.rise.terms import Stage
from tabletop.games.rise.view.counts import Reckoning
from tabletop.games.rise.view.views import ConstantView, PlayerView, RiseView

_ETHER = 0.6
_LETHAL_COMBAT, _OPEN_LOCK, _TILTING, _UNKNOWN_VICTIM = 20, 2.5, 0.5, 9
_PLENTY_OF_COINS, _NEARLY_FULL, _SHORT_LIBRARY = 8, 20, 12


def _is_ready(card: ConstantView) -> bool:
    return not (card.tilted or card.new or card.bans)


class Valuation(Reckoning):
    """What one use of a card is worth to the seat that makes it."""

    def __init__(self, view: RiseView, seat: int, use: Use, prices: Prices = GREEDY) -> None:
        super().__init__(view, seat, use.card)
        self.use, self.prices = use, prices
        self.target: int | None = None
        self.opponent: int | None = None

    def best(self) -> float:
        """Its value at its best target, less its costs."""
        targets = self.use.targets
        gain = self.at(None) if targets is None else max(map(self.at, targets))
        coin = self.prices.coin if self.side.coins < _PLENTY_OF_COINS else self.prices.coin / 3
        return gain - self.use.coins * coin - self._costs()

    def at(self, target: int | None) -> float:
        self.target = target
        if self.use.ability is not None:
            return self._effects(self.use.ability.do)
        aimed = None if target is None else self.view.constants.get(target)
        if self.use.kind == "summon":
            return self._summon(aimed)
        return 0.0 if self.card is None else self._keyword(self.card, aimed)

    def best_opponent(self) -> int:
        """Whom "an opponent" should mean. Of those who would fare alike, the strongest."""

        def merit(seat: int) -> tuple[float, float]:
            self.opponent, side = seat, self.view.players[seat]
            gain = self.at(None)
            strength = self.prices.life * sum(one.life for one in side.summoners) + sum(
                map(self.prices.value, side.field)
            )
            return gain, strength if gain >= 0 else -strength

        return max(self.view.opponents(self.seat), key=merit)

    def _printed(self) -> Printed:
        return self.view.own.get(self.use.face) or CARDS[self.use.face]

    def _summon(self, bearer: ConstantView | None) -> float:
        card = self._printed()
        if bearer is None:
            nothing_to_copy = not any(other.attack > 2 for other in self.view.constants.values())
            return -1.0 if card.morphs is not None and nothing_to_copy else self.prices.printed(card)
        if bearer.seat != self.seat:
            return -1.0 if self.view.equipment_of(bearer.id) else self.prices.value(bearer) * 0.8 - 1
        arms = "bomb" in card.marks and "explosion" in bearer.marks
        return (
            1.5
            + 0.1 * self.prices.value(bearer)
            + self.prices.armed_bomb * arms
            - len(self.view.equipment_of(bearer.id))
            - len(bearer.bans)
        )

    def _keyword(self, card: ConstantView, aimed: ConstantView | None) -> float:
        view, kind = self.view, self.use.kind
        if kind == "rage":
            return 0.25 * (self._boost_value(card, 1, 1) + self._boost_value(card, 2, 2)) * 1.5
        if kind == "cloning":  # An even bet, unless being Destroyed gives something back or is coming anyway.
            pays = card.printed.infinite or "destroyed" in card.acts_as.effects_by_event
            return 0.8 if pays and not card.charges and view.stage is Stage.SECOND else 0.0
        if aimed is None:
            return 0.0
        if kind == "explosion":
            lost = self.prices.value(card) + sum(map(self.prices.value, view.equipment_of(card.id))) * 0.3
            killed = self.prices.loss(view, aimed) * ("rooting" not in aimed.marks)
            return killed - lost * 0.7 if self.prices.is_time_to_explode(view) else 0.0
        if kind == "diversion":
            ready = any(mine.attack and _is_ready(mine) for mine in self.side.field)
            return 0.15 * self.prices.value(aimed) if ready and not aimed.tilted and "block" not in aimed.bans else 0.0
        strong = {"flight", "breakthrough", "splash"}  # A pile is worth making under a card with one of these.
        improves = not strong.isdisjoint(card.marks) and strong.isdisjoint(aimed.marks)
        may_pile = not (card.new or card.tilted or card.pile[1:])
        return 0.6 + aimed.attack * 0.3 - 0.4 * len(aimed.steps) if improves and may_pile else 0.0

    def _costs(self) -> float:
        total, cards = 0.0, self.view.constants
        for cost in () if self.use.ability is None else self.use.ability.cost:
            if isinstance(cost, do.SpendEther):
                total += cost.amount * _ETHER
            elif isinstance(cost, do.Sacrifice):
                own = self.among(cost.card) if isinstance(cost.card, InPlay) else [self.use.card]
                total += min((self.prices.value(cards[id]) for id in own if id in cards), default=_UNKNOWN_VICTIM)
            else:
                total += _TILTING
        return total

    def _recipients(self, who: Who) -> list[int]:
        if isinstance(who, Each):
            return self.among(who.among)
        bearer = None if self.card is None else self.card.bearer
        id = {"target": self.target, "self": self.use.card, "bearer": bearer}.get(who.word)
        return [] if id is None else [id]

    def _effects(self, effects: Sequence[do.Effect]) -> float:
        total, dealt = 0.0, dict[int, int]()
        for effect in effects:
            if isinstance(effect, do.Damage):
                for id in self._recipients(effect.on):
                    dealt[id] = dealt.get(id, 0) + self.amount(effect.amount)
            elif isinstance(effect, do.Aimed):
                total += sum(self._signed(id, self._aimed(effect, id)) for id in self._recipients(effect.on))
            else:
                total += self._unaimed(effect)
        return total + sum(self._signed(id, -self._damage(id, amount)) for id, amount in dealt.items())

    def _signed(self, id: int, gain: float) -> float:
        """`gain` is to whoever has the card."""
        held = self.view.constants.get(id) or self.view.summoners.get(id)
        return gain if held is None or held.seat == self.seat else -gain

    def _damage(self, id: int, amount: int) -> float:
        if (summoner := self.view.summoners.get(id)) is not None:
            return self.prices.damage(self.view, summoner, amount)
        card = self.view.constants.get(id)
        if card is None or "fighter" not in card.sorts:
            return 0.0
        if amount >= card.defence and "rooting" not in card.marks:
            return self.prices.loss(self.view, card)
        return -self._boost(card, 0, -amount)

    def _combat_value(self, fighters: dict[int, ConstantView]) -> float:
        """What the Combat is worth to the attacker."""
        destroyed, hits = predict_fights(fighters, (attack.fight for attack in self.view.attacks))
        cards, damage, taken = self.view.constants, sum(hits.values()), dict[int, int]()
        for attack in self.view.attacks:
            taken[attack.defender] = taken.get(attack.defender, 0) + hits.get(attack.attacker, 0)
        lethal = sum(hit >= sum(one.life for one in self.view.players[seat].summoners) for seat, hit in taken.items())
        losses = sum(
            self.prices.loss(self.view, cards[id]) * (-1 if cards[id].seat == self.view.active else 1)
            for id in destroyed
        )
        return losses + damage * self.prices.life + _LETHAL_COMBAT * lethal

    def _boost_value(self, card: ConstantView, attack: int, defence: int) -> float:
        """What a change for this turn is worth to the card's controller: nothing, until the blocks are known."""
        if self.view.stage is not Stage.BLOCKED:
            return 0.0
        boosted = card.model_copy(update={"attack": card.attack + attack, "defence": card.defence + defence})
        gain = self._combat_value(self.view.constants | {card.id: boosted}) - self._combat_value(self.view.constants)
        return gain if card.seat == self.view.active else -gain

    def _boost(self, card: ConstantView, attack: int, defence: int) -> float:
        """A fight between two opponents is none of our business."""
        fights = (one for one in self.view.attacks if card.id in (one.attacker, one.blocker))
        is_anothers = any(self.seat not in (self.view.active, one.defender) for one in fights)
        return 0.0 if is_anothers else self._boost_value(card, attack, defence)

    def _aimed(self, effect: do.Aimed, id: int) -> float:
        view = self.view
        if (summoner := view.summoners.get(id)) is not None:
            missing = (summoner.printed.life or 0) - summoner.life
            healed = min(missing, self.amount(effect.amount)) if isinstance(effect, do.Heal) else 0
            return healed and healed * (self.prices.life + 1 / summoner.life)
        if (card := view.constants.get(id)) is not None:
            return self._in_play(effect, card)
        elsewhere = view.card(id)
        return (
            0.0
            if elsewhere is None
            else self.prices.printed(elsewhere.printed) * (0.4 if effect.word == "return" else 1)
        )

    def _in_play(self, effect: do.Aimed, card: ConstantView) -> float:
        view, rooted = self.view, "rooting" in card.marks
        before_attack = view.stage is Stage.FIRST and view.active == self.seat
        match effect:
            case do.Charge():
                by = self.amount(effect.amount)
                if by < 0 and "constancy" in card.marks:
                    return 0.0
                return (
                    -self.prices.loss(view, card)
                    if card.defence + by <= 0 and not rooted
                    else self.prices.charge * by + BY_WORTH * by * self.prices.value(card)
                )
            case do.Boost():
                return self._boost(card, self.amount(effect.attack), self.amount(effect.defence))
            case do.Destroy():
                return 0.0 if rooted else -self.prices.loss(view, card)
            case do.Exclude():
                return -self.prices.value(card)
            case do.Return():
                return -self.prices.value(card) * (1 if card.outside else 0.55)
            case do.Infect() if "immunity" not in card.marks:
                return -self.prices.infection(view, card, self._printed())
            case do.Give(keyword=keyword) if keyword not in card.marks:
                if effect.lasting:
                    return 0.0 if keyword in TYPES else DRAWBACKS.get(keyword, 1.0)
                return 0.4 * card.attack if before_attack and _is_ready(card) else 0.0
            case do.Remove(keyword=keyword) if keyword in card.marks:
                return card.attack if keyword == "chained" and card.bans else -DRAWBACKS.get(keyword, 1.0)
            case do.Open() if not card.open:
                return _OPEN_LOCK
            case do.Untilt() if card.tilted and all(attack.attacker != card.id for attack in view.attacks):
                return 0.3 * self.prices.value(card) if "creature" not in card.sorts else 0.1 * self.prices.value(card)
            case do.Tilt() if not card.tilted and (before_attack or view.stage is Stage.DECLARED):
                return -0.2 * self.prices.value(card)
            case do.Reset():
                poisoned = "poison" in card.marks and "poison" not in card.acts_as.marks
                return -self.prices.charge * card.charges + 3 * len(card.diseases) + 3 * poisoned
        return 0.0

    def _unaimed(self, effect: do.Effect) -> float:
        match effect:
            case do.Toss():
                return (self._effects(effect.success) + self._effects(effect.failure)) / 2
            case do.If(condition=condition):
                met = not isinstance(condition, AtLeast) or self.amount(condition.of) >= condition.least
                return self._effects(effect.then if met else effect.otherwise)
            case do.Search():
                return self.prices.card * (1 if effect.into == "hand" else 2)
        assert isinstance(effect, do.ForAPlayer | do.Create)
        if effect.who == "you":
            return self._to_a_player(effect, self.side)
        opponents = self.view.opponents(self.seat) if self.opponent is None else [self.opponent]
        gains = [-self._to_a_player(effect, self.view.players[seat]) for seat in opponents]
        return sum(gains) if effect.who == "each-opponent" else max(gains)

    def _to_a_player(self, effect: do.ForAPlayer | do.Create, side: PlayerView) -> float:
        """What it is worth to the player whom it happens to."""
        if isinstance(effect, do.Create):
            card = self.view.own.get(effect.card) or CARDS.get(effect.card)
            return 0.0 if card is None else (self.prices.printed(card) - 2 * ("poison" in card.marks)) * effect.copies
        amount = self.amount(effect.amount)
        each = {
            "draw": self.prices.card if side.library > amount + 4 else -self.prices.card,
            "discard": -self.prices.card * bool(side.hand_size),
            "mill": 0.0 if side.library > _SHORT_LIBRARY else -1.0,
            "coins": self.prices.coin if side.coins < _NEARLY_FULL else 0.0,
            "lose-coins": -self.prices.coin * (self.opponent is None or side.coins > 0),
            "ether": _ETHER if side.ether < _NEARLY_FULL else 0.0,
            "suffer": -self.prices.life,
        }[effect.word]
        return each * amount
