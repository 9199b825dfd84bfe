"""The set-up of a series, and of the game that is picked in the course of a night."""

from functools import partial
from itertools import cycle, islice

from textual.app import ComposeResult

from tabletop.engine.options import DECKS, GameOption, OptionValue, deck_names
from tabletop.engine.text import Text, text, verbatim
from tabletop.storage.series import Kind
from tabletop.table.made_decks import SAME_OR_NEW, WHICH_DECKS
from tabletop.table.series import entry, wording
from tabletop.table.series.organiser import Organiser
from tabletop.ui.dialogs import Ask
from tabletop.ui.forms import Picker
from tabletop.ui.screens.setup import SetupScreen, deck_picker


class _ForSeries(SetupScreen):
    """It has as many seats as the series has entrants, whatever the game's own limit."""

    kind = Kind.NIGHT
    count = 2

    @property
    def seats(self) -> range:
        return range(self.count)

    def seat_as_many(self, count: int) -> None:
        self.count = count
        self._deal_out_decks()
        self.rebuild_rows()

    def load(self, game: str) -> None:
        super().load(game)
        self.options = entry.fitted(self.kind, game, self.options)
        self._deal_out_decks()

    def _deal_out_decks(self) -> None:
        if self.decks:
            handles = [shelved.handle for shelved in self.shelf]
            spare = [handle for handle in handles if handle not in self.decks]
            self.options[DECKS] = [*self.decks, *spare, *islice(cycle(handles), self.count)][: self.count]

    @property
    def time_controls(self) -> tuple[()]:
        return ()

    @property
    def offers_best_of(self) -> bool:
        return False

    def is_listed(self, option: GameOption) -> bool:
        return super().is_listed(option) and entry.is_open(self.kind, self.game, option)

    def allows(self, option: GameOption, value: OptionValue) -> bool:
        return super().allows(option, value) and entry.allows(self.kind, self.game, {**self.options, option.key: value})


class SeriesSetupScreen(_ForSeries):
    def __init__(self, kind: Kind) -> None:
        self.kind, self.games = kind, entry.games_for(kind)
        self.length = entry.LENGTHS.get(kind, (1,))[0]
        super().__init__(self.games[0])
        self.heading = text(f"series.kind.{kind}.label")
        last = self.host.settings.seats.get(kind, ())
        self.kinds = {seat: kind for seat, kind in enumerate(last) if kind in self.KINDS}
        self.count = len(last)
        self.load(self.game)

    def load(self, game: str) -> None:
        counts = entry.head_counts(self.kind, game)
        self.count = self.count if self.count in counts else counts[0]
        super().load(game)

    @property
    def head_counts(self) -> range:
        return entry.head_counts(self.kind, self.game)

    def start_words(self) -> tuple[Text, Text]:
        return text(f"series.kind.{self.kind}.start"), text(f"series.kind.{self.kind}.help")

    def series_rows(self) -> ComposeResult:
        if self.games[1:]:
            label = text("series.setup.first-game" if self.kind is Kind.NIGHT else "series.setup.game")
            games = Picker(label, [(it, text(f"{it}.title")) for it in self.games], self.game, self._play, id="game")
            games.explain_each([text(f"{game}.blurb") for game in self.games])
            yield games
        if entry.has_chosen_length(self.kind, self.count):
            lengths = [(n, verbatim(str(n))) for n in sorted(entry.LENGTHS[self.kind])]
            label = text("series.setup.best-of" if self.kind is Kind.BEST_OF else "series.setup.games")
            yield Picker(label, lengths, self.length, partial(setattr, self, "length"), id="length")

    def _play(self, game: str) -> None:
        self.load(game)
        self.rebuild_rows()

    def remember(self, kinds: list[str]) -> None:
        self.host.settings.seats[self.kind] = kinds
        if self.count == 2 and self.kind is not Kind.LEAGUE:
            self.host.settings.options[self.game] = self.options

    def begin(self, kinds: list[str]) -> None:
        self.begin_series(self.kind, self.length, kinds)


class PickScreen(_ForSeries):
    """The players stay as they are, and only the decks and the options are open."""

    def __init__(self, organiser: Organiser, game: str) -> None:
        super().__init__(game)
        self.organiser, self.series = organiser, organiser.series
        self.kinds = {seat: entrant.seat.kind for seat, entrant in enumerate(self.series.entrants)}
        self.typed_names = {seat: entrant.seat.name for seat, entrant in enumerate(self.series.entrants)}

    def player_rows(self) -> ComposeResult:
        for seat in self.seats if deck_names(self.rules.options, self.options) else ():
            row = deck_picker(self.shelf, self.decks[seat], partial(self.decks.__setitem__, seat), f"deck-{seat}")
            row.label = text("series.setup.deck-of", player=wording.name(self.series, seat))
            yield row.remove_class("under").set_class(not seat, "gap")

    def start(self) -> None:
        self.host.settings.options[self.game] = self.options
        self.remember_decks()
        self.host.settings_file.save()
        if self.organiser.has_made_decks(self.game, self.options):
            self.app.push_screen(Ask(self.heading, [WHICH_DECKS], SAME_OR_NEW), self._deal)
        else:
            self._deal(same_decks=False)

    def _deal(self, same_decks: bool | None) -> None:
        if same_decks is not None:
            pick = partial(self.organiser.pick, self.game, self.options, self.decks, same_decks=same_decks)
            self.host.attempt(lambda: self.host.sit(pick()))
