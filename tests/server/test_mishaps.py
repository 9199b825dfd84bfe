"""Shared tables when things happen at an awkward moment: a kill, two keys at once, a table that has closed."""

import os
import sys

import pytest

from tabletop.engine.errors import BadSetup
from tabletop.server.guests import MOST_SHARING, Guest
from tabletop.server.hall import Hall
from tabletop.server.limits import Limits
from tabletop.server.missed import take_news
from tabletop.server.plans import PLAN, Place
from tabletop.storage.book.book import Book
from tabletop.storage.records import Seat
from tests.scenario import say
from tests.server.hosting import Client, eventually, hosting
from tests.server.killing import kill_often
from tests.server.test_club import Listener
from tests.server.test_host import guest_called
from tests.server.test_rooms import concede, plan_for
from tests.server.test_terms import bringing, opened, sit
from tests.ui.driving import in_app


def round_robin(hall, host="ana"):
    plan, _ = plan_for("duelo", host)
    plan.places[0].seat = Seat(name="Ana")
    plan.round_robin, plan.places = True, [plan.places[0], Place(), Place(), Place()]
    event = hall.open(plan)
    with pytest.raises(BadSetup, match="needs your name"):
        event.take_seat(Place(guest="bea"))
    for guest in ("bea", "cris", "dani"):
        event.take_seat(Place(seat=Seat(name=guest), guest=guest))
    return event, [room for room in hall.rooms if room is not event]


def test_a_kill_just_after_the_last_move_loses_no_result(tmp_path):
    event, (room, _) = round_robin(Hall(tmp_path, Limits()))
    room.table.controller.move(0, "concede")
    room.table.autosave.sync()
    for _ in range(2):
        hall = Hall(tmp_path, Limits())
        assert len(hall.find(event.code).plan.series.finished) == 1
        assert len(Book(hall.register.club.book).contents().games) == 1
        assert len(list(tmp_path.glob("players/*/missed/*"))) == 2


@pytest.mark.skipif(sys.platform == "win32", reason="it needs SIGKILL")
def test_a_real_kill_loses_nothing_that_a_guest_has_been_shown(home):
    assert kill_often(home, kills=1, games=["duelo"]).moves > 0


def test_a_kill_while_the_replays_are_handed_out_leaves_one_each(tmp_path):
    room = opened(Hall(tmp_path, Limits()))
    unfinished = (room.folder / PLAN).read_bytes()
    concede(sit(room, 0))
    (room.folder / PLAN).write_bytes(unfinished)
    Hall(tmp_path, Limits())
    assert sorted(path.parts[-3] for path in tmp_path.glob("players/*/saves/*")) == ["ana", "bea"]


def test_keyless_guests_get_no_more_talk_by_connecting_again(tmp_path):
    hall = Hall(tmp_path, Limits(talk_lines=1))
    *allowed, refused = (Listener(hall, Guest.with_code().id) for _ in range(5))
    for guest in (*allowed, Listener(hall, "ana")):
        hall.say(guest, "Hello")
    with pytest.raises(BadSetup):
        hall.say(refused, "Hello")


def test_a_best_of_between_games_counts_as_a_table_and_goes_on_after_a_kill(tmp_path):
    room = opened(hall := Hall(tmp_path, Limits(tables_per_player=1)), best_of=3)
    concede(sit(room, 0))
    with pytest.raises(BadSetup, match="tables already"):
        hall.check_room_for("ana")
    again = Hall(tmp_path, Limits()).find(room.code)
    assert again.find_whose_turn() in ("ana", "bea") and again.plan.series.wins(1) == 1


def test_the_next_game_is_dealt_once_however_many_ask(tmp_path):
    room = opened(Hall(tmp_path, Limits()), best_of=3)
    here, there = sit(room, 0), sit(room, 0)
    concede(here)
    for sitting in (here, there):
        sitting.rematch(None)
    assert len(Hall(tmp_path, Limits()).find(room.code).plan.series.games) == 2


