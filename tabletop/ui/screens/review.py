"""The review of a game: a graph of the chances, the moments that mattered, and the way back to each."""

import re
from collections.abc import Callable, Sequence
from itertools import cycle

from rich.cells import cell_len
from rich.text import Text as Styled
from textual import events
from textual.app import ComposeResult
from textual.geometry import Region
from textual.screen import Screen

from tabletop.coach.moments import Moment
from tabletop.engine.text import player, text
from tabletop.engine.translator import Translator
from tabletop.table.reviewing import GameReview
from tabletop.ui.canvas import DOUBLE, HEAVY, THIN, Canvas, Pen, clip, fit, wrap
from tabletop.ui.context import InApp
from tabletop.ui.dialogs import Reader
from tabletop.ui.graph import Plot, Series, draw_graph
from tabletop.ui.palette import Palette
from tabletop.ui.screens import screen_of
from tabletop.ui.surface import Surface

_WIDEST, _BAR = 120, 20
_LIST_ROWS, _DETAIL_ROWS, _MOST_GRAPH_ROWS = 5, 8, 17
"""At the smallest size. With more room the list grows until it is whole, and then the graph."""
_FILLED = frozenset("▁▂▃▄▅▆▇█")
_BEFORE_A_LETTER = re.compile(r" (?=\([a-z]\) )")
"""Where there is room, each of a plan's moves begins a line."""
_MOVES = {"up": -1, "left": -1, "shift+tab": -1, "down": 1, "right": 1, "tab": 1, "home": -99, "end": 99}


