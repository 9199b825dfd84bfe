"""Playing cards, and activated and triggered abilities (AW-2, AW-3, AW-9 to AW-11, AW-29)."""

import pytest

from tabletop.games.awardnt.game import RULES
from tests.awardnt.positions import ANA, BEA, Position, side, with_card
from tests.scenario import Scenario, say

LONG_NAME = "Algecirensevillanocatalanotenerfeñogallegovasco"


def test_aw2_the_whole_name_is_announced():
    game = Position(side(hand="algecirense")).do("play:algecirense", "lane:left")
    assert f"Ana plays “{LONG_NAME}” in the left lane." in game.log(BEA)
    assert say(game.view().announced.name) == LONG_NAME


def test_aw3_a_cards_text_beats_the_rules():
    game = Position(side(hand="moustache")).do("play:moustache", "lane:left", "attack:left")
    assert game.libraries == (12, 9)  # 2 damage, and Bea's draw.


def test_aw9_a_spell_goes_to_the_graveyard_and_a_creature_to_a_lane():
    game = Position(side(hand="triplicate table-cat")).do("play:table-cat")
    assert game.options == ["lane:left", "lane:middle", "lane:right"]
    assert (game.do("lane:middle").pile(ANA, "middle"), game.libraries, game.actions) == ("table-cat", (12, 11), 1)
    assert game.do("play:triplicate").graveyard(ANA) == "triplicate"


def test_aw9_a_spell_needs_a_target_and_an_enter_effect_is_skipped():
    game = Position(side(hand="dry-shave barber"))
    assert not game.offers("play:dry-shave")
    assert game.why_not(game.id_of("dry-shave")) == (
        "Dry Shave needs an enemy creature, and there is none to choose",
        "AW-9",
    )
    assert game.do("play:barber", "lane:left").decision.kind == "action"
    assert game.figures(ANA, "left") == (2, 1)


def test_aw10_an_ability_works_tapped_on_arrival_and_twice():
    ana = side(hand="1|1 2|2", left="phone-in-host", tapped="left", drunk="left")
    game = Position(ana, side(left="3|3", right="mime"))
    game.do("use:left", "target:3|3", "discard:1|1")
    assert (game.actions, game.graveyard(ANA)) == (1, "1|1")
    game.do("use:left", "target:mime", "discard:2|2")
    assert game.hand(BEA) == "3|3 lumberjack mime"


def test_aw10_an_ability_whose_cost_cannot_be_paid_is_not_offered():
    game = Position(side(left="phone-in-host", tapped="left"), side(left="1|1"))
    assert game.options == ["end-turn"]
    assert "You cannot pay for Host of the 3 a.m. Phone-In Quiz: discard a card" in game.why_not("lane:0")[0]


def test_aw11_the_active_players_abilities_go_first_in_the_order_they_choose():
    game = Position(side(hand="table-cat", right="wedding-dj"), side(left="tax-inspector"))
    game.do("play:table-cat", "lane:left")
    assert (game.decision.seat, len(game.options)) == (ANA, 2)
    triggered = [line.split()[1] for line in game.do("first:wedding-dj").log() if line.endswith("triggers.")]
    assert triggered == ["Wedding", "Cat", "Tax"]


def test_aw11_the_other_player_orders_their_own():
    game = Position(side(hand="recorder-child"), side(left="guilt-kitten", right="warm-up-act"))
    game.do("play:recorder-child", "lane:left")
    assert (game.decision.seat, game.decision.rule) == (BEA, "AW-11")


def test_aw29_a_creature_that_refills_leaves_the_game():
    own = 'jug = { name = "Jug", element = "risa", power = 1, toughness = 1, abilities = { do = { refill = 9 } } }'
    game = Position(side(left="2|2 jug", graveyard="mime"), own=own).do("use:left")
    assert (game.libraries, game.pile(ANA, "left"), game.gone(ANA)) == ((13, 12), "2|2", "jug")


