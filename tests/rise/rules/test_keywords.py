"""Each keyword alone (RI-30 to RI-39)."""

import pytest

from tabletop.games.rise.cards.keywords import ACTIVE, PASSIVE
from tests.rise.table import ANA, BEA, body, position, side, spell

TYPE_WORDS = ("adept", "bomb", "candy", "electric", "fire", "food", "ice", "water")


def test_ri_30_there_are_39_passive_and_7_active_keywords_and_each_has_its_test():
    assert (len(PASSIVE), len(ACTIVE)) == (39, 7)
    tested = " ".join(globals())
    assert [word for word in (*PASSIVE, *ACTIVE) if f"test_{word.replace('-', '_')}_" not in tested] == [*TYPE_WORDS]


@pytest.mark.parametrize("word", TYPE_WORDS)
def test_a_type_word_only_adds_its_type(word):
    rally = spell({"charge": 1, "to": {"each": {"creature": "yours", "having": word}}})
    game = position(side("it porter", "rally"), it=body(1, 1, word), rally=rally).play("summon:rally")
    assert (game.figures("it"), game.figures("porter")) == ((2, 2), (2, 3))


def test_advantage_lets_the_attacker_pick_the_summoner():
    game = position(side("it"), it=body(3, 3, "advantage")).combat("it")
    assert (game.decision.seat, game.decision.kind) == (ANA, "strike")
    assert game.do("strike:bruno").life(BEA) == (20, 17)


def test_assimilation_piles_up_one_creature_with_the_top_cards_text():
    game = position(side("floss-moth toffee-ox+! porter", "doom"), side("wicket"))
    game.do("use:floss-moth", "pile")
    assert [id.split(".")[0] for id in game.options] == ["pile:toffee-ox"]
    game.do("pile:toffee-ox")
    assert (game.figures("floss-moth"), game.field(ANA)) == ((7, 6), ["floss-moth", "porter"])
    assert "breakthrough" not in game.card("floss-moth").marks
    assert game.combat("floss-moth").life(BEA) == (13, 20)
    assert game.play("summon:doom", "target:floss-moth").graveyard(ANA) == ["toffee-ox", "floss-moth", "doom"]


def test_assimilation_attacks_only_if_its_top_card_could_and_is_for_the_first_phase():
    game = position(side("floss-moth! toffee-ox")).do("use:floss-moth", "pile:toffee-ox")
    assert game.why_not(game.id("floss-moth"))[1] == "RI-16"
    assert not position(side("floss-moth toffee-ox porter")).combat("porter").offers("use")


def test_bleed_weakens_its_blocker_only_if_it_survives():
    game = position(side("it"), side("phalanx"), it=body(1, 4, "bleed")).combat("it", "phalanx")
    assert game.end_turn().figures("phalanx") == (2, 5)
    game = position(side("it"), side("phalanx"), it=body(1, 3, "bleed")).combat("it", "phalanx")
    assert game.end_turn().figures("phalanx") == (3, 6)


def test_breakthrough_deals_its_attack_less_the_blockers_defence():
    game = position(side("it"), side("porter"), it=body(7, 7, "breakthrough")).combat("it", "porter")
    assert (game.life(BEA), game.graveyard(BEA)) == ((16, 20), ["porter"])
    game = position(side("it"), side("phalanx"), it=body(5, 7, "breakthrough")).combat("it", "phalanx")
    assert game.life(BEA) == (20, 20)


def test_chained_does_nothing_but_losing_it_can_trigger():
    it = body(2, 2, "chained", effects=[{"when": "unchained", "do": {"ether": 2}}])
    game = position(side("it", "file file"), it=it, file=spell({"remove": "chained"}, "creature")).combat("it")
    game.play("summon:file", "target:it").play("summon:file", "target:it")
    assert (game.life(BEA), game.ether(ANA)) == ((18, 20), 2)


def test_constancy_takes_no_negative_charge():
    game = position(side("it", "shrink grow zap"), it=body(3, 3, "constancy"))
    assert game.play("summon:shrink", "target:it").figures("it") == (3, 3)
    assert game.play("summon:grow", "target:it").play("summon:zap", "target:it").figures("it") == (5, 3)


def test_disease_works_on_the_infected_until_it_is_reset():
    it = body(2, 2, "disease", always={"bonus": -1}, actions=[{"target": "creature", "do": "infect"}])
    game = position(side("it! night-nurse!", "doom", coins=2), side("porter"), it=it).play("use:it", "target:porter")
    assert (game.figures("it"), game.figures("porter")) == ((2, 2), (1, 3))
    assert game.play("summon:doom", "target:it").figures("porter") == (1, 3)
    assert game.play("use:night-nurse", "target:porter").figures("porter") == (2, 3)


