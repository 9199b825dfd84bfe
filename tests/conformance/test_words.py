"""The catalogues and the rule pages are whole in both languages."""

import re
from pathlib import Path

import pytest

import tabletop
from tabletop.engine.translator import LANGUAGES, catalogue, opening
from tabletop.games import GAMES, rules_of
from tabletop.rulebook.pages import SUMMARY, TABLE, book

FOLDERS = ("app", "builder", "cli", "coach", "effects", "plain", "puzzles", "records", "series", "server", *GAMES)


def fields(entry):
    return set(re.findall(r"{(\w+)", entry if isinstance(entry, str) else " ".join(entry.values()))) - {"n"}


@pytest.mark.parametrize("folder", FOLDERS)
def test_both_languages_have_the_same_messages_and_values(folder):
    english, spanish = ({id: fields(entry) for id, entry in catalogue(folder, lang).items()} for lang in LANGUAGES)
    assert english == spanish


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_catalogues_opening_reads_alone_and_has_all_that_the_menu_says_of_a_game(lang):
    assert all(opening(folder, lang).items() <= catalogue(folder, lang).items() for folder in FOLDERS)
    assert all({f"{game}.title", f"{game}.blurb"} <= opening(game, lang).keys() for game in GAMES)


def test_every_id_written_out_in_the_source_is_a_message():
    source = "".join(path.read_text(encoding="utf-8") for path in Path(tabletop.__file__).parent.rglob("*.py"))
    ids = set(re.findall(rf"""(?:text|Text|say|warn|self)\(\s*"((?:{"|".join(FOLDERS)})\.[\w.-]+)["]""", source))
    assert len(ids) > 100
    assert {id for id in ids if id not in catalogue(id.partition(".")[0], "en")} == set()


@pytest.mark.parametrize("game", GAMES)
def test_options_and_stops_have_labels(game):
    rules = rules_of(game)
    ids = ["title", "blurb", *(f"stop.{stop}" for stop in rules.stops)]
    for option in rules.options:
        if option.key not in ("decks", "collection"):
            words = [value for value in option.values if isinstance(value, str)]
            ids += [f"option.{option.key}.{part}" for part in ("label", "help", *words)]
    assert [id for id in ids if f"{game}.{id}" not in catalogue(game, "en")] == []


@pytest.mark.parametrize("name", [TABLE, *GAMES])
def test_both_languages_have_the_same_pages_and_rulings(name):
    english, spanish = ({id: bool(page.ours) for id, page in book(name, lang).items()} for lang in LANGUAGES)
    assert english == spanish
    assert name == TABLE or SUMMARY in english
