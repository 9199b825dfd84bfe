"""Setting a game up: who sits where, and the game's options. It opens on Start.

The options are the recommended ones the first time, and then what was chosen last.
"""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import cycle

from textual import events
from textual.app import ComposeResult

from tabletop.engine.campaigns import CAMPAIGN, NO_CAMPAIGN
from tabletop.engine.options import (
    DECKS,
    OWNED,
    DecksOption,
    GameOption,
    Options,
    OptionValue,
    SeveralOption,
    deck_names,
    each_of,
    read_options,
)
from tabletop.engine.text import Text, player, text, verbatim
from tabletop.games import rules_of
from tabletop.storage.clocks import TimeControl
from tabletop.storage.decks.library import Library, Shelved
from tabletop.storage.players import find_name
from tabletop.storage.records import HUMAN, Seat
from tabletop.storage.series import Kind
from tabletop.storage.settings import player_key
from tabletop.table.clock import BANKS, control_name
from tabletop.table.opening import new_game
from tabletop.table.options import last_options, value_label
from tabletop.table.seating import SEAT_KINDS, seats_for
from tabletop.table.series import entry, wording
from tabletop.table.series.organiser import Organiser
from tabletop.ui.finder import starts_a_name
from tabletop.ui.forms import Action, Picker, Row, Words
from tabletop.ui.lists import ListPicker, TickPicker, find_in_every_list
from tabletop.ui.page import PageScreen
from tabletop.ui.players import PlayerRow
from tabletop.ui.screens.collection import CollectionRow
from tabletop.ui.screens.records.rivalry import RivalryLine

_SERIES = "series"
"""Beside the games' options in the settings: the length of best-of that each game was last played as."""


