"""A guided first game, on the real engine, from `assets/<game>/lesson.toml`.

The learner has seat 0, and every other seat is a bot's. The file has:

- `seed` and `options` for the deal, or a `position`: the name of a JSON state beside it;
- `before`: choices that are made, for whichever seat decides, before the lesson opens;
- `[[step]]` tables, each with its words (`en`, `es`) and perhaps `do`, the learner's choices in order, and `then`,
  the bots' choices that follow. A step with nothing to do is only read. Where `then` offers nothing, a bot passes
  if it can, and otherwise plays as greedy does.

A choice is an option's id, or the start of one as far as a `:` or a `.`. A shorthand takes its whole id.
"""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, Self

from pydantic import Field

from tabletop.actions import TableAction
from tabletop.bots import greedy
from tabletop.bots.outlook import Outlook
from tabletop.engine.assets import asset, read_asset
from tabletop.engine.controller import Controller
from tabletop.engine.decision import Option, Shorthand, named_by
from tabletop.engine.events import Subject
from tabletop.engine.history import History
from tabletop.engine.options import Options, read_options
from tabletop.engine.rules import Motion
from tabletop.engine.state import Frozen
from tabletop.engine.text import Text, text, worded
from tabletop.games import GAMES, rules_of
from tabletop.storage.home import Home
from tabletop.storage.records import HUMAN, Seat
from tabletop.storage.settings import Settings
from tabletop.table.scene import Control, Scene
from tabletop.table.seating import seats_for
from tabletop.table.sitting import Sitting
from tabletop.table.table import Table

_EASIEST_BOT = "novice"


class Step(Frozen):
    en: str
    es: str
    do: tuple[str, ...] = ()
    then: tuple[str, ...] = ()


class Script(Frozen):
    seed: int = 0
    options: Options = Field(default_factory=dict)
    position: str | None = None
    before: tuple[str, ...] = ()
    step: tuple[Step, ...]


def taught_games() -> list[str]:
    return [game for game in GAMES if asset(game, "lesson.toml").is_file()]


class Lesson(Sitting):
    def __init__(self, table: Table, script: Script, settings: Settings, home: Home | None) -> None:
        """`settings` and `home` are the learner's own, for the real game that is offered at the end."""
        super().__init__(table)
        self._settings, self._home = settings, home
        self.on_done: Callable[[], object] = lambda: None
        """Called when the lesson has been ticked in the settings."""
        self.steps = deque(script.step)
        self.total = len(script.step)
        self._done = 0
        """How many of this step's choices have been made."""
        self.unplayed: deque[str] = deque()
        """The bots' choices that are still to come."""
        table.bots = dict.fromkeys(table.bots, self._scripted)
        table.deputy.uncovered.update(table.people)
        self.keys = self.WATCHING_KEYS | {TableAction.PASS}
        table.settle()

    @classmethod
    def of(cls, game: str, settings: Settings, home: Home | None = None) -> Self:
        """The lesson of `game`. It is not saved, and ignores the player's stops."""
        rules, script = rules_of(game), Script.model_validate(read_asset(game, "lesson.toml"))
        if script.position is None:
            controller = Controller.new(rules, script.seed, script.options)
        else:
            state = rules.state_type.model_validate_json(asset(game, script.position).read_bytes())
            controller = Controller.from_state(rules, state, History(read_options(rules.options, script.options)))
        for words in script.before:
            assert controller.decision is not None
            controller.choose(_offered(words, controller.decision.options).id, "table")
        seats = [Seat(name=next(iter(settings.names), "")), *[Seat(kind="greedy")] * (controller.seats - 1)]
        return cls(
            Table(controller, seats, replace(settings, stops={}, habits={}, open_hands=False), None),
            script,
            settings,
            home,
        )

    @property
    def wanted(self) -> str | None:
        """The choice that the learner is to make now."""
        return self.steps[0].do[self._done] if self.steps and self.steps[0].do else None

    def scene(self) -> Scene[Any]:
        scene = super().scene()
        if self.steps:  # A lesson goes step by step, so it offers only the shorthand that it teaches.
            ahead = [option for option in scene.ahead if not isinstance(option, Shorthand) or option.id == self.wanted]
            scene = replace(scene, ahead=ahead)
        if not self.steps or self.plays_itself:
            return scene
        step, number = self.steps[0], self.total - len(self.steps) + 1
        caption = text("app.lesson.step", number=number, total=self.total, words=worded(step.en, step.es))
        if self.wanted is not None:
            return replace(scene, caption=caption, advised=_offered(self.wanted, scene.options))
        label = text("app.table.next" if number < self.total or scene.outcome is not None else "app.lesson.play-on")
        controls = [Control("enter", label, self._next_step)]
        if number == self.total:
            controls.append(Control("n", self.rematch_label, partial(self.rematch, self._home)))
        return replace(scene, caption=caption, controls=controls)

    @property
    def rematch_label(self) -> Text:
        return text("records.lesson.real-alone" if self.rules.team else "records.lesson.real")

    def rematch(self, home: Home | None, *, same_decks: bool = False) -> None:
        """A real game as the menu recommends it, against the easiest bot or, where there is no rival, alone."""
        rules, kinds = self.rules, [HUMAN] if self.rules.team else [HUMAN, _EASIEST_BOT]
        options = read_options(rules.options, rules.recommended, len(kinds))
        seats = seats_for(rules.name, options, kinds, self._settings.names)
        self.successor = Sitting(Table.new(rules.name, seats, options, self._settings, home))

    def objection_to(self, option: Option) -> Text | None:
        if not self.steps or (self.wanted is not None and named_by(self.wanted, [option])):
            return None
        advised = self.scene().advised
        return text("app.lesson.read") if advised is None else text("app.lesson.instead", move=advised.label)

    def caution(self, scene: Scene[Any], option: Option) -> Text | None:
        return None if self.steps else super().caution(scene, option)

    def choose(self, option: Option) -> None:
        if self.steps:
            self._done += 1
            if self._done == len(self.steps[0].do):
                self._next_step()
        super().choose(option)

    def back(self) -> None:
        if not self.steps:
            super().back()

    def untick(self, subject: Subject) -> None:
        if not self.steps:
            super().untick(subject)

    def form_habit(self, *, always: bool) -> None:
        if not self.steps:
            super().form_habit(always=always)

    def motions(self) -> list[tuple[int, Motion]]:
        return [] if self.steps else super().motions()

    def _next_step(self) -> None:
        self.unplayed += self.steps.popleft().then
        self._done = 0
        if not self.steps:
            self.keys = Sitting.keys
        if len(self.steps) <= 1 and self.rules.name not in self._settings.lessons:  # The last step is only a farewell.
            self._settings.lessons.append(self.rules.name)
            self.on_done()

    def _scripted(self, outlook: Outlook) -> Option:
        options = outlook.decision.options
        if self.unplayed and (option := named_by(self.unplayed[0], options)) is not None:
            self.unplayed.popleft()
            return option
        return (outlook.decision.passing if self.steps else None) or greedy(outlook)


def _offered(words: str, options: Sequence[Option]) -> Option:
    if (option := named_by(words, options)) is None:
        raise ValueError(f"the lesson expects {words}, and has {[option.id for option in options]}")
    return option
