"""The table plays the people's moves and its deputy's answers, runs the bots, takes moves back and saves."""

import secrets
from collections import defaultdict, deque
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cached_property, partial
from pathlib import Path
from time import monotonic
from typing import Any, Self

from tabletop.bots import BOTS, SEARCHERS, greedy
from tabletop.bots.outlook import Budget, Memory, Outlook
from tabletop.bots.searching import Search
from tabletop.engine.chance import Chance
from tabletop.engine.controller import Controller
from tabletop.engine.decision import Decision, Option, Role, Shorthand
from tabletop.engine.decks import Kit
from tabletop.engine.errors import BadSave, BadSetup, RulesFault
from tabletop.engine.events import Event, Subject, eyes_of
from tabletop.engine.history import Agent
from tabletop.engine.options import deck_names, read_options
from tabletop.engine.text import Text, player, text
from tabletop.engine.translator import Translator
from tabletop.games import rules_of
from tabletop.storage.clocks import TimeControl
from tabletop.storage.decks.library import kit_for
from tabletop.storage.home import Home
from tabletop.storage.loading import read_save
from tabletop.storage.players import as_known_today
from tabletop.storage.records import Origin, Seat
from tabletop.storage.saving import Autosave
from tabletop.storage.settings import Settings
from tabletop.table.clock import Clock
from tabletop.table.deputy import Deputy, StandingPass, habitual
from tabletop.table.requests import Request
from tabletop.table.scorer import Scorer
from tabletop.table.seating import SEAT_KINDS, check_seats, seat_titles
from tabletop.table.takebacks import Undo, Undone, plan_undo, window_to_reopen


