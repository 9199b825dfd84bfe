"""Pairings, starts and standings, with no game played."""

from collections import Counter
from itertools import combinations

import pytest

from tabletop.games import GAMES, rules_of
from tabletop.storage.records import Seat
from tabletop.storage.series import Entrant, Game, Kind, Series
from tabletop.table.series import entry, rounds, wording
from tabletop.table.series.standings import standings
from tests.scenario import say
from tests.series.playing import NAMES


def series_after(results, kind="round-robin", count=4, length=3):
    """A result is two initials with `>` for a win or `=` for a draw. The first of them started."""
    games = []
    for result in results.split():
        one, other = "ABCDEFGH".index(result[0]), "ABCDEFGH".index(result[2])
        games.append(Game(game="duelo", players=sorted([one, other]), first=one, winners=[one] * (result[1] == ">")))
    entrants = [Entrant(seat=Seat(name=name)) for name in NAMES[:count]]
    options = {"duelo": {}}
    return Series(
        kind=kind, length=length, game="duelo", options=options, entrants=entrants, named_at=0, seed=0, games=games
    )


def table_of(series):
    return [(row.place, NAMES[row.entrant], row.points) for row in standings(series)]


@pytest.mark.parametrize("count", range(3, 9))
def test_everyone_meets_once_sits_out_at_most_once_and_starts_half_their_games(count):
    length = rounds.rounds_for(count)
    schedule = [rounds.round_robin(count, round) for round in range(1, 2 * length + 1)]
    first, second = ([pairing for round in lap for pairing in round] for lap in (schedule[:length], schedule[length:]))
    assert sorted(pairing.players for pairing in first) == list(combinations(range(count), 2))
    assert all(len({it for pairing in round for it in pairing.players}) == count - count % 2 for round in schedule)
    starts = Counter(pairing.first for pairing in first)
    assert {starts[entrant] for entrant in range(count)} <= {(count - 1) // 2, count // 2}
    assert all(there.first != back.first for there, back in zip(first, second, strict=True))


def test_a_rounds_games_are_played_in_any_order_and_an_odd_player_has_a_bye():
    series = series_after("", count=5, length=5)
    assert ([it.players for it in rounds.to_play(series)], rounds.sitting_out(series)) == ([(0, 1), (2, 4)], 3)
    series = series_after("E>C", count=5, length=5)
    assert ([it.players for it in rounds.to_play(series)], series.round) == ([(0, 1)], 1)
    assert say(wording.heading(series)) == "Round 1 of 5 · Dev sits this one out"


def test_a_tie_on_points_goes_to_whoever_won_between_them():
    series = series_after("B>A C>D A>C D>B A>D B>C")
    assert table_of(series) == [(1, "Bea", 4), (2, "Ana", 4), (3, "Cai", 2), (4, "Dev", 2)]
    assert say(wording.score(series)) == "Bea wins the round robin!"


def test_those_whom_nothing_separates_share_a_place():
    assert table_of(series_after("A>B B>C C>A A>D B>D C>D")) == [
        (1, "Ana", 4),
        (1, "Bea", 4),
        (1, "Cai", 4),
        (4, "Dev", 0),
    ]
    drawn = series_after("A=B A>C B>C", count=3)
    assert (table_of(drawn)[1], say(wording.score(drawn))) == ((1, "Bea", 3), "Ana and Bea share the round robin!")
    assert say(wording.score(series_after("A>B B>C C>A", count=3))) == "It ends all square."


@pytest.mark.parametrize(
    ("results", "length", "is_over"),
    [("A>B A>B", 3, True), ("A>B B>A", 3, False), ("A>B A=B B>A", 3, False), ("A>B A>B", 5, False)],
)
def test_a_best_of_goes_on_until_somebody_has_most_of_its_games(results, length, is_over):
    assert series_after(results, "best-of", 2, length).is_over == is_over


def test_a_night_plays_all_its_games_and_the_last_to_lose_picks():
    def picker(results):
        return rounds.picker(series_after(results, "night", 2, 3))

    assert list(map(picker, ["", "A>B", "A>B A>B", "B>A A=B", "A=B", "A>B A>B B>A"])) == [None, 1, 1, 0, 1, None]
    assert say(wording.score(series_after("A>B B>A", "night", 2, 2))) == "It ends all square. Ana 1-1 Bea."


def test_the_games_on_offer_follow_from_their_rules():
    assert entry.games_for(Kind.NIGHT) == [game for game in GAMES if not rules_of(game).team]
    assert entry.games_for(Kind.LEAGUE) == [game for game in GAMES if rules_of(game).packs is not None]
