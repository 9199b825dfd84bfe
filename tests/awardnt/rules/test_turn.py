"""Set-up, the turn and its actions (AW-5 to AW-8)."""

import pytest

from tabletop.engine.controller import Controller
from tabletop.engine.decks import Deck, Kit
from tabletop.engine.errors import BadSetup
from tabletop.engine.events import PUBLIC
from tabletop.engine.text import verbatim
from tabletop.games.awardnt.game import RULES
from tests.awardnt.positions import ANA, BEA, Position, side, with_card
from tests.scenario import say


def test_aw5_each_player_draws_three_and_aw6_the_first_draws_too():
    view = Controller.new(RULES, 1, {"first": "player-2"}).view(PUBLIC)
    assert view.active == BEA
    assert [(player.hand_size, player.library) for player in view.players] == [(3, 17), (4, 16)]
    assert [player.hand for player in view.players] == [(), ()]


def test_aw5_the_first_player_is_drawn_by_lot_or_chosen():
    def firsts(first):
        return {Controller.new(RULES, seed, {"first": first}).decision.seat for seed in range(8)}

    assert (firsts("lot"), firsts("player-1"), firsts("player-2")) == ({ANA, BEA}, {ANA}, {BEA})


def test_aw5_decks_of_different_sizes_do_not_meet():
    kit = Kit([Deck(verbatim("A"), {"mime": 10}), Deck(verbatim("B"), {"mime": 11})])
    with pytest.raises(BadSetup, match="10 and 11"):
        Controller.new(RULES, 1, {}, kit)


def test_aw6_a_turn_untaps_and_draws_and_has_no_hand_limit():
    game = Position(side(left="2|2", tapped="left"), side(hand="mime " * 9, left="2|2", tapped="left")).do("end-turn")
    assert (game.creature(ANA, "left").tapped, game.creature(BEA, "left").tapped) == (True, False)
    assert (game.actions, game.libraries) == (2, (12, 11))
    assert game.do("end-turn").view().players[BEA].hand_size == 10


def test_aw7_two_actions_in_any_mix_and_then_the_turn_ends():
    game = Position(side(hand="5|5 mime", left="2|2"), side(hand="dry-shave"))
    assert game.do("play:5|5", "lane:right").actions == 1
    assert game.decision.seat == ANA
    assert game.do("attack:left").state.active == BEA
    assert game.hand(ANA) == "mime"


def test_aw7_nothing_is_played_on_the_opponents_turn():
    game = Position(side(left="2|2"), side(hand="dry-shave", left="intern")).do("attack:left")
    assert (game.decision.seat, game.options) == (BEA, ["defend", "let-through"])


def test_aw7_a_turn_has_ten_actions_at_most():
    own = 'loop = { name = "Loop", element = "risa", power = 1, toughness = 1, abilities = { do = { actions = 9 } } }'
    game = Position(side(left="loop"), own=own).do(*["use:left"] * 9)
    assert (game.state.active, game.actions) == (ANA, 1)
    assert game.do("use:left").state.active == BEA


def test_aw8_an_empty_library_loses_only_at_the_draw():
    game = Position(side(left="3|3"), side(library=2)).do("attack:left")
    assert (game.libraries, game.winner) == ((12, 0), None)
    assert game.do("end-turn").winner == ANA


def test_aw8_draws_from_effects_count():
    assert Position(side(hand="buffet-grandma", library=0)).do("play:buffet-grandma", "lane:left").winner == BEA


@pytest.mark.parametrize("active", [ANA, BEA])
def test_aw8_when_both_would_lose_the_active_player_does(active):
    own = 'all = { name = "All", element = "risa", abilities = { do = { draw = 1, who = "each-player" } } }'
    game = Position(side(hand="all", library=0), side(hand="all", library=0), own=own, active=active)
    assert game.do("play:all").winner == 1 - active


def test_aw5_a_draw_is_named_only_to_whoever_draws_it():
    game = Position(bea=side(library="1|1 mime")).do("end-turn")
    assert game.log(ANA) == ["Turn 4: Bea", "Bea draws a card."]
    assert game.log(BEA) == ["Turn 4: Bea", "Bea draws “Mime with a Megaphone”."]
    assert [event.heading for event in game.controller.log(PUBLIC)] == [True, False]
    assert game.view(ANA).players[BEA].hand == ()


def test_aw5_the_deal_is_told_from_the_first_player():
    log = [say(event.text) for event in Controller.new(RULES, 1, {"first": "player-2"}).log(PUBLIC)]
    assert log == ["Bea goes first.", "Bea draws 3 cards.", "Ana draws 3 cards.", "Turn 1: Bea", "Bea draws a card."]


def test_aw6_all_three_lanes_untap():
    game = Position(bea=side(left="1|1", middle="1|1", right="1|1", tapped="left middle right")).do("end-turn")
    assert game.options[2:] == ["attack:left", "attack:middle", "attack:right"]


def test_aw6_the_last_action_is_finished_before_the_turn_ends():
    game = Position(side(hand="crumb"), actions=1).do("play:crumb", "lane:left")
    assert (game.state.active, game.actions) == (ANA, 1)
    game = Position(side(left="2|2"), side(left="1|1"), actions=1).do("attack:left")
    assert (game.state.active, game.do("defend").state.active) == (ANA, BEA)


def test_aw7_the_limit_of_ten_actions_starts_afresh_each_turn():
    game = with_card("abilities = { do = { actions = 20 } }", side(left="mine"), side(left="mine"))
    assert (game.do("use:left").actions, game.log()[-1]) == (9, "Ana gains 8 actions.")
    assert (game.do("use:left").actions, game.log()[-1]) == (8, "Ana uses Mine.")
    assert game.do("end-turn", "use:left").actions == 9


def test_aw7_no_action_is_gained_on_the_opponents_turn_or_once_the_turn_is_ending():
    game = with_card('abilities = { when = "defends", do = "actions" }', side(left="1|9"), side(left="mine"))
    assert game.do("attack:left", "defend").actions == 1
    game = with_card('abilities = { when = "turn-ends", do = "actions" }', side(left="mine")).do("end-turn")
    assert game.log()[:2] == ["Ana's Mine triggers.", "Turn 4: Bea"]


def test_aw7_the_hand_is_secret_and_is_needed_only_if_it_has_cards():
    game = Position(side(hand="mime", left="1|1"))
    assert [option.secret for option in game.decision.options] == [False, True, False]
    assert (game.decision.pacing.needs_hand, Position().decision.pacing.needs_hand) == (True, False)
    assert game.decision.passing.id == "end-turn"
    assert (game.do("play:mime").decision.follows, game.decision.secret) == (True, True)


def test_aw8_a_player_may_draw_the_last_card_but_not_one_more():
    def after(library):
        return with_card("abilities = { do = { draw = 2 } }", side(left="mine", library=library)).do("use:left")

    assert (after(2).winner, after(2).hand(ANA)) == (None, "lumberjack lumberjack")
    assert (after(1).winner, after(1).log()[-1]) == (BEA, "Ana has no card left to draw, and no honour either.")


def test_aw3_a_last_chance_saves_only_its_controller_and_only_one_is_spent():
    assert Position(side(left="brazo-izquierdo"), side(library=0)).do("end-turn").winner == ANA
    game = with_card('always = "last-chance"', bea=side(left="mine", right="mine", library=0, graveyard="mime"))
    game.do("end-turn")
    assert (game.winner, game.gone(BEA), game.pile(BEA, "right"), game.libraries) == (None, "mine", "mine", (12, 0))
    assert game.log()[1:] == ["Bea cannot draw, but Mine steps in.", "Mine leaves the game."]
