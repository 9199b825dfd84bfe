"""Players' own cards, from the command to the table."""

import json
from pathlib import Path

import pytest

import tabletop
from tabletop.games import collection_of
from tabletop.storage.decks.library import Library
from tabletop.storage.home import Home

SAMPLES = sorted((Path(__file__).parents[1] / "samples").glob("cards-*.toml"))
SAMPLE = SAMPLES[0]
EACH_SAMPLE = pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: sample.stem)


def game_of(sample):
    return sample.stem.rpartition("-")[2]


@EACH_SAMPLE
def test_a_set_of_each_released_format_is_imported_and_found_by_the_rules_search(run, sample):
    assert run("cards", "import", game_of(sample), sample)[0] == 0
    best, *_ = json.loads(run("rules", "--json", "filosofo autobus")[1])
    assert (best["game"], best["id"], best["title"]) == (game_of(sample), "night-bus", "Night Bus Philosopher")


def test_a_save_opens_after_the_card_file_has_gone(run, home, tmp_path):
    run("cards", "import", "awardnt", SAMPLE)
    (deck := tmp_path / "bus.txt").write_text("17 Night Bus Philosopher")
    game = tabletop.new_game("awardnt", seed=1, options={"decks": [deck, deck]})
    game.save(tmp_path / "game.jsonl")
    for path in (home / "cards" / "awardnt").iterdir():
        path.unlink()
    again = tabletop.load(tmp_path / "game.jsonl", lang="es")
    assert "Filósofo del autobús" in again.decision.options[-1].label
    while again.result is None:
        again.choose(again.decision.options[0].id)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("power = 2", 'power = "two"', "card “night-bus”, field power: it should be a whole number"),
        ("power = 2", "power = 2000000", "field power: it should be at most 99"),
        ("toughness", "tougness", "field tougness: there is no such field (the nearest is toughness)"),
        ('element = "risa"', "", "field element: it is missing"),
        ("damage = 1", "damaje = 1", "field abilities[1].do[2]: "),
        ("[night-bus]", f"[{next(iter(collection_of('awardnt').listings({})))}]", "another card has that key"),
    ],
)
def test_a_mistake_names_the_file_the_card_and_the_field(run, home, tmp_path, old, new, message):
    (path := tmp_path / "mine.toml").write_text(SAMPLE.read_text(encoding="utf-8").replace(old, new), encoding="utf-16")
    status, out, _ = run("cards", "import", "awardnt", path)
    assert (status, f"{path}: card" in out, message in out, home.exists()) == (1, True, True, False)


def test_importing_a_changed_file_replaces_it_and_keeps_the_old_one(run, home, tmp_path):
    for power in ("2", "5"):
        (path := tmp_path / "my set.toml").write_text(
            SAMPLE.read_text(encoding="utf-8").replace("power = 2", f"power = {power}"), encoding="cp1252"
        )
        assert run("cards", "import", "awardnt", path)[0] == 0
    assert Library(Home.local(), collection_of("awardnt")).own["night-bus"].power == 5
    assert "power = 2" in (home / "cards" / "awardnt" / "my-set.toml.bak").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("old", "new", "line"),
    [
        ("[night-bus]", "[banana-skin]", "17 Night Bus Philosopher [banana-skin]"),
        ("Night Bus Philosopher", "Banana Skin, Classically Trained", "17 Banana Skin, Classically Trained"),
    ],
    ids=["key", "name"],
)
def test_a_players_card_outranks_a_built_in_one_that_came_after_release_1(home, old, new, line):
    (folder := home / "cards" / "awardnt").mkdir(parents=True)
    (folder / "mine.toml").write_text(SAMPLE.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    library = Library(Home.local(), collection_of("awardnt"))
    (key,) = library.read(line, "mine").deck.cards
    assert library.card_problems == [] and library.own[key].toughness == 3


@pytest.mark.parametrize("game", ["awardnt", "rise"])
def test_the_reserved_keys_are_all_still_cards(game):
    assert collection_of(game).reserved <= collection_of(game).listings({}).keys()
