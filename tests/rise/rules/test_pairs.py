"""Keywords together, where they are awkward (RI-32 to RI-39)."""

import pytest

from tests.rise.table import ANA, BEA, body, position, side, spell


@pytest.mark.parametrize(("first", "life", "ram"), [("porter", 19, 1), ("steam-ram", 20, 1)])
def test_ri_33_horde_with_breakthrough_uses_the_defence_left_as_each_fight_starts(first, life, ram):
    game = position(side("porter steam-ram"), side("phalanx", life=(20, 0)))
    game.combat("porter steam-ram", "phalanx>porter>steam-ram").do(f"order:{first}")
    assert (game.life(BEA)[0], game.figures("steam-ram")[1], game.field(BEA)) == (life, ram, [])


def test_breakthrough_all_goes_through_when_the_horde_has_already_fallen():
    own = {"horde": body(1, 4, "horde"), "big": body(9, 9), "ram": body(3, 3, "breakthrough")}
    game = position(side("big ram"), side("horde", life=(20, 0)), **own).combat("big ram", "horde>ram>big")
    assert (game.do("order:big").life(BEA), game.figures("ram")) == ((17, 0), (3, 3))


def test_ri_33_breakthrough_is_combat_damage_for_splash_and_advantage():
    game = position(side("it"), side("porter"), it=body(5, 5, "breakthrough", "splash")).combat("it", "porter")
    assert game.life(BEA) == (18, 18)
    game = position(side("it"), side("porter"), it=body(5, 5, "breakthrough", "advantage")).combat("it", "porter")
    assert (game.decision.seat, game.do("strike:bruno").life(BEA)) == (ANA, (20, 18))


@pytest.mark.parametrize(("keywords", "field"), [(("rooting",), ["it"]), ((), []), (("constancy",), ["it"])])
def test_ri_35_rooting_with_bleed_survives_the_charge_that_finishes_others(keywords, field):
    game = position(side("razor-ghoul"), side("it"), it=body(1, 4, *keywords)).combat("razor-ghoul", "it")
    assert game.field(BEA) == field


def test_a_rooted_creature_with_no_defence_falls_to_the_next_hit():
    game = position(side("swift porter", "shrink"), side("it"), it=body(1, 1, "rooting"))
    game.play("summon:shrink", "target:it").next_turn().next_turn()
    assert game.figures("it") == (0, 0)
    assert game.combat("porter", "it").graveyard(BEA) == ["it"]


def test_ri_35_shadow_against_range():
    game = position(side("shade"), side("crossbow-nun")).attack("shade")
    assert game.why_not(game.id("crossbow-nun")) == ("Shade has Shadow, so Crossbow Nun cannot block it", "shadow")


def test_a_shadow_given_by_equipment_takes_away_flight_rooting_and_its_own_bonus():
    game = position(side("ivy cloud-bee soot-drake shroud@ivy", "doom"))
    assert (game.figures("ivy"), game.figures("cloud-bee")) == ((1, 3), (1, 2))
    assert game.play("summon:doom", "target:ivy").field(ANA) == ["cloud-bee", "soot-drake"]


@pytest.mark.parametrize("same_turn", [True, False])
def test_reanimation_twice_excludes_it_with_its_equipment(same_turn):
    game = position(side(hand="doom doom"), side("bone-butler candy-cane@bone-butler", coins=5), tosses="SS")
    game.play("summon:doom", "target:bone-butler").do("toss")
    assert game.figures("bone-butler") == (5, 4)
    if not same_turn:
        game.next_turn().next_turn()
    game.play("summon:doom", "target:bone-butler")
    assert (game.zone("exclusion", BEA), game.decision.kind) == (["bone-butler", "candy-cane"], "summoning")


def test_reanimation_comes_before_exhumation_and_sets_off_no_effect():
    it = body(1, 1, "reanimation", "exhumation")
    game = position(side(hand="doom"), side("it bell-ringer", coins=2), tosses="S", it=it)
    game.play("summon:doom", "target:it").do("toss").resolve()
    assert (game.decision.kind, game.coins(BEA), game.life(ANA)) == ("summoning", 1, (20, 20))


def test_possession_of_an_equipped_creature():
    game = position(
        side("porter candy-cane@porter"), side("it", "doom", coins=1), tosses="S", it=body(0, 5, "possession")
    )
    game.attack("porter").block("it").do("toss").fight()
    assert (game.field(ANA), game.field(BEA), game.figures("porter")) == (["candy-cane"], ["it", "porter"], (3, 4))
    game.next_turn().combat("porter").play("summon:doom", "target:porter")
    assert (game.life(ANA), game.graveyard(ANA), game.graveyard(BEA)) == ((17, 20), ["porter", "candy-cane"], ["doom"])


def test_a_possessed_creature_explodes_with_its_owners_bomb():
    game = position(side("sapper squib@sapper porter"), side("it", coins=1), tosses="S", it=body(0, 5, "possession"))
    game.attack("sapper").block("it").do("toss").fight().next_turn()
    game.do("pass", "pass", "attack:sapper", "done").play("use:sapper", "target:porter")
    assert (game.graveyard(ANA), game.ether(ANA)) == (["sapper", "porter"], 1)


