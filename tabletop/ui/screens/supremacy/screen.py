"""Supremacy's table: the scoreboard, the pitch, and the rack of cards beside it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import takewhile

from textual.geometry import Region

from tabletop.actions import TableAction
from tabletop.engine.decision import Option, Shorthand
from tabletop.engine.events import Movement, Subject
from tabletop.engine.rules import Sheet
from tabletop.games.supremacy.board.army import BY_SUBJECT, SUBJECTS, Soldier, army_of, number_of
from tabletop.games.supremacy.board.dice import CONTESTS
from tabletop.games.supremacy.board.pitch import CENTRE, HEX_BY_ID, ROW, TOUCH, Hex, distance, id_of, row
from tabletop.games.supremacy.board.places import BALL, HANDS
from tabletop.games.supremacy.board.stages import Stage
from tabletop.games.supremacy.rules.basic_actions import ACTIONS
from tabletop.games.supremacy.rules.card_play import STOPS
from tabletop.games.supremacy.rules.questions import soldier_of
from tabletop.games.supremacy.view.briefing import GIVE_AND_END, Briefed, under_review
from tabletop.games.supremacy.view.inspector import IN_FORCE
from tabletop.games.supremacy.view.story import Trail, trails_of
from tabletop.games.supremacy.view.views import MatchView
from tabletop.table.scene import Scene
from tabletop.table.sitting import Sitting
from tabletop.ui.animation import Token
from tabletop.ui.canvas import Pen, wrap
from tabletop.ui.chrome import Button, Remark, draw_log
from tabletop.ui.cursor import DIRECTIONS, step
from tabletop.ui.frame import Frame
from tabletop.ui.screens.board import CONTROL, OPTION
from tabletop.ui.screens.supremacy.buttons import ACTION_KEYS, CARDS, CARDS_KEY, ORDER_KEYS, buttons_for, orders_in
from tabletop.ui.screens.supremacy.dice import draw_news
from tabletop.ui.screens.supremacy.field import draw_crowd, draw_field, hex_under, route_to
from tabletop.ui.screens.supremacy.layout import ROOMY_WIDTH, lay_out
from tabletop.ui.screens.supremacy.pointing import (
    card_for_the_ruck,
    likeliest_option,
    likeliest_order,
    next_hex,
    next_in_a_briefing,
    resumed_subject,
)
from tabletop.ui.screens.supremacy.rack import cards_in_rack
from tabletop.ui.screens.supremacy.surround import Surround
from tabletop.ui.screens.supremacy.tokens import BACK, HELD
from tabletop.ui.screens.supremacy.turf import DARK_GRASS, LIGHT_GRASS
from tabletop.ui.screens.table import TableScreen

_NARROWEST_SIDEBAR = 30
_ADVISED = frozenset(
    {
        "activation",
        "hand",
        "pay",
        "restart",
        "tacklers",
        "tackle",
        "failure",
        "penalty",
        "place-reward",
        "place-penalty",
        *CONTESTS,
    }
)
"""The kinds of decision at which the cursor starts on the normal bot's choice."""
_COMMENTARY_LINES, _COMMENTARY_ROWS = 4, 2
_SIGNS = {"plus": "+", "equals_sign": "+", "minus": "-"}


