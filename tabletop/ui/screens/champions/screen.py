"""Champions' board, from the top down: the villain and the schemes, the minions, one player's area, and the team."""

from collections.abc import Callable, Sequence
from itertools import cycle

from textual.geometry import Region, Size

from tabletop.actions import BY_KEY, TableAction
from tabletop.engine.decision import Option
from tabletop.engine.events import Subject
from tabletop.engine.rules import Sheet
from tabletop.engine.text import player, text
from tabletop.games.champions.cards.wording import rules_text
from tabletop.games.champions.printed import IDENTITIES, PRINTED, Kind
from tabletop.games.champions.terms import ENCOUNTER_DISCARD, SHOWING, discard_of
from tabletop.games.champions.view.previews import suggestion
from tabletop.games.champions.view.views import CardView, ChampionsView
from tabletop.table.scene import Scene
from tabletop.table.sitting import Sitting
from tabletop.ui.cards import columns, draw_row, draw_tray
from tabletop.ui.chrome import Button, Remark, draw_log
from tabletop.ui.screens.champions.bars import draw_bar, draw_heading, draw_mate
from tabletop.ui.screens.champions.chips import draw_chips
from tabletop.ui.screens.champions.faces import (
    Board,
    draw_ally_or_minion,
    draw_back,
    draw_card,
    draw_identity_or_villain,
    draw_main_scheme,
    payment_badges,
)
from tabletop.ui.screens.champions.spotlight import draw_activation, draw_shown
from tabletop.ui.screens.table import TableScreen

_BAND, _TALLEST_BAND, _TALLEST_HAND = 4, 8, 12
_NARROWEST, _LOG_WIDTH, _SUM_WIDTH = 11, 32, 46
_SHORT_TRAY = 5
"""The most cards that can be spread out without covering the hand."""
_YES = "button:yes"
_SECONDS_A_WORD = 0.15
_UPGRADES_AND_SUPPORTS = (Kind.UPGRADE, Kind.SUPPORT)
_STARTS_ON_A_BUTTON = ("pay", "defend", "mulligan", "refresh", "asked", "volunteer")


