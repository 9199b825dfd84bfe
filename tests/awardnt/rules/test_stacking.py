"""Piles (AW-12 to AW-16)."""

import pytest

from tabletop.engine.events import PUBLIC
from tabletop.games.awardnt.game import RULES
from tests.awardnt.positions import ANA, BEA, Position, side, with_card
from tests.scenario import say


def test_aw12_a_pile_is_one_creature_with_the_sums_and_all_the_types():
    game = Position(side(hand="viking", left="table-cat triangle")).do("play:viking", "lane:left")
    creature = game.creature(ANA, "left")
    assert game.figures(ANA, "left") == (6, 7)
    assert creature.types == {"creature", "risa", "musica", "barba", "gato", "artista", "cunado"}
    assert say(RULES.inspect(game.view(), "lane:0").title) == "Viking from Milton Keynes"


def test_aw13_a_covered_card_loses_its_abilities():
    game = Position(side(hand="1|1", left="triangle", middle="intern 1|1", right="2|2"), side(left="1|1"))
    assert (game.figures(ANA, "right"), game.offers("use")) == ((3, 2), False)
    assert game.do("play:1|1", "lane:left").figures(ANA, "right") == (2, 2)


def test_aw13_an_uncovered_card_has_them_again_but_does_not_enter():
    game = Position(side(hand="going-to-eat-that going-to-eat-that"), side(left="triangle 1|1", middle="2|2"))
    assert game.do("play:going-to-eat-that", "target:1|1").figures(BEA, "middle") == (3, 2)
    game = Position(side(hand="going-to-eat-that"), side(left="table-cat 1|1"))
    assert game.do("play:going-to-eat-that", "target:1|1").libraries == (12, 12)


def test_aw14_montana_underneath_dies_alone():
    game = Position(side(hand="2|2", left="2|1 1|1 montana-de-cocaina")).do("play:2|2")
    assert game.preview("lane:left") == "That makes a 5|4 in the left lane. “Cocaine Mountain” would die. " + (
        "It could no longer attack this turn!"
    )
    game.do("lane:left")
    assert (game.pile(ANA, "left"), game.graveyard(ANA)) == ("2|1 1|1 2|2", "montana-de-cocaina")


def test_aw15_montana_on_top_makes_the_sources_five_four():
    game = Position(side(hand="montana-de-cocaina", left="2|1 1|1")).do("play:montana-de-cocaina", "lane:left")
    assert game.figures(ANA, "left") == (5, 4)


def test_aw15_montana_alone_dies():
    game = Position(side(hand="montana-de-cocaina")).do("play:montana-de-cocaina")
    assert game.preview("lane:left") == "It would have no toughness, and die at once."
    assert (game.do("lane:left").pile(ANA, "left"), game.graveyard(ANA)) == ("", "montana-de-cocaina")


def test_aw16_an_effect_takes_the_whole_pile():
    def game(spell):
        return Position(side(hand=f"{spell} 1|1"), side(left="1|2 2|2")).do(f"play:{spell}", "target:2|2")

    assert game("explain-the-joke").hand(BEA) == "1|2 2|2"
    assert game("restructuring").do("discard:1|1").graveyard(BEA) == "1|2 2|2"
    sacrificed = Position(side(left="hr-cat", right="1|2 2|2")).do("use:left", "sacrifice:2|2")
    assert sacrificed.graveyard(ANA) == "1|2 2|2"


def test_aw16_a_card_put_on_a_tapped_creature_is_tapped():
    game = Position(side(hand="moustache", left="2|2", tapped="left")).do("play:moustache", "lane:left")
    assert game.why_not("lane:0") == ("Freelance Moustache is tapped and cannot attack", "AW-18")


def test_aw16_a_bonus_ends_when_its_card_is_covered_or_leaves():
    ana = side(hand="trip-to-turkey 1|1", left="1|2 2|2")
    game = Position(ana, side(hand="going-to-eat-that")).do("play:trip-to-turkey", "target:2|2")
    assert game.figures(ANA, "left") == (5, 6)
    assert game.do("end-turn", "play:going-to-eat-that", "target:2|2").figures(ANA, "left") == (1, 2)
    game = Position(ana).do("play:trip-to-turkey", "target:2|2", "play:1|1", "lane:left")
    assert game.figures(ANA, "left") == (4, 5)


def test_aw16_a_moved_creature_goes_on_top_and_cards_go_to_their_owner():
    game = Position(side(hand="borrowed-tub", right="2|2"), side(hand="dry-shave", left="1|1"))
    game.do("play:borrowed-tub", "target:1|1", "lane:right")
    assert (game.pile(ANA, "right"), game.creature(ANA, "right").drunk) == ("2|2 1|1", True)
    game.do("end-turn", "play:dry-shave", "target:1|1")
    assert (game.graveyard(ANA), game.graveyard(BEA)) == ("lumberjack lumberjack borrowed-tub 2|2", "1|1 dry-shave")


def test_aw12_a_pile_attacks_with_its_summed_power():
    assert Position(side(left="1|5 2|6 4|7")).do("attack:left").libraries == (12, 5)


