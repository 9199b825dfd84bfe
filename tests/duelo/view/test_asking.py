"""How little a hot-seat table asks, and what it says before a move is wasted."""

import pytest

from tabletop.engine.decision import STANDING_PASS, named_by
from tabletop.table.sitting import Sitting
from tests.duelo.duel import ANA, BEA, duel
from tests.scenario import say
from tests.ui.driving import in_app, playing, table_at


def sit(game, *choices):
    sitting = Sitting(table_at(game.controller))
    for words in choices:
        sitting.toggle_hand() if words == "space" else sitting.choose(named_by(words, sitting.scene().options))
    return sitting


@in_app
async def test_summoning_and_attacking_an_empty_board_takes_four_keys_and_one_hand_over():
    game = duel("draw", ana="7-swords 2-swords 3-swords 12-cups", bea="12-coins 2-cups")
    async with playing(table_at(game.controller)) as player:
        await player.press("space", "f", "2", "2")
        assert (game.life, game.graveyard, game.state.active) == ((20, 13), ["2-swords"], BEA)


@pytest.mark.parametrize("hand", ["12-cups", "2-cups"])
def test_the_defender_is_asked_and_offered_the_same_whatever_they_hold(hand):
    sitting = sit(duel("combat", ana="3-coins", anas="7-swords", bea=hand), "space", "attack-all-end")
    assert (sitting.asked, [option.id for option in sitting.scene().options]) == (BEA, ["pass", "take-damage"])


def test_du18_an_attacker_who_ended_the_turn_is_asked_again_if_the_defender_plays_a_card():
    game = duel("combat", ana="10-coins", anas="7-swords", bea="12-cups 2-cups")
    sitting = sit(game, "space", "attack-all-end", "space", "play", "take-damage")
    assert (sitting.asked, game.state.stage) == (ANA, "block")


def test_du18_a_defender_who_took_the_damage_is_asked_again_if_the_attacker_plays_a_card():
    game = duel("combat", ana="10-coins", anas="7-swords", bea="12-cups")
    sitting = sit(game, "space", "attack-all", "take-damage", "space", "play")
    assert (sitting.asked, game.state.stage, game.life) == (BEA, "block", (20, 20))


def test_no_button_ends_the_turn_while_a_summon_is_on_offer():
    options = sit(duel(ana="7-swords 2-swords", anas="5-cups"), "space").scene().options
    assert [option.id for option in options if option.about is None] == ["pass"]


@pytest.mark.parametrize(
    ("hand", "asked"), [("2-swords", False), ("2-swords 2-swords", False), ("2-swords 3-swords", True)]
)
def test_a_payment_is_asked_only_if_there_is_a_choice(hand, asked):
    game = duel(ana=f"7-swords {hand} 12-cups")
    sit(game, "space", "summon:7-swords")
    assert (game.decision.kind == "pay") == asked


@pytest.mark.parametrize(
    ("attacker", "blockers", "asked"),
    [
        ("1-swords", "2-coins 3-clubs", False),
        ("3-swords", "2-coins 2-coins", False),
        ("3-swords", "2-coins 3-clubs", True),
    ],
)
def test_du13_a_split_is_asked_only_if_something_hangs_on_it(attacker, blockers, asked):
    game = duel(anas=attacker, beas=blockers).attack(attacker).do("block", "block", "done")
    sit(game)
    assert (game.decision.kind == "split") == asked


def caution(sitting, words):
    scene = sitting.scene()
    said = sitting.caution(scene, STANDING_PASS if words == "P" else named_by(words, scene.options))
    return said and say(said)


@pytest.mark.parametrize(
    ("stage", "position", "words", "said"),
    [
        ("attackers", {"anas": "5-cups"}, "pass", "The 5 of Cups has not attacked."),
        ("summon", {"anas": "5-cups 6-cups", "ana": "12-cups"}, "P", "2 of your cards could still attack."),
        ("attackers", {"anas": "2-cups", "beas": "9-swords"}, "pass", None),
        ("reinforce", {"ana": "7-swords 2-swords"}, "pass", "You have not summoned this turn, and you can."),
        ("summon", {"ana": "7-swords 2-swords"}, "pass", None),
    ],
)
def test_wasting_an_attack_or_a_summon_is_cautioned(stage, position, words, said):
    assert caution(sit(duel(stage, **position), "space"), words) == said


@pytest.mark.parametrize(
    ("position", "looks", "said"),
    [
        ({"beas": "2-cups", "bea": "2-coins"}, [], "you can block"),
        ({"bea": "2-coins"}, [], "your hand is still covered"),
        ({"bea": "12-coins"}, [], "your hand is still covered"),
        ({"bea": "12-coins"}, ["space"], "you hold a special card"),
    ],
)
def test_taking_the_last_damage_is_cautioned_by_what_the_screen_shows(position, looks, said):
    game = duel(anas="9-clubs", life=(20, 9), **position).attack("9-clubs")
    assert caution(sit(game, *looks), "take-damage") == f"This damage loses the game, and {said}."
