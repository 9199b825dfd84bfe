"""The hard bot's rules of thumb. Where greedy makes its best play, they spend all the points and coins together."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from tabletop.engine.decision import Decision, Option
from tabletop.games.rise.bot import heuristics
from tabletop.games.rise.bot.prices import FINER
from tabletop.games.rise.bot.tactics import plan_attack
from tabletop.games.rise.bot.values import Valuation
from tabletop.games.rise.cards.printed import Printed
from tabletop.games.rise.rules.questions import Blocking, Question, Use, UseOption
from tabletop.games.rise.terms import Stage
from tabletop.games.rise.view.views import RiseView, SummonerView

_KEEPING_AN_IMMINENT, _KEEPING_THE_LAST_CARD = 0.55, 1.4
"""For each point that an Imminent costs, and divided among the cards in hand."""
_LEAST_FOR_AN_ACTION, _LEAST_FOR_A_RESPONSE, _LEAST_FOR_A_LAST_ACT, _URGENT = 1.1, 1.4, 0.5, 0.8
_LEVELS_TO_KEEP, _CHEAP = 2, 2
_HIGHEST_LEVEL = 8
_A_POINT_LEFT, _TIE_BREAK = 0.4, 0.01


class _Play(NamedTuple):
    gain: float
    points: int
    payer: int | None = None
    """Which of the two Summoners, if it must be one."""
    coins: int = 0
    option: Option | None = None
    """None for a card that cannot be played until later."""
    is_aimed: bool = False
    changes_combat: bool = True


class _Spending(NamedTuple):
    gain: float
    plays: tuple[_Play, ...]


def _best_spending(plays: Iterable[_Play], points: Sequence[int], coins: int) -> _Spending:
    """The plays that gain most together, of those that the two Summoners' points and the coins will pay for."""
    by_what_is_left = {(points[0], points[1], coins): _Spending(0.0, ())}
    for play in plays:
        for (first, second, stock), (gain, made) in list(by_what_is_left.items()):
            for payer in (0, 1) if play.payer is None else (play.payer,):
                left = first - play.points * (1 - payer), second - play.points * payer, stock - play.coins
                if min(left) >= 0 and (left not in by_what_is_left or by_what_is_left[left].gain < gain + play.gain):
                    by_what_is_left[left] = _Spending(gain + play.gain, (*made, play))
    return max(by_what_is_left.values(), key=lambda spending: spending.gain)


