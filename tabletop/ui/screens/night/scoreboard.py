"""Between a series' games: the score, and what is to be played next."""

import asyncio
from collections.abc import Sequence
from functools import partial

from textual import events
from textual.app import ComposeResult
from textual.containers import Vertical

from tabletop.engine.text import Text, text, verbatim
from tabletop.storage.series import Kind
from tabletop.table.series import rounds, wording
from tabletop.table.series.organiser import UNSEEN_SECONDS, Organiser, SeriesSitting
from tabletop.table.series.rounds import Pairing
from tabletop.table.thinking import think
from tabletop.ui.context import Callback
from tabletop.ui.dialogs import Ask, confirm, run_chosen
from tabletop.ui.forms import Action, Form, Words
from tabletop.ui.page import PageScreen
from tabletop.ui.screens.night.pool import visit_pools
from tabletop.ui.screens.night.scores import Scores
from tabletop.ui.screens.night.setups import PickScreen

_ROWS_AROUND = 7
"""The title, the verdict, a line of help and the keys, with their gaps."""


class ScoreboardScreen(PageScreen):
    DEFAULT_CSS = "ScoreboardScreen .verdict { text-align: center; text-style: bold; }"

    def __init__(self, organiser: Organiser) -> None:
        super().__init__(wording.title(organiser.series), text("series.board.keys"))
        self.organiser, self.series, self.game = organiser, organiser.series, organiser.series.game

    def compose(self) -> ComposeResult:
        with Vertical(classes="sheet"):
            yield Words(wording.title(self.series), "title")
            yield (scores := Scores(self.series))
            if self.series.finished:
                yield Words(wording.verdict(self.series), "verdict gap")
            with Form() as form:
                form.styles.max_height = self.app.size.height - _ROWS_AROUND - scores.height
                yield from self.rows()
            yield Words(classes="help")
        yield Words(self.keys, "keys")

    def on_resize(self, event: events.Resize) -> None:
        for form, scores in zip(self.query(Form), self.query(Scores), strict=False):
            form.styles.max_height = max(1, event.size.height - _ROWS_AROUND - scores.height)

    def on_mount(self) -> None:
        """A night's pick starts on a game that has not been played yet."""
        for row in self.query(".unplayed")[:1]:
            row.focus()

    def on_screen_resume(self) -> None:
        self.call_later(self._tell_notices)

    def _tell_notices(self) -> None:
        if self.is_active and (notices := self.organiser.take_notices()):
            self.host.show_notice(*notices)

    def rows(self) -> ComposeResult:
        organiser, series = self.organiser, self.series
        if not series.is_over:
            yield Words(wording.heading(series), "section")
        if (pairing := organiser.under_way) is not None:
            go_on = text("series.board.go-on", game=wording.fixture(series, pairing))
            yield self._row(go_on, lambda: self._take_seats(organiser.sit()), id="go-on")
        elif not series.is_over:
            yield from self._round_rows() if rounds.picker(series) is None else self._pick_rows()
        yield from self._other_rows()

    def _row(
        self, label: Text, do: Callback, help: Text | None = None, id: str = "", aside: Text | None = None
    ) -> Action:
        return Action(label, partial(self.host.attempt, do), help, id, "" if aside is None else self.say(aside))

    def _pick_rows(self) -> ComposeResult:
        for game in self.organiser.games_to_pick():
            times = sum(played.game == game for played in self.series.games)
            aside = text("series.board.played", n=times) if times else None
            row = self._row(text(f"{game}.title"), partial(self._pick, game), text(f"{game}.blurb"), game, aside)
            yield row.set_class(not times, "unplayed")

    def _pick(self, game: str) -> None:
        self.app.push_screen(PickScreen(self.organiser, game))

    def _round_rows(self) -> ComposeResult:
        series = self.series
        for pairing in rounds.to_play(series):
            builders = [wording.name(series, it) for it in self.organiser.yet_to_build(pairing.players)]
            help = text("series.league.first", players=builders, n=len(builders)) if builders else None
            label = text("series.board.play", game=wording.fixture(series, pairing))
            id = f"play-{pairing.players[0]}-{pairing.players[1]}"
            yield self._row(label, partial(self._play, pairing), help, id, wording.starts(series, pairing))

    def _other_rows(self) -> ComposeResult:
        organiser, series = self.organiser, self.series
        rows = [self._row(text("app.end.menu"), self.action_back, text("series.board.saved"), "back", verbatim("Esc"))]
        if series.kind is Kind.LEAGUE and self._free_to_build():
            decks = self._row(text("series.league.decks"), self._ask_whose, text("series.league.help"), "decks")
            rows.insert(len(rows) if series.is_over else 0, decks)
        if organiser.can_go_on:
            rows.append(self._row(wording.going_on(series), partial(self._change, organiser.go_on), id="longer"))
        elif organiser.can_stop:
            rows.append(self._row(text("series.board.stop"), self._ask_to_stop, text("series.board.stop-help"), "stop"))
        rows[0].add_class("gap")
        yield from rows

    def _change(self, change: Callback) -> None:
        change()
        self.host.sit(self.organiser)

    def _ask_to_stop(self) -> None:
        question = confirm(text("series.board.stop"), wording.score(self.series), text("series.board.stop-yes"))
        self.app.push_screen(question, lambda sure: self._change(self.organiser.stop) if sure else None)

    # A league's decks

    def _free_to_build(self) -> list[int]:
        playing = self.organiser.under_way
        people = (number for number, entrant in enumerate(self.series.entrants) if entrant.seat.is_human)
        return [number for number in people if playing is None or number not in playing.players]

    def _ask_whose(self) -> None:
        people = self._free_to_build()
        visits: Sequence[tuple[Callback, Text]] = [
            (partial(visit_pools, self.host, self.organiser, [it], self.rebuild_rows), wording.name(self.series, it))
            for it in people
        ]
        if visits[1:]:
            self.app.push_screen(Ask(text("series.league.whose"), [], visits), run_chosen)
        else:
            visits[0][0]()

    # Playing

    def _play(self, pairing: Pairing) -> None:
        deal = partial(self.host.attempt, lambda: self._take_seats(self.organiser.deal(pairing)))
        visit_pools(self.host, self.organiser, self.organiser.yet_to_build(pairing.players), deal)

    def _take_seats(self, sitting: SeriesSitting) -> None:
        if sitting.people:
            self.host.sit(sitting)
        else:
            self.app.push_screen(_BotsPlaying(sitting), partial(self._after_bots, sitting))

    def _after_bots(self, sitting: SeriesSitting, watch: bool | None) -> None:
        self.host.sit(sitting if watch else self.organiser)


class _BotsPlaying(Ask[bool]):
    """A game with nobody in it is played as fast as its bots think, unless somebody wants to watch."""

    def __init__(self, sitting: SeriesSitting) -> None:
        pairing = sitting.organiser.under_way
        assert pairing is not None
        answers = [(True, text("series.board.watch")), (False, text("app.word.back"))]
        super().__init__(
            wording.fixture(sitting.series, pairing), [text("series.board.bots-playing", turn=sitting.turn)], answers
        )
        self.sitting = sitting

    def on_mount(self) -> None:
        self.run_worker(self._play())

    async def _play(self) -> None:
        sitting = self.sitting
        sitting.think_for(min(self.host.think_seconds, UNSEEN_SECONDS))
        while sitting.plays_itself:
            if (search := sitting.bot_search) is not None:
                await think(search, partial(sitting.is_current, search))
            turn = sitting.turn
            sitting.play_on()
            if sitting.turn != turn:
                self.query_one(".paragraph", Words).update(text("series.board.bots-playing", turn=sitting.turn))
            await asyncio.sleep(0)
        self.answer(False)


SCREEN = ScoreboardScreen
