"""A scenario or two for each rule."""

from collections import Counter

import pytest

from tabletop.engine.decks import Deck
from tabletop.engine.errors import BadSetup
from tabletop.engine.text import verbatim
from tabletop.games.champions.collection import COLLECTION
from tabletop.games.champions.paying import Price
from tabletop.games.champions.rules import RULES
from tabletop.games.champions.terms import Stage
from tests.champions.positions import BLANK, CASH, CONFUSED, FILLER, KEYS, STUNNED, TOUGH, Fight, pair, started
from tests.scenario import Scenario, say


def hero(**options):
    """Captain Marvel, alone: 12 hit points, THW 2, ATK 2, DEF 1."""
    return Fight("captain-marvel", **options)


def trio(**options):
    return Fight("captain-marvel", "iron-man", "she-hulk", **options)


def problems(changes):
    cards = Counter(COLLECTION.ready["spider-man"].cards)
    cards.update({KEYS[name]: copies for name, copies in changes.items()})
    return [say(problem.reason) for problem in COLLECTION.check(Deck(verbatim("Mine"), +cards), {}, {}).problems]


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"Haymaker": -1}, "this one has 39"),
        ({"Spider-Man": -1}, "no hero"),
        ({"Iron Man": 1}, "one hero, and this one has 2"),
        ({"Backflip": -1, "Haymaker": 1}, "exactly 2 of Backflip"),
        ({"Backflip": 1}, "exactly 2 of Backflip"),
        ({"Uppercut": 1}, "mixes Aggression and Justice"),
        ({"Haymaker": 3}, "at most 3 of Haymaker"),
        ({"Nick Fury": 1}, "at most 1 of Nick Fury"),
        ({"Energy": 1}, "at most 1 of Energy"),
        ({"The Power of Justice": 1}, "at most 2 of The Power of Justice"),
        ({"Shuri": 1}, "another hero, Black Panther"),
        ({"Shocker": 1}, "not a card for a player's deck"),
    ],
)
def test_mc_1_each_fault_of_a_deck_is_named(changes, words):
    (problem,) = problems(changes)
    assert words in problem


def test_mc_1_fifty_cards_at_most_and_no_hero_twice():
    ten = dict.fromkeys(["Haymaker", "First Aid", "Emergency", "Tenacity", "Helicarrier"], 2)
    assert problems(ten) == [] and "has 51" in problems({**ten, "For Justice!": 1})[0]
    with pytest.raises(BadSetup, match="both be Iron Man"):
        started("iron-man", "iron-man")


def test_mc_2_and_mc_32_the_first_game():
    view = Scenario(RULES, started()).view()
    assert [(view.identity(seat).printed.name.en, view.identity(seat).left) for seat in (0, 1)] == [
        ("Peter Parker", 10),
        ("Carol Danvers", 12),
    ]
    assert (view.villain.face, view.villain.left, view.first) == ("01094", 28, 0)


def test_mc_3_the_encounter_deck():
    state = started()
    sets = Counter(state.printed(id).set for id in state.encounter_deck)
    assert sets == {"rhino": 17, "standard": 7, "bomb-scare": 6, "spider-man": 1, "captain-marvel": 1}
    assert [len(side.nemesis) for side in state.players] == [5, 5]


def test_mc_4_expert_mode():
    state = Scenario(RULES, started("iron-man", mode="expert", modular="doomsday-chair")).skip_beats().state
    sets = Counter(state.printed(id).set for id in state.encounter_deck)
    assert (state.villain.face, sets["expert"], sets["doomsday-chair"], sets["bomb-scare"]) == ("01095", 3, 6, 0)


def test_mc_5_one_mulligan_and_no_ability_before_it():
    game = Scenario(RULES, started("she-hulk", villain="klaw")).skip_beats()
    assert (game.decision.kind, game.state.copies("01125")[0].threat) == ("mulligan", 3)
    side = game.do("pick", "pick", "done").state.players[0]
    assert (len(side.hand), len(side.discard), game.decision.kind) == (6, 2, "turn")


def test_mc_6_a_stage_gives_way_and_the_last_wins():
    game = (
        hero().holding("Uppercut", *CASH).having("Concussion Blasters").where("villain", damage=13, statuses=[CONFUSED])
    )
    game.turn("Uppercut")
    assert (game.left(game.villain), game.villain.statuses, game.me.damage) == (15, [CONFUSED], 1)
    assert pair(stage=2).where("villain", damage=28).turn("Spider-Man", "Rhino").state.outcome.winners == (0, 1)


