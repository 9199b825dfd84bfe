"""A series in plain mode: setting it up, its scoreboard, and its games one after another."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from itertools import cycle

from tabletop.engine.errors import BadSetup
from tabletop.engine.options import DECKS, GameOption, Options, deck_names
from tabletop.engine.text import Text, player, text, verbatim
from tabletop.games import rules_of
from tabletop.plain.console import Console, PlayerLeft
from tabletop.storage.decks.library import Library
from tabletop.storage.home import Home
from tabletop.storage.players import find_name, known_players
from tabletop.storage.records import HUMAN, Seat
from tabletop.storage.series import Kind
from tabletop.storage.settings import Settings, player_key
from tabletop.table.made_decks import SAME_OR_NEW, WHICH_DECKS
from tabletop.table.options import last_options, value_label
from tabletop.table.seating import SEAT_KINDS, seat_names
from tabletop.table.series import entry, rounds, wording
from tabletop.table.series.league import LeaguePool
from tabletop.table.series.organiser import UNSEEN_SECONDS, Organiser, SeriesSitting
from tabletop.table.series.standings import standings


def set_series_up(console: Console, settings: Settings, home: Home) -> Organiser:
    kinds = [(kind, text(f"series.kind.{kind}.label")) for kind in entry.KINDS]
    kind = console.pick(text("series.menu.label"), kinds)
    console.tell(f"series.kind.{kind}.help")
    games = entry.games_for(kind)
    game = _pick_game(console, text("plain.which-game"), games) if games[1:] else games[0]
    count = _pick_number(console, text("series.plain.how-many"), entry.head_counts(kind, game))
    lengths = sorted(entry.LENGTHS[kind]) if entry.has_chosen_length(kind, count) else [1]
    length = _pick_number(console, text("series.plain.how-long"), lengths)
    seats: list[Seat] = []
    for number in range(count):
        seats.append(_ask_seat(console, number, [seat.name for seat in seats], known_players(home, settings)))
    while True:
        options, decks = _ask_set_up(console, kind, game, seats, settings, home)
        try:
            return Organiser.new(kind, length, game, options, decks, seats, settings, home)
        except BadSetup as error:
            console.tell("app.word.capital", words=error.text)


def _pick_game(console: Console, question: Text, games: Sequence[str]) -> str:
    return console.pick(question, [(game, text(f"{game}.title")) for game in games])


def _pick_number(console: Console, question: Text, numbers: Sequence[int]) -> int:
    """The number itself is typed, since a numbered list of numbers would mislead."""
    while numbers[1:]:
        console.tell("series.plain.one-of", question=question, numbers=", ".join(map(str, numbers)))
        if (typed := console.answer()) in map(str, numbers):
            return int(typed)
    return numbers[0]


def _ask_seat(console: Console, number: int, taken: Sequence[str], known: Sequence[str]) -> Seat:
    kinds = [(kind, text(f"app.seat.kind.{kind}")) for kind in SEAT_KINDS]
    if (kind := console.pick(text("plain.who", player=player(number)), kinds)) != HUMAN:
        return Seat(kind=kind)
    if free := [verbatim(name) for name in known if not find_name(name, taken)]:
        console.tell("records.plain.known", names=free)
    console.tell("series.plain.name")
    while (typed := console.answer()) and (seated := find_name(typed, taken)):
        console.tell("records.name.taken", name=seated)
    return Seat(name=find_name(typed, known) or typed)


def _ask_set_up(
    console: Console, kind: Kind, game: str, seats: Sequence[Seat], settings: Settings, home: Home
) -> tuple[Options, list[str]]:
    """The options and the decks that were used last, to take as they are or to change."""
    rules, options = rules_of(game), entry.fitted(kind, game, last_options(game, settings))
    shelf = [] if rules.collection is None else Library(home, rules.collection).choices([])
    titles = {shelved.handle: shelved.deck.name for shelved in shelf}
    last = [name for name in deck_names(rules.options, options) if name in titles]
    spare = cycle([*last, *(name for name in titles if name not in last)])
    brought = (settings.decks.get(game, {}).get(player_key(seat.name), "") for seat in seats)
    decks = [own if own in titles else other for own, other in zip(brought, spare, strict=False)]
    players = seat_names(seats, console.say.lang)

    def change_option(option: GameOption, label: Text) -> None:
        values = [value for value in option.values if entry.allows(kind, game, {**options, option.key: value})]
        options[option.key] = console.pick(label, [(value, value_label(game, option, value)) for value in values])

    def change_deck(seat: int, label: Text) -> None:
        decks[seat] = console.pick(label, list(titles.items()))

    while True:
        rows: list[tuple[Callable[[Text], None], Text, Text]] = []
        for seat, deck in enumerate(decks if deck_names(rules.options, options) else ()):
            rows.append((partial(change_deck, seat), text("series.setup.deck-of", player=players[seat]), titles[deck]))
        for option in rules.options:
            if option.key != DECKS and option.applies(options) and entry.is_open(kind, game, option):
                label, value = text(f"{game}.option.{option.key}.label"), value_label(game, option, options[option.key])
                rows.append((partial(change_option, option), label, value))
        answers = [
            (partial(do, label), text("series.plain.row", label=label, value=value)) for do, label, value in rows
        ]
        if (change := console.pick(text(f"{game}.title"), [(None, text("app.setup.start")), *answers])) is None:
            return options, decks
        change()


class Scoreboard:
    def __init__(self, console: Console, organiser: Organiser, play: Callable[[SeriesSitting], bool]) -> None:
        """`play` takes a game to its end, or else returns False."""
        self.console, self.organiser, self.series, self.play = console, organiser, organiser.series, play

    def run(self, sitting: SeriesSitting | None) -> None:
        """Until the series is over, or the players leave."""
        try:
            while sitting is None or self.play(sitting):
                self.console.drop_typed_ahead()
                sitting = self._next_game()
        except PlayerLeft:
            if not (self.series.is_over or self.organiser.file.failing):
                self.console.tell("series.plain.saved", file=str(self.organiser.file.path))

    def _next_game(self) -> SeriesSitting:
        while True:
            self._tell_score()
            answers = [*self._answers(), (_leave, text("series.plain.leave"))]
            try:
                sitting = self.console.pick(self._question(), answers)()
            except BadSetup as error:
                self.console.tell("app.word.capital", words=error.text)
                continue
            if sitting is not None and (sitting.people or not _play_unseen(sitting)):
                return sitting
            if sitting is not None:
                self.console.tell(wording.result(self.series, self.series.games[-1]))

    def _tell_score(self) -> None:
        console, series = self.console, self.series
        console.write()
        for line in (*self.organiser.take_notices(), wording.title(series), wording.score(series)):
            console.tell(line)
        for row in standings(series) if series.is_round_robin and series.finished else ():
            figures = {"won": row.won, "drawn": row.drawn, "lost": row.lost, "n": row.points}
            console.tell("series.plain.standing", place=row.place, player=wording.name(series, row.entrant), **figures)

    def _question(self) -> Text:
        return text("series.plain.what-now") if self.series.is_over else wording.heading(self.series)

    def _answers(self) -> list[tuple[Callable[[], SeriesSitting | None], Text]]:
        organiser, series = self.organiser, self.series
        answers: list[tuple[Callable[[], SeriesSitting | None], Text]] = []
        if (pairing := organiser.under_way) is not None:
            return [(organiser.sit, text("series.board.go-on", game=wording.fixture(series, pairing)))]
        if rounds.picker(series) is not None:
            answers += [(partial(self._pick, game), text(f"{game}.title")) for game in organiser.games_to_pick()]
        else:
            for pairing in rounds.to_play(series):
                label = text("series.board.play", game=wording.fixture(series, pairing))
                answers.append((partial(self._deal, pairing), label))
        if organiser.can_go_on:
            answers.append((organiser.go_on, wording.going_on(series)))
        elif organiser.can_stop:
            answers.append((organiser.stop, text("series.board.stop")))
        return answers

    def _pick(self, game: str) -> SeriesSitting:
        organiser, seats = self.organiser, [entrant.seat for entrant in self.series.entrants]
        options, decks = _ask_set_up(self.console, Kind.NIGHT, game, seats, organiser.settings, organiser.home)
        same_decks = organiser.has_made_decks(game, options) and self.console.pick(WHICH_DECKS, SAME_OR_NEW)
        return organiser.pick(game, options, decks, same_decks=same_decks)

    def _deal(self, pairing: rounds.Pairing) -> SeriesSitting:
        for entrant in self.organiser.yet_to_build(pairing.players):
            self._build(self.organiser.pool(entrant))
        return self.organiser.deal(pairing)

    def _build(self, pool: LeaguePool) -> None:
        console, is_secret = self.console, self.organiser.keeps_secrets
        if is_secret:
            console.drop_typed_ahead()
            if not console.can_clear:
                console.tell("plain.cannot-hide")
            console.tell("series.plain.hand-over", player=wording.name(self.series, pool.number))
            console.answer()
        try:
            _DeckBuilding(console, self.organiser, pool).run()
        finally:
            if is_secret:
                console.clear()


def _leave() -> None:
    raise PlayerLeft


def _play_unseen(sitting: SeriesSitting) -> bool:
    """Returns whether the bots got to the end."""
    sitting.think_for(UNSEEN_SECONDS)
    while sitting.plays_itself:
        if (search := sitting.bot_search) is not None:
            search.finish()
        sitting.play_on()
    return sitting.organiser.under_way is None


class _DeckBuilding:
    """A league deck keeps its size, so it is changed a swap at a time."""

    def __init__(self, console: Console, organiser: Organiser, pool: LeaguePool) -> None:
        self.console, self.organiser, self.pool = console, organiser, pool

    def run(self) -> None:
        console, pool = self.console, self.pool
        for pack in pool.fresh:
            console.tell("series.plain.pack")
            for key in pack:
                console.tell(self._card(key))
        answers: list[tuple[Callable[[], object] | None, Text]] = [
            (None, text("series.league.ready")),
            (self._swap, text("series.plain.swap")),
            (lambda: self.organiser.settle_deck(pool, pool.suggested), text("series.league.suggest")),
            (lambda: console.tell(pool.keep(pool.deck, console.say.lang)), text("series.deck.keep")),
        ]
        while True:
            cards = [self._counted(key, copies) for key, copies in pool.deck.cards.items()]
            if (do := console.pick(text("series.plain.deck", cards=cards), answers)) is None:
                self.organiser.settle_deck(pool, pool.deck.cards)
                return
            do()

    def _counted(self, key: str, copies: int) -> Text:
        name = self.pool.library.listings[key].name
        return text("app.recap.copies", n=copies, card=name) if copies > 1 else name

    def _card(self, key: str) -> Text:
        card = self.pool.library.listings[key]
        return text("series.plain.row", label=card.name, value=" ".join(map(self.console.say, card.lines)))

    def _swap(self) -> None:
        deck, back = Counter(self.pool.deck.cards), (None, text("app.word.back"))
        spare = [(key, self._card(key)) for key in self.pool.cards - deck]
        if (added := self.console.pick(text("series.plain.add"), [*spare, back])) is None:
            return
        held = [(key, self._card(key)) for key in deck]
        if (dropped := self.console.pick(text("series.plain.drop"), [*held, back])) is not None:
            self.organiser.settle_deck(self.pool, deck + Counter([added]) - Counter([dropped]))
