"""The grid of heroes by scenarios, with the hardest mode that each has beaten."""

from tabletop.engine.challenges import Challenges
from tabletop.engine.text import Text, text, verbatim
from tabletop.games import rules_of
from tabletop.storage.book.book import Contents
from tabletop.storage.book.results import Played
from tabletop.storage.book.tallies import feats
from tabletop.table.ledgers.ledger import Column, Ledger, Line, column


def heroes(book: Contents, player: int | None = None) -> Ledger:
    """For one player, or for everyone."""
    empty = text("records.none.heroes")
    game = next((played.game for played in book.games if played.scenario), None)
    if game is None or (offered := rules_of(game).challenges()) is None:
        return Ledger([], [], empty)
    grid, lines = feats((played for played in book.games if played.game == game), player), []
    for hero, name in offered.heroes.items():
        cells: list[Text | str] = [name]
        parts = []
        for scenario, title in offered.scenarios.items():
            if (feat := grid.get((hero, scenario))) is None:
                cells.append("·")
            elif feat.hardest is None:
                cells.append("✗")
                parts.append(text("records.said.unbeaten", scenario=title, n=feat.results.total()))
            else:
                brief, whole = _mode(feat.hardest, offered)
                cells.append(brief)
                won, games = feat.results["win"], feat.results.total()
                parts.append(text("records.said.beaten", scenario=title, mode=whole, n=won, games=games))
        named = text("app.word.sentence", words=name) if parts else text("records.said.unplayed", hero=name)
        lines.append(Line(cells, [named, *parts], is_faint=not parts))
    columns = [Column(title, 0, "centre") for title in offered.scenarios.values()]
    return Ledger([column("hero", 15), *columns], lines, empty)


def _mode(game: Played, offered: Challenges) -> tuple[Text, Text]:
    """For a cell, and for a sentence."""
    brief = whole = offered.modes.get(game.mode, verbatim(game.mode))
    if game.heroic or game.hinted:
        brief = text(f"records.brief-mode.{game.mode}")
    if game.heroic:
        brief = text("records.heroic.brief", mode=brief, n=game.heroic)
        whole = text("records.heroic.whole", mode=whole, n=game.heroic)
    if game.hinted:
        brief, whole = text("records.result.marked", result=brief), text("records.with-hints", mode=whole)
    return brief, whole
