import json
import subprocess
import sys

import pytest

from tabletop.bots import simulation
from tabletop.storage.home import Home
from tabletop.storage.loading import read_save
from tests.terminal import PROGRAM


@pytest.mark.parametrize(
    ("arguments", "english", "spanish"),
    [
        ("dance", "no command “dance” (the commands are: play,", "«dance»"),
        ("paly duelo", "Did you mean “play”?", "¿Querías decir «play»?"),
        ("sim duelo", "“simulate”?", "«simulate»?"),
        ("duelo", "“play duelo”?", "«play duelo»?"),
        ("deck lsit rise", "“list”?", "«list»?"),
        ("play raise", "“rise”?", "«rise»?"),
        ("play duelo --sed 1", "“--seed”?", "«--seed»?"),
        ("play duelo --set mach=single", "“match”?", "«match»?"),
        ("play duelo --set match=singel", "“single”?", "«single»?"),
        ("play duelo --seats humano,human", "“human”?", "«human»?"),
        ("play", "GAME is missing", "falta JUEGO"),
        ("play chess", "no game called “chess”", "«chess»"),
        ("play duelo --seed x", "needs a whole number", "número entero"),
        ("play duelo --seats human", "needs 2 seats", "2 asientos"),
        ("play rise --seats human", "needs 2-4 seats, not 1", "2-4 asientos"),
        ("play duelo --seats human,wizard", "“wizard”", "«wizard»"),
        ("play duelo --set match", "KEY=VALUE", "CLAVE=VALOR"),
        ("play duelo --set match=long", "single, cotos-3, cotos-5", "single, cotos-3, cotos-5"),
        ("play rise --set decks=a", "needs 2-4 decks", "2-4 mazos"),
        ("play duelo --think nan", "seconds", "segundos"),
        ("resume", "no unfinished game", "ninguna partida"),
        ("replay nowhere.jsonl", "no such file", "nowhere.jsonl"),
        ("simulate duelo --games 0", "above 0", "mayor que 0"),
        ("simulate duelo --seats human,greedy", "“human”", "«human»"),
        ("deck", "a command is missing", "falta una orden"),
        ("deck list duelo", "not played with decks", "no se juega con mazos"),
        ("deck show rise nothing", "no deck called", "ningún mazo"),
        ("deck check rise nowhere.txt", "no such file", "nowhere.txt"),
        ("cards check champions x.toml", "takes no cards", "no admite cartas"),
        ("serve --port 99999", "0 to 65535", "0 a 65535"),
    ],
)
def test_a_mistake_gets_one_plain_message_and_status_2(run, arguments, english, spanish):
    for lang, words in (("en", english), ("es", spanish)):
        status, out, err = run(*arguments.split(), "--lang", lang)
        assert (status, out, err.count("\n")) == (2, "", 1)
        assert words in err


@pytest.mark.parametrize(("game", "count"), [("champions", 1), ("champions", 4), ("rise", 3), ("rise", 4)])
def test_the_number_of_seats_picks_that_many_decks(run, home, game, count):
    assert run("play", game, "--plain", "--seats", ",".join(["human"] * count), typed=["", "1"])[0] == 0
    saved = read_save(next((home / "saves").iterdir()))
    assert len(saved.seats) == len(set(saved.controller.history.options["decks"])) == count


def test_one_bot_simulates_a_solo_game(run):
    assert len(json.loads(run("simulate", "champions", "--games", "1", "--seats", "random", "--json")[1])["wins"]) == 1


@pytest.mark.skipif(sys.platform != "linux", reason="These are Linux's folders.")
def test_the_cache_is_in_the_cache_folder_of_the_platform(monkeypatch, tmp_path, home):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "caches"))
    assert Home.local().cache == home / "cache"
    monkeypatch.delenv("TABLETOP_HOME")
    assert Home.local().cache == tmp_path / "caches" / "tabletop"


def test_the_language_follows_the_locale(run, monkeypatch):
    monkeypatch.setenv("LC_ALL", "es_ES.UTF-8")
    assert "Uso:" in run("deck", "check", "--help")[1]
    assert "Usage:" in run("--lang", "en", "--help")[1]


