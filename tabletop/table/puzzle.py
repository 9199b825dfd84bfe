"""A puzzle, on the game's own screen. The referee plays the rival, and any way of reaching the goal solves it."""

from collections.abc import Awaitable
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from tabletop.actions import TableAction
from tabletop.bots import greedy
from tabletop.bots.outlook import Outlook
from tabletop.coach.moves import in_words, label_of, moves_of
from tabletop.engine.decision import Option, Shorthand
from tabletop.engine.events import UNSAID, Eyes
from tabletop.engine.rules import Motion
from tabletop.engine.text import Text, joined, player, text
from tabletop.engine.translator import Translator
from tabletop.puzzles.attempt import Attempt
from tabletop.puzzles.book import Puzzle, next_unsolved, progress
from tabletop.puzzles.goals import goal_of
from tabletop.puzzles.proof import ProofJob
from tabletop.puzzles.referee import Referee
from tabletop.storage.home import Home
from tabletop.storage.records import Seat
from tabletop.storage.settings import Settings
from tabletop.storage.solved import Solved
from tabletop.table.news import Ending
from tabletop.table.scene import Control, Counsel, Scene
from tabletop.table.sitting import Sitting
from tabletop.table.table import Table
from tabletop.table.takebacks import Undo
from tabletop.table.thinking import run_errand

_MOST_REPLIES = 3


class _Result(NamedTuple):
    ending: Ending
    mistake: Undo | None


