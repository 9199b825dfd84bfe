"""A turn by rule of thumb: draw, build, change form, strike, spend what is left, and retreat if that is wise."""

from collections.abc import Iterator, Sequence
from enum import IntEnum, auto
from functools import cached_property

from tabletop.engine.decision import Decision, Option
from tabletop.games.champions.bot.forms import Ending, endings
from tabletop.games.champions.bot.goods import Good, answers_of, goods_of, profile_of
from tabletop.games.champions.bot.rating import NEVER, Rater, ability_of
from tabletop.games.champions.bot.sight import Card
from tabletop.games.champions.bot.spending import Wish, best_buys, foreseen
from tabletop.games.champions.bot.stakes import WIN
from tabletop.games.champions.printed import PRINTED, Keyword, Kind, Stat
from tabletop.games.champions.rules.abilities import BEHAVIOURS
from tabletop.games.champions.rules.prices import Fund, PricedMove
from tabletop.games.champions.terms import Does, Move, Stage, Status

_LETHAL_PRICE = 8.0
"""What a point of damage to the villain is worth when the team has enough of it to win this round."""


class Step(IntEnum):
    """The parts of a turn, from the last to the first."""

    RETREAT = auto()
    LAST_POWER = auto()
    SPEND = auto()
    STRIKE = auto()
    BOOST = auto()
    ADVANCE = auto()
    BUILD = auto()
    DRAW = auto()
    WIN = auto()


def _is_basic(move: Move) -> bool:
    return move.verb in (Stat.ATTACK, Stat.THWART)


def use_gain(rater: Rater, piece: Card, use: Move) -> float:
    """Of one of the ways to use a card in play."""
    if _is_basic(use):
        return rater.basic_power(piece, use)
    if use.verb == "recover":
        return rater.healing(piece, use.amount)
    return rater.gain(use, ability_of(piece.face, use), piece)


def _use_cost(piece: Card, use: Move) -> int:
    ability = None if _is_basic(use) or use.verb == "recover" else ability_of(piece.face, use)
    if isinstance(use, PricedMove) and use.bill is not None and use.bill.price.typed and not use.has_x:
        return max(use.cost, min((len(fund.icons) for fund in use.bill.usable), default=0))
    return use.cost + (ability is not None and ability.cost.discards is not None)


def net_gain(rater: Rater, piece: Card, use: Move) -> float:
    return use_gain(rater, piece, use) - rater.values.resource * _use_cost(piece, use) * 0.8


def best_use(rater: Rater, piece: Card, uses: Sequence[Move]) -> tuple[float, Move]:
    """With its gain. An Action that leaves the card ready comes first, if it is worth its price."""

    def rank(rated: tuple[float, Move]) -> tuple[bool, float]:
        gain, use = rated
        net = gain - rater.values.resource * _use_cost(piece, use) * 0.8
        ability = ability_of(piece.face, use) if use.verb == "action" else None
        return ability is not None and not ability.cost.exhaust and net > 0 and gain < WIN, net

    return max([(use_gain(rater, piece, use), use) for use in uses], key=rank)


def press_if_lethal(rater: Rater) -> None:
    """Damage is all that counts if the seat, and those who move after it, seem to have enough."""
    sight, villain = rater.sight, rater.sight.villain
    if villain is None or rater.villains_left > 12 * (1 + len(sight.waiting)) + 8 or not sight.is_last_stage:
        return
    damage: float = -sum([sight.left(one) for one in sight.minions if Keyword.GUARD in one.printed.keywords])
    damage -= 2 * (Status.TOUGH in villain.statuses)
    for seat in (sight.seat, *sight.waiting):
        for one in (sight.identities[seat], *sight.all(Kind.ALLY, seat)):
            if not one.exhausted and Status.STUNNED not in one.statuses:
                damage += 2 if one.kind is Kind.ALTER_EGO else sight.figure(one, Stat.ATTACK)
    damage += rater.values.mates_strike * len(sight.waiting)
    blows = [
        Wish(goods_of(ability).get(Good.DAMAGE, 0), PRINTED[face].cost or 0, id)
        for id, face in sight.hand.items()
        if PRINTED[face].kind is Kind.EVENT and not rater.will_rest
        for ability in BEHAVIOURS[face].actions[:1]
    ]
    funds = [Fund(id, PRINTED[face].resources, 0) for id, face in sight.hand.items()]
    if damage + sum(wish.gain for wish in best_buys(rater, blows, funds)[1]) >= rater.villains_left:
        rater.damage_price = _LETHAL_PRICE


