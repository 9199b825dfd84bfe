"""The program's input and output where they are not UTF-8, not there, full, or Windows'."""

import ctypes
import io
import os
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import click
import pytest

from tabletop import cli
from tabletop.charsets import ascii_for, prepare_standard_streams, shows_unicode
from tabletop.engine.assets import asset
from tabletop.plain.console import Console
from tests.terminal import PROGRAM

needs_a_full_disk = pytest.mark.skipif(not Path("/dev/full").exists(), reason="it needs /dev/full")


def stream(encoding, typed=b"", terminal=False):
    made = io.TextIOWrapper(io.BytesIO(typed), encoding, newline="")
    made.isatty = lambda: terminal
    return made


def use_streams(monkeypatch, output, typed=b""):
    for name, each in (("stdin", stream("utf-8", typed)), ("stdout", output), ("stderr", stream("utf-8"))):
        monkeypatch.setattr(sys, name, each)
    prepare_standard_streams()


@pytest.mark.parametrize(
    ("locale", "unicode"),
    [
        ({"LC_ALL": "C", "LANG": "es_ES.UTF-8"}, False),
        ({"LANG": "POSIX"}, False),
        ({"LC_CTYPE": "es_ES.ISO-8859-15@euro", "LANG": "C.UTF-8"}, False),
        ({"LC_ALL": "", "LANG": "es_MX.utf8"}, True),
        ({"LC_CTYPE": "UTF-8"}, True),
        ({}, True),
    ],
)
def test_the_name_of_the_locale_decides_on_ascii(monkeypatch, locale, unicode):
    monkeypatch.setattr(os, "environ", locale)
    assert (shows_unicode(stream("utf-8")), shows_unicode(stream("latin-1"))) == (unicode, False)


@pytest.mark.parametrize(
    ("encoding", "locale", "terminal", "written"),
    [
        ("cp1252", "", False, "¿Qué? o u † & -> …".encode("cp1252")),
        ("utf-8", "C", True, b"Que? o u + & -> ..."),
        ("utf-8", "C", False, "¿Qué? ◉ ⊔ † ♣ → …".encode()),
    ],
)
def test_a_sign_that_cannot_be_shown_has_a_stand_in(monkeypatch, encoding, locale, terminal, written):
    monkeypatch.setenv("LC_ALL", locale)
    use_streams(monkeypatch, output := stream(encoding, terminal=terminal))
    click.echo("¿Qué? ◉ ⊔ † ♣ → …", nl=False)
    assert output.buffer.getvalue() == written


def test_a_deck_that_is_sent_to_a_file_loses_no_letter(monkeypatch, home):
    (folder := home / "decks" / "awardnt").mkdir(parents=True)
    (folder / "cat.txt").write_text("Deck: 猫\n20 Dry Shave", encoding="utf-8")
    use_streams(monkeypatch, output := stream("cp1252"))
    assert cli.run(["deck", "show", "awardnt", "猫"]) == 0 and "猫" in output.buffer.getvalue().decode()


def test_no_sign_of_ours_becomes_a_question_mark():
    ours = set().union(*(path.read_text(encoding="utf-8") for path in asset().rglob("*.toml")))
    assert "♣" in ours and [sign for sign in ours if not sign.isascii() and ascii_for(sign) == "?"] == []


def test_plain_mode_reads_any_bytes_and_keeps_to_ascii_in_the_c_locale(monkeypatch):
    monkeypatch.setenv("LC_ALL", "C")
    use_streams(monkeypatch, output := stream("utf-8"), b"\n" + bytes(range(256)) + b"\nreglas invocaci\xf3n\n")
    assert cli.run(["play", "duelo", "--plain", "--lang", "es"]) == 0
    assert output.buffer.getvalue().isascii() and b"Invocacion" in output.buffer.getvalue()


@needs_a_full_disk
@pytest.mark.parametrize("command", ["--help", "deck list awardnt", "play duelo --plain"])
def test_output_to_a_full_disk_gets_one_message(run, monkeypatch, command):
    with io.FileIO("/dev/full", "w") as full, monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", io.TextIOWrapper(full, "utf-8", write_through=True))
        status, _, err = run(*command.split())
    assert (status, err) == (2, "tabletop: cannot write the output: the disk is full\n")


@needs_a_full_disk
@pytest.mark.parametrize(("redirection", "status", "lines"), [(">/dev/full", 2, 1), (">&- <&-", 0, 0)])
def test_python_adds_no_complaint_of_its_own_as_it_ends(redirection, status, lines):
    ran = subprocess.run(["sh", "-c", f'"$@" --help {redirection}', "-", *PROGRAM], capture_output=True, timeout=60)
    assert (ran.returncode, ran.stderr.count(b"\n")) == (status, lines)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows guesses at any user's home")
def test_a_home_of_no_user_gets_one_message_from_the_commands_that_need_it(run, monkeypatch):
    monkeypatch.setenv("TABLETOP_HOME", "~nouser/x")
    for command in ("--plain", "resume", "deck list rise"):
        status, _, err = run(*command.split())
        assert (status, err.count("\n"), "~nouser/x" in err, "TABLETOP_HOME" in err) == (2, 1, True, True)
    assert run("--help")[0] == 0


@pytest.mark.parametrize("obeys", [True, False])
def test_on_windows_plain_mode_clears_the_console_and_drops_what_was_typed_ahead(monkeypatch, obeys):
    modes, waiting = [], list("  \r")
    system = SimpleNamespace(
        GetStdHandle=lambda number: number,
        GetConsoleMode=lambda *_: 1,
        SetConsoleMode=lambda *arguments: modes.append(arguments) or obeys,
    )
    with monkeypatch.context() as patch:
        patch.delenv("TERM", raising=False)
        patch.setattr(sys, "platform", "win32")
        patch.setattr(ctypes, "windll", SimpleNamespace(kernel32=system), raising=False)
        patch.setitem(sys.modules, "msvcrt", SimpleNamespace(kbhit=lambda: bool(waiting), getwch=waiting.pop))
        patch.setattr("time.sleep", lambda _: None)
        patch.setattr(sys, "stdin", stream("utf-8", terminal=True))
        patch.setattr(sys, "stdout", output := stream("utf-8", terminal=True))
        cleared = (console := Console("en")).clear()
        console.drop_typed_ahead()
    assert (cleared, b"\x1b[2J\x1b[3J" in output.buffer.getvalue(), modes[0], waiting) == (obeys, obeys, (-11, 4), [])
