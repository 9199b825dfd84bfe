"""What any sensible player would do."""

from tabletop.bots.simulation import simulate
from tabletop.engine.options import read_options
from tabletop.games.awardnt.game import RULES
from tests.awardnt.positions import Position, side


def advice(game):
    return RULES.advise(game.view(game.decision.seat), game.decision).id.partition(".")[0]


def test_it_empties_a_library_when_it_can():
    assert advice(Position(side(hand="viking", left="2|2"), side(library=2), actions=1)) == "attack:left"
    assert advice(Position(side(hand="viking triplicate"), side(library=3), actions=1)) == "play:triplicate"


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


def test_it_beats_random_play():
    *_, tally = simulate(RULES, read_options(RULES.options, {}), ["greedy", "random"], 20, 1, swap=True)
    assert tally.wins[0] >= 17
