"""Where the table answers for a player: stops, standing passes, habits and answers that were given ahead."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from tabletop.engine.controller import Controller
from tabletop.engine.decision import Decision, Option, Role
from tabletop.storage.book.roll import stand_in
from tabletop.storage.settings import Settings


class _Settled(NamedTuple):
    """An answer that a player has given ahead of its question. It lapses when a turn begins."""

    position: int
    turn: int
    seat: int
    stop: str
    option_id: str


class StandingPass(NamedTuple):
    turn: int
    under_attack: bool = False
    """The seat was already under attack when it began."""
    unanswered_since: int | None = None
    """The position after which another seat's play ends it, if one does."""


@dataclass
class Deputy:
    """Keeps what the people at a table have said of when to ask them. It never makes a choice itself."""

    controller: Controller[Any, Any]
    people: list[int]
    settings: Settings
    names: Sequence[str] = ()
    """By seat. Stops and habits go with a name, from seat to seat."""
    own_settings: dict[int, Settings] = field(default_factory=dict)
    """The settings of the seats that are at terminals of their own."""
    uncovered: set[int] = field(default_factory=set)
    holding: set[int] = field(default_factory=set)
    """Seats to be asked at their next chance, whatever their stops."""
    standing: dict[int, StandingPass] = field(default_factory=dict)
    _settled: tuple[_Settled, ...] = ()
    _pinned: int | None = None

    def settings_of(self, seat: int) -> Settings:
        return self.own_settings.get(seat, self.settings)

    def _name(self, seat: int) -> str:
        """A server's guest is the same player at any seat, even with no name."""
        return dict(enumerate(self.names)).get(seat) or (stand_in(1) if seat in self.own_settings else "")

    def habits(self, seat: int) -> Mapping[str, bool]:
        return self.settings_of(seat).habits_of(self.controller.rules.name, seat, self._name(seat))

    def set_habit(self, seat: int, key: str, always: bool | None) -> None:
        self.settings_of(seat).set_habit(self.controller.rules.name, seat, key, always, self._name(seat))

    def set_stop(self, seat: int, stop: str, on: bool) -> None:
        self.settings_of(seat).set_stop(self.controller.rules.name, seat, stop, on, self._name(seat))

    def stops(self, seat: int) -> dict[str, bool]:
        rules = self.controller.rules
        changed = self.settings_of(seat).stops_of(rules.name, seat, self._name(seat))
        return {stop: changed.get(stop, default) for stop, default in rules.stops.items()}

    def pin(self) -> None:
        """Answer for nobody at this position, because a player asked to be here. What was settled later is void."""
        self._pinned = position = self.controller.position
        self._settled = tuple(settled for settled in self._settled if settled.position < position)

    def settle_ahead(self, option_id: str, later: str = "") -> None:
        """If `option_id` is a pass that settles a later question too, that gets the option `later`, or else a pass."""
        decision, turn = self.controller.decision, self.controller.state.turn
        if decision and (stop := decision.pacing.settles) and decision.passing and decision.passing.id == option_id:
            current = (settled for settled in self._settled if settled.turn == turn)
            self._settled = (_Settled(self.controller.position, turn, decision.seat, stop, later), *current)

    def answer(self) -> Option | None:
        """A foregone choice, a habit's, or the pass of a bot with nothing else or a person who does not stop here."""
        decision = self.controller.decision
        if decision is None or decision.pacing.timed_pause:
            return None
        if decision.pacing.foregone and not self._is_pinned:
            return decision.options[0]
        if (passing := decision.passing) is None:
            return None
        if decision.seat not in self.people:
            return None if decision.options[1:] else passing
        wants_asking = self._is_pinned or decision.seat in self.holding
        if not wants_asking and (answer := self._settled_answer(decision) or self._habit_answer(decision)):
            return answer
        return passing if self.passes_for(decision) else None

    def passes_for(self, decision: Decision) -> bool:
        """For the person who has `decision`. A standing pass that does not reach this far ends here."""
        seat, state = decision.seat, self.controller.state
        if decision.draft or self._is_pinned:
            return False
        if decision.pacing.idle:
            return True
        if seat in self.holding:
            return False
        if self._pass_stands(decision):
            return True
        standing = self.standing.get(seat)
        outlasts_an_offer = decision.pacing.habit and standing is not None and standing.unanswered_since is not None
        if not outlasts_an_offer:
            self.standing.pop(seat, None)
        if decision.pacing.stop is not None and not self.stops(seat)[decision.pacing.stop]:
            return True
        looks_at_own_turn = seat == state.active and seat in self.uncovered
        return len(decision.options) == 1 and (looks_at_own_turn or self._may_reveal_no_answer(seat))

    @property
    def _is_pinned(self) -> bool:
        return self._pinned == self.controller.position

    def _settled_answer(self, decision: Decision) -> Option | None:
        for _, turn, seat, stop, option_id in self._settled:
            if (turn, seat, stop) == (self.controller.state.turn, decision.seat, decision.pacing.stop):
                return decision.option(option_id) or decision.passing
        return None

    def _habit_answer(self, decision: Decision) -> Option | None:
        seat, habit, unless = decision.seat, decision.pacing.habit, decision.pacing.always_unless
        if habit is None:
            return None
        by_default = True if unless is not None and not self.stops(seat)[unless] else None
        always = self.habits(seat).get(habit, by_default)
        return None if always is None else habitual(decision, always)

    def _pass_stands(self, decision: Decision) -> bool:
        standing = self.standing.get(decision.seat)
        if standing is None or standing.turn != self.controller.state.turn:
            return False
        since = (
            () if standing.unanswered_since is None else self.controller.history.entries[standing.unanswered_since :]
        )
        players = {event.cause.seat for entry in since for event in entry.events if event.opens and event.cause}
        return players <= {decision.seat} and (standing.under_attack or not decision.pacing.attacked)

    def _may_reveal_no_answer(self, seat: int) -> bool:
        """Whether the table may skip a player who holds no answer, which shows the others that they have none."""
        settings = self.settings_of(seat)
        hands_are_open = self.controller.rules.team or (settings.open_hands and not self.own_settings)
        return settings.skip_no_answer or hands_are_open or len(self.people) < 2


def habitual(decision: Decision, always: bool) -> Option:
    return next(option for option in decision.options if (option.role is not Role.PASS) == always)
