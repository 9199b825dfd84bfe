"""Three and four players (RI-41 to RI-45). The seats are Ana, Bea, Cris and Dani, and it is Ana's turn."""

import pytest

from tabletop.engine.chance import Chance
from tabletop.engine.controller import Controller
from tabletop.engine.errors import BadSetup, IllegalChoice
from tabletop.games.rise.game import RULES
from tabletop.games.rise.terms import Stage
from tests.rise.table import ANA, BEA, CRIS, DANI, Game, body, position, side, spell
from tests.scenario import say

DECKS = list(RULES.collection.ready)
DYING = (1, 0)
FIGHTERS = {"ox": body(3, 3), "cat": body(2, 2), "wall": body(0, 9), "mouse": body(1, 1)}
SMITE = spell({"damage": 9}, "summoner")


def table(*sides, **rest):
    """None is a side with nothing on it."""
    return position(*(one or side() for one in sides), **FIGHTERS, smite=SMITE, **rest)


def send(game, *attacks):
    """Each is `attacker>Summoner`. As far as the first defender's decision."""
    game.do("pass").pass_while("window")
    for attack in attacks:
        attacker, summoner = attack.split(">")
        game.do(f"attack:{attacker}", f"send:{summoner}")
    return game.do("done").pass_while("window")


def passers(game, kind):
    """Who is asked, in order, as they all pass."""
    seats, stage = [], game.state.stage
    while game.decision.kind == kind and game.state.stage is stage:
        seats.append(game.decision.seat)
        game.do("pass")
    return seats


def concede(game, seat):
    game.controller.move(seat, "concede")
    return game


def has_left(game):
    return [seat for seat, one in enumerate(game.state.players) if one.has_left]


# RI-41


@pytest.mark.parametrize("count", [1, 5])
def test_it_takes_two_to_four_decks(count):
    with pytest.raises(BadSetup):
        Controller.new(RULES, 0, {"decks": DECKS[:count]})


@pytest.mark.parametrize("count", [3, 4])
def test_later_players_start_as_the_second_does(count):
    controller = Controller.new(RULES, 1, {"decks": DECKS[:count]})
    state = controller.state
    order = [(state.active + place) % count for place in range(count)]
    openings = [(len(one.hand), one.coins, one.mulligans) for one in (state.players[seat] for seat in order)]
    assert openings == [(6, 2, 1)] + [(4, 1, 2)] * (count - 1)
    for seat, place in zip(order, ("first", "second", "third", "fourth"), strict=False):
        assert (controller.decision.seat, say(controller.decision.prompt)) == (seat, f"You go {place}. Keep this hand?")
        controller.choose("pass")
    assert (state.turn, state.active, state.stage) == (1, order[0], Stage.FIRST)


def test_the_lot_can_fall_to_any_seat():
    kit = RULES.ready_kit(options := {"decks": DECKS[:4]})
    assert {RULES.start(Chance.seeded(seed), options, kit).active for seed in range(30)} == {ANA, BEA, CRIS, DANI}


def test_turns_go_round_in_seat_order():
    game = table(None, None, None, None)
    assert [game.next_turn().state.active for _ in range(5)] == [BEA, CRIS, DANI, ANA, BEA]


def test_the_last_one_in_wins():
    game = table(side(hand="smite smite"), side(life=DYING), side(life=DYING))
    game.play("summon:smite", "target:berta")
    assert (game.state.outcome, has_left(game)) == (None, [BEA])
    game.play("summon:smite", "target:cora")
    assert game.state.outcome.winners == (ANA,)
    assert "Out: Bea in turn 5." in map(say, RULES.figures(game.view(), game.controller.log(1)))


@pytest.mark.parametrize(
    ("lives", "winners", "left"),
    [([DYING] * 3, (), []), ([DYING, None, DYING], (BEA,), []), ([None, DYING, None, DYING], None, [BEA, DANI])],
)
def test_players_who_die_together_lose_together(lives, winners, left):
    quake = spell({"damage": 1, "to": {"each": "summoner"}})
    game = table(*(side(hand="quake", life=life) for life in lives), quake=quake).play("summon:quake")
    outcome = game.state.outcome
    assert (outcome and outcome.winners, has_left(game)) == (winners, left)
    assert outcome is None or outcome.draw == (not winners)