def test_distance_is_blocked_only_by_distance_a_door_or_range():
    own = {"it": body(1, 1, "distance"), "high": body(1, 1, "distance", "flight")}
    defence = side("porter kite-archer wicket crossbow-nun high swift")
    assert position(side("it"), defence, **own).attack("it").blockers() == ["kite-archer", "wicket", "crossbow-nun"]
    assert position(side("high"), defence, **own).attack("high").blockers() == ["crossbow-nun", "high"]


def test_drain_grows_only_if_it_was_blocked_and_survived():
    it = body(1, 3, "drain")
    assert position(side("it"), side("porter"), it=it).combat("it", "porter").end_turn().figures("it") == (2, 4)
    assert position(side("it"), it=it).combat("it").figures("it") == (1, 3)
    assert position(side("it"), side("phalanx"), it=it).combat("it", "phalanx").graveyard(ANA) == ["it"]


@pytest.mark.parametrize(("face", "zone"), [("doom", "graveyard"), ("bounce", "hand"), ("banish", "exclusion")])
def test_equipment_follows_its_bearer_to_its_own_owners_zone(face, zone):
    game = position(side("porter candy-cane@porter", face), side("shackles@porter"))
    game.play(f"summon:{face}", "target:porter")
    assert (game.zone(zone, ANA)[:2], game.zone(zone, BEA)) == (["porter", "candy-cane"], ["shackles"])


def test_equipment_needs_a_bearer_and_is_lost_if_that_goes_in_response():
    assert not position(side(hand="candy-cane")).offers("summon")
    game = position(side("porter", "candy-cane"), side(hand="bounce")).declare("summon:candy-cane", "equip:porter")
    assert game.play("summon:bounce", "target:porter").graveyard(ANA) == ["candy-cane"]


def test_explosion_sacrifices_it_and_its_bomb_to_destroy_a_creature_on_its_plane():
    game = position(side("sapper squib@sapper"), side("phalanx swift wicket"))
    assert not game.offers("use:sapper")
    game.do("pass", "pass", "attack:sapper", "done", "use:sapper")
    assert [id.split(".")[0] for id in game.options] == ["target:phalanx"]
    game.play("target:phalanx")
    assert (game.field(ANA), game.graveyard(ANA), game.graveyard(BEA)) == ([], ["sapper"], ["phalanx"])


def test_explosion_needs_a_bomb_and_your_own_combat_but_no_attack():
    game = position(side("sapper candy-cane@sapper"), side("ivy")).do("pass", "pass", "attack:sapper", "done")
    assert game.why_not(game.id("sapper")) == ("Sapper bears no Bomb", "explosion")
    assert not position(side("ivy"), side("sapper squib@sapper")).attack("ivy").offers("use")
    game = position(side("sapper! squib@sapper"), side("porter")).do("pass", "pass")
    assert game.decision.pacing.stop is None
    assert game.play("use:sapper", "target:porter").fight().field(BEA) == []


@pytest.mark.parametrize(("keywords", "left"), [((), 6), (("fixed-price",), 7)])
@pytest.mark.parametrize("change", [1, -1])
def test_fixed_price_keeps_its_action_costs(keywords, left, change):
    it = body(1, 1, *keywords, actions=[{"coins": 2, "do": "ether"}])
    tax = {"type": "enchantment", "cost": 1, "always": {"action-cost": change, "to": {"each": "creature"}}}
    game = position(side("it! tax", coins=9), it=it, tax=tax).play("use:it", "action")
    assert game.coins(ANA) == (left if keywords else 7 - change)


def test_flight_is_the_sky_plane():
    game = position(side("it"), side("porter wicket"), it=body(2, 2, "flight")).attack("it")
    assert game.blockers() == []
    assert game.block().fight().life(BEA) == (18, 20)


def test_horde_blocks_one_more_while_their_attack_is_below_its_defence():
    own = {"it": body(1, 4, "horde"), "a": body(2, 9), "b": body(2, 9), "c": body(1, 9)}
    game = position(side("a b c"), side("it"), **own).attack("a", "b", "c")
    assert game.do("block:it", "against:a", "against:b").options == ["done"]
    game = position(side("a b c"), side("it"), **own).attack("a", "b", "c").block("it>a>c>b").fight()
    game.do("as-listed")
    assert (game.graveyard(BEA), game.life(BEA)) == (["it"], (20, 20))
    assert [game.figures(face)[1] for face in "abc"] == [8, 8, 9]


