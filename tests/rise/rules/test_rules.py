"""The rules of the set-up, the turn, paying and the stack, one by one (RI-1 to RI-23, RI-29)."""

import pytest

from tabletop.engine.checkpoints import dump
from tabletop.engine.controller import Controller
from tabletop.engine.decks import Deck
from tabletop.engine.events import eyes_of
from tabletop.engine.text import verbatim
from tabletop.games.rise.cards.catalogue import CARDS
from tabletop.games.rise.cards.collection import COLLECTION
from tabletop.games.rise.game import RULES
from tabletop.games.rise.terms import Stage
from tests.rise.table import ANA, BEA, Game, body, position, side, spell
from tests.scenario import say


def problems(own=None, **cards):
    deck = Deck(verbatim("Mine"), {key.replace("_", "-"): copies for key, copies in cards.items()})
    return [say(problem.reason) for problem in COLLECTION.check(deck, own or {}, {}).problems]


def dealt(seed=1):
    return Game(RULES, Controller.new(RULES, seed, {}).state)


def test_ri_1_a_deck_is_fifty_cards_and_two_summoners_with_three_copies_at_most():
    assert problems(cinder=1, echo=1, level=47, porter=3) == []
    assert problems(cinder=1, echo=1, level=49) == [
        "A deck has exactly 50 cards besides its Summoners, and this has 49"
    ]
    assert problems(cinder=1, level=50) == ["A deck names two Summoners, and this names 1"]
    assert problems(cinder=2, level=50) == ["The two Summoners need different names, and both are Cinder"]
    assert problems(cinder=1, echo=1, level=46, porter=4) == ["A deck holds at most 3 copies of Porter, and this has 4"]
    assert "never in a deck" in problems(cinder=1, echo=1, level=49, gumdrop=1)[0]


def test_ri_1_an_own_summoner_with_the_same_name_is_not_a_different_one():
    assert "different names" in problems({"twin": CARDS["cinder"]}, cinder=1, twin=1, level=50)[0]


def test_ri_2_the_game_is_lost_with_the_second_summoner():
    game = position(side("porter"), side(life=(2, 0))).combat("porter")
    assert game.state.outcome.winners == (ANA,)
    assert position(side("porter"), side(life=(2, 1))).combat("porter").state.outcome is None


def test_ri_2_both_at_once_is_a_draw():
    quake = spell({"damage": 3, "to": {"each": "summoner"}})
    game = position(side(hand="quake", life=(3, 1)), side(life=(2, 2)), quake=quake).play("summon:quake")
    assert game.state.outcome.draw
    assert game.state.outcome.winners == ()


def test_ri_3_the_first_player_is_drawn_by_lot_and_starts_at_phase_three():
    assert {dealt(seed).state.active for seed in range(8)} == {ANA, BEA}
    game = dealt().do("pass", "pass")
    first = game.state.active
    assert (len(game.hand(first)), game.coins(first)) == (6, 2)
    assert (len(game.hand(1 - first)), game.coins(1 - first)) == (4, 1)
    assert (game.state.turn, game.state.stage, game.decision.seat) == (1, Stage.FIRST, first)


def test_ri_3_nobody_has_a_point_before_their_first_awakening():
    game = dealt().do("pass", "pass")
    first = game.state.active
    game.do("level", "raise")
    assert (game.points(ANA), game.points(BEA), game.options) == ((0, 0), (0, 0), ["pass"])
    game.next_turn().do("level", "raise")
    assert (game.points(first), game.points(1 - first)) == ((0, 0), (2, 1))
    assert game.next_turn().points(first) == (2, 1)


def test_ri_4_one_mulligan_for_the_first_player_and_two_for_the_second():
    game = dealt()
    first, before = game.state.active, game.state.players[game.state.active].hand.copy()
    game.do("mulligan")
    assert game.options == ["go-on"]
    assert len(game.hand(first)) == 6
    assert game.state.players[first].hand != before
    game.do("go-on", "mulligan", "mulligan")
    assert (game.decision.seat, game.options) == (1 - first, ["go-on"])
    assert (len(game.hand(1 - first)), len(game.zone("library", 1 - first))) == (4, 46)


