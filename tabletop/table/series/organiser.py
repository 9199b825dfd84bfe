"""The organiser deals a series' games, follows the one that is being played, and keeps the file in step."""

import secrets
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Self

from tabletop.engine.chance import Chance
from tabletop.engine.decks import Kit
from tabletop.engine.errors import BadSave, BadSetup
from tabletop.engine.options import DECKS, Options, deck_names, read_options
from tabletop.engine.rules import Sequel
from tabletop.engine.text import Text, text
from tabletop.games import rules_of
from tabletop.storage.book.roll import people_at
from tabletop.storage.decks.library import Library
from tabletop.storage.home import Home
from tabletop.storage.players import as_known_today
from tabletop.storage.records import Origin, Seat
from tabletop.storage.series import GUESTS_SERIES, MOST_ROUNDS, Game, HeldDeck, Kind, SeriesFile, make_room
from tabletop.storage.settings import Settings
from tabletop.table.made_decks import made_so_far
from tabletop.table.series import entry, rounds, wording
from tabletop.table.series.league import LeaguePool
from tabletop.table.series.rounds import Pairing
from tabletop.table.sitting import Sitting
from tabletop.table.table import Table

UNSEEN_SECONDS = 0.1
"""How long a bot thinks in a game that has no person in it, and that nobody watches."""
_DEALS_STREAM, _PICKS_STREAM = 0, 2


