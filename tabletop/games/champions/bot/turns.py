"""A turn by rule of thumb: draw, build, change form, strike, spend what is left, and retreat if that is wise."""

from collections.abc import Iterator, Sequence
from enum import IntEnum, auto
from typing import NamedTuple

from tabletop.engine.decision import Decision, Option
from tabletop.games.champions.bot.forms import endings
from tabletop.games.champions.bot.goods import Good, answers_of, cards_discarded, goods_of, most_overpaid, profile_of
from tabletop.games.champions.bot.holdings import DAMAGE_A_COUNTER
from tabletop.games.champions.bot.quirks import fuel_of, readies_gear
from tabletop.games.champions.bot.rating import NEVER, Rater, ability_of
from tabletop.games.champions.bot.sight import Card
from tabletop.games.champions.bot.sizes import outlook, resizing
from tabletop.games.champions.bot.spending import Wish, best_buys, foreseen, funds_in_hand, own_wishes
from tabletop.games.champions.bot.stakes import WIN
from tabletop.games.champions.printed import PRINTED, Keyword, Kind, Stat
from tabletop.games.champions.rules.abilities import BEHAVIOURS, SPENT_IN, Ability
from tabletop.games.champions.rules.prices import Fund, PricedMove
from tabletop.games.champions.terms import Does, Move, Stage, Status

_LETHAL_PRICE = 8.0
"""What a point of damage to the villain is worth when the team has enough of it to win this round."""
_MOST_IN_A_TURN = 20
"""No player is expected to deal more damage than this."""
_USUAL_ATTACK = 2
_PAYS_AT_ONCE = 100.0
"""A card that gives resources or cards is played before the others."""


class Step(IntEnum):
    """The parts of a turn, from the last to the first."""

    RETREAT = auto()
    STORE = auto()
    LAST_POWER = auto()
    SPEND = auto()
    STRIKE = auto()
    BOOST = auto()
    ADVANCE = auto()
    BUILD = auto()
    DRAW = auto()
    WIN = auto()


class Rank(NamedTuple):
    """The greatest goes first."""

    step: Step
    order: float


def _is_aimed_power(use: Move) -> bool:
    return use.verb in (Stat.ATTACK, Stat.THWART)


def _is_power(use: Move) -> bool:
    return use.verb in (Stat.ATTACK, Stat.THWART, Stat.RECOVER)


class Usage(NamedTuple):
    """One of the ways to use a card in play."""

    move: Move
    gain: float
    cost: int
    """In resources and cards."""
    net: float
    is_extra: bool
    """It is worth its price and leaves the card ready, so it comes before whatever exhausts it."""


def usage(rater: Rater, piece: Card, use: Move) -> Usage:
    if _is_power(use):
        gain = rater.basic_power(piece, use) if _is_aimed_power(use) else rater.healing(piece, use.amount)
        return Usage(use, gain, 0, gain, False)
    ability = ability_of(piece.face, use)
    gain, cost = rater.gain(use, ability, piece), use.cost + cards_discarded(ability)
    if isinstance(use, PricedMove) and use.bill is not None and use.bill.price.typed and not use.has_x:
        cost = max(cost, min((len(fund.icons) for fund in use.bill.usable), default=0))
    net = gain - rater.values.resource * rater.values.own_turn * cost
    return Usage(use, gain, cost, net, ability is not None and not ability.cost.exhaust and net > 0)


def best_use(rater: Rater, piece: Card, uses: Sequence[Move]) -> Usage:
    return max([usage(rater, piece, use) for use in uses], key=lambda one: (one.gain >= WIN, one.is_extra, one.net))


def size_up(rater: Rater) -> None:
    """Settle what the prices of a turn rest on: whether it may be the last, and in which form it is likely to end."""
    sight, values = rater.sight, rater.values
    if sight.stage is not Stage.TURN:
        return
    if _seems_lethal(rater):
        rater.damage_price = _LETHAL_PRICE
    elif not sight.has_changed_form and sight.me.damage > 1:
        rater.expect_rest(hoping=values.thwart_to_rest)
        best = endings(rater, rater.power_of(sight.me), values.resource, may_flip=True)[0]
        rater.expect_rest(best.form is Kind.ALTER_EGO)


