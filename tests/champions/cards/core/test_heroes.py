"""Spider-Man, Captain Marvel and She-Hulk, with their obligations and nemeses."""

import pytest

from tabletop.games.champions.terms import Stage
from tests.champions.positions import CASH, CONFUSED, FILLER, STUNNED, Fight, pair, solo

# Spider-Man


def test_spider_man_draws_as_the_villain_attacks_him():
    assert Fight().activate("Spider-Man", "pass").hand() == [FILLER]


def test_peter_parker_gives_one_mental_a_round():
    game = Fight().alter_ego().holding("Aunt May", "Web-Shooter").turn("Aunt May")
    assert game.all("Aunt May") and game.hand() == ["Web-Shooter"]
    assert game.rule_against("Web-Shooter") == "MC-12"


def test_black_cat_keeps_printed_mental_and_attacks_for_free():
    game = Fight().holding("Black Cat", "Strength").deck("Genius", "Vibranium").turn("Black Cat", "Black Cat", "Rhino")
    assert (game.hand(), game.discards()) == (["Genius"], ["Strength", "Vibranium"])
    assert (game.villain.damage, game.the("Black Cat").damage) == (1, 0)


def test_backflip_prevents_an_attack_but_no_other_damage():
    assert Fight().holding("Backflip").encounters("Charge").activate("pass", "pass", "Backflip").me.damage == 0
    assert Fight().holding("Backflip").reveal("Shocker").me.damage == 1


def test_enhanced_spider_sense_cancels_a_treachery_and_no_minion():
    game = Fight().holding("Enhanced Spider-Sense", "Genius").reveal("Advance", "Enhanced Spider-Sense")
    assert (game.main.threat, game.discards(None)) == (0, ["Advance"])
    assert Fight().holding("Enhanced Spider-Sense", "Genius").reveal("Shocker").asked == (0, "turn")


def test_swinging_web_kick():
    game = Fight().holding("Swinging Web Kick", *CASH).turn("Swinging Web Kick")
    assert (game.villain.damage, game.me.exhausted) == (8, False)


def test_aunt_may():
    game = Fight().alter_ego().having("Aunt May").where("me", damage=5).turn("Aunt May")
    assert game.me.damage == 1 and game.the("Aunt May").exhausted


def test_spider_tracer():
    game = Fight(threat=4).holding("Spider-Tracer", "Strength").having("Hydra Bomber")
    game.turn("Spider-Tracer", "Spider-Man", "Hydra Bomber")
    assert game.main.threat == 1 and "Spider-Tracer" in game.discards()


def test_web_shooter_pays_for_a_hero_only():
    game = Fight().holding("Aunt May").having("Web-Shooter").turn("Aunt May")
    assert (game.the("Web-Shooter").own_counters, game.the("Web-Shooter").exhausted) == (2, True)
    assert not Fight().alter_ego().holding("Black Cat").having("Web-Shooter").turn().offers("Black Cat")


def test_webbed_up_is_for_a_hero_and_one_to_an_enemy():
    game = Fight().holding("Webbed Up", "Webbed Up", *CASH, *CASH).turn("Webbed Up")
    assert game.the("Webbed Up").host == game.villain.id and game.rule_against("Webbed Up") == "MC-41"
    assert Fight().alter_ego().holding("Webbed Up", *CASH).turn().rule_against("Webbed Up") == "MC-15"


def test_webbed_up_replaces_its_own_enemys_attack_and_stuns_it():
    game = solo().having("Shocker")
    game.put("Webbed Up", on=game.the("Shocker"))
    game.activate("pass")
    assert (game.me.damage, game.the("Shocker").statuses, game.discards()) == (2, [STUNNED], ["Webbed Up"])


def test_eviction_notice():
    game = Fight().reveal("Eviction Notice", "flip", "settle")
    assert game.me.exhausted and game.me.face == "01001b" and "Eviction Notice" in game.named(game.state.removed)
    game = Fight().holding("Genius").reveal("Eviction Notice", "stay")
    assert (game.hand(), game.surges, game.discards(None)) == ([], 1, ["Eviction Notice"])


def test_highway_robbery_holds_a_card_of_each_hand():
    game = (
        pair()
        .holding("Genius")
        .holding("Energy", seat=1)
        .having("Daredevil", "Maria Hill", seat=1)
        .reveal("Highway Robbery")
    )
    assert (game.hand(0), game.hand(1), game.the("Highway Robbery").threat) == ([], [], 6)
    game.go("Captain Marvel", "Highway Robbery", "Maria Hill", "Highway Robbery", "Daredevil", "Highway Robbery")
    assert (game.hand(0), game.hand(1)) == (["Genius"], ["Energy"])