class SupremacyScreen(TableScreen[MatchView]):
    FELT = {"dark": DARK_GRASS.verge, "light": LIGHT_GRASS.verge}

    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting)
        self._left_at: Subject | None = None
        """Where the cursor was before it went to the rack."""
        self.crowd: Hex | None = None
        """The hex whose soldiers are listed."""
        self._lane = CENTRE
        """The row that the cursor keeps to as it zigzags sideways."""
        self._actions: list[Option] = []
        """The basic actions that were on offer before the carrier was picked."""
        self._resumed: Subject | None = None
        """What the player was in the middle of, which is where the cursor returns."""
        self._orders: list[Briefed] = []
        """Those that were on offer before one was picked."""
        self._log_in_view = False
        self._trails: list[Trail] = []
        self._surround = Surround()

    @property
    def kind(self) -> str | None:
        return None if self.scene.decision is None else self.scene.decision.kind

    @property
    def runner(self) -> Soldier | None:
        """The soldier who has been picked to move."""
        return soldier_of(self.scene.draft[-1]) if self.kind == "run" else None

    @property
    def _is_playing(self) -> bool:
        return self.kind == "play" and not self.scene.handing_over

    @property
    def in_rack(self) -> bool:
        return self.cursor in IN_FORCE or self.scene.view.face_of(self.cursor) is not None

    # Drawing

    def sidebar_width(self, width: int) -> int:
        return min(super().sidebar_width(width), max(width - ROOMY_WIDTH, _NARROWEST_SIDEBAR))

    def draw_board(self, frame: Frame[MatchView], area: Region) -> None:
        _, grid, rack, below = layout = lay_out(area)
        if grid.width + rack.width < area.width or below.height:
            frame.canvas.fill(area, frame.felt)
        self._log_in_view = below.height > 2 or frame.has_sidebar
        if below.height > 2 and not frame.has_sidebar:
            draw_log(frame, below)
        frame.spare.append(below)
        draw_field(frame, grid, self._trails, self.option_at(self.cursor))
        self._surround.draw(frame, layout)
        if self.crowd is not None:
            draw_crowd(frame, grid, self.crowd)
        elif frame.scene.announcement is not None:
            draw_news(frame, grid.region, frame.say(frame.scene.announcement))

    def token(self, movement: Movement) -> Token | None:
        palette, subject = self.host.palette, movement.subject
        if subject == BALL:
            grass = DARK_GRASS if palette.dark else LIGHT_GRASS
            return Token(f" {HELD} ", Pen(grass.ball, bold=True, reverse=True), palette.background)
        if subject in BY_SUBJECT:
            soldier = BY_SUBJECT[subject]
            pen = Pen(palette.seats[army_of(soldier)], bold=True, reverse=True)
            return Token(str(number_of(soldier)), pen, palette.background)
        if subject in HANDS:
            return Token(BACK, Pen(palette.seats[HANDS.index(subject)]), palette.background)
        return super().token(movement)

    def sheet(self) -> Sheet | None:
        option = self.option_at(self.cursor)
        return option.briefing.sheet() if isinstance(option, Briefed) and option.about is None else super().sheet()

    def remark(self) -> Remark:
        """Where there is no room for the log, whoever is watching gets its last lines as a commentary."""
        remark = super().remark()
        if route_to(self.scene, self.cursor)[1] is not None:
            return remark._replace(warning=True)
        if self.scene.handing_over and self.scene.decision is not None and self.kind in STOPS and not remark.warning:
            return Remark(f"{self.say(self.scene.decision.prompt)} {remark.text}")
        if self._log_in_view or remark.text or self.scene.decision is not None or self.scene.caption is not None:
            return remark
        latest = self.latest[self.scene.announcement is not None : _COMMENTARY_LINES]
        lines = [line.text for line in takewhile(lambda line: not line.heading, latest)]
        while lines and len(wrap(" ".join(reversed(lines)), self.app.size.width - 2)) > _COMMENTARY_ROWS:
            lines.pop()
        return Remark(" ".join(reversed(lines)))

    def buttons(self) -> list[Button]:
        scene, decision = self.scene, self.scene.decision
        if decision is None or scene.controls or scene.handing_over:
            return super().buttons()
        carrier_is_picked = self.runner is not None and self.runner == scene.view.position.carrier
        return buttons_for(scene, decision, self._actions if carrier_is_picked else (), self.say)

    # The cursor

    def scene_changed(self, before: Scene[MatchView]) -> None:
        """While an order is looked over, the board is as that would leave it."""
        if (briefing := under_review(self.scene.decision)) is not None:
            self.scene = replace(self.scene, view=self.scene.view.model_copy(update={"position": briefing.after}))
        self._resumed = resumed_subject(before, self.scene)
        self.crowd, self._left_at, self._surround = None, None, Surround()
        moving = self.scene.decision is not None and self.scene.view.stage is Stage.PLAY
        self._trails = trails_of(self.sitting.last_turns(2), while_moving=moving)
        if self.kind == "pay" and len(self.scene.draft) > len(before.draft):
            self.cursor = None  # It goes on to the next card that can best be spared.
        if self.kind == "play":
            self._actions = [option for option in self.scene.options if option.id in ACTIONS]
            self._orders = orders_in(self.scene)

    def suggested(self, options: Sequence[Option]) -> Option | None:
        scene, decision = self.scene, self.scene.decision
        if decision is None:
            return None
        if self._resumed is not None and (resumed := scene.option_about(self._resumed)) is not None:
            return resumed
        position = scene.view.position
        if briefing_option := next_in_a_briefing(decision):
            option: Option | None = briefing_option
        elif decision.kind in _ADVISED or self.runner not in (None, position.carrier):
            option = self.sensible(scene.options) or decision.passing
        else:
            option = decision.option("pick-up")
            if option is not None and position.kicked:  # A bouncing ball is often better left alone.
                option = self.sensible([option])
            option = option or likeliest_order(scene, decision)
            option = option or likeliest_option(position, decision, options) or decision.passing
        if option is decision.passing:
            option = card_for_the_ruck(scene, self.rules.advise) or option
        if option is None:
            return None
        if (hex := hex_under(position, option.about)) is not None:
            self._lane = row(hex)
        has_a_button = any(button.subject == OPTION + option.id for button in self.buttons())
        return replace(option, about=None) if has_a_button else option

    def in_board_order(self, subjects: Sequence[Subject]) -> list[Subject]:
        """Soldiers and hexes, from the ball outwards, and then the cards."""
        position = self.scene.view.position
        places = {subject: hex for subject in subjects if (hex := hex_under(position, subject)) is not None}
        order = sorted(places, key=lambda subject: (distance(places[subject], position.ball), places[subject]))
        if self.crowd is not None:
            return [subject for subject in order if places[subject] == self.crowd]
        return [*order, *(subject for subject in cards_in_rack(self.scene, self.cursor) if subject in subjects)]

    def option_at(self, subject: Subject | None) -> Option | None:
        """A hex stands for its soldier, where only one there can be chosen."""
        if isinstance(subject, str) and subject.startswith(OPTION):
            return next((option for option in self.scene.options if OPTION + option.id == subject), None)
        if (option := super().option_at(subject)) is not None or subject not in HEX_BY_ID:
            return option
        here = self._options_in(HEX_BY_ID[str(subject)])
        return here[0] if len({option.about for option in here}) == 1 else None

    def shorthand(self) -> Option | None:
        if (option := self.option_at(self.cursor)) is None or option.about is None:
            return None
        others = (other for other in self.scene.ahead if other.about == option.about and other is not option)
        return next((other for other in others if isinstance(other, Shorthand)), None)

    def _options_in(self, hex: Hex) -> list[Option]:
        at = self.scene.view.position.at
        return [option for option in self.scene.options if option.about in BY_SUBJECT and at[soldier_of(option)] == hex]

    # Input

    def press(self, key: str) -> None:
        if key in DIRECTIONS and all(button.subject != CONTROL + key for button in self.buttons()):
            self._move_cursor(key)
        elif key == CARDS_KEY:
            self._cross_over()
        elif key in ACTION_KEYS and self._is_playing and (refusal := self.sitting.why_not(ACTION_KEYS[key])):
            self.warn("app.table.why-not", reason=refusal.reason, rule=refusal.rule)
        elif self.kind == "order" and key == TableAction.PASS.value.key:
            self._give_and_end()
        elif self.kind == "order" and (other := self._order_with(key)) is not None:
            self._choose(other)
        elif self._is_playing and key in ORDER_KEYS.values() and not (self._order_with(key) or self.scene.caption):
            self.warn("supremacy.board.no-order" if self.scene.view.position.activations else "supremacy.ask.play-out")
        else:
            super().press(_SIGNS.get(key, key))

    def _order_with(self, key: str) -> Briefed | None:
        return next((option for option in self._orders if ORDER_KEYS[option.briefing.order] == key), None)

    def _give_and_end(self) -> None:
        if (option := self.option_at(OPTION + GIVE_AND_END)) is None:
            self.warn("supremacy.board.more-to-do")
        else:
            self._choose(option)

    def _move_cursor(self, key: str) -> None:
        position, spots, cursor = self.scene.view.position, self.canvas.spots, self.cursor
        buttons: list[Subject] = [button.subject for button in self.buttons()]
        here, sideways = hex_under(position, cursor), key in ("left", "right")
        if self.crowd is not None:
            among = {SUBJECTS[soldier]: spots[SUBJECTS[soldier]] for soldier in position.soldiers_in(self.crowd)}
            self.point_at(step(dict(among.items()), cursor, key) if cursor in among else next(iter(among)))
        elif self.in_rack and sideways:
            self._cross_over()
        elif self.in_rack and cursor is not None:
            rack = [
                *cards_in_rack(self.scene, cursor),
                *(subject for subject in reversed(spots) if subject in IN_FORCE),
            ]
            self.point_at(rack[(rack.index(cursor) + DIRECTIONS[key][1]) % len(rack)] if cursor in rack else rack[0])
        elif here is not None:
            to = next_hex(here, key, self._lane, [notch for notch in TOUCH if id_of(notch) in spots])
            if to is not None:
                self._lane = self._lane if sideways and abs(row(to) - self._lane) < ROW else row(to)
                self.point_at(id_of(to))
            elif key == "down" and buttons:
                self.point_at(buttons[0])
            elif key == "right":
                self._cross_over()
        elif cursor is not None and cursor in buttons and sideways:
            self.point_at(buttons[(buttons.index(cursor) + DIRECTIONS[key][0]) % len(buttons)])
        else:
            self._lane = row(position.ball)
            self.point_at(id_of(position.ball))

    def _cross_over(self) -> None:
        """Take the cursor to the first card that can be played, or back to where it was."""
        self.crowd = None
        if self.in_rack:
            self.point_at(self._left_at or id_of(self.scene.view.position.ball))
        else:
            cards, self._left_at = cards_in_rack(self.scene, None), self.cursor
            self.point_at(next((card for card in cards if self.option_at(card) is not None), cards[0]))

    def activate(self, subject: Subject) -> None:
        position = self.scene.view.position
        instead = next((option for option in self._actions if subject == OPTION + option.id), None)
        if subject == CARDS:
            self._cross_over()
        elif instead is not None and self.kind == "run":
            self.sitting.back()
            self.act(partial(self.sitting.choose, instead))
        elif subject not in HEX_BY_ID or self.option_at(subject) is not None:
            super().activate(subject)
        elif self.runner is not None and position.at[self.runner] == HEX_BY_ID[str(subject)]:
            self.act(self.sitting.back)
        else:
            self._open_hex(HEX_BY_ID[str(subject)])

    def _open_hex(self, hex: Hex) -> None:
        """For a hex that is not itself an option: list its crowd, or say why not."""
        position, decision = self.scene.view.position, self.scene.decision
        self.crowd, soldiers = None, position.soldiers_in(hex)
        if self.sitting.why_not(id_of(hex)) is not None:
            super().activate(id_of(hex))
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
            self.cursor, self.crowd = id_of(self.crowd), None
            return True
        if self.in_rack and self._left_at is not None:
            self._cross_over()
            return True
        return False
