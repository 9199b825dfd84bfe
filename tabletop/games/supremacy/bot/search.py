"""A keener player than greedy, from the same view: it puts a price on its cards, and counts heads at a ruck."""

from itertools import accumulate

from tabletop.engine.decision import Decision, Option
from tabletop.games.supremacy.board.army import ARMIES, SKILL, SUBJECTS, Soldier
from tabletop.games.supremacy.board.dice import contest_odds
from tabletop.games.supremacy.board.pitch import LENGTH, distance
from tabletop.games.supremacy.bot.heuristics import Adviser
from tabletop.games.supremacy.bot.styles import GLORY_WORTH, KEEN
from tabletop.games.supremacy.bot.with_the_ball import Plan
from tabletop.games.supremacy.cards.deck import CARDS
from tabletop.games.supremacy.rules import legality
from tabletop.games.supremacy.rules.questions import card_of
from tabletop.games.supremacy.rules.strategy import ram
from tabletop.games.supremacy.rules.targets import contest_edge, sidestep_trial
from tabletop.games.supremacy.view.previews import CONTESTS
from tabletop.games.supremacy.view.views import MatchView

_PRICES = (0.7, 0.45, 0.3, 0.2, 0.1)
"""Of the last card in a hand, the last but one, and so on."""
_WORTH_AN_ESCAPE = 0.6
_NEARLY_AS_GOOD = 0.25
_SURE = GLORY_WORTH - 1.2
"""A plan that is worth this much scores."""


def hand_worth(cards: int) -> float:
    return sum(_PRICES[min(index, len(_PRICES) - 1)] for index in range(cards))