def test_aw12_a_covered_cards_type_makes_the_creature_a_legal_target():
    sides = side(left="mine"), side(left="table-cat 1|1", middle="2|2", right="3|3 hr-cat")
    game = with_card('abilities = { target = { enemy = "Cat" }, do = "tap" }', *sides).do("use:left")
    assert game.options == ["target:1|1.3", "target:hr-cat.5"]
    assert game.why_not("lane:4") == ("Choose an enemy creature of type Cat", "AW-9")


def test_aw12_the_log_tells_stacking_from_playing():
    game = Position(side(hand="1|1 2|2")).do("play:1|1", "lane:right", "play:2|2")
    assert [say(option.label) for option in game.decision.options[1:]] == [
        "Into the middle lane",
        "On top of Plain 1|1 (right lane)",
    ]
    assert "Ana stacks “Plain 2|2” in the right lane." in game.do("lane:right").log()


def test_aw13_a_covered_card_does_not_trigger_even_when_it_dies():
    game = Position(side(left="meeting 1|1", right="9|9"), side(right="guilt-kitten 1|1"))
    assert game.do("attack:right", "defend", "end-turn").libraries == (12, 11)


def test_aw13_the_top_card_alone_dying_uncovers_and_a_covered_one_dying_does_not():
    def after(*dead):
        game = Position(side(left="1|9"), side(left="1|1 beard-dweller 2|1")).do("attack:left", "defend")
        return game.do(*(f"damage:{face}" for face in dead), "split").figures(BEA, "left")

    assert (after("2|1"), after("1|1")) == ((5, 3), (4, 3))


def test_aw13_turning_a_pile_over_covers_its_top_uncovers_its_bottom_and_ends_its_bonus():
    ana = side(hand="trip-to-turkey key-change omelette-flip", left="beard-dweller stubble")
    game = Position(ana, actions=3).do("play:trip-to-turkey", "target:stubble", "play:key-change")
    game.do("play:omelette-flip", "target:stubble", "first")
    assert (game.pile(ANA, "left"), game.figures(ANA, "left")) == ("stubble beard-dweller", (7, 5))


def test_aw13_a_single_card_turned_over_keeps_its_bonus():
    game = Position(side(hand="trip-to-turkey omelette-flip", left="stubble")).do("play:trip-to-turkey", "target")
    assert game.do("play:omelette-flip", "target").figures(ANA, "left") == (4, 4)


@pytest.mark.parametrize(("change", "left"), [("-9|-1", "1|1 2|2"), ("+0|-2", "1|1")])
@pytest.mark.parametrize("this_turn", ["true", "false"])
def test_aw14_a_penalty_kills_only_the_top_card(change, left, this_turn):
    ability = f'abilities = {{ do = {{ boost = "{change}", on = "opposite", this_turn = {this_turn} }} }}'
    assert with_card(ability, side(left="mine"), side(left="1|1 2|2")).do("use:left").pile(BEA, "left") == left


@pytest.mark.parametrize("this_turn", ["true", "false"])
def test_aw14_the_smallest_penalty_can_kill(this_turn):
    ability = f'abilities = {{ do = {{ boost = "+0|-1", on = "opposite", this_turn = {this_turn} }} }}'
    assert with_card(ability, side(left="mine"), side(left="2|1")).do("use:left").graveyard(BEA) == "2|1"


def test_aw14_a_constant_penalty_kills_each_card_that_it_uncovers():
    sides = side(hand="mine", right="1|1"), side(left="2|2 3|1 4|1", right="1|1")
    game = with_card('always = { bonus = "+0|-1", on = "each-enemy" }', *sides).do("play:mine", "lane:left")
    assert (game.figures(BEA, "left"), game.graveyard(BEA), game.pile(ANA, "right")) == ((2, 1), "4|1 1|1 3|1", "1|1")


def test_aw14_a_card_printed_with_no_toughness_dies_on_entering():
    assert Position(side(hand="3|0")).do("play:3|0", "lane:left").graveyard(ANA) == "3|0"


def test_aw14_a_damaged_card_dies_when_the_bonus_that_kept_it_alive_ends():
    game = Position(side(hand="dry-shave dry-shave"), side(left="conductor", right="1|3"))
    assert game.do("play:dry-shave", "target:1|3").pile(BEA, "right") == "1|3"
    assert game.do("play:dry-shave", "target:conductor").graveyard(BEA) == "conductor 1|3"


def test_aw14_a_card_as_big_as_the_hand_dies_before_the_last_spell_can_refill_it():
    own = 'think = { name = "Think", element = "risa", abilities = { do = "draw" } }'
    game = Position(side(hand="think", left="tournament-friend"), own=own).do("play:think")
    assert game.graveyard(ANA) == "tournament-friend think"