def size_up(rater: Rater) -> None:
    """Settle what the prices of a turn rest on."""
    if (sight := rater.sight).stage is not Stage.TURN:
        return
    press_if_lethal(rater)
    if not sight.has_changed_form and sight.me.damage:
        rater.expect_rest(hoping=rater.values.thwart_to_rest)
        best = endings(rater, rater.power_of(sight.me), rater.values.resource, may_flip=True)[0]
        rater.expect_rest(best.form is Kind.ALTER_EGO)


class Turn:
    """Ranks the options of a `turn` or an `asked` decision."""

    def __init__(self, rater: Rater, decision: Decision) -> None:
        self.rater, self.decision, self.me = rater, decision, rater.sight.me
        self.flip = decision.option("flip")
        self.funds = self._funds()
        self.ranks: list[tuple[Step, float, Option]] = []
        """The options that are worth taking."""
        self.wishes: list[Wish] = []
        self._steps: dict[Wish, tuple[Step, float]] = {}
        self._own_power: tuple[float, Move] | None = None
        size_up(rater)
        for option in decision.options:
            if isinstance(option, Move) and option.about is not None:
                self._consider(option)
        self._plan()

    @property
    def choice(self) -> Option:
        if not self.ranks:
            return self.decision.passing or self.decision.options[0]
        return max(self.ranks, key=lambda rank: rank[:2])[2]

    def rivals(self) -> Iterator[tuple[float, Option]]:
        """What else might be done, each with how much worse it seems, where the choice would rule it out."""
        choice, rater = self.choice, self.rater
        if any(wish.option is choice for wish in self.bought):
            for wish in self.wishes:
                if wish.option is not None and wish not in self.bought and wish.gain > 0:
                    rest = [other for other in self.bought if other.card != wish.card or other.card is None]
                    funds = [fund for fund in self.funds if fund.id != wish.card]
                    instead = wish.gain + best_buys(rater, rest, funds, -wish.cost)[0]
                    yield best_buys(rater, self.bought, self.funds)[0] - instead, wish.option
        if self.flip is not None and (passing := self.decision.passing) is not None:
            own_power = None if self._own_power is None else self._own_power[1]
            best, *others = self.endings
            if choice in (passing, self.flip, own_power):
                for ending in others:
                    uses_power = own_power is not None and ending.recovers == (self.me.kind is Kind.ALTER_EGO)
                    next_step = self.flip if ending.form is not self.me.kind else passing
                    yield (best.worth - ending.worth) / 2, (own_power if uses_power else None) or next_step

    def _funds(self) -> list[Fund]:
        for option in self.decision.options:
            if isinstance(option, PricedMove) and option.bill is not None:
                return list(option.bill.funds)
        return [Fund(id, PRINTED[face].resources, 0) for id, face in self.rater.sight.hand.items()]

    def _consider(self, option: Move) -> None:
        rater, sight = self.rater, self.rater.sight
        if (piece := sight.pieces.get(option.card)) is None:
            self._consider_card(option)
            return
        gain, use = best_use(rater, piece, list(option.uses or [option]))
        cost, step = _use_cost(piece, use), _step_of(use, gain)
        is_power = _is_basic(use) or use.verb == "recover"
        if piece is self.me and is_power and gain < WIN:
            self._own_power = gain, option
            self._power_fit = _fit(use, gain)
        elif cost or (use.does is Does.PUT_INTO_PLAY and gain > 0):
            self._wish(Wish(gain, cost, None, option), step, _fit(use, gain))
        elif gain > 0:
            self.ranks.append((step, _fit(use, gain) + 1, option))

    def _consider_card(self, option: Move) -> None:
        rater, sight = self.rater, self.rater.sight
        face, id = sight.face(option.card), option.card if option.card in sight.hand else None
        if face is None:
            return
        if PRINTED[face].kind is not Kind.EVENT:
            gain, profile = rater.playing_on(face, option.targets), profile_of(face)
            pays = BEHAVIOURS[face].resource_ability is not None or Good.CARDS in profile.goods
            is_urgent = pays or PRINTED[face].kind is Kind.ALLY or Good.POWER in profile.goods
            step = Step.BUILD if is_urgent or self.me.kind is Kind.ALTER_EGO else Step.BOOST
            self._wish(Wish(gain, option.cost, id, option), step, gain + 100 * pays)
            return
        ability = ability_of(face, option)
        gain, cost = rater.gain(option, ability), option.cost + (ability is not None and bool(ability.cost.discards))
        if option.does is Does.PUT_INTO_PLAY and option.targets:
            best = max(option.targets, key=lambda target: rater.aimed_at(option, target))
            cost += PRINTED[sight.face(best) or face].cost or 0
        self._wish(Wish(gain, cost, id, option), _step_of(option, gain), _fit(option, gain))

    def _wish(self, wish: Wish, step: Step, order: float) -> None:
        self.wishes.append(wish)
        self._steps[wish] = step, order

    def _plan(self) -> None:
        rater, sight, me = self.rater, self.rater.sight, self.me
        may_advance = me.kind is Kind.ALTER_EGO and self.flip is not None
        offered = {wish.card for wish in self.wishes}
        later = (
            foreseen(rater, id, face, as_hero=may_advance or me.kind is Kind.HERO)
            for id, face in sight.hand.items()
            if id not in offered
        )
        wishes = [*self.wishes, *filter(None, later)]
        gain, bought = best_buys(rater, wishes, self.funds, self._hero_funds if may_advance else 0)
        hero_plays = 0.0
        if may_advance:
            plain_gain, plain = best_buys(rater, [one for one in wishes if not one.needs_hero], self.funds)
            hero_plays = gain - plain_gain
        self.endings = self._endings(hero_plays)
        ending = self.endings[0]
        if may_advance and ending.form is Kind.ALTER_EGO:
            bought = plain
        self.bought = bought
        waits_for_hero = may_advance and ending.form is Kind.HERO and self._hero_funds
        waits_for_hero = waits_for_hero and not any(fund.id == me.id for fund in self.funds)
        for wish in bought:
            if wish.option is not None:
                step, order = self._steps[wish]
                if may_advance and step < Step.DRAW:
                    is_stuck_here = wish.card is not None and _needs_alter_ego(sight.hand[wish.card])
                    step = Step.SPEND if waits_for_hero and not is_stuck_here else Step.BUILD
                self.ranks.append((step, order, wish.option))
        self._end(ending)

    def _endings(self, hero_plays: float) -> list[Ending]:
        rater, me = self.rater, self.me
        if me.kind is Kind.HERO:
            power = 0 if self._own_power is None else self._own_power[0]
        else:
            hero = me.printed.other_side
            power = rater.basic_guess(hero.attack or 0, hero.thwart or 0)
        return endings(rater, power, hero_plays, may_flip=self.flip is not None)

    def _end(self, ending: Ending) -> None:
        me = self.me
        if self._own_power is not None and self._own_power[0] > 0:
            option = self._own_power[1]
            if me.kind is Kind.ALTER_EGO:
                if ending.recovers or ending.form is Kind.ALTER_EGO:
                    self.ranks.append((Step.BUILD, NEVER, option))
            elif not ending.recovers:
                waits = self.rater.will_rest or any(one.cost.exhaust for one in answers_of(me.face))
                self.ranks.append((Step.LAST_POWER if waits else Step.STRIKE, self._power_fit + 1, option))
        if self.flip is not None and ending.form is not me.kind:
            self.ranks.append((Step.ADVANCE if ending.form is Kind.HERO else Step.RETREAT, 0, self.flip))

    @cached_property
    def _hero_funds(self) -> int:
        """The resources that only the hero's cards in play can make."""
        sight = self.rater.sight
        cards = (*sight.all(Kind.UPGRADE, sight.seat), *sight.all(Kind.SUPPORT, sight.seat))
        incomes = (BEHAVIOURS[one.face].resource_ability for one in cards if not one.exhausted)
        return sum(income is not None and income.form is Kind.HERO for income in incomes)


def _needs_alter_ego(face: str) -> bool:
    return PRINTED[face].kind is Kind.EVENT and any(one.form is Kind.ALTER_EGO for one in BEHAVIOURS[face].actions)


def _step_of(move: Move, gain: float) -> Step:
    if gain >= WIN / 2:
        return Step.WIN
    if move.does is Does.DRAW or (move.does is Does.HEAL and not move.cost and move.verb != "play"):
        return Step.DRAW
    if move.does is Does.PUT_INTO_PLAY:
        return Step.BUILD
    if move.does is Does.BUFF:
        return Step.BOOST
    is_strike = move.does in (Does.DAMAGE, Does.DAMAGE_EACH, Does.THWART, Does.READY) or _is_basic(move)
    return Step.STRIKE if is_strike else Step.SPEND if move.cost else Step.BUILD


def _fit(move: Move, gain: float) -> float:
    """Of several blows, the one that wastes least goes first."""
    return gain / max(move.amount, 1)