def _seems_lethal(rater: Rater) -> bool:
    """Whether the seat, and those who move after it, seem to have enough damage to win."""
    sight, villain = rater.sight, rater.sight.villain
    if villain is None or rater.villains_left > _MOST_IN_A_TURN * (1 + len(sight.waiting)) or not sight.is_last_stage:
        return False
    damage = rater.values.mates_strike * len(sight.waiting) - _USUAL_ATTACK * (Status.TOUGH in villain.statuses)
    damage -= sum([sight.left(one) for one in sight.minions if Keyword.GUARD in one.printed.keywords])
    for seat in (sight.seat, *sight.waiting):
        for one in (sight.identities[seat], *sight.all(Kind.ALLY, seat)):
            if not one.exhausted and Status.STUNNED not in one.statuses:
                damage += _USUAL_ATTACK if one.kind is Kind.ALTER_EGO else sight.figure(one, Stat.ATTACK)
    stores = (one for one in sight.all(Kind.UPGRADE, sight.seat) if fuel_of(one.face))
    damage += DAMAGE_A_COUNTER * sum(map(sight.counters, stores))
    blows = [
        Wish(goods_of(ability).get(Good.DAMAGE, 0), PRINTED[face].cost or 0, id)
        for id, face in sight.hand.items()
        if PRINTED[face].kind is Kind.EVENT and not rater.will_rest
        for ability in BEHAVIOURS[face].actions[:1]
    ]
    return (
        damage + sum(wish.gain for wish in best_buys(rater, blows, funds_in_hand(sight)).bought) >= rater.villains_left
    )


