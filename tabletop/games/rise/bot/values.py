"""What cards and abilities are worth to the greedy player. The unit is about one point of attack."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from tabletop.games.rise.cards import effects as do
from tabletop.games.rise.cards.catalogue import CARDS
from tabletop.games.rise.cards.keywords import TYPES, Mark
from tabletop.games.rise.cards.printed import Printed
from tabletop.games.rise.cards.targets import ASummoner, AtLeast, Count, Each, InPlay, NumberOf, OnASide, Who
from tabletop.games.rise.rules.fighters import Body, Fight, foresee
from tabletop.games.rise.rules.questions import Use
from tabletop.games.rise.terms import Stage
from tabletop.games.rise.view.views import ConstantView, RiseView, SummonerView

LIFE, COIN, CARD, ETHER = 0.6, 0.45, 2.0, 0.6
WIN = 1000.0
_DRAWBACKS: dict[Mark, float] = {"poison": -3.0, "chained": -0.5, "together": 0.0}


def printed_worth(card: Printed) -> float:
    if card.attack is None or card.morphs is not None:
        return 1.0 + 1.6 * card.points
    return _body(card.attack, card.defence or 0, card, tuple(card.marks))


def worth(card: ConstantView) -> float:
    if "fighter" not in card.sorts:
        return 1.0 + 1.6 * card.printed.points
    whole = _body(card.attack, card.defence + card.damage, card.worn, card.marks)
    return whole * 0.5 if "block" in card.bans and whole > 0 else whole


@lru_cache(maxsize=4096)
def _body(attack: int, defence: int, card: Printed, marks: tuple[Mark, ...]) -> float:
    keywords = sum(_DRAWBACKS.get(mark, 0.6) for mark in marks if mark not in TYPES)
    return 0.5 + attack + 0.6 * defence + keywords + 0.7 * bool(card.actions or card.effects or card.always)


def harm(summoner: SummonerView, damage: int, view: RiseView) -> float:
    """Of losing that much life."""
    if damage < summoner.life:
        return damage * LIFE * (1 + 0.08 * summoner.level + 2 / (summoner.life - damage))
    last = not view.players[summoner.seat].living[1:]
    return WIN if last else summoner.life * LIFE + 4 + 2.5 * summoner.level


class _Changed(NamedTuple):
    id: int
    sorts: frozenset[str]
    marks: tuple[Mark, ...]
    base: int
    attack: int
    defence: int


def _combat_worth(view: RiseView, bodies: dict[int, Body]) -> float:
    """To the attacker."""
    doomed, hits = foresee(bodies, (Fight(one.attacker, one.blocker, one.blocked) for one in view.attacks))
    cards, damage = view.constants, sum(hits.values())
    lethal = damage >= sum(summoner.life for summoner in view.players[1 - view.active].summoners)
    losses = sum(worth(cards[id]) * (-1 if cards[id].seat == view.active else 1) for id in doomed)
    return losses + damage * LIFE + 20 * lethal


def trick_worth(view: RiseView, card: ConstantView, attack: int, defence: int) -> float:
    """To its controller, of a change that lasts only this turn: nothing, until the blocks are known."""
    if view.stage is not Stage.BLOCKED:
        return 0.0
    bodies: dict[int, Body] = dict(view.constants)
    before = _combat_worth(view, bodies)
    bodies[card.id] = _Changed(card.id, card.sorts, card.marks, card.base, card.attack + attack, card.defence + defence)
    return (_combat_worth(view, bodies) - before) * (1 if card.seat == view.active else -1)


class Appraisal:
    """Of one use, by one seat."""

    def __init__(self, view: RiseView, seat: int, use: Use) -> None:
        self.view, self.seat, self.use = view, seat, use
        self.side = view.players[seat]
        self.card = view.constants.get(use.card)
        self.target: int | None = None

    def best(self) -> float:
        """At its best target, less its costs."""
        targets = self.use.targets
        gain = self.at(None) if targets is None else max(map(self.at, targets))
        return gain - self.use.coins * (COIN if self.side.coins < 8 else COIN / 3) - self._costs()

    def at(self, target: int | None) -> float:
        self.target = target
        if self.use.ability is not None:
            return self._effects(self.use.ability.do)
        aimed = None if target is None else self.view.constants.get(target)
        if self.use.kind == "summon":
            return self._summon(aimed)
        return 0.0 if self.card is None else self._keyword(self.card, aimed)

    def _summon(self, bearer: ConstantView | None) -> float:
        card = self.view.own.get(self.use.face) or CARDS[self.use.face]
        if bearer is None:
            lonely = card.morphs is not None and not any(other.attack > 2 for other in self.view.constants.values())
            return -1.0 if lonely else printed_worth(card)
        if bearer.seat != self.seat:
            return -1.0 if self.view.equipment_of(bearer.id) else worth(bearer) * 0.8 - 1
        primes = "bomb" in card.marks and "explosion" in bearer.marks
        return 1.5 + 0.1 * worth(bearer) + 1.5 * primes - len(self.view.equipment_of(bearer.id)) - len(bearer.bans)

    def _keyword(self, card: ConstantView, aimed: ConstantView | None) -> float:
        view, kind = self.view, self.use.kind
        if kind == "rage":
            return 0.25 * (trick_worth(view, card, 1, 1) + trick_worth(view, card, 2, 2)) * 1.5
        if kind == "cloning":  # An even bet, unless being Destroyed gives something back or is coming anyway.
            pays = card.printed.infinite or "destroyed" in card.worn.listens
            return 0.8 if pays and not card.charges and view.stage is Stage.SECOND else 0.0
        if aimed is None:
            return 0.0
        if kind == "explosion":
            lost = worth(card) + sum(map(worth, view.equipment_of(card.id))) * 0.3
            return worth(aimed) * ("rooting" not in aimed.marks) - lost * 0.7 if view.stage is Stage.BLOCKED else 0.0
        if kind == "diversion":
            ready = any(mine.attack and not (mine.tilted or mine.new or mine.bans) for mine in self.side.field)
            return 0.15 * worth(aimed) if ready and not aimed.tilted and "block" not in aimed.bans else 0.0
        carries = {"flight", "breakthrough", "splash"}
        lifts = not carries.isdisjoint(card.marks) and carries.isdisjoint(aimed.marks) and not (card.new or card.tilted)
        return 0.6 + aimed.attack * 0.3 - 0.4 * len(aimed.steps) if lifts and not card.pile[1:] else 0.0

    def _costs(self) -> float:
        total = 0.0
        for cost in () if self.use.ability is None else self.use.ability.cost:
            if isinstance(cost, do.SpendEther):
                total += cost.amount * ETHER
            elif isinstance(cost, do.Sacrifice):
                own = self._among(cost.card) if isinstance(cost.card, InPlay) else [self.use.card]
                total += min((worth(self.view.constants[id]) for id in own if id in self.view.constants), default=9)
            else:
                total += 0.5
        return total

    def _among(self, kind: OnASide) -> list[int]:
        seats = [seat for seat in (0, 1) if kind.side == "any" or (kind.side == "yours") == (seat == self.seat)]
        if isinstance(kind, ASummoner):
            return [summoner.id for seat in seats for summoner in self.view.players[seat].living]
        assert isinstance(kind, InPlay)
        cards = (card for seat in seats for card in self.view.players[seat].field if kind.word in card.sorts)
        return [
            card.id
            for card in cards
            if (kind.having is None or kind.having in card.marks) and not (kind.other and card.id == self.use.card)
        ]

    def _amount(self, amount: int | Count) -> int:
        if isinstance(amount, int):
            return amount
        if isinstance(amount, NumberOf) and isinstance(amount.among, OnASide):
            return len(self._among(amount.among))
        side, attack = self.side, 0 if self.card is None else self.card.attack
        return {"attack": attack, "ether": side.ether, "stock": side.coins, "hand": side.hand_size}.get(amount.word, 2)

    def _recipients(self, who: Who) -> list[int]:
        if isinstance(who, Each):
            return self._among(who.among)
        bearer = None if self.card is None else self.card.bearer
        id = {"target": self.target, "self": self.use.card, "bearer": bearer}.get(who.word)
        return [] if id is None else [id]

    def _effects(self, effects: Sequence[do.Effect]) -> float:
        total, dealt = 0.0, dict[int, int]()
        for effect in effects:
            if isinstance(effect, do.Damage):
                for id in self._recipients(effect.on):
                    dealt[id] = dealt.get(id, 0) + self._amount(effect.amount)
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
            return harm(summoner, amount, self.view)
        card = self.view.constants.get(id)
        if card is None or "fighter" not in card.sorts:
            return 0.0
        if amount >= card.defence and "rooting" not in card.marks:
            return worth(card)
        return -trick_worth(self.view, card, 0, -amount)

    def _aimed(self, effect: do.Aimed, id: int) -> float:
        view = self.view
        if (summoner := view.summoners.get(id)) is not None:
            missing = (summoner.printed.life or 0) - summoner.life
            return (
                min(missing, self._amount(effect.amount)) * (LIFE + 1 / summoner.life) if type(effect) is do.Heal else 0
            )
        if (card := view.constants.get(id)) is not None:
            return self._in_play(effect, card)
        elsewhere = view.card(id)
        return 0.0 if elsewhere is None else printed_worth(elsewhere.printed) * (0.4 if effect.word == "return" else 1)

    def _in_play(self, effect: do.Aimed, card: ConstantView) -> float:
        view, rooted = self.view, "rooting" in card.marks
        before_attack = view.stage is Stage.FIRST and view.active == self.seat
        match effect:
            case do.Charge():
                by = self._amount(effect.amount)
                if by < 0 and "constancy" in card.marks:
                    return 0.0
                return -worth(card) if card.defence + by <= 0 and not rooted else 1.6 * by + 0.02 * by * worth(card)
            case do.Boost():
                return trick_worth(view, card, self._amount(effect.attack), self._amount(effect.defence))
            case do.Destroy() | do.Exclude():
                return 0.0 if rooted and effect.word == "destroy" else -worth(card)
            case do.Return():
                return -worth(card) * (1 if card.outside else 0.55)
            case do.Infect():
                return (
                    0.0
                    if "immunity" in card.marks or card.diseases
                    else -min(worth(card), 3.5 + 3 * (card.defence < 3))
                )
            case do.Give(keyword=keyword) if keyword not in card.marks:
                if effect.lasting:
                    return 0.0 if keyword in TYPES else _DRAWBACKS.get(keyword, 1.0)
                return 0.4 * card.attack if before_attack and not (card.tilted or card.new or card.bans) else 0.0
            case do.Remove(keyword=keyword) if keyword in card.marks:
                return card.attack if keyword == "chained" and card.bans else -_DRAWBACKS.get(keyword, 1.0)
            case do.Open() if not card.open:
                return 2.5
            case do.Untilt() if card.tilted and all(attack.attacker != card.id for attack in view.attacks):
                return 0.3 * worth(card) if "creature" not in card.sorts else 0.1 * worth(card)
            case do.Tilt() if not card.tilted and (before_attack or view.stage is Stage.DECLARED):
                return -0.2 * worth(card)
            case do.Reset():
                return (
                    -1.6 * card.charges + 3 * len(card.diseases) + 3 * ("poison" in set(card.marks) - card.worn.marks)
                )
        return 0.0

    def _unaimed(self, effect: do.Effect) -> float:
        match effect:
            case do.Toss():
                return (self._effects(effect.success) + self._effects(effect.failure)) / 2
            case do.If(condition=condition):
                met = not isinstance(condition, AtLeast) or self._amount(condition.of) >= condition.least
                return self._effects(effect.then if met else effect.otherwise)
            case do.Search():
                return CARD * (1 if effect.into == "hand" else 2)
            case do.Create():
                card = self.view.own.get(effect.card) or CARDS.get(effect.card)
                each = 0.0 if card is None else printed_worth(card) - 2 * ("poison" in card.marks)
                return each * effect.copies * (1 if effect.who == "you" else -1)
        assert isinstance(effect, do.ForAPlayer)
        side, amount = (
            self.view.players[self.seat if effect.who == "you" else 1 - self.seat],
            self._amount(effect.amount),
        )
        each = {
            "draw": CARD if side.library > amount + 4 else -CARD,
            "discard": -CARD * bool(side.hand_size),
            "mill": 0.0 if side.library > 12 else -1.0,
            "coins": COIN if side.coins < 20 else 0.0,
            "lose-coins": -COIN,
            "ether": ETHER if side.ether < 20 else 0.0,
            "suffer": -LIFE,
        }[effect.word]
        return each * amount * (1 if effect.who == "you" else -1)