# RI-42


def test_priority_goes_round_before_the_stack_resolves():
    game = table(None, None, side(hand="ox"), None, active=CRIS).declare("summon:ox")
    assert passers(game, "respond") == [DANI, ANA, BEA]
    assert game.field(CRIS) == ["ox"]


def test_an_answer_starts_the_round_again():
    game = table(side("cat", "ox"), None, side(hand="zap"), None).declare("summon:ox").do("pass")
    game.declare("summon:zap", "target:cat")
    assert passers(game, "respond") == [DANI, ANA, BEA]
    assert game.field(ANA) == ["ox"]


def test_everyone_gets_priority_through_a_combat_and_at_the_end_of_the_turn():
    game = table(None, side("ox"), None, None, active=BEA).do("pass")
    assert passers(game, "window") == [CRIS, DANI, ANA]
    game.do("attack:ox", "send:alba", "done")
    assert passers(game, "window") == [BEA, CRIS, DANI]
    assert passers(game.block(), "window") == [CRIS, DANI, ANA, BEA]
    assert passers(game.do("pass"), "window") == [CRIS, DANI, ANA]


def test_waiting_effects_go_on_the_stack_in_seat_order_from_the_active_player():
    watcher = body(1, 1, effects={"when": {"enters": "creature"}, "do": "coins"})
    game = table(side("spy"), side("spy", "ox"), side("spy"), active=BEA, spy=watcher).declare("summon:ox")
    assert [item.seat for item in game.do("pass", "pass").state.stack] == [BEA, CRIS, ANA]


# RI-43


def test_an_attacker_can_be_sent_at_any_living_opposing_summoner():
    game = table(side("ox"), side(life=(0, 5)), None).do("pass", "pass", "pass", "attack:ox")
    assert [say(option.label) for option in game.decision.options] == [
        "Attack Bea (Bruno)",
        "Attack Cris (Cora)",
        "Attack Cris (Ciro)",
    ]
    assert game.preview("send:bruno") == "Unblocked: 3 to Bea. Bruno goes to 2."
    assert game.preview("send:cora") == "Unblocked: 3 to Cris. Cris may put it on their other Summoner."
    assert game.why_not(game.id("alba"))[1] == "RI-43"


def test_one_attack_reaches_several_players_and_each_blocks_for_their_own():
    game = send(table(side("ox cat"), side("wall"), side("mouse")), "ox>berta", "cat>cora")
    assert "Ana attacks Bea with Ox; Cris with Cat." in game.log()
    assert (game.decision.seat, game.blockers(), game.preview()) == (BEA, ["wall"], "3 damage gets through.")
    game.block("wall")
    assert (game.decision.seat, game.blockers()) == (CRIS, ["mouse"])
    assert game.preview("block:mouse").startswith("Nothing gets through. Mouse falls.")
    game.block().fight()
    assert (game.figures("wall"), game.life(BEA), game.life(CRIS)) == ((0, 6), (20, 20), (18, 20))


def test_nobody_blocks_for_another():
    game = send(table(side("ox cat mouse"), side("wall"), side("wall")), "ox>berta", "cat>berta", "mouse>cora")
    game.do("block:wall")
    assert [option.split(".")[0] for option in game.options] == ["against:ox", "against:cat"]
    assert game.why_not(game.id("mouse"))[1] == "RI-43"
    assert send(table(side("ox"), side("wall"), None), "ox>cora").decision.seat == CRIS


def test_attacking_with_all_sends_the_rest_together():
    game = table(side("ox cat mouse"), None, None).do("pass", "pass", "pass", "attack:cat", "send:berta")
    game.do("all", "send:ciro")
    assert "Ana attacks Bea with Cat; Cris with Ox and Mouse." in game.log()


