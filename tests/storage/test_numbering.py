"""Numbers in a deck file that are not counts: of rows, of a list's items, and in a title."""

import pytest

from tabletop.engine.translator import Translator
from tests.scenario import say
from tests.storage.test_decks import library

DECK = {
    "Cocaine Mountain": ("montana-de-cocaina", 2),
    "Dry Shave": ("dry-shave", 3),
    "Barber with Hiccups": ("barber", 2),
    "Leñador de coworking": ("lumberjack", 4),
    "viking": ("viking", 1),
    "stubble": ("stubble", 3),
    "moustache": ("moustache", 3),
    "mime": ("mime", 2),
}
CARDS = dict(DECK.values())


def rows(shape, numbers=range(1, 9)):
    cards = zip(numbers, DECK.items(), strict=False)
    return "".join(shape.format(row=row, name=name, n=n) + "\n" for row, (name, (_, n)) in cards)


def read(typed):
    shelved = library().read(typed, "untitled")
    assert not shelved.faults, list(map(say, shelved.faults))
    return shelved.deck.cards


@pytest.mark.parametrize(
    "headings",
    [
        *(f"{row};Name;Qty" for row in ("#", "No.", "N", "Num", "Number", "ID", "Row", "Card #", "", "Whatever")),
        *(f"{row};Nombre;Cantidad" for row in ("Nº", "N.º", "Núm.", "Número", "Fila", "Nº de carta")),
        *(
            "#;Card;Number",
            "Nº;Carta;Nº de copias",
            "Número;Título;Uds.",
            "#;Title;Copies in deck",
            "Zeile;Karte;Stück",
        ),
    ],
)
@pytest.mark.parametrize("delimiter", [";", "\t"])
def test_a_column_of_row_numbers_is_no_count_under_any_heading(headings, delimiter):
    assert read(f"{headings}\n{rows('{row};{name};{n}')}".replace(";", delimiter)) == CARDS


@pytest.mark.parametrize("numbers", [range(1, 9), range(7, 15), [12, 3, 45, 7, 60, 1, 22, 9], [1, 2, 3, 4] * 2])
@pytest.mark.parametrize("shape", ["{row};{name};{n}", "{row},{n},{name}", "| {row} | {name} | {n} |"])
def test_nor_is_it_with_no_heading(shape, numbers):
    assert read(rows(shape, numbers)) == CARDS


@pytest.mark.parametrize(
    "shape",
    [
        *("{row}. {name} x{n}", "{row}) {n} {name}", "{row}.- {n}x {name}", "{row}º {name} ({n})", "1. {name}, {n}"),
        *("{row} {name} x{n}", "{row} - {name} x{n}", "{row}   {name}   {n}", "{row}.\t{name}\t{n}"),
        *("- [ ] {n} {name}", "* [x] {name} x{n}", "[X] {n}x {name}", "☐ {n} {name}", "•{n} {name}"),
    ],
)
def test_numbered_lists_and_checklists(shape):
    assert read(rows(shape)) == CARDS


@pytest.mark.parametrize("typed", ["#;Name\n" + rows("{row};{name}"), rows("{row}. {name}"), rows("{row} {name}")])
def test_numbered_cards_with_no_count_are_one_copy_each(typed):
    assert read(typed) == dict.fromkeys(CARDS, 1)


@pytest.mark.parametrize(
    "typed", ["#;Name\n" + rows("{n};{name}"), rows("{n};{name};{row}"), "N;Name;ID\n" + rows("{n};{name};{row}")]
)
def test_numbers_that_repeat_are_counts(typed):
    assert read(typed) == CARDS


@pytest.mark.parametrize(
    "typed", ["7;Cocaine Mountain;2", "#;Name\n1;Dry Shave\n2;mime", "3. Dry Shave", "#;Name;Qty\n7\tDry Shave\t"]
)
def test_what_may_be_either_is_reported_and_stays_so_when_it_is_stored(typed):
    shelf = library()
    shelved = shelf.read(typed, "Doubtful")
    again = shelf.find(shelf.save(shelved, Translator("en")).handle)
    assert shelved.faults and (shelved.deck.cards, again.deck.cards) == ({}, {})
    assert [stray.words for stray in again.strays] == [stray.words for stray in shelved.strays]


@pytest.mark.parametrize(
    "top",
    [
        "2026 league deck\n",
        "2026 league deck\n\n",
        "Liga 2026\n",
        "3 colour beards\n\n",
        "20 card wonder\n",
        "Dry Shave\n\n",
    ],
)
def test_a_title_may_have_a_number_or_a_cards_name(top):
    shelved = library().read(top + rows("{n} {name}"), "untitled")
    assert (shelved.handle, shelved.deck.cards, shelved.faults) == (top.strip(), CARDS, [])


def test_a_row_is_read_whatever_its_other_cells_hold():
    sheet = '#,Name,Qty,Notes\n#N/A,Dry Shave,2,"good\n\n3 mime"\n2,viking,3.00E+00,Cocaine Mountain\n3,Zzyzx,1,'
    shelved = library().read(sheet, "untitled")
    assert (shelved.deck.cards, [stray.line for stray in shelved.strays]) == ({"dry-shave": 2, "viking": 3}, [6])


@pytest.mark.parametrize("row", ["2;1000000;Qty", "2;Total x;a", "0;;;2 mime", "1;Deck: #2 x;b", "-" * 90 + ";a;mime"])
def test_an_unknown_row_is_still_unknown_once_it_is_stored(row):
    shelf = library()
    shelved = shelf.read(f"Qty;Name;Notes\n3;Dry Shave\n{row}", "Odd")
    again = shelf.find(shelf.save(shelved, Translator("en")).handle)
    assert (again.deck.cards, len(again.strays)) == ({"dry-shave": 3}, len(shelved.strays))
