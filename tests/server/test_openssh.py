"""`tabletop serve`, with the real OpenSSH client."""

import re
import shutil
import socket

import pytest

import tabletop
from tests.duelo.watching import hands, next_key, shown, shows_news
from tests.server.hosting import HOST, Served, key_file

pytestmark = pytest.mark.skipif(not shutil.which("ssh"), reason="it needs the OpenSSH client")


def open_table(host):
    host.choose("Play with others").expect("Join with a code").choose("Open a table")
    host.expect("Marvel Champions").send("Enter")
    host.choose("Start the game")
    return re.search(r"Table code: (\w+)", host.expect("Table code: ").text)[1]


def type_in(terminal, label, code):
    terminal.choose(label).expect("OK").send(code, "Enter")


def game_on(home):
    (path,) = home.glob("server/tables/*/saves/*.jsonl")
    return tabletop.load(path)


def play(home, seats, moves, others=()):
    """And check, before each key, all that everyone has been sent so far."""
    everyone = [*seats, *others]
    known = [set() for _ in everyone]
    while moves:
        for terminal in everyone:
            terminal.wait(0.01)
        game = game_on(home)
        held = hands(game)
        secrets, public = held[0] | held[1], " ".join(game.log(None))
        for seat, terminal in enumerate(everyone):
            known[seat] |= shown(secrets, public) | (held[seat] if seat < len(seats) else set())
            assert shown(secrets, terminal.all_text) <= known[seat]
        if game.result is not None:
            break
        if "is deciding" not in (terminal := seats[game.decision.seat]).text:
            terminal.press(next_key(terminal.text), lambda: game_on(home).decision != game.decision)  # noqa: B023
            moves -= 1
    return game_on(home)


def test_two_seats_play_to_the_end_and_nobody_is_sent_a_hidden_card(tmp_path, home):
    with Served(tmp_path) as server, server.ssh("ana") as ana, server.ssh("bea") as bea, server.ssh() as spectator:
        code = open_table(ana)
        type_in(bea.choose("Play with others"), "Join with a code", code.lower())
        bea.choose("▶ Take the seat").expect("Turn 1")
        spectator.choose("Play with others").expect("Games to watch").choose("El último gran duelo").expect("Turn 1")
        game = play(home, [ana.expect("Turn 1"), bea], 300, [spectator])
        for terminal in (ana, bea, spectator):
            terminal.expect(f"Player {game.result.winners[0] + 1} wins!")
            assert shows_news(terminal.all_text)
        bells = [re.sub(rb"\x1b\].*?\a", b"", terminal.written).count(b"\a") for terminal in (ana, bea, spectator)]
        assert [count > 1 for count in bells] == [True, True, False]
        assert len(list(home.glob("server/players/*/saves/*.jsonl"))) == 2

        ana.press("n")
        bea.expect("asks for a rematch").choose("Yes")
        for terminal in (ana, bea, spectator):
            terminal.expect("Seven cards each")
        assert code not in server.log.read_text() and not shown(set().union(*hands(game)), server.log.read_text())


def test_a_seat_waits_through_a_dropped_connection_and_a_killed_server(tmp_path, home):
    with Served(tmp_path) as server, server.ssh("ana") as ana, server.ssh() as bea:
        open_table(ana)
        bea.choose("Play with others").expect("free seat").choose("El último gran duelo").expect("▶ Take the seat")
        rejoin_code = re.search(r"code is ([\w-]+)", bea.text)[1]
        bea.choose("▶ Take the seat").expect("Turn 1")
        play(home, [ana.expect("Turn 1"), bea], 4)
        bea.kill()
        ana.until(lambda: "has left the table" in " ".join(ana.text.split()) or "not connected" in ana.text)
        with server.ssh("cris") as stranger:
            stranger.choose("Play with others").expect("Games to watch")
            assert "free seat" not in stranger.text and "Your tables" not in stranger.text
        before, greeting = game_on(home), server.greeting

    with Served(tmp_path) as server, server.ssh("ana") as ana, server.ssh() as bea:
        assert server.greeting.split("\n")[1] == greeting.split("\n")[1]
        type_in(bea.choose("Play with others"), "Enter a rejoin code", rejoin_code)
        for seat, terminal in enumerate((ana, bea)):
            terminal.until(
                lambda seat=seat, terminal=terminal: shown(hands(before)[seat], terminal.text) == hands(before)[seat]
            )
        assert game_on(home).decision == before.decision
        assert len(play(home, [ana, bea], 4).log(None)) > len(before.log(None))
        assert rejoin_code not in server.log.read_text() + "".join(map(str, home.rglob("*")))


def test_a_wrong_key_a_command_sftp_and_forwarding_are_refused(tmp_path):
    allowed = key_file(tmp_path, "ana").with_suffix(".pub")
    with Served(tmp_path, "--authorized-keys", allowed) as server, socket.create_server((HOST, 0)) as target:
        for name in ("bea", None):
            assert "Permission denied" in server.run("ssh", name, HOST).stderr
        assert "exec request failed" in server.run("ssh", "ana", HOST, "id").stderr
        assert "subsystem request failed" in server.run("sftp", "ana", HOST).stderr
        assert "needs a terminal" in server.run("ssh", "ana", "-T", HOST).stdout
        there = f"{HOST}:{target.getsockname()[1]}"
        assert "forwarding failed" in server.run("ssh", "ana", "-W", there, HOST).stderr
        assert (
            "forwarding failed"
            in server.run("ssh", "ana", "-N", "-o", "ExitOnForwardFailure=yes", "-R", f"0:{there}", HOST).stderr
        )
        with server.ssh("ana") as ana:
            assert ana.expect("Play with others").send("q").exit_status() == 0


def test_another_address_needs_keys_or_open(run, monkeypatch):
    monkeypatch.setattr("tabletop.server.serving.serve", lambda *_: pytest.fail("it would have listened"))
    status, _, err = run("serve", "--host", "0.0.0.0")
    assert (status, "--authorized-keys" in err, "--open" in err) == (2, True, True)
