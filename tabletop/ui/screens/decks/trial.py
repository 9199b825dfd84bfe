"""A deck's test, as it goes: how often it wins in each matchup, and how sure that is."""

import asyncio
from collections.abc import Mapping
from math import ceil, floor
from time import monotonic

from textual.geometry import Region

from tabletop.bots.trials import Score, Trial, run_trial
from tabletop.engine.building.bench import Bench
from tabletop.engine.errors import TabletopError
from tabletop.engine.text import Text, text
from tabletop.ui.canvas import Pen, clip, wrap
from tabletop.ui.screens.decks.cursor import Cursor
from tabletop.ui.screens.decks.drawn import Board, DrawnScreen, draw_rule, draw_title, put_rows

_NAME, _FIGURES, _WIDEST = 27, 27, 120
_ENOUGH_TO_JUDGE = 30
_MOST_SECONDS_TOLD = 90


class TrialScreen(DrawnScreen[None]):
    def __init__(self, bench: Bench, trial: Trial, earlier: Score | None) -> None:
        """`earlier` is how the deck did when it was last tested, if it has been changed since."""
        super().__init__(bench)
        self.trial, self.earlier = trial, earlier
        self.failure: Text | None = None
        self._playing: asyncio.Task[None] | None = None
        self._began = monotonic(), trial.played
        """When it last started, and how many games had been played by then."""
        self._rows = Cursor(range(len(trial.matchups)))

    def on_mount(self) -> None:
        if self.trial.played < self.trial.planned:
            self._start()

    def on_unmount(self) -> None:
        self._stop()

    def _start(self) -> None:
        if self.trial.played == self.trial.planned:
            self.trial.extend()
        self._began = monotonic(), self.trial.played
        self.failure, self._playing = None, asyncio.create_task(self._play())

    def _stop(self) -> None:
        if self._playing is not None:
            self._playing.cancel()
            self._playing = None

    async def _play(self) -> None:
        try:
            await run_trial(self.trial, self.paint)
        except TabletopError as error:
            self.failure = error.text
        self._playing = None
        self.paint()

    def keys(self) -> Mapping[str, str]:
        going_on = "go-on" if self.trial.played < self.trial.planned else "more"
        return {"enter": going_on if self._playing is None else "stop", "escape": "back"}

    def press(self, key: str) -> None:
        if key == "escape":
            self._stop()
            self.dismiss()
        elif key in ("enter", " ") and self._playing is None:
            self._start()
        elif key in ("enter", " "):
            self._stop()
        else:
            self._rows.scroll(
                {"up": -1, "down": 1, "pageup": -self._rows.down, "pagedown": self._rows.down}.get(key, 0)
            )

    def turn_wheel(self, x: int, rows: int) -> None:
        self._rows.scroll(rows)

    def draw(self, frame: Board, area: Region) -> None:
        trial, say, palette = self.trial, frame.say, frame.palette
        draw_title(frame, area, text("builder.test.title", name=trial.deck.name), self._time_left())
        margin = max(1, (area.width - _WIDEST) // 2)
        area = area.shrink((2, margin, 0, margin))
        self._draw_progress(frame, area)
        totals = [(text("builder.test.all"), trial.score)]
        if trial.yardstick is not None and (yardstick := trial.yardstick_score) is not None:
            totals.append((text("builder.test.yardstick"), yardstick))
        totals += [] if self.earlier is None else [(text("builder.test.earlier"), self.earlier)]
        conclusion = wrap(say(self.failure or verdict(trial)), area.width)
        method = wrap(say("builder.test.method"), area.width)
        room = area.height - len(totals) - len(conclusion) - len(method) - 6
        step = 2 if room >= 2 * len(trial.matchups) + len(totals) + 2 else 1
        shown = self._rows.in_view(1, room // step)
        hidden = len(trial.matchups) - len(shown)
        rest = draw_rule(frame, area.shrink((2, 0, 0, 0)), say("builder.test.against"), f"▲▼{hidden}" * bool(hidden))
        scale = Region(area.x + _NAME - 1, rest.y - 1, _last_column(area) + 3, 1)
        frame.canvas.put(scale.x, scale.y, " 0% ", Pen(palette.faint))
        frame.canvas.centre(scale, scale.y, " 50% ", Pen(palette.faint))
        frame.canvas.put_right(scale.right, scale.y, " 100% ", Pen(palette.faint))
        y = rest.y + step - 1
        for _, place in shown:
            self._draw_score(frame, area, y, trial.matchups[place].name, trial.scores[place], palette.seats[0])
            y += step
        frame.canvas.put(area.x, y, "─" * area.width, Pen(palette.line))
        for place, (name, score) in enumerate(totals):
            y += step
            self._draw_score(frame, area, y, name, score, palette.faint if place else palette.lit)
        pen = Pen(palette.danger if self.failure else palette.ink, bold=True)
        put_rows(frame, Region(area.x, y + 2, area.width, len(conclusion)), conclusion, pen)
        put_rows(frame, area.split_horizontal(-len(method))[1], method, Pen(palette.faint))

    def _time_left(self) -> str:
        trial, (began, played_before) = self.trial, self._began
        if self._playing is None or (played := trial.played - played_before) < _ENOUGH_TO_JUDGE:
            return ""
        seconds = (monotonic() - began) / played * (trial.planned - trial.played)
        if seconds > _MOST_SECONDS_TOLD:
            return self.say("builder.test.minutes-left", n=round(seconds / 60))
        return self.say("builder.test.seconds-left", n=5 * ceil(seconds / 5))

    def _draw_progress(self, frame: Board, area: Region) -> None:
        trial, canvas, palette = self.trial, frame.canvas, frame.palette
        state = "playing" if self._playing else "stopped" if trial.played < trial.planned else "done"
        words = frame.say(f"builder.test.{state}", n=trial.played, of=trial.planned)
        canvas.put(area.x + 1, area.y, words, Pen(palette.ink))
        width = area.width - _NAME - 8
        full = width * trial.played // trial.planned
        x = canvas.put(area.right - width, area.y, "█" * full, Pen(palette.good))
        canvas.put(x, area.y, "░" * (width - full), Pen(palette.line))

    def _draw_score(self, frame: Board, area: Region, y: int, name: Text, score: Score, ink: str) -> None:
        """On a line from none of the games to all, with a mark at half. The interval is rounded outwards."""
        canvas, palette, (low, high) = frame.canvas, frame.palette, score.interval
        canvas.put(area.x + 1, y, clip(frame.say(name), _NAME - 2), Pen(palette.ink, bold=ink == palette.lit))
        x, last = area.x + _NAME, _last_column(area)
        canvas.put(x, y, "│".center(last + 1, "·"), Pen(palette.line))
        if score.games:
            canvas.put(x + round(low * last), y, "━" * (round(high * last) - round(low * last) + 1), Pen(ink))
            canvas.put(x + round(score.share * last), y, "●", Pen(ink, bold=True))
            x = canvas.put(x + last + 2, y, f"{score.share:>4.0%}", Pen(palette.ink, bold=True))
            canvas.put(x + 1, y, f"({floor(100 * low)}-{ceil(100 * high)}%)", Pen(palette.ink))
            canvas.put_right(
                area.right, y, frame.say("builder.test.won", n=score.wins, of=score.games), Pen(palette.faint)
            )


def _last_column(area: Region) -> int:
    """Of a score's line. It is even, so that half falls on a column."""
    return (area.width - _NAME - _FIGURES - 1) // 2 * 2


def verdict(trial: Trial) -> Text:
    """It calls a deck stronger or weaker only once the interval is clear of half, or of the yardstick's."""
    (low, high), yardstick = trial.score.interval, trial.yardstick_score
    if trial.score.games < _ENOUGH_TO_JUDGE:
        return text("builder.verdict.early")
    if yardstick is None and not trial.matchups[0].rivals:
        return text("builder.verdict.alone", low=floor(100 * low), high=ceil(100 * high))
    least, most = (0.5, 0.5) if yardstick is None else yardstick.interval
    standing = "stronger" if low > most else "weaker" if high < least else "level"
    return text(f"builder.verdict.{'ready' if yardstick is None else 'yardstick'}.{standing}")
