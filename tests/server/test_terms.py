"""What a shared table can be played with: a clock, a series, the players' own cards; and those who do not come back."""

import os
import time

import pytest

from tabletop.engine.errors import BadSetup
from tabletop.server.hall import Hall
from tabletop.server.limits import Limits
from tabletop.server.plans import Place
from tabletop.server.sittings import GuestSitting
from tabletop.storage.book.book import Book
from tabletop.storage.records import Seat
from tabletop.storage.settings import Settings
from tabletop.table.clock import BANKS, DAYS
from tabletop.table.series.standings import standings
from tests.scenario import say
from tests.server.hosting import Client, at_menu, hosting
from tests.server.test_club import Listener
from tests.server.test_host import guest_called
from tests.server.test_rooms import concede, plan_for
from tests.ui.driving import in_app

HOUR = 3600


@pytest.fixture
def wait(monkeypatch):
    now = [1e6]
    for module in ("table.clock", "server.rooms"):
        monkeypatch.setattr(f"tabletop.{module}.monotonic", lambda: now[0])

    def wait(seconds, hall=None):
        for step in (0, seconds):
            now[0] += step
            if hall is not None:
                hall.keep_time()

    return wait


def opened(hall, game="awardnt", **terms):
    plan, bea = plan_for(game)
    (room := hall.open(plan.model_copy(update=terms))).take_seat(bea)
    return room


def sit(room, seat):
    return GuestSitting(room, guest := room.plan.places[seat].guest, Settings(), guest)


def entries(sitting):
    return {say(label).split()[0]: do for do, label in sitting.menu()}


def test_days_a_move_run_with_nobody_there_and_not_while_the_server_is_down(tmp_path, wait):
    room = opened(hall := Hall(tmp_path, Limits()), clock=DAYS[0])
    late = room.table.asked
    wait(20 * HOUR, hall)
    wait(1000 * HOUR)
    room = (hall := Hall(tmp_path, Limits())).find(room.code)
    wait(3 * HOUR, hall)
    assert room.table.clock.left(late) == HOUR
    wait(HOUR, hall)
    assert (room.plan.winners, room.closed) == ([1 - late], True)
    assert len(list(tmp_path.glob("players/*/missed/*"))) == 2


def test_a_bank_runs_only_for_one_who_is_there_or_has_walked_out_on_another(tmp_path, wait):
    room = opened(hall := Hall(tmp_path, Limits()), clock=BANKS[0])
    late, clock = room.table.asked, room.table.clock
    GuestSitting(room, "cris", Settings(), None)
    wait(HOUR, hall)
    waiting = sit(room, 1 - late)
    wait(HOUR, hall)
    sit(room, late).leave()
    wait(100, hall)
    waiting.leave()
    sit(room, 1 - late)
    wait(HOUR, hall)
    assert (clock.left(late), clock.left(1 - late)) == (200, 300)


def test_going_on_as_a_match_is_timed_too(tmp_path, wait):
    room = opened(hall := Hall(tmp_path, Limits()), "duelo", clock=DAYS[0])
    ana, bea = sit(room, 0), sit(room, 1)
    concede(ana)
    for sitting in (ana, bea):
        sitting.begin_sequel()
    late = room.table.asked
    wait(HOUR, hall)
    assert room.table.clock.left(late) == 23 * HOUR


@pytest.mark.parametrize("way", ["Claim", "Give"])
def test_one_who_has_waited_can_claim_the_game_or_seat_a_bot(tmp_path, wait, way):
    room = opened(hall := Hall(tmp_path, Limits()))
    gone = room.table.asked
    wait(HOUR, hall)
    waiting = sit(room, 1 - gone)
    sit(room, gone).leave()
    wait(599, hall)
    assert way not in entries(waiting)
    wait(1, hall)
    stale = entries(waiting)[way]
    back = sit(room, gone)
    stale()
    back.leave()
    assert not room.is_over and room.table is waiting.table and way not in entries(waiting)
    wait(600, hall)
    entries(waiting)[way]()
    if way == "Give":
        assert waiting.take_successor().table.plays_itself
        room = Hall(tmp_path, Limits()).find(room.code)
        assert (room.table.people, room.plan.guests) == ([1 - gone], [waiting.guest])
        concede(sit(room, 1 - gone))
    assert room.plan.winners == [1 - gone if way == "Claim" else gone]
    assert [game.forfeit for game in Book(hall.register.club.book).contents().games] == ["absent"] * (way == "Claim")
    assert ("did not come back" in say(room.table.controller.outcome.reason)) == (way == "Claim")


@pytest.mark.parametrize("restarted", [False, True])
def test_one_who_has_not_come_has_three_days(tmp_path, wait, restarted):
    room = opened(hall := Hall(tmp_path, Limits()))
    other = 1 - room.table.asked
    if restarted:
        os.utime(room.table.autosave.path, (0, time.time() - 71 * HOUR))
        room = (hall := Hall(tmp_path, Limits())).find(room.code)
    else:
        wait(71 * HOUR, hall)
    waiting = sit(room, other)
    wait(HOUR - 60, hall)
    assert not {"Claim", "Give"} & entries(waiting).keys()
    wait(60, hall)
    assert {"Claim", "Give"} <= entries(waiting).keys()


