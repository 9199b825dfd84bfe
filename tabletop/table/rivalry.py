"""How the players at a table stand against each other, in a line."""

from collections.abc import Sequence

from tabletop.engine.text import Text, joined, player, text
from tabletop.games import rules_of
from tabletop.storage.book.book import Contents
from tabletop.storage.book.results import Who
from tabletop.storage.book.roll import people_at
from tabletop.storage.book.tallies import Tally, head_to_head
from tabletop.storage.records import Origin, Seat

SHORTEST_STREAK = 2


def rivalry(book: Contents, game: str, seats: Sequence[Seat], origin: Origin) -> Text | None:
    """At this game and overall, by seat. None if they have never met. A lone person's rivals are bots."""
    people = {seat: book.roll.find(person, origin.begun) for seat, person in people_at(seats, origin).items()}
    if not people or None in people.values():
        return None
    rivals: dict[Who, Text] = {who: player(seat) for seat, who in people.items() if who is not None}
    of_this_game = [played for played in book.games if played.game == game]
    if rules_of(game).team:
        team = head_to_head(of_this_game, list(rivals))[0]
        return _team_line(team, alone=len(rivals) == 1) if team.games else None
    if len(people) == 1:
        rivals |= {seat.kind: text(f"app.seat.name.{seat.kind}") for seat in seats if not seat.is_human}
    names, here = list(rivals.values()), head_to_head(of_this_game, list(rivals))
    overall = head_to_head((played for played in book.games if not played.scenario), list(rivals))
    if len(rivals) < 2 or not overall[0].games:
        return None
    parts = [score(names, here) if here[0].games else text("records.rivalry.overall-only", score=score(names, overall))]
    if 0 < here[0].games < overall[0].games:
        parts.append(text("records.rivalry.overall", score="–".join(str(tally.wins) for tally in overall)))
    if (run := streak(names, here if here[0].games else overall)) is not None:
        parts.append(run)
    return text("records.rivalry.line", parts=joined(parts, "records.dotted"))


def score(names: Sequence[Text], tallies: Sequence[Tally]) -> Text:
    if len(names) == 2:
        wins = text("records.rivalry.two", first=names[0], second=names[1], a=tallies[0].wins, b=tallies[1].wins)
    else:
        each = [text("records.rivalry.one", name=name, n=one.wins) for name, one in zip(names, tallies, strict=True)]
        wins = joined(each, "records.commas")
    draws = min(tally.draws for tally in tallies)
    return text("records.rivalry.with-draws", score=wins, n=draws) if draws else wins


def streak(names: Sequence[Text], tallies: Sequence[Tally]) -> Text | None:
    name, tally = max(zip(names, tallies, strict=True), key=lambda rival: rival[1].streak)
    return text("records.rivalry.streak", name=name, n=tally.streak) if tally.streak >= SHORTEST_STREAK else None


def _team_line(team: Tally, *, alone: bool) -> Text:
    parts = [text("records.rivalry.won-of", n=team.wins, games=team.games)]
    if team.streak >= SHORTEST_STREAK:
        parts.append(text("records.rivalry.team-streak", n=team.streak))
    return text(f"records.rivalry.{'alone' if alone else 'together'}", parts=joined(parts, "records.dotted"))