def test_imitator_uses_again_an_action_of_yours_as_its_own_once_a_turn():
    grower = body(1, 1, actions=[{"coins": 1, "do": {"charge": 1, "to": "self"}}])
    game = position(side("it! grower!", coins=3), it=body(1, 1, "imitator"), grower=grower)
    assert not game.offers("use:it")
    game.play("use:grower", "action").play("use:it", "imitate:grower")
    assert (game.figures("it"), game.figures("grower"), game.coins(ANA)) == ((2, 2), (2, 2), 1)
    assert not game.offers("use:it")


def test_immunity_cannot_be_infected():
    game = position(side(hand="crypt-cough"), side("it"), it=body(3, 3, "immunity"))
    assert game.play("summon:crypt-cough", "target:it").figures("it") == (3, 3)


def test_iron_skin_grows_after_it_blocks_and_not_after_it_attacks():
    it = body(1, 4, "iron-skin")
    assert position(side("porter"), side("it"), it=it).combat("porter", "it").end_turn().figures("it") == (2, 5)
    assert position(side("it"), side("porter"), it=it).combat("it", "porter").end_turn().figures("it") == (1, 4)


def test_lock_enters_closed_and_effects_open_and_close_it():
    it = body(1, 1, "lock", always=[{"bonus": 3, "only": "open"}, {"bonus": 0, "defence": 3, "only": "closed"}])
    own = {"it": it, "key": spell("open", "creature"), "bolt": spell("close", "creature")}
    game = position(side(hand="it key bolt"), **own).play("summon:it")
    assert game.figures("it") == (1, 4)
    assert game.play("summon:key", "target:it").figures("it") == (4, 1)
    assert game.play("summon:bolt", "target:it").figures("it") == (1, 4)


def test_morpher_copies_the_printed_card_and_keeps_its_type_and_action():
    game = position(side(hand="looking-glass", coins=2), side("soot-drake++ porter")).play("summon:looking-glass")
    card = game.do("copy:soot-drake").card("looking-glass")
    assert (card.attack, card.defence, set(card.marks)) == (4, 4, {"flight", "fire", "morpher", "clone"})
    assert game.play("use:looking-glass", "action").hand(ANA) == ["looking-glass"]


def test_morpher_of_a_door_is_still_a_creature_and_with_no_model_is_itself():
    it = body(1, 1, "morpher", morphs="door")
    card = position(side(hand="it"), side("wicket"), it=it).play("summon:it").card("it")
    assert (card.attack, "door" in card.sorts, "creature" in card.sorts) == (2, False, True)
    assert position(side(hand="it"), it=it).play("summon:it").figures("it") == (1, 1)


def test_multi_target_repeats_at_new_targets_for_a_fixed_price():
    game = position(side("dynamo!", coins=6), side("porter ivy toll-gate")).play("use:dynamo", "target:porter")
    assert not game.do("use:dynamo").offers("target:porter")
    game.play("target:ivy")
    assert (game.coins(ANA), game.figures("porter"), game.figures("ivy")) == (2, (2, 2), (1, 2))
    assert not game.offers("use:dynamo")


def test_poison_costs_one_summoner_a_life_for_each_card_once_a_turn():
    game = position(side(), side("stale-loaf stale-loaf porter")).next_turn()
    assert game.do("suffer:bruno").combat("porter").end_turn().life(BEA) == (20, 18)


def test_poison_is_for_food_only():
    taint = spell({"give": "poison", "lasting": True}, "creature")
    game = position(side(hand="taint"), side("porter"), taint=taint).play("summon:taint", "target:porter")
    assert game.next_turn().decision.kind == "summoning"


@pytest.mark.parametrize("attacker", ["porter", "swift", "kite-archer"])
@pytest.mark.parametrize("plane", [(), ("flight",)])
def test_range_blocks_anything_that_can_be_blocked(attacker, plane):
    assert position(side(attacker), side("it"), it=body(1, 1, "range", *plane)).attack(attacker).blockers() == ["it"]


def test_riposte_doubles_the_printed_attack_of_a_blocker_and_not_its_charges():
    own = {"it": body(2, 9, "riposte"), "wall": body(0, 9)}
    assert position(side("wall"), side("it+"), **own).combat("wall", "it").figures("wall") == (0, 4)
    assert position(side("it+"), side("wall"), **own).combat("it", "wall").figures("wall") == (0, 6)


