"""Every public name, command, flag, option value and JSON key of release 1, written out. Only ever add to this."""

import inspect
import json
import random
import subprocess
import sys

import pytest
from pydantic import BaseModel

import tabletop
from tabletop.cli import build
from tabletop.engine.translator import Translator
from tests.corpus.opening import SAMPLES
from tests.server.hosting import HOST, Served, new_key
from tests.terminal import PROGRAM, Terminal

DECKS = {
    "awardnt": ["barba", "risa", "urraqueo", "gestion", "musica"],
    "rise": ["powder-yard", "undercroft", "sugarworks", "gatehouse", "belvedere"],
    "champions": ["spider-man", "captain-marvel", "she-hulk", "iron-man", "black-panther"],
}
RULE = [False, True]
OPTIONS = {
    "duelo": {"match": ["single", "cotos-3", "cotos-5"], "summoning-sickness": RULE, "any-effect": RULE},
    "awardnt": {
        "format": ["competitive", "constructed", "sealed", "draft"],
        "packs": [2, 3, 1],
        "decks": [DECKS["awardnt"][at : at + 2] for at in (0, 2, 3)],
        "first": ["lot", "player-1", "player-2"],
        "tapped-defenders": RULE,
    },
    "supremacy": {"length": ["full", "short"]},
    "rise": {"decks": [DECKS["rise"][at : at + 2] for at in (0, 2, 3)]},
    "champions": {
        "decks": [DECKS["champions"][start:end] for start, end in ((0, 2), (0, 1), (0, 3), (1, 5))],
        "villain": ["rhino", "klaw", "ultron"],
        "modular": ["suggested", "bomb-scare", "masters-of-evil", "under-attack", "legions-of-hydra", "doomsday-chair"],
        "mode": ["standard", "expert"],
        "closed-hands": RULE,
    },
}
"""The first value is the default."""
every_game = pytest.mark.parametrize("game", OPTIONS)


def header(path):
    return json.loads(path.read_bytes().partition(b"\n")[0])


def test_the_names_and_their_arguments():
    assert {"BadSave", "Game", "IllegalChoice", "game_names", "load", "new_game"} <= set(tabletop.__all__)
    assert tabletop.game_names()[:5] == list(OPTIONS)
    needed = inspect.Parameter.empty
    signatures = {
        tabletop.new_game: [("name", needed), ("seed", None), ("lang", "en"), ("options", None)],
        tabletop.load: [("path", needed), ("lang", "en")],
    }
    for function, released in signatures.items():
        today = [(parameter.name, parameter.default) for parameter in inspect.signature(function).parameters.values()]
        assert today[: len(released)] == released
        assert needed not in [default for _, default in today[len(released) :]]


@every_game
def test_a_program_written_for_release_1(game, tmp_path):
    played = tabletop.new_game(name=game, seed=7, lang="es", options=None)
    decision = played.decision
    assert isinstance(played, tabletop.Game) and played.result is None and played.undo() is False
    assert decision.seat in (0, 1) and isinstance(decision.prompt, str)
    assert all(isinstance(option.id, str) and isinstance(option.label, str) for option in decision.options)
    with pytest.raises(tabletop.IllegalChoice):
        played.choose("nonsense")
    played.choose(option_id=decision.options[0].id)
    played.save(path=str(tmp_path / "game"))
    assert played.undo() is True

    copy = tabletop.load(path=tmp_path / "game", lang="en").fork()
    dice = random.Random(1)
    while copy.result is None:
        copy.choose(dice.choice(copy.decision.options).id)
    assert (copy.decision, type(copy.result.winners), type(copy.result.draw)) == (None, tuple, bool)
    for seat in (0, None):
        assert isinstance(copy.view(seat=seat), BaseModel) and {type(line) for line in copy.log(seat=seat)} == {str}
    with pytest.raises(tabletop.BadSave):
        tabletop.load(tmp_path)
    with pytest.raises(ValueError, match="nonsense"):
        tabletop.new_game(game, options={"nonsense": 1})


@every_game
def test_every_option_keeps_its_default_and_its_values(game, run, tmp_path, home):
    defaults = {key: values[0] for key, values in OPTIONS[game].items()}
    tabletop.new_game(game).save(tmp_path / "game")
    assert header(tmp_path / "game")["options"].items() >= defaults.items()
    for key, value in ((key, value) for key, values in OPTIONS[game].items() for value in values):
        chosen = {key: value} | ({"format": "draft"} if key == "packs" else {})
        tabletop.new_game(game, options=chosen).save(tmp_path / "game")
        typed = {
            key: ",".join(value) if isinstance(value, list) else str(value).lower() for key, value in chosen.items()
        }
        assert run("play", game, "--plain", *(f"--set={key}={value}" for key, value in typed.items()))[0] == 0
        (save,) = (home / "saves").iterdir()
        for path in (tmp_path / "game", save):
            assert header(path)["options"].items() >= (defaults | chosen).items()
        save.unlink()


