"""The part of a game's screen that keeps up with the game: bots, pauses, the clock, and what others do."""

import asyncio
from collections.abc import Callable
from functools import partial
from time import monotonic
from typing import TypeVar

from textual.timer import Timer

from tabletop.bots.searching import Search
from tabletop.engine.decision import Refusal
from tabletop.engine.rules import V
from tabletop.engine.text import Value
from tabletop.table.hints import Hint
from tabletop.table.replay import EndingReplay
from tabletop.table.requests import Request
from tabletop.table.reviewing import MomentReplay
from tabletop.table.series.organiser import SeriesSitting
from tabletop.table.sitting import Sitting
from tabletop.table.thinking import think
from tabletop.ui.context import Callback, event_time
from tabletop.ui.dialogs import Ask, confirm
from tabletop.ui.screens.board import (
    BoardScreen,
)

BOT_PACE = 0.9
"""Seconds for which each of a bot's moves stays on the screen before the next."""
BEAT_PACE = 1.8
_LETTERS_A_SECOND, _LONGEST_READ = 50, 3.0
"""A card that has just come into the spotlight is given time to be read."""
_TICK = 0.25
T = TypeVar("T")


class PacedScreen(BoardScreen[V]):
    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting)
        self._asked: tuple[int | None, bool] = (None, False)
        self._pace_timer: Timer | None = None
        self._running_search: Search | None = None
        self._wanted_hint: Hint | None = None
        self._stale = False
        self._refusal: Refusal | None = None
        """The last one since a move was made."""

    def pause_seconds(self) -> float:
        """How long this timed pause stays on the screen."""
        return BEAT_PACE

    def on_screen_resume(self) -> None:
        self.rules_open = False
        self.call_later(self._advance)

    def on_mount(self) -> None:
        self.sitting.think_for(self.host.think_seconds)
        self.sitting.watch(self._table_changed)
        if (preparation := self.sitting.prepare()) is not None:
            self.run_worker(preparation, group="preparation")
        if self.sitting.clocks:
            self.set_interval(_TICK, self._tick)
        if self.sitting.welcome():
            self.host.settings_file.save()  # If this fails the autosave will too, and says so once.

    def on_unmount(self) -> None:
        self.sitting.unwatch(self._table_changed)
        self.sitting.leave()

    def _tick(self) -> None:
        self.sitting.keep_time()
        if self.sitting.clocks != self._clocks_drawn:
            self.paint()

    def _table_changed(self) -> None:
        if not self._stale:
            self._stale = True
            self.call_later(self._catch_up)

    def _catch_up(self) -> None:
        """Show what somebody at another terminal has done, if anything."""
        if self._stale:
            self.sitting.track_keyboard()
            self._advance()

    def act(self, do: Callback) -> None:
        self.warning, asking = "", self.sitting.open_request
        self.host.attempt(do)
        if not self.sitting.has_something_to_show(self._drawn_at):
            self.sitting.end_pause()  # With nothing to look at, nobody should wait for a bot to pass.
        self._advance()
        if self.sitting.open_request not in (None, asking, self.sitting.request):
            self.warn("app.table.asked-others")

    def _advance(self) -> None:
        """Draw the game as it stands, and start what comes next: a dialog, a bot's search or a timed move."""
        if self.is_active and (successor := self.sitting.take_successor()) is not None:
            self._move_to(successor)
            return
        if self.sitting.dismissed:
            self._leave()
            return
        self._stale = False
        if self.warning and self.sitting.open_request is None and self.warning == self.say("app.table.asked-others"):
            self.warning = ""
        self.update_scene()
        asked, pausing = self.sitting.asked, self.sitting.is_paused
        if (asked, pausing) != self._asked:
            self._asked, self.warning, self._refusal = (asked, pausing), "", None
            self.host.guard.arm(event_time())
            kept_waiting = self.sitting.remote and self.sitting.several_people_play
            if asked is not None and kept_waiting:
                self.app.bell()
        if self._pace_timer is not None:
            self._pace_timer.stop()
        if not self.is_active:
            return
        if notices := self.sitting.take_notices():
            self.host.show_notice(*notices)
        elif (request := self.sitting.request) is not None:
            self._ask_unprompted(
                confirm(request.title, request.question, request.yes, self.names), partial(self._reply, request)
            )
        elif self.sitting.plays_itself and (search := self.sitting.bot_search) is not None:
            self._think(search, self._play_on)
        elif self.sitting.plays_itself:
            pace = self._bot_pace() if self.scene.announcement is None else self.pause_seconds()
            self._pace_timer = self.set_timer(pace if self.host.settings.motion else pace / 3, self._play_on)

    def _bot_pace(self) -> float:
        spotlight = self.scene.news.spotlight
        if spotlight is None or spotlight.position != self.sitting.position:
            return BOT_PACE
        return BOT_PACE + min(
            _LONGEST_READ, sum(len(self.say(line)) for line in spotlight.card.lines) / _LETTERS_A_SECOND
        )

    def _play_on(self) -> None:
        if self.is_active and self.sitting.plays_itself:
            self.act(self.sitting.play_on)

    def _think(self, search: Search, then: Callback) -> None:
        wanted = partial(self.sitting.is_current, search)

        async def run() -> None:
            began = monotonic()
            await think(search, wanted)
            if then == self._play_on and self.host.settings.motion and self.animator.marked:
                await asyncio.sleep(began + self._bot_pace() - monotonic())  # The bot's last move has yet to be seen.
            self._running_search = None
            if wanted():
                then()

        if self._running_search is not search:
            self._running_search = search
            self.run_worker(run(), exclusive=True)

    def _ask_unprompted(self, question: Ask[T], answered: Callable[[T | None], None]) -> None:
        """Open a question that no key asked for, guarded against keys that were meant for the table."""
        self.host.guard.arm(event_time())
        question.guarded = True
        self.app.push_screen(question, answered)

    def _reply(self, request: Request, agreed: bool | None) -> None:
        if request is self.sitting.request:
            self.act(partial(self.sitting.reply, bool(agreed)))

    def warn(self, message: str, **values: Value) -> None:
        self.warning = self.say(message, **values)
        self.paint()

    def _leave(self) -> None:
        if isinstance(self.sitting, SeriesSitting):
            self.host.sit(self.sitting.organiser)
        elif not isinstance(self.sitting, EndingReplay):
            self.host.go_to_menu()
        elif self.is_active:
            self.dismiss()
        if (parting := self.sitting.parting) is not None:
            self.sitting.parting = None
            self.host.show_notice(parting)

    def _move_to(self, sitting: Sitting) -> None:
        if isinstance(self.sitting, MomentReplay | EndingReplay):  # The screens under it go too.
            self.host.sit(sitting)
        else:
            self.app.switch_screen(type(self)(sitting))
