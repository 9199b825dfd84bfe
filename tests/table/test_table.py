"""Stops, the standing pass, hold, shortcuts, undo and hand-overs, on Duelo positions."""

import pytest

from tabletop.engine.decision import named_by
from tabletop.engine.events import EVERYONE, PUBLIC, eyes_of
from tabletop.games.duelo.rules import specials
from tabletop.storage.settings import Settings
from tabletop.table.guard import InputGuard
from tabletop.table.sitting import Sitting
from tests.duelo.duel import ANA, BEA, duel
from tests.scenario import say
from tests.ui.driving import table_at


def sit(position, kinds=(), **settings):
    return Sitting(table_at(position.controller, kinds, Settings(**settings)))


def do(sitting, *choices):
    for words in choices:
        if words == "space":
            sitting.toggle_hand()
        elif sitting.scene().handing_over:  # Uncovering would skip the phases in which the hand has no option.
            sitting.choose(named_by(words, sitting.table.decision.options))
        else:
            sitting.choose(named_by(words, sitting.scene().options))
    return sitting


def where(sitting):
    return sitting.asked, str(sitting.table.controller.state.stage)


def log(sitting):
    return [say(event.text) for event, _ in sitting.told()][::-1]


def test_the_other_player_stops_only_when_attacked():
    sitting = do(sit(duel("draw", ana="3-coins", bea="12-cups", anas="5-cups")), "space", "attack", "done")
    assert where(sitting) == (BEA, "defence")


def test_a_stop_asks_whatever_the_hand_holds():
    for hand in ("12-cups", "2-cups"):
        sitting = sit(duel("combat", ana="12-coins", bea=hand), stops={"duelo": {"1": {"their-combat": True}}})
        assert where(do(sitting, "pass")) == (BEA, "combat")


@pytest.mark.parametrize(("hand", "asked"), [("12-cups", (BEA, "combat")), ("2-cups", (ANA, "attackers"))])
def test_skip_me_skips_only_a_player_with_no_answer(hand, asked):
    stops = {"duelo": {"1": {"their-combat": True}}}
    sitting = sit(duel("combat", ana="12-coins", bea=hand, anas="5-cups"), stops=stops, skip_no_answer=True)
    assert where(do(sitting, "pass")) == asked


def test_the_table_passes_where_anyone_can_see_that_nothing_can_be_done():
    sitting = do(sit(duel("attackers", anas="5-cups")), "attack", "done")
    assert sitting.table.controller.state.players[BEA].life == 15


def test_an_uncovered_player_skips_their_own_empty_phases_and_a_covered_one_does_not():
    sitting = sit(duel("draw", ana="7-swords 2-swords"))
    assert where(sitting) == (ANA, "draw")
    assert where(do(sitting, "space")) == (ANA, "summon")


def test_a_standing_pass_lasts_until_the_turn_ends():
    sitting = sit(duel("draw", ana="12-cups", anas="5-cups"))
    sitting.stand_pass()
    assert where(sitting) == (BEA, "draw")
    sitting.stand_pass()
    assert where(sitting) == (ANA, "draw")


def test_a_standing_pass_ends_with_an_attack():
    sitting = sit(duel("combat", ana="3-coins", bea="12-cups", anas="5-cups"))
    sitting.hold(BEA)
    do(sitting, "pass").stand_pass()
    assert where(do(sitting, "attack", "done")) == (BEA, "defence")


def test_hold_reopens_the_window_just_passed():
    sitting = do(sit(duel("combat", ana="3-coins", bea="12-cups", anas="5-cups")), "pass")
    sitting.hold(sitting.seat_to_hold)
    assert where(sitting) == (BEA, "combat")


def test_hold_does_not_reopen_it_once_a_card_is_drawn():
    sitting = do(sit(duel("reinforce", ana="3-coins 4-coins", bea="11-cups", graveyard="2-cups")), "pass")
    sitting.hold(BEA)
    assert (where(sitting), sitting.table.deputy.holding) == ((BEA, "draw"), {BEA})


def test_options_from_the_hand_appear_only_once_it_is_uncovered():
    sitting = do(sit(duel("attackers", bea="12-cups", anas="5-cups", beas="2-coins")), "space", "attack", "done")
    scene = sitting.scene()
    assert (sitting.eyes, scene.handing_over, scene.view.players[BEA].hand) == (PUBLIC, False, ())
    assert [option.id.partition(":")[0] for option in scene.options] == ["block", "pass", "take-damage"]
    assert named_by("play", do(sitting, "space").scene().options)


def test_open_hands_show_everything_and_one_person_sees_only_their_own():
    assert sit(duel(ana="2-cups 3-cups"), open_hands=True).eyes == EVERYONE
    assert sit(duel(ana="2-cups 3-cups"), ["human", "greedy"], open_hands=True).eyes == eyes_of(ANA)


def test_picks_are_unticked_in_any_order_and_nothing_is_shown_before_done():
    position = duel("attackers", anas="5-cups 6-cups 7-cups")
    sitting = do(sit(position), "attack:5-cups", "attack:6-cups", "attack:7-cups")
    sitting.untick(position.id("5-cups"))
    assert log(sitting) == []
    assert log(do(sitting, "done"))[0] == "Ana attacks with the 6 of Cups and the 7 of Cups."


