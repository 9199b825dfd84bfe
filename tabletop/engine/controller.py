"""A game at a real table: every step is validated, and every position can be returned to."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any, Generic, Self

from tabletop.engine.campaigns import Onward
from tabletop.engine.chance import Chance
from tabletop.engine.checkpoints import Snapshot, checkpoint_of, restored, validate
from tabletop.engine.decision import Decision
from tabletop.engine.decks import Kit
from tabletop.engine.errors import IllegalChoice, RulesFault
from tabletop.engine.events import Event, Eyes
from tabletop.engine.history import Agent, Checkpoint, Entry, History, Note
from tabletop.engine.options import read_options
from tabletop.engine.playout import Playout, motion_choice, redeal_choice, sequel_choice
from tabletop.engine.retracing import differs_untold, fingerprint, retrace
from tabletop.engine.rules import Motion, Rules, S, Sequel, V
from tabletop.engine.state import Outcome
from tabletop.engine.text import text


class Controller(Generic[S, V]):
    def __init__(self, rules: Rules[S, V], history: History, playout: Playout[S]) -> None:
        """`playout` stands at the end of `history`. Use `new`, `from_state` or `resuming.resume`."""
        self.rules = rules
        self.history = history
        self._playout = playout
        self._floor = 0

    @classmethod
    def new(cls, rules: Rules[S, V], seed: int, options: Mapping[str, object], kit: Kit | None = None) -> Self:
        chosen = read_options(rules.options, options)
        state = rules.start(Chance.seeded(seed), chosen, rules.ready_kit(chosen) if kit is None else kit)
        return cls.from_state(rules, state, History(chosen))

    @classmethod
    def from_state(cls, rules: Rules[S, V], state: S, history: History) -> Self:
        """Begin at any position between steps, with an empty `history`."""
        playout = Playout(rules, state, lambda state: history.add_checkpoint(_checked(rules, state, at=0)))
        history.notes += (Note(0, event) for event in state.trace.events)
        return cls(rules, history, playout)

    @property
    def state(self) -> S:
        return self._playout.state

    @property
    def decision(self) -> Decision | None:
        return self._playout.decision

    @property
    def outcome(self) -> Outcome | None:
        return self.state.outcome

    @property
    def position(self) -> int:
        """How many choices have been made."""
        return len(self.history.entries)

    @property
    def seats(self) -> int:
        return self.rules.seats(self.history.options)

    @property
    def is_redeal(self) -> bool:
        return self._floor > 0

    def view(self, eyes: Eyes) -> V:
        return self.rules.view(self.state, eyes)

    def log(self, eyes: Eyes) -> list[Event]:
        return [event for _, event in self.history.told(eyes) if event.is_line][::-1]

    def motions(self, seat: int) -> Sequence[Motion]:
        return () if self.decision is None else self.rules.motions(self.state, seat)

    @property
    def sequel(self) -> Sequel | None:
        return None if self.outcome is None else self.rules.sequel(self.state)

    @property
    def onward(self) -> Onward | None:
        return None if self.outcome is None else self.rules.onward(self.state)

    def choose(self, option_id: str, by: Agent = "person", *, follows: bool = False) -> None:
        """`follows` joins the choice to the move before it, even where the rules see two."""
        decision = self._pending()
        if decision.option(option_id) is None:
            raise IllegalChoice(text("app.error.no-such-option", id=str(option_id)[:60]))
        self._record(decision.seat, option_id, by, follows or decision.follows)

    def move(self, seat: int, motion: str) -> None:
        self._record(seat, motion_choice(seat, motion), "person", follows=False)

    def begin_sequel(self, seed: int) -> None:
        """Its chance starts afresh, or else a replay of the finished game could foretell the next deal."""
        self._record(self.state.active, sequel_choice(seed), "table", follows=False)

    def note(self, event: Event) -> None:
        self.history.notes.append(Note(self.position, event))

    def reachable(self, position: int) -> int:
        """`position` or, if today's rules would not get there as the game did, the nearest move before it."""
        try:
            retraced = retrace(self.rules, self.history, position)
        except ValueError:
            return position
        if retraced.reaches(position):
            return position
        move_start = self.history.move_start(retraced.last_unchanged)
        return move_start if retraced.reaches(move_start) else retraced.start.at

    def rewind(self, position: int) -> bool:
        """Return to an earlier position. False, with nothing changed, if today's rules cannot reach it."""
        if not self._floor <= position <= self.position:
            return False
        try:
            retraced = retrace(self.rules, self.history, position)
        except ValueError:
            return False
        if reached := retraced.reaches(position):
            self.history.cut(position)
            self.history.forget_checkpoints_after(retraced.start.at)
            self._playout = retraced.playout
        return reached

    def earlier(self, position: int) -> tuple[Self, bool]:
        """A copy cut back to `position`, and whether today's rules get there as the game did.

        If they do not, it has the stored log and the board of the checkpoint before, and cannot be played on.
        """
        history, playout, exact = self.history.copy(), self._playout, False
        history.notes = [note for note in history.notes if note.at <= position]
        history.cut(position)
        with suppress(ValueError):
            retraced = retrace(self.rules, history, position)
            history.forget_checkpoints_after(retraced.start.at)
            exact = position in retraced.unchanged and not differs_untold(self.rules, self.history, retraced, position)
            playout = retraced.playout
            if not exact:
                playout = Playout(self.rules, restored(self.rules, retraced.start), still=True)
        return type(self)(self.rules, history, playout), exact

    def fork(self) -> Self:
        fork = type(self)(self.rules, self.history.copy(), self.playout())
        fork._floor = self._floor
        return fork

    def redeal(self, seed: int) -> Self:
        """A fork in which all that the deciding seat cannot know is dealt afresh, future chance included."""
        fork = self.fork()
        fork._record(self._pending().seat, redeal_choice(seed), "table", follows=True)
        fork._floor = fork.position
        return fork

    def snapshot(self) -> Snapshot[S]:
        start = self.history.checkpoint_for(self.position)
        choices = tuple((entry.seat, entry.choice) for entry in self.history.entries[start.at :])
        return Snapshot(self.rules, start, choices)

    def playout(self) -> Playout[S]:
        """An independent copy that skips validators and checkpoints."""
        return self.snapshot().playout()

    def redealt_playout(self, seed: int) -> Playout[S]:
        return self.snapshot().redealt(seed)

    def _pending(self) -> Decision:
        if self.decision is None:
            raise IllegalChoice(text("app.error.game-over"))
        return self.decision

    def _record(self, seat: int, choice: str, by: Agent, follows: bool) -> None:
        playout, begun = self._playout, list[Checkpoint]()
        playout.on_step = lambda state: begun.append(_checked(self.rules, state, at=self.position + 1))
        playout.state.trace = trace = playout.state.trace.carried_on()
        chance = playout.state.chance.position
        try:
            playout.apply(choice)
            digest = fingerprint(playout)
        except IllegalChoice:
            raise
        except Exception as fault:
            self._playout = self.playout()
            raise RulesFault(text("app.error.rules-fault", kind=type(fault).__name__)) from fault
        used_chance = playout.state.chance.position != chance
        events = tuple(trace.events)
        entry = Entry(seat, choice, digest, by, follows, events, trace.learned, trace.drew, used_chance)
        self.history.add(entry, begun[-1] if begun else None)


def _checked(rules: Rules[S, Any], state: S, at: int) -> Checkpoint:
    """A checkpoint whose invariants hold. Validators only run on a dumped copy."""
    checkpoint = checkpoint_of(rules, state, at)
    validate(rules, checkpoint)
    return checkpoint
