"""What the people at one terminal may see of a table. `Sitting` adds what they may do."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile
from pathlib import Path
from typing import Any, NamedTuple

from tabletop.engine.decision import Decision, Option, Refusal
from tabletop.engine.events import EVERYONE, PUBLIC, Event, Eyes, Subject, eyes_of
from tabletop.engine.text import Text, mentions, text
from tabletop.table.news import NO_NEWS, Ending, News, events_of_game, news_for
from tabletop.table.requests import Request
from tabletop.table.scene import Scene, result_of
from tabletop.table.seating import seat_colours, seat_names
from tabletop.table.table import Table


class Habit(NamedTuple):
    seat: int
    key: str
    name: Text
    always: bool


class Review(NamedTuple):
    """A shorthand that is being looked over. It lapses when the game leaves the decision that it would answer."""

    at: Decision
    question: Decision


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
        self._review: Review | None = None
        joins_late = self.remote and table.resumed_at != self.position
        self._notices_seen = len(table.notices) if joins_late else 0

    # Who is here

    def names(self, lang: str) -> list[str]:
        return seat_names(self.table.seats, lang, self.table.titles)

    @property
    def colours(self) -> list[str]:
        settings_of, seats = self.table.deputy.settings_of, enumerate(self.table.seats)
        return seat_colours([settings_of(number).colour_of(seat.name) for number, seat in seats])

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
        looking = self.people if self.open_hands else self.table.deputy.uncovered.intersection(self.people)
        if len(looking) == len(self.table.seats):
            return EVERYONE
        return sum(map(eyes_of, looking)) or PUBLIC

    def has_uncovered(self, seat: int) -> bool:
        return seat in self.table.deputy.uncovered

    def _sees_hand_of(self, seat: int | None) -> bool:
        return seat is not None and bool(self.eyes & eyes_of(seat))

    def stops(self, seat: int) -> dict[str, bool]:
        return self.table.deputy.stops(seat)

    def habits(self) -> list[Habit]:
        """The standing answers of the people here."""
        return [
            Habit(seat, key, name, always)
            for seat in self.people
            for key, always in self.table.deputy.habits(seat).items()
            if (name := self.rules.habit_name(key)) is not None
        ]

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

    @property
    def viewer(self) -> int | None:
        """The person whom the news is for."""
        return next(iter(self.people), None) if self.at_keyboard is None else self.at_keyboard

    @property
    def review(self) -> Decision | None:
        """The question about a shorthand, which is put in place of the game's own while that hand is uncovered."""
        review = self._review
        is_open = review is not None and review.at is self.table.decision and self._sees_hand_of(self.asked)
        return review.question if review is not None and is_open else None

    def scene(self) -> Scene[Any]:
        table, asked, decision = self.table, self.asked, self.review or self.table.decision
        seat = None if decision is None else decision.seat if asked is None else asked
        covered = asked is not None and not self._sees_hand_of(asked)
        handing_over = covered and decision is not None and self._needs_uncovering(decision)
        shown, ahead, view = None, list[Option](), table.controller.view(self.eyes)
        if decision is not None and asked is not None and not (covered and decision.secret):
            later = (
                option for offer in (decision.pacing.ahead, decision.pacing.shorthands) if offer for option in offer()
            )
            visible, ahead = (
                [] if handing_over else [option for option in options if not (covered and option.secret)]
                for options in (decision.options, later)
            )
            pacing, prompt = decision.pacing._replace(ahead=None, shorthands=None), self._prompt_with_cause(decision)
            shown = replace(decision, prompt=prompt, options=visible, objection=None, pacing=pacing)
            ahead += self.rules.shorthands(view, shown, [*visible, *ahead]) if visible else ()
        announcement = decision.prompt if decision is not None and decision.pacing.timed_pause else None
        outcome, holding = table.controller.outcome, frozenset(table.deputy.holding)
        news, ending = self._news(view), self._ending(view)
        return Scene(view, seat, shown, ahead, covered, handing_over, holding, outcome, announcement, news, ending)

    def _needs_uncovering(self, decision: Decision) -> bool:
        own_turn = decision.seat == self.table.controller.state.active and not decision.pacing.attacked
        return decision.secret or decision.pacing.needs_hand or (own_turn and decision.passing is not None)

    def _prompt_with_cause(self, decision: Decision) -> Text:
        """A question that someone else's card has raised names that card."""
        cause = self.table.controller.state.trace.cause
        if cause is None or not cause.face or cause.seat == decision.seat or mentions(decision.prompt, cause.name):
            return decision.prompt
        return text("app.table.caused", card=cause.name, prompt=decision.prompt)

    def _news(self, view: Any) -> News:
        news = news_for(self.table.controller, view, self.eyes, self.viewer) if self.position else NO_NEWS
        return news._replace(pressing=False) if self.plays_itself else news

    def _ending(self, view: Any) -> Ending | None:
        controller, decision = self.table.controller, self.table.decision
        if (outcome := controller.outcome) is not None:
            title, lines = result_of(outcome), [outcome.reason]
        elif decision is not None and decision.pacing.ends_game:
            title, lines = text("app.end.game-over"), [decision.prompt]
        else:
            return None
        events = events_of_game(controller.history, PUBLIC, whole_match=outcome is not None)
        standing = [] if outcome is None or (line := self.standing()) is None else [line]
        return Ending(title, [*lines, self.rules.score(view), *self.rules.figures(view, events), *standing])

    def standing(self) -> Text | None:
        """The ending's last line: how the players stand, after this game and those before it."""
        return None if self.table.scorer is None or self.is_spectator else self.table.scorer.standing

    def caution(self, scene: Scene[Any], option: Option) -> Text | None:
        """What the player would waste by choosing `option`. It is said once, and then they may go on."""
        return None if scene.decision is None else self.rules.caution(scene.view, scene.decision, option)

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
        decision, asked = self.review or self.table.decision, self.asked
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
        told = self.table.controller.history.told(self.eyes)
        return ((event, position > since) for position, event in told if event.is_line)

    def events_since(self, position: int) -> Iterator[Event]:
        """Newest first."""
        told = self.table.controller.history.told(self.eyes)
        return (event for _, event in takewhile(lambda line: line[0] > position, told))

    def last_turns(self, count: int) -> list[Event]:
        """The events since the log's `count`th heading from the end, oldest first."""
        events: list[Event] = []
        for event in self.events_since(-1):
            events.append(event)
            if not (count := count - event.heading):
                break
        return events[::-1]

    def has_something_to_show(self, since: int) -> bool:
        """Whether the game is at a timed pause, or goes on and has logged something after the position `since`."""
        decision = self.table.decision
        return decision is not None and (
            decision.pacing.timed_pause or next(self.events_since(since), None) is not None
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
