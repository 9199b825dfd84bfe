"""A game at a real table: every step is validated, and every position can be returned to."""

from collections.abc import Mapping, Sequence
from typing import Any, Generic, Self

from tabletop.engine.chance import Chance
from tabletop.engine.decision import Decision
from tabletop.engine.decks import Kit
from tabletop.engine.errors import IllegalChoice, RulesFault
from tabletop.engine.events import Event, Eyes
from tabletop.engine.history import Agent, Checkpoint, Entry, History, Note, digest
from tabletop.engine.options import read_options
from tabletop.engine.playout import Playout, motion_choice, redeal_choice, replayed
from tabletop.engine.rules import Motion, Rules, S, V
from tabletop.engine.state import Outcome, State, Trace
from tabletop.engine.text import text


def dump(state: State) -> str:
    # Without defaults, a later release can add a field and still arrive at the digests of older saves.
    return state.model_dump_json(exclude_defaults=True)


class Controller(Generic[S, V]):
    def __init__(self, rules: Rules[S, V], history: History, playout: Playout[S]) -> None:
        """`playout` stands at the end of `history`. Use `new`, `from_state` or `resume`."""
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
        playout = Playout(rules, state, lambda state: history.add_checkpoint(_checked(state, at=0)))
        history.notes += (Note(0, event) for event in state.trace.events)
        return cls(rules, history, playout)

    @classmethod
    def resume(cls, rules: Rules[S, V], history: History) -> Self:
        """Go on from the last checkpoint. `history` is cut where its choices no longer give their digests."""
        start = history.checkpoints[-1]
        reached, playout = _verify(rules, start, history.entries[start.at :])
        if reached < len(history.entries):
            history.cut(reached)
            playout = _replay(rules, history, reached)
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
        return [event for _, event in self.history.told(eyes)][::-1]

    def motions(self, seat: int) -> Sequence[Motion]:
        return () if self.decision is None else self.rules.motions(self.state, seat)

    def choose(self, option_id: str, by: Agent = "person", *, follows: bool = False) -> None:
        """`follows` joins the choice to the move before it, even where the rules see two."""
        decision = self._pending()
        if decision.option(option_id) is None:
            raise IllegalChoice(text("app.error.no-such-option", id=str(option_id)[:60]))
        self._record(decision.seat, option_id, by, follows or decision.follows)

    def move(self, seat: int, motion: str) -> None:
        self._record(seat, motion_choice(seat, motion), "person", follows=False)

    def note(self, event: Event) -> None:
        self.history.notes.append(Note(self.position, event))

    def rewind(self, position: int) -> bool:
        """Return to an earlier position. False, with nothing changed, if today's rules cannot reach it."""
        if not self._floor <= position <= self.position:
            return False
        start = self.history.checkpoint_for(position)
        try:
            reached, playout = _verify(self.rules, start, self.history.entries[start.at : position])
        except ValueError:
            return False
        if reached == position:
            self.history.cut(position)
            self._playout = playout
        return reached == position

    def earlier(self, position: int) -> tuple[Self, bool]:
        """A copy cut back to `position`, and whether today's rules reach it.

        If they do not, it has the log as it was stored, and the board of the checkpoint before.
        """
        start, history = self.history.checkpoint_for(position), self.history.copy()
        history.notes = [note for note in history.notes if note.at <= position]
        history.cut(position)
        try:
            reached, playout = _verify(self.rules, start, history.entries[start.at :])
            playout = playout if reached == position else replayed(self.rules, start.state, ())
        except Exception:  # Not even the checkpoint can be played from.
            reached, playout = -1, self.playout()
        return type(self)(self.rules, history, playout), reached == position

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

    def playout(self) -> Playout[S]:
        """An independent copy that skips validators and checkpoints."""
        return _replay(self.rules, self.history, self.position)

    def redealt_playout(self, seed: int) -> Playout[S]:
        playout = self.playout()
        playout.apply(redeal_choice(seed))
        return playout

    def _pending(self) -> Decision:
        if self.decision is None:
            raise IllegalChoice(text("app.error.game-over"))
        return self.decision

    def _record(self, seat: int, choice: str, by: Agent, follows: bool) -> None:
        playout, begun = self._playout, list[Checkpoint]()
        playout.on_step = lambda state: begun.append(_checked(state, at=self.position + 1))
        playout.state.trace = trace = Trace(budget=playout.state.trace.budget)
        chance = playout.state.chance.position
        try:
            playout.apply(choice)
            fingerprint = _digest(playout)
        except IllegalChoice:
            raise
        except Exception as fault:
            self._playout = self.playout()
            raise RulesFault(text("app.error.rules-fault", kind=type(fault).__name__)) from fault
        used_chance = playout.state.chance.position != chance
        self.history.entries.append(
            Entry(seat, choice, fingerprint, by, follows, tuple(trace.events), trace.learned, trace.drew, used_chance)
        )
        if begun:
            self.history.add_checkpoint(begun[-1])


def _checked(state: State, at: int) -> Checkpoint:
    """A checkpoint whose invariants hold. Validators only run on a dumped copy."""
    dumped = dump(state)
    type(state).model_validate_json(dumped)
    return Checkpoint(at, state.turn, dumped)


def _digest(playout: Playout[Any]) -> str:
    return digest(f"{playout.decision and playout.decision.seat}{dump(playout.state)}")


def _replay(rules: Rules[S, Any], history: History, position: int) -> Playout[S]:
    start = history.checkpoint_for(position)
    return replayed(rules, start.state, (entry.choice for entry in history.entries[start.at : position]))


def _verify(rules: Rules[S, Any], start: Checkpoint, entries: Sequence[Entry]) -> tuple[int, Playout[S]]:
    """Replay entries that other rules may have written. The playout is only good if the position is their end."""
    playout = replayed(rules, start.state, ())
    for position, entry in enumerate(entries, start.at):
        try:
            playout.apply(entry.choice)
        except Exception:
            return position, playout
        if _digest(playout) != entry.digest:
            return position, playout
    return start.at + len(entries), playout
