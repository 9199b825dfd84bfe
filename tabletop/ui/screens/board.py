"""The half of a game's screen that draws: the board, what surrounds it, and the cursor."""

from collections.abc import Sequence
from functools import cache, partial
from itertools import islice, takewhile
from typing import ClassVar, Generic

from textual.app import ComposeResult
from textual.geometry import Region
from textual.strip import Strip

from tabletop.actions import TableAction
from tabletop.engine.decision import Option, Role, Shorthand
from tabletop.engine.events import Event, Movement, Subject
from tabletop.engine.plays import rows_of
from tabletop.engine.rules import Sheet, V
from tabletop.engine.text import Text, text
from tabletop.engine.translator import Translator, catalogue
from tabletop.table.clock import Reading
from tabletop.table.replay import Replay
from tabletop.table.scene import Scene, result_of
from tabletop.table.sitting import Sitting
from tabletop.ui.animation import Animator, Token, flights_of
from tabletop.ui.canvas import Canvas, Pen
from tabletop.ui.chrome import (
    FOOTER_HEIGHT,
    KEY,
    Button,
    KeyBar,
    Remark,
    draw_footer,
    draw_move_letters,
    draw_sidebar,
    link_to,
)
from tabletop.ui.clocks import draw_clocks
from tabletop.ui.context import InApp
from tabletop.ui.dialogs import MIN_SIZE, is_too_small
from tabletop.ui.frame import Frame, LogLine
from tabletop.ui.internals import PaintedOnce
from tabletop.ui.news import NewsBoard, card_panel, remark_panel
from tabletop.ui.panels import Panel
from tabletop.ui.rules_panel import panel_width
from tabletop.ui.surface import Surface, surface_of

OPTION = "option:"
"""A subject that starts with this is the button of the option whose id follows."""
ENDING, REPLAY, REMATCH, LEAVE = "button:ending", "button:replay", "button:rematch", "button:leave"
SEQUEL, REVIEW, ALWAYS, NEVER = "button:sequel", "button:review", "button:always", "button:never"
AT_ONCE_KEY = "f"
CONTROL = "control:"
"""A subject that starts with this is the scene's control with the key that follows."""

_SIDEBAR = 40
_LOG_LINES, _FEW_LOG_LINES = 60, 14
"""The most that a sidebar shows, and that a board finds room for."""
_REVIEW = Button(REVIEW, "a", text("coach.review.button"))
_ARROWS = {"left": "←", "right": "→", "up": "↑", "down": "↓"}


