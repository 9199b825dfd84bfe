"""Orders and passes along the line: what they stand for, and how they are given, changed and dropped."""

from io import StringIO

import pytest

from scripts.simulations.supremacy_orders import play, with_orders
from tabletop.engine.chance import Chance
from tabletop.engine.events import eyes_of
from tabletop.games.supremacy.board.pitch import HEX_BY_ID
from tabletop.games.supremacy.game import RULES
from tabletop.games.supremacy.view.briefing import orders
from tabletop.plain.console import Console
from tabletop.plain.session import Session
from tabletop.table.sitting import Sitting
from tests.scenario import say
from tests.supremacy.pitch import ANA, BEA, game, new_game
from tests.supremacy.view.test_screen import at_table, click, hex_text
from tests.ui.driving import in_app, table_at

PACK = {12: "I5", 1: "H4.5", 2: "G5", 8: "F5.5", 13: "H5.5"}
BACKS = {10: "I3", 12: "I5", 13: "I7", 14: "I9"}


class Commander:
    def __init__(self, match):
        self.match, self.sitting = match, Sitting(table_at(match.controller))
        self.sitting.toggle_hand()

    @property
    def offered(self):
        return {option.id: option for option in self.sitting.scene().options}

    def give(self, *ids):
        for id in ids:
            self.sitting.choose(self.offered[id])
        return self

    def places(self, *numbers):
        return [self.match.at(ANA, number) for number in numbers]

    def preview(self, id):
        scene = self.sitting.scene()
        return say(RULES.preview(scene.view, scene.decision, self.offered[id]))


def defending(ana, bea, **position):
    """It is Ana's turn, and Bea's 12 has the ball."""
    match = game(ana, bea, ball=12, active=BEA, **position)
    match.state.active = ANA
    return match.__class__(match.rules, match.state)


def test_support_sends_only_those_who_add_to_a_custodio_and_is_one_move_to_undo():
    ana = Commander(game(PACK, ball=12, activations=5)).give("support-order")
    assert (ana.match.controller.position, ana.places(8)) == (0, ["F5.5"])
    ana.give("give")
    assert (ana.places(8, 1, 2, 13), ana.match.position.activations) == (["I5", "I5", "G5", "H5.5"], 3)
    assert [entry.choice for entry in ana.match.controller.history.entries] == ["move:1", "to:I5", "move:8", "to:I5"]
    ana.sitting.undo(ana.sitting.plan_undo())
    assert (ana.places(8, 1), ana.match.position.activations) == (["F5.5", "H4.5"], 5)


def test_an_order_keeps_an_activation_for_a_carrier_who_has_yet_to_run():
    ana = Commander(game(PACK, ball=12, activations=2)).give("support-order", "give")
    assert (ana.places(8, 1), ana.match.position.activations) == (["I5", "H4.5"], 1)


def test_a_tackle_sends_one_more_for_the_tackler_and_gives_the_odds():
    ana = Commander(defending({1: "H4.5", 2: "G5", 3: "H5.5", 4: "G4", 5: "G6"}, {12: "I5"}, activations=7))
    assert "In the Custodio, Bea +4, Ana +6" in ana.preview("tackle-order")
    assert ana.give("tackle-order", "give").places(1, 2, 3, 4, 5).count("I5") == 4


def test_the_tackler_goes_alone_where_the_custodio_is_as_good_as_lost():
    ana = Commander(defending({1: "H4.5", 2: "G5"}, {12: "I5", 8: "I5", 7: "I5"}))
    assert ana.give("tackle-order", "give").places(1, 2).count("I5") == 1


def test_a_line_marks_a_runner_who_lurks_ahead_of_the_ball():
    ana = Commander(defending({1: "H2.5"}, {12: "I5", 14: "G2"}, activations=1))
    assert ana.give("line-order", "give").places(1) == ["G2"]