class Turn:
    """Chooses among the options of a `turn` or an `asked` decision."""

    def __init__(self, rater: Rater, decision: Decision) -> None:
        self._rater, self._sight, self._me = rater, rater.sight, rater.sight.me
        self._flip, self._pass = decision.option("flip"), decision.passing or decision.options[0]
        self._may_advance = self._me.kind is Kind.ALTER_EGO and self._flip is not None
        self._funds = _funds(rater, decision)
        self._worth_doing: list[tuple[Rank, Option]] = []
        self._wishes: dict[Wish, Rank] = {}
        """The options that cost cards, of which only some can be taken."""
        self._own_power: tuple[Usage, Move] | None = None
        size_up(rater)
        self._hero = self._me.printed if self._me.kind is Kind.HERO else self._me.printed.other_side
        self._resize = next((one for one in decision.options if one.id.startswith("flip:")), None)
        if self._may_advance and self._resize is not None:
            self._choose_size(self._resize)
        for option in decision.options:
            if isinstance(option, Move) and option.about is not None:
                if (piece := self._sight.pieces.get(option.card)) is None:
                    self._consider_playing(option)
                else:
                    self._consider_using(piece, option)
        self._plan()
        self.choice = max(self._worth_doing, key=lambda ranked: ranked[0])[1] if self._worth_doing else self._pass

    def _choose_size(self, other: Option) -> None:
        """An alter-ego with two hero sides considers only the better (MC-129)."""
        side, self._resize = PRINTED[other.id.partition(":")[2]], None
        if sum(outlook(self._rater, side)) > sum(outlook(self._rater, self._hero)):
            self._flip, self._hero = other, side

    def _before_resizing(self, ability: Ability | None, step: Step) -> Step:
        """What needs the present size is done while the hero has it."""
        return max(step, Step.BUILD) if self._resize and ability is not None and ability.size else step

    def _consider_using(self, piece: Card, option: Move) -> None:
        best = best_use(self._rater, piece, option.uses or [option])
        step, order = _rank(best.move, best.gain)
        if any(one.cost.exhausts is not None for one in BEHAVIOURS[piece.face].actions):
            step, order = max(step, Step.DRAW), best.net  # Before that card is spent as a mere resource.
        step = self._before_resizing(next(iter(BEHAVIOURS[piece.face].actions), None), step)
        if piece is self._me and _is_power(best.move) and step is not Step.WIN:
            self._own_power = (best, option) if best.gain > 0 else None
        elif best.move.does is Does.STORE and fuel_of(piece.face):
            self._worth_doing += [(Rank(Step.STORE, 0), option)] * (best.gain > 0)
        elif best.cost:
            self._wishes[Wish(best.gain, best.cost, None, option)] = Rank(step, order)
            if best.is_extra and any(map(_is_power, option.uses)):  # Its power waits for this, so it is not left out.
                self._worth_doing.append((Rank(Step.LAST_POWER, 0), option))
        elif best.gain > 0:
            self._worth_doing.append((Rank(step, order + self._rater.values.free_first), option))

    def _consider_playing(self, option: Move) -> None:
        rater, sight = self._rater, self._sight
        if (face := sight.face(option.card)) is None:
            return
        card, cost = option.card if option.card in sight.hand else None, option.cost
        if PRINTED[face].kind is Kind.EVENT:
            ability = ability_of(face, option)
            if ability is not None and rater.is_stopped(ability) and not self._me.exhausted:
                self._wishes[Wish(rater.event(ability), cost, card, needs_hero=True)] = Rank(Step.SPEND, 0)
                return
            gain, cost = rater.gain(option, ability), cost + cards_discarded(ability)
            if option.does is Does.PUT_INTO_PLAY and option.targets:
                cost += PRINTED[sight.face(rater.best_target(option.card, option)) or face].cost or 0
            gain += resizing(rater).gain if option.does is Does.RESIZE else 0
            step, order = _rank(option, gain)
            rank = Rank(Step.SPEND if option.does is Does.RESIZE else self._before_resizing(ability, step), order)
        else:
            gain = rater.playing_on(face, option.targets)
            if most := most_overpaid(face):
                gain, cost = gain * max(option.amount - 1, 0) / (most - 1), cost + option.amount
            rank = Rank(Step.BUILD, gain + _PAYS_AT_ONCE * (Good.CARDS in profile_of(face).goods))
        is_ally = PRINTED[face].kind is Kind.ALLY or (
            PRINTED[face].kind is Kind.EVENT and option.does is Does.PUT_INTO_PLAY
        )
        if is_ally and rater.has_all_its_allies:  # The one who must make way acts first.
            rank = Rank(Step.SPEND, gain)
        self._wishes[Wish(gain, cost, card, option)] = rank

    def _plan(self) -> None:
        """An alter-ego weighs the hand twice: as it is, and with what the hero could do."""
        rater, sight, me = self._rater, self._sight, self._me
        discount = self._spread_discount()
        offered, as_hero = {wish.card for wish in self._wishes}, self._may_advance or me.kind is Kind.HERO
        later = (foreseen(rater, id, face, as_hero=as_hero) for id, face in sight.hand.items() if id not in offered)
        wishes, hero_funds = [*self._wishes, *filter(None, later)], _hero_funds(rater) if self._may_advance else 0
        wishes += own_wishes(rater) if self._may_advance else []
        self._more = discount + hero_funds
        self._gain, self._bought, _ = plain = best_buys(rater, wishes, self._funds, self._more)
        if self._may_advance and (hero_funds or any(wish.needs_hero for wish in self._bought)):
            plain = best_buys(rater, [one for one in wishes if not one.needs_hero], self._funds, discount)
        if me.kind is Kind.HERO:
            power = 0 if self._own_power is None else self._own_power[0].gain
        else:
            power = rater.basic_guess(self._hero.attack or 0, self._hero.thwart or 0)
        self._endings = endings(rater, power, self._gain - plain.gain, may_flip=self._flip is not None)
        if self._endings[0].form is Kind.ALTER_EGO:
            (self._gain, self._bought, _), self._more, hero_funds = plain, discount, 0
        self._rank_purchases(waiting=bool(hero_funds) and all(fund.id != me.id for fund in self._funds))
        self._rank_ending()

    def _spread_discount(self) -> int:
        """One on the next card shows in every card's price, but is had only once: it counts as so many resources."""
        hand = self._sight.hand
        prices = {wish: PRINTED[hand[wish.card]].cost or 0 for wish in self._wishes if wish.card in hand}
        cuts = (price - wish.option.cost for wish, price in prices.items() if price and wish.option is not None)
        if (discount := min(cuts, default=0)) <= 0:
            return 0
        for wish, price in prices.items():
            wish.cost += discount if price else 0
            if not price and self._wishes[wish].step is not Step.WIN:  # It would be wasted on a free card.
                self._wishes[wish] = Rank(min(self._wishes[wish].step, Step.SPEND), NEVER)
        return discount

    def _rank_purchases(self, *, waiting: bool) -> None:
        """An alter-ego buys before changing form, unless it is `waiting` for resources that only the hero has."""
        for wish in self._bought:
            if wish.option is not None:
                step, order = self._wishes[wish]
                if self._may_advance and step < Step.DRAW and order != NEVER:
                    can_wait = waiting and wish.card is not None and not _needs_alter_ego(self._sight.hand[wish.card])
                    step = Step.SPEND if can_wait else Step.BUILD
                self._worth_doing.append((Rank(step, order), wish.option))

    def _rank_ending(self) -> None:
        me, ending = self._me, self._endings[0]
        if self._own_power is not None:
            power, option = self._own_power
            if me.kind is Kind.ALTER_EGO and (ending.recovers or ending.form is Kind.ALTER_EGO):
                step = Step.BUILD if ending.form is Kind.HERO else Step.RETREAT
                self._worth_doing.append((Rank(step, NEVER), option))
            elif me.kind is Kind.HERO and not ending.recovers:
                waits = self._rater.will_rest or any(one.cost.exhaust for one in answers_of(me.face))
                waits = waits or readies_gear(me.face)
                order = _rank(power.move, power.gain).order + self._rater.values.free_first
                self._worth_doing.append((Rank(Step.LAST_POWER if waits else Step.STRIKE, order), option))
        if self._flip is not None and ending.form is not me.kind:
            self._worth_doing.append((Rank(Step.ADVANCE if ending.form is Kind.HERO else Step.RETREAT, 0), self._flip))
        elif self._resize is not None and (change := resizing(self._rater)).gain > 0:
            self._worth_doing.append((Rank(Step.ADVANCE if change.is_urgent else Step.RETREAT, 0), self._resize))

    def rivals(self) -> Iterator[tuple[float, Option]]:
        """What the choice would rule out, each with how much worse it seems: another card, or another ending."""
        if any(wish.option is self.choice for wish in self._bought):
            for wish in self._wishes:
                if wish.option is not None and wish not in self._bought and wish.gain > 0:
                    funds = [fund for fund in self._funds if fund.id != wish.card]
                    rest = best_buys(self._rater, self._bought, funds, self._more - wish.cost)
                    yield self._gain - wish.gain - rest.gain, wish.option
        own_power = None if self._own_power is None else self._own_power[1]
        if self._flip is not None and any(self.choice is one for one in (self._pass, self._flip, own_power)):
            for ending in self._endings[1:]:
                uses_power = ending.recovers == (self._me.kind is Kind.ALTER_EGO)
                next_step = self._flip if ending.form is not self._me.kind else self._pass
                yield (self._endings[0].worth - ending.worth) / 2, (own_power if uses_power else None) or next_step


