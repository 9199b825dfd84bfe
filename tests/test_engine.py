"""What no game's own tests would show."""

import pytest

from tabletop.engine.cards import Card
from tabletop.engine.chance import Chance
from tabletop.engine.errors import RulesFault
from tabletop.engine.events import EVERYONE, eyes_of
from tabletop.engine.text import text, verbatim, worded
from tabletop.engine.translator import Translator
from tabletop.games.duelo.rules import specials
from tabletop.storage.saving import write_save
from tests.duelo.duel import ANA, duel


def test_chance_is_splitmix64():
    chance = Chance(position=1234567)
    assert [chance.bits() for _ in range(3)] == [6457827717110365317, 3203168211198807973, 9817491932198370423]


def test_a_shuffle_is_fisher_and_yates():
    shuffled, by_hand, chance = list(range(20)), list(range(20)), Chance.seeded(5)
    (other := Chance.seeded(5)).shuffle(shuffled)
    for last in range(19, 0, -1):
        place = chance.below(last + 1)
        by_hand[last], by_hand[place] = by_hand[place], by_hand[last]
    assert (shuffled, other) == (by_hand, chance)


def test_of_identical_cards_the_known_one_leaves_first():
    state = duel().state
    state.cards = [
        Card(face="joker", seen=eyes_of(ANA)),
        Card(face="joker", seen=EVERYONE),
        Card(face="2-cups", seen=eyes_of(ANA)),
    ]
    assert [state.known_first([0, 1, 2], id) for id in (0, 1, 2)] == [1, 1, 2]
    assert state.known_first([0, 2], 1) == 0  # It has already left, in its twin's place.


def test_a_loop_in_the_rules_is_stopped_and_taken_back(monkeypatch):
    def forever(state, *_):
        while True:
            state.tick()

    monkeypatch.setattr(specials, "draw", forever)
    game = duel("draw", ana="10-cups")
    with pytest.raises(RulesFault):
        game.do("play")
    assert game.hand(ANA) == ["10-cups"]


def test_a_redeal_cannot_be_saved_or_undone_past_its_start(tmp_path):
    redealt = duel(ana="7-swords 2-swords").do("pass").controller.redeal(1)
    assert not redealt.rewind(redealt.position - 1)
    with pytest.raises(ValueError, match="redeal"):
        write_save(tmp_path / "game", redealt, [])


def test_spanish_agrees_with_a_names_gender():
    names = [worded("King", "rey"), worded("Jack", "sota", "f")]
    assert (
        Translator("es")(text("app.grammar.name", name=[text("app.grammar.of", name=name) for name in names]))
        == "del rey y de la sota"
    )


@pytest.mark.parametrize(("last", "joint"), [("inflige", "e"), ("Hilario", "e"), ("Hielo", "y"), ("Iron Man", "y")])
def test_a_spanish_list_ends_with_e_before_the_sound_of_i(last, joint):
    assert Translator("es")(text("app.word.verbatim", words=[verbatim("Ana"), verbatim(last)])) == f"Ana {joint} {last}"
