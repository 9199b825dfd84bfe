"""Champions decks from and for MarvelCDB and OCTGN: reprints, the cards that we lack, substitutes and exports."""

import json
from dataclasses import replace
from xml.etree import ElementTree

import pytest

from tabletop.engine.translator import Translator
from tabletop.games import collection_of
from tabletop.games.champions.cards import printings as table
from tabletop.storage.decks.folders import BadFile
from tabletop.storage.decks.lacking import substituted, substitutes
from tabletop.storage.decks.library import Library
from tabletop.storage.home import Home
from tests.scenario import say
from tests.ui.driving import in_app, playing

EN = Translator("en")
ENERGY, HAYMAKER, DAREDEVIL, JESSICA_JONES = "01088", "01087", "01058", "01059"
VALKYRIE, THROG, GODLIKE_STAMINA = "25001a", "25014", "25024"
VALKYRIES_OWN = {"25002": 1, "25003": 1, "25008": 2, "25010": 2, "25011": 2, "25012": 3}


class CoreOnly(type(collection_of("champions"))):
    """Whatever packs have been added, these tests lack them."""

    def listings_of(self, keys):
        return super().listings_of(key for key in keys if key.startswith("01"))


CORE = CoreOnly()
SPIDER_MAN = CORE.ready["spider-man"].cards


@pytest.fixture
def shelf():
    return Library(Home.local(), CORE)


def marvelcdb_json(hero="01001a", without=(), **more):
    slots = {key: count for key, count in SPIDER_MAN.items() if key not in ("01001a", *without)}
    return json.dumps({"name": "Webs & <co>", "hero_code": hero, "slots": slots | more})


def problems(shelf, shelved):
    return list(map(say, shelf.report(shelved, {}).problems))


def test_the_table_has_every_card_of_ours_once_under_its_own_name():
    for key, card in collection_of("champions").listings({}).items():
        assert not card.in_decks or say(card.name).lower() == table.printings()[key].name.en.lower()


@pytest.mark.parametrize("reprint", ['{"slots": {"12021": 1}}', "1x Energy (Ant-Man)", "1 Energía (Capitán América)"])
def test_a_reprint_is_its_original(shelf, reprint):
    shelved = shelf.read(reprint, "deck")
    assert (shelved.deck.cards, shelved.deck.lacking, shelved.faults) == ({ENERGY: 1}, {}, [])


def test_a_card_that_we_lack_is_named_with_its_pack_and_counts_towards_the_size(shelf):
    shelved = shelf.read(marvelcdb_json(without=[HAYMAKER, DAREDEVIL], **{THROG: 1, "04011": 1}), "deck")
    assert problems(shelf, shelved) == [
        "Missing, from the pack “The Rise of Red Skull”: 1x Hawkeye.",
        "Missing, from the pack “Valkyrie”: 1x Throg.",
        "A deck takes cards of one aspect, and this one mixes Justice and Leadership (MC-1).",
    ]


@pytest.mark.parametrize(
    ("typed", "hero", "pack"),
    [
        (
            "Poker\n\nBlack Widow\nPacks: From Core Set to Hulk\n\nAllies\n1x Nick Fury (Core Set)",
            "08001a",
            "Black Widow",
        ),
        ("Black Widow\n\nBlack Widow\nPacks: Core Set\n1x Nick Fury (Core Set)", "08001a", "Black Widow"),
        ("Hero: Black Widow\n1 Nick Fury", "08001a", "Black Widow"),
        ("1 Nick Fury\n1 Black Widow\n2 Covert Ops", "08001a", "Black Widow"),
        ("Valkyrie\n1 Nick Fury", VALKYRIE, "Valkyrie"),
        (
            "Miles\n\nSpider-Man\nPacks: x\n1x Nick Fury (Core Set)\n2x Arachnobatics (Sinister Motives)",
            "27030a",
            "Sinister Motives",
        ),
        ('{"hero_code": "25001a", "hero_name": "Valkyrie", "slots": {"01084": 1}}', VALKYRIE, "Valkyrie"),
    ],
)
def test_a_hero_that_we_lack_is_not_taken_for_a_card_of_the_same_name(shelf, typed, hero, pack):
    shelved = shelf.read(typed, "deck")
    assert (shelved.deck.cards, shelved.deck.lacking[hero], shelved.faults) == ({"01084": 1}, 1, [])
    first, *rest = problems(shelf, shelved)
    assert first.startswith("The hero ") and first.endswith(f"we lack the pack “{pack}”.")
    assert not any("hero" in problem.replace("besides its hero", "") or "aspect" in problem for problem in rest)


