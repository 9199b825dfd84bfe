"""The hard bot's rules of thumb. They plan with `relays` and `placing`, and put a price on every card."""

from collections.abc import Mapping
from itertools import accumulate

from tabletop.engine.decision import Decision, Option
from tabletop.games.supremacy.board.army import ARMIES, SKILL, SUBJECTS, Soldier
from tabletop.games.supremacy.board.dice import CONTESTS, contest_odds
from tabletop.games.supremacy.board.pitch import LENGTH
from tabletop.games.supremacy.board.position import Position
from tabletop.games.supremacy.board.stages import Stage
from tabletop.games.supremacy.bot import contact, placing, relays
from tabletop.games.supremacy.bot.heuristics import SPARE_HAND, Greedy
from tabletop.games.supremacy.bot.off_the_ball import Move
from tabletop.games.supremacy.bot.values import FINER_VALUES, GLORY_VALUE, card_value
from tabletop.games.supremacy.bot.with_the_ball import TIE_BREAK, Plan
from tabletop.games.supremacy.cards.deck import CARDS, DECK
from tabletop.games.supremacy.rules import legality, targets
from tabletop.games.supremacy.rules.questions import card_of, count_of, soldier_of
from tabletop.games.supremacy.view.views import MatchView

_SCORING_PLAN, _ACTIVATIONS_TO_SCORE, _USUAL_ACTIVATIONS = GLORY_VALUE - 1, 2, 5
_LEAST_SECOND_WIND_GAIN, _RAM_FROM_COLUMN = 0.6, 14
_LEAST_PINCER_GAIN = 0.8  # Of its price.
_DEFENDERS_WANTED, _MOST_DEFENDERS_COUNTED, _RECEIVERS_TRIED = 4, 5, 3
_OFFLOAD_AS_ESCAPE, _SIDESTEP_TRIED = 0.6, 0.6


