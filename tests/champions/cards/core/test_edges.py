"""The edges of the cards' text: each cap and threshold, and each condition when it is only just not met."""

import pytest

from tabletop.games.champions.printed import Kind
from tabletop.games.champions.terms import Stage
from tests.champions.positions import BLANK, CASH, CONFUSED, FILLER, STUNNED, TOUGH, Fight, pair, solo

TURN = (0, "turn")


def quiet(game):
    """The villain does not attack."""
    return game.where("villain", statuses=[STUNNED])


def duo(**options):
    """Two heroes with nothing to offer in the villain phase."""
    return Fight("captain-marvel", "iron-man", **options)


# Caps and thresholds


@pytest.mark.parametrize(("held", "stays"), [(2, True), (3, False)])
def test_armored_rhino_suit_goes_at_five(held, stays):
    game = solo()
    game.put("Armored Rhino Suit", damage=held)
    assert bool(game.turn("Captain Marvel", "Rhino").all("Armored Rhino Suit")) is stays


def test_gamma_slam_deals_from_one_to_fifteen():
    for damage, dealt in ((1, 1), (17, 15)):
        game = Fight("she-hulk", "iron-man").having("Mark V Armor").holding("Gamma Slam", *CASH)
        assert game.where("me", damage=damage).turn("Gamma Slam").villain.damage == dealt
    assert Fight("she-hulk").holding("Gamma Slam", *CASH).where("me", statuses=[STUNNED]).turn().offers("Gamma Slam")


def test_energy_channel_deals_two_a_counter_and_needs_one():
    game = solo()
    game.put("Energy Channel", counters=1)
    assert game.turn("Energy Channel").villain.damage == 2
    assert not solo().having("Energy Channel").turn().offers("Energy Channel")
    game = solo().holding("Energy")
    game.put("Energy Channel", counters=1)
    assert game.turn("Energy Channel", "action:1").the("Energy Channel").own_counters == 1 + 2


def test_tony_stark_sees_three_cards_and_needs_a_deck():
    game = Fight("iron-man").alter_ego().deck("Energy", "Genius", "Strength", "Hulk").turn("Tony Stark")
    assert (game.offers("Strength"), game.offers("Hulk")) == (True, False)
    assert not Fight("iron-man").alter_ego().deck(only=True).turn().offers("Tony Stark")
    game = Fight("iron-man").alter_ego().deck("Energy", "Genius", only=True).turn("Tony Stark", "Genius")
    assert (game.named(game.state.players[0].deck), len(game.state.players[0].dealt)) == (["Energy"], 1)


def test_split_personality_draws_only_up_to_hand_size():
    game = (
        Fight("she-hulk")
        .holding("Split Personality", "Strength", "Emergency", "Hulk", "Tigra")
        .turn("Split Personality")
    )
    assert game.hand() == ["Hulk", "Tigra", *[FILLER] * (6 - 2)]


def test_war_machine_takes_two_and_exhausts():
    game = solo().having("War Machine").turn("War Machine", "action")
    assert (game.the("War Machine").damage, game.the("War Machine").exhausted) == (2, True)


def test_repulsor_blast_and_black_cat_discard_no_more_than_they_say():
    game = solo().holding("Repulsor Blast", "Genius").deck(*[FILLER] * 4, "Energy", "Energy").turn("Repulsor Blast")
    assert (game.villain.damage, len(game.discards())) == (1 + 2 * 2, 5 + 2)
    game = solo().holding("Black Cat", "Strength").deck("Genius", "Genius", "Genius").turn("Black Cat")
    assert game.hand() == ["Genius", "Genius"]


def test_alpha_flight_station_takes_one_card_and_exhausts():
    game = solo().having("Alpha Flight Station").holding("Genius", "Energy").turn("Alpha Flight Station", "Genius")
    assert game.options == ["done"] and game.go("done").the("Alpha Flight Station").exhausted


def test_ancestral_knowledge_takes_at_least_one_card():
    game = solo().alter_ego().holding("Ancestral Knowledge", "Genius").discarded("Hulk").turn("Ancestral Knowledge")
    assert not game.offers("pass") and not game.offers("done") and game.go("Hulk").offers("done")
    assert not solo().alter_ego().holding("Ancestral Knowledge", "Genius").turn().offers("Ancestral Knowledge")


