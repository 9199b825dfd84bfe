"""Rise's board: each player's zones and Summoners, the Battlefield, the stack and one hand."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from textual.geometry import Region, Size

from tabletop.actions import TableAction
from tabletop.engine.decision import Option
from tabletop.engine.events import Subject
from tabletop.engine.text import player, text
from tabletop.games.rise.terms import ZoneName, zone_of
from tabletop.games.rise.view.previews import preview_combat
from tabletop.games.rise.view.views import CardView, RiseView
from tabletop.table.scene import Scene
from tabletop.table.sitting import Sitting
from tabletop.ui.canvas import Pen
from tabletop.ui.cards import draw_covered_hand, draw_tray
from tabletop.ui.chrome import draw_announcement, link_to
from tabletop.ui.frame import Frame
from tabletop.ui.screens.rise.bands import Bands, draw_bands, lay_out_bands
from tabletop.ui.screens.rise.bars import draw_bar, draw_phases, phase_caption
from tabletop.ui.screens.rise.faces import Shape, face_of, widths_of
from tabletop.ui.screens.rise.layout import Layout, copies, lay_out_board
from tabletop.ui.screens.rise.planes import draw_planes, stacked
from tabletop.ui.screens.rise.rows import Slot, Zone, draw_back, draw_card, draw_zone
from tabletop.ui.screens.rise.stack import draw_stack, draw_toss
from tabletop.ui.screens.rise.summoners import draw_summoners
from tabletop.ui.screens.table import TableScreen

_BACK_WIDTH = 12
_SPREAD_WIDTH, _SPREAD_HEIGHT = 24, 10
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
        self.holder = self.near
        """Whose hand is laid out. There is room for one."""
        self._laid_out: tuple[Region, Layout | Bands] | None = None

    def scene_changed(self, before: Scene[RiseView]) -> None:
        self._laid_out = None
        if before.view != self.scene.view or before.draft != self.scene.draft:
            self.browsing = None
        scene, seat = self.scene, self.sitting.at_keyboard
        if not self.sitting.people:
            self.holder = scene.view.active
        elif seat is not None and (scene.handing_over or scene.view.players[seat].hand_open):
            self.holder = seat  # A pass or a block with covered hands moves nothing.
        if scene.view.players[self.holder].has_left:
            self.holder = scene.view.opponents(self.holder)[0]

    def suggested(self, options: Sequence[Option]) -> Option | None:
        """With priority, only what Enter is safe on: a Level, a summon in one's own phase, an attacker or a blocker."""
        decision, view = self.scene.decision, self.scene.view
        if decision is None or decision.kind in ("respond", "window"):
            return None
        if decision.kind == "block":
            return next((option for option in options if option.verb == "block"), None)
        if decision.kind == "summoning":
            return self.rules.suggest(view, decision, options)
        if decision.kind == "opponent":
            return self.rules.advise(view, decision)
        if decision.kind == "attack" or not options:
            return next(iter(options), None)
        advised = self.rules.advise(view, decision)  # The likeliest answer, which saves most of the keys.
        if advised in options:
            return advised
        return next((twin for twin in options if twin.label == advised.label), options[0])  # Copies share a place.

    def in_board_order(self, subjects: Sequence[Subject]) -> list[Subject]:
        """Of cards that share a place, only the first."""
        scene, view = self.scene, self.scene.view
        seat = self.holder if scene.seat is None else scene.seat
        own, others = view.players[seat], [view.players[other] for other in view.opponents(seat)]
        in_play = [cards[0] for cards in stacked(scene, preview_combat(view, scene.decision))]
        in_play.sort(key=lambda card: ((card.seat - seat) % len(view.players), "flight" not in card.marks))
        hand, *piles = (
            [cards[0] for cards in copies(scene, zone)] for zone in (own.hand, own.graveyard[::-1], own.exclusion[::-1])
        )
        cards = (
            *view.looking,
            *hand,
            *own.summoners,
            *in_play,
            *(one for other in others for one in other.summoners),
            *piles[0],
            *piles[1],
        )
        cards += tuple(item.source for item in view.stack if item.kind == "summon")
        return [card.id for card in cards if card.id in subjects]

    def open_spot(self, subject: Subject) -> bool:
        for spread in (Spread(zone, seat) for zone in _PILES for seat in range(len(self.scene.view.players))):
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
        if self._laid_out is None or self._laid_out[0] != area:
            lay_out = lay_out_bands if frame.scene.view.players[2:] else lay_out_board
            self._laid_out = area, lay_out(frame, area, self.near, self.holder)
        scene, layout, option = frame.scene, self._laid_out[1], self.option_at(frame.cursor)
        naming = option if option is not None and option.verb in ("take", "all-on", "send") else None
        wounds = preview_combat(scene.view, scene.decision, naming).wounds
        frame.canvas.fill(area if layout.phases is None else area.shrink((1, 0, 0, 0)), frame.felt)
        if layout.phases is not None:
            draw_phases(frame, layout.phases)
        if isinstance(layout, Bands):
            self._draw_bands(frame, layout, wounds)
            return
        for seat, side in layout.sides.items():
            draw_bar(frame, side.bar, seat)
            draw_summoners(frame, side.summoners, seat, side.pair, wounds)
        self._draw_middle(frame, layout)
        self._draw_hand(frame, layout.hand)

    def _draw_bands(self, frame: Frame[RiseView], layout: Bands, wounds: dict[int, int]) -> None:
        if (spread := self.browsing or self._choosing_from()) is not None:
            self._draw_spread(frame, layout.middle, spread)
        else:
            self._draw_hand(frame, layout.hand)
            draw_bands(frame, layout, wounds)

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

    def _draw_middle(self, frame: Frame[RiseView], layout: Layout) -> None:
        if (spread := self.browsing or self._choosing_from()) is not None:
            self._draw_spread(frame, layout.middle, spread)
            return
        draw_planes(frame, layout.planes, phase_caption(frame) if layout.phases is None else ())
        fighters = (id for attack in frame.scene.view.attacks for id in (attack.attacker, attack.blocker))
        frame.needed += filter(None, map(frame.canvas.place_of, fighters))
        if layout.stack is not None:
            draw_stack(frame, layout.stack)
            frame.needed.append(layout.stack)
        if frame.scene.view.tosses:
            draw_toss(frame, layout.middle)

    def _draw_spread(self, frame: Frame[RiseView], area: Region, spread: Spread) -> None:
        cards, browsing = spread.cards(frame.scene.view), spread is self.browsing
        names = {"zone": text(f"rise.zone.{spread.zone}"), "player": player(spread.seat)}
        title = frame.say("rise.board.browsing" if browsing else "rise.board.choosing", **names, n=len(cards))
        slots = [
            Slot(tuple(card.id for card in same), face_of(frame, same[0], len(same)))
            for same in copies(frame.scene, cards)
        ]
        shape, ids = (
            Shape(min(_SPREAD_HEIGHT, (area.height - 1) // 2), tucked=True),
            [slot.front(frame) for slot in slots],
        )
        size = Size(max([_SPREAD_WIDTH, *(widths_of(slot.face, shape).name for slot in slots)]), shape.height)

        def draw(index: int, place: Region) -> None:
            face = slots[index].face._replace(dull=not browsing and ids[index] not in frame.lit)
            draw_card(frame, ids[index], face, place, shape)

        draw_tray(frame, area, title, size, ids, draw, closable=browsing)
        if not (browsing or cards):
            draw_announcement(frame, area, [frame.say("rise.board.nothing-found")], Pen(frame.palette.ink))

    def _make_way_for_the_recap(self, frame: Frame[RiseView], area: Region) -> None:
        """In place of the covered hand, a line that says who is to uncover it. The rest is spare."""
        cue, spare = area.split_horizontal(1) if self.holder == self.near else area.split_horizontal(-1)[::-1]
        said = frame.say("app.table.hand-over", player=player(self.holder))
        frame.canvas.centre(cue, cue.y, f" {said} ", frame.seat_pen(self.holder, reverse=True))
        frame.canvas.links[link_to(TableAction.HAND)] = area
        frame.needed.append(cue)
        frame.spare.append(spare)

    def _draw_hand(self, frame: Frame[RiseView], hand: Zone) -> None:
        side, area = frame.scene.view.players[self.holder], hand.area
        scene = frame.scene
        if scene.handing_over and scene.news.pressing and not frame.has_sidebar and area.height > 1:
            self._make_way_for_the_recap(frame, area)
            return
        if not side.hand_size:
            said = frame.say("rise.board.empty-hand")
            frame.canvas.centre(area, area.y + area.height // 2, said, Pen(frame.palette.faint))
        if side.hand_open:
            draw_zone(frame, hand)
        else:
            draw_covered_hand(frame, area, self.holder, side.hand_size, _BACK_WIDTH, partial(draw_back, frame))
