import pytest

from tabletop.engine.building.sieve import Sieve
from tabletop.engine.translator import Translator
from tests.building.benches import bench_of
from tests.scenario import say


def names(sieve):
    return [say(sieve.bench.listings[key].name) for key in sieve.shown()]


@pytest.mark.parametrize(
    ("game", "filters"),
    [
        ("awardnt", "show cost type element subtype rarity"),
        ("rise", "show cost type landing keyword"),
        ("champions", "show cost type aspect keyword trait pack"),
    ],
)
def test_each_game_has_its_own_filters_and_each_value_shows_as_many_cards_as_it_says(game, filters):
    sieve = Sieve(bench_of(game))
    assert sieve.filters == filters.split()
    for filter in sieve.filters:
        for choice in sieve.choices(filter, Translator("es"))[:4]:
            sieve.ticked = {filter: {choice.value}}
            assert say(choice.label) and len(sieve.shown()) == choice.cards
        sieve.ticked = {}


def test_values_of_one_filter_add_up_and_filters_narrow_each_other():
    sieve = Sieve(bench_of("champions"))
    for filter, value in (("pack", "Core Set"), ("type", "Ally"), ("aspect", "Justice"), ("aspect", "Basic")):
        sieve.toggle(filter, value)
    assert sorted(names(sieve)) == ["Daredevil", "Jessica Jones", "Mockingbird", "Nick Fury"]
    sieve.toggle("cost", "4")
    sieve.toggle("aspect", "Basic")
    assert names(sieve) == ["Daredevil"]


def test_a_reprinted_card_is_in_each_of_its_packs():
    sieve = Sieve(bench_of("champions"))
    sieve.toggle("pack", "Thor")
    assert {"Thor", "Mjolnir", "Energy"} <= set(names(sieve)) and "Nick Fury" not in names(sieve)


def test_words_are_found_in_either_language_with_the_nearest_name_first():
    sieve = Sieve(bench_of("rise"))
    for typed in ("LEVEL", "nivel"):
        sieve.typed = typed
        assert names(sieve)[0] == "Level" and names(sieve)[1:]
    sieve.typed = "no such words"
    assert not sieve.shown()


def test_leaders_come_first_until_they_are_chosen_and_then_the_cards_that_go_with_them():
    sieve = Sieve(bench := bench_of("rise"))
    assert all(bench.listings[key].leader for key in sieve.shown()[:10])
    bench.set_copies("nimbus", 1)
    bench.set_copies("echo", 1)
    assert {bench.profile(key).family for key in sieve.shown()[:15]} == {"belvedere"}
    assert bench.listings[sieve.shown()[-1]].leader


def test_a_heros_own_cards_are_out_of_the_way_until_they_are_asked_for_or_short():
    sieve = Sieve(bench := bench_of("champions", {"01001a": 1, "01002": 1}))
    assert "Backflip" in names(sieve) and not {"Black Cat", "Gamma Slam"} & set(names(sieve))
    sieve.typed = "gamma sl"
    assert names(sieve)[0] == "Gamma Slam"
    sieve.typed, sieve.ticked = "", {"show": {"held"}}
    assert sieve.shown() == ["01002", "01001a"]
    bench.set_copies("01060", 1)  # For Justice!
    sieve.ticked = {"show": {"addable"}}
    assert "Daredevil" in names(sieve) and "Uppercut" not in names(sieve)