@pytest.mark.parametrize(("special", "damage", "healed"), [("Energy Daggers", 1, 0), ("Vibranium Suit", 1, 1)])
def test_a_special_that_is_not_last_is_the_weaker(special, damage, healed):
    game = solo(threat=3).holding("Wakanda Forever!", "Genius").having(special, "Tactical Genius").where("me", damage=4)
    game.turn("Wakanda Forever!", special)
    assert (game.villain.damage, game.me.damage, game.main.threat) == (damage, 4 - healed, 1)


def test_wakanda_forever_needs_a_special_that_can_work_or_that_a_status_stops():
    def game(**marks):
        return solo().holding("Wakanda Forever!", "Genius").having("Tactical Genius").where("me", **marks).turn()

    assert not game().offers("Wakanda Forever!") and game(statuses=[CONFUSED]).offers("Wakanda Forever!")


def test_explosion_fills_everyone_without_asking_when_there_is_enough():
    game = duo().where("me", damage=10).alter_ego(1).having("Maria Hill")
    game.put("Bomb Scare", threat=4)
    assert game.reveal("Explosion").state.players[0].out and game.asked == (1, "turn")
    game = solo().having("Tigra", "Bomb Scare").reveal("Explosion")
    assert not game.decision.follows and game.go("Tigra").decision.follows
    assert (game.go("Captain Marvel").me.damage, game.the("Tigra").damage) == (1, 1)


# Costs


@pytest.mark.parametrize(
    ("card", "alter_ego"),
    [("Rocket Boots", False), ("Focused Rage", False), ("Superhuman Law Division", True), ("Helicarrier", False)],
)
def test_an_action_exhausts_its_card(card, alter_ego):
    game = (solo(threat=3).alter_ego() if alter_ego else solo()).having(card).holding("Genius")
    assert game.turn(card).the(card).exhausted


def test_black_widow_exhausts_and_vision_acts_once_a_round():
    game = solo().having("Black Widow").holding("Genius", "Genius").reveal("Shocker", "Black Widow")
    assert (game.the("Black Widow").exhausted, game.hand(), game.asked) == (True, ["Genius"], TURN)
    game = solo(threat=3).having("Vision").holding("Energy").turn("Vision", "action", "more-thwart")
    assert (game.stat(game.the("Vision"), "thwart"), game.stat(game.me, "thwart")) == (1 + 2, 2)


def test_hawkeye_without_arrows_and_towards_an_ally_is_not_offered():
    game = solo()
    game.put("Hawkeye", counters=0)
    assert game.reveal("Sandman").asked == TURN
    assert solo().having("Hawkeye").holding("Hulk", "Genius").turn("Hulk").asked == TURN


def test_rocket_boots_and_the_helmet_need_something_to_change():
    assert not solo().having("Rocket Boots").holding("Genius").flying().turn().offers("Rocket Boots")
    assert not solo().having("Mark V Helmet").flying().turn().offers("Mark V Helmet")
    game = solo().having("Mark V Helmet").flying().where("me", statuses=[CONFUSED])
    assert game.turn("Mark V Helmet").me.statuses == []


def test_a_card_that_changes_nothing_is_not_offered():
    assert not solo().having("Avengers Mansion").deck(only=True).turn().offers("Avengers Mansion")
    assert quiet(solo()).holding("Mockingbird", *CASH).turn("Mockingbird").asked == TURN
    game = solo().having("Stark Tower").alter_ego().discarded("Tenacity", "Repulsor Blast")
    assert not game.turn().offers("Stark Tower")
    assert not solo().having("Nick Fury").holding("Make the Call", *CASH).discarded("Nick Fury").turn().offers("play")


# Whose card it is


def test_an_upgrade_helps_only_its_own_players_hero():
    game = duo().having("Combat Training", "Mark V Armor", "Tigra", "The Triskelion")
    assert [game.stat(piece, "attack") for piece in (game.me, game.mate, game.the("Tigra"))] == [2 + 1, 1, 2]
    assert [game.left(piece) for piece in (game.me, game.mate, game.the("Tigra"))] == [12 + 6, 9, 3]
    assert not game.having("Cosmic Flight").alter_ego().has_trait(game.me, "aerial")