def test_ri_5_stock_and_ether_stop_at_thirty_and_the_hand_has_no_limit():
    riches = spell([{"coins": 9}, {"ether": 9}, {"draw": 9}])
    game = position(side(hand="riches" + " porter" * 9, coins=25, ether=25), riches=riches).play("summon:riches")
    assert (game.coins(ANA), game.ether(ANA)) == (30, 30)
    assert len(game.next_turn().hand(ANA)) == 18


def test_ri_5_only_the_hand_and_the_library_are_hidden():
    game = position(side("porter", "flare", graveyard="gust", exclusion="ivy", library="exile"))
    seen = game.view(BEA).players[ANA]
    assert (seen.hand, seen.hand_size, seen.library) == ((), 1, 1)
    assert [card.face for card in (*seen.field, *seen.graveyard, *seen.exclusion)] == ["porter", "gust", "ivy"]
    assert "exile" not in game.view(ANA).model_dump_json()


def test_ri_6_each_card_that_cannot_be_drawn_costs_two_more_life_than_the_last():
    game = position(side(library=""), stage=Stage.RESTORATION).do("cards", "suffer:alba", "suffer:aldo")
    assert game.life(ANA) == (18, 16)
    game.next_turn().end_turn().do("coins", "suffer:alba")
    assert game.life(ANA) == (12, 16)


def test_ri_7_capacity_is_the_level_and_a_skill_costs_one_point():
    game = position(side("porter", summoners="cinder", levels=(1, 0), coins=1), side("swift"))
    assert game.points(ANA) == (2, 1)
    assert game.do("skills:cinder").options == ["skill:0"]
    game.play("skill:0", "target:porter").play("skills:cinder", "skill:0", "target:porter")
    assert (game.points(ANA), game.figures("porter")) == ((0, 1), (4, 3))
    assert game.why_not(game.id("cinder")) == ("Cinder has no points left until your Awakening", "RI-8")


def test_ri_7_a_skill_unlocks_at_its_level():
    game = position(side(hand="level", summoners="cinder", levels=(1, 0), coins=1), side("swift"))
    assert not game.offers("skills:cinder")
    assert game.do("level", "raise:cinder", "skills:cinder").options == ["skill:1"]


def test_ri_7_healing_stops_at_the_printed_life():
    game = position(side(hand="cure", life=(18, 20)), cure=spell({"heal": 5}, "summoner"))
    assert game.play("summon:cure", "target:alba").life(ANA) == (20, 20)


def test_ri_8_one_summoner_pays_the_whole_cost():
    game = position(side(hand="gunner", levels=(1, 1)))
    assert not game.offers("summon:gunner")
    assert game.why_not(game.id("gunner"))[1] == "RI-8"


def test_ri_8_paying_is_one_choice_and_none_when_only_one_can_pay():
    game = position(side(hand="porter porter", levels=(1, 1))).do("summon:porter")
    assert [id.split(".")[0] for id in game.options] == ["pay:alba", "pay:aldo"]
    assert game.points(ANA) == (2, 2)
    game.do("pay:aldo").resolve().do("summon:porter")
    assert (game.decision.kind, game.points(ANA)) == ("respond", (0, 0))


def test_ri_9_one_free_level_a_turn_with_no_response():
    game = position(side(hand="level level", levels=(0, 0))).do("level", "raise:aldo")
    assert (game.points(ANA), game.decision.seat, game.stack) == ((1, 2), ANA, [])
    assert game.why_not(game.state.players[ANA].hand[0]) == ("You have already played a Level this turn", "RI-9")
    assert game.next_turn().next_turn().offers("level")


def test_ri_9_a_level_is_not_a_response():
    game = position(side(hand="porter"), side(hand="level")).declare("summon:porter")
    assert not game.offers("level")


def test_ri_10_an_action_costs_coins_and_is_used_once_in_each_players_turn():
    game = position(side("stargazer!", coins=9)).play("use:stargazer", "action")
    assert (game.coins(ANA), game.hand(ANA)) == (6, ["porter"])
    assert not game.offers("use:stargazer")
    game.next_turn().do("pass")
    assert game.play("use:stargazer", "action").coins(ANA) == 3