def test_mc_7_a_main_scheme_advances_and_a_double_end_is_a_loss():
    game = hero(villain="klaw", threat=5).encounters("Shocker")
    game.state.acceleration = 2
    assert (game.begin(Stage.THREAT).main.threat, game.main.face, game.state.acceleration) == (0, "01117b", 2)
    game = hero(stage=2).having("Hulk").deck("Energy").where("me", damage=11).where("villain", damage=11)
    assert game.turn("Hulk", "Rhino").state.outcome.winners == ()


def test_mc_8_an_eliminated_player():
    game = Fight("captain-marvel", "iron-man").where("me", damage=11, exhausted=True).where("mate", exhausted=True)
    game.holding("Genius").having("Tenacity")
    shocker, lent = game.put("Shocker", damage=1), game.put("Combat Training", seat=1)
    lent.seat = 0
    game.activate()
    assert (game.state.first, shocker.seat, shocker.damage, game.discards(1)) == (1, 1, 1, ["Combat Training"])
    assert {"Genius", "Tenacity"} <= set(game.named(game.state.removed))
    assert (game.asked, game.left(game.villain)) == ((1, "turn"), 28)


def test_mc_9_and_mc_24_turns_in_order_and_the_token_passes():
    game = pair().alter_ego(0).alter_ego(1).turn()
    assert [game.asked, game.go("pass", "pass").asked, game.go("pass").asked] == [(0, "turn"), (1, "turn"), (1, "turn")]
    assert (game.state.round, game.main.threat) == (2, 2 + 1 + 1)


def test_mc_10_one_change_of_form_which_keeps_everything():
    game = hero().having("Tac Team").where("me", damage=3, exhausted=True, statuses=[STUNNED]).turn("flip")
    assert (game.me.face, game.me.damage, game.me.exhausted, game.me.statuses) == ("01010b", 3, True, [STUNNED])
    assert not game.offers("flip")


def test_mc_11_a_team_mate_is_asked_for_an_action_in_one_step():
    game = pair().holding("Haymaker", "Hulk", *CASH, seat=1).turn("ask:1")
    assert (game.asked, game.rule_against("Hulk"), game.rule_against(game.mate)) == ((1, "asked"), "MC-11", "MC-15")
    assert (game.go("Haymaker").villain.damage, game.asked, game.offers("ask:1")) == (3, (0, "turn"), False)
    game = (
        pair()
        .having("Enhanced Ivory Horn")
        .holding(*CASH, seat=1)
        .turn("ask:1", "pass", "ask:1", "Enhanced Ivory Horn")
    )
    assert not game.all("Enhanced Ivory Horn")


def test_mc_11_a_team_mate_may_offer_before_the_turn_ends():
    game = pair().holding("Haymaker", "Genius", seat=1).turn("pass")
    assert (game.asked, game.decision.stop) == ((1, "volunteer"), "volunteer")
    assert (game.go("Haymaker").villain.damage, game.asked) == (3, (0, "turn"))


def test_mc_12_a_payment_is_suggested_and_can_be_changed():
    def paying():
        return hero().holding("Uppercut", "Tigra", "Genius", "First Aid").turn().do("Uppercut")

    game = paying()
    assert say(game.decision.prompt) == "Pay for Uppercut. Still owed: 3 resources."
    assert game.rule_against("Uppercut") == "MC-12" and game.do("pay").hand() == ["Tigra"]
    game = paying().do("Tigra")
    assert say(game.decision.prompt).endswith("2 resources.") and game.discards() == []
    assert game.do("pay").hand() == ["First Aid"]
    assert paying().do("Tigra", "Genius", "First Aid", "pay").hand() == []


@pytest.mark.parametrize(
    ("price", "icons", "owed"),
    [
        (Price(3), "EM", Price(1)),
        (Price(0, "EMP"), "EEW", Price(0, "P")),
        (Price(0, "PP"), "WW", Price()),
        (Price(0, "M"), "EP", Price(0, "M")),
    ],
)
def test_mc_12_wild_pays_as_any_type(price, icons, owed):
    assert price.owed(icons) == owed


def test_mc_13_basic_powers():
    game = hero(threat=1).having("Tigra").turn("Tigra", "The Break-In!", "Captain Marvel")
    assert (game.the("Tigra").damage, game.the("Tigra").exhausted, game.rule_against(game.main)) == (1, True, "MC-13")
    game = Fight().alter_ego().where("me", damage=4).turn("Peter Parker")
    assert (game.me.damage, game.me.exhausted) == (1, True)
    game = Fight().alter_ego().turn()
    assert game.rule_against(game.me) == "MC-13"
    assert hero().having("Vision").activate("Vision").the("Vision").damage == 2


