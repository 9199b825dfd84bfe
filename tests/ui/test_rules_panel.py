"""The rules panel, by keys and clicks: from a refusal, from the log, along links and back, and by itself."""

from tabletop.storage.settings import Settings, SettingsFile
from tabletop.ui.rules_app import RulesApp
from tests.duelo.duel import duel
from tests.ui.driving import Player, in_app, playing, table_at


@in_app
async def test_a_refusal_opens_its_rule_whose_links_lead_away_and_back():
    position = duel(ana="7-swords 2-swords 3-coins")
    async with playing(table_at(position.controller, settings=Settings(motion=False))) as player:
        await player.click_on("Show my hand")
        await player.click_on("3/2")
        await player.press("?")
        assert "Pay for it by discarding" in player.words
        await player.press("tab", "enter")
        assert "same number and suit" in player.words and "Example:" in player.words
        await player.press("escape")
        await player.click_on("joker has no suit")
        assert "name a suit" in player.words
        await player.press("escape", "?")
        assert "Look at 4" in player.words
        await player.press("escape")
        await player.click_on("7/4")
        await player.press("l", "home", "enter")
        assert "Pay for it by discarding" in player.words
        await player.press("escape")
        assert "The rule behind this line" in player.words


@in_app
async def test_by_itself_it_groups_answers_by_game_until_one_is_picked():
    app = RulesApp(SettingsFile(), "en")
    async with app.run_test(size=(100, 40)) as pilot:
        await pilot.pause()
        player = Player(app)
        await player.press(*"tie")
        assert "El último gran duelo" in player.words and "Armies and winning" in player.words
        await player.press("escape", "down", "down", "enter", *"tie")
        assert "▶Equal scores are a draw." in player.words and "duelo" not in player.words
        await player.press("escape", "escape")
        assert app.is_running
        await player.press("escape")
    assert app.return_code == 0
