"""Status cards, keywords, timing and how cards are read: a scenario or two for each rule."""

from tabletop.games.champions.game import RULES
from tabletop.games.champions.terms import Stage
from tests.champions.positions import CASH, CONFUSED, KEYS, STUNNED, TOUGH, Fight, pair, solo, started, trio
from tests.scenario import Scenario, say


def test_mc_25_stunned():
    game = solo().holding("Photonic Blast", "Energy Absorption").where("me", statuses=[STUNNED]).turn("Photonic Blast")
    assert (game.villain.damage, game.hand(), game.me.statuses) == (0, [], [])
    game = solo()
    tigra = game.put("Tigra", statuses=[STUNNED])
    assert (game.turn("Tigra", "Rhino").villain.damage, tigra.damage, tigra.exhausted) == (0, 0, True)
    assert (
        solo()
        .holding("Relentless Assault", "Genius")
        .where("me", statuses=[STUNNED])
        .turn()
        .offers("Relentless Assault")
    )
    game = solo().where("villain", statuses=[STUNNED]).activate()
    assert (game.me.damage, game.discards(None)) == (0, [])


def test_mc_26_confused_and_tough():
    assert solo(threat=3).where("me", statuses=[CONFUSED]).turn("Captain Marvel", "The Break-In!").main.threat == 3
    assert solo().where("me", statuses=[CONFUSED]).turn("Captain Marvel", "thwart").me.statuses == []
    assert solo().alter_ego().where("villain", statuses=[CONFUSED]).activate().main.threat == 0
    assert Fight().where("me", statuses=[TOUGH]).activate("pass", "Spider-Man").me.statuses == [TOUGH]
    game = Fight().holding("Backflip").where("me", statuses=[TOUGH]).activate("pass", "pass")
    assert (game.asked, game.me.statuses, game.me.damage) == ((0, "turn"), [], 0)


def test_mc_27_crisis():
    game = solo(threat=3).having("Crowd Control", "Tigra").turn("Captain Marvel")
    assert game.rule_against(game.main) == "MC-27"
    assert game.go("Crowd Control", "Tigra", "The Break-In!").main.threat == 2


def test_mc_28_guard_binds_only_its_players_attacks():
    game = solo().having("Hydra Mercenary", "Tigra", "Tac Team").turn("Tac Team", "Rhino", "Tigra")
    assert (game.villain.damage, game.rule_against(game.villain)) == (2, "MC-28")
    assert pair().having("Hydra Mercenary", seat=1).turn("Spider-Man", "Rhino").villain.damage == 2


def test_mc_28_retaliate_overkill_and_uses():
    game = solo()
    game.put("Whiplash", statuses=[TOUGH])
    assert game.turn("Captain Marvel", "Whiplash").me.damage == 1
    assert solo().having("Whiplash").holding("Uppercut", *CASH).turn("Uppercut", "Whiplash").me.damage == 0
    game = (
        solo()
        .having("Concussion Blasters", "Hydra Bomber")
        .holding("Relentless Assault", "Strength")
        .turn("Relentless Assault")
    )
    assert (game.villain.damage, game.me.damage) == (3, 0)
    game = solo()
    game.put("Tac Team", counters=1)
    assert (game.turn("Tac Team").villain.damage, game.discards()) == (2, ["Tac Team"])


def test_mc_29_forced_abilities_first_in_the_first_players_order():
    game = Fight("black-panther", villain="ultron").having("Indomitable").activate("Black Panther")
    assert game.offers("Ultron") and game.offers("Black Panther") and not game.offers("Indomitable")
    assert game.go("Ultron", "threaten").villain.damage == 1 and game.decision.pacing.habit == KEYS["Indomitable"]


def test_mc_29_a_declined_ability_is_offered_again_only_after_another_is_used():
    def attacked():
        return solo().having("Indomitable").holding("Counter-Punch", "Counter-Punch").activate("Captain Marvel", "pass")

    assert attacked().go("pass").asked == (0, "turn")
    assert attacked().go("Counter-Punch").offers("Indomitable")
    assert Fight().holding("Backflip", "Backflip").activate("pass", "pass", "Backflip").asked == (0, "turn")