def test_ri_10_a_card_can_say_otherwise():
    twice = body(1, 1, actions=[{"do": "ether", "uses": 2}])
    game = position(side("twice!"), twice=twice).play("use:twice", "action").play("use:twice", "action")
    assert (game.ether(ANA), game.offers("use:twice")) == (2, False)


def test_ri_11_three_ether_buy_a_card_or_a_coin_at_once():
    game = position(side(ether=8)).do("ether-draw", "ether-coin")
    assert (game.hand(ANA), game.coins(ANA), game.ether(ANA)) == (["porter"], 1, 2)
    assert (game.decision.seat, game.offers("ether-draw")) == (ANA, False)


def test_ri_11_ether_is_spent_with_priority_in_the_other_turn_too():
    game = position(side(hand="porter"), side(ether=3, library="second-thoughts")).declare("summon:porter")
    game.do("ether-draw").play("summon:second-thoughts", "target:porter")
    assert game.graveyard(ANA) == ["porter"]


def test_ri_11_a_destroyed_card_of_infinite_rank_leaves_the_game_and_charges_its_owners_ether():
    game = position(side(hand="doom"), side("stray-comet")).play("summon:doom", "target:stray-comet")
    assert (game.graveyard(BEA), game.ether(BEA), game.ether(ANA)) == ([], 1, 0)
    assert game.id("stray-comet") in game.state.gone


def test_ri_12_a_dead_summoner_has_nothing_and_takes_nothing():
    game = position(side("porter"), side(hand="level twin-keepers", summoners="echo", life=(2, 20), levels=(3, 5)))
    game.combat("porter").next_turn()
    assert (game.graveyard(BEA), game.points(BEA)) == (["level"] * 3, (0, 6))
    assert game.why_not(game.id("echo")) == ("Echo is dead", "RI-12")
    assert game.why_not(game.id("twin-keepers"))[1] == "RI-12"
    assert game.do("level").points(BEA) == (0, 7)
    assert game.next_turn().combat("porter").life(BEA) == (0, 18)


def test_ri_13_awakening_untilts_all_but_doors_and_restores_capacity():
    game = position(side("porter~ wicket~ siege-gate~", "gunner")).play("summon:gunner").next_turn()
    assert game.card("porter").tilted
    assert game.points(ANA) == (3, 1)
    game.end_turn()
    assert [game.card(face).tilted for face in ("porter", "wicket", "siege-gate")] == [False, True, False]
    assert game.points(ANA) == (6, 1)


@pytest.mark.parametrize(("choice", "cards", "coins"), [("cards", 2, 1), ("coins", 1, 2)])
def test_ri_14_restoration(choice, cards, coins):
    game = position(stage=Stage.RESTORATION).do(choice)
    assert (len(game.hand(ANA)), game.coins(ANA)) == (cards, coins)


def test_ri_15_the_phases_in_order_with_a_second_summoning():
    game, stages = position(side("porter", "swift")), []
    for choice in ("pass", "pass", "attack:porter", "done", "pass", "pass", "take", "pass", "pass"):
        stages.append(game.do(choice).state.stage)
    assert list(dict.fromkeys(stages)) == [
        Stage.DECLARED,
        Stage.ATTACKERS,
        Stage.ATTACKING,
        Stage.BLOCKED,
        Stage.SECOND,
    ]
    assert game.play("summon:swift").do("pass").state.stage is Stage.END


def test_ri_15_the_attack_phase_is_optional():
    assert position(side("porter")).do("end-turn").state.stage is Stage.END


def test_ri_16_a_new_creature_cannot_attack_but_blocks_and_acts():
    game = position(side(hand="stargazer", coins=3)).play("summon:stargazer")
    assert game.decision.pacing.ahead is None
    assert game.offers("use:stargazer")
    game = position(side("porter"), side(hand="frost-lynx")).attack("porter").play("summon:frost-lynx").fight()
    assert game.blockers() == ["frost-lynx"]
    game = position(side("porter!"))
    assert game.why_not(game.id("porter")) == ("Porter arrived this turn, and cannot attack yet", "RI-16")


