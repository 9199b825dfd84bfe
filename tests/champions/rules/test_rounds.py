"""Set-up, the player phase and the villain phase: a scenario or two for each rule."""

from collections import Counter

import pytest

from tabletop.engine.decks import Deck
from tabletop.engine.errors import BadSetup
from tabletop.engine.text import verbatim
from tabletop.games.champions.cards.collection import COLLECTION
from tabletop.games.champions.game import RULES
from tabletop.games.champions.rules.paying import Price
from tabletop.games.champions.terms import Stage
from tests.champions.positions import (
    BLANK,
    CASH,
    CONFUSED,
    FILLER,
    KEYS,
    STUNNED,
    TOUGH,
    Fight,
    pair,
    solo,
    started,
    trio,
)
from tests.scenario import Scenario, say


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
    state = Scenario(RULES, started("iron-man", mode="expert", modular="doomsday-chair")).skip_pauses().state
    sets = Counter(state.printed(id).set for id in state.encounter_deck)
    assert (state.villain(0).face, sets["expert"], sets["doomsday-chair"], sets["bomb-scare"]) == ("01095", 3, 6, 0)


def test_mc_5_one_mulligan_and_no_ability_before_it():
    game = Scenario(RULES, started("she-hulk", villain="klaw")).skip_pauses()
    assert (game.decision.kind, game.state.copies("01125")[0].threat) == ("mulligan", 3)
    side = game.do("pick", "pick", "done").state.players[0]
    assert (len(side.hand), len(side.discard), game.decision.kind) == (6, 2, "turn")


def test_mc_6_a_stage_gives_way_and_the_last_wins():
    game = (
        solo().holding("Uppercut", *CASH).having("Concussion Blasters").where("villain", damage=13, statuses=[CONFUSED])
    )
    game.turn("Uppercut")
    assert (game.left(game.villain), game.villain.statuses, game.me.damage) == (15, [CONFUSED], 1)
    assert pair(stage=2).where("villain", damage=28).turn("Spider-Man", "Rhino").state.outcome.winners == (0, 1)


def test_mc_7_a_main_scheme_advances_and_a_double_end_is_a_loss():
    game = solo(villain="klaw", threat=5).encounters("Shocker")
    game.state.acceleration = 2
    assert (game.begin(Stage.THREAT).main.threat, game.main.face, game.state.acceleration) == (0, "01117b", 2)
    game = solo(stage=2).having("Hulk").deck("Energy").where("me", damage=11).where("villain", damage=11)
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
    game = solo().having("Tac Team").where("me", damage=3, exhausted=True, statuses=[STUNNED]).turn("flip")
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
    assert (game.asked, game.decision.pacing.stop) == ((1, "volunteer"), "volunteer")
    assert (game.go("Haymaker").villain.damage, game.asked) == (3, (0, "turn"))


def test_mc_12_a_payment_is_suggested_and_can_be_changed():
    def paying():
        return solo().holding("Uppercut", "Tigra", "Genius", "First Aid").turn().do("Uppercut")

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
    game = solo(threat=1).having("Tigra").turn("Tigra", "The Break-In!", "Captain Marvel")
    assert (game.the("Tigra").damage, game.the("Tigra").exhausted, game.rule_against(game.main)) == (1, True, "MC-13")
    game = Fight().alter_ego().where("me", damage=4).turn("Peter Parker")
    assert (game.me.damage, game.me.exhausted) == (1, True)
    game = Fight().alter_ego().turn()
    assert game.rule_against(game.me) == "MC-13"
    assert solo().having("Vision").activate("Vision").the("Vision").damage == 2


def test_mc_14_a_fourth_ally_displaces_one_before_it_acts():
    game = solo().having("Tigra", "Vision", "Hulk").holding("Maria Hill", "Genius").turn("Maria Hill")
    assert not game.offers("Maria Hill")
    assert (game.go("Hulk").discards(), game.asked) == (["Genius", "Hulk"], (0, "offer"))
    game = solo().having("The Triskelion", "Tigra", "Vision", "Hulk", "Daredevil").reveal("Caught Off Guard", "Tigra")
    assert game.discards() == ["The Triskelion", "Tigra"]


def test_mc_15_form_uniqueness_and_targets():
    game = pair().alter_ego().having("Nick Fury", seat=1).holding("Haymaker", "Nick Fury", "First Aid", *CASH).turn()
    assert {game.rule_against(card) for card in ("Haymaker", "Nick Fury", "First Aid")} == {"MC-15"}
    assert solo().holding("Haymaker", "Genius").where("villain", statuses=[TOUGH]).turn().offers("Haymaker")


def test_mc_16_discard_draw_and_ready_before_the_villain():
    game = solo().holding(*["Genius"] * 6).where("me", exhausted=True).begin(Stage.REFRESH)
    assert not game.offers("pass") and not game.offers("done")
    game.go("Genius", "Genius", "done")
    assert (game.hand(), game.me.exhausted) == (["Genius"] * 4 + [FILLER], False)
    assert (game.go("Captain Marvel").asked, game.me.exhausted) == ((0, "turn"), True)


