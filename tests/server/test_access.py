"""Who gets in: the file of keys, a client with several, codes, and the one command."""

import asyncio
import json
import logging

import asyncssh
import pytest

from tabletop.engine.errors import BadSetup
from tabletop.server.access import read_keys
from tabletop.server.connection import Connection
from tabletop.server.guests import Guest
from tests.scenario import say
from tests.server.hosting import HOST, Client, apps, at_menu, connect, eventually, hosting, new_key
from tests.server.test_rooms import plan_for
from tests.ui.driving import in_app


def line(key, options=""):
    return f"{options} {key.export_public_key().decode()}".lstrip()


async def gets_in(port, key):
    try:
        (await connect(port, key)).abort()
    except asyncssh.PermissionDenied:
        return False
    return True


@in_app
async def test_an_option_that_restricts_entry_is_honoured_or_its_line_is_left_out(tmp_path, caplog):
    lets_in = {
        'expiry-time="20200101"': False,
        'EXPIRY-TIME="299901011200Z"': True,
        'from="192.0.2.*"': False,
        f'from="{HOST}",no-port-forwarding,environment="A=b, c"': True,
        'command="true"': False,
        "cert-authority": False,
        "verify-required": False,
        'expiry-time="soon"': False,
        "no-such-option": False,
        "restrict,pty": True,
    }
    keys, blind = {options: new_key() for options in lets_in}, new_key()
    (path := tmp_path / "friends").write_text("".join(map(line, [*keys.values(), blind], [*keys, "restrict"])))
    caplog.set_level(logging.INFO, "tabletop.server")
    async with hosting(tmp_path, path) as (_, port):
        assert {options: await gets_in(port, key) for options, key in keys.items()} == lets_in
        with pytest.raises(asyncssh.ChannelOpenError):
            await Client.connect(port, blind)
        await eventually(lambda: f"{HOST} is refused, with {keys['cert-authority'].get_fingerprint()}" in caplog.text)
    assert [number for number in range(1, 12) if caplog.text.count(f"line {number} is left out")] == [5, 6, 7, 8, 9]
    assert caplog.text.count("“command” cannot be honoured") == 1


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_what_can_be_read_of_a_file_of_keys_is_read_and_the_rest_is_reported_by_line(tmp_path, encoding):
    ana, bea, cris, dani, eva = (new_key() for _ in range(5))
    bea.set_comment("bea's laptop")
    private = eva.export_private_key().decode()
    typed = f"# friends\n{line(ana)}\n{bea.export_public_key('rfc4716').decode()}\ufeff{line(cris)}"
    cut_at = typed.count("\n") + 1
    typed += f"{line(dani)[:40]}\n{private}\t {line(dani)}"
    (path := tmp_path / "friends").write_text(typed, encoding, newline="\r\n")
    keys = read_keys(path)
    assert [keys.options_of(key.convert_to_public(), HOST) for key in (ana, bea, cris, dani, eva)] == [{}] * 4 + [None]
    first, second = map(say, keys.faults)
    assert f"line {cut_at} " in first and f"line {cut_at + 1} " in second and "private key" in second
    path.write_text(private)
    with pytest.raises(BadSetup, match=r"line 1 .* private key"):
        read_keys(path)


class Locked(asyncssh.SSHKeyPair):
    """A key that is offered, and whose passphrase is then not given."""

    def __init__(self, key):
        (pair,) = asyncssh.load_keypairs([key])
        vars(self).update(vars(pair))

    def sign(self, data):
        return b"no"


@in_app
async def test_a_client_whose_first_key_is_locked_gets_in_as_its_second(tmp_path):
    locked, own = new_key(), new_key()
    (path := tmp_path / "friends").write_text(line(locked) + line(own))
    async with hosting(tmp_path, path) as (server, port):
        await at_menu(port, [Locked(locked), own])
        assert [app.guest for app in apps(server)] == [Guest.with_key(own.public_data)]


def test_offering_anothers_public_key_does_not_make_a_guest_them():
    class Open:
        authorized_keys = None

        def options_for(self, key, address):
            return {}

    victim, own = new_key(), new_key()
    keyless, keyed = Connection(Open(), set()), Connection(Open(), set())
    assert keyless.validate_public_key("", victim) and keyless.get_kbdint_challenge("", "", "")
    assert keyed.validate_public_key("", victim) and keyed.validate_public_key("", own)
    for connection in (keyless, keyed):
        connection.ssh = None
        connection.auth_completed()
        connection.validate_public_key("", victim)
    assert keyless.session_requested().guest.rejoin_code is not None
    assert keyed.session_requested().guest == Guest.with_key(own.public_data)


@in_app
async def test_wrong_codes_slow_an_address_down_and_shut_nobody_out(tmp_path):
    async with hosting(tmp_path, slow_code_seconds=0.4) as (server, port):
        guesses, (plan, _) = server.hall.guesses, plan_for("duelo")
        plan.private = True
        room = server.hall.open(plan)
        for _ in range(20):
            assert not guesses.are_slowed(HOST)
            guesses.note_wrong(HOST)
        assert (guesses.are_slowed(HOST), guesses.are_slowed("192.0.2.1")) == (True, False)
        ahead = asyncio.create_task(guesses.wait_turn(HOST))
        await asyncio.sleep(0)
        ahead.cancel()
        newcomer = await (await at_menu(port)).choose("Play with others", "Join with a code")
        await (await newcomer.expect("table's code")).send(room.code, "Enter").expect("Take the seat")
        assert b"in the queue" in newcomer.written


@in_app
async def test_rules_prints_what_the_command_does_and_nothing_else_runs(tmp_path, run):
    async with hosting(tmp_path) as (_, port):

        async def remote(command, **keywords):
            async with connect(port) as connection:
                ran = await connection.run(command, **keywords)
                return ran.exit_status, ran.stdout, ran.stderr

        for words in ("--game duelo can i block two", "--lang es --json bloquear", "--game chess x", ""):
            assert await remote(f"rules {words}") == run("rules", *words.split())
        assert (await remote("rules --hlep"))[0] == 2
        spanish = await remote("rules --game duelo --json 'block'", env={"LANG": "es_ES.UTF-8"})
        assert json.loads(spanish[1]) == json.loads(
            run("rules", "--game", "duelo", "--json", "--lang", "es", "block")[1]
        )
        assert (await remote(f"rules block; touch {tmp_path}/ran $(touch {tmp_path}/ran)"))[0] == 0
        for command in ("id", "rules;id", "serve", "admin guests", "tabletop rules block"):
            with pytest.raises(asyncssh.ChannelOpenError):
                await remote(command)
    assert not (tmp_path / "ran").exists()
