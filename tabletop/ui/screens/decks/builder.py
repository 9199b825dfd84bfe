"""The deck builder: the cards on the left, the one under the cursor and the deck's standing on the right."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from textual import events
from textual.app import ComposeResult
from textual.geometry import Region
from textual.screen import Screen

from tabletop.engine.decks import Listing
from tabletop.engine.options import Options
from tabletop.engine.text import Text, folded, harmless, text
from tabletop.storage.decks.folders import BadFile
from tabletop.storage.decks.lacking import substituted, substitutes, without
from tabletop.storage.decks.library import Library, Shelved
from tabletop.storage.decks.reading import MOST_COPIES
from tabletop.ui.canvas import Canvas, Pen, clip, fit, wrap
from tabletop.ui.chrome import draw_panel
from tabletop.ui.context import Callback, InApp
from tabletop.ui.dialogs import Ask, is_too_small, run_chosen
from tabletop.ui.rules_panel import RulesPanel
from tabletop.ui.screens.decks.rows import deck_cards, lacking_row, searchable
from tabletop.ui.surface import Surface

_ALL, _IN_DECK = text("app.builder.all"), text("app.builder.held")
_KEYS = {"right": "add", "left": "remove", "tab": "filter", "question_mark": "rules", "escape": "done"}
_KEYS_ON_A_LACKING_CARD = {"enter": "replace", "left": "remove", "tab": "filter", "escape": "done"}
_KEYS_AMONG_SUBSTITUTES = {"enter": "take", "question_mark": "rules", "escape": "back"}
_LONGEST_QUERY = 30
_WIDE = 120
"""From this width on, the deck is listed in a column of its own."""


class BuilderScreen(InApp, Screen[None], inherit_bindings=False):
    def __init__(self, library: Library, shelved: Shelved, options: Options) -> None:
        super().__init__()
        self.library, self.options = library, options
        self.saved = self.shelved = shelved
        collection, held = library.collection, shelved.deck.cards
        packs = collection.owned(self.host.settings.packs.get(library.game))
        cards = deck_cards(library).items()
        self.listings = {key: card for key, card in cards if key in held or collection.has_card(key, packs)}
        shows_the_deck = shelved.deck.lacking or (shelved.deck.cards and self.app.size.width < _WIDE)
        self.typed, self.filter = "", _IN_DECK if shows_the_deck else _ALL
        self.cursor = self.first = 0
        self.surface = Surface()
        self._report = library.report(shelved, options, brief=True)
        self._words = {key: searchable(card) for key, card in self.listings.items()}
        self.shown: list[Listing] = []
        self.replacing: str | None = None
        """The card that we lack whose substitutes are listed."""
        self._news: Text | None = None
        self._substitutes: dict[str, list[Listing]] = {}
        self._filter_cards()

    def compose(self) -> ComposeResult:
        yield self.surface

    def _filter_cards(self) -> None:
        """List the cards that fit. A search looks beyond the deck, and lists matching names before matching texts."""
        words, held = folded(self.typed).split(), self.shelved.deck.cards
        cards = [card for card in self.listings.values() if all(word in self._words[card.key][1] for word in words)]
        if self.replacing is not None:
            fitting = {card.key for card in cards}
            cards = [card for card in self._substitutes_for(self.replacing) if card.key in fitting]
        elif self.filter is _IN_DECK and not words:
            cards = [card for card in cards if card.key in held]
        elif self.filter not in (_ALL, _IN_DECK):
            cards = [card for card in cards if self.filter in (card.kind, *card.tags)]
        self.shown = sorted(
            cards, key=lambda card: (not all(word in self._words[card.key][0] for word in words), not card.leader)
        )
        if self.shelved.deck.lacking and self.replacing is None and not words and self.filter in (_ALL, _IN_DECK):
            published = self.library.full_lookup.published
            lacking = (lacking_row(published[key], []) for key in self.shelved.deck.lacking)
            self.shown[:0] = sorted(lacking, key=lambda card: not card.leader)
        self.cursor = self.first = 0

    def _substitutes_for(self, lacked: str) -> list[Listing]:
        if lacked not in self._substitutes:
            keys = substitutes(self.library, self.shelved.deck, lacked, self.options)
            self._substitutes[lacked] = [self.listings[key] for key in keys if key in self.listings]
        return self._substitutes[lacked]

    @property
    def _lacked(self) -> str | None:
        """The card under the cursor, if it is one that we lack."""
        key = self.shown[self.cursor].key if self.shown else None
        return key if key in self.shelved.deck.lacking else None

    def _copies(self, key: str) -> int:
        return self.shelved.deck.cards.get(key) or self.shelved.deck.lacking.get(key, 0)

    # Input

    def on_key(self, event: events.Key) -> None:
        event.stop()
        event.prevent_default()
        if self.is_active:
            self.press(event.key, event.character if event.is_printable else None)

    def press(self, key: str, character: str | None = None) -> None:
        page = self.size.height - 6
        last = len(self.shown)
        moves = {"up": -1, "down": 1, "pageup": -page, "pagedown": page, "home": -last, "end": last}
        self._news = None
        if key in moves:
            self.cursor = max(0, min(self.cursor + moves[key], len(self.shown) - 1))
        elif key in ("right", "enter", "plus", "left", "delete"):
            self._change(-1 if key in ("left", "delete") else 1)
        elif key == "escape" and not self.typed and self.replacing is not None:
            self._list_the_deck(self.replacing)
        elif key == "tab":
            self._ask_for_filter()
        elif key == "question_mark":
            card = self.shown[self.cursor].key if self.shown and self._lacked is None else ""
            self.app.push_screen(RulesPanel(self.library.game, card))
        elif key == "escape" and not self.typed:
            self._close()
        elif key in ("escape", "backspace") or character:
            typed = self.typed + harmless(character) if character else self.typed[:-1] if key == "backspace" else ""
            self.typed = typed[:_LONGEST_QUERY]
            self._filter_cards()
        self.paint()

    def on_click(self, event: events.Click) -> None:
        """A click on a row goes to it; on its sign, it adds or removes a copy too."""
        key, _, row = str(self.surface.canvas.spot_at(event.screen_x, event.screen_y)).partition(":")
        if self.is_active:
            self.cursor = int(row) if row else self.cursor
            self.press(key)

    def on_mouse_scroll_down(self) -> None:
        self.press("down")

    def on_mouse_scroll_up(self) -> None:
        self.press("up")

    def _change(self, by: int) -> None:
        if not self.shown:
            return
        if self.replacing is not None:
            if by > 0:
                self._take(self.replacing, self.shown[self.cursor])
        elif (lacked := self._lacked) is None:
            self._change_copies(by)
        elif by < 0:
            self._revise(replace(self.shelved, deck=without(self.library, self.shelved.deck, lacked)))
            self._list_the_deck(lacked)
        elif self._substitutes_for(lacked):
            self.replacing = lacked
            self._filter_cards()

    def _take(self, lacked: str, card: Listing) -> None:
        before, name = self._copies(card.key), self.library.full_lookup.published[lacked].name
        deck = substituted(self.library, self.shelved.deck, lacked, card.key, self.options)
        self._revise(replace(self.shelved, deck=deck))
        self._news = text("app.builder.took", n=self._copies(card.key) - before, name=card.name, lacked=name)
        self._list_the_deck(lacked)

    def _list_the_deck(self, key: str) -> None:
        """With the cursor on `key` if it is still there, and otherwise on the first card that we lack."""
        self.replacing, self.typed = None, ""
        self._filter_cards()
        self.cursor = next((row for row, card in enumerate(self.shown) if card.key == key), 0)

    def _change_copies(self, by: int) -> None:
        card, cards = self.shown[self.cursor], dict(self.shelved.deck.cards)
        copies = max(0, min(cards.get(card.key, 0) + by, 1 if card.leader else MOST_COPIES))
        if copies != cards.get(card.key, 0):
            cards |= {key: count * copies for key, count in card.brings.items()} | {card.key: copies}
            deck = replace(self.shelved.deck, cards={key: n for key, n in cards.items() if n})
            self._revise(replace(self.shelved, deck=deck))

    def _revise(self, shelved: Shelved) -> None:
        self.shelved, self._report = shelved, self.library.report(shelved, self.options, brief=True)
        self._substitutes.clear()

    def _ask_for_filter(self) -> None:
        cards = self.listings.values()
        tags = [tag for card in cards for tag in card.tags]
        uses = Counter(map(self.say, tags))
        groups = [_ALL, _IN_DECK, *(card.kind for card in cards), *sorted(tags, key=lambda tag: -uses[self.say(tag)])]
        distinct = {self.say(group).casefold(): group for group in groups}.values()
        answers = [(group, text("app.word.capital", words=group)) for group in distinct]
        self.app.push_screen(Ask(text("app.builder.filter-title"), [], answers), self._filter_by)

    def _filter_by(self, group: Text | None) -> None:
        if group is not None:
            self.filter, self.typed, self.replacing = group, "", None
            self._filter_cards()
            self.paint()

    def _close(self) -> None:
        if self.shelved == self.saved and not self.shelved.strays:
            self.dismiss()
            return
        answers: list[tuple[Callback, Text]] = [(self._save, text("app.builder.save"))]
        if self.shelved.strays:
            answers.append((self._save_without_strays, text("app.builder.save-clean")))
        answers += [(self.paint, text("app.builder.go-on")), (self.dismiss, text("app.builder.discard"))]
        self.app.push_screen(Ask(self.shelved.deck.name, self._report.problems[:1], answers), run_chosen)

    def _save_without_strays(self) -> None:
        self._revise(replace(self.shelved, strays=(), faults=()))
        self._save()

    def _save(self) -> None:
        """Save and close. A ready-made deck is saved as a copy."""
        try:
            self.library.save(self.shelved, self.say)
        except BadFile as error:
            self.host.show_notice(error.text)
        else:
            self.dismiss()

    # Drawing

    def on_resize(self) -> None:
        self.paint()

    def restyle(self) -> None:
        self.paint()

    def paint(self) -> None:
        palette, (width, height) = self.host.palette, self.app.size
        if is_too_small(width, height):
            return
        canvas = Canvas(width, height, palette.background)
        heading, body = canvas.region.shrink((0, 0, 1, 0)).split_horizontal(2)
        self._draw_heading(canvas, heading.shrink((0, 1, 0, 1)))
        if width >= _WIDE:
            body, deck = body.split_vertical(-width // 4)
            held = [
                f"{self.shelved.deck.cards[key]:>2} {self.say(card.name)}"
                for key, card in self.listings.items()
                if key in self.shelved.deck.cards
            ]
            self._draw_lines(
                canvas,
                deck,
                self.say(_IN_DECK),
                [clip(line, deck.width - 4) for line in held],
                palette.ink,
                wrapped=False,
            )
        cards, side = body.split_vertical(body.width * 11 // 20)
        self._draw_cards(canvas, cards)
        problems = [f"✗ {self.say(problem)}" for problem in self._report.problems]
        needed = sum(len(wrap(problem, side.width - 4)) for problem in problems) or 2
        face, verdict = side.split_horizontal(-min(needed + 2, side.height // 2))
        if self.shown:
            card = self.shown[self.cursor]
            if self._lacked is not None:
                card = lacking_row(self.library.full_lookup.published[card.key], self._substitutes_for(card.key))
            name = self.say(card.name)
            lines = [name] * (len(name) > face.width - 6) + list(map(self.say, card.lines))
            self._draw_lines(canvas, face, name, lines, palette.ink)
        title = self.say("app.builder.not-legal" if problems else "app.builder.legal", n=len(problems))
        lines = problems or [f"✓ {self.say('app.builder.ready')}"]
        self._draw_lines(canvas, verdict, title, lines, palette.danger if problems else palette.good)
        self._draw_keys(canvas, height - 1)
        self.surface.show(canvas)

    def _draw_heading(self, canvas: Canvas, area: Region) -> None:
        palette, say = self.host.palette, self.say
        pen = Pen(palette.danger if self._report.problems else palette.good, bold=True)
        standing = f"{say(self._report.standing)} {'✗' if self._report.problems else '✓'}"
        left = canvas.put_right(area.right, area.y, clip(standing, area.width - 20), pen)
        canvas.put(area.x, area.y, clip(say(self.shelved.deck.name), left - area.x - 1), Pen(palette.lit, bold=True))
        x = canvas.put(area.x, area.y + 1, f"{say('app.builder.search')} ", Pen(palette.faint))
        x = canvas.put(x, area.y + 1, self.typed, Pen(palette.ink, bold=True))
        x = canvas.put(x, area.y + 1, " ", Pen(palette.ink, reverse=True))
        if not self.typed:
            hint = clip(say(self._news or "app.builder.placeholder"), area.right - x - 1)
            canvas.put(x + 1, area.y + 1, hint, Pen(palette.good if self._news else palette.faint))

    def _draw_cards(self, canvas: Canvas, area: Region) -> None:
        palette, say = self.host.palette, self.say
        group = _ALL if self.filter is _IN_DECK and self.typed.strip() else self.filter
        if self.replacing is not None:
            lacked = self.library.full_lookup.published[self.replacing]
            group = text("app.builder.substitutes", n=self._copies(lacked.key), name=lacked.name)
        title = f"{say('app.word.capital', words=group)} · {min(self.cursor + 1, len(self.shown))}/{len(self.shown)}"
        inside = draw_panel(canvas, palette, area, title)
        canvas.links["tab"] = Region(area.x, area.y, area.width, 1)
        if not self.shown:
            canvas.put(inside.x + 1, inside.y, say("app.builder.nothing"), Pen(palette.faint))
        self.first = min(max(self.first, self.cursor - inside.height + 1), self.cursor)
        for y, (row, card) in zip(inside.line_range, list(enumerate(self.shown))[self.first :], strict=False):
            copies, here = self._copies(card.key), row == self.cursor
            held = palette.danger if card.key in self.shelved.deck.lacking else palette.ink
            ink = palette.lit if here else held if copies else palette.faint
            pen = Pen(ink, bold=bool(copies), reverse=here)
            canvas.put(inside.x, y, f"-{copies or '·':^3}+ ".ljust(inside.width), pen)
            right = canvas.put_right(inside.right, y, say(card.figures), pen)
            canvas.put(inside.x + 7, y, clip(say(card.name), right - inside.x - 8), pen)
            if card.colour is not None:
                canvas.put(inside.x + 6, y, "▌", Pen(card.colour))
            canvas.spots[f"go:{row}"] = Region(inside.x, y, inside.width, 1)
            canvas.links[f"left:{row}"] = Region(area.x, y, 3, 1)
            canvas.links[f"right:{row}"] = Region(inside.x + 3, y, 3, 1)

    def _draw_lines(
        self, canvas: Canvas, area: Region, title: str, lines: Sequence[str], ink: str, *, wrapped: bool = True
    ) -> None:
        inside = draw_panel(canvas, self.host.palette, area, title).shrink((0, 1, 0, 1))
        rows = [row for line in lines for row in (wrap(line, inside.width) if wrapped else [line])]
        if rows[inside.height :]:
            rows[inside.height - 1 :] = fit(" ".join(rows[inside.height - 1 :]), inside.width, 1)
        for y, row in enumerate(rows, inside.y):
            canvas.put(inside.x, y, row, Pen(ink))

    def _draw_keys(self, canvas: Canvas, y: int) -> None:
        palette, x = self.host.palette, 1
        canvas.fill(Region(0, y, canvas.region.width, 1), palette.panel)
        keys = _KEYS_AMONG_SUBSTITUTES if self.replacing else _KEYS_ON_A_LACKING_CARD if self._lacked else _KEYS
        for key, action in keys.items():
            end = canvas.put(x, y, self.say(f"app.builder.{action}"), Pen(palette.faint))
            canvas.links[key] = Region(x, y, end - x, 1)
            x = end + 3
