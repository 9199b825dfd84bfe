"""Who is asked, what a table is told of each decision, and why a card has no option (RI-7 to RI-11, RI-18 to RI-22)."""

import pytest

from tabletop.engine.controller import Controller
from tabletop.games.rise.game import RULES
from tabletop.games.rise.terms import Stage, zone_of
from tests.rise.table import ANA, BEA, body, position, side, spell
from tests.scenario import say

BOMB = {"type": "enchantment", "cost": 1, "keywords": ["equipment", "bomb"]}


def labels(game):
    return [say(option.label) for option in game.decision.options]


def test_ri_22_each_window_of_a_turn_has_its_stop():
    def stops(*defence):
        game, asked = position(side("porter"), side("wicket")), []
        for choice in ("pass", "pass", "attack", "done", "pass", *defence, "pass", "pass", "pass", "pass"):
            if game.decision.kind == "window":
                asked.append(game.decision.pacing.stop)
            game.do(choice)
        return asked

    assert stops("block", "done") == ["their-attack-phase", "my-attack", "their-blocks", "my-blocks", "their-end"]
    assert stops("pass", "take") == ["their-attack-phase", "my-attack", "their-unblocked", "my-blocks", "their-end"]


def test_ri_22_by_default_a_player_stops_for_summons_for_what_is_aimed_at_them_and_after_blocks():
    assert {stop for stop, on in RULES.stops.items() if on} == {"their-summon", "aimed", "their-blocks", "my-blocks"}


def test_ri_19_the_stop_for_a_response_depends_on_what_is_on_the_stack():
    def stop(*choices):
        game = position(side("porter stargazer!", "ivy zap", coins=3), side("wicket", "grow"))
        return game.declare(*choices).decision.pacing.stop

    assert stop("summon:ivy") == stop("summon:zap", "target:porter") == "their-summon"
    assert stop("use:stargazer", "action") == "their-ability"
    assert stop("summon:zap", "target:wicket") == "aimed"
    assert stop("use:stargazer", "action", "summon:grow", "target:wicket") == "aimed"


def test_ri_22_with_no_attacker_left_there_are_no_blocks_to_declare():
    game = position(side("porter", "wake"), side("wicket")).do("pass", "pass", "attack", "done")
    game.play("summon:wake", "target:porter").do("pass")
    assert (game.decision.seat, game.decision.kind, game.decision.pacing.stop) == (BEA, "window", "their-unblocked")


def test_ri_37_a_player_who_could_explode_with_no_attack_is_always_asked():
    def stop(*attack):
        game = position(side("it bomb@it porter"), side("ivy"), it=body(1, 1, "explosion"), bomb=BOMB)
        return game.do("pass", "pass", *attack).decision.pacing.stop

    assert (stop("pass"), stop("attack:porter", "done")) == (None, "my-attack")


@pytest.mark.parametrize(
    ("bea", "idle"),
    [
        (side(), True),
        (side(hand="level"), False),
        (side(ether=2), True),
        (side(ether=3), False),
        (side("stargazer", coins=2), True),
        (side("stargazer", coins=3), False),
    ],
)
def test_ri_19_a_player_is_idle_only_if_anyone_can_see_that_they_could_do_nothing(bea, idle):
    pacing = position(side(hand="porter"), bea).declare("summon:porter").decision.pacing
    assert (pacing.idle, pacing.needs_hand, pacing.attacked, pacing.ahead) == (idle, False, False, None)


def test_ri_9_with_no_points_left_the_hand_matters_only_for_the_turns_level():
    game = position(side(hand="porter level level", levels=(1, 0), life=(20, 0))).play("summon:porter")
    assert (game.decision.pacing.needs_hand, game.decision.pacing.idle) == (True, False)
    game = position(side(hand="level porter level", levels=(0, 0), life=(20, 0))).do("level").play("summon:porter")
    assert (game.decision.pacing.needs_hand, game.decision.pacing.idle) == (False, True)