def test_aw29_an_ability_triggers_ten_times_a_turn_at_most():
    own = """
        [yoyo]
        name = "Yo-yo"
        element = "risa"
        power = 0
        toughness = 0
        abilities = { when = "dies", target = "graveyard", do = ["revive", "mill"] }
    """
    game = Position(side(hand="yoyo"), own=own).do("play:yoyo", *["lane:left"] * 11)
    assert (game.decision.kind, game.libraries, game.graveyard(ANA)) == ("action", (12, 2), "yoyo")


def test_a_half_made_move_shows_nothing_and_conceding_ends_the_game():
    game = Position(side(hand="restructuring mime"), side(left="1|1")).do("play:restructuring", "target:1|1")
    assert game.decision.secret and game.log(BEA) == []
    game.controller.move(BEA, "concede")
    assert game.winner == ANA


def test_a_spell_can_be_paid_for_with_its_own_twin_that_the_opponent_knows():
    game = Position(side(hand="restructuring restructuring"), side(left="2|2"))
    known, hidden = game.state.players[ANA].hand
    game.state.show(known)
    game = Scenario(RULES, game.state).do(f"play:restructuring.{hidden}", "target:2|2", "discard:restructuring")
    assert game.view().players[ANA].hand_size == 0 and len(game.view().players[ANA].graveyard) == 2


def test_aw2_a_spell_is_announced_until_the_next_action():
    game = Position(side(hand="triplicate", left="1|1"), actions=3).do("play:triplicate")
    assert (game.view().announced.face, game.log()[0]) == ("triplicate", "Ana plays “Form for Requesting the Form”.")
    assert game.do("attack:left").view().announced is None


def test_aw9_of_two_copies_the_one_that_the_opponent_knows_is_played():
    game = Position(side(hand="mime mime"))
    known, hidden = game.state.players[ANA].hand
    game.state.show(known)
    game = Scenario(RULES, game.state).do(f"play:mime.{hidden}", "lane:left")
    assert (game.view(BEA).players[ANA].hand, game.view(BEA).players[ANA].hand_size) == ((), 1)


def test_aw9_a_triggered_ability_asks_for_its_target_only_if_there_is_a_choice():
    def decision(**bea):
        return Position(side(hand="barber"), side(**bea)).do("play:barber", "lane:left").decision

    assert decision(left="1|5").kind == "action"
    asked = decision(left="1|5", right="2|5")
    assert (asked.kind, asked.follows, asked.secret) == ("target", False, False)


def test_aw9_a_spell_that_reaches_nothing_but_needs_no_target_can_be_played():
    assert Position(side(hand="key-change")).do("play:key-change").graveyard(ANA) == "key-change"


@pytest.mark.parametrize(
    ("target", "spots"),
    [
        ('"enemy"', [3, 5]),
        ('"friend"', [0, 1]),
        ('"other-friend"', [1]),
        ('"creature"', [0, 1, 3, 5]),
        ("{ creature = true, max_power = 2 }", [0, 3]),
    ],
)
def test_aw9_what_each_target_may_be(target, spots):
    sides = side(left="mine", middle="3|3"), side(left="1|1 1|1", middle="bassist", right="2|1 1|1")
    game = with_card(f'abilities = {{ target = {target}, do = "tap" }}', *sides).do("use:left")
    assert [option.about for option in game.decision.options] == [f"lane:{spot}" for spot in spots]
    assert game.why_not("lane:2")[1] == game.why_not("library:0")[1] == "AW-9"


def test_aw9_a_target_in_the_graveyard_is_ones_own_and_only_a_creature_is_revived():
    def offered(effect):
        sides = side(left="mine", graveyard="1|1 encore 2|2"), side(left="bassist", graveyard="mime")
        game = with_card(f'abilities = {{ target = "graveyard", do = "{effect}" }}', *sides).do("use:left")
        assert game.why_not("lane:3") == ("Choose a card in your graveyard", "AW-9")
        return [id.partition(".")[0] for id in game.options]

    assert offered("recover") == ["target:2|2", "target:encore", "target:1|1"]
    assert offered("revive") == ["target:2|2", "target:1|1"]


