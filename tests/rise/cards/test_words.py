"""Each word of the card language at its limits: whom it reaches, and what it leaves alone (RI-21, RI-26, RI-29)."""

import pytest

from tabletop.engine.controller import Controller
from tabletop.engine.events import eyes_of
from tabletop.games.rise.cards.abilities import Action, Skill
from tabletop.games.rise.game import RULES
from tests.rise.table import ANA, BEA, body, position, side, spell

ROCK = {"type": "enchantment", "cost": 1}


def offered(game):
    return [game.state.cards[option.card].face for option in game.decision.options if option.about is not None]


def cast(do, target=None, ana=None, bea=None, *choices, **own):
    ana = ana or side()
    ana["hand"] += " it"
    return position(ana, bea, it=spell(do, target), **own).play("summon:it", *choices)


@pytest.mark.parametrize(
    ("target", "found"),
    [
        ("creature", "small big foe"),
        ("door", "gate"),
        ("enchantment", "rock"),
        ("fighter", "small big gate foe"),
        ("constant", "small big rock gate foe"),
        ({"creature": "yours"}, "small big"),
        ({"fighter": "enemy"}, "gate foe"),
        ({"creature": "any", "attack_up_to": 2}, "small foe"),
        ({"creature": "any", "cost_up_to": 2}, "small big"),
        ({"creature": "any", "having": "fire"}, "big"),
    ],
)
def test_ri_21_a_target_in_play(target, found):
    own = {"small": body(1, 1), "big": body(3, 3, "fire", cost=2), "foe": body(2, 2, cost=3), "rock": ROCK}
    ana, bea = side("small big rock", "it"), side("gate foe")
    game = position(ana, bea, it=spell("reset", target), gate=body(1, 1, type="door"), **own)
    assert offered(game.do("summon:it")) == found.split()


@pytest.mark.parametrize(("whose", "found"), [("any", "berta alba aldo"), ("yours", "alba aldo"), ("enemy", "berta")])
def test_ri_12_a_target_summoner_is_a_living_one(whose, found):
    game = position(side(hand="it"), side(life=(5, 0)), it=spell("damage", {"summoner": whose}))
    assert offered(game.do("summon:it")) == found.split()


@pytest.mark.parametrize(
    ("target", "found"),
    [
        ("graveyard", "small big rock"),
        ("exclusion", "big"),
        ({"graveyard": "creature"}, "small big"),
        ({"graveyard": "card", "cost_up_to": 1}, "small rock"),
        ({"graveyard": "card", "having": "fire"}, "big"),
    ],
)
def test_ri_21_a_target_in_a_pile_is_in_your_own(target, found):
    own = {"small": body(1, 1), "big": body(3, 3, "fire", cost=2), "rock": ROCK, "it": spell("return", target)}
    game = position(side(hand="it", graveyard="small big rock", exclusion="big"), side(graveyard="ivy"), **own)
    assert offered(game.do("summon:it")) == found.split()


def test_ri_21_other_and_fighting_narrow_a_target():
    it = body(1, 1, actions=[{"do": "reset", "target": {"creature": "any", "other": True, "fighting": True}}])
    game = position(side("it porter ivy"), side("phalanx gunner"), it=it).attack("it", "porter").block("phalanx>porter")
    assert offered(game.do("pass", "use:it")) == ["porter", "phalanx"]


def test_ri_20_cancel_takes_only_the_summon_that_it_aims_at():
    own = {"no": spell("cancel", "summoned"), "gift": spell("coins"), "spark": spell("ether")}
    game = position(side(hand="porter spark"), side(hand="gift no"), **own)
    game.declare("summon:porter").declare("summon:gift").declare("summon:spark").do("summon:no")
    assert offered(game) == ["porter", "spark"]
    game.play("target:spark")
    assert (game.field(ANA), game.graveyard(ANA), game.ether(ANA), game.coins(BEA)) == (["porter"], ["spark"], 0, 1)


def test_ri_21_of_two_cancels_at_one_summon_the_second_does_nothing():
    own = {"no": spell(["cancel", "ether"], "summoned"), "gift": spell("coins")}
    game = position(side(hand="porter gift"), side(hand="no no"), **own).declare("summon:porter")
    game.declare("summon:no", "target:porter").declare("summon:gift").play("summon:no", "target:porter")
    assert (game.graveyard(ANA), game.ether(BEA), game.coins(ANA)) == (["porter", "gift"], 1, 1)


