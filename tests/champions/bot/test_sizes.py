"""The greedy bot with a hero who has two sizes, or gear that runs out."""

from tests.champions.cards.ant.test_ant_man import GIANT, GROW, SCOTT, SHRINK, TINY, ant
from tests.champions.cards.gmw.test_rocket_raccoon import PISTOL, rocket
from tests.champions.cards.wsp import test_wasp
from tests.champions.positions import CASH


def advice(game):
    return game.rules.advise(game.view(game.decision.seat), game.decision)


def follow(game, choices):
    """The ids of its next choices."""
    made = []
    for _ in range(choices):
        made.append(advice(game).id)
        game.do(made[-1])
    return made


def test_an_alter_ego_takes_the_size_that_the_hand_and_the_table_need():
    assert advice(ant(SCOTT).holding("Giant Stomp", *CASH).turn()).id == GROW
    assert advice(ant(SCOTT, threat=5).having("Army of Ants", "Army of Ants").turn()).id == "flip"


def test_a_hero_uses_what_needs_one_size_and_then_changes_to_the_other():
    game = ant(TINY).having("Army of Ants").holding("Giant Stomp", *CASH).turn()
    assert follow(game, 2)[1] == GROW and game.villain.damage == 1
    assert advice(ant(GIANT, threat=6).turn()).id == SHRINK


def test_it_divides_so_as_to_defeat_two_minions():
    game = test_wasp.wasp(test_wasp.GIANT).having("Hydra Bomber").holding("Wasp Sting", "Genius")
    game.put("Shocker", damage=1)
    follow(game.turn("Wasp Sting", "Shocker"), 3)
    assert (game.all("Shocker"), game.all("Hydra Bomber"), game.villain.damage) == ([], [], 0)


def test_rocket_scraps_a_gun_only_when_it_is_empty():
    game = rocket().alter_ego().having("Particle Cannon")
    assert advice(game.turn()).about != game.me.id
    game.put(PISTOL, counters=0)
    follow(game.turn(), 2)
    assert game.discards() == [PISTOL]
