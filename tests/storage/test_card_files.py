"""Card files as people type them: spreadsheets, slips in TOML, and names that something else has."""

import re
from pathlib import Path

import pytest

from tabletop.engine.translator import LANGUAGES, Translator
from tabletop.games import collection_of
from tabletop.storage.decks import card_sheets
from tabletop.storage.decks.folders import BadFile
from tests.scenario import say
from tests.storage.test_decks import library

DOCS = Path(__file__).parents[2] / "docs"
SHEETS = dict(
    zip(("awardnt", "rise"), re.findall(r"```csv\n(.*?)```", (DOCS / "decks.md").read_text("utf-8"), re.S), strict=True)
)
MOUNTAIN = '[mountain]\nname = "Cocaine Mountain"\nelement = "barba"\npower = 9\ntoughness = 9\n'
HEADINGS = "Name,Element,Power,Toughness,Abilities\n"


@pytest.fixture
def file(tmp_path):
    def file(typed, name="mine.toml", encoding="utf-8"):
        (path := tmp_path / name).write_bytes(typed.encode(encoding))
        return path

    return file


def manual(game, file):
    examples = re.findall(r"```toml\n(.*?)```", (DOCS / f"{game}-cards.md").read_text("utf-8"), re.S)
    return library(game).check_cards(file("\n".join(examples))).cards


def test_the_manuals_sheets_give_the_cards_of_its_toml(run, file):
    toml = manual("awardnt", file) | manual("rise", file)
    for game, sheet in SHEETS.items():
        assert run("cards", "import", game, file(sheet, "sheet.csv", "cp1252"))[0] == 0
    own = library().own
    assert own["spring-clean"] == toml["spring-clean"] and library("rise").own == {"ash-kite": toml["ash-kite"]}
    assert own["night-bus-philosopher"].reading()[:2] == toml["night-bus"].reading()[:2]
    assert list(map(say, own["bouncer"].lines)) == ["It does not tap to attack.", "It takes 1 less damage."]


@pytest.mark.parametrize("game", SHEETS)
def test_every_field_has_a_heading_in_both_languages_and_the_manual_lists_the_spanish(game):
    manual = " ".join((DOCS / "decks.md").read_text("utf-8").split())
    model, words = collection_of(game).own_type, re.split(r"[,;:.]| and |'s ", manual)
    assert {card_sheets.field_called(field, model) for field in model.model_fields} == set(model.model_fields)
    assert {card_sheets.field_called(word, model) for word in words} >= set(model.model_fields)


def test_a_sheet_may_have_a_title_other_columns_and_several_for_one_list(file):
    typed = (
        "Mi colección\n\nNº\tNombre\tTipo\tFuera\tAtaque\tDefensa\tEfecto 1\tEfecto 2\tNotas\n"
        "1\tGong\tcriatura\tSí\t1,0\t2.00E+00\twhen = enters, do = draw\t"
        'when = “attacks”, do = {create = gong}\t"a\nb"\n'
        "Total\t\t\t\t1\t2\n"
    )
    checked = library("rise").check_cards(file(typed, "sheet.txt", "utf-16"))
    (card,) = checked.cards.values()
    assert (checked.problems, card.outside, card.attack, len(card.effects)) == ([], True, 1, 2)
    assert checked.left_out == ["Nº", "Notas"]


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("B,risa,two,1,", "row 3, column Power: it should be a whole number."),
        ("B,,1,1,", "row 3, column Element: it is missing."),
        (",risa,1,1,", "row 3, column Name: it is empty."),
        ("B,risa,1,1,do = drow", "row 3, column Abilities[1].do[1]: there is no word “drow” (the nearest is “draw”)."),
        ("B,risa,1,1,do = [draw", "row 3, column Abilities: it cannot be read."),
        ("B,risa,1,1,when = enters, do = draw", "row 3: it has more cells than there are headings."),
        ("A,barba,1,1,", "row 3: it repeats the card of row 2."),
    ],
)
def test_a_sheets_mistake_names_its_row_and_column(run, file, home, row, message):
    status, out, _ = run("cards", "import", "awardnt", file(f"{HEADINGS}A,risa,1,1,\n{row}\n", "mine.csv"))
    assert (status, f"mine.csv: {message}" in out, home.exists()) == (1, True, False), out


def test_a_misspelt_heading_is_not_left_out(file):
    (problem,) = library().check_cards(file("Name,Element,Rarety\nA,risa,gold", "a.csv")).problems
    assert "row 1, column Rarety: there is no such field (the nearest is rarity)" in say(problem)