def test_aw10_each_activated_ability_of_a_card_is_its_own_option():
    game = with_card(
        'abilities = [{ do = "draw" }, { when = "dies", do = "draw" }, { do = "mill" }]', side(right="mine")
    )
    assert game.options == ["end-turn", "attack:right", "use:right.0", "use:right.2"]
    assert (game.do("use:right.2").libraries, game.actions) == ((12, 11), 1)


@pytest.mark.parametrize(
    ("cost", "short", "enough"),
    [
        ("{ discard = 2 }", {"hand": "mime"}, {"hand": "mime mime"}),
        ("{ mill = 2 }", {"library": 1}, {"library": 2}),
        ('{ sacrifice = "Cat" }', {"right": "mime"}, {"right": "table-cat"}),
        ('"tap-itself"', {"tapped": "left"}, {}),
    ],
)
def test_aw10_a_cost_must_be_paid_in_full_by_its_own_player(cost, short, enough):
    def offered(ana):
        bea = side(hand="mime mime", left="table-cat")
        return with_card(f'abilities = {{ cost = {cost}, do = "peek" }}', side(left="mine", **ana), bea).offers("use")

    assert (offered(short), offered(enough)) == (False, True)


def test_aw10_several_costs_are_all_paid():
    ability = 'abilities = { cost = ["discard", { mill = 2 }, "tap-itself", "sacrifice"], do = "peek" }'
    game = with_card(ability, side(hand="mime encore", left="mine", right="1|1")).do("use:left")
    assert (game.decision.follows, game.decision.secret, game.decision.pacing.needs_hand) == (True, True, True)
    assert [option.secret for option in game.decision.options] == [True, True]
    assert game.why_not("lane:0") == ("Discard another card from your hand", "AW-10")
    assert not game.do("discard:mime").decision.pacing.needs_hand
    game.do("sacrifice:1|1")
    assert (game.graveyard(ANA), game.hand(ANA)) == ("lumberjack lumberjack mime 1|1", "encore")
    assert game.creature(ANA, "left").tapped
    assert {"Ana discards “Mime with a Megaphone”.", "Ana sacrifices Plain 1|1."} <= set(game.log())


def test_aw10_a_creature_may_be_sacrificed_while_tapped_and_its_cost_is_public():
    game = Position(side(left="intern", tapped="left"), side(left="1|1")).do("use:left")
    assert (game.decision.follows, game.decision.secret) == (True, False)
    assert game.do("target").graveyard(ANA) == "intern"


def test_aw10_picking_several_takes_exactly_that_many():
    game = with_card('abilities = { cost = { discard = 2 }, do = "peek" }', side(hand="1|1 2|2 3|3", left="mine"))
    assert not game.do("use:left", "discard:1|1").offers("done") and not game.offers("discard:1|1")
    assert game.do("discard:3|3").options == ["done"]
    assert game.why_not(game.id_of("2|2")) == ("You have chosen enough", "AW-10")
    assert game.do("done").hand(ANA) == "2|2"


def test_aw3_a_triggered_ability_with_a_cost_is_offered_only_if_it_can_be_paid():
    def attacked(hand):
        ability = 'abilities = { when = "defends", cost = "discard", do = "mill" }'
        return with_card(ability, side(left="1|9"), side(left="mine", hand=hand)).do("attack:left", "defend")

    assert attacked("").decision.kind == "action"
    game = attacked("mime")
    assert (game.decision.seat, game.decision.passing.id, game.do("pay").decision.follows) == (BEA, "decline", True)
    assert game.do("discard").libraries == (11, 12)
    assert attacked("mime").do("decline").libraries == (12, 12)


def test_aw3_a_card_that_has_left_its_lane_cannot_tap_or_sacrifice_itself():
    ability = 'abilities = { when = "dies", cost = "sacrifice-itself", do = "mill" }'
    game = with_card(ability, side(left="mine"), side(left="5|5")).do("attack:left", "defend")
    assert (game.decision.kind, game.libraries) == ("action", (12, 12))