@pytest.mark.parametrize(
    ("words", "id"),
    [
        ("DU-11", "DU-11"),
        ("REY", "king"),
        ("comodin", "joker"),
        ("can a tapped card block", "DU-11"),
        ("summonning sicknes", "summoning-sickness"),
    ],
)
def test_rules_finds_the_page_whatever_the_language_case_or_typo(run, words, id):
    best, *_ = json.loads(run("rules", "--game", "duelo", "--json", words)[1])
    assert (sorted(best), best["id"]) == (["game", "id", "text", "title"], id)


def test_rules_answers_the_same_from_its_cache_and_from_a_broken_one(home):
    def ask():
        return subprocess.run([*PROGRAM, "rules", "--game", "rise", "flying"], capture_output=True, check=True).stdout

    first = ask()
    assert ask() == first
    (home / "cache" / "rules-rise.json").write_text("[1,")
    assert ask() == first


def test_simulate_gives_the_same_results_from_a_seed_on_any_number_of_cores(run, monkeypatch):
    arguments = "simulate awardnt --games 2 --seed 3 --seats search,random --swap --iterations 4 --json"
    tallies = []
    for cores in (1, 2):
        monkeypatch.setattr("tabletop.bots.workers.every_core", lambda cores=cores: cores)
        tallies.append(json.loads(run(*arguments.split())[1]))
        assert tallies[-1].pop("cpu_seconds") > 0
    assert tallies[0] == tallies[1]
    assert set(tallies[0]) == {"decisions", "draws", "games", "losses", "starter_wins", "turns", "wins"}
    assert sum(tallies[0]["wins"]) == 2


@pytest.mark.parametrize("starter", [0, 1])
def test_simulate_counts_the_wins_of_whoever_took_the_first_turn(run, starter):
    arguments = f"simulate awardnt --games 5 --seats greedy,random --set first=player-{starter + 1} --json"
    tally = json.loads(run(*arguments.split())[1])
    assert tally["starter_wins"] == tally["wins"][starter] != tally["wins"][1 - starter]


@pytest.mark.parametrize(("lengths", "middle"), [([9, 2, 4], 4), ([30, 3, 8, 5], 6.5)])
def test_simulate_gives_the_median_of_the_turns(run, monkeypatch, lengths, middle):
    monkeypatch.setattr(simulation._Series, "play", lambda _, at: simulation._Played([0], True, lengths[at], 1))
    assert json.loads(run("simulate", "duelo", "--games", str(len(lengths)), "--json")[1])["turns"] == middle


def test_a_deck_is_shown_checked_imported_and_played(run, tmp_path):
    name = run("deck", "list", "rise")[1].splitlines()[0]
    typed = run("deck", "show", "rise", name)[1].replace(name, "Mine, all mine")
    (path := tmp_path / "deck.txt").write_text(typed, encoding="utf-8")
    status, out, _ = run("deck", "check", "rise", path, "--json")
    checked = json.loads(out)
    assert (status, checked["legal"], checked["size"], sum(checked["cards"].values()), checked["problems"]) == (
        0,
        True,
        50,
        50,
        [],
    )
    assert [run("deck", "import", "rise", path)[0] for _ in range(2)] == [0, 0]
    assert run("deck", "list", "rise")[1].count("Mine, all mine") == 1
    assert run("simulate", "rise", "--games", "1", "--set", f"decks=mine all mine,{name}")[0] == 0


def test_a_deck_with_an_unknown_card_is_not_legal_and_is_not_imported(run, tmp_path, home):
    (path := tmp_path / "deck.txt").write_text("20 Dry Shave\n1 Dry Shove")
    status, out, _ = run("deck", "import", "awardnt", path)
    assert (status, "Line 2" in out, home.exists()) == (1, True, False)


def test_plain_mode_takes_names_and_answers_its_commands(run):
    typed = [
        "",
        "why 2 of coins",
        "summon 8 cups",
        "back",
        "hint",
        "summon 8",
        "7 cups",
        "undo",
        "rules mareo",
        "salir",
    ]
    status, out, _ = run("play", "duelo", "--seed", "3", "--plain", "--think", "0.05", typed=typed)
    for words in (
        "(DU-9).",
        "Hint: ",
        "discarding the 7 of Cups.",
        "Undone",
        "(summoning-sickness)",
        "The game is saved",
    ):
        assert words in out
    assert (status, "Over to Player 1" in run("resume", "--plain")[1]) == (0, True)


def test_plain_mode_plays_from_the_menu_to_the_end(run):
    out = run("--plain", typed=["duelo", "person", "normal", *["1"] * 400])[1]
    assert "wins!" in out
