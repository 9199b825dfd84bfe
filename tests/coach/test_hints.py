"""A hint's plan and reasons, in positions whose outcome the rules settle."""

import pytest

from tabletop.bots.outlook import Budget
from tabletop.coach import advice
from tabletop.coach.advice import HintJob, percent
from tabletop.coach.moves import in_words, line_of
from tabletop.coach.reasons import reasons
from tabletop.coach.trials import Run, When, reading_of
from tabletop.engine.chance import Chance
from tabletop.engine.gauges import Gauge, Scale, in_play
from tabletop.engine.text import verbatim
from tabletop.engine.translator import LANGUAGES, catalogue
from tabletop.games import GAMES
from tabletop.table.sitting import Sitting
from tabletop.ui.canvas import wrap
from tests.awardnt.positions import Position, side
from tests.champions.positions import Fight
from tests.conformance.checks import mid_game
from tests.duelo.duel import duel
from tests.scenario import say
from tests.ui.driving import in_app, playing, table_at


@pytest.fixture(autouse=True)
def few_redeals(monkeypatch):
    monkeypatch.setattr(advice, "_REDEALS", 12)


def hint_at(controller, iterations=20):
    return HintJob(controller.snapshot().redealt, Chance.seeded(1), Budget(60, iterations)).run()


def words_of(hint):
    return [say(line) for line in (hint.line.in_full(), *hint.why)]


def two_attackers():
    """Only both together are lethal."""
    return duel(anas="9-clubs 8-swords", life=(1, 17), rest="graveyard").pass_to("attackers")


def sitting_at(position, kinds=()):
    table = table_at(position.controller, kinds)
    table.budget = Budget(0.05, iterations=20)
    sitting = Sitting(table)
    sitting.toggle_hand()
    return sitting


def test_a_block_is_explained_by_what_happens_otherwise():
    game = duel(anas="9-clubs", beas="2-cups", life=(20, 9), rest="graveyard").attack("9-clubs")
    plan, why, runner_up = words_of(hint_at(game.controller))
    assert plan.startswith("Block with the 2 of Cups")
    assert "after this turn, Bea has 9 life instead of 0" in why and "Otherwise Bea loses this turn." in why
    assert runner_up == "Runner-up (under 5%): No block."


def test_a_winning_move_is_given_whole():
    plan, why, _ = words_of(hint_at(two_attackers().controller))
    assert plan in (f"Attack with the {a} and the {b}." for a, b in both_orders("9 of Clubs", "8 of Swords"))
    assert "Ana wins this turn." in why


def both_orders(first, second):
    return (first, second), (second, first)


def test_an_attack_on_a_library_counts_its_cards():
    game = Position(side(left="4|4"), side(library=9))
    plan, why, *_ = words_of(hint_at(game.controller))
    assert plan.startswith("Attack with") and "Bea's library has 4 cards instead of 8" in why  # 9, less the draw.


def test_a_plan_stops_at_a_card_that_is_drawn_and_says_that_the_turn_goes_on():
    game = Position(side(left="2|2", right="2|2"), side(library=10))  # An attack turns cards of the library over.
    line = hint_at(game.controller, 4).line
    assert len(line.moves) == 1 and say(line.in_full()).endswith("Then play on, by what turns up.")


def moves_in(game, *steps):
    """The steps as the coach would tell them, with a text for each move."""
    start, began = game.controller.snapshot(), game.controller.position
    path = tuple(entry.choice for entry in game.go(*steps).controller.history.entries[began:])
    return [say(in_words([move])) for move in line_of(start.playout(), path, goes_on=False).moves]


def test_what_a_card_goes_on_to_ask_is_a_part_of_its_move_and_a_response_is_not():
    game = Fight(threat=3).having("Bomb Scare").holding("Nick Fury", "Mockingbird", *["Genius"] * 4).turn()
    moves = moves_in(game, "Nick Fury", "relieve", "Bomb Scare", "Mockingbird", "Mockingbird")
    assert moves[0].startswith("Play Nick Fury") and moves[0].endswith("→ Remove 2 threat → Choose Bomb Scare")
    assert moves[2:] == ["Use Mockingbird in response"]


def runs(*values, chance=0.5):
    """Of one gauge each, which None leaves out."""
    return [Run(chance, {When.THIS_TURN: reading_of([it] if it else [])}, 1, frozenset()) for it in values]


def said(now, mine, theirs):
    return [say(sentence) for sentence in reasons(reading_of([now]), 0, mine, theirs, team=False)]


def life(n):
    return Gauge("coach.duelo.life", n, 2, 0)


