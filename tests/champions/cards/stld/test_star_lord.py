"""Star-Lord's pack. He has 10 hit points, THW 2, ATK 2 and DEF 1."""

import pytest

from tabletop.games.champions.terms import Stage
from tests.champions.positions import BLANK, CASH, FILLER, TOUGH, Fight, solo

LORD, PETER, MERCENARY = "17001a", "17001b", "Hydra Mercenary"


def lord(*mates, **options):
    return Fight("star-lord", *mates, **options)


def dealt(game):
    return len(game.state.players[0].dealt)


def test_his_own_allies_are_guardians_while_he_is_a_hero():
    game = lord("iron-man").having("Black Cat").having("Mockingbird", seat=1).turn()
    cat, bird = game.the("Black Cat"), game.the("Mockingbird")
    assert game.has_trait(cat, "guardian") and not game.has_trait(bird, "guardian")
    assert not game.go("flip").has_trait(cat, "guardian")


def test_mc_139_an_encounter_card_takes_three_off_a_card_once_a_round():
    game = lord().holding("Element Gun", "Jet Boots").turn()
    assert "deals you an encounter card" in game.preview("Element Gun")
    game.go("Element Gun")
    assert (dealt(game), game.hand(), game.rule_against("Jet Boots")) == (1, ["Jet Boots"], "MC-12")


def test_he_is_never_dealt_that_card_unasked():
    game = lord().holding("Element Gun").turn().do("Element Gun")
    assert not game.decision.pacing.foregone and "deals you an encounter card" in game.preview()


def test_what_could_go_wrong_is_only_for_a_heros_card_from_the_hand():
    assert not lord().discarded("Lockjaw").holding(FILLER).turn().offers("Lockjaw")
    assert not lord().alter_ego().holding("Element Gun").turn().offers("Element Gun")
    assert not lord().holding("Make the Call").discarded("Cosmo").turn().offers("Make the Call")


def test_mc_134_a_card_that_he_makes_free_was_not_paid_with_one_type():
    game = lord().holding("Drop Kick").turn("Drop Kick")
    assert (game.villain.damage, game.villain.statuses) == (4, [])
    game = lord().holding("Drop Kick", *CASH).turn().do("Drop Kick").go(LORD)
    assert (game.hand(), dealt(game)) == (list(CASH), 1)


def test_sliding_shot_counts_the_card_that_paid_for_it():
    assert lord().having("Element Gun").deal(BLANK).holding("Sliding Shot").turn("Sliding Shot").villain.damage == 9
    assert lord().holding("Sliding Shot").turn().rule_against("Sliding Shot") == "MC-135"


def test_peter_starts_with_a_gun():
    game = lord().alter_ego().discarded("Element Gun").begin(Stage.PREPARE)
    assert game.hand() == ["Element Gun"]


def test_mc_136_smooth_talker_swaps_and_does_not_draw():
    game = lord().alter_ego().holding("Cosmo").deck("Yondu", only=True).discarded("Genius").turn(PETER)
    assert (game.hand(), game.named(game.state.players[0].deck), dealt(game)) == (["Yondu"], ["Cosmo"], 0)
    assert not game.offers(PETER)


def test_nova_prime_defeats_a_minion_that_is_not_elite():
    game = lord().having("Armored Guard", "Mister Knife").holding("Nova Prime", *CASH, "Genius")
    game.turn("Nova Prime", "Nova Prime")
    assert game.all("Mister Knife") and not game.all("Armored Guard")


def test_nova_prime_must_be_played():
    game = lord().having(MERCENARY).holding("Make the Call", *CASH, "Genius").discarded("Nova Prime")
    assert game.turn("Make the Call").asked == (0, "turn") and game.all(MERCENARY) and game.all("Nova Prime")


def test_daring_escape():
    game = lord().where("me", exhausted=True).holding("Daring Escape").turn("Daring Escape")
    assert (game.me.exhausted, game.hand(), dealt(game)) == (False, [FILLER], 1)


def test_gutsy_move():
    assert lord(threat=6).deal(BLANK).holding("Gutsy Move", "Genius").turn("Gutsy Move").main.threat == 2


def test_bad_boy_gets_away_from_the_villain_only():
    game = lord().having("Bad Boy").activate("pass", "Bad Boy")
    assert (game.me.damage, game.me.face, game.hand(), game.discards()) == (0, PETER, [FILLER] * 2, ["Bad Boy"])
    assert lord().having("Bad Boy").reveal("Shocker").me.damage == 1


