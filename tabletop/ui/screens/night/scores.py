"""The score, drawn: two figures and the games behind them, or the table of a round robin."""

from rich.cells import cell_len, set_cell_size
from textual.geometry import Region

from tabletop.storage.series import Series
from tabletop.table.seating import seat_colours
from tabletop.table.series import wording
from tabletop.table.series.standings import Standing, standings
from tabletop.ui.canvas import DOUBLE, THIN, Canvas, Pen, clip
from tabletop.ui.context import InApp
from tabletop.ui.surface import Surface

_CARD_WIDTH, _CARD_HEIGHT = 9, 5
_GAMES_LISTED = 5
_NAME, _CELL, _FIGURE = 22, 3, 4
"""The widths of the table's columns."""


class Scores(InApp, Surface):
    def __init__(self, series: Series) -> None:
        super().__init__()
        self.series = series
        listed = 0 if series.is_round_robin else min(len(series.finished), _GAMES_LISTED)
        self.height = listed + (_CARD_HEIGHT if len(series.entrants) == 2 else 1 + len(series.entrants))
        self.styles.height = self.height

    def on_resize(self) -> None:
        self.restyle()

    def restyle(self) -> None:
        series, canvas = self.series, Canvas(self.size.width, self.height, self.host.palette.background)
        below = self._draw_pair(canvas) if len(series.entrants) == 2 else self._draw_standings(canvas)
        latest = list(enumerate(series.finished, 1))[-_GAMES_LISTED:]
        lines = [f"{number}. {self.say(wording.result(series, game))}" for number, game in latest]
        x = max(0, (canvas.region.width - max(map(cell_len, lines), default=0)) // 2)
        for y, line in enumerate(lines, below):
            canvas.put(x, y, clip(line, canvas.region.width), Pen(self.host.palette.faint))
        self.show(canvas)

    def _draw_pair(self, canvas: Canvas) -> int:
        """Each one's wins on a card, and the leader's has the double border. Returns the first free row."""
        palette, middle, y = self.host.palette, canvas.region.width // 2, _CARD_HEIGHT // 2
        wanted = [self.host.settings.colour_of(entrant.seat.name) for entrant in self.series.entrants]
        colours = palette.seating(seat_colours(wanted)).seats
        for entrant, name in enumerate(wording.entrant_names(self.series, self.host.lang)):
            wins, pen = self.series.wins(entrant), Pen(colours[entrant], bold=True)
            card = Region(middle + 2 if entrant else middle - 1 - _CARD_WIDTH, 0, _CARD_WIDTH, _CARD_HEIGHT)
            face = canvas.box(card, DOUBLE if wins > self.series.wins(1 - entrant) else THIN, pen, palette.background)
            canvas.fill(face, palette.paper)
            canvas.centre(face, y, str(wins), Pen(palette.print_ink, bold=True))
            canvas.put(card.right + 2 if entrant else card.x - 2 - cell_len(name), y, name, pen)
        canvas.put(middle, y, "-", Pen(palette.faint))
        return _CARD_HEIGHT

    def _draw_standings(self, canvas: Canvas) -> int:
        """A row a player. In a round robin, each column is an opponent, in the order of the rows."""
        palette, rows, say = self.host.palette, standings(self.series), self.say
        names, opponents = wording.entrant_names(self.series, self.host.lang), rows * self.series.is_round_robin
        headings = [say(f"series.column.{it}") for it in ("won", "drawn", "lost", "points")]
        figures_at = canvas.region.width - len(headings) * _FIGURE - 1

        def put_figures(y: int, figures: list[str], pen: Pen) -> None:
            canvas.put(figures_at, y, "".join(figure.rjust(_FIGURE) for figure in figures), pen)

        put_figures(0, headings, Pen(palette.faint))
        cells_at = (_NAME + 4 + figures_at - _CELL * len(opponents)) // 2
        for column, opponent in enumerate(opponents):
            canvas.put(cells_at + _CELL * column, 0, _initials(names, opponent.entrant), Pen(palette.faint))
        for y, row in enumerate(rows, 1):
            leads = row.place == 1 and rows[-1].place > 1
            pen = Pen(palette.lit, bold=True) if leads else Pen(palette.ink)
            place = f"{row.place}." if self.series.finished else ""
            canvas.put(2, y, clip(f"{place:2} {names[row.entrant]}", _NAME), pen)
            put_figures(y, [str(it) for it in (row.won, row.drawn, row.lost, row.points)], pen)
            for column, opponent in enumerate(opponents):
                self._draw_meetings(canvas, cells_at + _CELL * column, y, row, opponent)
        return 1 + len(rows)

    def _draw_meetings(self, canvas: Canvas, x: int, y: int, row: Standing, opponent: Standing) -> None:
        palette, pair = self.host.palette, {row.entrant, opponent.entrant}
        games = [game for game in self.series.finished if set(game.players) == pair]
        canvas.put(x, y, " " if row is opponent else "·", Pen(palette.line))
        for game in games[1 - _CELL :]:
            result = "drawn" if not game.winners else "won" if row.entrant in game.winners else "lost"
            colour = {"won": palette.good, "drawn": palette.ink, "lost": palette.danger}[result]
            x = canvas.put(x, y, self.say(f"series.column.{result}"), Pen(colour, bold=result == "won"))


def _initials(names: list[str], entrant: int) -> str:
    """For a column's heading: the first two letters or, if another name has those too, two that tell it apart."""
    ways = [[name[:2], name[0] + name.split()[-1][0], name[0] + name[-1]] for name in names]
    alone = (letters for way, letters in enumerate(ways[entrant]) if [it[way] for it in ways].count(letters) == 1)
    return set_cell_size(next(alone, ways[entrant][0]), _CELL - 1)