def test_the_attacked_player_still_says_which_summoner_is_hit():
    game = send(table(side("ox"), None, None), "ox>cora").do("pass", "take:ciro").fight()
    assert game.life(CRIS) == (20, 17)


def test_advantage_hits_the_summoner_that_it_was_sent_at_and_splash_only_that_players():
    game = table(side("hawk wave"), None, None, hawk=body(3, 3, "advantage"), wave=body(2, 2, "splash"))
    send(game, "hawk>bruno", "wave>cora").block().block().fight()
    assert (game.life(BEA), game.life(CRIS), game.state.stage) == ((20, 17), (18, 18), Stage.SECOND)


def test_with_one_opponent_left_nothing_is_asked():
    game = concede(table(side("ox"), None, None), BEA).combat("ox")
    assert game.life(CRIS) == (17, 20)


def test_an_answer_between_two_defenders_leaves_the_first_blocks_standing():
    game = send(table(side("ox cat"), side("wall"), side(hand="zap")), "ox>berta", "cat>cora").block("wall")
    game.play("summon:zap", "target:cat").fight()
    assert (game.figures("wall"), game.life(BEA), game.life(CRIS)) == ((0, 6), (20, 20), (20, 20))


def test_only_the_defender_whose_damage_has_changed_names_again():
    game = send(table(side("ox cat", "grow"), None, None), "ox>berta", "cat>cora").block().block()
    game.do("pass", "pass").play("summon:grow", "target:cat").fight()
    assert (game.decision.seat, game.decision.kind) == (CRIS, "take")
    game.do("take:ciro")
    assert (game.life(BEA), game.life(CRIS)) == ((17, 20), (20, 16))


def possessed_by_ana(ana="", **sides):
    """Ana's ghost has taken Cris's wall, and it is her second summoning phase."""
    game = table(
        side(f"ghost {ana}", "smite", coins=1),
        None,
        side("wall", **sides),
        ghost=body(1, 5, "possession"),
        tosses="S",
    )
    game = send(game, "ghost>cora").do("toss").pass_while("window").block("wall").fight()
    assert "wall" in game.field(ANA)
    return game


def test_a_possessed_creature_goes_home_at_its_owners_turn_and_no_sooner():
    game = possessed_by_ana().next_turn()
    assert (game.state.active, game.field(ANA)) == (BEA, ["ghost", "wall"])
    assert game.next_turn().field(CRIS) == ["wall"]


# RI-44


def test_a_player_leaves_with_all_their_cards_and_sets_off_nothing():
    mourner = body(1, 1, effects={"when": {"destroyed": "creature"}, "do": "coins"})
    bea = side("ox mourner", "cat", life=DYING, graveyard="mouse", exclusion="wall", coins=3)
    game = table(side("mourner", "smite"), bea, None, mourner=mourner).play("summon:smite", "target:berta")
    assert [game.zone(zone, BEA) for zone in ("field", "hand", "library", "graveyard", "exclusion")] == [[]] * 5
    assert (game.coins(ANA), game.stack, game.decision.seat) == (0, [], ANA)
    assert "Bea leaves the game, with all their cards." in game.log()
    assert not game.state.is_public(game.id("cat"))
    assert [game.next_turn().state.active for _ in range(2)] == [CRIS, ANA]


def test_what_they_have_on_the_stack_goes_and_the_rest_resolves():
    game = table(side("cat", "ox"), side(hand="zap", life=DYING), side(hand="smite")).declare("summon:ox")
    game.declare("summon:zap", "target:cat").play("summon:smite", "target:berta")
    assert (game.field(ANA), has_left(game)) == (["cat", "ox"], [BEA])


def test_what_is_aimed_at_their_cards_does_nothing():
    hex = spell([{"damage": 1}, "coins"], "creature")
    game = table(side(hand="hex"), side("ox", life=DYING), side(hand="smite"), hex=hex)
    game.declare("summon:hex", "target:ox").do("pass").play("summon:smite", "target:berta")
    assert (game.coins(ANA), game.graveyard(ANA)) == (0, ["hex"])


