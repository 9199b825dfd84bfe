"""Rise's board: the phases, each player's zones and Summoners, the Battlefield, the stack and one hand."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from textual.geometry import Region, Size

from tabletop.engine.decision import Option
from tabletop.engine.events import Subject
from tabletop.engine.text import player, text
from tabletop.games.rise.terms import PHASE_OF, ZoneName, zone_of
from tabletop.games.rise.view.previews import CombatPreview, preview_combat
from tabletop.games.rise.view.views import CardView, RiseView
from tabletop.table.scene import Scene
from tabletop.table.sitting import Sitting
from tabletop.ui.canvas import Pen, clip
from tabletop.ui.cards import columns, draw_covered_hand, draw_row, draw_tray
from tabletop.ui.chrome import Remark, draw_announcement, draw_log
from tabletop.ui.frame import Frame
from tabletop.ui.screens.rise.faces import draw_back, draw_card, fitted
from tabletop.ui.screens.rise.planes import NARROWEST, draw_planes, targets_of_stack, wanted_width
from tabletop.ui.screens.rise.sides import draw_bar, draw_summoners
from tabletop.ui.screens.rise.stack import draw_stack, draw_toss
from tabletop.ui.screens.table import TableScreen


class Scale(NamedTuple):
    rows_needed: int
    summoner_rows: int
    constant: Size
    held: Size


_SCALES = (
    Scale(39, 5, Size(16, 8), Size(16, 9)),
    Scale(34, 5, Size(14, 6), Size(16, 8)),
    Scale(26, 1, Size(14, 6), Size(14, 8)),
    Scale(22, 1, Size(13, 5), Size(13, 6)),
    Scale(0, 1, Size(13, 4), Size(13, 5)),
)
_ASIDE = (20, 34)
"""The least and the most columns for the log, when it has no sidebar."""
_STACK_WIDTH = 26
_PILES: tuple[ZoneName, ...] = ("graveyard", "exclusion", "hand")


class Spread(NamedTuple):
    """A zone that is laid out over the Battlefield."""

    zone: ZoneName
    seat: int

    def cards(self, view: RiseView) -> Sequence[CardView]:
        side = view.players[self.seat]
        piles = {"graveyard": side.graveyard[::-1], "exclusion": side.exclusion[::-1], "hand": side.hand}
        return piles.get(self.zone, view.looking)


class RiseScreen(TableScreen[RiseView]):
    FELT = {"dark": "#2b2238", "light": "#e2d9ea"}

    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting)
        self.browsing: Spread | None = None
        self._log_in_view = True
        self.holder = self.near
        """Whose hand is laid out. There is room for one, always at the bottom, so that the board holds still."""

    def scene_changed(self, before: Scene[RiseView]) -> None:
        if before.view != self.scene.view or before.draft != self.scene.draft:
            self.browsing = None
        scene, seat = self.scene, self.sitting.at_keyboard
        if not self.sitting.people:
            self.holder = scene.view.active
        elif seat is not None and (scene.handing_over or scene.view.players[seat].hand_open):
            self.holder = seat  # A pass or a block with covered hands moves nothing.

    def remark(self) -> Remark:
        news = next((line.text for line in self.latest if not line.heading), "")
        return super().remark()._replace(news="" if self._log_in_view or self.scene.announcement else news)

    def suggested(self, options: Sequence[Option]) -> Option | None:
        """With priority, only what Enter is safe on: a Level, a summon in one's own phase, an attacker or a blocker."""
        decision, view = self.scene.decision, self.scene.view
        if decision is None or decision.kind in ("respond", "window"):
            return None
        if decision.kind == "block":
            return next((option for option in options if option.verb == "block"), None)
        if decision.kind == "summoning":
            held = [(card.printed, option) for option in options if option.secret and (card := view.card(option.about))]
            plays = [(card.type == "level", card.points, option) for card, option in held if card.type != "imminent"]
            return max(plays, key=lambda play: play[:2])[2] if plays else None
        if decision.kind in ("target", "equip", "pay", "raise", "take", "suffer", "strike"):
            return self.rules.advise(view, decision)  # The likeliest answer, which saves most of the keys.
        return next(iter(options), None)

    def in_board_order(self, subjects: Sequence[Subject]) -> list[Subject]:
        view = self.scene.view
        seat = self.holder if self.scene.seat is None else self.scene.seat
        own, other = view.players[seat], view.players[1 - seat]
        fields = [sorted(side.field, key=lambda card: "flight" not in card.marks) for side in (own, other)]
        cards = (*view.looking, *own.hand, *own.summoners, *fields[0], *fields[1], *other.summoners)
        cards += (*own.graveyard[::-1], *own.exclusion[::-1], *(item.source for item in view.stack))
        return [id for id in dict.fromkeys(card.id for card in cards) if id in subjects]

    def open_spot(self, subject: Subject) -> bool:
        for spread in (Spread(zone, seat) for zone in _PILES for seat in (0, 1)):
            already_laid_out = spread == ("hand", self.holder)
            if subject == zone_of(*spread) and not already_laid_out and (cards := spread.cards(self.scene.view)):
                self.browsing, self.cursor = spread, cards[0].id
                return True
        return False

    def close_spot(self) -> bool:
        spread, self.browsing = self.browsing, None
        if spread is not None:
            self.cursor = zone_of(*spread)
        return spread is not None

    def draw_board(self, frame: Frame[RiseView], area: Region) -> None:
        scene = frame.scene
        scale = next(scale for scale in _SCALES if area.height >= scale.rows_needed)
        option = self.option_at(frame.cursor)
        combat = preview_combat(
            scene.view, scene.decision, option if option and option.verb in ("take", "all-on") else None
        )
        heading, table = area.split_horizontal(1)
        self._draw_heading(frame, heading)
        frame.canvas.fill(table, frame.felt)
        table, hand = table.split_horizontal(-scale.held.height)
        aimed, tall = targets_of_stack(scene.view), scale.summoner_rows
        for seat, bar, row in (
            (1 - self.near, table.y, table.y + 1),
            (self.near, table.bottom - 1, table.bottom - 1 - tall),
        ):
            draw_bar(frame, Region(table.x, bar, table.width, 1), seat)
            draw_summoners(frame, Region(table.x, row, table.width, tall), seat, combat.wounds, aimed)
        self._draw_middle(frame, table.shrink((1 + tall, 0, 1 + tall, 0)), scale, combat)
        self._draw_hand(frame, hand.shrink((0, 1, 0, 1)), scale.held)
        if self.holder != self.near:
            whose = clip(frame.say("rise.board.hand-of", player=player(self.holder)), hand.width // 2)
            frame.canvas.put_right(hand.right - 2, hand.y, f" {whose} ", frame.seat_pen(self.holder, reverse=True))

    def _draw_heading(self, frame: Frame[RiseView], area: Region) -> None:
        canvas, say, view = frame.canvas, frame.say, frame.scene.view
        now, x = PHASE_OF[view.stage], area.x
        for phase in range(1, 8) if now else (0,):
            name = say(f"rise.phase.{phase}")
            pen = frame.seat_pen(view.active) if phase == now else Pen(frame.palette.faint)
            x = canvas.put(x, area.y, f"[{name}]" if phase == now else f" {name}" + " " * (area.width > 90), pen)
        if view.turn:
            turn = say("rise.board.turn" if area.right - x > 9 else "rise.board.short-turn", turn=view.turn)
            canvas.put_right(area.right - 1, area.y, turn, frame.seat_pen(view.active))

    def _choosing_from(self) -> Spread | None:
        """The zone off the table that the decision's options lie in."""
        decision, view = self.scene.decision, self.scene.view
        if decision is None or decision.kind not in ("find", "target"):
            return None
        if decision.kind == "find":
            return Spread("library", decision.seat)
        spreads = (Spread(zone, decision.seat) for zone in _PILES[:2])
        return next(
            (one for one in spreads if any(card.id == decision.options[0].about for card in one.cards(view))), None
        )

    def _draw_middle(self, frame: Frame[RiseView], area: Region, scale: Scale, combat: CombatPreview) -> None:
        view, self._log_in_view = frame.scene.view, frame.has_sidebar
        if (spread := self.browsing or self._choosing_from()) is not None:
            self._draw_spread(frame, area, spread, scale.constant)
            return
        field, size = area, fitted(frame, list(view.constants.values()), scale.constant)
        if view.stack:
            field, aside = area.split_vertical(-_STACK_WIDTH)
            draw_stack(frame, aside)
        elif not frame.has_sidebar and (spare := area.width - wanted_width(view, size.width)) >= _ASIDE[0]:
            field, aside = area.split_vertical(-min(spare, _ASIDE[1]))
            frame.canvas.fill(aside, frame.palette.background)
            draw_log(frame, aside)
            self._log_in_view = True
        draw_planes(frame, field, size, self.near, combat)
        if view.tosses:
            draw_toss(frame, field)

    def _draw_spread(self, frame: Frame[RiseView], area: Region, spread: Spread, size: Size) -> None:
        cards, browsing = spread.cards(frame.scene.view), spread is self.browsing
        names = {"zone": text(f"rise.zone.{spread.zone}"), "player": player(spread.seat)}
        title = frame.say("rise.board.browsing" if browsing else "rise.board.choosing", **names, n=len(cards))

        def draw(index: int, place: Region) -> None:
            draw_card(frame, place, cards[index], dull=not browsing and cards[index].id not in frame.lit)

        draw_tray(frame, area, title, fitted(frame, cards, size), [card.id for card in cards], draw, closable=browsing)
        if not (browsing or cards):
            draw_announcement(frame, area, [frame.say("rise.board.nothing-found")], Pen(frame.palette.ink))

    def _draw_hand(self, frame: Frame[RiseView], area: Region, size: Size) -> None:
        scene, seat, say = frame.scene, self.holder, frame.say
        side = scene.view.players[seat]
        if not side.hand_size:
            frame.canvas.centre(area, area.y + area.height // 2, say("rise.board.empty-hand"), Pen(frame.palette.faint))
        if not side.hand_open:
            draw_covered_hand(frame, area, seat, side.hand_size, size.width, partial(draw_back, frame))
            return

        ids: list[Subject | None] = [card.id for card in side.hand]
        size = Size(
            max(NARROWEST + 1, min(fitted(frame, side.hand, size).width, area.width // max(1, len(ids)))), size.height
        )
        layout = columns(
            frame, "hand", area, size.width, len(ids), ids.index(frame.cursor) if frame.cursor in ids else None
        )
        playing = scene.decision is not None and scene.decision.kind not in ("mulligan", "restore")

        def draw(column: int, place: Region) -> None:
            card = side.hand[column]
            draw_card(frame, place, card, dull=playing and card.id not in frame.lit | frame.drafted, tucked=True)

        draw_row(frame, layout, area.y, size, ids, draw)