def test_mc_14_a_fourth_ally_displaces_one_before_it_acts():
    game = hero().having("Tigra", "Vision", "Hulk").holding("Maria Hill", "Genius").turn("Maria Hill")
    assert not game.offers("Maria Hill")
    assert (game.go("Hulk").discards(), game.asked) == (["Genius", "Hulk"], (0, "offer"))
    game = hero().having("The Triskelion", "Tigra", "Vision", "Hulk", "Daredevil").reveal("Caught Off Guard", "Tigra")
    assert game.discards() == ["The Triskelion", "Tigra"]


def test_mc_15_form_uniqueness_and_targets():
    game = pair().alter_ego().having("Nick Fury", seat=1).holding("Haymaker", "Nick Fury", "First Aid", *CASH).turn()
    assert {game.rule_against(card) for card in ("Haymaker", "Nick Fury", "First Aid")} == {"MC-15"}
    assert hero().holding("Haymaker", "Genius").where("villain", statuses=[TOUGH]).turn().offers("Haymaker")


def test_mc_16_discard_draw_and_ready_before_the_villain():
    game = hero().holding(*["Genius"] * 6).where("me", exhausted=True).begin(Stage.REFRESH)
    assert not game.offers("pass") and not game.offers("done")
    game.go("Genius", "Genius", "done")
    assert (game.hand(), game.me.exhausted) == (["Genius"] * 4 + [FILLER], False)
    assert (game.go("Captain Marvel").asked, game.me.exhausted) == ((0, "turn"), True)


def test_mc_17_a_deck_runs_out():
    game = (
        hero()
        .alter_ego()
        .having("The Golden City")
        .deck("Energy", only=True)
        .discarded("Genius", "Genius")
        .turn("The Golden City")
    )
    assert (game.hand(), len(game.state.players[0].dealt)) == (["Energy", "Genius"], 1)
    game = hero().deck("Energy", only=True).discarded(*["Genius"] * 4).reveal("Invasive AI")
    assert (len(game.state.players[0].deck), game.discards(), len(game.all(BLANK))) == (5, [], 1)


def test_mc_17_the_encounter_deck_runs_out():
    game = hero().encounters(BLANK, only=True).discarded(BLANK, BLANK, seat=None).begin(Stage.DEAL)
    assert (game.state.acceleration, len(game.state.encounter_deck)) == (1, 2)
    assert hero().encounters(BLANK, only=True).begin(Stage.DEAL).state.outcome.winners == ()


def test_mc_18_threat_with_acceleration():
    game = pair().having("Bomb Scare")
    game.state.acceleration = 2
    assert game.begin(Stage.THREAT).main.threat == 2 + 1 + 2


def test_mc_19_the_villain_and_then_the_minions_in_the_players_order():
    game = hero().having("Shocker", "Sandman").activate("pass", "Sandman", "pass")
    assert (game.me.damage, game.go("pass").me.damage) == (2 + 3, 2 + 3 + 2)
    assert (
        hero().alter_ego().having("Sandman").encounters("Stampede", BLANK, "Charge").activate().main.threat == 1 + 1 + 2
    )


def test_mc_20_the_boost_is_hidden_until_the_defender_is_chosen():
    game = hero().encounters("Charge").activate()
    assert (game.view().activation.face_down, game.view().activation.turned) == (1, ())
    assert game.preview("Captain Marvel") == "Captain Marvel is exhausted and takes 1 to 4 damage, with 12 hit points."
    assert (game.go("Captain Marvel").me.damage, game.discards(None)) == (2 + 2 - 1, ["Charge"])


def test_mc_20_a_team_mate_defends_when_asked_or_by_offering():
    for steps in (["ask:1"], ["pass"]):
        game = Fight("captain-marvel", "iron-man").activate(*steps)
        assert game.decision.stop == (None if steps == ["ask:1"] else "cover")
        assert (game.go("Iron Man").me.damage, game.mate.damage) == (0, 1)


def test_mc_21_each_hazard_deals_one_card_in_all():
    game = trio().having("Usurp The Throne", "Invasive AI").begin(Stage.DEAL)
    assert [line for line in game.log() if "dealt" in line] == [
        "Ana is dealt 2 encounter cards.",
        "Bea is dealt 2 encounter cards.",
        "Cris is dealt an encounter card.",
    ]


def test_mc_22_responses_wait_and_an_obligation_finds_its_player():
    game = hero().having("Hawkeye").reveal("Hydra Bomber")
    assert (game.asked, game.go("threaten").asked) == ((0, "choice"), (0, "offer"))
    assert pair().reveal("Family Emergency").asked == (1, "choice")
    game = hero().encounters("Sandman").reveal("Eviction Notice")
    assert game.all("Sandman") and "Eviction Notice" in game.named(game.state.removed)


