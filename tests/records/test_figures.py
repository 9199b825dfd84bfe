"""What the games add up to, and `tabletop stats`."""

import csv
import json

import pytest

from tabletop.engine.translator import Translator
from tabletop.storage.book.ratings import START, ratings
from tabletop.storage.home import Home
from tabletop.storage.players import rename_player
from tabletop.storage.settings import Settings, SettingsFile
from tabletop.table.ledgers import standings
from tabletop.table.ledgers.heroes import heroes
from tests.records.games import conceded, contents, enter, report

SPIDER_MAN, CAPTAIN_MARVEL = "01001a", "01010a"


def rated(book, name, game="duelo"):
    return ratings(book.games)[book.roll.named(name), game]


def cells(ledger, lang="en"):
    return [[cell if isinstance(cell, str) else Translator(lang)(cell) for cell in line.cells] for line in ledger.lines]


def fight(names, result, scenario, mode="standard", heroic=0, **more):
    faced = (scenario, mode, heroic, heroic + (mode == "expert"))
    return report(names, result * 2, "champions", faced=faced, heroes=(SPIDER_MAN, CAPTAIN_MARVEL), **more)


def test_a_rating_goes_by_whom_you_beat_and_gives_nothing_for_turning_up():
    book = enter(
        report("Ana search", "WL"),
        report("Bea novice", "WL"),
        report("Cris novice", "LW"),
        *[report("Dani greedy", "DD") for _ in range(20)],
        report("Eva Fran", "WL"),
    )
    ana, bea, cris, dani, eva, fran = (rated(book, name).figure for name in book.roll.names.values())
    assert ana > bea > dani == START > cris and eva - START == START - fran > 0
    assert len(rated(book, "Dani").history) == 21
    rename_player(Home.local(), Settings(), "Fran", None)
    assert rated(contents(), "Eva").figure == eva


def test_winning_half_against_a_bot_leads_to_its_mark_which_does_not_move():
    book = enter(*[report("Ana search", results) for results in ("WL", "LW") * 40])
    assert rated(book, "Ana").figure == pytest.approx(1250, abs=30)
    assert ["Duelo", "Hard bot", "1250", "", "", ""] in cells(standings.ranking(book))


def test_a_team_is_rated_against_its_scenario():
    book = enter(
        fight("Ana Bea", "W", "rhino", "expert"), fight("Cris Dani", "W", "rhino"), fight("Eva Eva", "L", "klaw")
    )
    ana, bea, cris, eva = (rated(book, name, "champions") for name in ("Ana", "Bea", "Cris", "Eva"))
    assert ana.figure == bea.figure > cris.figure > START > eva.figure and len(eva.history) == 2


def test_head_to_head_by_game_and_overall():
    book = enter(
        *(report("Ana Bea", results) for results in ("WL", "DD", "LW", "LW")),
        report("Ana Bea Cris", "LLW", "rise"),
        report("Bea Ana", "WL", "rise"),
        fight("Ana Bea", "W", "rhino"),
    )
    assert cells(standings.rivals(book))[:4] == [
        ["Bea – Ana", "Overall", "3–1", "1", ""],  # Cris's win broke the streak.
        ["Bea – Ana", "Duelo", "2–1", "1", "Bea ×2"],
        ["Bea – Ana", "Rise", "1–0", "", ""],
        ["Bea – Ana", "Champions", "1/1", "", ""],
    ]


def test_a_deck_s_results_are_its_own_whoever_plays_it():
    book = enter(
        report("Ana Bea", "WL", "rise", decks=["mi mazo", "undercroft"]),
        report("Ana greedy", "LW", "rise", decks=["undercroft", "Mi Mazo"]),
    )
    assert cells(standings.decks(book)) == [
        ["Rise", "Mi Mazo", "2", "0", "0", "100%"],
        ["Rise", "Undercroft", "0", "0", "2", "0%"],
    ]


def test_the_grid_has_the_hardest_mode_beaten():
    book = enter(
        fight("Ana Bea", "W", "rhino"),
        fight("Ana greedy", "W", "rhino", "expert"),
        fight("Ana Bea", "L", "rhino", "expert", 3),
        fight("Ana Bea", "L", "klaw"),
        fight("Cris", "W", "ultron", "expert", 1, hinted=True),
    )
    assert [row[:5] for row in cells(heroes(book))[:2]] == [
        ["Spider-Man", "Expert", "✗", "Exp +1*", "·"],
        ["Captain Marvel", "Standard", "✗", "·", "·"],
    ]
    assert cells(heroes(book, book.roll.named("Cris")))[0][1:4] == ["·", "·", "Exp +1*"]


def test_stats_as_json_and_as_a_table(run):
    assert run("stats", "--json") == (0, "[]\n", "")
    enter(report("Íñigo Bea", "WL"), report("Íñigo Bea", "DD"), report("- greedy", "LW", "rise"))
    rows = json.loads(run("stats", "--json", "--lang", "es")[1])
    assert [list(row) for row in rows] == [["name", "game", "games", "wins", "draws", "losses", "rating"]] * 3
    assert [list(row.values())[:6] for row in rows] == [
        ["Íñigo", "duelo", 2, 1, 1, 0],
        ["Bea", "duelo", 2, 0, 1, 1],
        ["Player 1", "rise", 1, 0, 0, 1],
    ]
    heading, only = run("stats", "--game", "RISE", "--lang", "es")[1].splitlines()
    assert "Ganadas" in heading and only.split()[:4] == ["Jugador", "1", "Rise", "1"]
    assert [run("stats", *wrong)[0] for wrong in (["--game", "chess"], ["--json", "--csv"])] == [2, 2]


def test_names_stay_text_in_a_spreadsheet(run):
    risky, plain = (
        ["=1+1", "+34", "@SUM(A1)", "＝1", "007", "1/2", "TRUE", "May-5"],
        ["a;=1+1", 'O"N,eil', "May", "東京"],
    )
    enter(*(report(f"{name} greedy", "WL") for name in (*risky, *plain)))
    out = run("stats", "--csv")[1]
    assert {row["name"] for row in csv.DictReader(out.splitlines())} == {*(f"'{name}" for name in risky), *plain}
    assert not [cell for row in csv.reader(out.splitlines(), delimiter=";") for cell in row if cell.startswith("=")]


@pytest.mark.parametrize(
    ("lang", "records", "expected"),
    [
        (
            "en",
            "records",
            ["Ana won.", "Duelo: Ana v Bea, 1–0, in 1 game.", "Lately: 1000, 1079.", "Anabel. 1 game: 1 won."],
        ),
        ("es", "historial", ["Ganó Ana.", "Duelo: Ana contra Bea, 1–0, en 1 partida.", "Anabel. 1 partida: 1 ganada."]),
    ],
)
def test_plain_mode_reads_the_records_renames_and_seats(run, lang, records, expected):
    conceded(1)
    status, out, _ = run(
        "--plain", "--lang", lang, typed=[records, 1, 2, 3, 4, 5, 6, 9, "ana", "Anabel", 7, 8, "bea", "Cris", 10]
    )
    assert status == 0 and [words for words in expected if words not in out] == [] and "<" not in out
    assert SettingsFile().settings.names == ["Bea", "Cris"]
