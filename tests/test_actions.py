"""The keys, the key bar, the help and plain mode all agree with the one list of actions."""

import re

import pytest

from tabletop.actions import BY_COMMAND, BY_KEY, TableAction
from tabletop.engine.controller import Controller
from tabletop.engine.text import folded
from tabletop.engine.translator import LANGUAGES, Translator, catalogue
from tabletop.games import GAMES, rules_of
from tabletop.plain.console import Console
from tabletop.plain.session import Session
from tabletop.rulebook.pages import TABLE, book
from tabletop.storage.settings import SettingsFile
from tabletop.table.sitting import Sitting
from tests.ui.driving import in_app, playing, table_at

ON_KEY_BAR = [action for action in BY_KEY.values() if action.value.on_key_bar]
WRITTEN = {
    "space": {"Space", "Espacio", "Esp"},
    "escape": {"Esc"},
    "exclamation_mark": {"!"},
    "question_mark": {"?"},
}


def spellings(action):
    return WRITTEN.get(action.value.key, {action.value.key})


def names_of(command, lang):
    return Translator(lang)(f"plain.word.{command}").split()


def duelo():
    return table_at(Controller.new(rules_of("duelo"), 1, {}))


def test_no_two_actions_share_a_key_or_a_typed_word():
    assert len(BY_KEY) == sum(action.value.key is not None for action in TableAction)
    assert len(BY_COMMAND) == sum(action.value.command is not None for action in TableAction)
    assert {*BY_KEY.values(), *BY_COMMAND.values()} == set(TableAction)
    words = [word for command in BY_COMMAND for word in {w for lang in LANGUAGES for w in names_of(command, lang)}]
    assert len(words) == len(set(words))


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("length", ["short", "long"])
def test_every_label_of_the_key_bar_is_an_actions_and_starts_with_its_key(length, lang):
    for name in (TABLE, *GAMES):
        stem = f"{name}.keys.{length}."
        labelled = {TableAction[id.removeprefix(stem).upper()] for id in catalogue(name, lang) if id.startswith(stem)}
        assert labelled == set(ON_KEY_BAR) if name == TABLE else labelled <= set(ON_KEY_BAR)
        for action in labelled:
            assert Translator(lang)(stem + action.id).split()[0] in spellings(action)


@in_app
async def test_the_key_bar_lists_the_actions_and_a_key_or_a_click_runs_each():
    async with playing(duelo()) as player:
        labels = [Translator("en")(f"app.keys.short.{action.id}") for action in ON_KEY_BAR]
        assert player.lines[-1].split() == " ".join(labels).split()
        assert set(player.screen.handlers()) == set(BY_KEY.values())

        ran = []
        for action in BY_KEY.values():
            setattr(player.screen, f"action_{action.id}", lambda action=action: ran.append(action))
        await player.press(*BY_KEY)
        for label in labels:
            await player.click(player.lines[-1].index(label), len(player.lines) - 1)
        assert ran == [*BY_KEY.values(), *ON_KEY_BAR]


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_page_of_keys_names_every_key(lang):
    words = set(re.split(r"[\s,.]+", book(TABLE, lang)["keys"].text))
    assert [action for action in BY_KEY.values() if not spellings(action) & words] == []


@pytest.mark.parametrize("lang", LANGUAGES)
def test_plain_modes_help_has_a_line_for_every_command_which_starts_with_its_name(run, lang):
    out = run("play", "duelo", "--plain", "--lang", lang, typed=[names_of("help", lang)[0]])[1]
    lines = out[out.index(Translator(lang)("plain.help.opening")) :].splitlines()[1:]
    for command, line in zip(BY_COMMAND, lines, strict=False):
        assert folded(re.match(r"\w+", line)[0]) in names_of(command, lang)
    assert len(lines) > len(BY_COMMAND)


def test_plain_mode_has_a_handler_for_every_command():
    sitting = Sitting(duelo())
    assert set(Session(Console("en"), sitting, SettingsFile()).handlers(sitting.scene(), "", "")) == set(
        BY_COMMAND.values()
    )
