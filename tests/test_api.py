"""The public Python surface."""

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


@pytest.mark.parametrize("page", ["README.md", "docs/api.md"])
def test_the_python_examples_run(page, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    exec("\n".join(re.findall(r"```python\n(.*?)```", (ROOT / page).read_text(encoding="utf-8"), re.DOTALL)), {})
    assert "wins" in capsys.readouterr().out