def test_what_is_not_certain_is_not_said_as_if_it_were():
    card = in_play(verbatim("Rook"), 0, 5)
    assert said(life(9), runs(*[life(9)] * 12), runs(*[life(2)] * 12)) == [
        "after this turn, Ana has 9 life instead of 2."
    ]
    assert said(life(9), runs(*[life(9), life(7)] * 6), runs(*[life(2)] * 12)) == [
        "after this turn, Ana has about 8 life instead of 2."
    ]
    assert said(card, runs(*[card] * 10, None, None), runs(card, *[None] * 11)) == [
        "after this turn, Ana keeps Rook in play (in 10 of 12 trials, against 1)."
    ]


def test_a_price_that_holds_only_for_a_time_says_when():
    def run(left, rooks):
        rook = in_play(verbatim("Rook"), 1, -5)._replace(value=rooks)
        readings = {When.THIS_TURN: reading_of([life(9), rook]), When.NEXT_TURN: reading_of([life(left)])}
        return [Run(0.5, readings, 2, frozenset())] * 12

    now = run(9, 1)[0].readings[When.THIS_TURN]
    assert [say(sentence) for sentence in reasons(now, 0, run(9, 1), run(2, 0), team=False)] == [
        "after the next turn, Ana has 9 life instead of 2.",
        "the price: after this turn, Bea keeps Rook in play.",
    ]


def test_no_reason_is_made_of_luck_or_of_a_card_that_is_not_in_sight():
    assert said(life(9), runs(*[life(9), life(2)] * 6), runs(life(9), *[life(2), life(9)] * 5, life(2))) == []
    assert said(life(9), runs(*[in_play(verbatim("Guessed"), 0, 5)] * 12), runs(*[None] * 12)) == []


def test_a_chance_is_rounded_and_never_certain():
    assert [say(percent(it)) for it in (0, 0.03, 0.61, 0.98)] == ["under 5%", "about 5%", "about 60%", "over 95%"]


@pytest.mark.parametrize("game", GAMES)
def test_other_hidden_cards_give_the_same_hint_and_every_gauge_has_its_words(game, monkeypatch):
    monkeypatch.setattr(advice, "_REDEALS", 2)
    controller = mid_game(game, 30)
    rules, seat, other = controller.rules, controller.decision.seat, controller.redeal(99)
    hint = hint_at(controller, 2)
    assert hint == hint_at(other, 2) and all(words_of(hint))
    gauges = list(rules.gauges(controller.state, seat))
    assert gauges and gauges == list(rules.gauges(other.state, seat))
    ids = {it.words + end for it in gauges for end in ([""] if it.scale is Scale.AMOUNT else [".yes", ".no"])}
    assert all(ids <= catalogue("coach", lang).keys() for lang in LANGUAGES)


def test_a_hint_is_the_same_when_asked_again_and_lasts_while_it_is_followed():
    sitting = sitting_at(two_attackers())
    sitting.give_hint(hint := sitting.begin_hint())
    scene = sitting.scene()
    assert sitting.begin_hint() is hint and len(scene.counsel.marks) == 2
    sitting.choose(scene.advised)
    scene = sitting.scene()
    assert scene.counsel.is_reminder and list(scene.counsel.marks) == [scene.advised.about]
    sitting.choose(scene.decision.option("done"))
    assert sitting.scene().counsel is None


def test_the_other_player_never_sees_it():
    game = duel("combat", ana="12-cups", bea="10-cups", anas="9-clubs", beas="2-cups")
    sitting = sitting_at(game)
    sitting.give_hint(sitting.begin_hint())
    assert sitting.scene().counsel is not None
    assert Sitting(sitting.table, [1]).scene().counsel is None
    sitting.cover()
    assert sitting.scene().counsel is None


@in_app
async def test_enter_plays_a_hint_through_on_the_screen():
    sitting = sitting_at(two_attackers(), ["human", "greedy"])
    async with playing(sitting) as player:
        sitting.think_for(0.05)
        await player.press("h")
        await player.app.workers.wait_for_complete()
        await player.settle()
        assert "Hint: over 95% to win" in player.text and "Runner-up" in player.text and player.text.count("✦") == 2
        await player.press("enter", "enter", "enter")
        assert "Ana attacks with the" in " ".join(say(event.text) for event, _ in sitting.told())


@pytest.mark.parametrize("width", range(12, 40, 3))
def test_a_moves_letter_is_never_left_at_the_end_of_a_line(width):
    plan = "(a) Play the 5 of Cups. (b) Attack with the 9 of Clubs. (c) Pass."
    rows = wrap(plan, width)
    assert " ".join(rows) == plan and all(len(row) <= width and not row.endswith(")") for row in rows)
