"""What a player is told of a turn without opening the log: the spotlight, the recap, the trails and the ending."""

import re

from tabletop.engine.events import EVERYONE, Movement
from tabletop.games.supremacy.board.army import SUBJECTS
from tabletop.games.supremacy.board.pitch import id_of
from tabletop.games.supremacy.board.stages import Stage
from tabletop.games.supremacy.game import RULES
from tabletop.games.supremacy.view.story import trails_of
from tabletop.table.news import events_of_game
from tabletop.table.sitting import Sitting
from tests.conformance.checks import walk
from tests.scenario import say
from tests.supremacy.pitch import ANA, BEA, game, new_game
from tests.supremacy.view.test_screen import at_table, hex_text
from tests.ui.driving import in_app, table_at


def events(match):
    return events_of_game(match.controller.history, EVERYONE, whole_match=True)


def recap(match):
    return " ".join(say(phrase.whole) for phrase in Sitting(table_at(match.controller)).scene().news.recap)


def turn_of_anas(ana, bea=(), **position):
    return game(ana, bea, stage=Stage.TURN, **position).do("activate:3")


@in_app
async def test_war_cry_is_spotlit_with_its_text_and_the_army_that_it_hits():
    match = turn_of_anas({12: "I5"}, ball=12, hands=[[], ["war-cry"]]).hand_over().do("play:war-cry", "end-turn")
    async with at_table(match, covered=True) as player:
        spotlight = player.screen.scene.news.spotlight
        assert say(spotlight.card.lines[0]).endswith("they take 2 off every pass, kick and pick-up.")
        assert all(words in player.text for words in ("═ War cry ═", "Bea plays War cry.", "◎Ana"))


def test_the_recap_follows_the_ball_and_counts_the_other_runs():
    match = turn_of_anas({9: "I5", 10: "I6", 12: "I7", 1: "G5"}, ball=9, hands=[["safe-hands"], []]).rolling(10, 10)
    match.do("play:safe-hands", "pass-ball", "receive:10", "pass-ball", "receive:12")
    match.do("move:12", "to:L6.5", "move:1", "to:I5", "end-turn")
    assert recap(match) == (
        "Ana plays Safe hands. Ana passes 9 → 10 → 12. Ana's 12 carries 3 hexes, to L6. Ana moves 2 soldiers."
    )


def test_the_recap_says_who_caught_a_kick_and_counts_the_tacklers():
    match = turn_of_anas({10: "G5"}, {15: "K5"}, ball=10).rolling(12, 12).do("kick", "to:K5", "end-turn")
    assert recap(match) == "Ana's 10 kicks for K5. Bea's 15 has the ball."
    match = turn_of_anas({12: "G5"}, {1: "I5", 2: "I5"}, ball=12).do("move:12", "to:I5", "move:12", "to:J4.5")
    match.do("tacklers:2").no_cards().do("end-turn")
    assert "Ana's 12 is tackled by 2 soldiers." in recap(match)


def test_the_recap_says_who_dropped_the_ball():
    match = turn_of_anas({12: "I5", 13: "I6"}, ball=12, deck=0).rolling(3, 10, 8).do("pass-ball", "receive:13")
    assert recap(match.no_cards()) == ("A pass by Ana's 12 fails. Knock-on at I6. Scrum to Bea. Bea wins the scrum.")


def test_the_recap_puts_points_first_with_their_causes():
    match = turn_of_anas({11: "O5"}, ball=11).rolling(12).do("move:11", "to:Q5", "shoot")
    assert recap(match).startswith("Ana +7 points (Glory, Reward). Ana's 11 carries 2 hexes, to Q5.")


@in_app
async def test_the_last_turns_runs_stay_on_the_grass_while_the_next_player_moves():
    match = turn_of_anas({12: "I5"}, {1: "O9"}, ball=12).do("move:12", "to:K4").hand_over().do("move:1", "to:O7")
    async with at_table(match) as player:
        await player.press("escape")
        assert [hex_text(player, hex) for hex in ("I5", "J4.5", "O8")] == [["↗", ""], ["↗", ""], ["", ""]]


def test_a_kick_flies_to_where_it_lands_and_a_line_up_wipes_the_trails():
    kicked = turn_of_anas({10: "I2"}, ball=10).rolling(10).do("kick", "to:M3")
    trails = trails_of(events(kicked), while_moving=False)
    assert [(army, *map(id_of, hexes)) for army, hexes in trails] == [(None, "I2", "M3")]
    into_touch = turn_of_anas({10: "I2"}, ball=10).rolling(10).do("kick", "to:L0.5")
    assert trails_of(events(into_touch), while_moving=False) == []


def test_the_ending_counts_the_match_and_names_its_longest_run():
    match = turn_of_anas({12: "I5", 11: "I6"}, ball=12).rolling(10).do("pass-ball", "receive:11")
    match.do("move:11", "to:K6", "move:11", "to:M6").hand_over().hand_over().do("move:11", "to:N5.5")
    match.hand_over().do("end-turn", "activate:4", "move:11", "to:Q5")
    assert list(map(say, RULES.figures(match.view(), events(match)))) == [
        "Glories 1-0, passes 1-0, tackles 0-0, Custodios won 0-0.",
        "Longest run: Ana's 11, 4 hexes.",
        "Best carrier: Ana's 11, 8 hexes in all.",
    ]


def test_the_events_of_a_match_have_causes_add_up_to_it_and_name_no_half_row():
    match = new_game(seed=5, length="short")
    places = dict(zip(SUBJECTS, map(id_of, match.position.at), strict=True))
    for controller in walk(match.controller, 5):
        told = controller.history.entries[-1].events if controller.position else ()
        moves = [change for event in told for change in event.changes if isinstance(change, Movement)]
        ends = {move.subject: move.destination for move in moves if move.subject in places}
        if not any(event.cause and event.cause.kind == "line_up" for event in told):
            assert all(id_of(match.position.at[SUBJECTS.index(subject)]) == end for subject, end in ends.items())
    assert all(event.cause for event in events(match) if event.is_line)
    changes = [change for event in events(match) for change in event.changes]
    scored = [sum(change.by for change in changes if change.subject == f"score:{army}") for army in (ANA, BEA)]
    assert tuple(scored) == match.points
    assert not re.search(r"\d\.5", " ".join(match.log()))
