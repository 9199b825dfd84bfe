"""The builder for a deck on the player's shelf: substitutes for the cards that we lack, and saving."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

from textual.timer import Timer

from tabletop.engine.building.bench import Bench
from tabletop.engine.decks import Deck, Listing
from tabletop.engine.options import Options
from tabletop.engine.text import Text, text
from tabletop.engine.translator import Translator
from tabletop.storage.decks.drafts import Draft
from tabletop.storage.decks.folders import BadFile
from tabletop.storage.decks.lacking import substituted, substitutes, without
from tabletop.storage.decks.library import Library, Shelved
from tabletop.ui.context import Callback
from tabletop.ui.dialogs import Ask, run_chosen
from tabletop.ui.screens.decks.bench import BenchScreen, News, Standing
from tabletop.ui.screens.decks.rows import deck_cards, lacking_row

_KEYS_ON_A_LACKING_CARD = {"enter": "replace", "-": "remove", "<": "undo", "tab": "filter", "escape": "done"}
_KEYS_AMONG_SUBSTITUTES = {"enter": "take", "?": "rules", "escape": "back"}
_SECONDS_TO_KEEP = 2.0
"""The longest that a change waits to be kept in the draft. The first is kept at once."""
_PROBLEMS_TOLD = 6


class BuilderScreen(BenchScreen[None]):
    def __init__(self, library: Library, shelved: Shelved, options: Options) -> None:
        self.library, self.saved = library, shelved
        collection, held, cards = library.collection, shelved.deck.cards, deck_cards(library)
        packs = collection.owned(self.host.settings.packs.get(library.game))
        needed = {*held, *(key for leader in held for key in cards[leader].brings)}
        self.listings = {key: card for key, card in cards.items() if key in needed or collection.has_card(key, packs)}
        self.replacing: str | None = None
        """The card that we lack whose substitutes are shown."""
        self._substitutes: dict[str, list[str]] = {}
        self._draft: Draft | None = Draft(library, shelved)
        """None once the deck has been saved or given up."""
        self._keeping: Timer | None = None
        self._has_changed = self._has_warned = False
        super().__init__(Bench(collection, self.listings, library.own, options, shelved.deck))
        self.in_deck = bool(shelved.deck.lacking)

    @property
    def shelved(self) -> Shelved:
        return replace(self.saved, deck=self.bench.deck)

    def judge(self) -> Standing:
        report = self.library.report(self.shelved, self.bench.options, brief=True)
        return Standing(report.standing, report.problems)

    # The cards that we lack

    @property
    def among(self) -> Sequence[str] | None:
        return None if self.replacing is None else self._substitutes_for(self.replacing)

    @property
    def _lacked(self) -> str | None:
        """The card under the cursor, if it is one that we lack."""
        return key if (key := self.cursor.item) in self.bench.deck.lacking else None

    def _substitutes_for(self, lacked: str) -> list[str]:
        if lacked not in self._substitutes:
            keys = substitutes(self.library, self.bench.deck, lacked, self.bench.options)
            self._substitutes[lacked] = [key for key in keys if key in self.listings]
        return self._substitutes[lacked]

    def lacking_rows(self) -> Mapping[str, Listing]:
        return {key: lacking_row(self.library.full_lookup.published[key], []) for key in self.bench.deck.lacking}

    def card_in_full(self, key: str) -> Listing:
        if key not in self.bench.deck.lacking:
            return self.listings[key]
        nearest = [self.listings[other] for other in self._substitutes_for(key)]
        return lacking_row(self.library.full_lookup.published[key], nearest)

    def keys(self) -> Mapping[str, str]:
        if self.bar.open or (self._lacked is None and (self.replacing is None or self.in_deck)):
            return super().keys()
        return _KEYS_AMONG_SUBSTITUTES if self._lacked is None else _KEYS_ON_A_LACKING_CARD

    def prompt(self) -> Text | None:
        if self.replacing is None:
            return super().prompt()
        name = self.library.full_lookup.published[self.replacing].name
        return text("builder.lacking.substitutes", n=self.bench.copies(self.replacing), name=name)

    def add_copy(self) -> None:
        if (lacked := self._lacked) is not None:
            if self._substitutes_for(lacked):
                self.replacing, self.sieve.typed, self.sieve.ticked = lacked, "", {}
                self.relist()
        elif self.replacing is None or self.in_deck:
            super().add_copy()
        elif (key := self.cards.item) is not None:
            self._take(self.replacing, key)

    def remove_copy(self) -> None:
        if (lacked := self._lacked) is None:
            super().remove_copy()
        else:
            self._revise(without(self.library, self.bench.deck, lacked))

    def type_number(self, figure: int, so_far: tuple[int, Deck] | None) -> None:
        if self._lacked is None and self.replacing is None:
            super().type_number(figure, so_far)

    def back(self) -> None:
        if self.replacing is None or self.sieve.typed:
            super().back()
        else:
            self._stop_replacing()

    def _take(self, lacked: str, key: str) -> None:
        before, name = self.bench.copies(key), self.library.full_lookup.published[lacked].name
        self._revise(substituted(self.library, self.bench.deck, lacked, key, self.bench.options))
        taken = self.bench.copies(key) - before
        self.news = News(text("builder.lacking.took", n=taken, name=self.listings[key].name, lacked=name))

    def _revise(self, deck: Deck) -> None:
        before = self.bench.deck
        self.bench.revise(deck)
        self.note_change(before)

    def _stop_replacing(self) -> None:
        """The cursor goes back to the card if it is still there, and otherwise to the top of the deck."""
        lacked, self.replacing, self.sieve.typed = self.replacing, None, ""
        self.relist()
        self.in_deck = bool(self.rows.items)
        self.rows.go(self.rows.items.index(lacked) if lacked in self.rows.items else 0)

    # Keeping the deck

    def changed(self) -> None:
        self._substitutes.clear()
        if self.replacing is not None:
            self._stop_replacing()
        if not self._has_changed:
            self._has_changed = True
            self._keep()
        elif self._keeping is None:
            self._keeping = self.set_timer(_SECONDS_TO_KEEP, self._keep)

    def _keep(self) -> None:
        self._keeping = None
        try:
            if self._draft is not None:
                self._draft.keep(self.shelved, self.say)
        except BadFile as error:
            if not self._has_warned:
                self._has_warned = True
                self.host.show_notice(text("builder.draft.not-kept"), error.text)

    def on_unmount(self) -> None:
        """However the app ends, or leaves this screen, unasked."""
        with suppress(BadFile):
            if self._draft is not None:
                self._draft.keep(self.shelved, Translator(self.host.lang))

    def leave(self) -> None:
        if self.shelved == self.saved and not self.saved.strays:
            self._give_up()
            return
        answers: list[tuple[Callback, Text]] = [(lambda: self._save(self.shelved), text("builder.leave.save"))]
        if self.saved.strays:
            clean = replace(self.shelved, strays=(), faults=())
            answers.append((lambda: self._save(clean), text("builder.leave.save-clean")))
        answers += [(self.paint, text("builder.leave.go-on")), (self._give_up, text("builder.leave.discard"))]
        self.app.push_screen(Ask(self.saved.deck.name, self.standing.problems[:_PROBLEMS_TOLD], answers), run_chosen)

    def _save(self, shelved: Shelved) -> None:
        """Save and close. A ready deck is saved as a copy."""
        assert self._draft is not None
        try:
            self._draft.save(shelved, self.say)
        except BadFile as error:
            self.host.show_notice(error.text)
        else:
            self._draft = None
            self.dismiss()

    def _give_up(self) -> None:
        assert self._draft is not None
        with suppress(BadFile):  # A draft that cannot be deleted stays on the shelf, where it does no harm.
            self._draft.discard()
        self._draft = None
        self.dismiss()