def test_morpher_of_a_pile_copies_only_the_printed_top_card():
    game = position(side("toffee-ox! jelly-cub+!", "looking-glass")).do("use:toffee-ox", "pile:jelly-cub")
    game.play("summon:looking-glass")
    assert (game.figures("toffee-ox"), game.figures("looking-glass")) == ((6, 7), (4, 4))
    assert game.do("use:toffee-ox", "pile:looking-glass").figures("toffee-ox") == (10, 11)


def test_a_morpher_sets_off_the_effect_that_it_copies_and_a_reset_undoes_it():
    game = position(side("night-nurse!", "looking-glass", coins=2), side("errand-girl")).play("summon:looking-glass")
    assert game.play("copy:errand-girl").hand(ANA) == ["porter"]
    assert game.play("use:night-nurse", "target:looking-glass").card("looking-glass").acts_as.morphs is not None


def test_a_pile_takes_over_equipment_and_each_infinite_card_in_it_gives_ether():
    game = position(side("gumdrop! gumdrop! jelly-cub! candy-cane@gumdrop", "doom"))
    game.do("use:jelly-cub", "pile:gumdrop", "use:jelly-cub", "pile:gumdrop")
    assert game.figures("jelly-cub") == (4, 5)
    game.play("summon:doom", "target:jelly-cub")
    assert (game.ether(ANA), game.graveyard(ANA)) == (2, ["jelly-cub", "candy-cane", "doom"])


def test_a_response_that_removes_the_source_of_a_keyword():
    game = position(side("stoker!", coins=1), side(hand="bounce"), tosses="SS").do("use:stoker", "rage")
    game.play("summon:bounce", "target:stoker")
    assert not any("Toss" in line for line in game.log())


def test_an_action_resolves_though_its_card_has_gone():
    game = position(side("dynamo!", coins=2), side("swift", "bounce")).do("use:dynamo", "target:swift")
    assert game.play("summon:bounce", "target:dynamo").graveyard(BEA) == ["bounce", "swift"]


@pytest.mark.parametrize(("keywords", "field"), [(("time-out",), []), ((), ["porter"])])
def test_time_out_hits_a_target_that_has_changed_since(keywords, field):
    it = body(1, 1, *keywords, actions=[{"target": {"creature": "enemy", "attack_up_to": 2}, "do": "destroy"}])
    game = position(side("it!"), side("porter", "grow"), it=it).do("use:it", "target:porter")
    assert game.play("summon:grow", "target:porter").field(BEA) == field


def test_time_out_fixes_its_group_and_its_condition_but_cannot_hit_what_has_left():
    sweep = {"if": {"at-least": 2, "of": {"number-of": "creature"}}, "then": {"destroy": {"each": "creature"}}}
    game = position(side(hand="sweep"), side("porter swift", "bounce"), sweep=spell(sweep, keywords="time-out"))
    game.declare("summon:sweep").play("summon:bounce", "target:swift")
    assert (game.graveyard(BEA), game.hand(BEA)) == (["bounce", "porter"], ["swift"])
    game = position(side(hand="sweep"), side("porter swift", "frost-lynx"), sweep=spell(sweep, keywords="time-out"))
    assert game.declare("summon:sweep").play("summon:frost-lynx").field(BEA) == ["frost-lynx"]


def test_a_dodged_horde_deals_no_damage_for_the_rest_of_the_combat():
    game = position(side("cold-draught porter", coins=1), side("phalanx"), tosses="S")
    game.combat("cold-draught porter", "phalanx>cold-draught>porter").do("order:cold-draught", "toss")
    assert (game.field(ANA), game.figures("porter"), game.figures("phalanx")) == (
        ["cold-draught", "porter"],
        (2, 3),
        (3, 1),
    )


def test_dodge_spares_itself_against_immunity_but_infects_nobody():
    game = position(side("night-nurse"), side("plague-rat", coins=1), tosses="S").combat("night-nurse", "plague-rat")
    assert (game.do("toss").field(BEA), game.card("night-nurse").diseases) == (["plague-rat"], ())


def test_explosion_against_rooting_and_with_reanimation():
    it = body(1, 1, "explosion", "reanimation")
    game = position(side("it! squib@it", coins=1), side("ivy"), tosses="S", it=it).do("pass", "pass")
    game.do("use:it", "target:ivy", "toss").resolve()
    assert (game.field(ANA), game.field(BEA), game.offers("use:it")) == (["it", "squib"], ["ivy"], False)


def test_horde_with_iron_skin_and_riposte():
    own = {"it": body(1, 9, "horde", "iron-skin", "riposte"), "a": body(1, 9), "b": body(1, 9)}
    game = position(side("a b"), side("it"), **own).combat("a b", "it>a>b")
    assert (game.figures("a"), game.figures("b"), game.card("it").charges) == ((1, 7), (1, 7), 1)


def test_a_door_with_range_still_cannot_block_a_wall_walker():
    assert position(side("pickpocket"), side("arrow-slit")).attack("pickpocket").blockers() == []


def test_rage_and_damage_end_together():
    game = position(side("stoker!", "zap", coins=1), tosses="SF").play("use:stoker", "rage")
    assert game.play("summon:zap", "target:stoker").end_turn().figures("stoker") == (2, 2)


def test_losing_a_bonus_can_leave_a_damaged_creature_with_no_defence():
    game = position(side("abbess crossbow-nun", "zap doom")).play("summon:zap", "target:crossbow-nun")
    assert game.play("summon:doom", "target:abbess").field(ANA) == []