class Policy:
    def __init__(self, view: RiseView, decision: Decision) -> None:
        self.view, self.decision, self.seat = view, decision, decision.seat
        self.side, self.is_own_turn = view.players[self.seat], view.active == self.seat

    def choose(self) -> Option:
        view, decision, side, options = self.view, self.decision, self.side, self.decision.options
        use, amount = (decision.use, decision.amount) if isinstance(decision, Question) else (None, 0)
        match decision.kind:
            case "summoning" | "respond" | "window":
                return self._with_priority() or self._move_on()
            case "block" if not isinstance(decision, Blocking):
                return self._with_priority() or heuristics.block(view, decision, FINER)
            case "use":
                return max(options, key=self.gain)
            case "mulligan":
                return options[0 if self._is_worth_keeping() else -1]
            case "restore":
                return options[0 if side.library > heuristics.SAFE_LIBRARY else 1]
            case "raise":
                return max(
                    options, key=lambda one: heuristics.need_of_a_level(view.summoners[one.card], _HIGHEST_LEVEL)
                )
            case "pay":
                return max(options, key=lambda option: self._paying(view.summoners[option.card], amount, use))
            case "gamble" if use is not None and use.kind == "possession" and self.is_own_turn:
                return options[-1]  # What an attacker takes goes home as the next turn begins.
        return heuristics.advise(view, decision, FINER)

    def gain(self, option: Option) -> float:
        """Of the best use that the option leads to. It is 0 for an option that is no play."""
        return max(self._play(option, use).gain for use in option.uses) if isinstance(option, UseOption) else 0.0

    def _is_worth_keeping(self) -> bool:
        """A first hand needs two Levels or, if it is the small one, a Level and two cheap creatures."""
        held = self._held()
        levels, cheap = self.side.hand_size - len(held), [it for it in held if it.attack and it.points <= _CHEAP]
        return levels >= _LEVELS_TO_KEEP or (levels == 1 and len(cheap) >= max(2, len(held) - 1))

    def _move_on(self) -> Option:
        """An Explosion may be worth a Combat with no attack."""
        may_explode = any("explosion" in card.marks and self.view.equipment_of(card.id) for card in self.side.field)
        return (may_explode and self.decision.passing) or heuristics.move_on(self.view, self.decision, FINER)

    def _with_priority(self) -> Option | None:
        view, side = self.view, self.side
        uses = [
            (option, use) for option in self.decision.options if isinstance(option, UseOption) for use in option.uses
        ]
        if self.decision.kind == "summoning":  # The card that is drawn may bear on where the Level goes.
            ether = self.decision.option("ether-draw" if side.library > heuristics.SAFE_LIBRARY else "ether-coin")
            if first := ether or next((option for option, use in uses if use.kind == "level"), None):
                return first
        if heuristics.has_a_play_waiting(view, self.seat):
            return None
        if last_act := next((option for option, use in uses if self._is_last_act(use)), None):
            return last_act
        least = _LEAST_FOR_A_RESPONSE if view.stack else 0
        plays = [play for option, use in uses if (play := self._play(option, use)).gain > least]
        return max(self._for_now(plays), key=_urgency, default=_Play(0, 0)).option if plays else None

    def _is_last_act(self, use: Use) -> bool:
        """Whether it is a good use of a card that the top of the stack is aimed at."""
        doomed = self.view.stack[-1].target if self.view.stack else None
        if doomed is None or use.card != doomed.id or use.kind == "skill" or not use.targets:
            return False
        return max(map(Valuation(self.view, self.seat, use, FINER).at, use.targets)) > _LEAST_FOR_A_LAST_ACT

    def _for_now(self, plays: list[_Play]) -> list[_Play]:
        """Of the best spending, what should not wait. Points are kept through the Combat, where they may do more."""
        view, points = self.view, [summoner.points for summoner in self.side.summoners]
        will_summon = self.is_own_turn and self.decision.kind != "summoning" and view.stage is not Stage.END
        later = [_supposed(card) for card in self._held() if card.play is None] if will_summon else []
        best = [play for play in _best_spending(plays + later, points, self.side.coins).plays if play.option]
        if not all(play.changes_combat for play in best) and self.decision.option("end-turn"):
            return [play for play in best if play.changes_combat] if plan_attack(view, FINER) else best
        return [play for play in best if play.is_aimed or not will_summon]

    def _play(self, option: Option, use: Use) -> _Play:
        gain, is_aimed = Valuation(self.view, self.seat, use, FINER).best(), bool(use.targets)
        if use.kind == "skill":
            payer = int(use.card == self.side.summoners[1].id)
            return _Play(gain, 1, payer, use.coins, option, is_aimed, is_aimed or gain > _URGENT)
        if use.kind != "summon":
            return _Play(gain - _LEAST_FOR_AN_ACTION, 0, 0, use.coins, option, is_aimed, is_aimed or gain > _URGENT)
        card = next(card.printed for card in self.side.hand if card.id == use.card)
        if use.ability is not None:
            keeping = _KEEPING_AN_IMMINENT * card.points + _KEEPING_THE_LAST_CARD / len(self._held())
            return _Play(gain - keeping, card.points, None, 0, option, is_aimed)
        changes_combat = card.attack is None or bool(card.always or card.effects) or "velocity" in card.marks
        return _Play(gain, card.points, None, 0, option, is_aimed, changes_combat)

    def _held(self, but: Use | None = None) -> list[Printed]:
        held = (card for card in self.side.hand if but is None or card.id != but.card)
        return [card.printed for card in held if card.printed.type != "level"]

    def _paying(self, summoner: SummonerView, points: int, use: Use | None) -> float:
        """About what the rest of the hand could do in this turn, if that Summoner paid."""
        left = [one.points - points * (one is summoner) for one in self.side.summoners]
        rest = _best_spending(map(_supposed, self._held(use)), left, 0).gain if self.is_own_turn else 0
        return rest + _A_POINT_LEFT * (summoner.points > points) - _TIE_BREAK * summoner.level


def _supposed(card: Printed) -> _Play:
    """A card of the hand, with no regard to its targets. One that is no fighter may well have none worth the points."""
    return _Play(FINER.printed(card) / (2 if card.attack is None else 1), card.points)


def _urgency(play: _Play) -> tuple[bool, int, float]:
    """What only one Summoner can pay for comes first, and then the dearest, so that the rest can still be paid."""
    return play.payer is not None and play.gain > _URGENT, play.points, play.gain