class Captain(Adviser):
    SPARE = (
        *("siege-tower", "catapult", "phalanx", "true-aim", "long-pass", "battering-ram", "disarray", "safe-hands"),
        *("forced-march", "rearguard", "blitz", "pincer", "war-cry", "testudo", "offload", "hand-off", "second-wind"),
    )

    def __init__(self, view: MatchView, decision: Decision) -> None:
        super().__init__(view, decision)
        side = view.sides[self.army]
        self.held = [card.face for card in side.hand]
        first = side.cost("sprint")
        bills = [bill for bill in accumulate((first, first + 1)) if bill <= self.hand_size]
        self.situation = self.situation._replace(
            style=KEEN,
            sprints=tuple(map(self._price, bills)),
            escape=0.6 if "hand-off" in self.held else 0.35 if self.hand_size > 1 else 0,
        )

    def rivals_of(self, advised: Option) -> list[Option]:
        """The other things that the carrier could do now, and that look nearly as good. The best is first."""
        carrier = self.position.carrier
        if self.decision.kind != "play" or carrier is None or self.position.attacker != self.army:
            return []
        plans = sorted(self.plans.values(), reverse=True)
        close = [self._first_step(plan, carrier) for plan in plans if plan.value > plans[0].value - _NEARLY_AS_GOOD]
        return [option for option in close[1:] if option is not None] if close[0] is advised else []

    def _price(self, cards: int) -> float:
        """Of parting with so many. The hand is worth nothing once the half is over."""
        if self.situation.last_turn:
            return 0.01 * cards
        price = hand_worth(self.hand_size) - hand_worth(self.hand_size - cards)
        return price if self.view.deck else price / 2

    @property
    def _swing(self) -> float:
        """Between having the ball where it is, and the other army having it."""
        return KEEN.worths[self.deep] + KEEN.worths[LENGTH - self.deep]

    def activation(self) -> Option:
        """The lowest card to score and a middling one to attack. Otherwise, higher as more can reach the ball."""
        position, cards = self.position, self.view.sides[self.army].activation_cards
        if position.carrier is not None and position.attacker == self.army:
            scores = self._plan(position.model_copy(update={"activations": 2})).value > _SURE
            wanted = cards[0] if scores else cards[len(cards) // 2]
        else:
            near = sum(self._short_by(own) <= 0 for own in ARMIES[self.army])
            wanted = cards[(len(cards) - 1) * min(near, 5) // 6]
        return next(option for option in self.options if option.id == f"activate:{wanted}")

    def _attack(self, carrier: Soldier) -> Option | None:
        position, cards = self.position, self.cards
        plan = self._plan(position)
        if "battering-ram" in cards and self.deep == LENGTH - 1 and ram(position, self.army):
            return cards["battering-ram"]
        if plan.value < _SURE:
            if card := self._better_with_a_card(plan):
                return card
            if plan.action == "hold" and "second-wind" in cards and self._goes_again(carrier).value > plan.value + 0.6:
                return cards["second-wind"]
        return self._first_step(plan, carrier)

    def _goes_again(self, carrier: Soldier) -> Plan:
        moved = tuple(soldier for soldier in self.position.moved if soldier != carrier)
        return self._plan(self.position.model_copy(update={"moved": moved, "mover": None, "steps": 0}))

    def _gather(self) -> Option | None:
        if self._sprinter() is not None:
            return self.cards.get("blitz") or self.cards.get("sprint")
        return super()._gather()

    def _defence_card(self) -> Option | None:
        position = self.position
        if position.moved or position.standing(self.army, position.ball):
            return None
        gaps = [self._short_by(own) for own in ARMIES[self.army]]
        reach, nearly = sum(gap <= 0 for gap in gaps), gaps.count(1)
        if "blitz" in self.cards and reach < min(4, position.activations) and nearly:
            return self.cards["blitz"]
        if "rearguard" in self.cards and reach < 4 and any(0 < gap <= CARDS["rearguard"].n for gap in gaps):
            return self.cards["rearguard"]
        return self.cards.get("sprint") if self._sprinter() is not None else None

    def _short_by(self, soldier: Soldier) -> int:
        position = self.position
        return distance(position.at[soldier], position.ball) - position.move_left(soldier)

    def _sprinter(self) -> Soldier | None:
        """Who would get to the ball with a Sprint, where nobody can without."""
        position = self.position
        loose = position.carrier is None
        if not self.situation.sprints or position.ruck or (position.attacker == self.army and not loose):
            return None
        able = [own for own in ARMIES[self.army] if legality.cannot_move(position, self.army, own) is None]
        able += legality.takers(position, self.army)
        gaps = {own: self._short_by(own) for own in able if SKILL[own] or not loose}
        if min(gaps.values(), default=0) != 1:
            return None
        return max((own for own in gaps if gaps[own] == 1), key=SKILL.__getitem__)

    def spur(self) -> Option | None:
        if card_of(self.decision.draft[-1]) == "sprint" and (sprinter := self._sprinter()) is not None:
            return self._about(SUBJECTS[sprinter])
        return super().spur()

    def tackle(self) -> Option | None:
        position, cards, carrier = self.position, self.cards, self.position.carrier
        assert carrier is not None
        falling = (carrier, *position.tacklers(self.army, position.ball)[:1])
        edge = contest_edge(position.model_copy(update={"fallen": (*position.fallen, *falling)}), "ruck")
        gain = (1 - contest_odds(edge + CARDS["testudo"].n * ("testudo" in self.held))) * self._swing
        if gain > _WORTH_AN_ESCAPE and (sure := cards.get("hand-off") or cards.get("offload")):
            return sure
        return cards.get("sidestep") if sidestep_trial(carrier).odds * gain > self._price(1) else None

    def failure(self) -> Option | None:
        spare = self.hand_size > 2 and self.view.rolls[0].purpose in ("kick", "sidestep")
        return self.cards["second-chance"] if spare else super().failure()

    def contest(self) -> Option | None:
        edge = contest_edge(self.position, CONTESTS[self.decision.kind])
        for key, card in self.cards.items():
            boost = CARDS[key].n if self.position.attacker == self.army else -CARDS[key].n
            if abs(contest_odds(edge + boost) - contest_odds(edge)) * self._swing > self._price(1) / 2:
                return card
        return None
