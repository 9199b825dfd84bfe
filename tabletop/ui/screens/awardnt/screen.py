"""Awardn't's board: three lanes between two hands, or a pack spread out."""

from collections.abc import Sequence

from rich.cells import cell_len
from textual.geometry import Region

from tabletop.actions import TableAction
from tabletop.engine.decision import Option
from tabletop.engine.events import Subject
from tabletop.engine.text import Text, player, text
from tabletop.games.awardnt.rules.questions import Question, Source
from tabletop.games.awardnt.terms import (
    GRAVEYARDS,
    HANDS,
    LANE_NAMES,
    LANE_SUBJECTS,
    LIBRARIES,
    PACK_SIZE,
    PICKS,
    Format,
    Stage,
)
from tabletop.games.awardnt.view import inspector
from tabletop.games.awardnt.view.previews import Preview, preview
from tabletop.games.awardnt.view.views import MatchView
from tabletop.table.scene import Scene
from tabletop.table.sitting import Sitting
from tabletop.ui.canvas import Pen, wrap
from tabletop.ui.chrome import Button, Remark, link_to
from tabletop.ui.context import Callback
from tabletop.ui.frame import Frame
from tabletop.ui.screens.awardnt.bars import draw_bar
from tabletop.ui.screens.awardnt.elements import LOOKS
from tabletop.ui.screens.awardnt.faces import draw_card
from tabletop.ui.screens.awardnt.hands import draw_hand, hand_needs
from tabletop.ui.screens.awardnt.lanes import draw_lanes, lanes_needs
from tabletop.ui.screens.awardnt.packs import draw_packs, laid_out
from tabletop.ui.screens.awardnt.rows import Needs, share_rows
from tabletop.ui.screens.awardnt.spread import draw_spread
from tabletop.ui.screens.board import OPTION
from tabletop.ui.screens.table import TableScreen

_FOOTER_TEXT_ROWS = 3
"""For the prompt and the remark together."""
_RECAP_ROWS = 4
_REVEAL_SECONDS = 0.09