@in_app
async def test_a_bot_moves_with_nobody_at_the_table_even_after_a_restart(tmp_path):
    plan, _ = plan_for("duelo")
    (room := Hall(tmp_path, Limits()).open(plan)).take_seat(Place(seat=Seat(kind="search")))
    while (table := room.table).asked is not None:
        table.choose((table.decision.passing or table.decision.options[0]).id)
    room = (hall := Hall(tmp_path, Limits())).find(room.code)
    ana = Listener(hall, "ana")
    assert room.waits_for_bot
    room.table.think_for(0.01)
    while await hall.move_bots():
        pass
    assert room.find_whose_turn() == "ana" and "your turn" in ana.heard[0].lower()
    assert Hall(tmp_path, Limits()).find(room.code).table.controller.position > table.controller.position


def test_a_best_of_alternates_the_start_and_waits_for_players_who_have_left(tmp_path):
    code, starters = opened(Hall(tmp_path, Limits()), best_of=3).code, []
    for loser in (0, 1, 1):
        room = Hall(tmp_path, Limits()).find(code)
        starters.append(room.table.controller.state.active)
        concede(sitting := sit(room, loser))
        standing = say(sitting.standing())
        sitting.leave()
    assert starters in ([0, 1, 0], [1, 0, 1]) and "Ana" in standing and room.closed
    assert [room.plan.series.wins(entrant) for entrant in (0, 1)] == [2, 1]


def test_a_round_robin_deals_each_round_and_survives_restarts(tmp_path):
    plan, _ = plan_for("duelo")
    plan.round_robin, plan.places = True, [plan.places[0], Place(), Place(), Place()]
    event, strongest_first = Hall(tmp_path, Limits()).open(plan), ["cris", "ana", "dani", "bea"]
    for guest in ("bea", "cris", "dani"):
        event.take_seat(Place(seat=Seat(name=guest), guest=guest))
    met = []
    while (hall := Hall(tmp_path, Limits())).find(event.code).has_next_game:
        tables = [room for room in hall.rooms if room.plan.part_of == event.code]
        assert len(tables) == 2 - len(met) % 2 and tables[0].table.controller.state.active == 0
        met.append(frozenset(guests := tables[0].plan.guests))
        concede(loser := sit(tables[0], guests.index(max(guests, key=strongest_first.index))))
        loser.leave()
    plan = hall.find(event.code).plan
    assert len(met) == len(set(met)) == 6 and plan.over
    assert [plan.places[row.entrant].guest for row in standings(plan.series)] == strongest_first


def bringing(place, power):
    place.cards = {"ogre": {"name": "Ogre", "element": "risa", "power": power, "toughness": 1}}
    place.deck = {"ogre": 20}
    return place


def test_one_key_cannot_be_two_cards_and_the_host_can_refuse_a_newcomers(tmp_path):
    plan, bea = plan_for("awardnt")
    bringing(plan.places[0], 1)
    room = Hall(tmp_path, Limits()).open(plan)
    with pytest.raises(BadSetup, match="“ogre”"):
        room.take_seat(bringing(bea, 9))
    plan.places[0].cards, plan.places[0].deck = {}, plan_for("awardnt")[0].places[0].deck
    room.take_seat(bea)
    assert not room.begun
    room.refuse_cards("ana")
    assert (room.begun, plan.guests) == (False, ["ana"])


@in_app
async def test_a_guest_pastes_cards_and_the_host_reads_and_accepts_them(tmp_path):
    async with hosting(tmp_path) as (server, port):
        (ana_key, ana_id), (bea_key, _) = guest_called(server, "Ana"), guest_called(server, "Bea")
        plan, _ = plan_for("awardnt", ana_id)
        plan.options["format"], plan.clock, plan.places[0].seat = "constructed", BANKS[0], Seat(name="Ana")
        plan.places[0].deck = {"mime": 30}
        room = server.hall.open(plan)
        bea = await (await (await at_menu(port, bea_key)).choose("Decks")).expect("Ready decks")
        await (await bea.choose("Your own cards", "Paste a set")).expect("set's name")
        await bea.send("Enter").expect("Ctrl+D")
        await bea.send("\x1b[200~Name\tElement\tPower\tToughness\r[b]Ogre\trisa\t9\t9\x1b[201~").expect(
            "1 card is now yours"
        )
        await (await bea.send("Enter").expect("Your sets")).send("Esc").choose("Paste a deck")
        await (await bea.expect("Ctrl+D")).send("\x1b[200~Heavy plan\r30 [b]Ogre\x1b[201~").expect("is now among")
        await (await bea.send(b"\x14").choose("Play with others", "Ana and (free)")).expect("Clock: 5 min")
        await (await bea.choose("Deck ")).choose("Heavy plan", "Take the seat")
        await bea.expect("has accepted")
        ana = await (await Client.connect(port, ana_key)).choose("own card")
        await (await (await ana.expect("[b]Ogre")).send("Esc").choose("Accept those")).expect("Ana 5:00")
        assert [card.power for card in room.table.controller.state.own.values()] == [9]
