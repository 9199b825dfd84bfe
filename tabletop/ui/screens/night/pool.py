"""A league player's turn at the keyboard: their new packs, one at a time, and then their deck."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

from textual.geometry import Region, Size

from tabletop.engine.decks import Deck
from tabletop.engine.text import Text, text
from tabletop.table.series import wording
from tabletop.table.series.organiser import Organiser
from tabletop.ui.canvas import Pen
from tabletop.ui.chrome import KEY
from tabletop.ui.context import Callback, Host, event_time
from tabletop.ui.dialogs import Ask
from tabletop.ui.rules_panel import RulesPanel
from tabletop.ui.screens.decks.cursor import Cursor
from tabletop.ui.screens.decks.drawn import Board, DrawnScreen, draw_title
from tabletop.ui.screens.decks.gallery import draw_in_full
from tabletop.ui.screens.decks.pool import PoolScreen

_LEAST, _LARGEST = Size(20, 6), Size(32, 13)
_MOST_ACROSS, _TEXT_ROWS = 5, 4


def visit_pools(host: Host, organiser: Organiser, entrants: Sequence[int], then: Callback) -> None:
    """Each in turn, and `then` unless one of them backs out."""
    if not entrants:
        then()
        return

    def visited(is_ready: bool | None) -> None:
        if is_ready:
            visit_pools(host, organiser, entrants[1:], then)

    def show(wanted: bool | None) -> None:
        if wanted:
            host.push_screen(PacksScreen(organiser, entrants[0]), visited)

    host.guard.arm(event_time())
    if organiser.keeps_secrets:
        answers = [(True, text("series.league.show")), (False, text("app.word.back"))]
        name = wording.name(organiser.series, entrants[0])
        question = Ask(text("series.league.over-to", player=name), [text("series.league.secret")], answers)
        question.guarded = True
        host.push_screen(question, show)
    else:
        show(wanted=True)


class PacksScreen(DrawnScreen[bool]):
    """It gives True once the player has settled on a deck."""

    KEY_WORDS = "series.keys"

    def __init__(self, organiser: Organiser, entrant: int) -> None:
        self.organiser, self.pool = organiser, organiser.pool(entrant)
        self.deck = self.pool.deck
        """It is theirs only once they settle on it."""
        super().__init__(self.pool.bench(self.deck))
        self.owner = wording.name(organiser.series, entrant)
        has_seen_packs = self.pool.entrant.half_built is not None or not organiser.yet_to_build([entrant])
        self._turn_to(len(self.pool.fresh) if has_seen_packs else 0)

    def on_mount(self) -> None:
        if (half_built := self.pool.entrant.half_built) is not None:
            self.call_later(self._build, half_built)

    @property
    def _shows_deck(self) -> bool:
        return self.page == len(self.pool.fresh)

    def _turn_to(self, page: int) -> None:
        """The deck is the page after the last pack. The dearest cards come first."""
        pool, self.page, self.held = self.pool, page, Counter(self.deck.cards)
        cards = self.held if self._shows_deck else pool.fresh[page]
        self.cards = Cursor(sorted(cards, key=lambda key: (-(self.bench.profile(key).cost or 0), key)))

    def keys(self) -> Mapping[str, str]:
        if self._shows_deck:
            return {
                "enter": "ready",
                "b": "build",
                "s": "suggest" if self.deck == self.pool.deck else "own",
                "k": "keep",
                "escape": "back",
            }
        return {"enter": "pack" if self.pool.fresh[self.page + 1 :] else "deck", "?": "rules", "escape": "back"}

    def press(self, key: str) -> None:
        for_the_deck: dict[str, Callback] = (
            {"b": self._build, "s": self._suggest, "k": self._keep} if self._shows_deck else {}
        )
        if key == "enter" and not self._shows_deck:
            self._turn_to(self.page + 1)
        elif key == "enter":
            self._settle(self.deck)
        elif key == "escape" and self.page:
            self._turn_to(self.page - 1)
        elif key == "escape":
            self.dismiss(False)
        elif key == "?":
            self.app.push_screen(RulesPanel(self.pool.series.game, self.cards.item or ""))
        elif key.lower() in for_the_deck:
            for_the_deck[key.lower()]()
        else:
            self.cards.move(key)

    def _settle(self, deck: Deck) -> None:
        self.organiser.settle_deck(self.pool, deck.cards)
        self.dismiss(True)

    def _build(self, cards: Mapping[str, int] | None = None) -> None:
        """From those cards, or else from the deck that is shown."""
        pool, library, before = self.pool, self.pool.library, self.pool.entrant.half_built

        def changed(deck: Deck) -> None:
            self.organiser.keep_half_built(pool, deck.cards)

        def closed(deck: Deck | None) -> None:
            if deck is None:
                self.organiser.keep_half_built(pool, before)
            else:
                self._settle(deck)

        deck, options = Deck(self._deck_title(), self.deck.cards if cards is None else cards), self.bench.options
        builder = PoolScreen(library.collection, pool.cards, pool.size, deck, options, library.own, changed)
        self.app.push_screen(builder, closed)

    def _suggest(self) -> None:
        """Or, pressed again, go back to their own."""
        is_suggested = self.deck.cards == self.pool.suggested
        self.deck = self.pool.deck if is_suggested else replace(self.deck, cards=self.pool.suggested)
        self._turn_to(self.page)

    def _keep(self) -> None:
        self.host.show_notice(self.pool.keep(self.deck, self.host.lang))

    def point(self, subject: str | int | None, *, other_button: bool) -> None:
        if isinstance(subject, int):
            self.cards.go(subject)

    def turn_wheel(self, x: int, rows: int) -> None:
        self.cards.scroll(rows)

    def _deck_title(self) -> Text:
        return text("series.setup.deck-of", player=self.owner)

    def draw(self, frame: Board, area: Region) -> None:
        pool, cards = self.pool, self.cards
        pack = text("series.league.pack", player=self.owner, n=len(pool.fresh), number=self.page + 1)
        aside = frame.say("series.league.sizes", n=pool.round, deck=pool.size, pool=pool.cards.total())
        draw_title(frame, area, self._deck_title() if self._shows_deck else pack, aside)
        table, below = area.shrink((1, 0, 0, 0)).split_horizontal(-_TEXT_ROWS)
        frame.canvas.fill(table, frame.felt)
        across = min(_MOST_ACROSS, table.width // _LEAST.width)
        down = max(1, min(-(-len(cards.items) // across), table.height // _LEAST.height))
        width, height = min(_LARGEST.width, table.width // across), min(_LARGEST.height, table.height // down)
        left, top = (table.width - across * width) // 2, table.y + (table.height - down * height) // 2
        frame.cursor = cards.at
        for place, key in cards.in_view(across, down):
            row, column = divmod(place - cards.top * across, across)
            self.draw_card(frame, card := Region(left + column * width, top + row * height, width, height), place, key)
            if self._shows_deck and self.held[key] > 1:
                frame.canvas.put(
                    card.x + 1, card.bottom - 1, f" ×{self.held[key]} ", Pen(frame.palette.good, True, True)
                )
        if cards.item is not None:
            later = len(cards.items) - (cards.top + down) * across
            way, unseen = ("pagedown", later) if later > 0 else ("pageup", cards.top * across)
            more = frame.say(f"series.league.{way}", n=unseen) if unseen else ""
            draw_in_full(frame, below, self.bench.listings[cards.item], more)
            frame.canvas.links[KEY + way] = Region(below.right - len(more) - 2, below.y, len(more), 1)