def test_ri_24_the_defender_is_told_of_the_attack_and_is_idle_only_with_no_blocker():
    unable, able = (position(side("porter"), side(field)).attack("porter").decision for field in ("", "wicket"))
    assert [(one.pacing.attacked, one.pacing.idle) for one in (unable, able)] == [(True, True), (True, False)]
    assert ["nothing can block" in say(one.prompt) for one in (unable, able)] == [True, False]


def test_ri_15_only_the_first_summoning_phase_leads_to_an_attack():
    game = position(side("porter stargazer ivy!", coins=3))
    assert labels(game) == ["Use Stargazer", "Attack", "End turn"]
    assert [option.card for option in game.decision.pacing.ahead()] == [game.id("porter")]
    assert game.do("use:stargazer").options[0] == "to-attack"
    assert game.do("to-attack").state.stage is Stage.DECLARED
    game = position(side("porter stargazer", coins=3), stage=Stage.SECOND)
    assert (labels(game), game.decision.pacing.ahead) == (["Use Stargazer", "End turn"], None)
    assert labels(game.do("use:stargazer")) == ["Action (3¢)"]


def test_ri_24_a_card_that_can_be_used_offers_its_block_among_its_uses():
    game = position(side("porter"), side("vault vault~", coins=2)).attack("porter")
    assert [id.split(":")[0] for id in game.options] == ["use", "use", "pass"]
    assert game.do(game.options[0]).options[0] == "to-block"
    assert (game.do("to-block", "done").state.combat.blockers, game.state.stage) == ([game.id("vault")], Stage.BLOCKED)
    game = position(side("porter"), side("vault~", coins=2)).attack("porter")
    assert not game.do("use:vault").offers("to-block")


def test_ri_5_a_half_made_play_can_be_taken_back_and_is_secret_if_it_comes_from_the_hand():
    def asked(*choices):
        ana = side("porter", "zap level ivy", summoners="cinder", levels=(5, 5), coins=1)
        decision = position(ana).do(*choices).decision
        return decision.kind, decision.follows, decision.secret

    assert asked("summon:zap") == ("target", True, True)
    assert asked("summon:ivy") == ("pay", True, True)
    assert asked("level") == ("raise", True, True)
    assert asked("skills:cinder") == ("use", True, False)
    assert asked("skills:cinder", "skill:0") == ("target", True, False)
    options = position(side("porter", "level ivy", summoners="cinder")).decision.options
    assert [option.verb for option in options if option.secret] == ["level", "summon"]


def test_ri_24_picks_of_attackers_and_blockers_can_be_taken_back_until_they_are_confirmed():
    game = position(side("porter steam-ram ivy"), side("wicket")).do("pass", "pass")
    assert (game.decision.follows, labels(game)[-2:]) == (False, ["No attack", "Attack with all 3"])
    assert (game.do("attack:porter").decision.follows, labels(game)[-2:]) == (
        True,
        ["Attack with 1", "Attack with all 3"],
    )
    assert labels(game.do("attack:steam-ram")) == ["Attack with Ivy", "Attack with 2"]
    game.do("done", "pass")
    assert [game.do(choice).decision.follows for choice in ("block", "against:porter", "done")] == [True] * 3
    assert [id.split(":")[0] for id in game.options] == ["take", "take"]


def test_ri_27_naming_summoners_is_a_move_of_its_own_for_a_defender_who_was_not_asked_to_block():
    game = position(side("porter steam-ram")).attack("porter", "steam-ram").do("pass")
    assert (game.decision.follows, labels(game)[-1]) == (False, "All 7 on Bruno")
    assert game.do("take:berta").decision.follows


def test_ri_10_a_use_is_confirmed_unless_a_target_will_be_asked_for():
    one = body(1, 1, actions=[{"do": "tilt", "target": "creature", "coins": 1}])
    two = body(1, 1, actions=[{"do": "ether"}, {"do": "coins", "coins": 1}])
    assert position(side("one!", coins=1), one=one).do("use:one").decision.kind == "target"
    game = position(side("two!", coins=1), two=two).do("use:two")
    assert (labels(game), game.decision.rule) == (["Two: Action 1 (0¢)", "Two: Action 2 (1¢)"], "RI-10")
    assert (game.play("action:two.1").coins(ANA), game.ether(ANA)) == (1, 0)
    assert labels(position(side("it!", coins=1), it=body(1, 1, "rage")).do("use:it")) == ["Rage (1¢)"]


