"""The campaigns that have been played to their end."""

from tabletop.engine.text import Text, joined, text, verbatim
from tabletop.games import rules_of
from tabletop.storage.book.book import Contents
from tabletop.table.ledgers.ledger import Ledger, Line, column, date, name_of


def campaigns(book: Contents) -> Ledger:
    """The latest first."""
    lines = []
    for game in reversed(book.campaigns):
        if (offered := rules_of(game.game).challenges()) is None:
            continue
        title = offered.campaigns.get(game.campaign, verbatim(game.campaign))
        heroes = [offered.heroes.get(side.hero, verbatim(side.hero)) for side in game.sides]
        names = [name_of(side.who, book.roll) for side in game.sides]
        team = [text("records.campaign.as", player=name, hero=hero) for name, hero in zip(names, heroes, strict=True)]
        result, day = "won" if game.sides[0].result == "win" else "lost", date(game.ended)
        cells: list[Text | str] = [title, joined(heroes, "records.commas"), text(f"records.result.{result}")]
        lines.append(
            Line(cells, [text(f"records.campaign.{result}", campaign=title, team=team, date=day)], keywords=names)
        )
    columns = [column("campaign", 41), column("heroes"), column("result", 9, "right")]
    return Ledger(columns, lines, text("records.none.campaigns"))
