"""The screen that a deck is built on: the cards on offer at the left, and the deck at the right."""

import secrets
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, TypeVar

from textual import events
from textual.geometry import Region, Size

from tabletop.bots.trials import Score, Trial
from tabletop.engine.building.bench import MOST_COPIES, Bench
from tabletop.engine.building.filling import filled
from tabletop.engine.building.sieve import Sieve
from tabletop.engine.chance import Chance
from tabletop.engine.decks import Deck, Listing
from tabletop.engine.text import Text, harmless, text
from tabletop.ui.canvas import Pen, clip, fit, wrap
from tabletop.ui.chrome import KEY
from tabletop.ui.rules_panel import RulesPanel
from tabletop.ui.screens.decks import filters
from tabletop.ui.screens.decks.cursor import Cursor
from tabletop.ui.screens.decks.drawn import Board, DrawnScreen, draw_title, put_rows
from tabletop.ui.screens.decks.filters import CHOICE, FILTER, FilterBar
from tabletop.ui.screens.decks.gallery import FEWER, MORE, PAGE, card_size, draw_gallery, draw_in_full, rows_needed
from tabletop.ui.screens.decks.hand import HandScreen
from tabletop.ui.screens.decks.summary import (
    ROW,
    SCROLL,
    TICK,
    costs_of,
    draw_curve,
    draw_list,
    draw_problems,
    draw_types,
)
from tabletop.ui.screens.decks.trial import TrialScreen

T = TypeVar("T")
_KEYS = {"+": "add", "-": "remove", "*": "fill", "<": "undo", ">": "redo", "/": "hand", "%": "test", "?": "rules"}
_LONGEST_QUERY = 30
_TEXT_ROWS = 5
"""Kept for the card under the cursor."""
_WIDE, _TALL = 110, 32


class Standing(NamedTuple):
    size: Text
    problems: Sequence[Text]


class News(NamedTuple):
    """What the last key did, or why it did not."""

    words: Text
    is_refusal: bool = False


