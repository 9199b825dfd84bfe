"""Supremacy's table: the pitch, the scoreboard, and the cards that Space spreads over them."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from rich.cells import cell_len
from textual.geometry import Region

from tabletop.actions import BY_KEY, TableAction
from tabletop.engine.decision import Option, Role
from tabletop.engine.events import Subject
from tabletop.engine.text import text
from tabletop.games.supremacy.board.army import BY_SUBJECT, SUBJECTS, Soldier
from tabletop.games.supremacy.board.pitch import CENTRE, NAMED, ROW, TOUCH, Hex, distance, name_of, row
from tabletop.games.supremacy.rules.basic_actions import ACTIONS
from tabletop.games.supremacy.rules.questions import soldier_of
from tabletop.games.supremacy.view.views import MatchView
from tabletop.table.scene import Scene
from tabletop.table.sitting import Sitting
from tabletop.ui.chrome import Button, Remark, draw_log, link_to
from tabletop.ui.cursor import DIRECTIONS, step
from tabletop.ui.frame import Frame
from tabletop.ui.screens.board import CONTROL, OPTION
from tabletop.ui.screens.supremacy.field import draw_crowd, draw_field, hex_under, route_to
from tabletop.ui.screens.supremacy.pointing import likeliest_option, next_hex, resumed_subject
from tabletop.ui.screens.supremacy.scoreboard import BAND_HEIGHT, COLUMN_WIDTH, draw_band, draw_column, draw_news
from tabletop.ui.screens.supremacy.tray import cards_in_tray, draw_cards
from tabletop.ui.screens.supremacy.turf import DARK_GRASS, LIGHT_GRASS, Grid
from tabletop.ui.screens.table import TableScreen

_SMALL, _ROOMY = Grid(0, 0, stride=4, half=1), Grid(0, 0, stride=6, half=2)
_NARROWEST_SIDEBAR = 30
_NEWS_LINES = 4
_ACTION_KEYS = {str(number): id for number, id in enumerate(ACTIONS, 1)}
"""Each basic action keeps its key, whichever others are on offer."""


class SupremacyScreen(TableScreen[MatchView]):
    FELT = {"dark": DARK_GRASS.verge, "light": LIGHT_GRASS.verge}

    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting)
        self.browsing = False
        """The player has spread the cards out over the pitch."""
        self.crowd: Hex | None = None
        """The hex whose soldiers are listed."""
        self._lane = CENTRE
        """The row that the cursor keeps to as it zigzags sideways."""
        self._actions: list[Option] = []
        """The basic actions that were on offer before the carrier was picked."""
        self._resumed: Subject | None = None
        """What the player was in the middle of, which is where the cursor returns."""
        self._log_in_view = False

    @property
    def kind(self) -> str | None:
        return None if self.scene.decision is None else self.scene.decision.kind

    @property
    def runner(self) -> Soldier | None:
        """The soldier who has been picked to move."""
        return soldier_of(self.scene.draft[-1]) if self.kind == "run" else None

    @property
    def shows_cards(self) -> bool:
        return self.browsing or self.kind == "pay"

    # Drawing

    def sidebar_width(self, width: int) -> int:
        usual, spare = super().sidebar_width(width), width - _ROOMY.region.width - 1
        return min(usual, spare) if spare >= _NARROWEST_SIDEBAR else usual

    def draw_board(self, frame: Frame[MatchView], area: Region) -> None:
        if area.height >= _SMALL.height + BAND_HEIGHT:
            band, area = area.split_horizontal(BAND_HEIGHT)
            draw_band(frame, band)
        else:
            area, column = area.split_vertical(-COLUMN_WIDTH)
            draw_column(frame, column)
        spare = area.height - Grid.fitting(area).height
        self._log_in_view = spare > 2 or frame.has_sidebar
        if spare > 2 and not frame.has_sidebar:
            area, log = area.split_horizontal(-spare)
            draw_log(frame, log)
        frame.canvas.fill(area, frame.felt)
        grid = Grid.fitting(area)
        draw_field(frame, grid)
        if self.shows_cards:
            draw_cards(frame, area)
        elif self.crowd is not None:
            draw_crowd(frame, grid, self.crowd)
        elif frame.scene.announcement is not None:
            draw_news(frame, grid.region, frame.say(frame.scene.announcement))

    def remark(self) -> Remark:
        """Where there is no room for the log, its last lines take the rows that the remark leaves."""
        remark = super().remark()
        if route_to(self.scene, self.cursor)[1] is not None:
            remark = remark._replace(warning=True)
        if self._log_in_view:
            return remark
        lines = [
            line.text for line in self.latest[self.scene.announcement is not None : _NEWS_LINES] if not line.heading
        ]
        if lines and not remark.text:
            remark = Remark(lines.pop(0))
        while lines[1:] and cell_len(" ".join(lines)) > self.app.size.width - 2:
            lines.pop()
        return remark._replace(news=" ".join(reversed(lines)))

    def buttons(self) -> list[Button]:
        scene, decision = self.scene, self.scene.decision
        if decision is None or scene.controls:
            return super().buttons()
        plain = [option for option in decision.options if option.about is None]
        if self.runner is not None and self.runner == scene.view.position.carrier:
            plain = self._actions
        elif not decision.follows and self.kind != "play":  # A short question offers its cards as buttons too.
            cards = (option for option in decision.options if option.verb in ("play", "use"))
            plain += {self.say(option.label): option for option in cards}.values()
        buttons, numbers = [], iter("123456789")
        keys = {id: key for key, id in _ACTION_KEYS.items()}
        for option in plain:
            key, label = "p" if option.role is Role.PASS else keys.get(option.id) or next(numbers), option.label
            if option.verb == "activate":
                key = option.id.partition(":")[2]
                label = text(
                    "supremacy.board.copies", n=scene.view.sides[decision.seat].activation_cards.count(int(key))
                )
            buttons.append(Button(OPTION + option.id, key, label))
        if scene.draft:
            buttons.append(Button(link_to(TableAction.BACK), "Esc", text("app.word.back"), main=False))
        elif self.kind != "penalty":
            label = text("supremacy.board.pitch" if self.browsing else "supremacy.board.cards")
            buttons.append(Button(link_to(TableAction.HAND), self.say("app.keys.space"), label, main=False))
        return buttons

    # The cursor

    def scene_changed(self, before: Scene[MatchView]) -> None:
        self._resumed = resumed_subject(before, self.scene)
        self.browsing &= before.view == self.scene.view and before.draft == self.scene.draft
        if (advised := self.scene.advised) is not None and advised != before.advised:
            self.browsing = self.kind != "pay" and advised.about in cards_in_tray(self.scene)
        self.crowd = None
        if self.kind == "play":
            self._actions = [option for option in self.scene.options if option.id in ACTIONS]

    def suggested(self, options: Sequence[Option]) -> Option | None:
        scene, decision = self.scene, self.scene.decision
        if decision is None or self.shows_cards:
            return next((option for option in scene.options if option.about in cards_in_tray(scene)), None)
        if self._resumed is not None and (option := scene.option_about(self._resumed)) is not None:
            return option
        position = scene.view.position
        option = decision.option("pick-up") or likeliest_option(position, decision, options) or decision.passing
        if option is not None and (hex := hex_under(position, option.about)) is not None:
            self._lane = row(hex)
        return option if option is None or option.about is not None else replace(option, about=OPTION + option.id)

    def in_board_order(self, subjects: Sequence[Subject]) -> list[Subject]:
        """The cards while they are spread out; else soldiers and hexes, from the ball outwards."""
        if self.shows_cards:
            return [subject for subject in cards_in_tray(self.scene) if subject in subjects]
        position = self.scene.view.position
        places = {subject: hex for subject in subjects if (hex := hex_under(position, subject)) is not None}
        order = sorted(places, key=lambda subject: (distance(places[subject], position.ball), places[subject]))
        return [subject for subject in order if self.crowd in (None, places[subject])]

    def point_at(self, subject: Subject | None) -> None:
        self.browsing |= self.kind != "pay" and self.scene.view.face_of(subject) is not None
        if (hex := hex_under(self.scene.view.position, subject)) is not None:
            self.browsing &= name_of(hex) in self.canvas.spots  # The cards are put away if they hide it.
        super().point_at(subject)

    def option_at(self, subject: Subject | None) -> Option | None:
        """A hex stands for its soldier, where only one there can be chosen."""
        if isinstance(subject, str) and subject.startswith(OPTION) and self.scene.decision is not None:
            return self.scene.decision.option(subject.removeprefix(OPTION))
        if (option := super().option_at(subject)) is not None or subject not in NAMED:
            return option
        here = self._options_in(NAMED[str(subject)])
        return here[0] if len(here) == 1 else None

    def _options_in(self, hex: Hex) -> list[Option]:
        at = self.scene.view.position.at
        return [option for option in self.scene.options if option.about in BY_SUBJECT and at[soldier_of(option)] == hex]

    # Input

    def press(self, key: str) -> None:
        if key in DIRECTIONS and all(button.subject != CONTROL + key for button in self.buttons()):
            self._move_cursor(key)
        elif BY_KEY.get(key) is TableAction.HAND:  # Even in a lesson or a replay, which have cards to spread too.
            self.action_hand()
        elif key in _ACTION_KEYS and self.kind == "play" and (refusal := self.sitting.why_not(_ACTION_KEYS[key])):
            self.warn("app.table.why-not", reason=refusal.reason, rule=refusal.rule)
        else:
            super().press(key)

    def _move_cursor(self, key: str) -> None:
        position, spots, cursor = self.scene.view.position, self.canvas.spots, self.cursor
        buttons: list[Subject] = [button.subject for button in self.buttons()]
        here, sideways = hex_under(position, cursor), key in ("left", "right")
        if self.shows_cards or self.crowd is not None:
            listed = [] if self.crowd is None else [SUBJECTS[soldier] for soldier in position.soldiers_in(self.crowd)]
            among = {
                subject: spots[subject]
                for subject in listed or (*cards_in_tray(self.scene), *buttons)
                if subject in spots
            }
            self.point_at(step(among, cursor, key) if cursor is not None and cursor in among else next(iter(among)))
        elif here is not None:
            to = next_hex(here, key, self._lane, [notch for notch in TOUCH if name_of(notch) in spots])
            if to is not None:
                self._lane = self._lane if sideways and abs(row(to) - self._lane) < ROW else row(to)
                self.point_at(name_of(to))
            elif key == "down" and buttons:
                self.point_at(buttons[0])
        elif cursor is not None and cursor in buttons and sideways:
            self.point_at(buttons[(buttons.index(cursor) + DIRECTIONS[key][0]) % len(buttons)])
        else:
            self._lane = row(position.ball)
            self.point_at(name_of(position.ball))

    def activate(self, subject: Subject) -> None:
        position = self.scene.view.position
        instead = next((option for option in self._actions if subject == OPTION + option.id), None)
        if instead is not None and self.kind == "run":
            self.sitting.back()
            self.act(partial(self.sitting.choose, instead))
        elif subject not in NAMED or self.option_at(subject) is not None:
            super().activate(subject)
        elif self.runner is not None and position.at[self.runner] == NAMED[str(subject)]:
            self.act(self.sitting.back)
        else:
            self._open_hex(NAMED[str(subject)])

    def _open_hex(self, hex: Hex) -> None:
        """For a hex that is not itself an option: list its crowd, or say why not."""
        position, decision = self.scene.view.position, self.scene.decision
        self.crowd, self.browsing, soldiers = None, False, position.soldiers_in(hex)
        if self.sitting.why_not(name_of(hex)) is not None:
            super().activate(name_of(hex))
        elif soldiers[1:]:
            first = None if decision is None else likeliest_option(position, decision, self._options_in(hex))
            self.crowd = hex
            self.point_at(SUBJECTS[soldiers[0]] if first is None else first.about)
        elif soldiers:
            super().activate(SUBJECTS[soldiers[0]])
        else:
            self.paint()

    def close_spot(self) -> bool:
        if self.crowd is not None:
            self.cursor, self.crowd = name_of(self.crowd), None
            return True
        if self.browsing:
            self.action_hand()
            return True
        return False

    def action_hand(self) -> None:
        """Space spreads the cards out and puts them away. Between two people, it uncovers and covers the hand too."""
        opening, position = not self.shows_cards, self.sitting.position
        shared = self.sitting.shares_keyboard and not self.sitting.open_hands and self.sitting.asked is not None
        if self.scene.covered or (shared and not opening):
            self.act(self.sitting.toggle_hand)
        self.browsing = opening and self.kind != "pay" and self.sitting.position == position
        self.update_scene()
        if self.browsing and self.scene.view.face_of(self.cursor) is None:
            self.point_at(cards_in_tray(self.scene)[0])
