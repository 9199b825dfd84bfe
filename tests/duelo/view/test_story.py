"""What a table tells of a duel: the changes, the spotlight, the recap and the ending."""

import pytest

from tabletop.engine.events import PUBLIC, FigureChange, Movement, Way, eyes_of
from tabletop.games.duelo.game import RULES
from tabletop.games.duelo.terms import DRAW_PILE, GRAVEYARD, HANDS, life_of
from tabletop.table.news import events_of_game, news_for
from tabletop.table.sitting import Sitting
from tests.duelo.duel import ANA, BEA, duel
from tests.scenario import say
from tests.ui.driving import in_app, playing, table_at


def news(game, viewer=BEA):
    return news_for(game.controller, game.view(viewer), eyes_of(viewer), viewer)


def recap(game, viewer=BEA):
    return " ".join(say(phrase.whole) for phrase in news(game, viewer).recap)


def changes(game, kind):
    events = events_of_game(game.controller.history, PUBLIC, whole_match=True)
    return [(event.cause.face, change) for event in events for change in event.changes if isinstance(change, kind)]


def test_a_summon_moves_its_payment_to_the_graveyard_and_its_card_into_play():
    game = duel(ana="7-swords 2-swords 12-cups").do("summon:7-swords", "pay")
    assert [(cause, move.way, say(move.name), move.destination) for cause, move in changes(game, Movement)] == [
        ("7-swords", Way.MOVES, "2 of Swords", GRAVEYARD),
        ("7-swords", Way.ENTERS, "7 of Swords", None),
    ]


def test_each_unblocked_attacker_is_the_cause_of_its_own_damage():
    game = duel(anas="9-clubs 4-cups").attack("9-clubs", "4-cups").do("pass").fight()
    hits = [(cause, change.subject, change.by) for cause, change in changes(game, FigureChange)]
    assert hits == [("9-clubs", life_of(BEA), -9), ("4-cups", life_of(BEA), -4)]


def test_a_drawn_card_travels_with_no_name():
    game = duel("draw", ana="10-cups", top="9-swords 8-swords").do("play")
    drawn = changes(game, Movement)[-1][1]
    assert (drawn.subject, say(drawn.name), drawn.origin) == (HANDS[ANA], "2 cards", DRAW_PILE)


@pytest.mark.parametrize(
    ("stage", "choices", "told"),
    [
        ("draw", "play:10-cups", "Ana drew 2 cards (Jack)."),
        ("draw", "play:11-cups trade:1-clubs", "Ana traded a card with the pile (Knight)."),
        ("draw", "play:12-cups keep:4-clubs", "Ana picked a card from the pile (King)."),
        ("draw", "play:joker suit:clubs", "Ana dug up the 4 of Clubs (Joker)."),
        ("summon", "play:12-cups boost:2-coins", "Ana's 2 of Coins became 4/4 (King)."),
        (
            "summon",
            "play:10-cups boost:9-cups play:11-cups swap:9-cups",
            "Bea's 9 of Cups became 3/11 (Jack and Knight).",
        ),
        ("combat", "play:joker resuit:9-cups suit:swords", "Bea's 9 of Cups became 9/4 (Joker)."),
        ("combat", "play:10-cups seize done", "Ana borrowed the 9 of Cups (Jack)."),
        ("combat", "play:11-cups give gain", "Ana gave the 2 of Coins for the 9 of Cups (Knight)."),
        ("combat", "play:12-cups", "Ana +4 (King of Cups)."),
        ("combat", "ace take:12-coins", "Ana summoned the Ace of Clubs. Took back the King of Coins (Ace)."),
        ("reinforce", "play:10-cups take take done", "Ana took back the 2 of Cups and the 3 of Cups (Jack)."),
        ("reinforce", "play:joker take", "Ana took back the King of Coins (Joker)."),
    ],
)
def test_the_recap_says_what_each_effect_did_and_keeps_its_secrets(stage, choices, told):
    hand, top = "10-cups 11-cups 12-cups joker 1-clubs", "3-coins 4-clubs 5-swords 6-swords"
    game = duel(stage, ana=hand, anas="2-coins", beas="9-cups", top=top, graveyard="2-cups 3-cups 12-coins")
    assert recap(game.do(*choices.split())) == told


