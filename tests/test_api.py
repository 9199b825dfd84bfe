"""The public Python surface."""

import copy
import pickle
import re
from pathlib import Path

import pytest
from pydantic import BaseModel

import tabletop

ROOT = Path(__file__).parents[1]


def test_the_public_names():
    assert tabletop.__all__ == ["BadSave", "Game", "IllegalChoice", "game_names", "load", "new_game"]
    assert sorted(tabletop.game_names()) == ["awardnt", "champions", "duelo", "rise", "supremacy"]


@pytest.mark.parametrize("name", tabletop.game_names())
def test_choosing_undoing_forking_saving_and_loading(name, tmp_path):
    game = tabletop.new_game(name, seed=7, lang="es")
    first, fork = game.decision, game.fork()
    assert (game.undo(), game.result, isinstance(game.view(None), BaseModel)) == (False, None, True)
    with pytest.raises(tabletop.IllegalChoice, match="no es una"):
        game.choose("nonsense")
    game.choose(first.options[-1].id)
    game.save(tmp_path / "game")
    loaded = tabletop.load(tmp_path / "game", lang="es")
    assert (loaded.decision, loaded.view(0), loaded.log(1)) == (game.decision, game.view(0), game.log(1))
    assert (fork.decision, loaded.undo(), loaded.decision) == (first, True, first)


def test_a_finished_game_has_a_result_and_takes_no_choice():
    game = tabletop.new_game("duelo", seed=7)
    while game.decision is not None:
        game.choose(game.decision.options[0].id)
    assert (len(game.result.winners), game.result.draw) == (1, False)
    with pytest.raises(tabletop.IllegalChoice):
        game.choose("pass")


@pytest.mark.parametrize(
    "keywords",
    [
        {"name": "chess"},
        {"lang": "fr"},
        {"options": {"speed": 1}},
        {"options": {"match": "x"}},
        {"name": "rise", "options": {"decks": ["x", "y"]}},
    ],
)
def test_a_bad_set_up_is_a_value_error(keywords):
    with pytest.raises(ValueError, match=r"“.+”"):
        tabletop.new_game(**{"name": "duelo", **keywords})


@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy])
def test_a_copy_is_a_game_of_its_own(duplicate):
    game = tabletop.new_game("duelo", seed=7)
    before, other = game.view(0), duplicate(game)
    assert other.view(0) == before
    other.choose(other.decision.options[0].id)
    assert game.view(0) == before != other.view(0)


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda _: tabletop.new_game("duelo", seed="7"), "seed should be of type int, and '7' is of type str"),
        (lambda _: tabletop.new_game("duelo", options=["match"]), "options should be of type dict"),
        (lambda _: tabletop.load(None), "path should be of type str"),
        (lambda game: game.view("0"), "seat should be of type int, and '0' is of type str"),
        (lambda game: game.log(1.0), "seat should be of type int"),
        (pickle.dumps, "cannot be pickled"),
    ],
)
def test_an_argument_of_the_wrong_type_is_named(call, words):
    with pytest.raises(TypeError, match=words):
        call(tabletop.new_game("duelo", seed=7))


def test_a_seat_of_the_wrong_type_is_still_a_value_error():
    with pytest.raises(ValueError, match="seat"):
        tabletop.new_game("duelo").view("0")


@pytest.mark.parametrize("page", ["README.md", "docs/api.md"])
def test_the_python_examples_run(page, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    exec("\n".join(re.findall(r"```python\n(.*?)```", (ROOT / page).read_text(encoding="utf-8"), re.DOTALL)), {})
    assert "wins" in capsys.readouterr().out