def test_their_own_item_stops_halfway_and_their_turn_ends():
    pact = spell([{"suffer": 1}, {"suffer": 5, "who": "each opponent"}])
    game = table(side(hand="pact", life=DYING), None, None, pact=pact).play("summon:pact")
    assert (game.life(BEA), game.life(CRIS)) == ((20, 20), (20, 20))
    assert (game.state.active, game.decision.kind) == (BEA, "restore")


def test_the_stack_resolves_before_the_turn_of_one_who_has_left_ends():
    game = table(side("cat", "ox", life=DYING), side("mouse", "grow"), side(hand="smite")).declare("summon:ox")
    game.declare("summon:grow", "target:mouse").declare("summon:smite", "target:alba").do("pass")
    game.controller.choose("pass")
    assert (game.decision.pacing.timed_pause, game.decision.seat) == (True, BEA)
    assert (game.skip_pauses().figures("mouse"), game.state.active) == ((3, 3), BEA)


def test_an_empty_library_can_put_a_player_out_at_their_restoration():
    game = table(None, side(life=DYING, library=""), None).end_turn().do("cards")
    assert (has_left(game), game.coins(BEA), game.state.active, game.decision.kind) == ([BEA], 0, CRIS, "restore")


def test_a_creature_that_they_possess_goes_home():
    assert concede(possessed_by_ana(), ANA).field(CRIS) == ["wall"]


def test_their_creature_leaves_with_them_though_another_possesses_it():
    game = possessed_by_ana(life=(2, 0)).play("summon:smite", "target:cora")
    assert game.field(ANA) == ["ghost"]


def test_equipment_across_the_table_goes_with_its_owner_or_to_the_graveyard():
    yoke = {"type": "enchantment", "cost": 1, "keywords": "equipment", "always": {"bonus": -1, "to": "bearer"}}
    game = table(side("ox yoke@cat"), side("cat yoke@ox"), None, yoke=yoke)
    assert game.figures("ox") == (2, 3)
    assert (concede(game, BEA).figures("ox"), game.field(ANA), game.graveyard(ANA)) == ((3, 3), ["ox"], ["yoke"])


def test_the_charges_diseases_and_cards_that_they_gave_stay():
    gifts = [{"charge": 2}, "infect", {"create": "gumdrop", "who": "each opponent"}]
    pox = spell(gifts, "creature", keywords="disease", always={"bonus": -1})
    game = concede(table(side(hand="pox"), side("ox"), None, pox=pox).play("summon:pox", "target:ox"), ANA)
    assert (game.figures("ox"), game.field(CRIS)) == ((4, 5), ["gumdrop"])


def test_attackers_that_have_yet_to_fight_them_leave_the_combat_and_the_others_fight_on():
    game = table(side("ox mouse cat"), side("ox", life=DYING), None)
    send(game, "ox>berta", "mouse>berta", "cat>cora").block("ox>mouse").block().fight()
    assert game.decision.kind == "order"
    game.do("order:ox")
    assert (has_left(game), game.card("mouse").tilted, game.life(CRIS)) == ([BEA], True, (18, 20))


def test_breakthrough_can_put_the_blockers_player_out():
    game = table(side("ram"), side("mouse", life=DYING), None, ram=body(4, 4, "breakthrough", "drain"))
    send(game, "ram>berta").block("mouse").fight()
    assert (has_left(game), game.figures("ram"), game.state.stage) == ([BEA], (5, 4), Stage.SECOND)


def test_the_attack_of_a_player_who_leaves_is_over():
    game = concede(send(table(side("ox"), side("mouse"), None), "ox>berta").block("mouse"), ANA)
    assert (game.field(BEA), game.state.active, game.decision.kind) == (["mouse"], BEA, "restore")


def test_priority_goes_on_without_a_player_who_concedes_with_it():
    game = concede(table(side(hand="ox"), None, None, None).declare("summon:ox").do("pass"), CRIS)
    assert passers(game, "respond") == [BEA, DANI]
    assert (game.field(ANA), game.controller.motions(CRIS)) == (["ox"], [])