class SetupScreen(PageScreen):
    AUTO_FOCUS = "#start"
    KINDS: tuple[str, ...] = SEAT_KINDS
    game: str
    _timed: TimeControl | None = None

    def __init__(self, game: str) -> None:
        has_packs = (collection := rules_of(game).collection) is not None and bool(collection.packs)
        super().__init__(text(f"{game}.title"), text("app.find.setup-keys" if has_packs else "app.setup.keys"))
        settings = self.host.settings
        self.load(game)
        last_length = settings.options.get(_SERIES, {}).get(game)
        self.best_of = next((length for length in entry.LENGTHS[Kind.BEST_OF] if length == last_length), 1)
        self.typed_names = dict(enumerate(settings.names))
        self.kinds = {seat: kind for seat, kind in enumerate(settings.seats.get(game, ())) if kind in self.KINDS}

    def load(self, game: str) -> None:
        self.game, self.rules = game, rules_of(game)
        self.recommended = read_options(self.rules.options, self.rules.recommended)
        self.options: Options = last_options(game, self.host.settings)
        self.shelf: list[Shelved] = []
        self._brought_by: dict[int, str] = {}
        """By seat, the last player whose deck has been put there."""
        self._fit_collection()

    @property
    def seats(self) -> range:
        return range(self.rules.seats(self.options))

    @property
    def decks(self) -> list[str]:
        names = self.options.get(DECKS)
        return names if isinstance(names, list) else []

    @property
    def head_counts(self) -> range:
        """How many may play."""
        counts = (range(it.least, it.most + 1) for it in self.rules.options if isinstance(it, DecksOption))
        return next(counts, range(0))

    @property
    def offers_best_of(self) -> bool:
        return self.game in entry.games_for(Kind.BEST_OF) and self.game not in entry.WITH_OWN_MATCHES

    @property
    def _is_best_of(self) -> bool:
        return self.best_of > 1 and self.offers_best_of

    @property
    def time_controls(self) -> Sequence[TimeControl]:
        """For one game between people who are rivals."""
        people = sum(self.kinds.get(seat, HUMAN) == HUMAN for seat in self.seats)
        return BANKS if people > 1 and not (self.rules.team or self._is_best_of) else ()

    @property
    def time_control(self) -> TimeControl | None:
        return self._timed if self._timed in self.time_controls else None

    @property
    def _packs(self) -> list[str]:
        collection = self.rules.collection
        return [] if collection is None else collection.owned(self.host.settings.packs.get(self.game))

    def _offers(self, value: object) -> bool:
        return self.rules.collection is None or self.rules.collection.offers(str(value), self._packs)

    def _fit_collection(self) -> None:
        """Whatever is no longer on offer gives way to something that is."""
        if self.rules.collection is None:
            return
        self.shelf = Library(self.host.home, self.rules.collection).choices(self._packs)
        handles = [shelved.handle for shelved in self.shelf]
        spare = cycle([handle for handle in handles if handle not in self.decks] or handles)
        self.options[DECKS] = [name if name in handles else next(spare) for name in self.decks]
        for option in self.rules.options:
            if option.key not in (DECKS, OWNED):
                kept = list(filter(self._offers, each_of(self.options[option.key])))
                self.options[option.key] = option.read(",".join(kept)) if kept else self.recommended[option.key]

    def _collection_changed(self) -> None:
        self._fit_collection()
        self.rebuild_rows()

    def rows(self) -> ComposeResult:
        set_up = self.say("app.setup.recommended" if self._is_recommended() else "app.setup.own")
        label, help = self.start_words()
        self._bring_last_decks()
        yield Action(label, self.start, help, "start", set_up)
        yield RivalryLine(self.game, self.seated)
        yield from self.series_rows()
        yield from self.player_rows()
        if controls := self.time_controls:
            choices = [(control, control_name(control)) for control in (None, *controls)]
            label, help, timed = text("app.clock.label"), text("app.clock.help"), partial(setattr, self, "_timed")
            yield Picker(label, choices, self.time_control, timed, help, "clock")
        if options := [option for option in self._listed() if option.key != CAMPAIGN]:
            yield Words(text("app.setup.options"), "section")
            yield from map(self._option_row, options)
        if not self._is_recommended():
            yield Action(text("app.setup.recommend"), self._recommend, id="recommend")

    def start_words(self) -> tuple[Text, Text]:
        """The first row's label and help."""
        if self.options.get(CAMPAIGN, NO_CAMPAIGN) != NO_CAMPAIGN:
            return text("app.setup.start-campaign"), text(f"{self.game}.option.{CAMPAIGN}.help")
        label = text("series.kind.best-of.start" if self._is_best_of else "app.setup.start")
        return label, text(f"{self.game}.blurb")

    def series_rows(self) -> ComposeResult:
        yield from (self._option_row(option) for option in self._listed() if option.key == CAMPAIGN)
        if self.offers_best_of:
            lengths = [(length, wording.kind_title(Kind.BEST_OF, length)) for length in entry.LENGTHS[Kind.BEST_OF]]
            choices, help = [(1, text("series.setup.one-game")), *lengths], text("series.setup.help")
            yield Picker(text("series.setup.games"), choices, self.best_of, self._play_best_of, help, "best-of")

    def _play_best_of(self, length: int) -> None:
        self.best_of = length
        self.rebuild_rows()

    def player_rows(self) -> ComposeResult:
        yield Words(text("app.setup.players"), "section")
        if self.head_counts[1:]:
            counts = [(count, verbatim(str(count))) for count in self.head_counts]
            yield Picker(text("app.setup.how-many"), counts, len(self.seats), self.seat_as_many, id="players")
        for seat in self.seats:
            yield from self.seat_rows(seat)

    def _is_recommended(self) -> bool:
        """Whatever the decks and the collection."""
        keys = (option.key for option in self._listed() if option.key != OWNED)
        return all(self.options[key] == self.recommended[key] for key in keys)

    def _recommend(self) -> None:
        self.options |= {key: value for key, value in self.recommended.items() if key not in (DECKS, OWNED)}
        self.set_focus(self.query_one("#start"))
        self.rebuild_rows()

    def _listed(self) -> list[GameOption]:
        return list(filter(self.is_listed, self.rules.options))

    def is_listed(self, option: GameOption) -> bool:
        return option.key != DECKS and option.applies(self.options)

    def allows(self, option: GameOption, value: OptionValue) -> bool:
        return self._offers(value)

    def seat_rows(self, seat: int) -> ComposeResult:
        kinds = [(kind, text(f"app.seat.kind.{kind}")) for kind in self.KINDS]
        kind = self.kinds.get(seat, HUMAN)
        yield Picker(player(seat), kinds, kind, partial(self._seat, seat), text("app.setup.kind-help"), f"kind-{seat}")
        if kind == HUMAN:
            name, named = self.typed_names.get(seat, ""), partial(self._name_seat, seat)
            row = PlayerRow(text("app.setup.name"), name, player(seat), named, self._people, f"name-{seat}")
            yield row.add_class("under")
        if deck_names(self.rules.options, self.options):
            deck = deck_picker(self.shelf, self.decks[seat], partial(self.decks.__setitem__, seat), f"deck-{seat}")
            deck.title = text("series.setup.deck-of", player=player(seat))
            yield deck

    def _option_row(self, option: GameOption) -> Row:
        if option.key == OWNED and self.rules.collection is not None:
            return CollectionRow(self.rules.collection, self._collection_changed)
        stem = f"{self.game}.option.{option.key}"
        values: list[OptionValue] = [one for one in option.values if self.allows(option, one)]
        choices = [(one, value_label(self.game, option, one)) for one in values]
        name, help = text(f"{stem}.label"), text(f"{stem}.help")
        chosen, changed = self.options[option.key], partial(self._set, option)
        collection = self.rules.collection
        origins = [None if collection is None else collection.origin(str(value)) for value in values]
        if isinstance(option, SeveralOption):
            words = [(str(value), label) for value, label in choices]
            ticks = TickPicker(name, words, each_of(chosen), changed, help, option.key)
            ticks.origins = origins
            return ticks
        row = ListPicker(name, choices, chosen, changed, help, option.key)
        if any(origins):
            row.origins, abouts = origins, [None if one is None else one.about for one in origins]
            row.explain_each(
                [help if one is None else text("app.find.and-help", about=one, help=help) for one in abouts]
            )
        return row

    def on_key(self, event: events.Key) -> None:
        """A name that is typed on any other row is looked for among the decks and the options."""
        if starts_a_name(event):
            find_in_every_list(self, event.character or "")

    def _set(self, option: GameOption, value: OptionValue) -> None:
        before = self._listed(), self._is_recommended()
        self.options[option.key] = option.read(value)
        if before != (self._listed(), self._is_recommended()):
            self.rebuild_rows()

    def seat_as_many(self, count: int) -> None:
        spare = [shelved.handle for shelved in self.shelf if shelved.handle not in self.decks]
        self.options[DECKS] = [*self.decks, *spare][:count]
        self.rebuild_rows()

    def _seat(self, seat: int, kind: str) -> None:
        self.kinds[seat] = kind
        self.rebuild_rows()

    def _people(self) -> list[str]:
        return [self.typed_names.get(seat, "") for seat in self.seats if self.kinds.get(seat, HUMAN) == HUMAN]

    def seated(self) -> list[Seat]:
        kinds = [self.kinds.get(seat, HUMAN) for seat in self.seats]
        return seats_for(self.game, {}, kinds, [self.typed_names.get(seat, "") for seat in self.seats])

    def _name_seat(self, seat: int, name: str) -> None:
        """If a seat that is now a bot's, or empty, remembers that name, the two seats trade names."""
        for other, remembered in self.typed_names.items():
            if name and find_name(name, [remembered]):
                self.typed_names[other] = self.typed_names.get(seat, "")
        self.typed_names[seat] = name
        if self._bring_last_decks():
            self.rebuild_rows()
        else:
            self.query_one(RivalryLine).follow_seats()

    def _bring_last_decks(self) -> bool:
        """Give each newly seated player the deck that they last played. Returns whether that changed any."""
        before, last = list(self.decks), self.host.settings.decks.get(self.game, {})
        for number, seat in enumerate(self.seated()[: len(before)]):
            deck, is_new = last.get(player_key(seat.name), ""), self._brought_by.get(number) != seat.name
            self._brought_by[number] = seat.name
            if is_new and any(shelved.handle == deck for shelved in self.shelf):
                if self.rules.team and deck in self.decks:  # No two heroes may be alike.
                    self.decks[self.decks.index(deck)] = self.decks[number]
                self.decks[number] = deck
        return self.decks != before

    def remember_decks(self) -> None:
        for seat, deck in zip(self.seated(), deck_names(self.rules.options, self.options), strict=False):
            if seat.name:
                self.host.settings.decks.setdefault(self.game, {})[player_key(seat.name)] = deck

    def start(self) -> None:
        settings = self.host.settings
        settings.names = [self.typed_names.get(seat, "") for seat in range(max([0, *self.typed_names]) + 1)]
        self.remember(kinds := [self.kinds.get(seat, HUMAN) for seat in self.seats])
        self.remember_decks()
        self.host.settings_file.save()  # If this fails the autosave will too, and says so once.
        self.host.attempt(partial(self.begin, kinds))

    def remember(self, kinds: list[str]) -> None:
        settings = self.host.settings
        settings.seats[self.game], settings.options[self.game] = kinds, self.options
        if self.offers_best_of:
            settings.options.setdefault(_SERIES, {})[self.game] = self.best_of

    def begin(self, kinds: list[str]) -> None:
        if self._is_best_of:
            self.begin_series(Kind.BEST_OF, self.best_of, kinds)
        else:
            settings, home = self.host.settings, self.host.home
            self.host.sit(new_game(self.game, self.options, kinds, settings, home, clock=self.time_control))

    def begin_series(self, kind: Kind, length: int, kinds: list[str]) -> None:
        settings, home = self.host.settings, self.host.home
        seats = seats_for(self.game, {}, kinds, settings.names)
        self.host.sit(Organiser.new(kind, length, self.game, self.options, self.decks, seats, settings, home).opening())


def deck_picker(shelf: Sequence[Shelved], chosen: str, changed: Callable[[str], object], id: str) -> ListPicker[str]:
    decks = [(shelved.handle, shelved.deck.name) for shelved in shelf]
    picker = ListPicker(text("app.setup.deck"), decks, chosen, changed, id=id)
    picker.origins = [shelved.origin for shelved in shelf]
    picker.explain_each([shelved.deck.plan or text("app.setup.own-deck") for shelved in shelf])
    return picker.add_class("under")
