"""Challenges, talk, standings, and two people with one key."""

import pytest

from tabletop.engine.errors import BadSetup
from tabletop.server.guests import Guest
from tabletop.server.hall import Hall
from tabletop.server.limits import Limits
from tabletop.server.sittings import GuestSitting
from tabletop.server.talk import Muted
from tabletop.storage.settings import Settings
from tests.scenario import say
from tests.server.hosting import Client, apps, at_menu, eventually, hosting
from tests.server.test_coming_and_going import CTRL_T
from tests.server.test_host import guest_called, table_of
from tests.server.test_rooms import concede, plan_for, seated
from tests.ui.driving import in_app


class Listener:
    def __init__(self, hall, id, in_lobby=False):
        self.guest, self.called, self.in_lobby, self.heard = Guest(id), id.title(), in_lobby, []
        self.muted = Muted(hall.register.home_of(id).data)
        self.address = "127.0.0.1"
        hall.welcome(self)

    def hears(self, guest):
        return not self.muted.silences(guest)

    def overhear(self, conversation, line):
        self.heard.append(line.words)

    def tell(self, message, ring=False):
        self.heard.append(say(message))

    def is_waiting_at(self, table):
        return False


def test_who_hears_a_line(tmp_path):
    hall = Hall(tmp_path, Limits(talk_lines=3))
    room, (sitting, _) = seated(hall)
    everyone = ana, bea, cris, dani, eva = [
        Listener(hall, id, id == "eva") for id in ("ana", "bea", "cris", "dani", "eva")
    ]
    for spectator in (cris, dani):
        GuestSitting(room, spectator.guest.id, Settings(), spectator)
    hall.say(ana, "luck", at=room)
    hall.say(cris, "block", at=room)
    hall.say(bea, "anyone?")
    concede(sitting)
    bea.muted.set("dani", True)
    hall.say(dani, "well played", at=room)
    assert [one.heard for one in everyone] == [
        ["well played"],
        ["luck"],
        ["luck", "well played"],
        ["luck", "block"],
        ["anyone?"],
    ]
    assert Muted(hall.register.home_of("bea").data).silences("dani")
    assert not any(b"luck" in path.read_bytes() for path in tmp_path.rglob("*") if path.is_file())
    for _ in range(3):
        hall.say(eva, "hello")
    with pytest.raises(BadSetup, match="too fast"):
        hall.say(eva, "hello")


def test_a_challenge_keeps_its_seat_through_a_restart_and_can_be_declined(tmp_path):
    plan, bea = plan_for("duelo")
    plan.places[1].kept_for = "bea"
    code = Hall(tmp_path, Limits()).open(plan).code
    room = (hall := Hall(tmp_path, Limits())).find(code)
    with pytest.raises(BadSetup, match="no free seat"):
        room.take_seat(bea.model_copy(update={"guest": "cris"}))
    assert (room.is_listed, room.plan.is_kept_for("bea")) == (False, True)
    ana = Listener(hall, "ana")
    room.decline("bea")
    assert room.closed and "declined" in ana.heard[0]


@in_app
async def test_two_guests_meet_play_talk_and_are_in_the_standings(tmp_path):
    async with hosting(tmp_path) as (server, port):
        (ana_key, _), (bea_key, bea_id) = guest_called(server, "Ana"), guest_called(server, "Bea")
        ana, bea = await at_menu(port, ana_key), await at_menu(port, bea_key)
        await (await (await ana.choose("Play with others")).expect("Esc Back")).choose("Who is here", "Bea ")
        await ana.choose("Challenge to a game", "El último gran duelo", "▶ Start the game")
        await bea.expect("Ana challenges you")
        await bea.send(CTRL_T).choose("A challenge · ", "▶ Take the seat")
        for client in (ana, bea):
            await client.expect("Turn 1")
        await (await ana.send("t").expect("Nobody has said")).send("at [b]last[/b]", "Enter").expect("Ana: at [b]last")
        await bea.expect("Ana: at [b]last[/b]")
        (room,) = server.hall.rooms
        concede(next(sitting for sitting in room.present if sitting.guest == bea_id))
        await (await bea.expect("Rematch")).send(CTRL_T).choose("Play with others", "Standings")
        await (await bea.expect("shared tables")).expect("Bea ")
        assert bea.text.index("Ana ") < bea.text.rindex("Bea ")


@in_app
async def test_two_people_who_share_a_key_are_two_players_and_share_a_ban(tmp_path):
    async with hosting(tmp_path) as (server, port):
        key, ana_id = guest_called(server, "Ana")
        first = await (await (await at_menu(port, key)).choose("Play with others")).expect("Esc Back")
        await (await first.choose("Who is here", "Somebody else uses", "Somebody new")).expect("Their name")
        first.send("Tito", "Enter")
        await eventually(lambda: apps(server)[0].called == "Tito")
        room = table_of(server, [ana_id, tito_id := apps(server)[0].guest.id])
        await (await (await Client.connect(port, key)).choose("▶ Ana")).expect("Turn 1")
        assert (room.present[-1].people, [app.called for app in apps(server)]) == ([0], ["Tito", "Ana"])
        server.hall.bans.add(tito_id, "Tito")
        await (await Client.connect(port, key)).expect("barred you")
