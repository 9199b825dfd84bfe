import json
from pathlib import Path

import pytest

from tabletop.engine.text import folded, verbatim
from tabletop.engine.translator import LANGUAGES, Translator
from tabletop.games import GAMES, collection_of
from tabletop.storage.decks.folders import BadFile
from tabletop.storage.decks.library import Library
from tabletop.storage.home import Home
from tests.scenario import say

SAMPLES = Path(__file__).parents[1] / "samples"
WITH_DECKS = [game for game in GAMES if collection_of(game)]
MOUNTAIN, LUMBERJACK = "Montaña de cocaína", "Leñador de coworking"


def library(game="awardnt"):
    return Library(Home.local(), collection_of(game))


@pytest.fixture
def read(tmp_path):
    def read(typed, game="awardnt", encoding="utf-8"):
        (path := tmp_path / "my deck.txt").write_bytes(typed if isinstance(typed, bytes) else typed.encode(encoding))
        return library(game).read_file(path)

    return read


def by_name(shelved, game="awardnt"):
    assert not shelved.faults, list(map(say, shelved.faults))
    listings = collection_of(game).listings({})
    return {Translator("es")(listings[key].name): count for key, count in shelved.deck.cards.items()}


@pytest.mark.parametrize(
    "shape",
    [
        *(
            "2 {}",
            "2x {}",
            "2 x {}",
            "x2 {}",
            "{} x2",
            "{} (2)",
            "{} ×2",
            "{}: 2",
            "- 2 {}",
            "{0}\n{0}",
            "  2   {}  # why not",
        ),
        *("2\t{}", "{}\t2", "2;{}", "{};2;;", '"{}",2', '2,"{}",rare', "2,{}", "{},2", '"2.0","{}"', "| 2 | {} |"),
    ],
)
@pytest.mark.parametrize("game", WITH_DECKS)
def test_every_card_reads_in_every_shape_and_either_language(game, shape):
    shelf = library(game)
    cards = {key: card for key, card in shelf.lookup.listings.items() if not card.leader}
    for lang, change in (("en", str.upper), ("es", folded)):
        names = {key: change(Translator(lang)(card.name)) for key, card in cards.items()}
        unique = {key: name for key, name in names.items() if shelf.lookup.keys(name) == (key,)}
        quote = '""' if '"{}"' in shape else '"'  # As a spreadsheet writes one inside a quoted cell.
        shelved = shelf.read("\n".join(shape.format(name.replace('"', quote)) for name in unique.values()), "deck")
        assert (list(map(say, shelved.faults)), shelved.deck.cards) == ([], dict.fromkeys(unique, 2))


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("game", WITH_DECKS)
def test_a_deck_that_is_shown_reads_back_the_same(game, lang):
    shelf = library(game)
    for shelved in shelf.decks():
        again = shelf.read(shelf.as_text(shelved, Translator(lang)), "deck")
        assert (again.deck.cards, again.faults, again.handle) == (
            shelved.deck.cards,
            [],
            Translator(lang)(shelved.deck.name),
        )


@pytest.mark.parametrize(
    "typed",
    [
        f"Mi mazo de barbas\n\nCriaturas:\n3 {MOUNTAIN}\n\n// the rest\nLos buenos (2)\n2 {LUMBERJACK}\n\nTotal: 5\n",
        f"Mi mazo de barbas\n=====\n[Main]\n3 {MOUNTAIN}\n** Spells **\n2 {LUMBERJACK}\n5 cards",
        f"sep=;\nMi mazo de barbas;;\n;;\nCoste;Carta;Cantidad\n9;{MOUNTAIN};3\n1;{LUMBERJACK};2\n;Total;5",
        f"Name: Mi mazo de barbas\nAuthor: me\nname,count\n{MOUNTAIN},3\n{LUMBERJACK},2\nDry Shave,0\n",
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_titles_headings_comments_and_encodings(read, typed, encoding):
    shelved = read(typed.replace("\n", "\r\n"), encoding=encoding)
    assert (by_name(shelved), shelved.handle) == ({MOUNTAIN: 3, LUMBERJACK: 2}, "Mi mazo de barbas")


@pytest.mark.parametrize(
    ("typed", "line"),
    [
        ("2 Dry Shave\n\n3 Cocane Montain", 3),
        ("Cocaine Montain\nDry Shave", 1),
        ("Dry Shave;1\nCocane Mountain;3", 2),
        ("1 Dry Shave\n\nCocane Mountain\n1 Dry Shave", 3),
    ],
)
def test_an_unknown_card_is_reported_with_its_line_and_the_nearest_name(read, typed, line):
    (problem,) = map(say, read(typed).faults)
    assert problem.startswith(f"Line {line}: there is no card called “Coca")
    assert problem.endswith("The nearest is “Cocaine Mountain”.")


@pytest.mark.parametrize(
    "stray",
    [
        "Zzyzx",
        "-2 Dry Shave",
        "2.5 Dry Shave",
        "Dry Shave, Cocaine Mountain",
        "Dry Shave;many",
        "Dry Shave;x",
        "Dry Shave;copies",
        "Dry Shave;-1",
        "Name;Qty\nDry Shave;",
        "2 Zzyzx:",
        "2,Dry Shave,3,Cocaine Mountain",
        "**Zzyzx** x3",
        "[Dry Shove] x2",
        "Sideboard:\n3 Dry Shave",
        "SB: 3 Dry Shave",
        "3x Spell: Dry Shave",
        "Name,Cost\nDry Shave,5",
        "\nZzyzx (3)\nDry Shave (0)",
    ],
)
def test_nothing_is_dropped_or_guessed_in_silence(read, stray):
    shelved = read(f"1 {LUMBERJACK}\n{stray}")
    assert (len(shelved.faults), sum(shelved.deck.cards.values())) == (1, 1)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("1 Dry Shave\n5000000 Dry Shave", "on line 2, a count"),
        ("1,000,000x Dry Shave", "on line 1, a count"),
        ("9" * 300 + " Zzyzx", "on line 1, a count"),
        ("Dry Shave\n" * 6000, "over 5000 lines"),
        ("2 Zzyzx\n" * 101, "over 100 of its lines"),
        ("#" * 1_000_001, "over 1 MB"),
        (" \n", "it is empty"),
        (b"PK\3\4\0\0", "not a deck"),
        ("# tabletop-deck 2\n1 Dry Shave", "newer version"),
    ],
)
def test_what_is_past_a_limit_is_refused(read, typed, cause):
    with pytest.raises(BadFile, match=f"my deck.txt: .*{cause}"):
        read(typed)


