"""The pages that add games up: head to head, ratings, decks and players."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from tabletop.engine.text import Text, text, verbatim
from tabletop.games import GAMES, collection_of
from tabletop.storage.book import tallies
from tabletop.storage.book.book import Contents
from tabletop.storage.book.ratings import BOT_MARKS, Rating, ratings, scenario_mark
from tabletop.storage.book.results import Played, Who
from tabletop.storage.book.roll import shown
from tabletop.storage.book.tallies import Tally, head_to_head
from tabletop.table.ledgers.ledger import (
    RESULT_COLUMNS,
    Ledger,
    Line,
    bot_name,
    column,
    date,
    marks,
    name_of,
    result_cells,
    results,
    short_title,
)
from tabletop.table.rivalry import SHORTEST_STREAK, score, streak

_NO_GAMES = text("records.none.games")


def rivals(book: Contents) -> Ledger:
    """Each two who have met, people before bots and the latest first: overall, and then game by game."""
    lines = []
    met = sorted(tallies.pairs(book.games).items(), key=lambda item: (isinstance(item[0][1], str), -item[1][-1].ended))
    for pair, games in met:
        if any(isinstance(who, int) and who not in book.roll.names for who in pair):
            continue
        parts = [(short_title(name), [game for game in games if game.game == name]) for name in GAMES]
        parts = [(title, part) for title, part in parts if part]
        if sum(not part[0].scenario for _, part in parts) > 1:
            parts.insert(0, (text("records.overall"), [game for game in games if not game.scenario]))
        if (overall := head_to_head(parts[0][1], pair))[1].wins > overall[0].wins and isinstance(pair[1], int):
            pair = pair[1], pair[0]
        for place, (title, part) in enumerate(parts):
            lines.append(line := _rivals_line(book, pair, title, part))
            line.continues = place > 0
    columns = [column("players"), column("game", 10), column("score", 7, "centre"), column("draws", 7, "centre")]
    return Ledger([*columns, column("streak", 20)], lines, _NO_GAMES)


def _rivals_line(book: Contents, pair: Sequence[Who], title: Text, games: Sequence[Played]) -> Line:
    names, (first, second) = [name_of(who, book.roll) for who in pair], head_to_head(games, pair)
    cells: list[Text | str] = [text("records.pair", first=names[0], second=names[1]), title]
    if games[0].scenario:
        run = text("records.rivalry.team-streak", n=first.streak) if first.streak >= SHORTEST_STREAK else None
        said = [text("records.said.together", game=title, players=names, results=results(first))]
        cells += [f"{first.wins}/{first.games}", "", run or ""]
    else:
        run, leader = streak(names, [first, second]), int(second.streak > first.streak)
        said = [text("records.said.rivals", game=title, score=score(names, [first, second]), n=first.games)]
        brief = text("records.brief-streak", name=names[leader], n=max(first.streak, second.streak)) if run else ""
        cells += [f"{first.wins}–{second.wins}", str(min(first.draws, second.draws) or ""), brief]
    said += [] if run is None else [text("app.word.sentence", words=run)]
    return Line(cells, [*said, *marks(first)])


@dataclass(kw_only=True)
class RatingLine(Line):
    name: str
    rating: Rating
    mark: tuple[int, Text]
    """The fixed mark that is nearest to it, and whose that is."""


def ranking(book: Contents) -> Ledger:
    """Game by game, the best first, with the fixed marks among them."""
    rated, played, lines = ratings(book.games), tallies.by_player(book.games), []
    for game in GAMES:
        title = short_title(game)
        fixed = _marks(is_team=any(one.scenario for one in book.games if one.game == game))
        ranked: list[tuple[int, Line]] = []
        for player, name in book.roll.names.items():
            if (tally := played.get((player, game))) is not None and (rating := rated.get((player, game))):
                ranked.append((rating.figure, _rating_line(title, name, rating, tally, fixed)))
        for figure, whose in fixed if ranked else ():
            said = [text("records.said.mark", game=title, name=whose, rating=figure)]
            ranked.append((figure, Line([title, whose, str(figure), "", "", ""], said, is_faint=True)))
        for place, (_, line) in enumerate(sorted(ranked, key=lambda item: -item[0])):
            line.continues = place > 0
            lines.append(line)
    columns = [column("game", 10), column("player"), column("rating", 7, "right"), *RESULT_COLUMNS]
    return Ledger(columns, lines, _NO_GAMES)


def _marks(*, is_team: bool) -> list[tuple[int, Text]]:
    if is_team:
        return [(scenario_mark(0), text("records.mode.standard")), (scenario_mark(1), text("records.mode.expert"))]
    return [(mark, bot_name(kind)) for kind, mark in BOT_MARKS.items() if kind != "random"]


def _rating_line(title: Text, name: str, rating: Rating, tally: Tally, fixed: Sequence[tuple[int, Text]]) -> Line:
    doubt = round(rating.doubt / 10) * 10
    said = text("records.said.rating", game=title, name=shown(name), rating=rating.figure, doubt=doubt)
    sentences = [said, text("app.word.sentence", words=results(tally)), *marks(tally)]
    cells = [title, shown(name), str(rating.figure), *result_cells(tally)]
    nearest = min(fixed, key=lambda mark: abs(mark[0] - rating.figure))
    return RatingLine(list(cells), sentences, name=name, rating=rating, mark=nearest)


def decks(book: Contents) -> Ledger:
    """Game by game, those with the most wins first."""
    lines: list[Line] = []
    played = sorted(tallies.by_deck(book.games).items(), key=lambda item: (-item[1].wins, item[1].losses))
    for game in GAMES:
        of_game = [(deck, tally) for (its_game, deck), tally in played if its_game == game]
        collection, title = collection_of(game) if of_game else None, short_title(game)
        for place, (deck, tally) in enumerate(of_game):
            name = collection.ready[deck].name if collection and deck in collection.ready else verbatim(deck)
            said = [text("records.said.deck", game=title, deck=name, results=results(tally)), *marks(tally)]
            cells: list[Text | str] = [title, name, *result_cells(tally), f"{tally.wins / tally.games:.0%}"]
            lines.append(Line(cells, said, continues=place > 0))
    columns = [column("game", 10), column("deck"), *RESULT_COLUMNS, column("share", 4, "right")]
    return Ledger(columns, lines, text("records.none.decks"))


@dataclass(kw_only=True)
class PlayerLine(Line):
    name: str


def players(book: Contents, known: Sequence[str]) -> Ledger:
    """Those in the book and, of the `known`, those who have yet to finish a game. The latest to play come first."""
    totals = defaultdict[str, Tally](Tally)
    for game in book.games:
        for player in {side.player for side in game.sides}:
            if player is not None and player in book.roll.names and (result := game.result_of(player)) is not None:
                totals[book.roll.names[player]].add(game, result)
    names = [*book.roll.names.values(), *(name for name in known if book.roll.named(name) is None)]
    lines = []
    for name in sorted(names, key=lambda name: (-totals[name].last_played, name.casefold())):
        tally = totals[name]
        said = [text("records.said.player", name=shown(name), results=results(tally)), *marks(tally)]
        cells: list[Text | str] = [shown(name), *result_cells(tally), date(tally.last_played) if tally.games else ""]
        lines.append(PlayerLine(cells, said, name=name))
    columns = [column("player"), *RESULT_COLUMNS, column("last-played", 14, "right")]
    return Ledger(columns, lines, text("records.none.players"))