def test_backing_out_of_a_shortcut_returns_to_where_it_began():
    sitting = do(sit(duel("draw", ana="7-swords 2-swords 3-swords 10-cups")), "space", "summon:7-swords")
    assert where(sitting) == (ANA, "summon")
    sitting.back()
    assert (where(sitting), sitting.position) == ((ANA, "draw"), 0)


def test_undoing_ones_own_card_is_free():
    position = duel(ana="7-swords 2-swords 3-swords 12-cups")
    sitting = do(sit(position), "space", "summon:7-swords", "pay")
    sitting.undo(sitting.plan_undo())
    assert (position.line(ANA), sitting.request, log(sitting)) == ([], None, [])


@pytest.mark.parametrize("agreed", [True, False])
def test_undoing_a_draw_needs_consent_and_is_logged(agreed):
    position = duel("draw", ana="10-cups 12-cups", top="2-cups 3-cups")
    sitting = do(sit(position), "space", "play:10-cups")
    sitting.undo(sitting.plan_undo())
    assert (sitting.request.waiting, sitting.eyes) == ({BEA}, PUBLIC)
    sitting.reply(agreed)
    assert ("10-cups" in position.hand(ANA)) == agreed
    assert log(sitting)[-1] == ("Ana takes back a move; Bea agreed." if agreed else "Bea says no: Undo a move")
    if agreed:
        do(sitting, "space", "play:10-cups")
        assert position.hand(ANA) == ["12-cups", "2-cups", "3-cups"]


def test_undo_needs_consent_once_the_other_has_decided_in_person():
    sitting = do(
        sit(duel("attackers", ana="12-cups", anas="5-cups", beas="2-coins")), "attack", "done", "pass", "space"
    )
    assert sitting.plan_undo().consent_of == (BEA,)


def test_against_a_bot_undo_is_always_allowed():
    sitting = do(sit(duel("draw", ana="10-cups 12-cups"), ["human", "greedy"]), "space", "play:10-cups")
    assert sitting.plan_undo().consent_of == ()


def test_a_request_lapses_when_the_game_moves_on():
    table = table_at(duel("draw", ana="10-cups 12-cups").controller)
    ana, bea = Sitting(table, [ANA]), Sitting(table, [BEA])
    ana.undo(do(ana, "play:10-cups").plan_undo())
    assert (ana.request, bea.request.waiting) == (None, {BEA})
    do(ana, "pass")
    assert bea.request is None


def test_at_terminals_of_their_own_each_sees_only_their_own():
    table = table_at(duel(ana="7-swords 2-swords", bea="3-cups").controller, settings=Settings(open_hands=True))
    ana, bea, spectator = Sitting(table, [ANA]), Sitting(table, [BEA]), Sitting(table, [])
    assert [sitting.eyes for sitting in (ana, bea, spectator)] == [eyes_of(ANA), eyes_of(BEA), PUBLIC]
    assert not ana.scene().covered
    for other in (bea, spectator):
        assert (other.scene().options, other.begin_hint(), other.why_not(0)) == ((), None, None)


def test_a_hint_marks_the_winning_move_and_the_other_player_is_told():
    sitting = sit(duel(ana="12-cups", anas="9-clubs", life=(1, 11)).attack("9-clubs").do("pass", "pass"))
    assert sitting.begin_hint() is None
    sitting.table.budget = sitting.table.budget._replace(iterations=40)
    hint = do(sitting, "space").begin_hint()
    hint.finish()
    sitting.give_hint(hint)
    assert sitting.scene().advised.id.startswith("play:")
    assert say(sitting.table.controller.log(eyes_of(BEA))[-1].text) == "Ana takes a hint."


@pytest.mark.parametrize("fault", [lambda *_: 1 / 0, lambda state, seat, count: state.draw_pile.pop()])
def test_a_fault_or_a_broken_invariant_takes_the_move_back_and_says_so(monkeypatch, fault):
    monkeypatch.setattr(specials, "draw", fault)
    position = duel("draw", ana="10-cups")
    sitting = do(sit(position), "space", "play")
    assert (position.hand(ANA), position.graveyard) == (["10-cups"], [])
    assert "taken back" in say(*sitting.take_notices())


def test_a_held_key_is_dropped_for_as_long_as_it_repeats():
    guard = InputGuard()
    assert guard.admits("enter", 0.0)
    guard.arm(0.01)
    assert not any(guard.admits("enter", 0.5 + repeat / 30) for repeat in range(90))
    assert guard.admits("enter", 4.0)


def test_typing_ahead_is_dropped_and_a_new_key_after_a_pause_is_not():
    guard = InputGuard()
    assert guard.admits("p", 0.0)
    guard.arm(0.01)
    assert [guard.admits("space", time) for time in (0.005, 0.2, 0.3, 0.6)] == [False, False, False, True]


def test_a_key_that_hurried_the_table_decides_nothing_until_it_has_rested():
    guard = InputGuard()
    guard.hurried("enter", 0.0)
    assert [guard.is_hurrying("enter", time) for time in (1.0, 2.5, 4.0, 6.5)] == [True, True, True, False]


def test_another_key_shows_that_the_player_has_looked():
    guard = InputGuard()
    guard.hurried("enter", 0.0)
    guard.saw("left")
    assert not guard.is_hurrying("enter", 0.5)