@pytest.mark.parametrize(
    ("action", "short", "enough", "reason"),
    [
        ({"coins": 2}, {"coins": 1}, {"coins": 2}, "That costs 2 coins, and you have 1"),
        ({"cost": {"ether": 2}}, {"ether": 1}, {"ether": 2}, "You cannot pay its cost"),
        ({"only": {"at-least": 2, "of": "hand"}}, {"hand": "ivy"}, {"hand": "ivy ivy"}, "It can be used only if"),
    ],
)
def test_ri_10_an_action_needs_all_that_it_asks_for(action, short, enough, reason):
    it = body(1, 1, actions=[{"do": "draw", **action}])
    game = position(side("it", **short), stage=Stage.SECOND, it=it)
    assert (game.offers("use:it"), game.why_not(game.id("it"))[0][: len(reason)]) == (False, reason)
    game = position(side("it", **enough), stage=Stage.SECOND, it=it).play("use:it", "action")
    assert (game.coins(ANA), game.ether(ANA), "porter" in game.hand(ANA)) == (0, 0, True)
    assert game.why_not(game.id("it")) == ("That Action has been used this turn", "RI-10")


def test_ri_29_only_a_card_of_your_own_pays_a_sacrifice():
    altar = {"type": "enchantment", "cost": 1, "actions": [{"cost": {"sacrifice": "creature"}, "do": "ether"}]}
    assert not position(side("altar"), side("ivy"), altar=altar).offers("use:altar")
    game = position(side("altar porter"), side("ivy"), altar=altar).do("use:altar", "action")
    assert labels(game) == ["Sacrifice Porter"]
    blade = {**BOMB, "actions": [{"cost": {"sacrifice": "bearer"}, "do": "ether"}]}
    game = position(side("ivy porter blade@porter"), blade=blade).play("use:blade", "action")
    assert (game.field(ANA), game.ether(ANA)) == (["ivy"], 1)


def test_ri_7_a_skill_says_why_it_cannot_be_used():
    def mage(**skill):
        return {"type": "summoner", "life": 9, "skills": [{"name": "Knack", "do": "ether", **skill}]}

    game = position(side(summoners="mage", levels=(1, 0)), mage=mage(level=3))
    assert game.why_not(game.id("mage")) == ("Knack unlocks at level 3", "RI-7")
    game = position(side(summoners="mage", levels=(2, 0)), mage=mage(level=3, once=True)).play("skills", "skill:0")
    assert game.why_not(game.id("mage")) == ("Knack has been used this turn", "RI-7")
    assert (game.points(ANA), game.next_turn().next_turn().offers("skills")) == ((2, 1), True)


def test_why_not_for_what_is_not_a_play():
    game = position(side("porter~ ether-still", "level", ether=2), side("ivy", "gust"))
    assert game.why_not(zone_of("ether", ANA)) == ("A card or a coin costs 3 Ether, and you have 2", "RI-11")
    assert game.decision.objection(zone_of("ether", BEA)) is None
    assert {game.why_not(game.id(face))[0] for face in ("ivy", "gust", "berta")} == {"That is not yours to use"}
    assert game.why_not(game.id("porter")) == ("Porter is tilted", "RI-24")
    game = position(side("porter~", "level"), stage=Stage.END, active=BEA)
    assert game.why_not(game.id("porter")) == ("Porter has nothing that can be used now", "RI-10")
    assert game.why_not(game.state.players[ANA].hand[0])[0].startswith("A Level is played in your summoning phase")