class Organiser:
    """While a game is the series' latest, its save is the truth about its result. Dealing the next makes that final."""

    def __init__(self, file: SeriesFile, settings: Settings) -> None:
        """Use `new` or `resume`."""
        self.file, self.series, self.home, self.settings = file, file.series, file.home, settings
        self._table: Table | None = None
        """Of the latest game."""
        self._notices: list[Text] = []
        self._is_new = file.path is None

    @classmethod
    def new(
        cls,
        kind: Kind,
        length: int,
        game: str,
        options: Mapping[str, object],
        decks: Sequence[str],
        seats: Sequence[Seat],
        settings: Settings,
        home: Home,
        seed: int | None = None,
    ) -> Self:
        """Raises `BadSetup`."""
        seed = secrets.randbits(64) if seed is None else seed
        series = entry.new_series(kind, length, game, options, decks, seats, home, seed)
        if not make_room(home):
            raise BadSetup(text("series.error.too-many", most=GUESTS_SERIES))
        organiser = cls(SeriesFile(home, series), settings)
        organiser.save()
        return organiser

    @classmethod
    def resume(cls, file: SeriesFile, settings: Settings) -> Self:
        """An unfinished game whose save has gone is dealt again. A finished one keeps its result. Raises `BadSave`."""
        organiser, games = cls(file, settings), file.series.games
        try:
            entry.check_stored(file.series)
        except BadSetup as error:
            raise BadSave(text("app.error.bad-save", file=str(file.path), cause=error.text)) from None
        organiser._follow_renames()
        if (table := _reopened(file, settings)) is not None:
            organiser._lay(table)
        elif games and games[-1].winners is None:
            games.pop()
            organiser._notices.append(text("series.notice.game-lost"))
        return organiser

    def save(self) -> None:
        if (notice := self.file.sync()) is not None:
            self._notices.append(notice)

    def take_notices(self) -> list[Text]:
        notices, self._notices = self._notices, []
        return notices

    def abandon(self) -> None:
        """Nobody could sit down. A series that was only just begun is not worth keeping."""
        if self._is_new and self.file.path is not None:
            self.file.path.unlink(missing_ok=True)

    # The games

    @property
    def under_way(self) -> Pairing | None:
        """The game that has been dealt and has not ended."""
        last = self.series.games[-1] if self.series.games else None
        return Pairing(tuple(last.players), last.first) if last is not None and last.winners is None else None

    def opening(self) -> "SeriesSitting | Self":
        """Where its players arrive: at a game that is under way or needs nothing settled, or else at the scoreboard."""
        if self.under_way is not None:
            return sitting if (sitting := self.sit()).people or not self.series.is_round_robin else self
        if self.series.kind in (Kind.BEST_OF, Kind.NIGHT) and not (self.series.deals or self.series.is_over):
            return self.deal(rounds.to_play(self.series)[0])
        return self

    @property
    def has_table(self) -> bool:
        return self._table is not None

    def sit(self) -> "SeriesSitting":
        """At the latest game."""
        assert self._table is not None
        sitting = SeriesSitting(self._table, self)
        sitting.cover()
        return sitting

    def deal(self, pairing: Pairing) -> "SeriesSitting":
        """Begin one of the games that are `to_play`. Raises `BadSetup`."""
        series, players = self.series, pairing.players
        assert self.under_way is None and pairing in rounds.to_play(series)
        if series.kind is Kind.LEAGUE:
            for pool in map(self.pool, players):
                self.settle_deck(pool, pool.deck.cards if pool.entrant.seat.is_human else pool.suggested)
        options, kit = self._options_and_kit(players)
        kit = replace(kit, first=None if pairing.first is None else players.index(pairing.first))
        seats = [self._seat_of(number) for number in players]
        seed = Chance.seeded(series.seed, _DEALS_STREAM, series.deals).bits()
        table = Table.new(series.game, seats, options, self.settings, self.home, seed, kit)
        series.deals += 1
        series.games.append(Game(game=series.game, players=list(players), first=players[table.controller.state.active]))
        self._lay(table)
        return SeriesSitting(table, self)

    def _seat_of(self, entrant: int) -> Seat:
        """In a round robin, a seat's number would not tell the record book which of the nameless is playing."""
        seats = [entrant.seat for entrant in self.series.entrants]
        person = people_at(seats, self._origin).get(entrant) if self.series.is_round_robin else None
        return seats[entrant] if person is None else Seat(name=person.name)

    @property
    def _origin(self) -> Origin:
        return Origin(id="", begun=self.series.named_at)

    def _follow_renames(self) -> None:
        seats = [entrant.seat for entrant in self.series.entrants]
        if (today := list(as_known_today(self.home, seats, self._origin))) != seats:
            self.series.named_at = time.time()
            for entrant, seat in zip(self.series.entrants, today, strict=True):
                entrant.seat = seat

    def _options_and_kit(self, players: Sequence[int]) -> tuple[Options, Kit]:
        game = self.series.game
        rules, options = rules_of(game), self.series.options[game]
        if rules.collection is None:
            return options, Kit()
        held = [deck for number in players if (deck := self.series.entrants[number].decks.get(game)) is not None]
        if deck_names(rules.options, read_options(rules.options, options)):
            options = {**options, DECKS: [deck.name for deck in held]}
        library = Library(self.home, rules.collection)
        return options, entry.kit_of(held if len(held) == len(players) else [], library, options)

    def _lay(self, table: Table) -> None:
        self._table = table
        table.watchers.append(partial(self.follow, table))
        self.follow(table)

    def follow(self, table: Table) -> None:
        """Copy the latest game's result, its file and its drafted decks. An undo takes each of them back."""
        if table is not self._table:
            return
        game, outcome = self.series.games[-1], table.controller.outcome
        game.winners = None if outcome is None else [game.players[it] for it in outcome.winners if not outcome.draw]
        if table.autosave is not None and table.autosave.path is not None:
            game.save = table.autosave.path.name
        if self.series.kind is not Kind.LEAGUE and (kit := made_so_far(table.controller)) is not None:
            for number, deck in zip(game.players, kit.decks, strict=True):
                decks = self.series.entrants[number].decks
                decks.pop(game.game, None)
                decks |= {game.game: HeldDeck(cards=dict(deck.cards))} if deck.cards else {}
        self.save()

    # Between games

    def has_made_decks(self, game: str, options: Options) -> bool:
        """Whether the players still hold decks that came out of such packs."""
        rules, held = rules_of(game), [entrant.decks.get(game) for entrant in self.series.entrants]
        played = self.series.options.get(game, {})
        is_alike = all(options.get(key) == value for key, value in played.items())
        return rules.packs is not None and is_alike and all(deck is not None and not deck.name for deck in held)

    def pick(self, game: str, options: Options, decks: Sequence[str], *, same_decks: bool = False) -> "SeriesSitting":
        """Deal a night's next game. Raises `BadSetup`."""
        if same_decks:
            self.series.game = game
        else:
            entry.set_up(self.series, game, options, decks, self.home)
        return self.deal(rounds.to_play(self.series)[0])

    def games_to_pick(self) -> list[str]:
        """If it falls to a bot, just one: by lot, among those that the night has seen least."""
        series, games = self.series, entry.games_for(self.series.kind)
        if (picker := rounds.picker(series)) is None or series.entrants[picker].seat.is_human:
            return games
        played = [game.game for game in series.games]
        fewest, chance = min(map(played.count, games)), Chance.seeded(series.seed, _PICKS_STREAM, len(played))
        return [chance.pick([game for game in games if played.count(game) == fewest])]

    @property
    def keeps_secrets(self) -> bool:
        """Whether the keyboard is handed over before a player's pool is shown."""
        return sum(entrant.seat.is_human for entrant in self.series.entrants) > 1 and not self.settings.open_hands

    def pool(self, entrant: int) -> LeaguePool:
        return LeaguePool(self.series, entrant, self.home)

    def yet_to_build(self, players: Sequence[int]) -> list[int]:
        """The people among them who have not seen this round's pack, or have left a deck half built."""
        series = self.series
        if series.kind is not Kind.LEAGUE or series.is_over:
            return []
        people = {number: series.entrants[number] for number in players if series.entrants[number].seat.is_human}
        return [number for number, it in people.items() if it.built_for < series.round or it.half_built is not None]

    def keep_half_built(self, pool: LeaguePool, cards: Mapping[str, int] | None) -> None:
        """So that it outlives a dropped link. With None, there is no such deck."""
        pool.entrant.half_built = None if cards is None else dict(cards)
        self.save()

    def settle_deck(self, pool: LeaguePool, cards: Mapping[str, int]) -> None:
        """That is their deck for this round, unless they change it before their game. Raises `BadSetup`."""
        pool.hold(cards)
        pool.entrant.built_for, pool.entrant.half_built = pool.round, None
        self.save()

    @property
    def can_go_on(self) -> bool:
        return self.series.stopped or (self.series.is_over and rounds.longer(self.series) <= MOST_ROUNDS)

    def go_on(self) -> None:
        """Take up a series that was stopped, or make a finished one longer."""
        if self.series.stopped:
            self.series.stopped = False
        else:
            self.series.length = rounds.longer(self.series)
        self.save()

    @property
    def can_stop(self) -> bool:
        return bool(self.series.games) and self.under_way is None and not self.series.is_over

    def stop(self) -> None:
        """End it as it stands."""
        self.series.stopped = True
        self.save()