def draw_chances(canvas: Canvas, area: Region, review: GameReview, say: Translator, palette: Palette) -> Plot:
    """One series does for a team, and for two opponents. The first row says whose each is."""
    seats, faint = len(review.names(say.lang)), Pen(palette.faint)
    drawn = range(1 if review.rules.team or seats == 2 else seats)
    pens = [Pen(palette.seats[seat] if drawn[1:] else palette.line) for seat in drawn]
    chances = ([100 * point.chances[seat] for point in review.points] for seat in drawn)
    series = [Series(values, pen, is_filled=not drawn[1:]) for values, pen in zip(chances, pens, strict=True)]
    legend, graph = area.split_horizontal(1)
    x = legend.x
    if len(drawn) == 1:
        words = text("coach.review.graph-team") if review.rules.team else text("coach.review.graph", player=player(0))
        canvas.put(x, legend.y, clip(say(words), legend.width), faint)
    for seat, strokes in zip(drawn if drawn[1:] else (), cycle((THIN, HEAVY, DOUBLE))):
        name = clip(say(player(seat)), legend.width // seats - 5)
        x = canvas.put(x, legend.y, f"{strokes[1] * 2} {name}  ", pens[seat])
    return draw_graph(canvas, graph, series, faint, bounds=(0, 100), level=50, label="{:.0f}%".format)


class ReviewScreen(InApp, Screen[None], inherit_bindings=False):
    def __init__(self, review: GameReview) -> None:
        super().__init__()
        self.review = review
        self.surface = Surface()
        self._chosen: Moment | None = None
        self._is_working = self._is_cut_short = False

    @property
    def names(self) -> list[str]:
        return self.review.names(self.host.lang)

    @property
    def chosen(self) -> Moment | None:
        """Until the player moves, the first decision that went wrong."""
        moments = self.review.moments
        if self._chosen in moments:
            return self._chosen
        return next((moment for moment in moments if moment.seat is not None), moments[0] if moments else None)

    def compose(self) -> ComposeResult:
        yield self.surface

    def on_mount(self) -> None:
        if not self.review.is_done:
            self._start()

    def on_resize(self) -> None:
        self.paint()

    def restyle(self) -> None:
        self.paint()

    def _start(self) -> None:
        self._is_working = True
        self.run_worker(self.review.run(self.paint), exclusive=True)

    def _stop(self) -> None:
        self._is_working = False
        self.workers.cancel_node(self)

    # Input

    def actions(self) -> dict[str, tuple[str, Callable[[], object]]]:
        """By key: the last word of its message, and what it does."""
        review, moment = self.review, self.chosen
        actions: dict[str, tuple[str, Callable[[], object]]] = {}
        if moment is not None:
            actions["enter"] = "see", lambda: self.app.push_screen(screen_of(review.board_at(moment)))
            if review.can_try(moment):
                actions["t"] = "try", lambda: self.host.attempt(lambda: self.host.sit(review.try_from(moment)))
            if self._is_cut_short:
                actions["i"] = "more", lambda: self._read(moment)
        if not review.is_done:
            actions["s"] = ("stop", self._stop) if self._is_working else ("again", self._start)
        return actions | {"escape": ("back", self.dismiss)}

    def _read(self, moment: Moment) -> None:
        paragraphs = (_BEFORE_A_LETTER.sub("\n", self.say(line)) for line in moment.lines)
        self.app.push_screen(Reader(moment.when, Styled("\n\n".join(paragraphs)), self.names))

    def on_key(self, event: events.Key) -> None:
        event.stop()
        event.prevent_default()
        self._press(event.key)

    def _press(self, key: str) -> None:
        moments, moment = self.review.moments, self.chosen
        if not self.is_active:
            return
        if key in _MOVES and moment is not None:
            self._chosen = moments[max(0, min(moments.index(moment) + _MOVES[key], len(moments) - 1))]
        elif (action := self.actions().get("escape" if key == "q" else key)) is not None:
            self._chosen = moment
            action[1]()
        self.paint()

    def on_click(self, event: events.Click) -> None:
        subject = self.surface.canvas.spot_at(event.screen_x, event.screen_y)
        if isinstance(subject, str):
            self._press(subject)
        elif subject is not None and subject < len(self.review.moments):
            was_chosen, self._chosen = self.chosen, self.review.moments[subject]
            self._press("enter" if self._chosen == was_chosen else "")

    def on_mouse_scroll_down(self) -> None:
        self._press("down")

    def on_mouse_scroll_up(self) -> None:
        self._press("up")

    # Drawing

    def paint(self) -> None:
        palette, (width, height) = self.host.palette, self.app.size
        canvas = Canvas(width, height, palette.background)
        margin = max(1, (width - _WIDEST) // 2)
        title, page = canvas.region.shrink((0, margin, 1, margin)).split_horizontal(1)
        spare = max(0, height - 24)
        listed = _LIST_ROWS + min(spare // 2, max(0, len(self.review.moments) + 1 - _LIST_ROWS))
        rows = min(page.height - listed - _DETAIL_ROWS - 2 - spare // 4, _MOST_GRAPH_ROWS)
        if rows > 1:
            graph, page = page.split_horizontal(rows - (1 - rows % 2) + 2)  # An odd number, so that half is a row.
            moments, details = page.split_horizontal(listed)
            self._draw_title(canvas, title)
            self._draw_graph(canvas, graph)
            self._draw_list(canvas, moments)
            self._draw_details(canvas, details)
        self._draw_keys(canvas)
        self.surface.show(canvas)

    def _draw_title(self, canvas: Canvas, area: Region) -> None:
        palette, review, right = self.host.palette, self.review, area.right
        if not review.is_done:
            done = round(_BAR * review.progress)
            words = self.say(
                f"coach.review.{'working' if self._is_working else 'stopped'}", n=int(100 * review.progress)
            )
            bar = f" {'█' * done}{'░' * (_BAR - done)}" * self._is_working
            right = canvas.put_right(right, area.y, words + bar, Pen(palette.mark)) - 2
        title = self.say("coach.review.title", game=text(f"{review.rules.name}.title"))
        canvas.put(area.x, area.y, clip(title, right - area.x), Pen(palette.lit, bold=True))

    def _draw_graph(self, canvas: Canvas, area: Region) -> None:
        """Under it, each moment's number stands where it happened."""
        review, palette = self.review, self.host.palette
        graph, numbers = area.split_horizontal(-1)
        plot, chosen = draw_chances(canvas, graph, review, self.say, palette), self.chosen
        free = plot.area.x
        labels = [str(number) for number, _ in enumerate(review.moments, 1)]
        for place, (moment, label) in enumerate(zip(review.moments, labels, strict=True)):
            at = plot.x_of(_index_of(moment.at, [point.at for point in review.points]))
            x = min(max(at, free), area.right - sum(len(later) + 1 for later in labels[place:]) + 1)
            free = canvas.put(x, numbers.y, label, self._pen_of(moment)._replace(reverse=moment is chosen)) + 1
            for y in plot.area.line_range if moment is chosen else ():
                if canvas.glyphs[y][at] in " ·":
                    canvas.put(at, y, "│", Pen(palette.lit))
                elif canvas.glyphs[y][at] in _FILLED:
                    canvas.put(at, y, canvas.glyphs[y][at], Pen(palette.lit))

    def _pen_of(self, moment: Moment) -> Pen:
        palette = self.host.palette
        return Pen(palette.ink) if moment.seat is None else Pen(palette.seats[moment.seat], bold=True)

    def _draw_list(self, canvas: Canvas, area: Region) -> None:
        say, moments, chosen, faint = self.say, self.review.moments, self.chosen, Pen(self.host.palette.faint)
        here = 0 if chosen is None else moments.index(chosen)
        first = max(0, min(here - area.height // 2, len(moments) - area.height))
        column = max((cell_len(say(moment.when)) for moment in moments), default=0)
        for y, (place, moment) in zip(area.line_range, list(enumerate(moments))[first:], strict=False):
            cursor = "▶" if moment is chosen else " "
            row = f"{cursor}{place + 1:>2}  {say(moment.when):<{column}}  {say(moment.headline)}"
            canvas.put(area.x, y, clip(row, area.width - 2), self._pen_of(moment)._replace(reverse=moment is chosen))
            canvas.spots[place] = Region(area.x, y, area.width, 1)
        for y, arrow, has_more in ((area.y, "▲", first), (area.bottom - 1, "▼", moments[first + area.height :])):
            canvas.put(area.right - 1, y, arrow * bool(has_more), faint)

    def _draw_details(self, canvas: Canvas, area: Region) -> None:
        say, palette, review, moment = self.say, self.host.palette, self.review, self.chosen
        canvas.put(area.x, area.y, "─" * area.width, Pen(palette.line))
        lines, y = [] if moment is None else [say(line) for line in moment.lines], area.y + 1
        heights = [len(wrap(line, area.width)) for line in lines]
        self._is_cut_short = sum(heights) >= area.height
        while sum(heights) >= area.height:
            heights[heights.index(max(heights))] -= 1
        inks = (palette.faint, palette.good, palette.ink) if lines[2:] else (palette.ink, palette.faint)
        for line, height, ink in zip(lines, heights, inks, strict=False):
            for row in fit(line, area.width, height):
                canvas.put(area.x, y, row, Pen(ink))
                y += 1
        note = () if review.verdict is None else wrap(say(review.verdict), area.width)
        for place, row in enumerate(note if len(note) <= area.bottom - y else (), area.bottom - len(note)):
            canvas.put(area.x, place, row, Pen(palette.faint))

    def _draw_keys(self, canvas: Canvas) -> None:
        palette, y, x = self.host.palette, canvas.region.height - 1, 1
        canvas.fill(Region(0, y, canvas.region.width, 1), palette.panel)
        moving = {"down": "choose"} if self.review.moments[1:] else {}
        for key, word in (moving | {key: word for key, (word, _) in self.actions().items()}).items():
            name, _, does = self.say(f"coach.keys.{word}").partition(" ")
            end = canvas.put(canvas.put(x, y, name, Pen(palette.ink, bold=True)), y, f" {does}", Pen(palette.faint))
            canvas.links[key] = Region(x, y, end - x, 1)
            x = end + 2


def _index_of(at: int, positions: Sequence[int]) -> float:
    """Where `at` lies among the positions, as a place in their list."""
    before = max(place for place, position in enumerate(positions) if position <= at)
    return before + sum((at - positions[before]) / (after - positions[before]) for after in positions[before + 1 :][:1])
