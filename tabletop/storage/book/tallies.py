"""What the games in a book add up to. Nothing here is stored, so a merge or a changed result needs no repair."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import combinations, takewhile

from tabletop.engine.text import squeezed
from tabletop.storage.book.results import Played, Result, Who


@dataclass
class Tally:
    """One side's games."""

    results: list[Result] = field(default_factory=list)
    """The earliest first."""
    hinted: int = 0
    corrected: int = 0
    forfeits: Counter[str] = field(default_factory=Counter)
    last_played: float = 0

    def add(self, game: Played, result: Result) -> None:
        self.results.append(result)
        self.hinted += game.hinted
        self.corrected += game.corrected
        if game.forfeit:
            self.forfeits[game.forfeit] += 1
        self.last_played = game.ended

    @property
    def games(self) -> int:
        return len(self.results)

    @property
    def wins(self) -> int:
        return self.results.count("win")

    @property
    def draws(self) -> int:
        return self.results.count("draw")

    @property
    def losses(self) -> int:
        return self.results.count("loss")

    @property
    def streak(self) -> int:
        """How many of the latest games were all won."""
        return len(list(takewhile("win".__eq__, reversed(self.results))))


def head_to_head(games: Iterable[Played], rivals: Sequence[Who]) -> list[Tally]:
    """Each one's tally, over the games in which they all sat."""
    tallies = [Tally() for _ in rivals]
    for game in games:
        results = [result for who in rivals if (result := game.result_of(who)) is not None]
        for tally, result in zip(tallies, results, strict=True) if len(results) == len(rivals) else ():
            tally.add(game, result)
    return tallies


def pairs(games: Iterable[Played]) -> dict[tuple[Who, Who], list[Played]]:
    """The games of each two who have met, a person first. A bot is a rival, but is not listed as a team-mate."""
    met = defaultdict[tuple[Who, Who], list[Played]](list)
    for game in games:
        seated = {side.who for side in game.sides if game.result_of(side.who) is not None}
        people = sorted(who for who in seated if isinstance(who, int))
        bots = [] if game.scenario else sorted(who for who in seated if isinstance(who, str))
        seats: list[Who] = [*people, *bots]
        for first, second in combinations(seats, 2):
            if first in people:
                met[first, second].append(game)
    return met


def by_player(games: Iterable[Played]) -> dict[tuple[int, str], Tally]:
    """By player and game."""
    tallies = defaultdict[tuple[int, str], Tally](Tally)
    for game in games:
        for player in dict.fromkeys(side.player for side in game.sides):
            if player is not None and (result := game.result_of(player)) is not None:
                tallies[player, game.game].add(game, result)
    return tallies


def by_deck(games: Iterable[Played]) -> dict[tuple[str, str], Tally]:
    """By game and deck, whoever played it. A deck goes by the last spelling of its name."""
    tallies, spellings = defaultdict[tuple[str, str], Tally](Tally), {}
    for game in games:
        for side in game.sides:
            if side.deck:
                spellings[key := (game.game, squeezed(side.deck))] = side.deck
                tallies[key].add(game, side.result)
    return {(key[0], spellings[key]): tally for key, tally in tallies.items()}


@dataclass
class Feat:
    """A hero's games against a scenario."""

    results: Counter[Result] = field(default_factory=Counter)
    hardest: Played | None = None
    """The hardest that was won. Of equals, one with no hints."""


def feats(games: Iterable[Played], player: int | None = None) -> dict[tuple[str, str], Feat]:
    """By hero and scenario, for one player or for everyone. A hero that a bot played is not counted."""
    grid = defaultdict[tuple[str, str], Feat](Feat)
    for game in games:
        for side in game.sides:
            if side.hero and side.player is not None and player in (None, side.player):
                feat = grid[side.hero, game.scenario]
                feat.results[side.result] += 1
                if side.result == "win":
                    feat.hardest = max(feat.hardest or game, game, key=_merit)
    return grid


def _merit(game: Played) -> tuple[int, int, bool]:
    return game.difficulty, -game.heroic, not game.hinted