def test_a_line_stands_a_pass_apart_in_attack_and_shoulder_to_shoulder_in_defence():
    ana = Commander(game({9: "I5", 10: "G4", 13: "G6"}, ball=9)).give("line-order", "give")
    assert ana.places(10, 13) == ["I3", "I7"]
    ana = Commander(defending({1: "H3.5", 2: "H6.5", 15: "D4.5"}, {12: "I5"}, activations=2)).give("line-order", "give")
    assert (sorted(ana.places(1, 2)), ana.places(15)) == (["G5", "G6"], ["D4.5"])


def test_the_cover_drops_the_best_hands_back():
    ana = Commander(defending({1: "G5", 15: "H4.5"}, {12: "I5"})).give("cover-order", "give")
    assert ana.places(1, 15) == ["G5", "E5"]


def test_the_chaser_can_pick_up_and_run_on():
    ana = Commander(game({1: "H4.5", 14: "G5"}, ball="I5").rolling(10))
    ana.give("chase-order", "one-more", "give", "pick-up", "take:14")
    assert (ana.places(1), ana.match.carrier, ana.match.position.steps) == (["I5"], (ANA, 14), 2)


def test_several_chase_a_kick():
    match = game({10: "G5", 1: "G4", 14: "G7", 13: "F5.5"}, ball=10).rolling(12).do("kick", "to:K7")
    ana = Commander(match).give("chase-order", "give")
    assert (ana.places(14), match.position.activations) == (["K7"], 0)


def test_a_custodio_is_joined_from_either_side():
    match = game({12: "I5", 1: "H4.5", 2: "J4.5"}, {1: "I5"}, ball=12, activations=4).do("move:12", "to:K5").no_cards()
    ana = Commander(match).give("ruck-order", "give")
    assert (ana.places(1, 2), match.position.ruck) == (["I5", "I5"], True)


def test_an_order_can_be_changed_soldier_by_soldier():
    ana = Commander(game(PACK, ball=12, activations=4)).give("support-order", "change:8", "leave-out")
    ana.give("add:13", "to:I7", "change:1", "to:H3.5", "one-more", "one-more", "one-fewer", "give")
    assert ana.places(8, 13, 1, 2) == ["I5", "I7", "H3.5", "G5"]


def test_backing_out_goes_a_step_at_a_time_and_leaves_no_trace():
    ana = Commander(game(PACK, ball=12, activations=4)).give("support-order", "one-fewer", "change:8")
    ana.sitting.back()
    assert ana.preview("give").startswith("8 → I5.")
    ana.sitting.back()
    assert (ana.sitting.scene().decision.kind, ana.match.controller.position) == ("play", 0)


def test_an_order_is_not_shown_on_a_covered_screen():
    ana = Commander(game(PACK, ball=12)).give("support-order")
    ana.sitting.toggle_hand()
    assert not ana.offered and not ana.sitting.scene().draft


@pytest.mark.parametrize(
    ("hand", "activations", "ends"), [("blitz", 1, True), ("testudo", 1, False), ("blitz", 3, False)]
)
def test_an_order_ends_the_turn_only_if_that_wastes_nothing(hand, activations, ends):
    match = defending({1: "H4.5", 2: "G5"}, {12: "I5"}, activations=activations, hands=[[hand], ["blitz"]])
    ana = Commander(match.rolling(10, 10)).give("tackle-order")
    assert ("give-and-end" in ana.offered) == ends
    if ends:
        ana.give("give-and-end").sitting.toggle_hand()
        ana.give("go-down")
        assert match.told("Bea wins the Custodio."), "the defender is not asked again"


def test_every_order_is_made_of_legal_moves_and_leaves_what_it_showed():
    match, chance, given = new_game(length="short").controller, Chance.seeded(1), 0
    while (decision := match.decision) is not None:
        for order in orders(match.view(eyes_of(decision.seat))) if decision.kind == "play" and chance.below(2) else ():
            trial, given = match.playout(), given + 1
            for step in order.steps:
                trial.apply(step)
            assert (trial.decision.kind, vars(trial.state.position)) == ("play", vars(order.briefing.after))
        match.choose(chance.pick(decision.options).id)
    assert given > 50


