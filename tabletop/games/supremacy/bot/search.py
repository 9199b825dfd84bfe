"""What guides a search: the moves worth trying, and how both armies are expected to play on."""

from collections.abc import Sequence
from itertools import accumulate

from tabletop.engine.chance import Chance
from tabletop.engine.decision import Decision, Option
from tabletop.engine.events import eyes_of
from tabletop.games.supremacy.board.army import ARMIES, SKILL, SUBJECTS, Soldier
from tabletop.games.supremacy.board.dice import CONTESTS, contest_odds
from tabletop.games.supremacy.board.pitch import LENGTH
from tabletop.games.supremacy.bot.heuristics import SPARE_HAND, Greedy
from tabletop.games.supremacy.bot.values import BALL_VALUES, GLORY_VALUE, SEARCH_STYLE, hand_value
from tabletop.games.supremacy.bot.with_the_ball import TIE_BREAK, best_plans
from tabletop.games.supremacy.cards.deck import CARDS
from tabletop.games.supremacy.rules import legality, tackles, targets
from tabletop.games.supremacy.rules.questions import card_of
from tabletop.games.supremacy.state import Match
from tabletop.games.supremacy.view.views import MatchView, view_of

_MOST_CANDIDATES, _NEARLY_AS_GOOD = 3, 0.25
_SCORING_PLAN, _ACTIVATIONS_TO_SCORE = GLORY_VALUE - 1.2, 2
_LEAST_ESCAPE_GAIN, _LEAST_SECOND_WIND_GAIN = 0.6, 0.6
_DEFENDERS_WANTED, _MOST_DEFENDERS_COUNTED = 4, 5


class Policy(Greedy):
    """A finer player than greedy, from the same view: it puts a price on its cards, and counts heads at a ruck."""

    PAID_FIRST = (
        *("siege-tower", "catapult", "phalanx", "true-aim", "long-pass", "battering-ram", "disarray", "safe-hands"),
        *("forced-march", "rearguard", "blitz", "pincer", "war-cry", "testudo", "offload", "hand-off", "second-wind"),
    )

    def __init__(self, view: MatchView, decision: Decision) -> None:
        super().__init__(view, decision)
        sprint = self.side.cost("sprint")
        self.at_stake = BALL_VALUES[self.deep] + BALL_VALUES[LENGTH - self.deep]
        """The difference between having the ball where it is, and the other army having it."""
        costs = tuple(self._price(cards) for cards in accumulate((sprint, sprint + 1)) if cards <= len(self.held))
        self.situation = self.situation._replace(style=SEARCH_STYLE, sprint_costs=costs)

    def shortlist(self) -> list[Option]:
        """Every answer to a tackle or a penalty, and the carrier's best plans. Otherwise, only its own choice."""
        advised, distinct = self.choose(), dict[str, Option]()
        others = self.options if self.decision.kind in ("tackle", "penalty") else self._rivals_of(advised)
        for option in (advised, *others):  # Two copies of a card are one.
            distinct.setdefault(card_of(option) if option.verb == "play" else option.id, option)
        return list(distinct.values())[:_MOST_CANDIDATES]

    def _rivals_of(self, advised: Option) -> list[Option]:
        """The other things that the carrier could do now, and that look nearly as good. The best is first."""
        if self.decision.kind != "play" or (carrier := self.position.carrier_of(self.army)) is None:
            return []
        plans = sorted(best_plans(self.position, self.situation).values(), reverse=True)
        close = [self._first_step(plan, carrier) for plan in plans if plan.value > plans[0].value - _NEARLY_AS_GOOD]
        return [option for option in close[1:] if option is not None] if close[0] is advised else []

    def _price(self, cards: int) -> float:
        """Of parting with so many cards. The hand is worth nothing once the half is over."""
        if self.situation.last_turn:
            return TIE_BREAK * cards
        price = hand_value(len(self.held)) - hand_value(len(self.held) - cards)
        return price if self.view.deck else price / 2

    def activation_card(self) -> int:
        """The lowest card to score and a middling one to attack. Otherwise, higher as more can reach the ball."""
        cards = self.side.activation_cards
        if self.position.carrier_of(self.army) is not None:
            scores = self._plan(activations=_ACTIVATIONS_TO_SCORE).value > _SCORING_PLAN
            return cards[0] if scores else cards[len(cards) // 2]
        near = min(sum(self._short_by(own) <= 0 for own in ARMIES[self.army]), _MOST_DEFENDERS_COUNTED)
        return cards[(len(cards) - 1) * near // (_MOST_DEFENDERS_COUNTED + 1)]

    def _attack(self, carrier: Soldier) -> Option | None:
        if "battering-ram" in self.cards and self.deep == LENGTH - 1:
            return self.cards["battering-ram"]
        if (plan := self._plan()).value < _SCORING_PLAN:
            if card := self._better_with_a_card(plan):
                return card
            if plan.action == "hold" and "second-wind" in self.cards:
                others = tuple(soldier for soldier in self.position.moved if soldier != carrier)
                if self._plan(moved=others, mover=None, steps=0).value > plan.value + _LEAST_SECOND_WIND_GAIN:
                    return self.cards["second-wind"]
        return self._first_step(plan, carrier)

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

    def tackle(self) -> Option | None:
        position, cards, carrier = self.position, self.cards, self.position.carrier
        assert carrier is not None
        count, testudo = len(position.tackling), CARDS["testudo"].n * ("testudo" in self.held)
        ruck = tackles.after_tackle(position, count)
        keeps = 0 if ruck is None else contest_odds(targets.contest_edge(ruck, "ruck") + testudo)
        gain = (1 - keeps) * self.at_stake + BALL_VALUES[self.deep] - BALL_VALUES[max(self.deep - count + 1, 0)]
        if gain > _LEAST_ESCAPE_GAIN and (sure := cards.get("hand-off") or cards.get("offload")):
            return sure
        return cards.get("sidestep") if targets.sidestep_trial(position, carrier).odds * gain > self._price(1) else None

    def failure(self) -> Option | None:
        can_spare_a_card = len(self.held) >= SPARE_HAND and self.view.rolls[0].purpose in ("kick", "sidestep")
        return self.cards["second-chance"] if can_spare_a_card else super().failure()

    def contest(self) -> Option | None:
        edge = targets.contest_edge(self.position, CONTESTS[self.decision.kind])
        for key, card in self.cards.items():
            change = CARDS[key].n if self.position.attacker == self.army else -CARDS[key].n
            if abs(contest_odds(edge + change) - contest_odds(edge)) * self.at_stake > self._price(1) / 2:
                return card
        return None


def shortlist(view: MatchView, decision: Decision) -> Sequence[Option]:
    return Policy(view, decision).shortlist()


def play_out(state: Match, decision: Decision, chance: Chance) -> Option:
    return Policy(view_of(state, eyes_of(decision.seat)), decision).choose()
