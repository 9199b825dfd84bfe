"""A released home opens whole: its settings, decks, cards, saves and server."""

import base64
import json
import shutil
from hashlib import sha256

import pytest

from tabletop.engine.migrations import Migrations
from tabletop.games import rules_of
from tabletop.server import plans
from tabletop.server.guests import Guest
from tabletop.server.hall import Hall
from tabletop.server.limits import Limits
from tabletop.server.plans import Place
from tabletop.storage import settings
from tabletop.storage.decks.library import Library
from tabletop.storage.home import Home
from tabletop.storage.records import Seat
from tabletop.storage.settings import Settings, SettingsFile
from tabletop.storage.shelf import saved_games
from tests.server.hosting import Client, hosting, new_key
from tests.ui.driving import in_app


@pytest.fixture
def stored(corpus, home):
    """What to expect of the corpus's home, which is now the test's own."""
    shutil.copytree(corpus.folder / "home", home, copy_function=shutil.copyfile)
    return corpus.expected["home"]


def holds(today, stored):
    """Everything that was stored, and perhaps what has been added since."""
    if isinstance(stored, dict) and isinstance(today, dict):
        return all(key in today and holds(today[key], value) for key, value in stored.items())
    if isinstance(stored, list) and isinstance(today, list):
        return len(today) == len(stored) and all(map(holds, today, stored))
    return today == stored


def check_home(home, stored):
    file = SettingsFile(home.settings)
    assert file.notice is None and holds(vars(file.settings), stored["settings"])
    for game, expected in stored["libraries"].items():
        library = Library(home, rules_of(game).collection)
        decks = {shelved.handle: shelved for shelved in library.decks() if shelved.path is not None}
        assert {name: shelved.deck.cards for name, shelved in decks.items()} == expected["decks"]
        assert library.report(decks["El de Íñigo"], {"format": "constructed"}).problems == library.card_problems == []
        assert holds({key: card.model_dump(mode="json") for key, card in library.own.items()}, expected["cards"])


def test_settings_decks_cards_and_saves(corpus, stored):
    home = Home.local()
    check_home(home, stored)
    for name, expected in stored["saves"].items():
        corpus.open(home.saves / name, expected)
        assert home.saves / name in saved_games(home.saves, finished="winners" in expected["turn"])


def test_guests_keep_their_files(corpus, stored, home):
    server, register = stored["server"], Hall(home / "server", Limits()).register
    public_key = base64.b64decode(server["public_key"].split()[1])
    for kind, guest in (("keyed", Guest.with_key(public_key)), ("keyless", Guest.with_code(server["rejoin_code"]))):
        assert register.knows(guest) and guest.id == server["guests"][kind]["id"]
        check_home(register.home_of(guest.id), server["guests"][kind])
        (replay,) = saved_games(register.home_of(guest.id).saves, finished=True)
        corpus.open(replay, server["replay"])


def test_a_waiting_table_can_be_joined_and_a_running_one_goes_on(corpus, stored, home):
    for code, expected in stored["server"]["tables"].items():
        room = Hall(home / "server", Limits()).find(code)
        plan = {key: value for key, value in expected["plan"].items() if key != "version"}
        assert holds(room.plan.model_dump(mode="json"), plan)
        if expected["save"]:
            corpus.check(room.table.controller, expected["save"])
        else:
            deck = rules_of(room.plan.game).collection.ready["she-hulk"].cards
            room.take_seat(Place(seat=Seat(name="Cris"), guest="cris", deck=dict(deck)))
        table = room.table
        table.choose(table.decision.options[0].id)
        again = Hall(home / "server", Limits()).find(code).table
        assert (table.notices, again.notices, again.controller.position) == ([], [], table.controller.position)


@in_app
async def test_guests_come_back_to_their_seats_over_ssh(stored, home):
    server, key, host_key = stored["server"], new_key(), new_key()
    # No private key is kept with a corpus, so the keyed guest's files are given to a new one, by release 1's naming.
    old, new = server["guests"]["keyed"]["id"], f"key-{sha256(key.public_data).hexdigest()[:32]}"
    (home / "server" / "players" / old).rename(home / "server" / "players" / new)
    for path in home.glob("server/tables/*/table.json"):
        path.write_text(path.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    (home / "server" / "host_key").write_bytes(host_key.export_private_key())

    async with hosting(home) as (running, port):
        assert running.host_key.get_fingerprint() == host_key.get_fingerprint()
        keyless = await (await Client.connect(port)).choose("Play with others", "Enter a rejoin code")
        await keyless.expect("OK")
        await keyless.send(server["rejoin_code"], "Enter").expect("Bea")
        await (await Client.connect(port, key)).expect("igo")


def test_settings_go_through_their_migrations(stored, monkeypatch):
    def swap_the_names(data):
        data["names"].reverse()

    monkeypatch.setattr(settings, "MIGRATIONS", later := Migrations(*settings.MIGRATIONS.steps, swap_the_names))
    file, before = SettingsFile(), Home.local().settings.read_bytes()
    assert (file.notice, file.settings.names, file.path.read_bytes()) == (None, ["Bea", "Íñigo"], before)
    assert file.save() is None and f"version = {later.version}" in file.path.read_text(encoding="utf-8")
    assert SettingsFile().settings == file.settings != Settings()


def test_a_servers_tables_go_through_their_migrations(stored, home, monkeypatch):
    def flip_private(data):
        data["private"] = not data["private"]

    monkeypatch.setattr(plans, "MIGRATIONS", later := Migrations(*plans.MIGRATIONS.steps, flip_private))
    for code, expected in stored["server"]["tables"].items():
        Hall(home / "server", Limits()).find(code).store()
        written = json.loads((home / "server" / "tables" / code / "table.json").read_bytes())
        assert (written["version"], written["private"]) == (later.version, not expected["plan"]["private"])
        assert Hall(home / "server", Limits()).find(code).plan.private == written["private"]
