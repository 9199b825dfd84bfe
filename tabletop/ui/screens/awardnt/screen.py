"""Awardn't's board: three lanes between two hands, or a pack spread out."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.cells import cell_len
from textual.geometry import Region, Size

from tabletop.engine.decision import Option
from tabletop.engine.events import Subject
from tabletop.engine.text import player, verbatim
from tabletop.games.awardnt.rules.questions import Question
from tabletop.games.awardnt.terms import (
    GRAVEYARDS,
    HANDS,
    LANE_SUBJECTS,
    LIBRARIES,
    PACK_SIZE,
    PICKS,
    Format,
    Stage,
    spot_of,
)
from tabletop.games.awardnt.view.previews import Preview, preview
from tabletop.games.awardnt.view.views import MatchView
from tabletop.table.scene import Scene
from tabletop.table.sitting import Sitting
from tabletop.ui.canvas import Pen, clip, wrap
from tabletop.ui.cards import draw_tray
from tabletop.ui.chrome import Button, Remark, draw_log
from tabletop.ui.context import Callback
from tabletop.ui.frame import Frame
from tabletop.ui.screens.awardnt.bars import draw_bar, draw_hand
from tabletop.ui.screens.awardnt.faces import BANDS, draw_card
from tabletop.ui.screens.awardnt.lanes import draw_lanes
from tabletop.ui.screens.awardnt.packs import draw_packs, laid_out
from tabletop.ui.screens.board import OPTION
from tabletop.ui.screens.table import TableScreen


class Scale(NamedTuple):
    alone: tuple[int, int]
    """Rows for one person's hand, and for their opponent's."""
    shared: tuple[int, int]
    """Rows for each hand when both are played from this screen. They are alike, so the lanes never shift."""
    tray_card: Size
    least_height: int
    """The rows that the board must have for this scale to be used."""


_SCALES = (
    Scale(alone=(11, 3), shared=(8, 8), tray_card=Size(23, 11), least_height=39),
    Scale(alone=(7, 3), shared=(6, 6), tray_card=Size(19, 8), least_height=31),
    Scale(alone=(6, 0), shared=(4, 4), tray_card=Size(18, 6), least_height=23),
    Scale(alone=(4, 0), shared=(3, 3), tray_card=Size(18, 6), least_height=0),
)
_LOG_SHARE = 0.29
_REMARK_ROWS = 2
_REVEAL_SECONDS = 0.09


class AwardntScreen(TableScreen[MatchView]):
    FELT = {"dark": "#33261d", "light": "#eadcc3"}

    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting)
        self.browsing: int | None = None
        """Whose graveyard is spread out."""
        self._library_changes = [0, 0]
        """What each library last gained or lost, leaving out the turn's draw."""
        self._face_up = PACK_SIZE
        """How many cards of a pack that has just been opened are turned over so far."""

    def act(self, do: Callback) -> None:
        def do_and_skip_the_bots_packs() -> None:
            """There is nothing to see while a bot opens or picks."""
            do()
            if self.sitting.people and self.sitting.plays_itself and self.sitting.scene().view.stage is Stage.PACKS:
                self.sitting.skip()

        super().act(do_and_skip_the_bots_packs)

    def scene_changed(self, before: Scene[MatchView]) -> None:
        old, view = before.view, self.scene.view
        if old != view:
            drew = [view.turn > old.turn and seat == view.active for seat in (0, 1)]
            self._library_changes = [
                view.players[seat].library - old.players[seat].library + drew[seat] for seat in (0, 1)
            ]
        if old != view or before.draft != self.scene.draft:
            self.browsing = None
        opened = sum(side.unopened for side in view.players) < sum(side.unopened for side in old.players)
        shows_new_sealed_pack = opened and view.format is Format.SEALED and view.pack
        if shows_new_sealed_pack and self.host.settings.motion:
            self._face_up = 0
            self.set_interval(_REVEAL_SECONDS, self._turn_a_card, repeat=PACK_SIZE)

    def _turn_a_card(self) -> None:
        self._face_up += 1
        self.paint()

    def suggested(self, options: Sequence[Option]) -> Option | None:
        """A sturdy creature to play before anything that Enter would do at once, and an empty lane before a pile."""
        view, decision = self.scene.view, self.scene.decision
        if decision is None or decision.kind in ("split", "correct"):
            return None

        def risk_of_regret(option: Option) -> int:
            card, spot = view.card(option.about), spot_of(option.about)
            if option.verb == "play" and card is not None:
                return 2 * card.facts.is_frail
            return spot is not None and view.creatures[spot] is not None

        return min(options, key=risk_of_regret, default=None)

    def in_board_order(self, subjects: Sequence[Subject]) -> list[Subject]:
        view = self.scene.view
        cards = [*laid_out(view), *(card for side in view.players for card in side.hand)]
        cards += (card for side in view.players for card in (*side.graveyard[::-1], *side.gone))
        cards += (card for creature in view.creatures if creature is not None for card in creature.cards[::-1])
        order: list[Subject] = [*(card.id for card in cards), *LANE_SUBJECTS, *LIBRARIES, *GRAVEYARDS]
        return [subject for subject in order if subject in subjects]

    def buttons(self) -> list[Button]:
        """Names are long, so the buttons of abilities share one row. The line above reads each out in full."""
        decision, buttons = self.scene.decision, super().buttons()
        if not isinstance(decision, Question) or decision.kind not in ("action", "order") or not decision.sources:
            return buttons
        named = {OPTION + id for id in decision.sources}
        others = sum(
            cell_len(self.say(button.label)) + len(button.key) + 4 for button in buttons if button.subject not in named
        )
        room = max(14, (self.app.size.width - 2 - others) // len(named) - 5)
        return [
            button._replace(label=verbatim(clip(self.say(button.label), room))) if button.subject in named else button
            for button in buttons
        ]

    def remark(self) -> Remark:
        """A card is read out with its flavour if that fits. Its name and figures give way first: the card has them."""
        remark, sheet = super().remark(), self.sheet()
        if sheet is None or sheet.brief is None or remark.text != self.say(sheet.brief):
            return remark
        card = self.scene.view.card(self.cursor)
        flavour = [] if card is None else [f" {self.say(line)}" for line in card.printed.flavour_lines]
        nameless = remark.text.removeprefix(self.say(sheet.title)).partition("). ")[2] or remark.text
        readings = [words + ending for ending in (*flavour, "") for words in (remark.text, nameless)]
        if flavour and card in self.scene.view.players[1 - self.near].hand:  # The far hand cuts names short.
            del readings[1]
        fitting = (words for words in readings if len(wrap(words, self.app.size.width - 2)) <= _REMARK_ROWS)
        return remark._replace(text=next(fitting, nameless))

    def open_spot(self, subject: Subject) -> bool:
        view = self.scene.view
        if subject in GRAVEYARDS and (graveyard := view.players[seat := GRAVEYARDS.index(subject)].graveyard):
            self.browsing, self.cursor = seat, graveyard[-1].id
        elif subject in (*LIBRARIES, *GRAVEYARDS, *HANDS, *PICKS):
            self.action_inspect()
        else:
            return False
        return True

    def close_spot(self) -> bool:
        if self.browsing is None:
            return False
        self.cursor, self.browsing = GRAVEYARDS[self.browsing], None
        return True

    def draw_board(self, frame: Frame[MatchView], area: Region) -> None:
        scene = frame.scene
        if scene.view.stage is Stage.PACKS:
            draw_packs(frame, area, self._face_up)
            return
        scale = next(scale for scale in _SCALES if area.height >= scale.least_height)
        previewed = Preview()
        if scene.decision is not None:
            previewed = preview(scene.view, scene.decision, self.option_at(frame.cursor))
        if area.height % 2 == 0:
            heading, area = area.split_horizontal(1)
            self._draw_heading(frame, heading)
        frame.canvas.fill(area, frame.felt)

        near_rows, far_rows = scale.alone if len(self.sitting.people) == 1 else scale.shared
        inner, spare = area.shrink((1, 1, 1, 1)), [0, 0]
        for seat, y, hand in (
            (1 - self.near, area.y, Region(inner.x, inner.y, inner.width, far_rows)),
            (self.near, area.bottom - 1, Region(inner.x, inner.bottom - near_rows, inner.width, near_rows)),
        ):
            draw_bar(frame, Region(area.x, y, area.width, 1), seat, previewed.milled[seat], self._library_changes[seat])
            if hand.height:
                draw_hand(frame, hand, seat, near=seat == self.near)
            spare[seat] = hand.height if self._may_overlap_hand(frame, seat) else 0
        middle = inner.shrink((far_rows, 0, near_rows, 0))
        if not self._draw_graveyard(frame, middle, scale.tray_card):
            self._draw_battlefield(frame, middle, spare, previewed)

    def _may_overlap_hand(self, frame: Frame[MatchView], seat: int) -> bool:
        """A tall pile may lie across a hand with nothing to read in it, or any hand while its cards are chosen."""
        scene = frame.scene
        is_read = scene.view.players[seat].hand_open or (scene.handing_over and scene.seat == seat)
        return not is_read or any(card.id in frame.lit | frame.drafted for card in scene.view.cards_in_lanes())

    def _draw_heading(self, frame: Frame[MatchView], area: Region) -> None:
        say, view = frame.say, frame.scene.view
        title = f"{say('awardnt.title')} · {say(f'awardnt.option.format.{view.format}')}"
        frame.canvas.put(area.x + 1, area.y, title, Pen(frame.palette.lit, bold=True))
        turn = say("awardnt.board.turn", turn=view.turn)
        frame.canvas.put_right(area.right - 1, area.y, turn, frame.seat_pen(view.active))

    def _draw_battlefield(
        self, frame: Frame[MatchView], area: Region, spare: Sequence[int], previewed: Preview
    ) -> None:
        field = area
        if not frame.has_sidebar:
            field, log = area.split_vertical(-int(area.width * _LOG_SHARE))
            draw_log(frame, log.grow((0, 1, 0, 0)))
        draw_lanes(frame, field, self.near, spare, previewed)
        if (card := frame.scene.view.announced) is not None:  # The whole name, even across the log (AW-2).
            words = f" {frame.say('awardnt.board.announce', card=card.name)} "
            paper, ink = BANDS[card.printed.element]
            across = field if cell_len(words) <= field.width else area
            frame.canvas.centre(across, area.y + area.height // 2, words, Pen(ink, bold=True), paper)

    def _draw_graveyard(self, frame: Frame[MatchView], area: Region, size: Size) -> bool:
        """Spread a graveyard over the lanes, if one is being browsed or chosen from. Returns whether one is."""
        say = frame.say
        for seat, side in enumerate(frame.scene.view.players):
            cards = (*side.graveyard[::-1], *side.gone)
            choosing = any(card.id in frame.lit for card in cards)
            if seat == self.browsing or (choosing and self.browsing is None):
                break
        else:
            return False
        counts = {"n": len(side.graveyard), "gone": len(side.gone)}
        title = say("awardnt.board.tray-gone" if side.gone else "awardnt.board.tray", player=player(seat), **counts)
        if self.browsing is not None:
            title = say("awardnt.board.closes", title=title)

        def draw(index: int, place: Region) -> None:
            draw_card(frame, place, cards[index], dull=choosing and cards[index].id not in frame.lit)

        draw_tray(frame, area, title, size, [card.id for card in cards], draw, closable=self.browsing is not None)
        return True