def test_rooting_is_destroyed_only_by_combat_damage_or_a_sacrifice():
    it = body(1, 2, "rooting")
    game = position(side(hand="doom zap"), side("it"), it=it)
    assert game.play("summon:doom", "target:it").play("summon:zap", "target:it").figures("it") == (1, 0)
    assert position(side("porter"), side("it"), it=it).combat("porter", "it").graveyard(BEA) == ["it"]
    game = position(side("it bone-altar", coins=1), it=it).play("use:bone-altar", "action", "sacrifice:it")
    assert game.graveyard(ANA) == ["it"]


def test_shadow_loses_everything_else_is_unblockable_and_cannot_block():
    it = body(2, 2, "shadow", "flight", "fire", "rage", always={"bonus": 5}, actions=[{"do": "ether"}])
    game = position(side("it", coins=5), side("porter swift"), it=it)
    assert (game.card("it").marks, game.figures("it"), game.offers("use")) == (("shadow",), (2, 2), False)
    assert game.attack("it").blockers() == []
    assert position(side("porter"), side("it"), it=it).attack("porter").blockers() == []


def test_splash_hits_both_summoners():
    assert position(side("it"), it=body(3, 3, "splash")).combat("it").life(BEA) == (17, 17)


def test_symbiosis_needs_another_of_your_own():
    game = position(side("ivy", "cloud-bee doom"), side("old-cedar"))
    assert game.figures("ivy") == (1, 3)
    assert game.play("summon:cloud-bee").figures("ivy") == (3, 3)
    assert game.play("summon:doom", "target:cloud-bee").figures("ivy") == (1, 3)


@pytest.mark.parametrize(("keywords", "ether"), [(("time-out",), 2), ((), 1)])
def test_time_out_counts_at_declaration(keywords, ether):
    it = body(1, 1, *keywords, actions=[{"do": {"ether": {"number-of": "creature"}}}])
    game = position(side("it!"), side("porter", "bounce"), it=it).do("use:it", "action")
    assert game.play("summon:bounce", "target:porter").ether(ANA) == ether


def test_together_takes_at_least_a_point_from_each():
    assert position(side(hand="it", levels=(3, 0)), it=body(1, 1, "together", cost=2)).play("summon").points(ANA) == (
        3,
        0,
    )
    game = position(side(hand="twin-keepers", levels=(5, 1))).do("summon:twin-keepers")
    assert game.options == ["split:4-1", "split:3-2"]
    assert game.do("split:3-2").points(ANA) == (3, 0)
    game = position(side(hand="twin-keepers swift")).do("summon:swift", "pay:aldo").resolve()
    assert game.why_not(game.id("twin-keepers"))[1] == "together"


def test_together_cannot_be_called():
    assert not position(side(hand="night-shift", graveyard="twin-keepers")).offers("summon")
    game = position(side(hand="make"), make=spell({"create": "twin-keepers"})).play("summon:make")
    assert game.field(ANA) == []


def test_velocity_attacks_on_arrival_with_a_printed_attack_of_nothing():
    game = position(side(hand="it grow"), it=body(3, 3, "velocity")).play("summon:it")
    assert game.figures("it") == (0, 3)
    assert game.play("summon:grow", "target:it").combat("it").life(BEA) == (18, 20)
    assert game.end_turn().figures("it") == (5, 5)


def test_wall_walker_is_neither_blocked_nor_affected_by_doors():
    gloom = body(0, 5, type="door", always={"bonus": -1, "to": {"each": {"creature": "enemy"}}})
    defence = side("gloom arrow-slit siege-gate ivy", coins=2)
    game = position(side("it porter"), defence, it=body(2, 2, "wall-walker"), gloom=gloom).attack("it")
    assert (game.figures("it"), game.figures("porter")) == ((2, 2), (1, 3))
    assert (game.blockers(), game.offers("use:arrow-slit")) == (["ivy"], False)


@pytest.mark.parametrize(("toss", "field"), [("S", ["it", "it"]), ("F", [])])
def test_cloning_duplicates_it_or_destroys_it(toss, field):
    game = position(side("it++!", coins=1), tosses=toss, it=body(2, 2, "cloning", types="clone")).do(
        "use:it", "cloning"
    )
    assert (game.stack, game.coins(ANA)) == (["It's Cloning"], 0)
    assert game.resolve().field(ANA) == field


def test_cloning_makes_a_printed_copy_that_waits_and_vanishes():
    it = body(2, 2, "cloning", "velocity", types="clone")
    game = position(side("it++", "doom", coins=1), tosses="S", it=it).play("use:it", "cloning")
    copy = game.view().players[ANA].field[1]
    assert (copy.defence, copy.new) == (2, True)
    assert game.play("summon:doom", f"target:it.{copy.id}").graveyard(ANA) == ["doom"]