def test_aw14_toughness_is_checked_after_a_draw_a_hit_a_cost_and_a_spell():
    def shrinking(count, ana, bea):
        return with_card(f'always = {{ bonus = "+0|-1", times = {count} }}', ana, bea, figures="1|1")

    assert shrinking('"their-hand"', side(left="mine"), side()).do("end-turn").graveyard(ANA) == "mine"
    assert (
        shrinking('"your-graveyard"', side(left="1|1"), side(right="mine")).do("attack:left").pile(BEA, "right") == ""
    )
    spells = shrinking('{ your-graveyard = "spell" }', side(hand="triplicate", left="mine"), side())
    assert spells.do("play:triplicate").graveyard(ANA) == "triplicate mine"
    paying = Position(side(hand="mime", left="phone-in-host", right="tournament-friend"), side(left="1|1"))
    assert paying.do("use:left", "target", "discard").log()[2] == "Ana's “Friend Who Has “Never Played Before”” dies."


def test_aw16_bonuses_add_up_and_one_for_the_turn_ends_with_it():
    ability = """abilities = { do = [
        { boost = "+1|+2", on = "itself" }, { boost = "+10|+20", on = "itself", this_turn = true }] }"""
    game = with_card(ability, side(left="mine"), figures="3|4", actions=3).do("use:left", "use:left")
    assert game.figures(ANA, "left") == (25, 48)
    assert game.log()[-2:] == ["Ana's Mine gets +1|+2.", "Ana's Mine gets +10|+20 this turn."]
    assert game.do("end-turn").figures(ANA, "left") == (5, 8)


def test_aw16_a_bonus_for_the_turn_leaves_with_its_card_and_stays_if_a_covered_card_dies():
    def after(dead):
        game = Position(side(hand="key-change", left="3|2 1|1"), side(left="2|9")).do("play:key-change")
        return game.do("attack:left", "defend", f"damage:{dead}", f"damage:{dead}", "split").figures(ANA, "left")

    assert (after("1|1"), after("3|2")) == ((3, 2), (3, 2))


@pytest.mark.parametrize(
    ("tapped", "ends_tapped"), [("", False), ("left", True), ("right", True), ("left right", True)]
)
def test_aw16_a_creature_moved_onto_another_goes_on_top_tapped_if_either_was(tapped, ends_tapped):
    ana = side(left="1|1 mine", right="3|3", tapped=tapped)
    game = with_card('abilities = { do = { move = "itself" } }', ana).do("use:left")
    assert game.why_not("lane:0") == ("Choose one of the lit lanes", "AW-16")
    creature = game.do("lane:right").creature(ANA, "right")
    assert (game.pile(ANA, "right"), creature.tapped, creature.drunk) == ("3|3 1|1 mine", ends_tapped, True)
    assert game.log()[-1] == "Ana moves Mine to the right lane."


def test_aw16_a_creature_moved_into_an_empty_lane_can_attack():
    game = with_card('abilities = { do = { move = "itself" } }', side(left="mine")).do("use:left", "lane:middle")
    assert game.options == ["end-turn", "attack:middle", "use:middle.0"]


@pytest.mark.parametrize("moved", ["1|1", "2|2"])
def test_aw16_alcoholismo_that_outlasts_the_turn_passes_to_the_joined_pile(moved):
    game = Position(side(hand="come-back-tomorrow consultant"), side(left="1|1", right="2|2"))
    game.do("play:come-back-tomorrow", "target:1|1", "play:consultant", "lane:left", f"target:{moved}")
    assert not game.do("lane:right" if moved == "1|1" else "lane:left", "end-turn").offers("attack")


def test_aw16_a_stolen_creature_is_returned_to_its_owner():
    game = Position(side(hand="borrowed-tub"), side(hand="explain-the-joke", left="1|1"))
    assert game.do("play:borrowed-tub", "target", "lane:left").log()[-2].startswith("Ana makes off with Plain 1|1")
    game.do("end-turn", "play:explain-the-joke", "target")
    assert (game.hand(ANA), game.hand(BEA)) == ("", "1|1 lumberjack")


@pytest.mark.parametrize("under", ["1|1", "1|1 2|2", "1|1 2|2 3|3"])
def test_aw12_it_is_the_top_card_that_acts_and_is_named_in_a_pile_of_any_height(under):
    height = len(under.split())
    saved = Position(bea=side(left=f"{under} brazo-izquierdo", library=0)).do("end-turn")
    assert (saved.gone(BEA), saved.pile(BEA, "left")) == ("brazo-izquierdo", under)
    peeled = Position(side(hand="going-to-eat-that"), side(left=f"{under} mime")).do("play", "target:mime")
    assert peeled.pile(BEA, "left") == under
    for opening in ("", 'when = "attacks",'):
        game = with_card(f'abilities = {{ {opening} do = {{ mill = "cards-under" }} }}', side(left=f"{under} mine"))
        assert f"({12 - height} left)" in game.do("attack" if opening else "use").log()[1 + bool(opening)]
    giver = 'always = { bonus = "+1|+0", times = "cards-under", on = "each-other-friend" }'
    assert with_card(giver, side(left=f"{under} mine", right="0|1")).figures(ANA, "right") == (height, 1)


def test_aw16_the_dead_of_a_pile_are_marked_in_their_lane_and_their_owners_graveyard():
    game = Position(side(right="9|9"), side(right="1|1")).do("attack:right", "defend")
    assert [event.about for event in game.controller.log(PUBLIC)][-1] == ("lane:5", "graveyard:1")