def test_mc_30_cannot_beats_can():
    game = solo(villain="ultron", scheme=3, threat=2).holding("For Justice!", "Genius").turn()
    assert game.rule_against("For Justice!") == "MC-30"


def test_mc_31_hands_are_open_unless_closed_and_the_villain_phase_goes_by_timed_pauses():
    for closed, known in ((False, 6), (True, 0)):
        view = Scenario(RULES, started(**{"closed-hands": closed})).skip_pauses().view(0)
        assert (len(view.players[0].hand), len(view.players[1].hand)) == (6, known)
    game = solo().alter_ego().holding("Genius").encounters("Charge", "Sandman").begin(Stage.REFRESH)
    game.controller.choose("pass")
    pauses = []
    while game.decision.pacing.timed_pause:
        pauses.append(say(game.decision.prompt))
        game.controller.choose("continue")
    assert pauses == [
        "The Break-In! gets 1 threat (1 of 7).",
        "Rhino schemes.",
        "Boost card: Charge, +2.",
        "The Break-In! gets 3 threat (4 of 7).",
        "Ana reveals Sandman.",
        "Sandman engages Ana.",
    ]


def test_mc_33_you_is_the_final_target_and_never_an_ally():
    game = Fight("captain-marvel", "iron-man", villain="ultron").having("Tigra", seat=1).activate("ask:1", "Tigra")
    assert game.asked == (1, "choice")
    game = solo(threat=3).having("Interrogation Room", "Hydra Bomber", "Tac Team").turn("Tac Team", "Hydra Bomber")
    assert game.asked == (0, "turn")


def test_mc_34_a_defense_ability_defends_without_def():
    game = solo().having("Cosmic Flight").holding("Counter-Punch").encounters("Under Fire")
    game.activate("pass", "Cosmic Flight", "Counter-Punch")
    assert (game.me.damage, game.me.exhausted, game.villain.damage) == (2 + 3 - 3, False, 2)
    game = pair().having("Cosmic Flight", seat=1).encounters("Whirlwind").activate("pass", "Spider-Man")
    assert game.decision.kind == "turn" and game.mate.damage == 1


def test_mc_35_costs_are_paid_in_full():
    game = Fight("she-hulk").having("Focused Rage").where("me", statuses=[TOUGH]).turn()
    assert not game.offers("Focused Rage")
    game = Fight("she-hulk", threat=3).alter_ego().holding("Legal Practice").turn()
    assert game.rule_against("Legal Practice") == "MC-35"


def test_mc_36_additional_damage_is_one_amount():
    game = solo().holding("Repulsor Blast", "Genius").deck("Energy").where("villain", statuses=[TOUGH])
    assert game.turn("Repulsor Blast").villain.damage == 0


def test_mc_37_the_suit_goes_before_tough_and_prevented_damage_is_still_dealt():
    game = solo().having("Armored Rhino Suit").where("villain", statuses=[TOUGH]).turn("Captain Marvel", "Rhino")
    assert (game.the("Armored Rhino Suit").damage, game.villain.statuses) == (2, [TOUGH])
    game = solo(villain="klaw", stage=2).where("me", statuses=[TOUGH]).reveal("Klaw's Vengeance", "pass")
    assert (game.me.damage, game.main.threat) == (0, 1)


def test_mc_38_losing_hit_points_can_defeat():
    game = Fight("iron-man").having("Mark V Armor").where("me", damage=9).reveal("Caught Off Guard")
    assert game.state.outcome.winners == ()
    assert solo().alter_ego().where("me", damage=1).turn("Carol Danvers", "recover").me.damage == 0


def test_mc_39_starting_threat_is_not_placed_and_a_side_scheme_falls_at_zero():
    game = Fight("she-hulk").alter_ego().reveal("Crowd Control")
    assert (game.asked, game.the("Crowd Control").threat) == ((0, "turn"), 2)
    assert solo().having("Crowd Control").turn("Captain Marvel", "Crowd Control").discards(None) == ["Crowd Control"]


