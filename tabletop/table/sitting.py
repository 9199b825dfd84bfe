"""The people at one terminal. It decides whose eyes the screen looks through, and is all that a screen talks to."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any, Generic

from tabletop.engine.decision import Decision, Option, Refusal
from tabletop.engine.events import EVERYONE, PUBLIC, Event, Eyes, Subject, eyes_of
from tabletop.engine.rules import Motion, V
from tabletop.engine.state import Outcome
from tabletop.engine.text import Text
from tabletop.table.table import Table
from tabletop.table.takebacks import Undo


@dataclass(frozen=True)
class Scene(Generic[V]):
    """All that may be drawn now."""

    view: V
    seat: int | None
    """Who the game is waiting for, person or bot."""
    decision: Decision | None
    """The part of the decision that may be shown. None while a bot decides, or a secret one is covered."""
    ahead: Sequence[Option]
    covered: bool
    """A person here is being asked, and their hand is covered."""
    handing_over: bool
    """And it is their own turn or a secret decision, so the hand is the next thing that they need."""
    holding: frozenset[int]
    outcome: Outcome | None
    beat: Text | None = None
    """What the table is giving the players time to see."""

    @property
    def options(self) -> Sequence[Option]:
        return () if self.decision is None else (*self.decision.options, *self.ahead)

    @property
    def draft(self) -> Sequence[Option]:
        return () if self.decision is None else self.decision.draft

    def option_about(self, subject: Subject | None) -> Option | None:
        return next((option for option in self.options if option.about == subject), None)


class Sitting:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.rules = table.rules
        self.people = table.people
        self.at_keyboard: int | None = None
        """The person who was last asked something."""
        self._looked = dict.fromkeys(self.people, table.controller.position)
        """For each person, the position when they last had the keyboard."""
        self._follow_the_keyboard()

    # What may be shown

    @property
    def open_hands(self) -> bool:
        return self.table.settings.open_hands or self.rules.team or not self.people

    @property
    def eyes(self) -> Eyes:
        if not self.people:
            return EVERYONE
        looking = self.people if self.open_hands else self.table.uncovered
        if len(looking) == len(self.table.seats):
            return EVERYONE
        return sum(map(eyes_of, looking)) or PUBLIC

    def scene(self) -> Scene[Any]:
        table, asked, decision = self.table, self.table.asked, self.table.decision
        seat = None if decision is None else decision.seat if asked is None else asked
        covered = asked is not None and not self.eyes & eyes_of(asked)
        ahead: Sequence[Option] = ()
        handing_over = False
        if decision is None or asked is None:
            shown = None
        elif covered and decision.secret:
            shown, handing_over = None, True
        else:
            visible = [option for option in decision.options if not (covered and option.secret)]
            shown = replace(decision, options=visible, objection=None, ahead=None)
            if decision.ahead is not None and not covered:
                ahead = decision.ahead()
            handing_over = covered and decision.needs_hand
        beat = decision.prompt if decision is not None and decision.beat else None
        view, outcome = table.controller.view(self.eyes), table.controller.outcome
        return Scene(view, seat, shown, ahead, covered, handing_over, frozenset(table.holding), outcome, beat)

    def told(self) -> Iterator[tuple[Event, bool]]:
        """The log, newest first, and whether each line is news to the person at the keyboard."""
        since = self._looked[self.at_keyboard] if self.at_keyboard is not None else self.position
        return ((event, position > since) for position, event in self.table.controller.history.told(self.eyes))

    def has_news(self, position: int) -> bool:
        """Whether anything has been told since `position`."""
        return any(at > position for at, _ in islice(self.table.controller.history.told(self.eyes), 1))

    def involved_since(self, position: int) -> set[Subject]:
        subjects: set[Subject] = set()
        for at, event in self.table.controller.history.told(self.eyes):
            if at <= position:
                break
            subjects.update(event.about)
        return subjects

    @property
    def position(self) -> int:
        return self.table.controller.position

    def why_not(self, subject: Subject) -> Refusal | None:
        """For something that the scene shows, and that has no option."""
        decision = self.table.decision
        if decision is None or decision.objection is None or not self._shows(decision):
            return None
        return decision.objection(subject)

    def _shows(self, decision: Decision) -> bool:
        asked = self.table.asked
        return asked is not None and (not decision.secret or bool(self.eyes & eyes_of(asked)))

    def take_notices(self) -> list[Text]:
        notices, self.table.notices = self.table.notices, []
        return notices

    # What the people may do

    def choose(self, option: Option) -> None:
        """`option` is one of the scene's."""
        decision = self.table.decision
        assert decision is not None
        if decision.option(option.id) is None:
            self.table.go_ahead(option)
        else:
            self.table.choose(option.id)
        self._acted(covering=decision.pause)

    def is_ticked(self, subject: Subject | None) -> bool:
        decision = self.table.decision
        return decision is not None and self._shows(decision) and any(pick.about == subject for pick in decision.picks)

    def untick(self, subject: Subject) -> None:
        self.table.untick(subject)
        self._acted()

    def back(self) -> None:
        self.table.back()
        self._acted()

    def stand_pass(self) -> None:
        self.table.stand_pass()
        self._acted()

    def form_habit(self, always: bool) -> None:
        self.table.form_habit(always)
        self._acted()

    def toggle_hand(self) -> None:
        """Show or cover the hand of the person who is being asked."""
        seat = self.people[0] if len(self.people) == 1 else self.table.asked
        if seat is not None and not self.open_hands:
            self.table.uncovered ^= {seat}
            self.settle()

    @property
    def waiting(self) -> int | None:
        """Who the hold key is for: the next person after the one who is deciding, or the only one."""
        asked = self.table.asked
        if not self.people or self.table.decision is None:
            return None
        return self.people[0] if asked is None else self.people[(self.people.index(asked) + 1) % len(self.people)]

    def hold(self, seat: int) -> None:
        self.table.hold(seat)
        self._follow_the_keyboard()

    def plan_undo(self) -> Undo | None:
        """For the person who is being asked once they have taken the keyboard; until then, for the one before."""
        asked = self.table.asked
        if asked is not None and asked in self.table.uncovered and not self.open_hands:
            return self.table.plan_undo(asked)
        in_person = (entry.seat for entry in reversed(self.table.controller.history.entries) if entry.by == "person")
        seat = next((seat for seat in in_person if seat in self.people), None)
        return None if seat is None else self.table.plan_undo(seat)

    def undo(self, undo: Undo) -> bool:
        undone = self.table.undo(undo)
        self._acted(covering=bool(undo.consent_of))
        return undone

    def cover(self) -> None:
        """Before someone else is asked to look at the screen."""
        if self.people[1:]:
            self.table.uncovered.clear()

    def motions(self) -> list[tuple[int, Motion]]:
        """What each person here may move. A bot agrees to nothing."""
        among_people = len(self.people) == len(self.table.seats)
        offered = ((seat, motion) for seat in self.people for motion in self.table.controller.motions(seat))
        return [(seat, motion) for seat, motion in offered if among_people or not motion.needs_consent]

    def move(self, seat: int, motion: Motion) -> None:
        self.table.move(seat, motion.id)
        self._acted(covering=True)

    def play_on(self) -> None:
        self.table.play_on()
        self._follow_the_keyboard()

    def skip(self) -> None:
        """Play on with no pauses, until someone is asked or the turn ends."""
        turn = self.table.controller.state.turn
        while self.table.plays_itself and self.table.controller.state.turn == turn:
            self.play_on()

    def settle(self) -> None:
        self.table.settle()
        self._follow_the_keyboard()

    def _acted(self, *, covering: bool = False) -> None:
        if self.at_keyboard is not None:
            own = (
                at for at in range(self.position, 0, -1) if self.table.controller.history.entries[at - 1].by != "table"
            )
            self._looked[self.at_keyboard] = next(own, 0)
        if covering:
            self.cover()
        self._follow_the_keyboard()

    def _follow_the_keyboard(self) -> None:
        """Cover every hand the moment that someone else is asked, or everyone is to look."""
        asked, decision = self.table.asked, self.table.decision
        if decision is None or decision.pause or asked not in (None, self.at_keyboard):
            self.cover()
        if asked is not None:
            self.at_keyboard = asked
        self._looked = {seat: min(position, self.position) for seat, position in self._looked.items()}