def test_ri_21_an_effect_with_no_target_is_dropped_and_the_next_goes_on():
    it = body(1, 1, effects=[{"when": "enters", "do": "destroy", "target": "door"}, {"when": "enters", "do": "ether"}])
    game = position(side(hand="it"), it=it).play("summon:it")
    assert (game.ether(ANA), sum("no target" in line for line in game.log())) == (1, 1)


@pytest.mark.parametrize("do", [{"damage": 3}, {"charge": -3}, {"boost": 1, "defence": -3}, "tilt", "open"])
def test_ri_17_an_enchantment_has_no_figures_and_does_not_tilt(do):
    game = cast(do, "constant", side("rock"), None, "target:rock", rock=ROCK)
    assert (game.card("rock").steps, game.card("rock").tilted, game.card("rock").open) == ((), False, False)


def test_ri_26_damage_adds_up_and_a_boost_lasts_the_turn_and_attack_stops_at_nothing():
    game = cast(
        [{"damage": 1}, {"damage": 2}, {"boost": -9, "defence": 1}], "creature", side("phalanx"), None, "target"
    )
    assert (game.figures("phalanx"), game.card("phalanx").charges, game.end_turn().figures("phalanx")) == (
        (0, 4),
        0,
        (3, 6),
    )


def test_ri_29_charges_of_one_sign_and_cause_add_up_and_outlast_a_boost():
    do = [{"charge": 1}, {"charge": 2}, {"charge": -1}, {"boost": 1}]
    game = cast(do, "creature", side("porter"), None, "target")
    assert [(step.attack, step.defence) for step in game.card("porter").steps] == [(3, 3), (-1, -1), (1, 0)]
    assert game.end_turn().figures("porter") == (4, 5)
    game = cast([{"boost": 0, "defence": 1}, {"boost": 2}], "creature", side("porter"), None, "target")
    assert [(step.attack, step.defence) for step in game.card("porter").steps] == [(2, 1)]


@pytest.mark.parametrize(
    ("do", "now", "later"),
    [
        ([{"give": "flight"}], {"drain", "flight"}, {"drain"}),
        ([{"give": "flight", "lasting": True}], {"drain", "flight"}, {"drain", "flight"}),
        ([{"give": "flight"}, {"give": "range"}, {"remove": "flight"}], {"drain", "range"}, {"drain"}),
        ([{"remove": "drain"}, {"give": "drain"}], {"drain"}, set()),
        ([{"remove": "drain"}, {"give": "drain", "lasting": True}], {"drain"}, {"drain"}),
        ([{"remove": "drain"}, {"give": "range", "lasting": True}], {"range"}, {"range"}),
    ],
)
def test_ri_30_keywords_are_given_for_the_turn_or_for_good_and_lost_for_good(do, now, later):
    game = cast(do, "creature", side("bat"), None, "target", bat=body(1, 1, "drain"))
    assert (set(game.card("bat").marks), set(game.end_turn().card("bat").marks)) == (now, later)


def test_ri_30_a_keyword_that_was_lost_is_not_granted_again():
    game = cast(
        {"remove": "flight"}, "creature", side("bat"), None, "target", bat=body(1, 1, always={"grant": "flight"})
    )
    assert game.card("bat").marks == ()


@pytest.mark.parametrize("word", ["tilt", "untilt"])
@pytest.mark.parametrize("field", ["porter", "porter~"])
def test_ri_28_tilt_and_untilt_never_do_the_opposite(word, field):
    assert cast(word, "creature", side(field), None, "target").card("porter").tilted == (word == "tilt")


def test_ri_28_a_blocker_that_is_tilted_and_untilted_still_blocks():
    game = position(side("porter"), side("phalanx", "it"), it=spell(["tilt", "untilt"], "creature")).attack("porter")
    assert game.block("phalanx").play("summon:it", "target:phalanx").fight().field(ANA) == []


def test_ri_38_a_lock_triggers_only_when_it_really_opens_or_closes():
    box = body(1, 1, "lock", effects=[{"when": "opens", "do": "ether"}, {"when": "closes", "do": "coins"}])
    game = cast(["close", "open", "open", "close", "open"], "creature", side("box"), None, "target", box=box)
    assert (game.ether(ANA), game.coins(ANA), game.card("box").open) == (2, 1, True)


def test_ri_13_a_card_that_is_forbidden_to_untilt_stays_tilted():
    game = position(side("it~ porter~"), it=body(1, 1, always={"forbid": "untilt"})).next_turn().end_turn()
    assert (game.card("it").tilted, game.card("porter").tilted) == (True, False)