def test_vulture_strikes_a_hero_at_once():
    assert Fight().reveal("Vulture", "pass").me.damage == 3
    assert Fight().alter_ego().reveal("Vulture").me.damage == 0


def test_sweeping_swoop():
    game = Fight().reveal("Sweeping Swoop")
    assert (game.me.statuses, game.surges) == ([STUNNED], 0)
    game = Fight().alter_ego().having("Vulture").reveal("Sweeping Swoop")
    assert (game.me.statuses, game.surges) == ([], 1)
    assert Fight().encounters("Sweeping Swoop").activate("pass", "pass").me.statuses == [STUNNED]
    assert Fight().encounters("Sweeping Swoop").activate("pass", "Spider-Man").me.statuses == []


@pytest.mark.parametrize(("second", "threat"), [("Genius", 2), ("Energy", 1), ("Vibranium", 2)])
def test_the_vultures_plans(second, threat):
    assert pair().holding("Energy").holding(second, seat=1).reveal("The Vulture's Plans").main.threat == threat


# Captain Marvel


def test_captain_marvel_rechannels_once_and_only_when_hurt():
    game = solo().holding("Energy", "Energy").where("me", damage=2).turn("Captain Marvel", "action", "Captain Marvel")
    assert (game.me.damage, game.hand(), game.offers("action")) == (1, ["Energy", FILLER], False)
    assert not solo().holding("Energy").turn("Captain Marvel").offers("action")


def test_carol_danvers_lets_any_player_draw_once():
    game = Fight("captain-marvel", "spider-man").alter_ego().turn("Carol Danvers", "Spider-Man")
    assert game.hand(1) == [FILLER] and game.rule_against(game.me) == "MC-41"


def test_spider_woman():
    assert solo().holding("Spider-Woman", *CASH).turn("Spider-Woman", "Spider-Woman").villain.statuses == [CONFUSED]


@pytest.mark.parametrize(("gear", "main", "side"), [((), 3, 3), (("Cosmic Flight",), 3, 1), (("Cosmic Flight",), 1, 3)])
def test_crisis_interdiction(gear, main, side):
    game = solo(threat=main).holding("Crisis Interdiction", "Strength").having(*gear)
    bomb = game.put("Bomb Scare", threat=3)
    game.turn("Crisis Interdiction", game.main)
    assert (game.main.threat, bomb.threat) == (max(main - 2, 0), side)


@pytest.mark.parametrize(("third", "hand"), [("Haymaker", [FILLER]), ("Spider-Woman", [FILLER]), ("First Aid", [])])
def test_photonic_blast(third, hand):
    game = solo().holding("Photonic Blast", "Strength", third).turn("Photonic Blast")
    assert (game.villain.damage, game.hand()) == (5, hand)


def test_energy_absorption():
    assert solo().holding("Photonic Blast", "Energy Absorption").turn("Photonic Blast").villain.damage == 5


def test_alpha_flight_station():
    steps = "Alpha Flight Station", "Genius", "done"
    assert solo().holding("Genius").having("Alpha Flight Station").turn(*steps).hand() == [FILLER]
    assert solo().alter_ego().holding("Genius").having("Alpha Flight Station").turn(*steps).hand() == [FILLER] * 2


def test_captain_marvels_helmet():
    game = solo().having("Captain Marvel's Helmet")
    assert game.stat(game.me, "defense") == 2
    assert game.having("Cosmic Flight").stat(game.me, "defense") == 3


def test_cosmic_flight_prevents_three():
    game = solo().having("Cosmic Flight").encounters("Charge").activate("pass", "Cosmic Flight")
    assert (game.me.damage, game.discards()) == (1, ["Cosmic Flight"])


def test_energy_channel_stores_energy_and_deals_ten_at_most():
    game = (
        solo()
        .holding("Energy Channel", "Energy Absorption", "Vibranium", "Energy", "Genius")
        .having("Energy Channel")
        .turn()
    )
    assert not game.offers("play:01018")
    game.do("use:01018", "Energy Absorption", "Vibranium", "Energy")
    assert game.rule_against("Genius") == "MC-12"
    assert game.do("pay").the("Energy Channel").own_counters == 7
    assert game.go("use:01018").villain.damage == 10 and not game.all("Energy Channel")


def test_family_emergency():
    game = solo().reveal("Family Emergency", "stay")
    assert (game.me.statuses, game.surges) == ([STUNNED], 1)