@pytest.mark.parametrize("place", [0, 1, 2])
def test_the_others_keep_their_mulligans_when_one_concedes(place):
    game = Game(RULES, Controller.new(RULES, 1, {"decks": DECKS[:3]}).state, {"decks": DECKS[:3]})
    order = [(game.state.active + step) % 3 for step in range(3)]
    concede(game, order.pop(place))
    assert passers(game, "mulligan") == order
    assert game.state.active == order[0]


def test_nobody_concedes_in_the_middle_of_an_item_unless_that_ends_the_game():
    tax = spell(["coins", {"suffer": 1, "who": "each opponent"}])
    game = table(side(hand="tax tax"), None, None, tax=tax).play("summon:tax")
    with pytest.raises(IllegalChoice):
        concede(game, CRIS)
    concede(game.do("suffer", "suffer"), CRIS).play("summon:tax")
    assert concede(game, BEA).state.outcome.winners == (ANA,)


# RI-45


@pytest.mark.parametrize("who", ["opponent", "an opponent"])
def test_an_opponent_is_chosen_at_declaration_and_is_one_player_throughout(who):
    toll = spell([{"coins": 2, "who": who}, {"ether": 1, "who": who}])
    game = table(side(hand="toll"), None, None, None, toll=toll).do("summon:toll")
    assert [say(option.label) for option in game.decision.options] == ["Bea", "Cris", "Dani"]
    game.declare("opponent:2")
    assert "On the stack, for Ana. The opponent is Cris." in game.sheet("toll")
    assert "An opponent gains 2 coins. That opponent gains 1 Ether." in game.sheet("toll")
    game.resolve()
    assert [(game.coins(seat), game.ether(seat)) for seat in (BEA, CRIS, DANI)] == [(0, 0), (2, 1), (0, 0)]


def test_an_action_and_an_effect_choose_their_opponent_too():
    gift = {"coins": 1, "who": "an opponent"}
    donor = body(1, 1, actions={"do": gift}, effects={"when": "enters", "do": gift})
    game = table(side(hand="donor"), None, None, donor=donor).play("summon:donor").play("opponent:2")
    game.play("use:donor", "action", "opponent:1")
    assert (game.coins(BEA), game.coins(CRIS)) == (1, 1)


def test_an_opponent_who_has_left_is_not_replaced():
    toll = spell([{"coins": 2, "who": "an opponent"}, "ether"])
    game = concede(table(side(hand="toll"), None, None, toll=toll).declare("summon:toll", "opponent:2"), CRIS).resolve()
    assert (game.coins(BEA), game.coins(CRIS), game.ether(ANA)) == (0, 0, 1)


def test_each_opponent_is_taken_in_seat_order():
    tax = spell({"suffer": 2, "who": "each opponent"})
    game = table(None, side(hand="tax"), None, None, active=BEA, tax=tax).play("summon:tax")
    asked = [(game.decision.seat, game.do("suffer"))[0] for _ in range(3)]
    assert (asked, [sum(game.life(seat)) for seat in range(4)]) == ([CRIS, DANI, ANA], [38, 40, 38, 38])


@pytest.mark.parametrize("who", ["opponent", "an opponent", "each opponent"])
def test_with_two_players_they_all_mean_the_other_and_nothing_is_asked(who):
    game = table(side(hand="toll"), None, toll=spell({"coins": 2, "who": who})).play("summon:toll")
    assert (game.coins(ANA), game.coins(BEA)) == (0, 2)


def test_opposing_cards_are_those_of_every_opponent():
    blight = {"type": "enchantment", "cost": 1, "always": {"bonus": -1, "to": {"each": {"creature": "enemy"}}}}
    game = table(side("mouse", "blight"), side("ox"), None, side("cat"), blight=blight).play("summon:blight")
    assert [game.figures(face) for face in ("mouse", "ox", "cat")] == [(1, 1), (2, 3), (1, 2)]