def test_an_interrupt_or_response_for_you_ignores_a_team_mate_and_an_ally():
    game = Fight("captain-marvel", "spider-man").holding("Backflip", seat=1).activate("pass", "pass")
    assert (game.me.damage, game.hand(1)) == (2, ["Backflip"])
    assert solo().having("Cosmic Flight", "Tigra").activate("Tigra").asked == TURN
    assert solo().having("Indomitable", "Tigra").holding("Counter-Punch").activate("Tigra").asked == TURN
    game = solo().having("Tigra", "Superhuman Strength").holding("One-Two Punch", "Genius").where("me", exhausted=True)
    assert (game.turn("Tigra", "Rhino").asked, game.villain.statuses) == (TURN, [])


def test_a_response_needs_its_own_kind_of_event():
    assert solo(threat=3).holding("Chase Them Down").turn("Captain Marvel", "Rhino").asked == TURN
    game = solo(threat=3).having("Interrogation Room").where("villain", damage=13)
    assert game.turn("Captain Marvel", "Rhino").asked == TURN
    game = quiet(solo()).alter_ego().where("villain", statuses=[CONFUSED]).having("Shocker").holding("Emergency")
    assert game.activate().main.threat == 1
    assert solo(threat=3).having("Daredevil").turn("Captain Marvel", "The Break-In!").asked == TURN
    assert solo().having("Black Cat").holding("Hulk", "Genius").turn("Hulk").discards() == ["Genius"]


def test_a_treachery_is_cancelled_only_once_and_only_from_the_deck():
    game = Fight().holding("Enhanced Spider-Sense", "Enhanced Spider-Sense", "Genius", "Genius")
    assert game.reveal("Advance", "Enhanced Spider-Sense").asked == TURN
    game = solo().having("Black Widow").holding("Genius").encounters("Sandman").reveal("Under Fire", "pass")
    assert game.offers("Black Widow")
    game = solo().having("Black Widow").holding("Genius").where("villain", damage=13).encounters("Breakin' & Takin'")
    assert game.turn("Captain Marvel", "Rhino").offers("Black Widow")
    game = solo().having("Black Widow").holding("Genius").where("villain", damage=13)
    assert game.discarded("Breakin' & Takin'", seat=None).turn("Captain Marvel", "Rhino").asked == TURN


def test_the_search_takes_only_what_it_names_and_keeps_the_rest_of_the_deck():
    game = solo().holding("Shuri", "Genius").deck("Tenacity", "Arc Reactor", "Tac Team").turn("Shuri", "Shuri")
    assert not game.offers("Tac Team")
    assert (game.go("Tenacity").hand(), len(game.state.players[0].deck)) == (["Tenacity"], 40 + 3 - 1)
    assert solo().holding("Shuri", "Genius").turn("Shuri", "Shuri").log()[-1] == "The deck has no such card."
    game = Fight("black-panther").alter_ego().deck("Wakanda Forever!", "Panther Claws").begin(Stage.PREPARE)
    assert game.hand() == ["Panther Claws"]


# Encounter cards


def test_an_enemys_ability_answers_only_its_own_activation():
    game = solo().having("Tiger Shark", "Yon-Rogg", "The Psyche-Magnitron", "Radioactive Man", "Madame Hydra")
    game.having("Legions of Hydra").holding("Genius").reveal("Assault", "pass")
    threat = [game.the(name).threat for name in ("The Psyche-Magnitron", "Legions of Hydra")]
    assert (game.the("Tiger Shark").statuses, game.hand(), threat) == ([], ["Genius"], [3, 3])
    game = quiet(solo()).having("Sonic Converter", "Charge", "Shocker").activate("pass")
    assert (game.me.statuses, len(game.all("Charge"))) == ([], 1)
    game = solo().alter_ego().having("Program Transmitter", "Bomb Scare", "Shocker")
    assert game.where("villain", statuses=[CONFUSED]).activate().the("Bomb Scare").threat == 2


def test_an_ability_with_nothing_to_act_on_does_not_take_effect():
    for game in (
        quiet(solo()).having("Yon-Rogg").activate("pass"),
        quiet(solo()).having("Madame Hydra").activate("pass"),
        solo().alter_ego().having("Program Transmitter").activate(),
        solo().having("Sonic Converter").where("me", statuses=[TOUGH]).activate("pass"),
    ):
        assert not [line for line in game.log() if "takes effect" in line]


