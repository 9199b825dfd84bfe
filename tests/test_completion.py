"""What the shell offers on Tab."""

import subprocess
import sys

import pytest

from tabletop.games import GAMES, rules_of

BOTS = "random novice casual greedy skilled search"


@pytest.fixture
def offered(run, monkeypatch, capsys):
    """Given the line's words as the shell splits them, of which the last is being typed."""

    def offered(line, shell="bash"):
        words = ["tabletop", *line.split(" ")]
        monkeypatch.setenv("_TABLETOP_COMPLETE", f"{shell}_complete")
        monkeypatch.setenv("COMP_WORDS", " ".join(words))
        monkeypatch.setenv("COMP_CWORD", words[-1] if shell == "fish" else str(len(words) - 1))
        with pytest.raises(SystemExit):
            run()
        return [line.removeprefix("plain,") for line in capsys.readouterr().out.split("\n") if line]

    return offered


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("pl", "play"),
        ("play ", "duelo awardnt supremacy rise champions"),
        ("rules --game s", "supremacy"),
        ("play --lang ", "en es"),
        ("play duelo --seats human,", " ".join(f"human,{seat}" for seat in ["human", *BOTS.split()])),
        ("simulate duelo --seats ", BOTS),
        ("puzzle rise 2", "2 20 21 22"),
        ("play duelo --set ", "match= summoning-sickness= any-effect="),
        ("play duelo --set m", "match=single match=cotos-3 match=cotos-5"),
        ("play duelo --set match =", "single cotos-3 cotos-5"),
        ("play duelo --set any-effect = true --set match = c", "cotos-3 cotos-5"),
        ("play duelo --set = match = s", "single"),
        ("play duelo --set match = single --pl", "--plain"),
        ("play rise --set decks = undercroft,s", "undercroft,sugarworks"),
        ("deck show awardnt ba", "barba"),
        ("deck show rise undercroft --format ", "text"),
        ("deck check rise my", "file,my"),
        ("cards import rise ", "file,"),
        ("resume ", "file,"),
        ("serve --authorized-keys ", "file,"),
        ("play chess --set ", ""),
        ("deck show duelo ", ""),
        ("deck dance zz", ""),
    ],
)
def test_bash_is_offered(offered, line, words):
    assert offered(line) == words.split()


@pytest.mark.parametrize("game", GAMES)
def test_every_value_that_is_offered_is_the_options_own(offered, game):
    for option in rules_of(game).options:
        values = [word.partition("=")[2] for word in offered(f"play {game} --set {option.key}=", "fish")]
        assert set(values) >= set(option.words)


def test_a_deck_of_ones_own_is_offered_under_a_name_that_finds_it(offered, run, home, monkeypatch):
    assert offered("deck show awardnt an") == []
    (folder := home / "decks" / "awardnt").mkdir(parents=True)
    (folder / "x.txt").write_text("Deck: Ana's $(best)\n20 Dry Shave")
    assert offered("deck show awardnt an") == ["ana-s-best"]
    monkeypatch.delenv("_TABLETOP_COMPLETE")
    assert "Ana's $(best)" in run("deck", "show", "awardnt", "ana-s-best")[1]


def test_the_second_tab_loads_neither_the_game_nor_textual(offered):
    assert "decks=barba" in offered("play awardnt --set de")
    code = "import atexit, sys, tabletop.cli; atexit.register(lambda: print(*sys.modules)); tabletop.cli.main()"
    printed = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert {"plain,decks=barba", "pydantic", "textual"} & set(printed) == {"plain,decks=barba"}