def test_mc_23_surge_chains_at_once_and_is_cancelled_with_the_card():
    game = pair().encounters("Weapons Runner", "Sandman").reveal("Exhaustion", seat=1)
    assert (game.surges, game.the("Sandman").seat) == (2, 1)
    assert Fight().holding("Enhanced Spider-Sense", "Genius").reveal("Exhaustion", "Enhanced Spider-Sense").surges == 0


def test_mc_25_stunned():
    game = hero().holding("Photonic Blast", "Energy Absorption").where("me", statuses=[STUNNED]).turn("Photonic Blast")
    assert (game.villain.damage, game.hand(), game.me.statuses) == (0, [], [])
    game = hero()
    tigra = game.put("Tigra", statuses=[STUNNED])
    assert (game.turn("Tigra", "Rhino").villain.damage, tigra.damage, tigra.exhausted) == (0, 0, True)
    assert (
        hero()
        .holding("Relentless Assault", "Genius")
        .where("me", statuses=[STUNNED])
        .turn()
        .offers("Relentless Assault")
    )
    game = hero().where("villain", statuses=[STUNNED]).activate()
    assert (game.me.damage, game.discards(None)) == (0, [])


def test_mc_26_confused_and_tough():
    assert hero(threat=3).where("me", statuses=[CONFUSED]).turn("Captain Marvel", "The Break-In!").main.threat == 3
    assert hero().where("me", statuses=[CONFUSED]).turn("Captain Marvel", "thwart").me.statuses == []
    assert hero().alter_ego().where("villain", statuses=[CONFUSED]).activate().main.threat == 0
    assert Fight().where("me", statuses=[TOUGH]).activate("pass", "Spider-Man").me.statuses == [TOUGH]
    game = Fight().holding("Backflip").where("me", statuses=[TOUGH]).activate("pass", "pass")
    assert (game.asked, game.me.statuses, game.me.damage) == ((0, "turn"), [], 0)


def test_mc_27_crisis():
    game = hero(threat=3).having("Crowd Control", "Tigra").turn("Captain Marvel")
    assert game.rule_against(game.main) == "MC-27"
    assert game.go("Crowd Control", "Tigra", "The Break-In!").main.threat == 2


def test_mc_28_guard_binds_only_its_players_attacks():
    game = hero().having("Hydra Mercenary", "Tigra", "Tac Team").turn("Tac Team", "Rhino", "Tigra")
    assert (game.villain.damage, game.rule_against(game.villain)) == (2, "MC-28")
    assert pair().having("Hydra Mercenary", seat=1).turn("Spider-Man", "Rhino").villain.damage == 2


def test_mc_28_retaliate_overkill_and_uses():
    game = hero()
    game.put("Whiplash", statuses=[TOUGH])
    assert game.turn("Captain Marvel", "Whiplash").me.damage == 1
    assert hero().having("Whiplash").holding("Uppercut", *CASH).turn("Uppercut", "Whiplash").me.damage == 0
    game = (
        hero()
        .having("Concussion Blasters", "Hydra Bomber")
        .holding("Relentless Assault", "Strength")
        .turn("Relentless Assault")
    )
    assert (game.villain.damage, game.me.damage) == (3, 0)
    game = hero()
    game.put("Tac Team", counters=1)
    assert (game.turn("Tac Team").villain.damage, game.discards()) == (2, ["Tac Team"])


def test_mc_29_forced_abilities_first_in_the_first_players_order():
    game = Fight("black-panther", villain="ultron").having("Indomitable").activate("Black Panther")
    assert game.offers("Ultron") and game.offers("Black Panther") and not game.offers("Indomitable")
    assert game.go("Ultron", "threaten").villain.damage == 1 and game.decision.habit.key == KEYS["Indomitable"]


def test_mc_29_a_declined_ability_is_offered_again_only_after_another_is_used():
    def attacked():
        return hero().having("Indomitable").holding("Counter-Punch", "Counter-Punch").activate("Captain Marvel", "pass")

    assert attacked().go("pass").asked == (0, "turn")
    assert attacked().go("Counter-Punch").offers("Indomitable")
    assert Fight().holding("Backflip", "Backflip").activate("pass", "pass", "Backflip").asked == (0, "turn")


def test_mc_30_cannot_beats_can():
    game = hero(villain="ultron", scheme=3, threat=2).holding("For Justice!", "Genius").turn()
    assert game.rule_against("For Justice!") == "MC-30"