class PuzzleSitting(Sitting):
    keys = Sitting.keys - {TableAction.HAND, TableAction.HOLD, TableAction.STAND}

    def __init__(self, puzzle: Puzzle, settings: Settings, home: Home, referee: Referee | None = None) -> None:
        """It is not saved, and stops wherever the solver has a choice. A `referee` brings what it has worked out."""
        self.puzzle, self._settings, self._home = puzzle, settings, home
        self.attempt = attempt = Attempt.begin(referee or Referee(goal_of(puzzle), 0))
        self._goal = attempt.referee.goal
        self._result: _Result | None = None
        self._hinted_at: int | None = None
        self._was_helped = self._is_guided = self._is_preparing = False
        seats = [Seat(kind="greedy")] * attempt.seats
        seats[puzzle.seat] = Seat(name="" if attempt.rules.team else next(iter(settings.names), ""))
        table = Table(attempt, seats, replace(settings, stops={}, habits={}, open_hands=False), None)
        super().__init__(table)
        table.bots = dict.fromkeys(table.bots, self._reply)
        table.deputy.uncovered.add(puzzle.seat)
        table.watchers.append(self._judge)
        table.settle()

    def names(self, lang: str) -> list[str]:
        """The solver is the first player, at whichever seat."""
        say, own = Translator(lang), self.puzzle.seat
        name = self.table.seats[own].name or say(self.table.titles[own] or player(0))
        return [name if seat == own else say("puzzles.rival") for seat in range(len(self.table.seats))]

    @property
    def eyes(self) -> Eyes:
        return self._goal.eyes

    @property
    def asked(self) -> int | None:
        return super().asked if self._result is None else None

    @property
    def plays_itself(self) -> bool:
        return super().plays_itself and self._result is None and not self._is_preparing

    @property
    def sequel(self) -> None:
        return None

    def motions(self) -> list[tuple[int, Motion]]:
        return []

    def caution(self, scene: Scene[Any], option: Option) -> None:
        """The normal bot's warnings would mislead, since it fails every puzzle."""

    def objection_to(self, option: Option) -> Text | None:
        """A move may turn up a hidden card or complete a plan, and the referee would then search in this thread."""
        return text("puzzles.preparing") if self._is_preparing else None

    def scene(self) -> Scene[Any]:
        scene = super().scene()
        if (result := self._result) is not None:
            caption = text("puzzles.heading", puzzle=self.puzzle.title, words=result.ending.title)
            scene = replace(scene, outcome=None, announcement=None, ending=result.ending, caption=caption)
            return replace(scene, controls=self._controls(result.mistake))
        if (decision := scene.decision) is None:
            return scene
        prompt = text("puzzles.prompt", aim=text(f"puzzles.short.{self.puzzle.aim}"), prompt=decision.prompt)
        ahead = [option for option in scene.ahead if not _decides_for_the_solver(option)]
        scene = replace(scene, decision=replace(decision, prompt=prompt), ahead=ahead)
        if self.review is None and not self._is_preparing and (self._is_guided or self._hinted_at == self.position):
            return self._with_answer(scene)
        has_begun = any(entry.by == "person" for entry in self.attempt.history.entries)
        return scene if has_begun else replace(scene, counsel=self._task())

    def _task(self) -> Counsel:
        puzzle = self.puzzle
        lines = [puzzle.task] if puzzle.odds is None else [puzzle.task, text("puzzles.loaded")]
        return Counsel(text("puzzles.heading", puzzle=puzzle.title, words=puzzle.aim_text), lines, {})

    # Help

    def give_answer(self) -> None:
        if self.asked is not None:
            self._hinted_at, self._was_helped = self.position, True

    def _with_answer(self, scene: Scene[Any]) -> Scene[Any]:
        title = text("puzzles.help.solution" if self._is_guided else "puzzles.help.hint")
        if (option := self.attempt.solution()) is None:
            return replace(scene, counsel=Counsel(title, [text("puzzles.help.lost")], {}))
        assert scene.decision is not None
        words = text("app.word.sentence", words=label_of(self.puzzle.game, scene.decision, option))
        counsel = Counsel(title, [words], {})
        return replace(scene, advised=option, counsel=counsel)

    # The rival, and the end

    def prepare(self) -> Awaitable[None] | None:
        """The whole proof, which both sides wait for. The referee then has little to do in the screens' thread."""
        self._is_preparing = not self.attempt.referee.is_prepared
        return self._prove() if self._is_preparing else None

    async def _prove(self) -> None:
        try:
            self.attempt.referee.take_over(await run_errand(ProofJob(self.puzzle)))
        finally:
            self._is_preparing = False
        self.table.changed()

    def _reply(self, outlook: Outlook) -> Option:
        return (self.attempt.reply() if outlook.decision.options[1:] else None) or greedy(outlook)

    def _judge(self) -> None:
        if (solved := self.attempt.verdict()) is None:
            self._result = None
        elif self._result is None:
            self._result = self._success() if solved else self._failure()

    def _success(self) -> _Result:
        puzzle, solved = self.puzzle, Solved(self._home)
        if not self._was_helped:
            self.table.notices += filter(None, (solved.notice, solved.add(puzzle.game, puzzle.id)))
        if puzzle.odds is None:
            lines = [text(f"puzzles.solved.{puzzle.aim}")]
        else:
            odds, best = _percent(self.attempt.odds * self.attempt.odds_to_come()), _percent(puzzle.odds)
            lines = [text(f"puzzles.{'best' if odds == best else 'odds'}.{puzzle.aim}", odds=odds, best=best)]
        lines.append(text("puzzles.solved.helped") if self._was_helped else progress(puzzle.game, solved))
        return _Result(Ending(text("puzzles.solved.title"), lines), None)

    def _failure(self) -> _Result:
        puzzle, attempt, goal = self.puzzle, self.attempt, self._goal
        own = attempt.move_at(start := attempt.mistake())
        moves = moves_of(puzzle.game, [(place, made.decision, made.option) for place, made in enumerate(own)])
        move = text("app.word.sentence", words=in_words(moves)) if moves else UNSAID
        lines = [text("puzzles.failed.mistake", move=move)]
        if replies := attempt.replies_since(start)[-_MOST_REPLIES:]:
            lines.append(text("puzzles.failed.reply", replies=joined(replies, "puzzles.then")))
        if cards := attempt.bad_luck_since(start):
            lines.append(text("puzzles.failed.hidden", cards=cards, n=len(cards)))
        if puzzle.odds is not None and goal.has_scored(attempt.state):
            rolls = [f"{_percent(made.odds)}%" for made in attempt.made.values() if made.odds < 1]
            lines.append(text(f"puzzles.odds.{puzzle.aim}", odds=_percent(attempt.odds), best=_percent(puzzle.odds)))
            lines += [text("puzzles.odds.rolls", rolls=" × ".join(rolls))] * (len(rolls) > 1)
        elif attempt.outcome is not None and puzzle.odds is None:
            lines.append(attempt.outcome.reason)
        else:
            lines.append(text(f"puzzles.left.{puzzle.game}", n=goal.left(attempt.state)))
        return _Result(Ending(text("puzzles.failed.title"), lines), Undo(puzzle.seat, start, (), move))

    def _controls(self, mistake: Undo | None) -> list[Control]:
        again = Control("r", text("puzzles.again"), self._try_again)
        others = [Control("n", text("puzzles.next"), self._go_on), Control("m", text("app.end.menu"), self._dismiss)]
        if mistake is None:
            return [others[0], again, others[1]]
        take_back = Control("u", text("puzzles.take-back"), partial(self.undo, mistake))
        return [again, take_back, Control("s", text("puzzles.show"), partial(self._try_again, guided=True)), *others]

    def _try_again(self, *, guided: bool = False) -> None:
        again = PuzzleSitting(self.puzzle, self._settings, self._home, self.attempt.referee)
        again._is_guided = again._was_helped = guided
        self.successor = again

    def _go_on(self) -> None:
        puzzle = next_unsolved(self.puzzle.game, Solved(self._home), after=self.puzzle.number)
        self.successor = PuzzleSitting(puzzle, self._settings, self._home)

    def _dismiss(self) -> None:
        self.dismissed = True


def _decides_for_the_solver(option: Option) -> bool:
    """It passes for the rest of the turn, or is a plan that the table has drawn up, which may be the solution."""
    return isinstance(option, Shorthand) and (option.then_passes or option.review is not None)


def _percent(odds: float) -> int:
    """Halves go up, as on the pitch."""
    return int(100 * odds + 0.5)
