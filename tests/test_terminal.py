"""The installed program, in a real pty."""

import random
import re
import shlex
import signal
import subprocess
import sys

import pytest

import tabletop
from tabletop.table.guard import REPEAT_DELAY
from tests.duelo.watching import hands, next_key, shown, shows_news
from tests.mangling import noise
from tests.terminal import PROGRAM, Terminal

SEED = 3


def duelo(*arguments, **keywords):
    return Terminal(*PROGRAM, "play", "duelo", "--seed", str(SEED), *arguments, **keywords)


def saved(home):
    (path,) = (home / "saves").iterdir()
    return tabletop.load(path)


def test_two_people_play_a_whole_game_and_see_no_hand_before_it_is_uncovered(home):
    with duelo() as terminal:
        terminal.expect("press Space")
        allowed = set()
        for _ in range(200):
            game = saved(home)
            allowed |= shown(set().union(*hands(game)), " ".join(game.log(None)))
            allowed |= {card.face for side in game.view(None).players for card in side.line}
            assert shown(set().union(*hands(game)), terminal.all_text) <= allowed
            if game.result is not None:
                break
            if (key := next_key(terminal.text)) == " ":
                allowed |= hands(game)[game.decision.seat]
            terminal.press(key)
        assert len(allowed) > 12 and shows_news(terminal.all_text)
        terminal.expect(f"Player {game.result.winners[0] + 1} wins!").expect("Rematch")
        assert terminal.send("\x03").exit_status() == 0


def test_a_held_space_never_uncovers_the_next_hand(home):
    with duelo() as terminal:
        terminal.expect("press Space").press(" ")
        first, second = hands(saved(home))
        assert shown(first, terminal.all_text) == first
        terminal.press("P").expect("Caps Lock").wait(REPEAT_DELAY)
        terminal.press("P").expect("not summoned").wait(REPEAT_DELAY)
        terminal.send("P", " " * 30).expect("Player 2: press Space").wait(0.5)
        assert shown(second - first, terminal.all_text) == set()


@pytest.mark.parametrize("ending", ["kill", "hang_up"])
def test_a_killed_process_or_a_dropped_terminal_resumes_covered(home, ending):
    with duelo() as terminal:
        terminal.expect("press Space").press(" ").press("Enter").expect("Discard a card").press("Enter")
        terminal.expect("summons")
        getattr(terminal, ending)()
        terminal.process.wait(timeout=20)
    with Terminal(*PROGRAM, "resume") as terminal:
        terminal.expect("Player 1: press Space").expect("summons the 8 of Cups")
        held = set().union(*hands(game := saved(home)))
        assert shown(held, terminal.all_text) <= shown(held, " ".join(game.log(None)))


@pytest.mark.parametrize(
    ("environment", "colours"),
    [
        ({"TERM": "screen"}, {"16"}),
        ({"TERM": "tmux-256color", "NO_COLOR": ""}, {"256"}),
        ({"COLORTERM": "truecolor"}, {"true"}),
        ({"NO_COLOR": "1"}, set()),
    ],
)
def test_it_uses_the_colours_that_the_terminal_has(environment, colours):
    with Terminal(*PROGRAM, **environment) as terminal:
        written = terminal.expect("Quit").written.decode()
    patterns = {"true": r"[\[;][34]8;2;", "256": r"[\[;][34]8;5;", "16": r"\[(\d;)*(3|4|9|10)[0-7][;m]"}
    assert {name for name, pattern in patterns.items() if re.search(pattern, written)} == colours


def test_a_locale_that_is_not_utf8_gets_ascii():
    with duelo("--lang", "es", LC_ALL="", LC_CTYPE="", LANG="C") as terminal:
        assert terminal.expect("pulsa Espacio").press(" ").expect("Invocacion").written.isascii()


def test_a_small_terminal_is_asked_for_room_and_the_game_waits():
    with duelo(size=(60, 20), COLUMNS="60", LINES="20") as terminal:
        terminal.expect("80×24").send("p", " ").resize(80, 24)
        terminal.expect("[Draw]").expect("Player 1: press Space")


def test_no_bytes_end_the_app_and_a_signal_leaves_the_terminal_as_it_was():
    with Terminal(*PROGRAM) as terminal:
        terminal.expect("Quit").send("\r\x1b[B\x1b[B", b"Ix\x7f\xf1igo\x1b[:u").expect("Iñigo")
        terminal.send("\x1b[112;2u").until(lambda: b"\x1b[=1u" in terminal.written)
        terminal.send(noise(random.Random(1), 80).translate(None, b"\x03\x11q")).wait(0.5)
        assert terminal.process.poll() is None and not terminal.is_as_it_was
        terminal.process.terminate()
        assert (terminal.exit_status(), terminal.is_as_it_was) == (128 + signal.SIGTERM, True)
        assert "Traceback" not in terminal.all_text


def test_ctrl_z_goes_back_to_the_shell_and_a_closed_terminal_ends_the_app_even_if_sighup_is_ignored(tmp_path):
    status = tmp_path / "status"
    job = f"sh -c '\"$@\"; echo $? >{status}' - {shlex.join(PROGRAM)}"
    with Terminal("sh", "-mc", f"trap '' HUP; {job}; echo stopped; read line; fg") as terminal:
        terminal.expect("Quit").send("\x1a").until(lambda: "stopped" in terminal.all_text)
        assert terminal.is_as_it_was
        terminal.screen.reset()
        terminal.resize(100, 30)
        terminal.send("\n").expect("Quit").send("\r").expect("Start the game").hang_up()
        terminal.process.wait(timeout=20)
    assert int(status.read_text()) == 128 + signal.SIGHUP


def test_a_crash_exits_with_1_and_names_no_value():
    broken = "import tabletop.cli as c, tabletop.ui.keyboard as k; k.InputReader.feed = lambda _, x: int(x); c.main()"
    with Terminal(sys.executable, "-c", broken) as terminal:
        terminal.expect("Quit").send("secret")
        assert (terminal.exit_status(), terminal.is_as_it_was) == (1, True)
        assert "ValueError" in terminal.all_text and "secret" not in terminal.all_text


def test_with_no_terminal_it_says_so_and_leaves_no_game(home):
    ran = subprocess.run(
        [*PROGRAM, "play", "duelo"], stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=60
    )
    assert (ran.returncode, ran.stdout) == (2, "")
    assert "needs a terminal" in ran.stderr
    assert not list(home.glob("saves/*"))


@pytest.mark.parametrize(("term", "clears"), [("xterm", True), ("dumb", False)])
def test_plain_mode_clears_what_it_can_at_a_hand_over(term, clears):
    with duelo("--plain", TERM=term) as terminal:
        terminal.expect("Press Enter").send("Enter").expect("Summon the")
        terminal.send("pass\r" * 3, "2\r", "\r" * 3).until(lambda: "Over to Player 2" in terminal.all_text).wait(0.3)
        assert "Player 2 holds" not in terminal.all_text
        assert (b"\x1b[2J\x1b[3J" in terminal.written, "cannot hide" in terminal.all_text) == (clears, not clears)
        assert clears or b"\x1b" not in terminal.written
