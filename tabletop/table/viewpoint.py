"""What the people at one terminal may see of a table. `Sitting` adds what they may do."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile
from pathlib import Path
from typing import Any

from tabletop.engine.decision import Decision, Habit, Option, Refusal
from tabletop.engine.events import EVERYONE, PUBLIC, Event, Eyes, Subject, eyes_of
from tabletop.engine.text import Text
from tabletop.table.requests import Request
from tabletop.table.scene import Scene
from tabletop.table.seating import seat_names
from tabletop.table.table import Table


class Viewpoint:
    def __init__(self, table: Table, people: Sequence[int] | None) -> None:
        self.table = table
        """Not for screens, which `tests/ui/test_boundaries.py` checks: it holds every secret."""
        self.rules = table.rules
        self.remote = people is not None
        self.people = table.people if people is None else list(people)
        self.at_keyboard: int | None = None
        """The person who was last asked something."""
        self._seen_up_to = dict.fromkeys(self.people, self.position)
        """For each person, the position when they last had the keyboard."""
        joins_late = self.remote and table.resumed_at != self.position
        self._notices_seen = len(table.notices) if joins_late else 0

    # Who is here

    def names(self, lang: str) -> list[str]:
        return seat_names(self.table.seats, lang)

    @property
    def near(self) -> int:
        """The seat at the bottom of the screen."""
        return self.people[0] if self.people else 0

    @property
    def shares_keyboard(self) -> bool:
        return len(self.people) > 1

    @property
    def several_people_play(self) -> bool:
        """Whether the game has more than one person in it, at this terminal or at others."""
        return len(self.table.people) > 1

    @property
    def is_spectator(self) -> bool:
        return self.remote and not self.people

    @property
    def asked(self) -> int | None:
        """The person here who must decide. Any of them may end a pause."""
        asked = self.table.asked
        if asked is None or asked in self.people:
            return asked
        return self.people[0] if self.people and self.is_paused else None

    @property
    def open_hands(self) -> bool:
        return not self.remote and (self.table.settings.open_hands or self.rules.team or not self.people)

    @property
    def eyes(self) -> Eyes:
        if not self.people:
            return PUBLIC if self.remote else EVERYONE
        looking = self.people if self.open_hands else self.table.uncovered.intersection(self.people)
        if len(looking) == len(self.table.seats):
            return EVERYONE
        return sum(map(eyes_of, looking)) or PUBLIC

    def has_uncovered(self, seat: int) -> bool:
        return seat in self.table.uncovered

    def _sees_hand_of(self, seat: int | None) -> bool:
        return seat is not None and bool(self.eyes & eyes_of(seat))

    def stops(self, seat: int) -> dict[str, bool]:
        return self.table.stops(seat)

    def habits(self) -> list[tuple[int, Habit, bool]]:
        """Each standing answer of the people here: whose it is, to what, and whether it is "always" or "never"."""
        return [(seat, *answer) for (seat, _), answer in self.table.habits.items() if seat in self.people]

    # The game

    @property
    def position(self) -> int:
        return self.table.controller.position

    @property
    def plays_itself(self) -> bool:
        return self.table.plays_itself

    @property
    def is_paused(self) -> bool:
        """Whether the game waits for everyone to look at the screen."""
        return self.table.decision is not None and self.table.decision.pacing.shared_pause

    def scene(self) -> Scene[Any]:
        table, asked, decision = self.table, self.asked, self.table.decision
        seat = None if decision is None else decision.seat if asked is None else asked
        covered = asked is not None and not self._sees_hand_of(asked)
        ahead: Sequence[Option] = ()
        handing_over = False
        if decision is None or asked is None:
            shown = None
        elif covered and decision.secret:
            shown, handing_over = None, True
        else:
            visible = [option for option in decision.options if not (covered and option.secret)]
            shown = replace(decision, options=visible, objection=None, pacing=decision.pacing._replace(ahead=None))
            if decision.pacing.ahead is not None and not covered:
                ahead = decision.pacing.ahead()
            handing_over = covered and decision.pacing.needs_hand
        announcement = decision.prompt if decision is not None and decision.pacing.timed_pause else None
        view, outcome = table.controller.view(self.eyes), table.controller.outcome
        return Scene(view, seat, shown, ahead, covered, handing_over, frozenset(table.holding), outcome, announcement)

    def pause_preview(self) -> Text | None:
        """In words, what the table is giving the players time to see."""
        if (decision := self.table.decision) is None or not decision.pacing.timed_pause:
            return None
        return self.rules.preview(self.table.controller.view(self.eyes), decision, None)

    def why_not(self, subject: Subject) -> Refusal | None:
        """Why something that the scene shows has no option."""
        decision = self._visible_decision()
        return None if decision is None or decision.objection is None else decision.objection(subject)

    def is_ticked(self, subject: Subject | None) -> bool:
        decision = self._visible_decision()
        return decision is not None and any(pick.about == subject for pick in decision.picks)

    def _visible_decision(self) -> Decision | None:
        decision, asked = self.table.decision, self.asked
        if decision is None or asked is None:
            return None
        return None if decision.secret and not self._sees_hand_of(asked) else decision

    @property
    def open_request(self) -> Request | None:
        """What somebody, at any terminal, is being asked to agree to."""
        return self.table.request

    @property
    def request(self) -> Request | None:
        """What somebody here is being asked to agree to."""
        request = self.open_request
        return request if request is not None and request.waiting.intersection(self.people) else None

    # The log, the notices and the save

    def told(self) -> Iterator[tuple[Event, bool]]:
        """The log, newest first, and whether each line is news to the person at the keyboard."""
        since = self._seen_up_to[self.at_keyboard] if self.at_keyboard is not None else self.position
        return ((event, position > since) for position, event in self.table.controller.history.told(self.eyes))

    def _events_since(self, position: int) -> Iterator[Event]:
        told = self.table.controller.history.told(self.eyes)
        return (event for _, event in takewhile(lambda line: line[0] > position, told))

    def involved_since(self, position: int) -> set[Subject]:
        return {subject for event in self._events_since(position) for subject in event.about}

    def has_something_to_show(self, since: int) -> bool:
        """Whether the game is at a timed pause, or goes on and has logged something after the position `since`."""
        decision = self.table.decision
        return decision is not None and (
            decision.pacing.timed_pause or next(self._events_since(since), None) is not None
        )

    def take_notices(self) -> list[Text]:
        notices, self._notices_seen = self.table.notices[self._notices_seen :], len(self.table.notices)
        return [] if self.is_spectator else notices

    @property
    def autosaves(self) -> bool:
        return self.table.autosave is not None

    @property
    def autosave_fails(self) -> bool:
        return self.table.autosave is not None and self.table.autosave.failing

    @property
    def saved_in(self) -> Path | None:
        """The file that holds the game as it stands, if one does."""
        return None if self.table.autosave is None or self.autosave_fails else self.table.autosave.path