class Table:
    def __init__(
        self, controller: Controller[Any, Any], seats: Sequence[Seat], settings: Settings, autosave: Autosave | None
    ) -> None:
        """Use `new` or `resume`."""
        self.controller = controller
        self.rules = controller.rules
        self.seats = tuple(seats)
        self.people = [number for number, seat in enumerate(seats) if seat.is_human]
        self.settings = settings
        self.deputy = Deputy(controller, self.people, settings, [seat.name for seat in seats])
        self.autosave = autosave
        self.scorer = (
            None if autosave is None else Scorer(autosave.home.book, controller, autosave.seats, autosave.origin)
        )
        self.bots = {number: BOTS[seat.kind] for number, seat in enumerate(seats) if not seat.is_human}
        self.clock: Clock | None = None
        self.time_control: TimeControl | None = None
        """It stays when the game has ended and its clock has gone, for a rematch."""
        self.budget = Budget(clock=monotonic)
        self.watchers: list[Callable[[], object]] = []
        """Called after every change."""
        self.notices: list[Text] = []
        """What the players are to be told."""
        self._request: Request | None = None
        self._search: Search | None = None
        self._memories = defaultdict[int, Memory](Memory)
        self._undone: list[Undone] = []
        """The moves that can be redone, the next one last."""
        self._lingering = False
        """The table's next pass waits, so that a bot's move can be seen first."""
        self._faulty = self._is_new = False
        self.resumed_at: int | None = None
        """The position at which its save was opened."""

    @classmethod
    def new(
        cls,
        game: str,
        seats: Sequence[Seat],
        options: Mapping[str, object],
        settings: Settings,
        home: Home | None,
        seed: int | None = None,
        kit: Kit | None = None,
        *,
        counts: bool = True,
    ) -> Self:
        """It is autosaved in `home`, where its decks come from too unless they are given."""
        rules = rules_of(game)
        kit = kit or kit_for(rules, read_options(rules.options, options), home)
        controller = Controller.new(rules, secrets.randbits(64) if seed is None else seed, options, kit)
        check_seats([seat.kind for seat in seats], controller.seats, SEAT_KINDS)
        brought = kit.decks if deck_names(rules.options, controller.history.options) else ()
        origin = Origin.new([Translator("en")(deck.name) for deck in brought], counts=counts)
        table = cls(controller, seats, settings, None if home is None else Autosave(home, controller, seats, origin))
        if len(table.people) == 1:
            table.deputy.uncovered.update(table.people)
        table._is_new = True
        table.settle()
        return table

    @classmethod
    def resume(cls, path: Path, settings: Settings, home: Home) -> Self:
        """Opens a save at the same decision, with every hand covered. Nothing is written until there is a move."""
        saved = read_save(path)
        try:
            check_seats([seat.kind for seat in saved.seats], len(saved.seats), SEAT_KINDS)
        except BadSetup as error:
            raise BadSave(text("app.error.bad-save", file=str(path), cause=error.text)) from None
        table = cls(
            saved.controller, as_known_today(home, saved.seats, saved.origin), settings, Autosave.resuming(home, saved)
        )
        table.notices += saved.notices
        table.deputy.pin()
        table.resumed_at = saved.controller.position
        return table

    @property
    def decision(self) -> Decision | None:
        return self.controller.decision

    @property
    def asked(self) -> int | None:
        """The person who must decide. None while a bot must, and once the game is over."""
        decision = self.decision
        if decision is None or not self.people:
            return None
        if decision.pacing.timed_pause or self._lingering:  # The table moves on by itself.
            return None
        if decision.seat in self.people:
            return decision.seat
        return self.people[0] if decision.pacing.shared_pause else None

    @property
    def plays_itself(self) -> bool:
        """Nobody is being asked, and `play_on` will move the game along."""
        return self.decision is not None and self.asked is None and not self._faulty

    @cached_property
    def titles(self) -> list[Text | None]:
        return seat_titles(self.controller)

    def choose(self, option_id: str) -> None:
        with self._acting():
            self._answer(option_id)

    def go_ahead(self, option: Option) -> None:
        """Pass as far as the decision that offers `option`, or each step of a shorthand, and choose it: all one move.

        It stops short if someone else does something first, or must be asked.
        """
        decision, controller = self.decision, self.controller
        assert decision is not None
        if decision.pacing.settles and decision.passing is not None and not isinstance(option, Shorthand):
            with self._acting():
                self._answer(decision.passing.id, later=option.id)
            return
        seat, turn, start = decision.seat, controller.state.turn, controller.position
        steps = deque(option.steps if isinstance(option, Shorthand) else [option.id])
        unbroken = isinstance(option, Shorthand) and option.unbroken
        with self._acting():
            while steps and (decision := self.decision) is not None and controller.state.turn == turn:
                arrived = decision.seat == seat and decision.option(steps[0]) is not None
                if unbroken and not arrived:
                    return
                if (choice := decision.option(steps.popleft()) if arrived else self._waived(decision, seat)) is None:
                    return
                if controller.position == start:
                    self._answer(choice.id)
                else:
                    if arrived:
                        self.deputy.settle_ahead(choice.id)
                    controller.choose(choice.id, "person" if arrived else "table", follows=True)
            if isinstance(option, Shorthand) and option.then_passes:
                since = controller.position if option.until_answered else None
                self.deputy.standing[seat] = StandingPass(turn, unanswered_since=since)

    def back(self) -> None:
        """Take back the last choice that a person made of a half-made move. The first takes its shortcut with it."""
        decision, history = self.decision, self.controller.history
        if decision is not None and decision.draft:
            first = (last := self.controller.position - 1) + 1 - len(decision.draft)
            while last > first and history.entries[last].by == "table":
                last -= 1
            with self._acting():
                self._rewind(last if last > first else history.move_start(last))

    def untick(self, subject: Subject) -> None:
        """Drop one pick of a series, with what was asked about it, and keep the others."""
        assert self.decision is not None
        draft = self.decision.draft
        start = next(
            index for index, option in enumerate(draft) if option.role is Role.PICK and option.about == subject
        )
        end = next((index for index in range(start + 1, len(draft)) if draft[index].role is Role.PICK), len(draft))
        with self._acting():
            self._rewind(self.controller.position - len(draft) + start)
            for option in draft[end:]:
                if self.decision.option(option.id) is not None:
                    self.controller.choose(option.id)

    def stand_pass(self) -> None:
        """The deciding player passes until they are attacked or the turn ends."""
        decision = self.decision
        assert decision is not None and decision.passing is not None
        self.deputy.standing[decision.seat] = StandingPass(self.controller.state.turn, decision.pacing.attacked)
        self.choose(decision.passing.id)

    def form_habit(self, always: bool) -> None:
        """Answer the decision, and every later one that offers the same."""
        decision = self.decision
        assert decision is not None and decision.pacing.habit is not None
        self.deputy.set_habit(decision.seat, decision.pacing.habit, always)
        self.choose(habitual(decision, always).id)

    def hold(self, seat: int) -> None:
        """`seat` is asked at its next chance, or at the one that the table has just passed for it."""
        decision, history = self.decision, self.controller.history
        if decision is None:
            return
        settled = history.move_start(self.controller.position - 1) if decision.draft else self.controller.position
        position = window_to_reopen(history, seat, settled)
        with self._acting():
            if position is None or not self._rewind(position) or self.asked != seat:
                self.deputy.holding.add(seat)
            self.deputy.standing.pop(seat, None)

    def propose(self, request: Request) -> None:
        self._request = request
        self.changed()

    @property
    def request(self) -> Request | None:
        """The request that is waiting for an answer."""
        if self._request is not None and self._request.position != self.controller.position:
            self._request = None
        return self._request

    def reply(self, seats: Collection[int], agreed: bool) -> None:
        """Answer the request, for those of `seats` that it is waiting for."""
        if (request := self.request) is None or not (replying := request.waiting.intersection(seats)):
            return
        request.waiting -= replying
        self._request = request if agreed and request.waiting else None
        if not agreed:
            self.announce(text("app.log.refused", player=player(min(replying)), what=request.title))
        elif not request.waiting:
            request.carry()

    def announce(self, message: Text) -> None:
        with self._acting():
            self.controller.note(Event(message))

    def plan_undo(self, seat: int) -> Undo | None:
        return plan_undo(self.controller, seat, self.people)

    def undo(self, undo: Undo) -> None:
        """The caller has got the consent that it needs."""
        undone = Undone(undo, self.controller.history.entries[undo.position :])
        with self._acting():
            if not self._rewind(undo.position):
                self.notices.append(text("app.table.cannot-undo"))
                return
            self._undone.append(undone)
            self.deputy.standing.clear()
            if undo.consent_of:
                agreed = [player(seat) for seat in undo.consent_of]
                self.controller.note(Event(text("app.log.undo", player=player(undo.seat), others=agreed)))

    @property
    def redoable(self) -> Undo | None:
        """The undo that can be reversed, until somebody chooses something."""
        undo = self._undone[-1].undo if self._undone else None
        return undo if undo is not None and undo.position == self.controller.position else None

    def redo(self) -> None:
        """Play the undone choices again, as far as one that another person made or now wants to make."""
        undo, entries = self._undone.pop()
        with self._acting():
            for entry in entries:
                is_anothers = entry.seat != undo.seat and (entry.by == "person" or entry.seat in self.deputy.holding)
                if is_anothers or self.decision is None or self.decision.option(entry.choice) is None:
                    break
                self.controller.choose(entry.choice, entry.by, follows=entry.follows)
            if self.redoable is not None:
                self.deputy.pin()

    def move(self, seat: int, motion: str) -> None:
        """Concede, or carry out what the players have agreed."""
        with self._acting():
            self._undone.clear()
            self.controller.move(seat, motion)

    def begin_sequel(self) -> None:
        with self._acting():
            self._undone.clear()
            self.controller.begin_sequel(secrets.randbits(64))

    def play_on(self) -> None:
        """Let the bots choose, and the table pass, until something happens that can be seen."""
        entries = self.controller.history.entries
        with self._acting():
            while (choice := self._unattended_choice()) is not None:
                self.controller.choose(choice[0].id, choice[1])
                if entries[-1].events:
                    self._lingering = self.deputy.answer() is not None
                if entries[-1].events or self.search is not None:
                    break

    @property
    def search(self) -> Search | None:
        """The deciding bot's search, if it has something to think about. `play_on` takes its move as it stands."""
        search = self._searching()
        return search if search is not None and not search.is_over else None

    def _searching(self) -> Search | None:
        decision = self.decision
        if decision is None or self._lingering:
            return None
        if (begin := SEARCHERS.get(self.seats[decision.seat].kind)) is None or not decision.options[1:]:
            return None
        if self._search is None or self._search.outlook.decision is not decision:
            self._search = begin(self.outlook())
        return self._search

    def think_for(self, seconds: float) -> None:
        self.budget = self.budget._replace(seconds=seconds)

    def outlook(self) -> Outlook:
        controller, decision = self.controller, self.decision
        assert decision is not None
        # A stream of its own for each position, so that an undo does not re-roll a bot.
        chance = Chance.seeded(controller.state.chance.position, controller.position)
        view, budget = partial(controller.view, eyes_of(decision.seat)), self.budget
        if decision.draft or decision.seat != controller.state.active:  # Somebody is waiting in the middle of a move.
            budget = budget._replace(seconds=budget.seconds / 2)
        redeal, memory = controller.snapshot().redealt, self._memories[decision.seat]
        return Outlook(self.rules, decision, view, redeal, chance, budget, controller.state.turn, memory)

    def settle(self) -> None:
        """Go on to where someone must decide, as after a change of stops or of who is looking."""
        with self._acting():
            pass

    def abandon(self) -> None:
        """Nobody could sit down. A save that was only just begun is not worth keeping."""
        if self.autosave is not None and self.autosave.path is not None and self._is_new:
            self.autosave.path.unlink(missing_ok=True)

    def leave(self) -> None:
        if self.clock is not None:
            self.clock.stop()
        self._save()

    @contextmanager
    def _acting(self) -> Iterator[None]:
        self._faulty = self._lingering = False
        try:
            yield
            self._pass_for_players()
        except RulesFault as fault:
            self.notices.append(fault.text)
            self._faulty = True
            self.deputy.pin()
        finally:
            self._save()
        self.changed()

    def changed(self) -> None:
        for watcher in self.watchers.copy():
            watcher()

    def _save(self) -> None:
        if self.autosave is None:
            return
        if (notice := self.autosave.sync()) is not None:
            self.notices.append(notice)
        if self.scorer is not None and (notice := self.scorer.sync(self.autosave)) is not None:
            self.notices.append(notice)

    def _answer(self, option_id: str, later: str = "") -> None:
        asked = self.asked
        self.deputy.settle_ahead(option_id, later)
        self.controller.choose(option_id)
        self.deputy.holding.discard(asked)
        self._undone.clear()

    def _rewind(self, position: int) -> bool:
        if rewound := self.controller.rewind(position):
            self._memories.clear()
            self.deputy.pin()
        return rewound

    def _bot_choice(self) -> Option:
        outlook = self.outlook()
        return self.bots[outlook.decision.seat](outlook) if (search := self._searching()) is None else search.choice

    def _waived(self, decision: Decision, mover: int) -> Option | None:
        """What is answered for a decision that lies in the way of `mover`'s shortcut, if it need not be asked."""
        if decision.pacing.foregone:
            return decision.options[0]
        if decision.seat == mover:
            waived = decision.pacing.ahead is not None
        elif decision.seat in self.people:
            waived = self.deputy.passes_for(decision)
        else:  # A bot that searches is not kept thinking for it.
            bot = greedy if self.seats[decision.seat].kind in SEARCHERS else self.bots[decision.seat]
            waived = not decision.options[1:] or bot(self.outlook()) is decision.passing
        return decision.passing if waived else None

    def _unattended_choice(self) -> tuple[Option, Agent] | None:
        if self.decision is not None and self.decision.pacing.timed_pause:
            return self.decision.options[0], "table"
        if (answer := self.deputy.answer()) is not None:
            return answer, "table"
        return (self._bot_choice(), "bot") if self.plays_itself else None

    def _pass_for_players(self) -> None:
        while not self._lingering and (answer := self.deputy.answer()) is not None:
            self.controller.choose(answer.id, "table")
