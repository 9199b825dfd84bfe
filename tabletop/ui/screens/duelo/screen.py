"""Duelo's board: two hands, two battle lines, the piles between them, life and the phase."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from textual.geometry import Region, Size

from tabletop.engine.decision import Option, Shorthand
from tabletop.engine.events import Movement, Subject
from tabletop.games.duelo.terms import DRAW_PILE, GRAVEYARD, HANDS
from tabletop.games.duelo.view.previews import Prediction, predict_combat
from tabletop.games.duelo.view.views import CardView, DuelView
from tabletop.table.scene import Scene
from tabletop.table.sitting import Sitting
from tabletop.ui.animation import Token
from tabletop.ui.canvas import Pen
from tabletop.ui.cards import draw_covered_hand, draw_row, draw_tray
from tabletop.ui.chrome import draw_log
from tabletop.ui.frame import Frame
from tabletop.ui.screens.duelo.bars import draw_bar, draw_heading
from tabletop.ui.screens.duelo.faces import BACK, draw_back, draw_card, least_width
from tabletop.ui.screens.duelo.lines import draw_lines
from tabletop.ui.screens.duelo.piles import draw_piles
from tabletop.ui.screens.duelo.rows import spread
from tabletop.ui.screens.table import TableScreen


class Scale(NamedTuple):
    card: Size
    fighter: Size
    piles: int
    """The width of the strip for the draw pile and the graveyard."""
    needs: Size
    """The least room in which the board is drawn at this scale."""


_SCALES = (
    Scale(Size(13, 9), Size(11, 8), 16, Size(92, 39)),
    Scale(Size(12, 7), Size(11, 7), 14, Size(80, 31)),
    Scale(Size(11, 6), Size(9, 6), 12, Size(80, 27)),
    Scale(Size(11, 4), Size(8, 4), 12, Size(0, 0)),
)
_NARROWEST_LOG, _WIDEST_LOG = 26, 42
_SHORT_LINE, _SHORT_RECAP = 3, 4
"""The cards, and the phrases, that leave room for a whole spotlight on the narrowest board."""


class DueloScreen(TableScreen[DuelView]):
    FELT = {"dark": "#14382c", "light": "#cfe0c8"}

    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting)
        self.browsing = False

    def scene_changed(self, before: Scene[DuelView]) -> None:
        self.browsing &= before.view == self.scene.view and before.draft == self.scene.draft
        if self._has_seen_spotlight(before):
            self.news.mark_spotlight_read()
            self.post_news()

    def _has_seen_spotlight(self, before: Scene[DuelView]) -> bool:
        """It was already up while the player's hand was covered, or while they waited for the other seat."""
        scene, seen, shown = self.scene, before.news.spotlight, self.scene.news.spotlight
        was_waiting = before.covered or before.decision is None
        is_same = seen is not None and shown is not None and seen.position == shown.position
        return is_same and was_waiting and scene.decision is not None and not scene.covered

    def post_news(self) -> None:
        """On a crowded board the spotlight is only the card, which fits in a hand's place. The recap says the rest."""
        news = self.scene.news
        if news.spotlight is not None and news.pressing and self._is_crowded:
            card = None if news.spotlight.card.is_plain else news.spotlight._replace(lines=())
            self.scene = replace(self.scene, news=news._replace(spotlight=card))
        super().post_news()

    @property
    def _is_crowded(self) -> bool:
        """Whether the news must lie on the board, and the battle lines or a long recap leave the spotlight no room."""
        longest = max(len(side.line) for side in self.scene.view.players)
        is_full = longest > _SHORT_LINE or len(self.scene.news.recap) > _SHORT_RECAP
        return is_full and not self.sidebar_width(self.app.size.width)

    def suggested(self, options: Sequence[Option]) -> Option | None:
        """The best summon, or else the normal bot's favourite. Never a special card, which Enter would spend."""
        harmless = [option for option in reversed(options) if option.verb not in ("play", "ace")]
        candidates = [option for option in harmless if option.verb == "summon"] or harmless
        if candidates and self.scene.decision is not None:
            return self.rules.advise(self.scene.view, replace(self.scene.decision, options=candidates))
        return self._way_on()

    def _way_on(self) -> Option | None:
        """The button that also skips the player's next windows, unless they can see a figure to play in them."""
        scene = self.scene
        if scene.seat is None or any(not card.printed.is_number for card in scene.view.players[scene.seat].hand):
            return None
        return next((option for option in scene.ahead if isinstance(option, Shorthand) and option.about is None), None)

    def token(self, movement: Movement) -> Token | None:
        if movement.subject in (DRAW_PILE, *HANDS):
            return Token(f" {self.say(movement.name)} ", Pen(self.host.palette.paper, bold=True), BACK, boxed=True)
        return super().token(movement)

    def in_board_order(self, subjects: Sequence[Subject]) -> list[Subject]:
        view = self.scene.view
        seat = self.near if self.scene.seat is None else self.scene.seat
        own, other = view.players[seat], view.players[1 - seat]
        cards = (*view.looking, *reversed(view.graveyard), *own.hand, *own.line, *other.line)
        return [card.id for card in cards if card.id in subjects]

    def open_spot(self, subject: Subject) -> bool:
        if subject != GRAVEYARD or not self.scene.view.graveyard:
            return False
        self.browsing, self.cursor = True, self.scene.view.graveyard[-1].id
        return True

    def close_spot(self) -> bool:
        was_open, self.browsing = self.browsing, False
        if was_open:
            self.cursor = GRAVEYARD
        return was_open

    def draw_board(self, frame: Frame[DuelView], area: Region) -> None:
        view = frame.scene.view
        scale = next(
            scale for scale in _SCALES if area.width >= scale.needs.width and area.height >= scale.needs.height
        )
        prediction = predict_combat(view, frame.scene.draft)
        heading, table = area.split_horizontal(2)
        draw_heading(frame, heading)
        frame.canvas.fill(table, frame.felt)

        hand_rows = scale.card.height - 1  # One end of each card in a hand is tucked under its player's bar.
        draw_bar(frame, Region(table.x, table.y, table.width, 1), 1 - self.near, prediction)
        draw_bar(frame, Region(table.x, table.bottom - 1, table.width, 1), self.near, prediction)
        inner = table.shrink((1, 1, 1, 1))
        self._draw_middle(frame, inner.shrink((hand_rows, 0, hand_rows, 0)), scale, prediction)
        self._draw_hand(frame, Region(inner.x, inner.y, inner.width, hand_rows), 1 - self.near, scale.card.width)
        self._draw_hand(
            frame, Region(inner.x, inner.bottom - hand_rows, inner.width, hand_rows), self.near, scale.card.width
        )

    def _draw_hand(self, frame: Frame[DuelView], area: Region, seat: int, width: int) -> None:
        scene, side, near = frame.scene, frame.scene.view.players[seat], seat == self.near
        frame.canvas.places[HANDS[seat]] = area.split_vertical(min(area.width, width * max(side.hand_size, 1)))[0]
        if not side.hand_open:
            back = partial(draw_back, frame, top=near, bottom=not near)
            makes_way = scene.news.spotlight is not None and self._is_crowded
            draw_covered_hand(frame, area, seat, side.hand_size, width - 2, back, makes_way=makes_way)
            return

        is_deciding = scene.seat == seat and scene.decision is not None
        ids: list[Subject | None] = [held.id for held in side.hand]
        needs = [least_width(frame, held, area.height) for held in side.hand]
        row = spread(
            frame, f"hand-{seat}", area, needs, width, ids.index(frame.cursor) if frame.cursor in ids else None
        )

        def draw(column: int, place: Region) -> None:
            held = side.hand[column]
            dull = is_deciding and held.id not in frame.lit | frame.drafted
            draw_card(frame, row.fitted(column, place), held, dull=dull, in_hand=True, top=near, bottom=not near)

        draw_row(frame, row.columns, area.y, Size(width, area.height), ids, draw)

    def _draw_middle(self, frame: Frame[DuelView], area: Region, scale: Scale, prediction: Prediction) -> None:
        view, say = frame.scene.view, frame.say
        taking = any(option.verb == "take" for option in (*frame.scene.options, *frame.scene.draft))
        if view.looking:
            self._draw_tray(frame, area, say("duelo.board.looking"), view.looking, scale.card, choosing=True)
            return
        if taking or self.browsing:
            title = say("duelo.board.browsing" if self.browsing else "duelo.board.taking", n=len(view.graveyard))
            self._draw_tray(frame, area, title, view.graveyard[::-1], scale.card, choosing=taking)
            return

        piles, field = area.split_vertical(scale.piles)
        draw_piles(frame, piles)
        left_over = draw_lines(frame, field.shrink((0, 0, 0, 1)), scale.fighter, self.near, prediction)
        if not frame.has_sidebar and left_over.width > _NARROWEST_LOG:
            draw_log(frame, left_over.split_vertical(-min(left_over.width - 1, _WIDEST_LOG))[1])

    def _draw_tray(
        self, frame: Frame[DuelView], area: Region, title: str, cards: Sequence[CardView], size: Size, *, choosing: bool
    ) -> None:
        def draw(index: int, place: Region) -> None:
            card = cards[index]
            draw_card(frame, place, card, dull=choosing and card.id not in frame.lit | frame.drafted)

        draw_tray(frame, area, title, size, [card.id for card in cards], draw, closable=self.browsing)
