"""The people at one terminal. It decides whose eyes the screen looks through, and is all that a screen talks to."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice
from typing import Any

from tabletop.bots.searching import Search
from tabletop.engine.decision import Decision, Option, Refusal
from tabletop.engine.events import EVERYONE, PUBLIC, Event, Eyes, Subject, eyes_of
from tabletop.engine.rules import Motion
from tabletop.engine.text import Text, player, text
from tabletop.storage.home import Home
from tabletop.table.requests import Request
from tabletop.table.scene import Control, Scene
from tabletop.table.table import Table
from tabletop.table.takebacks import Undo

__all__ = ["Scene", "Sitting"]


class Sitting:
    WATCHING_KEYS = ("inspect", "log", "rules", "menu")
    keys: tuple[str, ...] = ("hand", "pass", "stand", "hold", "undo", "hint", *WATCHING_KEYS)
    """Which of the table's keys mean anything here."""

    def __init__(self, table: Table, people: Sequence[int] | None = None) -> None:
        """`people` are the seats at this terminal, if others are elsewhere. With none of them, it only watches."""
        self.table = table
        self.rules = table.rules
        self.remote = people is not None
        self.people = table.people if people is None else list(people)
        if self.remote and not self.people[1:]:
            table.uncovered.update(self.people)
        if not self.people:
            self.keys = self.WATCHING_KEYS
        if not self.rules.stops:
            self.keys = tuple(key for key in self.keys if key != "hold")
        self.lang = "en"
        """That of the terminal, for what is written to a file."""
        self._notices_seen = len(table.notices) if self.remote else 0
        self.successor: Sitting | None = None
        """Where these people go next."""
        self.dismissed = False
        """They may no longer be here."""
        self._hint: Search | None = None
        self.at_keyboard: int | None = None
        """The person who was last asked something."""
        self._looked = dict.fromkeys(self.people, table.controller.position)
        """For each person, the position when they last had the keyboard."""
        self.follow_the_keyboard()

    # What may be shown

    @property
    def near(self) -> int:
        """The seat at the bottom of the screen."""
        return self.people[0] if self.people else 0

    @property
    def asked(self) -> int | None:
        """The person here who must decide. Any of them may end a pause."""
        asked, decision = self.table.asked, self.table.decision
        if asked is None or asked in self.people:
            return asked
        return self.people[0] if self.people and decision is not None and decision.pause else None

    @property
    def plays_itself(self) -> bool:
        return self.table.plays_itself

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

    def scene(self) -> Scene[Any]:
        table, asked, decision = self.table, self.asked, self.table.decision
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
        scene = Scene(view, seat, shown, ahead, covered, handing_over, frozenset(table.holding), outcome, beat)
        if (hint := self._hint) is not None and hint.outlook.decision is decision and not covered:
            return replace(scene, advised=hint.choice, caption=self._explain(hint))
        return replace(scene, controls=self._controls())

    def _controls(self) -> list[Control]:
        if not self.plays_itself or (self.remote and not self.people):
            return []
        return [Control("enter", text("app.table.next"), self.hurry), Control("P", text("app.table.skip"), self.skip)]

    def _explain(self, hint: Search) -> Text:
        if (prospects := hint.prospects) is None:
            return text("app.hint.plain", move=hint.choice.label)
        return text("app.hint.chances", move=hint.choice.label, percent=min(95, max(5, 5 * round(prospects * 20))))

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
        asked = self.asked
        return asked is not None and (not decision.secret or bool(self.eyes & eyes_of(asked)))

    def take_notices(self) -> list[Text]:
        notices, self._notices_seen = self.table.notices[self._notices_seen :], len(self.table.notices)
        return notices if self.people or not self.remote else []

    @property
    def request(self) -> Request | None:
        """What somebody here is being asked to agree to."""
        request = self.table.request
        return request if request is not None and request.waiting.intersection(self.people) else None

    # What the people may do

    def objects_to(self, option: Option) -> Text | None:
        """Why a legal option is not to be chosen here."""
        return None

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
        seat = self.people[0] if len(self.people) == 1 else self.asked
        if seat is not None and not self.open_hands:
            self.table.uncovered ^= {seat}
            self.settle()

    @property
    def waiting(self) -> int | None:
        """Who the hold key is for: the next person after the one who is deciding, or the only one."""
        asked = self.asked
        if not self.people or self.table.decision is None:
            return None
        return self.people[0] if asked is None else self.people[(self.people.index(asked) + 1) % len(self.people)]

    def hold(self, seat: int) -> None:
        self.table.hold(seat)
        self.follow_the_keyboard()

    def plan_undo(self) -> Undo | None:
        """For the person who is being asked once they have taken the keyboard; until then, for the one before."""
        asked = self.asked
        if asked is not None and asked in self.table.uncovered and not self.open_hands:
            return self.table.plan_undo(asked)
        in_person = (entry.seat for entry in reversed(self.table.controller.history.entries) if entry.by == "person")
        seat = next((seat for seat in in_person if seat in self.people), None)
        return None if seat is None else self.table.plan_undo(seat)

    def undo(self, undo: Undo) -> None:
        """At once if it is free, and otherwise when the others agree."""
        if undo.consent_of:
            question = text("app.undo.question", player=player(undo.seat), others=list(map(player, undo.consent_of)))
            carry, yes = partial(self.table.undo, undo), text("app.undo.allow")
            self._propose(Request(text("app.undo.title"), question, yes, set(undo.consent_of), carry, self.position))
        else:
            self.table.undo(undo)
            self._acted()

    def _propose(self, request: Request) -> None:
        self.cover()
        self.table.propose(request)

    def reply(self, agreed: bool) -> None:
        self.table.reply(self.people, agreed)
        self._acted(covering=True)

    def begin_hint(self) -> Search | None:
        """To run, and then to pass to `give_hint`. None unless someone here can see all their options."""
        asked = self.asked
        return (
            Search(self.table.outlook(), for_a_hint=True) if asked is not None and self.eyes & eyes_of(asked) else None
        )

    def give_hint(self, hint: Search) -> None:
        if hint.outlook.decision is self.table.decision:
            self._hint = hint
            self.table.announce(text("app.log.hint", player=player(hint.outlook.decision.seat)))

    def rematch(self, home: Home | None) -> None:
        """The same seats at a new game. Raises `BadSetup` if a deck has gone."""
        old = self.table
        table = Table.new(old.rules.name, old.seats, old.controller.history.options, old.settings, home)
        self.successor = Sitting(table)

    def take_successor(self) -> "Sitting | None":
        successor, self.successor = self.successor, None
        return successor

    def leave(self) -> None:
        self.table.leave()

    def cover(self) -> None:
        """Before someone else is asked to look at the screen."""
        if self.people[1:]:
            self.table.uncovered.difference_update(self.people)

    def menu(self) -> list[tuple[Callable[[], object], Text]]:
        """What else the game's menu offers here."""
        return []

    def motions(self) -> list[tuple[int, Motion]]:
        """What each person here may move. A bot agrees to nothing."""
        among_people = self.rules.team or len(self.table.people) == len(self.table.seats)
        offered = ((seat, motion) for seat in self.people for motion in self.table.controller.motions(seat))
        return [(seat, motion) for seat, motion in offered if among_people or not motion.needs_consent]

    def move(self, seat: int, motion: Motion) -> None:
        """At once, or when the others agree if they must."""
        carry, others = partial(self.table.move, seat, motion.id), set(self.table.people) - {seat}
        if motion.needs_consent and others:
            self._propose(Request(motion.label, motion.question, text("app.word.yes"), others, carry, self.position))
        else:
            carry()
            self._acted(covering=True)

    def play_on(self) -> None:
        self.table.play_on()
        self.follow_the_keyboard()

    def hurry(self) -> None:
        """Cut a pause short, though not a bot's thinking."""
        if self.plays_itself and self.table.search is None:
            self.play_on()

    def skip(self) -> None:
        """Play on with no pauses, until someone must think or the turn ends."""
        turn = self.table.controller.state.turn
        while self.plays_itself and self.table.search is None and self.table.controller.state.turn == turn:
            self.play_on()

    def settle(self) -> None:
        self.table.settle()
        self.follow_the_keyboard()

    def _acted(self, *, covering: bool = False) -> None:
        if self.at_keyboard is not None:
            own = (
                at for at in range(self.position, 0, -1) if self.table.controller.history.entries[at - 1].by != "table"
            )
            self._looked[self.at_keyboard] = next(own, 0)
        if covering:
            self.cover()
        self.follow_the_keyboard()

    def follow_the_keyboard(self) -> None:
        """Cover every hand the moment that someone else is asked, or everyone is to look."""
        asked, decision = self.asked, self.table.decision
        if decision is None or decision.pause or asked not in (None, self.at_keyboard):
            self.cover()
        if asked is not None:
            self.at_keyboard = asked
        self._looked = {seat: min(position, self.position) for seat, position in self._looked.items()}