class BoardScreen(InApp, PaintedOnce[None], Generic[V], inherit_bindings=False):
    DEFAULT_CSS = "BoardScreen { overflow: hidden; }"
    FELT: ClassVar[dict[str, str]]
    """The table's colour, for each theme."""

    def __init__(self, sitting: Sitting) -> None:
        super().__init__()
        self.sitting = sitting
        self.rules = sitting.rules
        self.near = sitting.near
        """The seat at the bottom."""
        self.scene: Scene[V] = self.sitting.scene()
        self.cursor: Subject | None = None
        self.warning = ""
        """Why the last key did nothing. It stays until the next key."""
        self.rules_open = False
        self.surface = Surface()
        self.latest: list[LogLine] = []
        self._clocks_drawn: list[Reading] = []
        self._say: Translator | None = None
        self._scroll: dict[str, int] = {}
        self._drawn_at = self.sitting.position
        self._cursor_placed_for: object = None
        self.news = NewsBoard()
        self.animator = Animator(self, self.paint, self.surface.show)

    # What a game's screen provides

    def draw_board(self, frame: Frame[V], area: Region) -> None:
        """Draw the game, with a spot for everything that an option can be about."""
        raise NotImplementedError

    def suggested(self, options: Sequence[Option]) -> Option | None:
        """Of the options that lie on the board, where the cursor starts. With none, it starts on a button."""
        return next(iter(options), None)

    def sidebar_width(self, width: int) -> int:
        """The columns for the inspector and the log. With none, the board finds room for the log itself."""
        return _SIDEBAR if width >= MIN_SIZE[0] + _SIDEBAR else 0

    def sensible(self, options: Sequence[Option]) -> Option | None:
        """For `suggested`: what the normal bot would choose, if it is one of `options`."""
        decision = self.scene.decision
        if decision is None or self.scene.covered or not options:
            return None
        return self.rules.suggest(self.scene.view, decision, options)

    def token(self, movement: Movement) -> Token | None:
        """What is seen as something travels. With None, it just arrives."""
        palette = self.host.palette
        return Token(f" {self.say(movement.name)} ", Pen(palette.print_ink, bold=True), palette.paper, boxed=True)

    def foresee(self, option: Option | None) -> Text | None:
        """The preview's words. A game whose board shows the same preview need not work it out twice."""
        scene = self.scene
        return None if scene.decision is None else self.rules.preview(scene.view, scene.decision, option)

    def scene_changed(self, before: Scene[V]) -> None:
        """Called before the new scene is first drawn."""

    # Drawing

    @property
    def names(self) -> list[str]:
        return self.sitting.names(self.host.lang)

    @property
    def say(self) -> Translator:
        """It is kept until the scene or the language changes."""
        if self._say is None or self._say.lang != self.host.lang:
            self._say = Translator(self.host.lang, self.names)
        return self._say

    @property
    def canvas(self) -> Canvas:
        return self.surface.canvas

    def compose(self) -> ComposeResult:
        yield self.surface

    def render_lines(self, crop: Region) -> list[Strip]:
        """The surface covers it all, so no style need be worked out."""
        return [Strip.blank(crop.width)] * crop.height

    def paint_ground(self, regions: set[Region]) -> set[Region] | None:
        if surface_of(self) is None:
            return None
        self.surface.paint(regions, self.get_line_filters())
        return set()

    def on_idle(self) -> None:
        """Ahead of whatever the other apps of a server have to do."""
        self.surface.send()

    def on_resize(self) -> None:
        self._read_log()
        self.paint()

    def restyle(self) -> None:
        self.update_scene()
        self.surface.refresh()

    def update_scene(self) -> None:
        """Fetch the scene again and draw it, because the game or who is looking at it has changed."""
        self.sitting.lang, self._say = self.host.lang, None
        before, self.scene = self.scene, self.sitting.scene()
        self._read_log()
        events, board_before = self._take_events(), self.animator.still
        self.animator.land()
        self.animator.mark(events, fleeting=self.host.settings.motion)
        self.post_news()
        self.scene_changed(before)
        scene = self.scene
        asked = (self.sitting.position, scene.covered, scene.options, scene.advised, self.buttons())
        if asked != self._cursor_placed_for:  # Otherwise the cursor stays where the player left it.
            self._cursor_placed_for = asked
            self._place_cursor(before)
        self.paint()
        if self.host.settings.motion and self.is_active and self.host.has_time_for_flights:
            self.animator.launch(flights_of(events, board_before, self.animator.still, self.token))

    def _read_log(self) -> None:
        self.latest = self.log_lines(_LOG_LINES if self.sidebar_width(self.app.size.width) else _FEW_LOG_LINES)[::-1]

    def _take_events(self) -> list[Event]:
        """Those since the scene before, oldest first."""
        since, self._drawn_at = self._drawn_at, self.sitting.position
        if self._drawn_at < since:
            self.animator.unmark()
        return list(self.sitting.events_since(since))[::-1]

    def log_lines(self, most: int | None = None) -> list[LogLine]:
        """The latest, oldest first and grouped by play."""
        told, say = list(islice(self.sitting.told(), most))[::-1], self.say
        rows = zip(rows_of(event for event, _ in told), told, strict=True)
        return [LogLine(say(row.text), event.heading, is_news, row.indented) for row, (event, is_news) in rows]

    def post_news(self) -> None:
        self.news.post(self.scene.news, self.scene.ending, self.sitting.viewer, self.say, self.host.palette)
        self.news.post_counsel(self.scene.counsel, self.say, self.host.palette)

    def paint(self) -> None:
        host, (width, height) = self.host, self.app.size
        if is_too_small(width, height):
            return
        width -= panel_width(width) if self.rules_open else 0
        canvas, side = Canvas(width, height, host.palette.background), self.sidebar_width(width)
        counsel = self.scene.counsel
        frame = Frame(
            canvas,
            self.scene,
            self.say,
            host.palette.seating(self.sitting.colours),
            felt=self.FELT[host.settings.theme],
            ascii=host.ascii,
            cursor=self.cursor,
            marked=self.animator.marked if counsel is None else set(counsel.marks),
            log=self.latest,
            has_sidebar=side > 0,
            scroll=self._scroll,
        )
        board, footer = canvas.region.split_horizontal(-FOOTER_HEIGHT)
        if side:
            board, sidebar = board.split_vertical(-side)
            draw_sidebar(frame, sidebar, self.sheet(), partial(self.news.draw_aside, frame))
        self.draw_board(frame, board)
        remark = self._with_card(self.remark()) if self.cursor in frame.abridged and not side else self.remark()
        keys = _listed_keys(self.rules.name, host.lang, self.sitting.keys)
        left_over = draw_footer(frame, footer, self._prompt(), remark, self._drawn_buttons(), keys)
        self._clocks_drawn = self.sitting.clocks
        if self._clocks_drawn:
            draw_clocks(frame, footer, self._clocks_drawn)
        self.animator.draw_flashes(canvas, host.palette)
        if counsel is not None:
            draw_move_letters(frame, counsel.marks)
        if panels := self._panels_for(left_over):  # They may take the rows that were too few for them in the footer.
            blank = takewhile(lambda y: not "".join(canvas.glyphs[y]).strip(), footer.line_range)
            board = board.grow((0, 0, len(list(blank)), 0))
        self.news.draw_over(frame, board, panels)
        self.animator.show(canvas)

    def _with_card(self, remark: Remark) -> Remark:
        sheet = self.sheet()
        card = "" if sheet is None or sheet.brief is None or remark.warning else self.say(sheet.brief)
        return remark._replace(card=card, text=remark.text.replace(card, "").strip())

    def _panels_for(self, remark: Remark) -> list[Panel]:
        """For what the footer had no room for. A caption may crowd out a remark, though not a warning."""
        palette = self.host.palette
        panels = [card_panel(palette, remark.card)] if remark.card else []
        if remark.text and (remark.warning or self.scene.caption is None):
            pen = Pen(palette.danger, bold=True) if remark.warning else Pen(palette.ink)
            panels.append(remark_panel(palette, remark.text, pen))
        return panels

    def point_at(self, subject: Subject | None) -> None:
        self.cursor, self.warning = subject, ""
        self.paint()

    def sheet(self) -> Sheet | None:
        return None if self.cursor is None else self.rules.inspect(self.scene.view, self.cursor)

    def option_at(self, subject: Subject | None) -> Option | None:
        if subject is None:
            return None
        return next((option for option in self.scene.options if _subject_of(option) == subject), None)

    def shorthand(self) -> Option | None:
        """For what the cursor is on, if that has an ordinary option too."""
        about_it = [option for option in self.scene.options if option.about == self.cursor and self.cursor is not None]
        return next((option for option in about_it[1:] if isinstance(option, Shorthand)), None)

    def _drawn_buttons(self) -> list[Button]:
        if (shorthand := self.shorthand()) is None or self.scene.caption is not None:
            return self.buttons()
        return [*self.buttons(), Button(KEY + AT_ONCE_KEY, AT_ONCE_KEY, _button_label(shorthand), follows_cursor=True)]

    def buttons(self) -> list[Button]:
        scene = self.scene
        if scene.controls:
            labelled = [(key, label) for key, label, _ in scene.controls if label]
            buttons = [Button(CONTROL + key, self._key_name(key), label, main=False) for key, label in labelled]
            return buttons + [_REVIEW._replace(main=False)] * isinstance(self.sitting, Replay)
        if scene.outcome is not None:
            toggle = Button(
                ENDING, "Esc", text("app.end.board" if self.news.shows_ending else "app.end.figures"), False
            )
            rematch = [Button(REMATCH, "n", self.sitting.rematch_label)] * self.can_rematch
            sequel = self.sitting.sequel
            return [
                toggle,
                *([] if sequel is None else [Button(SEQUEL, "c", sequel.label)]),
                *rematch,
                _REVIEW,
                Button(REPLAY, "r", text("app.end.replay")),
                Button(LEAVE, "m", text("app.end.menu")),
            ]
        plain = [option for option in scene.options if option.about is None]
        buttons = [
            Button(OPTION + option.id, str(number), _button_label(option)) for number, option in enumerate(plain, 1)
        ]
        if scene.decision is not None and scene.decision.pacing.habit is not None:
            buttons += [
                Button(ALWAYS, "a", text("app.habit.always"), main=False),
                Button(NEVER, "n", text("app.habit.never"), main=False),
            ]
        if scene.draft:
            buttons.append(Button(link_to(TableAction.BACK), "Esc", text("app.word.back"), main=False))
        if scene.offers_to_uncover:
            key, label = self.say("app.keys.space"), text("app.table.show-hand")
            show = Button(link_to(TableAction.HAND), key, label, main=scene.handing_over)
            buttons.insert(0 if scene.handing_over else len(buttons), show)
        return buttons

    @property
    def can_rematch(self) -> bool:
        return not self.sitting.is_spectator

    def _key_name(self, key: str) -> str:
        return self.say("app.keys.enter") if key == "enter" else _ARROWS.get(key, key)

    def choosable(self) -> list[Subject]:
        """All that is lit or ticked, in view or not, from the bottom row up; then the buttons."""
        on_board = [option.about for option in (*self.scene.options, *self.scene.draft) if option.about is not None]
        subjects = [subject for subject in on_board if self.option_at(subject) or self.sitting.is_ticked(subject)]
        return [*dict.fromkeys(self.in_board_order(subjects)), *(button.subject for button in self.buttons())]

    def in_board_order(self, subjects: Sequence[Subject]) -> list[Subject]:
        """`subjects` in the order in which Tab visits them. A game that scrolls some out of view overrides this."""
        spots = self.canvas.spots
        return sorted(
            subjects, key=lambda subject: (-spots[subject].y, spots[subject].x) if subject in spots else (1, 0)
        )

    def _prompt(self) -> str:
        scene, say = self.scene, self.say
        if scene.caption is not None:
            return say(scene.caption)
        if scene.outcome is not None:
            return f"{say(scene.outcome.reason)} {say(result_of(scene.outcome))}"
        if scene.handing_over:
            return say("app.table.your-turn")
        return say(scene.announcement or "app.table.waiting" if scene.decision is None else scene.decision.prompt)

    def remark(self) -> Remark:
        """What the thing under the cursor would do, or else is; and what the move so far leads to."""
        if self.warning:
            return Remark(self.warning, warning=True)
        scene, say = self.scene, self.say
        option = self.option_at(self.cursor)
        if scene.decision is not None and option is not None:
            foreseen = self.foresee(option)
            if foreseen is not None or option.about is not None:
                return Remark(say(foreseen or text("app.word.sentence", words=option.label)))
        standing = self.foresee(None)
        sheet = None if self.sitting.is_ticked(self.cursor) else self.sheet()
        return Remark(" ".join(say(line) for line in (sheet and sheet.brief, standing) if line is not None))

    def _place_cursor(self, before: Scene[V]) -> None:
        scene, buttons = self.scene, self.buttons()
        if scene.controls:
            self.cursor = self.cursor if self.cursor in [button.subject for button in buttons] else buttons[0].subject
            return
        if scene.advised is not None:
            self.cursor = _subject_of(scene.advised)
            self.animator.marked = {self.cursor} if scene.counsel is None else set()
            return
        on_board = {option.about: option for option in reversed(scene.options) if option.about is not None}
        picking = scene.decision is not None and any(option.role is Role.PICK for option in scene.decision.options)
        in_series = bool(scene.draft or before.draft) and scene.seat == before.seat
        on_a_pick = self.sitting.is_ticked(self.cursor) or self.cursor in on_board
        if picking and in_series and on_a_pick:
            return
        subjects = list(dict.fromkeys(option.about for option in scene.options if option.about is not None))
        ordered = [on_board[subject] for subject in self.in_board_order(subjects)]
        option = None if scene.handing_over else self.suggested(ordered)
        if option is None and not any(button.main for button in buttons):
            option = next(iter(ordered), None)
        self.cursor = _subject_of(option) if option is not None else buttons[0].subject if buttons else None


@cache
def _listed_keys(game: str, lang: str, keys: frozenset[TableAction]) -> KeyBar:
    """The game's own catalogue words an action if it has `keys.short.<id>`."""
    own = catalogue(game, lang)
    listed = [action for action in TableAction if action.value.on_key_bar and action in keys]
    return tuple((action, game if f"{game}.keys.short.{action.id}" in own else "app") for action in listed)


def _button_label(option: Option) -> Text:
    return option.brief if isinstance(option, Shorthand) and option.brief is not None else option.label


def _subject_of(option: Option) -> Subject:
    return OPTION + option.id if option.about is None else option.about
