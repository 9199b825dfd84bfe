"""Shared tables, without the screens."""

import os

import pytest

from tabletop.engine.errors import BadSetup
from tabletop.engine.events import PUBLIC, eyes_of
from tabletop.engine.options import deck_names, read_options
from tabletop.games import GAMES, rules_of
from tabletop.server.guests import Guest
from tabletop.server.hall import Hall
from tabletop.server.limits import Limits
from tabletop.server.plans import Place, Plan
from tabletop.server.sittings import GuestSitting
from tabletop.storage.records import Seat
from tabletop.storage.settings import Settings
from tabletop.table.made_decks import made_decks
from tests.conformance.checks import position
from tests.scenario import say


def plan_for(game, host="ana"):
    """And the place of whoever joins."""
    rules = rules_of(game)
    options = read_options(rules.options, {})
    decks = [dict(rules.collection.ready[key].cards) for key in deck_names(rules.options, options)] or [None, None]
    ana, bea = (
        Place(seat=Seat(name=name.title()), guest=name, deck=deck)
        for name, deck in zip((host, "bea"), decks, strict=True)
    )
    return Plan(game=game, options=options, host=host, places=[ana, Place()]), bea


def seated(hall, game="duelo"):
    plan, bea = plan_for(game)
    (room := hall.open(plan)).take_seat(bea)
    return room, [GuestSitting(room, guest, Settings(), guest) for guest in ("ana", "bea")]


@pytest.mark.parametrize("game", GAMES)
def test_a_table_of_any_game_survives_a_restart_with_every_move(tmp_path, game):
    room, sittings = seated(Hall(tmp_path, Limits()), game)
    assert [sitting.eyes for sitting in (*sittings, GuestSitting(room, "cris", Settings(), None))] == [
        eyes_of(0),
        eyes_of(1),
        PUBLIC,
    ]
    for _ in range(12):
        sittings[0].skip()
        deciding = next((sitting for sitting in sittings if sitting.asked is not None), None)
        if deciding is not None:
            deciding.choose(deciding.scene().options[0])
    again = Hall(tmp_path, Limits()).find(room.code)
    assert position(again.table.controller) == position(room.table.controller)
    assert (again.seats_of("bea"), again.plan.free_seat()) == ([1], None)


def test_both_guests_are_told_when_their_save_opens_short_of_its_end(tmp_path):
    room, (ana, _) = seated(Hall(tmp_path, Limits()))
    concede(ana)
    path = room.table.autosave.path
    path.write_bytes(path.read_bytes()[:-5])
    again = Hall(tmp_path, Limits()).find(room.code)
    for guest in ("ana", "bea"):
        assert "cut short" in say(*GuestSitting(again, guest, Settings(), None).take_notices())


def test_each_seat_has_its_own_stops(tmp_path):
    room, (_, bea) = seated(Hall(tmp_path, Limits()))
    bea.settings.set_stop("duelo", 1, "their-draw", True)
    assert [room.table.deputy.stops(seat)["their-draw"] for seat in (0, 1)] == [False, True]


def test_a_player_can_concede_only_their_own_seat_and_a_draw_needs_the_other(tmp_path):
    room, (ana, bea) = seated(Hall(tmp_path, Limits()))
    motions = {motion.id: (seat, motion) for seat, motion in ana.motions()}
    assert {seat for seat, _ in ana.motions()} == {0}
    ana.move(*motions["draw"])
    ana.reply(True)
    assert bea.request is not None
    bea.reply(False)
    ana.move(*motions["concede"])
    assert room.table.controller.outcome.winners == (1,)


def test_a_private_table_sends_its_spectators_away_and_takes_no_more(tmp_path):
    room, (ana, bea) = seated(Hall(tmp_path, Limits()))
    spectator = GuestSitting(room, "cris", Settings(), None)
    assert bea.menu() == []
    ana.menu()[0][0]()
    assert (spectator.dismissed, bea.dismissed) == (True, False)
    with pytest.raises(BadSetup, match="private"):
        GuestSitting(room, "dani", Settings(), None)


def test_the_others_are_told_who_has_gone_and_who_is_back(tmp_path):
    room, (ana, _) = seated(hall := Hall(tmp_path, Limits()))
    hall.vacate("bea")
    GuestSitting(room, "bea", Settings(), None)
    assert [say(event.text) for event, _ in ana.told()][:2] == [
        "Bea is back.",
        "Bea has left the table. Their seat is kept.",
    ]


def test_the_limits_on_tables_and_the_tidying_of_forgotten_ones(tmp_path):
    hall = Hall(tmp_path, Limits(tables=2, tables_per_player=1))
    first, _ = (hall.open(plan_for("duelo", host)[0]) for host in ("ana", "cris"))
    for host, words in (("ana", "1 tables already"), ("dani", "no room")):
        with pytest.raises(BadSetup, match=words):
            hall.open(plan_for("duelo", host)[0])
    os.utime(first.folder / "table.json", (0, 0))
    assert hall.open(plan_for("duelo", "dani")[0]) in hall.rooms
    assert not first.folder.exists()