def test_ri_24_why_a_card_cannot_attack_or_block():
    rock = {"type": "enchantment", "cost": 1}
    own = {"rock": rock, "meek": body(1, 1, always={"forbid": "attack"}), "shy": body(1, 1, always={"forbid": "block"})}
    game = position(side("porter shy meek rock"), side("ivy shy meek rock"), **own).do("pass", "pass")
    assert game.blockers() == ["porter", "shy"]
    assert [game.why_not(game.id(face))[0] for face in ("meek", "rock", "ivy")] == [
        "An Effect keeps Meek from attacking",
        "Only creatures and Doors fight, and Rock is neither",
        "Attack with your own cards on the Battlefield",
    ]
    assert game.do("all", "pass").blockers() == ["ivy", "meek"]
    assert game.why_not(game.id("shy", BEA)) == ("Shy cannot block", "RI-24")
    assert game.do("block:ivy").why_not(game.id("meek", ANA))[0] == "That card is not attacking"
    assert game.do("against:porter").why_not(game.id("porter"))[0] == "Block with your own cards on the Battlefield"
    assert game.why_not(game.id("rock", BEA))[0] == "Only creatures and Doors fight, and Rock is neither"


def test_ri_21_why_a_card_is_not_a_target():
    aim = [{"do": "tilt", "target": {"creature": "enemy"}}]
    own = {"gate": body(1, 1, type="door", actions=aim), "ghost": body(1, 1, "wall-walker")}
    game = position(side("gate! porter!"), side("ghost ivy"), **own).do("use:gate")
    assert game.why_not(game.id("ghost")) == ("No Door can block or affect Ghost", "wall-walker")
    assert game.why_not(game.id("porter"))[1] == game.why_not(game.id("berta"))[1] == "RI-21"
    game = position(side("it!"), side("ghost ivy"), it=body(1, 1, "multi-target", actions=aim), **own)
    assert game.play("use:it", "target:ghost").do("use:it").why_not(game.id("ghost"))[1] == "multi-target"
    game = position(side(hand="snipe"), snipe=spell("destroy", "creature"))
    assert game.why_not(game.id("snipe")) == ("There is no target for it", "RI-21")


def test_ri_31_an_offered_keyword_ends_a_standing_pass_and_shows_its_price():
    for coins, toss in ((1, "Toss (1¢)"), (0, "Toss")):
        it = {**body(1, 1), "active": {"reanimation": coins}}
        game = position(side("it", "doom", coins=1), it=it).play("summon:doom", "target:it")
        assert (labels(game), game.decision.pacing.attacked) == ([toss, "Do not toss"], True)


def test_ri_20_there_is_a_pause_between_two_items_and_between_two_fights():
    game = position(side(hand="ivy"), side(hand="sugar-rush")).declare("summon:ivy").declare("summon:sugar-rush")
    game.controller.choose("pass")
    assert (say(game.decision.prompt), game.view().priority) == ("Next to resolve: Ivy.", None)
    for attackers, pauses in (("porter", False), ("porter gunner", True)):
        game = position(side("porter gunner"), side("phalanx")).attack(*attackers.split()).block("phalanx>porter")
        game.do("pass").controller.choose("pass")
        assert game.decision.pacing.timed_pause == pauses


def test_ri_4_a_mulligan_is_the_players_secret_and_the_first_player_is_told_so():
    decision = Controller.new(RULES, 1, {}).decision
    assert (decision.secret, decision.pacing.needs_hand, say(decision.prompt)[:12]) == (True, True, "You go first")


def test_ri_19_a_response_is_to_the_newest_item():
    game = position(side(hand="ivy"), side(hand="sugar-rush")).declare("summon:ivy").declare("summon:sugar-rush")
    assert say(game.decision.prompt) == "On the stack: Sugar Rush. Respond?"


def test_ri_27_nothing_is_asked_where_there_is_only_one_answer():
    game = position(side("porter"), side(life=(0, 9))).attack("porter").do("pass")
    assert (game.decision.kind, game.fight().life(BEA)) == ("window", (0, 7))
    assert position(side("porter"), side("wicket")).attack("porter").do("block").options == ["done"]
    assert position(side(hand="level", life=(0, 9))).do("level").decision.kind == "summoning"