@pytest.mark.parametrize(
    ("face", "either_turn", "stays"),
    [
        ("porter", False, True),
        ("siege-gate", False, True),
        ("frost-lynx", True, True),
        ("ether-still", False, True),
        ("veil", True, True),
        ("wicket", False, True),
        ("portcullis", True, True),
        ("sugar-rush", True, False),
    ],
)
def test_ri_17_when_each_type_is_played_and_whether_it_stays(face, either_turn, stays):
    veil = {"type": "imminent-enchantment", "cost": 1}
    game = position(side(hand=face), side(hand=face), veil=veil).declare(f"summon:{face}")
    assert game.offers(f"summon:{face}") == either_turn
    game.resolve()
    assert (game.field(ANA), game.graveyard(ANA)) == (([face], []) if stays else ([], [face]))


def test_ri_18_your_turn_is_a_summoning_phase_with_an_empty_stack():
    game = position(side("porter", "swift swift"), side(hand="sugar-rush")).declare("summon:swift").declare("summon")
    assert (game.decision.seat, game.offers("summon:swift")) == (ANA, False)
    game.resolve().do("pass", "pass", "attack:porter", "done")
    assert game.why_not(game.state.players[ANA].hand[0]) == ("Only an Imminent card can be summoned now", "RI-18")


def test_ri_18_a_door_attacks_and_stays_tilted_until_an_effect_untilts_it():
    game = position(side("wicket", "wake")).combat("wicket").next_turn().next_turn()
    assert game.life(BEA) == (18, 20)
    assert game.why_not(game.id("wicket"))[1] == "RI-18"
    assert not game.play("summon:wake", "target:wicket").card("wicket").tilted


def test_ri_18_a_doors_action_does_not_tilt_it():
    assert not position(side("vault!", coins=2)).play("use:vault", "action").card("vault").tilted


def test_ri_19_a_summon_a_skill_an_action_and_an_effect_each_go_on_the_stack():
    game = position(side("stargazer!", "errand-girl", coins=3), side(summoners="echo"))
    game.declare("summon:errand-girl").do("skills:echo", "skill:0").do("use:stargazer", "action")
    assert game.stack == ["Errand Girl", "Echo's Glint", "Stargazer's Action"]
    assert game.view().priority == BEA
    assert game.do("pass").stack == ["Errand Girl's Effect"]


def test_ri_20_one_pass_resolves_the_whole_stack_newest_first():
    game = position(side(hand="zap zap"), side("swift", "grow"))
    game.declare("summon:zap", "target:swift").declare("summon:grow", "target:swift").do("pass")
    assert game.figures("swift") == (3, 1)
    assert (game.stack, game.decision.seat, game.decision.kind) == ([], ANA, "summoning")


def test_ri_21_effects_wait_and_then_start_a_new_stack_the_active_players_first():
    game = position(side("rain-twin", "collapse"), side("wedding-cake", "doom")).declare("summon:collapse")
    game.declare("summon:doom", "target:wedding-cake").do("pass")
    assert game.stack == ["Rain Twin's Effect", "Wedding Cake's Effect"]
    assert game.decision.seat == ANA
    assert game.resolve().field(BEA) == ["gumdrop"] * 3


def test_ri_21_a_response_that_removes_the_target_leaves_the_item_nothing_to_do():
    game = position(side(hand="spring-clean"), side("ether-still", "bounce"))
    game.declare("summon:spring-clean", "target:ether-still").play("summon:bounce", "target:ether-still")
    assert (game.hand(BEA), game.hand(ANA), game.graveyard(ANA)) == (["ether-still"], [], ["spring-clean"])
    assert game.points(ANA) == (4, 1)


def test_ri_21_a_target_that_no_longer_fits_is_gone():
    game = position(side(hand="hot-caramel"), side("gunner", "grow"))
    game.declare("summon:hot-caramel", "target:gunner").play("summon:grow", "target:gunner")
    assert game.field(BEA) == ["gunner"]


def test_ri_21_an_effect_triggers_twenty_times_a_turn_at_most():
    loop = [{"when": "opens", "do": ["ether", {"close": "self"}, {"open": "self"}]}]
    flap = body(1, 1, "lock", effects=loop, actions=[{"do": {"open": "self"}}])
    assert position(side("flap!"), flap=flap).play("use:flap", "action").ether(ANA) == 20


def test_ri_21_cards_that_call_themselves_come_to_an_end():
    rabbit = body(1, 1, effects=[{"when": "enters", "do": {"create": "rabbit", "copies": 2}}])
    assert len(position(side(hand="rabbit"), rabbit=rabbit).play("summon:rabbit").field(ANA)) == 21