def test_yon_rogg_feeds_the_magnitron():
    game = solo().having("Yon-Rogg", "The Psyche-Magnitron").activate("pass", "pass")
    assert (game.me.damage, game.the("The Psyche-Magnitron").threat) == (2 + 3, 4)


def test_kree_manipulator():
    game = solo().reveal("Kree Manipulator")
    assert (game.main.threat, game.surges) == (1, 1)
    assert solo().encounters("Kree Manipulator").activate("pass").main.threat == 1
    assert solo().encounters("Kree Manipulator").activate("Captain Marvel").main.threat == 0


def test_yon_roggs_treason_takes_printed_energy():
    game = solo().holding("Energy", "Haymaker", "Vibranium").reveal("Yon-Rogg's Treason")
    assert (game.hand(), game.surges) == (["Vibranium"], 0)
    assert solo().holding("Genius").reveal("Yon-Rogg's Treason").surges == 1


# She-Hulk


def jen(**options):
    return Fight("she-hulk", **options)


def test_she_hulk_deals_two_on_arriving_past_a_guard():
    assert jen().alter_ego().having("Hydra Mercenary").turn("flip", "She-Hulk", "Rhino").villain.damage == 2


def test_jennifer_walters_objects_once_a_round():
    game = jen().alter_ego().begin(Stage.THREAT).go("Jennifer Walters")
    assert (game.main.threat, game.asked) == (0 + 1, (0, "turn"))


def test_hellcat():
    assert jen().having("Hellcat").turn("Hellcat", "action").hand() == ["Hellcat"]


def test_gamma_slam():
    assert jen().holding("Gamma Slam", *CASH).where("me", damage=9).turn("Gamma Slam").villain.damage == 9
    assert jen().holding("Gamma Slam", *CASH).turn().rule_against("Gamma Slam") == "MC-15"


def test_ground_stomp():
    game = jen().holding("Ground Stomp", "Strength").having("Whiplash").turn("Ground Stomp")
    assert (game.villain.damage, game.the("Whiplash").damage, game.me.damage) == (1, 1, 0)


def test_legal_practice_takes_five_cards_at_most():
    game = jen(threat=6).alter_ego().holding("Legal Practice", *["Genius"] * 6).turn("Legal Practice", *["Genius"] * 5)
    assert game.options == ["done"]
    assert (game.go("done").main.threat, game.hand()) == (1, ["Genius"])


def test_one_two_punch_follows_a_basic_attack_only():
    game = jen().holding("One-Two Punch", "Genius").turn("She-Hulk", "Rhino", "One-Two Punch")
    assert (game.villain.damage, game.me.exhausted) == (3, False)
    game = jen().holding("One-Two Punch", "Haymaker", *CASH).where("me", exhausted=True).turn("Haymaker")
    assert game.asked == (0, "turn")


def test_split_personality():
    game = jen().holding("Split Personality", *CASH).turn("Split Personality")
    assert (game.me.face, len(game.hand()), game.offers("flip")) == ("01019b", 6, True)


def test_superhuman_law_division():
    game = (
        jen(threat=3).alter_ego().holding("Genius").having("Superhuman Law Division").where("me", statuses=[CONFUSED])
    )
    assert game.turn("Superhuman Law Division").main.threat == 1


def test_focused_rage():
    game = jen().having("Focused Rage").turn("Focused Rage")
    assert (game.me.damage, game.hand()) == (1, [FILLER])


def test_superhuman_strength():
    game = jen().having("Superhuman Strength").turn("She-Hulk", "Rhino")
    assert (game.villain.damage, game.villain.statuses, game.discards()) == (5, [STUNNED], ["Superhuman Strength"])


def test_legal_work():
    assert jen().reveal("Legal Work", "stay").state.acceleration == 1


def test_titania_hits_for_what_she_has_left():
    game = jen()
    game.put("Titania", damage=2)
    assert game.activate("pass", "pass").me.damage == 2 + 4


def test_genetically_enhanced():
    game = jen().having("Shocker", "Sandman").reveal("Genetically Enhanced")
    assert (game.left(game.the("Sandman")), game.left(game.the("Shocker")), game.surges) == (7, 3, 0)
    assert jen().reveal("Genetically Enhanced").surges == 1


def test_titanias_fury():
    game = jen().having("Titania").reveal("Titania's Fury", "pass")
    assert (game.me.damage, game.surges) == (6, 0)
    game = jen().alter_ego()
    titania = game.put("Titania", damage=4)
    assert (game.reveal("Titania's Fury").surges, titania.damage) == (1, 0)
    assert jen().encounters("Titania's Fury", "Charge").activate("pass").me.damage == 2 + 1 + 2
