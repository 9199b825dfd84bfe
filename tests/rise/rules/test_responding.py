"""Responding is not a chore, gives no hand away, and is always possible. Through the Table and the Sitting."""

import pytest

from tabletop.engine.decision import named_by
from tabletop.games.rise.rules.priority import STOPS
from tabletop.table.sitting import Sitting
from tests.rise.table import ANA, BEA, position, side
from tests.scenario import say
from tests.ui.driving import table_at


class Keyboard:
    """Two people at one terminal. It notes each change of hands, and all that is shown with both hands covered."""

    def __init__(self, bea_holds, every_stop=False, bea_has="wicket"):
        self.game = position(side("gunner steam-ram", "porter swift flare", levels=(3, 0)), side(bea_has, bea_holds))
        table = table_at(self.game.controller)
        if every_stop:
            table.deputy.stops = lambda seat: dict.fromkeys(STOPS, True)
        self.sitting = Sitting(table)
        self.holders, self.shown = [ANA], []

    def look(self):
        while self.sitting.plays_itself:
            self.sitting.play_on()
        scene = self.sitting.scene()
        if scene.seat != self.holders[-1]:
            self.holders.append(scene.seat)
        if scene.covered:
            prompt = scene.decision and say(scene.decision.prompt)
            self.shown.append((scene.seat, prompt, [say(option.label) for option in scene.options], scene.handing_over))
        return scene

    def choose(self, *choices):
        for words in choices:
            scene = self.look()
            if named_by(words, scene.options) is None and scene.covered:
                self.sitting.toggle_hand()
            option = named_by(words, self.look().options)
            assert option is not None, (words, self.game.options)
            self.sitting.choose(option)
        return self

    def stand(self):
        self.look()
        self.sitting.stand_pass()
        return self

    def whole_turn(self):
        """Two summons and an attack, with one standing pass."""
        self.choose("summon:porter").stand().choose("summon:swift", "pay:aldo", "attack:steam-ram", "done")
        self.choose("block:wicket", "take:berta", "pass", "pass", "pass")
        self.look()
        return self


def test_two_summons_and_an_attack_change_hands_four_times_and_then_the_turn_changes():
    table = Keyboard("gust").whole_turn()
    assert table.holders == [ANA, BEA, ANA, BEA, ANA, BEA]
    assert (table.game.state.active, table.game.decision.kind) == (BEA, "restore")
    assert (table.game.field(ANA)[2:], table.game.life(BEA)) == (["porter", "swift"], (18, 20))


def test_an_unblocked_attack_changes_hands_no_more():
    table = Keyboard("gust", bea_has="")
    table.choose("summon:porter").stand().choose("summon:swift", "pay:aldo", "attack:steam-ram", "attack:gunner")
    table.choose("pass", "take:berta", "pass", "strike:bruno")
    assert table.look().decision.kind == "summoning"
    assert (table.holders, table.game.life(BEA)) == ([ANA, BEA, ANA, BEA, ANA], (15, 16))


def test_nothing_on_the_screen_or_in_the_log_tells_an_answer_from_a_hand_without_one():
    armed, harmless = (Keyboard(hand).whole_turn() for hand in ("gust second-thoughts", "level porter"))
    assert armed.shown == harmless.shown
    assert armed.holders == harmless.holders
    assert armed.game.log(ANA) == harmless.game.log(ANA)


def test_a_player_with_no_points_left_is_not_asked_whatever_they_hold():
    table = Keyboard("gust")
    for summoner in table.game.state.players[BEA].summoners:
        summoner.spent = summoner.level
    assert table.choose("summon:porter").look().seat == ANA


def test_by_default_a_summon_and_whatever_is_aimed_at_my_card_can_be_answered():
    table = Keyboard("second-thoughts gust").choose("summon:porter", "summon:second-thoughts", "pass")
    assert table.look().seat == ANA
    assert table.game.graveyard(ANA) == ["porter"]
    table.choose("summon:flare", "target:wicket", "pay:aldo")
    assert (table.look().seat, table.game.decision.pacing.stop) == (BEA, "aimed")


@pytest.mark.parametrize("passes", range(6))
def test_with_every_stop_set_each_window_of_the_turn_takes_an_answer(passes):
    table = Keyboard("sugar-rush", every_stop=True)
    script = iter(
        ["summon:porter", "summon:swift", "pay:aldo", "pass", "attack:steam-ram", "done", "pass", "pass", "pass"]
    )
    while table.look().seat != BEA or table.game.decision.kind == "take" or passes:
        if table.look().seat == ANA:
            table.choose(next(script))
        elif table.game.decision.kind == "take":
            table.choose("take")
        else:
            table.choose("pass")
            passes -= 1
    assert (table.game.state.active, table.choose("summon:sugar-rush").game.stack[-1]) == (ANA, "Sugar Rush")


def test_the_hold_key_reopens_a_window_that_a_standing_pass_let_go():
    table = Keyboard("second-thoughts").choose("summon:porter").stand().choose("summon:swift", "pay:aldo")
    assert "swift" in table.game.field(ANA)
    table.sitting.hold(BEA)
    assert table.choose("summon:second-thoughts", "pass").game.graveyard(ANA) == ["swift"]


def test_the_hold_key_asks_at_a_window_with_no_stop():
    table = Keyboard("gust")
    table.sitting.hold(BEA)
    assert table.choose("attack:gunner").look().seat == BEA
    assert table.game.decision.pacing.stop == "their-attack-phase"


def test_a_standing_pass_does_not_decline_an_active_keyword():
    table = Keyboard("gust", bea_has="gravedigger wicket porter")
    table.choose("summon:swift", "pay:aldo").stand().choose("summon:flare", "target:gravedigger")
    assert (table.look().seat, table.game.decision.kind) == (BEA, "gamble")