def test_the_recap_of_a_combat_has_the_damage_and_each_side_s_dead():
    game = duel(anas="9-clubs 4-cups", beas="2-cups 3-coins").attack("9-clubs", "4-cups")
    game.do("block:2-cups", "against:9-clubs", "block:3-coins", "against:9-clubs", "done").fight()
    assert recap(game) == (
        "Bea -4 (4 of Cups). Ana lost the 9 of Clubs to the 3 of Coins. Bea lost the 2 of Cups and the 3 of Coins."
    )
    assert "Bea's 2 of Cups and 3 of Coins and Ana's 9 of Clubs die." in game.log()


def test_an_attack_that_changed_nothing_is_told_once_its_turn_is_over():
    game = duel(anas="2-clubs", beas="2-swords").attack("2-clubs").do("block", "done")
    assert (recap(game), recap(game.pass_to("draw"))) == ("", "Ana's attack came to nothing.")


def test_the_recap_leaves_out_the_viewer_s_own_plays():
    assert recap(duel("draw", ana="10-cups").do("play"), ANA) == ""


def test_the_spotlight_has_the_effect_that_was_used_and_marks_its_target():
    game = duel(ana="11-cups", beas="9-cups").do("play", "swap")
    spotlight = news(game).spotlight
    assert [say(line) for line in (spotlight.card.title, *spotlight.card.lines)] == [
        "Knight of Cups",
        "UPGRADE: swap a card's attack and defence.",
    ]
    assert (spotlight.targets, news(game, ANA).spotlight) == ({game.id("9-cups")}, None)


@pytest.mark.parametrize(("before", "shown"), [([], "7-swords"), (["play", "boost"], "12-cups")])
def test_a_number_card_leaves_the_spotlight_to_a_figure_of_the_same_turn(before, shown):
    game = duel(ana="7-swords 2-swords 12-cups", anas="2-coins").do(*before, "summon:7-swords", "pay")
    assert news(game.pass_to("draw")).spotlight.cause.face == shown


@in_app
async def test_on_a_crowded_board_the_news_covers_no_card():
    line = " ".join(f"{number}-clubs" for number in range(2, 9))
    game = duel("combat", ana="11-cups", bea="2-cups 3-cups", anas=line, beas=line.replace("clubs", "coins"))
    game.do("play", "give:2-clubs", "gain:8-coins").pass_to("draw")
    async with playing(table_at(game.controller)) as player:
        canvas = player.screen.canvas
        assert "COMBAT: exchange a card" in player.words and "Ana gave the 2 of Clubs for the 8" in player.words
        assert not any(cover.overlaps(canvas.spots[id]) for cover in canvas.covers for id in game.view().fighters)
        assert "Bea Over to you" in player.words


def won(**fields):
    game = duel(anas="9-clubs 4-cups 3-swords", beas="2-cups", life=(20, 13), **fields)
    return game.attack("9-clubs", "4-cups", "3-swords").do("block", "against:3-swords", "done").fight()


def ending(game):
    ending = Sitting(table_at(game.controller)).scene().ending
    return [say(line) for line in (ending.title, *ending.lines)]


FIGURES = [
    "Damage dealt: Ana (13).",
    "Best card: 9 of Clubs, with 9 for Ana.",
    "Biggest attack: 13 damage, by Ana.",
    "Cards lost in fights: Ana (0) and Bea (1).",
]


def test_an_ending_has_the_game_s_figures():
    assert ending(won()) == ["Ana wins!", "Bea has no life left.", say(RULES.score(won().view())), *FIGURES]


def test_a_game_of_a_match_has_its_own_figures_and_the_match_has_them_all():
    game = won(best_of=3)
    assert ending(game)[1:] == [
        "Bea has no life left. Ana wins the game.",
        "Cotos: 0 for Ana, 0 for Bea. Games in this coto: 1–0.",
        *FIGURES,
    ]
    game.do("deal").controller.move(ANA, "concede")
    assert not set(FIGURES) & set(ending(game))
    game.controller.move(BEA, "concede-match")
    assert ending(game)[-4:] == FIGURES
