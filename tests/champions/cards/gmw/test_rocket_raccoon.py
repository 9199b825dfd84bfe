"""Rocket Raccoon (9 hit points, THW 2, ATK 1, DEF 1), his obligation and Blackjack O'Hare."""

from tests.champions.positions import CASH, FILLER, TOUGH, Fight

PISTOL, BLACKJACK, BAZOOKA = "Rocket's Pistol", "Blackjack O'Hare", "Blackjack's Bazooka"


def rocket(*mates, **options):
    return Fight("rocket-raccoon", *mates, **options)


def test_mc_116_he_draws_for_excess_damage_and_not_for_just_enough():
    game = rocket().having(PISTOL, PISTOL, "Hydra Bomber")
    guard = game.put("Hydra Mercenary", damage=2)
    assert game.turn(PISTOL, "Hydra Bomber").asked == (0, "turn")
    assert game.go(PISTOL, game.me).hand() == [FILLER] and not game.state.has(guard)


def test_tinkering_trades_a_tech_upgrade_for_two_cards_once_a_round():
    game = rocket().alter_ego().having(PISTOL, "Thruster Boots", "Follow Through")
    assert not game.turn(game.me).offers("Follow Through")
    assert (game.go(PISTOL).hand(), game.discards(), game.offers(game.me)) == ([FILLER] * 2, [PISTOL], False)


def test_ive_got_a_plan():
    game = rocket(threat=6).holding("I've Got a Plan", "Genius")
    assert game.turn(game.me, game.main, "I've Got a Plan", game.me, game.main).main.threat == 1


def test_mc_138_an_empty_gun_stays_and_can_be_recharged_and_reloaded():
    game = rocket().having("Battery Pack").holding("Reload", "Genius")
    pistol = game.put(PISTOL, counters=1)
    assert game.turn(PISTOL).state.has(pistol) and game.go("Battery Pack").the("Battery Pack").own_counters == 1
    assert (game.go("Reload", PISTOL).villain.damage, pistol.own_counters, game.offers("Battery Pack")) == (4, 0, True)


def test_schadenfreude_heals_for_each_hit_of_that_turn():
    game = rocket("hulk").where("me", damage=7).having(PISTOL, "Bug").holding("Schadenfreude", "Genius")
    game.turn("Schadenfreude", PISTOL, game.me, game.villain, "Bug", game.villain)
    assert game.me.damage == 3 and not game.go("pass").state.lasting


def test_mc_37_schadenfreude_heals_for_damage_that_is_dealt_and_prevented():
    game = rocket().where("me", damage=7).where("villain", statuses=[TOUGH]).holding("Schadenfreude", "Genius")
    assert (game.turn("Schadenfreude", game.me, game.villain).me.damage, game.villain.damage) == (5, 0)


def test_mc_33_an_upgrade_on_an_ally_does_not_act_as_him():
    game = rocket().where("me", damage=7).holding("Schadenfreude", "Genius")
    game.put("Power Gloves", on=game.put("Ronin"))
    game.turn("Schadenfreude", "Ronin", game.villain, "Power Gloves")
    assert (game.villain.damage, game.me.damage) == (3 + 1, 7)


def test_mc_138_a_battery_packs_counter_becomes_the_kind_that_its_new_card_uses():
    game = rocket().having("Battery Pack", "Energy Barrier").turn("Battery Pack")
    assert game.the("Energy Barrier").counters == {"reflection": 4}


def test_salvage_puts_tech_on_top_even_one_that_is_spent_with_it():
    game = rocket().holding("16047", "Salvage", PISTOL).turn("16047", "Salvage")
    assert (game.named(game.state.players[0].deck[-1:]), game.discards()) == ([PISTOL], ["Salvage"])


def test_his_skeleton_and_his_boots():
    game = rocket().having("Cybernetic Skeleton", "Thruster Boots").turn()
    assert [game.stat(game.me, stat) for stat in ("hit_points", "thwart", "attack")] == [12, 3, 2]
    assert game.has_trait(game.me, "aerial") and not game.go("flip").has_trait(game.me, "aerial")
    assert game.left(game.me) == 12


def test_particle_cannon_has_overkill_and_ranged():
    game = rocket().having("Particle Cannon", "Hydra Bomber")
    assert (
        game.turn("Particle Cannon", "Hydra Bomber", "pass").villain.damage,
        game.the("Particle Cannon").own_counters,
    ) == (2, 1)
    assert rocket().having("Particle Cannon", "M.O.D.O.K.").turn("Particle Cannon", "M.O.D.O.K.").me.damage == 0


def test_rocket_launcher_is_no_attack_and_hits_one_players_minions():
    game = rocket("hulk").having("Rocket Launcher", "Hydra Mercenary")
    theirs = game.put("Shocker", seat=1)
    game.turn("Rocket Launcher", game.mate)
    assert (game.villain.damage, theirs.damage, game.the("Hydra Mercenary").damage) == (2, 2, 0)


def test_mc_101_he_holds_two_of_his_guns():
    game = rocket().having(PISTOL, "Rocket Launcher").holding("Particle Cannon", *CASH).turn("Particle Cannon", PISTOL)
    assert game.discards()[-1] == PISTOL


def test_crisis_on_halfworld():
    game = rocket().having(PISTOL, "Cybernetic Skeleton").reveal("Crisis on Halfworld", "stay")
    assert (game.discards(), game.surges) == (["Cybernetic Skeleton"], 0)
    assert rocket().reveal("Crisis on Halfworld", "stay").surges == 1


def test_blackjack_strikes_at_once_with_a_boost_that_vendetta_amplifies():
    assert rocket().having("Vendetta").reveal(BLACKJACK, "pass").me.damage == 2


def test_blackjacks_bazooka():
    game = rocket().having(BLACKJACK).holding("Genius", "Genius").reveal(BAZOOKA)
    assert game.stat(game.the(BLACKJACK), "attack") == 3 and not game.go(BAZOOKA).all(BAZOOKA)
    assert (game := rocket().reveal(BAZOOKA)).stat(game.villain, "attack") == 4


def test_planetary_invasion_reveals_a_minion_and_makes_it_tough():
    game = rocket().encounters("Advance", "Shocker").reveal("Planetary Invasion")
    assert (game.the("Shocker").statuses, game.me.damage, game.main.threat) == ([TOUGH], 1, 0)


def test_the_alter_ego_exhausts_to_be_rid_of_the_obligation():
    game = rocket().reveal("Crisis on Halfworld", "flip", "settle")
    assert (game.me.kind, game.me.exhausted, game.named(game.state.removed)) == (
        "alter-ego",
        True,
        ["Crisis on Halfworld"],
    )
