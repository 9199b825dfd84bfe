"""The spotlight, the recap and the ending: beside the board when there is a sidebar, and otherwise on it."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from textual.geometry import Region

from tabletop.engine.translator import Translator
from tabletop.table.news import NO_NEWS, Ending, News, Spotlight
from tabletop.table.recap import Phrase
from tabletop.table.scene import Counsel
from tabletop.ui.canvas import DOUBLE, THIN, Pen
from tabletop.ui.frame import Frame
from tabletop.ui.palette import Palette
from tabletop.ui.panels import WIDEST, Panel, Room

_RECAP_LETTERS = 290
"""What fills four rows of the narrowest screen."""
_RECAP_ROWS = 9
_MOST_RESULTS = 2
"""How many lines of what a card has done go under its text."""
_CARD_INKS = {"blue": "#1f4e9c", "red": "#b3202c", None: "#6d2fa3"}


class Notice(NamedTuple):
    panel: Panel
    may_cover: bool
    most_rows: int = 99
    stays: bool = False
    """It goes on covering the board while the player moves about."""
    is_asked_for: bool = False
    """Until it has been read, it has the first pick of the room, and may even cover the cursor."""


def recap_words(recap: Sequence[Phrase], say: Translator, most: int = _RECAP_LETTERS) -> str:
    """In at most that many letters: the lightest phrases lose their causes first, and then give way to a count."""

    def versions() -> Iterator[list[str]]:
        whole, short = [say(phrase.whole) for phrase in recap], [say(phrase.short) for phrase in recap]
        kept = (len(recap) + 1) // 2
        for caused in range(len(recap), kept - 1, -1):
            yield whole[:caused] + short[caused:]
        for shown in range(len(recap) - 1, 0, -1):
            yield [*(whole[:kept] + short[kept:])[:shown], say("app.recap.more", n=len(recap) - shown)]
        yield [say("app.recap.more", n=len(recap))]

    return next(words for words in map(" ".join, versions()) if len(words) <= most)


def card_panel(palette: Palette, words: str) -> Panel:
    """The card under the cursor, when neither its face nor the footer has room for it."""
    return Panel(((words, Pen(palette.print_ink)),), palette.paper, Pen(palette.print_ink))


def remark_panel(palette: Palette, words: str, pen: Pen) -> Panel:
    return Panel(((words, pen),), palette.panel, Pen(palette.faint))


def _spotlight_panel(spotlight: Spotlight, say: Translator, palette: Palette, *, results: bool) -> Panel:
    card, announced, done = spotlight.card, spotlight.lines[:1], spotlight.lines[1:]
    accent = Pen(_CARD_INKS[None], bold=True)
    paragraphs = [(say(line), accent) for line in announced]
    for place, line in enumerate(card.lines):
        paragraphs.append((say(line), Pen(_CARD_INKS[card.tones[place]] if place in card.tones else palette.print_ink)))
    if results and done:
        paragraphs.append(("→ " + " ".join(map(say, done[-_MOST_RESULTS:])), accent._replace(bold=False)))
    return Panel(tuple(paragraphs), palette.paper, Pen(palette.print_ink, bold=True), say(card.title), DOUBLE)


def _ending_panel(ending: Ending, say: Translator, palette: Palette) -> Panel:
    paragraphs = tuple((say(line), Pen(palette.ink)) for line in ending.lines)
    return Panel(paragraphs, palette.background, Pen(palette.lit, bold=True), say(ending.title), DOUBLE)


def _counsel_panel(counsel: Counsel, say: Translator, palette: Palette) -> Panel:
    moves, *reasons = map(say, counsel.lines)
    paragraphs = ((moves, Pen(palette.ink, bold=True)), *((line, Pen(palette.ink)) for line in reasons))
    return Panel(paragraphs, palette.panel, Pen(palette.mark, bold=True), say(counsel.title), THIN)


def _precedence(notice: Notice) -> tuple[bool, bool]:
    """What may not cover the board gets the room that is left."""
    return not notice.may_cover, not notice.is_asked_for


class NewsBoard:
    """Lays the notices out. One that covers something stays only until the player goes on, and then needs free room."""

    def __init__(self) -> None:
        self.notices: list[Notice] = []
        self.shows_ending = True
        self.is_covering = False
        self._news = self._read = NO_NEWS
        self._viewer: int | None = None
        self._room: Room | None = None
        self._counsel: Counsel | None = None
        self._counsel_read: Counsel | None = None
        self._aside = 0
        """How many of the notices have been drawn aside in this frame."""

    def post(self, news: News, ending: Ending | None, viewer: int | None, say: Translator, palette: Palette) -> None:
        if viewer != self._viewer:
            self._viewer, self._read = viewer, NO_NEWS
        self._news, self._room, self.notices = news, None, []
        self.shows_ending |= ending is None
        if ending is not None and self.shows_ending:
            self.notices.append(Notice(_ending_panel(ending, say, palette), may_cover=True, stays=True))
        if news.recap:
            words = recap_words(news.recap, say)
            panel = Panel(((words, Pen(palette.ink, bold=news.pressing)),), palette.panel, Pen(palette.mark))
            is_unread = news.pressing and news.recap != self._read.recap
            self.notices.append(Notice(panel, is_unread and ending is None, _RECAP_ROWS))
        if (spotlight := news.spotlight) is not None and ending is None:
            is_unread = self._read.spotlight is None or self._read.spotlight.position != spotlight.position
            self.notices.append(Notice(_spotlight_panel(spotlight, say, palette, results=not news.pressing), is_unread))

    def post_counsel(self, counsel: Counsel | None, say: Translator, palette: Palette) -> None:
        """After `post`. It comes before the news, which covers nothing until it has been read."""
        self._counsel = counsel
        if counsel is not None:
            is_unread = not counsel.is_reminder and counsel != self._counsel_read
            first = Notice(_counsel_panel(counsel, say, palette), is_unread, is_asked_for=True)
            self.notices = [first, *(it._replace(may_cover=it.stays) if is_unread else it for it in self.notices)]

    def mark_counsel_unread(self) -> None:
        self._counsel_read = None

    def mark_read(self) -> bool:
        """Put away what covers the board, but for the ending. Returns whether anything did."""
        self._read = self._news if self._news.pressing else self._news._replace(recap=self._read.recap)
        self._counsel_read = self._counsel
        self.notices = [notice._replace(may_cover=notice.stays) for notice in self.notices]
        return self.is_covering

    def mark_spotlight_read(self) -> None:
        """For one that has had its time on the screen. It takes effect at the next `post`."""
        self._read = self._read._replace(spotlight=self._news.spotlight)

    def rows_wanted(self, width: int) -> int:
        """For a board that would rather make way than be covered: the rows of what is yet to be read."""
        return sum(notice.panel.size(min(width, WIDEST)).height for notice in self.notices if notice.may_cover)

    def draw_aside(self, frame: Frame[Any], area: Region) -> Region:
        """From the top of `area`, as many as fit. Returns what is left of it."""
        self._aside = 0
        for notice in self.notices:
            if (height := notice.panel.size(area.width).height) > area.height:
                break
            taken, area = area.split_horizontal(height)
            notice.panel.draw(frame.canvas, taken)
            self._aside += 1
        return area

    def draw_over(self, frame: Frame[Any], board: Region, pointed: Sequence[Panel]) -> None:
        """The notices that were not drawn aside, after the panels that are about what is `pointed` at."""
        notices = [*(Notice(panel, True) for panel in pointed), *self.notices[self._aside :]]
        self.is_covering, self._aside = False, 0
        if not notices:
            return
        if self._room is None or not self._room.is_of(frame, board):
            self._room = Room(frame, board)
        cursor, placed = frame.canvas.place_of(frame.cursor), dict[Region, Panel]()
        for notice in sorted(notices, key=_precedence):
            place = self._room.find(notice.panel, list(placed), notice.most_rows)
            if place is not None and cursor is not None and place.area.overlaps(cursor):
                clear = self._room.find(notice.panel, [*placed, cursor], notice.most_rows)
                place = clear or (place if notice.is_asked_for else None)
            if place is not None and (notice.may_cover or not place.cost):
                placed[place.area] = notice.panel
                self.is_covering |= place.cost > 0 and notice.panel not in pointed
        for spare in (spare for spare in frame.spare if any(map(spare.overlaps, placed))):
            frame.canvas.fill(spare, frame.felt)
        for area, panel in placed.items():
            panel.draw(frame.canvas, area)
        frame.canvas.covers = list(placed)