@pytest.mark.parametrize("lang", ["en", "es"])
def test_every_command_and_flag(run, tmp_path, home, lang):
    def succeeds(*arguments):
        status, out, err = run(*arguments, "--lang", lang)
        assert (status, err) == (0, ""), arguments
        assert out
        return out

    for arguments in ("--version", "--help", "--plain --think 0.1", "rules", "rules block", "rules --game duelo"):
        succeeds(*arguments.split())
    for command in [
        "play",
        "resume",
        "replay",
        "rules",
        "deck",
        "cards",
        "simulate",
        "serve",
        "deck list",
        "cards check",
    ]:
        succeeds(*command.split(), "--help")
    for kind in ("human", "random", "greedy", "search"):
        succeeds("play", "duelo", "--seed", 1, "--seats", f"human,{kind}", "--think", 0.01, "--plain")
    save = next((home / "saves").iterdir())
    assert {"format", "version", "game", "state_version", "options", "seats"} <= header(save).keys()
    succeeds("resume", "--plain", "--think", 0.01)
    succeeds("resume", save, "--plain")
    succeeds("replay", save, "--transcript")
    pages = json.loads(succeeds("rules", "--game", "rise", "--json", "flight"))
    assert pages and all(page.keys() >= {"game", "id", "title", "text"} for page in pages)

    for game, decks in DECKS.items():
        names = succeeds("deck", "list", game).splitlines()
        assert len(names) >= len(decks)
        (path := tmp_path / "deck.txt").write_text(succeeds("deck", "show", game, names[0]), encoding="utf-8")
        assert json.loads(succeeds("deck", "check", game, path, "--json")).keys() >= {
            "legal",
            "size",
            "cards",
            "problems",
        }
        succeeds("deck", "import", game, path)
    for verb in ("check", "import"):
        succeeds("deck", verb, "awardnt", SAMPLES / "deck-1-awardnt.txt", "--set", "format=constructed")
        for game in ("awardnt", "rise"):
            succeeds("cards", verb, game, SAMPLES / f"cards-1-{game}.toml")
    (tmp_path / "cards.toml").write_text("[nameless]")
    path.write_text("1 Level")
    assert run("deck", "check", "rise", path)[0] == 1
    assert (run("cards", "check", "rise", tmp_path / "cards.toml")[0], run("play", "chess")[0]) == (1, 2)

    flags = "--games 2 --seed 1 --seats search,random --swap --set format=sealed --iterations 2 --think 0.01"
    tally = json.loads(succeeds("simulate", "awardnt", *flags.split(), "--json"))
    assert tally.keys() >= {"games", "wins", "draws", "losses", "decisions", "cpu_seconds"}
    assert (tally["games"], len(tally["wins"])) == (2, 2)
    succeeds("simulate", "duelo", "--games", 1)


def test_the_defaults_of_the_flags():
    commands = build(Translator("en")).commands
    defaults = {(name, flag.opts[0]): flag.default for name, command in commands.items() for flag in command.params}
    released = {("simulate", "--games"): 100, ("simulate", "--seed"): 0, ("serve", "--host"): "127.0.0.1"}
    released |= {("serve", "--port"): 2222, **{(name, "--think"): "1" for name in ("play", "resume", "simulate")}}
    assert defaults.items() >= released.items()


@pytest.mark.parametrize("flag", ["--open", "--authorized-keys"])
def test_serve(tmp_path, flag):
    (keys := tmp_path / "keys").write_bytes(new_key().export_public_key())
    with Served(tmp_path, "--host", HOST, flag, *([keys] if flag == "--authorized-keys" else [])) as served:
        assert int(served.port) > 0


def test_the_program_as_a_module_and_on_a_terminal():
    ran = subprocess.run([sys.executable, "-m", "tabletop", "--version"], capture_output=True, text=True, check=True)
    assert ran.stdout[0].isdigit()
    with Terminal(*PROGRAM, "replay", str(SAMPLES / "save-1-duelo.jsonl")) as terminal:
        terminal.expect("Íñigo")
