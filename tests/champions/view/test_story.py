"""What the table tells without the log: causes and changes, the spotlight, the recap, motion and the ending."""

from collections import Counter

import pytest

from tabletop.engine.controller import Controller
from tabletop.engine.events import EVERYONE, PUBLIC, Figure, FigureChange, Movement, Way
from tabletop.games.champions.game import RULES
from tabletop.games.champions.terms import ENCOUNTER_DISCARD, SHOWING, Stage, hand_of
from tabletop.storage.records import Seat
from tabletop.storage.settings import Settings
from tabletop.table.news import events_of_game, news_for
from tabletop.table.sitting import Sitting
from tabletop.table.table import Table
from tests.champions.positions import BLANK, CASH, Fight, pair, solo
from tests.conformance.checks import advised
from tests.scenario import say
from tests.ui.driving import in_app, playing, table_at


def news(game, viewer=0):
    return news_for(game.controller, game.view(), PUBLIC, viewer)


def recap(game, viewer=0):
    return [say(phrase.whole) for phrase in news(game, viewer).recap]


def spotlight(game, viewer=0):
    shown = news(game, viewer).spotlight
    return say(shown.card.title), *map(say, shown.card.lines), shown.targets


def counts(state):
    """What is marked on each card in play, with the face that it is marked on."""
    return {id: (piece.face[:5], piece.damage + piece.threat) for id, piece in state.pieces.items()}


@pytest.mark.parametrize(
    ("villain", "decks"), [("klaw", ["she-hulk", "iron-man"]), ("ultron", ["black-panther", "spider-man"])]
)
def test_the_changes_add_up_to_all_that_happens_on_the_table(villain, decks):
    controller = Controller.new(RULES, 1, {"villain": villain, "decks": decks})
    while controller.decision is not None and controller.position < 100:
        before = counts(controller.state)
        controller.choose(advised(controller).id)
        after, marked, moved = counts(controller.state), Counter(), set()
        for event in controller.history.entries[-1].events:
            assert event.cause is not None or not event.changes, event.text
            for change in event.changes:
                if isinstance(change, FigureChange):
                    marked[change.subject] += -change.by if change.figure is Figure.LIFE else change.by
                elif isinstance(change, Movement) and change.way is not Way.MOVES:
                    moved.add(change.subject)
        if not any(side.out for side in controller.state.players):
            assert before.keys() ^ after.keys() <= moved
            stayed = [id for id in before.keys() & after.keys() - moved if before[id][0] == after[id][0]]
            assert {id: after[id][1] - before[id][1] for id in stayed} == {id: marked[id] for id in stayed}


def test_an_extra_attack_names_the_card_that_gives_it_and_a_usual_one_does_not():
    game = solo().encounters(BLANK, "Assault").activate()
    assert say(game.decision.prompt) == "Rhino attacks Captain Marvel. Who defends?"
    assert say(game.go("pass").decision.prompt) == "Assault makes Rhino attack Captain Marvel. Who defends?"
    title, words, _ = spotlight(game)
    assert title == "Assault"
    assert words == "Treachery. If you are a hero, the villain attacks you. If not, this card surges."


def test_a_team_mates_card_is_in_the_spotlight_with_its_target_and_ones_own_is_not():
    game = pair().holding("Haymaker", "Genius").turn("Haymaker")
    title, words, targets = spotlight(game, 1)
    assert (title, targets) == ("Haymaker", {game.villain.id})
    assert words == "Event. Hero action (attack): you hit an enemy for 3 damage."
    assert news(game).spotlight is None


def test_a_card_is_shown_as_a_boost_or_as_revealed_and_never_as_both():
    game = solo().encounters("Tiger Shark").activate()
    game.controller.choose("pass")
    assert spotlight(game)[1] == "★ As a boost: The villain becomes tough."
    game = solo().encounters(BLANK, "Tiger Shark").activate("pass")
    assert spotlight(game)[1].startswith("Minion · ♥6 ATK 3 SCH 1.") and "★" not in spotlight(game)[1]


def test_the_recap_of_a_villain_phase_gives_the_net_changes_with_their_causes():
    game = Fight("iron-man", villain="ultron").encounters("Charge", "01144a").holding("Genius")
    game.begin(Stage.REFRESH).go("pass", "pass", "drone", "pass")
    assert recap(game)[:3] == ["Iron Man -5 (Ultron, Drone).", "Threat +1 (the round).", "New: 2× Drone."]


def test_the_recap_tells_of_new_enemies_before_lost_cards_and_of_a_new_scheme_once():
    game = solo().having("Hawkeye").encounters("Charge", "Bomb Scare").activate("Hawkeye")
    assert recap(game) == ["New: Bomb Scare.", "Ana lost Hawkeye (Rhino)."]


def test_the_recap_of_a_team_mates_turn_tells_an_allys_attack_from_what_it_cost_her():
    game = pair().having("Jessica Jones").turn("Jessica Jones", "Rhino")
    assert recap(game, 1) == ["Rhino -2 (Jessica Jones).", "Jessica Jones: damage +1 (consequential damage)."]


def test_the_ending_counts_damage_threat_and_the_best_card():
    game = solo(stage=2, threat=3).where("villain", damage=10).holding("Uppercut", *CASH)
    game.turn("Captain Marvel", "The Break-In!", "Uppercut")
    events = events_of_game(game.controller.history, EVERYONE, whole_match=True)
    assert list(map(say, RULES.figures(game.view(), events))) == [
        "Damage dealt: Ana (5).",
        "Threat removed: Ana (2).",
        "Best card: Ana's Uppercut, with 5 damage and threat.",
    ]


def test_a_seat_with_no_name_goes_by_its_hero_in_either_form():
    table = Table(pair().alter_ego().turn().controller, [Seat(), Seat(kind="greedy")], Settings(), None)
    assert Sitting(table).names("en") == ["Spider-Man", "Captain Marvel (bot)"]


@in_app
async def test_a_played_card_flies_and_every_pile_has_a_place_to_fly_from():
    game = solo().holding("Tigra", *CASH).turn()
    async with playing(table_at(game.controller)) as player:
        assert all(map(player.screen.canvas.place_of, (hand_of(0), SHOWING, ENCOUNTER_DISCARD)))
        flights = []
        player.screen.animator.launch = flights.extend
        await player.press("enter")
        assert any("Tigra" in flight.token.label for flight in flights)


@in_app
async def test_a_small_board_makes_way_for_the_recap_until_the_next_key():
    hand = ["Haymaker", "Tigra", "Uppercut", "First Aid", "Genius"]
    game = solo().having("Sandman", "Helicarrier").holding(*hand).encounters("Charge", "Hydra Mercenary")
    async with playing(table_at(game.activate("pass", "pass").controller)) as player:
        assert "Captain Marvel -7 (Rhino, Sandman). New: Hydra Mercenary." in player.words
        canvas = player.screen.canvas
        assert not any(cover.overlaps(spot) for cover in canvas.covers for spot in canvas.spots.values())
        assert all(name in player.text for name in (*hand, "Helicarrier"))
        await player.press("tab")
        assert not player.screen._layout.news