@pytest.mark.parametrize(("who", "seat"), [("you", ANA), ("opponent", BEA)])
def test_ri_5_what_a_player_gains_and_loses(who, seat):
    do = [
        {word: n, "who": who} for word, n in (("lose-coins", 3), ("coins", 1), ("ether", 2), ("mill", 2), ("draw", 1))
    ]
    game = cast(do, None, *(side(coins=2, library="ivy swift gunner") for _ in range(2)))
    assert (game.coins(seat), game.ether(seat), game.hand(seat)) == (1, 2, ["gunner"])
    assert (game.graveyard(seat)[:2], game.coins(1 - seat), game.hand(1 - seat)) == (["ivy", "swift"], 2, [])
    name = ("Ana", "Bea")[seat]
    assert {f"{name} loses 2 coins.", f"{name} gains 2 Ether."} <= set(game.log())


@pytest.mark.parametrize("word", ["draw", "discard", "mill", "coins", "lose-coins", "ether", "suffer"])
def test_a_word_for_a_player_means_one_and_you_unless_it_says_otherwise(word):
    def after(do):
        return cast(do, None, side(hand="ivy", coins=5, life=(9, 0))).view(ANA).players[ANA].model_dump()

    assert after(word) == after({word: 1, "who": "you"}) != after({word: 0})


def test_ri_6_milling_an_empty_library_costs_no_life():
    game = cast([{"mill": 5}, {"mill": 1}], None, side(library="ivy"))
    assert (game.graveyard(ANA), game.life(ANA)) == (["ivy", "it"], (20, 20))


def test_ri_29_a_player_picks_each_discard_and_is_not_asked_when_all_must_go():
    game = cast({"discard": 2}, None, side(hand="ivy swift gunner")).do("discard:swift", "discard:gunner")
    assert (game.hand(ANA), game.decision.kind) == (["ivy"], "summoning")
    assert cast({"discard": 3}, None, side(hand="ivy swift")).graveyard(ANA) == ["ivy", "swift", "it"]


def test_ri_29_a_search_is_secret_shows_what_it_takes_and_may_take_nothing():
    def search(do):
        return cast(do, None, side(library="ivy flare ivy twin-keepers"))

    game = search({"search": "card"})
    assert (offered(game), game.decision.secret, game.decision.passing) == (
        ["flare", "ivy", "twin-keepers"],
        True,
        None,
    )
    assert [card.face for card in game.do("find:flare").view(BEA).players[ANA].hand] == ["flare"]
    game = search({"search": "card", "into": "play"})
    assert (offered(game), len(game.do("pass").zone("library", ANA))) == (["ivy"], 4)


def test_ri_29_only_a_constant_is_called_and_equipment_needs_a_bearer():
    blade = {**ROCK, "keywords": ["equipment"]}
    game = position(side(hand="it", graveyard="flare blade"), it=spell("call", "graveyard"), blade=blade).do(
        "summon:it"
    )
    assert (offered(game), game.play("target:blade").graveyard(ANA)) == (["blade"], ["flare", "blade", "it"])
    game = cast("call", "graveyard", side("ivy porter", graveyard="blade"), None, "target", blade=blade).do(
        "equip:porter"
    )
    assert (game.card("blade").bearer, game.graveyard(ANA)) == (game.id("porter"), ["it"])


@pytest.mark.parametrize(("already", "after"), [(37, 39), (39, 40), (40, 40)])
def test_nothing_comes_from_outside_the_game_to_a_full_battlefield(already, after):
    assert len(cast({"create": "gumdrop", "copies": 2}, None, side("rock " * already), rock=ROCK).field(ANA)) == after


def test_a_card_that_cannot_be_called_is_not_created():
    assert cast([{"create": "flare"}, {"create": "nothing"}, {"create": "ivy", "who": "opponent"}]).field(ANA) == []


@pytest.mark.parametrize(("watched", "ether"), [("self", 1), ("creature", 3), ({"creature": "enemy"}, 1), ("door", 0)])
def test_ri_21_an_effect_watches_only_what_it_names(watched, ether):
    eye = body(1, 1, effects=[{"when": {"destroyed": watched}, "do": "ether"}])
    assert cast({"destroy": {"each": "creature"}}, None, side("eye porter"), side("swift"), eye=eye).ether(ANA) == ether


