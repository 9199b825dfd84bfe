"""A series in words, for the table, the scoreboard, the list of saves and plain mode."""

from tabletop.engine.text import Text, text, worded
from tabletop.storage.series import Game, Kind, Series
from tabletop.table.seating import seat_names
from tabletop.table.series.rounds import Pairing, longer, picker, sitting_out
from tabletop.table.series.standings import leaders, standings


def entrant_names(series: Series, lang: str) -> list[str]:
    return seat_names([entrant.seat for entrant in series.entrants], lang)


def name(series: Series, entrant: int) -> Text:
    """Not `player`, which goes by the seats of one game."""
    return worded(entrant_names(series, "en")[entrant], entrant_names(series, "es")[entrant])


def kind_title(kind: Kind, length: int) -> Text:
    return text(f"series.title.{kind}", n=length)


def title(series: Series) -> Text:
    kind = kind_title(series.kind, series.length)
    return kind if series.kind is Kind.NIGHT else text("series.title.of", kind=kind, game=text(f"{series.game}.title"))


def progress(series: Series) -> Text:
    """Where a series that is not over has got to."""
    if series.kind is Kind.BEST_OF:
        return text("series.progress.best-of", number=series.round, n=series.length // 2 + 1)
    return text(f"series.progress.{'round' if series.is_round_robin else 'game'}", n=series.round, of=series.length)


def heading(series: Series) -> Text:
    """Its progress, with who picks the game or who sits the round out."""
    if (entrant := picker(series)) is not None:
        how = "picks" if series.entrants[entrant].seat.is_human else "picked"
    elif (entrant := sitting_out(series)) is not None:
        how = "bye"
    else:
        return progress(series)
    return text(f"series.board.{how}", progress=progress(series), player=name(series, entrant))


def listing(series: Series) -> Text:
    """For a list of saves."""
    names = [name(series, entrant) for entrant in range(len(series.entrants))]
    return text("app.saves.row", game=title(series), names=names)


def verdict(series: Series) -> Text:
    """Who has won, or else who leads."""
    ahead = [name(series, entrant) for entrant in leaders(series)]
    if len(ahead) == len(series.entrants):
        return text("series.verdict.tied" if series.is_over else "series.verdict.level")
    prize = text(f"series.prize.{series.kind}")
    return text(f"series.verdict.{'wins' if series.is_over else 'leads'}", players=ahead, n=len(ahead), prize=prize)


def tally(series: Series) -> Text:
    """Everyone's wins or, in a round robin, who is on top."""
    if series.is_round_robin:
        top = [name(series, entrant) for entrant in leaders(series)]
        points = text("series.score.points", players=top, n=standings(series)[0].points)
        return points if series.finished else text("series.score.unplayed")
    if len(series.entrants) == 2:
        first, second = name(series, 0), name(series, 1)
        return text("series.score.pair", first=first, a=series.wins(0), b=series.wins(1), second=second)
    each = [text("app.end.count", player=name(series, it.entrant), n=it.won) for it in standings(series)]
    return text("series.score.several", each=each)


def score(series: Series) -> Text:
    """In one line."""
    if not series.is_over:
        return text("series.score.line", kind=kind_title(series.kind, series.length), score=tally(series))
    if series.is_round_robin:
        return verdict(series)
    return text("series.score.final", verdict=verdict(series), score=tally(series))


def brief(series: Series) -> Text:
    """For a narrow column beside the players' names, so what matters most comes first."""
    wins = "-".join(str(series.wins(entrant)) for entrant in range(len(series.entrants)))
    how = text("series.progress.rounds", n=series.round, of=series.length) if series.is_round_robin else wins
    return text("series.score.brief", score=how, kind=kind_title(series.kind, series.length))


def fixture(series: Series, pairing: Pairing) -> Text:
    first, *others = (name(series, entrant) for entrant in pairing.players)
    return text("series.game.versus", first=first, others=others)


def starts(series: Series, pairing: Pairing) -> Text | None:
    return None if pairing.first is None else text("series.game.starts", player=name(series, pairing.first))


def result(series: Series, game: Game) -> Text:
    """Of a game that has ended."""
    winners = game.winners or []
    rest = [name(series, entrant) for entrant in game.players if entrant not in winners]
    if not winners:
        words = text("series.game.drawn", players=rest)
    else:
        words = text("series.game.beat", winners=[name(series, entrant) for entrant in winners], losers=rest)
    return text("series.game.at", game=text(f"{game.game}.title"), result=words) if series.kind is Kind.NIGHT else words


def going_on(series: Series) -> Text:
    """The offer to make a finished series longer."""
    if series.stopped:
        return text("series.longer.resume")
    how = "best-of" if series.kind is Kind.BEST_OF else "lap" if series.is_round_robin else "game"
    return text(f"series.longer.{how}", n=longer(series))