def test_mc_40_put_into_play_is_not_played_and_set_aside_is_not_the_deck():
    game = solo().holding("Make the Call", "Genius").discarded("Black Cat").turn("Make the Call")
    assert game.discards() == ["Genius", "Make the Call"]
    game = solo().having("Black Widow").holding("Genius").reveal("Shadow of the Past", "pass")
    assert game.asked == (0, "turn") and game.all("Yon-Rogg")


def test_mc_41_a_card_leaves_for_its_owner_with_what_is_on_it():
    game = pair().holding("Inspired", "Genius").having("Hellcat", seat=1).turn("Inspired")
    assert game.the("Inspired").seat == 1
    assert (game.go("ask:1", "Hellcat").hand(1), game.discards(0)) == (["Hellcat"], ["Genius", "Inspired"])
    assert solo().reveal("Biomechanical Upgrades").discards(None) == ["Biomechanical Upgrades"]


def test_mc_42_the_first_player_breaks_a_tie_and_a_closed_option_is_not_offered():
    assert pair().having("Shocker", "Hydra Mercenary").reveal("Genetically Enhanced", seat=1).asked == (0, "pick")
    game = Fight().alter_ego().where("me", exhausted=True).reveal("Eviction Notice")
    assert (game.asked, game.surges) == ((0, "turn"), 1)


def test_mc_43_a_lasting_effect_covers_later_cards_and_piles_are_open():
    game = solo().holding("Lead from the Front", "Hulk", "Genius", "Energy").turn("Lead from the Front", "Hulk")
    assert game.stat(game.the("Hulk"), "attack") == 4
    assert [card.printed.name.en for card in game.view().players[0].discard] == [
        "Genius",
        "Lead from the Front",
        "Energy",
    ]


def test_mc_44_a_drones_face_is_hidden_until_it_falls():
    game = pair().deck("Nick Fury", seat=1).reveal("Swarm Attack", seat=1)
    assert KEYS["Nick Fury"] not in game.view(1).model_dump_json() and "Nick Fury" not in " ".join(game.log(1))
    assert game.go("Captain Marvel", "Drone").discards(1) == ["Nick Fury"]
    game = Fight("captain-marvel", "iron-man", villain="ultron", stage=2).having("Drone").activate("ask:1", "Iron Man")
    assert game.mate.damage == 2 + 2 - 1


def test_mc_45_a_stun_stops_one_special():
    game = Fight("black-panther").holding("Wakanda Forever!", "Genius").having("Panther Claws", "Vibranium Suit")
    game.where("me", damage=2, statuses=[STUNNED]).turn("Wakanda Forever!", "Vibranium Suit")
    assert (game.me.damage, game.villain.damage) == (2, 4)


def test_mc_46_a_power_doubles_through_make_the_call_but_not_through_pepper():
    assert (
        solo().holding("Make the Call", "The Power of Aggression").discarded("Hulk").turn("Make the Call").all("Hulk")
    )
    assert not solo().holding("Hulk").having("Pepper Potts").discarded("The Power of Aggression").turn().offers("Hulk")
    assert not solo().holding("Vision", "Energy").having("Pepper Potts").turn().offers("Vision")


def test_mc_47_superhuman_strength_answers_any_attack_that_it_can_stun_with():
    def strong():
        return Fight("she-hulk").having("Superhuman Strength")

    assert strong().holding("Haymaker", "Genius").turn("Haymaker").villain.statuses == [STUNNED]
    assert strong().where("villain", statuses=[STUNNED]).turn("She-Hulk", "Rhino").all("Superhuman Strength")
    assert strong().having("Shocker").turn("She-Hulk", "Shocker").all("Superhuman Strength")


def test_mc_48_whirlwind_and_madame_hydra():
    game = (
        trio().alter_ego(2).having("Whirlwind").where("villain", statuses=[STUNNED]).activate("Captain Marvel", "pass")
    )
    assert [one.damage for one in game.heroes] == [1, 2, 0]
    game = solo().alter_ego().having("Madame Hydra", "Legions of Hydra", "Legions of Hydra").activate()
    assert [scheme.threat for scheme in game.all("Legions of Hydra")] == [5, 5]