def test_mc_17_a_deck_runs_out():
    game = (
        solo()
        .alter_ego()
        .having("The Golden City")
        .deck("Energy", only=True)
        .discarded("Genius", "Genius")
        .turn("The Golden City")
    )
    assert (game.hand(), len(game.state.players[0].dealt)) == (["Energy", "Genius"], 1)
    game = solo().deck("Energy", only=True).discarded(*["Genius"] * 4).reveal("Invasive AI")
    assert (len(game.state.players[0].deck), game.discards(), len(game.all(BLANK))) == (5, [], 1)


def test_mc_17_the_encounter_deck_runs_out():
    game = solo().encounters(BLANK, only=True).discarded(BLANK, BLANK, seat=None).begin(Stage.DEAL)
    assert (game.state.acceleration, len(game.state.encounter_deck)) == (1, 2)
    assert solo().encounters(BLANK, only=True).begin(Stage.DEAL).state.outcome.winners == ()


def test_mc_18_threat_with_acceleration():
    game = pair().having("Bomb Scare")
    game.state.acceleration = 2
    assert game.begin(Stage.THREAT).main.threat == 2 + 1 + 2


def test_mc_19_the_villain_and_then_the_minions_in_the_players_order():
    game = solo().having("Shocker", "Sandman").activate("pass", "Sandman", "pass")
    assert (game.me.damage, game.go("pass").me.damage) == (2 + 3, 2 + 3 + 2)
    assert (
        solo().alter_ego().having("Sandman").encounters("Stampede", BLANK, "Charge").activate().main.threat == 1 + 1 + 2
    )


def test_mc_20_the_boost_is_hidden_until_the_defender_is_chosen():
    game = solo().encounters("Charge").activate()
    assert (game.view().activation.face_down, game.view().activation.turned) == (1, ())
    assert game.preview("Captain Marvel").startswith("Captain Marvel exhausts and takes 1 to 3 damage (9 to 11")
    assert (game.go("Captain Marvel").me.damage, game.discards(None)) == (2 + 2 - 1, ["Charge"])


def test_mc_20_a_team_mate_defends_when_asked_or_by_offering():
    for steps in (["ask:1"], ["pass"]):
        game = Fight("captain-marvel", "iron-man").activate(*steps)
        assert game.decision.pacing.stop == (None if steps == ["ask:1"] else "cover")
        assert (game.go("Iron Man").me.damage, game.mate.damage) == (0, 1)


def test_mc_20_a_minion_gets_no_boost():
    game = solo().having("Shocker").where("villain", statuses=[STUNNED]).encounters("Charge").activate()
    assert (game.view().activation.face_down, game.go("pass").me.damage) == (0, 2)
    game = solo().alter_ego().having("Shocker").where("villain", statuses=[CONFUSED]).encounters("Charge")
    assert game.activate().main.threat == 1


def test_mc_21_each_hazard_deals_one_card_in_all():
    game = trio().having("Usurp The Throne", "Invasive AI").begin(Stage.DEAL)
    assert [line for line in game.log() if "dealt" in line] == [
        "Ana is dealt 2 encounter cards.",
        "Bea is dealt 2 encounter cards.",
        "Cris is dealt an encounter card.",
    ]


def test_mc_22_responses_wait_and_an_obligation_finds_its_player():
    game = solo().having("Hawkeye").reveal("Hydra Bomber")
    assert (game.asked, game.go("threaten").asked) == ((0, "choice"), (0, "offer"))
    assert pair().reveal("Family Emergency").asked == (1, "choice")
    game = solo().encounters("Sandman").reveal("Eviction Notice")
    assert game.all("Sandman") and "Eviction Notice" in game.named(game.state.removed)


def test_mc_22_cards_are_revealed_as_dealt_until_nobody_has_any():
    game = pair().deal("Sandman", "Melter").deal("Invasive AI", seat=1).encounters("Whirlwind")
    game.deck("Energy", only=True).discarded("Genius").begin(Stage.REVEAL)
    assert [line for line in game.log() if "reveals" in line] == [
        "Ana reveals Sandman.",
        "Ana reveals Melter.",
        "Bea reveals Invasive AI.",
        "Ana reveals Whirlwind.",
    ]


def test_mc_23_surge_chains_at_once_and_is_cancelled_with_the_card():
    game = pair().encounters("Weapons Runner", "Sandman").reveal("Exhaustion", seat=1)
    assert (game.surges, game.the("Sandman").seat) == (2, 1)
    assert Fight().holding("Enhanced Spider-Sense", "Genius").reveal("Exhaustion", "Enhanced Spider-Sense").surges == 0


def test_mc_28_the_preview_of_an_allys_defence_warns_of_overkill():
    game = solo().having("Charge", "Tigra").activate()
    assert "Overkill: the rest hits Captain Marvel." in game.preview("Tigra")