def test_one_who_has_looked_away_from_the_ending_is_called_back(tmp_path):
    room = opened(Hall(tmp_path, Limits()), best_of=3)
    ana, bea, heard = sit(room, 0), sit(room, 1), []
    bea.call_back = heard.append
    concede(ana)
    ana.rematch(None)
    assert say(*heard).startswith("Ana wants to play again")


def test_nothing_is_dealt_at_a_table_that_has_closed(tmp_path):
    hall, (plan, bea) = Hall(tmp_path, Limits()), plan_for("awardnt")
    (waiting := hall.open(plan)).take_seat(bringing(bea, 9))
    told = Listener(hall, "bea")
    waiting.close()
    waiting.accept_cards("ana", [bea.seal])
    concede(ana := sit(played := opened(hall, best_of=3), 0))
    played.close()
    ana.rematch(None)
    assert "has closed a table" in told.heard[0] and list(hall.folder.iterdir()) == []


def test_a_challenge_is_nobody_elses_after_its_cards_are_refused(tmp_path):
    plan, bea = plan_for("awardnt")
    plan.places[1].kept_for = "bea"
    (room := Hall(tmp_path, Limits()).open(plan)).take_seat(bringing(bea, 9))
    room.refuse_cards("ana")
    assert (room.is_listed, room.plan.is_kept_for("bea")) == (False, True)


def test_a_round_robin_and_its_games_are_forgotten_together(tmp_path):
    event, games = round_robin(hall := Hall(tmp_path, Limits()))
    for path in (event.folder / PLAN, games[0].table.autosave.path):
        os.utime(path, (0, 0))
    hall.tidy()
    assert hall.rooms == [event, *games]
    os.utime(games[1].table.autosave.path, (0, 0))
    hall.tidy()
    assert hall.rooms == []


def test_leaving_during_a_pause_still_brings_the_turn_round(tmp_path):
    room = opened(Hall(tmp_path, Limits()), "supremacy")
    table, ana = room.table, sit(room, 0)
    while not table.plays_itself:
        table.choose((table.decision.passing or table.decision.options[0]).id)
    ana.leave()
    assert room.find_whose_turn() in ("ana", "bea")


def test_a_key_has_one_player_of_a_name_and_no_more_than_six(tmp_path):
    register, first = Hall(tmp_path, Limits()).register, Guest.with_key(b"family")
    added = [register.add_sharer(first, f"Tito {number}", "es", ()) for number in range(1, MOST_SHARING)]
    assert register.add_sharer(added[-1], " tito 1", "es", ()) == added[0]
    with pytest.raises(BadSetup, match="6 players"):
        register.add_sharer(first, "Uma", "es", ())


def test_one_who_was_not_connected_hears_once_what_became_of_their_tables(tmp_path):
    hall, (plan, _) = Hall(tmp_path, Limits()), plan_for("duelo")
    plan.places[1].kept_for = "bea"
    hall.open(plan).decline("bea")
    opened(hall).give_to_bot(0)
    declined, replaced = map(say, take_news(home := hall.register.home_of("ana")))
    assert "declined" in declined and "bot" in replaced and take_news(home) == []


@in_app
async def test_a_guest_follows_a_round_robins_scoreboard_and_is_called_out_of_a_replay(tmp_path):
    async with hosting(tmp_path) as (server, port):
        key, ana_id = guest_called(server, "Ana")
        _, games = round_robin(server.hall, ana_id)
        ana = await (await (await Client.connect(port, key)).expect("Turn 1")).send("q").choose("Scoreboard")
        await ana.expect("Round 1 of 3")
        for room in games:
            concede(sit(room, 0 if room.plan.guests[0] != ana_id else 1))
        await (await ana.expect("Round 2 of 3")).expect("Ana beat")
        plan, bea = plan_for("duelo", ana_id)
        (room := server.hall.open(plan)).take_seat(bea)
        (app,) = server.hall.presence
        app.call_later(app.sit_at, room)
        await ana.expect("Turn 1")
        concede(other := sit(room, 1))
        await ana.expect("r Replay")
        app.call_later(app.screen.press, "r")
        await eventually(lambda: app.screen.sitting not in room.present)
        other.rematch(None)
        await ana.expect("Bea wants to play again")
