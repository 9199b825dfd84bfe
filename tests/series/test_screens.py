"""Game night at 80x24, by keys and by mouse."""

from tabletop.storage.home import Home
from tabletop.storage.series import stored_series
from tests.scenario import say
from tests.series.playing import ANA, BEA, organise, reopened
from tests.ui.driving import in_app, playing


async def concede(player, label):
    await player.press("q")
    await player.click_on(label)
    await player.press("down", "enter")


@in_app
async def test_a_night_is_set_up_left_and_picked_up_from_continue():
    async with playing() as player:
        player.app.settings.names = ["Ana", "Bea"]
        await player.click_on("Game night")
        await player.press("enter", "down", "down", "left", "up", "up", "enter")
        await concede(player, "Concede this game (Bea)")
        assert "A night of 2 games: Ana 1-0 Bea." in player.words
        await player.press("m")
        await player.click_on("Continue")
        assert "Ana 1-0 Bea" in player.words
        await player.press("enter")
        assert "Game 2 of 2 · Bea picks" in player.text and "▶ Awardn't" in player.text
        await player.click_on("Supremacy")
        await player.press("enter")
        await concede(player, "(Bea)")
        await player.click_on("Scoreboard")
        assert "Ana wins the night!" in player.text and "2. Supremacy: Ana beat Bea" in player.text
        await player.click_on("Play one more")
        assert "Game 3 of 3 · Bea picks" in player.text


@in_app
async def test_a_best_of_is_a_row_of_set_up_and_its_ending_deals_the_next_game():
    async with playing(lang="es") as player:
        await player.press("down", "down", "enter", "down", "right", "up", "enter")
        await concede(player, "(Jugador 1)")
        assert "Al mejor de 3:" in player.words and "0-1" in player.words
        await player.press("r")
        assert "Repetición: jugada 0" in player.words
        await player.press("escape", "r")
        await player.click_on("Cerrar")
        await player.press("n")
        (file,) = stored_series(Home.local(), over=False)
        assert player.screen.scene.outcome is None and {game.first for game in file.series.games} == {0, 1}


@in_app
async def test_a_league_shows_each_their_cards_only_after_a_hand_over():
    organiser = organise("league", "awardnt")
    ana, bea = organiser.pool(ANA), organiser.pool(BEA)

    def shows_cards_of(pool, other):
        names = (say(pool.library.listings[key].name) for key in pool.cards.keys() - other.cards.keys())
        return any(name in player.words for name in names)

    async with playing() as player:
        player.app.sit(organiser)
        await player.settle()
        await player.press("enter")
        assert "Over to Ana" in player.text and not shows_cards_of(ana, bea)
        await player.press("enter")
        assert "Ana's pack 1 of 3" in player.text and shows_cards_of(ana, bea) and not shows_cards_of(bea, ana)
        for label in ("Next pack", "Next pack", "See the deck", "Build"):
            await player.click_on(label)
        assert "20/20" in player.text
        await player.press("shift+tab", "delete")
        player.app.sit(reopened(organiser))  # The link drops.
        await player.settle()
        await player.press("enter")
        assert "Over to Ana" in player.text and not shows_cards_of(ana, bea)
        await player.press("enter")
        assert "19/20" in player.text
        await player.press("*", "escape", "enter")
        assert "Over to Bea" in player.text and not shows_cards_of(ana, bea)
        await player.press("enter", "enter", "enter", "enter", "enter")
        assert "press Space to see your hand" in player.text