def test_aw3_a_card_that_has_been_stolen_cannot_pay_for_its_old_controller():
    own = """
        [nick]
        name = "Nick"
        element = "risa"
        power = 1
        toughness = 1
        abilities = { when = "enters", target = "enemy", do = "steal" }
    """
    ability = 'abilities = { when = "enemy-enters", cost = "tap-itself", do = "mill" }'
    game = with_card(ability + own, side(hand="nick"), side(left="mine")).do("play:nick", "lane:left", "lane:right")
    assert (game.decision.kind, game.pile(ANA, "right")) == ("action", "mine")


def test_aw11_abilities_that_are_alike_need_no_order_and_those_of_two_creatures_do():
    assert Position(side(left="2|2"), side(library="1|1 summer-hit summer-hit")).do("attack:left").hand(BEA) == (
        "summer-hit summer-hit"
    )
    game = Position(side(left="meeting", right="meeting")).do("end-turn")
    assert (game.options, game.decision.seat) == (["first:meeting.0", "first:meeting.1"], ANA)
    assert game.do("first:meeting.1").libraries == (12, 9)


def test_aw11_the_active_player_is_first_in_either_seat():
    game = Position(side(left="guilt-kitten"), side(left="warm-up-act"), active=BEA).do("attack:left", "defend")
    assert [line.split()[1] for line in game.log() if line.endswith("triggers.")] == ["Warm-Up", "Kitten"]


def test_aw29_each_ability_and_each_turn_has_its_own_ten_triggers():
    ability = 'abilities = { when = "milled", do = { mill = 1, who = "opponent" } }'
    game = with_card(ability, side(left="12|1", library=30), side(library="1|1 " + "mine " * 12)).do("attack:left")
    assert game.libraries == (18, 1)
    game = Position(side(left="meeting", library=30), side(library=40))
    assert game.do(*["end-turn"] * 22).libraries == (19, 18)


def test_aw29_a_turn_has_a_hundred_triggers_in_all():
    ability = 'abilities = { when = "milled", do = "mill" }'
    game = with_card(ability, side(left="99|1 3|1", library=110), side(library="mine " * 102)).do("attack:left")
    assert game.libraries == (10, 0)


def test_aw29_a_refill_with_nothing_to_shuffle_back_does_not_leave_the_game():
    game = Position(side(hand="extension")).do("play:extension")
    assert (game.graveyard(ANA), game.gone(ANA)) == ("extension", "")
    game = with_card('abilities = { when = "milled", do = "refill" }', side(left="1|1"), side(library="1|1 mine"))
    assert (game.do("attack:left").graveyard(BEA), game.gone(BEA)) == ("mine", "")


def test_aw29_a_card_that_refills_both_libraries_leaves_once_and_hides_what_it_returns():
    ability = 'abilities = { do = { refill = 2, who = "each-player" } }'
    game = with_card(ability, side(hand="mine", graveyard="1|1"), side(graveyard="1|1 2|2 3|3"), figures=None)
    assert (game.do("play:mine").libraries, game.gone(ANA), game.graveyard(BEA)) == ((13, 14), "mine", "1|1")
    assert game.log()[1:] == [
        "Mine leaves the game.",
        "Ana shuffles a card back into the library.",
        "Bea shuffles 2 cards back into the library.",
    ]
    assert not game.state.is_public(game.id_of("3|3"))


def test_aw9_a_spell_can_be_taken_back_until_it_is_paid_for():
    game = Position(side(hand="restructuring mime"), side(left="1|1")).do("play:restructuring")
    assert [game.decision.follows, game.do("target").decision.follows] == [True, True]


def test_aw10_only_picking_several_is_a_series_and_its_later_picks_can_be_taken_back():
    def asked(count):
        ability = f"abilities = {{ do = {{ discard = {count} }} }}"
        return with_card(ability, side(left="mine"), side(hand="1|1 2|2 3|3")).do("use:left")

    assert [{option.role.name for option in asked(count).decision.options} for count in (1, 2)] == [{"ACT"}, {"PICK"}]
    game = asked(2)
    assert (game.decision.follows, game.decision.secret) == (False, False)
    assert (game.do("discard").decision.follows, game.decision.secret) == (True, True)