def test_a_boost_for_an_attack_does_nothing_to_a_scheme():
    assert solo().alter_ego().encounters("Kree Manipulator").activate().main.threat == 1
    assert not solo().alter_ego().encounters("Sonic Boom").activate().me.exhausted
    assert not solo().encounters("Sonic Boom").having("Armored Vest").activate("Captain Marvel").me.damage


def test_titanias_fury_surges_whenever_she_does_not_attack():
    assert solo().reveal("Titania's Fury").surges == 1
    game = solo()
    titania = game.put("Titania", damage=3, statuses=[STUNNED])
    assert (game.reveal("Titania's Fury").surges, titania.damage, game.me.damage) == (1, 0, 0)


def test_an_obligation_needs_a_ready_alter_ego_and_no_change_of_form_for_one():
    assert solo().alter_ego().reveal("Family Emergency").options == ["settle", "emergency"]
    game = Fight("iron-man").alter_ego().reveal("Business Problems")
    assert game.me.exhausted and "Business Problems" in game.named(game.state.removed)
    assert Fight("iron-man").alter_ego().having("Tenacity").reveal("Business Problems").offers("exhaust-upgrades")


def test_a_choice_that_would_do_nothing_is_not_open():
    assert solo().reveal("Electric Whip Attack").asked == TURN
    assert solo().having("Tenacity").reveal("Electric Whip Attack").options == ["suffer", "lose"]
    assert solo("ultron").deck(only=True).activate("pass").main.threat == 1


def test_ultron_two_counts_drones_only_while_he_attacks():
    game = solo("ultron", stage=2).having("Drone")
    assert game.stat(game.villain, "attack") == 2
    game = quiet(game).activate()
    assert (game.decision.kind, game.stat(game.villain, "attack")) == ("defend", 2)


def test_ultron_three_lifts_only_drones_and_can_be_hurt_without_them():
    game = solo("ultron", stage=3).having("Shocker", "Advanced Ultron Drone")
    assert [game.left(game.the(name)) for name in ("Shocker", "Advanced Ultron Drone")] == [3, 4 + 1]
    assert solo("ultron", stage=3).turn("Captain Marvel", "Ultron").villain.damage == 2


def test_assault_on_norad_stops_asking_once_it_is_complete():
    game = pair(villain="ultron", scheme=2, threat=16).begin(Stage.THREAT).go("threaten")
    assert (game.main.face, game.main.threat, len(game.all("Drone"))) == ("01139b", 0, 2)


def test_a_search_for_a_minion_is_made_only_if_it_is_missing():
    game = solo().having("M.O.D.O.K.").encounters("Sandman").reveal("The Doomsday Chair")
    assert game.named(game.state.encounter_deck[-1:]) == ["Sandman"]
    game = solo().having("Melter").encounters("Whirlwind").reveal("Masters of Mayhem", "pass")
    assert not game.all("Whirlwind")
    game = solo().encounters("Sandman", "The Masters of Evil", "Melter").reveal("Masters of Mayhem")
    assert game.named(piece.id for piece in game.state.all((Kind.MINION,))) == ["Melter"]


def test_discarding_for_a_card_stops_at_the_end_of_the_deck():
    game = solo().encounters(BLANK, BLANK, only=True).discarded("Melter", seat=None).reveal("The Masters of Evil")
    assert (game.all("Melter"), game.state.acceleration, len(game.state.encounter_deck)) == ([], 1, 3)


def test_whirlwinds_other_attacks_go_round_the_table_and_melter_binds_only_his_player():
    game = quiet(duo()).having("Whirlwind", seat=1).begin(Stage.ACTIVATE, [1])
    assert (game.asked, game.go("Iron Man").asked) == ((1, "defend"), (0, "defend"))
    game = quiet(solo()).having("Melter", "Tigra", "Hulk").activate()
    assert (game.offers("Captain Marvel"), game.offers("pass"), game.go("Hulk").the("Hulk").damage) == (False, False, 3)
    assert quiet(solo()).having("Melter").activate().offers("pass")


def test_a_minion_that_falls_to_retaliate_or_an_attacker_that_is_gone_ends_the_exchange():
    game = quiet(Fight("black-panther")).holding("Counter-Punch").having("Drone").activate("Black Panther")
    assert (game.all("Drone"), game.asked) == ([], TURN)
    game = solo().having("Whiplash", "Tigra").turn("Tigra", "Whiplash")
    assert (game.the("Tigra").damage, game.me.damage) == (1 + 1, 0)