@pytest.mark.parametrize("when", ["turn-starts", "turn-ends", "level"])
def test_ri_15_an_event_of_the_turn_sets_off_only_the_active_players_effects(when):
    eye = {**ROCK, "effects": [{"when": when, "do": "ether"}]}
    game = position(side("eye"), side("eye", "level"), eye=eye, active=ANA).end_turn()
    before = game.ether(ANA)
    game.do("cards").resolve().play("level", "raise").end_turn()
    assert (game.ether(ANA) - before, game.ether(BEA)) == (0, 1)


def test_ri_5_a_redeal_keeps_what_is_known_and_guesses_a_legal_rest():
    game = position(side(hand="ivy", library="swift gunner flare"), side("porter", "gust gust", library="ivy " * 30))
    for seed in range(3):
        state = game.controller.redeal(seed).state
        ana, bea = ([state.cards[id].face for id in (*one.hand, *one.library)] for one in state.players)
        assert (ana[0], sorted(ana[1:])) == ("ivy", ["flare", "gunner", "swift"])
        others = [face for face in bea if face != "level"]
        assert (len(bea), bea.count("level"), max(map([*others, "porter"].count, others)) <= 3) == (32, 10, True)
        assert state.visible(state.players[BEA].hand, eyes_of(ANA)) == []


def test_ri_5_a_redeal_guesses_the_ready_deck_that_fits():
    controller = Controller.new(RULES, 1, {})
    redealt = controller.redeal(1).state
    for seat in (ANA, BEA):
        before, after = ([card.face for card in one.cards if card.owner == seat] for one in (controller.state, redealt))
        assert (sorted(after), after != before) == (sorted(before), True)


@pytest.mark.parametrize(
    ("short", "full"),
    [
        ({"do": "damage", "target": "creature"}, {"do": {"damage": 1}, "target": "creature"}),
        ({"do": "heal", "target": "summoner"}, {"do": {"heal": 1}, "target": "summoner"}),
        ({"do": "charge", "target": "creature"}, {"do": {"charge": 1}, "target": "creature"}),
        ({"do": "boost", "target": "creature"}, {"do": {"boost": 0, "defence": 0}, "target": "creature"}),
        ({"do": {"create": "ivy"}}, {"do": {"create": "ivy", "copies": 1}}),
        ({"do": "draw", "cost": "ether"}, {"do": "draw", "cost": {"ether": 1}, "coins": 0, "uses": 1}),
    ],
)
def test_what_an_action_leaves_out_is_as_the_manual_says(short, full):
    assert Action.model_validate(short) == Action.model_validate(full)


def test_what_a_skill_or_a_bonus_leaves_out_is_as_the_manual_says():
    skill = Skill.model_validate({"name": "x", "do": "draw"})
    assert (skill.level, skill.coins, skill.once) == (1, 0, False)
    assert position(side("it"), it=body(1, 1, always="bonus")).figures("it") == (1, 1)


@pytest.mark.parametrize(("change", "left"), [(2, 2), (-1, 5), (-9, 6)])
def test_ri_10_an_actions_cost_changes_and_never_falls_below_nothing(change, left):
    it = body(1, 1, actions=[{"do": "ether", "coins": 2}], always={"action-cost": change})
    assert position(side("it!", coins=6), it=it).play("use:it", "action").coins(ANA) == left


def test_a_count_of_its_own_attack_is_nothing_once_the_card_has_gone():
    it = body(
        3, 1, actions=[{"cost": "sacrifice", "do": [{"ether": "attack"}, {"if": "closed", "otherwise": "coins"}]}]
    )
    game = position(side("it!"), it={**it, "keywords": ["lock"]}).play("use:it", "action")
    assert (game.ether(ANA), game.coins(ANA)) == (0, 1)


def test_ri_26_a_card_with_one_life_or_one_defence_left_stands():
    game = cast({"damage": 2, "to": {"each": "creature"}}, None, side("porter swift"))
    assert (game.field(ANA), game.figures("porter")) == (["porter"], (2, 1))
    assert cast({"damage": 2}, "summoner", None, side(life=(3, 0)), "target:berta").life(BEA) == (1, 0)


@pytest.mark.parametrize("order", [1, -1])
def test_every_constant_effect_applies_whatever_comes_before_it(order):
    always = [{"grant": "flight"}, {"bonus": 1}, {"forbid": "block"}, {"action-cost": 1}, {"bonus": 0, "defence": 2}]
    it = body(1, 1, always=always[::order], actions=[{"do": "draw"}])
    card = position(side("foreman shroud@foreman it"), it=it).card("it")
    assert (card.marks, card.attack, card.defence, card.bans, card.actions[0].coins) == (
        ("flight",),
        2,
        3,
        ("block",),
        1,
    )