def _reopened(file: SeriesFile, settings: Settings) -> Table | None:
    """The latest game, if its save can be opened and is still of that game."""
    path: Path | None = file.last_save
    with suppress(BadSave):
        if path is not None:
            table, game = Table.resume(path, settings, file.home), file.series.games[-1]
            return table if (table.rules.name, len(table.seats)) == (game.game, len(game.players)) else None
    return None


class SeriesSitting(Sitting):
    """The people at one of a series' games. When they are `dismissed`, they go to its scoreboard."""

    def __init__(self, table: Table, organiser: Organiser) -> None:
        super().__init__(table)
        self.organiser, self.series = organiser, organiser.series
        self._players = organiser.series.games[-1].players

    def names(self, lang: str) -> list[str]:
        """Someone with no name keeps their number in the series, whichever seat they have."""
        names = wording.entrant_names(self.series, lang)
        return [names[number] for number in self._players]

    @property
    def turn(self) -> int:
        return int(self.table.controller.state.turn)

    def standing(self) -> Text:
        return wording.score(self.series)

    def take_notices(self) -> list[Text]:
        return [*super().take_notices(), *self.organiser.take_notices()]

    @property
    def sequel(self) -> Sequel | None:
        return None

    @property
    def has_made_decks(self) -> bool:
        """The series keeps them, so there is nothing to choose."""
        return False

    @property
    def rematch_label(self) -> Text:
        return text("series.board.title" if self.series.is_over else "series.board.next")

    def rematch(self, home: Home | None, *, same_decks: bool = False) -> None:
        """On to the next game, by way of the scoreboard unless there is nothing to settle."""
        if self.series.kind is Kind.BEST_OF and not self.series.is_over:
            self.successor = self.organiser.deal(rounds.to_play(self.series)[0])
        else:
            self._see_scoreboard()

    def _see_scoreboard(self) -> None:
        self.dismissed = True

    def menu(self) -> list[tuple[Callable[[], object], Text]]:
        return [(self._see_scoreboard, text("series.board.title")), *super().menu()]

    def leave(self) -> None:
        super().leave()
        self.organiser.follow(self.table)

    def abandon(self) -> None:
        super().abandon()
        self.organiser.abandon()


Place = Sitting | Organiser
"""Where people can be taken: to a game, or to a series' scoreboard."""