class AwardntScreen(TableScreen[MatchView]):
    FELT = {"dark": "#33261d", "light": "#eadcc3"}

    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting)
        self.browsing: int | None = None
        """Whose graveyard is spread out."""
        self._abridged: set[Subject] = set()
        """What the board, as it was last drawn, does not show whole."""
        self._face_up = PACK_SIZE
        """How many cards of a pack that has just been opened are turned over so far."""
        self._previews: dict[str | None, Preview] = {}
        """Of this scene, by option."""

    def act(self, do: Callback) -> None:
        def do_and_skip_the_bots_packs() -> None:
            """There is nothing to see while a bot opens or picks."""
            do()
            if self.sitting.people and self.sitting.plays_itself and self.sitting.scene().view.stage is Stage.PACKS:
                self.sitting.skip()

        super().act(do_and_skip_the_bots_packs)

    def scene_changed(self, before: Scene[MatchView]) -> None:
        old, view, self._previews = before.view, self.scene.view, {}
        if old != view or before.draft != self.scene.draft:
            self.browsing = None
        seen, shown = before.news.spotlight, self.scene.news.spotlight
        was_watching = before.decision is None and not before.covered
        if was_watching and self.scene.decision is not None and seen and shown and seen.position == shown.position:
            self.news.mark_spotlight_read()
            self.post_news()
        opened = sum(side.unopened for side in view.players) < sum(side.unopened for side in old.players)
        shows_new_sealed_pack = opened and view.format is Format.SEALED and view.pack
        if shows_new_sealed_pack and self.host.settings.motion:
            self._face_up = 0
            self.set_interval(_REVEAL_SECONDS, self._turn_a_card, repeat=PACK_SIZE)

    def _turn_a_card(self) -> None:
        self._face_up += 1
        self.paint()

    def suggested(self, options: Sequence[Option]) -> Option | None:
        """What the normal bot would do, even if that is a button. A defence or a split needs no hand to judge."""
        decision = self.scene.decision
        if decision is None or decision.kind == "correct" or not decision.options:
            return None
        return self.rules.advise(self.scene.view, decision)

    def in_board_order(self, subjects: Sequence[Subject]) -> list[Subject]:
        view = self.scene.view
        cards = [*laid_out(view, self.host.lang), *(card for side in view.players for card in side.hand)]
        cards += (card for side in view.players for card in (*side.graveyard[::-1], *side.gone))
        cards += (card for creature in view.creatures if creature is not None for card in creature.cards[::-1])
        order: list[Subject] = [*(card.id for card in cards), *LANE_SUBJECTS, *LIBRARIES, *GRAVEYARDS]
        return [subject for subject in order if subject in subjects]

    def choosable(self) -> list[Subject]:
        """Copies in a hand are one stack, so Tab stops there once."""
        hands = (card for side in self.scene.view.players for card in side.hand)
        faces: dict[Subject, str] = {card.id: card.face for card in hands if not self.sitting.is_ticked(card.id)}
        stops: dict[tuple[bool, Subject], Subject] = {}
        for subject in super().choosable():
            stack = subject in faces, faces.get(subject, subject)
            if stack not in stops or subject == self.cursor:
                stops[stack] = subject
        return list(stops.values())

    def buttons(self) -> list[Button]:
        """If the names of the cards with abilities do not fit in a row, their buttons go by lane."""
        decision, buttons = self.scene.decision, super().buttons()
        if not isinstance(decision, Question) or decision.kind != "action" or not decision.sources:
            return buttons
        if sum(cell_len(self.say(button.label)) + len(button.key) + 4 for button in buttons) < self.app.size.width - 1:
            return buttons
        by_lane = {OPTION + id: _by_lane(source) for id, source in decision.sources.items()}
        return [button._replace(label=by_lane.get(button.subject, button.label)) for button in buttons]

    def foresee(self, option: Option | None) -> Text | None:
        return self._preview(option).words

    def _preview(self, option: Option | None) -> Preview:
        if self.scene.decision is None:
            return Preview()
        if (key := None if option is None else option.id) not in self._previews:
            self._previews[key] = preview(self.scene.view, self.scene.decision, option)
        return self._previews[key]

    def remark(self) -> Remark:
        """A card is read out with its flavour if that fits. If its face shows it whole, the flavour comes first."""
        remark, card = super().remark(), self.scene.view.card(self.cursor)
        if card is None or remark.warning or (brief := self.say(inspector.brief(card))) not in remark.text:
            return remark
        flavour = " ".join(map(self.say, card.printed.flavour_lines))
        versions = [remark.text] if self.cursor in self._abridged else [remark.text, remark.text.replace(brief, "")]
        readings = [*(f"{words} {flavour}".strip() for words in versions), *versions]
        width = self.app.size.width - 2
        rows = _FOOTER_TEXT_ROWS - len(wrap(f"{self.names[self.scene.seat or 0]} · {self._prompt()} ·", width))
        fitting = (words for words in readings if len(wrap(words, width)) <= rows)
        return remark._replace(text=next(fitting, versions[-1]))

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
        scene, self._abridged = frame.scene, frame.abridged
        if scene.view.stage is Stage.PACKS:
            draw_packs(frame, area, self._face_up)
            return
        previewed = self._preview(self.option_at(frame.cursor))
        if area.height % 2 == 0:
            heading, area = area.split_horizontal(1)
            self._draw_heading(frame, heading)
        frame.canvas.fill(area, frame.felt)

        for seat, y in ((1 - self.near, area.y), (self.near, area.bottom - 1)):
            draw_bar(frame, Region(area.x, y, area.width, 1), seat, previewed.milled[seat])
        if not self._draw_graveyard(frame, inner := area.shrink((1, 0, 1, 0))):
            self._draw_battlefield(frame, inner, previewed)

    def _draw_heading(self, frame: Frame[MatchView], area: Region) -> None:
        say, view = frame.say, frame.scene.view
        title = f"{say('awardnt.title')} · {say(f'awardnt.option.format.{view.format}')}"
        frame.canvas.put(area.x + 1, area.y, title, Pen(frame.palette.lit, bold=True))
        turn = say("awardnt.board.turn", turn=view.turn)
        frame.canvas.put_right(area.right - 1, area.y, turn, frame.seat_pen(view.active))

    def _draw_battlefield(self, frame: Frame[MatchView], area: Region, previewed: Preview) -> None:
        scene, near = frame.scene, self.near
        lanes = [lanes_needs(frame, seat, area.width) for seat in (0, 1)]
        hands = [hand_needs(frame, seat, area.width, near=seat == near) for seat in (0, 1)]
        first = scene.seat if scene.seat in self.sitting.people else near if self.sitting.people else scene.view.active
        splitting = scene.decision is not None and scene.decision.kind == "split"
        news = self._rows_for_news(frame, area.width)
        if news and scene.outcome is not None:
            hands = [Needs(), Needs()]
        halves = share_rows(area.height - 1, lanes, hands, first, splitting=splitting, news=news)
        above, below = halves[1 - near], halves[near]
        for seat, y in ((1 - near, area.y), (near, area.bottom - below.hand)):
            place = Region(area.x, y, area.width, halves[seat].hand)
            if news and seat != first:
                frame.spare.append(place)
            else:
                draw_hand(frame, place, seat, near=seat == near, makes_way=news > _RECAP_ROWS)
        middle = area.y + above.rows
        field = Region(area.x, middle - above.lanes, area.width, above.lanes + 1 + below.lanes)
        draw_lanes(frame, field, middle, near, previewed)
        if news:  # The cards are abridged only until the next key, and a panel for one would crowd out the news.
            frame.abridged = set()
        elif (card := scene.view.announced) is not None:  # AW-2. The news names it whole, and would cut this short.
            words, look = f" {frame.say('awardnt.board.announce', card=card.name)} ", LOOKS[card.facts.element]
            frame.canvas.centre(area, middle, words, Pen(look.band_ink, bold=True), look.band)
            frame.needed.append(Region(area.x + (area.width - len(words)) // 2, middle, len(words), 1))

    def _rows_for_news(self, frame: Frame[MatchView], width: int) -> int:
        """Once the ending is put away, the recap says how it came about."""
        if frame.has_sidebar:
            return 0
        is_over = frame.scene.outcome is not None and bool(frame.scene.news.recap)
        return max(self.news.rows_wanted(width), _RECAP_ROWS * is_over)

    def _draw_graveyard(self, frame: Frame[MatchView], area: Region) -> bool:
        """Spread a graveyard over the board, if one is being browsed or chosen from. Returns whether one is."""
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
            frame.canvas.links[link_to(TableAction.BACK)] = Region(area.x, area.y, len(title) + 3, 1)
        frame.canvas.put(area.x, area.y, "─" * area.width, Pen(frame.palette.line))
        frame.canvas.put(area.x + 1, area.y, f" {title} ", Pen(frame.palette.ink, bold=True))

        def draw(index: int, place: Region, foot: bool) -> None:
            draw_card(frame, place, cards[index], dull=choosing and cards[index].id not in frame.lit, bottom=foot)

        draw_spread(frame, area.shrink((1, 0, 1, 0)), "graveyard", cards, draw)
        return True


def _by_lane(source: Source) -> Text:
    assert source.spot is not None
    return text("awardnt.board.ability", lane=LANE_NAMES[source.spot])