def test_mc_31_hands_are_open_unless_closed_and_the_villain_phase_goes_by_beats():
    for closed, known in ((False, 6), (True, 0)):
        view = Scenario(RULES, started(**{"closed-hands": closed})).skip_beats().view(0)
        assert (len(view.players[0].hand), len(view.players[1].hand)) == (6, known)
    game = hero().alter_ego().holding("Genius").encounters("Charge", "Sandman").begin(Stage.REFRESH)
    game.controller.choose("pass")
    beats = []
    while game.decision.beat:
        beats.append(say(game.decision.prompt))
        game.controller.choose("continue")
    assert beats == [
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
    game = hero(threat=3).having("Interrogation Room", "Hydra Bomber", "Tac Team").turn("Tac Team", "Hydra Bomber")
    assert game.asked == (0, "turn")


def test_mc_34_a_defense_ability_defends_without_def():
    game = hero().having("Cosmic Flight").holding("Counter-Punch").encounters("Under Fire")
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
    game = hero().holding("Repulsor Blast", "Genius").deck("Energy").where("villain", statuses=[TOUGH])
    assert game.turn("Repulsor Blast").villain.damage == 0


def test_mc_37_the_suit_goes_before_tough_and_prevented_damage_is_still_dealt():
    game = hero().having("Armored Rhino Suit").where("villain", statuses=[TOUGH]).turn("Captain Marvel", "Rhino")
    assert (game.the("Armored Rhino Suit").damage, game.villain.statuses) == (2, [TOUGH])
    game = hero(villain="klaw", stage=2).where("me", statuses=[TOUGH]).reveal("Klaw's Vengeance", "pass")
    assert (game.me.damage, game.main.threat) == (0, 1)


def test_mc_38_losing_hit_points_can_defeat():
    game = Fight("iron-man").having("Mark V Armor").where("me", damage=9).reveal("Caught Off Guard")
    assert game.state.outcome.winners == ()
    assert hero().alter_ego().where("me", damage=1).turn("Carol Danvers", "recover").me.damage == 0


def test_mc_39_starting_threat_is_not_placed_and_a_side_scheme_falls_at_zero():
    game = Fight("she-hulk").alter_ego().reveal("Crowd Control")
    assert (game.asked, game.the("Crowd Control").threat) == ((0, "turn"), 2)
    assert hero().having("Crowd Control").turn("Captain Marvel", "Crowd Control").discards(None) == ["Crowd Control"]


def test_mc_40_put_into_play_is_not_played_and_set_aside_is_not_the_deck():
    game = hero().holding("Make the Call", "Genius").discarded("Black Cat").turn("Make the Call")
    assert game.discards() == ["Genius", "Make the Call"]
    game = hero().having("Black Widow").holding("Genius").reveal("Shadow of the Past", "pass")
    assert game.asked == (0, "turn") and game.all("Yon-Rogg")


def test_mc_41_a_card_leaves_for_its_owner_with_what_is_on_it():
    game = pair().holding("Inspired", "Genius").having("Hellcat", seat=1).turn("Inspired")
    assert game.the("Inspired").seat == 1
    assert (game.go("ask:1", "Hellcat").hand(1), game.discards(0)) == (["Hellcat"], ["Genius", "Inspired"])
    assert hero().reveal("Biomechanical Upgrades").discards(None) == ["Biomechanical Upgrades"]


def test_mc_42_the_first_player_breaks_a_tie_and_a_closed_option_is_not_offered():
    assert pair().having("Shocker", "Hydra Mercenary").reveal("Genetically Enhanced", seat=1).asked == (0, "pick")
    game = Fight().alter_ego().where("me", exhausted=True).reveal("Eviction Notice")
    assert (game.asked, game.surges) == ((0, "turn"), 1)


def test_mc_43_a_lasting_effect_covers_later_cards_and_piles_are_open():
    game = hero().holding("Lead from the Front", "Hulk", "Genius", "Energy").turn("Lead from the Front", "Hulk")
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
        hero().holding("Make the Call", "The Power of Aggression").discarded("Hulk").turn("Make the Call").all("Hulk")
    )
    assert not hero().holding("Hulk").having("Pepper Potts").discarded("The Power of Aggression").turn().offers("Hulk")
    assert not hero().holding("Vision", "Energy").having("Pepper Potts").turn().offers("Vision")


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
    game = hero().alter_ego().having("Madame Hydra", "Legions of Hydra", "Legions of Hydra").activate()
    assert [scheme.threat for scheme in game.all("Legions of Hydra")] == [5, 5]