def test_a_full_hall_closes_a_table_that_a_keyless_guest_has_left_to_itself(tmp_path):
    hall = Hall(tmp_path, Limits(tables=2))
    kept, left = (hall.open(plan_for("duelo", host)[0]) for host in ("ana", Guest.with_code().id))
    hall.open(plan_for("duelo", "cris")[0])
    assert (kept.closed, left.closed) == (False, True)


def test_a_full_register_forgets_only_keyless_guests_who_are_not_in_use(tmp_path):
    register = Hall(tmp_path, Limits(players=2)).register
    keyed, keyless, newcomer = Guest.with_key(b"ana"), Guest.with_code(), Guest.with_key(b"bea")
    for guest in (keyed, keyless):
        register.home_of(guest.id).data.mkdir(parents=True)
    assert (register.admit(newcomer, [keyless.id]), register.admit(newcomer, [])) == (False, True)
    assert (register.knows(keyed), register.knows(keyless)) == (True, False)


def concede(sitting):
    sitting.move(*next(offer for offer in sitting.motions() if offer[1].id == "concede"))


def test_a_finished_game_cannot_be_undone_and_is_still_finished_after_a_restart(tmp_path):
    room, (ana, _) = seated(Hall(tmp_path, Limits()))
    concede(ana)
    assert ana.plan_undo() is None
    again = Hall(tmp_path, Limits()).find(room.code)
    assert again.is_over and GuestSitting(again, "ana", Settings(), None).scene().outcome is not None
    assert len(list(tmp_path.glob("players/ana/saves/*"))) == 1


def test_a_rematch_needs_the_others_and_seats_only_those_who_come_along(tmp_path):
    room, (ana, bea) = seated(Hall(tmp_path, Limits()))
    spectator = GuestSitting(room, "cris", Settings(), None)
    concede(ana)
    ana.rematch(None)
    assert ana.take_successor() is None
    bea.reply(True)
    following = [ana.take_successor(), bea.take_successor()]
    for sitting in (ana, bea, spectator):
        sitting.leave()
    assert (room.present, room.is_over) == (following, False)
    concede(following[0])
    following[1].leave()
    with pytest.raises(BadSetup, match="Player 2 has left"):
        following[0].rematch(None)


def test_each_guest_keeps_their_own_sealed_deck_and_a_rematch_may_play_the_same_ones(tmp_path):
    hall, (plan, place) = Hall(tmp_path, Limits()), plan_for("awardnt")
    plan.options |= {"format": "sealed", "packs": 1}
    plan.places[0].deck = place.deck = None
    (room := hall.open(plan)).take_seat(place)
    ana, bea = (GuestSitting(room, guest, Settings(), guest) for guest in ("ana", "bea"))
    for sitting, choices in ((ana, [0, 0, 0]), (bea, [0, 0, 1, 0])):
        for choice in choices:
            sitting.choose(sitting.scene().options[choice])
    assert [hall.register.home_of(guest).decks("awardnt").exists() for guest in ("ana", "bea")] == [False, True]
    assert [len(sitting.take_notices()) for sitting in (ana, bea)] == [0, 1]
    concede(ana)
    decks = made_decks(room.table.controller).decks
    ana.rematch(None, same_decks=True)
    assert "with the same decks" in say(bea.request.question)
    bea.reply(True)
    assert not room.is_over and made_decks(room.table.controller).decks == decks


def test_going_on_as_a_match_needs_the_others_and_survives_a_restart(tmp_path):
    room, (ana, bea) = seated(Hall(tmp_path, Limits()))
    concede(ana)
    assert GuestSitting(room, "cris", Settings(), None).sequel is None
    ana.begin_sequel()
    assert say(bea.request.question).startswith("Ana wants to play on.")
    bea.reply(False)
    assert room.is_over
    ana.begin_sequel()
    bea.begin_sequel()
    assert [len(side.hand) for side in ana.scene().view.players] == [8, 0]
    again = Hall(tmp_path, Limits()).find(room.code)
    assert (again.is_over, position(again.table.controller)) == (False, position(room.table.controller))


def test_against_a_bot_nobody_is_asked_to_play_on(tmp_path):
    plan, _ = plan_for("duelo")
    (room := Hall(tmp_path, Limits()).open(plan)).take_seat(Place(seat=Seat(kind="greedy")))
    concede(ana := GuestSitting(room, "ana", Settings(), "ana"))
    ana.rematch(None)
    concede(ana := ana.take_successor())
    ana.begin_sequel()
    assert (ana.scene().view.game, room.is_over) == (2, False)


def test_a_clash_of_decks_is_told_to_whoever_brings_it(tmp_path):
    plan, _ = plan_for("champions")
    plan.places.append(Place())
    plan.options["decks"] = ["-"] * 3
    room = Hall(tmp_path, Limits()).open(plan)
    with pytest.raises(BadSetup):
        room.take_seat(Place(guest="bea", deck=plan.places[0].deck))
    assert room.plan.free_seat() == 1


def test_a_table_with_a_damaged_save_closes_and_shows_no_path(tmp_path):
    room, _ = seated(Hall(tmp_path, Limits()))
    room.table.autosave.path.write_text("")
    hall = Hall(tmp_path, Limits())
    with pytest.raises(BadSetup, match="damaged") as error:
        GuestSitting(hall.find(room.code), "ana", Settings(), None)
    assert ("/" in str(error.value), hall.rooms, room.table.autosave.path.exists()) == (False, [], True)
