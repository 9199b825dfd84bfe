"""Setting a game up: who sits where, and the game's options. It opens on Start, with what was chosen last time."""

from contextlib import suppress
from functools import partial

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.screen import Screen
from textual.widgets import Input

from tabletop.engine.errors import BadSetup
from tabletop.engine.options import DECKS, GameOption, OptionValue
from tabletop.engine.text import Text, player, text, verbatim
from tabletop.games import rules_of
from tabletop.storage.records import HUMAN, NAME_WIDTH
from tabletop.table.seating import SEAT_KINDS, seats_for
from tabletop.table.sitting import Sitting
from tabletop.table.table import Table
from tabletop.ui.context import InApp
from tabletop.ui.forms import Action, Field, Form, LabelledField, Picker, Words
from tabletop.ui.rules_panel import RulesPanel


class SetupScreen(InApp, Screen[None]):
    DEFAULT_CLASSES = "page"
    AUTO_FOCUS = "#start"
    BINDINGS = [Binding("escape", "back", show=False), Binding("question_mark", "rules", show=False)]

    def __init__(self, game: str) -> None:
        super().__init__()
        self.game = game
        self.rules = rules_of(game)
        settings = self.host.settings
        remembered = settings.options.get(game, {})
        self.options = {option.key: option.default for option in self.rules.options}
        for option in self.rules.options:
            with suppress(BadSetup, KeyError):
                self.options[option.key] = option.read(remembered[option.key])
        self.typed_names = dict(enumerate(settings.names))
        self.kinds = {seat: kind for seat, kind in enumerate(settings.seats.get(game, ())) if kind in SEAT_KINDS}

    @property
    def seats(self) -> range:
        return range(self.rules.seats(self.options))

    def compose(self) -> ComposeResult:
        with Vertical(classes="sheet"):
            yield Words(text(f"{self.game}.title"), "title")
            with Form():
                yield Action(text("app.setup.start"), self._start, text(f"{self.game}.blurb"), "start")
                yield Words(text("app.setup.players"), "section")
                for seat in self.seats:
                    yield from self._seat_rows(seat)
                yield Words(text("app.setup.options"), "section")
                yield from (self._option_row(option) for option in self.rules.options if option.key != DECKS)
                yield Action(text("app.word.back"), self.action_back, aside="Esc").add_class("gap")
            yield Words(classes="help")
        yield Words(text("app.setup.keys"), "keys")

    def _seat_rows(self, seat: int) -> ComposeResult:
        kinds = [(kind, text(f"app.seat.kind.{kind}")) for kind in SEAT_KINDS]
        kind = self.kinds.get(seat, HUMAN)
        yield Picker(player(seat), kinds, kind, partial(self._seat, seat), text("app.setup.kind-help"), f"kind-{seat}")
        field = Field(self.typed_names.get(seat, ""), self.say(player(seat)), 2 * NAME_WIDTH, f"name-{seat}")
        field.disabled = kind != HUMAN
        yield LabelledField(text("app.setup.name"), field)

    def _option_row(self, option: GameOption) -> Picker[OptionValue]:
        stem = f"{self.game}.option.{option.key}"

        def label(value: OptionValue) -> Text:
            if isinstance(value, bool):
                return text(f"app.word.{'yes' if value else 'no'}")
            return verbatim(str(value)) if isinstance(value, int) else text(f"{stem}.{value}")

        choices: list[tuple[OptionValue, Text]] = [(value, label(value)) for value in option.values]
        changed = partial(self.options.__setitem__, option.key)
        return Picker(
            text(f"{stem}.label"), choices, self.options[option.key], changed, text(f"{stem}.help"), option.key
        )

    def _seat(self, seat: int, kind: str) -> None:
        self.kinds[seat] = kind
        self.query_one(f"#name-{seat}").disabled = kind != HUMAN

    def on_input_submitted(self) -> None:
        self.focus_next()

    def _start(self) -> None:
        settings = self.host.settings
        self.typed_names |= {seat: self.query_one(f"#name-{seat}", Input).value for seat in self.seats}
        settings.names = list(self.typed_names.values())
        settings.seats[self.game] = kinds = [self.kinds.get(seat, HUMAN) for seat in self.seats]
        settings.options[self.game] = self.options
        self.host.settings_file.save()  # If this fails the autosave will too, and says so once.
        seats = seats_for(self.game, self.options, kinds, settings.names)
        self.host.sit(Sitting(Table.new(self.game, seats, self.options, settings, self.host.home)))

    def action_rules(self) -> None:
        self.app.push_screen(RulesPanel(self.game))

    def action_back(self) -> None:
        self.host.go_to_menu()