class BenchScreen(DrawnScreen[T]):
    """A subclass says how the deck stands, and what leaving does."""

    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self.sieve = Sieve(bench)
        self.bar = FilterBar(self.sieve)
        self.cards, self.rows = Cursor(self.sieve.shown()), Cursor(self._held())
        self.in_deck = False
        """The cursor is in the deck's list, and not among the cards."""
        self.news: News | None = None
        self.standing = self.judge()
        self._costs = costs_of(bench)
        self._is_typing = False
        """The last key went to the search. After any other, a letter starts a new one."""
        self._number: tuple[int, Deck] | None = None
        """If the last key was a figure: the number typed so far, and the deck before it."""
        self._trial: Trial | None = None
        self._earlier_score: Score | None = None
        self._deck_column = 0

    def judge(self) -> Standing:
        raise NotImplementedError

    def leave(self) -> None:
        raise NotImplementedError

    def changed(self) -> None:
        """The deck has."""

    @property
    def among(self) -> Sequence[str] | None:
        """The cards to choose from, in order, if they are not all those on offer."""
        return None

    def lacking_rows(self) -> Mapping[str, Listing]:
        return {}

    @property
    def cursor(self) -> Cursor[str]:
        return self.rows if self.in_deck else self.cards

    def _held(self) -> list[str]:
        """Any that we lack, then the leaders, and then by cost."""
        bench, leaders = self.bench, self.bench.leaders
        cards = (key for key in bench.listings if key in bench.deck.cards)
        by_cost = sorted(
            cards, key=lambda key: (key not in leaders, bench.profile(key).cost is not None, bench.column(key) or 0)
        )
        return [*sorted(bench.deck.lacking, key=lambda key: key not in leaders), *by_cost]

    def relist(self) -> None:
        self.cards, self.in_deck = Cursor(self.sieve.shown(self.among)), False

    # Input

    def keys(self) -> Mapping[str, str]:
        if self.bar.open:
            return filters.KEYS
        no_room_for = None if self.app.size.width >= _WIDE else "?" if self.bench.can_redo else ">"
        keys = {key: does for key, does in _KEYS.items() if key != no_room_for}
        return keys | {"escape": "clear-search" if self.sieve.typed else "done"}

    def press(self, key: str) -> None:
        was_typing, number = self._is_typing, self._number
        self.news, self._is_typing, self._number = None, False, None
        commands: dict[str, Callable[[], object]] = {
            **dict.fromkeys(("enter", "+", "="), self.add_copy),
            **dict.fromkeys(("delete", "-"), self.remove_copy),
            "tab": lambda: self.bar.show(None, self.say, self.among),
            "shift+tab": lambda: self._cross(to_deck=not self.in_deck),
            "*": self._fill,
            "<": lambda: self._step(self.bench.undo, "undo"),
            ">": lambda: self._step(self.bench.redo, "redo"),
            "/": self._deal,
            "%": self._test,
            "?": self._explain,
            "escape": self.back,
            "backspace": lambda: self._search(self.sieve.typed[:-1]),
        }
        if self.bar.open:
            self._filter(lambda: self.bar.press(key, self.say, self.among))
        elif was_typing and (key == "-" or (key.isdecimal() and self.sieve.typed.endswith((" ", "-")))):
            self._search(self.sieve.typed + key)
        elif key in commands:
            commands[key]()
        elif key.isdecimal():
            self.type_number(int(key), number)
        elif len(key) == 1 and (was_typing or key != " "):
            self._search(self.sieve.typed * was_typing + harmless(key))
        elif key == "right" and not self.in_deck and self.cards.is_at_right_edge:
            self._cross(to_deck=True)
        elif key in ("left", "right") and self.in_deck:
            self._cross(to_deck=key == "right")
        else:
            self.cursor.move(key)

    def point(self, subject: str | int | None, *, other_button: bool) -> None:
        """A click goes to a card, and another adds a copy. One with the other button removes a copy."""
        self.news, self._is_typing, self._number = None, False, None
        sort, colon, rest = str(subject).partition(":")
        sort, was_open = sort + colon, self.bar.open
        if sort != CHOICE:
            self.bar.open = None
        if sort == CHOICE and rest:
            self.bar.choices.go(int(rest))
            self.press(" ")
        elif sort == FILTER and rest != was_open:
            self.bar.show(rest, self.say, self.among)
        elif was_open:
            return
        elif sort == SCROLL:
            self.rows.scroll(int(rest))
        elif sort == PAGE:
            self.cards.scroll(int(rest))
        elif sort == TICK:
            self._filter(lambda: self.sieve.toggle(*rest.split(":", 1)))
        elif isinstance(subject, int) or sort in (ROW, MORE, FEWER):
            before, self.in_deck = (self.in_deck, self.cursor.at), sort == ROW
            self.cursor.go(subject if isinstance(subject, int) else int(rest))
            if other_button or sort == FEWER:
                self.remove_copy()
            elif sort == MORE or before == (self.in_deck, self.cursor.at):
                self.add_copy()

    def turn_wheel(self, x: int, rows: int) -> None:
        self._number = None
        (self.bar.choices if self.bar.open else self.rows if x >= self._deck_column else self.cards).scroll(rows)

    def on_paste(self, event: events.Paste) -> None:
        if self.is_active and not self.bar.open:
            self._search(harmless(event.text[:_LONGEST_QUERY]).strip())
            self.paint()

    def back(self) -> None:
        if self.sieve.typed:
            self._search("")
        else:
            self.leave()

    def _cross(self, *, to_deck: bool) -> None:
        self.in_deck = to_deck and bool(self.rows.items)

    def _search(self, typed: str) -> None:
        if typed or self.sieve.typed:
            self.sieve.typed, self._is_typing = typed[:_LONGEST_QUERY], bool(typed)
            self.relist()

    def _filter(self, change: Callable[[], object]) -> None:
        before = dict(self.sieve.ticked)
        change()
        if self.sieve.ticked != before:
            self.relist()

    # Changing the deck

    def add_copy(self) -> None:
        if (key := self.cursor.item) is not None:
            self._set_copies(key, self.bench.copies(key) + 1)

    def remove_copy(self) -> None:
        if (key := self.cursor.item) is not None:
            self._set_copies(key, self.bench.copies(key) - 1)

    def type_number(self, figure: int, so_far: tuple[int, Deck] | None) -> None:
        """Two figures in a row are one number, if a deck could hold so many."""
        if (key := self.cursor.item) is None:
            return
        if so_far is not None and (number := 10 * so_far[0] + figure) <= min(self.bench.shape.size, MOST_COPIES):
            self._set_copies(key, number, since=so_far[1])
            return
        before = self.bench.deck
        self._set_copies(key, figure)
        self._number = (figure, before) if figure and self.cursor.item == key else None

    def _set_copies(self, key: str, copies: int, since: Deck | None = None) -> None:
        """With `since`, it is the same change as the one that was made to that deck."""
        before = self.bench.deck
        reason = self.bench.set_copies(key, max(copies, 0), amending=since not in (None, before))
        self.note_change(before, since)
        if reason is not None:
            self.news = News(reason, is_refusal=True)

    def note_change(self, before: Deck, since: Deck | None = None) -> None:
        """Once the last leader is chosen, the cards that go with them are shown."""
        bench = self.bench
        if bench.deck == before:
            return
        self.standing, self.news = self.judge(), News(self._difference(since or before))
        self.rows.relist(self._held())
        self.in_deck &= bool(self.rows.items)
        if not self.in_deck and self.cards.item in self.rows.items:
            self.rows.go(self.rows.items.index(self.cards.item))
        if set(bench.leaders) - {*before.cards, *before.lacking} and len(bench.leaders) == bench.shape.leaders:
            self.sieve.typed = ""
            self.relist()
        elif bench.families(bench.deck) != bench.families(before):
            self._reorder()
        self.changed()

    def _reorder(self) -> None:
        """The cards that go with the deck come next. Those in view, and above it, stay where they are."""
        cards, places = self.cards, {key: place for place, key in enumerate(self.sieve.shown(self.among))}
        end = (cards.top + cards.down) * cards.across
        cards.items = [*cards.items[:end], *sorted(cards.items[end:], key=lambda key: places.get(key, len(places)))]

    def _difference(self, before: Deck) -> Text:
        old, new = (Counter(deck.cards) + Counter(deck.lacking) for deck in (before, self.bench.deck))
        gained, lost = new - old, old - new
        if len(keys := [*gained, *lost]) == 1 and keys[0] in self.bench.listings:
            return text("builder.news.copies", card=self.bench.listings[keys[0]].name, n=new[keys[0]])
        moved = [
            text(f"builder.news.{way}", n=cards.total()) for way, cards in (("in", gained), ("out", lost)) if cards
        ]
        return text("builder.news.moved", moved=moved)

    def _step(self, step: Callable[[], bool], way: str) -> None:
        before = self.bench.deck
        if step():
            self.note_change(before)
            self.news = News(text(f"builder.news.{way}", what=self._difference(before)))
        else:
            self.news = News(text(f"builder.refused.{way}"), is_refusal=True)

    def _fill(self) -> None:
        bench, before = self.bench, self.bench.deck
        bench.revise(filled(bench, Chance.seeded(secrets.randbits(64))))
        self.note_change(before)
        if bench.size < bench.shape.size:
            self.news = News(text("builder.refused.fill-short", n=bench.size, size=bench.shape.size), is_refusal=True)
        elif bench.deck == before:
            self.news = News(text("builder.refused.full", n=bench.size), is_refusal=True)
        else:
            self.news = News(text("builder.news.filled", what=self._difference(before)))
            self.cards.relist(self.sieve.shown(self.among))

    # Other screens

    def _explain(self) -> None:
        key = self.cursor.item or ""
        self.app.push_screen(RulesPanel(self.bench.collection.game, key if key in self.bench.listings else ""))

    def _deal(self) -> None:
        if self.bench.cards:
            self.app.push_screen(HandScreen(self.bench))
        else:
            self.news = News(text("builder.refused.hand"), is_refusal=True)

    def _test(self) -> None:
        """A deck that has not changed goes on with its test."""
        bench, last = self.bench, self._trial
        if self.standing.problems:
            self.news = News(text("builder.refused.test", problem=self.standing.problems[0]), is_refusal=True)
            return
        if self._trial is None or self._trial.deck.cards != bench.deck.cards:
            packs = bench.collection.owned(self.host.settings.packs.get(bench.collection.game))
            self._earlier_score = last.score if last is not None and last.played else self._earlier_score
            self._trial = Trial(bench.collection, bench.deck, bench.own, packs, secrets.randbits(64))
        self.app.push_screen(TrialScreen(bench, self._trial, self._earlier_score))

    # Drawing

    def draw(self, frame: Board, area: Region) -> None:
        palette, problems = frame.palette, self.standing.problems
        size = f"{frame.say(self.standing.size)} {'✗' if problems else '✓'}"
        draw_title(frame, area, self.bench.deck.name, size, Pen(palette.danger if problems else palette.good, True))
        is_wide, is_tall = area.width >= _WIDE, area.height >= _TALL
        bar, body = area.shrink((1, 0, 0, 0)).split_horizontal(1)
        body, status = body.split_horizontal(-1)
        left, side = body.split_vertical(-38 if is_wide else -25)
        self._deck_column, frame.cursor = side.x, None if self.in_deck else self.cards.at
        self._draw_deck(frame, side.shrink((0, 0, 0, 1 if is_wide else 0)), is_tall=is_tall)
        self._draw_cards(frame, left, body)
        self._draw_status(frame, status, tells_problems=not is_tall)
        search, rest = bar.split_vertical(left.width // 3 if is_wide else 19)
        self._draw_search(frame, search)
        self.bar.draw(frame, rest, body)

    def _draw_deck(self, frame: Board, area: Region, *, is_tall: bool) -> None:
        curve, rest = area.split_horizontal(8 if is_tall else 5)
        draw_curve(frame, curve, self.bench, self._costs)
        rest = draw_types(frame, rest, self.bench)
        if is_tall and self.standing.problems:
            rest = draw_problems(frame, rest, self.standing.problems)
        draw_list(frame, rest, self.bench, self.rows, self.lacking_rows(), has_cursor=self.in_deck)

    def card_in_full(self, key: str) -> Listing:
        return self.bench.listings[key]

    def _draw_cards(self, frame: Board, area: Region, body: Region) -> None:
        """With the cursor's in full. A long text takes the foot of the deck's list, or else rows of cards."""
        size = card_size(Size(area.width, area.height - _TEXT_ROWS))
        gallery, words = area.split_horizontal((area.height - _TEXT_ROWS) // size.height * size.height)
        card = None if self.cursor.item is None else self.card_in_full(self.cursor.item)
        if card is not None and (needed := rows_needed(frame, card, area.width)) > words.height:
            if not self.in_deck and rows_needed(frame, card, body.width) <= words.height:
                words = Region(words.x, words.y, body.width, words.height)
            else:
                gallery, words = area.split_horizontal(max(1, (area.height - needed) // size.height) * size.height)
        draw_gallery(self, frame, gallery, size, self.cards)
        if card is not None:
            draw_in_full(frame, words, card, f"{self.cursor.at + 1}/{len(self.cursor.items)}")

    def prompt(self) -> Text | None:
        """Shown in place of the problems."""
        return None if self.rows.items else text("builder.hint")

    def _draw_status(self, frame: Board, area: Region, *, tells_problems: bool) -> None:
        """The news or else the problems. It takes a second row from the card's text if it must."""
        palette, problems = frame.palette, list(map(frame.say, self.standing.problems))
        if self.news is not None:
            words, ink = frame.say(self.news.words), palette.lit if self.news.is_refusal else palette.good
        elif (prompt := self.prompt()) is not None:
            words, ink = frame.say(prompt), palette.ink
        elif problems and not tells_problems:
            return
        elif problems:
            more = frame.say("builder.more-problems", n=len(problems) - 1) if problems[1:] else ""
            words, ink = " ".join(f"✗ {problem}" for problem in problems), palette.danger
            if wrap(words, area.width - 2)[1:]:
                words = f"✗ {problems[0]} {more}"
        else:
            words, ink = f"✓ {frame.say('builder.ready')}", palette.good
        rows = fit(words, area.width - 2, 2)
        frame.canvas.fill(area := area.grow((len(rows) - 1, 0, 0, 0)), palette.background)
        put_rows(frame, area.shrink((0, 1, 0, 1)), rows, Pen(ink, bold=self.news is not None and self.news.is_refusal))

    def _draw_search(self, frame: Board, area: Region) -> None:
        canvas, palette, typed = frame.canvas, frame.palette, self.sieve.typed
        field = area.shrink((0, 5, 0, 1))
        canvas.fill(field, palette.panel)
        words = typed[-(field.width - 1) :] or frame.say("builder.search")
        x = canvas.put(
            field.x, field.y, clip(words, field.width), Pen(palette.ink if typed else palette.faint, bool(typed))
        )
        if self._is_typing:
            canvas.put(min(x, field.right - 1), field.y, " ", Pen(palette.ink, reverse=True))
        canvas.put(field.right + 1, area.y, "Tab", Pen(palette.ink, bold=True))
        canvas.links[f"{KEY}tab"] = Region(field.right + 1, area.y, 3, 1)