def test_mc_42_a_payment_can_be_backed_out_of_only_where_there_was_a_choice():
    chosen = solo().holding("Vibranium", "Genius").reveal("Sonic Boom").do("spend")
    assert [option.id for option in chosen.decision.draft] == ["spend"]
    forced = solo().holding("Vibranium", "Genius").where("me", exhausted=True).reveal("Sonic Boom")
    assert (forced.asked, forced.decision.draft) == ((0, "pay"), ())


def test_mc_28_overkill_needs_an_excess_and_comes_only_from_an_attack_that_has_it():
    game = solo().having("Killmonger").holding("Relentless Assault", "Strength").turn("Relentless Assault")
    assert not game.all("Killmonger") and not [line for line in game.log() if "Overkill" in line]
    assert solo().having("Maria Hill").encounters("Charge").activate("Maria Hill").me.damage == 0
    game = solo().having("Charge", "Luke Cage")
    game.the("Luke Cage").statuses.clear()
    game.the("Luke Cage").damage = 1
    assert game.activate("Luke Cage").me.damage == 2 + 3 - 4


def test_mc_34_only_one_player_defends_an_attack():
    game = Fight("captain-marvel", "iron-man").having("Charge", "Cosmic Flight").having("Tigra", seat=1)
    assert game.having("Cosmic Flight", seat=1).activate("ask:1", "Tigra").asked == (1, "offer")
    game = Fight("captain-marvel", "iron-man").having("Cosmic Flight", seat=1).encounters("Whirlwind")
    game.activate("pass", "pass", "Cosmic Flight")
    assert (game.me.damage, game.mate.damage) == (1, 2)


def test_mc_37_no_damage_is_no_event():
    game = solo().having("Armored Vest", "Cosmic Flight").where("me", statuses=[TOUGH]).activate("Captain Marvel")
    assert (game.asked, game.me.statuses) == ((0, "turn"), [TOUGH])
    game = solo().having("Vibranium Armor").where("villain", statuses=[TOUGH]).turn("Captain Marvel", "Rhino")
    assert game.villain.statuses == []


def test_mc_39_no_threat_is_no_event_and_prevented_threat_has_no_response():
    game = solo().holding("Great Responsibility").where("villain", statuses=[STUNNED]).reveal("Rage of Ultron")
    assert (game.asked, game.discards()) == ((0, "turn"), [])
    game = solo("ultron", scheme=2).holding("Great Responsibility").begin(Stage.THREAT).go("Great Responsibility")
    assert (game.me.damage, game.asked) == (1, (0, "defend"))
    game = Fight("she-hulk").alter_ego().reveal("Rage of Ultron", "Jennifer Walters")
    assert (game.main.threat, game.discards()) == (0, [])


def test_mc_38_no_figure_goes_below_nothing():
    game = Fight(villain="klaw").activate("pass", "Spider-Man")
    assert (game.me.damage, game.log().count("ATK 0 − DEF 3 = 0 damage to Spider-Man.")) == (0, 1)


def test_mc_30_a_card_has_no_limit_or_bonus_that_its_text_does_not_give():
    assert len(solo().having("Tac Team").holding("Tac Team", *CASH).turn("play").all("Tac Team")) == 2
    game = solo().having("Shocker").holding("Spider-Tracer", "Genius")
    game.put("Spider-Tracer", on=game.the("Shocker"))
    assert game.turn().offers("play")
    assert not solo().holding("Combat Training", "Hulk").turn().offers("Combat Training")
    assert solo().reveal("Upgraded Drones").surges == 0


def test_mc_41_an_upgrade_on_an_enemy_stays_its_players_and_one_on_an_identity_is_not_attached():
    game = pair().having("Shocker", seat=1).holding("Spider-Tracer", "Combat Training", *CASH)
    game.turn("Spider-Tracer", "Combat Training", "Captain Marvel")
    assert (game.the("Spider-Tracer").seat, game.the("Spider-Tracer").host) == (0, game.the("Shocker").id)
    assert (game.the("Combat Training").seat, game.the("Combat Training").host) == (1, None)