def test_the_element_gun_pierces():
    game = lord().having("Element Gun").where("villain", statuses=[TOUGH]).holding(FILLER).turn("Element Gun")
    assert (game.villain.damage, game.hand(), game.the("Element Gun").exhausted) == (3, [], True)
    assert not lord().having("Element Gun").turn().offers("Element Gun")


def test_jet_boots():
    game = lord().having("Jet Boots").deal(BLANK).activate("pass", "Jet Boots")
    assert game.me.damage == 1 and game.has_trait(game.me, "aerial")
    assert lord().having("Jet Boots").activate("pass").me.damage == 2


def test_the_leader_of_the_guardians():
    game = lord().having("Leader of the Guardians", "Black Cat").turn()
    assert [game.stat(one, "thwart") for one in (game.me, game.the("Black Cat"))] == [3, 2]


@pytest.mark.parametrize(("cards", "size"), [(0, 5), (2, 7), (4, 8)])
def test_his_helmet(cards, size):
    game = lord().having("Star-Lord's Helmet").deal(*[BLANK] * cards).turn()
    assert (game.stat(game.me, "hand_size"), game.go("flip").stat(game.me, "hand_size")) == (size, 6)


def test_banishment():
    assert lord().having("Element Gun").reveal("Banishment", "stay").discards() == ["Element Gun"]
    assert lord().reveal("Banishment", "stay").main.threat == 3
    assert lord().reveal("Banishment", "flip", "settle").me.exhausted


def test_mc_105_the_syndicate_starts_with_two_and_two_a_player():
    assert lord("iron-man").reveal("Budding Crime Syndicate").the("Budding Crime Syndicate").threat == 6


def test_mister_knife_makes_only_his_players_first_treachery_surge():
    assert lord().having("Mister Knife").deal("Advance").reveal("Advance").surges == 1
    assert lord().deal("Advance", "Mister Knife").reveal("Advance").surges == 0
    assert lord("iron-man").having("Mister Knife").reveal("Advance", seat=1).surges == 0


def test_spartoi_cunning():
    game = lord().holding("Cosmo").reveal("Spartoi Cunning")
    assert (game.hand(), game.me.damage, game.main.threat) == ([], 1, 1)


@pytest.mark.parametrize(
    ("card", "steps", "outcome"),
    [
        ("Strength", [], (2, 4, 1)),
        ("Energy", [], (5, 1, 1)),
        ("Genius", [], (5, 4, 4)),
        ("C.I.T.T.", ["hit"], (5, 4, 4)),
    ],
)
def test_adam_warlock(card, steps, outcome):
    game = lord(threat=5).where("me", damage=4).having("Adam Warlock").holding(card)
    game.turn("Adam Warlock", "Rhino", "Adam Warlock", *steps)
    assert (game.main.threat, game.me.damage, game.villain.damage) == outcome and not game.hand()


def test_beta_ray_bill():
    game = lord(threat=5).having("Beta Ray Bill", MERCENARY).turn("Beta Ray Bill", MERCENARY, "Beta Ray Bill")
    assert game.main.threat == 3


def test_mc_103_yondu_is_not_retaliated_against():
    assert lord().having("Yondu", "Whiplash").turn("Yondu", "Whiplash").the("Yondu").damage == 0


def test_air_supremacy_hits_an_enemy_for_each_flier():
    game = lord().having("Jet Boots", "Adam Warlock", "Whiplash", MERCENARY).holding("Air Supremacy", "Genius")
    game.turn("Air Supremacy", "Rhino", "Whiplash")
    assert not game.offers(MERCENARY)
    assert (game.go("done").villain.damage, game.the("Whiplash").damage) == (3, 3)
    assert not lord().holding("Air Supremacy").turn().offers("Air Supremacy")


def test_blaze_of_glory_lifts_and_then_hurts_every_guardian():
    game = lord("iron-man").having("Yondu", "Mockingbird", seat=1).holding("Blaze of Glory", "Blaze of Glory", "Genius")
    cast = [game.me, game.the("Yondu"), game.the("Mockingbird")]
    game.turn("Blaze of Glory")
    assert [game.stat(one, "attack") for one in cast] == [4, 3, 1] and game.stat(game.me, "thwart") == 4
    assert game.rule_against("Blaze of Glory") == "MC-135"
    while game.decision.kind != "defend":
        game.go("pass")
    assert [one.damage for one in cast] == [1, 1, 0]