SPIDER_MAN = collection_of("champions").ready[next(iter(collection_of("champions").ready))].cards
SLOTS = {key: count for key, count in SPIDER_MAN.items() if key != "01001a"}


def octgn(doctype=""):
    listings = collection_of("champions").listings({})
    guids = {key: next(code for code in listings[key].codes if len(code) == 36) for key in SPIDER_MAN}
    cards = "".join(f'<card qty="{count}" id="{guids[key]}">A wrong name</card>' for key, count in SPIDER_MAN.items())
    return f'<?xml version="1.0" encoding="utf-8"?>\n{doctype}<deck><section name="Cards">{cards}</section></deck>'


@pytest.mark.parametrize("hero", ["hero", "investigator"])
def test_marvelcdb_json_knows_its_hero_by_code(read, hero):
    shelved = read(
        json.dumps({"name": "Webs", f"{hero}_code": "01001a", f"{hero}_name": "Iron Man", "slots": SLOTS}), "champions"
    )
    assert (shelved.deck.cards, shelved.handle, shelved.faults) == (SPIDER_MAN, "Webs", [])


def test_marvelcdb_text_deals_out_the_cards_that_share_a_name(read):
    lines = "".join(f"{count}x Wakanda Forever! (Core Set)\r\n" for count in (2, 1, 1, 1))
    shelved = read(f"Black Panther\r\n\r\nBlack Panther\r\nPacks: Core Set (2)\r\n\r\nEvents\r\n{lines}", "champions")
    assert shelved.deck.cards == {"01040a": 1, "01043a": 1, "01043b": 1, "01043c": 1, "01043d": 2}


def test_octgn_is_read_by_id_and_its_entities_are_refused(read):
    assert read(octgn(), "champions", "utf-16").deck.cards == SPIDER_MAN
    with pytest.raises(BadFile, match="entities"):
        read(octgn('<!DOCTYPE deck [<!ENTITY a "aaaa">]>'), "champions")


def test_a_stored_deck_of_the_first_format_opens_whole(read):
    shelved = read((SAMPLES / "deck-1-awardnt.txt").read_bytes())
    assert (by_name(shelved), shelved.handle) == ({LUMBERJACK: 4, MOUNTAIN: 6}, "El de Íñigo")


@pytest.mark.parametrize(
    "name", ["../../evil", "CON", "東京", "[b]a\x1b[2J", "One Big Beard", "My #1 deck", "Dry Shave"]
)
def test_a_name_is_never_a_path_and_never_takes_another_decks_place(home, name):
    shelf = library()
    deck = shelf.read("2 Dry Shave\n1 Zzyzx", name)
    first, second = shelf.save(deck, Translator("en")), shelf.save(deck, Translator("es"))
    assert {first.path.parent, second.path.parent} == {home / "decks" / "awardnt"}
    assert len({say(shelved.deck.name) for shelved in shelf.decks()}) == len(shelf.collection.ready) + 2
    found = shelf.find(second.handle)
    assert (found.path, found.deck, len(found.strays)) == (second.path, second.deck, 1)


def test_a_guest_cannot_name_a_file(tmp_path):
    (path := tmp_path / "secret.txt").write_text("20 Dry Shave")
    assert library().find(str(path)).deck.name == verbatim("secret")
    with pytest.raises(ValueError, match="no deck called"):
        Library(Home(tmp_path / "guest", tmp_path / "guest", quota=1), collection_of("awardnt")).find(str(path))


def test_a_counted_first_line_is_no_title(read):
    assert "Line 1" in say(*read("Zzyzx x3\n\n2 Dry Shave").faults)


def test_the_standard_input_is_checked_imported_and_listed_as_json(run, home):
    assert json.loads(run("deck", "check", "awardnt", "-", "--json", typed=["20 Dry Shave"])[1])["size"] == 20
    assert run("deck", "import", "awardnt", "-", typed=["3 Dry Shave"])[0] == 1
    ready, *_, mine = json.loads(run("deck", "list", "awardnt", "--json")[1])
    file = str(home / "decks" / "awardnt" / "my-deck.txt")
    assert ready == {"id": "barba", "name": "One Big Beard", "file": None, "size": 20, "legal": True}
    assert mine == {"id": "My deck", "name": "My deck", "file": file, "size": 3, "legal": False}
    assert "the standard input: it is over 1 MB" in run("deck", "check", "rise", "-", typed=["#" * 1_000_000])[2]