@pytest.mark.parametrize(
    ("typed", "name", "cause"),
    [
        ("A,risa,1,1", "a.csv", "no row of headings"),
        (f'{HEADINGS}A,risa,1,1,"do = draw\nB,risa,1,1,', "a.csv", "row 2 has a cell in quotes"),
        ("PK\3\4\0\0", "a.xlsx", "saved as CSV"),
        (MOUNTAIN * 2, "a.toml", r"line 6, \[mountain\] comes a second time. Give each card a key"),
        (f"{MOUNTAIN}power = 1", "a.toml", "line 6, “power = 1” sets a field that is already set"),
        ("[a]\nelement = risa", "a.toml", "line 2, .* has no quotes"),
        ("[night bus]", "a.toml", "line 1, .* hyphens for spaces"),
        ("[a]\nname = “A\npower = 1", "a.toml", "line 2, .* opens a quote"),
        ("[a]\nname: 'A'", "a.toml", "line 2, .* neither a field"),
        ("[a]\nalways = { armour = 1\n}", "a.toml", "line 2, .* closing } on the same line"),
        ("[a]\nsubtypes = ['a' 'b']", "a.toml", "line 2, a list lacks a comma"),
        ("[a]\nsubtypes = 'a', 'b'", "a.toml", "line 2, .* goes on after its value"),
        ("[a]\nname = 'a...'\n" + "a." * 40_000 + "a = 1", "a.toml", "line 3, a key has over 16 parts"),
        ("[" + '"ñ".' * 20 + "a]", "a.toml", "line 1, a key has over 16 parts"),
        ("a = " + "1" * 300, "a.toml", "line 1, a key or a number is over 200"),
        ("a = [" + "{}," * 100_001 + "]", "a.toml", "over 100000 tables"),
    ],
    ids=lambda value: value[:20],
)
def test_what_cannot_be_read_gets_its_cause_and_its_cure(file, typed, name, cause):
    with pytest.raises(BadFile, match=cause) as refused:
        library().check_cards(file(typed, name))
    assert not any("<" in Translator(lang)(refused.value.text) for lang in LANGUAGES)


def test_toml_is_read_with_accents_curly_quotes_and_spanish_fields(file):
    typed = (
        '[montaña]\nNombre = { en = “Mum’s "Peak"”, es = «Cima» }\nelement\u00a0= ‘barba’\nFuerza = 9\ntoughness = 9\n'
    )
    card = library().check_cards(file(typed + 'flavour = "“Kept”, as it is" # [é] “')).cards["montaña"]
    assert (card.name.en, card.name.es, card.power, card.flavour.en) == ('Mum’s "Peak"', "Cima", 9, "“Kept”, as it is")


@pytest.mark.parametrize(("name", "ours"), [("Cocaine Mountain", "montana-de-cocaina"), ("Mime", "mime")])
def test_a_name_of_ours_means_the_players_card_but_not_in_decks_already_stored(run, file, name, ours):
    stored = library().save(library().read(f"20 {name}", "Before"), Translator("en"))
    out = run("cards", "import", "awardnt", file(MOUNTAIN.replace("Cocaine Mountain", name)))[1]
    shelf = library()
    assert ours == "mime" or "that name means yours, and ours is “Cocaine Mountain [montana-de-cocaina]”" in out
    assert shelf.read(f"3 {name}\n1 {name} [{ours}]", "deck").deck.cards == {"mountain": 3, ours: 1}
    assert shelf.find(stored.handle).deck.cards == {ours: 20}
    assert shelf.read(shelf.as_text(stored, Translator("en")), "deck").deck.cards == {ours: 20}


def test_a_stored_deck_does_not_fall_back_on_ours_when_the_players_card_goes(file):
    kept = library().import_cards(file(MOUNTAIN))
    library().save(library().read("20 Cocaine Mountain", "Peaks"), Translator("en"))
    kept.unlink()
    assert (library().find("Peaks").deck.cards, len(library().find("Peaks").faults)) == ({}, 1)


def test_two_of_a_players_cards_with_one_name_need_their_keys(run, file):
    out = run("cards", "import", "awardnt", file(MOUNTAIN + MOUNTAIN.replace("[mountain]", "[peak]")))[1]
    shelved = library().read("2 Cocaine Mountain\n1 Cocaine Mountain [peak]", "deck")
    assert "two of your cards are called" in out and "several of your cards" in say(*shelved.faults)
    assert shelved.deck.cards == {"peak": 1}


@pytest.mark.parametrize("names", [("猫", "犬"), ("cat", "my cat"), ("año 1", "ano 1"), ("a" * 70, "a" * 71)])
def test_files_with_different_names_never_displace_each_other(file, names):
    for power in (1, 2):
        for key, name in zip("ab", names, strict=True):
            library().import_cards(file(MOUNTAIN.replace("mountain", key).replace("9", str(power)), f"{name}.toml"))
    assert {key: card.power for key, card in library().own.items()} == {"a": 2, "b": 2}


def test_a_file_that_release_1_kept_is_replaced_only_by_its_own_next_version(run, file, home):
    (folder := home / "cards" / "awardnt").mkdir(parents=True)
    (folder / "my.toml").write_text(MOUNTAIN + MOUNTAIN.replace("[mountain]", "[gone]").replace("Cocaine", "Gone"))
    run("cards", "import", "awardnt", file(MOUNTAIN.replace("mountain", "dog"), "犬.toml"))
    out = run("cards", "import", "awardnt", file(MOUNTAIN.replace("9", "1"), "猫.toml"))[1]
    assert {key: card.power for key, card in library().own.items()} == {"mountain": 1, "dog": 9}
    assert "its card Gone Mountain goes" in out
