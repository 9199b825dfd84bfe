"""Champions' board, from the top down: the villain and the schemes, the minions, one player's area, and the team."""

from collections.abc import Sequence
from dataclasses import replace

from textual.geometry import Region

from tabletop.actions import BY_KEY, TableAction
from tabletop.engine.decision import Option, Role
from tabletop.engine.events import Subject
from tabletop.engine.text import text
from tabletop.games.champions.cards.wording import rules_text
from tabletop.games.champions.printed import IDENTITIES, Kind
from tabletop.games.champions.rules.causes import Doing
from tabletop.games.champions.terms import SHOWING, Move, Stage, WholeMove, hand_of
from tabletop.games.champions.view.piles import open_piles
from tabletop.games.champions.view.previews import may_be_defeated
from tabletop.games.champions.view.views import CardView, ChampionsView, PieceView
from tabletop.table.news import Spotlight
from tabletop.table.scene import Scene
from tabletop.table.sitting import Sitting
from tabletop.ui.canvas import wrap
from tabletop.ui.cards import draw_tray
from tabletop.ui.chrome import Button, Remark, draw_log
from tabletop.ui.panels import Panel
from tabletop.ui.screens.champions.areas import draw_area_strip
from tabletop.ui.screens.champions.bands import draw_band
from tabletop.ui.screens.champions.bars import draw_bar, draw_heading, draw_mate
from tabletop.ui.screens.champions.crew import place_flashes
from tabletop.ui.screens.champions.faces import card_tile
from tabletop.ui.screens.champions.layout import ENDED, TRAY_CARD, TWO_AREAS, WATCHING, Layout, lay_out, tray_size
from tabletop.ui.screens.champions.tiles import Board, draw_card, mark_suggested
from tabletop.ui.screens.table import TableScreen

_LOG_WIDTH = 30
_READING_WIDTH, _READING_ROWS = 78, 4
"""The most that a card's text may take: the lines under the smallest board, and its last two."""
_SHORT_TRAY = 5
"""The most cards that can be spread out without covering the hand."""
_YES = "button:yes"
_SECONDS_A_WORD = 0.15
_STARTS_ON_A_BUTTON = ("pay", "mulligan", "refresh", "asked", "volunteer")
_VILLAIN_PHASE = (Stage.THREAT, Stage.ACTIVATE, Stage.DEAL, Stage.REVEAL, Stage.END)
_OWN_MOVES = ("turn", "refresh", "mulligan")
_LEFT_TO_THE_PLAYER = ("turn", "offer")


