"""The Kree Fanatic modular set."""

from tabletop.games.champions.terms import Stage
from tests.champions.positions import BLANK, CASH, STUNNED, Fight, solo

RONAN, JUDGE = "90001", "Judge, Jury, Executioner"


def hunted(damage, mates_damage):
    """Captain Marvel has 12 hit points and faces Ronan. Thor has 14."""
    game = Fight("captain-marvel", "thor").where("me", damage=damage).where("mate", damage=mates_damage)
    return game, game.put(RONAN)


def test_mc_162_ronan_moves_to_the_hero_with_fewest_hit_points_and_the_first_player_settles_a_tie():
    game, ronan = hunted(0, 3)
    assert (game.left(ronan), game.begin(Stage.THREAT) and ronan.seat) == (18, 1)
    game, ronan = hunted(0, 2)
    assert game.begin(Stage.THREAT).asked == (0, "pick") and game.go("Thor") and ronan.seat == 1
    game, ronan = hunted(0, 3)
    assert game.alter_ego(1).begin(Stage.THREAT) and ronan.seat == 0


def test_case_7_ronan_does_not_engage_thor_again():
    game = Fight("thor", "captain-marvel").where("me", damage=5).having(RONAN).begin(Stage.THREAT)
    assert (game.asked, game.hand()) == ((0, "defend"), [])


def test_ronan_cannot_be_stunned_and_comes_as_a_boost():
    game = solo().having(RONAN).holding("Mockingbird", *CASH).turn("Mockingbird", "Mockingbird")
    assert game.villain.statuses == [STUNNED]
    assert solo().encounters(RONAN).activate("pass", "pass").me.damage == 2 + 3


def test_judge_jury_executioner_answers_only_an_enemys_attack():
    game = solo().having("Black Cat").encounters(JUDGE).activate("Black Cat")
    assert (game.the(JUDGE).threat, game.main.threat) == (3, 2)
    game = solo().having(JUDGE, "Whiplash")
    game.put("Black Cat", damage=1)
    assert (game.turn("Black Cat", "Whiplash").discards(), game.main.threat) == (["Black Cat"], 0)


def test_the_accused():
    game = solo().deal("The Accused").reveal("Assault", "pass")
    assert game.me.damage == 2 + 1
    game = solo().encounters("The Accused").activate("pass")
    assert (game.me.damage, game.the("The Accused").host) == (2, game.me.id)
    game = solo()
    game.put("The Accused", on=game.me)
    ronan = game.put(RONAN, damage=8, statuses=[])
    assert not game.turn("Captain Marvel", ronan).all("The Accused")


def test_bring_the_hammer_down():
    game = Fight("captain-marvel", "iron-man").alter_ego(1).having(RONAN, seat=1).reveal("Bring the Hammer Down")
    assert (game.main.threat, game.me.damage, game.surges) == (3, 0, 0)
    assert solo().reveal("Bring the Hammer Down").surges == 1

    def reveals(defender):
        game = solo().having("Black Cat").encounters("Bring the Hammer Down").activate(defender)
        return sum(" reveals " in line for line in game.log())

    assert (reveals("Black Cat"), reveals("pass")) == (2, 1)


def test_you_dare_oppose_me():
    game = solo().encounters("Advance", "The Accused", BLANK, BLANK, JUDGE, RONAN).reveal("You Dare Oppose Me?")
    assert game.all("The Accused") and game.all(JUDGE) and not game.all("Ronan the Accuser")
    assert solo().having("Black Cat").encounters("You Dare Oppose Me?").activate("Black Cat").me.damage == 2 + 2 - 2


def test_his_printed_hit_points_count_every_player():
    game = Fight("captain-marvel", "iron-man").having("Tombstone", RONAN).reveal("Biomechanical Upgrades")
    assert game.the("Biomechanical Upgrades").host == game.the("Ronan the Accuser").id
