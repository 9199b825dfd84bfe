"""The review of a game: it is worked out in worker processes, and can be read while it is.

Of a game that is not over, or for a spectator, it has only what was public: the chances and the turning points.
"""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from tabletop.bots.workers import Task
from tabletop.coach.judging import LEAST_COST, GlanceJob, JudgeJob, Mistake
from tabletop.coach.moments import Moment, Swing, costly_decision, swings, turning_point
from tabletop.coach.moves import in_words
from tabletop.coach.survey import Point, Stretch, SurveyJob, stretch_bounds, turn_starts
from tabletop.engine.events import PUBLIC, eyes_of
from tabletop.engine.text import Text, joined, player, text
from tabletop.engine.translator import Translator
from tabletop.table.recap import recap_of
from tabletop.table.replay import Replay
from tabletop.table.scene import Control, Counsel, Scene
from tabletop.table.sitting import Sitting
from tabletop.table.table import Table
from tabletop.table.thinking import run_errand

_SURVEY_PARTS, _STRETCHES_A_JOB = 2, 4
_SUSPECTS, _MOST_MISTAKES = 8, 3
"""How many stretches get a search, shared among the seats; and how many of each seat's mistakes are told."""
_SURVEYED, _GLANCED = 0.1, 0.55
"""The progress at the end of each pass."""
_STORY_PHRASES, _SECRET_LINES = 6, 2

T = TypeVar("T")