def test_ri_22_who_gets_priority_in_a_turn_with_an_attack():
    game, asked = position(side("porter"), side("wicket")), []
    for choice in ("pass", "pass", "attack", "done", "pass", "block", "done", "pass", "pass", "pass", "pass"):
        asked.append((game.decision.seat, game.state.stage))
        game.do(choice)
    assert list(dict.fromkeys(asked)) == [
        (ANA, Stage.FIRST),
        (BEA, Stage.DECLARED),
        (ANA, Stage.ATTACKERS),
        (ANA, Stage.ATTACKING),
        (BEA, Stage.ATTACKING),
        (BEA, Stage.BLOCKED),
        (ANA, Stage.BLOCKED),
        (ANA, Stage.SECOND),
        (BEA, Stage.END),
    ]


def test_ri_23_a_toss_is_fair_and_is_shown():
    game = position(side(hand="misfire"), tosses="S").declare("summon:misfire", "target:berta")
    game.controller.choose("pass")
    assert (game.decision.pacing.timed_pause, game.view().tosses) == (True, (True,))
    assert say(game.decision.prompt) == "Toss for Misfire: Success."
    game, wins = position(side(hand="misfire")).declare("summon:misfire", "target:berta"), 0
    for seed in range(200):
        playout = game.controller.playout()
        playout.apply(f"~{seed}")
        playout.apply("pass")
        wins += playout.state.tosses[0]
    assert 80 < wins < 120


def test_ri_29_a_card_that_leaves_play_is_reset_and_untilting_resets_nothing():
    game = position(side("porter++~", "wake bounce")).play("summon:wake", "target:porter")
    assert game.figures("porter") == (4, 5)
    assert game.play("summon:bounce", "target:porter").play("summon:porter").figures("porter") == (2, 3)


def test_ri_29_a_sacrifice_counts_as_both():
    both = body(1, 1, effects=[{"when": "sacrificed", "do": "coins"}, {"when": "destroyed", "do": "ether"}])
    game = position(side("bone-altar both", coins=1), both=both).play("use:bone-altar", "action", "sacrifice:both")
    assert (game.coins(ANA), game.ether(ANA), game.graveyard(ANA)) == (1, 1, ["both"])


def test_ri_29_the_discarding_player_picks():
    game = position(side(hand="grave-goods"), side(hand="ivy swift")).play("summon:grave-goods")
    assert (game.decision.seat, game.decision.secret) == (BEA, True)
    assert game.do("discard:swift").graveyard(BEA) == ["swift"]


def test_ri_29_to_exclude_is_not_to_destroy():
    game = position(side(hand="banish"), side("rain-twin")).play("summon:banish", "target:rain-twin")
    assert (game.zone("exclusion", BEA), game.coins(BEA)) == (["rain-twin"], 0)


def test_ri_29_a_call_from_the_library_costs_nothing_more_and_hides_the_library_again():
    fetch = spell({"search": "creature", "cost_up_to": 2, "into": "play"})
    game = position(side(hand="fetch", library="gunner ivy flare ivy"), fetch=fetch).play("summon:fetch")
    assert [card.face for card in game.view(ANA).looking] == ["ivy"]
    assert game.view(BEA).looking == ()
    assert game.do("find:ivy").field(ANA) == ["ivy"]
    assert game.state.visible(game.state.players[ANA].library, eyes_of(ANA)) == []


def test_ri_29_a_card_from_outside_the_game_never_reaches_a_hand():
    game = position(side(hand="bounce"), side("gumdrop")).play("summon:bounce", "target:gumdrop")
    assert (game.field(BEA), game.hand(BEA), game.ether(BEA)) == ([], [], 0)


def test_conceding_in_the_middle_of_a_stack():
    game = position(side(hand="porter")).declare("summon:porter")
    game.controller.move(BEA, "concede")
    assert game.state.outcome.winners == (ANA,)


def test_a_redeal_learns_nothing_from_the_other_players_own_cards():
    def redealt(hand, **own):
        return dump(position(side(), side(hand=hand), **own).controller.redeal(3).state)

    assert redealt("secret", secret=body(9, 9)) == redealt("porter")