def test_a_pass_along_the_line_gives_its_total_odds_and_rolls_for_each_pass():
    ana = Commander(game(BACKS, ball=10).rolling(10, 10, 10)).give("pass-ball")
    percent = round(100 * (206 / 216) ** 3)  # Three passes of two hexes, each of which needs a 6 on the dice.
    assert ana.preview("relay:14") == f"Along the line to Ana's 14, {percent}% in all: 3 passes, 10 → 12 → 13 → 14."
    ana.give("relay:14")
    assert (ana.match.carrier, sum("Pass by" in line for line in ana.match.log())) == ((ANA, 14), 3)


@pytest.mark.parametrize(("hand", "kind"), [([], "announcement"), (["blitz"], "failure")])
def test_a_pass_along_the_line_stops_where_a_roll_fails(hand, kind):
    ana = Commander(game(BACKS, ball=10, hands=[hand, []]).rolling(10, 4)).give("pass-ball", "relay:14")
    assert sum("Pass by" in line for line in ana.match.log()) == 2
    assert ana.match.decision.pacing.timed_pause or ana.match.decision.kind == kind


@in_app
async def test_an_order_is_previewed_on_the_pitch_and_given_by_keys():
    match = game(PACK, ball=12, activations=4)
    async with at_table(match) as player:
        await player.press("a")
        assert (hex_text(player, "I5")[0], match.at(ANA, 8)) == ("×3●", "F5.5")
        assert hex_text(player, "F5.5")[0] in ("↗", "↘")
        assert player.screen.sheet().entry == "orders"
        await player.press("plus", "s")
        assert "Form a line?" in player.words
        await player.press("escape", "a", "minus", "enter")
        assert [match.at(ANA, number) for number in (8, 1)] == ["I5", "H4.5"]


@in_app
async def test_an_order_is_changed_and_given_with_the_mouse():
    match = game(PACK, ball=12, activations=4)
    async with at_table(match) as player:
        for subject in ("option:support-order", "H5.5", "I7", "option:give"):
            await click(player, subject)
        assert [match.at(ANA, number) for number in (8, 1, 13)] == ["I5", "I5", "I7"]


@in_app
async def test_a_click_passes_along_the_line():
    match = game(BACKS, ball=10).rolling(10, 10, 10)
    async with at_table(match) as player:
        await player.press("1")
        assert hex_text(player, "I9") == ["14›", "87%"]
        await click(player, "I9")
        assert match.position.ball == HEX_BY_ID["I9"]


def test_the_recommended_match_takes_at_most_250_commands_and_two_hand_overs_a_turn():
    counts = play(1, RULES.recommended["length"], with_orders)
    assert 0 < counts["commands"] <= 250
    assert counts["hand-overs"] <= 2 * counts["turns"]


@in_app
async def test_f_takes_two_short_passes_where_they_are_surer_than_one_long_one():
    match = game({1: "I5", 9: "I6", 14: "I7"}, ball=1).rolling(10, 10)
    async with at_table(match) as player:
        await player.press("1")
        player.screen.point_at("I7")
        assert "[f Along the line to Ana's 14, 95% in all]" in player.text
        await player.press("f")
        assert (match.carrier, sum("Pass by" in line for line in match.log())) == ((ANA, 14), 2)


def test_plain_mode_gives_changes_and_drops_an_order_by_name(monkeypatch, capsys):
    match = game(PACK | {10: "I3", 14: "I1"}, ball=12, activations=4).rolling(10, 10)
    typed = ["hand", "form a line", "back", "support", "fewer", "give the order", "pass ball", "along the line 14"]
    monkeypatch.setattr("sys.stdin", StringIO("\n".join(typed)))
    Session(Console("en"), Sitting(table_at(match.controller)), None).run()
    assert "1 8 -> I5." in capsys.readouterr().out
    assert ([match.at(ANA, number) for number in (8, 1)], match.carrier) == (["I5", "H4.5"], (ANA, 14))
