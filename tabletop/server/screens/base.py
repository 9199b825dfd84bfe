"""What each of a guest's screens can do."""

from contextlib import suppress
from typing import cast

from textual.app import ComposeResult

from tabletop.engine.decks import needed_by
from tabletop.engine.options import Options
from tabletop.engine.text import text
from tabletop.games import rules_of
from tabletop.server.app import GuestApp
from tabletop.server.plans import Place
from tabletop.storage.book.book import Book
from tabletop.storage.book.database import BadBook
from tabletop.storage.book.roll import stand_in
from tabletop.storage.decks.library import Library, legal_deck
from tabletop.storage.players import find_name, known_players, rename_player, tidy_name
from tabletop.storage.records import Seat
from tabletop.ui.context import InApp
from tabletop.ui.forms import Words


class AsGuest(InApp):
    @property
    def guest_app(self) -> GuestApp:
        return cast(GuestApp, self.app)

    def place(self, game: str, options: Options, seat: Seat, deck: str | None) -> Place:
        """A place for this guest or a bot of theirs, with one of their decks. Raises `BadSetup` if it is not legal."""
        place, rules = Place(seat=seat, guest=self.guest_app.guest.id if seat.is_human else None), rules_of(game)
        if deck is not None and rules.collection is not None:
            chosen = legal_deck(library := Library(self.host.home, rules.collection), deck, options)
            place.cards = {
                key: library.own[key].written
                for key in sorted(needed_by(chosen.cards, library.own))
                if key in library.own
            }
            place.deck, place.deck_name = dict(chosen.cards), self.say(chosen.name)
        return place

    @property
    def own_name(self) -> str:
        return self.guest_app.called

    def go_by(self, name: str) -> None:
        """A guest who has never shared their keyboard is one player, so their records follow them to a new name."""
        home, settings, name = self.host.home, self.host.settings, tidy_name(name)
        known = known_players(home, settings)
        if name and len(known) <= 1 and not find_name(name, known):
            with suppress(BadBook):
                if Book(home.book).roll().named(name) is None:
                    rename_player(home, settings, known[0] if known else stand_in(1), name)

    def take_name(self, name: str) -> None:
        settings = self.host.settings
        self.go_by(name)
        settings.names[:] = [name, *("" if other == name else other for other in settings.names[1:])]
        self.host.remember_settings()

    def rejoin_rows(self) -> ComposeResult:
        if (code := self.guest_app.guest.rejoin_code) is not None:
            yield Words(text("server.lobby.rejoin-code", code=code), "gap")
