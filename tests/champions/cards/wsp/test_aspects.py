"""The aspect and basic cards of Wasp's pack."""

import pytest

from tests.champions.cards.wsp.test_wasp import GIANT, TINY, wasp
from tests.champions.positions import CASH, CONFUSED, FILLER, STUNNED, TOUGH, Fight

JANE, JANET, MILES, INTERFERENCE, SHRINK = "13011", "13012", "13019", "13031", f"flip:{TINY}"


@pytest.mark.parametrize(("payment", "damage"), [("Strength", 3), ("Genius", 2)])
def test_thor_and_surprise_attack_hit_harder_for_physical(payment, damage):
    assert wasp().holding(JANE, "Energy", payment).turn(JANE, JANE).villain.damage == damage
    assert wasp(GIANT).holding("Surprise Attack", payment).turn(SHRINK, "Surprise Attack").villain.damage == damage + 1


def test_mc_134_janet_counts_only_the_energy_that_is_overpaid():
    game = wasp().holding(JANET, "Energy", "Genius").turn(JANET)
    assert game.options == ["1", "2", "0"]
    assert game.left(*game.go("2").state.copies(JANET)) == 2
    game = wasp().holding(JANET, "Energy", "The Power of Aggression").turn(JANET, "3")
    assert game.left(*game.state.copies(JANET)) == 3


@pytest.mark.parametrize(("minion", "left"), [("Hydra Bomber", 2), ("Titania", 6), ("Sandman", 6)])
def test_mc_116_into_the_fray_turns_the_excess_into_threat_removed(minion, left):
    game = wasp(GIANT, threat=6).having(minion).holding("Into the Fray", *CASH)
    assert game.turn("Into the Fray").main.threat == left


def test_boot_camp():
    game = wasp(TINY, "hulk").holding("Boot Camp", "Boot Camp", *CASH, *CASH)
    mine, theirs = game.put("Ironheart"), game.put("Maria Hill", seat=1)
    assert (game.turn("Boot Camp", game.mate).stat(mine, "attack"), game.stat(theirs, "attack")) == (1, 2)
    assert game.go("Boot Camp").stat(mine, "attack") == 2


def test_lie_in_wait():
    game = wasp(GIANT).having("Lie in Wait").holding("Lie in Wait", "Genius").reveal("Hydra Mercenary", "Lie in Wait")
    assert (game.all("Hydra Mercenary"), game.discards()) == ([], ["Lie in Wait"])
    assert wasp().having("Lie in Wait").holding("Lie in Wait", "Genius").turn().rule_against("Lie in Wait") == "MC-41"


def test_ironheart_draws_only_when_played_and_one_power_in_all_of_us_pays_for_her():
    assert wasp().holding("Ironheart", "The Power in All of Us").turn("Ironheart", "Ironheart").hand() == [FILLER]
    assert (
        not wasp().holding("Giant Help", "The Power in All of Us").where("main", threat=1).turn().offers("Giant Help")
    )
    assert wasp().discarded("Ironheart").holding("Make the Call", "Genius").turn("Make the Call").asked == (0, "turn")


@pytest.mark.parametrize(("choice", "powers"), [("more-thwart", (3, 2)), ("more-attack", (1, 4))])
def test_miles_morales(choice, powers):
    game = wasp().holding(MILES, *CASH).turn(MILES, MILES, choice)
    assert (game.stat(game.the("Spider-Man"), "thwart"), game.stat(game.the("Spider-Man"), "attack")) == powers


@pytest.mark.parametrize(("stage", "left"), [(1, 3), (3, 1)])
def test_running_interference(stage, left):
    assert wasp(stage=stage, threat=6).holding(INTERFERENCE, "Genius").turn(INTERFERENCE).main.threat == left
    assert not Fight("groot", threat=6).holding(INTERFERENCE, "Genius").turn().offers(INTERFERENCE)


def test_all_for_one_adds_1_for_each_avenger_that_is_exhausted():
    game = wasp().having("Ronin", "Ironheart").holding("All for One", "Genius").turn("All for One")
    assert not game.offers("Ironheart")
    assert (game.go(game.me, "Ronin", "done").villain.damage, game.me.exhausted) == (5, True)
    assert wasp().holding("All for One", "Genius").turn("All for One", "pass").villain.damage == 3


def test_perseverance():
    assert wasp(GIANT).holding("Perseverance", "Genius").turn(SHRINK, "Perseverance").me.statuses == [TOUGH]


@pytest.mark.parametrize(("choice", "left"), [("cure-stunned", CONFUSED), ("cure-confused", STUNNED)])
def test_athletic_conditioning(choice, left):
    game = wasp().where("me", statuses=[STUNNED, CONFUSED]).holding("Athletic Conditioning", "Genius")
    assert game.turn("Athletic Conditioning", choice).me.statuses == [left]