class GameReview:
    def __init__(self, replay: Replay) -> None:
        self.replay, self.rules = replay, replay.rules
        self.points: list[Point] = []
        """From the start of the game to its end, once the first pass is over."""
        self.mistakes: list[Mistake] = []
        self.moments: list[Moment] = []
        """The turning points and the mistakes, in the game's order."""
        self.progress = 0.0
        self._history = replay.whole.history
        self._turning_points: list[Moment] = []

    @property
    def is_done(self) -> bool:
        return self.progress >= 1

    def is_of(self, replay: Replay) -> bool:
        """A game that has ended may be taken back, or go on as a match."""
        return self._history.entries == replay.whole.history.entries

    async def run(self, changed: Callable[[], object] = lambda: None) -> None:
        """To cancel it stops its workers, and keeps what has been found. Run again, it starts afresh."""
        self.progress = 0.0
        stretches = await self._survey(changed)
        parts = [stretches[at : at + _STRETCHES_A_JOB] for at in range(0, len(stretches), _STRETCHES_A_JOB)]
        glances = await self._pass([GlanceJob(part) for part in parts], _GLANCED, lambda _: changed())
        found: list[Mistake] = []

        def note(mistakes: list[Mistake]) -> None:
            found.extend(mistakes)
            self._keep_the_costliest(found)
            changed()

        suspects = self._suspects(stretches, [suspicion for part in glances for suspicion in part])
        await self._pass([JudgeJob(stretch) for stretch in suspects], 0.99, note)
        self.progress = 1.0
        changed()

    async def _pass(self, jobs: Sequence[Task[T]], until: float, done: Callable[[T], object]) -> list[T]:
        share = (until - self.progress) / max(len(jobs), 1)

        async def run(job: Task[T]) -> T:
            result = await run_errand(job)
            self.progress += share
            done(result)
            return result

        async with asyncio.TaskGroup() as group:
            tasks = [group.create_task(run(job)) for job in jobs]
        return [task.result() for task in tasks]

    async def _survey(self, changed: Callable[[], object]) -> list[Stretch]:
        history, is_public = self._history, not self.replay.finished
        turns, bounds = [0, *turn_starts(history)], [] if is_public else stretch_bounds(history)
        jobs = [
            SurveyJob(self.rules, history, turns[part::_SURVEY_PARTS], bounds[part::_SURVEY_PARTS], is_public)
            for part in range(_SURVEY_PARTS)
        ]
        parts = await self._pass(jobs, _SURVEYED, lambda _: changed())
        self.points = self._with_both_ends(sorted({point for points, _ in parts for point in points}))
        self._turning_points = [
            turning_point(swing, history, self._story(swing), team=self.rules.team)
            for swing in swings(self.points, history)
        ]
        self._keep_the_costliest([])
        changed()
        return sorted((stretch for _, stretches in parts for stretch in stretches), key=lambda stretch: stretch.at)

    def _with_both_ends(self, points: list[Point]) -> list[Point]:
        whole = self.replay.whole
        seats, outcome = range(whole.seats), whole.outcome
        even = points[0].chances if points and self.rules.team else tuple(1 / max(len(seats), 2) for _ in seats)
        by_position = {0: even, **dict(points)}
        last = by_position[max(by_position)]
        if outcome is not None:
            last = tuple(1 / max(len(seats), 2) if outcome.draw else float(seat in outcome.winners) for seat in seats)
        return [Point(*point) for point in (by_position | {whole.position: last}).items()]

    def _story(self, swing: Swing) -> list[Text]:
        """The recap, or the last few lines of a log that has only words. Then what was drawn, if that can be told."""
        public = [event for event in swing.events if event.audience & PUBLIC]
        recap = [phrase.whole for phrase in recap_of(self.rules.name, public, None, self.rules.retell(public, None))]
        lines = [event.text for event in public if event.is_line and not event.heading]
        has_changes = any(event.changes for event in public)
        story = recap[:_STORY_PHRASES] if recap and has_changes else lines[-_STORY_PHRASES:]
        secrets = [event.text for event in swing.events if event.is_line and event.audience.bit_count() == 1]
        parts = (story or [text("coach.review.nothing-played")], secrets[-_SECRET_LINES:] * self.replay.finished)
        return [joined(part, "coach.move.space") for part in parts if part]

    def _suspects(self, stretches: Sequence[Stretch], suspicions: Sequence[float]) -> list[Stretch]:
        """Each seat's likeliest first, and the people's before the bots'."""
        ranked = sorted(zip(suspicions, stretches, strict=True), key=lambda pair: -pair[0])
        likely = [stretch for suspicion, stretch in ranked if suspicion > LEAST_COST / 4]
        people, seats = self.replay.table.people, range(self.replay.whole.seats)
        places = [
            (place / (2 if seat in people else 1), stretch)
            for seat in seats
            for place, stretch in enumerate(stretch for stretch in likely if stretch.seats[0] == seat)
        ]
        return [stretch for _, stretch in sorted(places, key=lambda pair: pair[0])[:_SUSPECTS]]

    def _keep_the_costliest(self, found: Sequence[Mistake]) -> None:
        ranked = sorted(found, key=lambda mistake: (-mistake.cost, mistake.at))
        by_seat = ([it for it in ranked if it.seat == seat] for seat in range(self.replay.whole.seats))
        self.mistakes = sorted((it for own in by_seat for it in own[:_MOST_MISTAKES]), key=lambda it: it.at)
        decisions = [costly_decision(mistake, self._history) for mistake in self.mistakes]
        self.moments = sorted([*self._turning_points, *decisions], key=lambda moment: moment.at)

    # Reading it

    def names(self, lang: str) -> list[str]:
        return self.replay.names(lang)

    @property
    def verdict(self) -> Text | None:
        """What the list of moments does not say for itself."""
        if not self.replay.finished:
            return text("coach.review.public")
        faultless = [seat for seat in range(self.replay.whole.seats) if all(it.seat != seat for it in self.mistakes)]
        if self.is_done and faultless:
            return text("coach.review.faultless", players=[player(seat) for seat in faultless])
        return None

    def as_json(self, say: Translator) -> dict[str, Any]:
        return {
            "chances": [{"at": at, "chance": [round(chance, 3) for chance in chances]} for at, chances in self.points],
            "moments": [
                {
                    "at": mistake.at,
                    "seat": mistake.seat,
                    "played": say(in_words(mistake.played.moves)),
                    "better": say(in_words(mistake.better.moves)),
                    "swing": round(mistake.cost, 3),
                }
                for mistake in self.mistakes
            ],
        }

    def board_at(self, moment: Moment) -> Replay:
        return MomentReplay(self.replay, moment)

    def can_try(self, moment: Moment) -> bool:
        return self.replay.finished and (moment.seat is not None or self.replay.whole.earlier(moment.at)[1])

    def try_from(self, moment: Moment) -> Sitting:
        """A new game from there, with the same seats."""
        replay = self.board_at(moment)
        replay.branch()
        assert replay.successor is not None
        return replay.successor


class MomentReplay(Replay):
    """A replay that opens at a moment of a review, through the eyes of whoever decided."""

    def __init__(self, replay: Replay, moment: Moment) -> None:
        table = Table(replay.whole, replay.table.seats, replay.table.settings, None)
        super().__init__(table, replay.home, replay.name, finished=replay.finished)
        self.moment = moment
        while moment.seat is not None and self.eyes != eyes_of(moment.seat):
            self._look_from_next()
        self.go_to(moment.at)

    @property
    def near(self) -> int:
        return self.moment.seat or 0

    def scene(self) -> Scene[Any]:
        scene, moment = super().scene(), self.moment
        if self.position != moment.at:
            return scene
        title = text("coach.review.title-of-moment", when=moment.when)
        lines = [moment.headline, *moment.lines] if moment.seat is None else [*moment.lines[1:], moment.lines[0]]
        controls = [control._replace(label=None) if control.key == "c" else control for control in scene.controls]
        if controls != scene.controls:  # Here, playing on goes by the review's key and words.
            controls.append(Control("t", text("coach.review.try"), self.branch))
        return replace(scene, counsel=Counsel(title, lines, moment.marks), controls=controls)