def test_beside_a_hero_that_name_is_the_ally(shelf):
    deck = shelf.read("Spider-Man\nBlack Widow\n1 Iron Man\n1 Hawkeye", "deck").deck
    assert (deck.cards, deck.lacking) == ({"01001a": 1, "01066": 1, "01075": 1}, {"09039": 1})


def test_only_punctuation_tells_two_of_groots_cards_apart(shelf):
    assert shelf.read('2x "I am Groot"\n1x "I. AM. GROOT!"', "deck").deck.lacking == {"16003": 2, "16004": 1}


@pytest.mark.parametrize(
    ("line", "name"),
    [
        *((line, "Safe House #29") for line in ("2 Safe House #29  # why", "1. Safe House #29 x2", "Safe House #29;2")),
        ("2 616 Hickory Branch Lane", "616 Hickory Branch Lane"),
        ("No, You Move! x2", "No, You Move!"),
        ("Professor X\t2", "Professor X"),
        ("x2 Frog Thor [25014]", "Throg"),
    ],
)
def test_a_name_may_look_like_a_comment_a_count_or_a_heading(shelf, line, name):
    lacking = shelf.read(f"1 Energy\n{line}", "deck").deck.lacking
    assert {table.printings()[key].name.en: copies for key, copies in lacking.items()} == {name: 2}


def test_a_stored_deck_keeps_what_we_lack_and_gains_it_when_the_pack_comes(shelf):
    class NoHaymaker(CoreOnly):
        def listings_of(self, keys):
            return super().listings_of(key for key in keys if key != HAYMAKER)

    earlier = Library(Home.local(), NoHaymaker())
    shelved = earlier.save(earlier.read(marvelcdb_json(**{"99001": 2}), "deck"), Translator("es"))
    again, later = earlier.find(shelved.handle), shelf.find(shelved.handle)
    assert (again.deck.lacking, later.deck.lacking, later.deck.cards) == ({HAYMAKER: 1}, {}, SPIDER_MAN)
    assert "a newer pack: 2x 99001" in say(*later.faults)


def test_the_table_is_not_read_to_list_decks(run, monkeypatch):
    run("deck", "import", "champions", "-", typed=[marvelcdb_json()])
    monkeypatch.setattr(Library, "full_lookup", None)
    assert json.loads(run("deck", "list", "champions", "--json")[1])[-1]["legal"]


def test_substitutes_are_legal_and_nearest_in_type_and_cost(shelf):
    deck = shelf.read(marvelcdb_json(without=[DAREDEVIL, JESSICA_JONES], **{"08011": 1, "08012": 1}), "deck").deck
    offered = substitutes(shelf, deck, "08011", {})  # Agent Coulson, a Justice ally of cost 3.
    assert offered[:2] == [JESSICA_JONES, DAREDEVIL]
    assert not {"01083", ENERGY, "01050", "01002", "01001a"} & set(offered)
    deck = substituted(shelf, deck, "08011", JESSICA_JONES, {})
    assert JESSICA_JONES not in substitutes(shelf, deck, "08012", {})
    assert substituted(shelf, deck, "08012", DAREDEVIL, {}).cards == SPIDER_MAN


def test_a_substitute_takes_as_many_copies_as_it_may(shelf):
    deck = shelf.read(marvelcdb_json(**{GODLIKE_STAMINA: 3}), "deck").deck
    deck = substituted(shelf, deck, GODLIKE_STAMINA, HAYMAKER, {})
    assert (deck.cards[HAYMAKER], deck.lacking) == (3, {GODLIKE_STAMINA: 1})


