"""The menus, and the keys that every game shares, on Duelo."""

import pytest
from rich.cells import cell_len
from textual import events

from tabletop.games import collection_of
from tabletop.storage.decks.library import Library
from tabletop.storage.home import Home
from tabletop.storage.records import Seat
from tabletop.storage.settings import Settings, SettingsFile
from tabletop.table.table import Table
from tabletop.ui.app import crash_report
from tests.duelo.duel import ANA, duel
from tests.ui.driving import in_app, playing, table_at


@in_app
async def test_enter_alone_starts_a_game_and_continue_comes_back_to_it_covered(home):
    async with playing() as player:
        await player.press("enter")
        assert "Quit" not in player.text
        await player.press("enter", "space")
        hand = player.screen.scene.view
        await player.press("q", "down", "enter")
        (home / "saves" / "broken.jsonl").write_text("")
        await player.click_on("Continue")
        assert "broken.jsonl Cannot be opened" in player.words
        await player.click_on("Player 1, Player 2")
        assert "press Space" in player.text
        await player.press("space")
        assert player.screen.scene.view == hand


@in_app
async def test_a_move_by_mouse_with_why_not_inspector_log_and_rules():
    position = duel(ana="7-swords 2-swords 4-swords 3-coins 12-cups")
    async with playing(table_at(position.controller, settings=Settings(motion=False))) as player:
        await player.click_on("Show my hand")
        await player.click_on("3/2")
        assert "Nothing pays for the 3 of Coins" in player.words and "(DU-9)" in player.words
        await player.click_on("7/4")
        await player.click_on("2/4")
        assert position.line(ANA) == ["7-swords"]
        player.screen.point_at(position.id("12-cups"))
        assert "King of Cups, played now: a card in play gets +2/+2" in player.words
        before = player.text
        for keys, words in ((["i"], "COMBAT: gain 4 life"), (["l"], "Ana summons the 7"), (["?", *"sota"], "Jack")):
            await player.press(*keys)
            assert words in player.words
            await player.press("escape")
        assert player.text == before


@in_app
async def test_the_language_switches_in_a_game_and_is_remembered():
    async with playing(table_at(duel(ana="7-swords 2-swords").controller)) as player:
        await player.press("q")
        await player.click_on("Settings")
        await player.press("enter", "escape")
        assert "[Invocación]" in player.text
    assert SettingsFile().settings.language == "es"


@in_app
async def test_conceding_shows_the_end_and_a_rematch_starts_covered():
    async with playing(table_at(duel(ana="7-swords 2-swords").controller)) as player:
        await player.press("space", "q")
        await player.click_on("Concede this game (Ana)")
        await player.click_on("Yes")
        assert all(words in player.words for words in ("Bea wins!", "Ana concedes.", "Life: "))
        await player.press("n")
        assert "press Space" in player.text


@in_app
async def test_undoing_a_draw_asks_the_other_player_with_the_hands_covered():
    position = duel("draw", ana="10-cups 12-cups", top="2-cups 3-cups")
    async with playing(table_at(position.controller)) as player:
        await player.press("space")
        await player.click_on("Jack")
        await player.press("u")
        assert "Bea: do you" in player.text and "King" not in player.text
        await player.press("down", "enter")
        assert position.hand(ANA) == ["10-cups", "12-cups"]


@pytest.mark.parametrize("name", ["[bold]Íñigo", "A\x1b[2Jna", "x" * 300, "東京" * 20, "{player}"])
@in_app
async def test_an_odd_name_shows_as_text_and_breaks_no_layout(name):
    table = Table.new("duelo", [Seat(name=name), Seat(name=name[::-1])], {"match": "cotos-3"}, Settings(), None, 3)
    async with playing(table) as player:
        for key in ("space", "l", "escape", "q"):
            await player.press(key)
            assert table.seats[0].name in player.text and "\x1b" not in player.text
            assert {cell_len(line) for line in player.lines} == {80}


@in_app
async def test_broken_settings_are_noticed(home):
    home.mkdir()
    (home / "settings.toml").write_text("theme = ")
    async with playing() as player:
        assert "The defaults are in use" in player.words


def test_a_crash_report_holds_no_secret():
    try:
        raise KeyError(hand := "-".join(["7", "swords"]))
    except KeyError:
        assert hand not in "".join(crash_report())


@in_app
async def test_a_deck_is_built_renamed_copied_pasted_and_deleted():
    def own():
        decks = Library(Home.local(), collection_of("awardnt")).decks()
        return {shelved.handle: sum(shelved.deck.cards.values()) for shelved in decks if shelved.path}

    async with playing() as player:
        await player.click_on("Decks")
        await player.click_on("Build a new deck")
        await player.press("enter", *"afeitado", "3")
        assert "Dry Shave" in player.text and "3/20 cards" in player.text
        await player.press("escape", "escape", "enter")
        assert own() == {"My deck": 3}
        for deck, action, keys in (("My deck", "Rename", "Ab"), ("Ab", "Copy", "")):
            await player.click_on(f" {deck} ")
            await player.click_on(action)
            await player.press(*keys, "enter")
        await player.click_on("Paste a deck")
        player.app.post_message(events.Paste("Shaves\r20x dry shave"))
        await player.settle()
        await player.press("enter")
        await player.click_on("Ab 2")
        await player.click_on("Delete")
        await player.press("down", "enter")
        assert own() == {"Ab": 3, "Shaves": 20}
