"""The publisher's rulings on defeat, on choices, and on attacks that meet each other."""

from tests.champions.positions import CASH, STUNNED, Fight, solo


def traced(game, minion, threat):
    game.put("Spider-Tracer", on=game.put(minion))
    return game.put("Crowd Control", threat=threat)


def test_mc_37_a_minion_is_defeated_once_though_its_defeat_clears_a_scheme():
    game = Fight(threat=5)
    traced(game, "Hydra Bomber", 2)
    game.turn("Spider-Man", "Hydra Bomber")
    assert (game.main.threat, game.all("Crowd Control"), game.all("Hydra Bomber")) == (5, [], [])
    assert sum("Hydra Bomber is defeated" in line for line in game.log()) == 1


def test_mc_6_a_stage_that_falls_along_with_such_a_minion_is_defeated_once():
    game = Fight("she-hulk").where("villain", damage=13).holding("Ground Stomp", *CASH)
    traced(game, "Hydra Bomber", 2)
    game.the("Hydra Bomber").damage = 1
    game.turn("Ground Stomp")
    assert (game.state.outcome, game.villain.printed.stage, game.left(game.villain)) == (None, "II", 15)


def test_mc_42_with_no_choice_open_a_player_does_as_much_of_one_as_they_can():
    game = solo().where("me", exhausted=True).holding("Energy", "Genius").reveal("Sonic Boom")
    assert game.do("pay").hand() == []


def test_mc_42_a_choice_that_is_open_in_full_shuts_out_one_that_is_not():
    game = solo().holding("Energy", "Genius").reveal("Sonic Boom")
    assert (game.me.exhausted, game.hand()) == (True, ["Energy", "Genius"])


def test_mc_19_a_drone_that_arrives_during_swarm_attack_attacks_too():
    game = Fight("black-panther", villain="ultron")
    game.put("Advanced Ultron Drone", damage=3)
    game.reveal("Swarm Attack", "pass", "pass")
    assert game.me.damage == 1 + 1


def test_mc_6_one_attack_meets_one_retaliate_though_the_stage_falls_meanwhile():
    game = solo("klaw").where("villain", damage=12 - 4).having("Solid-Sound Body", "Hulk").deck("Strength")
    game.turn("Hulk", "Klaw", "Klaw")
    assert game.villain.printed.stage == "II"
    assert game.the("Hulk").damage == 1 + 1  # Retaliate, and his consequential damage.


def test_mc_121_an_attack_that_is_caused_during_another_waits_for_it():
    game = Fight("captain-marvel", "iron-man").encounters("Whirlwind").having("Vulture", seat=1)
    game.where("mate", damage=8, exhausted=True).where("me", exhausted=True).activate()
    lines = [line for line in game.log() if "damage to" in line or " attacks " in line]
    assert lines == [
        "Rhino attacks Captain Marvel.",
        "ATK 2 = 2 damage to Captain Marvel.",
        "Vulture attacks Captain Marvel.",
        "ATK 3 = 3 damage to Captain Marvel.",
        "Vulture attacks Captain Marvel.",  # His own activation, as one of her minions.
        "ATK 3 = 3 damage to Captain Marvel.",
    ]


def test_mc_34_a_defence_belongs_to_the_attack_that_it_answers():
    game = Fight("captain-marvel", "spider-man").having("Whirlwind").having("Luke Cage", seat=1)
    game.holding("Backflip", "Counter-Punch", seat=1).where("me", exhausted=True).where("villain", statuses=[STUNNED])
    game.activate("ask:1", "Luke Cage", "pass", "Backflip")
    assert game.offers("Counter-Punch") and game.mate.damage == 0