def test_another_hero_comes_with_their_own_cards(shelf):
    slots = VALKYRIES_OWN | dict.fromkeys(("25004", "25005", "25006", "25007", "25009", THROG, ENERGY), 1)
    deck = shelf.read(json.dumps({"hero_code": VALKYRIE, "slots": slots}), "deck").deck
    assert substitutes(shelf, deck, VALKYRIE, {}) == ["01001a", "01010a", "01019a", "01029a", "01040a"]
    deck = substituted(shelf, deck, VALKYRIE, "01019a", {})
    assert (deck.lacking, sum(deck.cards.values())) == ({THROG: 1}, 17)


@pytest.mark.parametrize("format", ["marvelcdb", "json", "o8d"])
def test_an_exported_deck_reads_back_the_same(format):
    shelf = Library(Home.local(), collection_of("champions"))
    odd = [
        marvelcdb_json(**{THROG: 1, "04011": 1, "31003": 1, "27011": 1, "27049": 1, "01043c": 2}),
        '{"name": "2026: ¡Año «1»!", "hero_code": "51001a", "slots": {"01075": 1}}',
        '{"name": "Hulk", "hero_code": "04001a", "slots": {"04011": 1}}',
    ]
    for shelved in [*shelf.decks(), *(shelf.read(typed, "deck") for typed in odd)]:
        again = shelf.read(shelf.export(shelved, format, EN), "untitled")
        assert (again.handle, again.faults) == (say(shelved.deck.name), [])
        assert replace(again.deck, name=shelved.deck.name, plan=shelved.deck.plan) == shelved.deck


def test_the_exports_have_the_other_programs_shapes(run):
    lines = run("deck", "show", "champions", "black-panther", "--format", "marvelcdb", "--lang", "es")[1].splitlines()
    assert lines[1:7] == ["", "Black Panther", "Packs: Core Set", "", "Upgrades", "1x Energy Daggers (Core Set)"]
    assert [line[0] for line in lines if line.endswith("x Wakanda Forever! (Core Set)")] == ["1", "1", "1", "2"]
    root = ElementTree.fromstring(run("deck", "show", "champions", "spider-man", "--format", "o8d")[1])
    hero, *cards = root.find("section")
    assert (hero.text, hero.get("id")) == ("Spider-Man", "18ae183c-de26-4369-8a41-424d58f01631")
    assert sum(int(card.get("qty")) for card in cards) == 40
    assert "use one of: text)" in run("deck", "show", "rise", "x", "--format", "o8d")[2]


@pytest.mark.parametrize(("typed", "why"), [("1 Haymaker", "one hero"), ("Spider-Man\n1 Zzyzx", "Zzyzx")])
def test_what_would_not_read_back_is_not_exported(shelf, typed, why):
    with pytest.raises(BadFile, match=why):
        shelf.export(shelf.read(typed, "deck"), "o8d", EN)


@in_app
async def test_a_missing_card_is_imported_replaced_with_a_key_and_exported(run, tmp_path):
    status, out, _ = run("deck", "import", "champions", "-", typed=[marvelcdb_json(without=[DAREDEVIL], **{THROG: 1})])
    assert status == 1 and "1x Throg" in out and "among your decks" in out
    async with playing() as player:
        await player.click_on("Decks")
        await player.press("left")
        await player.click_on("Webs & <co>")
        await player.press("enter")
        assert "Throg" in player.text and "Valkyrie" in player.text
        await player.press("enter", *"dared", "enter")
        assert "40 of 40-50 cards · Justice ✓" in player.words
        await player.press("escape", "enter")
        await player.click_on("Webs & <co>")
        await player.click_on("Export for OCTGN")
        player.screen.field.value = str(tmp_path / "webs.o8d")
        await player.press("enter")
    assert Library(Home.local(), CORE).read_file(tmp_path / "webs.o8d").deck.cards == SPIDER_MAN