def test_cloning_is_for_a_clone_in_your_own_turn():
    assert not position(side("it!", coins=1), it=body(2, 2, "cloning")).offers("use")
    assert not position(side(hand="porter"), side("rain-twin")).declare("summon:porter").offers("use")


@pytest.mark.parametrize(("toss", "blockers"), [("S", []), ("F", ["porter"])])
def test_diversion_keeps_its_target_from_blocking_this_turn(toss, blockers):
    game = position(side("juggler", coins=2), side("porter"), tosses=toss)
    game.play("use:juggler", "diversion", "target:porter")
    assert not game.offers("use:juggler")
    assert game.attack("juggler").blockers() == blockers
    assert game.block().fight().next_turn().next_turn().attack("juggler").blockers() == ["porter"]


def test_diversion_is_used_before_the_combat():
    game = position(side("juggler", coins=1), side("porter")).do("pass", "pass", "attack:juggler", "done")
    assert game.why_not(game.id("juggler"))[1] == "diversion"


def test_dodge_stops_the_other_creatures_damage_and_infects_it():
    game = position(side("steam-ram"), side("plague-rat", coins=1), tosses="S").combat("steam-ram", "plague-rat")
    assert (game.decision.seat, game.decision.kind) == (BEA, "gamble")
    game.do("toss")
    assert (game.field(BEA), game.life(BEA), game.figures("steam-ram")) == (["plague-rat"], (20, 20), (5, 3))
    assert game.next_turn().next_turn().figures("steam-ram") == (4, 3)


@pytest.mark.parametrize(("choice", "coins"), [("toss", 0), ("pass", 1)])
def test_dodge_does_nothing_when_it_fails_or_is_declined(choice, coins):
    game = position(side("porter"), side("plague-rat", coins=1), tosses="F").combat("porter", "plague-rat").do(choice)
    assert (game.field(BEA), game.card("porter").diseases, game.coins(BEA)) == ([], (), coins)


@pytest.mark.parametrize(("toss", "heir", "gain"), [("S", "porter", 1), ("S", "razor-ghoul", 2), ("F", "porter", 0)])
def test_exhumation_charges_a_creature_and_a_zombie_doubly(toss, heir, gain):
    game = position(side(hand="doom"), side(f"gravedigger {heir}"), tosses=toss)
    game.play("summon:doom", "target:gravedigger").do("toss")
    assert (game.card(heir).charges, game.graveyard(BEA)) == (gain, ["gravedigger"])


def test_possession_takes_a_creature_even_if_it_has_gone_and_that_can_attack():
    game = position(side("steam-ram"), side("it", coins=1), tosses="S", it=body(0, 5, "possession"))
    game.attack("steam-ram").block("it").do("toss").fight()
    assert (game.field(BEA), game.card("steam-ram").tilted) == (["steam-ram"], False)
    game.next_turn().combat("steam-ram")
    assert game.life(ANA) == (15, 20)
    game.end_turn()
    assert (game.field(ANA), game.card("steam-ram").tilted) == (["steam-ram"], False)


def test_possession_by_an_attacker_takes_only_what_was_in_the_combat():
    game = position(side("it", coins=1), side("porter ivy"), tosses="S", it=body(1, 5, "possession"))
    game.attack("it").do("toss").fight().block("porter").fight()
    assert game.field(ANA) == ["it", "porter"]
    assert game.end_turn().field(BEA) == ["ivy", "porter"]


@pytest.mark.parametrize(("tosses", "figures"), [("SSF", (4, 4)), ("F", (2, 2))])
def test_rage_keeps_a_charge_for_each_success_until_the_turn_ends(tosses, figures):
    game = position(side("stoker!", coins=2), tosses=tosses).play("use:stoker", "rage")
    assert (game.figures("stoker"), game.coins(ANA), game.offers("use")) == (figures, 1, False)
    assert game.end_turn().figures("stoker") == (2, 2)


def test_reanimation_keeps_it_reset_with_a_charge():
    game = position(side(hand="doom"), side("bone-butler+++", coins=1), tosses="S")
    game.play("summon:doom", "target:bone-butler").do("toss")
    assert (game.figures("bone-butler"), game.coins(BEA)) == ((4, 3), 0)


def test_ri_31_an_active_keyword_is_not_offered_without_its_coins_and_can_fail():
    game = position(side(hand="doom"), side("bone-butler")).play("summon:doom", "target:bone-butler")
    assert game.graveyard(BEA) == ["bone-butler"]
    game = position(side(hand="doom"), side("bone-butler", coins=1), tosses="F")
    assert game.play("summon:doom", "target:bone-butler").do("toss").graveyard(BEA) == ["bone-butler"]