def test_a_laser_blaster_and_target_practice():
    game = lord().having("Yondu", "Target Practice", MERCENARY).holding("Laser Blaster", "Laser Blaster", *CASH)
    game.turn("Laser Blaster")
    assert game.rule_against("Laser Blaster") == "MC-41"
    assert game.go("Yondu", MERCENARY, "Target Practice").villain.damage == 1
    assert lord().having("Yondu", "Target Practice").turn("Yondu", "Rhino").asked == (0, "turn")


@pytest.mark.parametrize(("kind", "damage"), [("event", 0), ("ally", 1)])
def test_cosmo_is_spared_by_a_right_guess(kind, damage):
    game = lord().having("Cosmo").deck(FILLER, "Yondu").turn("Cosmo", "Rhino", "Cosmo", "deck-0")
    assert game.options == ["event", "ally"]
    assert (game.go(kind).the("Cosmo").damage, game.discards(), game.villain.damage) == (damage, [FILLER], 1)


def test_cosmo_can_guess_at_the_encounter_deck():
    game = lord(threat=1).having("Cosmo").turn("Cosmo", "The Break-In!", "Cosmo", "encounter-deck")
    assert (game.the("Cosmo").damage, game.discards(None)) == (0, [BLANK])


def test_citt():
    game = lord().where("me", exhausted=True).having("C.I.T.T.").holding("Genius").turn("C.I.T.T.")
    assert (game.me.exhausted, game.hand()) == (False, [])


def test_knowhere():
    game = lord().having("Knowhere", "Yondu", "Black Cat", "Mockingbird").holding("Cosmo", "Genius")
    assert game.turn("Cosmo", "Knowhere").hand() == [FILLER] and not game.discards()[1:]
    assert solo().holding("Knowhere", "Genius").turn().rule_against("Knowhere") == "MC-135"


def test_a_pulse_grenade_deals_the_boost_icons_of_two_cards():
    game = lord().having("Pulse Grenade").encounters("Charge", MERCENARY, "Charge").turn("Pulse Grenade")
    assert (game.villain.damage, game.discards()) == (3, ["Pulse Grenade"])


def test_mc_118_dive_bomb_reaches_the_villain_once_the_guard_has_fallen():
    game = lord().flying().having(MERCENARY, "Sandman").holding("Dive Bomb", *CASH).turn("Dive Bomb", MERCENARY)
    assert (game.all(MERCENARY), game.villain.damage, game.the("Sandman").statuses) == ([], 1, [])


def test_mc_117_agile_flight_is_shared_among_schemes():
    game = lord(threat=6).flying().holding("Agile Flight", *CASH)
    scare = game.put("Bomb Scare")
    game.turn("Agile Flight", scare, scare, game.main, game.main, game.main)
    assert (game.main.threat, game.all("Bomb Scare")) == (3, [])


def test_ever_vigilant():
    game = lord(threat=3).flying().where("me", exhausted=True).holding("Ever Vigilant", "Genius").turn("Ever Vigilant")
    assert (game.me.exhausted, game.main.threat) == (False, 1)


@pytest.mark.parametrize("name", ["Dive Bomb", "Agile Flight", "Ever Vigilant"])
def test_some_events_need_a_flier(name):
    assert lord(threat=3).holding(name, *CASH).turn().rule_against(name) == "MC-135"


def test_the_log_names_those_whom_blaze_of_glory_reaches():
    game = solo().having("Yondu", "Cosmo", "Black Cat").holding("Blaze of Glory", "Genius").turn("Blaze of Glory")
    assert game.log()[-1] == "Yondu and Cosmo, this phase: +2 ATK."


def test_mc_132_an_obligation_that_smooth_talker_turns_up_enters_play():
    game = lord().alter_ego().holding("Cosmo").deck("04163").turn(PETER)
    assert (game.hand(), len(game.state.copies("04163"))) == ([], 1)


def test_a_refusal_names_the_trait_that_is_missing():
    game = lord().holding("Dive Bomb", *CASH).turn()
    assert "the Aerial trait" in game.why_not(game.state.players[0].hand[0])[0]