class ChampionsScreen(TableScreen[ChampionsView]):
    FELT = {"dark": "#1b2340", "light": "#d3dbee"}

    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting)
        self.peeking: int | None = None
        """The player whose area has been opened by hand."""
        self.browsing: str | None = None
        """The discard pile that is spread out."""

    # Whose area is open

    @property
    def acting(self) -> int:
        scene, activation = self.scene, self.scene.view.activation
        if scene.decision is None and activation is not None:
            return activation.seat
        return scene.view.active if scene.seat is None else scene.seat

    def _area_of(self, subject: Subject | None) -> int | None:
        """The player whose area must be open for `subject` to be seen."""
        view = self.scene.view
        if (piece := view.pieces.get(subject) if isinstance(subject, int) else None) is not None:
            return None if piece.kind in (Kind.MINION, *IDENTITIES) else piece.seat
        return next(
            (seat for seat, side in enumerate(view.players) if any(card.id == subject for card in side.hand)), None
        )

    @property
    def opened(self) -> int:
        return next(seat for seat in (self._area_of(self.cursor), self.peeking, self.acting) if seat is not None)

    def scene_changed(self, before: Scene[ChampionsView]) -> None:
        watching = self.scene.decision is None and before.decision is None
        if _is_paying(self.scene) and not _is_paying(before):
            self.cursor = None  # What was aimed at may be able to pay too, and Enter would tick it.
        if before.view != self.scene.view or before.draft != self.scene.draft:
            self.peeking, self.browsing = self.peeking if watching else None, None

    def press(self, key: str) -> None:
        """Those who only watch, or follow a replay, have no hand to show and still want Space."""
        if BY_KEY.get(key) is TableAction.HAND:
            self.action_hand()
        else:
            super().press(key)

    def action_hand(self) -> None:
        """Space opens the next player's area."""
        self._peek((self.opened + 1) % len(self.scene.view.players))
        self.point_at(self.cursor)

    def _peek(self, seat: int) -> None:
        self.peeking, self.cursor = None if seat == self.acting else seat, self.scene.view.players[seat].identity

    def open_spot(self, subject: Subject) -> bool:
        identities = [side.identity for side in self.scene.view.players]
        if isinstance(subject, int) and subject in identities and identities.index(subject) != self.opened:
            self._peek(identities.index(subject))
        elif isinstance(subject, str) and (pile := self._piles().get(subject)):
            self.browsing, self.cursor = subject, pile[-1].id
        else:
            return False
        return True

    def close_spot(self) -> bool:
        if self.browsing is not None:
            self.cursor, self.browsing = self.browsing, None
        elif self.peeking is not None:
            self._peek(self.acting)
        else:
            return False
        return True

    def _piles(self) -> dict[str, Sequence[CardView]]:
        view = self.scene.view
        piles: dict[str, Sequence[CardView]] = {
            discard_of(seat): side.discard for seat, side in enumerate(view.players)
        }
        return piles | {ENCOUNTER_DISCARD: view.encounter_discard}

    # The cursor

    def suggested(self, options: Sequence[Option]) -> Option | None:
        decision = self.scene.decision
        return None if decision is None or decision.kind in _STARTS_ON_A_BUTTON else next(iter(options), None)

    def in_board_order(self, subjects: Sequence[Subject]) -> list[Subject]:
        view, seat = self.scene.view, self.acting
        ranks = [*IDENTITIES, Kind.ALLY, Kind.VILLAIN, Kind.MINION, Kind.MAIN_SCHEME, Kind.SIDE_SCHEME]
        table = sorted(
            view.pieces.values(),
            key=lambda piece: (
                piece.seat not in (seat, None) and piece.kind is not Kind.MINION,
                ranks.index(piece.kind) if piece.kind in ranks else len(ranks),
            ),
        )
        cards = (*view.players[seat].hand, *self._offered_from_piles(), *table)
        return [card.id for card in cards if card.id in subjects]

    def _offered_from_piles(self) -> list[CardView]:
        about = {option.about for option in self.scene.options}
        if self.scene.decision is not None and self.scene.decision.kind == "recall":
            about |= {option.about for option in self.scene.draft}
        loose = (*self.scene.view.looking, *(card for pile in self._piles().values() for card in reversed(pile)))
        return [card for card in loose if card.id in about]

    def buttons(self) -> list[Button]:
        """An interrupt or a response is chosen where it lies, or by a button beside the one that declines it."""
        buttons, decision = super().buttons(), self.scene.decision
        if decision is None or decision.kind != "offer" or self.scene.controls:
            return buttons
        return [Button(_YES, "1", text("app.word.yes")), buttons[0]._replace(key="2"), *buttons[1:]]

    def activate(self, subject: Subject) -> None:
        super().activate(self.scene.options[0].card if subject == _YES else subject)

    def pause_seconds(self) -> float:
        """A card that is held up stays long enough to be read."""
        view = self.scene.view
        lines = () if view.showing is None or view.activation is not None else rules_text(view.showing.face)
        return super().pause_seconds() + _SECONDS_A_WORD * sum(len(self.say(line).split()) for line in lines)

    def sheet(self) -> Sheet | None:
        """While the cursor is on nothing, the inspector shows the card that is held up."""
        return super().sheet() or self.rules.inspect(self.scene.view, SHOWING)

    def remark(self) -> Remark:
        """While a boost card is held up, the remark is its boost ability."""
        activation, showing = self.scene.view.activation, self.scene.view.showing
        if self.scene.decision is not None or self.warning or self.scene.announcement is None:
            return super().remark()
        star = PRINTED[activation.turned[-1]].star if showing and activation and activation.turned else None
        return Remark("" if star is None else self.say("champions.card.star", words=star.text))

    # Drawing

    def draw_board(self, frame: Board, area: Region) -> None:
        seat, count = self.opened, len(frame.scene.view.players)
        rows, y = [], area.y
        for height in _heights(area.height, count - 1):
            rows.append(Region(area.x, y, area.width, height))
            y += height
        heading, top, middle, own, hand, bar, team = rows
        draw_heading(frame, heading)
        frame.canvas.fill(top.union(hand), frame.felt)
        top, middle, own, hand = (band.shrink((0, 1, 0, 1)) for band in (top, middle, own, hand))

        self._draw_villain(frame, top)
        tray = self._piles()[self.browsing][::-1] if self.browsing else self._offered_from_piles()
        suggested = [] if frame.scene.decision is None else suggestion(frame.scene.decision)
        if len(tray) <= _SHORT_TRAY:
            self._draw_hand(frame, hand, seat, suggested)
        if tray:
            self._draw_tray(frame, middle.union(own if len(tray) <= _SHORT_TRAY else hand), tray)
        else:
            self._draw_middle(frame, middle, seat)
            self._draw_area(frame, own, seat, suggested)
        draw_bar(frame, bar, seat)
        frame.canvas.fill(team, frame.palette.panel)
        mates = [(seat + offset) % count for offset in range(1, count)]
        for index, mate in enumerate(mates):
            width = team.width if team.height == len(mates) else team.width // len(mates)
            x, y = (team.x, team.y + index) if team.height == len(mates) else (team.x + width * index, team.y)
            draw_mate(frame, Region(x, y, width, 1), mate)

    def _draw_villain(self, frame: Board, area: Region) -> None:
        view, width = frame.scene.view, _identity_width(area)
        villain, rest = area.split_vertical(width)
        scheme, rest = rest.split_vertical(width + 2)
        draw_identity_or_villain(frame, villain, view.villain)
        draw_main_scheme(frame, scheme)
        others = view.all((Kind.SIDE_SCHEME,)) + view.all((Kind.ATTACHMENT,)) + view.all((Kind.ENVIRONMENT,))
        draw_chips(frame, rest, "encounters", others)

    def _draw_middle(self, frame: Board, area: Region, seat: int) -> None:
        view, count = frame.scene.view, len(frame.scene.view.players)
        minions = sorted(view.all((Kind.MINION,)), key=lambda minion: ((minion.seat or 0) - seat) % count)
        width, activation = _ally_width(area), view.activation
        least = _SUM_WIDTH if activation is not None else 0 if frame.has_sidebar else _LOG_WIDTH
        line, side = area.split_vertical(min(max(len(minions), 2) * (width + 1), area.width - least))

        def draw(column: int, place: Region) -> None:
            minion = minions[column]
            draw_ally_or_minion(frame, place, minion, frame.say(player(minion.seat or 0)) if count > 1 else "")

        _draw_cards(frame, "minions", line, width, minions, draw)
        boosting = activation is not None and view.showing is not None and view.showing.face in activation.turned
        if view.showing is not None and not boosting:
            draw_shown(frame, area, view.showing)
        elif activation is not None:
            draw_activation(frame, side, activation)
        elif not frame.has_sidebar:
            draw_log(frame, side)

    def _draw_area(self, frame: Board, area: Region, seat: int, suggested: Sequence[int]) -> None:
        view = frame.scene.view
        identity, allies, gear = (
            view.identity(seat),
            view.all((Kind.ALLY,), seat),
            view.all(_UPGRADES_AND_SUPPORTS, seat),
        )
        place, rest = area.split_vertical(_identity_width(area) + 2)
        draw_identity_or_villain(frame, place, identity, payment_badges(frame, identity, suggested))
        width = _ally_width(area)
        for_gear = min(-(-len(gear) // area.height) * 16, rest.width // 2)
        line, rest = rest.split_vertical(min(len(allies) * width, rest.width - for_gear))
        _draw_cards(
            frame,
            f"allies-{seat}",
            line,
            width,
            allies,
            lambda at, place: draw_ally_or_minion(frame, place, allies[at]),
        )
        draw_chips(frame, rest, f"gear-{seat}", gear, suggested)

    def _draw_hand(self, frame: Board, area: Region, seat: int, suggested: Sequence[int]) -> None:
        scene, side = frame.scene, frame.scene.view.players[seat]
        deciding = scene.seat == seat and scene.decision is not None
        width = 15 if area.height < 6 else 19
        covered = scene.view.closed_hands and self.sitting.shares_keyboard and not deciding
        if covered or len(side.hand) < side.held:
            for _, x in columns(frame, "backs", area, width, min(side.held, 12), None).shown():
                draw_back(frame, Region(x, area.y, width, area.height), bottom=False)
            return

        def draw(column: int, place: Region) -> None:
            card = side.hand[column]
            dull = deciding and card.id not in frame.lit | frame.drafted
            draw_card(frame, place, card, payment_badges(frame, card, suggested), dull=dull, bottom=False)

        _draw_cards(frame, f"hand-{seat}", area, width, side.hand, draw)

    def _draw_tray(self, frame: Board, area: Region, cards: Sequence[CardView]) -> None:
        sheet = None if self.browsing is None else self.rules.inspect(frame.scene.view, self.browsing)
        title = (
            frame.say("champions.board.choosing")
            if sheet is None
            else frame.say("champions.board.browsing", pile=sheet.title)
        )
        size = Size(14, 5) if area.height < 14 else Size(18, min(area.height - 1, 12))
        ids, browsing = [card.id for card in cards], sheet is not None
        draw_tray(
            frame, area, title, size, ids, lambda at, place: draw_card(frame, place, cards[at]), closable=browsing
        )


def _is_paying(scene: Scene[ChampionsView]) -> bool:
    return scene.decision is not None and scene.decision.kind == "pay"


def _heights(room: int, mates: int) -> list[int]:
    """The heights of the heading, the villain's band, the minions', the player's, the hand, their bar and the team."""
    heights = [1, _BAND, _BAND, _BAND, _BAND, 1, min(mates, 1)]
    if room - sum(heights) >= mates + 2:
        heights[6] = mates
    growing = cycle((4, 1, 3, 4, 2))
    while sum(heights) < min(room, 2 + 3 * _TALLEST_BAND + _TALLEST_HAND + heights[6]):
        band = next(growing)
        heights[band] += heights[band] < (_TALLEST_HAND if band == 4 else _TALLEST_BAND)
    heights[2] += room - sum(heights)
    return heights


def _identity_width(band: Region) -> int:
    return max(min(band.width * 3 // 10, 34), 22) if band.height > _BAND else 23


def _ally_width(band: Region) -> int:
    return 19 if band.height > 5 and band.width > 90 else 14


def _draw_cards(
    frame: Board, zone: str, area: Region, width: int, cards: Sequence[CardView], draw: Callable[[int, Region], None]
) -> None:
    """A row of cards, which narrow before they overlap."""
    ids: list[Subject | None] = [card.id for card in cards]
    if ids:
        width = max(min(width, area.width // len(ids)), _NARROWEST)
        layout = columns(frame, zone, area, width, len(ids), ids.index(frame.cursor) if frame.cursor in ids else None)
        draw_row(frame, layout, area.y, Size(width, min(area.height, _TALLEST_HAND)), ids, draw)