def _funds(rater: Rater, decision: Decision) -> Sequence[Fund]:
    bills = (option.bill for option in decision.options if isinstance(option, PricedMove) and option.bill is not None)
    return funds_in_hand(rater.sight) if (bill := next(bills, None)) is None else bill.funds


def _hero_funds(rater: Rater) -> int:
    """The resources that the seat's cards can make only for the hero."""
    sight = rater.sight
    cards = (*sight.all(Kind.UPGRADE, sight.seat), *sight.all(Kind.SUPPORT, sight.seat))
    incomes = (BEHAVIOURS[one.face].resource_ability for one in cards if not one.exhausted)
    own = BEHAVIOURS[sight.me.printed.other_side.key].resource_ability
    held = sum([len(PRINTED[face].resources) for face in sight.hand.values() if SPENT_IN.get(face) is Kind.HERO])
    return sum(income is not None and income.form is Kind.HERO for income in incomes) + (own is not None) + held


def _needs_alter_ego(face: str) -> bool:
    return PRINTED[face].kind is Kind.EVENT and any(one.form is Kind.ALTER_EGO for one in BEHAVIOURS[face].actions)


def _rank(move: Move, gain: float) -> Rank:
    """Of several blows, the one that wastes least goes first."""
    if gain >= WIN / 2:
        step = Step.WIN
    elif move.does is Does.DRAW or (move.does is Does.HEAL and not move.cost and move.verb != "play"):
        step = Step.DRAW
    elif move.does in (Does.BUFF, Does.REMOVE_ENCOUNTER):  # While the hero is ready, and has each kind of resource.
        step = Step.BOOST
    elif move.does in (Does.DAMAGE, Does.DAMAGE_EACH, Does.THWART, Does.READY) or _is_aimed_power(move):
        step = Step.STRIKE
    else:
        step = Step.SPEND if move.cost else Step.BUILD
    return Rank(Step.BUILD if move.does is Does.PUT_INTO_PLAY else step, gain / max(move.amount, 1))
