"""Duelo's board: two hands, two battle lines, the piles between them, life and the phase."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from textual.geometry import Region, Size

from tabletop.engine.decision import Option
from tabletop.engine.events import Subject
from tabletop.engine.text import player
from tabletop.games.duelo.terms import DRAW_PILE, GRAVEYARD, PHASES, STARTING_LIFE, Stage, life_of
from tabletop.games.duelo.view.previews import Prediction, predict_combat
from tabletop.games.duelo.view.views import CardView, DuelView
from tabletop.table.scene import Scene
from tabletop.table.sitting import Sitting
from tabletop.ui.canvas import Pen
from tabletop.ui.cards import card_box, columns, draw_covered_hand, draw_row, draw_tray
from tabletop.ui.chrome import draw_log
from tabletop.ui.frame import Frame
from tabletop.ui.screens.duelo.faces import draw_back, draw_card
from tabletop.ui.screens.duelo.lines import draw_lines, line_up
from tabletop.ui.screens.table import TableScreen


class Scale(NamedTuple):
    card: Size
    fighter: Size
    needs: Size
    """The least room in which the board is drawn at this scale."""


_SCALES = (
    Scale(Size(11, 8), Size(11, 8), Size(92, 35)),
    Scale(Size(9, 6), Size(9, 6), Size(80, 27)),
    Scale(Size(9, 4), Size(7, 4), Size(0, 0)),
)
_NARROWEST_LOG, _WIDEST_LOG = 22, 38
_LEGIBLE_WIDTH = 6
"""How much of an overlapped card must show for an attack and defence such as 11/10 to be read."""


def _narrowed(size: Size, area: Region, count: int, least: Size) -> Size:
    """In a crowded row, cards grow thinner before they overlap."""
    return size.with_width(max(least.width, min(size.width, area.width // max(count, 1))))


class DueloScreen(TableScreen[DuelView]):
    FELT = {"dark": "#14382c", "light": "#cfe0c8"}

    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting)
        self.browsing = False
        self._life_before = [side.life for side in self.scene.view.players]

    def scene_changed(self, before: Scene[DuelView]) -> None:
        lives = [[side.life for side in scene.view.players] for scene in (before, self.scene)]
        if lives[0] != lives[1]:
            self._life_before = lives[0]
        self.browsing &= before.view == self.scene.view and before.draft == self.scene.draft

    def suggested(self, options: Sequence[Option]) -> Option | None:
        """The strongest summon, if there is one. Never a special card, which Enter would play at once."""
        view = self.scene.view
        summons = [option for option in options if option.verb == "summon"]
        if summons:
            return max(summons, key=lambda option: card.printed.rank if (card := view.card(option.about)) else 0)
        return next((option for option in options if option.verb not in ("play", "ace")), None)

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
        self._draw_heading(frame, heading)
        frame.canvas.fill(table, frame.felt)

        hand_rows = scale.card.height - 1  # One end of each card in a hand is tucked under its player's bar.
        self._draw_bar(frame, Region(table.x, table.y, table.width, 1), 1 - self.near, prediction)
        self._draw_bar(frame, Region(table.x, table.bottom - 1, table.width, 1), self.near, prediction)
        inner = table.shrink((1, 1, 1, 1))
        self._draw_hand(frame, Region(inner.x, inner.y, inner.width, hand_rows), 1 - self.near, scale.card)
        self._draw_middle(frame, inner.shrink((hand_rows, 0, hand_rows, 0)), scale, prediction)
        self._draw_hand(frame, Region(inner.x, inner.bottom - hand_rows, inner.width, hand_rows), self.near, scale.card)

    def _draw_heading(self, frame: Frame[DuelView], area: Region) -> None:
        canvas, palette, say, view = frame.canvas, frame.palette, frame.say, frame.scene.view
        canvas.put(area.x + 1, area.y, say("duelo.title"), Pen(palette.lit, bold=True))
        x = canvas.put_right(
            area.right - 1, area.y, say("duelo.board.turn", turn=view.turn), frame.seat_pen(view.active)
        )
        if view.best_of is not None and view.stage is not Stage.OVER:
            coto = 1 + sum(side.cotos for side in view.players)
            canvas.put_right(x, area.y, f"{say('duelo.log.game', coto=coto, game=view.game)} · ", Pen(palette.faint))

        x = area.x
        for phase in PHASES:
            now, name = phase is view.stage.phase, say(f"duelo.phase.{phase}")
            pen = frame.seat_pen(view.active) if now else Pen(palette.faint)
            x = canvas.put(x, area.y + 1, f"[{name}]" if now else f" {name} ", pen)
        if view.effect_kind is not None:
            kind = say("duelo.moment.any" if view.any_effect else view.effect_kind.text)
            canvas.put_right(area.right - 1, area.y + 1, say("duelo.board.specials", kind=kind), Pen(palette.faint))

    def _draw_bar(self, frame: Frame[DuelView], area: Region, seat: int, prediction: Prediction) -> None:
        canvas, palette, say, view = frame.canvas, frame.palette, frame.say, frame.scene.view
        side, subject, y = view.players[seat], life_of(seat), area.y
        life = max(side.life, 0)
        after = max(life - prediction.damage, 0) if seat != view.active else life
        canvas.fill(area, palette.panel)
        canvas.put(area.x, y, "▶" if seat == view.active else " ", frame.seat_pen(seat))
        x = canvas.put(area.x + 1, y, f" {say(player(seat))} ", frame.seat_pen(seat, reverse=frame.cursor == subject))
        canvas.spots[subject] = Region(area.x + 1, y, x - area.x - 1, 1)

        notes = [say("duelo.board.hand", n=side.hand_size)]
        if view.best_of is not None:
            notes.insert(0, say("duelo.board.won", cotos=side.cotos, games=side.games))
        if seat in frame.scene.holding:
            notes.insert(0, "!")
        right = canvas.put_right(area.right - 1, y, " · ".join(notes), Pen(palette.faint))

        x = canvas.put(x, y, f"♥ {life:<2} ", Pen(palette.ink, bold=True))
        cells = max(0, min(STARTING_LIFE * (2 if area.width > 96 else 1), right - x - 6))
        kept, alive = (min(cells, -(-points * cells // max(life, STARTING_LIFE))) for points in (after, life))
        x = canvas.put(x, y, "■" * kept, Pen(palette.seats[seat]))
        x = canvas.put(x, y, "□" * (alive - kept), Pen(palette.danger))
        x = canvas.put(x, y, "·" * (cells - alive), Pen(palette.line))
        if after != life:
            canvas.put(x + 1, y, f"→ {after}", Pen(palette.danger, bold=True))
        elif subject in frame.marked and (change := side.life - self._life_before[seat]):
            canvas.put(x + 1, y, f"{change:+}", Pen(palette.good if change > 0 else palette.danger, bold=True))

    def _draw_hand(self, frame: Frame[DuelView], area: Region, seat: int, card: Size) -> None:
        scene, side = frame.scene, frame.scene.view.players[seat]
        size = _narrowed(Size(card.width, area.height), area, side.hand_size, _SCALES[-1].card)
        near, zone = seat == self.near, f"hand-{seat}"
        if not side.hand_open:
            back = partial(draw_back, frame, top=near, bottom=not near)
            draw_covered_hand(frame, area, seat, side.hand_size, size.width, back)
            return

        is_deciding = scene.seat == seat and scene.decision is not None
        ids: list[Subject | None] = [held.id for held in side.hand]
        layout = columns(
            frame, zone, area, size.width, len(ids), ids.index(frame.cursor) if frame.cursor in ids else None
        )

        def draw(column: int, place: Region) -> None:
            held = side.hand[column]
            dull = is_deciding and held.id not in frame.lit | frame.drafted
            draw_card(frame, place, held, dull=dull, in_hand=True, top=near, bottom=not near)

        draw_row(frame, layout, area.y, size, ids, draw)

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

        piles, field = area.split_vertical(scale.card.width + 2)
        self._draw_piles(frame, piles, scale.card)
        column_count = max(map(len, line_up(view, prediction.attacks)))
        log_fits = column_count * _LEGIBLE_WIDTH + 2 + _NARROWEST_LOG <= field.width
        if log_fits and not frame.has_sidebar:
            wanted = column_count * (scale.fighter.width + 1)
            field, log = field.split_vertical(-min(max(field.width - wanted, _NARROWEST_LOG), _WIDEST_LOG))
            draw_log(frame, log)
            field = field.shrink((0, 1, 0, 0))
        draw_lines(
            frame, field, _narrowed(scale.fighter, field, column_count, _SCALES[-1].fighter), self.near, prediction
        )

    def _draw_piles(self, frame: Frame[DuelView], area: Region, size: Size) -> None:
        canvas, view, say = frame.canvas, frame.scene.view, frame.say
        middle = area.y + area.height // 2
        pile = Region(area.x, middle - size.height, *size)
        draw_back(frame, pile, DRAW_PILE, [say("duelo.board.draw-pile"), str(view.draw_pile)])
        canvas.put(area.x, middle, say("duelo.zone.graveyard"), Pen(frame.palette.faint))
        pile = Region(area.x, middle + 1, *size)
        if view.graveyard:
            draw_card(frame, pile, view.graveyard[-1], dull=True, subject=GRAVEYARD)
        else:
            card_box(frame, pile, GRAVEYARD, frame.felt)
        canvas.centre(pile, pile.bottom - 1, f" {len(view.graveyard)} ", Pen(frame.palette.ink))

    def _draw_tray(
        self, frame: Frame[DuelView], area: Region, title: str, cards: Sequence[CardView], size: Size, *, choosing: bool
    ) -> None:
        def draw(index: int, place: Region) -> None:
            card = cards[index]
            draw_card(frame, place, card, dull=choosing and card.id not in frame.lit | frame.drafted)

        draw_tray(frame, area, title, size, [card.id for card in cards], draw, closable=self.browsing)