class ChampionsScreen(TableScreen[ChampionsView]):
    FELT = {"dark": "#1b2340", "light": "#d3dbee"}

    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting)
        self.peeking: int | None = None
        """The player whose area has been opened by hand."""
        self.browsing: str | None = None
        """The discard pile that is spread out."""
        self._layout: Layout | None = None
        self._layout_made_for: object = None
        self._pointed_at: int | None = None
        """The position at which the player last moved the cursor."""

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
            if piece.kind in IDENTITIES:
                return None
            return self._seat_facing(piece) if (seat := view.player_of(piece)) is None else seat
        seats = range(len(view.players)) if self.browsing is None else ()
        return next((seat for seat in seats if any(card.id == subject for card in _at_hand(view, seat))), None)

    def _seat_facing(self, piece: PieceView) -> int | None:
        """For an encounter card of a game area that is not the one in view, a player who is there (MC-154)."""
        players = self.scene.view.players
        if piece.area == players[self.acting if self.peeking is None else self.peeking].area:
            return None
        seats = sorted(range(len(players)), key=lambda seat: (seat != self.acting, players[seat].out))
        return next((seat for seat in seats if players[seat].area == piece.area), None)

    @property
    def opened(self) -> int:
        return next(seat for seat in (self._area_of(self.cursor), self.peeking, self.acting) if seat is not None)

    def _open_seats(self) -> list[int]:
        """With room for two areas: the acting player's and one more, each in the order of the seats."""
        acting, players = self.acting, self.scene.view.players
        here = self.scene.view.seen_from(opened := self.opened).seats_here
        if players[acting].area != players[opened].area:
            acting = opened
        others = ((acting + offset) % len(players) for offset in range(1, len(players)))
        following = next((seat for seat in others if seat in here), acting)
        if opened not in (acting, following):
            self.peeking = opened  # It stays open when the cursor goes back to the acting player's cards.
        is_near = self.peeking is not None and players[self.peeking].area == players[opened].area
        return sorted({acting, self.peeking if self.peeking is not None and is_near else following})

    def scene_changed(self, before: Scene[ChampionsView]) -> None:
        self._layout = None
        watching = self.scene.decision is None and before.decision is None
        if _is_paying(self.scene) and not _is_paying(before):
            self.cursor = None  # What was aimed at may be able to pay too, and Enter would tick it.
        elif _must_discard(before) and len(self.scene.draft) > len(before.draft):
            self.cursor = None  # It goes on to the next card to discard, or to the button that confirms.
        if before.view != self.scene.view or before.draft != self.scene.draft:
            self.peeking, self.browsing = self.peeking if watching else None, None

    def press(self, key: str) -> None:
        """Those who only watch, or follow a replay, have no hand to show and still want Space."""
        if BY_KEY.get(key) is TableAction.HAND:
            self.action_hand()
        elif key == "enter" and self._rests_on_no_defence:
            self.warn("champions.caution.enter")
        else:
            super().press(key)

    def action_hand(self) -> None:
        """Space opens the next area that is closed or, with none, takes the cursor to the next."""
        count, in_view = len(self.scene.view.players), () if self._layout is None else self._layout.bars
        seats = [(self.opened + offset) % count for offset in range(1, count + 1)]
        self._peek(next((seat for seat in seats if seat not in in_view), seats[0]))
        self.point_at(self.cursor)

    def _peek(self, seat: int) -> None:
        self.peeking, self.cursor = None if seat == self.acting else seat, self.scene.view.players[seat].identity

    def open_spot(self, subject: Subject) -> bool:
        identities = [side.identity for side in self.scene.view.players]
        if isinstance(subject, int) and subject in identities and identities.index(subject) != self.opened:
            self._peek(identities.index(subject))
        elif isinstance(subject, str) and (pile := open_piles(self.scene.view).get(subject)):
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

    # The cursor

    def point_at(self, subject: Subject | None) -> None:
        self._pointed_at = self.sitting.position
        super().point_at(subject)

    @property
    def _rests_on_no_defence(self) -> bool:
        """The table put the cursor there, and Enter may be only hurrying the villain phase along."""
        scene, option = self.scene, self.option_at(self.cursor)
        declines = scene.decision is not None and scene.decision.kind == "defend" and option is scene.decision.passing
        return declines and scene.advised is None and self._pointed_at != self.sitting.position

    def suggested(self, options: Sequence[Option]) -> Option | None:
        """Where one move is plainly best, such as a target or a defender, the cursor starts on it."""
        view, decision = self.scene.view, self.scene.decision
        if decision is None or (decision.kind in _STARTS_ON_A_BUTTON and not _must_discard(self.scene)):
            return None
        if decision.kind in _LEFT_TO_THE_PLAYER or not decision.options[1:]:
            return next(iter(options), None)
        advised = self.sensible(decision.options)
        undefended = decision.kind == "defend" and advised is decision.passing
        if undefended and view.activation is not None and may_be_defeated(view, view.activation):
            return options[-1] if options else decision.options[-1]  # An ally before the hero, or else a team-mate.
        return advised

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
        cards = (*_at_hand(view, seat), *self._offered_from_piles(), *table)
        twins = () if self._layout is None else self._layout.twins(self.cursor)
        return [card.id for card in cards if card.id in subjects and card.id not in twins]

    def _offered_from_piles(self) -> list[CardView]:
        """The cards to choose from, and those ticked already, that have no place on the board."""
        view, options = self.scene.view, self.scene.options
        about = {option.about for option in (*options, *(one for one in self.scene.draft if one.role is Role.PICK))}
        if not any(option.verb == "pick" for option in options):
            about -= {card.id for side in view.players for card in side.also_playable}
        piles = (
            view.looking,
            *(pile[::-1] for pile in open_piles(view).values()),
            *(one.under for one in view.pieces.values()),
        )
        return list({card.id: card for pile in piles for card in pile if card.id in about}.values())

    def _suggested_cards(self) -> list[int]:
        """Those that the whole move under the cursor, or on a button, would give up."""
        moves = (move for move in self.scene.options if isinstance(move, WholeMove))
        return [id for move in moves if move.about in (None, self.cursor) for id in move.spends]

    def buttons(self) -> list[Button]:
        """An interrupt or a response is chosen where it lies, or by a button beside the one that declines it."""
        buttons, decision = super().buttons(), self.scene.decision
        if decision is None or decision.kind != "offer" or self.scene.controls:
            return buttons
        return [Button(_YES, "1", text("app.word.yes")), buttons[0]._replace(key="2"), *buttons[1:]]

    def activate(self, subject: Subject) -> None:
        """Choosing the top Invocation stands for choosing the hero, and then the ability that pays for it."""
        if (steps := self._steps_to_buy(subject)) and self.option_at(subject) is None:
            for id in (step.id for step in steps):
                if option := next((option for option in self.scene.options if option.id == id), None):
                    self._choose(option)
        else:
            super().activate(self.scene.options[0].card if subject == _YES else subject)

    def _steps_to_buy(self, subject: Subject | None) -> Sequence[Move]:
        """By an ability of a card in play."""
        pieces = self.scene.view.pieces
        moves = (
            one for one in self.scene.options if isinstance(one, Move) and (one.about is None or one.about in pieces)
        )
        ways = ((move, *use) for move in moves for use in ((), *([use] for use in move.uses)))
        return next((way for way in ways if subject is not None and way[-1].buys == subject), ())

    def remark(self) -> Remark:
        remark, steps = super().remark(), self._steps_to_buy(self.cursor)
        if not steps or remark.warning:
            return remark
        return remark._replace(text=f"{remark.text} {self.say('champions.see.enter', move=steps[-1].label)}")

    def pause_seconds(self) -> float:
        """A card that is held up stays long enough to be read."""
        view = self.scene.view
        lines = () if view.showing is None or view.activation is not None else rules_text(view.showing.face)
        return super().pause_seconds() + _SECONDS_A_WORD * sum(len(self.say(line).split()) for line in lines)

    def post_news(self) -> None:
        """On a small screen the card that is held up comes first while the players watch, and the recap afterwards."""
        news, is_small = self.scene.news, not self.sidebar_width(self.app.size.width)
        if news.spotlight is not None and self._has_moved_on(news.spotlight):
            news = news._replace(spotlight=None)
        if is_small and self._is_watching:
            news = news._replace(pressing=False)
        self.scene = replace(self.scene, news=news)
        super().post_news()
        if is_small and self._is_watching:
            self.news.notices.reverse()
        elif is_small and self.scene.decision is not None and self.scene.decision.kind in _OWN_MOVES:
            self.news.mark_spotlight_read()
            super().post_news()

    def _has_moved_on(self, spotlight: Spotlight) -> bool:
        """The villain phase or an enemy's own activation has begun since, and the card would be taken for its cause."""
        in_villain_phase = self.scene.view.stage in _VILLAIN_PHASE
        return any(
            (event.heading and in_villain_phase)
            or (event.opens and event.cause and event.cause.kind == Doing.ACTIVATION)
            for event in self.sitting.events_since(spotlight.position)
        )

    def _recap_rows(self, frame: Board, width: int) -> int:
        """The rows that the board gives up to a recap that has yet to be read."""
        decision = frame.scene.decision
        makes_way = not frame.has_sidebar and decision is not None and decision.kind in _OWN_MOVES
        return self.news.rows_wanted(width) if makes_way else 0

    @property
    def _is_watching(self) -> bool:
        """The villain is acting, or a team-mate whom nobody here plays."""
        view, people = self.scene.view, self.sitting.people
        others_turn = view.stage in (Stage.TURN, Stage.REFRESH) and bool(people) and self.acting not in people
        return self.scene.outcome is None and (others_turn or view.stage in _VILLAIN_PHASE)

    # Drawing

    def draw_board(self, frame: Board, area: Region) -> None:
        heading, area = area.split_horizontal(1)
        draw_heading(frame, heading)
        if frame.scene.view.areas:
            frame.scene = replace(frame.scene, view=frame.scene.view.seen_from(self.opened))
            strip, area = area.split_horizontal(1)
            draw_area_strip(frame, strip)
        frame.canvas.fill(area, frame.felt)
        tray = open_piles(frame.scene.view)[self.browsing][::-1] if self.browsing else self._offered_from_piles()
        seats = self._open_seats() if area.height >= TWO_AREAS and not tray else [self.opened]
        tops = (deck.top.id for deck in frame.scene.view.decks.values() if deck.top is not None)
        frame.lit.update(id for id in tops if self._steps_to_buy(id))
        layout = self._laid_out(frame, area, seats)
        bands = layout.bands
        if tray:
            villain, *_, hand = bands
            keeps_hand = len(tray) <= _SHORT_TRAY and hand.area.y - villain.area.bottom > TRAY_CARD
            bands = [villain, hand] if keeps_hand else [villain]
            bottom = hand.area.y if keeps_hand else hand.area.bottom
            self._draw_tray(frame, Region.from_corners(area.x, villain.area.bottom, area.right, bottom), tray)
        for band, place, arrangement in bands:
            draw_band(frame, place, band, arrangement)
            place_flashes(frame, band)
        for seat, place in layout.bars.items():
            draw_bar(frame, place, seat, acting=seat == self.acting)
            frame.canvas.places[hand_of(seat)] = layout.hand_area(seat)
        for place, mate in layout.team:
            draw_mate(frame, place, mate)
        mark_suggested(frame, self._suggested_cards())
        frame.canvas.places[SHOWING] = layout.bands[1].area.split_vertical(-_LOG_WIDTH)[1]
        if not tray and not frame.has_sidebar:
            self._offer_room(frame, layout)

    def _panels_for(self, remark: Remark) -> list[Panel]:
        more = self.say("app.table.inspector-more")
        words = remark.text if remark.warning else shortened(remark.text, more)
        return super()._panels_for(remark._replace(card=shortened(remark.card, more), text=words))

    def _offer_room(self, frame: Board, layout: Layout) -> None:
        """The news goes beside the minions, in place of the log; and over the hand while the table plays itself."""
        if layout.news:
            self.news.draw_aside(frame, layout.news)
            frame.needed.append(layout.news)
            frame.canvas.covers.append(layout.news)
        if frame.scene.news.spotlight is not None and self._is_watching:
            frame.spare += layout.halves
        if layout.spare.width >= _LOG_WIDTH and layout.spare.height > 1 and not layout.news:
            draw_log(frame, layout.spare)
        if frame.scene.decision is not None and frame.scene.decision.kind == "turn":
            frame.needed += [frame.canvas.spots[id] for id in self._playable_hand() if id in frame.canvas.spots]
        if self._is_watching and frame.scene.decision is None:
            frame.spare.append(layout.hand_area(self.opened))

    def _playable_hand(self) -> list[int]:
        return [card.id for card in self.scene.view.players[self.acting].hand if self.option_at(card.id)]

    def _laid_out(self, frame: Board, area: Region, seats: Sequence[int]) -> Layout:
        """A move of the cursor leaves the layout as it was."""
        news_rows = self._recap_rows(frame, area.width)
        made_for = (area, seats, news_rows, frame.say.lang, frame.palette, frame.ascii)
        if self._layout is None or made_for != self._layout_made_for:
            scene = frame.scene
            shares_closed_hands = scene.view.closed_hands and self.sitting.shares_keyboard
            deciding = None if scene.decision is None else scene.seat
            covered = [seat for seat in seats if shares_closed_hands and seat != deciding]
            first = ENDED if scene.outcome is not None else WATCHING if self._is_watching else ()
            self._layout, self._layout_made_for = (
                lay_out(frame, area, seats, covered, () if frame.has_sidebar else first, news_rows),
                made_for,
            )
        return self._layout

    def _draw_tray(self, frame: Board, area: Region, cards: Sequence[CardView]) -> None:
        sheet = None if self.browsing is None else self.rules.inspect(frame.scene.view, self.browsing)
        title = (
            frame.say("champions.board.choosing")
            if sheet is None
            else frame.say("champions.board.browsing", pile=sheet.title)
        )
        from_deck, ids = frame.scene.view.looking, [card.id for card in cards]
        discarded = frame.say("champions.board.from-discards") if from_deck and sheet is None else ""
        tiles = [card_tile(frame, card, place="" if card in from_deck else discarded) for card in cards]
        size = tray_size(tiles, area)
        draw_tray(
            frame, area, title, size, ids, lambda at, place: draw_card(frame, place, tiles[at]), closable=bool(sheet)
        )


def shortened(words: str, more: str) -> str:
    """If they are too many to read at the foot of the board, the first of them and then `more`."""
    if len(wrap(words, _READING_WIDTH)) <= _READING_ROWS:
        return words
    while len(wrap(f"{words}{more}", _READING_WIDTH)) > _READING_ROWS:
        words = words.rpartition(" ")[0].rstrip(".,:;")
    return f"{words}{more}"


def _at_hand(view: ChampionsView, seat: int) -> list[CardView]:
    """The cards in a player's area that are not in play."""
    side, tops = view.players[seat], (deck.top for deck in view.decks_of(seat).values())
    return [*side.hand, *side.also_playable, *filter(None, tops)]


def _is_paying(scene: Scene[ChampionsView]) -> bool:
    return scene.decision is not None and scene.decision.kind == "pay"


def _must_discard(scene: Scene[ChampionsView]) -> bool:
    decision = scene.decision
    return (
        decision is not None and decision.kind == "refresh" and all(one.about is not None for one in decision.options)
    )