class Policy(Greedy):
    PAID_FIRST = (
        *("siege-tower", "catapult", "phalanx", "true-aim", "long-pass", "battering-ram", "disarray", "safe-hands"),
        *("forced-march", "rearguard", "blitz", "war-cry", "testudo", "pincer", "offload", "second-wind", "hand-off"),
    )
    LEAST_CARD_GAIN = 0.45

    def __init__(self, view: MatchView, decision: Decision) -> None:
        super().__init__(view, decision)
        held, sprint = len(self.held), self.side.cost("sprint")
        share = TIE_BREAK if self.situation.last_turn else 1 if view.deck else 0.5  # A hand is lost as the half ends.
        self.prices_of = {key: share * card_value(key, held) for key in self.held}
        cheapest_first = sorted(self.held, key=self.prices_of.__getitem__)
        self.prices = tuple(share * card_value(key, held - paid) for paid, key in enumerate(cheapest_first))
        costs = tuple(sum(self.prices[:cards]) for cards in accumulate((sprint, sprint + 1)) if cards <= held)
        self.situation = self.situation._replace(values=FINER_VALUES, sprint_costs=costs)

    def _plans(self, position: Position) -> Mapping[str, Plan]:
        return relays.best_plans(position, self.situation, relays.Hand(self.prices, self.prices_of.get("hand-off")))

    def rivals_of(self, advised: Option) -> list[Option]:
        """The other things that the carrier could do now, and that look nearly as good. The best is first."""
        if self.decision.kind != "play" or (carrier := self.position.carrier_of(self.army)) is None:
            return []
        plans = sorted(self._plans(self.position).values(), reverse=True)
        least = plans[0].value - relays.NEARLY_AS_GOOD
        close = [self._first_step(plan, carrier) for plan in plans if plan.value > least]
        return [option for option in close[1:] if option is not None] if close[0] is advised else []

    def activation_card(self) -> int:
        """The lowest card to restart or score, and a middling one to attack. The high ones are for open defence."""
        cards = self.side.activation_cards
        if self.position.carrier_of(self.army) is not None:
            needs_few = self.position.restart or self._plan(activations=_ACTIVATIONS_TO_SCORE).value > _SCORING_PLAN
            return cards[0 if needs_few else len(cards) // 2]
        if self.position.secured:
            return cards[len(cards) // 4]
        near = min(sum(self._short_by(own) <= 0 for own in ARMIES[self.army]), _MOST_DEFENDERS_COUNTED)
        return cards[(len(cards) - 1) * (near + 1) // (_MOST_DEFENDERS_COUNTED + 1)]

    def _attack(self, carrier: Soldier) -> Option | None:
        if "battering-ram" in self.cards and self.deep == LENGTH - 1:
            return self.cards["battering-ram"]
        if (plan := self._plan()).value < _SCORING_PLAN and self.position.mover in (None, carrier):
            if card := self._better_with_a_card(plan):
                return card
            if plan.action == "hold" and "second-wind" in self.cards:
                others = tuple(soldier for soldier in self.position.moved if soldier != carrier)
                if self._plan(moved=others, mover=None, steps=0).value > plan.value + _LEAST_SECOND_WIND_GAIN:
                    return self.cards["second-wind"]
        return self._first_step(plan, carrier)

    def _off_the_ball(self) -> Move | None:
        if self.position.ball_is_loose:
            return super()._off_the_ball()
        return placing.best_move(self.position, self.army, self._escapes(pincer="pincer" in self.cards))

    def _escapes(self, *, pincer: bool = False) -> placing.Escapes:
        """As far as this army can tell. With `pincer`, it means to play one."""
        position, cards = self.position, self.view.sides[self.position.attacker].hand_size
        if (carrier := position.carrier) is None:
            return placing.NO_ESCAPE
        sure = float("hand-off" in self.held)
        if position.attacker != self.army:
            seen = (*self.view.discards, *self.held)
            hand_offs, offloads = (CARDS[key].copies - seen.count(key) for key in ("hand-off", "offload"))
            elsewhere = max(0, 1 - cards / max(1, len(DECK) - len(seen)))
            sure = 1 - elsewhere ** max(0, hand_offs + _OFFLOAD_AS_ESCAPE * offloads)
        tries = (1 - sure) * _SIDESTEP_TRIED * min(cards, SPARE_HAND) / SPARE_HAND
        pinned_by = CARDS["pincer"].n if pincer else position.modifier(1 - position.attacker, "pincer")
        return tuple(
            sure + tries * contact.sidestep_odds(carrier, count) if count and not 0 < pinned_by <= count else 0.0
            for count in range(contact.MOST_TACKLERS + 1)
        )

    def _prospects(self, *, pincer: bool = False) -> placing.Prospects:
        return placing.Prospects(self.position, self.army, self._escapes(pincer=pincer))

    def _card_after_moving(self) -> Option | None:
        """A Forced march, a War cry or a Disarray does less than the Sidestep or the Sprint that it would pay for."""
        if "pincer" in self.cards:
            gain = self._prospects().at_worst() - self._prospects(pincer=True).at_worst()
            return self.cards["pincer"] if gain > _LEAST_PINCER_GAIN * self.prices_of["pincer"] else None
        return self.cards.get("battering-ram") if self.deep >= _RAM_FROM_COLUMN else None

    def _gather(self) -> Option | None:
        return super()._gather() if self._sprinter() is None else self.cards.get("blitz") or self.cards.get("sprint")

    def _card_before_defending(self) -> Option | None:
        gaps, cards = [self._short_by(own) for own in ARMIES[self.army]], self.cards
        in_reach = sum(gap <= 0 for gap in gaps)
        if "blitz" in cards and in_reach < min(_DEFENDERS_WANTED, self.position.activations) and 1 in gaps:
            return cards["blitz"]
        nearly_in_reach = any(0 < gap <= CARDS["rearguard"].n for gap in gaps)
        if "rearguard" in cards and in_reach < _DEFENDERS_WANTED and nearly_in_reach:
            return cards["rearguard"]
        return None if self._sprinter() is None else cards.get("sprint")

    def _sprinter(self) -> Soldier | None:
        """Who would get to the ball with a Sprint, where nobody can without."""
        position, army = self.position, self.army
        if not self.situation.sprint_costs or position.ruck or position.carrier_of(army) is not None:
            return None
        able = legality.movers(position, army) + legality.takers(position, army)
        gaps = {own: self._short_by(own) for own in able if SKILL[own] or not position.ball_is_loose}
        if min(gaps.values(), default=0) != 1:
            return None
        return max((own for own in gaps if gaps[own] == 1), key=SKILL.__getitem__)

    def runner_for_card(self) -> Option | None:
        if card_of(self.decision.draft[-1]) == "sprint" and (sprinter := self._sprinter()) is not None:
            return self._about(SUBJECTS[sprinter])
        return super().runner_for_card()

    def tacklers(self) -> Option:
        prospects = self._prospects()
        return min(self.options[: contact.MOST_TACKLERS], key=lambda option: prospects.after_tackle(count_of(option)))

    def tackle(self) -> Option | None:
        position, carrier = self.position, self.position.carrier
        if carrier is None or not self.held:
            return None
        down = self._going_down()
        gain = self._breaking_free() - down
        worth = {"sidestep": relays.sidestep_gain(targets.sidestep_trial(position, carrier).odds, gain, self.prices)}
        if "hand-off" in self.cards:
            worth["hand-off"] = gain - self.prices_of["hand-off"]
        if "offload" in self.cards:
            reach = CARDS["offload"].n
            mates = (own for own in ARMIES[self.army] if not legality.cannot_receive(position, carrier, reach, own))
            best_hands = sorted(mates, key=SKILL.__getitem__)[-_RECEIVERS_TRIED:]
            worth["offload"] = max(map(self._offloading, best_hands)) - down - self.prices_of["offload"]
        best = max(worth, key=worth.__getitem__)
        return self.cards.get(best) if worth[best] > 0 else None

    def _going_down(self) -> float:
        if self.view.stage is Stage.PLAY:  # There is still time to bring support.
            return self._plans(self.position)["hold"].value - relays.BEING_STOPPED
        return self._prospects().after_going_down(len(self.position.tackling))

    def _breaking_free(self) -> float:
        return self._playing_on(beaten=(*self.position.beaten, *self.position.tacklers()))

    def _offloading(self, mate: Soldier) -> float:
        position = self.position
        fallen, unpassed = (*position.fallen, position.carrier, *position.tackling), position.is_unpassed_with(mate)
        return self._playing_on(carrier=mate, ball=position.at[mate], unpassed=unpassed, fallen=fallen, mover=None)

    def _playing_on(self, **supposing: object) -> float:
        """A tackle that opens the turn comes before its activation card."""
        activations = self.position.activations if self.view.stage is Stage.PLAY else _USUAL_ACTIVATIONS
        return self._plan(tackling=(), activations=activations, **supposing).value

    def best_hands(self) -> Option | None:
        if self.decision.kind == "offload":
            return max(self.options, key=lambda option: self._offloading(soldier_of(option)))
        return super().best_hands()

    def failure(self) -> Option | None:
        trial, again = self.view.rolls[0].trial, self.cards["second-chance"]
        if trial is not None and trial.feat == "sidestep":
            price = sum(self.prices[: self.side.cost("second-chance")])
            return again if trial.odds * (self._breaking_free() - self._going_down()) > price else None
        return again if len(self.held) >= SPARE_HAND and self.view.rolls[0].purpose == "kick" else super().failure()

    def contest(self) -> Option | None:
        edge = targets.contest_edge(self.position, CONTESTS[self.decision.kind])
        at_stake = FINER_VALUES[self.deep] + FINER_VALUES[LENGTH - self.deep]
        for key, card in self.cards.items():
            change = CARDS[key].n if self.position.attacker == self.army else -CARDS[key].n
            if abs(contest_odds(edge + change) - contest_odds(edge)) * at_stake > self.prices_of[key]:
                return card
        return None
