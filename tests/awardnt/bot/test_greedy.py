"""What any sensible player would do."""

from itertools import pairwise

from tabletop.bots.simulation import simulate
from tabletop.engine.options import read_options
from tabletop.games.awardnt.bot.drafting import pick_value
from tabletop.games.awardnt.cards.printed import FACTS
from tabletop.games.awardnt.game import RULES
from tests.awardnt.positions import Position, side, with_card


def advice(game):
    return RULES.advise(game.view(game.decision.seat), game.decision).id.partition(".")[0]


def test_it_empties_a_library_when_it_can():
    assert advice(Position(side(hand="viking", left="2|2"), side(library=2), actions=1)) == "attack:left"
    assert advice(Position(side(hand="viking triplicate"), side(library=3), actions=1)) == "play:triplicate"


def test_it_drafts_removal_and_threats_before_a_plain_body_and_a_wall_last():
    best_first = ["fast-notary", "restructuring", "lumberjack", "clerk-at-breakfast"]
    assert all(pick_value(FACTS[better]) > pick_value(FACTS[worse]) for better, worse in pairwise(best_first))


def test_it_attacks_before_it_stacks():
    assert advice(Position(side(hand="montana-de-cocaina", left="1|1 1|1 1|1"))) == "attack:left"


def test_it_keeps_montana_out_of_an_empty_lane_and_does_not_draw_itself_to_death():
    assert advice(Position(side(hand="montana-de-cocaina"))) == "end-turn"
    assert advice(Position(side(hand="buffet-grandma", library=0))) == "end-turn"


def test_it_gives_up_a_good_creature_only_to_save_the_game():
    def answer(library):
        return advice(Position(side(left="2|9"), side(left="6|2", library=library)).do("attack:left"))

    assert (answer(12), answer(2)) == ("let-through", "defend")


def test_it_aims_at_what_it_can_kill():
    game = Position(side(hand="dry-shave"), side(left="5|5", middle="1|1", right="4|3")).do("play:dry-shave")
    assert advice(game) == "target:4|3"


def test_it_uses_a_free_ability_before_its_last_action_but_not_for_nothing():
    def with_towel(theirs):
        return advice(Position(side(hand="viking", left="sunlounger-towel", drunk="left"), theirs, actions=1))

    assert (with_towel(side(left="4|4")), with_towel(side(right="4|4"))) == ("use:left", "play:viking")


def test_it_does_not_tap_a_big_attacker_for_a_small_effect():
    assert advice(Position(side(left="6|6 red-dot"))) == "attack:left"
    assert advice(Position(side(left="6|6 red-dot", drunk="left"))) == "use:left"


def test_it_judges_an_attacker_that_taps_to_pay_for_its_own_attack_trigger():
    game = with_card('abilities = { when = "attacks", cost = "tap-itself", do = "mill" }', side(left="mine"))
    assert advice(game) == "attack:left"


def test_it_does_not_buy_a_drink_for_a_creature_that_is_drunk_already():
    game = Position(side(left="helpful-heckler"), side(left="5|5", right="2|2", drunk="left")).do("use:left")
    assert advice(game) == "target:2|2"


def test_it_prefers_a_latecomer_only_if_it_went_second():
    hand = side(hand="delayed-train viking")
    assert [advice(Position(hand, turn=turn)) for turn in (3, 4)] == ["play:viking", "play:delayed-train"]


def test_it_beats_random_play():
    *_, tally = simulate(RULES, read_options(RULES.options, {}), ["greedy", "random"], 20, 1, swap=True)
    assert tally.wins[0] >= 17
